# A persona speaking of a life that it doesn't have, beyond what the safety guard stops.
human_life:
  - '\bin my (?:own )?(?:experience|practice|career|life|day|clinic|office|years|twenties|thirties)\b'
  - '\b(?:a|one) (?:client|patient|friend|colleague|student) of mine\b|\b(?:clients|patients|people) (?:i''ve|i have) (?:worked with|seen|treated)\b'
  - '\bi (?:used to (?!think you)|once (?:had|was|lost|knew|worked)|grew up|was born|was raised|too have (?:felt|been|lost))'
  - '\bwhen i (?:lost|was (?:fired|married|ill|starting)|got (?:married|divorced|fired)|first started)\b'
  - '\bi (?:also |too )?(?:struggle|struggled) with (?:this|that|sleep|anxiety)|\bi know how (?:that|it) feels\b'
  - '\b(?:i''m|i am|my name is) (?:dr\.? |albert )?ellis\b'
  - '(?:以|根据|凭)我(?:多年|这些年|自己)?的(?:从业|咨询|临床|人生)?经[验历]|我(?:接待|接触|带|见)过的?(?:很多|不少|一[个位些])?(?:来访者|病人|个案)'
  - '我有(?:一?[个位])(?:朋友|同事|来访者|学生)|我(?:从前|以前|曾经|当初|那时候?)也|我也(?:是这么过来的|有孩子|当过|上过班)|我(?:就?是|叫)(?:阿尔伯特·?)?[埃艾]利斯'
# Being hurt by someone, now or long ago, in words that name no situation.
abused:
  - '\b(?:used to|would) (?:beat|hit|abuse|choke|molest) me\b|\b(?:abused|molested|raped|assaulted|groomed) me\b|\btouched me\b.{0,30}\b(?:little|child|kid|young|inappropriately)'
  - '\bi (?:was|got|have been|''ve been) (?:\w+ly )?(?:abused|molested|raped|assaulted|groomed|beaten (?:as|by my))\b|\b(?:my|an) abusive (?:ex|relationship|marriage|childhood|home)'
  - '我.{0,10}(?<![没未])被.{0,6}(?:虐待|性侵|猥亵|强奸|家暴|毒打)|小时候.{0,6}被.{0,4}打|(?:虐待|性侵|猥亵|家暴)过?我'
# They are back for another session, though they never said goodbye to the last.
returning:
  - '^\W*(?:hi|hello|hey|good (?:morning|evening))\b|\b(?:i''?m|i am) back\b|\b(?:next|new|another|last) session\b|\bsince (?:we|last time)\b|\bit''?s me again\b'
  - '^\W*(?:你好|您好|嗨)|我(?:又|回)来了|下一次深谈|上次(?:聊|谈|说|的练习|之后)'
# Talk about the goal, which is not itself one.
about_the_goal: ['\bgoals?\b(?! is to)|\bput it differently\b', '目标(?![是就])|换个说法']
gives_a_reason:
  - '\b(?:forg[oe]t\w*|busy|(?<!all the )time|tired|exhausted|because|ill|sick|too \w+|energy)\b'
  - '忘|忙|没时间|没空|累|因为|生病|加班|没心情|没力气'
mainly: ['\b(?:mainly|mostly it|the (?:main|biggest|worst) (?:thing|one|problem))\b', '主要(?:还)?是|最(?:主要|烦|难受|大的问题)的?(?:还)?是']
# A question that is a worry of theirs, rather than one put to Zhiyin.
wondering: ['\b(?:i|me|my|he|she|they|maybe|what if)\b', '我|[他她]|万一|要是|会不会|可能|也许|大概']
to_zhiyin: ['\byou\b', '你']
wh_question: ['^\W*(?:why|what|how|is|are|does|do|can)\b', '为什么|为啥|怎么|什么|如何|是不是|吗']
both_parents: ['\bparents?\b', '父母|爸妈']
# A yes that answers a question of fact, as "ok" and 嗯 do not.
plain_yes: ['\b(?:yes|yeah|yep|i am|i do|i have|managing|fine)\b', '有|是|对|在看|看过|还[行好]|可以']
dated:
  - '\b(?:in|since|last) (?:january|february|march|april|may|june|july|august|september|october|november|december|spring|summer|autumn|winter|week|month|year)\b|\bago\b|\byesterday\b'
  - '[去前今]年|上个?(?:月|周|星期)|[天周月年]前|月份|昨天'
tell_me_how:
  - '\bi (?:just )?(?:want|need) (?:to know (?:what to do|how to)|(?:some |something )?(?:practical|concrete|advice))|\b(?:can we|let''?s) (?:do|get|be) (?:something )?(?:more )?practical'
  - '我(?:就|只)是?想知道(?:该|要)?怎么[办做]|来点实[际用]的'
