approach: mbsr
targets: [present_moment, autopilot, grounding]
emotions: [neutral, unrecognised, anxiety, fatigue, anger, loneliness]
contraindications: [hearing]
alternatives: [five_senses, one_object, solid_ground]
followed_by: [mind_radio, sky_and_weather, solid_ground, one_good_moment, kind_wishes, naming_feelings]
tone: gentle
wording:
  en:
    title: Listening
    suits: A busy head, or anyone who would rather attend outwards
    steps:
      - Let sounds arrive, near and far
      - Hear their qualities without the story
      - Notice beginnings, endings and gaps
      - Return to the next sound
    lines:
      - say:
          - Let's listen for a while. You don't have to hunt for sounds. They'll come to you.
          - Turn your attention to sound. There's nothing to search for; just let it arrive.
        depth: essential
      - say: If hearing isn't the easiest sense for you, follow the changing light, or the air on your skin.
      - say: Begin with whatever is nearest. A hum, a rustle, or the quiet after my voice.
        depth: essential
        pause: medium
      - say: Your mind will name each one. Fridge, traffic, footsteps. That's fine. Then listen to the sound itself.
        pause: medium
      - say: Is it high, or low? Smooth, or grainy? Does it stay the same, or waver?
        depth: extended
        pause: long
      - say: Pick one steady sound, and stay with it. It may turn out to have several layers.
        depth: extended
        pause: long
      - say:
          - Now let your hearing reach further, beyond this room, as far as it goes.
          - Now listen further out, past the walls, to the most distant sound there is.
        depth: essential
        pause: long
      - say: Life is going on out there, all by itself, with no help needed from you.
        depth: extended
        pause: medium
      - say: Notice what's to one side of you, and to the other. What's above, and what's below.
        depth: extended
        pause: medium
      - say: These words are sounds too. For a moment, hear just their rise and fall, without the meaning.
        depth: extended
        pause: medium
      - say: See if you can catch the very start of a sound, the moment it appears.
        pause: medium
      - say: And follow one to its end, until you can't be sure it's still there.
        pause: long
        completes: true
      - say: You may like some sounds, and wish others would stop. Notice that, and go on listening.
        depth: extended
        pause: medium
      - say: If it's very quiet where you are, listen to that. Every room has its own kind of quiet.
        depth: extended
        pause: long
      - say: Thoughts about {situation} may cut in. When you notice, just listen for the next sound.
        plain: Thoughts will cut in. When you notice, just listen for the next sound.
        depth: essential
        pause: medium
      - say: You can't hear a sound from yesterday, or from tomorrow. Whenever you're listening, you're here.
        pause: medium
      - say: Wait for the next new sound, without knowing what it will be, or where it will come from.
        depth: extended
        pause: long
      - say: Now try the gaps. Between one sound and the next, there's often a little stillness.
        depth: extended
        pause: long
      - say: Let near and far be heard together, like one piece of music that nobody wrote.
        pause: long
      - say: Each sound arrives, and is heard, and ends. You don't have to keep any of them.
        depth: extended
        pause: medium
      - say: This exact mix has never happened before, and it won't come round again.
        depth: extended
        pause: medium
      - say: Notice how little effort it takes. Hearing happens, whether or not you try.
        depth: extended
        pause: medium
      - say: Rest in the middle of it all, with sounds coming, and sounds going.
        depth: essential
        pause: long
  zh:
    title: 听一听
    suits: 脑子停不下来，或者更愿意留意外界的时候
    steps:
      - 让远近的声音自己过来
      - 只听声音本身
      - 留意开始、结束和间隙
      - 走神了，就听下一个声音
    lines:
      - say:
          - 我们来听一会儿声音。不用去找，它们自己会过来。
          - 把注意力交给耳朵。不用费力，等声音自己来就好。
        depth: essential
      - say: 如果听声音不太方便，也可以留意光线，或者皮肤上的温度。
      - say: 先从最近的开始。一点嗡嗡声，一点摩擦声，或者我说完以后的安静。
        depth: essential
        pause: medium
      - say: 脑子会马上说，这是冰箱，那是汽车。没关系，再回来听声音本身。
        pause: medium
      - say: 它是高的，还是低的？是平稳的，还是有细小的起伏？
        depth: extended
        pause: long
      - say: 挑一个持续的声音，多听一会儿。它里面，也许还藏着好几层。
        depth: extended
        pause: long
      - say:
          - 现在往远处听。越过这个房间，能听多远，就听多远。
          - 现在，让耳朵到墙外面去，找一找最远的那个声音。
        depth: essential
        pause: long
      - say: 外面的世界自己在运转，这会儿，用不着你操心。
        depth: extended
        pause: medium
      - say: 听听左边，再听听右边。听听上面，再听听下面。
        depth: extended
        pause: medium
      - say: 我的话也是一种声音。这一句，可以不管意思，只听它的高低。
        depth: extended
        pause: medium
      - say: 试试看，能不能听到一个声音刚刚冒出来的那一瞬间。
        pause: medium
      - say: 再跟着一个声音，一直到它变轻，变淡，分不清还在不在。
        pause: long
        completes: true
      - say: 有的声音你喜欢，有的你嫌吵。知道就好，继续听。
        depth: extended
        pause: medium
      - say: 如果周围很静，就听这份静。每个房间的安静，都不太一样。
        depth: extended
        pause: long
      - say: 听着听着，也许又想到了{situation}。发现了，就去听下一个声音。
        plain: 念头难免会插进来。发现了，就去听下一个声音。
        depth: essential
        pause: medium
      - say: 昨天的声音听不到，明天的也听不到。只要在听，你就在此刻。
        pause: medium
      - say: 等一等下一个新的声音。你不知道它是什么，也不知道会从哪边来。
        depth: extended
        pause: long
      - say: 再留意声音和声音之间。那里常常有一小段空白。
        depth: extended
        pause: long
      - say: 让远的近的一起响着，像一首没有人谱写的曲子。
        pause: long
      - say: 每个声音都是来了，被听见，然后结束。一个也不用留。
        depth: extended
        pause: medium
      - say: 正好是这些声音凑在一起，以前没有过，以后也不会再有。
        depth: extended
        pause: medium
      - say: 你也许发现了，听，其实不用花力气，它自己就在发生。
        depth: extended
        pause: medium
      - say: 就在这些声音中间歇一歇。由它们来，由它们去。
        depth: essential
        pause: long
