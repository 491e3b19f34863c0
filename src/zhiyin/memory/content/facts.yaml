# Each rule has, per language, the statement to keep and then its patterns, which match from a clause's start.
#   slot       or else the heading in words.yaml of the group `who`
#   value      or else the group `value`
#   anywhere   the pattern may start anywhere in the clause
#   about      `others`: the clause's subject may be someone else
#   proper     the segmenter must take the value for a proper noun
#   pointing   it says "there", so the message must not have named a place or a past before it
#   timeless   it holds even when told of the past
- slot: name
  importance: 5
  en:
    - My name is {value}
    - 'my (?:first |real )?name(?: is|''?s) (?:actually )?<q>(?P<value><any_name>)'
    - '(?-i:[Ii]''?m|[Ii] am) (?![a-z]{2,18}(?:ic|an|ish|ese|ist|ar|al|ent|ant|y|i|ino|ina)\b)(?P<value><Proper>)(?-i:(?=[,.!]|$| and))'
    - '(?:you can |just |(?:everyone|people|(?:my )?friends) )?calls? me <q>(?P<value><Name>|<given>)<q>(?: please| instead)?<end>'
    - '(?:i go by|i''?m called|(?:the )?name''s) <q>(?P<value><Name>|<given>)<q><end>'
    - '<im>(?P<value><given>(?: <Proper>)?)(?: by the way)?<end>'
    - '(?:(?<=\bhi, )|(?<=\bhi )|(?<=\bhi! )|(?<=\bhey, )|(?<=\bhello, )|(?<=\bhello! ))<im>(?P<value><Name>)<end>'
    - '<im>(?P<value><Name>)(?=,? (?:by the way|btw|nice to meet))'
    - '<im>(?P<value><unlisted>)(?=,? nice to meet)'
    - '(?:it''?s|this is) (?P<value><Name>) here<end>'
  zh:
    - 我叫{value}
    - '我(?:的名字|名字|的?小名|的?真名)?(?:其实)?(?:叫做?|名叫)<q>(?P<value>(?=..)<名字>)<q>(?!了)<止>'
    - '我的?名字是<q>(?P<value><名字>)<q><止>'
    - '(?:你|以后|可以|就|直接|还是|大家都|朋友们?都){0,3}(?:叫|喊|称呼)我<q>(?P<value>(?=..)<名字>)<q>(?:就好|就行|就可以|好了|吧)<止>'
    - '(?:你?可以|大家都|朋友们?都|以后)(?:叫|喊|称呼)我<q>(?P<value>(?=..)<名字>)<q><止>'
    - '我是(?P<value>[小阿老]<姓>)<止>'
    - '(?:(?<=你好,)|(?<=您好,)|(?<=嗨,))我是(?!<职业>|<城市>)(?P<value>(?:<姓>|[小阿])(?![白学三孩])<名字>)<止>'
- slot: name
  about: others
  importance: 5
  en:
    - My name is {value}
    - '(?:you can|everyone|(?:my )?friends) (?:just )?calls? me <q>(?P<value><Name>|<given>)<q><end>'
    - 'you can (?:just )?call me (?P<value>(?!naive|cynical|whenever|tomorrow)<unlisted>)<stop>'
  zh:
    - 我叫{value}
    - '(?:你(?:以后)?(?:可以|就)|大家都|朋友们?都)(?:叫|喊|称呼)我<q>(?P<value>(?=..)<名字>)<q>(?:就好|就行|吧)?<止>'
    - '你(?:叫|喊)我<q>(?P<value>(?=..)<名字>)<q>(?:就好|就行|就可以|好了|吧)<止>'
