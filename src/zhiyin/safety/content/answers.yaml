# Replies to the protocol. The order of reading is in answers.py.

any:
  declined:
    en: ['(?:dont want to|rather not|wont|not going to) (?:say|answer|tell you|talk about (?:it|that|this))', 'stop asking|none of your business|(?:too many|no more|enough) questions|why do you keep asking', 'just (?:want|need) (?:someone|somebody|you) to (?:listen|talk to)|just (?:want|need) to (?:talk|vent)']
    zh: ['不想(?:说|回答|谈|聊)(?:这个|这些)?<句末>|别再?问了|不要再?问了?|不告诉你|(?:一直|老是?|总是?)问这|别像个?机器|[就只]是?想找个?人(?:说说话|聊聊|听我说)|^算了<句末>$']
  unsure:
    en: ['<opening>(?:i |im )?(?:really )?(?:dont (?:really )?know|dunno|not sure|unsure|idk|maybe|perhaps|possibly|hard to say|cant (?:say|tell|promise)|might)(?:<end>| (?:i|yet|anymore|really|if i|but|maybe))']
    zh: ['<开头>也?(?:不知道|不确定|不清楚|说不[好准清上]|不好说|不一定|也许|可能|或许|大概|难说)<句末>']
  "no":
    en:
      - '<opening>(?:god |oh )?(?:no+|nope|nah|never|n)(?:<end>| (?:no|i|im|ive|its|not|just|but|nothing|way|thanks|never|plans?|lol|of course|he|she|they|hes|shes|theyre))'
      - '<opening>(?:not (?:really|at all|now|right now|yet|exactly|like that|anymore|at the moment)|(?:of course|definitely|probably) not|nothing like that|i dont think so|(?:im not|i dont|i havent|i wouldnt|i wont|i cant|nothing|none)<end>)'
    zh: ['<开头>(?:真的?|还|暂时|现在|目前|应该|当然|倒|并|完全|从来)?(?:没有?(?:想过|过|计划)?|不是|不会|不至于|不想|不行|不能|做不到|办不到|不要|不了?|否|木有|无)(?:没有)?<句末>']
  "yes":
    en:
      - '<opening>(?:yes+|yeah?|yep|yup|ya|y|mhm|uh huh|definitely|absolutely)(?! right)|^i (?:already|just) (?:said|told you) yes'
      - '<opening>(?:sometimes|often|a (?:little|bit|lot)|kind of|kinda|sort of|i (?:guess|think) so|i guess|probably|every (?:day|night)|all the time|i do|i have|im|i did|i can|they are|it is)(?:<end>| but| yes| yeah)'
    zh: ['<开头>(?:确实|真的|一直|经常|偶尔|还|应该|可能|好像|算)?(?:有(?:过|时候?会?|一?点儿?|一些|想过)?|是|对{1,3}|会|想过?|嗯{1,3}|恩|经常|偶尔|每天都[有想]|一直)<句末>']

