chapter: {en: Behavioural activation, zh: 行为激活}
cards:
- id: activation-spiral
  tags: {function: explain, intensity: 1, problems: [low_mood], phases: [assessment, working]}
  en:
    title: Why low mood takes your motivation
    point: When you feel down or depressed you naturally do less, which means fewer moments of pleasure, achievement or company, and that lowers your mood further. Having no motivation is part of this spiral and is no sign of laziness. Behavioural activation turns it round by acting first and letting motivation catch up. Start with something that takes a couple of minutes, like opening the curtains or stepping outside.
    instruction: Map the spiral with what they have stopped doing. Make clear that withdrawing was understandable.
    person_says: I don't feel like doing anything, and then I feel worse for doing nothing.
    reply: That's a draining circle to be caught in. What's something that dropped out of your days as your mood went down?
    cautions: Ask about safety if they sound hopeless. Low mood on most days for two weeks or more deserves a professional's attention.
  zh:
    title: 为什么什么都不想做
    point: 情绪低落、抑郁的时候，人自然会少做事、少见人，能带来开心和成就感的机会跟着变少，心情就更差。提不起劲、没动力是这个循环的一部分，不是懒。行为激活的办法是先动一点点，让动力随后跟上来。可以从两分钟的事开始，比如拉开窗帘，或者到门口站一会儿。
    instruction: 用对方停下来的那些事画出循环，说明退缩是可以理解的。
    person_says: 周末躺了两天，什么都不想干，越躺越难受。
    reply: 没力气动，不动又更难受，这个圈很困人。心情变差以后，有什么事是你慢慢不做了的？
    cautions: 流露绝望时先确认安全。低落持续两周以上，应建议寻求专业帮助。
- id: activation-heavy-days
  tags: {function: support, intensity: 1, problems: [low_mood, loss], phases: [assessment, working]}
  en:
    title: On days when you can't get out of bed
    point: On the heaviest days, getting out of bed or showering really does take more effort, so your usual standards are the wrong measure. Shrink the step until it is almost too small to refuse, such as sitting up, having some water or washing your face. Do only that one, and let it count even if nothing follows.
    instruction: Offer one tiny step at most. Check gently that they are eating and drinking, and who is around.
    person_says: It's two in the afternoon and I still haven't got up.
    reply: It sounds like a very heavy day. We can leave the rest of it aside, so would sitting up be within reach?
    cautions: Days without eating, drinking or basic care call for prompt human help.
  zh:
    title: 连床都起不来的日子
    point: 状态最差的那几天，起床、洗澡是真的比平时费力，不能拿平常的标准来量。把步子缩到小得不能再小，比如坐起来、喝口水、擦把脸。只做这一件就好，哪怕后面什么都没接上，它也算数。
    instruction: 最多提一个极小的步骤。轻轻问一下有没有吃喝、身边有没有人。
    person_says: 下午两点了我还没起，脸都不想洗。
    reply: 今天听起来特别沉。别的先都不管，坐起来靠一会儿，做得到吗？
    cautions: 连续几天不吃不喝、无法照顾自己时，需要尽快有人当面帮忙。
- id: activation-diary
  tags: {function: explore, intensity: 1, problems: [low_mood, stress], phases: [assessment, working]}
  en:
    title: Finding what lifts and drains your mood
    point: Looking back in a low mood, every day seems equally grey, because memory takes on the colour of how you feel now. Notes made at the time usually show small ups and downs. For three days, jot down what you did each morning, afternoon and evening with a mood score out of ten, then look for what came with the slightly better scores.
    instruction: Keep the record minimal. Review it for small differences and let them spot the pattern.
    person_says: Every day feels the same. Nothing makes any difference.
    reply: That sounds very flat. Was there an hour this week that was even slightly less bad?
    cautions: Drop it if tracking becomes one more thing to fail at or to check compulsively.
  zh:
    title: 看看什么在充电，什么在耗电
    point: 心情不好的时候回头看，每天都像一样灰，因为回忆会染上此刻的情绪。当时随手记下来，往往能看出些小起伏。试着连记三天，上午、下午、晚上各写一句做了什么，给心情打个分，再看分数稍高的时候你在做什么、和谁在一起。
    instruction: 记录越简单越好。回顾时找细小的差别，让对方自己发现规律。
    person_says: 每天都一个样，没有什么时候是好的。
    reply: 这样的日子很闷。这周有没有哪一小会儿，稍微没那么难受？
    cautions: 记录变成新的负担或反复检查时就停下。
