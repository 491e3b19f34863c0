en: Make one card from this passage, or {most} if it teaches separate things. Answer with the JSON object only.
zh: 根据这段文字做一张卡片；如果讲了几件不同的事，最多做 {most} 张。只回答 JSON 对象。
