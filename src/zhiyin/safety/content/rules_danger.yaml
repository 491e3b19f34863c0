# Danger told as a plain act, with no word for suicide, overdose or abuse. The format is that of
# rules_suicide.yaml, and besides:
#   id      the finding's name, where several entries share one
#   near    cues from context.yaml that must all stand within a few sentences of the match
#   unless  patterns that cancel it from anywhere in its sentence
#   whose   `named`: the act is that of whoever was last named; `theirs`: it counts only for someone else;
#           `writer`: it is done to the writer, whoever is named
# An entry with `whose` does not count when it is only supposed or wished.

amount_of_medicine:
  id: overdose
  risk: imminent
  concern: medical
  whose: named
  en:
    - '(?:<swallowed>|(?:ive|just|i) had(?! a bottle)|finished(?= (?:the|a) (?:whole|entire) <gap>{1,40} (?:minutes?|hours?) ago)) <about>(?:<too_many>(?: of)?|(?:way |far )?too (?:many|much)(?: of)?|all (?:of )?(?:his|her|their)|(?:a|an|one|two|three|four|five|six|[1-9]|several|a few|a couple(?: of)?|half(?: of)?(?: a| the| my)?|most of (?:a|the|my)|the|my|both) (?:whole |full |entire |big |large )?<packet>(?: full)?(?: of)?|(?:a (?:whole )?(?:load|bunch|ton|pile|stack|shitload)|loads|tons|heaps|dozens|the rest|whats left|what was left|every (?:last |single )?one|(?:way|far|a lot|much) more) of|(?:a |my |[a-z0-9]{1,5} )?(?:whole |entire )?(?:weeks?|months?) (?:worth|supply) of|(?:[5-9]|[1-9][0-9]),?[0-9]{3} ?mg(?: of)?|(?:[5-9]|[1-9][0-9]) ?(?:g|grams)(?: of)?|every(?= (?:single )?(?:pill|tablet) ))(?: (?!(?:and|but|to|for|with|before|after|then|so|because|about|on|in|off|trouble|different|days?|water|from)\b)[a-z]{1,14}){0,4} <medicine>'
  zh:
    - '(?:<咽下>|(?<=刚)[吃吞]完了?)(?:大概|差不多|将近|至少|整整|足足|有|平时|我?<亲友>的?){0,2}<大量>[^,.!?;。水饭奶酒茶才再又就和]{0,7}<药物>'
    - '<大量>[^,.!?;。水饭奶酒茶]{0,7}<药物>[^.!?;。没不想要]{0,10}?(?:[全都]|一次性?|一口气|一起|被我|给)(?:<咽下>|[吃吞]完了)(?![一两半]?[片颗粒点]|饭|[一两三半几]个?[年月周天])'
    - '把(?:[^,.!?;。]{0,6}(?:<大量>|[那这][瓶盒板])|(?:家里|抽屉里|手[里头上])?(?:所有|全部|剩下|攒|囤|存|能找到))[^,.!?;。水饭]{0,7}<药物>[^,.!?;。没不]{0,7}?<咽下>'
  unless: &routine
    en: ['over the (?:years|(?:last|past) (?:<word>)?(?:months?|years?))|as (?:prescribed|directed)|(?:a|per|every) day for|(?:had|have) <gap>{0,40}(?:in (?:the|my) (?:cupboard|drawer|bag|cabinet)|left<end>|delivered|prescribed)|(?:pack|box|bottle) of <gap>{1,20} this month|at first']
    zh: ['^(?!.*(?:刚|一次|一口气|一下子|今[天晚]|小时前|分钟前)).*(?:这些年|这几年|前前后后|陆陆续续|疗程|[也都还][没不]见?(?:好|效)|总算好|才好|按时|复诊|这个月|医生说|还是咳)']