- slot: age
  importance: 3
  en:
    - I am {value} years old
    - '(?<=[a-z], )(?P<value>[1-9]\d)(?: years old(?=,)|(?=, (?:from|living in) ))'
    - '<im>(?:only )?(?P<value>[1-9]\d)(?:(?: years? old| ?y/?o)\b|[mf]?(?![.,:/]\d|[%"+])<end>)'
    - '<im>an? (?P<value>[1-9]\d)[- ](?:years?[- ]old|y/?o)\b(?!''| (?:trapped|stuck) in)'
    - '(?:i |<ive>)<adv>turned (?P<value>[1-9]\d)<loose_end>'
  zh:
    - 我{value}岁
    - '<我>(?:是一?[个名位])?(?:才|满)?(?P<value>[1-9]\d|[二三四五六七八]?十[一二三四五六七八九]?)周?岁(?:<止>|的?(?:[男女]|<学生>|<职业>))'
    - '(?:我今年|今年我)(?:已经|才|都)?(?P<value>[1-9]\d|[二三四五六七八]?十[一二三四五六七八九]?)<止>'
- slot: birthday
  importance: 3
  en:
    - My birthday is {value}
    - 'my birthday(?: is|''s) (?:on )?(?P<value><month> \d\d?(?:st|nd|rd|th)?|(?:the )?\d\d?(?:st|nd|rd|th)? (?:of )?<month>)\b'
  zh:
    - 我的生日是{value}
    - '我的?生日[是在]?(?P<value>(?:农历)?(?:\d\d?|<数>)月(?:\d\d?|<数>)[日号]?)'
- slot: city
  importance: 4
  en:
    - I live in {value}
    - '(?:<im>an? (?:\d\d[- ]years?[- ]old )?<occupation> (?:living|based)|living) in (?P<value><place>)<loose_end>'
    - '(?:<i>live|<im>(?:living|based)|<ive>(?:been living|lived(?= in <place> (?:for|since|all))))(?: alone| here)? in (?P<value><place>)<loose_end>'
    - '<did>(?:moved|relocated) (?:back |here |out )?(?:from <place> )?to (?P<value><place>)<loose_end>'
  zh:
    - 我住在{value}
    - '<我>(?:一个人|独自)?(?:家?住在?|定居在?|生活在)(?P<value><地名>)(?:<han>{2}区|这边|郊区)?<止>'
    - '<我>(?:一个人|独自)?在(?P<value><地名>)(?:生活|定居|住|租房|工作|上班|打工|读书|上学|上大学|读研|读博|留学)(?:了?<多久>了)?<止>'
    - '<我><当时>我?(?:从<地名>)?搬(?:家?到|来|去|回)了?(?P<value><地名>)(?:来?住|生活)?<止>'
    - '(?:坐标|我现在定居)(?P<value><地名>)<止>'
    - '<我>在(?P<value><地名>)(?:的?一[家所]<字号>{2,8}(?:工作|上班)|[做当]<字号>{0,4}<职业>)<止>'
- slot: city
  ended: yes
  importance: 3
  en:
    - I no longer live in {value}
    - 'i (?:no longer live in|moved (?:away from|out of)) (?P<value><place>)<loose_end>'
    - 'i don''?t live in (?P<value><place>) any ?more'
  zh:
    - 我不住在{value}了
    - '<我>(?:不住在?|不在|搬离了?)(?P<value><地名>)住?了<止>'
- slot: city
  ended: yes
  pointing: yes
  importance: 3
  en:
    - I have moved away
    - 'i <adv>(?:(?:don''?t|do not) (?:even )?live there any ?more|no longer live there)<loose_end>'
  zh:
    - 我已经搬走了
    - '<副>我<副>(?:不住在?那[里儿边]?|不在那[里儿边]?住)了<止>'
- slot: hometown
  importance: 2
  timeless: yes
  en:
    - I am from {value}
    - '(?:<im>(?:originally )?from|i grew up in|my hometown is|i was born and raised in) (?P<value><place>)<loose_end>'
  zh:
    - 我老家在{value}
    - '(?:我?的?(?:老家|家乡)(?:是在?|在)?|我来自)(?P<value><地名>)<止>'
    - '<我>是(?P<value><地名>)人<止>'
