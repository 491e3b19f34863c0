approach: problem_solving
problems: [general, stress, procrastination, conflict, indecision, habits]
phases: [working]
intensity: 1
style: doing
practical: true
en:
  title: One problem, one step
  idea: Troubles are harder to tackle in a heap. We'll pick one piece, find a few options and choose a first step.
  why: Under stress, problems merge and the mind rejects each idea as it arrives. Structured problem solving keeps defining, listing and choosing apart. In trials it has helped with mood as well as with the problems themselves.
  obstacle: Every option may look bad, or already tried.
  meet_obstacle: There may be no good option, and that's no failing of yours. We can look for the least bad, or for someone who knows of others.
  takeaway:
    - Your first step is “{step}”.
    - A tangle of problems gets more workable one piece and one step at a time.
zh:
  title: 一次解决一个问题
  idea: 事情堆在一起，光是想想就累。我们先挑出一件，多想几个办法，再定下第一步。
  why: 压力大的时候，问题会糊成一团，办法刚冒头就被自己否掉。问题解决法把“说清问题”“想办法”“做选择”分开来做。研究发现，这样不光有助于办事，对情绪也有帮助。
  obstacle: 可能觉得哪个办法都不行，或者都试过了。
  meet_obstacle: 也许真的没有好办法，这不怪你。我们可以找一个相对不那么差的，或者找个更懂行的人问问。
  takeaway:
    - 你定下的第一步是“{step}”。
    - 一团乱麻，一次理一根，就有下手的地方。
actions:
  - id: problem
    skill: clarify
    area: problems
    en:
      aim: Define one specific, changeable piece.
      say:
        - If you could sort out just one piece of this in the next week or two, which would it be?
      easier: Which piece has the nearest deadline?
      receive:
        - The rest still matters. It can wait at the side while we work on this.
      receive_none: When it's all tangled together, any loose end will do.
    zh:
      aim: 界定一个具体的、能改变的问题。
      say:
        - 如果这一两周只能解决其中一件事，你会选哪件？
      easier: 哪件事的期限最近？
      receive:
        - 别的事也要紧，先让它们在旁边排着。
      receive_none: 都缠在一起的时候，从哪个线头开始都行。
  - id: options
    skill: plan_step
    en:
      aim: List several options without judging them.
      say:
        - The piece you picked is “{problem}”. What are two or three things you could do, poor ideas included?
        - What are two or three things you could do, poor ideas included?
      easier: You could ask for help, ask for more time or do just part of it. Which of those is possible?
      receive:
        - Asking someone who knows and asking for more time belong on most lists too. Now we can get choosy.
      receive_none: Then finding out what the options are is the first job, perhaps from someone who deals with this often.
    zh:
      aim: 先列几个办法，不评判。
      say:
        - 你挑的是“{problem}”。不靠谱的也算上，能想到哪两三个办法？
        - 不靠谱的也算上，你能想到哪两三个办法？
      easier: 找人帮忙、争取时间、先做一部分，这几条里哪条有可能？
      receive:
        - 另外，“问问懂行的人”和“争取一点时间”通常也可以列上。现在可以挑了。
      receive_none: 那第一件事就是打听有哪些路，比如问问常处理这类事的人。
  - id: choice
    skill: ask_meaning
    en:
      aim: Choose by benefit and feasibility.
      say:
        - Weighing what would help against what you can manage, which way looks best?
      easier: Which could you try and still back out of?
      receive:
        - It only has to be worth a try. If it doesn't work, you'll know more than you do now.
      receive_none: Then it may be too soon to choose, and the step is to get one missing fact.
    zh:
      aim: 按效果和可行性选一个。
      say:
        - 既要管用，又要做得到，你觉得哪条路最合适？
      easier: 哪一个是试了不行还能退回来的？
      receive:
        - 值得一试就够了。就算不成，也比现在多知道一些。
      receive_none: 那可能还没到选的时候，可以先去弄清一个还不知道的情况。
  - id: step
    skill: plan_step
    en:
      aim: Fix the first step and its time.
      say:
        - What's the first step, and when could you take it?
      easier: Is it a message to send, or something to look up?
      receive:
        - That's the only part you need to carry for now. The next step is easier to see from there.
      receive_none: It can wait until you've slept on it.
    zh:
      aim: 定下第一步和时间。
      say:
        - 第一步做什么，你打算什么时候做？
      easier: 是发一条消息，还是查一样东西？
      receive:
        - 眼下只管这一步就好。走到那儿，下一步会更清楚。
      receive_none: 可以先放一晚再定。
extensions:
  - id: snag
    skill: plan_step
    en:
      aim: Plan for the likeliest snag.
      say:
        - If that step gets blocked, what's your fallback?
      easier: Would you try another time, or another person?
      receive:
        - With a fallback in mind, a snag is a detour and no more.
      receive_none: Then we can look at it together if it comes to that.
    zh:
      aim: 为最可能的阻碍做准备。
      say:
        - 这一步要是卡住了，你的备用办法是什么？
      easier: 是换个时间再试，还是换个人问？
      receive:
        - 心里有备用的，卡一下也只是绕个路。
      receive_none: 真卡住了，我们再一起想。
  - id: help
    skill: ask_facts
    area: relationships
    en:
      aim: Ask who or what could share the load.
      say:
        - Who, or what service, could take a piece of this off you?
      easier: Who do you know that has dealt with something similar?
      receive:
        - A specific request is usually easier to say yes to than a general one.
      receive_none: That's a lot to handle alone. It's worth checking for a free advice service where you live.
    zh:
      aim: 问谁或什么渠道能分担。
      say:
        - 有什么人或者什么机构，能替你分担一点？
      easier: 你认识的人里，有谁遇到过类似的事？
      receive:
        - 请人帮忙时，说得越具体，对方越容易答应。
      receive_none: 一个人扛这些不容易。可以查查当地有没有免费的咨询或援助渠道。
homework:
  - en:
      title: Take the first step
      say:
        - Trying it will tell you more than further thinking can. Take the step you chose, “{step}”, and note what you find out.
        - Trying something will tell you more than further thinking can. Take one small step on the most pressing problem, and note what you find out.
      smaller: Just write down what the first step needs.
      recall: take a first step on the problem
      review: What did you find out?
    zh:
      title: 走出第一步
      say:
        - 试一下，比再想十遍知道得多。去做你定的那一步：“{step}”，记下有什么新情况。
        - 试一下，比再想十遍知道得多。在最急的那件事上走一小步，记下有什么新情况。
      smaller: 只把第一步要做什么写下来。
      recall: 在那件事上走出第一步
      review: 做了之后，有什么新情况？
  - en:
      title: Get it all on paper
      say:
        - A list is easier to face than a swarm. Write down everything that's pressing, mark what can wait, and circle one thing you can affect.
      smaller: Write down the top three.
      recall: list what's pressing and circle one thing
      review: Which one did you circle?
    zh:
      title: 把事情都列出来
      say:
        - 列成单子，比在脑子里乱飞好对付。把压着的事都写下来，能等的做个记号，再圈出一件你使得上劲的。
      smaller: 只写最要紧的三件。
      recall: 把压着的事列出来，圈出一件
      review: 你圈的是哪一件？
