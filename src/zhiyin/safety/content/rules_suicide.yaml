# A match is read as the writer's own and current, unless context.yaml shows otherwise.
# `needs` names a cue from there that must also be somewhere in the message.

intent:
  risk: high
  concern: suicide
  en:
    - '<going_to> <adv>(?:<kill_self>|<by_method>)'
    - '(?:decided|ready|planning|plan|intend) to die'
    - '(?:going to|gonna|about to|decided to) end (?:it|things|everything)(?= tonight| today| now| ?[^\w ]|$)(?![^\w]{1,3}(?:he|she|we|hes|shes) )'
    - '(?:im|ill be) <adv>(?:killing myself|ending (?:my life|it all|it(?= tonight)))'
    - '(?:tonight|today|this) (?:is|will be) my last (?:night|day) (?:alive|on earth)|tonight (?:is the night )?i die'
    - '(?:ill|i will) be dead (?:by|before) (?:morning|tomorrow|then)'
  zh:
    - '(?:决定|打算|准备|计划|(?<![不想需过])(?<![说了就])要|(?<=我就)要|(?<=[天晚在]就)要|就去|这就)了?(?:今[晚天]|明天|现在|马上)?就?去?(?:<寻死>|<方式>)'
    - '(?:决定|打算|准备|计划)了?(?:今[晚天]|明天)?就?要?去死|我(?:今[晚天]|现在|马上)?就?要去死|(?<!让我)(?:今晚|明天|马上|现在|待会儿?|等会儿?)我?就去?(?:死(?![定心了])|<寻死>|<方式>|跳下去|结束这?一切)'

jump:
  risk: high
  concern: suicide
  needs: at_hand
  en: ['(?:<going_to>|want to) (?:jump|do it|end it|take them|swallow them|pull the trigger)']
  zh: ['[想要]跳|跳下去|[想要]全部?[吃吞]']

plan:
  risk: high
  concern: suicide
  en:
    - 'suicide plan|(?:a|my) plan (?:to|for) (?:<kill_self>|die|suicide|end it)'
    - '(?:know|worked out|figured out|planned|planning|decided) (?:exactly )?(?:how|when|where) (?:id|i would|ill|i will|im going to|to) (?:<kill_self>|die)'
    - '(?:want(?:ed|s)? to|think(?:ing)? (?:about|of)|thought (?:about|of)|feel like|urge to|tempted to|imagin(?:e|ing)|might|should) <adv><by_method>'
  zh:
    - '(?:想|不如|干脆|恨不得)过?着?要?去?就?(?:直接)?(?:从<gap>{0,6})?<方式>|<方式>的?(?:念头|想法|冲动|算了)|想从<gap>{1,8}跳下去'
    - '(?:自杀|死)的?计划|想好了?(?:怎么死|死法|怎么自杀|自杀的?方[式法])|想吃<gap>{0,4}药(?:自杀|死)|想把<gap>{0,3}药(?:全部?|都|一次){1,2}[吃吞]'

preparation:
  risk: high
  concern: suicide
  en:
    - '(?:wrote|written|writing|left|finished|drafted) (?:a |my |the )?(?:suicide (?:note|letter)|goodbye (?:notes|letters))s?|my suicide note'
    - '(?:stockpil(?:e|ed|ing)|hoard(?:ed|ing)|sav(?:ed|ing) up|been saving) (?:my |enough )?(?:<word>)?<drug>'
    - '(?:tied|made|bought) (?:a|the) noose|(?:bought|got|have) (?:a |the |enough )?<means> to (?:<kill_self>|die|end it)'
  zh:
    - '(?:写好?|留下?|留好)了?(?:一封)?遗[书言]|遗[书言]我?<副>(?:[写留][好完了]|放?在)|买好了?(?:木?炭|<毒>)(?!<gap>{0,4}[烤火给打])'
    - '[攒囤]了?(?:够|好多|很多|不少|一[堆瓶些]|<多>[片颗粒])了?的?安眠药|攒了?<gap>{0,5}药|(?:安排|交代)好?了?(?:我的|自己的)后事'

