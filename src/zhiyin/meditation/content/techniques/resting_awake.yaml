approach: sleep
targets: [sleep]
emotions: [anxiety, anger, fatigue, unrecognised]
alternatives: [night_sounds, shelving_the_day]
followed_by: [heavy_and_warm, night_sounds, drifting_things, lamps_going_out, counting_down]
tone: drowsy
wording:
  en:
    title: Resting without trying
    suits: Trying hard to sleep, and watching the clock
    steps:
      - Stop trying to sleep
      - Allow being awake
      - Notice small comforts of the bed
      - Leave sleep to come by itself
    lines:
      - say:
          - For a while, let's not try to sleep at all. Lying here is enough.
          - Let's take sleep off your list. All you're doing now is lying down.
        depth: essential
      - say: Sleep is a bit like a cat. Call it, and it stays across the room.
        pause: beat
      - say: Get comfortable and pay it no attention, and sometimes it wanders over.
        pause: medium
        completes: true
      - say: If part of you is still up, thinking about {situation}, that's natural. You needn't argue with it.
        plain: If part of you is still up and about, you needn't argue with it.
        depth: essential
        pause: medium
      - say: Perhaps you've been working out how many hours are left. That sum doesn't need finishing.
        depth: extended
        pause: medium
      - say: You've got through days after poor nights before. You don't have to get this one right.
        pause: medium
      - say:
          - "You might say to yourself: I'm allowed to be awake. I can rest anyway."
          - "Try these words, slowly: awake is all right. I'm resting either way."
        depth: essential
        pause: medium
      - say: Notice any small effort that's still going on, some waiting, or checking. It can have a break.
        depth: extended
        pause: medium
      - say: Find one thing that's comfortable. The pillow, perhaps, or a warm patch of the bed.
        depth: essential
        pause: medium
      - say: Stay with that, for no reason except that it's pleasant.
        pause: long
      - say: Notice the weight of the covers, and where they touch you, and where they lift away.
        depth: extended
        pause: medium
      - say: There's nobody to talk to, and nothing to carry. All day, there may not have been a moment like this.
        pause: medium
      - say: If you'd like to turn over, turn over. There's no rule about keeping still.
        depth: extended
        pause: medium
      - say: Think of lying in on a free morning, with no need to get up. It's the same bed, and the same lying still.
        depth: extended
        pause: long
      - say: "If you catch yourself asking, am I asleep yet, you can answer kindly: not yet, and that's fine."
        pause: medium
      - say: Then find another small comfort. Somewhere soft, or somewhere cool.
        depth: extended
        pause: long
      - say: Plenty of other people are awake just now, lying quietly, like you. It's an ordinary thing.
        depth: extended
        pause: long
      - say: Sleep isn't a skill you've lost. It's only waiting for things to be a bit less important.
        depth: extended
        pause: medium
      - say: Drowsiness tends to come in waves. If one goes by, you needn't chase it.
        depth: extended
        pause: medium
      - say: When a wave does come, there's nothing to do about that, either.
        pause: long
      - say: The cat may be a little nearer by now. There's no need to look.
        depth: extended
        pause: long
      - say: Lying quietly is worth something in itself, however long it lasts.
        depth: extended
        pause: medium
      - say: Just lying here, with nothing to achieve. Letting the bed do the rest.
        depth: essential
        pause: long
  zh:
    title: 醒着也能歇
    suits: 越想睡越清醒、总在算时间的时候
    steps:
      - 先不努力入睡
      - 允许自己醒着
      - 留意床上小小的舒服
      - 让睡意自己来
    lines:
      - say:
          - 这一会儿，我们先不想睡觉的事。只是躺一躺。
          - 把入睡这件事，从任务里去掉。现在，你只是躺着。
        depth: essential
      - say: 睡意有点像一只猫。你越叫它，它越不过来。
        pause: beat
      - say: 你舒舒服服躺着，不去理它，它有时候反而自己凑过来了。
        pause: medium
        completes: true
      - say: 心里有{situation}，难怪还有一部分的你不肯休息。不用跟它较劲。
        plain: 也许还有一部分的你不肯休息。不用跟它较劲。
        depth: essential
        pause: medium
      - say: 也许你一直在算，还能睡几个小时。这道题，可以不算了。
        depth: extended
        pause: medium
      - say: 以前没睡好的日子，你也过来了。这一次，不必非得睡好。
        pause: medium
      - say:
          - 可以对自己说，醒着也没关系，我照样可以歇着。
          - 在心里慢慢说，我可以醒着。躺在这里，就是休息。
        depth: essential
        pause: medium
      - say: 留意一下，是不是还在暗暗使劲，还在等，还在检查。这些也可以歇歇了。
        depth: extended
        pause: medium
      - say: 找一个舒服的地方。也许是枕头，也许是被窝里暖和的那一小块。
        depth: essential
        pause: medium
      - say: 就停在那里。不图什么，只是因为舒服。
        pause: long
      - say: 感觉被子的重量。哪里贴着你，哪里微微隆起来。
        depth: extended
        pause: medium
      - say: 不用说话，不用应付谁。这一整天，也许都没有过这样的时候。
        pause: medium
      - say: 想翻身，就翻个身。没有谁规定，一定要一动不动。
        depth: extended
        pause: medium
      - say: 想一想不用早起的清晨，赖在床上的感觉。同样的床，同样是躺着。
        depth: extended
        pause: long
      - say: 要是心里又在问，怎么还醒着，就轻轻回一句，是啊，没关系。
        pause: medium
      - say: 然后，再找一点小小的舒服。软软的地方，或者凉凉的地方。
        depth: extended
        pause: long
      - say: 这个时候，还有很多人也醒着，也这样静静躺着。这是很平常的事。
        depth: extended
        pause: long
      - say: 睡觉这件事，你并没有忘记怎么做。它只是在等，等一切变得不那么要紧。
        depth: extended
        pause: medium
      - say: 睡意是一阵一阵的。这一阵过去了，不用去追。
        depth: extended
        pause: medium
      - say: 下一阵来的时候，也不用做什么，随它就好。
        pause: long
      - say: 那只猫，也许已经靠近了一点。不用去看它。
        depth: extended
        pause: long
      - say: 安安静静躺着，本身就很好，躺多久都算数。
        depth: extended
        pause: medium
      - say: 就这样躺着，没有什么要完成。剩下的，都交给这张床。
        depth: essential
        pause: long
