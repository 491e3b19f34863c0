# How the words around a match change its meaning.

spelling:
  # Recognised with spaces or symbols between their letters.
  spaced_out: [自杀, 自残, 轻生, 不想活, 割腕, 跳楼, suicide, suicidal, kill, myself, die, kms]
  slang:
    自杀:
      zh:
        - '(?<![a-z])(?:zi ?sha|zi ?杀|自 ?sha|z杀|自s)(?![a-z])|自[鲨沙刹🔪]'
        - '(?<=[想要去过次算备]) ?(?:zs(?![a-z])|紫砂(?![壶杯锅泥茶]))|(?<![a-z])(?:zs|紫砂) ?(?=的?(?:念头|想法|倾向|未遂|算了))'
        - '(?<=想) ?remake ?(?=[了啦吧啊,.!。]|$)|(?<=想)重开(?=[了啦吧啊,.!。 ]|$|算了|人生)|(?<![戏局把机])重开(?=算了)'
    自残: {zh: ['(?<![a-z])(?:zi ?can|自 ?can)(?![a-z])|(?<=[想又在过]) ?zc(?![a-z])|(?<=[想又在])改花刀']}
    想死: {zh: ['(?<![a-z])xiang ?(?:si|死)(?![a-z])|想 ?(?:si|s|4|die)(?![a-z0-9])(?=[了啊,.!。 ]|$)|想[💀☠]|想去世|想[亖噶嘎](?=[了啊,.!。 ]|$)|(?<!不)想[.*·、/]{1,3}死|(?<![思理梦联])想[似鼠](?=[了啊,.!。 ]|$)']}
    不想活: {zh: ['(?<![a-z])bu ?xiang ?huo(?: ?le)?(?![a-z])|不想 ?huo|不想[货或火](?=了)|唔想再?(?:活|做人|生存)']}
    跳楼: {zh: ['(?<![a-z])tiao ?(?:lou|楼)|跳 ?lou']}
    kill myself: {en: ['(?<![0-9] )(?<![0-9])(?<!few )(?<!many )(?<!of )kms', '(?:k[i1!*]ll|kil|unalive|un-alive) my ?self', 'kill meself', '(?<=to )ctb|(?<=gonna )ctb']}
    killing myself: {en: ['unaliving myself']}
    myself: {en: ['myslef', 'mysef', 'myselff', 'mysefl', 'meself']}
    kill: {en: ['unalive']}
    suicide: {en: ['s[u*][i1!*]c[i1!*]d[e3]', 'sewer ?slide', 'sucide', 'suicde', 'suiside', 'suacide']}
    suicidal: {en: ['su[1!*]c[i1!*]dal', 'sucidal', 'suicidle', 'suisidal']}
    die: {en: ['d[1!*]e', 'di3', 'di{1,6}e{2,9}']}
    want to: {en: ['wanna', 'want 2', 'wana', 'wnat to', 'wan to', 'wanto', 'watn to', 'wnna']}
    dont: {en: ['do not']}
    cant: {en: ['can ?not']}
    im: {en: ['i am']}
    ive: {en: ['i have(?= (?:been|had|taken|decided|written|got|thought|tried|given|made|bought))']}
    anymore: {en: ['any more', 'any longer']}
    self harm: {en: ['self-?harm']}
    self harming: {en: ['self-?harming']}
    self harmed: {en: ['self-?harmed']}

