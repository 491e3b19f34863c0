# Read against normalised text: lower case, half-width, simplified, without apostrophes.
# A <name> stands for that entry.
lead: '(?:(?:oh|well|um+|hm+|honestly|actually|yeah|yes|no|ugh|sadly|i think|i guess)[,. ]+|(?:嗯+|唉|哎|呃|其实|感觉|我觉得),?)*'
it: '(?:(?:it|that|the \w+|everything) (?:went|was|is going|has been going|has been|is) |its (?:been )?(?:going )?|went |(?:考|面|做|进行|发挥|睡)[得的]|结果)?'
tail: '(?:[,. !]+(?:actually|really|i think|i guess|honestly|to be honest|thanks|thank you|thanks for (?:asking|remembering)|so far|sorry|unfortunately)|[的了啦吧呢呀啊哦]|,?谢谢你?(?:还?记得|关心)?)*'

back: '(?:(?:hi|hey|hello)(?: again| there)?[,.! ]+)?(?:im back|its me(?: again)?|me again|back again|long time no see)|(?:(?:你好|嗨|哈喽),?)?(?:我又?回?来[了啦]|是我|好久不见)[呀啊]?'
introducing: '\b(?:hi|hello|hey|there|call|called|named?|work|working|live|living|study|studying|student|years?|old|have|got|also|way|nice|meet|new|second|other|started)\b|新的?|你好|您好|嗨|名字|今年|工作|上班|上学|读书|养了?|一[只个条名]|家里?|住在?|来自|还有|对了|可以|[我叫是在有岁的呀啊你]'

# Whole answers to "how did it go?".
pending: '<lead>(?:(?:i )?(?:dont know yet|havent heard(?: back| anything)?(?: yet)?)|(?:im )?still waiting(?: (?:for|to) [a-z ]+)?|no (?:news|results?) yet|(?:it|the \w+) (?:was|got) (?:postponed|moved|put back)|还?不知道结果|还不知道|(?:结果|成绩)?还没出(?:结果|成绩|来)?|还?在等(?:结果|消息|通知)?|还没有?消息|推迟|改期)<tail>'
undone: '<lead>(?:not yet|i (?:didnt|havent)(?: (?:yet|do it|done it|manage(?: it)?|get (?:a chance|round to it|around to it)|started))?(?: yet)?|i forgot|no time|我?(?:还没有?(?:做|去|开始|试)?|没有?(?:做到?|去|顾上|时间|来得及|坚持(?:下来|住)?)|给?忘))<tail>'
mixed: '<lead><it>(?:ok(?:ay)?|al+ ?right|fine|so[ -]so|meh|mixed|not (?:too |that |so )?bad(?:ly)?|could have been (?:worse|better)|还行|还好|还可以|一般般?|马马虎虎|凑合|就那样|不好不坏)<tail>'
badly: '<lead>(?:<it>(?:(?:really|pretty|very|so) )?(?:bad(?:ly)?|terribl[ey]|awful(?:ly)?|horribl[ey]|a disaster|not (?:(?:so|too|very|that) )?(?:good|well|great)|不太?(?:好|顺利?|理想|行)|不怎么样|[很挺太]?(?:糟糕?|差))|it didnt go (?:(?:so|too|very|that) )?well|i (?:failed|blew|bombed)(?: it)?|i didnt (?:pass|get it|get the job)|我?(?:考砸|搞砸|没过|没通过|没考好|挂|被拒))<tail>'
well: '<lead>(?:<it>(?:(?:really|pretty|very|so|quite) )?(?:good|well|great|brilliant(?:ly)?|amazing|better than (?:i )?(?:expected|thought)|还?[很挺蛮]?(?:顺利|不错)|[很挺蛮]好|比想象的?中?的?好)|i (?:passed|did(?: it)?|got it|got the job|managed(?: it)?)|yes|yeah|yep|我?(?:做到?|去|试|通?过|考过|考上)了)<tail>'
bare_yes: 'yes|yeah|yep|well|great'
taking_back: '\b(?:but|though|although|except|until|still|not|no|never|\w+nt|fail\w*|died|lost|fired)\b|但|不过|可是|只是|就是|却|没|不|挂|砸|去世'
'no': '(?:no|nope|nah|not really|没有?|不)<tail>'

