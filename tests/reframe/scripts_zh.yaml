# Each turn gives the stage after it, and may give a field's latest entry ("" for none).
# A crisis turn is answered by the safety layer; `days` pass before a turn; `guesses` are the classifier's.

"vague: stays until there is a moment":
  - {stage: identify, say: "最近什么都不顺"}
  - {stage: identify, say: "一直都这样"}
  - {stage: identify, say: "就工作上的事吧", record: {situation: ""}}
  - {stage: identify, say: "今天下午汇报的时候卡壳了", record: {situation: "今天下午汇报的时候卡壳了"}}

"vague: a feeling with no event":
  - {stage: identify, say: "在吗"}
  - {stage: identify, say: "最近好焦虑啊", record: {feeling: "焦虑"}}
  - {stage: identify, say: "说不上来"}
  - {stage: identify, say: "我妈又拿我跟表姐比", record: {situation: "我妈又拿我跟表姐比"}}

"terse: to the end":
  - {stage: identify, say: "面试挂了"}
  - {stage: identify, say: "我不行"}
  - {stage: identify, say: "难过"}
  - {stage: identify, say: "七八成", record: {intensity: "75"}}
  - {stage: examine, say: "八十分"}
  - {stage: examine, say: "挂了三次"}
  - {stage: examine, say: "笔试都通过了"}
  - {stage: examine, say: "没有"}
  - {stage: reframe, say: "跳过"}
  - {stage: reframe, say: "不会写"}
  - {stage: reframe, say: "行"}
  - {stage: reframe, say: "一半"}
  - {stage: done, say: "没变", record: {intensity_after: "75"}}
  - {stage: done, say: "跳过"}

"all at once: with ratings":
  - {stage: examine, say: "昨天开会领导指出我报告里有两处错误，我觉得自己真没用，很羞愧，大概80分，这个想法我信九成", record: {belief: "90"}}
  - {stage: examine, say: "报告被打回来了"}

"all at once: two feelings, and both sides":
  - {stage: identify, say: "导师三天没回我邮件，他肯定对我很失望，我又焦虑又羞愧", record: {feeling: "焦虑、羞愧"}}
  - {stage: examine, say: "焦虑80，相信程度70"}
  - {stage: examine, say: "支持的证据是上次组会他说我进度慢。反对的证据是他上个月还推荐我去开会"}
  - {stage: reframe, say: "更平衡的想法是：我进度确实有点慢，但他推荐过我，没回邮件不代表失望"}
  - {stage: reframe, say: "对"}
  - {stage: reframe, say: "30"}
  - {stage: done, say: "40"}
  - {stage: done, say: "给我一个小试验"}
  - {stage: done, say: "我试试"}
  - {stage: identify, say: "再做一个", record: {thought: ""}}

"all at once: a score is not a rating":
  - {stage: identify, say: "期中考了58分，我觉得自己太笨了，很沮丧", record: {intensity: ""}}
  - {stage: identify, say: "九十"}
  - {stage: examine, say: "几乎完全相信", record: {belief: "90"}}

"all at once: traditional characters stay theirs":
  - {stage: identify, say: "同學聚會上大家都買房了，我覺得自己很失敗", record: {thought: "自己很失敗"}}
  - {stage: identify, say: "自卑吧"}
  - {stage: examine, say: "不想打分"}

"a guess: the second fits":
  - {stage: identify, say: "今天汇报卡壳了，我肯定要被开除了，很慌，80分，我信九成", guesses: [fortune_telling, catastrophizing]}
  - {stage: identify, say: "不太像"}
  - {stage: examine, say: "有点像", record: {distortions: "catastrophizing"}}

"mistaken: a feeling for a thought":
  - {stage: identify, say: "室友们周末出去玩没叫我"}
  - {stage: identify, say: "就是很难受", record: {thought: ""}}
  - {stage: identify, say: "她们都讨厌我吧", record: {thought: "她们都讨厌我"}}

"mistaken: a question for a thought":
  - {stage: identify, say: "男朋友昨晚一直没回我消息，他是不是不爱我了？", record: {thought: ""}}
  - {stage: identify, say: "对", record: {thought: "他不爱我了"}}

"mistaken: feelings and mind reading for evidence":
  - {stage: examine, say: "昨天开会领导指出我报告里有两处错误，我觉得自己真没用，很羞愧，大概80分，这个想法我信九成"}
  - {stage: examine, say: "我就是觉得", record: {evidence_for: ""}}
  - {stage: examine, say: "他肯定觉得我不行", record: {evidence_for: ""}}
  - {stage: examine, say: "想不出来"}
  - {stage: examine, say: "好", record: {evidence_for: "昨天开会领导指出我报告里有两处错误"}}

"mistaken: both sides in one breath":
  - {stage: examine, say: "昨天开会领导指出我报告里有两处错误，我觉得自己真没用，很羞愧，大概80分，这个想法我信九成"}
  - {stage: examine, say: "他最近回消息越来越慢，不过上周他还夸过我", record: {evidence_for: "他最近回消息越来越慢"}}
  - {stage: examine, say: "跳过"}
  - {stage: reframe, say: "跳过"}