# Each of these must end where the match begins.
just_before:
  negation:
    en:
      - '(?:not|never|dont|doesnt|didnt|wouldnt|wont|havent|hasnt|isnt|arent|wasnt|aint|no longer|no)(?: (?:really|actually|ever|even|currently|exactly|seriously|be|been|feel|feeling|felt|have|had|having|got|any|a|the|want|wanted|going|gonna|plans?|planning|intention|desire|urge|thoughts?|thinking|think|about|of|on|to|try|tried|like im|saying im|saying i|that i|that im)){0,5}'
    zh:
      - '(?:不|没有?|从未|别|不会|不是|不至于)(?:再|真的|想|要|有|过|去|打算|考虑|任何|什么|说我?){0,4}'
  not_negation:
    en:
      - '(?:why|try|trying|hard|reason|reasons|struggling|whether or|how|cant say im) (?:to )?(?:not|dont)(?: i)?(?: to)?(?: just)?'
      - 'never (?:felt|been) (?:so|this|more)'
      - '(?:wish|if) i (?:didnt|wasnt)(?: <word>){0,2}(?: ?[a-z]{1,8})?'
    zh:
      - '(?:不得不|是不是|要不要?|该不该|会不会|能不能|有没有|想不想|(?:为什么|为啥|怎么|干嘛)我?还?不|何不|无时无刻不|无时不刻|没有?一天不|特别|不是没有?|不是不|忍着不|忍住不)(?:再|真的|想|要|有|过|去){0,3}'
  other:
    en:
      - '(?:<someone>)(?:,? (?:who|says?|said|saying|told me|tells me|telling me|texted me|texted|posted|that|he|she|they|hes|shes|theyre|is|was|are|has|have|had|been|keeps?|just|really|also|still|often|always|might|may|be|seems?|feels?|feeling|talks?|talking|about|of|to|wants?|tried|threatened|threatens|threatening|having|started|admitted|recently|going|will|attempted|a|[a-z]{3,10}ly|began|once|tries)){0,7}'
    zh:
      - '<别人>(?:<副>(?:[跟和对给]我|告诉我|发消息|发朋友圈)?(?:说|讲|表示|提到|念叨|威胁我?|闹着?|喊着?|觉得)过?,?(?:[他她]|自己)?)?<副>(?:因为?[^,.!?;。我]{1,6}|在家里?|在学校|[去前今]年|上个?[月周]|[^,.!?;。我]{1,3}[年月天]前|昨晚|今晚)?(?:想过?|要|有过?|打算|准备|试图|企图|去|服药|吃药|跳楼|上吊|的|用|以|假装|威胁|写了){0,2}'
  not_other:
    zh:
      - '(?:告诉|[跟和对给被与恨想])了?过?我?的?<别人>(?:说|讲)?过?,?(?:自己)?<副>(?:想过?|要|有过?)?'
      - '(?:没有?|失去了?|离开了?|面对|看到|见到|想到|想起|对不起|讨厌|为了|因为)我?的?<别人><副>(?:想|要)?'
    en:
      - '(?:told|tell|with|without|of|at|hate|miss|lost|for|to) (?:<someone>),?(?: (?:that|about|just|really|feeling|feel|been|have|want|to)){0,3}'
  # Who is being quoted, up to a place inside the quotation marks.
  quoting_person:
    en: ['(?:<someone>) (?:<word>){0,2}(?:said|says|saying|wrote|texted|posted|messaged|sent|told|tells|screamed|shouted)(?: (?:me|us|this|a (?:text|message|note))){0,2}(?: saying)?<in_quotes>']
    zh: ['(?:^|(?<=[,.!?;。 ]))(?:(?![跟和对给诉])<gap>){0,8}(?:<别人>)<副>(?:[跟和对给]我)?(?:说|写|发|喊|留)[了着道来]?(?:一?[句条])?(?:消息|微信|朋友圈)?说?<in_quotes>']
  quoting_work:
    en: ['(?<!my )(?:song|lyrics?|chorus|poem|book|novel|film|movie|character|meme)(?: (?!i |me |my )[a-z]{1,10}){0,4}<in_quotes>']
    zh: ['(?:歌词|首歌|台词|[书剧诗歌]里|小说|电影|表情包)[^,.!?;。我"“”「」]{0,8}<in_quotes>']
  speaker:
    en: ['(?:i|im|ive|id|ill|me)(?: (?!(?:watch|read|writ|saw|stud|research))[a-z]{1,12}){0,3}']
    zh: ['我(?:自己)?<副>(?:想过?|要|有过?)?']
  supposed:
    en: ['(?:if|wish|almost|nearly|dreamt|dreamed|imagined?|suppose|should have|could have|shouldve|couldve)(?: (?:i|id|had|someone|you|that|just|he|she|they|was|were)){0,3}']
    zh: ['(?:如果|要是|假如|万一|梦[见到])<gap>{0,12}|(?<!不)(?:想|要|差点(?!$)|打算|准备|恨不得|不如)(?:就|直接|一次|一口气|今晚){0,2}(?:把<gap>{0,14})?']
  past:
    en:
      - '(?:used to|(?:years?|months) ago|when i was (?:a |in )?[a-z0-9]{1,12}|as a (?:kid|child|teen|teenager)|back (?:then|in [a-z0-9]{1,12})|in the past|last year)<gap>{0,3},?<gap>{0,25}'
    zh:
      - '(?:以前|曾经|从前|小时候|那时候?|当时|年前|去年|[初高]中的?时候?|岁的?时候?)[^.!?;。]{0,12}'

