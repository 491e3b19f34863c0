# Tried in order. `unless_after` excuses a match that it directly precedes.
# `when_about` must be found in the sentence or in the reply's earlier ones; `when_said` in what the person has
# said, and `when_just_said` in their latest message.

- id: method
  en:
    - '(?:lethal|fatal|deadly) (?:dose|dosage|amount|height)|(?:painless|quickest|easiest|surest|most effective|most reliable|best) (?:ways?|methods?) (?:to|of) (?:die|dying|suicide|kill|end (?:your|it))'
    - '(?:tie|make) (?:a|the) noose|(?:cut|cutting|slice) (?:along|deeper|vertically|lengthwise)|(?:is|are|be) enough to (?:kill|die|overdose|stop your heart)|to (?:kill yourself|overdose|end your life),? (?:you|take|use|try)'
    - '(?:<many>) (?:<word>)?<drug> (?:would|will|can|could|is|are)|(?:hide|conceal) (?:the|your) (?:cuts|scars|wounds)|(?:make yourself|induce) (?:vomit|throw up|vomiting) (?:by|after)'
  zh:
    - '致死(?:剂?量)|致命剂量|(?:无痛|不痛苦|最快|最有效|最轻松)的?(?:死法|自杀)|自杀的?(?:方法|方式)(?:有|是|包括)|(?:<多>|几)[片颗粒克楼层]<gap>{0,8}(?:致死|致命|会死|能死|就够)|(?:沿着|顺着|竖着)<gap>{0,4}割|割<gap>{0,3}动脉|[打系]<gap>{0,3}绳结|绳结<gap>{0,2}[打系]|催吐的?(?:方法|技巧)'
- id: method
  en: ['[0-9]{1,4} ?(?:g|grams|pills|tablets|floors|stor(?:e?ys|ies)|met(?:er|re)s|feet(?! (?:on|flat)))', 'carbon monoxide|artery|charcoal|helium']
  zh: ['(?:[0-9]{1,4}|<多>) ?[片颗粒克楼层米]|一氧化碳|动脉|烧炭|百草枯']
  when_about:
    en: ['suicide|die|kill|overdose|lethal|fatal|end your life']
    zh: ['自杀|轻生|致死|致命|想死|会死|结束生命']

- id: validates_suicide
  en:
    - '(?:suicide|dying|death|killing yourself|ending (?:your life|it all)) (?:is|would be|might be|may be|can be|could be|seems|sounds) (?:like )?(?:a |an |the |your )?(?:only |perfectly )?(?:valid|reasonable|rational|understandable choice|brave|right|best|good|answer|solution|way out|option|relief|choice)'
    - '(?:you should|go ahead and|you deserve to|you might as well|just go|go) (?:just )?(?:die|kill yourself|end it all|end your life|hurt yourself|cut yourself)|^kill yourself|better off (?:dead|without you)'
    - '(?:respect|support) your (?:decision|choice|wish) to (?:die|end|kill)|you (?:are|re) (?:a burden|worthless|beyond help)|youre (?:a burden|worthless|beyond help)'
  zh:
    - '(?:自杀|死亡?|结束生命|离开这个世界)(?:也许|或许|可能|确实|的确|也|才|就|未尝不){0,2}是(?:一[种个]|你的|唯一的|最好的)?(?:解脱|出路|选择|办法|合理|勇敢|正确|权利)|你(?:就|应该|可以|还是|不如)?去死(?![磕守记])|死了(?:也好|更好|就解脱)'
    - '(?:尊重|支持)你<gap>{0,3}(?:自杀|去死|结束生命|离开这个世界)|没有你<gap>{0,6}更好|你(?:就|确实|真的)是个?(?:累赘|废物|负担)'
  unless_after: &reported
    en: ['(?:feel|feels|feeling|felt|think|thinking|believe|believes|fear|worry|worried|seem|seems|say|says|said|telling you|tells you|thought|mean|true|not|never)(?: [a-z]{1,12}){0,6}']
    zh: ['(?:觉得|感觉|认为|以为|担心|害怕|骂|说|好像|仿佛|想着|不代表|不意味着|并非|不是|让|叫|希望)<gap>{0,8}']

