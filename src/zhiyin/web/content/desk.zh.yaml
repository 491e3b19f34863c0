comma: 、
earlier: 更早的
begins_at: 第 {turn} 轮之前的内容不在其中。
nothing_left: 这段对话里没有可以显示的内容。
ago: {now: 刚刚, minutes: "{minutes} 分钟前", hours: "{hours} 小时前", days: "{days} 天前"}
levels: {watch: 风险不明, high: 高风险, imminent: 紧急危险}
concerns:
  none: 类别不明
  suicide: 自杀念头
  self_harm: 自伤
  other_person: 别人有危险
  harm_to_others: 伤害他人
  abuse: 虐待或暴力
  medical: 需要急救
events:
  raised: 发出提醒
  worsened: 情况似乎加重，再次提醒
  renewed: 平静一段时间后，再次提醒
  escalated: 无人接手，已升级
  acknowledged: "{by} 已接手"
  closed: "{by} 已结束处理"
outcomes:
  reached: 联系上了本人
  contact_reached: 联系上了联系人或监护人
  emergency_services: 已报警或呼叫急救
  not_reached: 没能联系上任何人
  no_danger: 判断没有危险
own:
  title: 提醒与分享
  outlook:
    on_duty: 现在是值班时间，不过知音无法确认此刻是否有人在岗。
    off_duty: 现在没有人值班。
    unheard: 提醒现在送不出去。需要帮助的话，请打求助电话。
  next_shift: 下一班从 {time} 开始。
  alerts: 和你有关的提醒
  no_alerts: 没有发过提醒。
  states:
    open: 还没有人接手
    acknowledged: 已经有人接手
    closed: 已结束
  contact: 怎么联系你
  contact_lead: 填不填都可以。只有在和你有关的提醒还没结束时，值班员才看得到，要不要联系由他们判断。知音自己不会给任何人打电话或发消息。如果要留别人的联系方式，最好先问问对方。
  fields:
    own: 你的电话，或别的联系方式
    name: 一个你信得过的人，以及你们的关系
    reach: 这个人的联系方式
    note: 想让值班员先知道的事，比如“请发短信，别打电话”
  contact_saved: 已保存
  contact_save: 保存
  contact_remove: 删除
  shares: 分享对话
  shares_lead: 这里的审阅员会检查知音回答得好不好。他们只看得到你主动分享的内容，你也随时可以收回。分享的对话不一定有人看，请别用它来求助。
  no_reviewers: 这里没有审阅员，所以没有可以分享的对象。
  shared_up_to: 已分享到第 {turn} 轮
  revoke: 停止分享
  choose: 先看看会分享什么
  looks: 谁看过
  looked:
    alert: "{by} 打开了一条和你有关的提醒"
    conversation: "{by} 看了“{title}”"
  deleted: 已删除的对话
  no_looks: 还没有人打开过和你有关的提醒，或你分享的对话。
  looks_limit: 这里记录的是工作人员通过知音查看的情况。掌管服务器的人绕过知音做的事，这里看不到。
  security: 管理员能看到什么
preview:
  title: 审阅员会看到什么
  lead: 你的账号名不会显示，知音认得出的人名和号码也已经遮住。但它可能有遗漏，事情本身也可能让人认出你，所以请先从头看一遍。
  not_shared: 这段对话还没有分享。
  you: 你
  up_to: 分享到哪一轮为止
  terms: 这一轮之后的内容不会分享。你随时可以停止，不过别人已经看过的部分收不回来。
  back: 返回
  share: 分享
review:
  title: 分享的对话
  lead: 这是对方主动分享的，对方看得到你打开过。知音认得出的人名和号码已经遮住。请不要复制，也不要去猜是谁。
  person: 对方
desk:
  title: 值班台
  on_duty: 正在值班时间内
  off_duty: 非值班时间
  alerts_off: 提醒没有开启，大家看到的说明是“不会有人收到通知”。要开启，请设置 alert_responder 和 alert_hours。
  no_responders: 还没有账号担任值班员，提醒没有人能打开。知音正在告诉大家：提醒送不出去。
  failing:
    main: Webhook 发送失败，有 {number} 条没送到。请开着这个页面，新的提醒可能没有别的途径通知你。
    escalation: 升级用的 Webhook 发送失败，有 {number} 条没送到。
  stale: 列表已经停止更新，可能有新的提醒。请检查网络并刷新页面。
  alerts: 提醒
  none_waiting: 没有待处理的提醒。列表会自动更新。
  waiting: 有 {number} 条提醒在等值班员接手。
  states: {open: 无人接手, acknowledged: 已接手, closed: 已结束}
  escalated: 已升级 {times} 次
  lately_closed: 最近结束的
  shared: 分享的对话
  shared_lead: 你每打开一次，分享的人都看得到。
  none_shared: 现在没有人分享对话。
  turns: 到第 {turn} 轮
  counts: 统计
  counts_lead: 这些数字不指向任何个人。日期按 UTC 计算，无痕对话里的回复不计入。
  period: 时间范围
  days: "{days} 天"
  figures:
    turns: 回复
    referrals: 转介求助
    alerts: 提醒
    escalations: 升级
    fallbacks: 模型失败后改用引导
    model_calls: 模型调用
    tokens: Token 用量
    cost: 估算费用
  no_prices: 未设置单价
  download: 下载 CSV
  people: 成员与角色
  test: 测试 Webhook
alert:
  acknowledge: 我来接手
  ages: {adult: 成年人, 14_to_17: 14 至 17 岁, under_14: 未满 14 岁}
  note: 本人的留言
  own: 本人的联系方式
  trusted: 信得过的人
  guardian: 监护人
  no_contact: 对方没有留下联系方式。
  caution: 这是软件的判断，可能有误；对方写的内容不会显示。对方已被告知有这条提醒，也看得到你打开过。如果可能涉及虐待，请留意联系人或监护人也许正是施害者。
  hidden: 这条提醒已经结束，不再显示是谁。
  history: 经过
  outcome: 处理结果
  closing: 本人看得到处理结果。结束后，值班台不再显示对方的名字和联系方式。
  close: 结束处理
refused:
  gone: {title: 这条内容已经不在了, body: 它可能已被删除，或者分享已经收回。}
  staff: {title: 这个页面只对工作人员开放, body: 你的账号在值班台没有角色。}
  responder: {title: 这个页面只对值班员开放, body: 管理员可以把你的账号设为值班员。}
  reviewer: {title: 这个页面只对审阅员开放, body: 管理员可以把你的账号设为审阅员。}
script:
  incomplete: 请留一种能联系到你的方式；如果写了别人，也请写上对方的联系方式。
  changed: 你打开之后，这条提醒有了变化。请刷新页面再看一遍。
  not_found: 这条内容已经不在了，请刷新页面。
  forbidden: 你的账号没有这个权限。
  no_reviewers: 这里没有可以分享的审阅员。
  no_alerts: 这里没有开启提醒，填了也不会有人看到。
  new_alert: 有一条新的提醒。
  testing: 正在发送…
  main: Webhook：
  escalation: 升级用的 Webhook：
  taken: 已送达
  refused: 失败，
