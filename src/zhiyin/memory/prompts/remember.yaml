en:
  known: 'Already remembered:'
  messages: 'Messages:'
  noted: 'Noted from these messages so far:'
  guidance: Give the next memory that is not yet noted, or kind "nothing". Answer in JSON.
zh:
  known: 已经记得的：
  messages: 消息：
  noted: 这些消息里已经记下的：
  guidance: 给出下一条还没记下的记忆；没有就把 kind 填为 "nothing"。用 JSON 回答。
