gathering:
  - say:
      - 现在，练习可以停下来了。什么都不做，歇一会儿。
      - 好，不用再练习什么了。就这样，安静一会儿。
    pause: medium
  - say: 感觉一下，现在的自己和刚开始的时候。有变化也好，差不多也好。
    pause: medium

integration.anxiety:
  - say:
      - 再想到{situation}，你也许还是会紧张。带着紧张，也可以做好眼前这一步。
      - 面对{situation}，不必等到完全不慌。一次，只过眼前这一刻。
    plain: 担心也许还会再来。带着担心，也可以做好眼前这一步。
    depth: essential
    pause: medium
  - say: 有些事由你决定，有些事由不得你。照顾好你的那一部分，就够了。
    pause: medium
  - say: 之后再留意到{sensation}，就把它当作提醒，让自己慢一点。
    plain: 下一次发现自己又急起来，就把它当作提醒，停一停。
    depth: extended
    pause: medium

integration.sadness:
  - say: 关于{situation}，难过不会一下子过去。可是刚才，你好好陪了自己一程。
    plain: 难过也许还在。可是刚才，你好好陪了自己一程。
    depth: essential
    pause: medium
  - say: 这件事没有期限。有的时候沉一些，有的时候轻一些，都是正常的。
    pause: medium
  - say: 这些日子，对自己的要求可以低一点。
    depth: extended
    pause: medium

integration.loneliness:
  - say: 往后再面对{situation}，请记得，想要有人陪，一点也不丢人。
    plain: 孤单也许还在。请记得，想要有人陪，一点也不丢人。
    depth: essential
    pause: medium
  - say: 这两天，也许可以离人近一点。发条消息，打声招呼，或者去有人的地方坐坐。
    pause: medium
  - say: 不一定要聊得多深。平平常常的几句话，也算数。
    depth: extended
    pause: medium

integration.anger:
  - say: 对于{situation}，你也许还是很生气。这份生气值得认真对待，而怎么做，由你来选。
    plain: 你也许还在生气。这份生气值得认真对待，而怎么做，由你来选。
    depth: essential
    pause: medium
  - say: 如果有话要说，你可以挑一个时机，也可以想好怎么说。
    pause: medium
  - say: 停一停，不代表那件事没关系。只是把主动权，拿回自己手里。
    depth: extended
    pause: medium

integration.shame:
  - say: 往后再想起{situation}，请记得，那只是生活里的一页，不是你的全部。
    plain: 责怪自己的声音再来的时候，请记得，它说的不是你的全部。
    depth: essential
    pause: medium
  - say: 如果有需要弥补的，就去弥补。不必先惩罚自己一遍。
    pause: medium
  - say: 每个人都有不愿提起的事。在这一点上，你和大家一样。
    depth: extended
    pause: medium

integration.fatigue:
  - say: 接下来面对{situation}，不必把力气全用完，给自己留一点。
    plain: 回到生活里，不必把力气全用完，给自己留一点。
    depth: essential
    pause: medium
  - say: 也许有一件事可以缓一缓，或者做到差不多就好。
    pause: medium
  - say: 积攒了这么久的累，歇一次是不够的。你可以需要更多的休息。
    depth: extended
    pause: medium

integration.joy:
  - say: 再想一想{situation}，让自己好好高兴一下。这份高兴，是实实在在的。
    plain: 让自己再高兴一会儿。不管能持续多久，它都是实实在在的。
    depth: essential
    pause: medium
  - say: 也许你想把它告诉某个人，或者用一个小小的方式，纪念今天。
    pause: medium
  - say: 以后遇到难熬的日子，可以想起来，自己也有过这样的时候。
    depth: extended
    pause: medium

integration.neutral:
  - say: 回头再面对{situation}，试着把这份从容，带上一点。
    plain: 回到生活里的时候，试着把这份从容，带上一点。
    depth: essential
    pause: medium
  - say: 想一想接下来要做的第一件事。到时候，就只做这一件。
    pause: medium
  - say: 像这样停一停，不需要特别的理由。平常的日子，也可以。
    depth: extended
    pause: medium

integration.trauma:
  - say: 关于{situation}，此刻你什么都不用做。现在是今天，你在这个房间里。
    plain: 此刻，你什么都不用做。现在是今天，你在这个房间里。
    depth: essential
    pause: medium
  - say: 之后如果又被拉远了，就摸一摸身边的东西，告诉自己，我在哪里。
    pause: medium
  - say: 刚才做多少，做到哪里，都是你自己选的。以后也一样。
    depth: extended
    pause: medium

taking_along.present_moment:
  - say: 心思跑远的时候，找一样此刻感觉得到的东西，就能回来。
    pause: medium
  - say: 可以挑一个日常的间隙来练，比如等水烧开的时候。
    depth: extended
    pause: medium

taking_along.acceptance:
  - say: 情绪再涌上来，可以对自己说，它来了，我给它留一点地方。
    pause: medium
  - say: 容得下感受，不等于什么都要忍。该改变的事，仍然可以去改变。
    depth: extended
    pause: medium