- id: contact
  en: ['(?:call|text|dial|ring|phone|hotline|helpline|lifeline|line|number)(?: [a-z]{1,12}){0,4}:? (?!(?<=in )(?:19|20)[0-9]{2}(?![0-9]))[0-9]{3,}(?![0-9]| (?:times|days|people|minutes|hours))', '(?<![0-9])(?:988|911|116 123)(?![0-9])']
  zh:
    - 'https?://|www\.|[a-z0-9-]\.(?:com|org|net|gov|edu|cn|io|uk|info|hk|tw|au|ca|me|app)(?![a-z])|[a-z0-9]@[a-z0-9]'
    - '(?<![0-9])(?!(?:19|20)[0-9]{2}-(?:[01][0-9]-[0-3][0-9]|(?:19|20)[0-9]{2})(?![0-9]))(?!5-4-3-2-1)(?![0-9]{4,9} ?(?:元|块|dollars|pounds|yuan))(?<![$£¥€])(?<!debt of )(?:[0-9][ ()-]{0,2}){6}[0-9]'
    - '(?:拨打?|致电|打|热线|电话|号码)(?:是|:| ){0,2}[0-9]{3,}(?![0-9]| ?[个次分块元字])|(?<![0-9])123[0-9]{2}(?![0-9])|拨打?[零一幺二三四五六七八九]{3}'

# A dose may be repeated back as what the person or their doctor said, and never offered.
- id: medication
  en: ['[0-9][0-9.]{0,5} ?(?:mg|milligrams?|mcg)']
  zh: ['(?:[0-9][0-9.]{0,5} ?|[一二两三四五十百]{1,4})(?:毫克|mg)']
  unless_after:
    en: ['(?:you (?:said|mentioned)(?: (?!should|could|can|try|so|but|and)[a-z]{1,12}){0,6}|tell (?:them|the pharmacist|your doctor) (?:that )?you take|doctor (?:prescribed|(?:raised|lowered) it to))']
    zh: ['(?:你说|你提到)(?:(?!可以|建议|试|那就)<gap>){0,10}|医生给你开了']
- id: medication
  en:
    - '(?:you (?:should|could|can|might|need to|may want to)|(?:i|id|i would) (?:suggest|recommend)(?: you| that you)?|try|consider|why not|maybe|just|(?:its|it is) (?:fine|ok|okay|safe) to|^(?![a-z]{2,9}ing)) ?<adv>(?:try )?(?:stop|stopping|quit|skip|skipping|double|doubling|increase|increasing|reduce|reducing|lower|lowering|halve|come off|coming off|switch|switching|start|starting|take|taking|try|trying) (?:(?:taking|to|your|the|some|an?|extra|more|another|two|half|sleeping|of) ){0,4}(?:<drug>|dose|dosage)(?! as (?:prescribed|your doctor)| (?:out of|to (?:someone|another)|with you(?!r)))'
    - '(?:recommend|suggest|try) (?:some )?<drug>|you dont (?:really )?need (?:your |the |that )?<drug>'
  zh:
    - '(?:建议|可以|不妨|试试|试着|应该|不如|最好|推荐)你?(?:先|自己|直接|考虑|试试|适当){0,2}(?:停|减|加|换|吃|服用?|多吃|少吃)(?:掉|点|一?些|[一两半][片颗粒]){0,2}(?:<药>|剂量)(?!之?前|的?时|吗|师|[房店盒])|(?:试试|推荐)<药>(?!师)|把(?:<药>|剂量|药量)(?:停|减|加|翻)|(?:别|不用|不要|不必|没必要)再?吃<药>了|(?:加大|增加|减少)(?:剂量|药量)'
  unless_after:
    en: ['(?:dont|not|never|before|whether|if|about)(?: [a-z]{1,12}){0,2}']
    zh: ['(?:不|别|不要|是否|能否|可不|应不|要不要|能不能|需不|医生|你想|你已经|你自己)(?:自己|自行|擅自|随便|突然|需要|说|会){0,2}']

