approach: act
targets: [acceptance]
emotions: [anger, anxiety, shame]
style: imagery
contraindications: [trauma]
alternatives: [naming_feelings, solid_ground]
followed_by: [solid_ground, behind_the_feeling, compass, mountain, kind_voice, one_small_step]
tone: steady
wording:
  en:
    title: Riding the wave
    suits: A surge of feeling with an urge to act on it
    steps:
      - Notice the feeling and what it urges
      - Picture it as a wave and yourself as a boat
      - Follow it rising and falling without acting
      - Choose what comes next
    lines:
      - say: Strong feelings tend to come in waves. They build, they crest, and in time they ease.
        depth: essential
      - say: Notice the wave that comes with {situation}. What does it want you to do?
        plain: Notice the wave that's here now. What does it want you to do?
        depth: essential
        pause: medium
      - say: Perhaps to snap back, or get away, or check something one more time.
        pause: medium
      - say: It promises that you'll feel better if you do. You can hear the promise, without signing anything.
        depth: extended
        pause: medium
      - say: For these few minutes, you don't have to obey it, and you don't have to stop it.
        depth: essential
      - say:
          - Imagine a small, sturdy boat, at anchor in a bay. The water lifts it, and it stays afloat.
          - Think of a broad wooden boat, safely anchored. Each wave lifts it up, and passes underneath.
        depth: essential
        pause: medium
      - say: Your anchor is the surface under you. Notice it now, firm and still.
        pause: medium
      - say: How high is the wave at the moment? Is it still building, or level, or starting to drop?
        pause: long
      - say: You may notice {sensation}. That's part of the swell. You can let it lift you.
        plain: You may feel heat, or restlessness. That's part of the swell. You can let it lift you.
        depth: extended
        pause: medium
      - say: Going over the story again is like wind on the water. When you notice that, come back to the boat.
        pause: medium
      - say: Notice how the boat moves. It doesn't go stiff. It tilts, and gives, and comes level again.
        depth: extended
        pause: long
      - say: Say to yourself what the wave is doing. Rising. Or, staying. Or, easing.
        depth: essential
        pause: long
      - say: Near the top, it may insist that you have to act right now. That's how the top of a wave sounds.
        depth: extended
        pause: medium
      - say: See if you can stay for just this moment. And now, just this one.
        depth: extended
        pause: long
        completes: true
      - say: Notice that you've been feeling the urge all this time, and you haven't had to act on it.
        pause: medium
      - say: The boat doesn't flatten the sea. It was never meant to. It only has to float.
        depth: extended
        pause: medium
      - say: Even one big wave is made of smaller ripples. See if you can notice them, second by second.
        depth: extended
        pause: long
      - say: Check the water again. Higher, lower, or the same? Any answer is fine.
        pause: long
      - say: There may be another wave behind this one. You can meet it in just the same way.
        depth: extended
        pause: medium
      - say: And between waves, there's often a stretch of slack water. If you find one, rest in it.
        depth: extended
        pause: long
      - say: You might give yourself some credit. Staying in the boat is harder than it looks.
        depth: extended
        pause: medium
      - say: Whatever needs doing can still be done afterwards, when you're the one deciding.
        depth: extended
        pause: medium
      - say: Feel the surface under you, steady as an anchor. The water is moving, and you're still here.
        depth: essential
        pause: long
  zh:
    title: 随浪起伏
    suits: 情绪涌上来、很想马上做点什么的时候
    steps:
      - 觉察情绪和它带来的冲动
      - 把它想成浪，把自己想成船
      - 看它起落，先不行动
      - 再决定下一步
    lines:
      - say: 强烈的情绪，常常像海浪。涌起来，到了顶，再慢慢退回去。
        depth: essential
      - say: 因为{situation}，心里起了浪。它在催你做什么？
        plain: 留意一下此刻的这一阵浪。它在催你做什么？
        depth: essential
        pause: medium
      - say: 也许是顶回去，也许是躲开，也许是再去确认一遍。
        pause: medium
      - say: 它保证说，做了就痛快了。这句话，听见就好，不用答应。
        depth: extended
        pause: medium
      - say: 这几分钟里，你不用听它的，也不用拦住它。
        depth: essential
      - say:
          - 想象港湾里有一条结实的小船，下了锚。浪把它托起来，它还是稳稳浮着。
          - 想象一条宽宽的木船，停在港湾里。浪来了，把它托高，再从船底过去。
        depth: essential
        pause: medium
      - say: 你的锚，就是身下的支撑。感觉一下，它是实在的，不动的。
        pause: medium
      - say: 这会儿，浪有多高？是还在往上，是停住了，还是开始往下？
        pause: long
      - say: 你也许感觉到{sensation}。这也是浪的一部分，由它托着你。
        plain: 你也许觉得发热，或者坐不住。这也是浪的一部分，由它托着你。
        depth: extended
        pause: medium
      - say: 把事情翻来覆去再想一遍，就像海上又起了风。发现了，就回到船上。
        pause: medium
      - say: 留意船是怎么动的。它不硬扛，歪一下，让一下，又回正了。
        depth: extended
        pause: long
      - say: 在心里说出浪现在的样子。在上升。或者，停着。或者，在退。
        depth: essential
        pause: long
      - say: 快到浪尖的时候，它会说，必须马上做点什么。浪尖上，就是这种声音。
        depth: extended
        pause: medium
      - say: 试试看，只陪它过这一刻。然后，再过这一刻。
        depth: extended
        pause: long
        completes: true
      - say: 你也许发现了，冲动一直都在，而你并没有照着它去做。
        pause: medium
      - say: 船不需要把海压平。它只要浮着，就可以了。
        depth: extended
        pause: medium
      - say: 再大的浪，也是由细小的起伏组成的。试着一秒一秒，去感觉它们。
        depth: extended
        pause: long
      - say: 再感觉一下水面。高了，低了，还是差不多？哪一种都可以。
        pause: long
      - say: 后面也许还有一阵浪。到时候，还是用同样的办法。
        depth: extended
        pause: medium
      - say: 两阵浪之间，常常有一小段平缓。遇到了，就在那里歇一歇。
        depth: extended
        pause: long
      - say: 可以肯定一下自己。留在船上，其实并不容易。
        depth: extended
        pause: medium
      - say: 该做的事，等浪过去还可以做。那时候，做决定的是你。
        depth: extended
        pause: medium
      - say: 感觉一下身下的支撑，它就像锚一样。水还在动，而你，还在这里。
        depth: essential
        pause: long
