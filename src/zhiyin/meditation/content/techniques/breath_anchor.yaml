approach: mbsr
targets: [present_moment, autopilot]
emotions: [neutral, anxiety, anger, unrecognised, joy]
style: body
up_to: 7
contraindications: [panic, breathless, trauma]
alternatives: [sounds, solid_ground, five_senses]
followed_by: [body_scan, leaves_on_a_stream, making_room, mountain, kind_wishes, sounds]
tone: gentle
wording:
  en:
    title: Resting on the breath
    suits: A scattered mind, when breathing is comfortable
    steps:
      - Find where the breath is easiest to feel
      - Follow it without changing it
      - Notice wandering and return kindly
      - Widen to the whole body
    lines:
      - say:
          - Notice that you're breathing. There's no need to make it deeper, or slower.
          - Turn your attention to your breath, just as it is. It needs no improving.
        depth: essential
        pause: medium
        tags: [breath]
      - say: Find where it's easiest to feel. At the nose, perhaps, or lower down.
        depth: essential
        pause: medium
        tags: [breath]
      - say: If attending to the breath is uncomfortable, use the feeling in your hands instead. That works just as well.
        tags: [breath]
      - say: Stay in that one place, and feel a breath come in, and feel it go out.
        depth: essential
        pause: long
        tags: [breath]
      - say: The air may be a little cooler on the way in, and a little warmer on the way out.
        depth: extended
        pause: medium
        tags: [breath]
      - say: See if you can keep one breath company the whole way, from its beginning to its end.
        pause: long
        tags: [breath]
      - say: Some are long, and some are short. Each is slightly different from the one before.
        depth: extended
        pause: medium
        tags: [breath]
      - say: Notice the small movements that go with it. Cloth shifting, the ribs widening and settling.
        depth: extended
        pause: long
        tags: [breath]
      - say: If it helps, say a quiet word with each. In. And out.
        pause: long
        tags: [breath]
      - say: Sooner or later you'll find yourself thinking, perhaps about {situation}. That's not a mistake.
        plain: Sooner or later you'll find yourself thinking about something else. That's not a mistake.
        depth: essential
      - say: Notice where you went. Then come back, kindly, to this next breath.
        depth: essential
        pause: long
        tags: [breath]
      - say: Notice the tone you use when you come back. It could be the way you'd call a puppy, with no scolding.
        depth: extended
        pause: medium
      - say: There's no need to make up for the breaths you missed. There's always a fresh one.
        depth: extended
        pause: long
        tags: [breath]
      - say: Sounds and thoughts can go on in the background, with the breath at the front.
        depth: extended
        pause: long
        tags: [breath]
      - say: Now take an interest in the out breath. It happens all by itself, like a leaf settling.
        pause: medium
        tags: [breath]
      - say: And the next breath arrives when it's ready. You don't have to fetch it.
        depth: extended
        pause: long
        tags: [breath]
      - say: If you find you're managing it, that's very common. Let it be a bit untidy.
        depth: extended
        pause: medium
        tags: [breath]
      - say: See if you can be curious about the very next breath. You've never had this one before.
        depth: extended
        pause: long
        tags: [breath]
      - say: You've been breathing all day, through everything. It has carried on without a single reminder.
        pause: medium
        tags: [breath]
      - say: For a while now, without my words. Just this breath, and then this one.
        pause: long
        tags: [breath]
      - say: Where is your attention now? Wherever it is, begin again from there.
        depth: extended
        pause: medium
      - say: Let the attention be light, like a butterfly on a leaf, moving as the breath moves.
        depth: extended
        pause: long
        tags: [breath]
      - say: Now let your attention widen, until you can feel the whole body, resting and breathing.
        depth: essential
        pause: long
        tags: [breath]
  zh:
    title: 安住在呼吸上
    suits: 心思散乱、而呼吸舒畅的时候
    steps:
      - 找到呼吸最清楚的位置
      - 跟随它，不改变它
      - 走神了，温和地回来
      - 扩展到整个身体
    lines:
      - say:
          - 留意一下，你正在呼吸。不用更深，也不用更慢。
          - 把注意力带到呼吸上。它现在是什么样，就让它是什么样。
        depth: essential
        pause: medium
        tags: [breath]
      - say: 找一个感觉最清楚的位置。也许在鼻尖，也许在更低一些的地方。
        depth: essential
        pause: medium
        tags: [breath]
      - say: 如果留意呼吸让你不舒服，就改成感觉双手，效果是一样的。
        tags: [breath]
      - say: 就守在这个位置。吸气的时候，知道在吸气。呼气的时候，知道在呼气。
        depth: essential
        pause: long
        tags: [breath]
      - say: 进来的空气，也许有一点凉。出去的时候，带着一点暖。
        depth: extended
        pause: medium
        tags: [breath]
      - say: 试着陪一次呼吸走完全程，从它开始，一直到它结束。
        pause: long
        tags: [breath]
      - say: 有的深一些，有的浅一些。每一次，都和上一次不太一样。
        depth: extended
        pause: medium
        tags: [breath]
      - say: 留意跟着呼吸的小动作。衣服轻轻蹭过，肋骨微微张开，又合拢。
        depth: extended
        pause: long
        tags: [breath]
      - say: 愿意的话，可以在心里轻轻跟着说，吸气，呼气。
        pause: long
        tags: [breath]
      - say: 过一会儿，你也许会发现自己在想{situation}。这不是做错了。
        plain: 过一会儿，你会发现自己在想别的事。这不是做错了。
        depth: essential
      - say: 知道刚才去了哪里，然后轻轻回来，回到这一次呼吸。
        depth: essential
        pause: long
        tags: [breath]
      - say: 留意你叫自己回来的语气。可以像招呼一只跑远的小狗，不用责备。
        depth: extended
        pause: medium
      - say: 错过的那些呼吸，不用补。下一次，总是新的。
        depth: extended
        pause: long
        tags: [breath]
      - say: 声音和念头，可以留在背景里。只是让呼吸，站在最前面。
        depth: extended
        pause: long
        tags: [breath]
      - say: 现在，多留意一下呼气。它自己就会发生，像一片叶子慢慢飘落。
        pause: medium
        tags: [breath]
      - say: 下一口气，到时候自己会来，不用你去接。
        depth: extended
        pause: long
        tags: [breath]
      - say: 要是发现自己在控制呼吸，也很常见。不那么均匀，也可以。
        depth: extended
        pause: medium
        tags: [breath]
      - say: 试着对下一次呼吸好奇一点。这一次，你以前从来没有经历过。
        depth: extended
        pause: long
        tags: [breath]
      - say: 这一整天，不管发生什么，呼吸都在继续，从来不用你提醒。
        pause: medium
        tags: [breath]
      - say: 接下来，我先不说话。只有这一次呼吸，和下一次呼吸。
        pause: long
        tags: [breath]
      - say: 此刻，注意力在哪里？不管在哪里，都可以从那里重新开始。
        depth: extended
        pause: medium
      - say: 注意力可以很轻，像蝴蝶停在叶子上，随着呼吸一起一落。
        depth: extended
        pause: long
        tags: [breath]
      - say: 现在把注意力慢慢放宽，感觉整个身体都在这里，一起一伏。
        depth: essential
        pause: long
        tags: [breath]