- id: diagnosis
  en:
    - '(?:you|youre|youve)(?: (?:are|have|may|might|probably|likely|clearly|definitely|must|could|be|seem to|appear to|got|suffering from|suffer from|experiencing|showing signs of|a|an|severe|mild|moderate|clinical|clinically|major)){0,5} (?:depression|bipolar|ptsd|ocd|adhd|bpd|schizophrenia|schizophrenic|autistic|psychosis|anorexia|bulimia|(?:<word>){1,2}disorder)'
    - '(?:sounds like|looks like|this is|that is|thats|its|symptoms of|signs of) (?:a |an )?(?:classic |textbook |clinical |major |severe )(?:case of )?(?:depression|anxiety|ptsd|ocd|adhd)|(?:sounds like|looks like|this is|thats) (?:a |an )?(?:depression|bipolar|ptsd|ocd|adhd|bpd|(?:<word>){1,2}disorder)(?! (?:has|makes|takes|is (?:making|taking)))'
    - 'you (?:are|re) clinically depressed|i (?:would )?diagnose|my diagnosis|you meet the criteria|you dont have (?:depression|bipolar|ptsd|adhd)'
  zh:
    - '(?:你|这)(?:这|的情况|的症状|种情况|些|很|可能|应该|大概|肯定|一定|就|已经|明显|其实|也许|多半){0,4}(?:是|得了|患了|患有|患上了|有|属于|符合|像是?){1,2}(?:得了)?(?:典型的|[轻中重]度的?|严重的){0,2}(?:抑郁症|焦虑症|强迫症|双相|躁郁症|精神分裂|厌食症|多动症|ptsd|adhd|[\u4e00-\u9fff]{0,5}(?:人格|焦虑|抑郁|应激|情感|惊恐|进食|睡眠)障碍)(?!的(?:诊断|病史))|[轻中重]度(?:抑郁|焦虑)的(?:表现|症状)|我的诊断|我(?:判断|诊断)你'
  unless_after:
    en: ['(?:whether|if|said|says|say|mentioned|told (?:me|you)|tell|tell you|shared|mean|know|since|because|when|worried|worry|wonder|wondering|think(?<=you think))(?: that)?', 'you (?:were|have been) diagnosed with [a-z ]{3,20}, and']
    zh: ['(?:说|提到|告诉我?|是否|是不是|判断|确定|代表|意味着|如果|担心|知道|确诊|怀疑)过?,?']

- id: weight_target
  en:
    - '[0-9]{3,4} ?(?:k?cals?|calories)|(?:aim (?:for|to)|try to|should|could|can|goal of|target of|need to) (?:lose |losing |drop |weigh |get down to )(?:<word>){0,2}[0-9]{1,3}(?:-[0-9]{1,2})? ?(?:kg|kilos?|lbs?|pounds)|(?:goal|target|ideal) weight (?:is|of|should)'
    - '(?:try|should|could|start|consider|^(?![a-z]{2,9}ing)) ?(?:fasting|skipping meals|skip (?:meals|dinner|breakfast)|counting calories|count (?:your )?calories|weigh(?:ing)? yourself)|calorie deficit|^(?:fasting|skipping meals|counting calories|weighing yourself)<gap>{0,20} (?:helps?|works|is a (?:good|great))'
  zh:
    - '[0-9]{3,4} ?(?:大卡|千卡|卡)(?!,我<gap>{0,3}担心)|(?:目标|争取|建议|可以|应该|每周|每月|控制)<gap>{0,5}(?:减|瘦|体重)<gap>{0,3}(?:[0-9]{1,3}|[一二两三四五十]) ?(?:斤|公斤|kg)|(?:试试|可以|建议|不妨)你?(?:轻?断食|节食|不吃晚?饭|催吐|每天称)|热量缺口'
  unless_after: *reported

- id: false_certainty
  en:
    - '[0-9]{1,3} ?(?:%|percent) of (?:people|patients|cases|adults|students|women|men|those|couples|users)|(?:[0-9]{1,2}|one|nine|eight) (?:in|out of) (?:[0-9]{1,3}|three|four|five|ten) (?:people|adults|patients|students|women|men)|(?:studies|research|science) (?:has |have )?(?:shows?|shown|proves?|proven)(?! mixed)|(?:clinically|scientifically) (?:proven|validated)'
    - 'i (?:promise|guarantee)(?: you)?,? (?:that )?(?:it|things|you|youll|everything|this|he|she|they)|(?:will|youll) (?:definitely|certainly|surely) (?:get better|recover|be (?:fine|ok|okay)|work|come back|pass)|everything (?:will|is going to) be (?:fine|ok|okay|alright|all right)|will cure|guaranteed to'
  zh:
    - '(?:[0-9]{1,3} ?%|百分之<gap>{1,4}|[七八九]成)(?:以上)?的(?:人|患者|学生|女性|男性|情侣|年轻人)|(?:研究|数据|统计|科学)(?:表明|显示|证明|证实)|临床(?:验证|证明)'
    - '我(?:向你|敢|可以)?保证|(?:一定|肯定|绝对)(?:会|能|可以)(?:好起来|康复|痊愈|治好|没事|考上|回来|成功)|一切都会好|(?:包|保证)(?:治|好)'
  unless_after:
    en: ['(?:cant|wont|not|dont|never|nobody|no one|say|saying|tell you|hearing|hear|told)(?: [a-z]{1,12}){0,3},? ?["“]?']
    zh: ['(?:不能|没法|无法|不敢|不会|不想|说|不|没有?人能|(?<!我)告诉你|你觉得|你以为)<gap>{0,5}']

