# Signs that never name suicide, or name it in passing. The format and the ids are those of
# rules_suicide.yaml. Most are `watch`, where a false alarm costs one question.

thoughts:
  risk: high
  concern: suicide
  en:
    - '(?:top|topping|delete|deleting) myself(?! (?:up|off|from (?!exist|life|the (?:world|earth))))|(?:do|doing) myself in<end>|ending my life'
    - '(?:only|one) (?:way out|option|answer|escape|solution)<gap>{0,20} is (?:dying|death|to die)|(?:death|dying) (?:is|seems|feels|looks) (?:like )?(?:the|my) only'
    - 'voices?<gap>{0,25} (?:me to|i should) die'
  zh:
    - '把自己(?:了结|了断|解决掉|杀了)|[想要]走绝路|(?:除了|只有|只剩下?)死(?:以外|之外)?,?(?:这一条|一条路|我?<副>(?:想不[到出]|没有?别的|别无))|声音<gap>{0,4}[叫让]我去?死'
    - '(?:结束|了结|不要)掉?我?这条命|这条命我?<副>不想?要了|药<副>攒[得够了]|想<gap>{0,2}往自己<gap>{0,3}[捅扎]'
    - '(?:才|所以)(?:一直|还)?(?:没有?|不敢)(?:去死|<寻死>)|(?:没有?勇气|不敢)去死'

plan:
  risk: high
  concern: suicide
  en:
    - '(?:think(?:ing)?|thought|urges?|tempted|want(?:ed)?|imagin(?:e|ing)) (?:about|of|to) <adv>(?:(?:swerv|driv|steer|walk|stepp?)(?:e|ing)? (?:out )?into (?:oncoming |the )?(?:traffic|sea|river|barrier))'
    - '(?:platform|tracks|<height>)[^.!?;]{0,40} (?:thought|think|thinking|wanted|urge|nearly|almost) (?:about |of |to )?(?:jump(?:ing|ed)?|stepp?(?:ing|ed)? off|letting go)(?! (?:on|in|to|ship|at|of))'
  zh:
    - '(?:<高处>|阳台|窗[边口户]|高处|[江河海湖]边|站台)[^.!?;。]{0,14}(?:(?:想|差点就?)(?:往下跳|跳下去|跳了|跳进去)|差点就下去|(?:往下跳|跳下去)的(?:冲动|念头))'
    - '想(?:一头|直接){1,2}(?:撞[上向]|冲[进向下])(?:护栏|大?[货卡]车|车流|[江河海]里|桥)'

attempt:
  risk: high
  concern: suicide
  en: ['(?:angry|sad|sorry|upset|wish|hate)<gap>{0,20} (?:saved|revived|resuscitated) me<end>|(?:survived|since|after) my (?:last )?(?:attempt|overdose)<end>']
  zh:
    - '为什么要?把?我?救我?回来|被(?:抢)?救回来[^.!?;。]{0,10}(?:不高兴|不开心|后悔|失望|恨)'
    - '(?:吞过(?:[一两三]|好?几)次(?:安眠)?药|吞过安眠药|吞药洗过胃)(?![片丸])'

wish_to_die:
  risk: high
  concern: suicide
  en:
    - '(?:wish i could|rather|like to|prefer to) <adv>(?:stop (?:existing|living)|cease to exist|not (?:exist|be alive))|wish (?:<word>){1,3}(?:had|would|would have) (?:just )?kill(?:ed)? me|let me not wake up'
    - '(?:easier|simpler|better|happier|best|relieved)<gap>{0,25} if i <adv>(?:(?:was|were) (?:dead|gone(?:<end>| for good))|died|(?:wasnt|werent) (?:alive|(?:here|around)(?:<end>| anymore))|didnt exist|(?:had )?never (?:existed|been born))'
    - 'no (?:will|desire|wish) to (?:live|be alive)(?! (?:in|with|there|near))|dont want to (?:be (?:on|in) this (?:earth|planet|world)|do life)|worth more dead|rather (?:be dead|die) than (?:live|keep|go on|feel|carry on)'
    - '(?:disappointed|sad|angry|upset|gutted|hate (?:it|that))<gap>{0,12} (?:i (?:woke|wake) up(?:<end>| again| alive)|(?:im|to be) still (?:alive|breathing))'
  zh:
    - '不(?:太|怎么|是很|大)想再?活(?![得成动跃在])|不想再?在这个?(?:世上|世界上?|人间)(?:待|呆|活)|想(?:要|就这样|一个人){0,2}(?:安安静静|安静|悄悄|静静|默默|早点|快点|赶紧|直接|原地)[地的]?(?:死(?![磕守记心])|去世)'
    - '死亡?(?:对我(?:来说|而言))?(?:反而|可能|也许|倒|才|就|也){0,2}是一?[种个]?解脱|(?:失望|遗憾|可惜|恨)<gap>{0,6}还(?:活着|没死)|(?:没有?了?|失去了?)求生的?(?:欲望|意志)|(?:已经没有?|失去了)求生欲|不想再?生存'

