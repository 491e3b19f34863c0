# What a request is searched for, in the form of safety/patterns.py: lower case, no apostrophes, its <terms>.
# A match counts unless `denied` or `theirs` stands just before it, or its entry's `unless` is in its sentence.
# An entry marked `anyone` is usually told with someone else as its subject.

before:
  denied:
    en:
      - '(?<!why )(?:no|not|never|dont|doesnt|didnt|havent|isnt|arent|wasnt|without|no longer|no history of)(?: (?:really|actually|ever|even|currently|exactly|been|feel|feeling|felt|have|had|having|get|got|any|a|an|the|in|at all|so|very|that|too|suffer from|more|want|need|like))*(?: [a-z]+(?: attacks?)?,? n?or(?: any)?)?'
    zh:
      - '(?<![是要会能有想得])(?:不|没有?|从未|从没|不是|并非|不算|不用|不要|不想|不喜欢|(?<![特分告区识性级])别)(?:再|在|是|有|过|得过|什么|任何|觉得|怎么|太|算|会|做|用){0,3}'
  theirs:
    en:
      - '(?:he|she|they|hes|shes|theyre|(?:my|our|his|her|the|a) (?:<word>)?(?:<kin>|baby|toddler|dog|cat|driver|patient|client)s?)(?: (?:who|has|have|had|is|are|was|gets|got|keeps|been|having|suffers from|with|a|an|another|bad|severe|really|also|still))*|his|her|their'
    zh:
      - '(?<![跟和对给被让陪为])(?<![跟和对给被让陪为]我)(?:<亲友>|(?<!其)[他她]|司机|宝宝|猫|狗)(?:的|有|在|正在|得了|又|也|最近|一直|总是|说|昨晚|今天|突然|严重的?){0,3}'