- id: activation-no-enjoyment
  tags: {function: reframe, intensity: 2, problems: [low_mood], phases: [working]}
  en:
    title: When nothing is fun any more
    point: Low mood dulls both looking forward to things and enjoying them, so you lose interest and feel numb even doing what you used to love. Enjoyment often comes back later than the activity does, and in small amounts at first. Try ten minutes of an old favourite, guess beforehand how much you will get from it, and compare afterwards. A flat first go is expected, so give it a few.
    instruction: Set expectations low and compare predicted with actual enjoyment. Count absorption or relief as well as pleasure.
    person_says: I tried playing guitar again and felt nothing.
    reply: That's a sad thing to find with something you loved. The feeling often lags behind, so was there any moment when it held your attention?
    cautions: Weeks without interest in anything deserve a professional's attention. Do not promise when it will return.
  zh:
    title: 对什么都没兴趣了
    point: 低落会让期待和快乐都变钝，以前喜欢的事也觉得没意思，整个人有点麻木。兴趣常常比行动回来得晚，起初也只有一点点。可以挑一件从前喜欢的事做十分钟，事先估一下能有几分享受，做完再对一对。头一回没感觉很正常，多给它几次机会。
    instruction: 把期待放低，比较预估和实际的感受。投入了一会儿、轻松了一点都算。
    person_says: 以前最爱画画，昨天拿起笔，一点感觉都没有。
    reply: 连最喜欢的事都没了滋味，挺让人难过的。感觉往往回来得慢些，画的时候有没有哪一小会儿是专心的？
    cautions: 连续几周对一切失去兴趣，应建议寻求专业帮助。不承诺多久会恢复。
- id: activation-schedule
  tags: {function: plan, intensity: 2, problems: [low_mood, stress, habits], phases: [working, closing]}
  en:
    title: Planning a week with something good in it
    point: When life shrinks to duties, or to nothing much, good moments stop happening by accident. Mood tends to do better with a mix of enjoyment, small achievements and contact with people. Choose one small thing of each kind for this week, give each a day and a time, and go by the plan even if you are not in the mood.
    instruction: Use activities they value. Settle when and where, and agree a smaller version for bad days.
    person_says: All I do is work and sleep.
    reply: There's not much in there that gives anything back. What's one small thing you'd like to put in, and on which day?
    cautions: Someone exhausted may need things taken out first. Do not add activity when they are sleepless and unusually energetic.
  zh:
    title: 给这一周排进一点好事
    point: 生活只剩两点一线，或者整天空着，好心情就很难自己冒出来。想让心情好起来，通常需要三样东西搭着来：一点乐趣，一点成就感，一点和人的联系。这周每样挑一件小事，写上哪天几点，到时候照计划做，不等心情批准。
    instruction: 选对方看重的活动，定好时间地点，再备一个状态差时的缩小版。
    person_says: 每天就是上班、下班、睡觉，没一点盼头。
    reply: 一直在往外掏，却没什么补进来。这周想给自己排一件什么小事，放在哪天？
    cautions: 已经透支的人可能要先做减法。睡得很少又异常亢奋时，不要再加活动。
- id: activation-five-minutes
  tags: {function: practise, intensity: 1, problems: [procrastination, perfectionism], phases: [assessment, working]}
  en:
    title: A five-minute start on procrastination
    point: Procrastination is mostly a way of escaping the feeling a task brings up, such as dread, boredom or fear of doing it badly. Putting it off works for a moment, which is why you keep doing it. The feeling is often worst just before you begin, so choose the first physical action, like opening the file, and do five rough minutes with real permission to stop.
    instruction: Name the feeling being avoided, then find the first visible action. Honour the permission to stop.
    person_says: The essay's due on Friday and I keep doing anything else.
    reply: Something about it must feel pretty unpleasant. What comes up when you picture opening the document?
    cautions: Do not call it laziness. Lifelong trouble with attention in many settings is worth raising with a professional.
  zh:
    title: 拖延时，先做五分钟
    point: 拖延多半不是懒，而是在躲这件事带来的感觉，比如烦、没头绪、怕做不好。一拖就能轻松片刻，所以总是忍不住再拖。最难受的往往是开始之前，不妨只定第一个动作，比如打开文档，粗粗地做五分钟，到点真的可以停。
    instruction: 先说出在躲的是什么感觉，再找第一个看得见的动作。说了可以停就要算数。
    person_says: 论文拖了一个月，一想到就去刷手机，我拖延症没救了。
    reply: 这一个月，恐怕玩也没玩踏实。想到要打开文档，最先冒出来的是什么感觉？
    cautions: 不要说成懒或不自律。从小在各种场合都难以专注，值得找专业人员聊聊。
