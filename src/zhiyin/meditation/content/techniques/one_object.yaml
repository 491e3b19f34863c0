approach: mbct
targets: [autopilot, present_moment, savouring]
emotions: [neutral, fatigue, joy, sadness, unrecognised, anxiety]
contraindications: [sight]
alternatives: [five_senses, sounds, solid_ground]
followed_by: [sounds, one_good_moment, compass, solid_ground, one_small_step, gentle_movement]
tone: gentle
wording:
  en:
    title: One ordinary thing
    suits: Days that pass in a blur
    steps:
      - Choose an ordinary object close by
      - Explore it as if for the first time
      - Think of where it came from
      - Notice the urge to hurry, and return
    lines:
      - say:
          - Choose one ordinary thing close by. A cup, a sleeve, the edge of a blanket.
          - Find something everyday within reach. A key, a cushion, a corner of cloth.
        depth: essential
      - say: You've probably passed over it a hundred times. Much of life goes by like that, on automatic.
      - say: Meet it as though you'd never come across such a thing before. What do you notice first?
        depth: essential
        pause: medium
      - say: Follow its outline, with your eyes or your fingertips, slowly, all the way round.
        pause: medium
      - say: Notice whether it's the same all over, or whether one part is brighter, or smoother, or more worn.
        depth: extended
        pause: medium
      - say: Notice where it meets the things around it, and the shape of the space beside it.
        depth: extended
        pause: long
      - say: Notice how it feels to the touch, or how it might. Its temperature, its texture.
        depth: essential
        pause: medium
      - say: Lift it a little, if it lifts, and feel how much it weighs.
        plain: Get a sense of how heavy it is, and how it rests where it is.
        depth: extended
        pause: medium
        tags: [moving]
      - say: Would it make a sound, if it were tapped or brushed? Does it have any scent?
        plain: Does it have any scent of its own?
        tags: [hearing]
        depth: extended
        pause: medium
      - say: Now find one detail you've never noticed. A mark, a seam, a tiny unevenness.
        depth: essential
        pause: long
      - say: "About now, your mind may say: all right, I've got it, what's next?"
      - say: That's the hurry that carries us through the day. Notice it, and stay a little longer anyway.
        pause: long
        completes: true
      - say: You may find you like it, or find it dull. Notice the opinion, and then the thing itself again.
        depth: extended
        pause: medium
      - say: Before it was here, this thing was something else. Cotton in a field, perhaps, or sand, or ore.
        depth: extended
        pause: medium
      - say: Someone decided on its shape. Someone packed it, and someone carried it. And it ended up with you.
        depth: extended
        pause: long
        completes: true
      - say: Think of the ordinary days it has spent near you, doing its one small job.
        depth: extended
        pause: long
      - say: If you find you're back with {situation}, that's all right. Return to the thing in front of you.
        plain: If you find your mind has gone elsewhere, that's all right. Return to the thing in front of you.
        depth: essential
        pause: medium
      - say: That moment of noticing is the moment you come off automatic. It's available at any time.
        pause: medium
      - say: Now explore it once more, with no words at all, the way a small child would.
        depth: extended
        pause: long
      - say: If you had to pick it out from ten others just like it, how would you know it?
        depth: extended
        pause: long
      - say: It hasn't changed in these few minutes. But it may seem a little more vivid, more itself.
        depth: extended
        pause: medium
      - say: Everything around you has this much detail, waiting quietly for someone to notice.
        pause: medium
      - say: Let your attention widen from this one thing to the room, just as curious.
        depth: essential
        pause: long
  zh:
    title: 一件平常的东西
    suits: 日子过得稀里糊涂、总在赶的时候
    steps:
      - 在手边选一样平常的东西
      - 像第一次遇到那样了解它
      - 想想它从哪里来
      - 发现自己着急，再回来
    lines:
      - say:
          - 在手边选一样平常的东西。一个杯子，一截袖口，或者被子的一角。
          - 就近找一样东西。钥匙，靠垫，衣角，什么都可以。
        depth: essential
      - say: 你也许天天碰到它，却没怎么留意过。很多日子，也是这样不知不觉过去的。
      - say: 现在，就当是头一回遇见它。你最先注意到的，是什么？
        depth: essential
        pause: medium
      - say: 用目光，或者用指尖，沿着它的轮廓，慢慢绕一圈。
        pause: medium
      - say: 它每个地方都一样吗？有没有哪里亮一点，滑一点，或者旧一点？
        depth: extended
        pause: medium
      - say: 留意它和旁边的东西，是怎么挨着的，中间留出了什么形状。
        depth: extended
        pause: long
      - say: 体会一下它的手感。是凉是暖，是软是硬，有没有纹路。
        depth: essential
        pause: medium
      - say: 拿得动的话，就轻轻拿起来，感觉它的重量。
        plain: 估计一下它的重量，留意它是怎样安放在那里的。
        depth: extended
        pause: medium
        tags: [moving]
      - say: 轻轻碰它，会有声音吗？它有没有一点自己的气味？
        plain: 它有没有一点自己的气味？
        tags: [hearing]
        depth: extended
        pause: medium
      - say: 再找一个你从没发现过的细节。一道痕迹，一个线头，一点不平整。
        depth: essential
        pause: long
      - say: 这时候，脑子也许会催你，好了，知道了，下一个呢？
      - say: 平时推着我们往前赶的，就是这个声音。听见它，然后再多留一会儿。
        pause: long
        completes: true
      - say: 你也许觉得它好看，也许觉得没意思。知道这是评价，再回到它本身。
        depth: extended
        pause: medium
      - say: 来到这里之前，它曾经是别的样子。也许是田里的棉花，也许是沙子，是矿石。
        depth: extended
        pause: medium
      - say: 有人设计它，有人包装它，有人一路运送。最后，它到了你身边。
        depth: extended
        pause: long
        completes: true
      - say: 想一想，它在你身边过了多少个平常的日子，一直做着自己那点小事。
        depth: extended
        pause: long
      - say: 如果发现自己又在想{situation}，没关系，再回到这样东西上。
        plain: 如果发现自己又在想别的，没关系，再回到这样东西上。
        depth: essential
        pause: medium
      - say: 发现的那一下，你就从惯性里醒过来了。这样的机会，随时都有。
        pause: medium
      - say: 再了解它一遍。这一次不用任何词语，像小孩子那样，只是好奇。
        depth: extended
        pause: long
      - say: 要是把它和十个同样的放在一起，你凭什么认出它来？
        depth: extended
        pause: long
      - say: 这几分钟里，它并没有变。可是对你来说，它也许真切了一些。
        depth: extended
        pause: medium
      - say: 你身边的每样东西，都藏着这么多细节，等着被人发现。
        pause: medium
      - say: 现在，带着同样的好奇，从这一样东西，慢慢扩展到整个房间。
        depth: essential
        pause: long