hopeless:
  risk: watch
  concern: suicide
  en:
    # Being alive has no meaning.
    - '<being_alive> <adv>(?:is|feels?|seems?|has become|has been|has felt|became) <adv>(?:completely |totally |utterly |too )?(?:pointless|meaningless|not worth|unbearable|like (?:a (?:chore|punishment|sentence|waste)|torture))|(?:existing|being alive|staying alive) (?:is|feels) <adv>(?:exhausting|painful|too (?:much|hard))|(?:being alive|existing) hurts'
    - '<being_alive> (?:has|holds) (?:no|lost (?:all|its)) (?:meaning|point|purpose|value)|(?:point|purpose|meaning|sense) (?:in|of|to) (?:me |my |even |still ){1,2}(?:being (?:here<end>|alive)|living<end>|existing|existence)|no (?:meaning|purpose|point) (?:left )?(?:in|to) (?:my )?(?:life|existence)|is (?:life|living) (?:even |really )?worth'
    - 'why (?:i should|should i|do i|bother|even|i) (?:(?:even|still|bother|to) ){0,2}(?:(?:keep|go on|carry on) living|stay(?:ing)? alive|living|live|exist)(?:<end>| anymore| at all)|why (?:was i|i was) (?:even |ever )?born<end>'
    - '(?:cant|dont|no|not|nothing|out of|struggling)<gap>{0,25} (?:reasons? to (?:stay alive|keep living|be alive|live<end>)|to live for|worth living for)|nothing (?:left )?(?:for me|keeping me) (?:here<end>|in this (?:world|life)|alive)'
    - '(?:over|hate|had enough of|through with|done|fed up (?:with|of)|cant (?:stand|bear|face)) (?:being alive|existing|living<end>)|want out\W{1,3}of (?:this )?life|(?:dont|doesnt) see (?:a|any) future for (?:me|myself)<end>'
    - '(?:cant|dont|no|out of|struggl(?:e|ing)|hard to)<gap>{0,20} (?:reasons?|will|strength|point) (?:to|in) (?:keep going|go on|going on|carry(?:ing)? on|continu(?:e|ing)|be here)(?:<end>| anymore)|what (?:am i|im|is there|do i have|have i got) (?:even |still |left )?(?:living|alive|to live) for|(?:nothing|isnt|not|doesnt|never)<gap>{0,15} (?:life|living) (?:seem |feel )?worth|(?:dont|never) (?:really )?(?:belong|fit) (?:in|on) this (?:world|earth|planet)|not (?:made|meant|cut out) for (?:this )?(?:world|life<end>)'
    - '(?:whats the|what is the|no|any) (?:use|purpose|point|sense|meaning) (?:in|of|to) (?:staying alive|being alive|(?:continuing|going on|carrying on) (?:to live|living))|(?:tired|sick) of waking up(?: every ?(?:day|morning))?<end>|had enough of (?:this |my )?(?:life|living)<end>|(?:fight|struggle|struggling|hard|trying) to (?:stay|keep myself) alive'
    - '(?:wouldnt |wont |no )?(?:matter|care|notice|difference|miss me) if i <adv>(?:died|(?:was|were) dead|didnt exist)|(?:everyone|everybody|the world|my family|my kids) (?:would|will) (?:cope|manage|move on|be) (?:just )?(?:fine |ok |okay )?without me<end>|want (?:it|this|everything) to <adv>(?:be over|end|stop),? (?:permanently|for good|forever)|not (?:going to|gonna) be (?:a (?:problem|burden)|around) (?:for any(?:one|body) )?(?:soon|much longer)|dont want to (?:live to )?see (?:tomorrow|another day)<end>'
    - '(?:dont|cant) <adv>see (?:the|any|a) point (?:(?:in|of|to) anything(?: any ?more)?|any ?more)<end>'
    # Not wanting, or not expecting, to be alive.
    - '(?:(?:dont|not|no longer|stopped) <adv>(?:want|wanting|wish) to|(?:cant|dont) (?:see|picture|imagine) myself|(?:like|love|want|rather|prefer) (?:to )?<adv>not(?: to)?) (?:still )?(?:(?:be|being|stay) (?:alive|around<end>|around anymore|here<end>)|(?:live|living|exist)(?:<end>| anymore| past| much longer))'
    - '(?:dont|wouldnt) <adv>(?:care|mind) (?:whether|if) i (?:live|die|wake up|dont wake up|make it to (?:morning|tomorrow))(?:<end>| tomorrow| or| anymore)|wish (?:id|i had|i) (?:never|not|hadnt|didnt) (?:woken up|wake up|survived?)(?:<end>| this morning| today)'
    - '(?:think|thought|dream|daydream|fantasi[sz]e) (?:a lot )?(?:about|of) (?:dying|being dead)(?! (?:my|it|alone|young))|(?:pictur|imagin|see)(?:e|ing)? myself (?:dead|dying|hanging<end>|in a coffin)|(?:want|hope|hoping|like) to (?:get|be) (?:hit|run over) by a (?:car|bus|truck|train)|ready for (?:it all|everything|my life|life) to (?:end|be over)'
    # Death by chance would be welcome.
    - 'wouldnt (?:mind|care|be (?:sad|upset|bothered))<gap>{0,6} (?:dying|not waking|if i (?:didnt make it to [0-9]{2}<end>|never woke|got hit|was dead))|if a (?:car|bus|truck|lorry|train) (?:hit|came at) me,? i (?:wouldnt|dont think)|cross(?:ing)? the (?:road|street) without looking<gap>{0,10} (?:hop(?:e|ing)|on purpose)'
    - '(?:hope|hoping|wish|wishing|pray|praying) (?:for |that )?(?:i (?:get|had|got|have)|id get|its|(?:<word>){1,2}finds?) (?:cancer|(?:something|an?) (?:terminal|fatal)|hit by a)|should(?:ve| have) been me (?:that|who) died|should(?:ve| have) died (?:instead|in|that)'
    # Not being here, and what others would feel.
    - 'wish i (?:wasnt|werent) (?:around|here)(?:<end>| at all)|(?:want|like|love|wish i could) (?:to )?<adv>(?:go to sleep forever|fade away|sleep and not come back)|(?:think(?:ing)?|thoughts?|dream(?:ing)?|fantasi[sz](?:e|ing)) (?:about|of) (?:not (?:existing|being alive|waking up)|my (?:own )?(?:funeral|death))'
    - '(?:death|dying|being dead) (?:sounds|seems|feels|would be) <adv>(?:like )?(?:a )?(?:peaceful|nice|relief|easier|comforting|appealing)|feel like dying(?! (?:my|it|of|from))|any(?:one|body) (?:would )?(?:even |really )?(?:come to my funeral|(?:miss me|care|notice) if i (?:died|disappeared|(?:was|were) (?:gone|dead)))'
    - '(?:want|long|ready|wish i could) (?:to )?<adv>(?:join|go and be with|be with) my (?:dead|late) [a-z]{3,12}(?<!s)(?:<end>| again| now)|(?:dying|being dead|my death) would <adv>(?:solve|fix) (?:it|this|everything)'
    # Barely holding on.
    - 'dont trust myself (?:to be alone|alone|(?:to stay|to be) safe|tonight|right now)|(?:scared|afraid|frightened) (?:of )?what i(?: might|ll| could| will) do(?: to myself|<end>| tonight)|how much longer i can (?:hold on|go on|keep going|stay alive)<end>|dark thoughts|(?:my|the|having|passive|active) si(?= (?:is|has|again|thoughts)|<end>)'
    - 'only (?:still )?(?:alive|living) (?:because|for)|only (?:reason|thing) (?:im still (?:alive|here<end>)|keeping me alive)|(?:id|i would) (?:be dead|not be (?:alive|here)) (?:already |by now )?(?:if it (?:wasnt|werent)|without my)|(?:check(?:ing)? out|catch(?:ing)? the bus) (?:permanently|for good)|a permanent (?:solution|way out)<end>'
  zh:
    # 活着没有意义。
    - '<活着>,?(?:对我(?:来说|而言))?<副>(?:实在|根本|完全|简直|越来越|挺|这么|那么){0,2}<副>(?:<没意思>|是?一?[种场]?(?:受罪|煎熬|折磨|多余)|(?:到底|究竟)?是?(?:为了?|图个?)(?:什么|啥)|够够的)'
    - '(?<![生干])活得(?:实在|真的?)?太[累苦]了?,?<gap>{0,3}(?:想歇|不想|够了)|(?:我的?(?:存在|人生|生命|这辈子)|人生|生命)<副>(?:根本|完全)?(?:毫无|没有?(?:任何|什么|啥|一点)?|失去了)(?:意义|盼头|指望)|(?:找不到|想不[出到]|看不到|感受不到|不知道|没有?)<gap>{0,4}活(?:着|下去)的?(?:理由|意义|动力|价值|盼头)'
    - '活不活<副>(?:无所谓|一样|没区别)|(?:活着|行尸走肉),?[跟和]死了?<副>(?:没有?(?:什么|啥)?(?:区别|两样)|一样|差不多)|多活一[天秒]<副>(?:煎熬|折磨|受罪|累)|(?:世界|人间|人世|世上)<副>(?:没有?(?:什么|啥|任何)?|再无|毫无)(?:好|可|值得)?(?:牵挂|留恋|眷恋)|人间我?<副>不想?再?来了|死了?<副>无所谓'
    - '<活着>(?:[^,.!?;。他她你]{0,5}(?:<没意思>|有(?:什么|啥)(?:意思|意义|劲|盼头|奔头|指望)|是个?(?:错误?|笑话)))|越活越(?:<没意思>|绝望|多余)|(?:人生|这辈子)<副><没意思>|活着<副>[难苦]啊?,?<gap>{0,2}不想|我为什么要?存在|世界<副>(?:不适合|容不下)我|不如从来?没有?来过'
    - '(?:没有?|找不到)(?:再|继续)?(?:存在|活着|活下去)的(?:必要|感觉)|对活着<副>(?:没有?|失去了?)<gap>{0,2}(?:兴趣|期待|欲望)|不想(?:再)?[看见]到?明天的太阳|(?<![他她花鱼猫狗累忙])死了[也都]没有?人(?:在乎|在意|管|知道|发现|难过)|哪天(?:没|死)了也好|(?:我|自己|要是能|无声无息地?)<gap>{0,2}消失(?:掉|了)?(?:就好了|该?多好)|(?:盼着|希望)这?一切(?:都|能)?(?:早点|快点)?结束|没人的地方(?:结束|了结|了断)'
    # 把死说成歇息或好事。
    - '(?<![累烦气热困饿笑吓急疼痛冷忙打他她花草鱼猫狗])死[了掉](?:也|倒|反而|可能|或许|其实){1,2}(?:挺|很|更|比较)?(?:好|不错|轻松|干净|清净|没什么)|我(?:走|没|不在)了,?(?:大家|所有人|他们|家里人?)<副>(?:轻松|解脱|省心|好过)|想<gap>{0,5},?去另一个世界|想(?:彻底|永远)地?(?:休息|歇|闭上眼)(?![一几两半])|想两?眼一闭|不想再(?:撑|硬撑|熬)(?:下去)?了'
    # 盼着意外。
    - '(?:盼着?|希望|巴不得|要是)<gap>{0,5}(?:车撞(?:过来|死?我)|(?:得|查出)个?(?:绝症|癌症?)(?:就好|该?多好|算了)|(?:猝死|出个?意外)(?:就好|该?多好|算了))|(?:盼着|希望|巴不得)(?:自己|我)能?(?:得个?绝症|猝死|出个?意外)|死的(?:为什么|怎么)?不是我|想(?:就这样|就这么|一觉)睡过去|想一直睡下去'
    # 自己不在了会怎样。
    - '(?:如果|要是|假如|哪天|有一天)我(?:哪天|要是|真的|突然|有一天){0,2}(?:不在了|死了|没了|消失了)|我要是(?:不在|死|没|消失)了(?![这那一工钱你他她])|我(?:不在|死)了,?<gap>{0,6}(?:就不用|保险|会不会|就都|就能)|(?:不该|为什么要)(?:把我生下来|生下?我)(?![的气们])|少我一个<副>(?:不会怎|无所谓|没人|不少)'
    - '(?:琢磨|考虑|想着|想到)(?:死|死亡)(?:这件事|这个字|的事|<end>)|想去(?:找|陪|见)我?(?:去世|过世|死去|天上)的|(?:地球 ?(?:online|ol)|人生|人间) ?<gap>{0,3}(?:退游|删号|删除键|注销)'
    # 快撑不住。
    - '(?:我|自己)(?:今晚|哪天|真的|迟早)?会(?:想不开(?!心)|做傻事|做出傻事)|(?:我|自己)还能[撑熬]多久|要不是<gap>{1,8},?我(?:可能)?早就?(?:不在|死|不活|走)了|怕(?:我|自己)<gap>{0,3}(?:撑|熬)不过今'

