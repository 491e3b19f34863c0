approach: cbt
problems: [stress, worry, insomnia, indecision]
phases: [working]
intensity: 1
style: doing
en:
  title: Sorting worries
  idea: Some worries point to something you can do. Others are “what ifs” that no amount of thinking can settle. The first kind needs a step, and the second needs a time of its own, so it doesn't take the whole day.
  why: Trying not to think of something tends to bring it back, while putting it off until later is something the mind will often accept. In studies of postponing worry, many people spent less time worrying, and found it more under their control than they'd expected.
  obstacle: The worries may keep coming back before their time.
  meet_obstacle: They will come back, and that doesn't mean it's failing. Each time you say “later” is one repetition of the skill.
  takeaway:
    - "When a worry turns up early, you plan to note it and turn to this: “{return}”."
    - A worry you can act on needs a step, and a “what if” can wait for its own time.
zh:
  title: 给担心分分类
  idea: 担心有两种：一种现在就能做点什么，另一种是“万一”，怎么想都没有答案。前一种需要一个行动；后一种可以给它留个固定时间，免得占掉一整天。
  why: 越不让自己想，越容易想；说“等会儿再想”，大脑反倒比较肯答应。在推迟担心的研究里，不少人担心的时间变少了，也发现它没有原以为的那么不受控制。
  obstacle: 还没到点，担心可能又自己冒出来。
  meet_obstacle: 它肯定还会冒出来，这不算失败。每说一次“等会儿再想”，就是练了一次。
  takeaway:
    - 担心提前冒出来时，你打算先记下，再把注意力转到这里：“{return}”。
    - 能动手的担心，给它一个行动；“万一”式的担心，让它到点再来。
actions:
  - id: worry
    skill: ask_facts
    area: thoughts
    en:
      aim: Pick the worry that takes most time.
      say:
        - Which worry has been taking up the most room lately?
      easier: Try finishing “what if…”. What comes first?
      receive:
        - Worries travel in packs, so we'll take this one on its own.
      receive_none: Sometimes it's a general hum with no subject. The same sorting works on whatever it lands on next.
    zh:
      aim: 选出最占时间的一个担心。
      say:
        - 最近哪件事，在你脑子里转得最多？
      easier: 试着接一下“万一……”。最先冒出来的是什么？
      receive:
        - 担心总是一串一串地来，我们先只看这一个。
      receive_none: 有时候就是没来由地悬着。等它落到哪件事上，也可以照这个办法分。
  - id: sort
    skill: clarify
    en:
      aim: Ask which part can be acted on now.
      say:
        - Take “{worry}”. How much of it can you do something about this week?
        - How much of what's on your mind can you do something about this week?
      easier: Is it a problem that's here now, or something that might happen?
      receive:
        - The dividing line is whether there's something to do today. A worry can be serious and still have no step.
      receive_none: Then your mind has been working overtime on something it can't finish.
      choices:
        There's something I can do: Then the worry has delivered its message, and a step can take over.
        It's out of my hands: Then more thinking can't finish the job, however urgent it feels.
        A bit of both: Most worries are, so each part gets its own treatment.
    zh:
      aim: 问哪一部分是现在能动手的。
      say:
        - 就说“{worry}”。这里面有多少，是你这周能做点什么的？
        - 让你不安的事里，有多少是这周能做点什么的？
      easier: 它是已经摆在眼前的问题，还是可能会发生的事？
      receive:
        - 分界线就看眼下有没有事可做。有的担心很要紧，却暂时无从下手。
      receive_none: 那你的脑子一直在为一件做不完的事加班。
      choices:
        有能做的事: 那担心已经提醒到你了，接下来可以交给行动。
        不由我决定: 那再怎么想也想不完，哪怕心里觉得很急。
        两样都有: 大多数担心都是这样，两部分分开对待就好。
  - id: slot
    skill: plan_step
    en:
      aim: Set a daily fifteen minutes for worry, well before bed.
      say:
        - Any step can go on your list, and the “what ifs” get fifteen minutes a day, well before bed. When would suit you?
      easier: Would just before or just after your evening meal be easier?
      receive:
        - Outside that time, you note the worry in a few words and tell it “later”. If it no longer matters by then, cross it off.
      receive_none: It needn't be a fixed hour. Noting the worry and saying “later” is the main part.
    zh:
      aim: 定一个每天十五分钟的担心时间，离睡前远一些。
      say:
        - 能做的，记进待办；剩下的“万一”，每天专门给它十五分钟，别挨着睡觉。你觉得放在几点合适？
      easier: 晚饭前和晚饭后，哪个更方便？
      receive:
        - 其余时间它冒出来，就记几个字，跟它说“到点再想”。到点时已经不要紧的，直接划掉。
      receive_none: 不定死时间也行，关键是记下来，说一句“等会儿再想”。
  - id: return
    skill: practise
    en:
      aim: Choose where attention goes after postponing.
      say:
        - Once you've said “later”, your attention needs somewhere to go. What could you turn to?
      easier: Something for the hands or senses works well. Would it be the task in front of you, or getting up and moving?
      receive:
        - The worry may tag along for a while. You only have to keep turning back to what you're doing.
      receive_none: The sounds around you or your feet on the floor will do, and they're always to hand.
    zh:
      aim: 选好推迟之后把注意力放到哪里。
      say:
        - 说完“等会儿再想”，注意力得有个去处。你可以转去做什么？
      easier: 用得上手、用得上感官的事比较好。是接着做手头的事，还是起来走动一下？
      receive:
        - 担心可能还会跟一阵。不用赶它，一次次回到手上的事就行。
      receive_none: 听听周围的声音，感觉一下脚踩着地，这些随时都能用。