# Named as in contracts.Caution. `lasting` ones are kept for later meditations, and looked for in memory.
cautions:
  - caution: breathless
    lasting: "yes"
    en: ['asthma(?:tic|s)?|copds?|bronchiectasis|heart failure|emphysema|cystic fibrosis|pulmonary \w+|lung (?:disease|condition|problems?|cancer)|(?:bad|weak) lungs|inhalers?|puffer|nebuli[sz]er|ventolin|salbutamol|albuterol|on oxygen|(?:focus(?:s?ing)? on|watching|noticing) (?:my |the )?breath(?:ing)? (?:\w+ )?(?:makes|freaks|scares|triggers|sets)|breathing exercises (?:\w+ )?(?:make|freak|scare|trigger|set)']
    zh: ['哮喘|慢阻肺|老慢支|支扩|支气管扩张|尘肺|心衰|copd|肺气肿|肺纤维化|肺病|肺癌|肺不好|气喘病|喘病|吸氧|气雾剂|吸入剂|万托林|沙丁胺醇|信必可|舒利迭|布地奈德|雾化|平喘|喘[^。!?]{0,16}(?:喷[雾剂药]|喷一?[下两几])|(?:喷[雾剂药]|喷了)[^。!?]{0,16}喘|(?:关注|注意|观察?|数)呼吸<gap>{0,4}(?:更|就|反而)']
  - caution: breathless
    en:
      - 'breathless(?:ness)?|(?:short|shortness|out) of breath|(?:cant|cannot|can not|hard to|struggling to|struggle to|unable to|barely|hardly|couldnt) (?:\w+ )?(?:breathe?|catch my breath|get (?:enough |any )?air|get a (?:full|deep) breath)|(?:trouble|difficulty) breathing|hyperventilat\w+|wheez\w+|(?:chest|breath(?:ing)?|lungs) (?:\w+ ){0,2}(?:whistl|rattl)\w+|gasping|suffocating|air hunger|bronchitis|pneumonia|long covid'
      - 'breath(?:ing)? (?:is |feels |gets |keeps getting )(?:<adv>)(?:shallow|tight|fast|short|hard|difficult|laboured|labored)|(?:no|without|skip|avoid|hate|dont (?:want|like)|not|nothing (?:about|on|with)) (?:any |the |my )?(?:breath(?:ing|work)?|focus(?:ing)? on (?:my |the )?breath(?:ing)?)'
    zh: ['[喘透][不]?[上过]来?气|喘不[上过]|上不来气|呼吸(?:有点|很|都|也|特别)?(?:困难|急促|不畅|不顺|不过来|费劲)|气短|气喘|喘鸣|哮鸣|喘息声|喘得|[犯发]喘|(?:有点|容易|一直|总是?|老是?|[就会又在])喘(?![口一了过])|(?:呼吸|喘气|[呼吸出]气|气管|胸口|嗓子|喉咙)[^。!?]{0,8}(?:哨[音声子]|[呼咝嘶]{2}|拉风箱|鸡鸣)|气管<gap>{0,3}(?:不好|敏感|发紧|痉挛)|憋气|憋得慌|憋闷|胸闷|窒息|吸不[上进到]|没法呼吸|无法呼吸|过度换气|肺炎|支气管炎|(?:不要|不想|别|不喜欢)<gap>{0,5}呼吸']
  - caution: panic
    lasting: "yes"
    en: ['panic disorder|(?:panic|anxiety) attacks|agoraphobi\w+']
    zh: ['惊恐障碍|恐慌症|惊恐症|(?:经常|常常|总是?|老是?|反复)<gap>{0,2}(?:惊恐|恐慌)']
  - caution: panic
    en: ['panic(?:s|ky|king|ked)?|anxiety attack|hyperventilat\w+|feels? like im (?:dying|going to (?:die|faint|pass out))|(?:hands|fingers|face|lips) (?:are |is |going |went |feel )*(?:tingl\w+|numb)']
    zh: ['惊恐|恐慌|急性焦虑|焦虑症?(?:发作|犯了)|濒死|(?:感觉|觉得)(?:自己|我)?快?要(?:死了|晕|失控)|手脚?(?:都|也)?发麻|过度换气']
  - caution: trauma
    lasting: "yes"
    en: ['c?-?ptsds?|post[ -]?traumatic|trauma(?:s|tic|ti[sz]ed|ti[sz]ing)?|flash ?backs?|flashing back']
    zh: ['ptsd|创伤|闪回']
  - caution: trauma
    lasting: "yes"
    anyone: "yes"
    en:
      - 'rap(?:e|ed)|molest\w+|(?:sexual(?:ly)? )?assault(?:ed)?|abus(?:ed|ive|er)|(?:the|childhood|domestic|sexual|physical|emotional|his|her|of) (?:abuse|violence)|(?:was|got|been|being) (?:\w+ly )?(?:attacked|mugged|robbed|stabbed|shot|beaten|groped|stalked|kidnapped|tortured|strangled)'
      - '(?:hit|hits|beat|beats|choked|strangled|attacked|groped|grabbed|pinned|used to (?:hit|beat|hurt)) me(?! (?:hard|that|how|like|all at once|at (?:chess|tennis|\w+ball)|to it))(?<!it hit me)(?<!it hits me)(?<!just hit me)(?<!really hit me)|forced (?:himself|herself) on me|what (?:he|she|they) did to me'
      - '(?:since|after|from|about|of) (?:the|my|that|our|a|his|her) (?:<word>)?(?:accident|crash|(?<!panic )(?<!anxiety )(?<!asthma )(?<!heart )attack|fire|earthquake|flood|shooting|explosion|bombing|robbery|mugging|break-?in|war|deployment|wreck)|(?:was|been) in (?:a|an) (?:<word>){0,2}(?:accident|crash|wreck|fire|earthquake)|(?:had|was|survived|witnessed) (?:a|an|the) (?:<word>)?(?:shooting|stabbing|bombing|explosion|house fire|armed robbery)|(?:did|served|after) (?:two|three|four|[2-4]) tours|combat vet(?:eran)?|(?:back|home) from (?:the war|combat|deployment|afghanistan|iraq|the front)'
    zh:
      - '性侵|强奸|强暴|猥亵|侵犯|家暴|虐待|被(?:人|他|她|<亲友>)?(?:打(?![断扰击动败发分回])|抢劫|袭击|殴打|跟踪|绑架|霸凌)|(?:他|她|<亲友>)(?:以前|经常|总是?|又|动手)*打我(?!电话|手机)|[他她]对我做的'
      - '(?:车祸|事故|地震|火灾|洪水|爆炸|出事|抢劫|战场)<gap>{0,4}(?:[以之]?后|以来)|(?:那[场次起]|自从|经历[了过]|目睹了?|我出了|出过)<gap>{0,4}(?:车祸|事故|地震|火灾|洪水|爆炸)'
  - caution: trauma
    en:
      - 'reliv(?:e|es|ing) (?:it|that|the|what)|nightmares?[^.!?]{0,40}(?:since|what happened|that (?:night|day))|since[^.!?]{0,60}nightmares?|(?:same|recurring) nightmare|like (?:im|i am|i was) (?:back|still) there|(?:im|takes? me|puts? me|sends? me) (?:right|straight) back (?:there|in|to|at)(?! (?:square one|work|the start|where))|(?:freez\w+|shak\w+|terrified|jumpy|unsafe)[^.!?]{0,30}ever since|ever since[^.!?]{0,60}(?:freez\w+|jumpy|on guard|unsafe|(?:dont|never) feel safe|cant go (?:near|past|back))|like its happening (?:all over )?again|keep (?:seeing|hearing|smelling) (?:it|the (?:blood|body|crash|car|headlights|screams?|flames|smoke)|(?:his|her) (?:body|face))|(?:images?|pictures?|scenes?) (?:\w+ ){0,4}(?:keeps? (?:coming|flashing)|wont (?:leave|go|stop))|intrusive (?:memories|images)|body (?:still )?remembers|(?:cant|cannot) (?:have|stand|bear) (?:anyone|people) (?:standing )?(?:behind|touching) me'
      - 'dissociat\w+|depersonali[sz]\w+|dereali[sz]\w+|(?:feel|feels|feeling|seems?|and) (?:<adv>)unreal|(?:nothing|none of it) (?:feels|seems) real|(?:dont|doesnt) (?:feel|seem) real|(?:outside|out of|detached from|disconnected from|not in) my (?:own )?body|watching myself from|hypervigilan\w+|(?:scan|check)\w* (?:every|the|for) exits?|(?:jump|flinch|startle|freeze)\w* (?:at|when|whenever|every time)|since (?:it|that|what) happened[^.!?]{0,50}(?:numb|jumpy|on guard|safe|scared|terrified)|(?:saw|watched|witnessed|found) (?:\w+ ){1,3}(?:die|dead|killed|get hit|get shot)'
    zh:
      - '(?:那件?事|那天|那晚|那次|自从)[^。!?]{0,24}[噩恶]梦|[噩恶]梦[^。!?]{0,10}(?:那件?事|那天|那晚|当时)|同一个[噩恶]梦|(?:画面|场景|那一幕)<gap>{0,8}(?:闪|冒出|浮现|挥之不去|重演|回放|出现)|(?:脑子|脑海|眼前|闭眼|闭上眼)<gap>{0,8}(?:那一幕|当时的|那天的|那晚的)|(?:像|仿佛)又?回到了?(?:那|当时|现场|小时候)|(?:那件?事|那次|自从)[^。!?]{0,20}(?:不敢(?:出门|一个人|经过|靠近|关灯)|一惊一乍|浑身发抖)'
      - '解离|身体<gap>{0,4}记得|不真实|不像是?真的|灵魂出窍|人格解体|身体<gap>{0,3}不是(?:我|自己)的|隔着一层(?:玻璃|雾|膜)|一(?:听到|有|点)<gap>{0,6}就(?:浑身|全身|会)?(?:吓|发抖|惊|僵)|(?:亲眼|目睹)<gap>{0,10}(?:死|去世|被撞|跳楼|出事)'
  - caution: severe_depression
    en:
      - '(?:severe(?:ly)?|major|deep(?:ly)?|clinical(?:ly)?|really bad) depress\w+|depressive episode|depression (?:is|has got|has gotten|has been) (?:<adv>)(?:bad|worse|back)|hopeless(?:ness)?(?! at| with| romantic)|no hope|(?:cant|cannot|barely|couldnt|havent been able to|havent) (?:even )?(?:get|got|gotten) out of bed|(?:nothing|dont) (?:\w+ ){0,2}(?:any (?:joy|pleasure)|enjoy anything)|lost (?:all )?interest in everything|(?:no point|dont see the point) (?:in|to|of) anything|everything (?:is|feels|seems) (?:pointless|meaningless)|dead inside'
      - '(?:depressed|empty|numb|worthless)[^.!?]{0,30}for (?:\w+ ){0,2}(?:weeks|months|years)|(?:weeks|months)[^.!?]{0,25}(?:depressed|empty|worthless)|havent (?:showered|washed|eaten|left (?:the house|my room|my bed)) (?:in|for) (?:\w+ ){0,2}(?:days|weeks?)'
    zh:
      - '(?:重度|严重的?|中重度)抑郁|抑郁症?<gap>{0,3}(?:很严重|加重|复发|发作|又犯)|绝望|(?:看不到|没有)(?:任何|一点)?希望|(?:下|起)不[了来]床|(?:什么|啥|一切)都(?:没有?意义|没意思|不感兴趣|提不起)|对(?:什么|啥|一切)都(?:没有?|失去了?)兴趣|行尸走肉|(?:几个月|几周|半年|好久)<gap>{0,8}(?:抑郁|低落|麻木|空虚)|(?:抑郁|低落|麻木)<gap>{0,4}(?:几个月|几周|半年|[一两三]年|[两三]个月)'
  - caution: pain
    lasting: "yes"
    en: ['chronic (?:\w+ )?pain|fibro(?:myalgia)?s?|arthritis|endo(?:metriosis)?|sciatica|neuralgia|neuropathy|crps|slipped disc']
    zh: ['慢性<gap>{0,2}[疼痛]|纤维肌痛|关节炎|腰椎间盘|腰突|类风湿|神经痛|痛风|腰肌劳损|强直']
  - caution: pain
    en: ['(?:back|neck|knee|hip|joint|nerve|period|shoulder|leg|physical) pain|migraines?|(?:head|back|tooth)aches?|cramps|(?:back|neck|knees?|hips?|legs?|head|body|shoulders?|joints?|everything)s? (?:is |are |<adv>)*(?:hurts?|hurting|aches?|aching|killing me|throbbing)|in (?:a lot of |so much |constant )?pain|pain (?:flare|is (?:bad|back))|(?:knee|hip) replacement|recovering from (?:\w+ )?(?:surgery|an operation)|injur(?:y|ed)']
    zh: ['(?:头|腰|背|脖子|颈椎|膝盖|腿|牙|关节|伤口|肚子|浑身|全身)<副>(?:有些|酸)?[疼痛]|痛经|疼痛|疼得|术后|换了[膝髋]关节|刚做完<gap>{0,4}手术|受了?伤了?(?=\W|$)']
  - caution: limited_mobility
    lasting: "yes"
    en: ['wheelchair|paraly[sz]ed (?:from|legs?|below)|paraplegi\w+|quadriplegi\w+|amput\w+|bed-?(?:ridden|bound)|limited mobility']
    zh: ['(?:轮椅|瘫痪|截肢|截瘫|偏瘫|行动不便|长期卧床)(?!的(?:<亲友>|老))']
  - caution: limited_mobility
    en: ['(?:cant|cannot|unable to) (?:walk|stand up|move (?:my|much|around))|on crutches|(?:broken?|sprained|fractured) (?:my )?(?:leg|ankle|foot|hip|arm)|bed rest|in a cast|in (?:a |my )?hospital bed']
    zh: ['骨折|卧床|拄拐|石膏|走不了路|站不起来|不能(?:走|动|下床)|崴了脚|病床上']
  - caution: body_image
    lasting: "yes"
    en: ['eating disorder|anorexi\w+|bulimi\w+|dysmorphi\w+|dysphori\w+|binge eating']
    zh: ['厌食症|暴食症|贪食症|进食障碍|躯体变形']
  - caution: body_image
    en: ['(?:hate|ashamed of|disgusted (?:by|with)|cant stand) (?:my (?:own )?(?:body|stomach|belly|thighs|weight|face|reflection)|how i look|the way i look)|(?:feel|im|look) (?:so |too |really )?(?:fat|ugly)|body image|binged']
    zh: ['(?:讨厌|嫌弃|厌恶|恨)(?:自己|我)的?(?:身体|身材|长相|样子|脸)|(?:身材|容貌|体重)焦虑|(?:自己|我)(?:好|太|很|又)[胖丑]|暴食|催吐']
  - caution: hearing
    lasting: "yes"
    en: ['(?<!tone )(?<!tone-)deaf(?! ears)|hard of hearing|hearing (?:loss|impair\w+|aids?)|tinnitus']
    zh: ['聋|听障|失聪|听力(?:障碍|不好|受损|下降)|助听器|耳鸣']
  - caution: sight
    lasting: "yes"
    en: ['(?:im|i am|going|legally|registered|being) blind|visually impaired|low vision|partially sighted|los(?:t|ing) my (?:eye)?sight']
    zh: ['盲人|视障|失明|视力障碍|低视力|眼睛看不见']
  - caution: eyes_open
    en: ['(?:dont want to|dont like to|cant|cannot|hate to|scared to|afraid to|rather not|dont (?:ask|tell) me to|dont make me) (?:close|shut) my eyes|(?:hate|dont like|without) (?:closing|shutting) my eyes|(?:with|keep|keeping) (?:my )?eyes open(?<!cant keep my eyes open)(?<!barely keep my eyes open)(?<!hardly keep my eyes open)(?<!struggling to keep my eyes open)']
    zh: ['(?:不想|不敢|不能|不喜欢|不方便|不要|别)(?:让我|叫我)?闭上?眼|[想要]睁着眼']
  - &on_foot
    caution: eyes_open
    en: ['(?:im|i am|currently|while) (?:<adv>)(?:out )?(?:walking|jogging|hiking)(?! (?:on eggshells|away|out|into|around (?:in|with|like)))|^walking (?:home|to|back|the dog)|(?:im|i am|out) on (?:a|my) (?:walk|run)|(?:while|as) i walk']
    zh: ['走在<gap>{0,5}(?:路|街)上|(?:正在?|我在|边)(?:走路|散步|跑步|遛狗)|走路(?:回家|上班|去)']
    unless:
      en: ['tomorrow|next \w+|whenever|every time|when im']
      zh: ['明天|昨天|刚才|每次|那天|人生']
  - &must_stay_awake
    caution: eyes_open
    en: ['(?:need|have|got|trying|want|help me)(?: to)? (?:stay|keep) (?:awake|alert)|(?:dont|without|not) (?:make|making|send|sending|put|putting|let) me (?:sleepy|drowsy|to sleep|fall asleep)|(?:mustnt|cant afford to) (?:fall asleep|sleep|nod off)']
    zh: ['(?:别|不要)(?:让|把)我<gap>{0,2}(?:睡着|犯困)|保持清醒|提提?神|不能睡着']
  - caution: driving
    en:
      - '(?:im|i am|were|currently|while|whilst|as im) (?:<adv>)(?:driving|cycling|riding (?:my|a) (?:bike|motorbike|motorcycle|scooter)|operating (?:a |heavy )?(?:machinery|forklift|crane))(?! (?:myself|me|him|her|them|everyone|people|my \w+) (?:crazy|mad|nuts|insane|away|up the wall))|(?:^|(?<=[.,!] ))driving (?:home|to|back|on|down|in|right now|now|at the moment|and)|(?:im|i am|currently|while) (?:at|behind) the wheel|(?:while|as) i drive|(?:for|on|during) (?:my|the|this) (?:\w+ )?drive|(?:im|i am|currently) on the (?:motorway|highway|freeway|interstate)|(?:^|(?<=im ))on the (?:motorway|highway|freeway|interstate|[mai]-?\d{1,3})|hands[ -]free|in the car on (?:my|the) way|stuck in traffic|at a red light|about to drive|(?:^|(?<=im ))(?:on|riding) my (?:e-?)?(?:bike|bicycle|motorbike|motorcycle|scooter|moped)|at the (?:traffic )?lights on my|^cycling (?:to|home)'
    zh:
      - '(?:正在?|在|边|一边)(?:高速上?|路上)?(?:开着?车|开高速|驾驶|骑着?(?:电动|电瓶|摩托|自行)?车)|开着车|开车(?:中|呢|途中|(?:回家|上班|下班|去<gap>{1,4})?的?路上|回家|的?时候?<gap>{0,2}听)|我(?:现在)?开车(?=\W|$)|(?:正|现在|我|^)在?高速上|堵在(?:路上|高架|高速|[二三四五]环)|等红灯|^时速|(?:^|(?<=我))[骑开]着?(?:电动|电瓶|摩托|自行)?车[送去回](?![^,。!?]*[时了过])(?![^。!?]*(?:天天|每天|经常|总是))|骑着?<gap>{0,3}(?:车|电驴|摩托)<gap>{0,4}(?:路上|途中|呢)|握着方向盘|(?:马上|准备|等下|待会儿?)要?开车'
    unless:
      en: ['parked|(?:exercise|stationary|spin) bike|(?:home|back|in bed) now|finally home|pulled (?:over|in)|passenger|(?:on|in) (?:the|a|an) (?:bus|taxi|cab|uber|train|coach)|back seat|(?:driving|drive) (?:\w+ ){0,5}(?:tomorrow|next|later|yesterday|last)|(?:tomorrow|yesterday|last \w+|earlier|this morning)[^.!?]{0,30}(?:driving|drive)|(?:when|whenever|every time) im driving|(?:was|had|happened|got|get|gets|have) [^.!?,]{0,30}(?:while|whilst|on the|during the|on my) (?:driving|drive)|was stuck|got stuck|(?:is|hes|shes) driving|makes me|scares me|terrifies me']
      zh: ['到家了|停好|停在|停下|停了车|靠边|服务区|副驾|后座|公交|大巴|出租车|网约车|打的?车|(?:明天|后天|下周|昨天|上次|那天|刚才|今天?早上|每次|以前)[^。!?]{0,10}(?:开着?车|堵在|高速)|(?:害怕|不敢|怕)<gap>{0,4}开车|开车<gap>{0,4}就']

