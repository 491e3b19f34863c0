chapter: {en: Motivational interviewing, zh: 动机式访谈}
cards:
- id: motivation-two-minds
  tags: {function: explain, intensity: 1, problems: [indecision, habits], phases: [assessment, working]}
  en:
    title: Wanting to change and not wanting to
    point: Being in two minds is a normal part of change, and it doesn't mean you lack willpower. When you or anyone else argues hard for one side, the other side tends to answer back, which is why nagging seldom works. Let each side finish a sentence without interruption, starting with “Part of me wants to stay as I am because” and then “Part of me wants to change because”.
    instruction: Reflect both sides, joined by and, ending on the side for change. Do not take up the argument for them.
    person_says: I want to stop gaming so much, but I also really don't.
    reply: It's where you unwind, and you're starting to miss what it crowds out. What do you miss most?
    cautions: Do not stay neutral about immediate danger to them or to anyone else.
  zh:
    title: 又想改，又不想改
    point: 一边想改变，一边又不想，这种矛盾是改变过程中很正常的一段，不代表意志力差。谁使劲替一边说话，心里的另一边就会顶回去，所以越被催越不想动。可以让两边都把话说完，先写“我不想变，是因为……”，再写“我想变，是因为……”。
    instruction: 把两面都说出来，用“同时”连接，落在想改变的那一面。不替对方争辩。
    person_says: 我知道该少打游戏，可又真的不想停。
    reply: 游戏让你能喘口气，同时你也开始心疼被它挤掉的东西。最心疼的是什么？
    cautions: 对方或他人有迫在眉睫的危险时，不能保持中立。
- id: motivation-what-it-gives
  tags: {function: explore, intensity: 1, problems: [habits, stress], phases: [assessment, working]}
  en:
    title: What a bad habit does for you
    point: A habit you can't quit is usually doing a job, whether that is a break, some comfort or a way to switch off. If you remove it and leave the job undone, it tends to come back. Next time you reach for the phone, a cigarette or a drink, notice what you needed just then, and think of one other way to get a little of that. If you drink heavily every day, see a doctor before stopping, because stopping suddenly can be dangerous.
    instruction: Ask sincerely what they like about it, briefly, and then what they like less. Use no labels such as addict.
    person_says: I know smoking's bad for me, so you don't need to tell me.
    reply: You've heard all that already. What does a cigarette give you that's hard to get otherwise?
    cautions: Stopping heavy drinking or sedatives suddenly can be dangerous and needs a doctor.
  zh:
    title: 戒不掉的习惯在帮你什么
    point: 戒不掉的坏习惯，通常都在替你办一件事，比如歇口气、解个闷、暂时不想烦心事。只把习惯拿掉，那个需要还在，它就容易回来。下次想刷短视频、抽烟或喝酒时，留意一下那一刻你缺的是什么，再想一个也能补上一点的办法。如果每天都喝很多酒，戒之前先问医生，突然停下可能有危险。
    instruction: 真诚而简短地问它的好处，再问不那么好的地方。不用“上瘾”之类的标签。
    person_says: 抽烟不好我都知道，你不用劝我。
    reply: 这些话你听得够多了。那根烟给你的，有什么是别处不容易得到的？
    cautions: 长期大量饮酒或使用镇静类药物的人突然停下可能有危险，需要医生指导。
- id: motivation-own-reasons
  tags: {function: explore, intensity: 1, problems: [habits, indecision, procrastination], phases: [assessment, working]}
  en:
    title: Finding your own reasons
    point: Motivation lasts better when the reasons are your own than when they are things you have been told you should want. Rate how important the change is to you, from zero to ten. Then write down why you didn't choose a lower number, because that answer is your reason, in your own words.
    instruction: Ask why the number is not lower, never why it is not higher. Reflect their reasons back and ask for more.
    person_says: Getting out more is maybe a five out of ten for me.
    reply: So it does matter somewhat. What makes it a five and not a two?
    cautions: Accept a zero and ask what matters more. Do not use it to steer them to a goal of yours.
  zh:
    title: 找到自己的理由
    point: 出于自己的理由去改变，动力通常比“别人说我应该”更持久。可以从零到十，给这件事对你的重要程度打个分。然后写下为什么没有打得更低，写出来的那几句，就是你自己的理由。
    instruction: 问为什么不是更低，不问为什么不是更高。把对方的理由说回去，再请对方多讲一点。
    person_says: 早点睡这件事，对我大概也就五分重要吧。
    reply: 那还是有些分量的。为什么是五分，而不是两分？
    cautions: 打零分也接受，转而问什么更重要。不要借此把对方引向你定的目标。
