approach: cbt
problems: [worry, panic, social_anxiety, perfectionism, loneliness]
phases: [working]
intensity: 3
style: doing
disputes: true
en:
  title: Test a prediction
  idea: An anxious prediction feels like knowledge, and if you always play safe it never gets checked. A small, safe test lets you see for yourself.
  why: Knowing in your head that a fear is unlikely often isn't enough, and experience reaches further. Behavioural experiments are a core part of cognitive work on anxiety. The prediction is written first because memory adjusts itself afterwards.
  obstacle: The prediction might come true.
  meet_obstacle: It might, so we'd pick something where even a poor result is affordable. Anything that could put you in danger is off the list.
  takeaway:
    - "You came up with a test: “{test}”."
    - A fear is a prediction, and a prediction can be checked.
zh:
  title: 做个小实验
  idea: 担心的时候，预感很像事实；要是每次都绕开，它就永远得不到检验。做一个安全的小实验，可以亲眼看看。
  why: 道理上知道“不至于”，心里常常还是不信，亲身经历才更有说服力。行为实验是认知方法应对焦虑的核心做法之一。预测要先写下来，因为事后记忆会悄悄改口。
  obstacle: 可能会怕预测真的应验。
  meet_obstacle: 是有这个可能，所以只挑结果不好也承受得起的事。凡是可能有危险的，都不拿来试。
  takeaway:
    - 你想到了一个小实验：“{test}”。
    - 担心是一种预测，而预测是可以检验的。
actions:
  - id: prediction
    skill: ask_belief
    area: thoughts
    en:
      aim: Get a testable if-then prediction about something safe.
      say:
        - Think of an everyday thing you hold back from. What do you predict would happen if you did it?
      easier: For example, “if I ask a question, they'll think I'm slow”. What's your “if I…, then…”?
      receive:
        - Put as a prediction, it becomes something that can turn out right or wrong.
    zh:
      aim: 就一件安全的事，得到一个可检验的预测。
      say:
        - 想一件你平时不太敢做的日常小事。要是做了，你预计会发生什么？
      easier: 比如“我要是提问，别人会觉得我笨”。你的“要是……就会……”是什么？
      receive:
        - 说成一个预测，它就有了对和错两种可能。
  - id: sure
    skill: clarify
    scale: 10
    en:
      aim: Rate how strongly they believe it.
      say:
        - From 0 to 10, how sure does it feel that it would go badly?
      easier: Go with your gut. Is it nearer 3, 6 or 9?
      receive:
        - That's the “before” reading, to compare with afterwards.
    zh:
      aim: 给相信程度打分。
      say:
        - 从0到10分，你有多相信结果会不好？
      easier: 凭直觉就行。更接近3分、6分，还是9分？
      receive:
        - 这是实验前的分数，留着事后对照。
  - id: test
    skill: plan_step
    en:
      aim: Design a small, safe test.
      say:
        - Your prediction is “{prediction}”. What's a small, safe way to test it?
        - What's a small, safe way to put a fear like that to the test?
      easier: Pick low stakes, like asking one question or leaving one thing unchecked. Which is closer?
      receive:
        - The right size is a bit uncomfortable and safe however it goes. If it's more than that, halve it.
      receive_none: Watching what happens when someone else does it is a test too.
    zh:
      aim: 设计一个安全的小测试。
      say:
        - 你的预测是“{prediction}”。有什么又小又安全的办法，可以检验一下？
        - 有什么又小又安全的办法，可以检验一下这种担心？
      easier: 挑输得起的，比如问一个问题，或者少检查一遍。哪种更接近？
      receive:
        - 合适的难度是有点紧张，但结果怎样都安全。要是太难，就换个更容易的。
      receive_none: 先看看别人这么做的时候会怎样，也算一种实验。
  - id: evidence
    skill: clarify
    en:
      aim: Decide what observable result would count.
      say:
        - What would you actually see or hear if the prediction were right?
      easier: Think of what a camera would catch. Would someone say something, or do something?
      receive:
        - Go by what happens outside you. Feeling nervous is expected, and doesn't count as it going wrong.
      receive_none: If there'd be nothing to see, the fear may be resting on a guess. That's worth knowing.
    zh:
      aim: 定下看什么客观结果。
      say:
        - 如果预测是对的，你会实际看到什么、听到什么？
      easier: 想想摄像机拍得到的。是有人会说什么，还是会做什么？
      receive:
        - 到时候以外面发生的事为准。紧张是意料之中的，不算搞砸。
      receive_none: 要是什么也看不到，那这份担心靠的可能是猜测，这本身就是个发现。
extensions:
  - id: props
    skill: ask_facts
    area: coping
    en:
      aim: Spot a habit of playing safe that would blur the result.
      say:
        - What do you usually do to make sure it doesn't go wrong?
      easier: Some people rehearse, some apologise and some double-check. Which is most like you?
      receive:
        - Habits like these can take the credit when things go fine. Easing off an unneeded one makes the result clearer.
      receive_none: Then the result should be easy to read.
    zh:
      aim: 找出会干扰结果的“保险动作”。
      say:
        - 为了不出岔子，你平时会悄悄做些什么？
      easier: 有人反复打腹稿，有人先道歉，有人一再检查。你像哪一种？
      receive:
        - 事情顺利时，你会以为全靠这些准备。少做一点，结果会更清楚。
      receive_none: 那实验结果会比较好判断。
  - id: learn
    skill: ask_meaning
    insight: true
    en:
      aim: Ask what a better result would mean.
      say:
        - If it went better than predicted, what might that tell you?
      easier: Would it say more about other people, or about what you can handle?
      receive:
        - Thinking about it now makes a good result harder to dismiss as luck.
    zh:
      aim: 问结果比预想好意味着什么。
      say:
        - 要是结果比预想的好，那可能说明什么？
      easier: 更多是说明别人没那么挑剔，还是说明你应付得来？
      receive:
        - 现在先想好，到时候就不容易用一句“碰巧”打发掉。
homework:
  - en:
      title: Run one small test
      say:
        - Any result teaches you something. Your idea was “{test}”. If it's safe, write down your prediction, try it once and note what actually happened.
        - Any result teaches you something. Write down one prediction, test it in a small, safe way, and note what actually happened.
      smaller: Write down the prediction and leave the test for later.
      recall: test a prediction in a small way
      review: How did what happened compare with your prediction?
    zh:
      title: 做一次小实验
      say:
        - 不管结果怎样都有收获。你想到的办法是“{test}”。确定安全的话，先写下预测，试一次，再记下实际发生了什么。
        - 不管结果怎样都有收获。先写下一个预测，用安全的小办法试一次，再记下实际发生了什么。
      smaller: 只写下预测，实验以后再做。
      recall: 用一个小实验检验自己的预测
      review: 实际发生的，和你预测的比起来怎么样？
  - en:
      title: Watch someone else
      say:
        - You can gather evidence from the sidelines. Notice someone doing the thing you fear, and watch how people really react.
      smaller: Recall one time you saw someone slip up, and what you thought of them.
      recall: watch how people react when someone else does it
      review: What did you see?
    zh:
      title: 看看别人会怎样
      say:
        - 在旁边看，也能收集证据。留意别人做你不敢做的那件事时，周围人实际是什么反应。
      smaller: 回想一次别人出小错的情形，想想你当时怎么看对方。
      recall: 观察别人这么做时周围的反应
      review: 你看到了什么？