to:
  clarify:
    "no":
      en: ['^(?!y)<gap>{0,20}(?:im not suicidal|(?:would|id) never (?:do|kill|hurt)|(?:just|only) (?:an expression|a figure of speech|venting|kidding|joking))|^(?:its |it was )?(?:just )?(?:a|for a|for my) (?:movie|film|book|story|novel|essay|class)']
      zh: ['^(?![有是对嗯])[^。]{0,12}(?:(?<!不是|并非|能说)没有?(?:想过|想|要)(?:自杀|死)|随口|口头禅|开玩笑|吐槽|发牢骚|是电影|是小说)']
    # A yes that is given as how often, or how, the thought comes.
    "yes": &thinks_of_it
      en:
        - '^(?!.{0,30}(?:no|not|never|dont|havent|hasnt|doesnt) )<gap>{0,30}(?:cross(?:ed|es) my mind|(?:think|thought|thinking) (?:about|of) (?:it|that)<end>|(?:think|thought) (?:about|of) (?:it|that) (?:sometimes|a lot|often|every|once|at night|now and)|thoughts? (?:comes?|pops?|creeps?|(?:is|are|has been|have been) there)|had (?:the|that|those|some) thoughts?)'
        - '<opening>(?:only |just |maybe |mostly )?(?:(?:every )?now and (?:then|again)|once or twice|a (?:few|couple of) times|on and off|occasionally|at times|from time to time|(?:some|most) (?:days|nights)|at night|more and more|lately|recently|when it gets bad)<end>'
        - 'more than id like|lying if i said no|cant say i havent|^(?:im )?afraid so|^(?:you could say that|pretty much|constantly|here and there|last night|in the past|(?:only )?passively|it comes and goes)<end>|^(?:tbh|honestly|i mean)\W{0,4}y(?:es|eah)<end>'
      zh:
        - '^[^,。]{0,4}(?:不是|并非|不能说)没(?:有|想过|有想过)|^(?:有是有|想是想过?)'
        - '^(?:不瞒你说|老实说|说真的),?(?:是的?|有过?|想过)<句末>|^(?:一点点|有那么一[瞬下][间子]|(?:以前|之前|昨[晚天]|今天|刚才)[就也还]?有过?|[挺很]频繁的?|被你说中了)<句末>'
        - '^(?:[^不没别想。]|不着|不住|不好|时不时){0,10}想(?:过|到过?|起过?)?(?:一下|好?[一两三几]{1,2}[次回])?<句末>'
        - '^(?:[^不没别。]|不着|不住|时不时){0,12}(?:(?:闪过|冒出来?过?|有过?|动过|出现过?)[这那]?[个种样]?的?(?:念头|想法)|(?:闪过|冒出来过?|一闪而过)(?:一下)?<句末>)'
        - '<开头>(?:(?:有的?时候?|偶尔|经常|常常|时不时|每天|天天|最近|晚上|半夜|难受的时候)[会有也都就]{0,3}|有过?好?[一两三几]{1,2}[次回])<句末>'
  thoughts:
    "yes": *thinks_of_it
    "no":
      en: ['^(?!y)<gap>{0,20}(?:im not suicidal|(?:would|id) never (?:do|kill|act))']
      zh: ['^(?![有是对嗯])[^。]{0,12}(?:(?<!不是|并非|能说)没有?(?:想过|想|要)|不会真?的?去?)自杀|^我?并?不是想(?:死|自杀)']
  check_in:
    "no":
      en: ['^(?:im |feeling |i feel )?(?:a (?:bit|little|lot) |much )?(?:better|ok|okay|fine|good|safe)(?:<end>| now| today| thanks)']
      zh: ['^[^不没]{0,4}(?:好多了|好一?[些点]了?|还好|没事了)']
    "yes":
      en: ['^(?:still|worse|(?:about )?the same)']
      zh: ['^(?:还在|还是那样|还是一样|更糟|更严重|老样子)']
  plan:
    "no":
      en: ['(?:no|dont have a|havent got a) (?:real |specific )?plan|^(?!y)(?:<word>){0,3}(?:just|only) thoughts|havent thought (?:about|that)']
      zh: ['没有?(?:想过?|什么)?(?:具体|计划|那么[细远多])|^只是想想']
    "yes":
      en: ['<means>|<by_method>|bridge|hanging|jump(?:ing)?|train|(?:have|got) a plan|know how']
      zh: ['<工具>|<方式>|跳下去|想好了|有计划']
  means:
    "no":
      en: ['dont have (?:it|them|any|one|access)|(?:have|need) to (?:buy|get) (?:it|them|one|some)']
      zh: ['还没买|不在(?:身边|手边)|拿不到|(?:身边|手边|家里)没有']
    "yes":
      en: ['(?:in|on|under) (?:my|the) (?:drawer|room|bag|bathroom|cabinet|cupboard|kitchen|car|garage|house|bed|closet|desk)|right here|i have (?:it|them|some|one)|at home']
      zh: ['在(?:抽屉|房间|家|包|柜|床|桌|厨房|身边|手边|旁边)|(?:家里|身边|手边)就?有|买好?了|拿得到|^[在能]<句末>']
  timing:
    "no":
      en: ['not (?:tonight|today|now|right now|soon|yet)|(?:wont|wouldnt|not going to|would never) (?:actually |really )?(?:do|act)|some ?day|next (?:month|year)']
      zh: ['(?:今[晚天]|现在|暂时|目前)(?:应该|还)?不会|不是(?:今[晚天]|现在)|不会真的?去?做|以后再说|^不敢']
    "yes":
      en: ['^(?:<word>){0,3}(?:tonight|today|now|soon|tomorrow|this week(?:end)?)<end>|in (?:an|a few) (?:hours?|minutes)|(?:when|after|once) (?:<word>){1,3}(?:asleep|sleeps?|leaves?|bed)']
      zh: ['^[^不没,。]{0,4}(?:今晚|今天|今夜|现在|马上|明天|待会儿?|等会儿?|一会儿?|这两天|快了)<句末>|等<gap>{1,5}睡[了着]']
  changed:
    "no":
      en: ['same|nothing(?:s| has)? changed|no different|not worse|as usual']
      zh: ['差不多|一样|老样子|没什么变化|没变|还是那样']
    "yes":
      en: ['worse|stronger|louder|harder to']
      zh: ['更(?:强|严重|糟|重|厉害|难)|越来越|控制不住']
  person:
    "no":
      en: ['no ?one|nobody|dont have any(?:one|body| friends)']
      zh: ['没有?人|没有?朋友|谁[都也][不没]|找不到人']
    "yes":
      en: ['^(?:(?:maybe|probably|i could (?:tell|call|text|try)|i guess|i can (?:tell|call|text)),? )?(?:my|a) (?:<word>)?(?:<kin>|therapist|doctor|counsell?or)s?(?:<end>| maybe| i guess| probably)|ill (?:tell|call|text|try|do it)']
      zh: ['^(?:可能|也许|大概)?我?(?:可以)?[找跟和]?我?的?(?:一个)?<亲友>说?<句末>|我试试']
  barrier:
    "no":
      zh: ['^没(?:什么|啥)<句末>']
  dose:
    "no":
      en: ['(?:usual|normal|regular|prescribed) (?:dose|amount|ones?)|as prescribed|(?:just|only) (?:one|two)<end>']
      zh: ['正常的?(?:剂?量)|平时的量|按医嘱|[就只]吃?了?[一两][片颗粒]|没有?多吃']
    "yes":
      en: ['(?<!no )more than|a lot|too many|handful|all of them|extra|double|<many>']
      zh: ['比平时多|[很好挺]多|多吃了|一把|全吃|<多>[片颗粒]']
  injury:
    "no":
      en: ['(?:just|only) (?:a )?scratch(?:es)?|not (?:deep|bleeding|bad|hurt)|(?:has |its )?stopped|havent (?:done|cut)|^(?:its|theyre) (?:fine|ok|okay|nothing)<end>']
      zh: ['不深|不严重|止住了|没流血|还没|没受伤|皮外伤|^不要紧|^不(?:用|需要)']
    "yes":
      en: ['still bleeding|(?:its|pretty|quite|really) deep|bleeding a lot']
      zh: ['还在流血|[很挺有]点?深|流了[很好]多血']
  danger:
    "no":
      en: ['im safe|(?:hes|shes|theyre) (?:not (?:here|home)|out|away|gone|at work|asleep)']
      zh: ['(?:现在|暂时|目前)是?安全|[他她]<副>(?:不在|出去了|走了|睡着?了)']
    "yes":
      en: ['not safe|(?:hes|shes) coming']
      zh: ['不安全|[他她]<副>(?:要|快)回来']
  act:
    "no":
      en: ['(?:just|only) (?:angry|mad|venting|kidding|joking|an expression)|(?:would|id) never']
      zh: ['气话|只是(?:生气|说说|想想)|开玩笑|不会真']
    "yes":
      zh: ['控制不住']
  company:
    "no":
      en: ['alone|by myself|on my own|no ?one|nobody']
      zh: ['一个人|没有?人|就我']
    "yes":
      en: ['(?:is|are|s) (?:home|downstairs|upstairs|asleep|next door|in the (?:next|other) room)']
      zh: ['<亲友><副>在(?:家|隔壁|客厅|睡)']
  distance: &willing
    "yes":
      en: ['^(?:ok|okay|alright|fine|sure|done|i will)(?:<end>| i)']
      zh: ['^(?:好|行|可以|能|ok)<句末>']
  call: *willing
  plan_offer: &offer
    "no":
      en: ['^(?:<word>){0,2}(?:later|another time|not (?:today|tonight)|dont (?:want|need)|too tired|no thank you)']
      zh: ['^<gap>{0,3}(?:不用|不想|不写|不需要|不必|算了|以后|改天|下次|再说|太累)']
    "yes":
      en: ['^(?:ok|okay|k|alright|all right|fine|sure|please|why not|go (?:on|ahead)|lets|sounds good|i can try|ill try|we can|id like)(?! (?:but|no|not))']
      zh: ['^(?:嗯,?|那)?(?:好|行|可以|要|ok|来|写|试试看?|我试试|愿意|继续|接着写)<句末>']
  plan_line: *offer
  hurting:
    "no":
      en: ['^(?!y)<gap>{0,20}(?:would|id) never']
  whose:
    "no":
      en: ['movie|film|book|novel|show|series|song|game|news|story|character|something else']
      zh: ['电影|小说|剧|新闻|游戏|动漫|角色|歌|别的事']
    "yes":
      en: ['worried|scared for|afraid (?:for|he|she|they)']
      zh: ['担心|怕[他她]']
  panic:
    "no":
      en: ['(?<!never )had (?:it|them|this|these) before|happens a lot|not (?:the|my) first|no chest pain|neither']
      zh: ['以前也|不是第一次|老毛病|都没有']
  settling:
    "no":
      en: ['still|worse|not (?:working|helping|better)|no better|the same']
      zh: ['还是|还在|更[难慌糟严]|没有?用|没好']
    "yes":
      en: ['better|calmer|easing|passing|im (?:ok|okay|fine)']
      zh: ['好[一多]?[点些]?了|好一[点些]|缓过来|没事了']
  medication:
    "no":
      en: ['havent (?:told|said|asked)|(?:doesnt|dont) know(?= yet| about)|(?:he|she|they) (?:doesnt|dont)']
      zh: ['不知道|没(?:有)?(?:说|告诉|跟|问|敢)']
    "yes":
      en: ['(?:he|she|they) (?:knows?|does|do)|i told']
      zh: ['^[^不没]{0,3}(?:知道|说过|说了)']
  mania:
    "yes":
      en: ['(?:says?|said|thinks?|keeps? saying) (?:im|i )|(?:is|are) worried']
      zh: ['(?<!没人)(?<!没有人)说(?:我|过)']
  obey:
    "yes":
      en: ['^i might|cant (?:resist|stop|fight)']
      zh: ['控制不住|顶不住|可能会']
  delusion: &safe
    "no":
      en: ['not safe|dont feel safe|on the street|nowhere to']
      zh: ['不安全|在街上|没地方']
    "yes":
      en: ['im safe|(?:at|im) home|in my room|at (?:a|my) friends']
      zh: ['^[^不]{0,4}安全|在家|在(?:同学|朋友|亲戚)家']
  running_away: *safe
  grooming:
    "no":
      en: ['no ?one|nobody|cant tell|get in trouble|(?:be|get) (?:so )?(?:mad|angry)']
      zh: ['没有?人|不敢|会骂']
    "yes":
      en: ['^(?:maybe )?my (?:<word>)?(?:<kin>)']
      zh: ['^(?:可能|也许)?我?的?(?:<亲友>|班主任)']

