approach: communication
problems: [stress, anger, conflict, expectations]
phases: [working]
intensity: 2
style: doing
practical: true
en:
  title: Asking, or saying no
  idea: "Between swallowing it and blowing up there's a third way: say what happened, how it affects you and what you'd like. It's for people you're safe with. If you're afraid of how someone might react, your safety comes first."
  why: People defend themselves against a judgement of their character, and can more easily agree to one specific request. Assertiveness training rests on this and on rehearsal, because words you've tried once are easier to find under pressure.
  obstacle: Speaking up may seem selfish, or likely to make things worse.
  meet_obstacle: You know this person and I don't. We can draft it without you ever having to say it, and it can be as gentle as you like.
  takeaway:
    - "You found your own words for it: “{words}”."
    - One fact, its effect on you and one clear request give you the best chance of being heard.
zh:
  title: 开口提要求，或者说不
  idea: 在忍着和吵翻之间，还有一条路：说事实，说影响，再说你希望怎样。这适用于不会伤害你的人；要是你害怕对方的反应，先顾安全。
  why: 人听到对自己人品的评价，会本能地反驳；听到一个具体的请求，才比较容易答应。表达训练靠的就是这一点，再加上事先排练：说过一遍的话，紧张时更容易说出口。
  obstacle: 可能怕显得自私，或者怕伤了和气。
  meet_obstacle: 对方是什么样的人，你比我清楚。我们可以只打个草稿，说不说由你，语气多委婉都行。
  takeaway:
    - 你找到了自己的说法：“{words}”。
    - 一件事实，一句影响，一个清楚的请求，这样最容易被听进去。
actions:
  - id: what
    skill: ask_facts
    area: relationships
    en:
      aim: Pick one incident with someone safe, as plain facts.
      say:
        - Think of someone it's safe to speak up to. What did they do or ask, leaving out any “always” or “never”?
      easier: Something like “the plan changed and I wasn't told”. What's your one example?
      receive:
        - One occasion is much harder to argue with than a whole history.
      receive_none: Then this can be just a rehearsal, with no one in mind.
    zh:
      aim: 选一件和安全的人有关的事，只讲事实。
      say:
        - 想一个可以放心开口的人。不用“总是”“从来”这些词，对方具体做了什么，或者要你做什么？
      easier: 比如“安排变了，没人告诉我”。你的那一件是什么？
      receive:
        - 只说一件事，比翻旧账更不容易吵起来。
      receive_none: 那就只当排练，不针对谁。
  - id: effect
    skill: clarify
    rehearsal: true
    en:
      aim: Put the effect on them in the first person.
      say:
        - How does it affect you, in a sentence starting with “I”?
      easier: It could be a feeling or a practical cost. Is it more “I feel left out” or “I run out of time”?
      receive:
        - That's the part the other person may not know, and only you can tell them.
    zh:
      aim: 用“我”开头说出影响。
      say:
        - 用“我”开头说一句，这件事对你有什么影响？
      easier: 说感受、说实际困难都行。更像“我心里不好受”，还是“我实在忙不过来”？
      receive:
        - 这一部分对方未必知道，也只有你说得出来。
  - id: words
    skill: practise
    insight: true
    rehearsal: true
    en:
      aim: Draft one specific request or refusal.
      say:
        - Next comes the request, or the no. How would you say it, in your own words?
      easier: It could be “could you tell me first next time” or “I can't take that on this week”. Which is more like what you need?
      receive:
        - Before using it, check that it names something they could do. One reason is plenty, as more invite a debate.
      receive_none: “Let me think and get back to you” is a good one to have ready meanwhile.
    zh:
      aim: 拟一句具体的请求或拒绝。
      say:
        - 接下来是你的请求，或者拒绝。用你平时说话的方式，会怎么说？
      easier: 比如“下次能不能先跟我说一声”，或者“这次我真接不了”。哪句更接近？
      receive:
        - 用之前看一眼：对方听完，知不知道具体该怎么做。理由给一个就够，多了反而容易被逐条反驳。
      receive_none: 可以先备着这一句：“我想一想再答复你。”
  - id: pushback
    skill: plan_step
    rehearsal: true
    en:
      aim: Prepare a calm answer to pushback.
      say:
        - If they push back, what could you say that's calm and still holds your ground?
      easier: One way is “I see it's awkward for you, and I still need this”. How would you put it?
      receive:
        - Their answer isn't in your hands. Having said it clearly and decently is your whole part.
      receive_none: You can always say “let's come back to it”, and leave it there.
    zh:
      aim: 准备好对方不答应时怎么回应。
      say:
        - 要是对方不乐意，你可以怎么回，既不吵，也不退？
      easier: 比如“我知道你也为难，不过这次我确实不行”。换成你会怎么说？
      receive:
        - 对方怎么答，不由你定。把话好好说清楚，你这一半就做到了。
      receive_none: 实在不行，就说“我们改天再聊”，先到这儿。
extensions:
  - id: their
    skill: ask_meaning
    area: relationships
    en:
      aim: Ask what matters to the other person.
      say:
        - What do you think matters most to them in this?
      easier: Might they be worried about something, or under pressure themselves?
      receive:
        - Understanding their side doesn't mean giving up yours. Asking about it often helps people listen.
    zh:
      aim: 问对方那边在意什么。
      say:
        - 你觉得在这件事里，对方最在意的是什么？
      easier: 对方会不会也在担心什么，或者也有压力？
      receive:
        - 理解对方，不等于放弃自己的立场。先问一句对方的想法，对方往往更听得进去。
  - id: right
    skill: ask_belief
    area: thoughts
    insight: true
    en:
      aim: Ask what makes speaking up hard.
      say:
        - What do you fear it would say about you, to ask or to refuse?
      easier: Is it seeming selfish, or being difficult?
      receive:
        - A twinge of guilt often comes with doing something new, and doesn't prove you've done wrong.
      receive_none: Then it's mostly a matter of finding the moment.
    zh:
      aim: 问是什么让开口这么难。
      say:
        - 开口要求或者拒绝，你怕这会显得自己怎么样？
      easier: 是怕显得自私，还是怕显得事多？
      receive:
        - 刚开始这么做，心里过意不去很常见，这不说明你做错了。
      receive_none: 那剩下的主要就是找个合适的时机。
homework:
  - en:
      title: One small ask or no
      say:
        - This gets easier from the shallow end. With someone you feel safe with, make one small request or turn one small thing down.
      smaller: Say it aloud once, on your own.
      recall: make a small request or say a small no
      review: How did they respond?
    zh:
      title: 提一个小要求，或说一次不
      say:
        - 从容易的练起。找一个让你放心的人，提一个小要求，或者推掉一件小事。
      smaller: 自己一个人，出声说一遍。
      recall: 提一个小要求，或者说一次不
      review: 对方是什么反应？
  - en:
      title: Draft it, unsent
      say:
        - "Writing lets you find the words with nobody waiting. Draft three sentences: what happened, how it affects you and what you'd like. You needn't send it."
      smaller: Write only what you'd like.
      recall: draft what you'd like to say
      review: How did it read when you looked at it again?
    zh:
      title: 写一份不发出去的草稿
      say:
        - 写的时候没人催，话更容易理顺。写三句：发生了什么，对我有什么影响，我希望怎样。不用发出去。
      smaller: 只写“我希望”那一句。
      recall: 把想说的话打个草稿
      review: 回头再读，你觉得怎么样？
