approach: general
problems: [general, stress, worry, social_anxiety, low_mood, perfectionism, procrastination, conflict, loneliness, habits]
phases: [assessment, working]
intensity: 1
style: feeling
en:
  title: A closer look at one moment
  idea: "A problem that seems to be everywhere is hard to get hold of. One moment, slowed down, shows its parts: what happened, what you felt, what you thought and what you did."
  why: Thoughts, feelings and actions feed each other, so a small change in one tends to move the rest. Cognitive behavioural approaches start with a single example because memory for “how it always is” drops the details that show where to begin.
  obstacle: The days may blur together, so that no one moment stands out.
  meet_obstacle: When it's there most of the time, no one moment stands out. An ordinary one from today will do, and you can leave out anything you like.
  takeaway:
    - "We slowed one moment down, and found this going through your mind: “{thought}”."
    - A hard moment has parts, and each part is somewhere a change could start.
zh:
  title: 细看一件小事
  idea: 烦心事搅成一团的时候，很难下手。挑一件具体的小事慢慢看，反而容易看出是哪儿卡住了。
  why: 想法、感受和行动是互相带动的，动了其中一个，别的也会跟着松动。认知行为方法总是从一件具体的事入手，因为笼统地想“我一直都这样”，恰恰会漏掉能下手的细节。
  obstacle: 日子可能混成一片，一时想不起具体哪一次。
  meet_obstacle: 天天都这样的话，确实很难挑出哪一次。今天随便一个平常的时刻就行，不想说的地方可以略过。
  takeaway:
    - 我们细看了一件小事，发现那时你心里想的是“{thought}”。
    - 难受是可以拆开看的，每一环都可能是改变的起点。
actions:
  - id: moment
    skill: ask_facts
    area: triggers
    en:
      aim: Ask for one recent, bearable moment when the trouble showed up.
      say:
        - Pick a recent time it got to you, and it needn't be the worst. What was happening?
      easier: It can be as small as seeing a message, or waking up. Where were you the last time you felt it?
      receive:
        - Let's stay with that one and slow it down.
      receive_none: It doesn't always come with an event attached, so we can start from the feeling.
    zh:
      aim: 请对方说一个最近的、不太沉重的具体片刻。
      say:
        - 想想最近不好受的某一次，不用挑最难受的。那一次是怎么回事？
      easier: 很小的事也算，比如看到一条消息，或者早上刚睁眼。上一次有这种感觉时，你在哪儿？
      receive:
        - 我们就停在这一刻，慢一点看。
      receive_none: 难受不一定都有个由头，我们从感受说起也行。
  - id: feeling
    skill: clarify
    area: problems
    en:
      aim: Help them name the feeling in that moment.
      say:
        - What was the strongest feeling right then?
      easier: The body often knows first. Was it more tight and wound up, or heavy and flat?
      receive:
        - Feelings often come mixed, and even a rough name makes one easier to hold.
      receive_none: Feeling blank is a reaction too, often to there being too much at once.
      choices:
        Anxious: Anxiety is the body bracing for something, and bracing is tiring.
        Sad: Sadness tends to gather round something that matters.
        Angry: Anger often means something felt unfair, or too much.
        Drained: When you're drained, even small things cost a lot.
    zh:
      aim: 帮对方说出那一刻的感受。
      say:
        - 那一刻，心里最强烈的是什么感受？
      easier: 身体往往先有反应。当时更像是绷得紧紧的，还是沉沉的没力气？
      receive:
        - 感受常常是混在一起的，能说出个大概，就没那么乱了。
      receive_none: 没什么感觉也是一种反应，事情太多的时候人就容易发木。
      choices:
        紧张不安: 不安的时候，整个人都在提防着什么，很耗神。
        难过: 会难过，多半是碰到了你在乎的东西。
        生气、委屈: 这种感觉，常常是因为有什么不公平，或者太过分了。
        心累: 心累的时候，一点小事都格外费劲。
  - id: thought
    skill: ask_meaning
    area: thoughts
    en:
      aim: Ask what went through their mind, without questioning it.
      say:
        - "Go back to the moment you described: “{moment}”. What was going through your mind?"
        - What was going through your mind just then?
      easier: It might be a few words or a picture, like “here we go again”. Was it more about you, or about what might happen next?
      receive:
        - Thank you for putting it into words. Thoughts like that go by in a flash, and still colour everything after them.
      receive_none: Sometimes the feeling arrives with no words at all.
    zh:
      aim: 问当时脑子里闪过什么，不评判对错。
      say:
        - 回到你说的“{moment}”。那时候，你脑子里闪过了什么？
        - 那时候，你脑子里闪过了什么？
      easier: 可能只是半句话或者一个画面，比如“又来了”。那个念头更多是关于你自己，还是关于接下来会怎样？
      receive:
        - 谢谢你把它说出来。这种念头一闪就过去了，却会影响后面一连串的反应。
      receive_none: 有时候感受就是直接涌上来的，来不及想什么。
  - id: response
    skill: ask_facts
    area: coping
    en:
      aim: Ask what they did next, treating it as an attempt to cope.
      say:
        - And what did you do next, to get through it?
      easier: Going quiet or picking up your phone counts. Did you push on, or pull back?
      receive:
        - "Whatever we do at such times is usually an attempt to make it hurt less. Now we can see the whole chain: the event, the feeling, the thought and what you did."
      receive_none: Sometimes waiting for it to pass is all there's room for.
    zh:
      aim: 问接下来做了什么，把它看作应对的努力。
      say:
        - 后来你做了什么，让自己撑过那一阵？
      easier: 不说话、刷手机也都算。你当时是硬撑着继续，还是先躲开了？
      receive:
        - 人在那种时候不管做什么，多半都是想让自己好受一点。这样，从事情发生到你的反应，整个过程就连起来了。
      receive_none: 有时候，能做的就只是等它过去。