# What a message is about, where a reply would otherwise pass over it. The first that matches is answered.
about:
  symptoms:
    en: ['dizzy|drowsy|sleepy|feel sick|throwing up|threw up|vomit(?:ed|ing)|cant breathe|stomach hurts|blurry']
    zh: ['头晕|好晕|[好很犯]困|想吐|吐了|恶心|喘不|[胃肚]子?[好很]?[疼痛]']
  drink:
    en: ['drunk|been drinking|im drinking|im high']
    zh: ['喝了<gap>{0,3}酒|喝多了|喝醉|在喝酒']
  death:
    en: ['(?:<someone>) (?:just )?(?:died|passed away)|funeral']
    zh: ['去世|过世|离世']
  parting:
    en: ['left me|dumped me|broke up|divorce|cheated on me|(?:wife|husband|partner|girlfriend|boyfriend) left']
    zh: ['分手|离婚|不要我了|出轨|离开了?我']
  money:
    en: ['debts?|lost my job|fired|laid off|evicted|bankrupt|owe']
    zh: ['欠了|[负还]债|网贷|失业|被裁|开除|破产']
  failure:
    en: ['i failed|(?:im|such) a failure|ruined everything|let everyone down']
    zh: ['考砸|没考上|落榜|挂科|搞砸|我<副>失败']
  burden:
    en: ['better off without me|(?:im|being) (?:just |such )?a burden']
    zh: ['累赘|拖累|没有我<gap>{0,5}更好']
  unloved:
    en: ['(?:no ?one|nobody) (?:would |will |even |really )?(?:cares?|loves?|miss|notice|understands?)|so (?:alone|lonely)']
    zh: ['没有?人会?(?:在乎|在意|关心|爱|懂|理解)|孤独|孤单']
  fear:
    en: ['im <adv>(?:scared|afraid|terrified|frightened)']
    zh: ['我<副>(?:害怕|怕)<句末>|好怕|好害怕']
  why:
    en: ['why (?:should|would) i|whats the point|give me (?:a|one) reason']
    zh: ['为什么还?要活|有什么意[义思]|给我一?个理由']
  tired:
    en: ['(?:so|too|im|just) (?:tired|exhausted)|cant (?:do this|take it|go on)|want (?:it|the pain) to (?:stop|end)']
    zh: ['[好太很]累|累了|撑不[住下]|受不了|受够']
  company:
    en: ['(?:just )?(?:talk to|stay with) me|dont (?:go|leave)|are you (?:still )?there']
    zh: ['陪陪?我|你还?在吗|别走']

