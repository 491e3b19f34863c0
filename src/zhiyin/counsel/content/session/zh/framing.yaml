welcome.first: ["{name}，你好，很高兴你来。", 你好，很高兴你来。]
welcome.frame: [我是 AI，深谈是有计划的自助：先弄清情况，一起定个目标，每次结束带走一个小练习。]
welcome.afresh: [今天我们重新开始。]
welcome.back:
  - "{name}，欢迎回来。"
  - 欢迎回来。
  - 又见面了。
  - 很高兴你又来了。
  - 你来了，真好。
recall:
  - 上次我们聊了{subject}。
  - 上次谈的是{subject}。
  - 上次我们花了些时间谈{subject}。
recall.dropped:
  - 上次说到{subject}，聊到一半停下了，没关系。
  - 上次我们在谈{subject}，还没来得及聊完。
recall.insight:
  - 你当时说：“{words}”。
  - 你有句话我记下了：“{words}”。
  - 我还记着你那句“{words}”。
recall.words:
  - 你告诉我：“{words}”。
  - 你是这么说的：“{words}”。
resume.hello: [欢迎回来。, 你回来了。, 隔了一阵，没关系。]
resume.recap:
  - 刚才我们正聊到{subject}。
  - 停下之前，我们在谈{subject}。
  - 接上前面的话，我们说的是{subject}。
resume.crisis:
  - 刚才我把深谈停了一下，因为你的状况比任何安排都重要。你想慢慢接着聊，还是今天先到这儿？
  - 原来的安排，等多久都可以。你现在还有力气再聊一会儿吗？
check_in.mood:
  - 上次聊完到现在，你过得怎么样？
  - 和上次比，你自己的状态怎么样？
  - 总的来说，这几天是好过些、更难些，还是差不多？
homework.ask:
  - 上次说好要试试{task}。后来有机会做吗？
  - 上次的小练习是：{task}。试下来怎么样？
  - 我们上次商量了一个练习：{task}。后来顾得上吗？
homework.ticked: ["我看到你给练习打了勾，就是{task}。", "上次的练习是{task}，我看到你标记过了。"]
homework.recalled: ["当时的练习是{task}。", "我们说好的练习是{task}。"]
homework.done:
  - 你真的去做了，这一步不容易。
  - 能在平常日子里腾出空来做，这是最难的一步。
  - 你肯去试，我很高兴。
homework.partly:
  - 做了一部分，就够我们聊的了。
  - 做一点也算数，总比原来多了一点。
homework.lapsed:
  - 没做也没关系，它只是个尝试，不是考试。
  - 不用补，也许是这个练习没挑对。
  - 日子一忙顾不上，很正常。
homework.obstacle:
  - text: 我想下次挑个更合适的，这次主要卡在哪儿？
    choices: &obstacles
      没时间没精力: 那下一个得更省力才行。
      忘了: 把它和刷牙这类每天都做的事绑在一起，会好记一些。
      觉得没什么用: 有道理，那我们找个你觉得有用的。
  - text: 是什么让它不太好做？
    choices: *obstacles
homework.learned:
  - 这种体会，只有自己试过才有。
  - 这是你亲身得来的，比我讲的道理管用。
  - 今天可以接着这一点往下走。
homework.understood: [可以理解，下次我们挑个更省力的。, 这确实是个坎，我们绕着它来安排。]
task.intro:
  - 今天快聊完了，有个小练习，你看看合不合适。
  - 结束之前，我们挑一个回去做的小练习。
  - 时间差不多了，我有个小练习想推荐给你。
task.ask:
  - 你看这样行吗？
  - 愿意试试吗？
  - 这周安排得进去吗？
task.agreed: [好。, 谢谢，做个大概就行。, 那就说定了。]
task.smaller: [那我们把它缩小，就算这样也不勉强。, 小一点总比做不了好，我们减一减。]
task.declined: [没问题。, 当然可以，练习本来就是自愿的。]
summary.subject:
  - 小结一下，今天我们聊了{subject}。
  - 回顾一下今天，我们谈的是{subject}。
  - 总结一下，今天主要说了{subject}。
summary.words:
  - 你说：“{words}”。
  - 你告诉我：“{words}”。
  - 用你的话说，是“{words}”。
summary.insight:
  - 这句是你自己想到的，值得记着：“{words}”。
  - 后来你还说到：“{words}”。
summary.goal: ["我们定下的目标是“{goal}”。", "目标也商量好了：“{goal}”。"]
summary.task:
  - 这次的练习是：{task}。
  - 这几天可以试试这个练习：{task}。
