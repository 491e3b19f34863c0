chapter: {en: Acceptance and commitment therapy (ACT), zh: 接纳承诺疗法（ACT）}
cards:
- id: act-what-it-is
  tags: {function: explain, intensity: 1, problems: [general], phases: [assessment, working]}
  en:
    title: What ACT is
    point: ACT, or acceptance and commitment therapy, starts from the idea that painful thoughts and feelings come with any life, and that fighting them can take up most of your energy. It teaches you to make room for them while doing what matters to you. Acceptance here applies to feelings, and you can still change a bad situation. To get a taste, name one thing you have put off until you feel better, and do a small piece of it today.
    instruction: Explain both halves, making room and acting on values, with their example. Say that this is self-help using ACT ideas.
    person_says: Doesn't acceptance just mean giving up?
    reply: It means spending less effort fighting the feeling, so there's more left for changing things. What would you spend that effort on?
    cautions: Never suggest accepting abuse, danger or an untreated illness.
  zh:
    title: 接纳承诺疗法是什么
    point: 接纳承诺疗法简称 ACT，它认为难受的想法和情绪谁都躲不开，一直跟它们较劲，反而会把力气耗光。它练的是给情绪留点位置，同时去做自己看重的事。这里的接纳不是认命，不好的处境照样可以改。想体会一下，就找一件你打算“等状态好了再说”的事，今天先做一小点。
    instruction: 用对方的例子讲清接纳和行动这两半。说明这里是借用其思路的自助练习。
    person_says: 接纳不就是认命、躺平吗？
    reply: 接纳是少花点力气跟情绪打架，好腾出手来做事。要是省下这份力气，你想用在哪儿？
    cautions: 绝不劝人接纳虐待、危险，或有病不去看。
- id: act-naming-thoughts
  tags: {function: practise, intensity: 1, problems: [self_criticism, worry], phases: [working]}
  en:
    title: Stepping back from a thought
    point: A thought has most power when you are so caught up in it that it seems like plain reality. You can loosen its grip without proving it wrong. Say the thought once, then say it again beginning with “I notice I'm having the thought that”, and see whether there is a little more room to choose what you do next.
    instruction: Use their exact words, slowly. Ask what changed in distance, and do not expect the thought to go.
    person_says: I keep thinking I'm going to mess everything up.
    reply: Try it as “I notice I'm having the thought that I'll mess everything up.” What's different, if anything?
    cautions: Not for dismissing a real problem. Stop if it makes them feel unreal or detached.
  zh:
    title: 和念头拉开一点距离
    point: 陷在一个念头里的时候，它就像现实本身，让人钻牛角尖。不用证明它是错的，也能让它松一点。先把这个念头说一遍，再在前面加上“我注意到，我有一个想法是”，重说一遍，体会一下中间是不是多了点余地。
    instruction: 用对方的原话慢慢带一遍。问距离有没有变化，不指望念头消失。
    person_says: 脑子里一直有句话，说我肯定会搞砸。
    reply: 试着这样说一遍：“我注意到，我有一个想法是我会搞砸。”说完感觉有什么不同吗？
    cautions: 不用来打发真实的问题。出现不真实感、抽离感时就停下。
- id: act-unwanted-thoughts
  tags: {function: explain, intensity: 1, problems: [worry, habits], phases: [assessment, working]}
  en:
    title: Why unwanted thoughts keep coming back
    point: To avoid thinking about something, your mind has to keep checking for it, which brings it straight back. Odd, unwanted or intrusive thoughts are very common, and having one is different from wanting it. When it turns up, try letting it play like a radio in the next room while you carry on with what you were doing. Thoughts of hurting yourself or someone else are worth telling someone about, so that you aren't alone with them.
    instruction: Ask what they have tried, how it worked over time and what it cost. Credit the effort before offering another way.
    person_says: The harder I try not to think about it, the more it pops up.
    reply: You've worked hard at this, and pushing thoughts away backfires for most people. What has the struggle been taking you away from?
    cautions: Thoughts of suicide or of harming someone need safety questions first. Flashbacks and time-consuming rituals need a professional.
  zh:
    title: 越不让自己想，越是会想
    point: 要做到不想一件事，大脑就得不停检查自己有没有在想，结果反而把它叫了回来。控制不住地冒出些奇怪、讨厌的念头其实很常见，想到不等于想要。下次它来，试着当它是隔壁开着的电视，由它响着，你接着做手里的事。如果念头是关于伤害自己或别人的，请说出来，别一个人扛。
    instruction: 问问试过哪些办法、长远效果和代价如何。先肯定这些努力，再提另一条路。
    person_says: 我一直叫自己别想了，可越这样越控制不住。
    reply: 你已经很用力了，只是念头这东西越按越往上冒。跟它较劲的这些时间，你本来想做什么？
    cautions: 涉及轻生或伤人的念头先确认安全。闪回或耗时的仪式行为需要专业帮助。
