assess: 请评估上面这段话。
reading: 对方测到{reading}。它只用来参考身体有多紧张，不要做任何医学解读。
heart_rate: 心率 {value}
hrv: 心率变异性 {value} 毫秒
assessment: 情绪：{emotion}，强度 {intensity}（满分 10）。偏好：{preference}。
limits: 限制：{limits}
conceptualise: "建议的目标：{target}。建议的练习：{suggested}。\n可选的练习：\n{techniques}"
aim: 目标：{target}。
block: "{number}. {part}，{seconds} 秒。{about}"
parts:
  opening: 点出对方带来的事。
  integration: 把练习和对方的处境连起来。
  closing: 轻轻地收尾。
plan: "段落：\n{blocks}"
rejected: 上一份方案没有通过，请改掉这些：
review: 请审核下面笔记里的方案。
guide: 请写下面笔记里的这一段（{part}；语气：{tone}），大约 {lines} 条，一共 {length} 字左右。
named: 叫一次对方的名字。
unnamed: 不要叫名字。
notes:
  name: 称呼：{text}
  situation: 处境：{text}
  sensations: 身体感觉：{text}
  thoughts: 念头：{text}
  issue: 核心问题：{text}
  outline: 这一段的安排：{text}
  before: 已经说过的话（不要重复）：{text}
  draft: "底稿：\n{text}"
  report: 以往冥想的规律：{text}
withheld: 对方经历过很难的事，不要复述。
analyse: 请说说其中的规律。
rated: "{emotion}；{situation}；{techniques}；紧张程度从 {before} 到 {after}；贴合度 {relevance}（满分 5）{worse}"
worse: ；做完更难受
