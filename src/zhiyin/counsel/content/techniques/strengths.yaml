approach: general
problems: [general, panic, low_mood, self_criticism, loss]
phases: [assessment, working]
intensity: 1
style: feeling
en:
  title: What already helps
  idea: Few problems are equally bad every hour. The slightly easier times hold clues to what works for you, and they're easy to overlook.
  why: When mood is low, memory brings up matching moments and skips the rest. Solution-focused work looks for the exceptions on purpose, because doing more of something you already can is easier than learning something new.
  obstacle: It may feel as if nothing has helped, or like being told to look on the bright side.
  meet_obstacle: Nothing here cancels how hard it's been. We're only looking for a bit less bad, and getting through a day counts.
  takeaway:
    - Asked what has carried you before, you said “{before}”.
    - The slightly easier moments are worth studying, because they show what works for you.
zh:
  title: 找找已经管用的
  idea: 再难的事，也很少每时每刻都一样难。稍微好过一点的那些时候，藏着对你管用的办法，只是平时顾不上看。
  why: 心情不好时，人更容易想起糟糕的片段，别的就漏掉了。焦点解决方法会专门去找这些“例外”，因为把已经会的多做一点，比从头学一样新的容易。
  obstacle: 可能觉得什么都不管用，或者像是被劝着“往好处想”。
  meet_obstacle: 这不是要你往好处想，难就是难。我们找的只是“没那么糟”的时候，把一天撑下来也算。
  takeaway:
    - 说起以前是靠什么撑过来的，你说：“{before}”。
    - 稍微好过一点的时候值得留意，那里有对你管用的办法。
actions:
  - id: exception
    skill: find_strengths
    area: strengths
    en:
      aim: Ask for a time when it was even slightly easier.
      say:
        - When was the last time it felt even a little lighter?
      easier: Ten minutes counts, like a shower or a walk. Which part of the day is least hard?
      receive:
        - Even a brief let-up is worth a closer look.
      receive_none: Then it's been relentless, and you've been getting through without a break.
    zh:
      aim: 问一个哪怕稍微好过一点的时候。
      say:
        - 最近一次觉得稍微松快一点，是什么时候？
      easier: 十分钟也算，比如洗澡、走路的时候。一天里，哪一段相对没那么难熬？
      receive:
        - 哪怕只是一小会儿，也值得细看。
      receive_none: 那就是一直没能歇口气，你是这样一天天撑过来的。
  - id: ingredient
    skill: clarify
    area: coping
    en:
      aim: Find what tends to make the difference.
      say:
        - What do you think takes the edge off for you, even slightly?
      easier: Does it have more to do with who's around, or with what you're doing?
      receive:
        - That's a clue to what you've been needing, and there may be more than one way to get it.
      receive_none: It's often hard to tell from the inside. Earlier times may show it more clearly.
    zh:
      aim: 找出是什么让情况好一点。
      say:
        - 你觉得，是什么能让你稍微缓一缓？
      easier: 这更多是和身边有谁有关，还是和手上在做什么有关？
      receive:
        - 从这里能看出你需要的是什么，顺着它，也许还能找到别的办法。
      receive_none: 身在其中，常常看不出来。往前想想，也许更清楚。
  - id: before
    skill: find_strengths
    area: strengths
    insight: true
    en:
      aim: Ask what in them got them through an earlier hard time.
      say:
        - Think of another hard stretch you've come through. What was it in you that kept you going?
      easier: It might be stubbornness, humour or caring about someone. What would a person who knows you say?
      receive:
        - What carried you then can be hard to feel when you're worn out, but it rarely disappears.
      receive_none: It's hard to see your own part from close up. Looking for help, as you are now, is one piece of it.
    zh:
      aim: 问以前的难关是靠自己的什么走过来的。
      say:
        - 想想以前走过的一段难日子。那时候，你是靠自己身上的什么撑下来的？
      easier: 可能是一股倔劲，可能是会自嘲，也可能是心里有牵挂。了解你的人会怎么说？
      receive:
        - 当初撑着你的东西，累的时候可能感觉不到，但很少会真的消失。
      receive_none: 自己的长处，自己往往最难看见。你现在在想办法，这就是其中一样。
  - id: more
    skill: plan_step
    en:
      aim: Choose one helpful thing to do a little more of.
      say:
        - What's one small thing that helps, and doesn't cost you the next day, that you could do a bit more of?
      easier: Think of something that takes ten minutes. Would it be resting, moving or talking to someone?
      receive:
        - It doesn't have to fix anything. Its job is to give you a little more room.
      receive_none: We'll leave that open. Just noticing the easier moments is enough to begin with.
    zh:
      aim: 选一件管用的小事，多做一点。
      say:
        - 有哪件小事，做了能好过一点，第二天也不会后悔，这周可以多做一点？
      easier: 想一件十分钟就能做的。是歇一歇、动一动，还是找人说两句？
      receive:
        - 不指望它解决问题，能让你多喘一口气就够了。
      receive_none: 那就先空着。能留意到好过一点的时候，就可以了。
