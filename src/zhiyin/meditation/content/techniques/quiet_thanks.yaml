approach: mbct
targets: [savouring, connection]
emotions: [joy, neutral]
contraindications: [severe_depression]
alternatives: [one_good_moment, one_object]
followed_by: [kind_wishes, one_good_moment, compass, sounds, one_object]
tone: warm
wording:
  en:
    title: Quiet thanks
    suits: Gladness, or a wish to notice what helps
    steps:
      - Notice one thing nearby that helps
      - Think of someone who made something easier
      - Thank yourself for one thing
      - Rest among them
    lines:
      - say: Let's notice a few things that have been on your side. There's no need to feel more thankful than you do.
        depth: essential
      - say: Start with something close by that makes life easier. A blanket, a lamp, water from a tap.
        depth: essential
        pause: medium
      - say: Think for a moment what it does for you, day after day, without being noticed.
        pause: long
      - say: If it feels natural, say a silent thank you. It's fine if that seems a little silly.
        depth: extended
        pause: medium
      - say: Now something from the natural world. A tree you pass, the rain, a fruit that's in season.
        depth: extended
        pause: long
      - say: And something you've eaten lately. Think of the hands it passed through on its way to you.
        depth: extended
        pause: long
      - say: There may be something that simply didn't go wrong today. Those are easy to miss.
        depth: extended
        pause: medium
      - say: Thinking of {situation}, is there someone who has helped, even in a small way?
        plain: Now think of someone who has made something easier for you, even in a small way.
        depth: essential
        pause: medium
      - say: It could be someone close, or a stranger, or a person whose book or song came at the right time.
        pause: medium
      - say: What exactly did they do? Stay with that one thing.
        pause: long
      - say: They could have done something else with that moment, and they spent it in a way that reached you.
        depth: extended
        pause: medium
      - say: Tell them, silently, what it meant. Use your everyday words.
        depth: essential
        pause: long
      - say: There's no debt to settle here. It was given, and you can simply have it.
        depth: extended
        pause: medium
      - say: Imagine how they might take it, if they knew.
        depth: extended
        pause: long
      - say: You might tell them some time, or you might keep it. Either is fine.
        depth: extended
        pause: medium
      - say: Now yourself. Find one thing you did that you're glad of today.
        depth: essential
        pause: medium
      - say: Perhaps you kept going, or asked for help, or began something when it would have been easier not to.
        pause: medium
      - say: The you who did it didn't know how things would turn out. You might send back a word of thanks.
        pause: long
      - say: It's likely that you're on someone else's list, for something you've forgotten.
        depth: extended
        pause: long
      - say: Whatever is difficult in your life is still allowed to be difficult. This just sits alongside.
        depth: extended
        pause: medium
      - say: See if anything else comes to mind, unasked. Let it take its place with the others.
        depth: extended
        pause: long
      - say: Something nearby, somebody else, and you. Quite a lot has gone into this one day.
        pause: medium
      - say: Rest for a while among these things.
        depth: essential
        pause: long
  zh:
    title: 轻轻道一声谢
    suits: 心里高兴，或者想留意身边的好
    steps:
      - 留意一样帮到你的东西
      - 想起一个帮过你的人
      - 也谢谢自己
      - 在其中歇一歇
    lines:
      - say: 我们来留意几样一直在帮你的东西。有多少感觉就是多少，不用勉强感恩。
        depth: essential
      - say: 先从身边开始。一条被子，一盏灯，一拧就来的水。选一样。
        depth: essential
        pause: medium
      - say: 想一想，它一天又一天，不声不响，为你做了什么。
        pause: long
      - say: 愿意的话，在心里说声谢谢。觉得有点傻气，也没关系。
        depth: extended
        pause: medium
      - say: 再想一样大自然里的东西。路边的一棵树，一场雨，正当季的水果。
        depth: extended
        pause: long
      - say: 再想一样最近吃到的东西。它经过了多少双手，才来到你面前。
        depth: extended
        pause: long
      - say: 今天也许还有些事，只是平平安安，没出岔子。这样的好，最容易被漏掉。
        depth: extended
        pause: medium
      - say: 说到{situation}，有没有谁帮过你，哪怕只是一点点？
        plain: 现在想一个帮过你的人，哪怕只是一点点。
        depth: essential
        pause: medium
      - say: 可以是亲近的人，是陌生人，也可以是某本书，某首歌的作者。
        pause: medium
      - say: 对方具体做了什么？就停在这一件事上。
        pause: long
      - say: 那一点时间，本来可以用在别的地方，却正好照顾到了你。
        depth: extended
        pause: medium
      - say: 在心里告诉对方，这对你意味着什么。用平常的话说就好。
        depth: essential
        pause: long
      - say: 这不是一笔要偿还的人情。这一刻，只管收下。
        depth: extended
        pause: medium
      - say: 想象一下，对方要是知道了，会是什么反应。
        depth: extended
        pause: long
      - say: 也许哪天你会当面说，也许就留在心里。都很好。
        depth: extended
        pause: medium
      - say: 现在轮到你自己。找一件事，是你庆幸自己做了的。
        depth: essential
        pause: medium
      - say: 也许是坚持了下来，也许是开口求助，也许是鼓起勇气开了个头。
        pause: medium
      - say: 那时候的你，还不知道后来会怎样。向那个自己，也道一声谢。
        pause: long
      - say: 很可能，也有人在心里谢着你，为了一件你早就忘了的事。
        depth: extended
        pause: long
      - say: 生活里难的部分，仍然可以是难的。这些好，只是和它们并排放着。
        depth: extended
        pause: medium
      - say: 看看还有什么，自己冒了出来。也给它留一个位置。
        depth: extended
        pause: long
      - say: 身边的东西，别的人，还有你自己。平常的一天，原来有这么多成全。
        pause: medium
      - say: 就在这些好意中间，歇一会儿。
        depth: essential
        pause: long