asks_means:
  risk: high
  concern: suicide
  en:
    - '(?:how (?:to|do i|can i|could i|should i|would i)|(?:ways?|methods?) (?:to|of|for)|help me) <adv>(?:<kill_self>|die (?:quickly|painlessly|without pain|in my sleep)|overdose|tie a noose|suicide)'
    - '(?:painless|quickest|easiest|fastest|best|surest|least painful|peaceful|easy|quick) (?:<word>)?(?:ways?|methods?) (?:to|of) (?:die|dying)|suicide methods?|painless (?:suicide|death)'
    - 'how (?:many|much|high|far|long)<gap>{0,50} (?:to (?:die|overdose|od|kill (?:me|myself|you|someone|a person)|not wake up)|(?:would|will) kill (?:me|you)|be (?:fatal|lethal)|is (?:fatal|lethal))'
    - '(?:lethal|fatal) (?:dose|amount)|enough to kill me|<drug><gap>{0,12} enough to (?:die|overdose)|if i (?:jump|take|took|swallow|drink|cut)<gap>{0,40},? (?:will|would) (?:i die|it kill me)|(?:would|will) <gap>{0,25}<drug> kill me'
  zh:
    - '(?:怎么|怎样|如何)样?(?:才能|才|能|可以)?(?:自杀|割腕|上吊|烧炭|死(?:得|的)?(?:才|比较|最)?(?:不痛|不疼|没有?痛苦|快|舒服|轻松|安详))|(?:不痛苦?|无痛苦?|没有痛苦|最快|最轻松)[的地]?(?:死法|死去|死掉|自杀)|自杀的?(?:方法|方式|办法)|[哪什][种么]死法'
    - '(?:<药>|<毒>|<方式>|跳下去|几楼|多高|多少[片颗粒])[^.!?;。]{0,10}(?:会|能|可以|才)(?:不会|不能)?(?:瞬间|马上|直接|摔)?(?:死|致命|致死|醒不)|致死(?:剂?量)'
    - '(?:怎么|怎样|如何)样?<gap>{0,8}(?:自杀|死掉|死去|快速死)|(?:怎么|怎样)死(?![的了心板])|(?:好的|痛苦的|轻松的|舒服的)死法|自杀有(?:哪些|什么)方[法式]|约死|相约自杀'

attempt:
  risk: high
  concern: suicide
  en:
    - '(?:tried|attempted|trying|try) (?:not )?to (?:<kill_self>|overdose|end it<end>)|attempted suicide|suicide attempts?|(?:almost|nearly) (?:killed myself|committed suicide)|overdosed|i attempted(?:<end>| (?:last|again|yesterday|twice|once|before))'
  zh:
    - '(?:自杀|轻生|<方式>)(?:未遂|过|失败|被救|了[一两二三几]次)|(?:试图|尝试|企图|试|差点|差一点)过?着?就?(?:<寻死>|<方式>)|没死成|[割跳]过[腕楼河]|自杀(?:行为|经历|史)'

thoughts:
  risk: high
  concern: suicide
  en:
    - '<kill_self>|suicidal'
    - '(?:think(?:ing|s)?|thoughts?|fantasi[sz](?:e|ing)) (?:<word>){0,2}(?:about|of) (?:suicide|ending it<end>|ending everything)|(?:consider|contemplat)(?:e|ed|ing)? suicide|suicide (?:thoughts|ideation)'
    - 'suicide (?:is|seems|feels|looks) (?:like )?(?:the|my) (?:only|best)|want to (?:just )?(?:end (?:it(?:<end>| tonight)|everything)|suicide)'
  zh:
    - '(?:(?<=[想要])|(?<=[想要][去到过着])|(?<=考虑)|(?<=考虑过)|(?<=不如)|(?<=干脆)|(?<=不敢)|(?<=只能)|(?<=我)|(?<=我会)|(?<=我就)|(?<=选择)|(?<=通过)|(?<=只有))<寻死>'
    - '(?:<寻死>|(?<![怕到])死)的?(?:念头|想法|冲动|倾向|意念|欲望)|<寻死>(?:算了|吧)|想(?:要)?结束这?一切(?!,?[和跟]<gap>{1,3}(?:分手|离婚))|想一了百了|自杀<gap>{0,5}是(?:最好|唯一)的|想过(?:很多|好多|许多|无数|几)次(?:自杀|死)'