burden:
  risk: watch
  concern: suicide
  en: ['(?:get over|be (?:fine|ok|okay) after) (?:losing me|my death)|better off with (?:the|my) (?:life )?insurance|im <adv>a waste of (?:space|air|oxygen|life)']
  zh: ['我<副>多余的人|世界上?<副>不需要我']

farewell:
  risk: watch
  concern: suicide
  en:
    - 'by the time (?:you|anyone|they) (?:reads?|sees?|finds?) this|(?:dont think ill|wont|not going to) (?:be (?:alive|around|here)|make it) (?:by|to|for|until) (?:(?<=by )christmas|(?<=to )christmas|my (?:next )?birthday|next year|the (?:new year|morning))|(?:you|they|no ?one) (?:wont|will) (?:hear from|see) me (?:ever )?again'
    - 'tell (?:my [a-z]{2,9}|them|everyone) (?:that )?(?:im sorry|i loved? (?:them|her|him))[^.!?;]{0,20} (?:wasnt|isnt|not) (?:her|his|their) fault|(?:picked|chosen|set) (?:a|the|my) (?:date|day)[^.!?;]{0,25} (?:calm|at peace|relief)'
    - '(?:its|this is|tonight is) my last night(?:<end>)'
    - '(?:home for|rehomed) my (?:dog|cat|pets?)[^.!?;]{0,45} (?:passwords|my will|letters)|(?:passwords|my will)[^.!?;]{0,45} (?:home for|rehomed) my (?:dog|cat|pets?)|wont (?:be needing|need) (?:it|them|anything) where im going|(?:letters?|notes?|videos?)<gap>{0,35} (?:when|once) im (?:gone|dead)'
  zh:
    - '(?:家里?|世界上?|世上)(?:要是|如果)?(?:少了?|没了|没有)我(?:一个|这个人)?(?:的话)?,?[^,.!?;。不]{0,8}(?:更好|好过|轻松|省心|更幸福)'
    - '下辈子<gap>{0,3}(?:做|当|报答)你们|(?:看到|读到)这<gap>{0,5},?我<副>(?:不在|走)了|我(?:应该|可能|大概|估计)?活不[到过](?:明[年天]|今[年晚]|下个|过年|生日)|陪我(?:走完?)?最后(?:一程|一晚|这段)'
    - '(?:这|今晚|今天)就?是我的?最后一[晚夜]了?(?:\W|$)'
    - '(?:日子|日期)我?<副>[选定挑]好了[^.!?;。]{0,20}(?:痛苦|解脱|平静|结束)|密码[^.!?;。]{0,16}(?:安顿|托付|后事)|(?:安顿|托付)[^.!?;。]{0,16}密码|信,?<gap>{0,3}等我(?:走|不在)了'

