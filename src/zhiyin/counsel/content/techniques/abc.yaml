approach: rebt
problems: [general, stress, worry, social_anxiety, low_mood, self_criticism, anger, conflict, insomnia]
phases: [working]
intensity: 2
style: thinking
disputes: true
en:
  title: Event, belief, feeling
  idea: Between what happens and how we feel, there's what we tell ourselves about it. The event is real and it matters, but that middle part is where we get some say.
  why: "This is Albert Ellis's ABC: an activating event, a belief, and its consequences. One unanswered message can leave a person hurt, worried or unbothered, depending on what they take it to mean. Checking such beliefs is central to cognitive approaches, which have been tested widely for anxiety and low mood."
  obstacle: It may sound as if the problem were all in your head.
  meet_obstacle: What happened is real, and some situations do need to change. We're only checking whether a thought is adding weight to something that's already heavy.
  takeaway:
    - "Looking for a fairer view, you came to this: “{fairer}”."
    - What you tell yourself about an event shapes how it feels, and that part can be checked.
zh:
  title: 事情、想法和情绪
  idea: 从一件事发生，到心里难受，中间还隔着我们对自己说的一句话。事情本身当然有分量，不过中间这句话，是我们能做点主的地方。
  why: 这是心理学家埃利斯提出的ABC：事件、信念和结果。同样是消息没人回，有人伤心，有人担心，有人不当回事，差别就在怎么理解它。检查这些想法是认知方法的核心，这类方法在焦虑和低落方面有大量研究支持。
  obstacle: 听起来可能像在说“都是你想多了”。
  meet_obstacle: 事情是真的，有些处境也确实该变。我们只是看看，有没有哪个想法在本来就重的担子上又加了一块。
  takeaway:
    - 试着想得公道一些时，你说的是：“{fairer}”。
    - 怎么理解一件事，会影响它有多伤人，而这个理解是可以核对的。
actions:
  - id: event
    skill: ask_facts
    area: triggers
    en:
      aim: Get one upsetting event, as plain facts.
      say:
        - Take one recent thing that upset you. If a camera had been there, what would it have recorded?
      easier: Something like “I sent a message and got no reply” is enough. What's one thing that was said or done?
      receive:
        - That's our starting point. Now for what it did to you.
    zh:
      aim: 请对方只讲事实，说一件让自己难受的事。
      say:
        - 挑一件最近让你难受的事，先只说经过。当时发生了什么？
      easier: 像“我发了消息，对方没回”这样一句就够了。当时谁说了什么，或者做了什么？
      receive:
        - 好，经过我清楚了。
  - id: consequence
    skill: clarify
    area: problems
    en:
      aim: Ask how they felt and what they did.
      say:
        - How did you feel afterwards?
      easier: Was it closer to worry, hurt, anger or shame?
      receive:
        - That feeling matters, and it didn't come from nowhere. Let's look at what came between the event and the feeling.
    zh:
      aim: 问随之而来的情绪和行动。
      say:
        - 那之后，你心里是什么滋味？
      easier: 更接近担心、伤心、生气，还是觉得丢脸？
      receive:
        - 这份感受不是凭空来的。我们看看，从事情发生到心里难受，中间还有什么。
  - id: belief
    skill: ask_belief
    area: thoughts
    en:
      aim: Find what they told themselves the event meant.
      say:
        - "Go back to the moment itself: “{event}”. What were you telling yourself that made it sting most?"
        - What were you telling yourself that made it sting most?
      easier: It often starts “I should have…” or “this means I'm…”. How would you finish one of those?
      receive:
        - That's a hard thing to have going through your head, and at the time it feels like plain fact. Out in the open, it can be checked.
      receive_none: It can be too quick to catch, so we'll go by the general sense it left you with.
    zh:
      aim: 找出对方当时对这件事的解读。
      say:
        - 回到事情发生的那一刻：“{event}”。那会儿你对自己说的哪句话，最扎心？
        - 那会儿你对自己说的哪句话，最扎心？
      easier: 这句话常常是“我本来应该……”或者“这说明我……”。让你接下去，你会怎么接？
      receive:
        - 心里响着这样的话，是很不好受的，而且当时听着就像事实。说出来了，才有机会核对一下。
      receive_none: 念头太快，抓不住很正常，就按它留给你的大致感觉来。
  - id: check
    skill: ask_meaning
    en:
      aim: Ask, with curiosity, where the belief goes beyond the facts.
      say:
        - Put “{belief}” next to what actually happened. Where does it go further than the facts?
        - Put your reading of it next to what actually happened. Where does it go further than the facts?
      easier: Imagine a friend drew the same conclusion from the same event. What would you point out?
      receive:
        - A painful thought often starts from something that happened, and then takes a leap. We can keep the facts and question the leap.
      receive_none: It may feel entirely true for now, and you needn't force that to change. Feeling true isn't the same as being the whole story.
    zh:
      aim: 带着好奇，问这个想法哪里超出了事实。
      say:
        - 把“{belief}”和实际发生的事放在一起看。它有哪些地方，说得比事实更重？
        - 把你当时的理解和实际发生的事放在一起看。有哪些地方，想得比事实更重？
      easier: 假如朋友遇到同样的事，也这么想。你会提醒对方什么？
      receive:
        - 让人难受的想法，常常是从一件事出发，再往前多跳了一步。事实可以留着，多跳的那一步不必照单全收。
      receive_none: 现在觉得它句句属实，也不用勉强自己改口。只是感觉再真，也未必就是全部。
  - id: fairer
    skill: practise
    insight: true
    en:
      aim: Help them word a fairer belief that they can believe.
      say:
        - What's a fairer way to put it, one you could actually believe?
      easier: Try starting with “I don't like that this happened, and it doesn't prove…”. What comes next?
      receive:
        - A new way of putting it usually feels less convincing at first than the old one, which has had far more practice.
      receive_none: It needn't come today. Knowing that there's a sentence in the middle is the first step.
    zh:
      aim: 帮对方说出一个更公道、自己也信的想法。
      say:
        - 换一句更公道、你自己也信得过的话，你会怎么说？
      easier: 可以这样开头：“这件事是让我不好受，但它不代表……”后面你会接什么？
      receive:
        - 新的说法一开始通常没那么有底气，毕竟旧的那句已经念了很多遍。
      receive_none: 今天想不出来也没关系。知道中间隔着一句话，就是第一步。
