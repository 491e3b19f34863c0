chapter: {en: Problem solving, zh: 问题解决}
cards:
- id: solving-what-is-yours
  tags: {function: explore, intensity: 1, problems: [worry, stress], phases: [assessment, working]}
  en:
    title: Sorting what you can and can't control
    point: Some of what weighs on you is a practical problem that needs action, and some is outside your control and needs support. Mixed together, it all feels equally urgent and equally hopeless. Make three lists, for what you can do, what you can influence and what is out of your hands, and take one step from the first.
    instruction: Sort their worries with them. Give practical problems practical help, and acknowledge what cannot be changed.
    person_says: There are layoffs coming and I can't stop stressing about money.
    reply: That's a real threat, and the decision isn't in your hands. Which parts of being ready for it are?
    cautions: Do not treat debt, housing or legal trouble as a thinking problem. Point to qualified advice.
  zh:
    title: 分清管得了的和管不了的
    point: 压在心上的事，有些是要动手解决的现实问题，有些根本由不得你。搅在一起，就件件都急，又件件都无力。可以分三栏写下来：我能做的，我能影响的，我控制不了的，然后只从第一栏里挑一步去做。
    instruction: 陪对方分类。现实问题给现实的帮助，改变不了的部分给予理解。
    person_says: 公司在传裁员，我天天为钱发愁。
    reply: 这是实实在在的压力，名单也不由你定。在提前做准备这件事上，哪些是你管得了的？
    cautions: 不要把债务、住房、法律纠纷当成心态问题，应指向专业渠道。
- id: solving-overwhelm
  tags: {function: support, intensity: 1, problems: [stress, procrastination], phases: [assessment, working]}
  en:
    title: Overwhelmed by too much to do
    point: You can hold only a few things in mind at once, so with too much to do they all keep interrupting, and it is easy to feel overwhelmed and freeze. Empty the whole lot onto paper, in any order. Mark what truly has to happen by tomorrow, choose one of those, and put the list out of sight while you do it.
    instruction: Slow down and hold the list for them. Look for what can be dropped, delayed or handed on.
    person_says: I've got so much on that I don't know where to start.
    reply: That's too much to hold in one head. Tell me the things in any order, and we'll find the one that can't wait.
    cautions: If the load is impossible, say so, and do not imply that better organisation would fix it.
  zh:
    title: 事情太多，不知从哪儿下手
    point: 脑子同时装得下的事很有限，事情太多就会互相打断，人忙不过来，反而卡在原地。先不管顺序，把它们全倒在纸上。圈出明天之前非办不可的，从里面选一件，做的时候把单子收起来。
    instruction: 放慢节奏，替对方记着清单，找出能不做、能晚做、能交给别人的。
    person_says: 工作、孩子、老人看病全赶一块儿了，我脑子一团乱。
    reply: 这么多事压在一个人身上，难怪乱。你想到哪件说哪件，我们一起找出最等不了的那个。
    cautions: 负担本身就不合理时要直说，不要暗示是对方不会安排。
- id: solving-define
  tags: {function: explore, intensity: 1, problems: [stress, indecision, general], phases: [assessment, working]}
  en:
    title: Turning a mess into one problem
    point: A problem like “my life is a mess” keeps you stuck because there is nowhere to take hold of it. A workable problem says what happens, when, and what you would like instead. Pick one recent bad moment and complete the sentence “I want this, but that gets in the way”, as specifically as you can.
    instruction: Narrow to one situation, one wish and one obstacle. Check that it is the piece they care about.
    person_says: Everything about my job is wrong.
    reply: It's got to the point where it all blurs together. If one part of the working day could change, which would help most?
    cautions: Let them be heard first. Narrowing too soon can feel like being brushed off.
  zh:
    title: 把一团乱麻变成一个问题
    point: “生活一团糟”这样的问题让人不知道怎么办，因为没有地方下手。能解决的问题，说得清什么时候、发生了什么、你希望变成什么样。挑最近一个难受的场景，尽量具体地补完这句话：“我想要……可是卡在……”
    instruction: 收窄到一个情境、一个愿望、一个障碍，再确认这正是对方在意的那块。
    person_says: 这份工作哪儿哪儿都不对。
    reply: 听起来已经烦到分不清是哪一件了。要是一天里只能改一处，改哪儿你会最松快？
    cautions: 先让对方说够。太早收窄会让人觉得被敷衍。
- id: solving-options
  tags: {function: practise, intensity: 2, problems: [indecision, stress], phases: [working]}
  en:
    title: Finding a third option
    point: Stress narrows your view until there seem to be only two choices, such as put up with it or quit. Judging each idea the moment it appears narrows things further. Write down at least five options without rating any, including a halfway one, a temporary one and one that involves asking someone, and only then pick two to look into.
    instruction: Let them generate first and hold back evaluation. Add ideas of your own only with permission.
    person_says: Either I stay and be miserable or I quit with nothing lined up.
    reply: No wonder you feel cornered, with only those two. Without judging them yet, what lies in between?
    cautions: Feeling trapped with no way out can signal suicide risk. Ask about safety if they sound hopeless.
  zh:
    title: 两难之外，再找几条路
    point: 压力一大，眼前好像就只剩两条路，比如要么忍着，要么裸辞。每冒出一个主意就马上否掉，路会更窄。先不评好坏，写出至少五个办法，其中放一个折中的、一个临时的、一个找人帮忙的，写完再挑两个去了解。
    instruction: 让对方先想，暂不评价。征得同意后再补充你的主意。
    person_says: 不辞职难受，辞了又怕找不到，没别的路了。
    reply: 只有这两个选项，确实两头堵。先不管行不行，忍着和辞职中间还可能有什么？
    cautions: 觉得走投无路可能是危险信号，流露绝望时先确认安全。