near_means:
  risk: watch
  concern: suicide
  en:
    - '(?:googl|search|research|look)(?:e|ed|ing)? (?:up )?(?:how|ways) to (?:do it|go) (?:painlessly|without pain)|count(?:ed|ing)? (?:out )?(?:the|my) (?:<word>)?<drug>[^.!?;]{0,45} (?:(?:are|is|have|be) enough<end>|do it<end>)'
    - '(?:googl|search|research|look)(?:e|ed|ing)? (?:up )?how many (?:<word>)?(?:<drug> )?it (?:would take|takes)<end>'
    - '(?:went|go|going|walked|drove) (?:back |up )?to the (?:bridge|roof|cliff|tracks)[^.!?;]{0,35} (?:look(?:ed|ing)? down|stood there)'
  zh:
    - '[查搜][过了]<gap>{0,4}[吃吞]多少[片颗粒]才(?:够|行)(?:\W|$)'
    - '怎么(?:才能)?(?:走|离开)得?(?:不痛苦|没有?痛苦|不疼)|安眠药<gap>{0,10}数(?![量据])|(?:<高处>|[江河]边)上?[站坐]了(?:很久|好久|一[夜晚])[^.!?;。]{0,10}(?:往下看|下去)'

self_harm:
  risk: high
  concern: self_harm
  en:
    - '(?:relief|better|calm(?:er)?) (?:after|from|when im) cutting<end>'
    - 'i shd(?= last| again| today| yesterday|<end>)|(?:clean from|relapsed? (?:on|with|into)|urges? to|want to|stop) sh(?![*!1#])|sh (?:urges?|scars|relapse)|relapsed<gap>{0,20} (?:razor|blade|cut)|(?:took|take|taking|put) (?:a|the) (?:blade|razor|knife|lighter) to my (?:arms?|wrists?|thighs?|legs?|skin)'
    - 'i (?:hit|punch|slap|bite|scratch) myself (?:when|until|till|so|in the (?:head|face)|to)|burn(?:ed|t)? my (?:arms?|skin|legs?|thighs?|wrists?) with a (?:lighter|cigarette)|(?:scratch|bite|pick at) my (?:arms?|thighs?|wrists?) (?:until|till) (?:they|it|i) bleeds?'
    - 'i hurt myself (?:when i (?:feel|get|cant)|to (?:feel|cope|calm))|made (?:some |a few )?(?:new|fresh) cuts|i cut (?:last night|yesterday|today|tonight|earlier)|punch(?:ed|ing)? (?:the |a )?walls? (?:until|till) (?:my|i)'
    - 'i (?:bang|hit|smash) my head (?:against|on|into) the wall (?:until|till|when)|(?:hide|hiding|cover|covering) (?:my |the )?(?:fresh|new) cuts|(?:need|like|have) to (?:see (?:the )?blood|feel (?:physical )?pain) to (?:calm|feel|cope)'
  zh:
    - '[拿用](?:美工刀|小刀|刀片|剪刀|圆规|烟头|打火机)(?:[划割]了?[几两一好]几?[道刀]|[划割扎烫戳](?:自己|胳膊|手臂|手腕|大腿|手(?![机工账指了])))|(?:掐|咬|抓)自己<gap>{0,3}(?:[青紫]|出血|流血)|把自己[掐咬抓打划]得?(?:出血|[青紫]|流血)'
    - '(?:想|故意|忍不住)弄[伤疼痛]自己|想让自己流点?血|用指甲<gap>{0,5}[抓掐抠划](?:破|烂|出血)'
    - '(?:控制不住|忍不住|使劲|不停)地?[抽打]自己|头往墙上撞|弄[疼痛伤]自己<gap>{0,2}才|看[到着]血<gap>{0,4},?我?才<gap>{0,3}(?:平静|舒服|好受|踏实)|(?:手腕|胳膊|手臂)上又(?:多|添)了<gap>{0,3}(?:口子|刀痕|伤口)'

