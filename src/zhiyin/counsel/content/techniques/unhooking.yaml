approach: act
problems: [general, worry, panic, social_anxiety, low_mood, self_criticism, loneliness, insomnia]
phases: [working]
intensity: 2
style: thinking
en:
  title: Unhooking from a thought
  idea: Some thoughts come back however well you argue with them. Another way is to notice one as a thought, and let it be there without following it.
  why: Pushing a thought away tends to make it rebound. Acceptance and commitment work changes how you hold it. In experiments, stepping back like this often makes a thought less distressing, with no need to settle whether it's true.
  obstacle: It may feel like a word game, or the thought may seem simply true.
  meet_obstacle: It can feel odd, and we aren't ruling on whether the thought is true. Even a true one needn't have your attention all day.
  takeaway:
    - "You gave a recurring thought a name: “{name}”."
    - You can notice a thought without arguing with it or obeying it.
zh:
  title: 和念头拉开一点距离
  idea: 有些念头，怎么跟它讲道理都还会回来。还有一个办法：认出它只是个念头，让它待着，但不跟着它走。
  why: 越想赶走一个念头，它越容易弹回来。接纳承诺方法不改它的内容，只改你和它的距离。实验发现，这样退后一步，念头常常就没那么扎人了，也不必先争出真假。
  obstacle: 可能觉得像文字游戏，或者觉得那个念头本来就是真的。
  meet_obstacle: 是会有点别扭。我们不判它的真假，就算是真的，也不必整天占着你。
  takeaway:
    - 你给那个老念头起了个名字：“{name}”。
    - 念头来了，可以只是看见它，不争，也不照办。
actions:
  - id: thought
    skill: ask_facts
    area: thoughts
    en:
      aim: Pick a recurring thought.
      say:
        - Which thought keeps coming back and pulling you in?
      easier: It may be the one that turns up when things go quiet. How does it start?
      receive:
        - A thought that has visited that often can start to sound like plain fact.
      receive_none: Any passing worry will do for practice.
    zh:
      aim: 选一个反复出现的念头。
      say:
        - 哪个念头总是回来，一来就把你卷进去？
      easier: 也许是一静下来就冒出来的那个。它通常怎么开头？
      receive:
        - 一个念头来的次数多了，听着就像真的。
      receive_none: 随便拿一个小担心来练也行。
  - id: pull
    skill: ask_facts
    area: coping
    en:
      aim: Ask what they do when hooked.
      say:
        - When it hooks you, what does it pull you away from?
      easier: Is it sleep, the thing you're doing or the people you're with?
      receive:
        - "That's what we're trying to get back: your attention, whether or not the thought leaves."
    zh:
      aim: 问被念头钩住后会怎样。
      say:
        - 陷在里面的时候，你会顾不上什么？
      easier: 是睡觉、手头的事，还是身边的人？
      receive:
        - 我们想拿回来的就是你的注意力，念头走不走倒在其次。
  - id: notice
    skill: practise
    en:
      aim: Have them preface it with “I notice I'm having the thought that”.
      say:
        - "Say this slowly to yourself: “I notice I'm having the thought…”, and then “{thought}”. What's that like?"
        - Say the thought slowly to yourself, with “I notice I'm having the thought that…” in front. What's that like?
      easier: Does it seem just as close, or a little further off?
      receive:
        - Whatever you felt, for a moment there was the thought and there was you noticing it. That's the skill.
      receive_none: That's common on a first try. The thought can stay loud, and you can still choose what to do next.
      choices:
        A little further away: That small gap is all you need to choose your next move.
        No different: That's common on a first try. It can stay loud, and you can still choose what to do next.
        It feels stronger: Looking straight at it can do that. Let it go for now, and take a look round the room.
    zh:
      aim: 请对方在念头前加上“我注意到我有个念头”。
      say:
        - 在心里慢慢说一遍：“我注意到，我有一个念头……”，再接上“{thought}”。有什么感觉？
        - 在那个念头前面加上“我注意到，我有一个念头……”，在心里慢慢说一遍。有什么感觉？
      easier: 它还是贴得那么近，还是远了一点点？
      receive:
        - 不管感觉如何，刚才那一下，你是在看着这个念头，而不是陷在里面。练的就是这个。
      receive_none: 头一回没感觉很常见。念头还在也没关系，你照样能选下一步做什么。
      choices:
        远了一点: 有这一点空隙，就够你选下一步了。
        没什么变化: 头一回这样很常见。它还在也没关系，你照样能选下一步做什么。
        反而更强烈了: 正眼看它，有时是会这样。先放一放，看看四周。
  - id: name
    skill: practise
    insight: true
    en:
      aim: Give the recurring story a short name.
      say:
        - If this were a programme your mind keeps repeating, what would you call it?
      easier: Something plain works, like “the what-if show”. What fits yours?
      receive:
        - Next time, you can greet it by name and go back to what you were doing.
      receive_none: “There's that thought again” works just as well.
    zh:
      aim: 给这个老念头起个名字。
      say:
        - 要是把它当成脑子里老在重播的节目，你会给它起个什么名字？
      easier: 随便起一个就行，比如“万一频道”。你的可以叫什么？
      receive:
        - 下次它再开播，叫一声它的名字，然后接着做你的事。
      receive_none: 说一句“它又来了”，效果也一样。
