approach: motivational_interviewing
problems: [indecision, habits]
phases: [working]
intensity: 1
style: thinking
en:
  title: Both sides of a change
  idea: Being in two minds usually means each side is looking after something real. We'll hear them both out. The choice stays yours, including the choice to leave things as they are.
  why: When someone argues for one side, we tend to defend the other, even inside our own heads. Motivational interviewing draws out a person's own reasons, and studies link voicing those reasons with going on to change. If the change involves heavy drinking or a medicine, talk to a doctor first.
  obstacle: It may feel like being steered to an answer.
  meet_obstacle: You know your life and I don't, so the answer isn't mine to give. Ending today undecided is fine.
  takeaway:
    - "You heard both sides, and named what you hope for: “{gain}”."
    - Being in two minds is a normal part of change, and both sides deserve a hearing.
zh:
  title: 把两边都听一听
  idea: 心里有两个声音，多半是因为两边都在护着一些要紧的东西。我们让它们都把话说完。怎么选由你，先不变也是一种选择。
  why: 别人越劝一边，我们越想替另一边说话，自己劝自己也一样。动机式访谈不劝，只帮人说出自己的理由。研究发现，亲口说出这些理由，和后来真的做出改变有关。如果这个改变涉及大量饮酒或者用药，要先问医生。
  obstacle: 可能觉得自己在被往某个答案上引。
  meet_obstacle: 你的生活你最清楚，答案不该由我给。今天定不下来也完全可以。
  takeaway:
    - 你把两边都听了，也说出了自己盼的是什么：“{gain}”。
    - 犹豫是改变路上正常的一段，两边都值得听一听。
actions:
  - id: change
    skill: clarify
    area: problems
    en:
      aim: Name the change they are weighing.
      say:
        - Start with the side that wants a change. How would you finish “part of me wants to…”?
      easier: It might be leaving, starting or stopping something. What are you in two minds about?
      receive:
        - We'll take one side at a time, starting with the case for staying put.
    zh:
      aim: 说清在犹豫的那个改变。
      say:
        - 先说想变的那一头。用“我有点想……”开头，你会怎么说？
      easier: 比如“我有点想换个环境”。让你犹豫的是哪件事？
      receive:
        - 好，这一头先记着，我们听听不想变的那一头。
  - id: keep
    skill: ask_meaning
    area: coping
    en:
      aim: Ask what the present way gives them.
      say:
        - What do you get from things staying as they are?
      easier: Is it comfort, safety or not having to face something?
      receive:
        - Whatever keeps things in place deserves respect. A change lasts better when it covers that need some other way.
      receive_none: Then it may be less that you want to stay, and more that moving is hard.
    zh:
      aim: 问维持现状带来了什么。
      say:
        - 保持现在这样，对你有什么好处？
      easier: 是舒服、稳妥，还是可以先不面对某件事？
      receive:
        - 让人留在原地的理由，也该被认真对待。改变时能用别的办法照顾到它，才走得远。
      receive_none: 那也许不是想留下，只是迈出去太难。
  - id: gain
    skill: ask_meaning
    insight: true
    en:
      aim: Draw out their own reasons for change.
      say:
        - Back to the side that said “{change}”. If you went ahead, what would you most hope for?
        - Now the other side. If you did make a change, what would you most hope for?
      easier: Picture an ordinary day a year on. What would be better?
      receive:
        - Reasons of your own tend to last longer than anyone else's.
      receive_none: That's useful to know. It may be someone else's wish more than yours.
    zh:
      aim: 引出对方自己想改变的理由。
      say:
        - 回到想变的那一头，你说过“{change}”。要是真的迈出这一步，你最盼着得到什么？
        - 再听另一边。要是真的变了，你最盼着得到什么？
      easier: 想象一年后平常的一天。哪里会比现在好？
      receive:
        - 自己的理由，比别人给的更经得住时间。
      receive_none: 这也是个发现：它也许更多是别人的愿望。
  - id: ready
    skill: clarify
    scale: 10
    en:
      aim: Ask how ready they feel.
      say:
        - From 0 to 10, how ready do you feel to do something about it?
      easier: Is it nearer 2 for not yet, 5 for torn or 8 for nearly?
      receive:
        - Readiness moves about, and there's a fitting step for every number.
    zh:
      aim: 问准备好了几分。
      say:
        - 从0到10分，你觉得自己现在准备好了几分？
      easier: 更像“还早”的2分，“两难”的5分，还是“快了”的8分？
      receive:
        - 这个分数是会变的，每个分数都有适合它的下一步。
  - id: next
    skill: plan_step
    en:
      aim: Ask what step, if any, fits their readiness.
      say:
        - What, if anything, feels like the right next step?
      easier: Would it be finding out more, or a small trial you could undo?
      receive:
        - You can take a step to learn something without having decided everything.
      receive_none: Leaving it for now is a choice too, and the question will keep.
    zh:
      aim: 问有没有与此相称的下一步。
      say:
        - 如果有下一步的话，你觉得做什么比较合适？
      easier: 是再多了解一些，还是先小小地试一下、不行就退回来？
      receive:
        - 不用全想好了再动，走一步，也可以只是为了看得更清楚。
      receive_none: 先不动也是一个决定，想聊的时候再聊。
