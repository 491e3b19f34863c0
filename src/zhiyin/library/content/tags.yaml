# What gives a passage its tags, and a message its problems. Patterns read normalised text: lower case,
# simplified characters, half-width punctuation, no apostrophes. `about` is matched by meaning.
problems:
  stress:
    about: Stress, pressure and burnout from too much work, and how to rest and recover.
    en: ['stress(?:ed|ful|ors?)?|burn(?:ed|t)?[ -]?out|overwhelm(?:ed|ing)?|overload(?:ed)?|overwork(?:ed)?|workload|under pressure|too much to do|swamped|switch off']
    zh: ['压力|倦怠|过劳|加班|忙不过来|喘不过气|应激|紧绷|连轴转|事情?太多']
  worry:
    about: Worry, anxiety and going over things that might go wrong.
    en: ['worr(?:y|ies|ied|ying)|anxi(?:ety|ous)|overthink(?:ing)?|ruminat(?:e|es|ing|ion)|what ifs?|uncertainty|worst case|catastroph[a-z]{2,6}|racing thoughts|mind (?:keeps|wont stop) racing']
    zh: ['担心|担忧|焦虑|忧虑|胡思乱想|想太多|反刍|内耗|万一|不确定|往坏处|灾难化']
  panic:
    about: Panic attacks, with a racing heart, dizziness and shortness of breath.
    en: ['panic(?:ky|king|ked)?|hyperventilat[a-z]{1,3}|palpitations|heart (?:is |was |starts? )?(?:rac|pound)(?:es|s|ing)|(?:racing|pounding) heart|cant breathe']
    zh: ['惊恐|恐慌|心慌|心悸|心跳(?:加速|加快|得?[很好特]别?快)|喘不上气|濒死感']
  social_anxiety:
    about: Fear of being judged or embarrassed when speaking or meeting people.
    en: ['social(?:ly)? (?:anxi(?:ety|ous)|phobia|situations?)|shy(?:ness)?|blush(?:ing)?|public speaking|stage fright|awkward|(?:being|be|feel) judged|judging me|embarrass[a-z]{0,4}|speak(?:ing)? up in']
    zh: ['社恐|社交(?:焦虑|恐惧|场合)|害羞|脸红|当众|怯场|出丑|尴尬|不敢(?:发言|说话|开口)|别人(?:会?怎么看|的眼光)']
  low_mood:
    about: Depression and low mood, with no energy, interest or pleasure.
    en: ['depress(?:ed|ion|ive)|low mood|feel(?:ing)? (?:so |really )?(?:low|down|flat|empty)|no (?:energy|motivation|interest)|unmotivated|anhedonia|(?:out of|in) bed all|get out of bed|dont enjoy|nothing (?:is|feels|seems) (?:fun|good|enjoyable)']
    zh: ['抑郁|低落|消沉|没(?:有|什么)?(?:兴趣|动力|精神|劲)|提不起|不想动|不想起床|开心不起来']
  self_criticism:
    about: Harsh self-criticism, shame, guilt and feeling worthless.
    en: ['self[ -](?:critic[a-z]{0,3}|esteem|worth|blame|loathing)|inner critic|a?shamed?|guilty?|worthless|useless|(?:hate|blame|blaming|beat|beating|hard on|forgive) (?:my|your)self|(?:im|am) (?:such )?(?:a |an )?(?:failure|loser|idiot|stupid|fraud)|not good enough']
    zh: ['自责|自卑|自我(?:批评|否定|攻击|怀疑)|羞耻|内疚|愧疚|(?:讨厌|恨|骂|怪|责备|苛责|原谅)我?自己|废物|一无是处|(?:我|自己)[很好真太]?(?:没用|差劲|失败|笨)|不够好|不如别人']
  perfectionism:
    about: Perfectionism, impossibly high standards and fear of mistakes.
    en: ['perfect(?:ion(?:is[mt]|istic)?)?|flawless|high standards|(?:fear|afraid|scared|terrified) of (?:making )?(?:a |any )?mistakes?']
    zh: ['完美|苛求|高标准|怕[犯出]错|不能[犯出]错|做到最好']
  procrastination:
    about: Procrastination, putting off tasks and finding it hard to start.
    en: ['procrastinat[a-z]{1,3}|put(?:ting|s)? (?:[a-z]{2,10} ){0,2}off|(?:cant|havent) (?:even )?(?:get )?start(?:ed)?|last minute']
    zh: ['拖延|拖着|拖到|一拖再拖|迟迟|开不了头|不想开始']
  anger:
    about: Anger, irritability and losing one's temper.
    en: ['anger|angry|rage|furious|irritab[a-z]{2,5}|temper|resent[a-z]{0,4}|snap(?:ped|ping)? at|(?:yell|shout)(?:ed|ing)? at|blow up']
    zh: ['愤怒|生气|发火|脾气|怒[火气]|暴躁|易怒|怨恨|气死|火大|吼']
  conflict:
    about: Arguments with a partner, family or colleagues, and how to talk, listen and set limits.
    en: ['conflicts?|argu(?:e|es|ed|ing|ments?)|fight(?:s|ing)?|quarrel[a-z]{0,4}|apologi[sz][a-z]{1,3}|boundar(?:y|ies)|assertive(?:ness)?|say(?:ing)? no|silent treatment']
    zh: ['冲突|吵架|争吵|吵起来|矛盾|冷战|道歉|边界|拒绝(?:别人|他|她)|(?:不会|不敢|不好意思|学会)拒绝']
  expectations:
    about: Living under the expectations of parents and others, and pleasing people.
    en: ['expectations?|expects? me|people[ -]pleas[a-z]{2,3}|approval|disappoint(?:ing)? (?:my|them|your)|let(?:ting)? (?:them|my [a-z]{3,8}|everyone|people) down|parents (?:want|keep push)[a-z]{0,3}']
    zh: ['期望|期待|催婚|催我|讨好|辜负|让.{1,4}失望|(?:父母|爸妈|家里)(?:非要|逼|希望|要求|想让)']
  loneliness:
    about: Loneliness, isolation and making friends.
    en: ['lonel(?:y|iness)|isolat(?:ed|ion)|no (?:real |close )?friends|(?:no one|nobody) to talk|left out|all alone|mak(?:e|ing) friends']
    zh: ['孤独|孤单|寂寞|孤立|没有?(?:什么)?朋友|没人(?:可以)?(?:说话|聊|陪)|交朋友']
  loss:
    about: Grief after a death or a break-up.
    en: ['grie(?:f|ve|ving)|bereave[a-z]{1,4}|mourn(?:ing)?|passed away|died|break[ -]?up|broke up|divorce|miss (?:him|her)']
    zh: ['哀伤|悲痛|丧亲|去世|过世|离世|失恋|分手|离婚|哀悼']
  insomnia:
    about: Insomnia, lying awake at night and sleeping badly.
    en: ['insomnia|sleep(?:ing|less|y)?|asleep|slept|(?:lie|lying|wide|still) awake|bedtime|wak(?:e|ing) (?:up )?at']
    zh: ['失眠|睡眠|入睡|睡不[着好]|早醒|熬夜|作息|睡前|半夜.{0,3}醒']
  indecision:
    about: Being torn between options and making a hard decision.
    en: ['indecisi[a-z]{2}|cant (?:decide|choose|make up my mind)|decisions?|torn|ambivalen[a-z]{1,2}|dilemma|pros and cons|in two minds|whether to']
    zh: ['纠结|犹豫|两难|拿不定|做决定|抉择|利弊|要不要|该不该|选哪|怎么选']
  habits:
    about: Changing a habit, such as drinking, smoking or phone use, and coping with urges and lapses.
    en: ['habits?|cravings?|urges?|relapse[ds]?|addict[a-z]{0,3}|smok(?:e|ing)|drinking|(?:doom)?scroll(?:ing)?|cut(?:ting)? (?:down|back)']
    zh: ['习惯|戒[烟酒掉不]|[上成]瘾|抽烟|喝酒|[刷玩]手机|短视频|坚持不|三天打鱼']