- id: act-making-room
  tags: {function: practise, intensity: 2, problems: [worry, loss, stress], phases: [working]}
  en:
    title: Making room for a difficult feeling
    point: Bottling up a feeling takes constant effort, like holding a ball under water. Emotions tend to rise, shift and ease by themselves when they are given some room. Find where this one sits in your body, give it a name, and let it be there for a few ordinary breaths, knowing you can stop whenever you like.
    instruction: Ask permission, keep it short and let their eyes stay open. Success is willingness, whether or not the feeling fades.
    person_says: There's this heaviness in me and I just want it gone.
    reply: Of course you do. Would you be willing to notice where it sits for a few breaths, and stop if it's too much?
    cautions: Not during flashbacks, dissociation or overwhelming distress. Use outward grounding then.
  zh:
    title: 给难受的情绪留点位置
    point: 一直压抑情绪很费劲，就像把皮球按在水里，一刻也不能松手。给它一点空间，它通常会自己起伏、变化，慢慢退下去。可以找找它在身体的哪个位置，给它起个名字，比如委屈，然后陪它待几个自然的呼吸，想停随时可以停。
    instruction: 先征得同意，时间要短，可以睁着眼。愿意待一会儿就算做到，不看情绪消没消。
    person_says: 心里堵得慌，我只想让这种感觉赶紧消失。
    reply: 这么堵，当然想让它走。愿不愿意先用几个呼吸感觉一下它在哪儿？太难受我们就停。
    cautions: 闪回、解离或情绪快要失控时不适用，改为把注意力带向外界。
- id: act-values
  tags: {function: explore, intensity: 1, problems: [indecision, low_mood, expectations], phases: [assessment, working, closing]}
  en:
    title: Feeling lost and finding what matters
    point: Feeling lost or empty often comes after a long time spent meeting targets that other people set. Values are the qualities you want to live by, such as being curious, kind or dependable, and they give direction even when you have no big goal. Recall a moment, however small, when you felt like yourself, and note what you were doing and what mattered about it.
    instruction: Draw values from real moments, not a list. Ask whether it would still matter if nobody knew.
    person_says: I've done everything I was supposed to, and I have no idea what I want.
    reply: That's a disorienting place to arrive. When did you last lose track of time in a good way?
    cautions: If life feels pointless, ask about safety first. Do not assume that family duty is not truly their value.
  zh:
    title: 迷茫时，找找自己看重什么
    point: 迷茫、空虚，不知道自己想要什么，常常出现在长期照着别人的标准赶路之后。价值指的是你想怎样活，比如保持好奇、待人真诚、靠得住，就算暂时没有大目标，它也能指个方向。回想一个觉得“这才像我”的时刻，再小都行，记下当时在做什么、是哪一点打动了你。
    instruction: 从真实经历里找价值，不让对方从清单里挑。问问没人知道的话，它还重不重要。
    person_says: 从小按部就班考学、工作，现在突然不知道自己要什么。
    reply: 一路都有下一关，忽然没有了，是会发空。最近有没有哪一刻，你做着一件事忘了时间？
    cautions: 觉得活着没意义时先确认安全。不要预设对家庭的责任就不是对方自己的价值。
- id: act-take-it-along
  tags: {function: plan, intensity: 3, problems: [procrastination, social_anxiety, worry], phases: [working, closing]}
  en:
    title: Acting before you feel confident
    point: If you wait until you feel confident or ready, fear gets to set the timetable. Confidence usually grows after doing something, so the first few times are done nervous. Choose one small step towards something you care about, decide when you will take it, and expect the self-doubt to come along like a noisy passenger while you drive.
    instruction: Link the step to a value, name the thoughts that will show up, and shrink it until they are willing.
    person_says: I'll apply once I feel more confident.
    reply: And the confidence has kept you waiting a while. What part of the application could you do with the doubt still there?
    cautions: Not for risky or irreversible steps, or when they are unusually elated and impulsive.
  zh:
    title: 带着害怕，也能往前走
    point: 总想等有信心、准备好了再开始，时间表就交到了害怕手里。自信多半是做过之后才长出来的，头几次本来就是紧张着做的。选一小步通向你在乎的事，定好什么时候做，那些“你不行”的声音就当是后座唠叨的乘客，方向盘还在你手上。
    instruction: 把这一步和价值连起来，预先说出会冒出的念头，把步子缩小到对方愿意为止。
    person_says: 想转行两年了，总觉得还没准备好，不敢投简历。
    reply: 惦记了两年，看来这事对你很重要。有哪一小步，是心里没底也能先做的？
    cautions: 不用于高风险或无法回头的决定，也不用于异常亢奋、冲动的时候。
