all_or_nothing:
  name: 非黑即白
  also_called: [全或无]
  definition: 不是完全成功就是彻底失败，中间没有余地
  examples: [做不到最好，就等于白做。, 断了一天没跑，整个计划都废了。]
  questions: [如果不是只有及格和不及格，哪些部分其实还可以？, 有哪些地方，是可以给自己一部分分数的？]
  experiment: 挑一件不要紧的小事，只做到“够用”，看看实际会怎样。
overgeneralizing:
  name: 以偏概全
  also_called: [过度概括]
  definition: 把一两次的事，说成“总是”或者“从不”
  examples: [这次相亲又没成，我每次都这样。, 又走错路了，我从来办不好一件事。]
  questions: [别的时候发生过什么，跟这一次不一样？, 如果老老实实数一数，另一边能数出哪些事？]
  experiment: 连着三天记个数，这样的事发生了几次，没发生又有几次。
mental_filter:
  name: 只盯着坏处
  also_called: [心理过滤, 选择性注意]
  definition: 眼里只剩那一个不好的细节，其余的都看不见了
  examples: [有个人打了哈欠，这次分享就算砸了。, 整页评语，我只看得见那一句批评。]
  questions: [把整件事从头到尾放一遍，里面还有些什么？, 有哪些还算顺利的地方，一直没被你注意到？]
  experiment: 连着三个晚上，各记一件不顺的事和两件还行的事。
discounting_positive:
  name: 好的都不算
  also_called: [否定正面, 贬低积极]
  definition: 把做得好的地方都归给运气或者别人客气
  examples: [他们说好，只是给我面子。, 考过了也不算什么，谁都能过。]
  questions: [事情能成，你自己出了哪些力？, 哪些好的地方，放在别人身上你是会算数的？]
  experiment: 下次有人肯定你，只说声谢谢，再把原话记下来。
mind_reading:
  name: 读心
  also_called: [猜心思]
  definition: 别人还没说，就认定了对方怎么看自己
  examples: [她没回消息，肯定是嫌我烦了。, 他们都觉得我不该在这儿。]
  questions: [对方说过或做过什么，跟这个猜测对不上？, 平时对方待你，有哪些地方是指向另一边的？]
  experiment: 如果觉得安全，就平常地问对方一句，再把回答和你预想的比一比。
fortune_telling:
  name: 预言坏结果
  also_called: [算命, 预测未来]
  definition: 事情还没发生，就把坏的预测当成了定局
  examples: [面试的时候我肯定会卡住。, 去了也是白去，不会有好结果。]
  questions: [你知道的情况里，有哪些说明它也可能是别的结果？, 以前有哪件你很怕的事，结果比预想的好？]
  experiment: 挑这周的一件小事，先写下你的预测，事后在旁边写上实际结果。
catastrophizing:
  name: 往最坏处想
  also_called: [灾难化]
  definition: 一下子想到最糟的结局，还觉得自己一定扛不住
  examples: [这次考不好，这辈子就完了。, 晚还一次款，家就要散了。]
  questions: [在你和那个最坏的结局之间，还隔着些什么？, 以前遇到难关，是什么帮你过来的？]
  experiment: 写下最坏、最好和最可能的三种结果，一周后看看哪个最接近。
emotional_reasoning:
  name: 把感觉当事实
  also_called: [情绪化推理, 情绪推理]
  definition: 因为感觉很强烈，就认定事情真是这样
  examples: [我觉得心虚，所以我肯定不够格。, 我这么害怕，说明一定会出事。]
  questions: [先把感觉放在一边，有哪些事实是指向另一边的？, 心情平稳的日子里，你会注意到哪些现在看不见的事？]
  experiment: 低落时和休息好之后各给这个想法打一次分，看看中间事实有没有变。
should_statements:
  name: 应该和必须
  also_called: [应该思维, 应该句式]
  definition: 拿一条不许有例外的规矩要求自己或别人
  examples: [我应该什么都自己扛下来。, 当妈的就不能有不耐烦的时候。]
  questions: [你的实际处境里，有什么是这条规矩没考虑到的？, 就算没达到那个标准，你已经做到了哪些？]
  experiment: 用一天时间，把“我应该”换成“我希望”，留意做起事来有什么不同。
labeling:
  name: 贴标签
  also_called: [乱贴标签]
  definition: 因为一件事，就给整个人下了定义
  examples: [连表都忘了交，我就是个笨蛋。, 我是个失败者。]
  questions: [你做过哪些事，是这个标签解释不了的？, 了解你的人会说出哪些跟这个词对不上的事？]
  experiment: 这周每次那个词冒出来，就改用一句平实的话说说发生了什么。
personalizing:
  name: 全往自己身上揽
  also_called: [个人化, 往自己身上揽]
  definition: 一件事有很多原因，却都算成自己的责任
  examples: [比赛输了，都是因为我。, 他今晚不说话，一定是我哪里做错了。]
  questions: [就你当时知道的情况来说，哪些地方你已经尽力了？, 这件事里，有哪些部分不由你控制？]
  experiment: 把所有起作用的因素列出来，一共 100 分，分到最后再写自己那份。
blaming:
  name: 全归到别人身上
  also_called: [归咎他人, 指责他人]
  definition: 把原因全放在别人那里，以至于看不见自己还能做什么
  examples: [我过得不开心，全是她害的。, 要不是这个领导，我什么都顺。]
  questions: [不是替对方开脱，这件事还有哪些别的因素？, 不管对方怎么做，有什么还在你自己手里？]
  experiment: 挑一件不需要任何人改变、又能让这周好过一点的小事，去做一下。
comparing:
  name: 不公平的比较
  also_called: [攀比, 跟别人比]
  definition: 拿自己的全部，去比别人最光鲜的那一面
  examples: [同龄人个个都比我强。, 她做得那么轻松，肯定是我有问题。]
  questions: [你做成过哪些事，是这场比较没算进去的？, 和几年前的自己比，你有哪些地方往前走了？]
  experiment: 两天不看最容易让你比较的地方，每天记下自己的一点进展。
