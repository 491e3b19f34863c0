approach: behavioural_activation
problems: [perfectionism, procrastination]
phases: [working]
intensity: 1
style: doing
en:
  title: The first five minutes
  idea: Putting something off is usually a way of dodging a feeling that comes with it, and has little to do with laziness. The feeling tends to be worst just before starting, so we make the start tiny.
  why: "Research on procrastination describes it as short-term mood repair: relief now, paid for later. Self-blame adds to the bad feeling and so to the delay. Plans of the form “when this happens, I'll do that” have been found to help people start."
  obstacle: Five minutes may seem pointless with so much to do.
  meet_obstacle: Five minutes won't finish it. It turns something unstarted into something started, which is much easier to come back to.
  takeaway:
    - "You found a way in: “{first}”."
    - Starting is the hardest part, so it pays to make the start very small.
zh:
  title: 先做五分钟
  idea: 拖着不做，多半是在躲那件事带来的某种感觉，跟懒关系不大。这种感觉往往在动手前最强，所以我们把开头缩到很小。
  why: 研究认为，拖延是在给当下的心情救急：先轻松一下，以后再还。自责会让感觉更糟，于是更想拖。而“到了某个时候，我就做某个动作”这样的计划，被发现确实能帮人开始。
  obstacle: 事情那么多，可能觉得五分钟没用。
  meet_obstacle: 五分钟是做不完，但它能把“还没开始”变成“已经开了头”，再回来就容易多了。
  takeaway:
    - 你找到了一个入口：“{first}”。
    - 最难的是开头，所以开头越小越好。
actions:
  - id: task
    skill: ask_facts
    area: problems
    en:
      aim: Pick one put-off task.
      say:
        - What's one thing you've been putting off that keeps nagging at you?
      easier: Which one would be the biggest relief to have begun?
      receive:
        - A job that's waiting takes energy even while you aren't doing it.
    zh:
      aim: 选一件拖着的事。
      say:
        - 有哪件事你一直拖着，又一直惦记着？
      easier: 哪一件要是开了头，你会最松一口气？
      receive:
        - 悬着的事，就算没在做，也一直在耗电。
  - id: feeling
    skill: ask_meaning
    area: triggers
    en:
      aim: Find the feeling that is being avoided.
      say:
        - The one you've been putting off is “{task}”. When you think of starting, what feeling comes up?
        - When you think of starting, what feeling comes up?
      easier: Is it more dread, boredom or confusion?
      receive:
        - Delay spares you the discomfort for a while. A small enough start only asks you to feel it briefly.
      choices:
        It's too big: Then it needs cutting down until one piece fits in your hand.
        I might do it badly: Then the first go is allowed to be rough, and nobody need see it.
        It's so dull: Then a short stretch with a clear end will help more than willpower.
    zh:
      aim: 找出在躲的那种感觉。
      say:
        - 你拖着的是“{task}”。一想到要动手，冒出来的是什么感觉？
        - 一想到要动手，冒出来的是什么感觉？
      easier: 更像是发怵、嫌烦，还是一头雾水？
      receive:
        - 拖着，能暂时躲开那点不舒服。开头够小的话，只需要忍它一小会儿。
      choices:
        太多了，无从下手: 那就把它切小，小到一伸手就能拿起来。
        怕做不好: 那第一遍就允许它很粗糙，反正不用给人看。
        太枯燥了: 那定个很短的时间、到点就停，比硬逼自己管用。
  - id: first
    skill: plan_step
    en:
      aim: Define the first physical action.
      say:
        - What's the very first thing your hands would do, in under five minutes?
      easier: It might be opening the file, or putting the form on the table. What's yours?
      receive:
        - After five minutes you're really allowed to stop. That's what makes it safe to start.
      receive_none: Then the first step is to look at it for two minutes and write down one thing that's unclear.
    zh:
      aim: 定出第一个具体动作。
      say:
        - 五分钟以内、动手就能做的第一个动作是什么？
      easier: 比如打开文档，或者把材料摆到桌上。你的是什么？
      receive:
        - 做满五分钟，是真的可以停。说话算数，下次才敢开始。
      receive_none: 那第一步就是看它两分钟，写下一个没弄明白的地方。
  - id: cue
    skill: plan_step
    en:
      aim: Fix when and where.
      say:
        - Your way in is “{first}”. When and where will you do it?
        - When and where could you give it five minutes?
      easier: Would it be easier straight after this, or after a meal tomorrow?
      receive:
        - With the moment chosen in advance, there's one less argument to have with yourself.
      receive_none: You can leave it open, and put what you need where you'll see it.
    zh:
      aim: 定下时间和地点。
      say:
        - 你的第一个动作是“{first}”。打算什么时候、在哪儿做？
        - 你可以在什么时候、在哪儿给它五分钟？
      easier: 是聊完就做容易些，还是明天某顿饭后？
      receive:
        - 时间提前定了，到时候就少跟自己商量一回。
      receive_none: 先不定也行，把要用的东西放在看得见的地方。
extensions:
  - id: lure
    skill: plan_step
    en:
      aim: Put a little distance from the usual distraction.
      say:
        - What usually pulls you away just as you're about to begin?
      easier: Is it your phone, or other jobs that suddenly seem urgent?
      receive:
        - Making a distraction slightly harder to reach usually works better than resisting it.
    zh:
      aim: 给最常见的干扰加一点距离。
      say:
        - 每次刚要开始，通常是什么把你拉走的？
      easier: 是手机，还是突然变得很急的别的事？
      receive:
        - 让干扰离得远一点、麻烦一点，通常比硬扛着有效。
  - id: forgive
    skill: ask_belief
    insight: true
    en:
      aim: Ask how they could meet a lapse without self-attack.
      say:
        - If you do put it off again, what could you say to yourself that would make it easier to come back?
      easier: One option is “that happened, and I can still do five minutes”. What would your line be?
      receive:
        - The less it hurts to think about the task, the sooner you can pick it up again.
    zh:
      aim: 问再拖延时怎样不攻击自己。
      say:
        - 要是又拖了，对自己说句什么，会更容易回到这件事上？
      easier: 比如“拖了就拖了，现在还能做五分钟”。你的那句会是什么？
      receive:
        - 想起这件事时越不难受，就越容易重新拿起来。
homework:
  - en:
      title: Five minutes, then choose
      say:
        - The aim is only to begin. Your way in is “{first}”. Set a timer for five minutes, then stop or carry on as you like.
        - The aim is only to begin. Set a timer for five minutes on something you've put off, then stop or carry on as you like.
      smaller: Just open it, or lay out what you need.
      recall: give five minutes to a put-off task
      review: How did doing it compare with dreading it?
    zh:
      title: 做五分钟再说
      say:
        - 目标只是开个头。你的第一个动作是“{first}”。定五分钟的闹钟，响了以后想停就停。
        - 目标只是开个头。挑一件拖着的事，定五分钟的闹钟，响了以后想停就停。
      smaller: 只把它打开，或者把东西摆好。
      recall: 把拖着的事先做五分钟
      review: 真做起来，和之前想的比怎么样？
  - en:
      title: Leave a way back in
      say:
        - Restarting is easier when the next move is obvious. Each time you stop, write down the very next small action.
      smaller: Write the next action for one task.
      recall: write down the next small action before stopping
      review: What was it like to come back to it?
    zh:
      title: 给下次留个入口
      say:
        - 知道下一步做什么，就容易再开始。每次停下前，写一句接下来的第一个小动作。
      smaller: 只给一件事写下下一步。
      recall: 在停下前写好下一个小动作
      review: 再回来做的时候，感觉怎么样？
