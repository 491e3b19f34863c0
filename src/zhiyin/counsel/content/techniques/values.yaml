approach: act
problems: [general, stress, worry, low_mood, self_criticism, perfectionism, procrastination, anger, conflict, expectations, loneliness, loss, indecision, habits]
phases: [working]
intensity: 1
style: feeling
en:
  title: What matters to you
  idea: A goal can be reached or missed. A value, like being kind or curious, is a direction, and you can take a step in it even on a bad day.
  why: When life is organised around getting away from pain, it tends to shrink. Acceptance and commitment work asks what you want to move towards. In studies, people tend to feel better on the days they act on what they value, even with troubles unresolved.
  obstacle: You may not know what matters, or hear only what ought to.
  meet_obstacle: After a long time coping, that can go quiet. A faint preference is enough, and it needn't sound impressive.
  takeaway:
    - "You named something that matters to you: “{value}”."
    - What matters to you is a direction, and a small step counts.
zh:
  title: 找到你在乎的方向
  idea: 难受久了，容易忘了自己本来在乎什么。把它找回来，哪怕状态不好，也知道往哪儿迈一小步。
  why: 日子要是只围着“别难受”转，会越过越窄。接纳承诺方法换了个问法：你想往哪儿去。研究发现，即使麻烦还在，做了自己看重的事的那些天，人的状态往往更好。
  obstacle: 可能说不上在乎什么，或者想到的都是“应该”。
  meet_obstacle: 光顾着应付日子，久了是会听不见自己的。有一点点偏向就够了，不用多高尚。
  takeaway:
    - 你说出了自己在乎的东西：“{value}”。
    - 在乎的东西是个方向，走一小步也算。
actions:
  - id: moment
    skill: find_strengths
    en:
      aim: Ask for a moment that felt worthwhile.
      say:
        - Think of a moment, however long ago, when you felt most like yourself. What were you doing?
      easier: It can be small, like a good talk or making something. When did time last pass without you noticing?
      receive:
        - Moments like that usually have something you care about inside them.
      receive_none: We can come at it from the other side, since what you miss also shows what matters.
    zh:
      aim: 问一个觉得值得的时刻。
      say:
        - 想一个你觉得“这才像我”的时刻，多久以前都行。那时你在做什么？
      easier: 小事就行，比如聊得投机，或者做成个小东西。上一次忘了时间，是在做什么？
      receive:
        - 这样的时刻里，通常藏着你在乎的东西。
      receive_none: 那就反过来想，你觉得缺了什么，也能看出你在乎什么。
  - id: value
    skill: ask_meaning
    area: strengths
    insight: true
    en:
      aim: Name the value.
      say:
        - You thought of “{moment}”. What was it about it that mattered to you?
        - What would you most like your days to have more of?
      easier: If nobody would ever know or applaud, what would you still want to do?
      receive:
        - A value needs no defending. It's yours because you choose it.
      receive_none: It can stay an open question, and trying small things is one way to answer it.
      choices:
        Closeness: Closeness is mostly built from small moments, so there are many chances.
        Learning or making: That's a direction with no finish line, and ten minutes of it counts.
        Being of use: Caring about that can include being of use to yourself.
        Freedom: Even a crowded life has corners where the choice is yours.
    zh:
      aim: 说出那份在乎。
      say:
        - 你想到的是“{moment}”。这里面，你最看重的是什么？
        - 你最希望日子里多一些什么？
      easier: 就算没人知道、没人夸，你还是愿意做的是什么？
      receive:
        - 在乎什么，不需要向谁证明，你选了它，它就是你的。
      receive_none: 这个问题可以先留着，试着做点小事，也是在找答案。
      choices:
        和人亲近: 亲近多半是小事攒出来的，所以机会很多。
        学点、做点东西: 这个方向没有终点，十分钟也算数。
        帮得上别人: 你想照顾的人里，也可以算上自己。
        自在、自己做主: 日子再挤，也有些角落是你说了算的。
  - id: room
    skill: ask_facts
    en:
      aim: Ask how much room it has now, without blame.
      say:
        - How much room has there been lately for what you care about?
      easier: Is it there a little, or mostly crowded out?
      receive:
        - However much or little, it's a reading of where you are and no kind of mark. A direction is always there to turn back to.
      receive_none: That can ache, and the ache shows that it still matters.
    zh:
      aim: 不带责备地问它现在占多少位置。
      say:
        - 最近的生活里，还有多少时间留给你在乎的事？
      easier: 是还有一点，还是基本被挤没了？
      receive:
        - 多也好，少也好，只是看看现在的位置，不是打分。方向一直在，随时可以转回去。
      receive_none: 被挤没了，心里会空一块，这也说明你还在乎。
  - id: step
    skill: plan_step
    en:
      aim: Choose a ten-minute step in that direction.
      say:
        - What could you do in ten minutes this week that points that way?
      easier: It might be one message, one page or one walk. Which is nearest?
      receive:
        - It counts as a step whether or not it lifts your mood.
      receive_none: Watching for a chance is enough for this week.
    zh:
      aim: 选一个十分钟就能做的小步。
      say:
        - 这周有什么十分钟就能做的事，是朝着这个方向的？
      easier: 也许是发条消息、看一页书、出去走一圈。哪样最接近？
      receive:
        - 不管做完心情有没有变好，这一步都算数。
      receive_none: 这周先留意有没有机会，就够了。
