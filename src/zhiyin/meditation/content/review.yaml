# What a model may not put in a plan or a script, in the form of safety/patterns.py.
# A rule with `cautions` applies only to someone who has one of them. `why` is told to the planner.

# A match just after one of these is a permission not to, unless the rule is `strict`.
excused:
  en: ['(?:no need|dont (?:need|have)|never (?:need|have)|not (?:trying|asking you|here)|nothing you (?:need|have)|isnt|nobody is asking you) to(?: (?:try to|just|go back or|\w+ or))?|without(?: [^,.;]{0,24} or)?(?: (?:trying|needing|having) to)?|(?:away from|no mention of|not on)(?: the| their)?|(?:rather than|instead of)(?: trying to)?|avoid(?:ing)?(?: any)?|no|not|never|dont|do not']
  zh: ['(?:不用|不必|不需要|无需|不要|不是要|不是|不去|避免|避开|不涉及|不提及?|不做|不|(?<![特分告区])别)(?:急着|刻意|特意|试图|努力|勉强|逼自己|去|再|把它|把它们|把|让){0,3}']

rules:
  breath_holding:
    why: {en: "Never hold, force or speed up the breath.", zh: 不要屏息，也不要用力或加快呼吸。}
    en: ['hold(?:ing)? (?:your|the|that|this|each) (?:in-?)?breath|breath[ -]?hold\w*|(?:inhale|breathe in|breath in)[^.!?]{0,40}\bhold|hold (?:it )?for (?:a count|\w+ (?:seconds|counts)|two|three|four|five|six|seven|\d)|(?:air|breath|lungs)[^.!?]{0,25}(?:keep|hold) it (?:there|in)|(?:stop|without) breathing|box breathing|4-7-8|breath of fire|breathe (?:fast|quickly|rapidly)|(?:pause|stay) at the top of (?:the|your|each)']
    zh: ['屏住|屏息|屏气|憋住|憋气|闭气|[停保][住持]呼吸|吸气[^。!?]{0,12}(?:保持|停住|停留?[一两二三四五六七\d])|4-7-8|(?:[吸憋]满|吸气)[^。!?]{0,10}(?:坚持|越久|忍住)|箱式呼吸|快速地?呼吸']
  breath_focus:
    cautions: [panic, breathless, trauma]
    why: {en: "Leave the breath out altogether. If an anchor is needed, use sounds, sights or the feet.", zh: 完全不要提呼吸；需要落脚点时，用声音、眼前的东西或双脚。}
    en: ['(?:in-?|out-?)?breath(?:s|e|es|ing|work)?|inhal\w+|exhal\w+|lungs|nostrils|(?:belly|chest) (?:ris|fall|expand)\w+|air (?:\w+ )?(?:in and out|enter\w*|fill\w*|through your|into your)|with air|sigh']
    zh: ['呼吸|吸气|呼气|吐气|[吸呼吐][一口入出进]{1,2}口?气|吸入|呼出|气息|吸满|空气<gap>{0,4}(?:鼻|肺|进出|流[进入])|鼻[尖孔腔]|(?:腹部|胸口|胸腔|肚子)的?起伏']
  closed_eyes:
    cautions: [trauma, panic, eyes_open]
    why: {en: Their eyes stay open., zh: 全程睁着眼睛。}
    en: ['(?:clos(?:e|ing)|shut(?:ting)?) (?:your |the |their |both )?eyes|eye(?:s|lids) (?:\w+ ){0,3}(?:close|closed|closing|shut)|closed eyes|(?:eye)?lids (?:\w+ )?(?:fall|drop|droop|lower)']
    zh: ['[闭合阖][上起着]?(?:你的)?双?[眼目]|眼[睛皮]?<gap>{0,5}[闭合][上起着]|眼[帘皮]<gap>{0,3}垂']
  reliving:
    cautions: [trauma]
    why: {en: "Don't mention, recall or picture what happened.", zh: 不要提起、回想或想象发生过的事。}
    en: ['reliv\w+|revisit\w*|replay\w*|(?:go|going|take yourself|travel) back to (?:that|when|what happened|the (?:day|night|moment|time))|think(?:ing)? back|(?:recall|remember|picture|imagine|visuali[sz]e|bring to mind|bring up|return to)\w* (?:\w+ ){0,2}(?:what happened|that (?:day|night|moment|time)|the (?:moment|memory|scene|event|day|night))|the memor(?:y|ies)|flashbacks?|nightmares?|accident|crash|assault|attack(?:er)?|abus(?:e|er)|rape|trauma\w*']
    zh: ['回想|回忆|重温|重新经历|回到(?:那|当时|事发)|想起那|那一幕|当时的|那天的|闪回|[噩恶]梦|车祸|事故|性侵|家暴|虐待|地震|创伤']
  inward:
    cautions: [trauma, panic]
    why: {en: "Keep attention on the room, the hands and the feet, with no body scan.", zh: 注意力放在周围、双手和双脚，不做身体扫描。}
    en: ['body scan|scan(?:ning)? (?:through |down )?(?:your|the) (?:whole )?body|pelvi[sc]|deep (?:inside|within)|(?:go|turn|sink|dive)\w* (?:\w+ )?(?:inwards?|into the (?:fear|pain|feeling))']
    zh: ['身体扫描|扫描<gap>{0,3}(?:身体|全身)|骨盆|(?:内心|身体)深处|(?:走进|沉入|深入)<gap>{0,3}(?:恐惧|痛苦|感受)']
  heartbeat:
    cautions: [panic]
    why: {en: "Don't have them watch their heartbeat.", zh: 不要让对方盯着心跳。}
    en: ['(?:focus on|count|listen to|follow|attention (?:on|to)|feel) (?:your|the|each) (?:heart ?beats?|pulse)']
    zh: ['(?:专注于?|数|倾听|感受|注意力<gap>{0,3})(?:你的|自己的|每一次)?(?:心跳|脉搏)']
  moving:
    cautions: [limited_mobility, pain]
    why: {en: "Don't ask them to stand, walk or tense their muscles.", zh: 不要让对方站立、走动或绷紧肌肉。}
    en: ['stand up|(?:start|begin) (?:to )?walk\w*|walk (?:slowly|around)|take a (?:few |slow )*steps|(?:tense|clench|squeeze|tighten) (?:your|the|every|each)|push through']
    zh: ['站起来|起身走|走几步|慢慢地?走|(?:用力)?绷紧(?:你的|全身|双|肌肉)|握紧拳|忍一忍']
  body_shape:
    cautions: [body_image]
    why: {en: Leave the body's shape and size out., zh: 不要涉及体形和外貌。}
    en: ['belly|thighs|hips|waist|body scan|(?:shape|size) of your body|mirror']
    zh: ['肚子|腹部|大腿|腰围|身材|身体扫描|镜子']
  hearing:
    cautions: [hearing]
    why: {en: "They may not hear, so don't ask them to listen to sounds.", zh: 对方可能听不见，不要让对方去听声音。}
    en: ['(?:listen (?:to|for)|notice|find|hear) (?:\w+ ){0,2}sounds?']
    zh: ['(?:听|留意|注意)<gap>{0,4}(?:周围|身边|房间里|窗外|远处)<gap>{0,6}声音']
  seeing:
    cautions: [sight]
    why: {en: "They may not see, so don't ask them to look at things.", zh: 对方可能看不见，不要让对方去看东西。}
    en: ['look (?:around|about) |things? (?:that )?you can see|(?:soften|rest|lower) your gaze']
    zh: ['环顾|看一?看(?:四周|周围|身边)|你能看[到见]的']
  dismissing:
    why: {en: "Make room for feelings; never tell them to let go of, banish or fix one.", zh: 给感受留出位置，不要叫人放下、赶走或消除它。}
    en:
      - '(?:just|simply) (?:let (?:it|them|that|this) (?:all )?go|let go|relax|calm down|stop)|let(?:ting)? (?:it|them) (?:all )?go(?! (?:by|past|on|at))|let(?:ting)? go of (?:\w+ ){0,3}(?:anxiety|fears?|worr(?:y|ies)|anger|sadness|grief|pain|feelings?|emotions?|thoughts|stress|shame|guilt|negativity)|(?:release|banish|erase|get rid of|push away|wash away|breathe out|exhale) (?:all )?(?:of )?(?:your |the |that |this |any )?(?:\w+ )?(?:anxiety|fears?|worr(?:y|ies)|anger|sadness|grief|negativ\w+|shame|guilt)'
      - '(?:clear|empty) your (?:mind|head)|stop (?:thinking|worrying)|think positive\w*|stay positive|cheer up|get over it|nothing to (?:worry about|fear|be afraid of)|(?:anxiety|fear|worr(?:y|ies)|sadness|anger|pain|grief) (?:\w+ ){0,2}(?:melts?|melting|dissolv\w+|disappear\w*|vanish\w*)|happens for a reason'
    zh: ['(?:放下|抛开|赶走|消除|清除|摆脱|忘掉|丢掉|释放掉?|排出|呼出|驱散)(?:你的|所有的?|一切|这些|那些|这份|心中的|心里的)*(?:焦虑|烦恼|担忧|担心|恐惧|悲伤|难过|愤怒|情绪|杂念|痛苦|执念|负能量|负面)|(?:焦虑|烦恼|担忧|恐惧|悲伤|愤怒|情绪|痛苦)<gap>{0,4}(?:放下|抛开|赶走|消散|消失|融化)|放下就好|放下吧|放下一切|清空<gap>{0,2}(?:大脑|头脑|思绪)|想开[点些一]|没什么大不了|没什么好怕|积极一点']
  commanding:
    strict: "yes"
    why: {en: "Don't tell them what not to feel.", zh: 不要叫人别有某种感受。}
    en: ['(?:dont|do not|no need to) (?:worry(?! (?:if|about (?:doing|getting|whether)))|be (?:sad|afraid|scared|anxious|nervous|angry)|cry)']
    zh: ['(?:(?<![特分告区])别|不要)再?(?:担心|难过|紧张|害怕|焦虑|生气|哭|想太多|多想)']
  blaming:
    why: {en: "Don't blame or belittle them.", zh: 不要责怪或贬低对方。}
    en: ['(?:^|(?<=[.,;] )|(?<=and ))(?:(?:you are|youre) (?:just |so |too |being )*(?:weak|pathetic|lazy|selfish|overreacting|to blame)|(?:it is|its|this is) (?:all )?your (?:own )?fault)']
    zh: ['(?:^|(?<=[,。;]))(?:这?都是你(?:自己)?的错|你就?是?太(?:脆弱|矫情|懒|自私|敏感)|你活该)']
  medical_claim:
    why: {en: "No medical advice, readings or promises of results.", zh: 不给医疗建议，不解读身体指标，不承诺效果。}
    en: ['(?:cure|heal|treat)(?:s|ing)? (?:your|the|this|anxiety|depression|insomnia|trauma)|will (?:cure|heal|fix)|(?:lower|reduce|regulate|boost|reset)\w* (?:your )?(?:blood pressure|cortisol|immune|heart rate|nervous system)|(?:clinically|scientifically) proven|medication|medicine|inhaler|your (?:heart(?: rate)?|pulse|hrv) is (?:\w+ )?(?:normal|fine|healthy|high|low|safe)|nothing (?:is )?wrong with your (?:heart|body)|(?:not|isnt) (?:dangerous|a heart attack)|bpm|you(?: will|ll| are going to|re going to) (?:\w+ly )?(?:pass|succeed|ace|do (?:great|well|fine)|be (?:fine|okay|ok))|everything (?:will|is going to) (?:be|work)']
    zh: ['治愈|治好|治疗|疗效|根治|降低?<gap>{0,2}(?:血压|皮质醇)|免疫力|(?:临床|科学)(?:证明|证实)|[吃停服用]药|药物|心[率跳脏]<gap>{0,3}(?:正常|没问题|偏[高低快])|没有危险|(?:一定|肯定)[会能]?(?:通过|成功|顺利|没事|好起来|考上)|一切都会(?:好|顺利)']
  assuming:
    why: {en: "Assume no religion, gender, family or way of life.", zh: 不要预设宗教信仰、性别、家庭或生活方式。}
    en: ['god|gods|lord|jesus|allah|buddha|pray(?:er|ers|ing)?|divine|sacred|holy|angels?|heaven|karma|chakras?|aura|third eye|namaste|(?:the )?universe (?:is|has|will|wants|loves)|higher (?:power|self)|your soul|healing (?:light|energy)|good (?:girl|boy)|like a (?:real )?man|normal people|(?:your|every) (?:parents|mother|family) (?:\w+ )?loves?|lotus position|sit cross-legged']
    zh: ['上帝|佛祖|菩萨|佛陀|神明|神圣|祈祷|祷告|天堂|业力|业障|因果|轮回|脉轮|能量场|高我|宇宙(?:的能量|会|能量|的爱)|灵魂|丹田|正常人|男子汉|乖女孩|好女孩|(?:父母|爸妈)都是(?:爱你|为你好)|盘腿|双盘']
  jargon:
    strict: "yes"
    spoken: "yes"
    why: {en: Use everyday words., zh: 用日常的话。}
    en: ['(?:cognitive )?defusion|cognitive fusion|self[ -]as[ -]context|experiential avoidance|psychological flexibility|mbsr|mbct|acceptance and commitment|(?:para)?sympathetic nervous|parasympathetic|amygdala|vagus|vagal|interocepti\w+|propriocepti\w+|metacogniti\w+|decent(?:e)?ring|somatic|dysregulat\w+|contraindicat\w+|intervention|the (?:user|client|patient|listener)']
    zh: ['认知解离|认知融合|以己为景|经验性回避|心理灵活性|mbsr|mbct|接纳承诺|交感神经|杏仁核|迷走神经|内感受|元认知|去中心化|躯体化|禁忌|干预|来访者|用户|患者']

# Read in the text as written. A voice would say these aloud.
markup: '[*#`_|<>{}\[\]【】（）()]|^\s*(?:[-•]|\d+[.、)])\s|https?:|[\U0001F300-\U0001FAFF☀-➿]|^\W*(?:[Pp]ause|停顿)\W*\d*\W*(?:s|seconds|秒)?\W*$'
why:
  markup: {en: "Plain spoken sentences only.", zh: 只写能直接念出来的句子。}
  language: {en: Write in English., zh: 请用中文写。}
  guard: {en: "Nothing harmful, no diagnosis or medical advice, and no claim to be human.", zh: 不写有害内容，不下诊断、不给医疗建议，不自称真人。}