- id: act-present-moment
  tags: {function: practise, intensity: 1, problems: [stress, worry, general], phases: [assessment, working, closing]}
  en:
    title: Mindfulness in an ordinary minute
    point: Mindfulness means noticing where your attention has gone and bringing it back to the present, and it doesn't need an empty mind. Getting distracted is part of it, since each return is the practice. Pick one daily thing, such as a shower or the first sips of tea, and give it your senses for a minute.
    instruction: Attach it to something they already do. Treat noticing the wandering as success.
    person_says: I'm no good at meditating. My mind wanders constantly.
    reply: Noticing that it wandered is the very skill you're practising. What's one daily thing you could try it with?
    cautions: With a history of trauma, keep attention on the outside world, and stop if distress rises.
  zh:
    title: 日常里的一分钟正念
    point: 正念不是把脑子清空，而是发现注意力跑了，再把它带回当下。静不下心、老走神都没关系，每回来一次就是练了一次。挑一件每天都做的事，比如洗脸、喝第一口热水，用一分钟专心感觉它的温度、声音和气味。
    instruction: 把练习挂在对方本来就会做的事上，把发现走神当作做对了。
    person_says: 我试过冥想，根本静不下来，一直走神。
    reply: 能发现自己走神，练的正是这个。每天有哪件小事，可以顺便拿来试一分钟？
    cautions: 有创伤经历时把注意力放在外界，越练越难受就停下。
- id: act-uncertainty
  tags: {function: support, intensity: 1, problems: [worry, indecision, stress], phases: [assessment, working]}
  en:
    title: Living with not knowing
    point: Waiting for results or facing an uncertain future can feel harder than bad news, because there is nothing to get to grips with. The mind rehearses every outcome to feel in control, but the answer comes no sooner. Choose set times to check for news, and in between, give the next hour to something that is worth doing whichever way it goes.
    instruction: Acknowledge that you cannot know either. Help them choose how to spend the wait, and offer no prediction.
    person_says: I hear back next week and I can't think about anything else.
    reply: Waiting on something this important is hard, and neither of us can know yet. What would you like this evening to have in it anyway?
    cautions: Do not say that it will be fine. If useful action is possible, help with that first.
  zh:
    title: 和不确定待在一起
    point: 等结果、看不清未来，有时比听到坏消息还难熬，因为有劲没处使。大脑会把各种可能演一遍又一遍，想换点掌控感，可答案并不会因此早来。可以定好每天什么时候查消息，其余时间，先做一件不管结果如何都值得做的事。
    instruction: 坦白你也无法知道结果。陪对方安排等待的日子，不做预测。
    person_says: 下周才出成绩，我每隔几分钟就刷一次，什么都干不进去。
    reply: 这么要紧的事悬着，确实难熬。结果现在谁也不知道，今晚你想怎么过？
    cautions: 不要说“肯定没事”。还有实际能做的事时，先帮对方去做。
- id: act-urge-wave
  tags: {function: practise, intensity: 2, problems: [habits, anger], phases: [working, closing]}
  en:
    title: Riding out an urge
    point: An urge or craving feels as though it will keep growing until you give in, but it usually rises and falls like a wave. You can have it without obeying it. Next time you want to scroll, buy something or fire off a message, wait ten minutes, notice where the pull is in your body, and then choose.
    instruction: Rehearse on a mild urge. Ask them to watch its strength change, and count any pause as progress.
    person_says: When I'm stressed I've ordered something online before I've even thought.
    reply: It happens fast. What's the first sign of the pull, just before you open the app?
    cautions: Not for hunger or for withdrawal from alcohol or drugs. Urges to self-harm need the safety steps.
  zh:
    title: 等冲动的浪头过去
    point: 冲动上来的时候，好像不照做就会一直涨，其实它多半像浪，到了顶会自己落下去。有冲动，不等于非得听它的。下次忍不住想刷手机、下单或者发一条气话，先等十分钟，留意那股劲在身体哪里，过后再决定。
    instruction: 先拿轻微的冲动练，请对方观察强度的变化，能停一下就算进步。
    person_says: 一烦就进直播间买东西，买完又后悔。
    reply: 那一下来得很快。点进去之前，你最先感觉到的是什么？
    cautions: 不用于忍饿，也不用于酒精或药物戒断。伤害自己的冲动要走安全流程。
- id: act-old-story
  tags: {function: reframe, intensity: 2, problems: [self_criticism, social_anxiety, loneliness], phases: [working]}
  en:
    title: The old story about who you are
    point: Lines like “I'm the awkward one” or “I've always been this way” often began in childhood, as a way to make sense of how you were treated. After years of retelling, they start deciding what you will even attempt. Give the story a title, notice when it starts playing, and do one small thing that it says isn't like you.
    instruction: Ask when the story shows up and what it rules out. Do not replace it with a flattering one or dig for its origin.
    person_says: I'm just not someone people warm to. I never have been.
    reply: You've lived with that story a long time. What does it tell you not to bother trying?
    cautions: Do not probe childhood trauma, or treat a disability or identity as a story.
  zh:
    title: “我就是这样的人”
    point: “我天生不讨喜”“我从小就这样”，这类说法常常来自早年的经历，比如原生家庭或学校里别人怎么对你。讲了很多年，它就开始替你决定什么事连试都不用试。可以给这个老故事起个名字，留意它什么时候又开播，再做一件它说“不像你”的小事。
    instruction: 问这个故事何时出现、拦住了什么。不用好听的故事去替换，也不深挖来源。
    person_says: 我妈从小说我嘴笨，我就是不会跟人打交道的那种人。
    reply: 这句话跟了你很多年。它一响起来，你通常会放弃做什么？
    cautions: 不要追问童年创伤，也不要把残障或身份认同说成故事。
