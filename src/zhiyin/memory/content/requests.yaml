# Patterns match from a clause's start, and the first that does wins.
#   alone     only in a message of at most this many clauses
#   former    they ask what this slot held before it changed
#   slotted   only if `about` names one of the slots below
forms:
  - forget: everything
    en:
      - '<kindly>(?:forget|delete|erase|wipe|clear) (?:everything|all(?: of it)?)(?: that)? (?:about me|you (?:know|remember|have)(?: (?:about|on|of) me)?|(?:i(?:''?ve| have)?(?: ever)? (?:told you|said)|we(?:''ve)? talked about))<done>'
      - '<kindly>(?:delete|erase|wipe|clear|reset|forget) (?:all )?(?:of )?(?:your|my) (?:memory|memories)(?: (?:of|about) me)?<done>'
    zh:
      - '<请>(?:把|将)(?:(?:关于|有关)?我的(?:一切|所有|全部)|你?的?(?:所有|全部)|你的(?=记忆)|我[跟和对]?你?说过?的(?:一切|所有|全部))的?(?:记忆|信息|事情?|内容|话)?(?:全部?|都|统统){0,2}<忘><完>'
      - '<请>(?:忘[掉记了]|删[除掉]|清[空除])(?:(?:关于|有关)我的(?:一切|所有|全部)的?(?:记忆|信息|事情?)?|你?的?(?:所有|全部)的?记忆|你的记忆|我说过的(?:一切|所有话))<完>'
  - forget: everything
    alone: 1
    en: ['<kindly>(?:forget|erase|delete) everything<done>']
    zh: ['<请>(?:全部|全都|统统)<忘><完>', '清空记忆<完>']
  - forget: last
    en:
      - '<kindly>(?:forget|delete|erase) (?:what i (?:just )?(?:said|told you|wrote)(?: just now| earlier)?|(?:that )?i (?:ever |just )?(?:said|told you|mentioned) (?:that|this|it|anything)|(?:my|the|that) last (?:message|thing(?: i said)?|part|bit))<done>'
      - '<kindly>(?:don''?t|do not) (?:remember|save|store|record|keep) (?:that|this|what i just said)<done>(?<!i don''t remember that)'
      - '(?:please|(?:can|could|would|will) (?:you|u)(?: please)?|i (?:want|need) you to|(?<=please )) ?(?:just )?(?:forget|delete|erase) (?:about )?(?:that|this)<done>'
      - '<kindly>(?:delete|erase|remove) (?:that|this|it) from (?:your )?memory<done>'
      - 'i(?:''?d| would) (?:rather|prefer(?: it if| that)?) you (?:didn''?t (?:remember|keep|save)|forgot) (?:that|this)<done>'
    zh:
      - '<请>(?:把|将)?我?(?:刚才|刚刚|上一?[句条]|上面)我?(?:[跟和]你)?(?:说的)?的?(?:那一?[句条段些个]|这一?[句条段])?(?:话|消息|内容|事)?你?(?:给|都|就)?(?:<忘>|(?:别|不要|不用)记(?:住|下来)?)<完>'
      - '<请>(?:忘[掉记了]|删[除掉]|(?:别|不要)记住?)我?(?:刚才|刚刚|上一?[句条])我?(?:说的)?的?(?:那一?[句条段些个])?(?:话|消息|内容|事)?<完>'
      - '<请>(?:把?[这那][句条段](?:话|消息)?<忘>|(?:[这那](?:个|件事|句话?))你?(?:别|不要)记(?:住|下来)?|(?:别|不要)记(?:住|下)?[这那](?:个|件事|句话?))<完>'
  - forget: last
    alone: 3
    en: ['(?:forget|delete|erase) that<done>']
    zh: ['<请>(?:忘掉|删掉)[这那](?:个|句话?|条|件事)<完>', '<请>(?:把[这那]件事情?(?:忘掉|忘了(?=吧))|忘了[这那]件事情?(?=吧))<完>']
  - forget: last
    alone: 2
    zh: ['(?:算了)?你?就?当我(?:刚才|刚刚)?(?:什么[都也]|啥[都也])?没说过?(?:好了)?<完>']
  - forget: about
    en:
      - '<kindly>(?:forget|delete|erase|remove) (?:about )?(?:what(?:ever)?|everything|anything|all|the (?:things?|stuff|part|bit|memory))(?: that)?(?: i(?:''?ve)? (?:just |ever )?(?:said|told you|mentioned|shared|wrote)| you (?:know|remember))? (?:about|regarding) (?P<about><topic>)<done>'
      - '<kindly>forget (?:that )?i (?:ever )?(?:mentioned|told you about) (?P<about><topic>)<done>'
      - '<kindly>forget (?:that (?=i\b|my\b)|(?=where i|my (?:name|age|birthday|address|(?:<kin>|<pet>)''?s name)))(?P<about><topic>)<done>'
      - '(?:please |(?<=please )|(?:can|could|would|will) you (?:please )?|i (?:want|need) you to )forget (?:about )?(?P<about>(?:my |<Proper>)<topic>?)<done>'
      - '<kindly>(?:delete|erase|remove) (?P<about><topic>) from your memory<done>'
    zh:
      - '<请>(?:把|将)(?:我(?:之前|刚才|以前)?(?:[跟和对]你)?(?:说|提|讲)过?的(?:关于|有关)?|关于|有关)(?P<about><字>{1,20}?)(?:的(?:事情?|话|记忆|内容|信息|一切))?(?:全部?|都|给){0,2}<忘><完>'
      - '<请>(?:忘[掉记了]|删[除掉])(?:我(?:之前|刚才|以前)?(?:[跟和对]你)?(?:说|提|讲)过?的?(?:关于|有关)?|关于|有关)(?P<about>(?![的吗么])<字>{1,20}?)(?<![吗么])(?:的(?:事情?|话|记忆|内容|信息|一切))?<完>'
      - '(?:<请>把|(?=我.{2,16}你))(?P<about>我<字>{1,16}?)(?:的事情?|这件事)?你?(?:都|给|就)?(?:忘掉|忘了(?=吧)|(?<!你)忘[了记])<完>'
      - '(?:(?<=请)你?|你|帮我|麻烦你?)(?:忘[掉记]|忘了(?=.{2,16}吧))(?P<about>我<字>{1,16}?)(?:的事情?)?吧?(?:好吗)?<止>(?<![吗么了])(?!了|\?)'
      - '忘掉(?P<about>我的(?:名字|年龄|生日|地址|工作))<完>'
      - '<请>(?:别|不要)再?记[着住](?P<about>我<字>{1,16}?)的事情?<完>'
  - forget: about
    alone: 1
    en: ['forget about (?P<about>(?:my |<Proper>)<topic>?)<done>']
    zh: ['忘掉(?P<about>我的<字>{1,8}?)<完>']
  - ask: everything
    en:
      - '(?:tell me |show me )?(?:what|how much)(?: else| all)? (?:do )?you (?:<adv>)(?:know|remember) (?:about|of) me(?: so far)?<stop>'
      - '(?:do you (?:still )?(?:remember|know) (?:anything about me|who i am)|do you (?:still )?remember me|what do you remember|what have i told you(?: about (?:me|myself))?(?: so far)?)<stop>'
    zh:
      - '你都?还?(?:记得|知道|了解|记住了?)(?:哪些|什么|多少)?(?:关于)?我的?(?:些?什么|哪些|多少|啥)(?:事情?|信息)?<止>'
      - '(?:你还?(?:记得|认识)我(?:是谁)?[吗么不]|你对我(?:了解多少|有[什多][么少]了解)|你都?(?:记得|记住了)些?(?:什么|啥)|你都?(?:记得|知道)(?:哪些|什么)关于我的(?:事情?|信息))<止>'
  - ask: slot
    former: city
    en: ['<recalling>(?P<about>(?:where|(?:what|which) city) (?:did )?i (?:used? to live|lived? (?:in )?(?:before|previously))(?: in)?(?: (?:before )?(?:this|that|i moved(?: here)?|<place>|moving(?: here)?))?|my (?:old|previous|former|last) city)(?: again)?<stop>']
    zh: ['(?:你?还?(?:记得|记不记得|知道))?(?P<about>我(?:以前|之前|原来|搬家前)是?(?:住在?|在)(?:哪[里儿]?|哪[个座]城市|什么地方)住?)(?:来着|吗)?<止>']
  - ask: slot
    former: employer
    en: ['<recalling>(?P<about>where (?:did )?i (?:used? to work|work(?:ed)? (?:before|previously))(?: (?:before )?(?:this|that|<org>))?)(?: again)?<stop>']
    zh: ['(?:你?还?(?:记得|记不记得|知道))?(?P<about>我(?:以前|之前|原来)是?在哪(?:[里儿]|[家个]公司)?(?:工作|上班))(?:来着|吗)?<止>']
  - ask: slot
    slotted: yes
    en:
      - '(?:(?:do|can) you (?:still |even )?(?:remember|know|recall|tell me)|(?:you )?remember(?=[^.]{1,50}\?)|remind me(?: of)?|tell me) (?P<about><topic>)<done>'
      - '(?:what(?:''?s| is| was| are)|when(?:''?s| is)|who(?:''?s| is)) (?P<about>(?:my|the name of) <topic>)(?: again)?<stop>'
      - '(?P<about>(?:where (?:do|am) i|how old am i|what do i do for|who (?:do|am) i|how many (?:<pet>|pets)|do i have (?:any|an?)|(?:what|which) (?:city|school|company|university) (?:do|am) i)<topic_more>)(?: again| now| these days| at the moment)?<stop>'
    zh:
      - '你?还?(?:记得|记不记得|知道|知不知道)(?P<about>我<字>{1,20}?)(?:[吗么嘛不]|来着|(?=\?)|(?<=什么)|(?<=哪))<止>'
      - '(?=<字>{0,12}(?:什么|啥|哪|多大|几岁|几号|几[只条]|是谁))(?P<about>我<字>{2,20}?)(?:来着)?<止>'
  - ask: told
    en:
      - '(?:(?:do you remember|can you tell me|remind me),? )?(?P<wh>what|who|where|when|how old|how many <w>|(?:which|what) <w>) (?:(?:was it |is it )(?:that )?i|did i|(?:(?<=me what )|(?<=me who )|(?<=me where )|(?<=me when )|(?<=ber what )|(?<=ber who )|(?<=ber where )|(?<=ber when ))i) (?:say|said|tell you|told you|mention(?:ed)?)(?: to you)?(?: (?:earlier|before|last time|yesterday|the other day))?(?: about| that(?= (?:my|i) ))? (?!<not_recall>)(?P<about><topic>)(?: again| earlier| last time)?<stop>'
      - '<kindly>remind me,? (?:of )?(?P<wh>what|who|where|when|how old|(?:which|what) <w>)(?:''?s| is| was)? (?=(?:<w> ){0,2}(?:my|i)\b)(?!<not_recall>|i (?:should|need|have|can|said|told|was|am|''m)\b)(?P<about><topic>)(?: again)?<done>'
      - '(?:did|have) i (?:ever |already )?(?:tell you|told you|mention(?:ed)?|say) (?=[^.]{1,60}\?)(?:(?P<wh>what|who|where|when) (?=my|i\b)|(?=my ))(?!<not_recall>)(?P<about><topic>)<stop>'
      - '(?P<wh>what|who) was (?:the name of )?(?:the|that) (?P<about><topic>) (?:that )?i (?:told you about|mentioned|was telling you about)(?: called)?(?: <w>){0,3}<stop>'
    zh:
      - '(?:你?还?记得|你?提醒我?一?下我?,?)?我<早先>(?:[跟和对给]你(?:说|提|讲)|告诉过?你|说|提)到?过?的?是?(?=<字>{0,16}<疑问>)(?!<并非回忆>)(?P<about><字>{2,24}?)(?:来着|吗|(?<!什)么|没|(?=\?))<止>'
      - '我<早先>(?:[跟和对给]你(?:说|提|讲)|告诉过?你)到?过?的?(?=<字>{0,16}<疑问><止>)(?!<并非回忆>)(?P<about><字>{2,24}?)<止>'
      - '我<早先>(?:是怎么|都?[跟和]你)说(?!<并非回忆>)(?P<about>我<字>{1,12}?)(?:的来着|来着|的(?=\?))<止>'
      - '(?<=提醒我一下,)(?=<字>{0,16}<疑问>)(?!<并非回忆>)(?P<about>我<字>{2,20}?)(?:来着)?<止>'
  - ask: about
    en:
      - 'what(?:''?s| is) (?P<about>my favou?rite <w>)<stop>'
      - 'when(?:''?s| is) (?P<about>my <occasion>)(?: again)?<stop>'
      - '(?:do|can|don''?t) you (?:still |even )?(?:remember|recall) (?:(?:what|anything|when|that) i (?:said|told you|mentioned) about |me (?:telling you about|mentioning) )(?P<about><topic>)<stop>'
      - '(?:do|can|don''?t) you (?:still |even )?(?:remember|recall) (?=(?:<w> ){0,4}(?:my|i)\b|<Proper><stop>)(?!(?:being|your|how to)\b)(?P<about><topic>)<stop>'
      - '(?:what (?:did|have) i (?:tell you|told you|say|said)|what do you remember|did i (?:ever )?tell you(?=[^.]{1,60}\?)|what do you know(?= about my)) about (?P<about><topic>)<stop>'
    zh:
      - '你?还?(?:记得|记不记得)我(?:之前|上次|以前)?(?:[跟和对]你)?(?:说|提|讲)过?的?(?P<about>(?![的过])<字>{1,24}?)(?:的事情?)?(?:[吗么嘛]|(?=\?))<止>'
      - '(?:你还?|还)(?:记得|记不记得)(?P<about>我<字>{1,24}?|(?![你小以])<字>{2,3}?)(?:[吗么嘛]|(?=\?)|(?<=什么))<止>'
      - '(?P<about>我<字>{1,20}?),?你还?记得[吗么不]'
      - '(?P<about>我最喜欢的<字>{1,4}?)是(?:什么|啥)(?:来着)?<止>'
      - '我(?:之前|上次|以前)?有?[跟和]你(?:说|提)过(?P<about><字>{1,20}?)(?:的事情?)?[吗么]'

