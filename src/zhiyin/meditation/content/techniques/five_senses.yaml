approach: mbsr
targets: [grounding, present_moment]
emotions: [anxiety, anger, unrecognised, neutral]
contraindications: [sight]
alternatives: [solid_ground, sounds, one_object]
followed_by: [solid_ground, having_the_thought, naming_feelings, kind_voice, sky_and_weather, one_small_step]
tone: steady
wording:
  en:
    title: Coming to your senses
    suits: Panic, overwhelm, or feeling far away
    steps:
      - With eyes open, name things in the room
      - Touch two textures
      - Notice sounds, smell and taste
      - Say where you are and what day it is
    lines:
      - say:
          - With your eyes open, let's find out what's around you. Use whichever senses work for you.
          - Let's get to know this place, with eyes open. Skip any sense that doesn't work for you.
        depth: essential
      - say:
          - Pick out three things nearby, and name each one slowly to yourself.
          - Find three ordinary things around you. Give each one its name, without hurrying.
        depth: essential
        pause: medium
      - say: Choose one of them, and take in its details. Its shape, its edges, its colour.
        pause: medium
      - say: Now find something you hadn't noticed until this moment, however small.
        depth: extended
        pause: medium
      - say: Notice how big the space is. What's nearest to you, and what's furthest away?
        depth: extended
        pause: medium
      - say: Choose a colour, or a shape, and find it in as many places as you can.
        depth: extended
        pause: long
      - say: Now touch. Notice the cloth of your clothes, or the surface by your hand. Is it rough, or smooth?
        depth: essential
        pause: medium
      - say: Find a second thing that feels different. Cooler, perhaps, or harder.
        pause: medium
      - say: Go between the two, as if you had to describe the difference to someone.
        depth: extended
        pause: long
      - say: Notice the temperature on your face, and on your hands. Is it the same in both places?
        depth: extended
        pause: medium
      - say: You may still notice {sensation}. That can carry on in the background, while you attend to what's out here.
        plain: You may still feel stirred up. That can carry on in the background, while you attend to what's out here.
      - say: Now sound. Find one sound close by, and one further off.
        plain: Now the air around you. Find where it feels coolest on your skin.
        tags: [hearing]
        depth: essential
        pause: medium
      - say: See if there's a quieter one underneath, something that's been there all along.
        depth: extended
        pause: long
      - say: Is there any scent here? Soap, or fabric, or nothing much. Nothing much is an answer too.
        pause: medium
      - say: And taste. Perhaps there's a trace of the last thing you drank.
        depth: extended
        pause: medium
      - say: "If your mind pulls towards {situation}, tell it: later. Right now, I'm here."
        plain: "If your mind pulls you somewhere else, tell it: later. Right now, I'm here."
        depth: essential
      - say: Now go round again, at your own speed. One thing around you, one thing to touch, one sound.
        plain: Now go round again, at your own speed. One thing around you, and one thing to touch.
        tags: [hearing]
        pause: long
      - say: These things aren't asking anything of you. They're simply here, being ordinary.
        depth: extended
        pause: medium
      - say: Find something here that's older than a year, and something that's quite new.
        depth: extended
        pause: long
      - say: Pick whichever of them is most pleasant, or least bother, and stay with it.
        depth: extended
        pause: long
      - say: Notice that you can move your attention on purpose, even when feelings are strong.
        pause: medium
      - say: See if you can take in the whole room at once, with you in the middle of it.
        depth: extended
        pause: medium
      - say: Say to yourself where you are, and what day it is. This place. This moment.
        depth: essential
        pause: long
  zh:
    title: 回到五感
    suits: 惊慌、情绪太满，或者觉得恍惚的时候
    steps:
      - 睁着眼睛，说出身边的东西
      - 摸两种不同的质地
      - 留意声音、气味和味道
      - 告诉自己身在哪里、今天星期几
    lines:
      - say:
          - 睁着眼睛，我们来认一认周围。哪种感官方便，就用哪一种。
          - 我们睁着眼睛，熟悉一下这个地方。不方便的部分，跳过就好。
        depth: essential
      - say:
          - 在身边找三样东西，在心里，一样一样说出名字。
          - 找出身边三样平常的东西，不着急，挨个叫出它们的名字。
        depth: essential
        pause: medium
      - say: 从里面挑一样，仔细留意它的形状，它的边角，它的颜色。
        pause: medium
      - say: 再找一样刚才没注意到的东西，多小都可以。
        depth: extended
        pause: medium
      - say: 感觉一下这个地方有多大。什么离你最近，什么离你最远？
        depth: extended
        pause: medium
      - say: 选一种颜色，或者一种形状，找一找，身边还有哪些地方有它。
        depth: extended
        pause: long
      - say: 现在，感觉一下衣服的布料，或者手边的东西。是粗糙的，还是光滑的？
        depth: essential
        pause: medium
      - say: 再找一样手感不同的。也许更凉一点，也许更硬一点。
        pause: medium
      - say: 来回比一比，就好像等一下要讲给别人听，它们哪里不一样。
        depth: extended
        pause: long
      - say: 感觉一下脸上的温度，再感觉手上的。两个地方一样吗？
        depth: extended
        pause: medium
      - say: 也许你还能感觉到{sensation}。让它留在背景里，你继续留意外面。
        plain: 心里也许还不平静。让它留在背景里，你继续留意外面。
      - say: 接下来是声音。找一个近处的，再找一个远处的。
        plain: 接下来是空气。找一找，哪里的皮肤觉得最凉。
        tags: [hearing]
        depth: essential
        pause: medium
      - say: 在这些声音底下，有没有一个更轻的，其实一直都在？
        tags: [hearing]
        depth: extended
        pause: long
      - say: 周围有什么气味吗？也许是衣服上的，也许什么都没有。没有，也是答案。
        pause: medium
      - say: 再留意一下嘴里，有没有刚才喝过的东西，留下的一点味道。
        depth: extended
        pause: medium
      - say: 如果心思又跑向{situation}，就告诉它，等一等，我现在在这里。
        plain: 如果心思又跑开了，就告诉它，等一等，我现在在这里。
        depth: essential
      - say: 现在按自己的速度，再来一遍。一样东西，一种触感，一个声音。
        plain: 现在按自己的速度，再来一遍。一样东西，一种触感。
        tags: [hearing]
        pause: long
      - say: 这些东西对你没有任何要求。它们只是平平常常，在你身边。
        depth: extended
        pause: medium
      - say: 找一样用了很久的东西，再找一样比较新的。
        depth: extended
        pause: long
      - say: 挑一个最让你舒服的，或者最不打扰你的，在那里多停一停。
        depth: extended
        pause: long
      - say: 你也许发现了，就算情绪很强，注意力放在哪里，你还是可以选。
        pause: medium
      - say: 试着把整个房间一起收进来。四周是这些东西，中间是你。
        depth: extended
        pause: medium
      - say: 在心里告诉自己，我在什么地方，今天是星期几。此时此刻，我在这里。
        depth: essential
        pause: long