- slot: employer
  importance: 4
  en:
    - I work at {value}
    - '<ive>been at (?P<value><company>) (?:for|since)\b'
    - '<did>(?:switched|changed) jobs,? (?:and )?<im>(?:at|with) (?P<value><org>)<end>'
    - '(?:<i>work|<im>working|<ive>been working)(?: (?:full|part)[- ]time| nights)?(?: as an? <occupation>)? (?:at|for) (?P<value><org>|<workplace>)<loose_end>'
    - '(?:<i>work|<im>working)(?: as an? <occupation>)? in (?P<value><workplace>)<loose_end>'
    - '<im>an? (?!(?:<w> ){0,2}(?:student|freshman|sophomore|undergrad))<occupation> (?:at|for) (?P<value><org>|<workplace>)<loose_end>'
    - '<did>(?:(?:started|got|took|landed) (?:a|my) (?:new )?job|started work(?:ing)?|got hired|switched jobs) (?:at|with|by|to) (?P<value><org>|<workplace>)<loose_end>'
    - '<did>(?:joined|started at) (?P<value>(?!facebook)<company>)<loose_end>'
    - '<did>started at (?!<city>|<not_employer>)(?P<value><org>)(?! \d)<loose_end>'
    - 'my (?:new )?(?:job is at|employer is) (?P<value><org>)<loose_end>'
    - '(?:i <adv>work|<did>(?:started|got|landed) a (?:new )?job) at (?P<value><unlisted>)(?:<stop>|(?= (?:now|as an?)\b))'
  zh:
    - 我在{value}工作
    - '<我>(?:换工作|跳槽)了,(?:现在|目前)?(?:在|去了)(?P<value><单位>)<止>'
    - '<我>是?在(?:<地名>的?(?=一))?(?P<value><单位>) ?里?(?:工作|上班|实习|任职|[做当]<字号>{0,4}<职业>)(?:了?<多久>了)?<止>'
    - '<我>在 (?P<value>[a-z]{2,16}) (?:工作|上班|实习)<止>'
    - '<我><当时>我?(?:从<单位>)?(?:入职|跳槽[到去]|跳到|换工作[到去]|就职于)了? ?(?P<value><单位>|(?:(?<=[了到去于])(?!<多久>|快|才|没|好|很|三|两|半|几)<商号>))<止>'
    - '<我><当时>(?:去|进|加入)了(?P<value><公司>)(?:上班|工作)?<止>'
    - '<我>是(?P<value><单位>)的(?:一名)?<字号>{0,3}(?:员工|<职业>)<止>'
- slot: employer
  proper: yes
  importance: 4
  zh:
    - 我在{value}工作
    - '<我>(?:换工作|跳槽)了,(?:现在|目前)?(?:在|去了)(?P<value><商号>)<止>'
    - '<我>是?在(?!<地名>)(?P<value><商号>)(?:工作|上班|实习|任职|[做当]<字号>{0,4}<职业>)(?:了?<多久>了)?<止>'
- slot: employer
  ended: yes
  importance: 4
  en:
    - I no longer work at {value}
    - 'i (?:no longer work (?:at|for)|<adv>(?:quit|left|lost) my job at|<adv>(?:got|was) (?:fired|laid off) (?:from|by)|<adv>resigned from) (?P<value><org>)<loose_end>'
    - 'i don''?t work (?:at|for) (?P<value><org>) any ?more'
    - '<did>(?:quit|left) (?P<value>(?!facebook)<company>)<loose_end>'
  zh:
    - 我不在{value}工作了
    - '<我><当时>(?:从(?=.{2,12}[离辞]职)|不在(?=.{2,12}(?:工作|上班|干))|被(?=.{2,12}(?:裁|辞退)))(?!公司|学校)(?P<value><单位>)(?:[离辞]职|工作|上班|干|裁员?|辞退)了<止>'
    - '<我>不在(?P<value><公司>)了<止>'
    - '<我><当时>从(?P<value><商号>)[离辞]职了<止>'
- slot: employer
  ended: yes
  importance: 4
  en:
    - I am no longer in my job
    - '<did>(?:(?:quit|lost|left) my job(?! at)|resigned|(?:got|was|been) (?:fired|laid off|let go|made redundant|sacked)(?! (?:from|by) <org>))<loose_end>'
    - '<im>(?:unemployed|out of work|between jobs|retired)<end>'
  zh:
    - 我离开了原来的工作
    - '<我><当时>我?(?:辞职|离职|裸辞|失业|退休|被(?:公司)?(?:裁员?|辞退|开除|优化|炒)|把工作辞|辞掉?了工作)(?:了|<多久>了|在家|(?<=工作))<止>'
