approach: compassion
targets: [self_compassion, acceptance]
emotions: [sadness, shame, loneliness, anxiety]
style: body
contraindications: [trauma, panic, body_image]
alternatives: [kind_voice, others_like_you]
followed_by: [kind_wishes, others_like_you, permission_to_rest, compass, one_good_moment, sounds]
tone: warm
wording:
  en:
    title: A kind hand
    suits: Hurting, and needing comfort more than answers
    steps:
      - Rest a hand somewhere comforting
      - Acknowledge that this hurts
      - Remember that others feel it too
      - Offer yourself a kind phrase
    lines:
      - say: Rest a hand somewhere comforting. Over your heart, on your arm, or in your other hand.
        plain: Imagine a warm hand, resting somewhere comforting. On your shoulder, perhaps.
        depth: essential
        pause: medium
        tags: [moving]
      - say: Take a moment to find the right place. If touch isn't welcome today, think of a soft blanket instead.
        depth: extended
        pause: medium
      - say: Feel the warmth there, and the gentle weight.
        depth: essential
        pause: medium
        tags: [inward]
      - say: Notice the warmth slowly spreading, a little beyond the edges of the hand.
        depth: extended
        pause: long
        tags: [inward]
      - say: Notice the small movement of your breath, going on underneath.
        depth: extended
        pause: long
        tags: [breath, inward]
      - say: Long before we understood words, we understood this. It means, somebody's here.
        pause: medium
      - say:
          - "Think of {situation}, and tell yourself the simple truth: this hurts."
          - "With {situation} in mind, say to yourself: this is really hard."
        plain: "Tell yourself the simple truth: this hurts. This is hard."
        depth: essential
        pause: medium
      - say: You don't have to show that it's bad enough, or compare it with anyone else's.
        pause: medium
      - say: You don't have to find the bright side, either. It's enough to admit how it is.
        depth: extended
        pause: medium
      - say: Let the warmth reach towards {sensation}. It isn't there to fix anything.
        plain: Let the warmth reach towards wherever it hurts. It isn't there to fix anything.
        pause: long
        tags: [inward]
      - say: "Then remind yourself: other people feel this too. It's part of being a person."
        depth: essential
        pause: medium
      - say: Somewhere, someone else is trying to comfort themselves in just this way.
        depth: extended
        pause: long
      - say: Struggling doesn't mean something is wrong with you. It's what happens to people when things are hard.
        depth: extended
        pause: medium
      - say:
          - "And now a wish: may I be gentle with myself, just for now."
          - "And now offer yourself this: may I be kind to myself, in the middle of this."
        depth: essential
        pause: long
      - say: Or you may need different words. May I be patient. May I forgive myself, a little at a time.
        depth: extended
        pause: medium
      - say: Sometimes kindness makes the ache stronger at first, like cold hands warming up.
        pause: medium
      - say: If that happens, go slowly. Notice the room for a while, and come back when you want to.
        pause: long
        completes: true
      - say: You might let your thumb move a little, back and forth, as you would to soothe someone.
        depth: extended
        pause: long
        tags: [moving]
      - say: You're the one giving comfort here. See if you can also be the one receiving it.
        depth: extended
        pause: medium
      - say: If this hand could speak, what would it say to you? Listen for a moment.
        depth: extended
        pause: long
      - say: Once more, in your own way. This is hard. I'm not the only one. May I be kind.
        pause: long
      - say: We comfort a child with a fever because they feel ill, whether or not it brings the fever down. This is the same.
        depth: extended
        pause: medium
      - say: Stay with the warmth for as long as you like. There's nothing else to do.
        depth: essential
        pause: long
  zh:
    title: 温暖的手
    suits: 心里很疼，比起答案更需要安慰的时候
    steps:
      - 把手放在觉得安慰的位置
      - 承认这很难受
      - 想到别人也会这样
      - 送给自己一句温和的话
    lines:
      - say: 把一只手，放在让你安心的位置。心口，手臂，或者另一只手里。
        plain: 想象有一只温暖的手，放在让你安心的位置，比如肩膀上。
        depth: essential
        pause: medium
        tags: [moving]
      - say: 慢慢找，哪里最合适。今天不想被碰到，就想象一条柔软的毯子。
        depth: extended
        pause: medium
      - say: 感觉那里的温度，还有轻轻的重量。
        depth: essential
        pause: medium
        tags: [inward]
      - say: 留意那份暖意，慢慢散开，超出了手掌的边缘。
        depth: extended
        pause: long
        tags: [inward]
      - say: 在这份温暖下面，呼吸正在微微起伏。
        depth: extended
        pause: long
        tags: [breath, inward]
      - say: 还听不懂话的时候，我们就懂得这个动作了。它的意思是，有人在。
        pause: medium
      - say:
          - 想到{situation}，对自己说一句实话，我很难受。
          - 想着{situation}，在心里承认，这真的不容易。
        plain: 对自己说一句实话，我很难受，这真的不容易。
        depth: essential
        pause: medium
      - say: 不用证明它够不够严重，也不用和别人的苦去比。
        pause: medium
      - say: 也不用急着往好处想。承认它是这样，就够了。
        depth: extended
        pause: medium
      - say: 让这份暖意，慢慢靠近{sensation}。不为修好什么，只是陪着。
        plain: 让这份暖意，慢慢靠近难受的地方。不为修好什么，只是陪着。
        pause: long
        tags: [inward]
      - say: 再告诉自己，别人也会有这样的时候。不是只有我。
        depth: essential
        pause: medium
      - say: 此刻在某个地方，也有人正像你这样，试着安慰自己。
        depth: extended
        pause: long
      - say: 觉得难，不说明你有问题。事情难的时候，人就是会这样。
        depth: extended
        pause: medium
      - say:
          - 然后，送自己一句话。愿我在这个时候，对自己温柔一点。
          - 然后轻轻说，就算这么难，也愿我好好对待自己。
        depth: essential
        pause: long
      - say: 也可以换成你需要的话。愿我有耐心。愿我一点一点，原谅自己。
        depth: extended
        pause: medium
      - say: 有时候，一被温柔对待，反而更想哭。就像冻僵的手，刚暖过来会有点疼。
        pause: medium
      - say: 如果是这样，就慢一些。先留意一下周围，想回来的时候再回来。
        pause: long
        completes: true
      - say: 可以轻轻拍一拍，就像哄一个孩子那样。
        depth: extended
        pause: long
        tags: [moving]
      - say: 给出安慰的是你。也试着做那个，收下安慰的人。
        depth: extended
        pause: medium
      - say: 如果这只手会说话，它想对你说什么？听一听。
        depth: extended
        pause: long
      - say: 用自己的话，再说一遍。这很难。不是只有我。愿我善待自己。
        pause: long
      - say: 孩子发烧，我们会守在旁边。不是守着就能退烧，只是因为心疼。现在也一样。
        depth: extended
        pause: medium
      - say: 在这份暖意里，多留一会儿。没有别的事要做。
        depth: essential
        pause: long
