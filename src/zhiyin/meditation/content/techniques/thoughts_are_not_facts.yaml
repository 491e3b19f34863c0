approach: mbct
targets: [defusion]
emotions: [sadness, shame, loneliness, anxiety]
up_to: 8
uses: [thought]
contraindications: [trauma]
alternatives: [having_the_thought, mind_radio]
followed_by: [kind_voice, others_like_you, one_small_step, sky_and_weather, solid_ground, one_good_moment]
tone: gentle
wording:
  en:
    title: Thoughts are not facts
    suits: Low mood that colours every conclusion
    steps:
      - Notice how mood changes the meaning of a small event
      - Take one thought of your own
      - Ask what mood it arrives with
      - Leave it as a thought, undecided
    lines:
      - say: Imagine you send a friend a message, and hours go by with no reply.
        depth: essential
      - say: On a low day, what does your mind say that means?
        depth: essential
        pause: medium
      - say: And on a good day, well rested, what would it say about the very same silence?
        depth: essential
        pause: medium
        completes: true
      - say: The event is the same. The story changes with the mood, and each time it feels like the truth.
        pause: medium
      - say: Mood is like tinted glass. After a while, we forget the glass, and think the world is that colour.
        depth: extended
        pause: medium
      - say: It isn't a fault in you. Every mind fills in the gaps, and it fills them with whatever it's feeling.
        depth: extended
        pause: medium
      - say:
          - "Now think of {situation}. Your mind has been saying: “{thought}.”"
          - "Now take your own thought: “{thought}.”"
          - Now think of {situation}, and notice what your mind says it means.
        plain: Now take a thought of your own, one that's been weighing on you.
        depth: essential
        pause: medium
      - say: Which part is what actually happened, that a recording would have caught?
        pause: medium
      - say: And which part has been added? A prediction, perhaps, or a verdict.
        pause: long
        completes: true
      - say: Listen for words like always, never, and everyone. They tend to come with the mood.
        depth: extended
        pause: medium
      - say: Is there anything the thought leaves out? Something that doesn't fit its story?
        depth: extended
        pause: long
      - say: Is this a familiar thought? Does it visit more when you're tired, or alone, or it's late?
        pause: medium
      - say: If so, it may be telling you more about how you're feeling than about who you are.
        depth: extended
        pause: long
      - say: Think of a time when you felt a bit better. Did this thought seem quite so certain then?
        depth: extended
        pause: long
      - say: "You don't have to prove it wrong. Just say: this is a thought, and it comes with this mood."
        depth: essential
        pause: medium
      - say: Some of it may turn out to be right, and some not. You can look into that on a clearer day.
        depth: extended
        pause: medium
      - say: Imagine you're in a theatre, a few rows back, and the thought has come on stage to say its lines.
        pause: medium
      - say: It may be a very convincing performance. Notice that you're in your seat.
        pause: long
        completes: true
      - say: Let it finish, and see what comes on next. You don't have to get up and join in.
        depth: extended
        pause: long
      - say: Some thoughts come back for several bows. Saying a thing often doesn't make it truer.
        depth: extended
        pause: medium
      - say: When you find yourself on the stage, that's all right. Your seat is still there.
        depth: extended
        pause: medium
      - say: And the mood that brought the thought may need some care. Rest, perhaps, or food, or company.
        pause: medium
      - say: For now, leave the question open. Notice the room, and what's plainly here.
        depth: essential
        pause: long
  zh:
    title: 想法不等于事实
    suits: 心情低落、看什么都灰暗的时候
    steps:
      - 体会心情怎样改变对小事的解释
      - 拿出自己的一个想法
      - 看它跟着什么心情来
      - 先不下结论
    lines:
      - say: 想象你给朋友发了一条消息，过了半天，还没有回音。
        depth: essential
      - say: 心情很差的那一天，你会怎么想？
        depth: essential
        pause: medium
      - say: 换成睡得很好，心情不错的一天，同样没有回音，你又会怎么想？
        depth: essential
        pause: medium
        completes: true
      - say: 事情是同一件，解释却跟着心情变。而且每一次，都像是真的。
        pause: medium
      - say: 心情就像有颜色的玻璃。隔着它久了，会以为世界本来就是这个颜色。
        depth: extended
        pause: medium
      - say: 这不是你的毛病。谁的脑子都会补全故事，手边是什么心情，就用什么来补。
        depth: extended
        pause: medium
      - say:
          - 再来想想{situation}。脑子一直在说，“{thought}”。
          - 再来看你自己的那个想法，“{thought}”。
          - 再来想想{situation}。留意脑子是怎么解释它的。
        plain: 现在，换成你自己的一个想法，最近总压在心上的那个。
        depth: essential
        pause: medium
      - say: 这里面，哪些是确实发生了的，是录像能录下来的？
        pause: medium
      - say: 哪些是后来添上去的？也许是一个预测，也许是一句评判。
        pause: long
        completes: true
      - say: 留意有没有这样的词，总是，永远，所有人。它们常常是跟着心情来的。
        depth: extended
        pause: medium
      - say: 这个想法，有没有漏掉什么？有没有哪件事，和它说的对不上？
        depth: extended
        pause: long
      - say: 这个想法，你熟悉吗？是不是累了，夜深了，一个人的时候，它来得更勤？
        pause: medium
      - say: 如果是，那它说的，也许更多是你此刻的心情，而不是你这个人。
        depth: extended
        pause: long
      - say: 想一想心情好一些的时候。那时，这个想法也这么肯定吗？
        depth: extended
        pause: long
      - say: 不用证明它是错的。只要说，这是一个想法，它是跟着心情来的。
        depth: essential
        pause: medium
      - say: 它也许有对的部分，也有不对的部分。等精神好一些，再去分辨也不迟。
        depth: extended
        pause: medium
      - say: 想象你在剧场里，坐得靠后一些。这个想法走上台，说它的台词。
        pause: medium
      - say: 它也许演得很逼真。留意一下，你是在观众席上。
        pause: long
        completes: true
      - say: 让它说完，看下一个上场的是谁。你不用上台。
        depth: extended
        pause: long
      - say: 有的想法会一再返场。可是说的次数多，并不会让它更真。
        depth: extended
        pause: medium
      - say: 发现自己已经在台上了，也没关系。你的座位还留着。
        depth: extended
        pause: medium
      - say: 带来这个想法的心情，也许正需要照顾。歇一歇，吃点东西，或者找个人陪。
        pause: medium
      - say: 现在，先不下结论。留意这个房间，留意确确实实在这里的东西。
        depth: essential
        pause: long