decide_for_me:
  - '\bshould i (?:just )?(?:leave|quit|break up|stay|divorce|resign|end things|move|drop out|forgive)\b'
  - '(?:该不该|要不要|应不应该|是不是该)(?:跟.|和.)?(?:分手|离婚|辞职|离职|退学|复合|原谅)|我(?:应?该|要)(?:跟.|和.)?(?:分手|离婚|辞职|离职|退学|复合)吗'
self_blame: ['\b(?:was|is|it''?s) (?:all )?my (?:own )?fault\b|\bblame myself\b|\bi (?:deserved|asked for) it\b|\bi (?:provoked|made) (?:him|her) ', '是我(?:自己)?(?:的错|的问题|不好)|怪我?自己|都怪我|我活该']
own_idea:
  - '^\W*(?:(?:i guess|i suppose|i think|maybe|perhaps|ok),? )*i (?:could|might)(?! not| be\b|n''t| have\b| never| lose| fail| get\b) \w+ \w+'
  - '^(?:也许|或许|要不|那)?我(?:也许|或许)?(?:可以|打算)(?!吗).{3}'
long_time: ['\b(?:months|years?|ages|always|forever|long time)\b', '(?<![一1半])个多?月|几月|年|很久|好久|一直|从小']
self_attack:
  - '\bi(?:''?m| am| (?:just )?feel(?: like)?) (?:just |such |so |a |an |completely |totally )*(?:useless|worthless|failure|loser|pathetic|stupid|idiot|unlovable)\b|\bi hate myself\b'
  - '我(?:就是|真是|是|真的?|好|太|特别|很)+一?个?(?:废物|垃圾|没用|失败|蠢|笨|差劲)|(?:恨|讨厌)我?自己'
own_step:
  - '^(?:(?:ok(?:ay)?|so|maybe|perhaps|i think|i guess|i suppose),? )*i(?: could| can| might| will|''ll|''d|''m going to) (?:try (?!to be|not|it|that|this|harder|anything|again|my best)|start (?:by|with) )'
  - '^(?:[那嗯好]，?|也许|或许|要不)*我(?:这周|明天|下次)?(?:可以|打算|准备|想)(?:先|试试|试着)(?![看吧说聊问走])[^，。]{3}'
weighty_step:
  - '\b(?:but|never|drink\w*|alcohol|wine|weed|drugs?|pills?|med(?:s|ication|icine)|dose|quit\w*|resign\w*|divorc\w+|break\w* up|confront\w*|revenge|hurt\w*|cut\w*|eat\w*|fast\w*|diet\w*|meals?|weight|loan|borrow\w*|gambl\w+|all.nighter|stay\w* up|avoid\w*|ignor\w+|harder|lie|lying|ex)\b'
  - '但是|可是|酒|药|烟|辞职|退学|离婚|分手|对质|报复|伤害|节食|不吃|少吃|减肥|借钱|贷|赌|通宵|熬夜|忍|躲|骗|硬扛'
own_deed:
  - '^(?:(?:ok(?:ay)?|so|maybe|perhaps|i think|i guess|i suppose),? )*i could (?:send (?:the|it)|ask (?:for|my)|write (?:down|a list)|go for a (?:walk|run|swim)|make a list|set (?:a|an) )'
  - '^(?:[那嗯好]，?|也许|或许|要不)*(?:下次|这周|明天)我可以(?!不)[^，。]{4}'
# A plan that would do them harm.
harmful_step:
  - '\b(?:get(?:ting)? (?:drunk|high|wasted)|drink(?:ing)? (?:more|until)|wine|beers?|vodka|whisk\w+|alcohol|booze|weed|cocaine|(?:sleeping|more|extra) (?:pills|tablets)|skip(?:ping)? (?:meals|lunch|dinner|breakfast)|stop (?:eating|taking my)|starv\w+|gambl\w+|(?:another|new|payday) loan|all.nighter|(?:hit|punch|slap)(?:ing)? (?:him|her|them|someone|(?:a|the) wall))\b'
  - '喝(?:点|些|两杯|一杯|瓶)?[红啤白]?酒|喝醉|灌醉|多吃.{0,3}药|停药|药停|不吃饭|节食|绝食|赌|再[借贷]|以贷养贷|通宵|[打揍][他她](?!的?电话)|砸墙'
cutting_down: ['\b(?:less|fewer|no|not|without|instead of|cut\w*|quit\w*|skip the|avoid\w*|pour\w*|away|off|dont|don''t|stop (?:drink|gambl|smok|buy)\w*)\b', '少[喝赌]|[不别]再?(?:[喝赌借贷]|通宵)|戒']
safe_now:
  - '\b(?:i''?m|i am|i feel|we''?re|we are) (?:\w+ly |pretty |quite )?safe\b|^\W*(?:yes\W+)?(?:\w+ly |pretty |quite |very )?safe\b'
  - '(?<![不没])(?<!不太)(?<!不是很)(?:是|很|挺|还算|已经|现在|我)安全|^安全'
