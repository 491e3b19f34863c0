approach: general
problems: [general, indecision]
phases: [assessment, working]
intensity: 1
style: feeling
en:
  title: A picture of a better day
  idea: It's easier to head somewhere than just away from something. Picturing an ordinary day that's a bit better gives us something to aim at.
  why: “Feel better” gives you nothing to do tomorrow, while “eat breakfast sitting down” does. Research on goals finds that specific, nearby ones are acted on more than vague ones, and they make progress visible.
  obstacle: A better day may be hard to imagine right now.
  meet_obstacle: When things have been hard for a while, imagining gets hard too. One slightly easier hour is enough to work with.
  takeaway:
    - "On a better day, you pictured this: “{doing}”."
    - Better doesn't have to come all at once. One point up is enough to aim for.
zh:
  title: 想象好一点的一天
  idea: 光知道“不想再这样”，还不知道该往哪儿走。把好一点的普通一天想具体，方向就出来了。
  why: “想开心一点”没法照着做，“坐下来吃顿早饭”就可以。关于目标的研究发现，具体的、够得着的目标更容易落实，有了进展也看得见。
  obstacle: 眼下可能想象不出好一点是什么样。
  meet_obstacle: 难受久了，连想象都会费劲。能想到稍微轻松的一个小时，就够用了。
  takeaway:
    - 你想象中好一点的那天，是这样的：“{doing}”。
    - 不用一下子全好，先往上走一分就够了。
actions:
  - id: morning
    skill: clarify
    en:
      aim: Ask for the first small sign of a better day.
      say:
        - Suppose you wake up one day and this weighs a little less. What's the first thing you'd notice?
      easier: Would it be more in your body, like feeling rested, or in your head, like less noise?
      receive:
        - Change tends to show first in small things, so they're worth knowing in advance.
      receive_none: It may be too far off to feel, so let's try it from the outside.
    zh:
      aim: 问好一点的一天，最先有什么小迹象。
      say:
        - 假如哪天醒来，这些事没那么压着你了。你最先会发现什么不一样？
      easier: 会是身上轻快一些，还是脑子里清静一些？
      receive:
        - 变化通常先从小地方露头，提前知道，到时候才认得出来。
      receive_none: 现在还感觉不到也正常，我们换个角度想。
  - id: doing
    skill: ask_facts
    en:
      aim: Turn the picture into something they would be doing.
      say:
        - On a better day, what would you be doing that you aren't doing now?
      easier: It might be cooking, replying to someone or stopping on time. What has dropped out of your days?
      receive:
        - Feelings can't be ordered up, but what you do can sometimes go first and bring them along.
      receive_none: Then it may be the same day with less weight on it, which is a real difference too.
    zh:
      aim: 把画面落到具体在做的事上。
      say:
        - 好一点的那天，你会做什么现在没在做的事？
      easier: 也许是做顿饭、回个消息，或者到点就休息。最近有什么事从你的生活里消失了？
      receive:
        - 心情没法说变就变，不过行动有时可以先走一步，把心情带过来。
      receive_none: 那也许事情还是那些事，只是没那么沉了，这也是实实在在的不同。
  - id: now
    skill: clarify
    scale: 10
    en:
      aim: Ask where they are now, from 0 to 10.
      say:
        - If that day is 10, and 0 is as far from it as you've been, where are you now?
      easier: A rough guess is fine. Is it nearer 2, 5 or 8?
      receive:
        - That gives us a marker. We only need to think about the next point up.
    zh:
      aim: 请对方用0到10分说说现在的位置。
      say:
        - 如果那一天是10分，离它最远的时候是0分，你现在大概在几分？
      easier: 凭感觉就行。更接近2分、5分，还是8分？
      receive:
        - 这样就有了个起点。我们只看往上的那一分。
  - id: step
    skill: plan_step
    en:
      aim: Ask what one point higher would look like.
      say:
        - For the better day, you said “{doing}”. What would a very small piece of that look like this week?
        - What would be different if you were just one point higher?
      easier: Think of five minutes of it. Would it fit better in the morning or the evening?
      receive:
        - A small piece can be tried before everything else is sorted out.
      receive_none: We can leave the step for later. Having a direction comes first.
    zh:
      aim: 问高一分会是什么样子。
      say:
        - 说起好一点的那天，你想到的是“{doing}”。这周先做其中很小的一点，可以是什么？
        - 只往上走一分的话，会有什么不一样？
      easier: 就想五分钟的事。放在早上合适，还是晚上合适？
      receive:
        - 这样的一小步，不用等别的事都解决了才开始。
      receive_none: 这一步可以以后再定，先有方向就好。
extensions:
  - id: others
    skill: ask_facts
    area: relationships
    en:
      aim: Ask what an onlooker would see.
      say:
        - If someone saw you on that day, how could they tell things were better?
      easier: Would it be your face, your pace or how much you talk?
      receive:
        - Outward signs are useful, because they sometimes change before you feel any different.
      receive_none: A change can be real without showing on the outside.
    zh:
      aim: 问旁人会看到什么变化。
      say:
        - 要是那天有人见到你，会从哪儿看出你好些了？
      easier: 是从表情、走路的样子，还是话多话少？
      receive:
        - 外在的迹象很有用，有时候自己还没觉得，它们已经先变了。
      receive_none: 有些变化外人看不出来，但一样是真的。
  - id: matters
    skill: ask_meaning
    insight: true
    en:
      aim: Ask why that day matters to them.
      say:
        - What would it mean to you, to have more days like that?
      easier: Is it mostly about peace, closeness or feeling like yourself?
      receive:
        - The reason behind a goal is what you can lean on when progress is slow.
    zh:
      aim: 问那样的一天为什么重要。
      say:
        - 要是这样的日子多一些，对你来说意味着什么？
      easier: 更多是图个安心，是和人亲近，还是觉得又像自己了？
      receive:
        - 进展慢的时候，能撑住人的就是这个“为什么”。
homework:
  - en:
      title: Borrow from the better day
      say:
        - You needn't feel better before trying a piece of a better day. Choose one small thing from it and do it once this week.
      smaller: Do just its first two minutes.
      recall: try one small piece of a better day
      review: What was it like to do?
    zh:
      title: 从那一天里借一件小事
      say:
        - 不必等心情好了，才去过好一点的日子。从那一天里挑一件小事，这周先做一次。
      smaller: 只做开头两分钟。
      recall: 做一件“好一点的那天”会做的小事
      review: 做的时候是什么感觉？
  - en:
      title: Describe the day
      say:
        - Detail turns a wish into a direction. Write a few lines on an ordinary better day, from waking to bedtime, and underline the part nearest to hand.
      smaller: Write one sentence about the morning.
      recall: describe a better day in a few lines
      review: Which part seemed nearest to hand?
    zh:
      title: 把那一天写下来
      say:
        - 想得越具体，越知道往哪儿走。用几句话写写好一点的普通一天，从起床写到睡觉，再把最够得着的那件事圈出来。
      smaller: 只写一句，说说那天早上。
      recall: 把好一点的一天写下来
      review: 里面哪件事看着最够得着？