# What `about` must be, whole. A captured word names its own slot in words.yaml.
slots:
  name: {en: '(?:what )?my (?:first )?name(?: is)?|what i''?m called', zh: '我的?(?:名字|叫(?:什么|啥)(?:名字?)?|名字[是叫](?:什么|啥))'}
  age: {en: 'my age|how old (?:i am|am i)', zh: '我(?:的年[龄纪]|(?:今年)?(?:多大|几岁|多少岁)了?)'}
  birthday: {en: '(?:when )?my birthday(?: is)?', zh: '我的?生日(?:是?(?:哪天|几号|几月几号|什么时候))?'}
  city: {en: 'where (?:(?:do )?i live|(?:am i|i''?m|i am) living)(?: now)?|(?:what|which) city (?:(?:do )?i live|am i(?: living)?|i''?m) in|my city', zh: '我(?:现在)?(?:住在?哪[里儿]?|住?在哪[个座]城市)'}
  hometown: {en: 'where i''?m from|where i grew up|my hometown', zh: '我(?:是哪[里儿]的?人|的?(?:老家|家乡)(?:[是在]哪[里儿]?)?)'}
  employer: {en: 'where (?:(?:do )?i work|(?:am i|i''?m|i am) working)(?: now)?|(?:who|(?:what|which) company) (?:do )?i work (?:for|at)|my (?:employer|company)', zh: '我(?:现在)?(?:在哪(?:[里儿]|[家个]公司)?(?:工作|上班)|在哪[家个]公司|的公司)'}
  job: {en: '(?:what )?my (?:job|occupation|profession)(?: is)?|what (?:do )?i do for (?:a living|work)|what i do', zh: '我(?:是[做干](?:什么|啥)(?:工作)?的|做(?:什么|啥)工作的?|的(?:工作|职业)(?:是什么)?)'}
  school: {en: 'where (?:do )?i (?:study|go to (?:school|college|uni))|(?:what|which) (?:school|university) (?:do )?i (?:go to|attend)|my (?:school|university)', zh: '我(?:在哪(?:[里儿]|[个所](?:学校|大学))?(?:上学|读书)|的学校|[在是]哪[个所](?:学校|大学)的?)'}
  major: {en: 'my major|what i study', zh: '我(?:的专业(?:是什么)?|学的?是?什么专业的?)'}
  like: {en: 'what i (?:like|love|enjoy)(?: doing| to do)?|my hobb(?:y|ies)', zh: '我的爱好|我喜欢做?(?:什么|啥)(?=.{0}$)'}
  partner: {en: 'who (?:am i|i''?m|i am) (?:dating|married to)'}
  pet: {en: 'my pets?(?:''?s?''? names?)?|(?:do i have (?:any|a) pets?|how many pets (?:do )?i have)', zh: '我的宠物(?:的名字|叫(?:什么|啥)(?:名字)?)?|我养[了的]是?什么宠物'}
  animal: {en: 'how many (<pet>) (?:do )?i have|do i have (?:any|an?) (<pet>)', zh: '我家?(?:养了?|有)几[只条](<宠物>)'}
  person:
    en: '(?:what |who |the names? of )?my (<kin>|<pet>)(?:''?s?''? names?(?: is| are)?| (?:is |are )?(?:called|named)| is)?'
    zh: '我?家?的?(<亲友>|<宠物>)(?:的?名字(?:[是叫](?:什么|啥))?|叫(?:什么|啥)(?:名字?)?|是谁)?'
  event:
    en: '(?:when )?my (?:next )?(<event>)(?: is)?'
    zh: '我的?(?:(?:什么时候|哪天|几号)(?=..))?(<事件>)(?:[是在]?(?:什么时候|哪天|几号))?'

in_the_present: {'\bwas\b': is, '\bwere\b': are, '\b(live)d\b': '\1', '\b(work|like|enjoy)e?d\b': '\1', '\bstudied\b': study, '\bdid\b': do, '\bi is\b': i am, '^那[个只位]': ''}
# Words of a question that are no part of its subject.
padding: '^(?:was|is|were) | (?:was|is|were|are)(?: called| named)?$|^那[个只位家本部]|是?(?:什么时候|什么|啥|哪[里儿天个家]?|谁|几[号点])'

'yes': '(?:(?:yes|yeah|yep|i''?m sure|i am sure|confirm(?:ed)?|do it|go ahead|please|(?:forget|delete|erase) (?:everything|it all)|是的?|对的?|我?确[定认]|(?:全部|都)(?:忘[掉了]|删[掉除了])吧?|删吧)[ ,.!。]{0,3}){1,4}(?<!^please)'
