approach: sleep
targets: [sleep]
emotions: [neutral, anxiety, joy, unrecognised]
style: body
up_to: 7
contraindications: [panic, breathless, trauma]
alternatives: [night_sounds, drifting_things]
followed_by: [lamps_going_out, night_sounds, heavy_and_warm, drifting_things, resting_awake]
tone: drowsy
wording:
  en:
    title: Counting the tide out
    suits: A mind that needs something dull to do
    steps:
      - Notice each out breath
      - Count them down from ten
      - Begin again when the count is lost
      - Let the numbers fade
    lines:
      - say: Notice your breath going out. Just the out breath. The rest can look after itself.
        depth: essential
        pause: medium
        tags: [breath]
      - say: It's like a small wave, sliding back down the sand. You don't have to make it longer.
        pause: medium
        tags: [breath]
      - say: With each one, we'll count backwards, slowly. Your breaths needn't match my words.
        depth: essential
        pause: medium
        tags: [breath]
      - say: Ten, and the wave slides away. Nine, and the sand is smooth again.
        depth: essential
        pause: long
      - say: Eight, a little heavier. Seven, a little slower.
        pause: long
        completes: true
      - say: Six, with the bed beneath you. Five, with nowhere to be.
        pause: long
        completes: true
      - say: Four, and the tide is going out. Three, further now. Two. And one.
        pause: long
        completes: true
      - say: Carry on by yourself, at your own pace. Whenever you get to one, begin again at ten.
        depth: essential
        pause: long
        completes: true
      - say: If you wander off to {situation}, just pick any number, and go on from there.
        plain: If you lose your place, just pick any number, and go on from there.
        depth: essential
        pause: medium
      - say: Losing count is no failure here. It's rather the idea.
        pause: medium
      - say: Each out breath leaves you resting a tiny bit lower in the bed.
        depth: extended
        pause: long
        tags: [breath]
      - say: The beach is wide and empty, and still warm from the day.
        depth: extended
        pause: long
      - say: The sky and the sea are nearly the same colour. It's hard to say where one begins.
        depth: extended
        pause: long
      - say: The footprints of the day are being smoothed over, one wave at a time.
        pause: long
      - say: A shell rolls a little way up the sand, and a little way back.
        depth: extended
        pause: long
      - say: The numbers can get quieter, as if someone else were counting, a long way off.
        depth: extended
        pause: medium
      - say: You may say the same one twice, or skip a few. Nobody's keeping track.
        depth: extended
        pause: long
      - say: Between one number and the next, there's more and more room.
        depth: extended
        pause: long
      - say: A wave comes in by itself. A wave goes out. And a number, if you remember.
        pause: long
        tags: [breath]
      - say: The water is far out now, just a thin, pale line.
        depth: extended
        pause: long
      - say: The boats have settled on the sand, leaning a little, until the tide comes back.
        depth: extended
        pause: long
      - say: When counting seems like too much trouble, you can leave the numbers on the sand.
        pause: medium
      - say: Only the breath, going out. And going out.
        depth: essential
        pause: long
        tags: [breath]
  zh:
    title: 跟着潮水倒数
    suits: 脑子需要一件单调的事来做
    steps:
      - 只留意呼气
      - 从十倒数
      - 数乱了就重来
      - 让数字淡去
    lines:
      - say: 留意你的呼气。只管呼气就好，吸气它自己会来。
        depth: essential
        pause: medium
        tags: [breath]
      - say: 它像一道小小的浪，顺着沙滩退回去。不用刻意放慢。
        pause: medium
        tags: [breath]
      - say: 每呼一口气，就默念一个数字，从十到一。不用和我对齐。
        depth: essential
        pause: medium
        tags: [breath]
      - say: 十，浪退下去了。九，沙滩又平了。
        depth: essential
        pause: long
      - say: 八，身体沉了一点。七，又慢了一点。
        pause: long
        completes: true
      - say: 六，床稳稳托着你。五，哪里都不用去。
        pause: long
        completes: true
      - say: 四，潮水在往外退。三，更远了。二，轻轻的。一，静静的。
        pause: long
        completes: true
      - say: 按自己的节奏，接着往下。每次到了一，就再从十开始。
        depth: essential
        pause: long
        completes: true
      - say: 要是又想到了{situation}，就随便挑一个数字，接着来。
        plain: 要是忘了到哪里，就随便挑一个数字，接着来。
        depth: essential
        pause: medium
      - say: 记不清了，不算做错。我们等的，就是记不清。
        pause: medium
      - say: 每呼出一口气，人就往床里，多陷进去一点点。
        depth: extended
        pause: long
        tags: [breath]
      - say: 沙滩很宽，很安静，还留着白天的温度。
        depth: extended
        pause: long
      - say: 天和海，差不多是一个颜色，分不清从哪里开始。
        depth: extended
        pause: long
      - say: 这一天留下的脚印，被一道一道浪，慢慢抹平。
        pause: long
      - say: 一枚贝壳，被推上来一点，又被带回去一点。
        depth: extended
        pause: long
      - say: 数字可以越来越轻，像是别人在很远的地方念着。
        depth: extended
        pause: medium
      - say: 同一个念了两遍，或者漏掉几个，都没有人计较。
        depth: extended
        pause: long
      - say: 一个数字和下一个数字之间，越隔越远。
        depth: extended
        pause: long
      - say: 浪自己来，浪自己去。想得起来，就念一个数字。
        pause: long
        tags: [breath]
      - say: 海水已经退得很远，只剩下一条淡淡的线。
        depth: extended
        pause: long
      - say: 小船都搁在了沙滩上，微微歪着，等下一次涨潮。
        depth: extended
        pause: long
      - say: 什么时候懒得念了，就把数字留在沙滩上。
        pause: medium
      - say: 只剩下呼吸，轻轻出去。又轻轻出去。
        depth: essential
        pause: long
        tags: [breath]
