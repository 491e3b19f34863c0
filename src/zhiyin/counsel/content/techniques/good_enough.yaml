approach: cbt
problems: [perfectionism, procrastination]
phases: [working]
intensity: 2
style: doing
disputes: true
en:
  title: Where good enough is
  idea: If the standard is “it could be better”, nothing is ever finished. Deciding beforehand what good enough looks like lets you save your best for where it counts.
  why: Research separates having high standards from being afraid of mistakes, and it's mostly the fear that goes with anxiety and burnout. Cognitive behavioural work on perfectionism tries doing slightly less and compares the results, since the last round of polish often changes little.
  obstacle: Good enough may sound like careless.
  meet_obstacle: Some things do need great care, and those can keep it. We're looking for one that's getting more than it needs.
  takeaway:
    - "You drew a line for good enough: “{enough}”."
    - Deciding what good enough is before you start gives you a place to stop.
zh:
  title: 给“够好”画条线
  idea: 标准如果是“还能更好”，那就永远做不完。事先说清什么叫够好，才能把力气留给真正要紧的地方。
  why: 研究把“要求高”和“怕出错”分开看，和焦虑、倦怠关系更大的是后者。认知行为方法的做法是试着少做一点，再比较结果，因为最后那几遍打磨，往往改变不了多少。
  obstacle: “够好”听起来可能像是敷衍。
  meet_obstacle: 有些事确实马虎不得，那些照旧。我们只找一件用力超过了需要的。
  takeaway:
    - 你给“够好”画了一条线：“{enough}”。
    - 动手前先定好什么叫够好，才有地方停手。
actions:
  - id: task
    skill: ask_facts
    area: triggers
    en:
      aim: Pick a low-stakes task that gets too much effort.
      say:
        - What's one everyday thing that takes you much longer than it needs to, because it has to be right?
      easier: It might be rewriting a message, or checking something again. What do you go over and over?
      receive:
        - Let's use that, and look at what the extra effort is for.
    zh:
      aim: 选一件不太要紧却花力过多的事。
      say:
        - 有哪件日常的事，因为总想做到位，花的时间远远超过了需要？
      easier: 比如一条消息改好几遍，或者查了又查。你会反复弄的是什么？
      receive:
        - 就拿它来看看，多花的那些力气是为了什么。
  - id: fear
    skill: ask_meaning
    area: thoughts
    en:
      aim: Ask what an imperfect result would mean.
      say:
        - You picked “{task}”. If that came out only fairly well, what would you be afraid of?
        - If something of yours came out only fairly well, what would you be afraid of?
      easier: Is it more what others would think, or that it would nag at you?
      receive:
        - The last stretch of effort often goes into quieting that unease more than into the task.
      receive_none: It may be more habit than fear, which can make it easier to change.
    zh:
      aim: 问不完美意味着什么。
      say:
        - 你说的是“{task}”。这件事要是只做到还可以，你担心会怎样？
        - 要是一件事只做到还可以，你担心会怎样？
      easier: 更怕别人有看法，还是自己心里过不去？
      receive:
        - 最后那部分力气，常常不是花在事情上，而是用来压住心里的不安。
      receive_none: 那也许更多是习惯，改起来可能还容易些。
  - id: enough
    skill: clarify
    insight: true
    en:
      aim: Define good enough in checkable terms.
      say:
        - If someone you respect were doing it, what would you accept as good enough?
      easier: Think about what it's for. Does it mainly need to be clear, correct or on time?
      receive:
        - A finish line you can point to is one you can cross. “Until it feels right” keeps moving.
    zh:
      aim: 用可核对的标准定义够好。
      say:
        - 换成一个你认可的人来做，做到什么程度，你会觉得可以了？
      easier: 想想它是干什么用的。最要紧的是清楚、没大错，还是按时？
      receive:
        - 说得出来的终点才到得了。“做到心里踏实为止”，终点会一直往后退。
  - id: stop
    skill: plan_step
    en:
      aim: Set a stopping rule.
      say:
        - What rule would tell you when to stop next time?
      easier: Would a time limit suit you better, or a set number of checks?
      receive:
        - Stopping will probably itch at first. The itch is the habit talking, and says little about the work.
      choices:
        A time limit: Set it before you start, since halfway through there's always a reason for more.
        Check once, then finish: The urge for a second look will come, and you can let it pass unanswered.
    zh:
      aim: 定一个停手的规则。
      say:
        - 下次用什么办法，提醒自己该停手了？
      easier: 是限定时间更适合你，还是限定检查几遍？
      receive:
        - 刚停手时多半会心里发痒。那是习惯在作怪，不代表事情没做好。
      choices:
        限定时间: 时间要在动手前定好，做到一半总会有理由再加。
        只检查一遍: 想再看一眼的念头肯定会来，让它自己过去就好。
extensions:
  - id: saved
    skill: ask_meaning
    insight: true
    en:
      aim: Ask what the saved time would go to.
      say:
        - If you got that time and energy back, where would you want it to go?
      easier: Would it go to rest, to people or to something that matters more?
      receive:
        - That's the hidden price of the extra polish, and the reason to stop.
    zh:
      aim: 问省下的时间想给什么。
      say:
        - 省下来的时间和精力，你想用在哪儿？
      easier: 是休息、陪人，还是做更要紧的事？
      receive:
        - 多打磨的那几遍，花掉的其实就是这些。
  - id: self
    skill: ask_belief
    area: thoughts
    en:
      aim: Ask how results are tied to self-worth.
      say:
        - When something you've done has a flaw, what does it seem to say about you?
      easier: Does it stay as “this has a flaw”, or turn into something about you?
      receive:
        - When work stands in for the person, no flaw can be small. Separating the two takes much of the pressure off.
      receive_none: Then the work and the person are already somewhat apart, which helps.
    zh:
      aim: 问成绩和自我评价是怎么绑在一起的。
      say:
        - 做出来的东西有瑕疵时，你会觉得这说明自己怎么样？
      easier: 是停在“这里有个毛病”，还是会变成“我这个人有问题”？
      receive:
        - 事情一旦代表了人，就没有小瑕疵了。把两者分开，压力会小很多。
      receive_none: 那你已经能把事和人分开一些了，这很有用。
homework:
  - en:
      title: One thing, good enough
      say:
        - Only trying it will show what the polish was worth. Pick one low-stakes task, decide beforehand when you'll stop, and see what follows.
      smaller: Send one casual message without rereading it.
      recall: stop one task at good enough
      review: What happened after you stopped?
    zh:
      title: 一件事只做到够好
      say:
        - 那几遍打磨值不值，试了才知道。挑一件不要紧的事，先定好做到哪儿就停，看看后来会怎样。
      smaller: 发一条闲聊的消息，不回头检查。
      recall: 把一件事做到够好就停
      review: 停手之后，后来怎么样？
  - en:
      title: Three grades of effort
      say:
        - Not everything deserves your best. Sort this week's tasks into “my best”, “decent” and “just done”, with only one or two in the first.
      smaller: Pick one task that only needs to be done.
      recall: sort your tasks by how much effort they deserve
      review: What ended up under “just done”?
    zh:
      title: 把事情分成三档
      say:
        - 不是每件事都值得全力以赴。把这周的事分成“尽力”“像样”“做完就行”三档，第一档最多放两件。
      smaller: 挑出一件做完就行的事。
      recall: 按该花多少力气给事情分档
      review: 哪些事被你放进了“做完就行”？
