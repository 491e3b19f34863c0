en:
  nothing: There is no conversation to replay yet.
  keys: Enter next · a all the rest · q quit ›
  message: You
  reply: Zhiyin
  move: move
  why: why
  verdict: verdict
  stage: stage
  model: model
  local: local reading
  screen: local screen
  unfinished: the reply was not finished
zh:
  nothing: 还没有可以回放的对话。
  keys: 回车看下一轮 · a 显示余下全部 · q 退出 ›
  message: 你
  reply: 知音
  move: 动作
  why: 原因
  verdict: 判断
  stage: 阶段
  model: 模型
  local: 本地解读
  screen: 本地筛查
  unfinished: 这条回复没有写完
