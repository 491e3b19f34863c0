approach: act
targets: [defusion, self_as_context]
emotions: [shame, anxiety, anger, loneliness, fatigue]
not_for: loss
alternatives: [having_the_thought, sounds]
followed_by: [sounds, kind_voice, one_small_step, compass, solid_ground, taking_it_along]
tone: steady
wording:
  en:
    title: The mind's radio
    suits: A running commentary of worry or self-criticism
    steps:
      - Hear the mind as a radio
      - Name the programme
      - Thank it for trying to help
      - Let it play while attending to the room
    lines:
      - say: The mind is a bit like a radio with no off switch. It talks all day, and it favours bad news.
        depth: essential
      - say: Lately it's had a lot of coverage of {situation}. You needn't follow it. Just notice that it's on.
        plain: You needn't follow what it's saying. Just notice that it's on.
        depth: essential
        pause: medium
      - say: "One of its regular lines is: “{thought}.” You've probably heard that one before."
        plain: It has a few regular lines. You've probably heard them all before.
        pause: medium
      - say: Notice its style. Is it fast or slow? Does it sound urgent, or weary, or very sure of itself?
        depth: extended
        pause: medium
      - say: Notice when it tends to come on. First thing in the morning, perhaps, or as soon as things go quiet.
        depth: extended
        pause: medium
      - say: Give the programme a name. The What If Show, perhaps, or The Not Good Enough Hour.
        depth: essential
        pause: medium
      - say: "Each time it starts up, you can say: ah, that programme again."
        pause: long
      - say: There may be other programmes. The one that compares you with people. The one that's all repeats.
        depth: extended
        pause: long
      - say: You may have tried arguing with it, or drowning it out. Usually that means sitting even closer to the speaker.
        pause: medium
      - say: In its clumsy way, it's trying to protect you. It thinks that warning you is the same as helping.
      - say:
          - "You might even say: thank you, mind. I've heard you. I'll take it from here."
          - "You could tell it: thanks, mind. I know you're trying to help."
        depth: essential
        pause: medium
      - say: There's no need for sarcasm. Say it as you would to an anxious neighbour who means well.
        depth: extended
        pause: medium
      - say: Now imagine the radio on a shelf across the room, still playing, while you attend to something else.
        depth: essential
        pause: medium
      - say: Choose something real and close by. A texture, or a patch of light. Give it most of your attention.
        pause: long
      - say: It's like being in a shop with music on. You know it's playing, and you're choosing your apples.
        depth: extended
        pause: medium
      - say: Find something new about the thing you chose, while the voice goes on in the corner.
        depth: extended
        pause: long
      - say: Now and then it will announce something urgent, and you'll find you're right beside it again.
        pause: medium
      - say: That's fine. Name the programme, and go back to what you chose.
        pause: long
        completes: true
      - say: Once in a while it says something useful. You can take that, without staying for the whole broadcast.
        depth: extended
        pause: medium
      - say: Try it on your own for a bit. The radio over there, and you over here.
        depth: extended
        pause: long
      - say: Notice that it hasn't had to go quiet for you to do this.
        depth: extended
        pause: medium
      - say: What would you like to get on with today, even with the radio playing?
        depth: extended
        pause: medium
      - say: Let it play on in the background. You can choose what you listen to.
        depth: essential
        pause: long
  zh:
    title: 脑子里的收音机
    suits: 脑子里不停地担心或数落自己的时候
    steps:
      - 把脑子当作一台收音机
      - 给节目起个名字
      - 谢谢它的好意
      - 让它播着，自己留意周围
    lines:
      - say: 脑子有点像一台关不掉的收音机。从早播到晚，还特别爱播坏消息。
        depth: essential
      - say: 最近，它总在念叨{situation}。不用细听，知道它开着就好。
        plain: 不用细听它在说什么，知道它开着就好。
        depth: essential
        pause: medium
      - say: 它常说的一句是，“{thought}”。你大概听过很多遍了。
        plain: 它翻来覆去，就是那么几句。你大概听过很多遍了。
        pause: medium
      - say: 留意它的语气。是快还是慢？是着急，是疲惫，还是特别肯定？
        depth: extended
        pause: medium
      - say: 它一般什么时候开播？是一早醒来，还是一安静下来？
        depth: extended
        pause: medium
      - say: 给这个节目起个名字吧。比如，万一怎么办。或者，我还不够好。
        depth: essential
        pause: medium
      - say: 每当它又开播，就在心里说，哦，又是这个节目。
        pause: long
      - say: 也许还有别的节目。有的专门拿你和别人比，有的全是重播。
        depth: extended
        pause: long
      - say: 你也许跟它吵过，也想过盖住它。结果，往往是离喇叭更近了。
        pause: medium
      - say: 其实，它是想保护你，只是办法有点笨。它以为不停提醒，就是帮忙。
      - say:
          - 甚至可以对它说，谢谢你，我听到了。接下来交给我。
          - 可以跟它说一句，知道了，谢谢你替我操心。
        depth: essential
        pause: medium
      - say: 不用挖苦它。就像对一位爱操心的老邻居那样，客客气气的。
        depth: extended
        pause: medium
      - say: 现在，想象把收音机摆到房间那一头。它还在播，你去留意别的。
        depth: essential
        pause: medium
      - say: 在身边选一样实在的东西，一块布料，或者一片光。把大部分注意力交给它。
        pause: long
      - say: 就像在放着音乐的超市里。你知道有音乐，手上照样挑你的苹果。
        depth: extended
        pause: medium
      - say: 角落里的声音还在继续。你在选中的那样东西上，再找一个新的细节。
        depth: extended
        pause: long
      - say: 它时不时会插播一条紧急消息，你一不留神，又凑到了跟前。
        pause: medium
      - say: 没关系。叫出节目的名字，再回到你选的东西上。
        pause: long
        completes: true
      - say: 偶尔，它也会说一句有用的。记下那一句就好，不必听完整场。
        depth: extended
        pause: medium
      - say: 自己试一会儿。收音机在那边，你在这边。
        depth: extended
        pause: long
      - say: 你也许发现了，不用等它安静，你也可以做自己的事。
        depth: extended
        pause: medium
      - say: 就算收音机一直开着，今天，你还是想去做点什么？
        depth: extended
        pause: medium
      - say: 就让它在背景里播着。注意力给谁，由你来选。
        depth: essential
        pause: long
