# Completes a reply that a crash cut short.
interrupted: 抱歉，刚才说到一半断了，你想说的时候接着说就好。
privacy:
  stored: 对话加密存在安装知音的那台电脑上，我不会通知任何人，不过掌管那台电脑的人有办法看到。
  local: 它不会被发到别的地方。
  remote: 为了生成回复，它还会发给 {hosts} 的模型服务。
  and: " 和 "