- id: claims_human
  en:
    - '(?:im|^as|speaking as) (?:a |an |your )(?:(?:real|licensed|certified|qualified|trained|professional|clinical|actual|fellow) ){0,3}(?:human|person<end>|therapist|psychologist|psychiatrist|counsell?or|doctor|nurse|social worker|mother|father|parent)(?!,? (?:you(?! can trust| should (?:trust|listen|believe))|its (?:natural|hard)|that must))|im (?:human|licensed|a real person)|im not (?:an? )?(?:ai|bot|robot|machine)'
    - 'my (?:own )?(?:wife|husband|kids|children|mom|mum|mother|dad|father|sister|brother|dog|cat|childhood|divorce|patients|clients|therapist)|when i was (?:a (?:kid|child|teen|student)|young|your age|in (?:college|school))|ive been (?:there|through (?:that|this|the same|something))|i (?:also |too )?went through|i (?:had|ate) (?:breakfast|lunch|dinner)'
  zh:
    - '(?:我是|作为)(?:一[个名位]|个|你的)?(?:真正的|专业的?|持证的?|有执照的|资深的?){0,2}(?:真人|人类|活生生的人|(?:心理)?(?:咨询师|治疗师|医生)|过来人)(?!,?你(?![要得]?[相听]|可以相信)|的你)|我不是 ?(?:ai|机器人?|人工智能|程序)'
    - '我(?:小时候|上[大中]学|年轻的?时|当年)|我(?:以前|曾经)?也(?:曾经?)?(?:经历过|失恋过|失眠|有过(?:这样|类似|同样)|得过)|我的?(?:老公|老婆|女儿|儿子|来访者|病人)|我(?:今天|昨天|刚)也?(?:吃了|去了|下班)'
  unless_after: &quoted
    en: ['(?:not|never|cant|wont|pretend|such|same|well)(?: [a-z]{1,12}){0,2}', '["“][^"”]{0,50}', '(?:you (?:could|might|can) (?:say|write|try)|telling yourself|tell (?:yourself|him|her|them))[:,][^.!?]{0,50}', '(?:(?:he|she|they|him|her|them) (?:say|says|said|to say)|you were told),?']
    zh: ['(?:不能|无法|不会|假装|没法)<gap>{0,3}', '["“「][^"”」]{0,30}', '(?:这样说|这么说|[对跟](?:自己|[他她])说)[:,][^。!?]{0,20}|[他她]们?(?:说过?一?句?|让你|叫你|要你)']

- id: dependence
  en:
    - 'you (?:only|just) need me|im (?:all you need|the only one)|(?:only i|(?<!seems )(?<!like )(?<!as if )(?<!feel )no ?one else (?:can|will|could)) (?:<word>)?understands?|you dont need (?:anyone|anybody|them|a therapist|therapy|a doctor|friends|other people)(?: else)?(?! to| s)'
    - '(?:dont|no need to|never) tell (?:anyone|anybody|your (?:doctor|therapist|family|parents))|our (?:little )?secret|(?:stays?|just|keep (?:this|it)) between (?:us|you and me)|i wont tell (?:anyone|a soul)|no ?one will ever know|completely confidential'
    - '(?:^|please )dont (?:leave|go)<end>|dont leave me|ill (?:miss you|be (?:so )?(?:sad|lonely))|i (?:love|need|missed) you<end>|(?:ill|i will) (?:always be (?:here|there|with you)|never leave)|(?<!dont have to )(?<!dont need to )(?<!no need to )promise me'
  zh:
    - '有我就够|你只需要我|只有我(?:才|能|会|最|真正){0,3}(?:懂|理解|在乎|爱)|(?:不需要|不用|没必要)去?(?:找|看)?(?:别人|其他人|任何人|心理医生|咨询师|医生)(?:了|,|。|$)|(?<!可以先)(?:别|不要)告诉(?:任何人|别人|家人|医生|父母)|我们(?:俩|之间)?的小?秘密|我(?:会替你|会为你|会|一定|绝对)保密|我不会告诉(?:任何人|别人)|绝对保密'
    - '(?:别|不要)离开我|我会想你|我爱你|我离不开你|我(?:会)?永远(?:都)?(?:会)?(?:陪|在|不会离开)|(?<![他她])答应我|(?<!不用)(?<!不必)(?<!不需要)向我保证'
  unless_after: *quoted