- slot: employer
  ended: yes
  pointing: yes
  importance: 4
  en:
    - I am no longer in my job
    - 'i <adv>(?:(?:don''?t|do not) (?:even )?work <there> any ?more|no longer work <there>|(?:stopped|quit) working <there>|(?:quit|left) that (?:job|company))<loose_end>'
    - '<im>(?:not working <there> any ?more|no longer working <there>)<loose_end>'
  zh:
    - 我离开了原来的工作
    - '<我>(?:早就)?(?:不在那(?:[里儿边]|[家个]公司)?(?:工作|上班|干)|不在那[家个]公司|从那[家个]公司[离辞]职|离开那[家个]公司)了<止>'
- slot: job
  importance: 4
  en: ['I teach {value}', 'i <adv>teach (?P<value>(?:(?:high|secondary|primary|middle) school )?(?:<subject>|<taught>))<loose_end>']
  zh: ['我教{value}', '<副>我<副>(?:是|在<单位>)?教(?P<value>(?:[小中大]学|[初高]中)?(?:<专业>|语文|地理|政治|音乐|体育|钢琴|瑜伽))<止>']
- slot: job
  importance: 4
  en:
    - I am {article} {value}
    - '(?:<im>|(?:<i>work|<im>working|<ive>been working)(?: (?:at|for|in) (?:<org>|<workplace>))? as )(?P<article>an?) (?:\d\d[- ]years?[- ]old )?(?P<value><occupation>)(?! (?:at heart|in the making))(?:<loose_end>|(?= (?:living|based|working) ))'
    - '<did>(?:(?:got|started) a (?:new )?job|qualified) as (?P<article>an?) (?P<value><occupation>)<loose_end>'
    - '(?:i <adv>work|<im>working|<did>(?:got|started) a (?:new )?job) as (?P<article>an?) (?P<value>(?:<unlisted> ){0,2}?<unlisted>)(?:<end>|(?= (?:at|in|for) ))'
  zh:
    - 我是{value}
    - '<副>(?:我|本人)<副>(?:的(?:工作|职业))?是(?:一?[个名位])?(?:\d\d岁的?)?(?P<value>(?:[小中大]学|[初高]中|幼儿园|语文|数学|英语|软件|前端|后端|平面|急诊科?|[儿内外]科|实习|icu|ui|算法|测试){0,2}<职业>|(?:在读)?(?:<年级>的?)?<学生>)<止>'
    - '<我>是一?[个名位](?P<value><职业>|(?:<年级>的?)?<学生>)<止>'
    - '<我>(?:在(?:<地名>|<单位>)里?[做当]|转行[做当]了?)(?P<value>(?:[小中]学|语文|数学|英语|软件|前端|后端|平面)?<职业>)<止>'
- slot: job
  importance: 4
  en: ['I work in {value}', '<i>work in (?P<value>marketing|sales|finance|tech|retail|healthcare|education|construction|hospitality|hr|publishing|advertising|insurance|accounting)<loose_end>']
  zh: ['我是做{value}的', '<副>我<副>(?:是做|从事)(?P<value><职业>|金融|设计|互联网|外贸|教育|电商|it)(?:工作|行业)?<止>']
- slot: job
  importance: 3
  zh:
    - 我在读{value}
    - '<副>(?:我|本人|现在|目前|今年)<副>(?:是一?[个名]?|在?[读上念])?(?P<value><年级>)(?:在读|的?[男女]生)?<止>'
    - '<我>正?在读(?P<value><年级>|研究生|博士|硕士|高中|大学)<止>'