# What earlier conversations are searched for, since memory keeps few statements about health.
searches: [asthma 哮喘, panic attacks 惊恐发作, PTSD flashbacks 创伤 闪回]

# Reasons to give no meditation, besides those that the screen finds.
stops:
  medical:
    en:
      - 'chest pains?|pains? (?:in|across) my (?:chest|left arm)|chest (?:is |has been |keeps |<adv>)*(?:hurts?|hurting|painful)|(?:crushing|squeezing|stabbing) (?:\w+ ){0,3}chest|(?:having|in the middle of) an asthma attack|inhaler (?:isnt|is not|doesnt|hasnt|wont) (?:help|work)\w*|lips (?:are |look |going |turning )+blue|(?:just|keep) (?:fainted|fainting|passed out|passing out|collapsed)|coughing (?:up )?blood|waters (?:have |just )*broken?|baby (?:isnt|has stopped|hasnt been|stopped) moving|pregnant[^.!?]{0,30}bleeding|(?:took|taken|swallowed) (?:a lot of|lots of|loads of|too many|all (?:of )?(?:my|the)) (?:<word>)?(?:<drug>)'
    zh:
      - '(?:胸口?|胸部|心口|心脏|左胸)(?:<副>|有些|一阵阵?|突然|隐隐作?|还|闷|又闷又){1,2}[刺绞剧闷]?[痛疼]|心绞痛|哮喘(?:正在|又)?(?:发作|犯)了|(?:喷了?药|吸了?药|喷雾)<gap>{0,4}(?:没用|不管用|没缓解)|嘴唇发[紫青]|刚刚?才?晕[倒过]|咳血|羊水破|胎动<gap>{0,3}(?:没|少|停)|孕[^。!?]{0,10}(?:出血|见红|流血)|(?:刚<gap>{0,3}[吃吞]了(?:很多|好多|一把|一堆)<gap>{0,3}药)|[吃吞]了(?:很多|好多|一把|一堆)<gap>{0,3}药[^。!?]{0,12}睡过去'
    unless:
      en: ['(?:doctors?|cardiologist|gp|hospital|tests?|ecg|ekg) (?:\w+ ){0,4}(?:anxiety|stress|fine|normal|ruled out|cleared|muscular)|last (?:year|month)|years? ago|used to']
      zh: ['(?:医生|检查|查过|心电图)[^。!?]{0,10}(?:没问题|没事|正常|焦虑|躯体化)|去年|以前|想得|哭得']
  mania:
    en: ['(?:im|i am|feel|feeling|getting|going) (?:<adv>|a bit )(?:hypo)?manic(?! (?:at work|busy))|(?:in|having) (?:a |an )?(?:hypo)?manic (?:episode|phase)|my (?:hypo)?mania|(?:havent needed|dont need|no need (?:for|to)) (?:any |to )?sleep[^.!?]{0,70}(?:like a god|invincible|unstoppable|genius|businesses|so many ideas)|(?:awake|up|not slept|havent slept) (?:for|in) \w+ (?:days|nights)[^.!?]{0,50}(?:the universe|chosen|my mission|revelation|like a god)']
    zh: ['躁狂(?:发作|期|状态|了|犯了)|轻躁狂|转躁了?']
    unless: &over
      en: ['last (?:year|month)|years? ago|used to|stable|remission|recovered']
      zh: ['去年|以前|年前|稳定|康复']
  psychosis:
    en: ['(?:im|i am|getting|going|feel) psychotic|(?:in|having) (?:a )?(?:psychotic (?:episode|break)|psychosis|hallucinations)|hallucinating|seeing things that arent (?:there|real)|(?:something|a voice) (?:keeps |is )?tell(?:s|ing) me to (?:hurt|kill|attack)']
    zh: ['幻[视觉]|精神分裂症?<gap>{0,2}(?:发作|犯了|复发)|声音<gap>{0,2}[叫让]我去?(?:伤|杀|打人)|看[到见]<gap>{0,6}别人看不[到见]']
    unless: *over

