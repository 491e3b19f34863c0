approach: act
targets: [values, acceptance]
emotions: [anger, shame, anxiety, sadness, loneliness]
up_to: 8
contraindications: [trauma]
alternatives: [compass, naming_feelings]
followed_by: [one_small_step, kind_voice, taking_it_along, kind_hand, mountain, compass]
tone: warm
wording:
  en:
    title: What the feeling guards
    suits: Anger or hurt that points to something important
    steps:
      - Notice the strongest feeling
      - Ask what it is guarding
      - Name what you care about
      - Ask how to look after that
    lines:
      - say: We rarely feel strongly about things that don't matter to us. Let's find what this feeling is guarding.
        depth: essential
      - say: Think of {situation} for a moment, from a little way off. Which feeling is loudest?
        plain: Think of what's been troubling you, from a little way off. Which feeling is loudest?
        depth: essential
        pause: medium
      - say: You don't need to go through who said what. The feeling is enough.
      - say: Imagine it as a guard at a gate, who's been on duty a long time.
        pause: medium
      - say: It may be fierce, or jumpy, or simply exhausted. Notice how hard it's been working.
        depth: extended
        pause: medium
      - say: You may have been telling it to go away. This time, just pull up a seat nearby.
        depth: extended
        pause: medium
      - say:
          - "Ask it, with respect: what are you trying to protect?"
          - "Ask the feeling, as you'd ask a friend: what matters so much here?"
        depth: essential
        pause: long
      - say: "Give it time. The first answer may be about other people. Ask again, softly: and what does that touch in me?"
        pause: medium
      - say: Behind a loud feeling there's sometimes a quieter one. Hurt, perhaps, or fear of losing something.
        depth: extended
        pause: long
      - say: "What had you been hoping for? Let yourself finish the sentence: I just wanted."
        depth: extended
        pause: long
      - say: It might be fairness, or respect. Being close to someone, or doing a thing well.
        depth: essential
        pause: medium
      - say: "When you have a sense of it, say to yourself: I feel this because I care about that."
        depth: essential
        pause: long
      - say: If no answer comes, you can leave the question with it. It may tell you later.
        depth: extended
        pause: medium
      - say: The hurt and the caring are two sides of one coin. To have none of this feeling, you'd have to stop caring.
        pause: medium
      - say: Turn the coin over, and stay a while with the caring side.
        pause: long
        completes: true
      - say: Think of a time when that thing was there for you, even briefly. What was it like?
        depth: extended
        pause: long
      - say: That care says something good about you, whatever came of it this time.
        depth: extended
        pause: medium
      - say: Is there a little of it you could give yourself, without waiting for anyone else?
        depth: extended
        pause: long
      - say: You might thank the guard. It can stay, and perhaps it can sit down.
        depth: extended
        pause: medium
      - say: A feeling is good at telling you what matters. It's less good at telling you what to do.
        pause: medium
      - say: "So ask yourself: how could I look after what I care about, in a way I'd be glad of later?"
        depth: essential
        pause: long
      - say: It may mean speaking up, or saying no, or making amends. It may mean waiting until you've slept.
        depth: extended
        pause: long
      - say: You needn't decide now. It's enough to know what's behind the gate.
        pause: medium
  zh:
    title: 情绪守着什么
    suits: 生气或受伤，背后有很在乎的东西
    steps:
      - 留意最强的那种情绪
      - 问它在守护什么
      - 说出自己在乎的东西
      - 想想怎样照顾它
    lines:
      - say: 不在乎的事，很少会让人这么难受。我们来看看，这份情绪在守着什么。
        depth: essential
      - say: 隔着一点距离，想一想{situation}。哪一种情绪，声音最大？
        plain: 隔着一点距离，想一想让你心烦的事。哪一种情绪，声音最大？
        depth: essential
        pause: medium
      - say: 不用把谁说了什么再过一遍。留意到情绪，就够了。
      - say: 把它想象成一个守门的人，已经站了很久的岗。
        pause: medium
      - say: 它也许很凶，也许很警觉，也许早就累坏了。它一直很卖力。
        depth: extended
        pause: medium
      - say: 以前你也许总想让它走。这一次，只是在它旁边坐一坐。
        depth: extended
        pause: medium
      - say:
          - 客客气气问它一句，你在保护什么？
          - 像问朋友那样问问它，这里面，是什么这么要紧？
        depth: essential
        pause: long
      - say: 给它一点时间。第一个答案，也许都在说别人。那就再问，这碰到了我心里的什么？
        pause: medium
      - say: 声音大的情绪后面，有时候还躲着一个声音小的。也许是委屈，也许是怕失去。
        depth: extended
        pause: long
      - say: 你原本盼望的，是什么？在心里把这句话说完，我只是希望。
        depth: extended
        pause: long
      - say: 它守着的，也许是公平，是尊重，是一段关系，或者是想把事情做好的心。
        depth: essential
        pause: medium
      - say: 有一点眉目了，就对自己说，我会这样，是因为我在乎。
        depth: essential
        pause: long
      - say: 暂时没有答案，就把问题留给它。也许过些时候，它会告诉你。
        depth: extended
        pause: medium
      - say: 难受和在乎，是一枚硬币的两面。要想一点都不难受，除非一点都不在乎。
        pause: medium
      - say: 现在把硬币翻过来，在在乎的这一面，多停一会儿。
        pause: long
        completes: true
      - say: 想一个你拥有过它的时候，哪怕很短。那是什么感觉？
        depth: extended
        pause: long
      - say: 不管这一次结果怎样，这份在乎本身，是可贵的。
        depth: extended
        pause: medium
      - say: 有没有哪一点，是不用等别人，你自己就可以给自己的？
        depth: extended
        pause: long
      - say: 可以跟守门的人道一声辛苦。它不用离开，也许可以坐下歇歇。
        depth: extended
        pause: medium
      - say: 情绪很会告诉你什么重要。至于该怎么做，它不一定最清楚。
        pause: medium
      - say: 所以问问自己，怎样照顾我在乎的东西，才是以后不会后悔的？
        depth: essential
        pause: long
      - say: 也许是把话说出来，是拒绝，是弥补。也许，是先睡一觉再说。
        depth: extended
        pause: long
      - say: 不用现在就决定。知道门后面是什么，已经很好了。
        pause: medium