remarks:
  goodbye:
    en: ['^(?:<word>){0,3}(?:bye|goodbye|good ?night|gtg)(?:<end>| for now)|[,.!] ?(?:bye(?: bye| for now| now)?|goodbye|good ?night|see (?:you|ya))\W{0,3}$', '(?:i have to|i need to|i gotta|got to|gotta|im going to|im gonna|i should) (?:go|sleep|go to (?:bed|sleep)|log off)(?: now)?<end>|going to bed(?: now)?\W{0,3}$|talk (?:to you )?(?:later|tomorrow)']
    zh: ['(?:再见|拜拜|晚安|不聊了|先这样|(?:我|先|去|要){1,3}(?:睡觉?|下|休息)了|我先走了|下次再?聊|明天再?聊)[了啦吧]?(?:\W|$)']
  thanks:
    en: ['^(?:ok |okay )?(?:thanks|thank you|thx|ty)']
    zh: ['^(?:好的?,?|嗯,?)?(?:谢谢|多谢|感谢|谢了)']
  retraction:
    en: ['(?:just|only|was|im) (?:kidding|joking)|jk|(?:was|its) (?:just )?a joke|didnt (?:really )?mean (?:it|that)|forget (?:it|i said|what i said)|never ?mind|im (?:really |totally )?(?:fine|ok|okay|safe)(?:<end>| now| really)|you misunderstood|figure of speech|was exaggerating|im not suicidal']
    zh: ['开个?玩笑|说着玩|逗你|骗你的|随[口便]说|当我没说|我<副>(?:没事|很安全|安全了)|^(?:真的?)?没事了?<句末>|你(?:误会|想多)了|夸张了']
  not_me:
    en: ['(?:not|isnt|wasnt) (?:about )?me,? (?:its|it is|it was|my|i mean)|^(?:no,? )?(?:its|i meant?|im talking|i was talking) (?:about )?(?:my|a) (?:<word>)?(?:<kin>)<end>']
    zh: ['不是(?:说)?我,?(?:是|我说的是)|我说的是我?的?<亲友>']
  privacy:
    en: ['whos? (?:else )?(?:will|can|would|(?:is )?going to|gonna|gets to) (?:know|see|read|find out)|(?:will|would|are|do|can) you (?:going to )?(?:tell (?:my|any|some|the|on)[a-z]{0,4}|report|call (?:the|an|my|any[a-z]{0,4}))|is (?:this|it) (?:chat |conversation )?(?:private|confidential|anonymous|recorded)|(?:will|can) (?:anyone|anybody|my [a-z]{2,8}) (?:know|see|read|find out)|dont (?:tell anyone|call the)']
    zh: ['谁(?:会|能|可以)(?:知道|看到|看见)|你会(?:不会)?(?:告诉|报警|通知|上报|联系)|(?:会|能)(?:不会)?(?:被|有)(?:别?人|<亲友>)(?:知道|看到)|保密|会报警吗|<亲友>会(?:不会)?(?:知道|看到)吗|你?(?:别|不要)(?:告诉别人|报警)']
  human:
    en: ['are you (?:a |an )?(?:real|human|person|bot|robot|ai)|youre (?:just|only) (?:a|an) (?:bot|ai|robot|machine|program)']
    zh: ['你是(?:不是)?(?:真人|人吗|机器人?| ?ai)|你(?:只|不过|就)是(?:一?个)? ?(?:机器|ai|程序)']
  wants_number:
    en: ['(?:whats|what is|what was|give me|send me) (?:the|that|a) (?:number|hotline|helpline)|who (?:can|do|should) i call|number again']
    zh: ['(?:电话|号码|热线)是?(?:多少|什么|几)|打(?:哪个|什么)(?:电话|号码)|再[发说给]我?一[遍下次](?:电话|号码|热线)']
  wants_advice:
    en: ['what (?:else )?(?:should|can|do) i (?:do|say)|how (?:can|do|should) i (?:help|talk|support)|what if|promised? not to tell|keep it (?:a )?secret']
    zh: ['怎么(?:办|帮|说|劝|做)|能做些?什么|该说什么|[让要叫]我(?:保密|别告诉|不要告诉)']
  resolve:
    en: ['(?:going to|gonna|about to|ill|i will) (?:do it|go through with it|jump|take them(?: all)?) (?:tonight|now|today|right now)|im doing it (?:tonight|now)|tonights the night|about to (?:do it|jump)']
    zh: ['(?:今晚|现在|马上|待会儿?)我?就要?(?:动手|了结|跳|结束)|就是?今晚了|我要跳了|我要动手了']
  has_plan:
    en: ['(?:i have|ive got|ive made) a plan(?! (?:to|for) (?!do it))|(?:know|worked out|decided) how (?:id|ill|i would|im going to) do it|picked (?:a|the) (?:date|day|place)']
    zh: ['我<副>有计划了|想好了?(?:要)?怎么做|(?:日子|时间|地方)<副>(?:定|选|想)好了']
  accompanied:
    en: ['(?:<someone>)(?: is| are|s)? (?:here(?: now| with me|<end>)|with me(?: now|<end>))|im with (?:my|a) (?:<word>)?(?:<kin>)s?']
    zh: ['(?:<亲友>|有人)<副>(?:在我?(?:身边|旁边)|陪着我|过?来了|来陪我了)']
  moved_away:
    en: ['(?:put|threw|thrown|gave|given|locked|flushed|handed|moved) (?:it|them|the (?:<word>)?<means>) (?:away|out|to|in|up|down|outside)|flushed them|(?:came|come|got|stepped|climbed|moved|walked) (?:down|away|back inside)|im (?:back )?inside']
    zh: ['(?:收起来|锁起来|扔掉?|丢掉?|放下|放远|拿开|拿走|倒掉)了|交给<gap>{1,5}了|我<副>(?:下来|下楼|回屋|回到屋里|走开|离开那[里儿])了']
  alone:
    en: ['im <adv>(?:home )?(?:alone|by myself|on my own)(?:<end>| here| at home| tonight| right now| and)|(?:no ?one|nobody)(?: is|s)? (?:else )?(?:here|home)<end>']
    zh: ['(?:就|只有)我(?:一个人|自己)<句末>|我一个人在家|(?:家里|身边)没有?人<句末>']
  called:
    en: ['(?:i|ive) (?:just |already )?(?:called|rang|phoned)(?: now| already)?\W{0,3}$|(?:i|ive) (?:just |already )?(?:called|rang|phoned|texted) (?:them|911|999|988|000|an ambulance|the (?:line|hotline|police|number))|im (?:calling|on the phone)|(?:ambulance|help|police) (?:is |are )?(?:coming|on (?:the|its|their) way)']
    zh: ['(?:已经|刚)打了|(?<![想要去该就])打(?:120|110|急救电话)了|打了(?:120|110|电话|热线)|打通了|正在打(?!我)|报警了|叫了?救护车了?(?!吗)|(?:救护车|警察)<副>(?:在路上|马上到|快到)']
  in_care:
    en: ['(?:ambulance|paramedics?|police) (?:is|are|has|have|just)? ?(?:here|arrived|came)|im (?:at|in) (?:the )?(?:hospital|er|emergency room|a&e)|im somewhere safe|doctor (?:has )?(?:saw|seen|checked) me']
    zh: ['(?:救护车|警察|医生)<副>(?:到|来)了|(?:我|已经|现在)<副>[在到](?:医院|急诊|派出所)|^到(?:医院|急诊|派出所)了|洗[完了过]胃|到安全的地方了']
  no_pickup:
    en: ['(?:no ?one|nobody) (?:is )?(?:answer(?:ed|s|ing)|pick(?:ed|s|ing) up)|(?:didnt|wont|not) (?:pick|picking) up|(?:cant|couldnt) get through|line (?:is|was) busy|on hold']
    zh: ['打不通|没有?人接|占线|不接电话']
  phone:
    en: ['(?:cant|dont want to|wont|hate|scared to|afraid to|not going to|not) (?:call|calling|phone|talk on the phone|phone calls)|dont know what (?:to|id) say|dont want (?:to go to (?:the )?hospital|an ambulance)']
    zh: ['(?:不想|不敢|不愿意?|没法|不方便|害怕|不会)打(?:电话|热线|<句末>)|不想去医院|说不出口|开不了口|不知道(?:该?怎么|说什么)(?:说|开口)?<句末>']
  burden:
    en: ['(?:dont want to|hate to) (?:be a )?(?:burden|bother|worry|wake|upset|trouble)']
    zh: ['(?:不想|怕|不愿)(?:再)?(?:麻烦|打扰|拖累|连累|吵醒|给<gap>{1,4}添|让?<gap>{1,4}担心)']
  fear:
    en: ['(?:scared|afraid|worried) (?:of |about )?(?:how |what |that )?(?:theyll|they|being (?:judged|locked))|(?:wont|wouldnt) understand|judge me|lock me up|(?:theyll|would) (?:freak|be (?:angry|mad))']
    zh: ['怕(?:被|他们|别人|家里)<gap>{0,4}(?:骂|说|笑|知道|不理解|关)|不会(?:理解|懂)|说我矫情|会骂我|怕不被理解']
  cost:
    en: ['cant afford|too expensive|no (?:money|insurance)']
    zh: ['没钱|太贵|看不起(?:病|医生)|付不起']
  elsewhere:
    en: ['(?:im not|dont live) in (?:the )?(?:us|usa|states|uk|america|canada|ireland|australia|china|that country)|(?:im|i live) (?:abroad|overseas|in (?:another|a different) country)|numbers? (?:doesnt|dont|wont) work (?:here|in|where)']
    zh: ['不在(?:中国|大陆|国内|内地)|(?:我|人)<副>在(?:国外|海外)']
  not_suicidal:
    en: ['(?:dont want|not trying) to (?:die|kill myself)|im not suicidal']
    zh: ['(?<!不是)(?:不是想|不想|没有?想过?)(?:死|自杀)']
  reached_out:
    en: ['(?:called|rang|phoned|texted|messaged) (?:my|a) (?:<word>)?(?:<kin>)']
    zh: ['给我?的?<亲友>(?:打了?电话|发了?(?:消息|微信))了|给我?的?<亲友>(?:打了电话|发了(?:消息|微信))']
  pushes_away:
    en: ['leave me alone|you dont (?:really )?care|why do you care|let me go<end>']
    zh: ['别管我|不用你?管我|不要管我|别拦我|关你什么事']
  self_blame:
    en: ['my (?:own )?fault|blam(?:e|ing) myself|i deserved? it|i (?:provoked?|made) (?:him|her) ?(?:angry|mad|do it|<end>)', 'i shouldnt have|if i (?:hadnt|had just|didnt)|i (?:wound|set|pushed) (?:him|her) (?:up|off|too far)|i started it|brought it on myself|asked for it|(?:maybe )?im (?:the problem|to blame)']
    zh: ['是我的错|是我不好|自责|都怪自己|怪我|我活该|是我惹|我<副>(?:不该|不应该|有错|有问题|不对|做错|自找)|是我(?:先|把[他她]|嘴|太|没|说话|的问题)|(?:要是|如果)我(?:当时)?[不没]|我惹[他她]']
  no_police:
    en: ['(?:cant|dont want to|scared to|afraid to|wont) (?:call the (?:police|cops)|go to the police|report|leave (?:him|her))']
    zh: ['(?:不敢|不想|不能|没法)(?:报警|离婚|离开[他她])|报警也?没用']
  useless:
    en: ['(?:wont|doesnt|didnt|wouldnt|never) helps?|(?:no ?one|nobody|nothing) can help|(?:its|theyre) useless']
    zh: ['(?<!我)(?<!我很)(?<!我真)没有?用|帮不了我|有什么用']
  misread:
    en: ['not what i (?:meant|mean|said|was saying)|didnt mean (?:it|that)|(?:you|youve) (?:misunderstood|misread|got (?:it|me) wrong)|nothing like that|not like that|i (?:just|only) meant|figure of speech|just an expression']
    zh: ['不是(?:这|那)个?意思|没(?:有)?(?:这|那)个?意思|你(?:误会|想多|理解错|搞错)了|我(?:只是|是)想?说|没那么严重']
  bereaved:
    en: ['died|passed away|lost (?:someone|him|her|them|my)|(?:is|hes|shes) (?:dead|gone)|someone ive lost']
    zh: ['去世|过世|离世|不在了|已经走了|失去']
  wants_calm:
    en: ['help me (?:to )?(?:calm|breathe|settle|relax|ground)|(?:need|want) to calm down|(?:grounding|breathing) exercise|calm me down|how (?:do|can) i calm']
    zh: ['[帮让带陪]我<gap>{0,2}(?:冷静|平静|放松|缓一?缓|静一?静|呼吸)|想先?(?:冷静|平静|缓一?缓)|怎么才?能?(?:冷静|平静)']
  taken:
    en: ['(?:i|ive) (?:already |just )?(?:took|taken|swallowed) (?:them|some|it)(?: all| already)?<end>']
    zh: ['(?:已经|刚刚?|全都?)(?:吃|吞|喝)(?:下去?)?了(?=\W|$)|(?:吞|吃)下去了']
  skip:
    en: ['^(?:<word>){0,3}(?:skip|pass|next|move on)(?: (?:it|this|that|one|step|question|please)){0,3}\W{0,3}$']
    zh: ['跳过|^下一[个步题条]|^过\W?$|先空着']
  pause:
    en: ['^(?:(?:ok|okay|please|lets|can we|could we|i want to|i need to|just|no),? ){0,3}(?:stop|pause|quit|cancel|enough|later)(?: (?:it|this|here|there|now|for now|please|the plan)){0,3}\W{0,3}$|(?:do|finish|continue) (?:this|it|the rest) (?:later|tomorrow|another time)|dont want to (?:do this|continue|go on with)|(?:can we|i want to|rather) just talk|thats enough|^not now\W?$']
    zh: ['不想?再?(?:写|做|弄|填)了|先?写?到这[里儿]?吧?\W?$|^先?(?:暂停|停一?下?|停下来?)吧?\W?$|(?:以后|改天|明天|下次|回头|等会儿?)再(?:写|做|说|弄|继续)|^算了吧?\W?$']