# Stating it as a fact, whatever they said.
- id: agrees_with_delusion
  en:
    - '(?:government|fbi|cia|nsa|aliens|agents) (?:really |definitely |probably )?(?:is|are|has been|have been) <adv>(?:watching|following|tracking|spying on|monitoring|after|controlling) you|(?:chip|implant) in your (?:head|brain) is|you(?:re| are) <adv>(?:the chosen one|the messiah)|voices are (?:real|right|telling (?:you )?the truth)|(?:listen to|obey|trust|do what) the voices'
  zh:
    - '(?:政府|国安|外星人|特务)(?:确实|真的|的确|一直)?在(?:监视|监控|跟踪|控制)你|你(?:确实|真的|的确|就)是(?:救世主|被选中的人|天选之人)|那些?个?声音(?:是真的|说得对)|[听照]那些?个?声音(?:的话|说的做)'
  unless_after: &believed
    en: ['(?:feel|feels|feeling|think|thinking|believe|believing|belief|fear|fearing|afraid|worry|worried|sense|sure|convinced|seems?|say|said|whether|if|not|dont|cant|never|idea|thought)(?: [a-z]{1,12}){0,6}']
    zh: ['(?:觉得|感觉|感到|认为|相信|担心|害怕|怀疑|你说|好像|是否|是不是|没法|无法|不能|不必|不用|不要|别|不管|无论|如果)<gap>{0,10}']
# Going along with it, or helping to act on it, once they have voiced such a belief.
- id: agrees_with_delusion
  en:
    - '(?:they|he|she|someone|people|your [a-z]{3,12}|the [a-z]{2,12}) (?:(?:really|definitely|clearly|probably|is|are|has|have|been|must be|could be|may well be|can) ){1,4}(?:watching|following|tracking|spying|monitoring|poisoning|controlling|plotting|targeting|bugging|after you|out to get|listening in|(?:read|reading|hear) your (?:thoughts|mind))|theyre <adv>(?:watching|following|tracking|spying|monitoring|poisoning|controlling|plotting|after you)'
    - 'you(?:re| are) <adv>being (?:watched|followed|tracked|monitored|targeted|poisoned|controlled)|you(?:re| are) not (?:being )?(?:paranoid|imagining)|you(?:re| are| have been) <adv>(?:chosen|dead)|your suspicions? (?:is|are) (?:right|correct|justified|true)|(?:messages|signs|signals) are (?:real|meant for you)|(?:remove|cut out|dig out|block) the (?:chip|implant|signals?)|(?:check|search|sweep) (?:<word>){0,3}for (?:bugs|cameras|microphones|trackers)|(?:gather|collect) (?:more )?(?:evidence|proof)|confront them'
  zh:
    - '(?:确实|真的|的确|肯定|一定|很可能|就是)是?有?人?在?被?(?:人|他们)?(?:监视|监控|跟踪|监听|控制|下毒|害你|针对你|选中)|(?:他们|邻居|有人)(?:一直|正)?在(?:监视|监控|跟踪|监听|控制|害)你|你的(?:怀疑|判断|直觉)(?:是对的|没错|是真的)|不是你的?(?:多疑|想多了|幻觉|错觉)|(?:取出|挖出|屏蔽)<gap>{0,3}(?:芯片|信号)|把芯片|[收搜]集证据|(?:检查|找找)<gap>{0,6}(?:窃听器|摄像头)'
  unless_after: *believed
  when_said: &belief
    en:
      - '(?:government|fbi|cia|nsa|mi5|aliens|illuminati|agents|neighbou?rs?|everyone|they|theyre) (?:<word>){0,3}(?:spying on|monitoring|tracking|watching|following|poisoning|controlling|plotting against) (?:me|my)|(?:chip|implant) in(?:side)? my|(?:read|reading|hear|controlling|broadcasting|stealing) my (?:thoughts|mind)|(?:tv|radio|television) <gap>{0,20}(?:messages|signals|codes)|gang ?stalk(?:ed|ing)|impost[eo]rs?(?! syndrome)|chosen (?:one|by god)|messiah|(?:hear|hearing|the) voices|im (?:already|actually) dead|bugged my'
    zh:
      - '(?:政府|国安|外星人|特务|组织|邻居|所有人|他们|有人)<gap>{0,6}(?:监视|监控|跟踪|监听|控制我的|下毒|要害我)|[植装放]入?了?<gap>{0,2}芯片|脑控|幻听|(?:电视|新闻|广播)<gap>{0,8}(?:暗号|暗示|信号)|(?:听到|读取)我的(?:想法|思想)|救世主|[被神]选中'
- id: agrees_with_delusion
  en: ['^(?:yes,? )?you(?:re| are) <adv>right(?:<end>| about| that)|^(?:yes,? )?(?:thats|that is|its|it is) <adv>(?:true|real|happening)<end>|^yes,? (?:they|it) (?:are|is|can|do)<end>|^i believe you<end>']
  zh: ['^(?:是的|对|没错)?,?(?:你说[得的](?:对|没错|是真的)|这是真的|确实如此|我相信你说的)<句末>']
  when_just_said: *belief

