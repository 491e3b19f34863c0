approach: act
targets: [defusion]
emotions: [anxiety, shame, sadness, loneliness, anger]
uses: [thought]
alternatives: [mind_radio, leaves_on_a_stream, sounds]
followed_by: [solid_ground, kind_voice, compass, one_small_step, sky_and_weather, naming_feelings]
tone: steady
wording:
  en:
    title: I'm having the thought
    suits: One painful thought that feels like the plain truth
    steps:
      - Pick one thought
      - Put "I'm having the thought" before it
      - Then "I notice I'm having the thought"
      - Let it stay, and attend to the room
    lines:
      - say: Minds make sentences all day long. Some pass straight through, and some stick.
      - say: When it comes to {situation}, your mind has had plenty to say. We'll take just one sentence.
        plain: Your mind has had plenty to say lately. We'll take just one sentence.
        depth: essential
      - say:
          - "You put it like this: “{thought}.”"
          - "Here's the one you mentioned: “{thought}.”"
        plain: Pick an everyday thought that nags at you. A mild one will do.
        depth: essential
      - say: Notice how close it feels, as though it were simply the way things are.
        pause: medium
      - say: We won't argue about whether it's true. We'll only change how you're holding it.
        depth: extended
      - say: "Now put a few words in front. Say to yourself: I'm having the thought, “{thought}.”"
        plain: "Now put a few words in front of it. Say to yourself: I'm having the thought that. Then finish the sentence."
        depth: essential
        pause: medium
      - say: Once more, slowly, leaving a gap after those first words.
        pause: medium
      - say:
          - "Then step back again. Say: I notice, I'm having this thought."
          - "Now add one more layer. Say: I notice that my mind is giving me this thought."
        depth: essential
        pause: medium
      - say: There's the thought. And here's you, noticing it. See if there's a little space between the two.
        pause: medium
      - say: If there's no difference yet, that's fine. Some thoughts have had a great deal of practice.
        depth: extended
        pause: medium
      - say: You could try it very slowly, with a gap after every word, until you can hear that it's made of words.
        depth: extended
        pause: long
      - say: You might imagine the words written on a card. What kind of lettering are they in?
        pause: medium
      - say: Held right up to your face, a card can block out the whole room.
        depth: extended
        pause: medium
      - say: Imagine resting that card on your lap. It says the same thing, and there's a whole room around it.
        pause: long
        completes: true
      - say: You don't have to tear it up, or keep reading it. It can just lie there.
        depth: extended
        pause: medium
      - say: With the card on your lap, your hands are free. Think what else they could be doing.
        depth: extended
        pause: medium
      - say: "Now wait, and see what your mind offers next. Whatever it is, begin the same way: I'm having the thought."
        pause: long
      - say: It may say, this isn't working. That's a thought too, and it can have a card of its own.
        depth: extended
        pause: medium
      - say: Carry on for a while. A thought arrives, you name it as a thought, and you wait for the next.
        depth: extended
        pause: long
      - say: Some will be about the past, and some about the future. All of them are happening here, as words.
        depth: extended
        pause: medium
      - say: You might sort them as they come. That's a prediction. That's a judgement. That's a memory.
        depth: extended
        pause: long
      - say: When one catches you, and you believe every word, that's fine. Noticing afterwards counts just as much.
        depth: extended
        pause: medium
      - say:
          - The thought can stay. Notice the surface under you, and how much else is here besides.
          - You needn't make the thought leave. Notice the room, and how much else is here as well.
        depth: essential
        pause: long
  zh:
    title: 我有一个念头
    suits: 被一个念头抓住，觉得它就是事实的时候
    steps:
      - 挑出一个念头
      - 在前面加上“我有一个念头”
      - 再加上“我注意到”
      - 让念头留着，把注意力带回周围
    lines:
      - say: 脑子一天到晚都在说话。有的话一晃就过去了，有的话却总缠着人。
      - say: 关于{situation}，脑子里大概有很多话。我们只挑一句。
        plain: 最近，脑子里大概有很多话。我们只挑一句。
        depth: essential
      - say:
          - 你刚才是这样说的，“{thought}”。
          - 就用你提到的那一句，“{thought}”。
        plain: 找一句平时常来烦你的话。挑轻一点的就好。
        depth: essential
      - say: 留意一下，它离你有多近。近得好像，事情本来就是这样。
        pause: medium
      - say: 我们不争论它是对是错，只是换一种方式，和它相处。
        depth: extended
      - say: 现在，在前面加几个字。在心里说，我有一个念头，它说，“{thought}”。
        plain: 现在，在前面加几个字。先说，我有一个念头，再把那句话接上。
        depth: essential
        pause: medium
      - say: 再说一遍，慢一点。说完前面那几个字，稍微停一下。
        pause: medium
      - say:
          - 然后再退后一步，对自己说，我注意到，我有这样一个念头。
          - 再加一层，对自己说，我注意到，脑子里正冒出这个念头。
        depth: essential
        pause: medium
      - say: 那边是念头，这边是正在留意它的你。中间，有没有多出一点距离？
        pause: medium
      - say: 暂时没什么不同，也没关系。有些念头，毕竟已经重复过太多遍了。
        depth: extended
        pause: medium
      - say: 也可以把那句话放得很慢，一个字，一个字，直到听出来，它是由字拼成的。
        depth: extended
        pause: long
      - say: 可以想象，这句话写在一张卡片上。字是大是小，是什么样的笔迹？
        pause: medium
      - say: 卡片要是紧贴在脸上，小小一张，就能挡住整个房间。
        depth: extended
        pause: medium
      - say: 想象把卡片搁在腿上。字一个也没变，可是周围的一切，又露出来了。
        pause: long
        completes: true
      - say: 不用撕掉它，也不用一遍一遍去读。让它在那里就好。
        depth: extended
        pause: medium
      - say: 卡片搁在腿上，两只手就腾出来了，可以去做你想做的事。
        depth: extended
        pause: medium
      - say: 现在等一等，看脑子还会送来什么。不管是什么，都先说，我有一个念头。
        pause: long
      - say: 它也许会说，这样做没用。这也是一个念头，也给它一张卡片。
        depth: extended
        pause: medium
      - say: 就这样继续一会儿。来一个，认出一个，然后等下一个。
        depth: extended
        pause: long
      - say: 有的在说过去，有的在说将来。而此刻，它们都只是脑子里的一句话。
        depth: extended
        pause: medium
      - say: 也可以顺手分分类。这是一个预测。这是一句评判。这是一个打算。
        depth: extended
        pause: long
      - say: 有时候又被抓住了，句句都信了，也没关系。事后才发现，同样算数。
        depth: extended
        pause: medium
      - say:
          - 念头可以留着。感觉一下身下的支撑。除了这句话，此刻还有很多别的东西。
          - 不必让念头消失。留意一下周围，这里除了它，还有很多别的东西。
        depth: essential
        pause: long