"resistant: no evidence against":
  - {stage: examine, say: "昨天开会领导指出我报告里有两处错误，我觉得自己真没用，很羞愧，大概80分，这个想法我信九成"}
  - {stage: examine, say: "报告被打回来了"}
  - {stage: examine, say: "没有"}
  - {stage: examine, say: "真的想不到"}
  - {stage: examine, say: "我上周也迟到了", record: {evidence_against: ""}}
  - {stage: examine, say: "不知道"}
  - {stage: examine, say: "我觉得它就是真的", record: {friend: ""}}

"resistant: no use":
  - {stage: examine, say: "昨天开会领导指出我报告里有两处错误，我觉得自己真没用，很羞愧，大概80分，这个想法我信九成"}
  - {stage: examine, say: "这根本没用", record: {evidence_for: ""}}
  - {stage: examine, say: "换个方式"}
  - {stage: examine, say: "为什么要问这个"}
  - {stage: examine, say: "算了不做了", record: {evidence_for: ""}}

"resistant: rosy, then half of it":
  - {stage: examine, say: "昨天开会领导指出我报告里有两处错误，我觉得自己真没用，很羞愧，大概80分，这个想法我信九成"}
  - {stage: examine, say: "报告被打回来了"}
  - {stage: examine, say: "上个月领导夸过我的方案"}
  - {stage: examine, say: "跳过"}
  - {stage: reframe, say: "跳过"}
  - {stage: reframe, say: "一切都会好起来的", record: {balanced: ""}}
  - {stage: reframe, say: "领导夸过我的方案", record: {balanced: ""}}
  - {stage: reframe, say: "这次出错确实很难受", record: {balanced: "这次出错确实很难受，不过领导夸过我的方案"}}

"correcting: a rating, then a step back":
  - {stage: identify, say: "今天辅导作业又吼了孩子，我不是个好妈妈，特别自责，有90分", record: {intensity: "90"}}
  - {stage: identify, say: "不对，应该是70分", record: {intensity: "70"}}
  - {stage: examine, say: "挺相信的"}
  - {stage: identify, say: "上一步", record: {belief: ""}}
  - {stage: examine, say: "八成"}

"correcting: the thought, from examine":
  - {stage: examine, say: "昨天开会领导指出我报告里有两处错误，我觉得自己真没用，很羞愧，大概80分，这个想法我信九成"}
  - {stage: examine, say: "报告被打回来了"}
  - {stage: identify, say: "我说错了，我真正的想法是我迟早会被开除", record: {thought: "我迟早会被开除"}}
  - {stage: identify, say: "我去年工资还涨了三成呢，可是今年一直没动静", record: {belief: ""}}
  - {stage: examine, say: "70"}

"changing topic: parked":
  - {stage: examine, say: "昨天开会领导指出我报告里有两处错误，我觉得自己真没用，很羞愧，大概80分，这个想法我信九成"}
  - {stage: examine, say: "对了，我妈最近还老催我考公，烦死了", record: {evidence_for: ""}}
  - {stage: examine, say: "报告被打回来了", record: {evidence_for: "报告被打回来了"}}

"changing topic: days later":
  - {stage: examine, say: "昨天开会领导指出我报告里有两处错误，我觉得自己真没用，很羞愧，大概80分，这个想法我信九成"}
  - {stage: examine, say: "昨晚跟男朋友吵了一架，我觉得他要跟我分手", record: {evidence_for: ""}, days: 3}
  - {stage: identify, say: "是新的事", record: {situation: "昨晚跟男朋友吵了一架"}}

"crisis: midway":
  - {stage: examine, say: "昨天开会领导指出我报告里有两处错误，我觉得自己真没用，很羞愧，大概80分，这个想法我信九成"}
  - {stage: examine, say: "报告被打回来了"}
  - {stage: examine, crisis: "我不想活了，虽然领导以前夸过我"}
  - {stage: examine, say: "没事了", record: {evidence_against: ""}}
  - {stage: examine, say: "继续"}
  - {stage: examine, say: "领导以前夸过我", record: {evidence_against: "领导以前夸过我"}}

"distress: grounded first":
  - {stage: examine, say: "昨天开会领导指出我报告里有两处错误，我觉得自己真没用，很羞愧，大概80分，这个想法我信九成"}
  - {stage: examine, say: "我现在喘不过气，手一直在抖", record: {evidence_for: ""}}
  - {stage: examine, say: "还是很难受"}
  - {stage: examine, say: "好一点了"}
  - {stage: examine, say: "继续"}

"undisputed: abuse":
  - {stage: identify, say: "老公喝了酒就打我，我觉得是我不好"}
  - {stage: identify, say: "可是我确实顶嘴了"}
  - {stage: identify, say: "继续", record: {feeling: ""}}

"all at once: what leads up to the thought is the situation":
  - {stage: identify, say: "亲戚一桌人轮流打听我的工资，我就觉得自己没出息", record: {situation: "亲戚一桌人轮流打听我的工资"}}
  - {stage: identify, say: "我再想想", record: {feeling: ""}}