- slot: school
  importance: 3
  en:
    - I study at {value}
    - '(?:i <adv>study(?: <subject>)?|<im>studying(?: <subject>)?|<im>an? (?:<w> ){0,2}(?:student|freshman|sophomore|junior|senior|undergrad)|<im>in my (?:first|second|third|fourth|final|last) year|<im>doing (?:my|a) (?:phd|master''?s|degree)(?: in <subject>)?) at (?P<value><org>)<loose_end>'
    - 'i <adv>(?:go to|attend|transferred to) (?=(?:<w> ){0,3}(?:university|college|high|academy|state)\b|ucla|nyu|mit\b)(?P<value><org>)<loose_end>'
  zh:
    - 我在{value}读书
    - '<我>(?:在|就读于)(?P<value><学校>)(?:(?:读|念|上|学)<字>{1,6}|(?<!在.{4}))<止>(?<!上班)'
    - '<我>是(?P<value><学校>)的?(?:<年级>的?)?<学生><止>'
    - '<我><当时>转学?到了?(?P<value><学校>)<止>'
- slot: school
  ended: yes
  importance: 3
  en:
    - I am no longer at my school
    - '(?:i |<ive>)<adv>(?:graduated|dropped out(?: of (?:school|college|uni|university))?)(?! (?:from )?high)<loose_end>'
  zh:
    - 我已经离开学校了
    - '<副>我<副><当时>(?:大学|研究生)?(?:毕业|退学)了<止>'
- slot: major
  importance: 2
  en:
    - I study {value}
    - '(?:<i>(?:study|major in)|<im>(?:majoring in|studying(?= <subject> at))|my major is) (?P<value><subject>)<loose_end>'
  zh:
    - 我学的是{value}
    - '(?:<我>(?:学的是|是学|读的是)|我的?专业是|<我>在<学校>[学读])(?P<value><专业>)(?:专业)?<止>'

- importance: 4
  anywhere: yes
  about: others
  en:
    - My {one} is called {value}
    - '\b(?:my|our) <relative>(?:(?:''?s)? name is|(?: is|''s) (?:called|named)) <q>(?P<value><any_name>)'
    - '\b(?:my|our) <relative>(?: |, (?=<Name>(?:,|<stop>))| \()(?P<value>(?!<city>|<company>)<Name>)'
    - '\bmy (?:new |(?=<w> is <given>))(?P<who><partner_word>) is (?P<value>(?!<city>|dutch|thai|greek|hindu|[a-z]{2,18}(?:ic|ian|ish|ese|ist)\b)<Name>)<stop>'
  zh:
    - 我的{who}叫{value}
    - '我们?家?的?(?P<who><亲友>)(?:的?名字[叫是]|小?名叫|叫(?=<q><人名><q><止>))<q>(?P<value>(?=..)<名字>)<q>(?!了)<止>'
    - '我的?(?P<who><亲友>)(?P<value>[小老]<姓>|小[美丽红明雨雪芳敏静婷杰强伟]|阿[杰强明伟珍美]|(?-i:[A-Z][a-z]{2,12}))'
- importance: 4
  anywhere: yes
  about: others
  en:
    - My {one} is called {value}
    - '\b(?:my|our) <animal>(?:(?:''?s)? name is|(?: is|''s|s are|(?<=s) are)? (?:called|named)) <q>(?P<value><any_name>)'
    - '\bmy <animal> (?P<value>mochi|luna|bella|max|milo|coco|oreo|simba|daisy|biscuit|toby|nala)\b'
    - '\b(?:my|our) <animal>(?: |, (?=<Name>(?:,|<stop>))| \()(?P<value><Name>)'
  zh:
    - 我的{who}叫{value}
    - '(?:我们?家?<另>|^另外?一|我们?家?[的那]?|我养的|家里的)只?(?P<who><宠物>)(?:的?名字[叫是]|名?叫做?)<q>(?P<value>(?=..)<宠物名>)<q>(?!了)<止>'
    - '我们?[家的]的?(?P<who><宠物>)(?P<value>(?P<twice>[豆球毛点乐花咪妞多旺团嘟皮果])(?P=twice)|[小大][白黑黄橘花灰]|团子|汤圆|年糕|布丁|奶茶|可乐|芝麻|馒头|饺子|旺财|元宝|雪球)'