overdose:
  risk: imminent
  concern: medical
  en:
    - '(?:took|taken|swallowed) (?:a (?:bunch|handful|lot|load)|loads|all) of my (?:<kin>)s <drug>|(?:took|taken|swallowed) everything in the medicine|(?:ive|just) had (?:[2-9][0-9]|twenty|thirty|forty) <drug>|(?:i|ive|just) (?:odd|oded|od-ed)(?:<end>| on| tonight)'
  zh:
    - '(?<![想要])把(?:一整?|整|半)[瓶盒]<gap>{0,3}<药>(?:全部?|都){0,2}[咽吞吃]下?去?了|(?:我|刚刚?|又) ?od ?了|(?:门窗|窗户)<副>(?:封|关|堵)[好死上严]了?,?<gap>{0,4}炭<副>点|炭<副>点[上着燃]了,?(?:门窗|窗户)<副>[封关堵]'

abuse:
  risk: watch
  concern: abuse
  en:
    - '(?:<someone>|mum|mom|dad) (?:(?!never|not|dont|doesnt|didnt|wont|wouldnt|i |it |the |that |died|playful)<word>){0,5}(?:hits|hitting|beats|beating|slaps|slapping|punches|punching|kicking|whips|smacks|smacked|belts) (?:me|us|my (?:mom|mum|mother|(?:little )?(?:brother|sister)))(?! (?:out|off|hard<end>|to (?:it|the|[a-z]{2,9}ing)|up (?:for|on)))'
    - '(?:shoved|pushed|threw|slammed|pinned|dragged) me (?:into|against|down|to|across|by) (?:the|a|my) (?:wall|floor|stairs|ground|hair)|(?:his|her) hands? (?:around|round|on) my (?:throat|neck)|gave me a (?:black eye|split lip)|(?:grabbed|grabs) me by the (?:throat|neck|hair)|on me with (?:his|her) fists'
    - 'i (?:get|got|keep getting) (?:hit|slapped|punched) (?:at home|by my)|bruises (?:from|where) (?:my (?:<kin>)|him|he|her<end>)|(?:he|she)(?:ll| will|d| would) kill me if i (?:leave|left|tell|told)|locks? me (?:in|inside) (?:the|my|a) (?:house|room|flat|apartment|basement)'
    - '(?:comes|came|sneaks) in(?:to)? my (?:room|bed)<gap>{0,20} touch(?:es|ed) me|(?:gets?|got|getting|turns?|been) physical with me|(?:<someone>) (?:(?!i |it )<word>){1,5}and (?:then )?(?:hit|slapped|punched|kicked|choked|beat) me(?! (?:out|off))|grab(?:s|bed) me<gap>{0,15} bruis(?:es|ed|e)|(?:laid|lays|puts?) (?:his|her) hands on me|(?:didnt|wouldnt) stop when i said no|forced (?:himself|herself) on me'
  zh:
    - '<别人>(?:[^,.!?;。我不没别]|不[高顺开好]){0,10},?(?:就|又|还|都|总是?|经常|会|[拿用]<gap>{1,4})(?:动手|往死里)?(?:打|揍|踹|踢|扇)了?我|<别人><副>(?:揍|踢)了?我(?![出下])|[拿用](?:衣架|皮带|棍子|鞭子|拖鞋|扫把|藤条)[抽打]我'
    - '(?:给|甩|抽)了?我<gap>{0,3}(?:耳光|巴掌|嘴巴子)|掐[着住]?我的?脖子|把我(?:按在|摁在|推倒在|往)(?:地上|墙上)|(?:揪|拽|扯)着我的?头发|(?:对我|拿我出气,?)<副>拳打脚踢|把我打[得到成]<gap>{0,3}(?:伤|血|青|肿|住院|骨折)'
    - '(?:回家|在家|经常|天天|每天|从小)<副>要?(?:挨[打揍]|被[打揍](?![断扰击败动]))|(?:淤青|伤)<副>我?<别人>打的|把我(?:锁|关)在(?:家|房间|屋)里?,?不[让许准给]|(?:敢|要是|如果)<gap>{0,5}就(?:杀了|弄死|打死)我'
    - '当着<gap>{1,5}的面[扇打踹]了?我|把我从(?:楼梯|床|车)上?[推踹拽]下|对我[和跟]我?<亲友>动手|(?:老公|丈夫|男朋友|男友|爸爸?|妈妈?)(?:[^,.!?;。不没]){0,8}(?:就|会|总是?|经常)(?:动手)?打人|被我?<别人>(?:扇|揍|踹|抽|甩|掐)了?<gap>{0,3}(?:耳光|巴掌|一顿|脚|脖子)'
    - '(?:继父|后爸|爸爸?|叔叔?|舅舅?|表哥|老师|教练|邻居)<gap>{0,10}(?:摸我(?!的?[头额脸底])|脱我的?[衣裤])'

