settling:
  - say: 欢迎你。如果你正在开车，或者手上的事不能分心，请晚些再听。
    depth: essential
    pause: beat
  - say: 方便的话，找一个舒服的姿势，安顿下来。
    depth: essential
    pause: beat
  - say: 这里没有对错，你随时都可以停下。
    depth: essential
    pause: beat

grounding:
  - say: 现在先睁着眼睛，感觉一下托着你的地面，椅子，或者床。
    depth: essential
    pause: beat
  - say: 摸一摸手边的东西，看它是凉的，还是暖的。
    depth: essential
    pause: beat
  - say: 慢慢说出身边三样东西的名字，能说出声更好。
    depth: essential
    pause: beat
  - say: 再告诉自己，我现在在哪里，今天是星期几。
    depth: essential
    pause: beat

heard:
  - say: 你告诉我，“{words}”。
    depth: essential
    pause: beat

opening.anxiety:
  - say:
      - "{name}，心里装着{situation}，静不下来，是很自然的。"
      - 心里装着{situation}，静不下来，是很自然的。
      - "{name}，想到{situation}，心就悬着，这很正常。"
      - 想到{situation}，心就悬着，这很正常。
    plain: 心里不踏实的时候，很难静下来。没关系，不平静也可以开始。
    depth: essential
  - say: 你也留意到了{sensation}。先不急着改变它。

opening.sadness:
  - say:
      - "{name}，因为{situation}，你心里不好受。在这里，不用强撑。"
      - 因为{situation}，你心里不好受。在这里，不用强撑。
    plain: 这会儿，心里也许沉甸甸的。在这里，不用强撑。
    depth: essential
  - say: 你也留意到了{sensation}。我们慢慢来。

opening.loneliness:
  - say:
      - "{name}，面对{situation}，难免觉得孤单。这段时间，留给你自己。"
      - 面对{situation}，难免觉得孤单。这段时间，留给你自己。
    plain: 孤单的滋味不好受。接下来这段时间，我们练习陪一陪自己。
    depth: essential
  - say: 你也留意到了{sensation}。它可以在这里。

opening.anger:
  - say:
      - "{name}，想到{situation}，你心里有火。在这里，没有人劝你算了。"
      - 想到{situation}，你心里有火。在这里，没有人劝你算了。
    plain: 你心里也许正窝着一团火。在这里，没有人劝你算了。
    depth: essential
  - say: 你也留意到了{sensation}。生气的时候，身体也跟着受累。

opening.shame:
  - say:
      - "{name}，想起{situation}，心里不是滋味。在这里，没有人评判你。"
      - 想起{situation}，心里不是滋味。在这里，没有人评判你。
    plain: 最近，你也许没少责怪自己。在这里，没有人评判你。
    depth: essential
  - say: 你也留意到了{sensation}。这些都不用藏起来。

opening.fatigue:
  - say:
      - "{name}，面对{situation}，真是不容易。接下来这段时间，不是又一项任务。"
      - 面对{situation}，真是不容易。接下来这段时间，不是又一项任务。
    plain: 撑到现在，辛苦了。接下来这段时间，不是又一项任务。
    depth: essential
  - say: 你也留意到了{sensation}。累了，就允许自己累着。

opening.joy:
  - say:
      - "{name}，你说起了{situation}。好心情，也值得花时间慢慢体会。"
      - 你说起了{situation}。好心情，也值得花时间慢慢体会。
    plain: 今天你带着一份好心情。它也值得花点时间，慢慢体会。
    depth: essential

opening.neutral:
  - say:
      - "{name}，你说起了{situation}。这会儿，先不用忙着做什么。"
      - 你说起了{situation}。这会儿，先不用忙着做什么。
    plain: 不管此刻是什么心情，都可以。这段时间是你自己的。
    depth: essential
  - say: 你也留意到了{sensation}。我们就从这里开始。

opening.trauma:
  - say: "{situation}，今天我们不去细想。眼睛睁着就好。"
    plain: 今天我们不回想任何事。眼睛睁着就好。
    depth: essential
  - say: "{name}，这里由你做主。哪一句让你不舒服，跳过去就好。"
    plain: 这里由你做主。哪一句让你不舒服，跳过去就好。

opening.panic:
  - say:
      - "{name}，这一阵很不好受。不用跟它较劲，也不用急着让它停。"
      - 这一阵很不好受。不用跟它较劲，也不用急着让它停。
    depth: essential
  - say: "{situation}，先不去管。我们一次只做一件小事。"
    plain: 我们一次只做一件小事。
    depth: essential

opening.sleep:
  - say:
      - "{name}，该休息了，心里还装着{situation}。没关系，我们慢慢来。"
      - 该休息了，心里还装着{situation}。没关系，我们慢慢来。
    plain: 到了休息的时候。不用努力入睡，也不用每句话都听清。
    depth: essential
  - say: 你也留意到了{sensation}。就算这样，也可以休息。

posture:
  - say:
      - 眼睛可以轻轻闭上，也可以自然睁着。
      - 愿意的话，轻轻闭上眼睛。睁着也可以。
    plain: 坐着，躺着，都可以，不用讲究姿势。
    tags: [closed_eyes]
  - say: 把身体的重量，多交一点给身下的支撑。
    depth: extended
  - say: 还有哪里可以更舒服一点，就照顾一下，不着急。
    depth: extended

posture.sleep:
  - say: 眼睛想合上的时候，就让它合上。
    plain: 想留一盏灯，就留一盏灯。
    tags: [closed_eyes]
  - say: 把枕头和被子，整理成你喜欢的样子。
    depth: extended
  - say: 要是听到一半就迷糊了，那也很好。
    depth: extended

intention.present_moment:
  - say: 接下来，我们只照看眼前这一刻。

intention.acceptance:
  - say: 接下来，我们试着给感受腾出一点地方。

intention.defusion:
  - say: 接下来，我们练习和念头拉开一点距离。

intention.self_as_context:
  - say: 接下来，我们在起起伏伏里，找一份安稳。

intention.values:
  - say: 接下来，我们听一听，你真正在乎什么。

intention.committed_action:
  - say: 接下来，我们找一找，眼下做得到的一小步。

intention.grounding:
  - say: 我们先从身边实实在在的东西开始。

intention.autopilot:
  - say: 接下来，我们慢一点，留意平时错过的东西。

intention.self_compassion:
  - say: 接下来，我们试着对自己和气一点。

intention.connection:
  - say: 接下来，我们体会一下，你和别人之间的联系。

intention.savouring:
  - say: 接下来，我们慢一点，好好尝一尝生活里的甜。

intention.sleep:
  - say: 从现在起，一切都可以慢下来。
