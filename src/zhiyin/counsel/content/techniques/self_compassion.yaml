approach: self_compassion
problems: [general, stress, panic, social_anxiety, low_mood, self_criticism, perfectionism, procrastination, anger, conflict, expectations, loneliness, loss, insomnia, habits]
phases: [working]
intensity: 1
style: feeling
en:
  title: On your own side
  idea: Many people talk to themselves in a way they'd never talk to a friend, just when they most need backing. We can try a voice that's honest and also on your side.
  why: Self-criticism puts the body on the defensive, much as criticism from others does. Studies link self-compassion with less anxiety and low mood, and in experiments people who met a failure kindly were, if anything, keener to improve.
  obstacle: Kindness may feel false or undeserved.
  meet_obstacle: It often does at first, and it can even stir up sadness. You needn't be warm. Being fair is enough to start with.
  takeaway:
    - "You thought about what you'd tell someone else in your place: “{friend}”."
    - You can be honest with yourself and still be on your own side.
zh:
  title: 站到自己这一边
  idea: 很多人对自己说的话，是绝不会对朋友说的，而且偏偏是在最需要支持的时候。我们试试换一种语气：照样说实话，但是向着自己。
  why: 被自己骂和被别人骂差不多，身体都会进入防御状态。研究发现，能善待自己的人，焦虑和低落更少；实验里，失败后被引导着体谅自己的人，反而更愿意改进。
  obstacle: 对自己好一点，可能觉得别扭，或者觉得不配。
  meet_obstacle: 刚开始常常是这样，有时还会有点心酸。不用一下子多温柔，先做到公道就行。
  takeaway:
    - 你想了想，换成别人遇到这些，你会说：“{friend}”。
    - 可以对自己说实话，同时站在自己这边。
actions:
  - id: voice
    skill: ask_facts
    area: thoughts
    en:
      aim: Ask how they speak to themselves when it is hard.
      say:
        - When you're having a hard time, what do you tend to say to yourself?
      easier: Is the tone more impatient, or more disappointed?
      receive:
        - It's the voice you hear more than any other, so its tone matters a great deal.
      receive_none: Sometimes there are no words, only pushing on without a pause.
    zh:
      aim: 问难受时会怎么对自己说话。
      say:
        - 难受的时候，你一般会对自己说什么？
      easier: 那个语气，更像不耐烦，还是更像失望？
      receive:
        - 自己对自己说的话，一天要听很多遍，是轻是重，差别很大。
      receive_none: 有时候也没有什么话，只是一直催着自己往前，不让停。
  - id: friend
    skill: practise
    insight: true
    rehearsal: true
    en:
      aim: Ask what they would say to someone they care about.
      say:
        - If someone you cared about were in exactly your position, what would you say to them?
      easier: You might start with “no wonder you're…”. How would you go on?
      receive:
        - It's often easier to see the whole story when it's someone else's.
      receive_none: Sitting beside them without a word would count too.
    zh:
      aim: 问会对处境相同的、在乎的人说什么。
      say:
        - 要是一个你在乎的人，处境和你一模一样，你会对那个人说什么？
      easier: 可以从“也难怪你……”说起。你会怎么往下说？
      receive:
        - 换成别人的事，我们往往更能看见其中的不容易。
      receive_none: 什么都不说，只是在旁边坐一会儿，也是一种心意。
  - id: turn
    skill: practise
    en:
      aim: Invite them to hear the same words themselves.
      say:
        - You'd tell them “{friend}”. If you take the kindest part of that and say it to yourself, what's it like?
        - Try saying to yourself, “this is hard, and I'm not the only one who finds it so”. How does that land?
      easier: Does it go in a little, or bounce off?
      receive:
        - Any reaction is all right. An unfamiliar tone takes a while to sound like your own.
      receive_none: It needn't land today. You can practise the tone before you feel it.
      choices:
        A bit of relief: Then let it stay a moment. That voice is available to you too.
        Awkward: Awkward usually means unpractised, like writing with your other hand.
        It makes me sad: Kindness can show how long you've gone without it. There's no hurry.
    zh:
      aim: 邀请对方把同样的话说给自己听。
      say:
        - 你会对那个人说“{friend}”。把里面最体谅的那层意思说给自己听，是什么感觉？
        - 试着对自己说：“这确实很难，觉得难的也不止我一个。”是什么感觉？
      easier: 是听进去了一点，还是听不进去？
      receive:
        - 什么反应都可以。不习惯的语气，要过一阵才像自己的。
      receive_none: 今天没感觉也没关系，可以先练着，感觉以后再来。
      choices:
        心里松了一点: 那就让这个感觉多留一会儿。这样的话，你也可以常对自己说。
        有点别扭: 别扭多半是因为不熟，就像换只手写字。
        有点想哭: 被体谅的时候，才发现自己撑了多久。不着急，慢慢来。
  - id: care
    skill: plan_step
    en:
      aim: Choose one act of care.
      say:
        - If you were looking after yourself as you would them, what would you do today?
      easier: Would it be a proper meal, a rest or letting one thing wait?
      receive:
        - Care can be something you do, even on days when you can't feel it.
      receive_none: Leaving out one telling-off would be a start.
    zh:
      aim: 选一件照顾自己的事。
      say:
        - 要是像照顾那个人一样照顾自己，你今天会做点什么？
      easier: 是好好吃顿饭，歇一会儿，还是让某件事先等等？
      receive:
        - 就算心里还软不下来，也可以先在行动上照顾自己。
      receive_none: 少说自己一句，也是个开始。
