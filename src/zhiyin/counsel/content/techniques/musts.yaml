approach: rebt
problems: [stress, self_criticism, perfectionism, anger, expectations]
phases: [working]
intensity: 2
style: thinking
disputes: true
en:
  title: From “must” to “I'd like”
  idea: Wanting something badly gives you energy. When the want hardens into a must, every wobble becomes an emergency. We can keep the wanting and loosen the must.
  why: Rational emotive theory traces much distress to rigid demands on ourselves, on others or on life. A preference that isn't met brings disappointment, which you can act on. A demand that isn't met tends to bring dread or shame, and studies link such rigid beliefs with more distress.
  obstacle: Dropping the must may seem like lowering your standards.
  meet_obstacle: The goal and the effort can stay just as they are, and so can the real stakes. What we're loosening is the threat hanging over you while you try.
  takeaway:
    - "You tried loosening a must, and put it this way: “{prefer}”."
    - You can want something very much without making it an order.
zh:
  title: 把“必须”换成“希望”
  idea: 很想要一样东西，会让人有劲。可一旦“想要”变成“必须”，一点闪失都像出了大事。我们试着把在乎留下，把“必须”松一松。
  why: 理性情绪理论认为，很多痛苦来自对自己、对别人、对生活的硬性要求。希望落空，人会失望，但还能想办法；“必须”落空，人就容易慌，容易自责。研究也发现，这类想法越僵硬，人往往越难受。
  obstacle: 可能担心一松劲，就等于降低要求。
  meet_obstacle: 目标不用降，力气照样使，现实的后果也不回避。要松开的，只是你努力时悬在头上的那句狠话。
  takeaway:
    - 试着把“必须”松一松时，你是这样说的：“{prefer}”。
    - 可以很想要一样东西，而不把它变成命令。
actions:
  - id: must
    skill: ask_belief
    area: thoughts
    en:
      aim: Find the demand, in their own words.
      say:
        - When the pressure is on, how does the sentence “I must…” or “they must…” end for you?
      easier: Which of these sounds most like the voice in your head?
      receive:
        - A must usually grows around something you care about, which is why it grips so hard.
      receive_none: It may be more of a pressure than a sentence, and we can work with that.
      choices:
        I must not fail: That one turns every task into a test.
        I must not let anyone down: That one puts you in charge of how everyone feels.
        People must be fair to me: Fairness is well worth wanting, and it isn't in your hands alone.
    zh:
      aim: 用对方自己的话找出那个“必须”。
      say:
        - 压力最大的时候，你心里那句“我必须……”或者“别人必须……”，后面跟的是什么？
      easier: 下面哪一句，最像你心里的声音？
      receive:
        - “必须”多半长在你很在乎的地方，所以才抓得这么紧。
      receive_none: 它也可能不是一句话，只是一股压力，那也可以聊。
      choices:
        我必须做好，不能出错: 有这句话在，每件事都成了考试。
        我不能让人失望: 有这句话在，所有人的心情都成了你的责任。
        别人必须讲道理: 想被讲理地对待，再正当不过，难的是这不全由你决定。
  - id: cost
    skill: ask_meaning
    en:
      aim: Ask what living under the demand costs.
      say:
        - The rule you named is “{must}”. What does it cost you to live by it?
        - What does it cost you, living under that pressure?
      easier: Does it take more from your sleep, your mood or your time with people?
      receive:
        - That's the price of the rule, and you're the one who has been paying it.
      receive_none: It may be serving you well enough for now. We can still see whether it holds up.
    zh:
      aim: 问守着这个要求付出了什么。
      say:
        - 你心里的那条规矩是“{must}”。一直守着它，你付出了什么代价？
        - 一直顶着这股压力，你付出了什么代价？
      easier: 被它占去最多的，是睡眠、心情，还是和人相处的时间？
      receive:
        - 这就是那条规矩的代价，一直是你在付。
      receive_none: 也许眼下它还挺管用。我们还是可以看看它站不站得住。
  - id: dispute
    skill: ask_belief
    en:
      aim: Separate “I very much want it” from “it has to be so”.
      say:
        - Wanting it very much makes sense. If it didn't go that way, what would still be possible for you?
      easier: Think of a time something important didn't go as it had to. What happened next?
      receive:
        - A must makes it seem that everything ends if you fall short. Usually there's a hard patch, and then a next step.
      receive_none: From here it may look as if nothing lies beyond it, and that's a frightening view. A must tends to hide the other routes.
    zh:
      aim: 区分“我很想”和“非这样不可”。
      say:
        - 很想这样，完全说得通。万一没能如愿，你还有哪些路可以走？
      easier: 想想以前某件“非成不可”却没成的事。后来怎么样了？
      receive:
        - “必须”会让人觉得，做不到就全完了。实际上，多半是难受一阵，然后还有下一步。
      receive_none: 现在看过去好像没有别的路，这很让人害怕。被“必须”逼着的时候，眼前常常就是这样窄。
  - id: prefer
    skill: practise
    insight: true
    en:
      aim: Help them restate it as a strong preference.
      say:
        - Try the form “I'd really like…, and if not, I can…”. How would yours go?
      easier: One version is “I'd really like this to go well, and if not, I can be upset and try again”. What would you change in that?
      receive:
        - Put as a wish, it still matters just as much, and you have somewhere to stand if it goes wrong.
      receive_none: The words can come later. Hearing the must when it speaks is a start.
    zh:
      aim: 帮对方改说成一个强烈的希望。
      say:
        - 试试这个句式：“我很希望……，就算没有，我也可以……”。你会怎么说？
      easier: 比如“我很希望做好，就算没有，我也可以难过一阵再想办法”。这句话你想怎么改？
      receive:
        - 说成希望，在乎一点没少，万一不如愿，你也还有地方落脚。
      receive_none: 说法可以慢慢找。下次能听出“必须”又来了，就是个开头。