- id: solving-decide
  tags: {function: reframe, intensity: 2, problems: [indecision, perfectionism], phases: [working]}
  en:
    title: When you can't decide
    point: A decision is often hard because each option has something real to offer, so more thinking won't reveal one with no cost. Looking for the perfect choice tends to bring more second-guessing. Name the two or three things that matter most, find out any fact that could change your mind, and set a date to choose the option whose downsides you can best live with.
    instruction: Draw out their criteria and what each choice gives up. Never make the decision for them.
    person_says: I've made endless pros and cons lists and I still can't choose.
    reply: Perhaps that's because either way you give up something good. Which loss would be easier to live with?
    cautions: Put off big, irreversible decisions in crisis, fresh grief or unusual elation.
  zh:
    title: 纠结，迟迟做不了决定
    point: 选择困难，常常是因为两边各有各的好，再怎么想也想不出一个没有代价的选项。越想选到最好的，越容易纠结、怕后悔。先定下你最看重的两三样，把真会影响决定的信息问清楚，再定个日子，选那个代价你更愿意承担的。
    instruction: 问出对方的标准，以及每个选项要放弃什么。不替对方做决定。
    person_says: 留在北京还是回老家，我纠结半年了。
    reply: 两边都有你舍不得的东西，才会这么难。哪一边的遗憾，你觉得自己更担得起？
    cautions: 处在危机、刚经历丧亲或异常亢奋时，重大且无法回头的决定先缓一缓。
- id: solving-if-then
  tags: {function: plan, intensity: 2, problems: [habits, procrastination], phases: [working, closing]}
  en:
    title: Making a plan you will stick to
    point: Good intentions often fail because the moment to act is never decided, so it all rests on willpower. Plans that tie an action to a cue are followed more often, and with repetition they become a habit. Write one in the form “After dinner, I'll study for ten minutes at the kitchen table”, then add what you will do if the likeliest obstacle turns up.
    instruction: Get a cue, a place and a small action, then one fallback. Make the first step easy to reach.
    person_says: I keep saying I'll study more and it never happens.
    reply: The wish is there, but it has no slot in the day yet. What do you already do daily that it could follow?
    cautions: One plan at a time, and only for a goal they have chosen.
  zh:
    title: 让计划不再三分钟热度
    point: 计划坚持不下来，常常是因为没定好什么时候做，每次都得靠自律临场硬撑。把行动和一个固定的信号绑在一起，更容易做到，重复多了就养成习惯。可以写成“吃完晚饭，我就在餐桌上看十分钟书”，再补一句碰上最可能的阻碍时怎么办。
    instruction: 定好信号、地点和一个小动作，再备一个退路，让第一步伸手就够得着。
    person_says: 每次都说要好好学英语，没几天就放下了。
    reply: 想学是真的，只是它在一天里还没有位置。你每天必做的哪件事后面，可以接上十分钟？
    cautions: 一次只定一个计划，而且得是对方自己选的目标。
- id: solving-break-it-down
  tags: {function: plan, intensity: 1, problems: [procrastination, stress, perfectionism], phases: [working]}
  en:
    title: Breaking down a big task
    point: Items like “write the thesis” or “find a job” sit on the list because they are whole projects, and there is no way to sit down and do one. Keep splitting until you reach an action you could finish in a short sitting, such as listing three headings. With a deadline close, work out the smallest version you could hand in and do that first.
    instruction: Break down only the next stretch. A step is small enough when they can picture doing it.
    person_says: I need to find a job, but it's so huge that I do nothing.
    reply: It's dozens of tasks under one name. What's a piece you could finish in twenty minutes?
    cautions: Detailed planning can become another way of putting it off. Stop at the next two or three steps.
  zh:
    title: 把大任务拆到能动手
    point: “写论文”“找工作”总是拖着没动，是因为它们是一整个工程，没法坐下来直接做。一直往下拆，拆到一小会儿就能做完为止，比如列三个小标题。如果截止日期快到了、眼看来不及，就先想清楚最低限度能交的版本是什么，把它做出来。
    instruction: 只拆眼前这一段。对方能想象出自己动手的样子，才算够小。
    person_says: 毕业论文还一个字没写，想想就头大。
    reply: 整篇一起想，谁都头大。里面有哪一小块，是二十分钟能弄完的？
    cautions: 计划做得太细也可能是另一种拖延，拆出两三步就够。
- id: solving-review
  tags: {function: reframe, intensity: 1, problems: [general, habits, self_criticism], phases: [working, closing]}
  en:
    title: When the plan didn't work
    point: A plan that didn't happen or didn't help still tells you something useful. Usually the step was too big, the timing was wrong, there was no reminder, or it wasn't really what you wanted. Find the exact point where it stalled, change that one thing, and try it again or let it go.
    instruction: Meet missed homework with curiosity and no reproach. Take a share of responsibility for the plan's design.
    person_says: Sorry, I didn't do the thing we agreed.
    reply: There's nothing to apologise for, and we may have planned it badly. What got in the way when the time came?
    cautions: If even tiny steps keep proving impossible, check on mood and daily functioning before planning more.
  zh:
    title: 计划没做到，怎么办
    point: 计划没做到，或者做了没效果，同样能说明问题。常见的原因是步子太大、时间不对、忘了，或者这本来就不是你想做的事。找出具体卡在哪一步，只改那一处再试一次，确实不合适就换掉。
    instruction: 对没完成的练习只好奇、不责备，并承认计划本身可能定得不合适。
    person_says: 不好意思，上次说的练习我没做。
    reply: 不用不好意思，也可能是我们定得不合适。到了该做的时候，是什么拦住了你？
    cautions: 极小的步骤也一再做不到时，先了解情绪和日常生活状况，别急着再定计划。
