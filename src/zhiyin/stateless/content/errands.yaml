# What chat clients ask a model for on their own account. Each pattern is matched without regard to case.
asks:
  - '^#+ ?task:[\s\S]*</(chat_history|text)>'
  - '\b(generate|provide|create|write|give|suggest|produce|detect)\b[^.\n]{0,120}\btitle\b[^.\n]{0,80}\b(for|of|summari[sz]ing|from|based on) (the|this|our)( following| above| given)? (conversation|chat|dialog)'
  - '\bsummari[sz]e\b[^.\n]{0,40}\b(conversation|chat|dialog)[^.\n]{0,80}\b(as|into|in|with) [^.\n]{0,60}\btitle\b'
  - '\bgive (this|the) (conversation|chat) a (short )?(name|title)\b'
  - '(会话|对话|聊天记录)[^。\n]{0,60}(总结|概括|生成)[^。\n]{0,40}标题'
  - '(总结|概括|生成)[^。\n]{0,30}(会话|对话|聊天记录)[^。\n]{0,40}标题'
  - '个字[^。\n]{0,12}返回[^。\n]{0,12}(主题|标题)'
# Lists that a client may want as JSON. They are left empty.
lists: [tags, follow_ups, queries]
# A title that tells nothing to whoever sees the client's sidebar.
titles:
  en: {companion: Talk, counsel: Session, reframe: Rethink}
  zh: {companion: 倾诉, counsel: 深谈, reframe: 换个想法}