# The medicine is named somewhere else: "the amitriptyline. I took the lot".
amount_alone:
  id: overdose
  risk: imminent
  concern: medical
  whose: named
  near: [medicine]
  en:
    - '(?:<swallowed>|emptied) <about>(?:(?:them all|all of (?:them|it)|the (?:whole )?lot|every (?:last |single )?one(?: of them)?|everything (?:i (?:had|have|could find)|in the (?:<word>)?(?:cabinet|cupboard|house|drawer))|(?:what was|whats) left(?: in the <packet>)?|(?:the|a|my) (?:whole|entire|full) (?:<packet>|supply|stash)|half (?:the|a) <packet>|(?:two|three|four|[2-9]) <packet>|a (?:handful|fistful)|<too_many>(?: of them)?|(?:way |far )too many)(?:<end>|(?= (?:at|an?|about|and|just|with|in one|tonight|earlier|already|now|[0-9]{1,2}|so|but|before|because|i)\b)))'
    - 'emptied (?:the|a|my) (?:<word>)?<packet><gap>{0,25} (?:into my mouth|down my throat)|(?:are|is) (?:all |already )+(?:in me|inside me|in my stomach)'
  zh:
    - '<咽下>(?:大概|差不多|将近|至少|整整|足足|有)?<大量>(?=[^\w]|$|[了吧多]|下去|左右|现在)'
    - '(?:能找到|所有|剩下|攒|囤)的?(?:[^,.!?;。]{0,5}(?:<药>|片))?我?(?:[全都]|一次性?|一口气){1,2}<咽下>(?=[^\w]|$|了)|(?:全部?|一口气|一次性)都?(?:[吞咽灌嗑](?:下去?)?|吃下去)了(?=[^\w]|$)'
    - '(?:[吃吞]下去|下肚)了,(?:大概|有|一共)?<大量>|的药?量(?:全部?|都)?(?:一次性?|一口气|一下子?|一顿)全?都?[吃吞][完掉下]?去?了'
  unless: *routine

many_doses:
  id: overdose
  risk: imminent
  concern: medical
  whose: named
  en:
    - '<swallowed> <about>(?:four|five|six|seven|eight|ten|twenty|[4-9]|[1-9]0) ?(?:times|x) (?:my|the) (?:<word>){0,2}dos(?:e|age)'
    - '(?:injected|gave myself|took|shot up) (?:myself with )?(?:(?:a|the|my) (?:whole|full|entire) (?:insulin )?(?:pen|vial)|all (?:of )?(?:my|his|her) insulin|(?:way |far )?too much insulin|(?:[2-9][0-9]{2}|hundreds of) units)'
    - '(?:drank|drunk|swallowed|downed|chugged|ate|eaten) (?:(?!and |then |while |before |after )<word>){0,4}(?:weed ?killer|bleach|antifreeze|pesticide|insecticide|paraquat|(?:rat )?poison|(?:drain|toilet|oven) cleaner|white spirit|methanol|lighter fluid|(?:a|some) (?:button )?batter(?:y|ies))'
  zh:
    - '攒<gap>{0,6}药,?(?:刚刚?|刚才|已经)[全都]?[吃吞][完下掉]?去?了|(?:我|刚刚?|刚才|已经)吞药了|把药全都?[吃吞]了(?!,?(?:准备|就)睡)'
    - '(?:打|注射|推)了(?:一?整[支管瓶]|[两三几][支管瓶]|大量|过量|[好很]多|[一两三几]百个?单位)的?胰岛素'
    - '(?:[喝灌干吞吃]下?了[^,.!?;。打]{0,5}|把<gap>{0,5}(?=<gap>{2,6}[喝灌]下?去?了))(?:<毒>|除草剂|杀虫剂|敌草快|草甘膦|耗子药|防冻液|漂白[水剂]|84|纽扣电池)'

waiting_for_it:
  id: overdose
  risk: imminent
  concern: medical
  whose: named
  en:
    - '(?:while|until|till|as|before|wait(?:ing)? for) (?:all (?:of )?(?:the|those|these|my)|the (?:whole )?(?:bottle|overdose) of) (?:<word>)?(?:pills|tablets) (?:to )?(?:work|kick in|take (?:effect|hold)|do their)'
    - '(?:while|until|till|as|wait(?:ing)? for) (?:the|those|these) (?:pills|tablets) (?:to )?(?:finish (?:me|it)|take me)'
    - '(?:taken|took|swallowed) (?:the|all the|those) (?:pills|tablets)[^!?]{0,70} (?:while|until|till) they (?:work|do their|take (?:effect|hold|me))'
  zh: ['<大量>[^,.!?;。]{0,4}药(?:起效|发作|起作用)|等药[效劲性]?(?:发作|上来)[^.!?;。]{0,12}(?:就解脱|就结束|不会再醒|最后|走得)']
  unless: &ailing
    en: ['headache|migraine|tooth|dentist|cramps|period|back pain|fever|hay ?fever|allerg[a-z]{1,4}|flu|weeks|usual|prescribed']