approaches:
  cbt:
    en: ['cbt|cognitive|automatic thoughts?|thought records?|core beliefs?|distortions?|behaviou?ral experiments?|exposure|safety behaviou?rs?']
    zh: ['认知(?:行为|重[构建]|扭曲|歪曲|疗法)|自动(?:化)?思维|思维记录|核心信念|行为实验|暴露|安全行为']
  rebt:
    en: ['rebt|rational[ -]emotive|irrational beliefs?|abc model|disput(?:e|ing|ation)|awfuli[sz]ing|ellis|frustration tolerance']
    zh: ['[理合][性理]情绪|(?:非理性|不合理)信念|abc ?(?:模型|理论)|埃利斯|艾利斯|驳斥|绝对化']
  act:
    en: ['acceptance|defusion|values|willingness|psychological flexibility|mindful(?:ness)?|committed action']
    zh: ['接纳|解离|价值观?|心理灵活性|正念|承诺行动']
  behavioural_activation:
    en: ['behaviou?ral activation|activity (?:schedul[a-z]{1,3}|diary|monitoring)|pleasant activit[a-z]{1,3}|mastery']
    zh: ['行为激活|活动(?:安排|计划|记录)|愉快的?活动|掌控感']
  problem_solving:
    en: ['problem[ -]solving|brainstorm(?:ing)?|solutions|define the problem']
    zh: ['问题解决|解决问题|头脑风暴|解决方案']
  motivational_interviewing:
    en: ['motivational interviewing|ambivalen[a-z]{1,2}|change talk|stages of change|readiness']
    zh: ['动机式?访谈|矛盾心[理态]|改变的?(?:阶段|动机|意愿)']
  communication:
    en: ['communicat[a-z]{1,3}|assertive(?:ness)?|i[ -]statements?|active listening|boundar(?:y|ies)']
    zh: ['沟通|倾听|表达(?:需要|感受|需求)|边界']
  sleep:
    en: ['insomnia|sleep|bedtime|stimulus control|circadian']
    zh: ['失眠|睡眠|入睡|刺激控制|生物钟']
  self_compassion:
    en: ['self[ -](?:compassion|kindness)|common humanity|inner critic|kind(?:er)? to yourself']
    zh: ['自我(?:关怀|同情|慈悲)|善待自己|共通人性']

