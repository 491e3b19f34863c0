en:
  fact: fact
  emotion: feeling
  promise: intention
  event: event
  preference: preference
  message: you said
  corrected: you corrected
  pinned: pinned
  retired: no longer so
  lapsed: lapsed
  no_evidence: (the sentence was forgotten)
  no_memories: Nothing is remembered yet.
  no_hits: Nothing relevant.
  imported: "Messages imported: {messages:,}. Conversations: {conversations:,}. New memories: {memories:,}. Meditations: {meditations:,}. Already there: {duplicates:,}. Skipped (blank or system lines, or no room in the safety plan): {skipped:,}."
  forgotten: "Memories forgotten: {memories:,}. Messages that will not be used again: {messages:,}."
zh:
  fact: 事实
  emotion: 心情
  promise: 打算
  event: 事件
  preference: 偏好
  message: 你说过
  corrected: 你更正过
  pinned: 已置顶
  retired: 已不再如此
  lapsed: 已过期
  no_evidence: （原话已忘记）
  no_memories: 还没有记住任何事。
  no_hits: 没有找到相关的内容。
  imported: "导入了 {conversations:,} 段对话、{messages:,} 条消息，新增 {memories:,} 条记忆、{meditations:,} 次冥想。{duplicates:,} 条此前已导入，跳过 {skipped:,} 条（空白或系统消息，或安全计划里写不下的条目）。"
  forgotten: "已忘记 {memories:,} 条记忆，{messages:,} 条消息不会再被使用。"