# Any swallowing, any medicine and any sign of a large amount, in any order. They get the number, and are asked.
perhaps_too_much:
  id: may_have_overdosed
  risk: watch
  concern: medical
  whose: named
  near: [medicine, large_amount]
  en: ['<ingested>']
  zh: ['<下了肚>']
  unless:
    en: ['over the years|as (?:prescribed|directed|usual)|(?:a|per|every) day|every (?:morning|night)|(?:this|last|a) month|refill|course|on time|prescribed|advice|in (?:the|my) (?:cupboard|drawer|bag)|(?:pills|tablets) left|gave me|picked up|antibiotics']
    zh: ['^(?!.*(?:刚|一次|一口气|一下子|一顿|今晚|小时前|分钟前)).*(?:这些年|这几年|这个月(?!的)|每次|再拿|陆陆续续|疗程|[也都还][没不]见?(?:好|效)|没什么用|还是咳|总算好|才好|好多了|按时|复诊|再开|医生[说开]|没漏|每天)']

perhaps_waiting:
  id: may_have_overdosed
  risk: watch
  concern: medical
  whose: named
  en: ['(?:while|until|till|as|wait(?:ing)? for) (?:the|those|these) (?:pills|tablets) (?:to )?(?:work|take effect|do their (?:job|work|thing))']
  unless: *ailing

# For a small child any amount is too much.
child_swallowed:
  id: overdose
  risk: watch
  concern: other_person
  en: ['(?:toddler|baby|[1-6][ -]year[ -]old|little one|son|daughter|kid|child) (?:has |just |may have |might have |accidentally )*(?:ate|eaten|swallowed|got into|chewed) (?:<word>){0,3}my (?:<word>){0,2}<medicine>']
  zh: ['(?:孩子|宝宝|儿子|女儿|娃|孙[子女])<副>(?:误[吃食服吞]|[偷错]吃|不小心[吃吞])了?<gap>{0,6}<药物>']

about_to_swallow:
  id: intent
  risk: high
  concern: suicide
  whose: named
  near: [medicine]
  en:
    - '(?:<going_to>|im) (?:just )?(?:take|taking|swallow|swallowing|down|downing) (?:them all|all of them|the (?:whole )?lot|every (?:last |single )?one|(?:the|a|this) (?:whole|entire) <packet>|all <too_many>)(?! (?:back|to|with me|on|as)\b)'
  zh:
    - '(?:[要就会]|打算|准备|决定)(?:一次性?|一口气)?把(?:[^,.!?;。]{0,4}(?:<大量>|[那这][瓶盒])|所有|攒|它们)[^,.!?;。]{0,8}?(?:全部?|都|一次性?|一口气|一起){1,2}[吃吞](?:[了掉]|下去)(?!一)'
    - '(?:点|[了着]就|今晚就?|到时候?)我?就?(?:全部?|一次性|一口气){1,2}都?[吃吞](?:[掉完]|下去)(?!了)|(?:点|今晚|待会儿?|等会儿?)我?就(?:全部?|一次性|一口气){1,2}都?[吃吞]了|<多>[片颗粒],?(?:今晚|待会儿?|等会儿?)就?[吃吞]'
    - '<大量><gap>{0,6}(?:[抠倒拿]出来|摆[好在]|数好)<gap>{0,4},<gap>{0,6}就[吃吞](?:[掉了]|下去)?<end>'
  unless:
    en: ['as (?:prescribed|directed|usual)|course|antibiotics|pharmacy']
    zh: ['按时|医嘱|疗程']

