# Choices to tap, by what each stands for. Those named say_* are read like anything typed.
choices:
  starters:
    say_work: 工作压力太大了
    say_family: 和家里人处得不好
    say_mood: 最近情绪很低落
    say_worry: 总是控制不住地担心
  skip: {skip: 这个先跳过}
  hypothesis: {"yes": 是这样, partly: 对了一部分, "no": 不太对}
  goal: {"yes": 对，就是这个, own: 我想换个说法}
  new_goal: {"yes": 好，就谈这个, own: 我想换个说法, "no": 还是原来的目标}
  keep_goal: {"yes": 换个目标吧, "no": 目标没问题}
  own_goal: {skip: 还没想好}
  direction: {listen: 先听我说说, practical: 来点实际的, calm: 做一小段冥想, carry_on: 接着来吧}
  offer: {"yes": 好，试试, "no": 先不了}
  care: {"yes": 好，帮我写, "no": 先不用}
  resume: {"yes": 慢慢接着聊, "no": 今天先到这儿}
  safety: {"yes": 现在是安全的, "no": 不一定, skip: 不太想说}
  trend: {better: 好一些了, same: 差不多, worse: 更难了}
  homework: {done: 做了, partly: 做了一点, not_done: 没顾上}
  task: {"yes": 我试试, smaller: 再简单一点, skip: 这次先不做}
  rating: {"1": "1", "2": "2", "3": "3", "4": "4", "5": "5"}
labels:
  their_step: "{recall}（“{step}”）"
  and: ，还有
  subject: 你心里的事
  goal.practical: 把眼前的难题理出头绪，一步步处理
  dropped: 聊起了{subject}，中途停下了。
  own_step: 试试你自己的办法：“{step}”
  or_smaller: "{task}要是觉得多，做个简单版也一样算数：{smaller}"
  booking: 您好，我想预约一次初次面谈。我最近一直受{trouble}的困扰，希望得到帮助。{details}麻烦告知最近可约的时间和费用，谢谢。
  booking.impaired: 日常生活已经受到明显影响。
  booking.score: 最近一次 PHQ-9 自评是 {total} 分。
  trouble.general: 情绪问题
  trouble.expectations: 身边人的期待和压力
  trouble.self_criticism: 自责和自我否定
  trouble.loss: 失去带来的痛苦
  trouble.habits: 一个难改的习惯
  trouble.conflict: 关系问题
  trouble.indecision: 一个难做的决定
  trouble.stress: 压力
  trouble.worry: 反复担心
  trouble.panic: 突发惊慌
  trouble.social_anxiety: 社交紧张
  trouble.low_mood: 情绪低落
  trouble.perfectionism: 过分怕出错
  trouble.procrastination: 拖延
  trouble.anger: 烦躁易怒
  trouble.loneliness: 孤独感
  trouble.insomnia: 睡眠问题
  progress.sessions: 已经谈了 {sessions} 次。
  progress.sessions.one: 我们谈过一次了。
  progress.goal: 目标是“{goal}”。
  progress.tried: 试过 {tried} 个练习。
  progress.tried.one: 试过一个练习。
  progress.trend: 最近一次说起，状态{trend}。
  progress.insight: 你说过：“{insight}”。
  trend.-1: 更难了一些
  trend.0: 和之前差不多
  trend.1: 好了一些
  part.check_in: 聊聊近况
  part.explore: 了解情况
  part.goal: 商量目标
  part.work: 今天的重点
  part.listen: 随意说说
  part.reframe: 换个想法
  part.meditate: 一小段冥想
  part.homework: 带走一个练习
  part.summary: 小结
  part.rating: 打个分
  area.problems: 困扰
  area.background: 背景
  area.history: 由来
  area.relationships: 身边的人
  area.triggers: 诱因
  area.thoughts: 想法
  area.coping: 应对办法
  area.strengths: 长处
  area.care: 已有的帮助
  area.functioning: 日常生活
  area.hypotheses: 对方认可的规律
homework:
  own:
    title: 试试自己想到的办法
    say:
      - 自己想出来的办法，往往最合自己的日子。今天你说：“{step}”。这周就试上一两次，看看会怎么样。
    smaller: 你的那个办法，只做开头两分钟，一次就好。
    recall: 试试你自己想到的那个办法
    review: 试的时候，你留意到了什么？
  taken_up:
    title: 试试今天说的办法
    say:
      - 就用刚才你愿意试的那个办法。{step}这周试一两次就够了。
    smaller: 今天说的那个办法，只试一次，两分钟就好。
    recall: 用一用我们商量的那个办法
    review: 试的时候，你注意到了什么？
  notice:
    title: 留意一难一松两个时刻
    say:
      - 摸清它什么时候来、什么时候走，才好下手。这周记两个时刻：一个特别难受的，一个稍微松快的，再写上当时在做什么。
    smaller: 只记一次，写下一个稍微好过一点的时刻。
    recall: 记下一个难受的时刻和一个松快的时刻
    review: 松快一点的那个时刻，你发现有什么不一样？
  lift:
    title: 留十分钟给自己
    say:
      - 日子一难，最先被挤掉的往往是能让人缓过来的事。挑一件你以前喜欢的小事，这周找两天各做十分钟，留意做完的感觉。
    smaller: 找一天，花两分钟做一件自己喜欢的事。
    recall: 花十分钟做一件喜欢的小事
    review: 做完以后，感觉怎么样？
  kind:
    title: 照顾自己一下
    say:
      - 这种时候，能把自己照顾好就够了。每天为自己做一件小事，比如好好吃顿饭、出门透口气，或者跟让你安心的人说几句话。
    smaller: 这周找一次，坐下来喝杯热的，别的什么都不做。
    recall: 每天做一件照顾自己的小事
    review: 这样照顾自己的时候，是什么感觉？
  sort:
    title: 把事情写到一页纸上
    say:
      - 实际的难题全装在脑子里，会显得比原本更大。花十分钟把情况写到一页纸上，圈出最该先处理的那一件。
    smaller: 只写下眼前最急的那一件事。
    recall: 把情况写到一页纸上，圈出最要紧的一件
    review: 写下来以后再看，有什么不一样？