extensions:
  - id: holding
    skill: find_strengths
    area: strengths
    en:
      aim: Ask what they do that stops things getting worse.
      say:
        - With all this going on, what are you doing that keeps it from being worse?
      easier: Eating, turning up and biting your tongue all count. What have you kept going?
      receive:
        - Effort that goes into holding things steady is invisible, because all it shows is what didn't go wrong.
      receive_none: From the inside it can feel like nothing, even while it takes all you have.
    zh:
      aim: 问对方做了什么，让情况没有更糟。
      say:
        - 这么多事压着，你做了些什么，才没让情况变得更糟？
      easier: 还在吃饭，还在出门，忍住没说气话，这些都算。你还在坚持着什么？
      receive:
        - 用来稳住局面的力气是看不见的，因为它换来的只是“没出事”。
      receive_none: 自己可能觉得什么也没做，其实光是撑着就很费力。
  - id: says
    skill: ask_meaning
    area: strengths
    insight: true
    en:
      aim: Ask what their coping says about them.
      say:
        - If someone else had carried all this, what would you think it said about them?
      easier: One word is plenty, like patient or determined. Which word would you pick?
      receive:
        - We often see in others what we miss in ourselves. You're owed at least as fair a hearing.
    zh:
      aim: 问这些坚持说明自己是怎样的人。
      say:
        - 要是换成别人扛着这些走到今天，你会觉得那是个怎样的人？
      easier: 一个词就够，比如能忍、有韧劲。你会选哪个词？
      receive:
        - 放在别人身上看得见的，到自己这儿常常就漏了。你也该被公道地看待。
homework:
  - en:
      title: Catch the easier moments
      say:
        - Easier moments slip by unrecorded. When one comes this week, note where you were and what you were doing.
      smaller: Notice one such moment, with no need to write it down.
      recall: notice the moments that feel a little easier
      review: What was going on in those moments?
    zh:
      title: 留意好过一点的时候
      say:
        - 好过一点的时候，往往一晃就忘了。这周碰上了，就记一下当时在哪儿、在做什么。
      smaller: 留意到一次就行，不用写。
      recall: 留意那些好过一点的时候
      review: 那些时候，你都在做什么？
  - en:
      title: A little more of what helps
      say:
        - What has helped before is the best bet for now. Pick one such thing that's kind to your body too, and make time for it twice this week.
      smaller: Give it two minutes, once.
      recall: make time for something that helps
      review: How did you feel afterwards?
    zh:
      title: 把管用的事多做一点
      say:
        - 以前管用的，现在最值得再试。挑一件管用又不伤身的事，这周给它留两次时间。
      smaller: 只做一次，两分钟就好。
      recall: 留点时间做一件对自己有帮助的事
      review: 做完以后感觉怎么样？
