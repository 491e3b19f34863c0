approach: act
problems: [expectations, indecision]
phases: [working]
intensity: 1
style: feeling
en:
  title: Whose expectation is it
  idea: Other people's hopes can get so mixed with our own that it's hard to tell them apart. Sorting them doesn't mean turning against anyone. You may well choose to keep some.
  why: Research on motivation, across cultures, finds that the same effort sits differently when it's chosen than when it's driven by guilt. Doing something for people you love can be wholly your own choice. What wears people down is feeling they have no say.
  obstacle: Even asking the question may feel disloyal.
  meet_obstacle: You can be grateful to people and still want something different. Thinking it through here commits you to nothing.
  takeaway:
    - "You put your own wish into words: “{mine}”."
    - You can care about people and still have a say in which expectations you carry.
zh:
  title: 这是谁的期待
  idea: 别人的期待听得久了，会和自己的心愿混在一起。把它们分一分，不是要跟谁对着干，有些你也许本来就愿意留着。
  why: 不同文化里的动机研究都发现：同样是努力，出于自愿和出于内疚，滋味很不一样。为在乎的人付出，完全可以是自己的选择；真正磨人的，是觉得自己没得选。
  obstacle: 光是这么想一想，可能就觉得对不起人。
  meet_obstacle: 感激一个人，和有自己的想法，可以同时存在。在这里想一想，不等于要做什么。
  takeaway:
    - 你说出了自己的心意：“{mine}”。
    - 在乎别人，和自己拿主意，并不冲突。
actions:
  - id: should
    skill: ask_facts
    area: thoughts
    en:
      aim: Name the heaviest expectation.
      say:
        - Which “you should” weighs on you most?
      easier: Is it about achieving, about how to live or about looking after others?
      receive:
        - An expectation can go on speaking even when nobody is in the room.
    zh:
      aim: 说出最沉的那份期待。
      say:
        - 哪一句“你应该……”压得你最重？
      easier: 是关于要有出息，关于该怎么过日子，还是关于要照顾好别人？
      receive:
        - 有些期待，就算没人在跟前说，也会一直在心里响。
  - id: whose
    skill: clarify
    area: relationships
    en:
      aim: Ask whose voice it is, without pressing.
      say:
        - When “{should}” runs through your head, whose voice is it in?
        - When you feel that pressure, whose voice is it in?
      easier: You needn't name anyone. Is it someone close, or people in general?
      receive:
        - Knowing where it comes from doesn't blame anyone. It lets you hear it as one view.
      receive_none: After long enough, an expectation can lose its sender.
      choices:
        Someone close to me: It weighs more from someone who matters, because the bond feels at stake.
        People in general: “Everyone” is hard to answer, since there's nobody in particular to talk to.
        Mostly my own: Then you also have some say over its terms.
    zh:
      aim: 问这是谁的声音，不追问。
      say:
        - “{should}”，这话最像是谁说的？
        - 这股压力，主要是从谁那儿来的？
      easier: 不用说是谁。是亲近的人，还是周围的风气？
      receive:
        - 看清它从哪儿来，不是要怪谁，只是这样它就成了一种看法，而不是唯一的答案。
      receive_none: 时间久了，是会分不清它从哪儿来的。
      choices:
        亲近的人: 越是亲近的人，话越重，因为里面还牵着感情。
        周围的人都这么想: “大家都这样”最难反驳，因为你都不知道该找谁说。
        主要是我自己: 那这条要求怎么定，你也有发言权。
  - id: mine
    skill: ask_meaning
    insight: true
    en:
      aim: Ask which part they would freely choose.
      say:
        - If nobody would be disappointed either way, what would you want?
      easier: Would you want the same thing at your own pace, or something different?
      receive:
        - You don't have to act on that for it to count. It deserves a seat at the table.
      receive_none: After a long time listening to others, your own wishes can be faint. They tend to come back in small things first.
    zh:
      aim: 问哪一部分是自己也愿意的。
      say:
        - 假如怎么选都没人失望，你自己想要的是什么？
      easier: 是同样的事、按自己的节奏来，还是另一种活法？
      receive:
        - 不一定马上照着做，但你的心意也该有一个位置。
      receive_none: 听别人的听久了，自己的声音会变小。它通常先从小事上回来。
  - id: space
    skill: plan_step
    en:
      aim: Find one small, safe choice of their own.
      say:
        - What's one small thing you could do your own way, without a showdown?
      easier: It might be how you spend one evening. Where do you have a little room?
      receive:
        - Some guilt may come with it. Guilt can mean that you care, without meaning that you've done wrong.
      receive_none: When there's that little room, knowing your own mind is something you can still keep.
    zh:
      aim: 找一个安全的、能自己做主的小选择。
      say:
        - 有哪件小事，不用跟谁摊牌，你就可以按自己的意思来？
      easier: 比如一个晚上怎么过。你在哪儿还有一点余地？
      receive:
        - 做的时候可能会有点内疚。内疚可以只是因为你在乎，不一定是做错了。
      receive_none: 余地这么小的时候，心里清楚自己想要什么，就已经很不容易。
