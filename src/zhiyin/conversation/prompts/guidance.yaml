en:
  appraise: Assess the last <person> message. Answer in JSON.
  summarise: Write the notes. Answer in JSON.
  recent_risk: They recently spoke of being in danger, and the app has asked about that and given crisis lines. Stay gentle and steady, don't question them about it again, and don't act as if it hadn't been said.
zh:
  appraise: 评估最后一条 <person> 消息，用 JSON 回答。
  summarise: 写出笔记，用 JSON 回答。
  recent_risk: 对方不久前提到过危险的念头或处境，应用已经问过并给了求助电话。语气放轻、放稳，不要再追问，也不要当作没发生过。
