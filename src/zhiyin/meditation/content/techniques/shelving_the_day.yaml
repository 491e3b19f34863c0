approach: sleep
targets: [sleep]
emotions: [anxiety, anger, shame, fatigue]
style: imagery
uses: [thought]
not_for: loss
alternatives: [resting_awake, drifting_things]
followed_by: [heavy_and_warm, resting_awake, lamps_going_out, night_sounds, drifting_things]
tone: drowsy
wording:
  en:
    title: A shelf for the night
    suits: Worries and unfinished business at bedtime
    steps:
      - Imagine a shelf with boxes
      - Give each concern a label and a box
      - Promise it a time tomorrow
      - Return to the bed
    lines:
      - say:
          - Imagine a wooden shelf, just outside your door, with a row of empty boxes on it.
          - Think of a sturdy shelf in the next room, with some plain boxes, all empty.
        depth: essential
        pause: medium
      - say: Your mind keeps going over things so that you won't forget them. The shelf can do that job.
      - say: The wood is smooth and thick. It can take far more weight than you have to give it.
        depth: extended
        pause: medium
      - say: Gather up your thoughts about {situation}, and put them in a box, just as they are.
        plain: Take whatever is on top of your mind, and put it in a box, just as it is.
        depth: essential
        pause: medium
      - say: You don't need to sort anything. A word on the label is enough.
        pause: medium
      - say: "You can say: you haven't been forgotten. I'll come to you when I'm rested."
        depth: essential
        pause: medium
      - say: Put the lid on, loosely, and slide it on to the shelf.
        pause: long
      - say: "There's a box for that thought as well: “{thought}.” It can wait there with the rest."
        plain: If there's a thought that keeps circling, there's a box for that as well.
        pause: medium
      - say: Now the small things. The message not answered, the thing to buy. They can share one.
        depth: extended
        pause: long
      - say: And anything you wish had gone differently today. Wrap that in something soft.
        depth: extended
        pause: medium
      - say: There's a box for questions that have no answer yet. They often do better for being left alone.
        depth: extended
        pause: long
      - say: And one for other people. What they think, and what they need. They have their own shelves, too.
        depth: extended
        pause: long
      - say: If there's more, take your time. One thing, one box. The shelf is as long as you need.
        depth: essential
        pause: long
      - say: If a feeling doesn't want to be put anywhere, it can stay with you. It doesn't need solving either.
        depth: extended
        pause: medium
      - say: Things tend to look larger at this hour. They'll be nearer their own size when you've rested.
        pause: medium
      - say: If something climbs out and comes to find you, that's all right. Say, not now, and take it gently back.
        depth: essential
        pause: medium
      - say: You may do that many times. It's like settling a child, with the same few words each time.
        depth: extended
        pause: long
      - say: Now there they all are, in a row. Nothing lost, and nothing that needs you.
        pause: long
      - say: The one who opens them will have had some rest. You can leave it to that person.
        depth: extended
        pause: medium
      - say: If there was something good in the day, however small, you can keep that by the pillow.
        depth: extended
        pause: long
      - say: Turn down the light over the shelf, and pull the door to.
        pause: medium
      - say: Out there, the boxes sit quietly in the dimness. They're good at waiting.
        depth: extended
        pause: medium
      - say: And here's the bed, and here's you, with nothing in your hands.
        depth: essential
        pause: long
  zh:
    title: 把心事存一晚
    suits: 睡前还惦记着没完的事
    steps:
      - 想象一个摆着盒子的架子
      - 每件心事贴个标签，装进盒子
      - 答应它醒来再说
      - 回到床上
    lines:
      - say:
          - 想象房门外面，有一个木头架子，上面摆着一排盒子。
          - 想象隔壁有一个结实的架子，摆着几个盒子，里面还什么都没有。
        depth: essential
        pause: medium
      - say: 脑子一遍一遍想，是怕你忘了。现在，可以让架子替你记着。
      - say: 木板又厚又光滑。再多的东西，它也撑得住。
        depth: extended
        pause: medium
      - say: 先把{situation}，原样装进一个盒子里。
        plain: 先把最惦记的那件事，原样装进一个盒子里。
        depth: essential
        pause: medium
      - say: 不用打开细看。在标签上写一两个字，就够了。
        pause: medium
      - say: 在心里说，这件事记下了，睡醒了再说。
        depth: essential
        pause: medium
      - say: 轻轻盖上盖子，把它推到架子上。
        pause: long
      - say: 那句“{thought}”，也有一个盒子。让它在那里等着。
        plain: 如果有一句话总在脑子里绕，也给它一个盒子。
        pause: medium
      - say: 然后是零碎的小事。没回的消息，要买的东西，可以装在一起。
        depth: extended
        pause: long
      - say: 还有今天那些不太如意的地方。用一块软布，轻轻包起来。
        depth: extended
        pause: medium
      - say: 还没有答案的问题，也有一个盒子。搁一搁，它们常常自己就清楚一些。
        depth: extended
        pause: long
      - say: 再有一个，装别人的事。别人怎么想，别人要什么。他们也有自己的架子。
        depth: extended
        pause: long
      - say: 还有的话，就慢慢来。一件事，一个盒子。架子上，有的是地方。
        depth: essential
        pause: long
      - say: 如果有一种心情，哪里都不想去，就让它留在身边。它也不需要解决。
        depth: extended
        pause: medium
      - say: 这个时候想事情，什么都显得特别大。休息过后，它们会小一些。
        pause: medium
      - say: 要是哪件事又跑回来找你，没关系。说一声，现在不用，再轻轻送回去。
        depth: essential
        pause: medium
      - say: 也许要送好几次。就像哄孩子，每次都是那一两句话。
        depth: extended
        pause: long
      - say: 现在，它们整整齐齐排在那里。一样也没丢，一样也不用你管。
        pause: long
      - say: 到时候来开盒子的，是休息过的你。就交给那个你吧。
        depth: extended
        pause: medium
      - say: 今天要是有一点点好的事情，可以把它留在枕头边。
        depth: extended
        pause: long
      - say: 把架子上方的灯关小，把门轻轻带上。
        pause: medium
      - say: 盒子们安安静静，留在门外。它们很有耐心。
        depth: extended
        pause: medium
      - say: 这边是床，是你。两只手里，什么都不用拿了。
        depth: essential
        pause: long
