approach: sleep
problems: [insomnia]
phases: [working]
intensity: 1
style: doing
practical: true
en:
  title: A steadier sleep rhythm
  idea: "Sleep can't be forced, and trying harder tends to wake you up. What you can set are the conditions: a regular start to the day, a wind-down and less struggling in bed."
  why: Sleep depends on a body clock, set largely by light and waking time, and on sleepiness that builds through the day. Hours of struggle can also link bed with being alert. These ideas come from well-tested insomnia programmes. If poor sleep lasts, or you gasp in your sleep or nod off by day, see a doctor.
  obstacle: Shifts, caring for someone or a shared room may rule out a routine.
  meet_obstacle: Then we work with the life you have. One thing that stays the same on most days is enough to start.
  takeaway:
    - For the last half hour of the day, you thought of “{wind}”.
    - Sleep comes more easily from a steady rhythm than from effort.
zh:
  title: 把作息调稳
  idea: 睡觉这件事使不上劲，越努力越清醒。能调的是条件：固定的起床时间，睡前的缓冲，还有少在床上较劲。
  why: 睡眠靠两样东西：主要由光线和起床时间校准的生物钟，还有白天慢慢攒下的困意。在床上熬久了，床还会和清醒挂上钩。这些道理来自经过大量检验的失眠干预方法。如果长期睡不好、睡着时憋气，或者白天总撑不住，要去看医生。
  obstacle: 倒班、照顾人或者合住，可能让作息很难固定。
  meet_obstacle: 那就照你的实际情况来。大多数日子里能有一件事是固定的，就够起步了。
  takeaway:
    - 睡前的半小时，你想到的是“{wind}”。
    - 睡眠靠的是稳定的节奏，不是用力。
actions:
  - id: night
    skill: ask_facts
    area: problems
    en:
      aim: Ask which part of the night is hardest.
      say:
        - Which part of the night gives you the most trouble?
      easier: What was last night like?
      receive:
        - Poor nights make everything else heavier. Oddly, the place to start is the other end of the day.
      choices:
        Falling asleep: Lying there tired and wide awake is miserable. Oddly, the place to start is when you get up.
        Waking and staying awake: Brief waking is normal, and it's the long stretch after that wears you down. A steady rhythm helps sleep hold together.
        Putting off going to bed: Late at night may be the only time that feels like yours, so we'll start from the other end.
    zh:
      aim: 问夜里哪一段最难。
      say:
        - 一晚上，最难的是哪一段？
      easier: 昨天晚上是什么情况？
      receive:
        - 睡不好，白天什么都更费劲。不过调睡眠，反倒要从起床说起。
      choices:
        躺下睡不着: 又累又清醒地躺着，很磨人。不过调睡眠，反倒要从起床说起。
        醒了就睡不回去: 夜里醒一下很正常，磨人的是之后那一大段。节奏稳了，觉更容易连起来。
        舍不得睡: 也许只有深夜才像是自己的时间，那我们先从另一头调起。
  - id: wake
    skill: plan_step
    en:
      aim: Choose a realistic, regular waking time; never cut time for sleep.
      say:
        - What getting-up time could you keep on most days, while still leaving enough hours for sleep?
      easier: What time do you have to be up on your busiest days?
      receive:
        - A regular start, with some daylight soon after, tells your body clock when night should come.
      receive_none: If the time can't be fixed, getting some light soon after you wake still helps.
    zh:
      aim: 选一个现实的固定起床时间，不压缩睡眠。
      say:
        - 在留够睡觉时间的前提下，几点起床是你大多数日子都做得到的？
      easier: 有事的日子，你一般得几点起？
      receive:
        - 起床时间稳了，起来再见见光，生物钟就知道什么时候该困。
      receive_none: 时间固定不了的话，醒来后尽早见见光也有帮助。
  - id: wind
    skill: plan_step
    en:
      aim: Choose a wind-down.
      say:
        - What could you read, listen to or do quietly for the last half hour before bed?
      easier: Would a warm wash, something to listen to or a few pages suit you best?
      receive:
        - Done in the same order most nights, it becomes a signal that the day is over.
      receive_none: Dimming the lights is a wind-down in itself.
    zh:
      aim: 选一件睡前缓冲的事。
      say:
        - 睡前半小时，你愿意看点什么、听点什么，或者安静地做点什么？
      easier: 泡泡脚、听点东西、翻几页书，哪样更合你意？
      receive:
        - 每晚差不多照这样来，它就会变成“今天结束了”的信号。
      receive_none: 把灯调暗一点，也算缓冲。
  - id: awake
    skill: plan_step
    en:
      aim: Plan something restful for wakeful spells.
      say:
        - When you're awake and getting frustrated, it helps to stop trying, and get up or sit up until you're sleepy. What could you do in dim light meanwhile?
      easier: Mildly dull is ideal. Would it be reading or listening?
      receive:
        - There's no need to watch the clock. And after a poor night, go easy, and don't drive if you're drowsy.
      receive_none: Just resting, without checking the time, is fine too.
    zh:
      aim: 为睡不着的时候准备一件放松的事。
      say:
        - 躺着越来越烦的时候，不如先别硬睡，起来或者坐起来，困了再躺。这段时间，你可以在暗一点的光线下做点什么？
      easier: 有点无聊的最好。是看点什么，还是听点什么？
      receive:
        - 不用看几点了。没睡好的第二天，对自己宽松些，犯困就别开车。
      receive_none: 只是歇着，不看时间，也可以。