extensions:
  - id: behind
    skill: ask_meaning
    area: relationships
    en:
      aim: Ask what lies behind the expectation, without excusing it.
      say:
        - What hope or fear do you think lies behind that expectation?
      easier: Could it be about your security, or about how things look?
      receive:
        - Seeing the reason doesn't oblige you to comply. Sometimes the same concern can be met by another road.
    zh:
      aim: 问期待背后是什么，但不替人开脱。
      say:
        - 你觉得那份期待背后，是在盼什么，或者怕什么？
      easier: 是怕你过得不安稳，还是怕别人说闲话？
      receive:
        - 明白了缘由，也不等于必须照办。同一份担心，有时可以用别的方式回应。
  - id: fear
    skill: ask_belief
    area: thoughts
    en:
      aim: Ask what disappointing someone would mean.
      say:
        - If you did disappoint them, what do you fear it would mean?
      easier: Is it more about losing closeness, or about feeling you'd failed them?
      receive:
        - With that much at stake, no wonder it's been heavy. Someone's disappointment is a feeling of theirs, and isn't the measure of you.
    zh:
      aim: 问让人失望意味着什么。
      say:
        - 要是真让人失望了，你最怕这意味着什么？
      easier: 更怕关系变远，还是更怕觉得自己亏欠了？
      receive:
        - 牵着这么多，难怪一直放不下。不过别人的失望是别人的心情，不说明你这个人不好。
homework:
  - en:
      title: Mine, theirs, both
      say:
        - Sorting gets easier with real examples. When you catch an “I should” this week, note it and mark it mine, theirs or both.
      smaller: Sort just one.
      recall: sort your shoulds into yours, theirs and both
      review: Which turned out to be your own?
    zh:
      title: 我的、别人的、共同的
      say:
        - 有了实际的例子就好分了。这周心里冒出“我应该”时，记下来，标上：我的、别人的，还是共同的。
      smaller: 只分一条就好。
      recall: 给心里的“应该”分一分是谁的
      review: 哪些是你自己真心想要的？
  - en:
      title: One choice of your own
      say:
        - Your own voice gets clearer with use. Make one small, safe choice this week only because you want to, and notice what comes up.
      smaller: Before one small choice, ask yourself what you'd like.
      recall: make one small choice purely for yourself
      review: What came up when you did?
    zh:
      title: 自己做一回主
      say:
        - 自己的声音，越用越清楚。这周做一个安全的小决定，理由只是“我想”，留意一下心里的反应。
      smaller: 做一个小选择前，先问问自己想要什么。
      recall: 只因为自己想，做一个小决定
      review: 那样做的时候，心里是什么感觉？
