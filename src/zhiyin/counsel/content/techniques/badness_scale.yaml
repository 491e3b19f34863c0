approach: rebt
problems: [worry, indecision]
phases: [working]
intensity: 2
style: thinking
disputes: true
en:
  title: How bad, really
  idea: Fear tends to file everything under disaster. Giving a thing its real size doesn't make it fine, but bad is something you can plan for.
  why: Anxiety usually magnifies the damage and forgets your ability to cope. It also stops the film at the worst frame. Rating the outcome and following the story onward are standard ways, in rational emotive and cognitive work, to put back what fear left out.
  obstacle: It may feel like being told that it isn't a big deal.
  meet_obstacle: Some things really are very bad, and the number is yours to give. This is no contest with anyone else's troubles.
  takeaway:
    - After sizing the fear up, you said “{resize}”.
    - Fear stops at the worst moment, and it helps to ask what you would do next.
zh:
  title: 到底有多糟
  idea: 人一害怕，什么事都像天要塌了。量一量它到底多大，不是说它没事，而是有了大小，才好准备。
  why: 焦虑常常放大后果，又忘了你有应对的能力，还总把画面停在最糟的那一格。给后果打个分，再往后想几步，是理性情绪和认知方法里常用的做法，为的是把漏掉的部分补回来。
  obstacle: 可能觉得这是在说“这点事不算什么”。
  meet_obstacle: 有些事就是很糟，打几分由你说了算，也不用跟别人的苦比。
  takeaway:
    - 重新量过这份担心之后，你说：“{resize}”。
    - 害怕总停在最糟的一刻，可以再问一句：然后我会怎么办。
actions:
  - id: fear
    skill: ask_meaning
    area: thoughts
    en:
      aim: Name the specific feared outcome.
      say:
        - What exactly are you afraid will happen?
      easier: Try finishing “if this goes wrong, then…”. Where does your mind go?
      receive:
        - A fear with edges is easier to face than a fog.
      receive_none: Dread doesn't always name its object, so we can use things going badly in general.
    zh:
      aim: 说清具体怕的是什么结果。
      say:
        - 你最怕发生的，具体是什么？
      easier: 试着接一下：“要是这事不顺，那就会……”后面是什么？
      receive:
        - 说得清怕什么，就比没着没落地怕好对付一些。
      receive_none: 有时候就是说不清怕什么，那就先按“事情不顺”来想。
  - id: size
    skill: clarify
    scale: 10
    en:
      aim: Have them rate it against the worst imaginable.
      say:
        - Say 0 is a minor nuisance and 10 is the worst thing that could happen to anyone. Where does this sit?
      easier: Is it nearer a bad week at 2, a bad year at 6, or higher?
      receive:
        - Whatever the number, fear tends to stop the film at its worst frame. Let's run it on.
    zh:
      aim: 请对方对照能想到的最坏情况打分。
      say:
        - 假如0分是一点小麻烦，10分是一个人能遇到的最坏的事。这件事大概几分？
      easier: 更像难受一周的2分，难熬一年的6分，还是更高？
      receive:
        - 不管是几分，害怕总爱把画面停在最糟的那一刻。我们接着往后放。
  - id: cope
    skill: plan_step
    en:
      aim: Ask what they would actually do next.
      say:
        - "Suppose it did happen: “{fear}”. What would you do in the week after?"
        - If it did go badly, what would you do in the week after?
      easier: You'd be upset first, of course. After that, would you talk to someone, or look for another route?
      receive:
        - "That's the part fear leaves out: you would be there too, responding."
      receive_none: Not being able to picture it is part of what makes it so frightening. You wouldn't have to work it all out at once, or alone.
    zh:
      aim: 问真发生了，接下来会怎么办。
      say:
        - 假如真的发生了：“{fear}”。接下来那一周，你会怎么办？
        - 假如真的不顺，接下来那一周，你会怎么办？
      easier: 先难受一阵是肯定的。之后呢，你会找人商量，还是找找别的路？
      receive:
        - 人一害怕就容易忘了：真到那时候，自己也是会想办法的。
      receive_none: 想不出怎么办，正是它吓人的地方。真到那时，也不用一下子全想好，还可以找人帮忙。
  - id: resize
    skill: practise
    insight: true
    en:
      aim: Have them describe it at its true size.
      say:
        - How would you describe it now, making it no bigger and no smaller than it is?
      easier: You could start with “it would be really hard, and…”. How does that end?
      receive:
        - A thing can be hard and still have an afterwards.
      receive_none: It may still feel just as big. The sense of size often shifts more slowly than the thinking does.
    zh:
      aim: 请对方按实际大小重新说一遍。
      say:
        - 现在不夸大、也不缩小，你会怎么说这件事？
      easier: 可以这样开头：“那会很难受，不过……”你会怎么接？
      receive:
        - 事情再难，也还有以后。
      receive_none: 也许它看着还是那么大。感觉通常比道理变得慢。
extensions:
  - id: likely
    skill: ask_facts
    en:
      aim: Ask for the likeliest outcome.
      say:
        - We've looked at the worst case. Going by past experience, what's the likeliest one?
      easier: Would it be fine, or somewhere in between?
      receive:
        - The likeliest ending deserves at least as much of your attention as the loudest one.
    zh:
      aim: 问最可能的结果。
      say:
        - 最坏的情况看过了。照以往的经验，最可能的结果是什么？
      easier: 是多半没事，还是不好不坏？
      receive:
        - 最可能的那个结果，至少该和最吓人的那个分到一样多的注意力。
  - id: stays
    skill: ask_meaning
    area: strengths
    insight: true
    en:
      aim: Ask what would remain even then.
      say:
        - Even if it went badly, what would you still have?
      easier: It could be a person, a skill or something you've learned. What comes to mind?
      receive:
        - Fear narrows the view to what could be lost, so it helps to count what stays.
      receive_none: Then a great deal is resting on this one thing, and no wonder it weighs so much.
    zh:
      aim: 问即便如此，还有什么不会失去。
      say:
        - 就算结果不好，有什么是你不会失去的？
      easier: 可以是某个人、一样本事，或者一段经历。你先想到什么？
      receive:
        - 害怕的时候只看得见会失去的，所以也要数一数留得下的。
      receive_none: 那就是有太多东西押在这一件事上了，难怪这么沉。
homework:
  - en:
      title: Worst, best, likeliest
      say:
        - "Fear offers only one ending. When something looms this week, write three: the worst, the best and the likeliest, with a line on how you'd cope."
      smaller: Write only the likeliest ending.
      recall: write the worst, best and likeliest endings for a fear
      review: Which ending came closest?
    zh:
      title: 最坏、最好、最可能
      say:
        - 害怕只给你看一种结局。这周有事悬着时，写下三种：最坏的、最好的、最可能的，再补一句自己会怎么应对。
      smaller: 只写最可能的那一种。
      recall: 给一件担心的事写下三种结局
      review: 后来的情况，最接近哪一种？
  - en:
      title: Before and after
      say:
        - Your own record is the most convincing evidence. Before something you dread, rate how bad it will be out of ten, and afterwards rate how bad it was.
      smaller: Think of one past dread, and rate how it turned out.
      recall: rate a dreaded thing, before and after
      review: How did the two numbers compare?
    zh:
      title: 事前事后各打一次分
      say:
        - 自己的记录最有说服力。遇到发怵的事，事前估一下会有多糟，满分十分，事后再打一次分。
      smaller: 想一件以前怕过的事，给实际结果打个分。
      recall: 给发怵的事在事前事后各打一次分
      review: 两个分数差得多吗？