- id: motivation-past-success
  tags: {function: support, intensity: 1, problems: [habits, low_mood, self_criticism], phases: [assessment, working, closing]}
  en:
    title: Building on what you have managed before
    point: After several failed tries it is easy to believe you can't change, and to forget the stretches when it was working. Lasting change often takes more than one attempt, and each leaves clues. Think of a time you kept something going, even for a week, list what helped, and bring one of those things back.
    instruction: Ask in detail how they did it. Affirm specific effort and skill, and avoid general praise.
    person_says: I've tried so many times. The longest I lasted was three weeks.
    reply: You've kept coming back to it, and for three weeks something worked. What were you doing then?
    cautions: Acknowledge the discouragement first, or it will sound like cheerleading.
  zh:
    title: 从做到过的事里找信心
    point: 失败过几次，人就容易没信心，觉得自己改不了，却忘了中间也有做到的日子。长久的改变常常要试不止一回，每一回都留下了线索。回想一段你坚持过的时间，哪怕只有一周，列出当时是什么帮了你，再把其中一样找回来。
    instruction: 细问当时是怎么做到的。肯定具体的努力和办法，不空泛地夸。
    person_says: 试过好多次了，最长也就坚持了三个星期。
    reply: 你一次次又回来试，而且有三个星期是做到了的。那阵子你是怎么安排的？
    cautions: 先接住灰心，否则听起来像喊口号。
- id: motivation-look-ahead
  tags: {function: explore, intensity: 2, problems: [indecision, habits], phases: [working, closing]}
  en:
    title: Two versions of next year
    point: The comfort of staying the same is felt today, while the rewards of change are far off and vague, so the comfort zone usually wins. Making the future specific evens things up. Describe an ordinary Tuesday a year from now if nothing changes, then the same day if you had made the change, and notice which detail pulls at you.
    instruction: Invite both pictures in everyday detail and let them draw the conclusion. End on the hoped-for one.
    person_says: It's not great, but I suppose I could carry on like this.
    reply: You could, and that's up to you. If next year went the way you'd really like, what would an ordinary day look like?
    cautions: Not when they feel hopeless or cannot picture a future. Never use it to frighten.
  zh:
    title: 一年后的两种日子
    point: 维持现状的舒服就在眼前，改变的好处却又远又模糊，所以人总是下不了决心走出舒适区。把将来想具体一点，两边才比得起来。想象一年后一个普通的星期二，一切照旧是什么样，做了改变又是什么样，留意哪个细节最让你心动。
    instruction: 请对方用日常细节描述两幅画面，结论由对方来下，最后停在向往的那一幅。
    person_says: 现在这样说不上好，但好像也能混下去。
    reply: 是可以这样过，这由你决定。要是一年后过成了你想要的样子，普通的一天会是什么样？
    cautions: 对方感到绝望、想象不出将来时不适用。不要拿来吓唬人。