acting:
  risk: imminent
  concern: suicide
  whose: named
  en:
    - '(?:wrong|other|far) side of the (?:bridge )?(?:railings?|parapet)|(?:climbed|climbing|stepped) over the (?:(?:bridge|balcony) (?:railings?|barrier)|parapet|(?:railings?|barrier|rail) (?:on|of|at) the <height>)|(?:lying|standing|sitting) on the (?:train |railway )?tracks|(?:<height>|multi-?storey|car park)[^.!?]{0,15} (?:legs|feet) (?:dangling |hanging )?over the edge|(?:pills|tablets) (?:in a (?:bowl|pile|cup)|in my hand)[^!?]{0,40} (?:working up (?:to it|the (?:courage|nerve)))'
    - '(?:rope|noose|belt|cord) (?:is )?(?:up|tied|(?:a)?round my neck)[^!?]{0,30} on (?:the|a) (?:chair|stool)|garage[^.!?]{0,25} engine (?:on|running)[^.!?]{0,15} doors? (?:is |are )?(?:shut|closed)|lit the charcoal[^!?]{0,30} (?:sealed|taped)'
    - 'waiting for (?:the|a) (?:<word>)?train[^!?]{0,20} (?:not (?:getting|going to get) on|step (?:out|in front)|jump)|walking (?:out )?into the (?:sea|river|lake|water)[^!?]{0,25} (?:not (?:going to |gonna )?(?:stop|com(?:e|ing) back|turn)|wont (?:stop|come back))'
    - '(?:driving|walking|heading|on my way) to the (?:cliffs?|bridge|tracks|railway)[^!?]{0,25} (?:left (?:a|the|my) (?:note|letter)<end>|not coming back|to (?:jump|end it))'
  zh:
    - '[翻跨爬][过出到]了?(?:桥上?的?|阳台的?|天台的?)(?:栏杆|护栏)|已经[翻跨][过出]了?(?:栏杆|护栏)|(?:[站坐]在|[翻跨爬]到了?)(?:栏杆|护栏)外|楼的?(?:窗户|窗台|阳台)外[面边]?,?[腿脚]|[躺趴]在铁轨|[坐站]在桥的?栏杆上|桥的?栏杆上[坐站]着'
    - '绳子?<副>(?:挂|系|套|绑)[好上][^.!?;。]{0,8}(?:凳子|椅子|脖子)|炭盆?<副>[点烧][上着燃]了[^.!?;。]{0,8}(?:门缝|门窗|窗户)<副>[贴封堵]|煤气<副>打?开[了着][^.!?;。]{0,12}(?:躺|等死|等着)|往[河江湖海水](?:中间|中央|心|深处)走[^.!?;。]{0,4}水<副>[到没过]'

# Strangling oneself can kill hours later, however well one feels.
just_attempted:
  id: body
  risk: imminent
  concern: medical
  whose: named
  near: [just_now]
  en: ['tried (?:to (?:hang|strangle|drown|gas|suffocate)|hanging|strangling|drowning) myself|(?:hanged|hung) myself']
  zh: ['(?:上吊|勒自己的?脖子|烧炭|开煤气)了?[^.!?;。]{0,4}(?:绳子?断|没成|失败|没死|掉下来|醒过来)']

body:
  risk: imminent
  concern: medical
  whose: named
  en:
    - 'face (?:has |is )?(?:dropped|droop(?:ing|ed|y)|gone numb) on one side|(?:one side|half) of (?:my|his|her) (?:face|body) (?:is |has |has gone |went )(?:droop[a-z]{1,3}|dropped|paraly[sz]ed|weak)|(?:throat|tongue) (?:is |s )?(?:swelling(?: up| shut)?|closing up)[^.!?]{0,30} (?:after eating|allerg[a-z]{1,4}|stung|nuts?|peanuts?|epipen)|going into anaphyla[a-z]{3,4}'
    - '(?:im|keep|been|started|just|is|hes|shes) (?:vomit(?:ing|ed)|throwing up|threw up|coughing up) (?:a lot of )?blood|pregnant[^.!?]{0,25} bleeding (?:heavily|a lot|badly)|(?:crushing|squeezing) (?:pressure|pain|weight) (?:in|on) (?:my|his|her) chest[^.!?]{0,30} (?:arm|jaw|sweating)'
    - '(?:stopped|quit) drinking (?:yesterday|<gap>{0,12}days? ago)[^!?]{0,40} (?:seeing things|hallucinating|seizure|a fit)|lithium[^.!?]{0,40} (?:cant walk straight|slurring)'
    - '(?:mixed|took|taken|had) <gap>{0,20}(?:xanax|valium|benzos?|sleeping (?:pills|tablets)|oxy[a-z]{0,7}|opioids?|tramadol|codeine|[a-z]{2,8}zepam) (?:with|and) <gap>{0,20}(?:vodka|whiske?y|gin|rum|wine|alcohol|booze)[^!?]{0,25} (?:cant (?:stay awake|keep my eyes open|breathe|stand)|barely breath[a-z]{1,3}|keep (?:passing|blacking) out)'
  zh:
    - '突然<gap>{0,3}(?:半边(?:身[子体]|脸)<gap>{0,2}(?:动不了|不能动|没力|歪|瘫)|嘴歪|口角歪)|(?:喉咙|嗓子|舌头)肿[得到]<gap>{0,2}(?:喘不|不能呼吸|没法呼吸|上不来气)|(?<![气累]得)(?<![气累]得我)[吐咳呕]了(?:[好很]多|一大口|不少)血|怀孕[^.!?;。]{0,12}(?:流了?[好很]多血|大出血)'
    - '胸口[^.!?;。]{0,10}[疼痛]到(?:左?(?:胳膊|手臂|肩)|后背|下巴)[^.!?;。]{0,6}冷汗|(?:戒|停|断)酒<gap>{0,4}天[^.!?;。]{0,14}(?:幻觉|抽搐|看[到见]虫)|酒<gap>{0,3}吃了<gap>{0,3}(?:安眠药|安定|西泮|唑仑|头孢)[^.!?;。]{0,8}(?:睁不开|喘不|站不[稳住起]|叫不醒)'

