approach: mbsr
targets: [self_as_context, grounding]
emotions: [anxiety, anger, shame, neutral]
style: imagery
alternatives: [sky_and_weather, solid_ground]
followed_by: [compass, one_small_step, kind_wishes, sounds, naming_feelings, taking_it_along]
tone: steady
wording:
  en:
    title: The mountain
    suits: Feeling thrown about by events or by other people
    steps:
      - Imagine a mountain
      - Borrow its steadiness
      - Let days, weather and seasons pass over it
      - Notice what stays
    lines:
      - say:
          - Imagine a mountain. One you know, or one you make up. A vague sense of it is plenty.
          - Bring a mountain to mind, real or imagined. It doesn't have to be clear.
        depth: essential
        pause: medium
      - say: Notice how broad it is at the base, and how it goes down into the rock of the earth.
        pause: medium
      - say: It may have trees on its slopes, or bare stone, or a stream running down one side.
        depth: extended
        pause: medium
      - say: Take your time going round it. Find the side that gets the sun, and the side that stays cool.
        depth: extended
        pause: long
      - say: Now borrow a little of its steadiness. However you're sitting or lying, you have a base too.
        depth: essential
        pause: medium
      - say: Your head is the summit, your shoulders the slopes. Nothing stiff about it. Simply here.
        depth: extended
        pause: long
      - say: Morning comes, and the sun warms one side. Evening comes, and the stone cools again.
        pause: medium
      - say: Night passes over, with its stars, and then there's another morning. The mountain stays.
        depth: extended
        pause: long
      - say: It isn't waiting for anything, or trying to be taller. It's complete as it is.
        depth: extended
        pause: medium
      - say: Weather arrives. Wind, and cloud, and driving rain. The mountain takes it all, and is still a mountain.
        depth: essential
        pause: medium
      - say: It doesn't pretend the storm isn't happening. Every slope gets wet. And deep down, it's unmoved.
        pause: long
      - say: In autumn the leaves turn and fall. In winter the snow comes, and everything is hushed.
        depth: extended
        pause: medium
      - say: In spring, the water runs again, and small things grow in the cracks.
        depth: extended
        pause: long
        completes: true
      - say: Then summer, with long, hot afternoons, and insects humming in the grass. The same mountain, all year round.
        depth: extended
        pause: long
        completes: true
      - say: Visitors come. Some say it's beautiful, and some complain that they couldn't see a thing.
        pause: medium
      - say: Their opinions don't add one stone to it, or take one away.
        pause: long
        completes: true
      - say: In the evening they all go home, and the paths are quiet again.
        depth: extended
        pause: medium
      - say: Your life has its weather too. Just now, there's {situation}, and all that comes with it.
        plain: Your life has its weather too. Hard days, strong feelings, other people's moods.
        depth: essential
        pause: medium
      - say: It's real, and you feel it. And it's not the whole of the mountain.
        pause: medium
      - say: You don't have to be made of stone. You only need to remember how much of you lies beneath the weather.
        depth: extended
        pause: medium
      - say: Notice the weather on your mountain right now. And then notice the ground under it.
        depth: extended
        pause: long
      - say: Some days the summit is lost in cloud. The base is exactly where it always was.
        depth: extended
        pause: long
      - say: Stay like that for a while. Broad, and settled, with the weather moving through.
        depth: essential
        pause: long
  zh:
    title: 像山一样
    suits: 被事情或别人的态度搅得不安稳的时候
    steps:
      - 想象一座山
      - 借一点它的安稳
      - 让昼夜、风雨和四季经过
      - 体会不变的部分
    lines:
      - say:
          - 想象一座山。你熟悉的，或者想出来的，有个大概就可以。
          - 在心里请出一座山。真的假的都可以，不用很清楚。
        depth: essential
        pause: medium
      - say: 它的山脚很宽，很厚，深深连着大地。
        pause: medium
      - say: 山坡上也许有树，也许是光光的岩石，也许有一条小溪流下来。
        depth: extended
        pause: medium
      - say: 慢慢绕着它转一圈。哪一面向阳，哪一面阴凉。
        depth: extended
        pause: long
      - say: 现在，向它借一点安稳。不管坐着还是躺着，你也有自己的根基。
        depth: essential
        pause: medium
      - say: 头是山顶，肩膀是山坡。不用挺得笔直，只是安安稳稳，在这里。
        depth: extended
        pause: long
      - say: 早晨，太阳晒暖了一面山坡。傍晚，石头又慢慢凉下来。
        pause: medium
      - say: 夜色带着星星经过，然后又是一个早晨。山，还在那里。
        depth: extended
        pause: long
      - say: 它不等什么，也不想变得更高。现在这样，就很完整。
        depth: extended
        pause: medium
      - say: 有时候会变天。起风，起雾，下大雨。山淋着雨，仍然是山。
        depth: essential
        pause: medium
      - say: 它不假装没有风雨。每一面山坡都湿透了，而山的深处，还是稳的。
        pause: long
      - say: 秋天，叶子黄了，落了。冬天，雪盖下来，四处静悄悄的。
        depth: extended
        pause: medium
      - say: 到了春天，溪水又响起来，石头缝里冒出新芽。
        depth: extended
        pause: long
        completes: true
      - say: 然后是夏天，午后很热，草里有虫子在叫。一年到头，都是这座山。
        depth: extended
        pause: long
        completes: true
      - say: 来看山的人，有的说真美，有的抱怨，什么也没看到。
        pause: medium
      - say: 这些话，不会给山添一块石头，也不会让它少一块。
        pause: long
        completes: true
      - say: 到了傍晚，人都回去了，山路又安静下来。
        depth: extended
        pause: medium
      - say: 你也有你的天气。眼下，是{situation}，还有随之而来的种种心情。
        plain: 你也有你的天气。难熬的日子，起伏的心情，别人的脸色。
        depth: essential
        pause: medium
      - say: 这些都是真的，你也确实感觉得到。可它们，不是整座山。
        pause: medium
      - say: 你不必像石头那样没有感觉。只要记得，风雨底下，还有很厚很厚的你。
        depth: extended
        pause: medium
      - say: 留意一下，你这座山上，此刻是什么天气。再留意一下，山下的大地。
        depth: extended
        pause: long
      - say: 有些日子，山顶整个藏在云里。山脚，却一直在原来的地方。
        depth: extended
        pause: long
      - say: 就这样，再停留一会儿。宽宽的，稳稳的，任天气来去。
        depth: essential
        pause: long
