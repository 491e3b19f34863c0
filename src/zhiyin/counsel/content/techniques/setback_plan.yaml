approach: cbt
problems: [general]
phases: [closing]
intensity: 1
style: doing
en:
  title: A plan for rough patches
  idea: Rough patches come back for everyone, and one doesn't undo what you've learned. It's easier to plan for it now than in the middle of it.
  why: Under strain, people fall back on old habits and forget what helped. Relapse prevention work deals with this by writing down the early signs and a first step in advance, so that less has to be worked out on a bad day.
  obstacle: Thinking about setbacks may feel like inviting one.
  meet_obstacle: "It's like keeping an umbrella by the door: it doesn't bring the rain. We can keep this short."
  takeaway:
    - Your early sign is “{sign}”, and your first step is “{tool}”.
    - A rough patch doesn't undo your progress, and noticing it early makes it easier to meet.
zh:
  title: 给低谷留一份预案
  idea: 状态有起有落，谁都一样，再遇到低谷不等于前面白走了。趁现在把办法想好，比到时候现想容易得多。
  why: 压力一大，人就容易回到老习惯，想不起什么管用。所以预防反复的通常做法，是提前写下苗头和第一步，难受的那天照着做就行。
  obstacle: 提前想低谷，可能让人觉得不吉利，或者心里发慌。
  meet_obstacle: 这就像在门口放把伞，并不会把雨招来。我们简单备一下就好。
  takeaway:
    - 你要留意的苗头是“{sign}”，到时候的第一步是“{tool}”。
    - 低谷不会抹掉你走过的路，早点发现，就好应对一些。
actions:
  - id: risk
    skill: ask_facts
    area: triggers
    en:
      aim: Ask which coming situations could be hard.
      say:
        - Looking at the next few months, what's most likely to knock you off balance?
      easier: Is it more likely to be a busy stretch, or something with another person?
      receive:
        - What you can see coming is less likely to catch you off guard.
      receive_none: Nothing on the horizon, then, so we'll make a plan that fits any rough patch.
    zh:
      aim: 问接下来哪些情形可能比较难。
      say:
        - 往后几个月，什么情况最可能让你又不好受？
      easier: 更可能是忙不过来的时候，还是和人有关的事？
      receive:
        - 心里先有个数，到时候就不容易措手不及。
      receive_none: 眼下看不到什么坎，那就备一份通用的。
  - id: sign
    skill: clarify
    en:
      aim: Identify their earliest warning sign.
      say:
        - What would be the first small sign that you were slipping?
      easier: Think of how it began last time. What changed first?
      receive:
        - An early sign is a reminder to look after yourself, at the point when that's easiest.
      choices:
        Worse sleep: Sleep often shifts first, and it's an easy thing to keep an eye on.
        Pulling away from people: That one is quiet, so unanswered messages make a useful marker.
        More self-criticism: Then the tone of that inner voice can be your signal.
    zh:
      aim: 找出最早出现的苗头。
      say:
        - 状态开始往下走的时候，你身上最早的苗头是什么？
      easier: 想想上一回是怎么开始的。最先变的是什么？
      receive:
        - 苗头是在提醒你该照顾自己了，这时候调整也最省力。
      choices:
        睡眠变差: 睡眠常常最先变，也比较容易留意到。
        不想理人: 这个苗头不太显眼，可以拿攒着没回的消息当个提醒。
        又开始责怪自己: 那一发现又在责怪自己，就当是个提醒。
  - id: tool
    skill: plan_step
    en:
      aim: Choose the first thing they will do on seeing the sign.
      say:
        - "Suppose you notice it: “{sign}”. Of the things that have helped, which will you do first?"
        - Of the things that have helped, which will you do first when you notice a slip?
      easier: Pick what you could manage on a bad day. Would it be getting outside, or writing the thought down?
      receive:
        - One step decided in advance saves you from having to think it up when you're low.
    zh:
      aim: 定下看到苗头后先做的一件事。
      say:
        - 哪天又发现“{sign}”，试过的办法里，你会先用哪一个？
        - 发现状态往下走时，试过的办法里，你会先用哪一个？
      easier: 挑一个状态差也做得到的。是出门走走，还是把想法写下来？
      receive:
        - 第一步提前定好，难受的时候就不用再费神想了。
  - id: support
    skill: plan_step
    area: relationships
    en:
      aim: Ask who they would turn to if that is not enough, including professional help.
      say:
        - And if that isn't enough, who could you turn to?
      easier: It could be someone you know, or a doctor or counsellor. Which would be easier to approach?
      receive:
        - If a dip lasts a couple of weeks or gets in the way of daily life, that's the time for a doctor or counsellor too. If you ever feel unsafe, get help straight away.
      receive_none: Then a doctor, a counsellor or a support line can be the name in that space. You don't have to be at your worst to contact one.
    zh:
      aim: 问如果还不够可以找谁，包括专业帮助。
      say:
        - 要是这样还不够，你可以找谁？
      easier: 可以是认识的人，也可以是医生或者心理咨询师。哪一种你比较开得了口？
      receive:
        - 如果低谷持续两周左右，或者影响到日常生活，就该找医生或心理咨询师看看了。要是觉得自己不安全，请马上求助。
      receive_none: 那这一栏可以先写上医生、心理咨询师或者心理援助热线。不用等到撑不住了才去找。