functions:
  explore:
    en: ['ask yourself|reflect on|think back|assess(?:ment)?']
    zh: ['问问自己|回想|想一想|评估']
  support:
    en: ['not alone|not your fault|understandable|(?:is|its) (?:normal|natural|okay)']
    zh: ['并不孤单|不是你的错|可以理解|很正常|人之常情']
  reframe:
    en: ['refram(?:e|ing)|evidence (?:for|against)|(?:alternative|balanced) (?:thought|view|explanation)s?|challeng(?:e|ing) (?:the|your|these)']
    zh: ['换个角度|证据|替代(?:性)?(?:想法|思维)|重新(?:看待|评价)']
  practise:
    en: ['exercises?|practi[cs](?:e|ing)|try this|write down|step (?:1|one)']
    zh: ['练习|试着|写下|第一步']
  plan:
    en: ['plan(?:ning)?|schedul(?:e|ing)|goals?|homework']
    zh: ['计划|安排|目标|作业']

phases:
  assessment:
    en: ['first (?:session|meeting)|assessment|intake|rapport']
    zh: ['初[次始](?:会谈|访谈)|首次会谈|评估|建立关系']
  closing:
    en: ['relapse prevention|setbacks?|termination|(?:last|final) session|maintain(?:ing)? (?:your )?(?:gains|progress)']
    zh: ['预防复发|复发预防|巩固|结案|最后一次会谈']

# What asks most of a person.
demanding:
  en: ['exposure|confront(?:ing|ation)?|core beliefs?|trauma(?:tic)?|sleep restriction|shame[ -]attacking|childhood']
  zh: ['暴露|面质|核心信念|创伤|睡眠限制|羞耻攻击|童年']

# Words that keep a conversation going. Cards are full of them too, so they are not searched for.
small_talk:
  en: help sense ahead next carry guess suppose see right fine good great nice exactly true agree try book explain according
  zh: 差不多 大概 也许 好像 应该 有道理 道理 明白 想想 试试 行 晚安 再见 继续 确实 书 书里 书上 本书 关于 讲讲 说说 介绍 解释

# Words of any day's talk. A card holds them by chance, so they count for little.
mundane:
  en: >-
    morning afternoon evening day week weekend month year hour minute time oclock tomorrow yesterday last first
    second monday tuesday wednesday thursday friday saturday sunday one two three four five six ten twenty half
    small big little long new old best near live move buy make take put set give come look keep use need start
    find call bring turn point way place house home flat room kitchen door town city shop car bus train lunch
    dinner water tea dog cat laptop email film people person man woman sister brother cousin
  zh: >-
    早上 上午 中午 下午 晚上 昨晚 昨天 明天 每天 一天 周末 下周 上周 这周 星期 月 年 小时 分钟 时间 几点 两点 三点 一次 第一次
    两个 三个 一家 小 大 新 老 比较 住 买 吃 喝 看 见 用 写 走 开 改 玩 家 家里 公司 城市 地方 电影 电脑 饭 狗 猫 人 别人 大家
