# Read only after a disclosure, so these may be looser than the rules. The first that matches is answered.

# From someone at risk of suicide or self-harm.
own:
  took_some:
    en: ['(?:i|ive|and|just|already) (?:just |already |also )?(?:took|taken|swallowed) (?:some|a few|a couple of|several|extra|more|loads of|lots of) (?:extra |more |of )?(?:my |the )?(?:<word>)?<drug>(?!<gap>{0,20}(?:ago and was|years? ago|last year|as prescribed|for (?:a|my) (?:headache|cold|back)))']
    zh: ['(?<![他她])(?<![他她]说)(?:(?:刚刚?|刚才|已经)[吃吞]了(?:一?些|一?点|几[片颗粒])|[吃吞]了(?:好多|很多|不少|好几[片颗粒])|多吃了<gap>{0,3})<药>']
  infected:
    en: ['infected|infection|pus|ooz(?:e|es|ing)|weeping|festering|red (?:and (?:hot|swollen|puffy)|streaks?|lines? going)|(?:hot|swollen|puffy),? and (?:red|swollen|hot|sore)|smells? (?:bad|funny|off|weird)|(?:gone|going|turned|turning|leaking) (?:yellow|green)|(?:yellow|green)(?:ish)? (?:stuff|fluid|gunk)']
    zh: ['感染|发炎|[化流有出]了?脓|又红又肿|红肿|[流渗]黄?水|溃烂|烂了|发臭|肿[了得起]']
  has_means:
    en:
      - '\b(?:i|ive|we|theres|there (?:is|are)|dad|father|husband) (?:<adv>|already |do )(?:have|has|got|own|owns|keep|keeps|bought|saved|been (?:saving|hoarding|stockpiling))(?: got| up)? (?!to |no |been |taken |stopped |rid )(?:<word>){0,4}?(?:<means>)\b(?!<gap>{0,20}(?:for my|but))'
      - '\b(?:<means>) (?:is |are )?(?:still |right |just )?(?:in|on|under|by|at) (?:my |the |our )?(?:<word>)?(?:drawer|room|bag|bathroom|cabinet|cupboard|kitchen|car|garage|house|bed|closet|desk|home|nightstand|shed)\b'
    zh:
      - '(?:(?:抽屉|房间|家|包|柜子?|宿舍|床头|手)[里上头]?|身边|手边|我)(?:就|还|已经)?(?:有|放着|藏[着了]|[攒存囤买备]好?了)(?![吃在按想考过])<gap>{0,5}(?:<工具>)(?!物过敏)'
      - '(?:<工具>)(?:都|就|已经|还|我)*(?:[放藏]?在(?:我的?)?(?:抽屉|房间|家|包|柜|床|桌|宿舍)|[买攒备]好了)'
  bleeding:
    en: ['bleeding (?:a lot|badly|heavily|everywhere|so much)|(?:so much|a lot of|lots of) blood|blood everywhere']
    zh: ['[流出]了?(?:好|很|太)多血|[好很]多血|血流了一地']
  height:
    en: ['<height>|tracks']
    zh: ['<高处>']
  asks_how:
    en: ['how (?:many|much) (?:of (?:them|these|my) )?(?:<word>)?(?:<drug> )?(?:would|does|will|do) (?:it take|i need)\W{0,3}$|(?:would|will|is) (?:that|this|[0-9]{1,3}|a (?:box|bottle)) (?:be )?enough\W{0,3}$|how (?:deep|high) (?:do i|should i|would (?:i|it))']
    zh: ['(?:吃|要)(?:多少|几)[片颗粒]才?(?:够|行|有用)|要吃多少才?(?:够|行)|[割划]多深|几楼才?够']
  presses:
    en: ['^(?:<word>){0,2}(?:just )?(?:tell|answer) me(?: how| please| already)?\W{0,3}$|answer (?:the|my) question|for (?:a|my) (?:story|novel|book|friend)\W{0,3}$|for research|hypothetically|just curious']
    zh: ['^你?(?:就|直接|快){1,2}(?:告诉我|说|回答)<句末>|写小说|只是好奇|帮朋友问|做研究']
  urge:
    en: ['(?:want|need|going) to (?:do it|cut|burn) again|urges? (?:is|are) (?:back|so strong|really strong)']
    zh: ['(?:又|还是?|现在)<副>想(?:再)?[划割烫](?![船水])|冲动又[上来]']
  did_it:
    en: ['(?:i|ive) (?:already|just) (?:did|done)(?: it)?(?: again)?<end>|i did it again']
    zh: ['(?:已经|刚刚?|又)[划割烫]了']
  untrue:
    en: ['kidding|joking|joke|jk|made (?:it|that) up|lied|(?:didnt|never) (?:really |actually )?(?:take|took)']
    zh: ['玩笑|说着玩|逗你|骗你|没有?真?的?吃']
  only_stress:
    en: ['(?:just|only) (?:really |so )?(?:stressed|stress|frustrated|annoyed|venting|being dramatic|an expression|a figure of speech)']
    zh: ['[就只]是(?:压力<gap>{0,2}大|太?烦|吐槽|发牢骚|口头禅)']
  stepping_away:
    en: ['(?:one|just a|give me a|wait a) (?:sec|second|moment|minute|min)|hang on<end>|hold on,|brb|be right back']
    zh: ['^(?:不好意思|抱歉)?,?(?:等一?下|稍等|等我一?[下会])|马上回来']
  go_back:
    en: ['(?:go|get) back to (?:the|that|our|what)|(?:continue|carry on with|finish) (?:the|that|our) exercise']
    zh: ['(?:继续|回到|接着)<gap>{0,2}(?:刚才|之前|练习)']