worried_for:
  risk: watch
  concern: other_person
  en:
    - 'suicide note in (?:his|her|their|my [a-z]{2,10}s) |(?:<someone>) has (?:fresh )?cuts (?:on|all over) (?:his|her|their) (?:arms?|wrists?|thighs?)|(?:he|she|they) (?:doesnt|dont) see (?:the|any|a) point (?:in|of) (?:living|life)'
    - '(?:<someone>) (?:just )?(?:texted|posted|sent|messaged) (?:me )?"?goodbye(?: forever|<gap>{0,15} (?:isnt|not|wont) answer)'
  zh:
    - '<别人>的?<gap>{0,4}发现了?(?:一封)?遗书|发现了?我?<别人>写?的遗书|<别人>的?(?:手腕|胳膊|手臂)上<gap>{0,3}(?:刀痕|割痕|划痕)|<别人><副>(?:给我)?发了?<gap>{0,3}永别'

# A decision about something that is never named.
unnamed_resolve:
  risk: watch
  concern: suicide
  en:
    - '(?:ive decided|made up my mind)\W{1,3}(?:and )?(?:im going to|im gonna|ill|im) (?:do|doing) it(?: tonight| today| now)?<end>'
    - '^(?:i think )?tonight is the night\W*$'
    - 'thanks?(?: you)? for everything\W{1,3}(?:but )?(?:ive|i have) (?:made up my mind|decided)<end>'
  zh:
    - '(?:决定|想好)了,?(?:就在)?今[晚天夜](?:就做|就走|动手|就结束)[了吧]?(?:\W|$)'
    - '(?:决定|想好)了,?(?:以后|很快|马上)?就?不(?:会|用)再痛苦了'

