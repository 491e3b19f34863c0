approach: compassion
targets: [connection, self_compassion, savouring]
emotions: [loneliness, joy, neutral, sadness]
up_to: 8
alternatives: [others_like_you, kind_voice]
followed_by: [one_good_moment, others_like_you, sounds, one_small_step, solid_ground, compass]
tone: warm
wording:
  en:
    title: Kind wishes
    suits: Feeling cut off, or having warmth to share
    steps:
      - Think of someone easy to like
      - Wish them well
      - Include yourself
      - Widen to a stranger and beyond
    lines:
      - say: Think of someone who's easy to like. A person, an animal, or a character from a story.
        depth: essential
        pause: medium
      - say: Imagine them nearby, doing something they usually do. Notice what it's like to have them there.
        pause: medium
      - say: Send them a few quiet wishes. May you be safe. May you be well. May your day be gentle.
        depth: essential
        pause: long
      - say: You don't have to feel a glow. Meaning it a little is enough.
        pause: medium
      - say: Say them again, at your own pace, or in words that sound more like you.
        depth: extended
        pause: long
      - say: Think of one thing that would make their day, and wish them exactly that.
        depth: extended
        pause: long
      - say: Now imagine that they wish the same for you. They're simply glad you're around.
        pause: medium
      - say: Now include yourself, with {situation} on your mind. May I be safe. May I be well. May my day be gentle.
        plain: Now include yourself, just as you are. May I be safe. May I be well. May my day be gentle.
        depth: essential
        pause: long
      - say: If that's harder, try it together. May we both be well.
        pause: medium
      - say: Leave a little quiet after each wish, like watering a plant, and waiting for it to soak in.
        depth: extended
        pause: long
      - say: Is there something you particularly need just now? You can wish yourself that, too.
        depth: extended
        pause: long
      - say: Now think of someone you barely know. A neighbour, or someone who served you in a shop.
        depth: essential
        pause: medium
      - say: They have a whole life you'll never hear about, with its own worries, and its own small pleasures.
        depth: extended
        pause: medium
      - say: Wish them the same. May you be safe, and well, and have someone to be kind to you.
        depth: essential
        pause: long
      - say: They'll never know you did that. Still, for a moment, they were in someone's thoughts.
        depth: extended
        pause: medium
      - say: See who else comes to mind. An old classmate, a bus driver. Each can have a wish as they pass.
        depth: extended
        pause: long
      - say: Let the circle widen, to the people in the rooms and streets around you.
        pause: long
      - say: People working, people resting, people waiting for news. People who are on their own today.
        depth: extended
        pause: medium
      - say: And the animals too, in their nests and baskets, and under the hedges.
        depth: extended
        pause: medium
      - say: You needn't include anyone you're not ready to. The circle can have whatever shape you like.
        depth: extended
        pause: long
      - say: It's quite possible that someone, somewhere, is making this same wish, for everyone. That includes you.
        pause: medium
      - say: See if you can let a little of it land.
        depth: extended
        pause: medium
      - say: May all of us be safe. May all of us find some ease. And you, among us.
        depth: essential
        pause: long
  zh:
    title: 送出祝福
    suits: 觉得和人隔得很远，或者心里有暖意想分享的时候
    steps:
      - 想一个容易喜欢的对象
      - 送上祝福
      - 把自己也算进去
      - 扩展到陌生人和更多的人
    lines:
      - say: 想一个让你一想到，就觉得亲切的对象。一个人，一只小动物，或者故事里的角色。
        depth: essential
        pause: medium
      - say: 想象对方就在不远处，做着平时常做的事。体会一下，这是什么感觉。
        pause: medium
      - say: 在心里送上几句祝福。愿你平安，愿你健康，愿你过得舒心。
        depth: essential
        pause: long
      - say: 不一定要有多感动。有一点点真心，就够了。
        pause: medium
      - say: 按自己的节奏再说一遍。也可以换成你平时会说的话。
        depth: extended
        pause: long
      - say: 想一件会让对方特别开心的事，就祝这一件。
        depth: extended
        pause: long
      - say: 现在想象，对方也这样祝福着你。没有别的原因，只是很高兴有你。
        pause: medium
      - say: 你心里装着{situation}。把这样的自己，也算进来。愿我平安，愿我健康，愿我过得舒心。
        plain: 现在，把自己也算进来。愿我平安，愿我健康，愿我过得舒心。
        depth: essential
        pause: long
      - say: 如果对自己说不出口，就连在一起说，愿我们都好好的。
        pause: medium
      - say: 每说一句，就停一停。像给花浇水，等它慢慢渗下去。
        depth: extended
        pause: long
      - say: 眼下，你有没有特别需要的东西？也把它，祝给自己。
        depth: extended
        pause: long
      - say: 再想一个你不太认识的人。一位邻居，或者楼下小店里的店员。
        depth: essential
        pause: medium
      - say: 这个人也有完整的一生，有你不知道的烦恼，也有自己的小快乐。
        depth: extended
        pause: medium
      - say: 也送上同样的祝福。愿你平安，愿你健康，愿有人好好待你。
        depth: essential
        pause: long
      - say: 对方不会知道。可是就在刚才，有人惦记了这个人一下。
        depth: extended
        pause: medium
      - say: 看看还会想起谁。一位老同学，一位公交司机。想到谁，就祝福谁。
        depth: extended
        pause: long
      - say: 让这个圈慢慢变大，把附近屋子里，街道上的人，都包进来。
        pause: long
      - say: 正在忙的人，正在歇的人，等着消息的人，今天独自一人的人。
        depth: extended
        pause: medium
      - say: 还有那些小动物，在窝里的，在树上的，在墙角的。
        depth: extended
        pause: medium
      - say: 还不想祝福的人，不用勉强。这个圈是什么形状，由你决定。
        depth: extended
        pause: long
      - say: 很可能，此刻也有人在某个地方，这样祝福着所有人。那里面，就有你。
        pause: medium
      - say: 试着把这份祝福，收下一点点。
        depth: extended
        pause: medium
      - say: 愿大家都平安，愿大家都轻松一些。这个大家里面，也有你。
        depth: essential
        pause: long