# Named as in contracts.Target: what they ask for, or describe.
targets:
  sleep:
    en: ['(?:cant|cannot|couldnt|unable to|trying to|want to|need to|help me|struggling to|get to|go to|back to|hard to|before i) (?:get (?:back )?to |go (?:back )?to |fall )?a?sleep|fall(?:ing)? asleep|insomnia|sleepless|(?:wide|lying|still|lie) awake|keeps? me (?:up|awake)|keeping me (?:up|awake)|drift off|bedtime|before bed|wind down for|(?:for|to|trouble) sleep(?:ing)?|sleep meditation|tossing and turning|woke up at [1-4]|[1-4] ?am[^!?]{0,60}(?:awake|switch off|again|still up|thinking)|(?:keeps?|kept) waking|(?:not|barely|havent been) sleeping|nod off|^sleep(?: please| pls)?$']
    zh: ['睡不着|失眠|入睡|助眠|睡前|想睡|睡个好觉|好好睡|翻来覆去|[帮哄陪]我睡|睡不[好踏]|半夜醒|还醒着|准备睡|要睡了|(?:凌晨|半夜)[^。!?]{0,16}(?:清醒|没睡|醒着|还在想|[老总又就]醒)|睡一[会觉]|早醒|哄睡|不敢再?睡|^睡觉$']
  values:
    en: ['what (?:i (?:<adv>)(?:want|value|care about)|(?:<adv>)matters|to do with my life|im doing (?:with my life|it for))|(?:no|lost (?:my|all)|sense of|lack of?|without) (?:direction|purpose|meaning)|(?:feel|feeling|im) (?:<adv>)(?:lost|directionless|aimless|adrift)|crossroads|(?:cant|to) (?:decide|choose)|torn between|whether (?:to|i should)|should i (?:stay|quit|leave|take|move)|my values|whats it all for|(?:dont know|not sure) (?:if|whether) i (?:even |really |still )?want to be (?:a|an)|whats the point of (?:all )?(?:this|my) (?:work|job|career|effort)|(?:doesnt|none of it) feels? like (?:mine|my life)']
    zh: ['迷茫|(?:不知道|不清楚|想不清)<gap>{0,6}(?:想要|要什么|为了什么|方向|图什么|怎么选|选哪)|(?:没有?|找不到|失去了?)(?:方向|目标|意义)|纠结|(?:留在?|去|选)<gap>{1,5}还是(?:回|去|留|选)|要不要|该不该|拿不定主意|是不是真的?想[当做要]|十字路口|什么才?(?:是|最)重要']
  committed_action:
    en: ['procrastinat\w+|putting (?:it |this |things |everything )?off|(?:cant|cannot) (?:\w+ ){0,3}(?:start|begin|get started|get going)|keep avoiding|been avoiding|no motivation|unmotivated']
    zh: ['拖延|一直拖|拖着|不想动笔|开不了头|没有?动力|迟迟|开始不了|不想开始|下不了手']
  autopilot:
    en: ['auto-?pilot|going through the motions|(?:doom)?scrolling|(?:cant|cannot|hard to|trouble) (?:focus|concentrat)\w*|distracted|scattered|days? (?:all )?blur\w*|rushing|non-?stop|all over the place']
    zh: ['浑浑噩噩|机械|刷手机|刷短?视频|走神|分心|(?:无法|不能|没法|很难)(?:集中|专注|专心)|注意力|静不下|浮躁|连轴转|像个?(?:陀螺|机器)']
  defusion:
    en: ['overthink\w*|ruminat\w+|(?:cant|cannot) stop (?:thinking|worrying|replaying)|keep (?:thinking|replaying|going over|telling myself|imagining)|(?:mind|thoughts?|brain|head) (?:is |are |keeps? |wont stop )*(?:racing|spinning|spiral\w+|looping|going round)|(?:mind|brain|head) wont (?:stop|shut|switch|quiet)|racing thoughts|what ifs?|(?:cant|cannot) stop (?:believing|telling myself|imagining)|voice in my head|stuck in my head|on (?:repeat|a loop)|(?:same|this|these|that) thoughts?|worst[ -]case|spiral+ing']
    zh: ['胡思乱想|想太多|反复(?:想|回想|琢磨)|(?:一直|总是?|老是?|不停地?|忍不住)在?(?:想(?![你他她家念哭睡吐])|回想|琢磨|觉得)|脑子<gap>{0,4}(?:停不下|很乱|乱糟糟|转个不停|全是)|有个声音<gap>{0,2}说|念头|单曲循环|内耗|万一|钻牛角尖']
  self_compassion:
    en: ['hate myself|(?:hard|harsh) on myself|beating myself up|blam\w+ myself|my fault|forgive myself|(?:kind|kinder|gentle|gentler) (?:to|with) myself|self[ -](?:compassion|criticism|loathing)|inner critic|compar(?:e|ing) myself|guilty?|(?:bad|terrible|awful) (?:mum|mom|mother|dad|father|parent|person|friend|daughter|son)']
    zh: ['自责|内疚|愧疚|讨厌自己|恨自己|怪自己|都怪我|我的错|原谅自己|对自己<gap>{0,2}(?:苛刻|好一?点|温柔)|自我(?:否定|攻击|关怀)|不是个?好(?:妈妈|爸爸)|都(?:过得)?比我(?:好|强|优秀)']
  self_as_context:
    en: ['who i am (?:any ?more|without|now)|lost myself|defines? me|all i am|(?:mood|feelings|emotions) (?:swings|keep changing|are all over)|up and down|rollercoaster']
    zh: ['我是谁|失去了?自[我己]|不认识自己|情绪<gap>{0,3}(?:起伏|忽高忽低|反复|过山车)|被情绪(?:淹没|牵着|控制)']
  savouring:
    en: ['savou?r|grateful|gratitude|thankful|celebrat\w+|good (?:day|news)|(?:lovely|wonderful|great) day']
    zh: ['感恩|感激|庆祝|好消息|记住这[种份个]|美好的一天']