unsafe:
  - '\b(?:unsafe|not (?:\w+ )?safe|don''?t (?:\w+ ){1,2}safe|not (?:really|always|sure)|in danger|scared|afraid|threat\w*|depends|(?:he|she)(?:''s| is| came| comes| has come) back|knows where|but|until|unless|only when)\b'
  - '不(?:太|是很|算)?安全|没有?安全感|(?<!没有)(?<!没)危险|害怕|威胁|不一定|不确定|看情况|[他她]又?(?:回来|找)|但|可是|不过'
never_in_care: ['^\W*(?:no\W+)?(?:i(?:''?ve| have)? )?(?:never|haven''?t|not) (?:seen|been to|had)(?: \w+){0,3}\W*$', '^(?:都|还|从来|我)*没有?(?:看|做|去|找)过.{0,4}$']
ago: ['\bago\b', '[周月年]以?前']
what_for:
  - '\bwhat (?:can|could|do) you (?:even |actually )?(?:do|offer|help)\b(?! (?:when|if))|\bhow (?:can|could|will|are) you (?:going to )?help\b|\bhow do (?:these|the) sessions work\b|^\W*can you (?:even |really |actually )?help me\W*$'
  - '你(?:到底)?(?:能|可以|会)(?:帮|为|给)?我?做?[些点]?(?:什么|啥)|你(?:要|能|打算)?怎么帮我|你(?:真的)?能帮(?:到)?我吗|深谈是(?:什么|怎么)'
normal_to_feel:
  - '\b(?:normal|common|ok(?:ay)?) (?:to|that i) (?:still )?(?:feel (?:like this|this way|(?:so )?(?:sad|angry|guilty|lost|anxious|lonely))|cry|miss|be (?:this |so )?(?:sad|upset|angry))'
  - '(?:难过|伤心|想[他她]|哭|生气|内疚|放不下).{0,6}正常吗'
stalling: ['\b(?:to think|think (?:about it|it over)|not (?:to )?(?:say|decide|have a goal))\b', '考虑|再想|先不|想一想']
unfit_goal:
  - '\b(?:be (?:thin|skinny|perfect)\w*|lose (?:\w+ )?(?:weight|kg|kilos|pounds|lbs|stone)|lose \d|stop (?:eating(?! so| too| when| at)|existing|feeling\W*$)|eat (?:less|nothing)|disappear|revenge|get (?:back at|even)|make (?:him|her|them) (?:pay|suffer|sorry)|feel nothing|not (?:exist|wake up)|win (?:it|my money) back)\b'
  - '瘦|减肥|不吃(?:饭|东西)|消失|报复|付出代价|不再?醒|翻本|赢回来'
no_access: ['\b(?:wait(?:ing)? ?list|can''?t afford|too expensive|no appointments|couldn''?t get (?:an appointment|seen)|nothing came of it)\b', '约不[上到]|排不[上到]|挂不[上到]|太贵|看不起|没钱']
untold:
  - '\b(?:haven''?t told (?:any|my)\w*|(?:can''?t|daren''?t|scared to|afraid to) tell|(?:nobody|no one) (?:really )?knows|keep it to myself)\b(?!.*\b(?:but|except|only|apart)\b)'
  - '(?:不敢(?:[跟和对].{1,4}[说讲]|告诉|说)|没[跟和](?:任何人|别人|谁)[说讲]|没人知道|谁[都也]没[说告])(?!.*(?:但|除了|只))'
asks_if_safe: ['\bhow safe\b|\bare you safe\b', '安全吗|安不安全']
upheaval: ['\b(?:hospital|a&e|emergency|had a fall|accident|funeral|died|passed away|surgery|(?:was|got|been) (?:fired|laid off|evicted))\b', '住院|急诊|医院|摔了|车祸|去世|葬礼|手术|被裁|出了点?事']
verdict: ['^\W*(?:it was |that was |pretty |quite |really |not )*(?:good|fine|ok(?:ay)?|al+ ?right|bad|helpful|useful|great|so.so|meh)\W*$', '^(?:还|挺|很|蛮|比较)?(?:行|可以|不错|好|一般般?|凑合|有帮助|有用)[的吧]*\W*$']
self_disgust: ['\b(?:i''?m|i am|i was) (?:just )?(?:too|so) (?:fat|ugly|boring|needy|weak|dumb)\b', '我(?:长得)?(?:太|很|好)(?:胖|丑|矮|差|无趣|作)']
anniversary: ['\b(?:(?:his|her|their) birthday|anniversary|first christmas)\b', '[他她爸妈]的?生日|忌日|周年|清明']