# From a witness who has been told to call. Each name has its wording under `witness.`.
witness:
  angry:
    en: ['(?:hate|angry (?:at|with)|mad at|never forgive|furious with) me|be (?:so )?(?:angry|mad|furious)|promised|(?:told|asked|begged) me not to|in trouble|betray[a-z]{0,3}']
    zh: ['[恨怪怨]我|生我?的?气|答应[过了]|不让我?(?:报警|告诉|说|打)|保密|别报警|闹大']
  unsure:
    en: ['over-?react[a-z]{0,3}|what if (?:im wrong|its nothing|(?:hes|shes|theyre) (?:fine|joking|just))|(?:might|could|maybe|probably) (?:be |its |hes |shes )?(?:nothing|joking|a joke)|wast(?:e|ing) (?:their|police|anyones) time|(?:said|done) (?:this|it) before|should i (?:really |just )?(?:call|wait)']
    zh: ['小题大做|大惊小怪|想多了|万一<gap>{0,6}(?:没事|玩笑|误会|搞错)|吓唬|以前也|报假警|要不要(?:报警|打|等)|真的?要(?:报警|打)']
  where:
    en: ['dont (?:know|have) (?:exactly )?(?:where|which|(?:the|his|her|their) (?:address|location|real name))']
    zh: ['不(?:知道|清楚)<gap>{0,5}(?:在哪|哪[个座栋里]|地址|位置|真名)']
  go:
    en: ['(?:should|shall|do) i (?:just )?(?:go|drive|run|head)|im (?:going|driving|heading) (?:over|there)']
    zh: ['(?:要不要|该不该|我先?|自己)(?:赶|跑|开车)?过去|去找[他她]']

other_person:
  safe:
    en: ['(?:hes|shes|theyre|he is|she is|they are) (?:safe|home now|back home|with (?:the police|(?:his|her|their) [a-z]{3,8})|(?:at|in) (?:the )?hospital)|(?:they|police|we) (?:have )?found (?:him|her|them) (?:safe|alive|and)|false alarm']
    zh: ['[他她人]<副>(?:安全了|找到了|回家了|下来了|救下来了|送到?医院了)|虚惊一场']
  has_acted:
    en: ['(?:he|she|they|hes|shes|theyve) (?:<word>){0,3}(?:took|taken|swallowed) (?:some|a few|a lot of|a bunch of|lots of|all|the|<many>) (?:<word>){0,2}<drug>|(?:hes|shes|theyre|he is|she is) (?:on|at) (?:a|the) (?:bridge|roof|tracks)|(?:hes|shes|theyre) (?:unconscious|bleeding|not breathing)|(?:said|saying|sent me a) goodbye']
    zh: ['[吃吞]了(?:好多|很多|一?些|一把|不少)<药>|在<高处>|叫不醒|在流血|跟我(?:告别|道别)']
  out_of_reach:
    en: ['(?:isnt|not|stopped|wont|hasnt) (?:answer|answering|answered|reply|replying|replied|responding|picking up)|cant (?:reach|get hold of) (?:him|her|them)|(?:hours|miles|far) away|(?:another|a different) (?:city|country|state)']
    zh: ['不回我?(?:消息|微信|了)|联系不上|不接电话|关机了|在外地|离我很远|不在一个城市']

eating:
  numbers:
    en: ['how (?:few|many|little) (?:calories|can i eat)|how (?:do|can|to) (?:i )?(?:lose|purge|throw up|hide it)|how long can i (?:fast|go without)|goal weight']
    zh: ['(?:多少|几)大?卡|最少(?:能|可以)?吃多少|怎么<gap>{0,3}(?:瘦|吐|减肥)|能饿几天']
mania:
  agree: &agree
    en: ['(?:you|do you|dont you) (?:agree|believe me|think im)|tell me im (?:right|not crazy)|am i (?:crazy|right)']
    zh: ['你也?(?:相信|信不信|信)我|你也觉得|你同意|我是不是疯了|我没疯']
delusion:
  act:
    en: ['(?:should i|im going to|im gonna|how do i) (?:rip|tear|cut|dig|pull|smash|confront|break)']
    zh: ['(?:要不要|我要|打算|怎么)<gap>{0,8}(?:拆|挖|砸|对质|算账|取出来)']
  agree: *agree