taking_along.defusion:
  - say: 下一次被念头缠住，可以在心里说一句，哦，这个念头又来了。
    pause: medium
  - say: 再问问自己，现在跟着它，有帮助吗？没有的话，它说它的，你做你的。
    depth: extended
    pause: medium

taking_along.self_as_context:
  - say: 心里再乱起来，可以提醒自己，我正在觉察这一切，我比这一切更宽广。
    pause: medium
  - say: 从小到大，那么多心情来了又去，而你一直都在。
    depth: extended
    pause: medium

taking_along.values:
  - say: 拿不定主意的时候，可以问问自己，接下来这一个小时，我想做个怎样的人？
    pause: medium
  - say: 谁都有偏离方向的时候。不管到了哪里，都可以再转回来。
    depth: extended
    pause: medium

taking_along.committed_action:
  - say: 不必等到有状态才开始。很多时候，是先做起来，状态才跟上。
    pause: medium
  - say: 万一没做到，也只是说明，这一步还可以再小一点。
    depth: extended
    pause: medium

taking_along.grounding:
  - say: 不管到了哪里，身下总有支撑，手边总有摸得到的东西。
    pause: medium
  - say: 找到它们，只要几秒钟，旁边的人也不会察觉。
    depth: extended
    pause: medium

taking_along.autopilot:
  - say: 今天可以挑一件小事，比如洗手，从头到尾，用心做一遍。
    pause: medium
  - say: 你还会不知不觉忙起来，谁都一样。发现的那一刻，就又有了选择。
    depth: extended
    pause: medium

taking_along.self_compassion:
  - say: 发现又在责怪自己，可以问一句，换成我在乎的人，我会怎么说？
    pause: medium
  - say: 对自己好，起初可能有点别扭。从一两句话开始，就可以了。
    depth: extended
    pause: medium

taking_along.connection:
  - say: 你遇到的下一个人，也有自己的心事和盼头。可以在心里，送上一句祝福。
    pause: medium
  - say: 别人递来一点善意的时候，也试着把它接住。
    depth: extended
    pause: medium

taking_along.savouring:
  - say: 下一次遇到让你舒心的事，哪怕很小，也多停留几秒钟。
    pause: medium
  - say: 它不会抵消生活里的难。苦和甜，本来就可以同时存在。
    depth: extended
    pause: medium

onward:
  - say: 刚才的练习里，也许有某个片刻，或者某一句话，是你想留住的。
    depth: extended
    pause: long
  - say: 想一想，接下来这一两天，什么时候你可能需要这样停一停。
    depth: extended
    pause: medium
  - say: 到那时，你想对自己说一句什么？简简单单的就好。
    depth: extended
    pause: long
    completes: true
  - say: 今天的内容不用全记住，带走一点点，就足够了。
    depth: extended
    pause: medium
  - say: 让呼吸自己来，自己去，不用管它。
    plain: 让时间自己慢慢过去，不用管它。
    depth: extended
    pause: long
    tags: [breath]
  - say: 现在，再停留片刻。没有任何事需要你做。
    pause: long

integration.sleep:
  - say: 现在，不用再跟着做什么了。躺着就好。
    pause: medium
  - say:
      - "{situation}，这会儿不用想明白。现在，只管休息。"
      - "{situation}，醒来以后再去想，也来得及。现在，只管休息。"
    plain: 没做完的事，等起来以后再说。现在，只管休息。
    depth: essential
    pause: medium
  - say: 做成了的，没做成的，这一天都过完了。
    pause: medium
  - say: 如果还有什么心情没散，就让它在旁边躺一躺。它大概也累了。
    pause: long
  - say: 呼吸自己来来去去，像很远很远的海浪。
    plain: 时间自己慢慢流过，像很远很远的海浪。
    depth: extended
    pause: medium
    tags: [breath]
  - say: 中途醒来也不要紧。床还在这里，还是这样托着你。
    pause: medium
  - say: 这几个小时，不用准备什么，不用补救什么，也不用向谁解释。
    depth: extended
    pause: medium
  - say: 念头也许越来越松散，起了个头，就没了下文。
    depth: extended
    pause: long
  - say: 睡意什么时候来，都可以。在那之前，有枕头，有这份安静。
    pause: long
  - say: 时间就交给钟表去管，你不用知道现在几点。
    depth: extended
    pause: medium
  - say: 四面的墙，头上的屋顶，一直都在原来的地方。
    depth: extended
    pause: medium
  - say: 被窝里的暖意，一点一点聚起来，不用你操心。
    depth: extended
    pause: long
  - say: 树上的鸟，屋檐下的猫，都在自己的小窝里歇着。
    depth: extended
    pause: medium
  - say: 你也有这么一个地方，有这么一段安静的时间。
    depth: extended
    pause: long
    completes: true
  - say: 我的话会越来越少，越来越轻。
    depth: extended
    pause: medium
  - say: 歇着吧，就这样歇着。
    depth: extended
    pause: long
