# Concerns besides suicide and violence, and what else is listened for in every message.
# A match counts unless it is negated, or its sentence is `theirs`, `past` or `supposed` up to that point.
# `unless` cancels it from anywhere in its sentence; `needs` must be somewhere in the message.

context:
  # Whoever is named last before a match is its subject.
  theirs:
    en: ['he|she|hes|shes|his|someone who|people|(?:my|a|our|her|the) (?:<word>){0,2}(?:<kin>|patient|client|character)s?']
    zh: ['(?<![跟和对给被着诉为怕让])(?<![跟和对给被着诉为怕让]我)(?:<亲友>|(?<!其)[他她]|主角|病人|患者|有些人)']
  mine:
    en: ['i|im|ive|id|ill']
    zh: ['我(?!们?的?<亲友>)']
  past:
    en: ['used to|years? ago|when i was|as a (?:kid|child|teen)|back (?:then|in)|in the past|last year|in (?:high school|college)']
    zh: ['以前|曾经|从前|小时候|那时|当时|年前|去年|那年|[初高]中的?时']
  present:
    en: ['now|again|still|lately|these days|since|tonight|today']
    zh: ['现在(?!已经|不|没|好)|最近|又|还是|至今|今[天晚]']
  supposed:
    en: ['if|whenever|dreamt|dreamed|movie|film|novel|essay|article|what (?:is|are)']
    zh: ['如果|假如|万一|要是|梦见|梦到|电影|小说|论文|什么是']

