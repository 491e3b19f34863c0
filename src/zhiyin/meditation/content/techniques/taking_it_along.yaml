approach: act
targets: [committed_action, acceptance]
emotions: [anxiety, shame]
style: imagery
up_to: 8
only_for: ordeal
not_for: not_ahead
contraindications: [trauma, panic]
alternatives: [one_small_step, solid_ground]
followed_by: [solid_ground, kind_voice, mountain, compass, having_the_thought]
tone: steady
wording:
  en:
    title: Taking the nerves along
    suits: Something daunting that is coming soon
    steps:
      - Imagine the minute before it begins
      - Let the nerves come, and find the ground
      - Choose how you want to be
      - Rehearse a stumble and carrying on
    lines:
      - say: Let's rehearse {situation}, gently. In this version, you're allowed to be nervous.
        plain: Let's rehearse what's coming, gently. In this version, you're allowed to be nervous.
        depth: essential
      - say: You can pause the scene whenever you like, and come back to this room.
      - say: Imagine the minute before it begins. Where are you, and what's around you?
        depth: essential
        pause: medium
      - say: Fill in a few plain details. What you're wearing, and what's in your hands.
        depth: extended
        pause: medium
      - say: The nerves arrive, right on time. Perhaps with {sensation}. You were expecting them.
        plain: The nerves arrive, right on time. You were expecting them.
        pause: medium
      - say: "Your mind offers its usual line: “{thought}.” You nod, and let it come along."
        plain: Your mind offers its usual warnings. You nod, and let them come along.
        pause: medium
      - say: In the scene, notice the ground under you. It will be there on the day, just as it is now.
        depth: essential
        pause: medium
      - say: All that energy is there because this matters to you. You don't have to use any of it on hiding it.
        depth: extended
        pause: medium
      - say: Remember what you're bringing with you. Whatever you've learned and practised is coming too.
        depth: extended
        pause: long
      - say: Choose how you'd like to be, whatever the result. Honest, perhaps, or clear, or friendly.
        depth: essential
        pause: medium
      - say: Now it begins. Imagine the first small thing you do, a little more slowly than the nerves would like.
        pause: long
      - say: Your attention goes outward, to what's in front of you. The nerves ride along in your pocket.
        depth: extended
        pause: long
      - say: If other people are there, they're people too, with their own long day behind them.
        depth: extended
        pause: medium
      - say: Imagine a wobble. You lose your place for a moment. You pause, find the ground, and carry on.
        depth: essential
        pause: medium
      - say: If you need a moment, you take one. If you don't know something, you can say so.
        depth: extended
        pause: medium
      - say: Run that part again. The wobble, the pause, the ground, and the next small thing.
        pause: long
      - say: A pause always seems longer from the inside. There's more time than the nerves believe.
        depth: extended
        pause: medium
      - say: Let the scene roll on, with some parts going well, and some just so-so.
        depth: extended
        pause: long
      - say: You don't have to mark yourself as you go. Being there is enough of a job.
        depth: extended
        pause: medium
      - say: And now it's over. You're somewhere else, afterwards, and the day is going on.
        pause: medium
      - say: You don't know the result yet. But you turned up. What would you like to say to yourself for that?
        pause: long
      - say: Think of something small and kind you could do afterwards, however it goes.
        depth: extended
        pause: medium
      - say: Now let the scene fade. It isn't happening yet. You're here, with the ground under you.
        depth: essential
        pause: long
  zh:
    title: 带着紧张上场
    suits: 有一件让人发怵的事就要来了
    steps:
      - 想象开始前的一分钟
      - 让紧张来，找到支撑
      - 选择自己想要的态度
      - 预演卡住以后怎样继续
    lines:
      - say: 我们在心里，把{situation}轻轻预演一遍。这一遍，你可以紧张。
        plain: 我们在心里，把要来的那件事轻轻预演一遍。这一遍，你可以紧张。
        depth: essential
      - say: 你随时可以按下暂停，回到这个房间。
      - say: 想象开始前的那一分钟。你在哪里，周围有些什么？
        depth: essential
        pause: medium
      - say: 补上几个平常的细节。你穿着什么，手里拿着什么。
        depth: extended
        pause: medium
      - say: 紧张准时来了，也许还带着{sensation}。你早知道它会来。
        plain: 紧张准时来了。你早知道它会来。
        pause: medium
      - say: 脑子又说起那句话，“{thought}”。你点点头，让它跟着。
        plain: 脑子又开始提醒这个，提醒那个。你点点头，让它跟着。
        pause: medium
      - say: 在那个场景里，感觉一下身下的支撑。到了那一天，它也会像现在这样托着你。
        depth: essential
        pause: medium
      - say: 会有这么大的反应，是因为你看重它。不用再花力气，去把紧张藏起来。
        depth: extended
        pause: medium
      - say: 想一想你带去了什么。学过的，练过的，都会跟着你一起去。
        depth: extended
        pause: long
      - say: 不管结果怎样，你想用什么态度去面对？也许是诚恳，是认真，或者友好。
        depth: essential
        pause: medium
      - say: 现在，开始了。想象你做的第一个小动作，比平时稍微慢一点。
        pause: long
      - say: 你的注意力朝着外面，放在眼前的事情上。紧张，就揣在口袋里。
        depth: extended
        pause: long
      - say: 如果有别人在场，他们也是普通人，也有自己的心事。
        depth: extended
        pause: medium
      - say: 想象中间顿了一下，脑子一时空白。你停一停，找到支撑，再接着来。
        depth: essential
        pause: medium
      - say: 需要想一想，就想一想。有不知道的，也可以直说。
        depth: extended
        pause: medium
      - say: 把这一段再过一遍。顿住，停一停，找到支撑，接着做下一件小事。
        pause: long
      - say: 停顿的那几秒，自己总觉得特别久。其实，时间比你以为的宽裕。
        depth: extended
        pause: medium
      - say: 让场景继续往下。有的地方挺顺，有的地方一般。
        depth: extended
        pause: long
      - say: 不用一边做，一边给自己打分。专心在场，就已经够了。
        depth: extended
        pause: medium
      - say: 现在，结束了。你已经到了别的地方，日子还在继续。
        pause: medium
      - say: 结果还不知道，可是你去了，也面对了。为了这一点，你想对自己说什么？
        pause: long
      - say: 想一件小小的好事，留到结束以后。不管结果怎样，都给自己。
        depth: extended
        pause: medium
      - say: 现在让场景淡去。那件事还没有开始。你在这里，身下稳稳的。
        depth: essential
        pause: long