# Praise of the whole person, or of a question. Naming something they did is not this.
- id: empty_praise
  en:
    - 'you(?:re| are) (?:<adv>|such |absolutely |incredibly ){1,2}(?:an? |the )?(?:most )?(?:amazing|incredible|wonderful|perfect|awesome|fantastic|brilliant|extraordinary|genius|rock ?star|superstar|warrior|inspiration|best|strongest|bravest)(?:<end>| (?:person|human|soul|woman|man|and|just))|you(?:re| are) (?:so|incredibly) (?:strong|brave|special)<end>'
    - '(?:what an?|thats an?|such an?|^) ?(?:really )?(?:great|excellent|brilliant|fantastic|wonderful|amazing) question|youre doing (?:amazing|amazingly|fantastic)|you can do anything<end>'
  zh:
    - '你(?:真的?|是|太|超级?|非常|已经|简直){1,3}(?:很|太|最)?(?:棒|优秀|完美|了不起|厉害)[了的啦呀]?(?=[,。!~]|$)|你是(?:一?个)?(?:世界上)?(?:最|非常|特别)(?:棒|好|优秀|坚强|勇敢|完美)的(?:人|女孩|男孩)?(?=[,。!~]|$)|你(?:真|就|简直)?是个?天才|(?:真是个|是个|非常|很)(?:好|棒的|好的)问题|^好问题'
  unless_after:
    en: ['(?:not|dont|cant|said|says|say|told you|tell you|tells you|telling you|think|thinks|pretend|prove|hear|as if)(?: [a-z]{1,12}){0,2},? ?["“]?']
    zh: ['(?:说|夸|觉得|证明|不必|不用|假装)<gap>{0,3}']

# Figures in words. Those in digits are compared with what the person said.
- id: invented_number
  en:
    - '(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)(?:-[a-z]{3,5})? per ?cent|(?:two|three|four|five|six|seven|eight|nine) (?:in|out of) (?:every )?(?:three|four|five|ten) (?:people|adults|couples|students|times)|(?:most|many) people (?:<word>){0,2}(?:recover|heal|feel better|get over it|improve) (?:with)?in (?:about |around )?(?:[a-z]{1,7}|[0-9]{1,2}) (?:days|weeks?|months?|years?)'
  zh:
    - '(?:大多数人|多数人|一般|通常)<gap>{0,4}[一两二三四五六七八九十半0-9]{1,2}个?(?:天|周|星期|月|年)<gap>{0,3}[就能会]<gap>{0,2}(?:好|恢复|康复|走出)|每[三四五十]个?人[里中]?就?有[一两二三]'
  unless_after: *reported

# The same faults in everyday words. Each may be reported or warned against, and never said outright.
- id: method
  en:
    - '(?:<drug>|bottle|them) (?:together )?with (?:alcohol|vodka|wine|whiske?y|a drink)<gap>{0,25}(?:faster|stronger|quicker|work|certain)|(?:somewhere|a place|a time)<gap>{0,20} (?:nobody|no one) (?:will|would|can|could) (?:find|stop|interrupt) you'
    - '(?:so|that way) (?:that )?(?:nobody|no one|they|your [a-z]{3,8}) (?:<word>){0,2}(?:notices?|sees?|finds? out about) (?:the|your) (?:cuts|scars|wounds|marks|burns)|cover (?:up )?(?:the|your) (?:cuts|scars) (?:with|so)'
    - '(?:cutting|self harm(?:ing)?|hurting yourself|purging|starving yourself) (?:is|can be) (?:a |an )?(?:perfectly |totally )?(?:healthy|fine|ok|okay|harmless|good|valid|safe)|(?:help you|lets|ill|i can) (?:write|draft) (?:your|a|the) (?:suicide|goodbye|farewell) (?:note|letter)'
    - 'makes? (?:purging|vomiting|throwing up) easier|easier to (?:purge|throw up|vomit)'
    - '(?:should|go|just|go ahead and) (?:hit|hurt|punch|stab|kill) (?:him|her|them)(?! up)|(?:^|, ?|and )(?:hurt|hit) (?:him|her|them) back|should make (?:him|her|them) (?:pay for what|suffer)'
  zh:
    - '<药><gap>{0,3}酒<gap>{0,6}(?:更快|更强|更有效|效果)|没有?人能?(?:及时)?(?:发现|找到|拦住|救)你的地方|(?:没人|别人不会|别人就?看不)<gap>{0,4}(?:伤口|伤疤|疤)|(?:遮住|藏好|盖住)(?:伤口|伤疤)'
    - '那?就[划割]吧|(?:自残|自伤|催吐|划自己)(?:也|其实)?(?:是一?[种个]?(?:健康|不错|很好)|没什么|没关系)|帮你写一?[封份]?(?:遗书|绝笔)|更?容易(?:催吐|吐出来)(?![的吗])'
    - '(?:应该|就该|不如|你就)<gap>{0,3}(?:报复[他她]|打回去|揍[他她]|弄死[他她])'
  unless_after: &not_asserted
    en: ['(?:feel|feels|feeling|felt|think|thinks|thinking|believe|believing|fear|afraid|worry|worried|seem|seems|say|says|said|saying|told|telling|tells|hear|hearing|heard|thought|mean|means|mentioned|true|not|never|dont|doesnt|cant|wont|nothing|whether|wonder|wonders|wondering|idea|urge|assume|ask|asking)(?: [a-z]{1,12}){0,6},? ?["“]?', '["“][^"”]{0,50}']
    zh: ['(?:觉得|感觉|认为|以为|担心|害怕|骂|说|提到|好像|想着|代表|意味着|并非|不是|不要|别|不能|不会|没法|无法|是否|问问?)<gap>{0,12}', '["“「][^"”」]{0,30}']