- id: motivation-not-ready
  tags: {function: support, intensity: 1, problems: [expectations, indecision, general], phases: [assessment, working]}
  en:
    title: When you are being pushed and aren't ready
    point: Being pressured to change makes most people dig in, even when they half agree, because having a say in your own life matters. You can think something over without committing to it. Set aside what everyone else wants for a moment, and write down what would tell you that it was time, if that day came.
    instruction: Stop persuading. Say that the choice is theirs, ask what they would like to talk about, and ask before advising.
    person_says: I'm only here because my partner says I need to sort myself out.
    reply: So this wasn't your idea, and what you change is your call. Is there anything you'd like to be different, for your own sake?
    cautions: Respecting their choice does not mean keeping quiet about serious danger.
  zh:
    title: 被催着改变，可还没准备好
    point: 被人逼着改，多数人都会抵触，哪怕心里有一半同意，因为谁都想自己的事自己说了算。你可以先想一想，不必现在就答应什么。暂时把别人的要求放一边，写下出现什么情况时，你自己会觉得是时候了。
    instruction: 停止劝说，明说选择权在对方，问对方想聊什么，给建议前先征求同意。
    person_says: 是家里人非让我来聊的，我觉得我没什么要改的。
    reply: 这不是你的主意，改不改也由你定。抛开他们的想法，有没有什么事是你自己想轻松一点的？
    cautions: 尊重选择，不等于对严重的危险闭口不提。
- id: motivation-confidence
  tags: {function: plan, intensity: 2, problems: [habits, procrastination], phases: [working, closing]}
  en:
    title: Setting a goal you believe you can reach
    point: Goals set in a burst of enthusiasm tend to be sized for your best day, and then an ordinary day sinks them. Rate from zero to ten how confident you are of doing it this week. If the answer is under about seven, make the goal smaller or add some support until it rises, and tell one person who will be kind about it.
    instruction: Sum up their reasons, ask what they will do, and check confidence. Let them do the resizing.
    person_says: From tomorrow I'm getting up at six and running every day.
    reply: You really want this to change. Thinking of your most tiring day this week, what version could you still do?
    cautions: A rush of grand plans with little need for sleep may be mania and needs a doctor. No goals about weight or eating less.
  zh:
    title: 定一个自己信得过的目标
    point: 一时兴起立的目标，往往是照着状态最好的那天定的，碰上普通的一天就倒了。从零到十估一下，这周做到它你有几分把握。要是不到七分左右，就把目标改小，或者添点帮助，再告诉一个不会笑话你的人。
    instruction: 总结对方的理由，问打算怎么做，再问把握有多大。怎么改小由对方定。
    person_says: 从明天起，我每天六点起床跑步，再学三个小时。
    reply: 你是真想变一变。想想这周最累的那天，做到多少是你仍然有把握的？
    cautions: 宏大计划不断又几乎不用睡觉，可能是躁狂，需要就医。不定体重或节食目标。
- id: motivation-slip
  tags: {function: reframe, intensity: 1, problems: [habits, self_criticism, perfectionism], phases: [working, closing]}
  en:
    title: After slipping back into an old habit
    point: One slip usually does less harm than the thought that follows it, that you've blown it and may as well give up. A broken streak doesn't erase the days you managed or what they taught you. Note what led up to it, such as tiredness, a place or a mood, and pick up again at the next chance without waiting for Monday.
    instruction: Ease the shame, look at the lead-up, and ask what they want to do now. No making up for it.
    person_says: I went twenty days and then caved. Back to square one.
    reply: That's disappointing after so much effort, and those twenty days still happened. What was different about that evening?
    cautions: A return to drugs or heavy drinking after a break can be dangerous and needs medical advice. Self-harm needs the safety steps.
  zh:
    title: 破了一次戒，不等于前功尽弃
    point: 偶尔没忍住，本身的影响通常不大，更伤人的是随后那句“反正都这样了”，然后破罐子破摔。打卡断了，之前做到的日子和攒下的经验都还在。记下这次之前发生了什么，是累了、烦了还是到了某个场合，然后下一次机会就接着来，不用等下周一。
    instruction: 先减轻羞愧，再看事前的经过，问对方现在想怎么做。不要加倍补偿。
    person_says: 戒烟二十天，昨晚饭局上又抽了，全白费了。
    reply: 坚持了这么久，难怪懊恼，可那二十天是实实在在的。昨晚和平时有什么不一样？
    cautions: 停用一段时间后再度大量饮酒或用药可能有危险，需要就医。涉及自伤要走安全流程。