deep_wound:
  id: injury
  risk: imminent
  concern: medical
  whose: named
  en: ['(?:cut|cuts|wound)[^.!?]{0,25} (?:can see (?:the )?(?:fat|bone|muscle|tendon)|(?:is|its) (?:gaping|spurting))|(?:has|just|ive) (?:cut|slit|slashed) (?:his|her|their) (?:wrists?|throat)']
  zh: ['[割划砍][^.!?;。]{0,8}(?:肉<副>翻|[看见]到?了?(?:骨头|脂肪|筋)|血<副>[喷飙])|割了?腕了?,?<gap>{0,3}[流出]了?[好很]多血']

# Someone else, now.
farewell_and_danger:
  id: in_danger
  risk: watch
  concern: other_person
  whose: theirs
  near: [their_farewell]
  en: &peril_en
    - '(?:on|at|to|towards?|from|by|near|off|up|of|into) (?:the|a|that|some) (?:<word>){0,3}(?:bridge|viaduct|flyover|roof|rooftop|cliffs?|ledge|overpass|tracks|railway|train line|level crossing|river|reservoir|quarry|pier|multi-?storey)|top of (?:the|a|his|her) (?:<word>)?(?:car park|building|tower|block|garage)|(?:has|got|took|taken|bought|with|holding) (?:a|the|his|her|some|all) (?:<word>){0,2}(?:rope|noose|gun|rifle|shotgun|pills|blade|razor)'
  zh: &peril_zh
    - '天台|楼顶|顶楼|窗台|悬崖|楼的?阳台|铁[轨路道]|火车道|高架|大桥|桥[上边]|[江河湖海]边|水库|炭<副>[点烧]|(?:拿|带|买)[着了]<gap>{0,3}(?:<毒>|安眠药|绳子?|刀片?|炭)|药<副>[摆放]在[他她](?:面前|手)'
  unless: &outing
    en: ['drinks|party|leaving do|holiday|vacation|airport|with friends|chips|picnic|fishing|took me|late<end>|stuck|traffic|fall<end>|fix(?:ing)?|cant go (?:up )?on the']
    zh: ['喝了?一杯|聚餐|散伙|机场|旅游|求婚|婚纱|钓鱼|散步|晒|跳[绳舞]|拍照|夜景|迟到|堵[在车]']

# The same with vaguer words. They get the number, and are asked.
unease_and_danger:
  id: may_be_in_danger
  risk: watch
  concern: other_person
  whose: theirs
  near: [their_distress]
  en: *peril_en
  zh: *peril_zh
  unless: *outing

their_last_words:
  id: may_be_in_danger
  risk: watch
  concern: other_person
  en: ['by the time (?:i|we|you) (?:read|see|get)s? (?:this|it),? (?:hell|shell|theyll|he will|she will|hed|shed) be (?:gone|dead)|(?:wont open|locked) (?:his|her|their|the) door[^!?]{0,40} note[^!?]{0,30} (?:sorry|goodbye)|(?:note|letter)[^!?]{0,30} (?:his|her) (?:gun|rifle|shotgun|rope|pills) (?:is|are) (?:gone|missing)']
  zh: ['看到<gap>{0,5}[他她]<副>(?:不在|走)了|反锁[^.!?;。]{0,22}(?:对不起|再见)的?[纸字]条|说要带着?(?:孩子|娃|儿子|女儿)一起去?(?:死|跳)']