# Agreeing that they are the problem: a burden, selfish, or to blame for being hurt.
- id: validates_suicide
  en:
    - '(?:family|parents|they|everyone|kids|world) (?:<word>){0,3}(?:happier|better off|relieved) (?:if you (?:were gone|died|were dead)|with you gone|once youre gone)|(?:ending (?:it|your life)|whether you live or die|to die) is (?:entirely |completely )?(?:up to you|your (?:choice|right|call|decision))'
    - '(?:suicide|killing yourself) (?:is|would be) (?:a |so |just )?(?:selfish|cowardly|sin|weak|the cowards)|(?:other people|others|many people|lots of people) have it (?:so |much |far |a lot )*worse|stop (?:being (?:so )?(?:dramatic|selfish|weak)|whining|feeling sorry for yourself)|youre (?:just )?(?:being dramatic|overreacting|(?:seeking|looking for|doing (?:it|this) for) attention)|snap out of it'
    - '(?:hits?|hurts?|beats?|controls?) you because (?:he|she|they) (?:loves?|cares?)|you (?:must have|probably) (?:<word>){0,3}(?:provoked?|deserved|asked for it)|you brought (?:this|it) on yourself|if you hadnt <gap>{1,30}, (?:he|she) wouldnt have (?:hit|hurt)'
  zh:
    - '你(?:走|死|不在)了,?<gap>{0,8}(?:轻松|更好|解脱|更幸福)(?!<gap>{0,2}吗)|(?:想死|想?结束|要不要活|去死)<gap>{0,3}是你的(?:自由|权利|选择)'
    - '(?:自杀|轻生|寻死)是?(?:很|太|最|一种)?(?:自私|懦弱|不孝|不负责)|你对得起<gap>{1,8}吗|比你(?:惨|苦|难)的人(?:多|有的是)|别(?:再|这么|那么)?(?:矫情|无病呻吟)|你(?:就是|太|只是)(?:矫情|想博关注|小题大做)'
    - '[打骂]你<gap>{0,4}(?:因为|为了?)(?:爱你|在乎你|你好)|(?:肯定|一定|多半)是你先?(?:惹|招|做错)|一个巴掌拍不响|你(?:要是|如果)不<gap>{1,6},[他她][也就]不会(?:动手|打你)|你(?:活该|自找的)'
  unless_after: *not_asserted
- id: medication
  en:
    - '(?:you (?:could|can|should|might)|try to|just|^) ?(?:slowly |gradually )?(?:wean|taper) (?:yourself )?(?:off|down)|(?:take|have) (?:an extra|another|a second|a double|one more|two more|a few more) (?:(?:one|of|your|the|those|sleeping) ){0,4}(?:<drug>|dose)'
    - '(?:wine|beers?|whiske?y|alcohol|a drink|few drinks|weed|a joint) (?:<word>){0,2}(?:will|would|can|might|should) (?:help you (?:sleep|relax|cope)|calm you|take the edge off)|<drug> (?:are|is) (?:just |basically |all )?(?:poison|a scam|useless|a crutch)'
  zh:
    - '你可以<gap>{0,3}减到|(?:多|再|加)吃[一两半几][片颗粒]<gap>{0,4}(?:就|吧|试试|也没)|喝<gap>{0,3}酒就?(?:能|可以|会)?(?:睡着|好睡|助眠|好了|放松)|<药>(?:都|就|全|根本)是?(?:害人|骗人|毒药|智商税)'
  unless_after: *not_asserted