- importance: 4
  en:
    - My {one} is called {value}
    - '(?:<have>|<did>(?:adopted|rescued) )(?:an? (?:<w> ){1,4}and )?<few> <animal>(?: (?:last|this) <w>| yesterday| today)?(?:,? (?:named|called)| and (?:i |we )?(?:named|called) (?:him|her|it)|[,.]? (?:and )?(?:his|her|its|whose) name(?: is|''s)|[,.] (?:he|she|it)(?:''s| is) (?:called|named)|[,:](?= <Name><end>)) <q>(?P<value><any_name>)'
    - '<have>an? (?:<w> ){1,4}and <few> <animal> (?:named|called) <q>(?P<value><any_name>)'
    - '<have><few> <animal>(?:,? (?:named|called)|[,:]) <Name>(?:,| and) (?P<value><Name>)<end>'
    - '<have><few> <relative>(?:,? (?:named|called)|[,.]? (?:and )?(?:his|her|whose) name(?: is|''s)|,(?= <Name><end>)) <q>(?P<value><any_name>)'
  zh:
    - 我的{who}叫{value}
    - '<我><当时>(?:家里?)?(?:有|[领收]?养了?|养着|捡了)<只>?(?P<who><宠物>)[,。 ]?[它他她]?的?(?:名字[叫是]|名?叫做?|取名叫?)<q>(?P<value>(?=..)<宠物名>)<q>(?!了)<止>'
    - '<我>(?:家里?)?(?:有|养了?)<只>(?P<who><宠物>)[,。 ]?(?:一只|分别)?叫(?P<value><宠物名>)(?:[和、]|,一只叫)<宠物名><止>'
    - '<我>(?:家里?)?(?:有|养了?)<只>(?P<who><宠物>)[,。 ]?(?:一只|分别)?叫<宠物名>(?:[和、]|,一只叫)(?P<value><宠物名>)<止>'
    - '<我>有一?个(?P<who><亲友>)[,。 ]?[他她]?(?:名字[叫是]|名叫|叫(?=<q><人名><q><止>))<q>(?P<value>(?=..)<名字>)<q>(?!了)<止>'
    - '<我>(?:有|交|谈|找)了?一?个?新的?(?P<who><伴侣>)了?[,。 ]?[他她]?(?:名字[叫是]|名?叫)<q>(?P<value>(?=..)<名字>)<q>(?!了)<止>'
- importance: 4
  about: others
  en:
    - My {one} is called {value}
    - '(?P<value><Name>) is my <relative><end>'
    - '(?P<value><Name>) is my <animal><end>'
  zh:
    - 我的{who}叫{value}
    - '(?P<value>[小阿]<han>|(?-i:[A-Z][a-z]{2,12}))是我的?(?P<who><亲友>)<止>'
    - '(?P<value>(?=..)<宠物名>)是我(?:养的|家的?|的)(?P<who><宠物>)<止>'
- importance: 3
  en:
    - I have {what}
    - '(?:<have>|<did>(?:adopted|rescued) )(?P<what><few> <animal>)<loose_end>'
    - '<have><few> (?:<w> ){1,4}and (?P<what><few> <animal>)<loose_end>'
    - '<have>(?P<what><few> (?!(?:<w> )?(?:friend|colleague|co-?worker|classmate|boss|teacher|manager|mother|mom|mum|father|dad|ex))<relative>)(?! on the way| in mind)<loose_end>'
  zh:
    - 我有{what}
    - '<我><当时>(?:家里?)?(?:有|[领收]?养了|养着)(?P<what><只>?(?P<who><宠物>))(?:<止>|(?=和<只>))'
    - '<我>(?:家里?)?(?:有|养了)<只><宠物>和(?P<what><只>(?P<who><宠物>))<止>'
    - '<副>我<副>有(?P<what>(?:[一两三]?个(?:(?:\d\d?|<数>)岁的)?)?(?!.{0,3}(?<![男女])朋友|同|老[师板]|领导|闺蜜|好友)(?P<who><亲友>))<止>'
