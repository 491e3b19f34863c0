# Each reads one clause, normalised: lower case, half-width, simplified, without apostrophes.
#   away, back, wait, sorry, filler   markers at a clause's ends. "Wait" is as often an objection, so it needs a reason
#   calls_away, small_talk            a whole clause that needs no marker
#   household                         counts only beside a marker: unmarked, "the baby woke up" is their story
#   trouble                           rules a clause out
en:
  moment: ['(?:a|one|1|two|2|five|5|ten|10|a few|a couple(?: of)?) (?:quick )?(?:secs?|seconds?|moments?|mo|ticks?|mins?|minutes?)']
  away:
    - 'brb|afk|(?:ill )?be (?:right|straight) back|(?:ill )?(?:be )?back (?:in (?:<moment>|a bit|five|5)|shortly)|bear with(?: me)?|(?:hang on|hold on|wait|give me|gimme) (?:just )?<moment>'
    - '^(?:just )?(?:a|one|1|two|2) (?:secs?|moment|mo|ticks)(?! (?:i|later|ago|of|when|that|she|he|it|was)\b)|^(?:just a|one) (?:second|minute|min)$|one sec$|^let me think$'
  back: ['(?:im |i am )?back(?: now| again)?(?=\W*$| sorry| where)|(?:im|i am) here(?: now)?$|where were we|where was i|what were (?:we|you) (?:saying|asking|talking about)|sorry about that|sorry for the (?:wait|delay|interruption)|(?:all )?sorted(?: now)?$']
  wait: ['hang on|hold on(?! to)|hold up|hold that thought|wait']
  wait_for_it: ['(?:(?:oh|no|ok|but|so|um+)\W+)?wait\W*|.*\?']
  sorry: ['sorry|soz|sry|oops|whoops|excuse me|apologies']
  filler: ['oh(?: no)?|ah+|ugh|argh|um+|hm+|ok(?:ay)?|right|so|and|but|lol|ha(?:ha)*|btw|by the way|anyway|please|pls|wow|omg|hey|hi|honestly|seriously|go on$']
  caller: ['(?:repair|delivery|gas|post|mail|handy|maintenance|internet|cable|boiler|pizza|amazon) ?(?:man|men|guy|person|driver|woman|people|engineer)|plumber|electrician|courier|engineer|technician|cleaner|builders?|delivery|takeaway|take ?out|food|pizza|groceries|shopping|parcel|package|taxi|cab|uber']
  cooking: ['kettle|pot|pan|pasta|rice|soup|milk|water|toast|dinner|lunch|food|oven|stove|hob|microwave|(?:oven |kitchen )?timer|washing machine|washer|dryer|laundry|bath|smoke alarm']
  pet: ['cat|dog|puppy|kitten|rabbit|parrot']
  the: ['(?:the |my |our |a |an |some |that )?']
  is: ['(?:s| is| are| has| have)?(?: just| still| now| finally)?']
  calls_away:
    - '(?:theres |there is )?(?:some ?(?:one|body)|<the><caller>)<is> (?:at the door|knocking(?: at the door)?|ringing the (?:door)?bell)|<the><caller><is> (?:here|arrived|turned up|downstairs|outside)(?: (?:now|to|for|about)\b.{0,30})?'
    - 'some ?(?:one|body)(?:s| has)? just (?:walked|come|came) in(?:to the room)?'
    - '(?:thats |theres )?<the>door ?bell(?:<is> (?:ringing|going|rang|went))?|(?:thats|theres) the door|<the>phone(?:s| is) (?:ringing|going|about to die|dying)|(?:ive got |i have |got )?(?:a |another )call coming(?: in| through)?'
    - '<the><cooking><is> (?:boiling(?: over)?|boiled(?: over)?|about to (?:boil(?: over)?|burn|overflow)|burning|beeping|beeped|going off|went off|whistling|overflowing)|somethings (?:boiling(?: over)?|burning) on the (?:stove|hob)|<the><pet><is> (?:needs|wants) (?:to go out|letting (?:out|in)|feeding|out|in)'
    - '(?:let me|lemme|(?:i )?(?:just )?(?:need to|have to|gotta|got to)|(?:im )?just (?:going to|gonna))(?: just| quickly| go(?: and)?| run and)* (?:(?:get|answer) the (?:door|phone)|take (?:this|a) call|(?:check(?: on)?|turn (?:off|down)|stir|drain|get|move|take out) <the><cooking>(?: out| off)?(?: of the oven)?|turn <the><cooking> (?:off|down)|let <the>(?:<pet>|<caller>) (?:in|out)|(?:grab|get|find|fetch) <the>(?:charger|glass of water|tissues?|pen|<caller>)|plug (?:in )?my \w+(?: in)?|sign for <the>\w+|(?:use|nip to|pop to|run to) the (?:loo|toilet|bathroom)|pee)(?: first| quickly| real quick)?'
  small_talk:
    - '(?:its|it is|it has|it)(?: just| really)* (?:(?:started|stopped) (?:to )?(?:rain|snow|pour|hail)\w*|(?:raining|snowing|pouring|hailing|chucking it down))(?: (?:so |really )?(?:hard|heavily))?(?: here| outside| again| now)*|the sun<is> (?:come|came) out|(?:its|it is) (?:so |really )?(?:hot|windy|sunny|freezing) (?:here|outside|today)(?: today)?'
    - '<the><pet>(?:s| is| just| has just| keeps) (?:\w+ing|jumped|climbed|sat|walked|stepped|knocked|stole) (?:\w+ ){0,3}(?:keyboard|laptop|lap|desk|table|screen|phone|mug|tea|coffee|pen|sofa)(?: over| again)?|<the><pet>(?:s| is) (?:snoring|purring|barking(?: at \w+ \w+)?|meowing|staring at me)'
    - '(?:i )?just (?:spill(?:ed|t)|knocked over|made) <the>(?:cup of )?(?:tea|coffee)(?: everywhere)?|<the>(?:tea|coffee)<is> (?:gone|going|getting) cold|<the>neighbou?rs?(?:s| is| are) (?:drilling|mowing\b.{0,12}|hoovering|vacuuming)(?: again)?|<the>(?:wifi|internet|signal)(?:s| is) (?:so |really )?(?:slow|patchy|playing up)(?: today| here| tonight)?'
  household:
    - '^<the>(?:<pet>|<cooking>|<caller>)(?:s| is| keeps) (?:trying|eating|chewing|scratching|climbing|sitting|begging|whining|pestering|chasing|knocking|making)\b|^(?:i think )?(?:thats|that might be|that must be|that will be) <the>(?:door|phone|<caller>|<cooking>)$|^my \w+(?:s| is) (?:calling|ringing|on the (?:phone|other line)|at the door)(?: me)?$'
    - '(?:<cooking>|<caller>|<pet>|baby|kids?|toddler|son|daughter|little one|phone|battery|wifi|internet|neighbou?r|flatmate|roommate|some ?(?:one|body))s?\b.{0,20}\b(?:woke|waking|awake|(?<=baby is )crying|(?<=babys )crying|(?<=baby )crying|barking|meowing|needs?|needed|wants? (?:a|some|in|out|feeding)|(?:is|s) calling|ringing|rang|knock\w+|boil\w+|burn\w+|beep\w+|spil\w+|jumped|threw up|(?:came|walked) in|at the door|is here|was here|cut out|dropped out|is (?:ready|done))'
    - '(?:phone|battery|laptop) died|^(?:that|it) was (?:just |only )?<the>(?:door(?:bell)?|phone|neighbou?r|<caller>|<pet>|<cooking>)$|^<the>(?:door|phone|phone call|work call|baby|kids|<pet>|<cooking>|<caller>|loo|toilet|bathroom)$|^(?:this is|its|im at) my stop$'
    - '^(?:i )?(?:had to|need to|have to|gotta|went to|was|let me) (?:go )?(?:get|getting|answer\w*|check\w*|feed\w*|let\w*|tak\w+|turn\w*|sort\w*|settl\w+|put\w*|mak\w+|deal\w* with|on) .{0,12}\b(?:door|phone|call|baby|kids?|tea|coffee|bins?|<pet>|<cooking>|<caller>)'
  over: ['was|were|had to|went to|needed|died|cut out|dropped out']
  trouble:
    - 'he|hes|she|shes|him|ex|husband|boyfriend|partner|dad|stepdad|police|bailiffs?|again and again|always|never|every|nobody|no one|cant|cannot|wont|hate\w*|scar\w+|afraid|terrif\w+|panic\w*|anxi\w+|worr\w+|sad|upset|angry|fault|fail\w*|useless|(?:im|i am|started|^)\s?crying|cry|tears|shak\w+|sick|hurt\w*|blood|bleed\w*|pills?|tablets|meds|roof|bridge|balcony|ledge|tracks|rope|knife|blades?|razor|gun|cut(?! out)|vodka|bottle|note|do it|end|fire|yell\w*|shout\w*|scream\w*|bang\w*|hit\w*|dead|(?<!phone )(?<!battery )(?<!laptop )died|hospital|vet|surgery|put down|feel\w*|felt|th(?:ink|ought)\w*(?! thats)|dying|mean|meant|wrong|because|jump(?!ed)|myself|and i|when'
  surroundings: ['around you|(?:can|do) you (?:see|hear)|things you can|look around|where you are']
  a_person: ['(?:(?:an?|some|just|really|actually|even|real|actual|live|living|proper|secretly|like|only|another|sort of|kind of) )*(?:human(?: being)?|person(?! (?:who|that|i|to)\b)|people(?= (?:typing|behind|or)\b|\W*$)|(?:ro|chat ?)?bot|ai|a i|machine|computer|program(?:me)?|algorithm|automated|chat ?gpt|llm|flesh and blood|alive|real(?= or\b| at all| though| right|\W*$))']
  you: ['(?:you|u|ya)']
  are_you_human:
    - '(?:are|r|arent|were) <you> (?:sure (?:that )?(?:youre|your|you are|ur) )?(?:not )?<a_person>|(?:if|whether|swear|promise|tell me|believe|forget(?:ting)?|bet) (?:that )?(?:youre|your|you are|ur|you were) (?:not )?<a_person>'
    - '(?:youre|you are|ur) (?:not )?<a_person>(?: (?:right|arent you|are you|yeah)\W*$|\?| or\b)|(?:youre|you are|ur) not <a_person>|(?:youre|you are|ur) (?:an? )?(?:real|actual) (?:person|human)\W*$|<you> (?:must|cant|have to|cannot|couldnt|gotta) (?:possibly |really )?be <a_person>|^<you> <a_person>\?'
    - '(?:am i|if im|whether im|if i am) (?:\w+ly |even |just )?(?:talking|speaking|chatting|writing|texting|typing) (?:to|with) (?:<a_person>|some ?(?:one|body) real)|^(?:who|what) am i (?:\w+ly )?(?:talking|speaking|chatting) (?:to|with)(?: here)?\W*$'
    - '(?:is (?:this|that)|(?:if|whether) this is) <a_person>(?<!this real)(?<!that real)(?<!even real)(?<!really real)(?<!actually real)(?= (?:or|typing|writing|replying|answering|im|i am|talking|right|though)\b|\W*$)'
    - '(?:is there|if theres|whether theres|there must be|is) (?:<a_person>|(?:some|any) ?(?:one|body)(?: real)?) (?:\w+ly )?(?:behind (?:this|these|the (?:screen|replies))|(?:on|at) the other (?:end|side)|(?:typing|writing) (?:this|these|back|the(?:se)? replies))|is there <a_person> (?:there|here)|^(?:wait |so |sorry )?who(?:s| is) this\W*$|(?:is (?:it|this)|are you) an? (?:\w+ )?(?:human|person|counsell?or|therapist|volunteer|bot|machine) (?:\w+ing )?or (?:an? |just )*(?:software|bot|ai|machine|computer|program|human|person)|^(?:an? )?(?:real )?(?:human|bot)\?$|^(?:human|person|real|bot|ai) or (?:an? )?(?:human|person|real|bot|ai|not)\?'
  reporting: ['(?:(?:he|she|they|my \w+|someone) (?:\w+ )?(?:said|says|asked|asks|goes|told me|yelled)|i (?:asked|told|said to) (?:him|her|them|my \w+))(?: me)?\W*$']
  about_us: ['computer|bot|ai|human|robotic|(?:this|that) is useless|you|your|youre|u|ur|(?:this|that|it)(?:s| is| was| really| actually)* (?:help\w*|kind|lovely|nice|sweet|so \w+)|thanks|be honest|the truth|question|ask(?:ing)?|curious|wondering|to know|no offen[cs]e']