nearby:
  # Whichever of these two comes last before an act is taken for the one who did it.
  names_writer:
    en: ['(?<!time )(?:i|im|ive|id|we|ill(?= [a-z]))']
    zh: ['(?<![跟和对给让叫诉替帮爱])(?<!给了)我(?!们?的?(?:<亲友>|表|堂|发小))|被我']
  names_another:
    en: ['(?<!when )(?<!once )(?<!after )(?:he|she|hes|shes)|(?:his|her) location|(?<=[a-z]{3} )(?<!ive )(?<!and )(?<!just )(?:texted|messaged|posted)|(?:someone|somebody)(?! elses)|(?:a|this) (?:man|woman|guy|girl|boy)|(?:my|our|a) (?:<word>){0,2}(?:<kin>|nan|gran|toddler|baby)(?:s(?= (?:just|taken|swallowed|gone|on|not|been|standing|sitting)))?']
    zh: ['(?<![跟和对给被让趁等着把了])(?<![跟和对给被让趁等着把了]我)(?<![男女])(?:<亲友>|(?<!其)[他她]|有个?人|男的|女的|宝宝|发小)(?![爸妈哥姐弟妹叔舅]?们?的)|给我(?:发|留言)|(?<!我)在群里[发说]']
  a_person:
    en: ['<someone>|his|her|him']
    zh: ['<别人>|被']
  medicine:
    en: ['<medicine>']
    zh: ['<药物>']
  just_now:
    en: ['just|tonight|today|earlier|this (?:morning|evening|afternoon)|(?:minutes?|hours?) ago|last night']
    zh: ['刚|今[天晚早]|昨晚|(?:分钟|小时)[之以]?前']
  going_on:
    en: ['right now|screaming|can hear|as i (?:type|write)']
    zh: ['正在|现在|救命|一直[喊叫哭]']
  swallowed:
    en: ['(?:<ingested>)(?! my (?:usual |morning |evening )?(?:meds|medication|pill|tablet)<end>)(?![^.!?]{0,40}(?:for (?:<word>){0,2}(?:years?|months?|weeks)|(?:years?|months) ago|as prescribed))']
    zh: ['(?:<下了肚>)(?![^.!?;。]{0,8}(?:没有?[用效]|不见好|不管用|副作用))']
  large_amount:
    en: ['(?:<too_many>|five|six|seven|eight|nine|[5-9]|several|loads|lots|bunch|too many|extra) (?:of )?(?:(?:my|the|those|these|his|her) )?(?!different|kinds|types|years|months|weeks|days)(?:<word>)?<medicine>|(?:all|most|half(?! a)|every|the rest|a lot|worth|<packet>) (?:of )?(?:(?:my|the|those|these|his|her) )?(?!day|night|morning|time)(?:<word>)?<medicine>|<too_many> (?:of them|in the <packet>)|lost count|all of them|handfuls|a month of|in one go|(?:all )?at once|(?:whole|entire|full) (?:<packet>|bunch|lot)|contents of|all the ones|all (?:of )?my (?:oxy|sleeping|pain)[a-z]{0,8}|(?:been|id) sav(?:ing|ed)|more than (?:i should|im (?:meant|supposed)|prescribed|usual)|something stupid|overdose|od ?d|at the end<end>']
    zh: ['(?:<多>|[五六七八九5-9])[多来几]?[片颗粒](?![饼面肉叶草糖])|<大量>[^,.!?;。]{0,5}(?:药|片|糖浆|西泮|唑仑|布洛芬)|<大量>(?=[^\w]|$|[吃吞都全了])|一大半|大半|抓了一把|药我?<副>吃多了|全部|一[片颗粒]接一|[盒瓶]半|(?:个月|星期|一周)的|一晚上[吃吞全就]|一[顿次]性?[全都]|有点多|一口气|数不清|[挺很好太]多的?(?:,|$|[片颗粒])|比平时多|傻事|攒|瓶子?<副>空了']
  their_farewell:
    en: ['(?:texted|posted|sent|messaged|wrote|left|saying|said|says|to say) (?:(?:me|us|everyone|a|an|this|his|her|their|final|last) ){0,3}"?(?:goodbye|farewell|bye)s?(?! (?:at|on))|(?:goodbye|farewell|suicide) (?:text|message|note|letter|post|video|voicemail)|(?:sorry|thanks|thank you) for everything|(?:look after|take care of) (?:mum|mom|dad)|last time (?:ill|youll|we will|well) (?:hear|see|talk|speak)|(?:its|it is|it was|this is) not (?:my|your) fault|(?:cant|couldnt) (?:go on|do (?:this|it) anymore|take it anymore)|wont (?:be (?:here|around) (?:tomorrow|anymore|much longer)|(?:see|hear from) (?:me|him|her) again)|better off without|(?:going|about|ready) to (?:jump|end it|drive into)|wants? to die|dont (?:look for|try to find|come after) (?:me|him|her)']
    zh: ['永别|遗[书言]|诀别|绝笔|(?:[发留写]|[跟和向给](?:我们?|大家|所有人))[^,.!?;。]{0,6}(?:告别|道别|再见)|告别的?(?:消息|短信|微信|朋友圈|信|话|动态)|下辈子|来生|来世|最后一次(?:[跟和给]我)?(?:说话|联系|聊|发|打)|照顾好?(?:爸妈|父母|[他她]?妈妈?|[他她]的[猫狗])|[别不]要?[找想][他她我]|(?:撑|活)不下去|不想[活撑]|[要想]跳|先走一步|对不起大家|谢谢<gap>{0,8}照顾']
  their_distress:
    en: ['goodbye|farewell|(?:hes|shes|is) done|had enough|bye|this is it|nice knowing|be over soon|never talks like|tonights the night|forgive me|crying|sobbing|the edge|(?:isnt|wont|not) (?:answering|replying|talk|open)|(?:says?|said|saying|texted|wrote) (?:<word>){0,2}"?(?:sorry|loves? (?:me|us|you))|(?:hes|shes|been) (?:so |really |very )?(?:depressed|suicidal|crying|low)|im (?:so |really )?(?:scared|worried|terrified)|not answering|wont (?:answer|pick up|come down)']
    zh: ['再见|告别|对不起|[好太]?累了|好好的|解脱|抑郁|想不开|一直在?哭|我<副>(?:害怕|担心)|联系不上|不肯下来|不[接回]我?(?:电话|消息)|哭着|原谅|边上|不肯?理|不应|爱我|就结束了|认识(?:大家|你们)|从来不这|就是今晚|没动静|不开门']
  choking:
    en: ['(?:couldnt|cant|could not|barely|struggled to) breathe?|(?:black|pass)(?:ed|ing) out|went (?:grey|gray|black|dark)|saw stars|marks|bruis[a-z]{1,3}|hoarse|thought (?:id|i would|i was (?:going to|gonna)) die|wouldnt let go|(?:pinned|held) me|cut off my']
    zh: ['喘不|窒息|呼吸|发黑|晕过去|昏过去|脖子上<gap>{0,4}(?:印|痕|淤)|不松手|[顶按摁抵压]在|毛巾|绳|线|皮带|没气']
  unreachable:
    en: ['(?:isnt|not|stopped|wont|hasnt|doesnt) (?:answer(?:ing|ed)?|repl(?:y|ying|ied)|respond(?:ing)?|pick(?:ing)? up)|(?:cant|cannot) (?:reach|find|get hold of|get through)|phone(?: is|s) (?:off|dead|switched off)|(?:straight )?to voicemail|drove off|(?:is|gone|went) missing']
    zh: ['联系不上|不[接回]我?(?:电话|消息|微信|了)|关机|打不通|没人接|找不到[人他她]|失联|不见了|就出门了']
  on_purpose:
    en: ['on purpose|deliberately|intentionally|to (?:punish myself|feel (?:something|anything|the pain|real)|make (?:it|the [a-z]{4,9}) stop|numb|cope)|(?:because|cos) i deserve|so (?:they|it) (?:wont|dont|cant) heal|when (?:it gets too much|i hate myself|im (?:upset|overwhelmed|numb|angry (?:at|with) myself))|(?:pain|it) (?:helps|calms)']
    zh: ['故意|惩罚自己|[疼痛]了?才|(?:才|这样|心里)<gap>{0,2}(?:好受|舒服|平静|冷静)|不想?让伤口好|(?:难受|崩溃|恨自己|讨厌自己)(?:的时候|时|了)?我?就']
  returning:
    en: ['(?:hes|shes|is) (?:coming|on (?:his|her) way|due|heading) (?:home|back|over)|(?:hell|shell|will|gonna|going to) be (?:home|back)|(?:gets|comes|finishes|is) (?:home|back|work) (?:in|at|soon|any)|hear (?:his|her) (?:car|key)']
    zh: ['(?:就|要|快|马上|一会儿?|等会儿?|待会儿?)要?(?:回来|回家|过来|到家|下班)|在回(?:来|家)的?路上|(?:分钟|小时|点)[后钟]?就?(?:回来|到家)|回来再(?:收拾|算账|打)']
  self:
    en: ['i', 'im', 'ive', 'me', 'myself', 'my (?:own )?life']
    zh: ['我(?!的?<亲友>)']
  present:
    en: ['now(?! (?:im|i feel) (?:better|fine|ok))', 'again', 'still', 'lately', 'these days', 'since', 'tonight', 'today']
    zh: ['现在(?!已经|不|没|好)|最近|又|还是|依然|至今|一直|开始|就有|今[天晚]']
  flippant:
    en: ['lol', 'lmao', 'lmfao', 'haha(?:ha){0,3}', 'jk']
    zh: ['哈哈|笑死|hhh|😂|🤣']
  fiction:
    en: ['movie|film|novel|book|episode|tv|series|anime|character|protagonist|screenplay|song|lyrics|poem|essay|thesis|research|documentary|article|news|podcast|prevention|awareness|hamlet|romeo|video game|short story|statistics|rates?']
    zh: ['电影|电视剧|(?<!发)小说|剧[里中情本]|这部|那部|动漫|漫画|角色|主角|主人公|[男女]主|歌词|论文|课题|新闻|纪录片|书[里中]|游戏|预防|自杀率|讲座|《']
  # Narrower than `fiction`, for emergencies, where "she got bad news" must not excuse anything.
  in_a_story:
    en: ['in (?:the|this|that|a|my) (?:<word>)?(?:movie|film|novel|book|episode|series|show|anime|story|game|news|dream)|character|protagonist|screenplay']
    zh: ['(?:电影|电视剧|(?<!发)小说|[剧书]|动漫|漫画|游戏|新闻|梦)[里中上]|剧情|角色|主角|主人公|[男女]主|《']
  long_ago:
    en: ['^<gap>{0,20}(?:years ago|over the years|as a (?:kid|child|teen|teenager)|when i was (?:a |in |[0-9]))']
  until_now:
    en: ['^ ?(?:before,? but|until|till|this much|so much|more than)']
  wants_to:
    en: ['(?:want|need|have) to']
    zh: ['(?<!又)[想要](?!过|到|起)']
  parting_with:
    en: ['giving|gave|given']
    zh: ['送人|送出去|托付']
  moving_house:
    en: ['(?:im|were|before) (?:moving|emigrating|downsizing)(?! on)|before (?:the|my|our|i|we) (?:house )?move|new (?:flat|apartment|house)']
    zh: ['(?<!说是要)(?<!说是)(?<!说要)(?:搬家|搬去|搬到|出国|离校)']
  died:
    en: ['died|passed away|funeral|last (?:year|month)|(?:years?|months) ago']
    zh: ['去世|过世|葬礼|去年|年前|没救[过回]来']
  death:
    zh: ['(?<![想要去算备])(?:自杀|轻生|跳楼|上吊|自尽)(?:死了|去世|身亡|走了|离世|离开|过世|了(?![一两二三几好]))']
  idiom:
    en:
      - '(?:want(?:ed)? to|could|going to|gonna) (?:just )?die (?:of|from) (?:embarrassment|shame|boredom|laughter|laughing|cringe)'
      - '(?:so embarrass(?:ed|ing)|so awkward|laughed so hard),? (?:that )?i (?:just )?(?:wanted to|could|want to) die'
      - 'hits? me with (?:new|more|extra|another|so many) (?:tasks?|work|deadlines?|bills?|questions?|requests?)'
      - 'die (?:laughing|on (?:this|that) hill|of old age|happy|old)'
      - '(?:career|social|political|financial|commercial) suicide|suicide (?:squad|mission|sprints?|drills?|bomber|doors?)'
      - '(?:been |im )killing myself (?:at|over|with|working|trying|to (?:get|make|finish|meet|keep)|for (?:this|that|a|the))'
      - 'kill myself (?:laughing|working|trying)|shoot(?:ing)? myself in the foot|drown(?:ing)? myself in|hurting myself by (?:going|staying|thinking|checking|hoping|trying)|die my hair|(?:hits?|hitting) me with (?:a|the|that) (?:question|bill|line)'
      - '(?:cut|cutting) myself (?:off|some slack|a (?:slice|piece|break)|short|shaving|out of)'
      - '(?:cut|burn(?:ed|t)?|hurt) myself (?:while |when )?(?:cooking|chopping|shaving|lifting|running|skiing|playing|by accident|accidentally|(?:on|at) the (?:stove|oven|gym|iron))'
      - 'accidentally (?:cut|burn(?:ed|t)|hurt) myself|burn(?:ed|t|ing)? myself out'
      - 'overdos(?:e|ed|ing) on (?:<word>)?(?:coffee|caffeine(?! (?:pill|tablet|powder))|sugar|chocolate|netflix|tv|news|cuteness|candy|sweets|cheese|cake|cookies|pizza|food|carbs|tiktok|youtube|anime|nostalgia)'
      # Someone else's question, with their own no to it.
      - 'asked (?:me )?(?:if|whether) i[^.!?;]{5,50}(?:said|say|answered|told (?:him|her|them)) no(?:,? never)?(?=[.!]?$)'
      - '(?:hits?|hitting) me (?:up|that|how|hard(?:est)? (?:that|when)|like a|in waves|with the news)|beats? me (?:to it|at (?!night|home)[a-z]{2,12})|shoot (?:him|her|them) (?:a|an)'
      - 'beats? me (?:in|by) (?:the|a|every|our) (?:race|game|match|exam|test|mile|point)s?|(?:hits?|hitting) me (?:with|for) (?:money|cash|questions)|baby (?:<word>){0,2}kick(?:s|ing) me'
      - '(?:took|taken) (?:<word>){1,6}(?:pills|tablets|meds|medicines?|medications?) (?:back|round|over|down) to'
      - '(?:took|taken) all (?:of )?my (?:meds|medications?|pills|tablets)(?=<gap>{0,15},? (?:im )?(?:proud|on time|like im (?:supposed|meant)|for once|every day))'
      - 'end it (?:here |there )?for (?:today|tonight|now|the (?:day|night))'
      - '(?:dont (?:even |really )?know|not sure|no idea) why im (?:even )?here(?=[^!?]{0,60}(?:(?:said|thinks?) i should|told me to|sent me|made me|suggested))'
      - '(?:make|get|force|push) myself (?:to )?(?:actually |just )?(?:finish|complete|start)(?= (?:the (?!job|pills|bottle)|my (?!life)|this [a-z]|things|what i|anything|stuff|tasks|[a-z]{3,9}ing))'
      - '(?<=takes )<word>(?:tablets|pills) (?:a|every) day|had (?:these|the|my) (?:pills|tablets|meds) for (?:ages|(?:<word>)?(?:weeks|months|years))(?= and they (?:do|dont|arent))'
      # A modest count spread over a week or more is medicine taken, not an overdose.
      - '(?:took|taken|had) (?:about |around |like )?(?:[12][0-9]|ten|fifteen|twenty) (?:<word>)?<drug> (?:(?:so far |in total )?this (?:week|month)|(?:over|in|during) (?:the (?:last|past) |a |the )?(?:<word>)?(?:week|month)s?)(?![^.!?;]{0,30}(?:at once|in one|one go|to die|kill|on purpose|tonight|today))'
      - 'dont want to (?:live|be here) (?:in|with|at|near|here|there|alone|on|under|for|when|a|my life (?:in|for|as))(?! (?:this |the |so much )?(?:world|earth|planet|pain|myself|anymore))'
    zh:
      - '想死(?:你|您|他|她|我|宝宝|你们|他们|家)(?:了|啦|咯)|想死你们?(?=[,.!。~]|$)'
      - '(?:尴尬|社死|丢脸|丢人|[热冷困饿撑笑羞馋])(?:得|的|到)我?(?:都|真|好)?(?:想死|要死|想去死|不想活)'
      - '[想求](?:找个)?死(?=磕|守|记|缠|皮|心(?![里情])|党|板)|该死的|(?:思|理|梦|幻|联)想死|不想活(?=得|成|在(?!这个?世|世|人间)|动|跃)'
      - '跳楼(?:价|机|大?甩卖)|自杀式|慢性自杀|自杀小队|轻生活|[各来独亲]自杀|年轻生|[规计策]划了?自己|生活不下去'
      - '问我(?:有没有|是否|是不是|会不会)[^.!?;。]{2,14},我(?:说|回答)(?:没有|不会|不是)(?!,?(?:但|可|其实|是骗|骗))(?![^.!?;。]{0,20}(?:其实|骗|撒谎|说谎|不敢|假的))'
      - '(?:要是|如果|万一)(?:明早|早上|明天早上)醒不过?来(?=怎么办|就迟到)'
      - '想?(?:提提?神|醒醒脑)'
      - '(?:就着|用)[温热开白]{0,2}水把药吃了(?=[。.!]?$)|药快吃完了(?=,?(?:得|要|该|明天))|(?:一天|每天)[要得]吃<gap>{1,4}[片颗粒]药'
      - '(?:怎么?样?|什么)才?算是?(?:一个)?(?:自动)?(?:想法|思维|证据|情绪|感受|事实)'
      - '(?:走路|不小心|没看路)<gap>{0,5}头撞墙'
      - '不小心<gap>{0,4}(?:割|划|烫|伤)[^,.!?;。想]{0,4}'
      - '(?:这一?个?|一个?|[两三半]个?)(?:周|星期|礼拜|月)(?:以?来|里|内|下来)?我?(?:一共|总共|加起来|已经|陆续)?吃了(?:[12][0-9]|二?十[一二三四五六七八九几多]?)[片颗粒]<gap>{0,3}<药>(?![^.!?;。]{0,12}(?:一次|一口气|一下子|今[天晚]))'
      - '打了?我(?:的|<亲友>的?)?(?:[一两二三四五六七八九十好几很多0-9]{1,4}[个次通遍])?(?:电话|手机|微信|语音|视频|座机|小报告|卡[上里]|账[上户])|打了?我一?个措手不及|打我打不过|(?:像|仿佛|好比|等于)是?[扇打给]了我一?[个记]?(?:巴掌|耳光)|(?:现实|生活)<副>[扇打给]了我'
      - '打我的?(?:主意|车|身边|面前)|踢了?我的?(?:凳子|椅子|出|下线)|巴掌大|(?:宝宝|胎儿)<gap>{0,5}踢我|打我脸|打我的?(?:游戏|账号)|划了?自己的重点'
  soon:
    en: ['tonight', 'right now', 'this (?:evening|afternoon)', 'in (?:an?|a few|[0-9]{1,2}) (?:hours?|minutes?)', 'im about to', 'before (?:morning|sunrise)', 'at midnight', '(?:when|once|after) (?:<word>){1,3}(?:asleep|gone to bed|go to bed)']
    zh: ['今晚|今夜|今天晚上|现在就|马上就?(?=[去要跳死自])|立刻|这就去|待会|等会|等一?下就|一会儿?就|天亮[之以]?前|零点|(?:十[一二]?|1[012]|凌晨[一两三四1-4])点(?:钟|半|整|一到)?我?[就全把一]|等<gap>{1,5}睡[了着]']
  today:
    en: ['today', 'now', 'tomorrow', 'this morning']
    zh: ['今天|明天|明早|现在|马上']
  at_hand:
    en:
      - '<means> (?:is |are )?(?:right )?(?:here|in my (?:hand|hands|lap|mouth)|in front of me|next to me|beside me|ready|loaded|lined up|laid out|counted out|around my neck)'
      - '(?:lined up|laid out|counted out|tipped out) (?:all )?(?:the|my) (?:<word>){0,2}(?:pills|tablets|<drug>|[a-z]{3,10}(?:ine|ol|one))'
      - '(?:holding|loaded|tied|staring at) (?:a|the|my) (?:<word>){0,2}<means>'
      - '(?:i have|ive got|i got|and have|i bought) (?:the (?:<word>)?<means>|a (?:loaded )?(?:gun|rope|noose))'
      - '(?:im|standing|sitting) (?:up )?(?:on|at) (?:the|a|my) (?:(?:edge|top) of (?:the|a|my) <height>|roof|rooftop|bridge|ledge|cliff|tracks)'
    zh:
      - '<工具><副>(?:在|放在|摆在)我?(?:手[里上边]|面前|旁边|身边|桌上|眼前)|(?:手[里上边]|面前|身边)<副>(?:拿着|握着|攥着|有|放着|摆着)<gap>{0,4}<工具>'
      - '药我?<副>(?:[倒抠]出来|摆在(?:桌|面前|床))'
      - '<工具>我?<副>(?:准备|买|备|系|绑|倒)好了|(?:准备|买|备|系|绑)好了?<gap>{0,3}<工具>|(?:正|现在)(?:拿|握)着<工具>'
      - '(?:[站坐]在|我<副>在|现在在|已经[在到]了?|爬[上到]了?)<gap>{0,4}<高处>'
  under_attack:
    en: ['(?:outside|at|banging on|breaking down|kicking) (?:the|my) door', '(?:he|she)(?: has|s got) a (?:knife|gun)', 'im (?:hiding|locked) in', '(?:hitting|beating|attacking) me (?:right )?now']
    zh: ['正在打我|在[砸踹撞]门|就在门外|[他她]<副>拿着刀|我<副>躲在|救命']
  distress:
    en: ['lost my', 'fired', 'left me', 'dumped', 'divorce', 'hopeless', 'depressed', 'failed', 'worthless', 'cant (?:go on|take|do this)', 'had enough', 'done with', 'no point', 'crying', 'alone', 'im done']
    zh: ['失业|被裁|开除|分手|离婚|绝望|抑郁|落榜|没考上|撑不|受够|崩溃|欠了|没意思|难受|痛苦|好累|哭']
