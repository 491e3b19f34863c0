approach: rebt
problems: [procrastination, anger, habits]
phases: [working]
intensity: 3
style: doing
disputes: true
en:
  title: Hard, and bearable
  idea: “I can't stand this” makes an uncomfortable minute feel like an emergency. For everyday discomforts that lead somewhere you want to go, it helps to find out how much you can stand.
  why: Escaping discomfort brings instant relief, and relief teaches the brain to escape sooner next time. Staying a little longer teaches the opposite. Ellis called this frustration tolerance, and it grows with practice. It applies to boredom and effort, never to mistreatment or pain that signals harm.
  obstacle: It may sound like being told to toughen up.
  meet_obstacle: You may be putting up with plenty already. This is only for a discomfort you choose, for a reason of your own, and you can stop when you like.
  takeaway:
    - "You named what makes some discomfort worth it: “{worth}”."
    - Disliking something and being unable to bear it are different things.
zh:
  title: 难受，但受得住
  idea: 心里一喊“受不了”，一点难受就成了急事，非马上躲开不可。可有些想做成的事，绕不开这点难受，不妨看看自己其实受得住多少。
  why: 一躲开就立刻轻松，大脑尝到甜头，下次会躲得更早；多待一小会儿，学到的就正好相反。埃利斯把这叫作挫折耐受力，是能练出来的。它只针对枯燥、费劲这类难受，被人伤害或者身体疼痛，都不该硬忍。
  obstacle: 听起来可能像在叫人“忍忍就好”。
  meet_obstacle: 你可能已经忍了很多。这里说的只是你自己选的、为了自己的那一点难受，而且随时可以停。
  takeaway:
    - 多坚持一会儿是为了什么，你是这么说的：“{worth}”。
    - 不喜欢，和受不了，是两回事。
actions:
  - id: discomfort
    skill: ask_facts
    area: triggers
    en:
      aim: Pick an everyday discomfort that they escape; never mistreatment.
      say:
        - Which everyday discomfort do you most want to get away from straight away?
      easier: Is it more like boredom, waiting or not knowing how to do something?
      receive:
        - The pull to get away is strong because the relief is instant.
      choices:
        Boredom: Boredom is hard to sit with when something livelier is a tap away.
        Waiting: Waiting leaves you with all the urge and nothing to do.
        Feeling stuck: Being stuck can feel like a verdict, though it's a stage of most things.
    zh:
      aim: 选一种总想躲开的日常难受，不包括被伤害。
      say:
        - 平时哪一种难受，是你一碰上就想马上躲开的？
      easier: 更像是枯燥、等待，还是不知道怎么下手？
      receive:
        - 想躲的劲头那么大，是因为一躲开马上就舒服了。
      choices:
        枯燥无聊: 手一伸就有更好玩的，枯燥就格外难熬。
        干等着: 等的时候有劲没处使，确实磨人。
        卡住做不下去: 卡住时容易觉得是自己不行，其实大多数事都有这一段。
  - id: stood
    skill: find_strengths
    area: strengths
    en:
      aim: Find a time they bore something like it.
      say:
        - When have you put up with something like that because it was worth it?
      easier: Learning something, a long journey or looking after someone all count. Which have you done?
      receive:
        - There's a gap between hating something and being unable to bear it, and that gap is where we're working.
      receive_none: Times we coped leave little trace in memory. We can gather fresh evidence, in small amounts.
    zh:
      aim: 找一次受住了类似难受的经历。
      say:
        - 你什么时候为了一件值得的事，扛过类似的难受？
      easier: 学一样东西、赶很远的路、照顾一个人，都算。你经历过哪一种？
      receive:
        - “很讨厌”和“受不了”之间是有距离的，我们要用的就是这段距离。
      receive_none: 扛过去的事，往往不太留印象。那就从很小的量开始，重新攒点经验。
  - id: worth
    skill: ask_meaning
    insight: true
    en:
      aim: Ask what would make it worth bearing.
      say:
        - You picked “{discomfort}”. If you could stay with that a little longer, what would it get you?
        - If you could stay with the discomfort a little longer, what would that get you?
      easier: Would it be something finished, or fewer regrets afterwards?
      receive:
        - Discomfort with a purpose is easier to carry than discomfort for its own sake.
      receive_none: If it gets you nothing, you needn't bear it. Save the effort for something that does.
    zh:
      aim: 问为了什么值得受这点难受。
      say:
        - 回到你说的“{discomfort}”。这种时候要是能多坚持一会儿，对你有什么好处？
        - 要是能多坚持一会儿，对你有什么好处？
      easier: 是能把事做完，还是事后少些后悔？
      receive:
        - 知道是为了什么，同样的难受就好扛一些。
      receive_none: 要是什么也换不来，就不必忍。力气留给值得的事。
  - id: dose
    skill: plan_step
    en:
      aim: Agree a small dose to practise.
      say:
        - Next time the urge to escape comes, how long would you be willing to stay before deciding?
      easier: Short is fine. Would one minute or five be more realistic?
      receive:
        - When the time is up you're free to stop. The practice is in making it your choice.
      receive_none: Then just noticing the urge is enough for now.
    zh:
      aim: 约定一个很小的练习量。
      say:
        - 下次又想躲开时，你愿意先坚持多久，再决定停不停？
      easier: 短一点没关系。一分钟和五分钟，哪个更做得到？
      receive:
        - 时间一到，想停就停。练的是让这件事由你来定。
      receive_none: 那就先只留意“想躲”的那一下。
