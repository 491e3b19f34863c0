en:
  known: 'Already remembered:'
  messages: 'Messages:'
  guidance: List what is worth remembering, at most {most} items, or none. Answer in JSON.
zh:
  known: 已经记得的：
  messages: 消息：
  guidance: 列出值得记住的事，最多 {most} 条；没有就给空列表。用 JSON 回答。
