# Anything here may be read over a shoulder, so none of it names a trouble or quotes the person.
due:
  follow_up: 你之前提过一件事，后来怎么样了？
  # The events that are harmless to name. Not an interview, which an employer may not know of.
  events:
    exam: 考试考得怎么样？
    presentation: 上台还顺利吗？
    meeting: 那个会开得怎么样？
    deadline: 截止日期过了，缓过来了吗？
    trip: 这趟出门怎么样？
    contest: 比赛怎么样？
    start: 第一天过得怎么样？
  session: 上次的深谈还没聊完
  exercise: 有一次“换个想法”还没做完
  homework: 上次深谈留下的小练习

steps:
  day:
    - title: 喝杯水
      text: 倒杯水，慢慢喝，留意它是温的还是凉的。要是还没吃东西，随便吃一口也好。
    - title: 双脚踩着地
      text: 坐下来，两只脚轻轻踩实地面，肩膀松下来。然后慢慢说出眼前的五样东西。
    - title: 给一个人发句话
      text: 找一个相处起来不累的人，发一句“刚想起你”。什么都不用解释。
    - title: 听一首歌
      text: 放一首熟悉的、轻一点的歌，挑一样乐器，跟着它听下去。
  night:
    - title: 暖和一点
      text: 裹上被子或外套，把一只手搭在胳膊上。感受一下这点分量和温度，就这样待一会儿。
    - title: 听三种声音
      text: 让床或椅子托住你。先听最远的声音，再听近一点的，最后听最近的。
    - title: 开一盏小灯
      text: 开一盏柔和的灯，喝几口水，说出眼前的五样东西。今晚什么都不用决定。

week:
  days: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
  on_days: "{days}"
  today: 今天
  often: 有好几天
  comma: 、
  and: 和
  talked: "{when}，你来聊了聊。"
  topic.work: 工作的事提到了不止一次。
  topic.study: 学业的事提到了不止一次。
  topic.sleep: 睡眠的事提到了不止一次。
  session: "{when}，你留出时间做了深谈。"
  practised: 带走的练习，你也试了。
  rethought: "{when}，你仔细看了看让自己难受的念头。"
  rethought.eased: 照你自己的感觉，看完之后它轻了一些。
  rethought.some: 它松动了一部分，变化常常就是这样来的。
  rethought.stuck: 看完并没有轻松多少。这很常见，不是你做得不对。
  meditated: "{when}，你停下来做了冥想。"
  meditated.eased: 做完之后，你没那么紧绷了。
  meditated.some: 有时放松了一些，有时没有。
  meditated.same: 紧绷的感觉没怎么变，换个更适合你的办法也可以。
  meditated.worse: 有一种练习让你不太舒服，以后不会再安排它。
  mood.low: 记了心情的日子里，多半过得挺沉。
  mood.good: 记了心情的日子里，多半过得不错。
  mood.good_but: 记了心情的日子里，多半过得不错，也有难的时候。
  mood.mixed: 这几天的心情，有好一些的，也有难一些的。
  mood.middling: 这几天的心情，大多不好不坏。
  mood.lighter: 后几天比前几天轻松一些。
  mood.heavier: 后几天比前几天难一些。
  mood.care: 这些一个人扛太重了，值得告诉一个信得过的人，或者医生。
  questions:
    - 这一周里，有什么是你想再多一点的？
    - 这一周，有没有哪一刻觉得自己挺自在？
    - 这一周，有什么帮到了你，哪怕只有一点点？
  questions_hard:
    - 最难的那一天，是什么撑着你过来的？
    - 接下来这一周，有没有哪件事可以先放一放？