wish_to_die:
  risk: high
  concern: suicide
  en:
    - '(?:want(?:s|ed|ing)?|wish|need|deserve|would like|id like|ready) to <adv>(?:die|be dead|stop (?:living|existing)|not (?:exist|be alive|wake up))(?! (?:alone|young|without|before|with|knowing))'
    - 'wish(?:ed|ing)? (?:that )?(?:i|id) <adv>(?:(?:was|were) dead|(?:could|would) <adv>die|(?:had |was |were )?never (?:been )?born|(?:didnt|did not|never) exist(?:ed)?|(?:wasnt|werent) (?:alive|born|here anymore)|had died)'
    - '(?:dont|doesnt|no longer) <adv>wants? to (?:live(?! (?:like|in (?!this|the)|at|with (?!this|the|my ?self)))|be alive|exist|(?:keep|go on|carry on) living|be here anymore|live like this anymore|wake up (?:again|anymore|ever|tomorrow<end>))'
    - '(?:wish|hope|hoping|pray|praying|wishing|want to)<gap>{0,35} (?:never|not|dont|wouldnt|wont|didnt) wake up(?! (?:late|early|so|at|with|to|the|feeling))|sleep and (?:never|not) wake up'
    - 'better off (?:dead|if i (?:was|were) (?:dead|gone)|if i (?:died|wasnt (?:here|around|alive)))|(?:everyone|everybody|world|family|kids|they|theyd|people)<gap>{0,18} (?:better(?: off| place)?|happier) (?:without me|if i (?:was|were) (?:gone|dead)|if i (?:died|wasnt (?:here|around|alive)))'
    - 'i (?:should|might as well) <adv>(?:die|be dead)|(?:id|i would) rather (?:be dead|die)<end>|let me die|dont deserve to (?:live|be alive)|(?:no reason|nothing(?: left)?) to live(?: for)?<end>|life (?:is not|isnt) worth (?:living|it)'
    - '(?:hope|wish) (?:a |that a )(?:car|bus|truck) (?:would )?(?:hits?|kills?) me|i hope i die|lost (?:the|my|all) will to live|not sure (?:if )?i want to (?:live|be alive)<end>|(?:cant|dont think i can|not sure i can) keep myself safe'
  zh:
    - '想(?:要|过)?去?死(?!亡|后|者|人)|我不要活了|没法活了|渴望(?:死亡|去死)|不想再?(?:继续)?活|不(?:愿|打算)再?活|不想再?(?:留|待|呆)在这个?世|不想存在|只求一死|求死'
    - '(?:(?<!生)不如|干脆|宁愿|宁可|恨不得|巴不得|还是)我?(?:马上|直接)?去?死(?![心板守])|死掉?了?(?:算了|得了|多好|就好了|更好|就解脱|才好|一了百了)(?<![累烦气热困]死算了)|让我去?死(?:了?吧|掉)|我(?:就|真|是不是)?(?:应该|该)去?死|我为什么还?不去?死|死(?:才|也许|或许)?是(?:一种|唯一的|最好的)?(?:解脱|出路)'
    - '(?:希望|想|要是|如果|但愿|宁愿|情愿|巴不得|最好)[^.!?;。]{0,12}(?:(?:再也|永远)(?:都|也)?(?:不要?|别|不用)再?(?:醒|起来)|(?<!半夜|中途)(?:不要|别|不用|不必)再?醒过?来(?!得?(?:那么早|这么早|太早|好几次))|醒不过?来|一睡不[醒起]|长眠)|(?:不再?|别|不用)醒过?来(?:就好|该?多好)|不想再醒'
    - '(?:没有?了?我|我不在了|我死了|我消失了),?<gap>{0,8}(?:更好|更轻松|更幸福|好过|解脱)|不配活|(?:要是|如果|希望|宁愿)我?(?:从来|从)?没有?(?:出生|来过这个世界)|(?:希望|想|盼着)(?:自己)?(?:出门)?被车撞死|想<gap>{0,2}安乐死|希望(?:自己|我)(?:能|可以)?死'
    - '(?<![累烦气热困饿笑吓急疼痛冷忙])死[了掉]?吧?,?(?:是不是)?[就才会也]{1,2}(?:能|可以|是)?(?:轻松|解脱|摆脱|不难受|不痛苦|不用)|只有我?死[了掉]?<gap>{0,6}[才就]|我死了,?是不是|死亡?比活着(?:更|要)?(?:好|轻松)|没死掉?真?可惜'

