approach: general
problems: [general]
phases: [closing]
intensity: 1
style: feeling
en:
  title: What has changed
  idea: Change tends to be gradual, so it's easy to miss or put down to luck. Looking back shows what you did, which is the part you can do again.
  why: Gains tend to last better when people can see their own part in them and say what they did. That's why structured programmes end with a review. It includes what's still hard, so that the picture is one you can trust.
  obstacle: It may feel as if not enough has changed.
  meet_obstacle: It doesn't have to be a success story. What hasn't moved is worth saying too, and helps show what support you need next.
  takeaway:
    - What you most want to keep is “{keep}”.
    - What you've practised is yours, and you can go on using it.
zh:
  title: 看看走过的路
  idea: 变化是一点点发生的，很容易没察觉，或者被当成运气。回头看一看，是为了认出你自己做了什么，那是以后还能再用的。
  why: 看得见自己的功劳、说得出自己是怎么做的，进步往往更保得住。所以有计划的课程最后都会回顾一遍，也包括还没解决的部分，这样的总结才信得过。
  obstacle: 可能觉得变化还不够。
  meet_obstacle: 不用把它讲成一个成功故事。没变的地方也值得说，正好看看接下来还需要什么帮助。
  takeaway:
    - 你最想留下的是“{keep}”。
    - 练过的东西是你自己的，以后还能接着用。
actions:
  - id: different
    skill: ask_facts
    en:
      aim: Ask what is different from the start.
      say:
        - Think back to when we began. What's different now, even slightly?
      easier: It might come less often, or pass more quickly. Which is nearer the truth for you?
      receive:
        - Looking back shows where you've got to, which is hard to see from one day to the next.
      receive_none: That's important to say, and it isn't a failure of yours. It may mean a different kind of help would suit you better.
    zh:
      aim: 问和刚开始比有什么不同。
      say:
        - 回想我们刚开始聊的时候。现在有什么不一样了，哪怕只有一点？
      easier: 也许是难受来得少了，也许是过去得快了。你的情况更像哪一种？
      receive:
        - 天天过着不觉得，回头一比，才看得清自己走到了哪儿。
      receive_none: 这一点说出来很重要，也不是你没做好。也许换一种帮助会更适合你。
  - id: part
    skill: celebrate
    area: strengths
    insight: true
    en:
      aim: Ask what they themselves did.
      say:
        - What have you done along the way that took some effort?
      easier: Trying something once, or coming back after a bad week, both count. Which of those is true of you?
      receive:
        - The talking happened here, but the living was done by you, so it goes with you.
      receive_none: You kept coming back to look at something difficult, and that was your doing.
    zh:
      aim: 问其中自己做了什么。
      say:
        - 这一路上，你做了哪些不容易的事？
      easier: 试过一个新办法，或者状态不好还是回来聊了，都算。你做过哪样？
      receive:
        - 话是在这里聊的，日子是你自己过的，所以这些你都带得走。
      receive_none: 你一次次回来面对不好受的事，这就是你做的。
  - id: keep
    skill: summarise
    area: coping
    insight: true
    en:
      aim: Ask which idea or habit they will keep.
      say:
        - Of everything we've tried, what do you most want to keep?
      easier: What would you pass on to someone who's where you were?
      receive:
        - One thing you really use is worth more than ten you only remember.
      receive_none: Knowing what doesn't suit you is useful as well.
    zh:
      aim: 问最想留下哪个想法或做法。
      say:
        - 聊过、试过的这些里，你最想留下哪一样？
      easier: 要是有人正处在你当初的位置，你会告诉对方什么？
      receive:
        - 办法不在多，有一样真用得上就好。
      receive_none: 知道什么不适合自己，也是收获。
  - id: left
    skill: clarify
    area: problems
    en:
      aim: Ask what is still hard.
      say:
        - And what's still hard?
      easier: Which situation would you still rather not face?
      receive:
        - That's worth being honest about, and not everything has to be finished. You can keep working on it, here or with a person who can help.
      receive_none: Then enjoy that. If something comes up later, it won't undo this.
    zh:
      aim: 问还有什么仍然难。
      say:
        - 还有什么，是现在仍然觉得难的？
      easier: 哪种情形，你还是不太想面对？
      receive:
        - 不必样样都解决了才算数。以后可以接着来聊，也可以找专业的人帮忙。
      receive_none: 那就好好享受这一段。以后再有起伏，也不会抹掉现在。
extensions:
  - id: self
    skill: ask_meaning
    area: strengths
    insight: true
    en:
      aim: Ask what they have learned about themselves.
      say:
        - What do you know about yourself now that you didn't at the start?
      easier: Is it about what you need, or what you can handle?
      receive:
        - That kind of knowledge carries over to problems we never talked about.
      receive_none: Some of it may only show the next time you need it.
    zh:
      aim: 问对自己有了什么新认识。
      say:
        - 关于你自己，有什么是现在知道、当初还不知道的？
      easier: 是更清楚自己需要什么，还是更清楚自己扛得住什么？
      receive:
        - 这样的认识，遇到我们没聊过的事，也用得上。
      receive_none: 有些收获，要到下次用上时才看得出来。
  - id: ahead
    skill: plan_step
    en:
      aim: Ask what they want to turn towards.
      say:
        - What would you like to give your attention to next?
      easier: Is it a person, a plan or simply some rest?
      receive:
        - Having something to move towards helps keep the ground you've gained.
    zh:
      aim: 问接下来想把心思放在哪里。
      say:
        - 接下来，你想把心思放在什么上？
      easier: 是某个人、某个打算，还是先好好歇一阵？
      receive:
        - 前面有点盼头，走过的路也更容易守住。
homework:
  - en:
      title: A note to your future self
      say:
        - What's clear now can fade. Write a few lines on where you began, what helped and what you want to remember.
      smaller: Write the one thing you want to remember.
      recall: write a note to your future self
      review: What did you most want to remember?
    zh:
      title: 给以后的自己留几句话
      say:
        - 现在清楚的，过一阵可能就淡了。写几句留着：当初是什么样，什么帮到了你，最想记住什么。
      smaller: 只写最想记住的那一句。
      recall: 给以后的自己留几句话
      review: 你最想让自己记住的是什么？
  - en:
      title: Keep one thing going
      say:
        - A skill stays when it has a place in the week. Choose the one that helped most, and attach it to something you already do.
      smaller: Decide which one it will be.
      recall: give one helpful habit a regular place
      review: Where did it fit in?
    zh:
      title: 把一样做法留在生活里
      say:
        - 一个办法，在生活里有固定位置才留得住。挑最管用的那个，接在你本来就会做的事后面。
      smaller: 先定下是哪一个。
      recall: 给一个管用的做法留个固定位置
      review: 你把它安排在了什么时候？