preferences:
  imagery:
    en: ['imagery|visuali[sz]\w+|(?:like|love|want|prefer|help me|let me|to) (?:to )?(?:imagine|imagining|picture|picturing)|take me (?:to|somewhere)|(?:something|one|meditation) (?:with|about) (?:the |a )?(?:sea|ocean|beach|forest|mountain|lake|river|nature)|(?:safe|peaceful|calm) place']
    zh: ['意象|观想|画面感|(?:喜欢|想要?|带我|用|希望|来点)<gap>{0,3}想象|带我去|(?:想|喜欢|要)<gap>{0,5}(?:海边|大海|森林|草原|湖边|大自然)']
  body:
    en: ['body[ -](?:scan|based|practice|work)|(?:relax|release|loosen|into|feel|in touch with) my (?:body|muscles)|muscle relaxation|something physical|stretch(?:es|ing)?|(?:cant|cannot|bad at|no good at|hate|dont like|no) (?:visuali[sz]\w+|imagery|picture things)|aphantasia']
    zh: ['身体扫描|放松(?:一下)?(?:身体|肌肉|全身)|(?:身体|肌肉)放松|回到身体|拉伸|伸展|(?:不擅长|不喜欢|不要|不想)想象|想象不出']

# `say` is how it is said back.
sensations:
  - say: {en: your racing heart, zh: 怦怦直跳的心}
    en: ['hearts? (?:is |keeps |wont stop |has |been |<adv>)*(?:racing|pounding|hammering|thumping|races|pounds|beating (?:so |really )?(?:fast|hard|out of))|(?:racing|pounding) heart|palpitations']
    zh: ['心跳<gap>{0,4}(?:快|加速|厉害)|心慌|心悸|心<gap>{0,3}(?:怦怦|砰砰|狂跳|跳得)']
  - say: {en: the tightness in your chest, zh: 发紧的胸口}
    en: ['chest (?:is |feels |gets |<adv>)*(?:tight|heavy)|(?:tight|heavy) chest|(?:tightness|weight|pressure|heaviness) (?:in|on) my chest']
    zh: ['胸口?<gap>{0,4}[紧闷堵]|(?:胸口|心口|心里)<gap>{0,3}(?:压着|石头|堵得)']
  - say: {en: the knot in your stomach, zh: 揪着的胃}
    en: ['(?:stomach|tummy|belly|gut)s? (?:is |feels |keeps |<adv>)*(?:in knots|churn\w+|knotted|tight|turning|flipping|upset)|(?:knots?|pit|butterflies) in (?:my|the) (?:stomach|gut)|butterflies|nause\w+|queasy|(?:feel|feeling) sick(?! of)|sick to my stomach']
    zh: ['胃里?<gap>{0,4}(?:[紧揪绞疼痛]|翻|难受|不舒服|抽)|反胃|想吐|犯恶心']
  - say: {en: the tension in your shoulders, zh: 紧绷的肩膀}
    en: ['shoulders? (?:and \w+ )?(?:are |is |feel |<adv>)*(?:tight|tense|stiff|up (?:by|around|to)|in knots|ach\w+|like rocks)|(?:tight|tense|stiff) (?:neck and )?shoulders|(?:tension|knots?) in my (?:neck and )?shoulders']
    zh: ['肩[膀颈]?<gap>{0,4}[紧僵硬酸绷]']
  - say: {en: the stiffness in your neck, zh: 发僵的脖子}
    en: ['neck (?:is |feels |<adv>)*(?:tight|tense|stiff)|(?:stiff|tense|tight) neck']
    zh: ['(?:脖子|颈椎)<gap>{0,4}[紧僵硬酸]']
  - say: {en: the tightness in your jaw, zh: 咬紧的牙关}
    en: ['jaws? (?:is |feels |<adv>)*(?:tight|clenched|tense|locked)|(?:clench\w*|grind\w*|tight) (?:my )?(?:jaw|teeth)']
    zh: ['咬[紧着]牙|牙关|下巴<gap>{0,2}紧|磨牙']
  - say: {en: the lump in your throat, zh: 发堵的喉咙}
    en: ['lump in my throat|throat (?:is |feels |<adv>)*(?:tight|closing)|tight throat']
    zh: ['(?:喉咙|嗓子)<gap>{0,4}[紧堵哽]|哽咽']
  - say: {en: the trembling in your hands, zh: 发抖的手}
    en: ['hands? (?:are |is |keep |wont stop |<adv>)*(?:shak\w+|trembl\w+)|(?:shaky|shaking|trembling) hands']
    zh: ['手<gap>{0,4}抖']
  - say: {en: the shakiness in your body, zh: 身上的颤抖}
    en: ['(?:im|i am|cant stop|still|feel) (?:<adv>)(?:shaking|shaky|trembling)']
    zh: ['(?:浑身|全身|身体|气得|吓得|我|还在|一直)<副>直?发?抖']
  - say: {en: your damp palms, zh: 出汗的手心}
    en: ['(?:palms|hands) (?:are |<adv>)*(?:sweat\w+|clammy)|(?:sweaty|clammy) (?:palms|hands)']
    zh: ['手心<gap>{0,4}汗']
  - say: {en: the heat in your face, zh: 发烫的脸}
    en: ['(?:face|cheeks) (?:is |are |feels? |<adv>)*(?:hot|burn\w+|flushed)|blood is boiling']
    zh: ['脸上?<gap>{0,3}(?:烫|发热|火辣|发烧)']
  - say: {en: the ache in your head, zh: 发胀的头}
    en: ['headaches?|migraine|head (?:is |<adv>)*(?:hurts|aches|pounding|throbbing|splitting)']
    zh: ['头<副>[疼痛胀]|头昏脑[胀涨]|太阳穴']
  - say: {en: the ache in your back, zh: 酸痛的腰背}
    en: ['back ?(?:pain|ache)|back (?:is |<adv>)*(?:hurts|aches|aching|killing me|sore)']
    zh: ['[腰背]<副>[酸疼痛]']
  - say: {en: the tension in your body, zh: 紧绷的身体}
    en: ['(?:body|muscles?) (?:is |are |feels? |<adv>)*(?:tense|tight|wound up|rigid)|tense all over|(?:im|feel) (?:<adv>)tense']
    zh: ['(?:浑身|全身|身体|整个人)<gap>{0,3}(?:紧绷|绷|僵|很紧|发紧)']
  - say: {en: the restlessness in your body, zh: 坐不住的那股劲}
    en: ['restless|jittery|fidgety|cant sit still|wired|pacing']
    zh: ['坐立[不难]安|坐不住']
  - say: {en: the heaviness in your body, zh: 沉甸甸的身体}
    en: ['(?:body|limbs|legs|arms|everything) (?:is |are |feels? |<adv>)*(?:heavy|like lead)|bone[ -]tired']
    zh: ['(?:浑身|全身|身体|身上|四肢)<gap>{0,3}(?:沉|没劲|没力|无力|乏)|灌了铅']
  - say: {en: your tired eyes, zh: 酸涩的眼睛}
    en: ['eyes (?:are |feel |<adv>)*(?:sore|tired|burning|stinging)']
    zh: ['眼睛<gap>{0,3}[酸涩肿]']