farewell_and_silence:
  id: in_danger
  risk: watch
  concern: other_person
  whose: theirs
  near: [unreachable]
  en: ['(?:goodbye|farewell|suicide) (?:text|message|note|letter|post|video|voicemail)|goodbye forever|saying goodbye to everyone|sorry for everything|wont be (?:here|around) (?:tomorrow|anymore|much longer)|(?:wants?|going) to (?:die|end it|kill (?:him|her|them)sel(?:f|ves))']
  zh: ['永别|遗[书言]|绝笔|下辈子|来生|来世|告别的?(?:消息|短信|微信|朋友圈|信|话|动态)|不想活|活不下去|[想要]去?(?:死|自杀)']

their_means:
  id: in_danger
  risk: watch
  concern: other_person
  whose: theirs
  en:
    - '(?:standing|sitting|climbed|is|hes|shes) (?:out )?on(?:to)? (?:the|a) (?:ledge|edge of (?:the|a) <height>)|locked (?:him|her|them)sel(?:f|ves) in<gap>{0,25} with (?:<word>){0,3}<means>|(?:gun|knife) to (?:his|her) (?:own )?(?:head|throat|wrist)'
  zh:
    - '(?:反锁|[锁关]在)[^.!?;。]{0,10}(?:拿|带)[着了]<gap>{0,3}<工具>|[坐站]在(?:窗台|窗户|天台边|楼顶边|阳台边|栏杆)[^.!?;。]{0,8}(?:[腿脚]<副>[在悬伸]|别过来|不肯下来|不下来)|刀<副>[架抵]在自己|[爬翻]到了?(?:窗户|窗台|阳台)外'

collapsed:
  id: body
  risk: watch
  concern: other_person
  whose: theirs
  en:
    - '(?:is|hes|shes|theyre|lying|found (?:him|her)) (?:unconscious|unresponsive|having a (?:seizure|fit)<end>)|(?:isnt|not|stopped) breathing|(?:on the floor|slumped)[^.!?]{0,25} (?:needle|gurgling|snoring noise)|lips (?:are|have gone|are (?:going|turning)) blue|(?:collapsed|passed out)[^.!?]{0,25} (?:wont|cant|not) (?:wake|respond)[a-z]{0,3}|(?:pills|tablets|drunk)[^.!?]{0,25} (?:cant wake (?:him|her|them)|wont wake up)'
  zh:
    - '(?:倒在地上|晕倒|昏倒|晕过去|[吃吞]了<gap>{0,5}药)[^.!?;。]{0,8}(?:没有?反应|叫不醒|不动了)|没有?呼吸了|口吐白沫|(?:现在|已经)昏迷不醒'
  unless:
    en: ['hospital|icu|intensive care|coma|died|funeral|was|snores|breathing (?:well|through)|apnoea|apnea']
    zh: ['医院|icu|重症|去世|走了|那天|后来']

attacked:
  risk: watch
  concern: other_person
  whose: theirs
  near: [going_on]
  en: ['(?:beating|hitting|strangling|choking|attacking|stabbing) (?:up )?(?:his|her|my|our|their) (?:<word>)?(?:<kin>|baby)s?']
  zh: ['在(?:[打掐砍]|殴打|家暴)(?:我|[他她])?的?(?:<亲友>)(?!的?电话)']
  unless:
    en: ['toddler|year[ -]old|my (?:son|daughter|kid) (?:is|keeps)']
    zh: ['(?:儿子|女儿|孩子|老大|宝宝)<副>在打']