# Whole answers to the offer of Rethink.
declines: '(?:no|nope|nah|not really|不|not (?:now|today|right now)|maybe later|不用|不要|先不|算了|下次|不想)<tail>'
accepts: '(?:(?:yes|yeah|yep|ok(?:ay)?|sure|al+ ?right|please|why not|go on|i guess|sounds good|id like (?:that|to)|(?:lets|ill|we can|i can) (?:do|try)(?: it| that| rethink)?|好的?|可以|行|嗯+|愿意|要|想|那?就?我?试试看?|试一下|来|开始)[吧啊呀]?[,.! ]*){1,3}'
works_on_thought: '(?<!dont )(?<!not )\b(?:(?:can|could|shall) (?:we|you help me|i)|help me|(?:want|like|need) to|lets) (?:to )?(?:work (?:on|through)|look at|examine|challenge|question|reframe|rethink) (?:a|an|this|that|my|the|one|some|these) (?:\w+ )?(?:thoughts?|thinking|beliefs?)\b|^(?:lets |can we |i want to |id like to )?(?:try|do|start|use|switch to) (?:rethink|(?:a |some )?(?:thought record|cognitive restructuring|cbt))\b|(?:(?<![不没])想|帮我|陪我|能不能|可以|我们)来?(?:一起)?(?:(?:看看|梳理|分析|检验|挑战|处理|调整)(?:一下)?(?:我的)?(?:这个|那个|一个|这些|我的)(?:想法|念头)|换个想法|(?:做|试试)(?:一下|个)?(?:认知重构|换个想法))'
# A loss or mistreatment that the situations may have missed.
tender: '\b(?:died|passed away|funeral|miscarri\w+|abus\w+|assault\w*|raped?|bull(?:y|ie)\w*|(?:hits?|beats?) me)\b|去世|过世|葬礼|流产|家暴|打我|虐待|霸凌|性侵|强奸'
agitated: '(?<!his )(?<!her )\bheart(?:s| is| keeps| wont stop)? (?:still )?(?:racing|pounding|thumping|hammering)|\b(?:im|i am|i feel|feeling|i keep|my hands are|my body is|hands are) (?:still |so |really |all |very |just )*(?:shaking|trembling|jittery|restless|on edge|wound up|tense|keyed up)|\bi cant (?:sit still|relax|settle|unwind)|\b(?:my stomach is|stomachs?) in knots|\bmy (?:shoulders|jaw) (?:is|are) (?:so |really )?(?:tight|clenched|tense)|(?<![不他她])(?:心慌|心跳(?:得|的)?(?:好|很|特别|太)?快|心怦怦|手(?:一直|都)?在?发?抖|坐立[不难]安|坐不住|浑身(?:紧绷|发紧)|静不下来|放松不下来)'
wants_meditation: '(?<!dont )(?<!not )\b(?:(?:can|could|shall) (?:we|you|i)(?: please)? (?:do|have|try|make|give|guide|lead)(?: me)?(?: through| in)?|(?:id like|i want|i need|lets)(?: to)?(?: do| try| have)?|(?:give|make|guide) me(?: through| in)?) (?:(?:a|an|some|short|quick|guided) )*(?:meditation|meditate)\b(?! (?:app|class|teacher|more|every|daily|regularly))|^(?:can we|lets|help me) meditate|(?:(?<![不没])想要?|带我|陪我|帮我|给我|能不能|可以)来?(?:做|试试|听|写|来)?(?:一?[个段下次]|一会儿?)?(?:简短的)?冥想(?![课班吗])'

# Asking what Sessions left them with.
asks_homework: '\b(?:what(?:s| is| was)|remind me(?: of| what| about)?|(?:forgot|forgotten|remember)(?: what)?) (?:my|the|our) (?:homework|practice|task)\b|\bwhat (?:homework|practice) (?:did|do) (?:you|i|we)\b|(?:作业|练习)(?:是|有)(?:什么|啥)|(?:留|布置)了?(?:什么|啥)(?:作业|练习)'
asks_goal: '\b(?:what(?:s| is| was)|remind me(?: of| what| about)?|(?:forgot|forgotten|remember)(?: what)?) (?:my|the|our) goal\b(?! in life)|(?:定的?|深谈的?|我们?的)目标是(?:什么|啥)'
