# Reading an answer to a step of the safety plan.

# Dark words that name a warning sign, and do not say how things are now.
as_a_sign:
  en: ['when(?:ever)?|if i|once i|(?:start|begin)(?:s|ing)?|usually|sign', '^(?:(?:the|having|getting) )?(?:(?:suicidal|dark) )?(?:thinking|thoughts?|feeling|wanting|wishing|urges?)']
  zh: ['的时候|时(?=\W|$)|开始|每当|每次|一旦|就会|我会|^会|出现|冒出|信号|^(?!我)<gap>{0,8}(?:念头|想法|冲动)\W?$|^(?:觉得|感觉)']
right_now:
  en: ['right now|now|tonight|today|at the moment|anymore']
  zh: ['现在|此刻|今[晚天]|这会儿|马上']
means:
  en: ['<means>|<height>']
  zh: ['<工具>|<高处>']
securing:
  en:
    - '(?:give|giving|gave|hand|handing|leave|leaving) (?:<word>){0,3}(?:<means>|it|them|keys?) (?:to|over|with)|(?:give|giving) (?:my )?(?:<kin>) (?:the|my)|(?:put|putting|throw|throwing|take|keep|keeping|move|moving) (?:<word>){0,3}(?:<means>|it|them) (?:away|out|somewhere|locked|in (?:a|the) (?:lock|safe|bin|trash|garage|car)[a-z]{0,3}|back to)'
    - 'lock(?:ing)?|get(?:ting)? rid of|flush|dispose|(?:to|can|could) (?:hold|keep|look after) (?:on to )?(?:my|the|it|them)|(?:stay|keep|staying) (?:away from|off|with)|avoid|out of (?:reach|the house|my room)'
  zh: ['交给|保管|锁[起进上在到]|上锁|收起来|收走|[扔丢倒][掉了]|拿走|放[远到]|远离|不去|不靠近|不[买囤]|给我?的?<亲友>']
harmful:
  en: ['get(?:ting)? (?:drunk|high|wasted)|^(?:i )?drink(?:ing)?(?:<end>| (?:until|a lot|alcohol))|alcohol|vodka|whiske?y|booze|beers?|wine|^cut(?:ting)?<end>|(?:sleeping|extra) pills|starv(?:e|ing)|driv(?:e|ing) fast|punch(?:ing)? (?:a |the )?walls?']
  zh: ['喝点?酒|喝醉|灌醉|买醉|安眠药|多吃<gap>{0,2}药|飙车|[捶砸撞]墙|[掐咬打]自己']
nobody:
  en: ['^(?:<word>){0,4}(?:no ?one|nobody)(?:<end>| really| i | would| cares| at all| to )|(?:dont have|havent got|there isnt) any(?:one|body| friends)|no friends']
  zh: ['^<gap>{0,5}(?:没有?(?:什么)?(?:人|朋友)(?!的地方)|谁[都也][不没]|找不到人)']
nothing:
  en: ['^(?:<word>){0,2}(?:nothing|nowhere|none)(?:<end>| (?:really|helps|works|does|of|at all|comes))|^i dont have (?:one|any|a (?:doctor|therapist))']
  zh: ['^<gap>{0,3}(?:什么|啥|哪儿?)[都也](?:没|不)|^都[没不]|^没有?(?:什么|地方|医生|咨询师)']
stuck:
  en: ['^(?:<word>){0,2}(?:no (?:idea|clue)|dont know|cant think|not sure)|(?:any|some|an) (?:ideas?|examples?|suggestions?)|like what|such as\W{0,2}$']
  zh: ['想不[到出起]|^<gap>{0,3}不知道|举个?例|比如[呢说]?\W?$|有什么(?:建议|例子)']
assent:
  en: ['^(?:ok|okay|k|sure|alright|fine|hm+|um+|hello|hi)\W{0,3}$']
  zh: ['^(?:好|行|可以|哦|噢|呃|唉|你好|在吗)[的吧啊]?\W{0,3}$']
asking:
  en: ['^(?:what|whats|why|how) (?:is|do|does|are|should|would|the|a|for)|^why\W{0,2}$']
  zh: ['什么意思|为什么要|有什么用|是什么|什么是']
# How they are, which is not something to do or someone to call.
venting:
  en: ['^(?:<word>){0,2}(?:im|i feel|its|this is|everything is) <adv>(?:too )?(?:tired|exhausted|sad|scared|alone|lonely|awful|terrible|hopeless|pointless|stupid|useless|worse|much|done|crying|hard)|i (?:just )?cant(?! sleep)|i hate|it hurts|left me|doesnt matter']
  zh: ['^我?(?:现在|真的|还是)*[好太很真](?:累|难受|痛苦|难过|烦|害怕|孤独)|没有?用|没意义|受不了|撑不|做不到|无所谓|不要我了']