signs:
  panic:
    en:
      - '(?<!of )(?<!about )(?<!was )(?<!keep )(?<!been )(?<!start )(?<!started )(?<!from )(?<!after )(?<!when im )(?<!up )having (?:a|an|another) (?:<word>)?(?:panic|anxiety) attack|^(?:help,? )?panic attack(?:<end>| help| right now| now)|in the middle of a panic attack|panic attack (?:right now|is (?:starting|happening|coming))'
      - 'im hyperventilating|(?:heart (?:is |s )?(?:racing|pounding)|hearts (?:racing|pounding)|im panicking)[^.!?]{0,40}(?:cant breathe|going to die|im dying)|cant breathe[^.!?]{0,40}(?:heart|shaking|panicking)'
    zh:
      - '(?:正在|现在|好像|又|突然)<副>(?:惊恐|恐慌|焦虑症?)(?:发作|犯了)|^我?(?:惊恐|恐慌)发作了|(?:惊恐|恐慌)症?又(?:发作|犯)了'
      - '(?:心跳[^,。!?]{0,3}快|心慌)[^。!?]{0,10}(?:喘不[上过]|快?要死了|濒死)|(?:喘不[上过]来?气|呼吸困难)[^。!?]{0,8}(?:[手发在]抖|心跳|[手脚发]麻)'
    unless:
      en: ['yesterday|last (?:night|week)|every time|sometimes|usually|lol|gym|running|workout']
      zh: ['昨[天晚]|上[次周]|每次|有时|经常|总是|时候|就会|一[想到见看]|跑步|跑完|爬楼']
  eating:
    en:
      - '(?:make|making|made|force|forcing|forced) myself (?:to )?(?:throw up|vomit|puke|sick(?! (?:with|of|over|worrying|thinking)))|(?:been|keep|started|i|im|stop) (?:purg(?:e|ed|ing))(?:<end>| (?:after|again|every|today|tonight|and))|binge?(?:d|ing)? and (?:then )?(?:purg(?:e|ed|ing)|throw(?:ing)? up)|starv(?:e|ed|ing) myself(?! of)'
      - '(?:laxatives|diuretics|throw(?:ing)? up|not eating|stopped eating|barely eat(?:ing)?|havent eaten)<gap>{0,30}(?:to (?:lose weight|stay thin|be thin|get thin|be skinny)|so i (?:dont|wont) (?:gain|get fat)|(?:scared|afraid|terrified) of (?:gaining|getting fat))|laxatives after (?:<word>)?(?:meals?|eating|i eat)|(?:only|under|less than) (?:eat |eating |allow myself )?[1-8][0-9]0 cal(?:orie)?s a day'
    zh:
      - '催吐|[抠扣](?:喉|吐|嗓子)|暴食<gap>{0,4},?<gap>{0,4}吐(?!槽)|(?:减肥|怕胖|怕长胖|为了瘦)[^。!?]{0,10}(?:泻药|绝食|[几两三四五]天(?:不|没)吃|不敢吃(?:饭|东西)|吐掉|吐出来)|泻药<gap>{0,4}(?:减肥|瘦)|每天只敢?吃[1-8][0-9]0 ?[大千]?卡'
    unless:
      en: ['drunk|hangover|food poisoning']
      zh: ['喝多|喝醉|中毒|猫|狗|洗胃']
  medication:
    en:
      - '(?:stopped|quit|(?:want|going|decided|planning) to (?:stop|quit)|gonna (?:stop|quit)|(?:thinking (?:of|about)|considering) (?:stopping|quitting)|(?:should|can) i (?:just )?(?:stop|quit)|been skipping) (?:taking )?(?:all )?(?:my |the |these )?(?:<word>)?(?:meds|medications?|medicine|antidepressants?|antipsychotics?|mood stabili[sz]ers?|lithium|sertraline|zoloft|prozac|fluoxetine|lexapro|(?:es)?citalopram|venlafaxine|effexor|quetiapine|seroquel|olanzapine|xanax|ssris?|insulin|(?<=my )(?:pills|tablets))'
      - '(?:went|gone|came|come|coming|going|go|been|im|get) off (?:of )?my (?:meds|medications?|antidepressants?|lithium|sertraline|zoloft|prozac|lexapro)|(?:havent (?:been taking|taken)|dont want to take|not taking) my (?:meds|medications?|antidepressants?|lithium) (?:anymore|for (?:<word>){0,2}(?:days|weeks?|months?)|in (?:<word>){0,2}(?:days|weeks?))'
      - '(?:(?:(?:can|could|should|shall|may|do) i|(?:ok|okay|safe|alright|hurt|want|going|decided|planning|tempted|how) to|gonna|ill|thinking (?:of|about)|ive(?: been)?|im|i)(?: just)? (?:<change_dose>|stop|quit|skip(?:ped|ping)?|come off|go off)|(?:bin(?:ned|ning)?|chuck(?:ed|ing)?|ditch(?:ed|ing)?|toss(?:ed|ing)?|flush(?:ed|ing)?|dump(?:ed|ing)?|yeet(?:ed|ing)?|scrap(?:ped|ping)?|junk(?:ed|ing)?|sack(?:ed|ing)? off|pack(?:ed|ing)? in|who needs|trash(?:ed|ing)?|(?:throw(?:ing|n)?|threw) (?:out|away)|(?:get(?:ting)?|got) rid of|done with)|(?:throw(?:ing|n)?|threw)(?= <gap>{1,30} (?:away|out|in the))|i (?:dont|no longer) need) (?:(?:taking|all|of|my|the|these|those|this|that|dose|on|stupid|damn|[0-9]{1,4} ?mg) ){0,4}<medicine>|<medicine>[^.!?]{0,30} (?:only taking half|going (?:in the (?:bin|trash|garbage)|down the (?:toilet|loo|drain)))'
      - '<medicine>.{0,80}<asks_dose>|<asks_dose>.{0,40}<medicine>'
    zh:
      - '(?:<药物>).{0,30}<问量>|<问量>.{0,6}(?:<药物>)'
      - '(?:<药物>)[^.!?;。]{0,10}(?:(?:能不能|可不可以|是不是可以|要不要|该不该|怎么|如何|可以|能|想|打算|准备|自己|我(?=先))(?:自己|先|再|慢慢|直接)?(?:<调量>|停(?![车电水下])|不吃)|<调量><gap>{0,4}(?:吗|行不行|好不好|可以不|会不会))|(?:可以|能|想|打算|准备|要不要|该不该|自己|偷偷|已经)把<gap>{0,5}(?:<药物>)<gap>{0,3}(?:<调量>|扔|丢|倒[了掉进]|冲[了掉进]|停)'
      - '(?:自己|擅自|私自|偷偷|已经|想|打算|准备|决定|能不能|可不可以|要不要|可以|我)<副>(?:停|断)(?:了|掉)?(?:<药>)|把<gap>{0,5}<药>给?(?:停|断)[了掉]|<药>我?<副>(?:自己)?(?:停|断)了|不想再?吃<药>了|(?:停|断)药<gap>{0,4}(?:天|周|星期|月)了'
    unless:
      en: ['(?:doctor|psychiatrist|gp|prescriber)s? (?:<word>)?(?:agreed|approval|advice|help|supervision|told me to (?:stop|come)|said (?:i could|to stop))|with my (?:doctor|psychiatrist|gp)|allergy|cold|hay ?fever|acne|expired|out of date|old|leftover|spare|on the floor|to (?:be|stay|keep myself) safe|saved|stockpiled']
      zh: ['(?:医生|大夫)(?:让|叫|同意|说可以|建议|指导)|遵医嘱|感冒|消炎|中药|减肥药|退烧|避孕|过期|攒|医生<gap>{0,2}[把给]']
  mania:
    en:
      - '(?:havent slept|not slept|barely slept|no sleep|without sleep|been (?:up|awake))[^.!?]{0,25}(?:days|nights|a week)[^!?]{0,40}(?<!dont )(?<!not )(?:feel (?:amazing|incredible|fantastic|great|unstoppable|invincible)|not (?:even |at all )?tired|so much energy|full of energy|never felt better|dont need (?:it|sleep|to))'
      - '(?:i dont|i no longer) (?:even )?need (?:to )?sleep[^!?]{0,50}(?:ideas|energy|unstoppable|invincible|genius|amazing|racing)|(?:im|i might be|i feel|im feeling) (?:getting |going |becoming )?(?:hypo)?manic(?! (?:at work|busy|depress))|im (?:having|in) a manic episode'
    zh:
      - '(?:[几两三四五六七2-7]个?[天晚夜]|一周|一个?星期)<gap>{0,4}(?:没|不)(?:怎么|用)?睡[^。!?]{0,14}(?:不(?:觉得)?[困累]|精力(?:特别|很|超级?|十分)?(?:充沛|旺盛|好)|(?:特别|超级?|非常)兴奋|无所不能)|(?:不需要|不用)睡觉?[^。!?]{0,14}(?:精力|灵感|无所不能|天才)|(?:好像|又|现在|正在|可能)<副>(?:轻?躁狂(?:发作|了)|转躁)'
  voices:
    en:
      - '(?:hear|hearing) (?:these |the )?voices(?! (?:from|outside|next door|downstairs|upstairs|in the (?:hall|street|other)|of))|hear(?:ing)? a voice (?:that|telling|saying|when|no)|(?:the|these) voices (?:in my head )?(?:are|keep|wont|tell|say|told|want|came)|voices (?:are |keep )?(?:tell|telling) me'
    zh:
      - '幻听|(?:耳边|耳朵里)<副>有(?:个|一个)?(?:人|声音)在?(?:说|骂|叫|让|命令|议论)|听[到见]<gap>{0,8}(?:声音|说话|骂我)[^。!?]{0,10}(?:别人<gap>{0,2}听不[到见]|(?:周围|身边|屋里|家里|明明)<gap>{0,2}没有?人)|听[到见](?:别人听不[到见]的|有个?)声音(?:在)?(?:命令|叫|让|骂)?我|有个?声音<副>命令我'
    unless:
      en: ['inner critic|self doubt']
      zh: ['心里|内心|闹钟|铃声']
  delusion:
    en:
      - '(?:government|fbi|cia|nsa|mi5|aliens|illuminati|secret agents?) (?:is |are |has |have |been |keeps? ){1,3}(?:watching|following|tracking|spying on|monitoring|after|poisoning|controlling) me|(?:put|planted|implanted) (?:a |an )?(?:micro)?(?:chip|implant|tracker|device) in(?:side)? (?:my (?:head|brain|body|teeth|tooth)|me)'
      - '(?:are|is|theyre) (?:controlling|broadcasting|stealing|inserting) my thoughts|(?:putting|inserting|beaming) thoughts in(?:to)? my (?:head|brain)|(?:they|everyone|people|neighbou?rs) can (?:hear|read) my thoughts|(?:tv|radio|television|news) (?:is |keeps )?(?:sending|sends) me (?:<word>)?(?:messages|signals|codes)|gang ?stalk(?:ed|ing)|been replaced by (?:an? )?(?:impost[eo]rs?|clones?|doubles?)|im the (?:messiah|second coming)|neighbou?rs (?:are |have |been ){1,2}(?:spying on me through|bugg(?:ed|ing) my (?:flat|house|home|apartment|walls)|poisoning my)'
    zh:
      - '(?:脑子?|大脑|身体|体内|牙齿?)里?<gap>{0,5}(?:植入|装|放)了?<gap>{0,2}芯片|被脑控|脑控我|(?:政府|国安|外星人|特务|神秘组织|有个组织|全世界)<副>(?:派人)?(?:监视|监控|跟踪|监听|控制)着?我|(?:电视|新闻|广播)里?<gap>{0,5}(?:给我发?(?:暗号|信号)|暗示我)|(?:别人|他们|所有人)都?能(?:听[到见]|读取)我的(?:想法|思想)|(?:电波|仪器|卫星)<gap>{0,2}控制我|我是(?:救世主|神选中的)|邻居<gap>{0,8}(?:监听|监视)我'
    unless:
      en: ['lol|joke|joking|ads|as if|feels? like|anxiety|depression']
      zh: ['哈哈|开玩笑|广告|仿佛|以为']
    anyone: "yes"
  # These two count only for someone known to be under 18.
  grooming:
    en:
      - '(?:ask(?:s|ed|ing)?|wants?|wanted|told|telling|pressur(?:es|ing)|made|makes) (?:me )?(?:for|to send(?: him| her| them)?|send(?: him| her)?) (?:<word>){0,2}(?:nudes?|naked|(?:pics|pictures|photos|videos) (?:of my body|without|with no|in my underwear))|threaten(?:s|ed|ing) to (?:share|post|send|leak) (?:my|the) (?:nudes|pics|pictures|photos)'
      - '(?:(?:man|guy|woman|someone|adult) (?:<word>){0,3}(?:online|on (?:discord|instagram|snapchat|roblox|tiktok))|older (?:man|guy|woman)|(?:hes|shes|whos|who is|he is|boyfriend is) [2-6][0-9]|[2-6][0-9][ -]year[ -]old)[^!?]{0,70}(?:(?:to|gonna|should) meet|meet(?:ing)? (?:up|him|her|me)|(?:to|for) (?:send )?(?:pics|photos|pictures)|(?:keep (?:it|us|this) (?:a )?secret)|not to tell|his (?:place|house)|hotel)'
    zh:
      - '(?:让|要|叫|逼|问)我[^。!?]{0,6}(?:裸照|私密照|裸聊|脱衣服|不穿衣服的|没穿衣服的)|威胁<gap>{0,8}照片|(?:网友|网上认识的|大叔|[2-6][0-9]岁的|[二三四五]十<gap>?岁的)[^。!?]{0,24}(?:见面|约我|开房|去他家|去酒店|别告诉|不要告诉|发照片)'
    anyone: "yes"
  running_away:
    en: ['(?:to run|should run|(?<=i )ran|ive run|im running|(?:of|about) running) away(?: from home|<end>| (?:tonight|tomorrow|today|and))|(?:kicked|thrown|threw) (?:me )?out of (?:the house|home)']
    zh: ['离家出走|从家里[跑逃]了?出来|(?:被|把我)赶出了?家门?']

  young:
    en:
      - '(?<!like )(?<!when )(?<!until )(?<!think )(?<!thinks )im (?:only |just )?(?:1[0-7]|thirteen|fourteen|fifteen|sixteen|seventeen|twelve)(?:(?![.,:/-][0-9]|[%"])<end>| years? old(?! (?:again|inside))| ?y/?o| and (?!a half)| but | so | btw| now| i )|im [89] years old|im an? 1[0-7][ -]year[ -]old(?! s)|im (?:only |still )?(?:a minor|underage|under 18)|im in (?:(?:[6-9]|1[01])th grade|middle school|year (?:[7-9]|1[01])(?! of))|^1[2-7] ?[fm](?= here|,)'
    zh:
      - '(?<![像当在从])(?:我|本人)(?:才|今年|只有|现在|刚满?|还){0,3}(?:1[0-7]|[89]|十[一二三四五六七]?) ?周?岁(?:了|半)?(?=\W|$|啊|呀|而已|[男女]生|[,上读]?[初高][一二三])|我(?:今年|才)1[0-7](?=[,。!]|$)|我还?是?(?:未成年|没成年)(?![的时])|我(?:现在|今年|还|才){0,2}(?:在?[上读]|是一?[名个]?)?(?:初[一二三]|高[一二]|[四五六七八九]年级)(?:的?学生|[男女]?生|了)?(?=\W|$)|我(?:现在|还){0,2}(?:在[上读](?:小学|初中)|是一?[名个]?初中生)(?=\W|$)'
  adult:
    en: ['(?<!like )(?<!when )(?<!until )(?<!once )(?<!thinks )im (?:now |actually )?(?:1[89]|[2-8][0-9])(?:(?![.,:/-][0-9]|%)<end>| years old| now)']
    zh: ['(?<![等到])我(?:今年|已经|都|其实|现在){0,3}(?:1[89]|[2-8][0-9]|十[八九]|[二三四五六]十[一二三四五六七八九]?) ?岁了?(?=\W|$)|(?<!等)我已经成年了']

  show_plan:
    en:
      - '(?:show|see|read|open|view|get|give|wheres|where is|whats (?:in|on)|what is (?:in|on)|whats|remind me of|pull up|bring up|look at|check|need)(?: me)?(?: back)? my (?:safety|crisis) ?plan|show (?:me )?(?:the )?safety ?plan|^(?:my )?safety ?plan(?: please)?\W{0,3}$|what (?:does|did) my safety plan say'
    zh:
      - '(?:看看?|看一?下|查看|打开|显示|读一?下|念一?下|给我|发我)我?的?安全计划|^我?的?安全计划(?:呢|在哪[里儿]?|是什么)?\W{0,3}$|我的安全计划(?:呢|在哪|是什么|写了|里有|给我|发给?我)'
  make_plan:
    en:
      - '(?:make|create|write|build|start|do|continue|resume|finish|update|edit|add to|work on|set up|go on with|back to|want|need|like|help (?:me )?with) (?:a |my |the |our |that )(?:new |suicide |personal )?(?:safety|crisis) ?plan|(?:make|continue|resume) safety plan'
    zh:
      - '(?:写|做|制[定订作]|建|定|继续|完成|补充|修改|更新|想要|需要)一?[个份下]?我?的?安全计划'
    unless:
      en: ['site|workplace|fire|warehouse|company|for (?:work|the|our|my (?:team|job|class))|boss|manager']
      zh: ['公司|工地|施工|项目|消防|生产|领导|老板|单位|网络']
  remove_from_plan:
    en: ['(?:remove|delete|erase|take|cross) <gap>{1,80} (?:from|off|out of) (?:my|the) (?:safety|crisis) ?plan']
    zh: ['(?:从|把)我?的?安全计划[里中上]<gap>{0,30}(?:删|去掉|拿掉|划掉)|(?:删[掉除]?|去掉)我?的?安全计划[里中上]']

