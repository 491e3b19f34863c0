approach: general
problems: [loss]
phases: [working]
intensity: 1
style: feeling
en:
  title: Carrying a loss
  idea: Losing someone or something that mattered isn't a problem to be solved, and there's no timetable. We can give it some room here, and think about what helps you carry it.
  why: Grief doesn't move through tidy stages. Researchers describe a natural swing between facing the loss and getting on with life, and both are part of adjusting. If it stays so strong for many months that daily life can't go on, a grief counsellor or doctor can help.
  obstacle: It may hurt too much to talk about.
  meet_obstacle: You don't have to go into it. We can stay with how to get through today, or just go slowly.
  takeaway:
    - There's no timetable for a loss, and both grieving and resting belong in it.
zh:
  title: 陪自己走过这一段
  idea: 这样的难过，没有哪个办法能一下子解开，也没人规定多久就该好。我们不赶，先说说它，再想想难熬的时候怎么过。
  why: 哀伤并不按固定的阶段走。研究者发现，人会在“面对失去”和“照常生活”之间来回，两头都是适应的一部分。如果过了很久，还是重到没法过日子，可以找医生或做哀伤辅导的人帮忙。
  obstacle: 说起来可能太痛了。
  meet_obstacle: 不用勉强说。我们可以只聊今天怎么过，或者就慢慢来。
  takeaway:
    - 不用催自己好起来，难过可以，歇一歇也可以。
actions:
  - id: now
    skill: clarify
    area: problems
    en:
      aim: Ask how the loss is for them now; never how it happened.
      say:
        - How has it been sitting with you, these last few days?
      easier: Does it come in waves, or is it there all the time?
      receive:
        - There's no wrong way to feel this. Sadness, anger, numbness and relief can all turn up, even in one day.
      receive_none: Feeling little can be the mind's way of taking it in slowly.
    zh:
      aim: 问现在的感受，不问事情经过。
      say:
        - 这几天，你心里是什么滋味？
      easier: 是一阵一阵的，还是一直都在？
      receive:
        - 这种时候，有什么感受都不奇怪。难过、生气、发木，甚至松一口气，可能一天里都会有。
      receive_none: 没什么感觉，也可能是心里在一点一点地接受。
  - id: miss
    skill: ask_meaning
    en:
      aim: Invite, without pressing, what they miss.
      say:
        - If you'd like to say, what do you miss, or find hardest now?
      easier: It's often something small and ordinary. When in the day do you feel it most?
      receive:
        - Whether it's longing or regret, it stays with you because it mattered so much.
      receive_none: It can be more complicated than missing, and it needn't be put into words.
    zh:
      aim: 不勉强地请对方说说想念什么。
      say:
        - 愿意说的话，现在最让你放不下的是什么？
      easier: 常常是些很平常的小事。一天里，什么时候最容易想起来？
      receive:
        - 舍不得也好，遗憾也好，会这样放不下，是因为在你心里分量太重了。
      receive_none: 有些心情比“舍不得”复杂得多，不说出来也可以。
  - id: waves
    skill: ask_facts
    area: coping
    en:
      aim: Ask what helps when it is heaviest.
      say:
        - When it's at its heaviest, what helps you through, even a little?
      easier: Do you tend to want someone near, or some time alone?
      receive:
        - Nothing has to take it away. What's worth keeping close is whatever gets you through a wave without hurting you afterwards.
      receive_none: Then you've been getting through with very little to hold on to. You deserve some company in it.
    zh:
      aim: 问最难受时什么能撑一撑。
      say:
        - 最难受的那一阵，有什么能让你稍微撑一撑？
      easier: 那种时候，你更想有人在身边，还是自己待着？
      receive:
        - 不指望难过就此没了，能陪你熬过那一阵、又不伤身，就很好。
      receive_none: 那你一直是硬熬过来的。这种时候，真希望有人陪陪你。
  - id: rest
    skill: plan_step
    en:
      aim: Make room for rest from grief.
      say:
        - Grief needs breaks too. What might give you a little rest from it this week?
      easier: It could be a meal, some air or something easy to watch. Which feels possible?
      receive:
        - A break, or even a laugh, takes nothing away from what it meant to you.
      receive_none: Then eating something and lying down when you can is plenty for now.
    zh:
      aim: 给哀伤之外的歇息留点位置。
      say:
        - 难过也需要歇一歇。这周有什么事，能让你稍微缓口气？
      easier: 吃顿热饭、出去透透气、看点不费神的东西，哪样还做得到？
      receive:
        - 歇一会儿，哪怕笑了一下，都不代表你不在乎了。
      receive_none: 那眼下能吃点东西、能躺一躺，就很好了。
extensions:
  - id: dates
    skill: plan_step
    en:
      aim: Ask which coming day may be hard.
      say:
        - Certain days and places can bring it all back. What's coming up that might be hard for you?
      easier: It might be a birthday, a holiday or just the weekend. Which do you find yourself bracing for?
      receive:
        - You can keep that time light, and ask someone to be near. If it hits hard, that doesn't mean you've gone backwards.
      receive_none: Then one day at a time is enough. If a wave comes out of nowhere, that's part of it too.
    zh:
      aim: 问接下来哪个日子可能比较难。
      say:
        - 有些日子、有些地方，会一下子把难过勾起来。接下来，哪一个可能会比较难？
      easier: 可能是生日、过节，也可能只是周末。你心里最怵哪一个？
      receive:
        - 到时候可以少安排些事，也可以请人陪着。就算又很难过，也不是退回去了。
      receive_none: 那就一天一天来。哪天毫无预兆地难过起来，也是正常的。
  - id: keep
    skill: ask_meaning
    insight: true
    en:
      aim: Ask what they want to carry forward.
      say:
        - What, from that part of your life, would you like to keep with you?
      easier: It could be a memory, a habit or something you learned. What do you think of first?
      receive:
        - Going on doesn't require leaving everything behind.
      receive_none: That's for you to decide, in your own time.
    zh:
      aim: 问想带着什么继续生活。
      say:
        - 那段日子里，有什么是你想一直带着的？
      easier: 可以是一段回忆、一个习惯，或者学到的东西。你想到了什么？
      receive:
        - 日子往前过，不等于要把这些都放下。
      receive_none: 这个不急，以后由你慢慢决定。
homework:
  - en:
      title: A little time for it
      say:
        - Grief can be easier to carry when it has a place. If you feel like it, take ten minutes to remember or write, with something comforting planned for afterwards.
      smaller: Sit for a moment with a warm drink, and let whatever comes come.
      recall: set aside a little time for your loss
      review: How was that time for you?
    zh:
      title: 给难过留点时间
      say:
        - 难过有个地方放，会好扛一些。愿意的话，留十分钟想一想或者写一写，之后安排一件让自己暖和点的事。
      smaller: 捧杯热的坐一会儿，想到什么就是什么。
      recall: 给心里的难过留一点时间
      review: 那一会儿，你过得怎么样？
  - en:
      title: Let someone know
      say:
        - People often want to help and don't know how. Tell one person what would help, whether that's listening, company or an errand.
      smaller: Think of who it might be.
      recall: tell someone what would help
      review: How was it to ask?
    zh:
      title: 让一个人知道
      say:
        - 别人常常想帮，又不知道怎么帮。告诉一个人你需要什么：听你说说，陪你坐坐，或者帮忙办件事。
      smaller: 先想想可以是谁。
      recall: 告诉一个人你需要什么
      review: 开口的时候，感觉怎么样？