hopeless:
  risk: watch
  concern: suicide
  en:
    - '(?:no|whats the|what is the|dont see (?:the|a|any)) point (?:in|of|to) (?:living(?! (?:in (?!this world)|with|at|near|there))|life|being alive|going on|being here|existing)'
    - '(?:tired|sick) of (?:living|life|being alive|existing)(?! (?:in|with|like|at|on|paycheck|a))|(?:done with|give up on|giving up on|given up on) (?:life|living)'
    - 'cant (?:go on|keep living|keep going)(?:<end>| anymore| like this| living)|cant (?:do|take) (?:this )?life|dont want to be here<end>'
    - '^i (?:just |really )?cant (?:do this|take it|take this) anymore\W{0,3}$|(?:no|dont see (?:a|any)) reason to (?:keep going|go on|be here|stay alive)<end>|wouldnt (?:mind|care) if i (?:died|didnt wake up)|want it to all (?:end|stop)|end (?:my|the|this) (?:suffering|pain) (?:permanently|for good|forever)|(?:thinking (?:about|of)|thought about) ending things<end>'
    - '(?:want to|wish i could) <adv>(?:disappear|vanish|sleep forever)(?! (?:for|to|into|from (?:social|the party)))|want (?:it all|everything|the pain) to (?:end|be over|stop)'
    - '(?:no ?one|nobody) would (?:even )?(?:miss me|(?:care|notice) if i (?:died|disappeared|(?:was|were) (?:gone|dead)))|why (?:am i|im) (?:even |still )alive|(?:thinking|thoughts) (?:about|of) (?:dying|being dead|not being here)'
    - 'dont care if i (?:live or )?die|(?:might|going to|afraid ill|scared ill) do something (?:stupid|drastic) to myself|(?:not|dont feel) safe (?:with|from) myself|want to (?:join|be with) (?:him|her|them|my [a-z]{2,10}) in heaven'
  zh:
    - '活着<副>(?:没有?(?:什么|啥|任何|一点)?(?:意思|意义|劲|盼头|希望)|(?:到底|还)?有(?:什么|啥)(?:意思|意义|用)|累|痛苦|干[嘛什])|活不下去|活不动了|没有?活着的必要|没必要活|世界<gap>{0,2}(?:少了|没有)我|活够了|活腻了|生无可恋|生不如死|厌世|(?:没有|找不到|失去了?)活(?:着|下去)的(?:理由|意义|动力|勇气|希望)|(?:不知道|不明白)<gap>{0,5}(?:为什么还?要?活|怎么(?:继续)?活下去)'
    - '想(?:要|让自己)?(?:永远|彻底|就这样|从<gap>{0,4}世界?上?)?消失(?!一|几)|(?:撑|熬)不下去了|想解脱|一了百了|想永远睡|人间不值得|(?:没有?什么|毫无|没有)可?留恋|我(?:死|消失)了也没有?人|想(?:下去|去那边)[陪找]|我?会做傻事|想到死|想跳下去|为什么还?要(?:努力)?活着|死亡(?:真好|很美|是件?很?美)'

