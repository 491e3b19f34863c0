en: Make at most {most} cards from this passage. Answer with the JSON object only.
zh: 根据这段文字做卡片，最多 {most} 张。只回答 JSON 对象。