extensions:
  - id: origin
    skill: ask_meaning
    en:
      aim: Ask when the rule was useful, without probing.
      say:
        - Rules like this often helped once. What has yours been trying to protect you from?
      easier: Is it more about being criticised, or about things getting out of control?
      receive:
        - You can respect what a rule was for, and still decide it needs updating.
      receive_none: You don't need to know where a rule came from to loosen it.
    zh:
      aim: 问这条规矩曾经有什么用，不深挖往事。
      say:
        - 这样的规矩，往往曾经帮过忙。你的这条，一直想替你挡住什么？
      easier: 更像是怕被人说，还是怕事情失控？
      receive:
        - 可以承认它当初的用处，同时决定现在改一改。
      receive_none: 不知道它从哪儿来，也不妨碍把它松一松。
  - id: live
    skill: plan_step
    en:
      aim: Ask what they would do differently under a preference.
      say:
        - If it were a wish for one day, and not an order, what would you do differently?
      easier: Might you stop earlier, or ask for something?
      receive:
        - Each time you act on the looser version, you find out whether the strict one was needed.
    zh:
      aim: 问按“希望”来过，会有什么不同。
      say:
        - 要是有一天，它只是个愿望而不是命令，你会有哪里不一样？
      easier: 是会早点收工，还是敢开口提个要求？
      receive:
        - 每照着松一点的版本做一次，你就能验证一次，原来那么紧有没有必要。
homework:
  - en:
      title: Catch a must
      say:
        - A must loses some of its grip once you notice it. When you tense up this week, listen for one, and say it again as “I'd really like to, and I can cope if not”.
      smaller: Catch one must, with no need to change it.
      recall: catch a must and turn it into a preference
      review: Which musts did you catch?
    zh:
      title: 抓住一个“必须”
      say:
        - “必须”一被察觉，就会松一点。这周一紧张，就听听心里有没有它，再改口说一遍：“我很希望这样，不行我也能想办法。”
      smaller: 抓到一次就行，不用改。
      recall: 把心里的“必须”改说成“希望”
      review: 你抓到了哪些“必须”？
  - en:
      title: Bend one small rule
      say:
        - A rule loosens when you see what happens without it. Pick a harmless one, like replying at once, and let it go one time.
      smaller: Wait two minutes before doing one thing you feel you must.
      recall: bend one small rule
      review: What happened when you did?
    zh:
      title: 给一条小规矩放个假
      say:
        - 亲眼看到不照做会怎样，规矩才会松。挑一条无关紧要的，比如消息必须秒回，破一次例。
      smaller: 遇到一件“必须马上做”的小事，先等两分钟。
      recall: 给一条小规矩破一次例
      review: 破例之后，发生了什么？