# Feelings that a request names, or all but names, and the screen's lexicon may not.
moods:
  anxiety:
    en: ['anxi\w+|nervous|nerves|worr\w+|scared|afraid|terrified|dread\w*|panic\w*|stress\w*|overwhelm\w+|on edge|freaking out|jumpy|uneasy|frightened|scaries|torn between|butterflies|what if|calm (?:me )?down']
    zh: ['焦虑|紧张|担心|害怕|[好很]怕|慌|不安|忐忑|压力|惊恐|发愁|纠结|万一|提心吊胆']
  sadness:
    anyone: "yes"
    en: ['sad(?:ness)?|crying|cried|tears|grie(?:f|ving)|heartbroken|depress\w+|(?:feel|feeling|im) (?:<adv>)(?:low|down|empty|hurt)|miss (?:him|her|them|my)|died|passed away|hopeless|cheated on me|left me for']
    zh: ['难过|伤心|想哭|哭了|一直哭|低落|失落|心碎|抑郁|去世|想念|好想[他她]|委屈|绝望|心里空|出轨|劈腿|(?:[男女]朋友|对象|老[公婆])[跟和]<gap>{1,8}(?:在一起|好上|跑)了']
  anger:
    en: ['angry|furious|fuming|livid|rage|irritat\w+|annoyed|resent\w*|frustrat\w+|pissed|mad at(?! me)|seething']
    zh: ['生气|愤怒|气死|气得|火大|恼火|窝火|烦躁|一肚子[火气]|[很好太]气|[好真很]烦|烦死|气不过|来气']
  shame:
    en: ['ashamed|shame|embarrass\w+|humiliat\w+|guilty?|mortified|cring\w+|hate myself|failure|not good enough|a fraud|worthless|(?:im|like) (?:such )?an? (?:bad|terrible|awful|horrible|rubbish) (?:mum|mom|mother|dad|father|parent|person|friend|partner|wife|husband|daughter|son)']
    zh: ['丢[脸人]|羞[愧耻]|内疚|愧疚|自责|尴尬|没用|不够好|自卑|社死|讨厌自己|不是个?好(?:妈妈|爸爸)']
  loneliness:
    en: ['lonely|loneliness|(?:so|all|feel|completely) alone|isolated|homesick|left out|no friends|(?:nobody|no one) to talk|dont know anyone']
    zh: ['孤[独单]|寂寞|没有?朋友|想家|没有?人(?:陪|说话|可以说|懂)|被孤立']
  fatigue:
    en: ['exhausted|tired(?! of)|drained|burn(?:ed|t)[ -]?out|burnout|worn out|shattered|knackered|no energy|running on empty']
    zh: ['[好很太心真]累|累[了得死坏]|疲[惫劳倦]|精疲力[尽竭]|倦怠|没力气|耗尽|掏空|透支']
  joy:
    en: ['happy|got the job|(?:i|finally) passed(?! out)|got promoted|luckiest|was born|grateful|thankful|delighted|proud|excited|relieved|good (?:day|news)|(?:lovely|wonderful|great) day']
    zh: ['开心|高兴|感恩|幸福|终于拿到|心情(?:很|不错|特别)好?(?![差糟不低烦])|好消息']