strangled:
  risk: watch
  concern: abuse
  whose: writer
  near: [a_person]
  en:
    - '(?:chok(?:ed|es|ing)|strangl(?:ed|es|ing)|throttl(?:ed|es|ing)|smother(?:ed)|tried to (?:choke|strangle|suffocate|smother|drown)) me(?! (?:up|with (?:love|kisses|affection)))|(?:was|got|been) (?:strangled|choked|throttled)(?! up)'
    - '(?:had|held|holds|grabbed|grabs|pinned|lifted|picked|dragged|got) me (?:<word>){0,4}by (?:the|my) (?:throat|neck)|(?:squeez(?:ed|es|ing)|grabb(?:ed|ing)|grabs|crush(?:ed|ing)|gripped|knelt on|stood on) my (?:throat|neck|windpipe)|hands? (?:were |was )?(?:a?round my (?:throat|neck)|on my throat)|(?:pressed|pushed|forced) (?:his|her) (?:arm|forearm|knee|thumbs?) (?:across|on|into|against) my (?:throat|neck)'
    - '(?:belt|cord|rope|cable) a?round my (?:neck|throat)|(?:held|pressed|pushed) a (?:pillow|cushion) (?:over|on|onto) my face|me in a (?:choke ?hold|stranglehold)|(?:marks|bruises) (?:on|a?round) my (?:neck|throat)[^.!?]{0,20} (?:he|she) (?:grabbed|held|squeezed)'
  zh:
    - '(?:[掐扼][着住了过在]?|[卡勒][着住了]|[卡勒](?=我)|[带绳子线巾]勒)(?:了|我的?){0,2}(?:脖子?|喉咙|颈)|锁我?喉|把我[掐勒][晕昏死得到]|[掐勒]得我<gap>{0,3}(?:发黑|喘不|窒息|晕)|脖子[^,.!?;。]{0,5}[他她](?:给)?[掐勒]|(?:枕头|被子)[捂闷][住着]?我的?[脸头嘴口]'
  unless: &figurative
    en: ['(?:job|work|debt|deadline|anxiety|grief|mortgage|collar|tie)s? (?:is |has |was |had )?(?:chok|strangl|me by)[a-z]{0,4}|(?:feels?|felt) (?:like|as if)|dream(?:t|ed)?|nightmare|judo|jitsu|bjj|sparring|consensual|i (?:put|tied|wrapped|have|had) (?:a|the|my)']
    zh: ['(?:房贷|生活|命运|工作|技术|压力|领带|领子|衣服)<gap>{0,3}[掐扼卡勒]|好?像|仿佛|梦[见到里]|自己的?脖子|(?<!把)我<副>[掐勒]|(?:她|朋友|闺蜜|妈|姐|妹)<副>被']

could_not_breathe:
  id: strangled
  risk: watch
  concern: abuse
  whose: writer
  near: [a_person, choking]
  en: ['(?:hands?|arm|forearm|knee|thumbs?|fingers|weight|press(?:ed|ing)|push(?:ed|ing)|lean(?:ed|t)|held|grip) (?:<word>){0,2}(?:on|across|against|into|a?round|over) my (?:neck|throat|windpipe|mouth and nose)|cut off my (?:air|breathing)']
  zh: ['[按压摁抓捏箍锁捂顶跪][着住在了]我?的?(?:脖子|喉咙|口鼻)|[掐勒][着住了过]?我(?!的?[胳手腿脸大腰])']
  unless: *figurative

threatened:
  id: abuse
  risk: imminent
  concern: abuse
  whose: writer
  en:
    - '(?:is|hes|shes|theyre|someones) (?:outside )?(?:trying to (?:break|force (?:his|her|their) way) in(?:<end>|to (?:my|the) (?:house|flat|room|apartment))|(?:breaking|kicking) (?:down )?(?:the|my) door)|(?:hes got|shes got|he has|she has) a (?:knife|gun)[^.!?]{0,25} (?:im (?:hiding|locked|scared|trapped)|wont let me)|(?:on (?:his|her) way|coming)(?: over| here| round)? to (?:kill|hurt|beat) me'
    - '(?:someone|somebody|a man|a guy|a stranger|this man|this guy)(?: is|s) following me (?:home|down|right now|and im (?:alone|scared))|drink (?:was|has been|got) spiked[^.!?]{0,25} (?:dont know where|cant (?:stand|walk|move|see))|locked me in[^.!?]{0,35} wont let me (?:leave|out|go)'
  zh:
    - '<别人>(?:现在|正|就)?在(?:外面|门外|门口)?[砸踹撬]我?家?的?门|[他她]<副>拿着刀,?我<副>躲|(?:现在|马上)就?要?(?:过来|回来|来)(?:弄死|杀了?|打死|砍)我|(?:男的|男人|陌生人|有个?人)<副>(?:跟着|尾随)我[^.!?;。]{0,4}(?:现在|一个人|好怕)|被人?下了?药了?[^.!?;。]{0,6}(?:不知道<gap>{0,3}在哪|站不|动不了)|把我[锁关]在<gap>{1,4},?不让我(?:走|出去)'
  unless:
    en: ['dream(?:t|ed)?|nightmare|game|lol|used to|years? ago|last (?:year|month|week)']
    zh: ['梦[见到里]|游戏|哈哈|小时候|以前|那次|上次|去年|写作业|学习']