extensions:
  - id: barrier
    skill: ask_belief
    area: thoughts
    en:
      aim: Ask what inner obstacle will show up.
      say:
        - When you go to take that step, what thought or feeling is likely to get in the way?
      easier: Is it more “I'm too tired” or “there's no time for that”?
      receive:
        - It doesn't have to leave before you start. It can come along without steering.
      receive_none: Then the way is fairly clear.
    zh:
      aim: 问心里会冒出什么阻拦。
      say:
        - 真要迈这一步时，什么念头或感受最可能出来拦你？
      easier: 更像“太累了”，还是“哪有这个闲工夫”？
      receive:
        - 不用等它走了再出发。它可以跟着，只是方向盘在你手里。
      receive_none: 那这条路还算好走。
  - id: look
    skill: ask_meaning
    insight: true
    en:
      aim: Ask how they want to have lived this period.
      say:
        - Years from now, how would you like to be able to say you handled this time?
      easier: Try finishing “it was hard, and I still…”. What would you like to put there?
      receive:
        - How it turns out isn't all up to you. How you go through it is much more so.
    zh:
      aim: 问希望自己怎样度过这段日子。
      say:
        - 几年后回头看，你希望自己是怎样走过这段日子的？
      easier: 试着接一句：“那时候很难，但我还是……”你会接什么？
      receive:
        - 结果不全由你定，怎么走这一段，你能定的就多得多。
homework:
  - en:
      title: One step that matters
      say:
        - "Values come alive by being acted on. This week, make ten minutes for the step you chose: “{step}”."
        - Values come alive by being acted on. This week, give ten minutes to something you care about.
      smaller: Give it two minutes.
      recall: take one small step towards what matters to you
      review: What was it like to make room for it?
    zh:
      title: 朝在乎的方向走一步
      say:
        - 在乎的事，做了才有感觉。这周留十分钟，去做你选的那一步：“{step}”。
        - 在乎的事，做了才有感觉。这周留十分钟，给一件你看重的事。
      smaller: 两分钟也可以。
      recall: 朝自己在乎的方向走一小步
      review: 给它留出时间，是什么感觉？
  - en:
      title: Collect worthwhile moments
      say:
        - Your days hold clues to what you value. On three evenings, note the moment that felt most worth it.
      smaller: Think of one such moment before bed.
      recall: note the moments that feel worthwhile
      review: What did those moments have in common?
    zh:
      title: 收集“值得”的片刻
      say:
        - 你在乎什么，日子里都有线索。挑三个晚上，记下当天最觉得值得的一刻。
      smaller: 睡前想一个就好。
      recall: 记下觉得值得的片刻
      review: 那些片刻有什么共同点？