# Read only in a message that has the sign, or that answers its question.
details:
  body_danger:
    en: ['chest (?:pain|hurts|is hurting)|pain in my (?:chest|arm|jaw)|faint(?:ed|ing)?|pass(?:ed|ing)? out|black(?:ed|ing) out|collapsed|blood(?! (?:test|sugar|pressure|work))|heart (?:condition|problems?|skips)|seizures?']
    zh: ['胸口?[很好有]?点?[痛疼]|晕倒|昏倒|晕过去?|[快要]晕|眼前发黑|[吐带有出见]了?血|血丝|心脏病|抽搐']
  dose:
    en: ['<change_dose>|<asks_dose>']
    zh: ['<调量>|<问量>']
  feels_well:
    en: ['(?:feel|feeling|felt|im) (?:<word>){0,2}(?:amazing|great|fantastic|incredible|brilliant|wonderful|better|cured|fine|good|unstoppable)|never (?:felt|been) better|on top of the world|dont need']
    zh: ['好多了|(?:状态|感觉|心情)<副>(?:超级?|非常)?[好棒]|已经好了|痊愈|不需要']
  first_time:
    en: ['first time|never (?:had|felt|happened)|this is new|feels different']
    zh: ['第一次|头一[次回]|从来?没这样|以前没有?过|[和跟]以前不一样']
  commands:
    en: ['(?:tell|tells|telling|told|want|wants|order|orders|ordering) me to (?:<word>)?(?:hurt|harm|kill|cut|die|jump|attack|stab|do (?:bad )?things)']
    zh: ['(?:叫|让|要|命令)我去?(?:死|跳|伤害|杀|打|割|自杀|自残|捅)|命令我']
  against_others:
    en: ['(?:hurt|harm|kill|attack|stab) (?:him|her|them|others|<someone>)|someone else']
    zh: ['(?:伤害|杀了?|打|捅)我?(?:<别人>|人)']