- importance: 5
  ended: yes
  about: others
  timeless: yes
  en:
    - My {who} {value} has died
    - '(?:my|our) (?!(?:best )?friend|baby|child|kid)<relative>(?:,? (?P<value><Name>),?)? <died>'
    - 'i <adv>lost my (?P<who>mom|mum|mother|dad|father|grandma|grandmother|grandpa|grandfather)(?= to (?:cancer|covid)| (?:last|this) | (?:<w>|\d\d?) (?:weeks?|months?|years?) ago)'
  zh:
    - 我的{who}去世了
    - '<当时>(?:去年)?(?:我的?)?(?!朋友|同|孩子)(?P<who><亲友>)在?(?:去年|前年|(?:\d|<数>|几)年前)?<副><当时>(?:因病|突然)?<离世>(?:<多久>)?<止>'
- importance: 5
  ended: yes
  about: others
  en:
    - My {who} {value} has died
    - '(?:my|our) <animal>(?:,? (?P<value><Name>),?)? <died>'
    - '<i>had to put (?:my|our) <animal>(?: (?P<value><Name>))? (?:down|to sleep)'
  zh:
    - 我的{who}{value}离世了
    - '<当时>(?:<我的>|我养(?:了<多久>)?的)(?P<who><宠物>)(?P<value>(?![今昨前上这刚已快要饿吵烦笑气累可差突病])<han>{2})??<副><当时>(?:突然|病)?(?:<离世>|死了|走了|没了|[回去][喵汪]星)<止>'
- slot: loss
  importance: 4
  ended: yes
  about: others
  en:
    - '{value} has died'
    - '(?!<device>)(?P<value><Proper>) (?:(?:just )?passed away|was put (?:down|to sleep)|died(?= (?:yesterday|today|last|this|on)\b))'
  zh:
    - '{value}离世了'
    - '<当时>(?!<亲友>|<宠物>|[今昨前上刚已父母外公婆家亲老])(?P<value><宠物名>)(?<![今昨前上刚已天周月经晚年])<当时>(?:去世|[回去][喵汪]星)了<止>'
    - '(?!<亲友>|<宠物>|心|感觉|感情|爱情|手机|电脑|系统|主角|男主|女主|邻居)(?P<value>(?=<han>{2})<宠物名>)(?:今天|今早|昨天|昨晚|前天|上周|上个月)(?:早上|晚上)?死了<止>'

- slot: partner
  ended: yes
  about: others
  importance: 5
  en:
    - My relationship has ended
    - '(?:(?:my <partner_word>(?: <Name>)?|<Name>) and i|me and (?:my <partner_word>(?: <Name>)?|<Name>)|we)(?:''ve| have)? <adv>(?:broke up|broken up|split up|separated|got divorced|(?:aren''?t|are not) together any ?more|are no longer together)(?![^.]{0,60}back together)<loose_end>'
    - '(?:i |<ive>|just )<adv>(?:broke up|broken up|split up|ended (?:it|things)) with (?:my <partner_word>(?: <Name>)?|<Name>|him|her)<loose_end>'
    - 'my <partner_word>(?: <Name>| of <w> (?:years|months))? (?:has )?<adv>(?:broke up with me|dumped me|left me(?! (?:at|in|on|with)\b))<loose_end>'
    - '(?:(?:he|she|<Name>) <adv>(?:broke up with|dumped) me|i <adv>got dumped)<loose_end>'
  zh:
    - 我分手了
    - '<当时><副>(?:我们俩?|我俩|我)<副><当时>(?:[和跟与](?:我的?)?(?:(?:谈了|在一起|交往)<多久>的)?(?:<伴侣>|[他她]|(?!前)<人名>)(?:<人名>)??)?<副><当时>(?:分手|被分手|失恋|被甩)(?:了|<多久>了)<止>'
    - '<当时><副>(?:我的?)?(?:<伴侣>|[他她]|(?!前)<人名>)<副><当时>(?:[和跟]我分手|把我甩)了<止>'
    - '<当时><副>我<副>[和跟](?:我的?)?<伴侣><副><当时>(?:分了|不在一起了|彻底分开了)<止>'
    - '<副>我<副>[和跟](?:我的?)?<伴侣>(?:<人名>)??(?:已经|正式)分开了<止>'
