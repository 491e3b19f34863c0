approach: compassion
targets: [connection, self_compassion]
emotions: [loneliness, shame, sadness, anxiety, fatigue]
style: imagery
alternatives: [kind_wishes, kind_voice]
followed_by: [kind_wishes, kind_voice, one_small_step, solid_ground, one_good_moment, sounds]
tone: warm
wording:
  en:
    title: Other lit windows
    suits: Feeling like the only one
    steps:
      - Acknowledge feeling alone
      - Imagine others who feel the same right now
      - Wish one of them well, and receive it back
      - Notice the unseen people behind everyday things
    lines:
      - say: Hard times have a way of telling us we're the only one, and that everyone else is managing.
        depth: essential
      - say: But we mostly meet other people's outsides. They mostly meet ours.
        depth: extended
        pause: medium
      - say: Imagine a town at dusk, from a hill nearby. One by one, the windows are lighting up.
        depth: essential
        pause: medium
      - say: Behind each is someone's evening. A pan on the stove, a bag dropped by the door.
        pause: medium
      - say: In one, someone is eating alone. In another, someone has typed a message, and not sent it.
        depth: extended
        pause: long
      - say: Behind one of them is somebody who would understand about {situation}, because they've been there too.
        plain: Behind one of them is somebody who feels very much as you do now.
        depth: essential
        pause: medium
      - say: "They may even have had the very same thought: “{thought}.”"
        plain: They too may be wondering whether anyone would understand.
        pause: medium
      - say: Their life is different from yours. But you wouldn't have to explain much to each other.
        depth: extended
        pause: medium
      - say: They may have told everyone today that they were fine. You'd know what that took.
        depth: extended
        pause: medium
      - say: Do you think less of them for feeling this way? Notice what you feel instead.
        pause: long
      - say: "Send them a few words, across the rooftops. Perhaps: it's hard, isn't it? May it get easier for you."
        depth: essential
        pause: long
      - say: And imagine them, at their window, sending the same to you.
        depth: essential
        pause: medium
        completes: true
      - say: You don't have to do anything with it. Just let it arrive.
        depth: extended
        pause: long
      - say: Now notice there are more. In this town, and the next, and in places where it's already morning.
        pause: long
      - say: People felt this a hundred years ago, and a thousand. They made songs about it, so that others would know.
        depth: extended
        pause: long
      - say: This doesn't make your own trouble smaller. It only means it's a human one.
        depth: extended
        pause: medium
      - say: Notice something near you that a person made. Your clothes, or the thing you're resting on.
        pause: medium
      - say: Somebody cut it, or stitched it, or lifted it on to a truck. Their work is touching your life right now.
        pause: long
        completes: true
      - say: And things you've done have reached people too. A door held, a kind word you've long forgotten.
        depth: extended
        pause: medium
      - say: Is there a window you might knock on, one day soon? There's no need to decide.
        depth: extended
        pause: long
      - say: None of this replaces having someone beside you. It's all right to want that as well.
        pause: medium
      - say: From the hill, your window would look like all the others. Warm, and lived in.
        depth: extended
        pause: medium
      - say: Rest here a while. One light, among a great many.
        depth: essential
        pause: long
  zh:
    title: 万家灯火
    suits: 觉得只有自己是这样的时候
    steps:
      - 承认孤单
      - 想象此刻有同样心情的人
      - 送出一句话，也收下一句
      - 留意日常用品背后的人
    lines:
      - say: 难熬的时候，我们常常觉得，只有自己是这样，别人都过得好好的。
        depth: essential
      - say: 可我们见到的，多半是别人的外表。别人见到的我们，也是一样。
        depth: extended
        pause: medium
      - say: 想象傍晚，你在一座小山上。山下的城里，窗户一扇一扇亮了起来。
        depth: essential
        pause: medium
      - say: 每扇窗后面，都有人在过日子。锅里热着饭，门口搁着刚摘下的包。
        pause: medium
      - say: 有一扇窗里，有人独自吃着饭。另一扇里，有人打好了一条消息，又删掉了。
        depth: extended
        pause: long
      - say: 其中一扇窗后面，有一个人，你要是说起{situation}，对方一听就懂。
        plain: 其中一扇窗后面，有一个人，心情和你此刻很像。
        depth: essential
        pause: medium
      - say: 那个人心里，也许有过一模一样的话，“{thought}”。
        plain: 那个人也许同样在想，会有人懂我吗？
        pause: medium
      - say: 你们的生活很不一样。可要是见了面，很多话都不用解释。
        depth: extended
        pause: medium
      - say: 那个人今天，也许跟谁都说，我挺好的。你知道，这有多费劲。
        depth: extended
        pause: medium
      - say: 你会因为这样，就看轻那个人吗？留意一下，你心里真正的感觉。
        pause: long
      - say: 隔着一片屋顶，送一句话过去。比如，我懂，我也是，愿你好过一些。
        depth: essential
        pause: long
      - say: 再想象，那个人也在窗边，把同样的话，送给了你。
        depth: essential
        pause: medium
        completes: true
      - say: 不用回应什么，让这句话到你这里，就好。
        depth: extended
        pause: long
      - say: 这样的窗户，其实还有很多。在这座城，在下一座城，在已经天亮的地方。
        pause: long
      - say: 一百年前，一千年前，也有人是这样的心情。他们把它写成诗，好让后来的人知道。
        depth: extended
        pause: long
      - say: 这不是说你的难处不算什么。只是说，它是人都会有的难处。
        depth: extended
        pause: medium
      - say: 留意身边一样别人做出来的东西。你的衣服，或者托着你的家具。
        pause: medium
      - say: 有人裁过它，装过它，搬过它。那些人的劳动，此刻正挨着你。
        pause: long
        completes: true
      - say: 你做过的事，也到过别人那里。顺手帮的一个忙，一句你早就忘了的好话。
        depth: extended
        pause: medium
      - say: 有没有哪一扇窗，是你过两天想去敲一敲的？不用现在决定。
        depth: extended
        pause: long
      - say: 这些代替不了身边真的有个人。你仍然可以盼着那样的陪伴。
        pause: medium
      - say: 从山上望过去，你的那扇窗，和别的窗一样，也是暖暖的。
        depth: extended
        pause: medium
      - say: 就这样歇一会儿。万家灯火里，有一盏是你的。
        depth: essential
        pause: long
