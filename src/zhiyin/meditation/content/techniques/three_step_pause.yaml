approach: mbct
targets: [autopilot, present_moment, acceptance]
emotions: [anxiety, anger, fatigue, sadness, neutral, unrecognised]
up_to: 8
contraindications: [trauma, panic]
alternatives: [solid_ground, naming_feelings, one_object]
followed_by: [thoughts_are_not_facts, making_room, one_small_step, compass, kind_voice]
tone: steady
wording:
  en:
    title: The three-step pause
    suits: Being swept along by a busy or difficult day
    steps:
      - Notice thoughts, feelings and body
      - Gather attention on one anchor
      - Widen to the whole body and the room
      - Ask what is needed next
    lines:
      - say: This pause has three steps, shaped like an hourglass. Wide, then narrow, then wide again.
        depth: essential
      - say: First, ask what's here. What thoughts are going by? Some may be about {situation}.
        plain: First, ask what's here. What thoughts are going by just now?
        depth: essential
        pause: medium
      - say: You needn't follow them. It's more like reading the headlines, without opening the stories.
        depth: extended
        pause: medium
      - say: What feelings are here? Give them a simple name, if you can.
        depth: essential
        pause: medium
      - say: There may be more than one, and they may not agree with each other.
        depth: extended
        pause: medium
      - say: Notice whether you're leaning towards something, or away from something. Wanting, or not wanting.
        depth: extended
        pause: long
      - say: And in the body? Perhaps {sensation}, and perhaps other things too.
        plain: And what's your energy like? Speeded up, or running low?
        pause: medium
        tags: [inward]
      - say: "You might say: all right, this is how it is just now. It's already here, so I may as well know it."
        pause: long
      - say: Second, gather your attention in to one place. The breath, wherever you feel it most.
        plain: Second, gather your attention in to one place. Your hands, just where they're resting.
        depth: essential
        pause: medium
        tags: [breath]
      - say: Feel it rise, and feel it fall. For now, that's the whole job.
        plain: Feel their warmth, and what they're touching. For now, that's the whole job.
        pause: long
        tags: [breath]
      - say: This is the narrow part of the hourglass, where one grain goes through at a time.
        depth: extended
        pause: medium
      - say: When the mind goes back to its lists, notice that, and gather it in again.
        depth: extended
        pause: long
      - say: The lists will be there afterwards. For this short while, nothing is being decided.
        depth: extended
        pause: medium
      - say: One moment, and then the next. They only ever come singly.
        depth: extended
        pause: long
      - say: See how fine your attention can be. There may be more going on in this one place than you'd think.
        depth: extended
        pause: long
      - say: Third, widen out again. Take in the whole of you, and the room around you.
        depth: essential
        pause: medium
      - say: Everything you found at the start may still be here. Now it has a larger space to be in.
        pause: medium
      - say: Notice your posture, and the look on your face, as if from the inside.
        plain: Notice the space in front of you, behind you, and on each side.
        depth: extended
        pause: long
        tags: [inward]
      - say: "If something is uncomfortable, you might say to it: it's all right, you can be here too."
        depth: extended
        pause: long
      - say: On automatic, one thing sets off the next before we know it. You've just made a gap.
        pause: medium
      - say: Think how you were when we started, and notice the pace you're going at now.
        depth: extended
        pause: medium
      - say: From here, you might carry on as you were, or rest, or do something differently.
        depth: extended
        pause: medium
      - say: "Ask yourself, without forcing an answer: what do I need now?"
        depth: essential
        pause: long
  zh:
    title: 三步停顿
    suits: 被忙乱的一天推着走的时候
    steps:
      - 看看此刻的念头、情绪和身体
      - 把注意力收到一处
      - 再扩展到全身和周围
      - 问问自己现在需要什么
    lines:
      - say: 这个练习有三步，形状像一个沙漏。先放宽，再收拢，最后再放宽。
        depth: essential
      - say: 第一步，看看此刻有什么。脑子里有哪些念头？也许，正想着{situation}。
        plain: 第一步，看看此刻有什么。脑子里，正有哪些念头经过？
        depth: essential
        pause: medium
      - say: 不用跟进去。就像只扫一眼标题，不点开正文。
        depth: extended
        pause: medium
      - say: 此刻有什么情绪？可以的话，给它一个简单的名字。
        depth: essential
        pause: medium
      - say: 也许不止一种，也许它们还互相矛盾。
        depth: extended
        pause: medium
      - say: 留意一下，心里是在盼着什么，还是在躲着什么。
        depth: extended
        pause: long
      - say: 身体呢？也许有{sensation}，也许还有别的感觉。
        plain: 精神怎么样？是绷得很紧，还是快没电了？
        pause: medium
        tags: [inward]
      - say: 可以对自己说，好，现在就是这样。先不改变什么，只是知道。
        pause: long
      - say: 第二步，把注意力收到一个地方。感觉呼吸的一起一伏。
        plain: 第二步，把注意力收到一个地方。感觉你的双手，就在它们现在的位置。
        depth: essential
        pause: medium
        tags: [breath]
      - say: 鼓起来，又落回去。这会儿，只有这一件事。
        plain: 感觉手的温度，还有它碰到的东西。这会儿，只有这一件事。
        pause: long
        tags: [breath]
      - say: 这里是沙漏最细的地方，一次，只通过一粒沙。
        depth: extended
        pause: medium
      - say: 脑子又去盘算事情了，就知道一下，再把它收回来。
        depth: extended
        pause: long
      - say: 那些事，等一下都还在。这一小段时间，什么都不用决定。
        depth: extended
        pause: medium
      - say: 这一刻，然后是下一刻。时间从来都是一点一点来的。
        depth: extended
        pause: long
      - say: 看看注意力能有多细。就这么一个地方，变化也许比你想的多。
        depth: extended
        pause: long
      - say: 第三步，再把注意力放宽。感觉整个自己，还有周围的空间。
        depth: essential
        pause: medium
      - say: 开头发现的那些，也许都还在。只是现在，容纳它们的地方变大了。
        pause: medium
      - say: 感觉一下自己的姿势，还有脸上的表情。
        plain: 感觉一下前面，后面，还有两边的空间。
        depth: extended
        pause: long
        tags: [inward]
      - say: 如果有什么不太舒服，可以对它说，没关系，你也可以在这里。
        depth: extended
        pause: long
      - say: 顺着惯性的时候，一件事赶着一件事。而你刚刚，留出了一个空隙。
        pause: medium
      - say: 想想刚开始的时候，再感觉一下，你现在的节奏。
        depth: extended
        pause: medium
      - say: 从这里出发，你可以继续，可以休息，也可以换一种做法。
        depth: extended
        pause: medium
      - say: 轻轻问问自己，我现在需要什么？不急着回答。
        depth: essential
        pause: long