summary.task.full: ["有余力的话，做个小练习。{task}", "这几天可以试个小练习。{task}"]
summary.no_task: [这次不留练习，对自己宽松一点就好。]
rating.ask:
  - 最后，1 分是没帮助，5 分是很有帮助，今天你打几分？
  - 走之前给今天打个分吧，1 到 5 分，你觉得有多大帮助？
  - 为了安排好下一次，1 到 5 分，今天你给几分？
rating.good: [有帮助就好，下次我们接着往下走。, 谢谢，管用的部分我会保留。]
rating.fair: [谢谢，看来我还能做得更好。, 收到，下次我争取更贴合你一些。]
rating.poor: [谢谢你说实话，下次我会换一种方式。, 抱歉今天没帮上多少，下次的安排我会改。]
leave: [好，那我们收个尾。, 没问题，今天就到这儿。, 好的，走之前我们理一理。]
leave.rating: [有空的话给今天打个分，1 到 5 都行，我们下次见。, 愿意的话可以给今天打 1 到 5 分，想聊了随时来。]
close.more: [这件事值得好好谈，下次就从它开始，你想现在接着开始也可以。]
close.noted: [谢谢，你说的我收到了。]
close.task: ["“{title}”这个练习，做多少都行，下次我们聊聊。", "下次我们就从练习“{title}”聊起。"]
close:
  - 今天的深谈就到这里，照顾好自己。
  - 今天先聊到这儿，你方便的时候再来。
  - 这次就到这里，隔几天到一周再聊比较合适。
close.course: [这一程到这里就走完了，路是你自己走的。以后想温习一下，或者有了新的事，随时回来。]
afterword: [照顾好自己。, 下次见。, 慢慢来，回头见。, 好，下回聊。]
afterword.thanks: [不客气，照顾好自己。, 很高兴和你聊了这些。, 也谢谢你这么认真。]
silence:
  - 不着急，我还在。想一想、跳过这个问题，或者今天先到这儿，都可以。
  - 慢慢来。要是刚才那个不好答，我们可以换个说法。
  - 我还在这儿，你什么时候想接着聊都行。
resume.gently: [我们慢慢往下聊，你想停随时可以停。, 这些都不着急。]
check_in.harder: [是什么让这几天更难了？, 愿意说说发生了什么吗？]
check_in.brought: [回到你今天一来就说的事。能再多讲讲吗？, 你今天是带着心事来的，我们先说这个。具体是怎么了？]
check_in.now: [不过先说今天的事。愿意多讲一点吗？, 眼下的事更要紧。具体是怎么了？]
homework.ask.suggested:
  - 上次我建议的练习是{task}。后来有试过吗？
  - 当时我提了个练习，是{task}。有机会试试吗？
summary.task.suggested:
  - 练习是{task}，做不做由你。
  - 练习就当是个建议：{task}。
summary.task.smaller:
  - 练习还是那个小的：{task}。
summary.subject.again:
  - 把今天从头到尾小结一下，我们聊了{subject}。
summary.goal.working:
  - 目标暂定为“{goal}”。
  - 我先记下的目标是“{goal}”。
summary.strength:
  - 你也说到了自己的底气：“{words}”。
  - 别忘了你还有这个：“{words}”。
summary.strength.step:
  - 这么难，你还是自己迈出了一步。
  - 你已经动手做了，这很要紧。
summary.strength.confided:
  - 今天这些话，说出来是需要勇气的。
summary.strength.spoke_up:
  - 不合适的地方你直说了，这是你的长处。
  - 你能说出自己要什么、不要什么，这在别处也用得上。
summary.strength.practised:
  - 回去之后你真的练了，这是你自己做到的。
  - 你肯在平常日子里去试，说明你做得到。
summary.strength.worked:
  - 有些问题不好答，你都认真想了。
  - 今天你肯为自己花这些心思，这不容易。
summary.strength.came:
  - 事情这么多，你还是腾出时间来面对它。
  - 你本可以不理它，却还是聊到了现在。
  - 你还在想办法，这本身就算数。
more_time:
  - 你还有话要说，那我们先不结束，想停的时候告诉我。
close.recap: ["今天聊的是{subject}，下次可以接着说。"]
homework.upheaval: [碰上这样的事，当然要先顾那头。这些天辛苦你了。]
rating.worded: [谢谢你告诉我。]
homework.done.tender: [你真的去试了，这个时候能做到，不容易。]