extensions:
  - id: rule
    skill: ask_belief
    area: thoughts
    en:
      aim: Look for the rule beneath the old belief.
      say:
        - Under a painful thought there's often a rule about how you or life must be. What might yours be?
      easier: Is it nearer to “I must do well” or “people must think well of me”?
      receive:
        - Rules like these were usually learned for a reason, and they can be revised.
      receive_none: There isn't always one, and we needn't dig for it.
    zh:
      aim: 找找旧想法底下的那条规矩。
      say:
        - 难受的想法底下，常常压着一条“必须怎样”的规矩。你的那条可能是什么？
      easier: 更像“我必须做好”，还是“别人必须认可我”？
      receive:
        - 这类规矩多半有它的来历，也是可以慢慢改的。
      receive_none: 不一定每次都有，不用硬找。
  - id: act
    skill: plan_step
    en:
      aim: Ask what they would do if they held the fairer belief.
      say:
        - If you took the fairer view next time, what would you do differently?
      easier: Would you be more likely to speak up, or to let it go sooner?
      receive:
        - Acting on a belief tends to strengthen it more than repeating it does.
    zh:
      aim: 问如果相信新的想法，会有什么不同的做法。
      say:
        - 下次要是能想得公道一些，你会有什么不一样的做法？
      easier: 是更可能把话说出来，还是更早一点放下？
      receive:
        - 一个想法，照着做一次，往往比默念很多遍更管用。
homework:
  - en:
      title: "Three lines: event, thought, feeling"
      say:
        - "Catching the middle step gets easier with practice. When something upsets you this week, write three lines: what happened, what you told yourself and how you felt."
      smaller: Just once, write down the sentence you told yourself.
      recall: write down an event, your thought about it and the feeling
      review: What did you find you'd been telling yourself?
    zh:
      title: 三行笔记：事情、想法、感受
      say:
        - 中间那句话，多抓几次就熟了。这周遇到不痛快的事，写三行：发生了什么，我对自己说了什么，我是什么感受。
      smaller: 只做一次，把对自己说的那句话写下来。
      recall: 把一件事、当时的想法和感受写成三行
      review: 你发现自己当时在对自己说什么？
  - en:
      title: Keep the fairer sentence handy
      say:
        - The old thought has had a lot of rehearsal. Write a fairer one where you'll see it, and read it when the old one turns up.
      smaller: Save one fair sentence in your phone.
      recall: answer the old thought with a fairer one
      review: What happened to the feeling when you tried it?
    zh:
      title: 把那句公道话带在身边
      say:
        - 旧想法已经排练过太多遍了。写一句更公道的话放在看得见的地方，旧想法冒出来时读一遍。
      smaller: 在手机里存一句公道话就行。
      recall: 用一句更公道的话回应旧想法
      review: 试的时候，心情有什么变化？