extensions:
  - id: job
    skill: ask_meaning
    en:
      aim: Ask what the mind is trying to do for them.
      say:
        - If your mind is trying to help with this thought, however clumsily, what is it trying to do?
      easier: Might it be keeping you from getting hurt, or from being caught out?
      receive:
        - You can take note of the concern without taking the order.
      receive_none: Some thoughts are only well-worn tracks, with no message in them.
    zh:
      aim: 问大脑想用这个念头帮什么忙。
      say:
        - 假如大脑是想帮你，只是方法笨了点，它是想帮你什么？
      easier: 是怕你受伤，还是怕你没准备？
      receive:
        - 它的好意可以心领，它的指挥不必照办。
      receive_none: 有些念头只是走熟了的老路，并没有什么深意。
  - id: anyway
    skill: plan_step
    en:
      aim: Ask what they would do with the thought still present.
      say:
        - With the thought still playing in the background, what would you like to get on with?
      easier: What have you been leaving until your head is clear?
      receive:
        - Then you don't have to win the argument first.
    zh:
      aim: 问带着这个念头还想做什么。
      say:
        - 就当它是背景音，你想接着去做什么？
      easier: 什么事是你一直想等脑子清静了再做的？
      receive:
        - 这样，就不必先吵赢它才能过日子。
homework:
  - en:
      title: Name it and return
      say:
        - The skill is in coming back, however often. When the thought turns up, say “there's that thought again”, and return to what you were doing.
      smaller: Do it once, with any thought.
      recall: notice the thought and return to the task in hand
      review: What happened when you let it be there?
    zh:
      title: 认出它，再回来
      say:
        - 练的是“回来”，多少次都行。那个念头出现时，说一句“它又来了”，再回到手上的事。
      smaller: 随便哪个念头，试一次就好。
      recall: 认出那个念头，再回到手上的事
      review: 由着它待在那儿的时候，后来怎么样？
  - en:
      title: Watch the traffic
      say:
        - It's easier to practise when little is at stake. On a few days, sit for two minutes with your eyes open and watch thoughts pass like cars. Stop if it's upsetting.
      smaller: Watch three thoughts go by.
      recall: spend two minutes watching thoughts come and go
      review: What did you notice about them?
    zh:
      title: 看念头来来去去
      say:
        - 没事的时候最好练。挑几天，睁着眼坐两分钟，像看路上的车一样看念头经过。觉得难受就停。
      smaller: 看三个念头经过就行。
      recall: 花两分钟看念头来来去去
      review: 看着它们的时候，你发现了什么？