extensions:
  - id: fear
    skill: ask_belief
    area: thoughts
    en:
      aim: Ask what they fear would happen without harshness.
      say:
        - What do you fear would happen if you went easier on yourself?
      easier: Is it that you'd slack off, or that others would criticise you first?
      receive:
        - A harsh voice is often trying to protect you. The same job can be done the way a good coach does it.
      receive_none: Then there may be little to lose by trying it.
    zh:
      aim: 问如果不苛责自己，怕会怎样。
      say:
        - 要是对自己宽一点，你担心会怎么样？
      easier: 是怕自己松懈，还是怕别人先来挑毛病？
      receive:
        - 严厉的声音常常是想保护你。同样的事，也可以像好教练那样去做。
      receive_none: 那不妨试试，也没什么损失。
  - id: common
    skill: normalise
    insight: true
    en:
      aim: Connect their struggle with other people's.
      say:
        - Somewhere, other people are feeling much the same today. What would you wish for all of you?
      easier: It could be as simple as some rest. What would you hope they get?
      receive:
        - Whatever you'd wish for them, you're one of the people it's meant for.
    zh:
      aim: 把自己的难处和别人的连起来。
      say:
        - 此刻在别的地方，也有人和你有差不多的心情。你想对你们所有人说句什么？
      easier: 哪怕只是“好好歇歇”。你希望这些人得到什么？
      receive:
        - 不管你祝愿的是什么，那里面也有你一份。
homework:
  - en:
      title: A friend's words
      say:
        - A new tone comes with repetition. When you catch yourself being harsh this week, pause and say what you'd say to a friend.
      smaller: Just once, tell yourself “this is hard”.
      recall: speak to yourself as you would to a friend
      review: What was it like to hear that from yourself?
    zh:
      title: 像对朋友那样说一句
      say:
        - 对自己说软话，多说几次才顺口。这周发现又在责怪自己时，停一下，换成你会对朋友说的那句。
      smaller: 只做一次，对自己说“这确实不容易”。
      recall: 像对朋友那样对自己说话
      review: 听到自己这么说，是什么感觉？
  - en:
      title: A short, kind letter
      say:
        - Writing slows the usual voice down. Write yourself a few lines from someone who knows the whole story and is fond of you, and read them the next day.
      smaller: Write only the first sentence.
      recall: write yourself a few kind lines
      review: Which line stayed with you?
    zh:
      title: 给自己写几句话
      say:
        - 写字能让那个老声音慢下来。想象一个知道来龙去脉、又心疼你的人，用那个口吻给自己写几句，第二天再读。
      smaller: 只写第一句。
      recall: 给自己写几句体谅的话
      review: 哪一句让你印象最深？