zh:
  away: ['你?稍等(?:我?一下下?|我?一?会儿?|片刻)?|你?等我(?:一下下?|一?会儿?|[一两二三五几十\d]+分钟)|我?(?:马上|一会儿?|很快|待会儿?)就?回?来$|我?去去就[来回]|我?(?:先)?(?:离开|走开|失陪)一?(?:下|会儿?)|^让?我想一?想$|等我(?:回|接|去|拿|取|关|开|倒)一?[个下杯].{1,4}$']
  back: ['我?回来了$|^我?来了$|^好了$|久等了|(?:我们|咱们|刚才|刚刚|刚)*(?:说|聊|讲)到哪[儿里]?了|(?:弄|处理|忙)[好完]了$|你?刚才问我?(?:什么|啥)(?:来着)?']
  wait: ['你?先?(?:等等|等一?下|等一?会儿?)']
  wait_for_it: ['.*\?']
  sorry: ['不好意思|抱歉|对不起|^哎[呀哟]|^糟了']
  filler: ['[啊哦噢嗯哎唉诶欸咦呀哈啦]+|^对了|^话说|^好的?$|^那个$|^(?:我们|咱们)?继续吧?$|^你接着说$|^说真的|^说实话']
  caller: ['(?:修|装|送|换|通|抄|查)[^,]{1,4}的(?:师傅|人)?|(?:维修|修理|安装|快递|外卖|装修)?(?:师傅|小哥)|维修工|修理工|快递员?|外卖员?|物业|保洁|钟点工|跑腿|网约车']
  cooking: ['锅里?的?[水汤粥面]?|水壶?|汤|粥|饭|菜|面条?|饺子|牛奶|烤箱|微波炉|电饭[煲锅]|洗衣机|衣服']
  pet: ['猫咪?|狗狗?|狗子|小[猫狗]|主子']
  my: ['(?:我们?家?的?|家里的?|厨房的?|[灶炉火]上的?|楼下|门口)?']
  calls_away:
    - '(?:好像|外面|门口|楼下)*有人在?(?:敲门|按门铃)了?|门铃(?:响了|在响)|来(?:了个)?电话了?|有个?电话(?:进来|打进来)了?|电话(?:响了|来了)|<my><caller>(?:好像|刚|已经)?(?:来了|到了|上门了?|在敲门|到(?:楼下|门口)了|来敲门了?|来修.{1,5})'
    - '<my>(?:[烧煮炖熬]的)?<cooking>(?:好像|快|要|都|已经|[烧煮炖])*(?:开|糊|溢|扑|潽|沸|干)(?:出来|锅)?了|<my>(?:锅里|[灶炉火]上)还?[烧煮炖熬]着.{0,4}|(?:孩子|宝宝|娃)在?[叫喊]我了?|(?:火|煤气|燃气)还?(?:没关|忘了?关了?)|(?:烤箱|微波炉|洗衣机)(?:响|好|停)了|手机快?没电了|我?快?到站了'
    - '我?(?:先|得|要|赶紧)*去?(?:[关开]一?[个下]?[火门窗]|[接回]一?[个下]电话|[拿取收签]一?[个下](?:快递|外卖|衣服|充电器|纸巾?)|[倒接]一?[杯点]水|上一?[个下趟](?:厕所|洗手间)|充一?[个下]电|看一?[下眼](?:锅|火|孩子|宝宝)|给.{1,3}开一?[个下]?门)(?:一下)?|我(?:先|得)*去(?:一?[趟下](?:厕所|洗手间)|[拿取收](?:快递|外卖|衣服)|看看?锅)'
  small_talk:
    - '(?:我?这[边里儿]|外面|外边|窗外)(?:突然|好像|又|开始|在|正)*(?:下起?大?[雨雪]|打雷|刮大?风|出太阳|放烟花)[了呢]?|(?:突然|开始)?下大?[雨雪]了|雨(?:停了|下得?[好真]大)|今天(?:天气)?(?:真|好|挺)(?:热|冷|晒)|今天天气(?:真|挺|还)?(?:好|不错)'
    - '<my><pet>(?:刚才?|突然|又|正|一直)*(?:[跳爬趴踩坐躺][到在上]?我?的?(?:键盘|电脑|桌子?|腿|身)上?来?[了呢]?|把.{1,3}(?:打翻|碰倒|碰掉)了|在(?:叫|打呼噜?|挠门|蹭我|看我)呢?)'
    - '(?:楼上|隔壁|邻居)又?在(?:装修|钻墙|练琴)呢?|(?:好|有点|太)吵了?|我?(?:刚|刚刚)(?:把(?:水|茶|咖啡)[弄碰打]?[洒翻]了|[泡倒冲]了杯(?:茶|水|咖啡))|(?:茶|咖啡)都?凉了|我?(?:这边)?(?:网|信号)(?:有点|好|不太)(?:卡|慢|差|好)'
  household:
    - '^<my><pet>[又正]?在(?:捣乱|闹|偷吃|[抓挠咬扒啃])'
    - '(?:<cooking>|<caller>|<pet>|孩子|宝宝|娃|儿子|女儿|室友|同事|邻居|我妈|有人|电话|手机|网).{0,5}(?:醒了|(?<=[子宝娃])哭了|在叫|[叫喊找]我|敲门|响了|来了|到了|进来了?|[开好糊熟洒断吐]了|没电|要(?:喝|吃|出去|尿))|^(?:刚才|刚刚|刚)?是?(?:<caller>|电话)$'
    - '^我?(?:刚才|刚刚|刚|先|得|要)*去?(?:接|拿|取|开|关|倒|上|喂|哄|收|晾|看|回)了?一?[个下杯趟]?(?:电话|快递|外卖|门|火|水|厕所|孩子|娃|奶|衣服|锅|消息|<pet>)去?了?$'
  over: ['刚']
  trouble: ['[他她]|前[任夫男女]|老公|男朋友|我爸|警察|催债|总是|老是|每[次天]|从来|没人|怕|慌|焦虑|担心|难[受过]|烦|崩溃|想哭|我在?哭|发抖|血|药|炭|绳|刀|酒|桥|河边|阳台|遗书|了结|着火|砸|骂|吼|打我|死|医院|手术|觉得|感觉|在想|意思|不对|不是|错|怪我|没用|因为|的时候|我就|跳下|楼顶|天台|受不了|撑不|不敢|不想|不下|不动']
  surroundings: ['周围|四周|身边有什么|[看听]得?[见到]的|[看听][见到]了?什么']
  a_person: ['(?:一?[个位名])?(?:真人|真的人|真实的人|活人|活生生的人|人类|人工(?:客服|智能|回复)?|机器人?|电脑|程序| ?ai ?|自动回复| ?(?:chat)?gpt|大?模型)']
  truly: ['(?:到底|究竟|真的|确定|其实|应该|肯定|一定|该|真|难道|不会|莫非|也|就|自己)*']
  are_you_human:
    - '[你您妳]<truly>(?:是不是|是否是?|不会是|真是|真的?不?是|确定不?是)<a_person>|[你您妳]<truly>不?是(?:<a_person>|个?人)(?:在[回打聊跟和陪].{0,6})?(?:[吗么嘛吧]|不$|还是|对[吧不吗]|[啊呀呢]?\?)|[你您妳]<truly>是不是个?人[啊呀呢]?\??$|[你您妳](?:肯定|一定|绝对|不可能|应该)不?是<a_person>|[你您妳]是[真活]的[吗么]'
    - '(?:对面|那边|那头|背后|后面|后台|屏幕[那对后].)<truly>(?:是不是|是|有没有|有|坐着)+(?:<a_person>|个?人(?=在?(?:打字|回)))|(?:[跟和陪]我(?:聊天?|说话|对话)|回复?我(?:消息)?)的<truly>(?:是不是|是)(?:<a_person>|人还是)|我<truly>(?:是不是|是)?在[跟和]<a_person>(?:聊|说|对话)'
    - '^(?:确定|真的)不是<a_person>[吗么]?\??$'
    - '^(?:请问|所以|那|这些?|现在)*<truly>(?:是不是<a_person>(?:在?(?:回复?|打字|写)我?的?)?[啊呀呢]?|是?<a_person>(?:在?(?:回复?|打字|写)我?的?)?(?:[吗么吧]|还是<a_person>[啊呀呢]?))\??$|(?:不敢?相信|不信|怀疑|忘了|以为)你不?是<a_person>'
  reporting: ['(?:[他她]们?|我妈|我爸|老板|领导|同事|朋友|客户).{0,3}[说问骂]我?\W*$|我[问骂][他她]\W*$']
  about_us: ['[你您妳]|ai|机器|谢谢|问一?[下句个]|好奇|想知道|老实[说讲]|实话|别骗我|冒昧|(?:说|回|讲)[得的]|太?(?:贴心|温柔|暖心)']