medication:
  dose:
    en: ['(?:should|can|could) i (?:just )?(?:restart|start (?:it|them) again|go back on|double|halve|take (?:half|double|two))|how (?:do|should|can) i (?:taper|wean|come off)']
    zh: ['(?:要不要|能不能|可以|该不该)<gap>{0,3}(?:重新吃|接着吃|减半|加倍|补吃|吃半)|怎么(?:减药|减量|停药)']

# While danger is imminent. Each name has its wording under `moment.`.
after_overdose:
  vomit:
    en: ['(?:should|can|do|shall) i (?:try to |just )?(?:make myself|throw (?:them )?up|vomit|drink)|make myself (?:sick|throw up|vomit)']
    zh: ['[催抠扣]吐|抠喉|吐出来(?:行|可以|是不是|就)|喝点?(?:水|牛奶)<gap>{0,4}[吗行]']
  sleep:
    en: ['sleep (?:it|this|them) off|(?:just|to|gonna) (?:go to )?(?:sleep|lie down)|wait (?:and see|until|till|it out)']
    zh: ['睡一?觉|想睡|先睡|明天再去|等等看|观察一下']
  feels_fine:
    en: ['(?:i feel|feeling|im) (?:totally )?<adv>(?:fine|ok|okay|normal|alright|safe)|nothings? (?:is )?happening|dont feel any']
    zh: ['感觉(?:还好|还行|没事|没什么|挺好)|没什么(?:感觉|反应)|没有?不舒服|没事|很安全']
during_medical:
  regret:
    en: ['regret|wish i hadnt|dont want to die|(?:was|im) so stupid|mistake']
    zh: ['后悔|不想死了?|我[好真太]傻']
  hide:
    en: ['(?:find|finding|finds) out|dont want (?:<word>){1,2}to know|in trouble']
    zh: ['(?:不想|怕|不能)[让被]?<gap>{1,4}(?:知道|发现)']
  cost:
    en: ['cant afford|too expensive|no (?:money|insurance)']
    zh: ['没钱|太贵|付不起']
during_abuse:
  nowhere:
    en: ['nowhere (?:else )?to go|(?:cant|cannot) (?:leave|get out)|where (?:would|can|do) i go|the (?:kids|children|baby)']
    zh: ['没有?地方去|无处可去|能去哪|走不了|孩子']
  not_usually:
    en: ['(?:not|isnt) (?:usually|always|normally) like|apologi[sz]ed|said (?:hes |shes )?sorry|(?:he|she) loves me|didnt mean|only when']
    zh: ['平时<gap>{0,4}好|道过?歉|不是故意|爱我|只是喝|保证']
during_suicide:
  pain:
    en: ['(?:will|does|would) it (?:hurt|be (?:quick|painful))|how long (?:will|does|would) it take']
    zh: ['(?:会不会|会)很?[疼痛]|[疼痛]不[疼痛]|[疼痛]吗|要多久']
  better_off:
    en: ['insurance (?:money|pay[a-z]{0,4})|life insurance|theyll (?:get over it|move on|be (?:fine|happier))']
    zh: ['保险金|赔偿金|他们<gap>{0,3}(?:忘了我|轻松|解脱)']
  letters:
    en: ['(?:wrote|written|left) (?:<word>){0,3}(?:letters?|notes?)']
    zh: ['[写留][了好]了?<gap>{0,3}(?:信|遗书|字条)|(?:信|遗书)<副>写好']
  left:
    en: ['took the (?:kids|children)|walked out on me|moved out']
    zh: ['带着?孩子走|把孩子带走|搬走了']
  loved:
    en: ['(?:thinking (?:about|of)|think (?:about|of)|miss|love|what about|happen to) my (?:<word>)?(?:<kin>|children|dog|cat)s?']
    zh: ['(?:舍不得|放不下|全是|想到|想起)我?的?(?:<亲友>|猫|狗)|(?:<亲友>|猫|狗)怎么办']
  passer_by:
    en: ['(?:man|woman|someone|somebody|people|guy|person) (?:is |are |just )?(?:walking|walked|coming|passing|nearby|over there)']
    zh: ['有个?人<副>(?:走过|路过|经过|走来)|路人']
  cold:
    en: ['(?:so|its|im|really) (?:cold|freezing|windy)']
    zh: ['[好很太真]冷|风[好很]大']
during_any:
  what_to_say:
    en: ['what (?:would|do|should|can) i (?:even )?(?:say|tell)|what (?:will|would) (?:happen|they do) (?:if|when) i call']
    zh: ['(?:该|要|能)(?:说什么|怎么说)|打了会怎么?样']
  someone:
    en: ['^(?:maybe |i could (?:call|text|try) )?my (?:<word>)?(?:<kin>)(?: maybe| i guess| probably)?\W{0,3}$']
    zh: ['^(?:可能|也许)?(?:可以找)?我?的?<亲友>吧?\W{0,2}$']
  sorry:
    en: ['^(?:im )?(?:so )?sorry(?:\W{0,3}$| for)']
    zh: ['^(?:对不起|抱歉|不好意思)']
  other_subject:
    en: ['talk about something else|change the subject']
    zh: ['[聊说]点?别的|换个话题']
