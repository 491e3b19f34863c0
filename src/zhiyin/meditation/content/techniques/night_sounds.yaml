approach: sleep
targets: [sleep]
emotions: [neutral, loneliness, anxiety, sadness, fatigue, unrecognised]
alternatives: [resting_awake, drifting_things]
followed_by: [resting_awake, drifting_things, lamps_going_out, shelving_the_day, heavy_and_warm]
tone: drowsy
wording:
  en:
    title: Soft rain
    suits: Lying awake, wanting something outside yourself to rest on
    steps:
      - Notice the ordinary sounds of the room
      - Imagine gentle rain beyond them
      - Follow it over roof and leaves
      - Let it thin out
    lines:
      - say: Notice the ordinary sounds of the room. A hum, perhaps, or the covers when you move.
        plain: Notice the covers over you, and the still room all around.
        tags: [hearing]
        depth: essential
        pause: medium
      - say: You don't need to listen hard. Let them be a little blurred.
        plain: Nothing needs to be sharp. Let it all be a little blurred.
        tags: [hearing]
        pause: medium
      - say:
          - Now imagine that outside, a soft rain is beginning. Just a few drops, and then a few more.
          - Now imagine a light rain starting, somewhere outside. A gentle one, with no wind in it.
        depth: essential
        pause: medium
      - say: It patters on the roof, evenly, in no hurry to be anywhere.
        plain: It runs down the window, evenly, in no hurry to be anywhere.
        tags: [hearing]
        pause: long
      - say: You're indoors, and dry, and you don't have to go out in it.
        depth: essential
        pause: medium
      - say: It falls on broad leaves, with a round sound, and on the grass, with hardly any.
        plain: It falls on broad leaves, and they nod, and on the grass, and it shines.
        tags: [hearing]
        depth: extended
        pause: long
      - say: It falls in a stone basin, making rings. Each ring widens, and fades into the next.
        depth: extended
        pause: long
      - say: A drop gathers at the edge of the roof. It grows, and falls. And another begins.
        depth: extended
        pause: long
      - say: A little stream runs along the gutter, murmuring to itself.
        plain: A little stream runs along the gutter, carrying one small leaf.
        tags: [hearing]
        depth: extended
        pause: long
      - say: Thoughts of {situation} can be out there too, a little muffled by the rain.
        plain: Your thoughts can be out there too, a little muffled by the rain.
        depth: essential
        pause: long
      - say: They can go on talking. It's just getting harder to make out the words.
        pause: medium
      - say: The rain falls on the empty street, and on benches, and on bicycles left out.
        pause: long
      - say: It rinses the dust of the day from everything, without missing a single leaf.
        depth: extended
        pause: long
      - say: Nobody is in charge of it. It doesn't need to be counted, or helped.
        depth: extended
        pause: medium
      - say: Under a hedge, some small creature is curled up, warm and dry, hearing the same rain.
        plain: Under a hedge, some small creature is curled up, warm and dry, under the same rain.
        tags: [hearing]
        pause: long
      - say: The earth drinks it in slowly, down and down, to where the roots are.
        depth: extended
        pause: long
      - say: There's a smell of wet leaves, cool and clean, just at the edge of things.
        depth: extended
        pause: long
      - say: Any real sound that comes can be part of it. Just one more drop.
        plain: Anything else you notice can be part of it. Just one more drop.
        tags: [hearing]
        pause: medium
      - say: Notice the covers again, and how good it is to be under them, on a night like this.
        pause: long
      - say: Further off, it's raining on fields, and on a wide, grey lake.
        depth: extended
        pause: long
      - say: And further still, on hills where nobody is, it's falling just as softly.
        depth: extended
        pause: long
      - say: Now it's growing finer, more like mist. Hardly a sound at all.
        plain: Now it's growing finer, more like mist. Hardly there at all.
        tags: [hearing]
        depth: extended
        pause: long
      - say: A drop. And a long quiet. And another drop.
        depth: essential
        pause: long
  zh:
    title: 听一场小雨
    suits: 躺着没有睡意，想把心思放在外面的时候
    steps:
      - 留意房间里平常的声音
      - 想象外面下起小雨
      - 跟着雨落到屋顶和树叶上
      - 让雨渐渐变小
    lines:
      - say: 留意房间里那些平常的声音。一点嗡嗡声，或者被子轻轻的响动。
        plain: 留意身上的被子，还有这个安稳的房间。
        tags: [hearing]
        depth: essential
        pause: medium
      - say: 不用听得很仔细。模模糊糊的，就可以。
        plain: 不用很仔细。模模糊糊的，就可以。
        tags: [hearing]
        pause: medium
      - say:
          - 想象外面，下起了小雨。先是几滴，然后，又是几滴。
          - 想象窗外飘起了细雨。没有风，下得很轻。
        depth: essential
        pause: medium
      - say: 雨点落在屋顶上，细细的，匀匀的，一点也不着急。
        pause: long
      - say: 你在屋里，干爽又暖和。哪里都不用去。
        depth: essential
        pause: medium
      - say: 落在芭蕉叶上，声音圆圆的。落在草地上，几乎听不见。
        plain: 落在芭蕉叶上，叶子轻轻点头。落在草地上，亮晶晶的。
        tags: [hearing]
        depth: extended
        pause: long
      - say: 落在院子的水缸里，一圈，一圈。散开了，又是一圈。
        depth: extended
        pause: long
      - say: 屋檐上，一滴水慢慢聚起来，落下去。下一滴，又慢慢聚起来。
        depth: extended
        pause: long
      - say: 墙根下，一道细细的水流，自言自语，流远了。
        depth: extended
        pause: long
      - say: 再想到{situation}，那些念头也像隔着一层雨，朦朦胧胧的。
        plain: 那些念头，也隔在雨的那一边，朦朦胧胧的。
        depth: essential
        pause: long
      - say: 它们可以继续说。只是说的什么，越来越模糊。
        pause: medium
      - say: 雨落在没有人的小街上，落在石凳上，落在谁家的自行车上。
        pause: long
      - say: 白天的灰尘，被一点一点洗掉，一片叶子也没有漏下。
        depth: extended
        pause: long
      - say: 这场雨不归谁管。不用人看着，也不用人帮忙。
        depth: extended
        pause: medium
      - say: 屋檐底下，一只小猫蜷成一团，暖暖的，也在听这场雨。
        plain: 屋檐底下，一只小猫蜷成一团，暖暖的，也守着这场雨。
        tags: [hearing]
        pause: long
      - say: 泥土慢慢喝着水，往下，再往下，一直到树根那里。
        depth: extended
        pause: long
      - say: 有一点湿树叶的味道，清清凉凉，若有若无。
        depth: extended
        pause: long
      - say: 周围要是有别的声音，就把它也当作一滴雨。
        plain: 周围要是有别的动静，就把它也当作一滴雨。
        tags: [hearing]
        pause: medium
      - say: 再感觉一下被子。下雨的时候，窝在里面，正好。
        pause: long
      - say: 更远的地方，雨落在田野上，落在宽宽的湖面上。
        depth: extended
        pause: long
      - say: 再远一些，没有人的山里，雨也这样轻轻下着。
        depth: extended
        pause: long
      - say: 雨越来越细，细得像雾，快要没有声音了。
        plain: 雨越来越细，细得像雾，若有若无。
        tags: [hearing]
        depth: extended
        pause: long
      - say: 一滴。安静好一会儿。又是一滴。
        depth: essential
        pause: long
