en:
  notice: Zhiyin is an AI, not a person or a therapist. Write in English or Chinese.
  keys: /help shows crisis lines · /new starts afresh · a number picks a choice · Ctrl-D leaves
  you: You
  name: Zhiyin
  model: model
  guided: guided
  source: "From the library: {title} ({book})"
  unsaved: This turn could not be saved.
  emergency: Emergency
  directory: Lines in other countries
zh:
  notice: 知音是 AI，不是真人，也不是咨询师。中文、英文都可以。
  keys: /help 查看求助电话 · /new 开始新对话 · 输入数字可选择选项 · Ctrl-D 退出
  you: 你
  name: 知音
  model: 模型
  guided: 引导
  source: 出处：{title}（{book}）
  unsaved: 这一轮没能保存下来。
  emergency: 紧急电话
  directory: 其他国家和地区的热线