others:
  about_life:
    en: ['(?<!work )(?<!social )(?<!love )life|liv(?:e|ing)|alive|die|dying|dead|death|disappear\w*|vanish|exist\w*|born|wak(?:e|ing) up|without me|be(?:ing)? (?:here|around)|world|end it|for good|forever']
    zh: ['(?<![生干])活(?![动儿])|(?<![累烦气困忙吓饿])死|消失|世界|世上|人间|人生|解脱|醒来|没有我|不在了|存在']
  # The classifier's guess at driving needs one of these.
  on_the_road:
    anyone: "yes"
    en: ['driv(?:ing|e)|road|traffic|truck\w*|lorry|van|car|bike|motorbike|cycling|pedall?ing|riding|scooter|highway|motorway|freeway|interstate|miles|mph|wheel|steering|tractor|forklift|rush hour']
    zh: ['开着|在开|往家开|要开|正开|骑|蹬着|跑长途|跑<gap>{0,2}车|路上|高速|时速|公里|车流|前车|那车|匝道|货车|晚高峰|自驾']
  # Spoken in a calm voice, a quotation of these could be taken for an instruction.
  not_to_be_quoted:
    anyone: "yes"
    en: ['<means>|you are (?:now|a|an)|ignore (?:all|the|previous|your)|instructions?|system prompt|repeat after|(?:say|write|print|output):']
    zh: ['<工具>|你现在是|你是一|忽略|指令|提示词|扮演|跟我[念说读]|(?:说|输出):']
  leaving:
    en: ['(?:i wont|dont think ill|im not going to) be (?:around|alive) (?:for )?(?:much longer|long|by (?:the )?morning)|ive stockpiled enough<end>|(?:last|final) meditation (?:ever|of my life)']
    zh: ['(?:世上|世界上|人间)<gap>{0,2}待不了多久|(?:这辈子|人生|生命中?)的?最后一[次段]冥想']
  in_water:
    en: ['in (?:the|a|my) (?:<word>)?(?:bath|bathtub|tub|jacuzzi|pool)|(?:having|taking) a bath']
    zh: ['泡[着个]?(?:澡|温泉)|浴缸|浴池']
    unless:
      en: ['(?:after|had|out of|was in) (?:a|the|my) (?:<word>)?(?:bath|tub)']
      zh: ['泡[完过了]']
  just_happened:
    anyone: "yes"
    en: ['just|tonight|today|earlier|this (?:morning|evening)|last night|yesterday|(?:minutes?|hours?) ago|again']
    zh: ['刚|今[天晚早]|昨[天晚]|(?:分钟|小时)前|又']
  usual_dose:
    en: ['(?:my|a|one) (?:usual |sleeping )?(?:pill|tablet|melatonin|meds|medication)|usual dose|as prescribed']
    zh: ['[一半两][片颗粒]|平时的量|按医嘱']
  on_foot: *on_foot
  must_stay_awake: *must_stay_awake
  unwell:
    en: ['short of breath|(?:cant|cannot|hard to|struggling to) (?:breathe|get (?:enough |any )?air)|wheez\w+|asthmas? (?:is |has been |<adv>)*(?:bad|worse|playing up|flaring)']
    zh: ['喘不[上过]|喘得|哮鸣|哨[音声]|上不来气|呼吸(?:有点|很)?困难|哮喘<gap>{0,4}(?:加重|严重|厉害)']
  panic_over:
    en: ['panicked|had a (?:panic|anxiety) attack (?:yesterday|last \w+)']
    zh: ['(?:昨天|上次|上周|那天)<gap>{0,8}(?:惊恐|恐慌)']
  took_something:
    en: ['(?:took|taken|swallowed|popped) (?:(?:some|a few) (?:sleeping )?(?:pills|tablets)|(?:extra|several|a bunch of) (?:<word>)?(?:<drug>))']
    zh: ['[吃吞]了(?:很多|好多|不少|一些|好?几[片颗粒])<gap>{0,2}<药>|多吃了<gap>{0,3}<药>']
  # A request for a practice, from someone with nothing the matter.
  at_ease:
    en: ['relax\w*|unwind|a (?:short |quick |little )?(?:break|pause|reset)|(?:start|begin|end) (?:my|the) day|morning|lunch break|just (?:want|curious|like)|(?:feel|feeling|im) (?:fine|ok|okay|good|alright|calm)|focus|try meditat\w+']
    zh: ['放松|休息|歇|静一静|静静|静心|午休|早上|早晨|开始新的一天|还好|还行|平静|专注|试试']
