approach: act
targets: [values, committed_action]
emotions: [neutral, sadness, anxiety, fatigue, joy, unrecognised, loneliness]
up_to: 8
alternatives: [behind_the_feeling, one_small_step]
followed_by: [one_small_step, taking_it_along, mountain, kind_voice, solid_ground, one_good_moment]
tone: warm
wording:
  en:
    title: Finding your compass
    suits: Feeling lost, or facing a choice
    steps:
      - Set aside what others expect
      - Find a quality you admire or want to live by
      - Put it in a word
      - Ask where it points today
    lines:
      - say: When the way ahead isn't clear, a compass helps. It can't show the whole road, only a direction.
        depth: essential
      - say: For a moment, set to one side what you're supposed to want. Other people's hopes can wait outside.
        pause: medium
      - say: You don't need a grand purpose. We're listening for something quite plain.
        depth: extended
        pause: medium
      - say: Think of someone whose way of living you admire. They can be real, or from a story.
        depth: essential
        pause: medium
      - say: What is it about them? Their kindness, perhaps, or honesty, or courage, or curiosity.
        depth: essential
        pause: medium
        completes: true
      - say: Think of how it shows, in small things. How they listen, or how they go about their work.
        depth: extended
        pause: medium
      - say: What we admire is often what we care about ourselves. See if that's true here.
        pause: long
      - say: Now think of something you do that feels worth doing, even when nobody notices.
        depth: extended
        pause: medium
      - say: What are you giving your care to, in those moments?
        depth: extended
        pause: long
        completes: true
      - say: If you had a free day, and nothing to prove to anyone, what would you want to give it to?
        depth: extended
        pause: long
      - say: If nothing comes, that's all right. When we're worn down, the needle takes longer to settle.
        pause: medium
      - say:
          - See if you can find one word for how you'd like to live. It only has to be right for today.
          - Choose one word for the kind of person you'd like to be. You can always change it.
        depth: essential
        pause: medium
      - say: Say it to yourself. Does it feel like a demand, or more like coming home?
        pause: long
      - say: If it's a demand, it may be someone else's word. You're free to try another.
        depth: extended
        pause: medium
      - say: A direction is different from a goal. You can't fail at heading east. You can only turn that way again.
        pause: medium
      - say: What would this word look like in an ordinary hour? At a meal, or in a conversation?
        depth: extended
        pause: long
      - say: And what would it look like, turned towards yourself?
        depth: extended
        pause: medium
      - say: Now bring that word to {situation}. How would you act, if it were guiding you?
        plain: Now bring that word to the day ahead. How would you act, if it were guiding you?
        depth: essential
        pause: long
      - say: You can't decide how everything turns out. But the way you go about it is yours.
        depth: extended
        pause: medium
      - say: Imagine looking back, a year from now. What would you be glad to have stood for?
        depth: extended
        pause: long
      - say: Two things you care about may pull different ways. That's hard, and it doesn't mean you're lost.
        depth: extended
        pause: medium
      - say: Perhaps there's some small way you're already living by this word, and haven't given yourself credit.
        pause: long
      - say: Keep the word with you, lightly, like a compass in a pocket.
        depth: essential
        pause: medium
  zh:
    title: 心里的指南针
    suits: 迷茫，或者面临选择的时候
    steps:
      - 先不管别人的期待
      - 找到自己欣赏、想活出的品质
      - 用一个词说出来
      - 看它今天指向哪里
    lines:
      - say: 看不清前路的时候，指南针会有用。它给不了整张地图，只给一个方向。
        depth: essential
      - say: 这一会儿，先不管你应该想要什么。别人的期待，请它们在门外等一等。
        pause: medium
      - say: 不需要什么远大的理想。我们要找的，是很朴素的东西。
        depth: extended
        pause: medium
      - say: 想一个你欣赏的人。生活里的，故事里的，都可以。
        depth: essential
        pause: medium
      - say: 你欣赏这个人的什么？是善良，是真诚，是勇敢，还是对世界的好奇？
        depth: essential
        pause: medium
        completes: true
      - say: 想一想，这一点是怎么在小事里流露出来的。怎么听人说话，怎么对待手里的事。
        depth: extended
        pause: medium
      - say: 我们欣赏的，往往也是自己看重的。体会一下，是不是这样。
        pause: long
      - say: 再想一件事，就算没人知道，没人夸奖，你也觉得值得做。
        depth: extended
        pause: medium
      - say: 做那件事的时候，你的心思，是用在什么上面？
        depth: extended
        pause: long
        completes: true
      - say: 假如有一整天的空闲，也不用向谁证明什么，你想把它用在哪里？
        depth: extended
        pause: long
      - say: 一时想不出来，也没关系。人累的时候，指针要多晃一会儿，才停得下来。
        pause: medium
      - say:
          - 试着找一个词，说出你想怎样生活。只要今天合适就可以。
          - 选一个词，来形容你想成为的那种人。以后随时可以换。
        depth: essential
        pause: medium
      - say: 在心里念一念。它像一个要求，还是更像回到了家？
        pause: long
      - say: 如果像要求，那也许是别人的词。你可以再换一个。
        depth: extended
        pause: medium
      - say: 方向和目标不一样。朝东走，没有及格不及格。走岔了，就再朝东走。
        pause: medium
      - say: 这个词落到平常的日子里，是什么样子？吃饭的时候，和人说话的时候？
        depth: extended
        pause: long
      - say: 如果把它用在自己身上，又是什么样子？
        depth: extended
        pause: medium
      - say: 现在，带着这个词去想{situation}。如果由它来指路，你会怎么做？
        plain: 现在，带着这个词去想接下来的一天。如果由它来指路，你会怎么做？
        depth: essential
        pause: long
      - say: 结果怎么样，不全由你决定。用什么态度去做，却是你自己的。
        depth: extended
        pause: medium
      - say: 想象一年以后回头看，你会庆幸自己守住了什么？
        depth: extended
        pause: long
      - say: 有时候，你在乎的两样东西会互相拉扯。这很难，但不代表你迷了路。
        depth: extended
        pause: medium
      - say: 也许在某件小事上，你已经在这样生活了，只是还没有肯定过自己。
        pause: long
      - say: 把这个词轻轻收好，就像口袋里，多了一个指南针。
        depth: essential
        pause: medium