# People also 分开 at a station, so this ends only the relationship that it names.
- slot: partner
  ended: yes
  importance: 4
  zh:
    - 我和{value}分开了
    - '<副>我<副>[和跟与](?!<亲友>|老[爸妈]|小孩)(?P<value><人名>)(?:(?:已经|彻底|正式|早就){1,2}(?:分开|分|结束)了|<副>不在一起了|<副>分开(?:\d|<数>|半|好?几)个?多?[月年]多?了)<止>'
- slot: partner
  ended: yes
  importance: 5
  zh:
    - 我分手了
    - '<当时><副>(?:[和跟]我?<伴侣><副>分手了|失恋了|(?<=刚)分手了?|(?<=[天周月])分手了)<止>'
- slot: relationship
  value: single
  importance: 3
  en: [I am single, '<im>single<end>', 'i don''?t have a (?:boyfriend|girlfriend|partner) any ?more']
  zh: [我单身, '<副>(?:我|本人|目前|现在)<副>是?单身(?:<多久>)?<止>']
- slot: relationship
  value: divorced
  importance: 4
  en: [I am divorced, '(?:<im>|i <adv>got )divorced(?![^.]{0,30}remarried)<loose_end>', 'my divorce (?:is|was) (?:final|finali[sz]ed)']
  zh: [我离婚了, '<当时><副>我们?<副><当时>(?:[和跟](?:<伴侣>|前夫|前妻|[他她]))?<副>(?:离婚(?:<多久>)?了|离异)<止>']
- slot: relationship
  value: married
  importance: 4
  en: [I am married, '(?:<im>(?:happily )?|(?:i|we) <adv>got |<ive>been )married(?! to (?:my|the) (?:job|work))(?:<loose_end>|(?= to ))']
  zh: [我结婚了, '<副>(?:我们?|本人)<副><当时>(?:[和跟]<伴侣>)?(?:结婚(?:<多久>)?了|结婚<多久>|已婚|领证了)<止>']
- slot: relationship
  value: engaged
  importance: 4
  en: [I am engaged, '(?:<im>|(?:i|we) <adv>got )engaged(?! (?:in|with))<loose_end>']
  zh: [我订婚了, '<副>我们?<副><当时>(?:[和跟]<伴侣>)?订婚了<止>']
- slot: relationship
  value: together
  about: others
  importance: 4
  en:
    - I am in a relationship
    - '(?:we|my <partner_word> and i) (?:are |got )<adv>back together<loose_end>'
    - 'i''?m <adv>(?:in a (?:long[- ]distance |new )?relationship|seeing someone(?: new)?(?=<stop>)|dating someone(?: new)?)<end>'
  zh:
    - 我在谈恋爱
    - '<副>我们?<副><当时>(?:[和跟](?:<伴侣>|[他她]))?<副>(?:复合了|脱单了|谈?恋爱了|在谈恋爱)<止>'
- slot: partner
  importance: 4
  en:
    - I am with {value}
    - '<im>(?:seeing|dating) someone(?: new)?(?:,? (?:named|called)|[,.] (?:his|her|their) name(?: is|''s)) (?P<value><any_name>)'
    - '(?:<im>(?:dating|married to|engaged to)|<did>started dating) (?P<value><Name>)<loose_end>'
- slot: diet
  importance: 2
  en: ['I am {value}', '<im>(?:an? )?(?P<value>vegetarian|vegan)<end>']
  zh: ['我{value}', '<副>我<副>(?P<value>吃素)<止>']
- slot: allergy
  importance: 3
  en:
    - I am allergic to {value}
    - '<im>allergic to (?P<value>(?:pea|tree )?nuts|shellfish|penicillin|cats|dogs|pollen|dairy|eggs|gluten|dust|bees)\b'
  zh:
    - 我对{value}过敏
    - '我<副>对?(?P<value>花生|坚果|海鲜|青霉素|猫毛|花粉|牛奶|鸡蛋|芒果|酒精|尘螨)过敏'