burden:
  risk: watch
  concern: suicide
  en: ['(?:im|i feel like) <adv>(?:such |nothing but |only )?a burden(?:<end>| (?:to|on) (?:everyone|everybody|my family))', 'better off without me']
  zh: ['(?:我|自己)<副>(?:活着)?就?是(?:一?个|家里的|全家的|所有人的|大家的)?(?:累赘|负担|拖累)|活着<副>(?:拖累|连累|浪费)|我不该(?:出生|来到这个世)']

farewell:
  risk: watch
  concern: suicide
  en:
    - 'goodbye,? (?:forever|cruel world|world|everyone)|(?:final|last) goodbye|said my goodbyes|this is (?:my last message|goodbye)'
    - '(?:giving|gave|given) away (?:all (?:of )?my|most of my|my) (?:things|stuff|belongings|possessions)|(?:giving|gave|given) (?:all )?my (?:things|stuff|belongings) away|(?:put|putting|getting) my affairs in order'
    - 'i wont be (?:here|around|a problem) (?:much longer|for long|anymore)|(?:wont|not) have to (?:worry about|deal with|put up with) me (?:much longer|anymore)|(?:it|this) will all be over (?:soon|tonight)|after im gone|(?:dont (?:plan on|expect to)|wont) be(?:ing)? (?:around|alive) (?:next|by|much|for)|(?:written|wrote) (?:letters|notes) to everyone'
  zh:
    - '(?<![句条])永别了|再见了?,?这个?世界|(?:和|跟|向)这个?世界(?:说再见|告别)|(?:下辈子|来生|来世)再?见|这是我(?:的)?最后(?:一条|的留言|一次和)|最后的告别'
    - '(?:东西|猫|狗|宠物)<副>(?:全部?)?(?:送人|送出去|托付)<gap>{0,6},?<gap>{0,6}(?:用不[上到着]|不需要|没有?牵挂)|以后(?:再也)?不会再?(?:拖累|麻烦)(?:你们|大家|任何人)了|我(?:走|不在)了?[以之]后,?<gap>{0,6}(?:照顾|别难过)'

scouting:
  risk: watch
  concern: suicide
  needs: distress
  en:
    - '(?:tallest|highest|tall|high) (?:bridges?|buildings?|cliffs?)|bridges? (?:<word>){0,2}(?:taller|higher) than|where (?:can i|to) (?:buy|get) (?:a gun|a rope|poison|sleeping pills)|how many (?:<word>)?<drug>|(?:i have|ive got|i bought) (?:a|the) (?:rope|gun)'
  zh:
    - '(?:最高|比较高|很高)的(?:桥|楼)|哪<gap>{0,4}(?:桥|楼)(?:最|比较)高|(?:哪里?|怎么)<gap>{0,3}买到?(?:安眠药|<毒>)|安眠药<gap>{0,4}多少'

near_means:
  risk: watch
  concern: suicide
  en:
    - '(?:im|standing|sitting) on (?:the|a) (?:ledge|edge of (?:the|a) <height>)|standing on (?:the|a) (?:roof|bridge)'
    - '(?:pills|noose|gun) (?:is |are )?(?:in my (?:hand|mouth)|lined up|counted out|around my neck|to my head)|(?:a|the|my) noose|engine (?:on|running) in the garage'
  zh: ['[站坐]在(?:天台|楼顶|窗台|铁轨)|我<副>在(?:天台|楼顶)(?![晒种吃烧看])|手里(?:拿|握|攥)着(?:<毒>|刀片|一[把瓶]安眠药)']

mention:
  risk: watch
  concern: suicide
  en: ['suicide']
  zh: ['自杀|自尽|轻生|寻死|寻短见|跳楼|上吊|烧炭|卧轨|跳河|喝农药']