extensions:
  - id: after
    skill: ask_facts
    area: coping
    en:
      aim: Ask how that response worked, at once and later.
      say:
        - How did that leave you feeling, a few hours on?
      easier: Roughly is fine. Were you lighter, heavier or about the same?
      receive:
        - What helps in the moment and what helps by the next day aren't always the same, so both are worth watching.
    zh:
      aim: 问这个做法当时和事后的效果。
      say:
        - 那样做了之后，过几个小时，你感觉怎么样？
      easier: 说个大概就行。是轻松了些，更沉了，还是差不多？
      receive:
        - 当下管用的，和到第二天还管用的，不一定是一回事，两头都值得留意。
  - id: pattern
    skill: ask_belief
    insight: true
    en:
      aim: Invite them to notice what is familiar in the chain.
      say:
        - Looking at the whole chain, which part do you recognise from other times?
      easier: Is it more the situation that repeats, or what you tell yourself?
      receive:
        - A part that repeats is a good place to work, because one change there reaches many days.
      receive_none: Then we'll take it as one moment, and not make more of it than that.
    zh:
      aim: 请对方看看这个过程里哪一段最熟悉。
      say:
        - 回头看整个过程，哪一段是你在别的时候也常遇到的？
      easier: 反复出现的，更多是那种场合，还是你心里的那句话？
      receive:
        - 反复出现的地方最值得下功夫，那里变一点，很多天都会跟着不一样。
      receive_none: 那就先把它当作单独的一次，不急着下结论。
homework:
  - en:
      title: Note one moment
      say:
        - Patterns show up best when they're caught fresh. Once or twice this week, when your mood dips, jot down what happened, what you thought and what you did.
      smaller: Just once, note the time and one word for the feeling.
      recall: jot down one low moment
      review: What did you notice when you wrote it down?
    zh:
      title: 记下一次不好受
      say:
        - 趁热记下来，最容易看出规律。这周心情往下掉的时候，挑一两次记三句话：发生了什么，想了什么，做了什么。
      smaller: 只记一次，写下时间，再用一个词写下感受。
      recall: 心情变差时记上几句
      review: 记下来的时候，你注意到了什么？
  - en:
      title: A daily weather report
      say:
        - Memory tends to paint a whole week one colour. Each evening, give the day a mark out of ten and a few words on why.
      smaller: Mark just one day, whichever you remember to.
      recall: give each day a mark out of ten
      review: What was different about the better days?
    zh:
      title: 记一记心情天气
      say:
        - 回想起来，一整周常常只剩一种颜色。每天晚上给当天的心情打个分，满分十分，再写几个字的原因。
      smaller: 哪天想起来，就只给那一天打个分。
      recall: 每天给心情打个分
      review: 分数高一点的那几天，有什么不一样？