extensions:
  - id: thought
    skill: ask_meaning
    area: thoughts
    en:
      aim: Ask what they tell themselves when awake.
      say:
        - When you're lying awake, what do you tell yourself about tomorrow?
      easier: Is it counting the hours left, or going through what's to be done?
      receive:
        - Thoughts at that hour put the body on duty. Things usually look a different size by daylight.
    zh:
      aim: 问睡不着时对自己说什么。
      say:
        - 睡不着的时候，你会怎么想第二天？
      easier: 是在算还能睡几个小时，还是在过明天的事？
      receive:
        - 这些念头会让身体又进入值班状态。同样的事，天亮了再看，往往没那么大。
  - id: day
    skill: ask_facts
    insight: true
    en:
      aim: Ask what in the day affects the night.
      say:
        - What have you noticed about the days that come before your better nights?
      easier: Think of coffee or tea, naps and time outdoors. Which seems to matter for you?
      receive:
        - Change one thing at a time, and judge it over a couple of weeks, since single nights vary anyway.
      receive_none: A few days of notes may show something that memory doesn't.
    zh:
      aim: 问白天什么在影响夜里。
      say:
        - 睡得好一点的那几晚，白天有什么不一样？
      easier: 想想咖啡、茶、午觉，还有出没出门。哪一样对你有影响？
      receive:
        - 一次只调一样，看一两周的整体情况，单独一晚本来就有好有坏。
      receive_none: 记上几天，也许能看出平时没留意的规律。
homework:
  - en:
      title: A steady start to the day
      say:
        - The body clock learns from repetition. Get up at about the same time on most days and find some daylight, while leaving yourself enough hours for sleep.
      smaller: Open the curtains as soon as you're up.
      recall: get up at about the same time each day
      review: What did you notice about your nights?
    zh:
      title: 固定时间起床
      say:
        - 生物钟靠重复来校准。这周尽量在差不多的时间起床，起来见见光，同时留够睡觉的时间。
      smaller: 起床后先把窗帘拉开。
      recall: 每天在差不多的时间起床
      review: 这几天夜里，你发现有什么不同？
  - en:
      title: Close the day
      say:
        - The mind holds on to what's unfinished. Before bed, write down tomorrow's jobs, then dim the lights and do something quiet.
      smaller: Write down one thing for tomorrow.
      recall: wind down before bed
      review: How was it, going to bed after that?
    zh:
      title: 给一天收个尾
      say:
        - 没了结的事，脑子会一直抓着。睡前把明天要做的写下来，再调暗灯光，做点安静的事。
      smaller: 只写下明天的一件事。
      recall: 在睡前给一天收个尾
      review: 那样之后再躺下，感觉怎么样？