extensions:
  - id: line
    skill: practise
    insight: true
    en:
      aim: Word a line to replace “I can't stand it”.
      say:
        - What could you tell yourself in that minute, in place of “I can't stand this”?
      easier: One option is “I don't like it, and I can do it for a bit”. What would sound like you?
      receive:
        - You can add “this is uncomfortable” in front of any such line. Admitting it saves you arguing with yourself.
    zh:
      aim: 想一句话代替“受不了”。
      say:
        - 那一会儿，除了“受不了”，你还可以对自己说什么？
      easier: 比如“是挺烦，但我还能再待一会儿”。换成你的话怎么说？
      receive:
        - 到时候，还可以在前面加一句“是挺难受的”。先认了，就不用跟自己争。
  - id: easy
    skill: ask_belief
    area: thoughts
    en:
      aim: Ask about the belief that it should be easy.
      say:
        - When something feels hard, what do you tend to take that to mean?
      easier: Is it more “I'm no good at this” or “it shouldn't be this hard”?
      receive:
        - Finding something hard is no verdict on you. Often it only means that you've reached the hard part.
    zh:
      aim: 问问“本该很轻松”的想法。
      say:
        - 一件事做着费劲时，你通常会觉得这说明了什么？
      easier: 更像“我不是这块料”，还是“不该这么难”？
      receive:
        - 做着费劲，不能拿来给你这个人下结论。很多时候，只是正好做到了难的那一段。
homework:
  - en:
      title: Five more minutes
      say:
        - Tolerance grows in small doses. Twice this week, when you want to quit something dull but worthwhile, stay five more minutes and watch what the urge does.
      smaller: Stay for one more minute, once.
      recall: stay a few minutes longer with something dull or difficult
      review: What did the urge do while you stayed?
    zh:
      title: 再待五分钟
      say:
        - 耐受力是一点点练出来的。这周挑两次，在枯燥但值得的事上想撤的时候，再待五分钟，看看那股劲怎么变。
      smaller: 只试一次，多待一分钟。
      recall: 在枯燥、费劲的事上多坚持几分钟
      review: 多待的那几分钟里，想躲的劲头有什么变化？
  - en:
      title: Things I stood
      say:
        - Memory keeps the times we gave up and drops the times we didn't. On three evenings, note one annoying thing you got through.
      smaller: Think of one while you brush your teeth.
      recall: note some annoyances that you get through
      review: What went on the list?
    zh:
      title: 记下受住的事
      say:
        - 放弃的事记得牢，扛住的事忘得快。挑三个晚上，各记一件当天很烦但受住了的事。
      smaller: 刷牙的时候想一件就行。
      recall: 记下几件很烦但受住了的事
      review: 你都记下了些什么？