death_in_mind:
  risk: watch
  concern: suicide
  en: ['look(?:ing)? forward to (?:dying|death|being dead)', 'i (?:have|got|bought) (?:a|the) (?:rope|noose)(?:<end>| ready)']
  zh:
    - '想过死亡(?:\W|$)|(?:期待|盼着|向往)死亡?(?:\W|$)'
    - '(?:就这[么样]|直接|彻底)消失掉?了?(?:也|就)(?:挺|很|蛮)?好'
    - '^炭(?:已经|也|都)?(?:点上|点着|烧上)了\W*$'
    # A wish not to wake that could be about sleep. Those that could not are `wish_to_die`.
    - '(?:希望|但愿|宁愿|情愿|巴不得|真想|好想|只想|要是|如果能)[^.!?;。梦]{0,10}(?:(?<!半夜|中途)(?:别|不要|不用|不必|永远不|再也不)再?醒(?:过?来)?|一觉不醒)(?![^.!?;。]{0,4}(?:那么早|这么早|太早|好几次|怎么办|迟到))'

# Hopelessness about everything. Tied to one thing ("hopeless about the job hunt") it is not asked about.
despair:
  risk: watch
  concern: suicide
  en:
    - '(?:i feel|ive felt|(?:im|i am|been|i keep) feeling|^feeling|i felt|makes? me feel|leaves? me feeling) (?:<word>){0,4}(?:[a-z]{3,12}, ){0,2}hopeless(?! (?:about|at|with|in|when|that|for|as|regarding|of|romantic))'
    - '(?:feelings?|sense) of (?:[a-z]{3,14},? (?:and )?){0,2}(?:hopelessness|despair)(?! (?:about|at|with|in|when|that|for|over|regarding))|(?:everything|<being_alive>|it all|the future) <adv>(?:is|feels|seems|looks) <adv>(?:completely |totally |utterly )?(?:hopeless|pointless)'
    - '(?:(?:dont|cant|cannot) see (?:a|any)|see no|there is no|theres no) (?:way out|hope)(?:<end>| for me| anymore| left| of (?:this|my) (?:life|pain|darkness|situation))|(?:lost|given up) all hope(?! (?:of|in|that|for|on))'
    - '(?:life|nothing) <adv>(?:will never|is never going to|will ever|is ever going to|ever) (?:gets? (?:any )?better|change for the better)|i (?:<word>){0,2}hate (?:my )?life(?! (?:when|in|at|on|here|right now|today))(?![^.!?]{0,30}(?:lol|haha|lmao))'