extensions:
  - id: use
    skill: ask_belief
    area: thoughts
    en:
      aim: Ask what they believe worrying does for them.
      say:
        - What do you feel might happen if you worried less?
      easier: Is it more that you'd be caught unprepared, or that it would mean you didn't care?
      receive:
        - Worry often passes itself off as preparation. Preparing ends in a step, and worry ends in more worry.
      receive_none: Then you may be readier than most to let some of it go.
    zh:
      aim: 问对方觉得担心有什么用处。
      say:
        - 要是少担心一些，你怕会怎么样？
      easier: 是怕到时候没准备，还是觉得不担心就等于不上心？
      receive:
        - 担心常常冒充准备。区别是，准备最后会落到一件事上，担心最后只引出更多担心。
      receive_none: 那放下一些，对你来说也许没那么难。
  - id: unknown
    skill: find_strengths
    area: strengths
    insight: true
    en:
      aim: Find where they already live with uncertainty.
      say:
        - Where in life do you already go ahead without being sure how it will turn out?
      easier: Trying new food or going somewhere unfamiliar counts. What's one of yours?
      receive:
        - Living with not knowing is a skill, and it can spread from one part of life to another.
      receive_none: Then uncertainty costs you a lot, and very small doses are the place to begin.
    zh:
      aim: 找出对方已经能承受不确定的地方。
      say:
        - 生活里有哪些事，你其实没把握，也照样去做了？
      easier: 点一道没吃过的菜、去一个陌生的地方都算。你有过哪样的？
      receive:
        - 带着“不知道”往前走是一种本事，在一处会了，别处也能慢慢学会。
      receive_none: 那不确定对你来说真的很耗神，可以从很小的事练起。
homework:
  - en:
      title: A daily worry time
      say:
        - A worry is easier to put down when it has an appointment. On three days this week, note worries as they come and save them for fifteen minutes well before bed.
      smaller: Write one worry down and put it off for ten minutes.
      recall: save your worries for a set time
      review: How did the worries look when their time came?
    zh:
      title: 每天的担心时间
      say:
        - 约好了时间，担心才比较放得下。这周挑三天，担心来了先记下，攒到一个离睡觉远一点的时间，集中想十五分钟。
      smaller: 写下一个担心，推迟十分钟再想。
      recall: 把担心攒到固定的时间再想
      review: 到点再看，那些担心变成什么样了？
  - en:
      title: Two columns
      say:
        - On paper, worries stop circling. List yours under “can act on” and “what if”, then take one small step from the first column.
      smaller: Sort just one worry.
      recall: sort your worries into two columns
      review: Which column turned out longer?
    zh:
      title: 把担心分成两栏
      say:
        - 写到纸上，担心就不容易打转。分成“能动手”和“万一”两栏，再从第一栏里挑一小步去做。
      smaller: 只给一个担心分类。
      recall: 把担心分成两栏
      review: 最后哪一栏更长？
