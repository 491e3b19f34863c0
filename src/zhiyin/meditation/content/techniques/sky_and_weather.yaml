approach: act
targets: [self_as_context, acceptance]
emotions: [sadness, anxiety, anger, shame, loneliness, unrecognised]
style: imagery
alternatives: [mountain, naming_feelings]
followed_by: [compass, kind_voice, solid_ground, one_small_step, kind_wishes, sounds]
tone: gentle
wording:
  en:
    title: The sky and the weather
    suits: Feeling as if one mood were the whole of you
    steps:
      - Stay aware of the ground and imagine a wide sky
      - Describe your mood as weather
      - Notice that the sky has room for it
      - Notice that you are the one noticing
    lines:
      - say:
          - Keeping the feel of the surface under you, imagine a wide, open sky.
          - Stay in touch with what's beneath you, and think of the sky over an open field.
        depth: essential
        pause: medium
      - say: It goes on in every direction, further than anyone could travel.
        pause: medium
      - say: If your mood were weather, what would it be? Fog, or drizzle, or a restless wind?
        depth: essential
        pause: medium
      - say: It might be mixed, as weather often is. Dark in one corner, and brighter in another.
        depth: extended
        pause: medium
      - say: Is it low and close, or high and far off? Is it moving, or has it settled in?
        depth: extended
        pause: long
      - say: Let thoughts of {situation} be clouds in that sky. They can be as large as they are.
        plain: Let your thoughts be clouds in that sky. They can be as large as they are.
        depth: essential
        pause: medium
      - say: "One cloud may carry the words: “{thought}.” There's room for that one too."
        plain: Some move quickly, and some hang about for days. There's room for both.
        pause: medium
      - say: The sky doesn't push them along, or pick its favourites. It just has space.
        pause: long
      - say: Notice the edges of a cloud, and what's just beyond them. Even a large one ends somewhere.
        depth: extended
        pause: long
      - say: No storm has ever torn the sky. However wild the weather, the sky is bigger.
        depth: essential
        pause: medium
      - say: On overcast days it can seem to have gone. But above the cloud, it's as open as ever.
        depth: extended
        pause: medium
      - say: Now notice this. There's the weather, and there's someone who knows what the weather is like.
        depth: essential
        pause: medium
      - say: That's you. You have these feelings, and you're also the space they happen in.
        depth: essential
        pause: long
        completes: true
      - say: Your weather was different at some point this week, and you were there to notice that, too.
        depth: extended
        pause: medium
      - say: You noticed heat, and cold, and boredom, and perhaps a moment of laughter. The same you, each time.
        depth: extended
        pause: long
        completes: true
      - say: Even the things you say about yourself are clouds. The flattering ones, and the harsh ones.
        depth: extended
        pause: medium
      - say: If this starts to feel floaty, touch something solid. You're right here, in this room.
        pause: medium
      - say: For a while, just give the forecast. Some worry, moving through. A quiet patch. More cloud.
        pause: long
      - say: You don't have to wait for a clear day to be the sky.
        depth: extended
        pause: medium
      - say: When you find yourself inside a cloud, just notice that. The noticing is already a bit of sky.
        depth: extended
        pause: long
      - say: Notice whether anything has shifted, even slightly, without your arranging it.
        depth: extended
        pause: long
      - say: And if it's still raining, then it's raining. You can be kind to someone who's out in the rain.
        depth: extended
        pause: medium
      - say: Rest here, with the ground below, and room above for all of it.
        depth: essential
        pause: long
  zh:
    title: 天空和天气
    suits: 觉得自己整个人都被一种心情占满的时候
    steps:
      - 感觉着支撑，想象开阔的天空
      - 把心情说成天气
      - 体会天空容得下它
      - 留意那个正在觉察的自己
    lines:
      - say:
          - 一边感觉着身下的支撑，一边想象一片开阔的天空。
          - 身下稳稳的。想象旷野上面，有一片很大的天空。
        depth: essential
        pause: medium
      - say: 它向四面八方铺开，怎么也到不了边。
        pause: medium
      - say: 如果此刻的心情是一种天气，会是什么？是大雾，是小雨，还是一阵一阵的风？
        depth: essential
        pause: medium
      - say: 也可能说不准。这一边阴着，那一边又透出一点亮。
        depth: extended
        pause: medium
      - say: 云是低低的，还是高高的？是在移动，还是停住了？
        depth: extended
        pause: long
      - say: 想到{situation}，那些念头就是天上的云。它有多大，就让它有多大。
        plain: 那些念头，就是天上的云。它有多大，就让它有多大。
        depth: essential
        pause: medium
      - say: 有一朵云上也许写着，“{thought}”。这一朵，也有它的位置。
        plain: 有的云走得快，有的一停就是好几天。它们都有位置。
        pause: medium
      - say: 天空不催它们，也不挑挑拣拣。它只是有足够的地方。
        pause: long
      - say: 留意一朵云的边缘，还有边缘外面。再大的云，也有个边。
        depth: extended
        pause: long
      - say: 再大的风雨，也没有把天空撕破过。天空，总是比天气更大。
        depth: essential
        pause: medium
      - say: 阴天的时候，天空好像不见了。可是云层上面，它还是那么开阔。
        depth: extended
        pause: medium
      - say: 现在留意一下。这里有天气，还有一个知道天气怎么样的人。
        depth: essential
        pause: medium
      - say: 这个人，正是你自己。你有这些感受，你也是容纳这些感受的天空。
        depth: essential
        pause: long
        completes: true
      - say: 这个星期里，你有过别的天气。那时候，在一旁知道的，也是你。
        depth: extended
        pause: medium
      - say: 冷的时候，热的时候，无聊的时候，笑出来的时候，你都在。
        depth: extended
        pause: long
        completes: true
      - say: 你对自己的那些看法，也是云。好听的是，难听的也是。
        depth: extended
        pause: medium
      - say: 如果觉得有点飘，就摸一摸身边结实的东西。你就在这个房间里。
        pause: medium
      - say: 接下来，只是给自己报一报天气。有一阵担心经过。安静了一点。又来了一片云。
        pause: long
      - say: 不用等到放晴，你也已经是天空了。
        depth: extended
        pause: medium
      - say: 发现自己钻进云里了，知道就好。这一点知道，就已经是天空。
        depth: extended
        pause: long
      - say: 留意一下，你什么也没安排，天气有没有自己变了一点点。
        depth: extended
        pause: long
      - say: 如果还在下雨，那就是在下雨。对淋着雨的自己，温柔一些。
        depth: extended
        pause: medium
      - say: 就这样歇一会儿。下面有大地托着，上面，什么都容得下。
        depth: essential
        pause: long