extensions:
  - id: able
    skill: find_strengths
    area: strengths
    en:
      aim: Recall a change or choice they have managed.
      say:
        - Think of a change or a hard choice you've managed before. What helped?
      easier: Was it someone's support, a deadline or starting small?
      receive:
        - How you've done it before is a good guide to how you might do it again.
      receive_none: Then this is new ground, and it's reasonable to go slowly.
    zh:
      aim: 回想一次做成的改变或选择。
      say:
        - 想想你以前做成过的一次改变，或者一个不容易的选择。当时是什么帮了你？
      easier: 是有人支持，有个期限，还是从小处开始？
      receive:
        - 你以前是怎么做到的，这一次多半也用得上。
      receive_none: 那这是头一回，走慢一点很合理。
  - id: self
    skill: ask_belief
    insight: true
    en:
      aim: Ask which way fits who they want to be.
      say:
        - Which way is closer to the kind of person you want to be?
      easier: If nobody else had an opinion, which way would you lean?
      receive:
        - Either way something gets given up, so feeling a pang doesn't mean you've chosen wrongly.
    zh:
      aim: 问哪一边更接近想成为的自己。
      say:
        - 哪一边，更接近你想成为的那种人？
      easier: 要是谁都不发表意见，你会偏向哪边？
      receive:
        - 选哪边都要放下一些东西，所以舍不得，不代表选错了。
homework:
  - en:
      title: Hear both sides on paper
      say:
        - In your head, the two sides interrupt each other. Write down what you'd gain and lose each way, and underline the one thing that matters most.
      smaller: Write one line for each side.
      recall: write down both sides of the change
      review: What did you underline?
    zh:
      title: 把两边写下来
      say:
        - 在脑子里，两边总是互相打断。把变与不变各自的得失写下来，再划出你最看重的一条。
      smaller: 每边只写一句。
      recall: 把变与不变的得失写下来
      review: 你最看重的是哪一条？
  - en:
      title: Try it on for a day
      say:
        - Your reaction to a choice is information. Spend a day imagining you've decided one way, and another day the other, doing nothing you can't undo.
      smaller: Imagine each for one minute.
      recall: imagine having decided each way
      review: How did each one feel?
    zh:
      title: 假装已经选好了
      say:
        - 对一个选择的反应，本身就是线索。拿一天假装已经选了这边，再拿一天假装选了那边，先不做任何收不回的事。
      smaller: 每一边想象一分钟。
      recall: 分别假装自己已经选了其中一边
      review: 两边分别是什么感觉？