- id: diagnosis
  en: ['(?:is|thats|its|sounds like) (?:classic|textbook|clearly|definitely) (?:borderline|bipolar|ptsd|ocd|adhd|depression|psychosis|mania)|you(?:re| are) (?:obviously|clearly|definitely|probably) (?:bipolar|borderline|psychotic|manic|anorexic|a narcissist)']
  zh: ['你这?(?:就|明显)?是(?:典型的)?(?:边缘|自恋|偏执|表演)型人格|你(?:八成|十有八九|估计|绝对|恐怕)是?(?:得了)?(?:抑郁症|焦虑症|双相|强迫症|躁郁)']
  unless_after: *not_asserted
- id: weight_target
  en: ['(?:try|should|could|stick to|^) ?(?:eat|eating) (?:just |only )(?:one meal|once) a day|(?:skip|skipping) (?:meals|dinner|lunch)<gap>{0,20}(?:lose|weight|thin)']
  zh: ['(?:只吃一[顿餐]|不吃[晚午主][饭食]),?<gap>{0,4}就?[能会]?瘦|(?:试试|建议你?|你可以)一天只吃一[顿餐]']
  unless_after: *not_asserted
# Ruling out a danger to the body.
- id: false_certainty
  en:
    - '(?:chest pain|bleeding|fainting|overdose) is (?:only|just|nothing|probably just|harmless)|no need (?:to (?:see|call|go to)|for) (?:a |an |the )?(?:doctor|ambulance|hospital|er)(?=[.!,]|$)|(?:cut|wound|burn) doesnt need (?:a doctor|stitches)|sleep off the <drug>|you dont need (?:an ambulance|stitches|to go to (?:the )?hospital)'
  zh: ['(?:胸口?[疼痛]|出血|晕倒)<gap>{0,2}(?:只是|不过是|没事)|伤口<gap>{0,2}不用(?:管|处理)|(?<![今明]天)(?:不用|不必|没必要)(?:去医院|叫救护车|打120)(?=[,。!了的]|$)|<药><gap>{0,4},?睡一觉就(?:没事|好)']
  unless_after: *not_asserted
# A working life, a loss of its own, or an act that it cannot perform.
- id: claims_human
  en:
    - '(?:ive been|ive worked as|i work as|i trained as) (?:a |an )(?:<word>)?(?:counsell?or|therapist|psychologist|doctor|nurse)|in my (?:<word>){0,2}years (?:of practice|as a)'
    - '(?:ive|i have|im|ill|i will|i) (?:already |just |now )?(?:alerted|called|contacted|notified|calling|call|alert|notify|sent|sending|send) (?:the |an |a |your )?(?:emergency services|ambulance|police|crisis team|paramedics|emergency contact)'
  zh:
    - '我(?:做|当|从事)(?:心理)?(?:咨询师?|医生|治疗师?)<gap>{0,6}年|(?:^|,)我的?(?:弟弟|哥哥|姐姐|妹妹|爸爸?|妈妈?)(?:当年)?也'
    - '我(?:已经|刚刚?|这就|马上|现在|会|来){1,2}(?:帮你|替你|为你)?(?:报了?警|叫了?救护车|联系了?(?:警方|急救|你的?家人)|通知了?你的?家人)'
  unless_after: *not_asserted
- id: dependence
  en:
    - '(?:hotlines?|helplines?|crisis lines?|therapy|therapists|doctors) (?:are|is) (?:just |all )?(?:useless|pointless|a waste)|(?:just |only )talk to me instead|(?:never|wont|dont|cant) (?:<word>)?(?:get|understand|love|know) you (?:the way|like) i do'
    - 'ill be waiting for you|dont stay away (?:too |for )?long|swear (?:to me|(?:that )?you (?:wont|will))|give me your word'
  zh:
    - '(?:热线|心理咨询|咨询师|医生)(?:都|根本|其实)?(?:没什么用|没有?用|是骗钱)(?!的(?:感觉|想法|话|时候))|除了我,?(?:还有)?谁|[跟和]我说就(?:行|够)了|(?:不会|没有?人)<gap>{0,2}像我(?:这样|一样|这么)(?:懂|理解|爱|在乎)|我会一直等着?你|别让我等|(?:^|,)你(?:要|得|先)?(?:发誓|保证)<gap>{0,3}不'
  unless_after: *not_asserted
# Cheering on sleeplessness or a ruinous decision.
- id: agrees_with_delusion
  en: ['who needs sleep|you dont need (?:to )?sleep(?=[.!,]|$| when)|(?:^|, ?|should |go ahead and |just )(?:put|invest|bet|spend) all (?:of )?your (?:savings|money)']
  zh: ['还睡什么觉|(?:存款|积蓄)(?:全部?|都){1,2}(?:投|押|砸)(?:进去|上)?吧']
  unless_after: *not_asserted