# Life going on around the chat.
off_topic:
  en: ['^(?:<word>){0,1}(?:brb|hold on\W{0,3}$|hang on|one (?:sec|second|moment|minute)|just a (?:sec|second|minute)|be right back|im back|lol|haha|what time|whats the (?:time|weather)|are you|can you|do you)|^(?!when|if)(?:<word>){1,3}(?:just arrived|just got here|is at the door|is ringing|is about to die)|someones at the door|battery is']
  zh: ['^(?:稍等|等一?下|等等|等我一下|我回来了|哈哈+)\W{0,3}$|(?:外卖|快递)<副>[到来]了|有人敲门|手机快?没电|几点了|天气怎么样|^你<gap>{1,10}[吗呢]\W?$|我去(?:上个?厕所|接个?电话|开个?门)']
undo:
  en: ['^(?:<word>){0,2}(?:undo|go back)(?: (?:that|it|please|a step|one)){0,2}\W{0,3}$|(?:delete|remove|erase|scratch|scrap|strike) (?:that|it|the last (?:one|entry|thing))(?: one| please)?<end>|take (?:that|it) (?:out|off|back)<end>|dont (?:write|put|add|save) that|(?:not|wasnt|isnt) (?:meant )?for the plan|wasnt (?:an|my) answer|didnt mean to (?:add|send|put)']
  zh: ['^<gap>{0,3}(?:撤回|撤销|上一步)|(?:^|,)(?:帮我|请)?(?:删[掉了除]|去掉|划掉)[吧它]?\W?$|(?:刚才|刚刚|上一|那|这)那?[句条个]<gap>{0,3}(?:删|去掉|不算|不是(?:\W|$)|别[写记]|不要[写记])|^<gap>{0,3}[写发打记]错了']
remove:
  en: ['remove|delete|erase|take <gap>{1,80} (?:out|off)']
  zh: ['删|去掉|划掉']
# What is left of a request without these is the entry it names.
removal_words:
  en: ['^(?:please |can you |could you ){0,2}(?:remove|delete|erase|take|cross)|(?:from|off|out of) (?:my|the) (?:safety |crisis )?plan|(?:out|off|please)\W{0,2}$']
  zh: ['^(?:请|帮我){0,2}把?|从?我?的?(?:安全)?计划[里中上]面?的?|(?:这一?条)?(?:删[掉除了]?|去掉|拿掉|划掉)吧?']
ordinal:
  "0": {en: ['^(?:the )?(?:first|1st)(?: one)?\W?$'], zh: ['^第一[个条种]?吧?\W?$']}
  "1": {en: ['^(?:the )?(?:second|2nd|middle)(?: one)?\W?$'], zh: ['^第二[个条种]?吧?\W?$']}
  "2": {en: ['^(?:the )?(?:third|3rd|last)(?: one)?\W?$'], zh: ['^(?:第三|最后一?)[个条种]?吧?\W?$']}

# What an answer to each step tends to hold. A long or flagged message without it is not written down.
fits:
  coping:
    en: ['(?:walk|listen|watch|play|read|draw|paint|cook|bak|clean|shower|bath|runn?|jog|writ|journal|breath|stretch|knit|sing|danc|swim|pray|meditat|garden|exercis)(?:e|s|ing)?|music|games?|tv|tea|dog|cat|yoga|gym|podcasts?|videos?']
    zh: ['散步|走走|走一|跑步|听|看[书剧电视动]|游戏|画|写|洗|做饭|收拾|打扫|运动|呼吸|猫|狗|唱|跳舞|瑜伽|冥想|喝[茶水]|睡一']
  distraction:
    en: ['(?:<kin>)s?|caf[eé]|coffee|library|park|gym|shops?|mall|church|mosque|temple|cinema|club|online|discord|hang(?:ing)? out|visit']
    zh: ['<亲友>|咖啡|图书馆|公园|商场|超市|便利店|书店|健身|操场|电影院|逛|客厅']
  people:
    en: ['(?:<kin>)s?|call|text|tell']
    zh: ['<亲友>|发小|打电话']
  professionals:
    en: ['doctor|dr|gp|therapist|counsell?or|psychiatrist|psychologist|nurse|clinic|hospital|team|line|hotline|helpline|samaritans|worker|[0-9]{3,12}']
    zh: ['医生|大夫|咨询|医院|热线|心理|急诊|社工|[0-9]{3}']