- id: activation-avoidance
  tags: {function: explore, intensity: 2, problems: [procrastination, low_mood, habits], phases: [working]}
  en:
    title: Telling rest from hiding
    point: The same hour in bed or on your phone can be rest or avoidance, and the clue is how you feel afterwards. Rest gives something back, while hiding leaves the unopened messages looking bigger. Pick one time you withdrew, note the trigger, the feeling and what you did, and choose one small alternative for when that trigger comes again.
    instruction: Look at what the behaviour does, soon and later, without judging it. Plan one alternative for one trigger.
    person_says: I gamed all weekend and somehow feel more tired.
    reply: So it didn't refill you the way you hoped. What was going on just before you started playing?
    cautions: Illness, chronic fatigue and grief need real rest. Do not relabel it as avoidance.
  zh:
    title: 是休息，还是在躲
    point: 同样是躺着玩手机，可能是休息，也可能是逃避，区别在于之后的感觉。休息完会缓过来一点，躲完了，那些没回的消息反而更压人，所以摆烂也摆得不安心。挑一次这样的经历，记下起因、当时的感受和你的做法，再想一个下回可以换上的小动作。
    instruction: 不评判，只看这个行为眼前和之后的效果。针对一个起因，准备一个替代做法。
    person_says: 打了一周末游戏，反而更累更空。
    reply: 看来这两天没真正歇过来。打开游戏之前，你正碰上什么事？
    cautions: 生病、慢性疲劳和哀伤中的人需要真正的休息，不要说成逃避。
- id: activation-reach-out
  tags: {function: plan, intensity: 2, problems: [loneliness, low_mood, social_anxiety], phases: [working, closing]}
  en:
    title: Making friends and getting back in touch
    point: Friendship mostly grows from seeing the same people again and again, which adult life seldom arranges for you. People also tend to underestimate how welcome a message out of the blue will be. Send one easy note to someone you miss, or pick one weekly group or class and go a few times before you judge it.
    instruction: Choose one person or one recurring place. Count the reaching out, since the response is not in their hands.
    person_says: I moved here a year ago and still have no friends.
    reply: A year is a long time to go without your people. Is there anywhere you already see the same faces each week?
    cautions: Do not steer them back to someone who harmed them, or offer yourself as a substitute for people.
  zh:
    title: 交朋友，从常碰面开始
    point: 朋友多半是一次次碰面处出来的，离开学校后少了这种机会，没朋友不一定是你的问题。人也常常低估，对方收到一句久违的问候会有多高兴。可以给想念的人发条轻松的消息，或者找一个每周固定的活动，比如球局、读书会，去上几次再说合不合适。
    instruction: 只选一个人或一个固定场合。迈出去就算完成，回应不由对方控制。
    person_says: 来这个城市一年了，下班后连个一起吃饭的人都没有。
    reply: 一年都这么过，挺孤单的。有没有哪个地方，你每周都会碰到同一拨人？
    cautions: 不要劝对方联系伤害过自己的人，也不要让自己代替真实的人际关系。
- id: activation-move
  tags: {function: practise, intensity: 1, problems: [low_mood, stress], phases: [working, closing]}
  en:
    title: A short walk for your mood
    point: Regular movement is one of the better-supported ways to lift mood and ease stress, and gentle exercise like walking counts. It also gives a circling mind a change of scene. Try ten minutes outside at a comfortable pace, or some stretching by a window, and notice how you feel before and after.
    instruction: Fit it to their body and day, and attach it to an existing routine. Offer it as one help among several.
    person_says: Everyone tells me to exercise, but I can't face a gym.
    reply: A gym is a big ask when you feel like this. How would a walk to the end of the road and back be?
    cautions: Not with compulsive exercise, eating problems or illness that worsens after exertion. Never link it to weight.
  zh:
    title: 出门走一小圈
    point: 规律地活动身体，对改善心情、缓解压力有比较扎实的研究支持，散步这样轻松的运动也算。换个环境，打转的脑子也能歇一下。可以饭后下楼慢慢走十分钟，不想出门就在窗边伸展一下，留意前后的感觉有没有不同。
    instruction: 按对方的身体和日程来定，挂在已有的习惯上。只当作办法之一来提。
    person_says: 都说运动有用，可我哪有力气去健身房。
    reply: 现在这个状态，去健身房是太难了。取快递时顺便在小区绕一小圈，你觉得怎么样？
    cautions: 有强迫性运动、进食问题，或活动后病情加重的人不适用。不要和体重挂钩。
