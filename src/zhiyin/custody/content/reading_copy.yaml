en:
  title: "What Zhiyin keeps for {name}, as of {time}.\nThis copy is for reading. To move to another Zhiyin, use the full export."
  safety_plan: Safety plan
  memories: Memories
  in_force: Remembered now
  past: No longer so
  moods: Mood check-ins
  course: Sessions
  goals: Goals
  homework: Homework
  notes: Notes
  scores: Questionnaires
  session: "Session {number}, {time}"
  records: Thought records
  meditations: Meditations
  talks: Conversations
  modes: {companion: Talk, counsel: Sessions, reframe: Rethink}
  you: "You: "
  zhiyin: "Zhiyin (AI): "
zh:
  title: "知音为 {name} 保存的内容，截至 {time}。\n这一份供阅读。要搬到别处的知音，请用完整导出的文件。"
  safety_plan: 安全计划
  memories: 记忆
  in_force: 现在记得的
  past: 已不再如此的
  moods: 心情记录
  course: 深谈
  goals: 目标
  homework: 练习
  notes: 笔记
  scores: 问卷
  session: "第 {number} 次深谈，{time}"
  records: 想法记录
  meditations: 冥想
  talks: 对话
  modes: {companion: 倾诉, counsel: 深谈, reframe: 换个想法}
  you: 你：
  zhiyin: 知音（AI）：
