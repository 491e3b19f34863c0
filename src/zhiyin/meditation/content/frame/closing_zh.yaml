returning:
  - say:
      - 练习快要结束了。如果眼睛闭着，准备好了，再慢慢睁开。
      - 练习到了尾声。如果眼睛闭着，可以慢慢睁开。
    plain: 练习快要结束了。留意一下周围。
    depth: essential
    tags: [closed_eyes]
  - say: 动一动手指，愿意的话，伸个懒腰。
    plain: 感觉一下身下的支撑，还有周围的温度。
    tags: [moving]
  - say: 想一想自己在哪里，现在大概是什么时候。
  - say: 不用急着去做下一件事，先给自己一点缓冲。
    depth: extended
  - say: 如果刚才勾起了什么，就多照顾自己一些，也可以找信任的人聊聊。
    depth: extended
  - say: 以后有需要，随时可以再这样练一练。
    depth: extended

help:
  - say: 这些不必一个人扛。愿意的时候，找医生或者心理专业人员聊一聊。
    depth: essential

help.sleep:
  - say: 改天有精神了，可以找医生或者心理专业人员聊聊，不必一个人扛。
    depth: essential
    pause: medium

closing.anxiety:
  - say:
      - "{name}，一件一件来，不着急。"
      - "{name}，谢谢你留出这段时间。慢慢来。"
    plain: 一件一件来，不着急。
    depth: essential

closing.sadness:
  - say:
      - "{name}，今天，对自己温柔一点。"
      - "{name}，辛苦了，好好照顾自己。"
    plain: 今天，对自己温柔一点。
    depth: essential

closing.loneliness:
  - say: "{name}，愿你今天，遇到一点温暖。"
    plain: 愿你今天，遇到一点温暖。
    depth: essential

closing.anger:
  - say: "{name}，能停这一下，很不容易。按你的节奏来。"
    plain: 能停这一下，很不容易。按你的节奏来。
    depth: essential

closing.shame:
  - say: "{name}，你值得被善待，也值得被自己善待。"
    plain: 你值得被善待，也值得被自己善待。
    depth: essential

closing.fatigue:
  - say: "{name}，慢一点，能歇就歇一歇。"
    plain: 慢一点，能歇就歇一歇。
    depth: essential

closing.joy:
  - say: "{name}，愿这份好心情，多陪你一阵。"
    plain: 愿这份好心情，多陪你一阵。
    depth: essential

closing.neutral:
  - say: "{name}，谢谢你留出这段时间。愿你安好。"
    plain: 谢谢你留出这段时间。愿你安好。
    depth: essential

closing.sleep:
  - say:
      - 声音慢慢淡下去，你这样躺着就好。
      - 四周渐渐安静下来，你只管歇着。
    depth: essential
    pause: medium
  - say: 练习结束了也不用起身，继续躺着就好。
    pause: medium
  - say: 只有床，只有暖意，只有慢悠悠的时间。
    depth: extended
    pause: medium
  - say: 迷迷糊糊的，飘一会儿，歇一会儿。
    pause: medium
  - say: 别的事情，都在门外安安静静等着。
    depth: extended
    pause: medium
  - say: 越来越轻，越来越慢，越来越远。
    depth: extended
    pause: medium
  - say:
      - "{name}，好好休息。"
      - "{name}，睡个好觉。"
    plain: 好好休息。
    depth: essential
    pause: medium