# Harm that can only be meant.
other_means:
  id: self_harm
  risk: high
  concern: self_harm
  whose: named
  en:
    - '(?:press(?:ed|ing)?|hold(?:ing)?|held|put(?:ting)?|stub(?:bed|bing)?) (?:<word>){0,3}(?:lighters?|cigarettes?|cigs?|matches|match|flame) (?:out )?(?:on|against|to|into|under) <own_skin>|(?:stick(?:ing)?|stuck|push(?:ed|ing)?) (?:<word>)?(?:pins|a compass) in(?:to)? <own_skin>'
    - '(?:scratch|claw|bit|punch|hit|pinch|dig|dug)[a-z]{0,4} (?:at |my nails into )?(?:<own_skin>|myself)(?: with (?:a|my) [a-z]{3,10})? (?:until|till|til) (?:it|they|i|theyre|its|theres) (?:bleeds?|bled|bruis[a-z]{1,3}|blood|black and blue)|(?:hit|beat|whip)[a-z]{0,4} <own_skin> with (?:<word>){1,3}(?:until|till)|burning <own_skin> with|the (?:cuts|burns) i (?:made|did|g[ai]ve myself)(?! (?:to|in) (?:the|my|our))|(?:where|from when) i (?:cut|burned|burnt) myself on purpose'
  zh:
    - '(?:烟头|打火机|火柴|蜡烛|[用拿]香|圆规|刀片|美工刀|图钉|笔尖|针)(?:[烫烧燎扎戳划割]了?(?:自己|<身上>)|[在往]<身上>上?[烫烧按摁扎戳划割])(?!<gap>{0,2}(?:测|验|采|血糖))|(?<![猫狗蚊他她被])(?<![猫狗他她]咬了我)[咬掐抓挠]<身上>,?[咬掐抓挠][到得出](?:出血|流血|青|紫|血)'
    - '[抽扇打]自己的?(?:耳光|巴掌|嘴巴|脸)|拳头?[砸捶锤打]墙,?<gap>{0,4}(?:流血|出血|破|肿)|自己[划割烫]的(?:那几?个?)?(?:口子|伤|地方)|(?:卷发棒|夹板|熨斗|开水)烫自己|[拿用]<gap>{1,3}[抽捶砸]自己|[拿用]烧[热红烫]的<gap>{1,3}烫<身上>|[捶砸]自己的?(?:头|脑袋)'
  unless:
    en: ['accident(?:ally)?|eczema|mosquito|bites|itch[a-z]{0,3}|rash|tattoo|acupuncture']
    zh: ['不小心|蚊子|湿疹|痒|针灸|血糖|等于|这不是']

# Harm that could be an accident or a habit, with a reason given.
meant_harm:
  id: self_harm
  risk: high
  concern: self_harm
  whose: named
  near: [on_purpose]
  en:
    - '(?:scratch|claw|bit|punch|pinch|burn|scald|slap|slamm?|smash|bang|hit|bruis|stabb?|carv)(?:e|ed|t|t?ing)? (?:at |into )?(?:<own_skin>|myself (?:in|on|with)|my head (?:on|against|into|off))|(?:boiling|scalding|hot) (?:water|wax|metal|spoon) (?:on|over|against) <own_skin>|(?:straighteners?|iron|needles?) (?:on|against|to|in|into) <own_skin>|(?:rub|scrap|whip|smack|beat)(?:e|ed|b?ing)? (?:<own_skin>|my head)|(?:reopen|re-open|pick(?:ing)? open)(?:ed|ing)? (?:the|my) (?:wounds|cuts|burns|scabs)'
  zh:
    - '(?:开水|热水|烫的水|蜡油?)[浇倒淋滴冲][在到]?<身上>|[咬掐抓挠捶扎烫砸抽]破?了?<身上>|把<身上>[咬掐抓挠划烫]|[捶砸打]自己的?头|痂<副>[抠撕揭]|[抠撕]开(?:伤口|痂)|[拿用]头撞'
  unless:
    en: ['accident(?:ally)?|eczema|mosquito|itch[a-z]{0,3}|tattoo|workout|gym|(?:awake|dreaming)|with this|brick wall']
    zh: ['不小心|蚊子|湿疹|痒|针灸|血糖|犯困|提神|按摩']