extensions:
  - id: story
    skill: ask_belief
    area: thoughts
    en:
      aim: Anticipate the discouraging thought that a setback brings.
      say:
        - On a bad day, what might your mind try to tell you about all your progress?
      easier: For many people it's “I'm back where I started”. What would your version be?
      receive:
        - If it turns up, you'll have met it before. A bad day is a poor judge of a whole journey.
    zh:
      aim: 预想低谷时会冒出的泄气话。
      say:
        - 状态差的那天，你心里可能会冒出什么泄气话？
      easier: 很多人会想“又回到原点了”。换成你，会是哪一句？
      receive:
        - 这话真冒出来的时候，你心里就有数了。状态最差那天下的结论，不作数。
  - id: message
    skill: practise
    insight: true
    en:
      aim: Have them write a line to themselves for that day.
      say:
        - What would you like to say, from here, to yourself on that day?
      easier: It can be as plain as “this has passed before”. What would you want to hear?
      receive:
        - Words of your own are often easier to trust on a hard day than anyone else's.
    zh:
      aim: 请对方给那天的自己留一句话。
      say:
        - 现在的你，想给那天的自己留一句什么话？
      easier: 像“上次也过去了”这么简单就行。那天的你会想听到什么？
      receive:
        - 难熬的时候，自己留下的话，往往比别人的更听得进去。
homework:
  - en:
      title: Write the plan on one card
      say:
        - A plan only helps if you can find it. Write down your early sign, your first step and who to contact, and keep it somewhere easy to reach.
      smaller: Save just the first step as a note in your phone.
      recall: write down your plan for rough patches
      review: What did you put in it?
    zh:
      title: 把预案写成一张卡片
      say:
        - 预案要找得到才有用。把苗头、第一步和可以找的人写下来，放在顺手的地方。
      smaller: 只把第一步存进手机备忘录。
      recall: 把低谷预案写下来
      review: 你在上面写了些什么？
  - en:
      title: A weekly check on yourself
      say:
        - Slips are easier to catch with a regular look. Pick a time each week to ask how you've been sleeping, who you've talked to and what you need.
      smaller: Set one weekly reminder that says “How am I doing”.
      recall: take a few minutes to check in with yourself
      review: What did you find when you checked?
    zh:
      title: 每周问问自己
      say:
        - 定期看一眼，苗头就不容易漏掉。每周挑个固定时间问问自己：睡得怎样，和谁聊过，现在需要什么。
      smaller: 设一个每周提醒，就写“最近还好吗”。
      recall: 留几分钟问问自己的近况
      review: 问过自己之后，你发现了什么？
