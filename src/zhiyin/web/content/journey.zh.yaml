# Sessions on the conversation page
start_sessions: 有计划地深谈
greeting: 一次一点，慢慢理清
about: 深谈是几周里一次次有计划的短对话：先商量一个目标，每次只谈一件事，再带走一个小练习。
about_next: 先聊聊上次之后过得怎么样。想停，随时可以停。
begin: 开始
begin_words: 我们开始吧
persona: 希望知音怎么和你聊？
length: 每次聊多久？
length_short: 短一点
length_usual: 适中
length_long: 长一点
length_own: 自定
length_turns: 约 {turns} 轮
session_number: 第 {number} 次深谈
session_over: 已结束
now_on: 现在是：{title}。
item_done: 已完成
item_current: 正在谈
item_planned: 还没到
phase_assessment: 理清头绪
phase_working: 着手改变
phase_closing: 巩固收尾
open_journey: 我的历程
after_session: 看看小结和练习
within_session: 这是第 {number} 次深谈的一部分
back_to_session: 回到深谈
earlier_session: 这一次已经结束了。
to_current: 去下一次
rating_low: 没帮助
rating_high: 很有帮助
source: 出处：
source_gone: 这张卡片已经不在书库里了。
open_library: 打开书库
page: 第 {page} 页
made_shipped: 由模型撰写，未经临床审核
made_model: 模型根据原书整理
made_passage: 书中原文
open_meditation: 打开这段冥想

# The journey page
title: 我的历程
lead: 深谈里留下的东西都在这儿。哪里不对，直接改就好。
date: "{when.year}年{when.month}月{when.day}日"
short_date: "{when.month}月{when.day}日"
comma: 、
colon: ：
save: 保存
saved: 已保存。
refused: 没能保存。内容可能刚刚变过，请刷新页面再试一次。
to_conversation: 这比笔记要紧，我们到对话里说。
empty_title: 从一次对话开始
empty_more: 你的目标、每次的小结、试过的办法，都会慢慢留在这里。什么都不用准备。
start_first: 开始第一次深谈
start_session: 开始第 {number} 次深谈
continue_session: 继续第 {number} 次深谈
where: 走到哪儿了
jumps: 本页内容
jump_homework: 练习
jump_sessions: 小结
jump_notes: 笔记
jump_trends: 自评
about_assessment: 眼下先不急着改变，把事情弄清楚，也看看你希望有什么不同。
about_working: 一次试一个办法，管用的就留下。
about_closing: 该把管用的办法收一收，也为往后难熬的日子做些准备了。
course_ended: 这一程走完了。什么时候想回来，都可以。

care: 也许该找人当面聊聊了
care_score: 你最近一次心情自评的分数，到了建议找医生或心理咨询师聊聊的范围。这不是诊断，你也不必一个人扛着。
care_impaired: 你说过，这件事已经影响到日常生活。到了这一步，光靠自助是不够的。
care_no_better: 四周左右了，情况好像还没松动。这不是你做得不好，知音帮不上的地方，专业的人也许帮得上。
care_where: 医院的心理科或精神科、学校或单位的心理中心，都可以去问。预约时可以直接发这段话：
care_summary: 整理一份摘要带过去
copy_message: 复制这段话
copied: 已复制。
copy_by_hand: 已经选中，请手动复制。

agenda: 今天的安排
obstacle: 可能卡住的地方：
changes: 计划有什么调整
no_changes: 没有调整。
change_action: 知音换了个聊法。
change_agenda: 当天的安排变了。
change_agenda_from: “{before}”先放下了。
change_agenda_to: 改成了“{after}”。
change_agenda_fromto: 把“{before}”换成了“{after}”。
change_goals: 重新商量了目标。
change_goals_from: 放下了“{before}”这个目标。
change_goals_to: 目标定为“{after}”。
change_goals_fromto: 目标从“{before}”改成了“{after}”。
reason_negative: 原来的说法没帮上忙。
reason_strain: 当时那样聊有点吃力。
reason_no_answer: 那个问题不太好答。
reason_accumulated: 接连几次都没帮上忙。
reason_lasting: 有一阵子了，方向一直不太对。
reason_shift: 聊下来发现，真正的困扰在别处。
reason_new_problem: 出现了新的情况。
reason_boundary: 有个话题你不想谈。
reason_risk: 你的安全更要紧。
reason_asked: 是你提出来的。
reason_edited: 是你自己改的。

goals: 你的目标
no_goal: 现在还没有目标。等你准备好了，深谈时再一起商量。
past_goals: 以前的目标
goal_label: 你的目标
goal_proposed: 还在商量
goal_agreed: 已商定
goal_met: 已达成
goal_set_aside: 已放下
reword: 改一改
set_aside: 先放下
set_aside_title: 先放下这个目标？
set_aside_body: 之后的深谈不再朝它努力。想好了，可以再定一个新的。

homework: 小练习
homework_lead: 试过就打个勾。没顾上也不要紧，不用补。
no_homework: 每次深谈结束时，一般会带走一个小练习，到时候会放在这里。
past_homework: 更早的练习
task_open: "{date}前，哪天都行"
task_done: 做过了
task_partly: 做了一部分，也算数
task_lapsed: 先放下了，做过的话仍然可以打勾
calendar: 加到日历
calendar_title: 留几分钟给自己
calendar_more: 只在最后一天晚上 7 点提醒一次，上面只写“{title}”。

sessions: 每次的小结
past_sessions: 更早的深谈
record: 这次的记录
record_statements: 你说过的话
record_feelings: 出现过的感受
record_techniques: 试过的方法
record_insights: 你的发现
record_worked: 似乎有帮助的
record_did_not_work: 不太合适的
record_reflection: 知音为下次记的一笔
rating_ask: 这次有多大帮助？1 分是没帮助，5 分是很有帮助。
read_session: 回看这次对话
feeling_neutral: 平静
feeling_joy: 开心
feeling_sadness: 难过
feeling_loneliness: 孤单
feeling_anxiety: 担心
feeling_anger: 生气
feeling_shame: 羞愧
feeling_fatigue: 疲惫

notes: 知音目前的理解
notes_lead: 这些笔记来自你说过的话，每次深谈都会参考。最了解你的是你自己：点开任何一条，可以看出处，也可以改、可以删。
no_notes: 还没有笔记。聊着聊着，要紧的事会记在这里，请你过目。
area_problems: 困扰你的事
area_background: 你的处境
area_history: 是怎么开始的
area_relationships: 身边的人
area_triggers: 什么时候最明显
area_thoughts: 脑子里常冒出的话
area_coping: 你怎么应对
area_strengths: 你的长处
area_care: 已有的帮助
area_functioning: 日常生活
area_hypotheses: 几个猜想
entry_label: 换成你的说法
entry_unchecked: 只是猜想
entry_confirmed: 你觉得说得对的猜想
entry_corrected: 你改过的说法
evidence: 依据是什么
said_on: 你在{date}说的
fits: 是这样
correct: 更正
remove: 删除
remove_title: 删除这条笔记？
remove_body: 只从笔记里删掉。原来的对话和那一次的小结不会变。

trends: 这段时间的变化
trends_lead: 自评做不做都可以，两周一次就够。分数越低，迹象越少；它不是诊断。
check_in: 做一次
questions: "{count} 道题，大约两分钟。"
latest: "{date}：{total} 分（满分 {highest}）。"
result: "{title}的结果"
ratings: 每次深谈有多大帮助
chart: "{title}，范围是 {lowest} 到 {highest} 分。从早到晚依次是：{values}。"
as_table: 用表格看
table_date: 日期
table_score: 分数
credit: PHQ-9 和 GAD-7

boundaries: 不想谈的话题
boundaries_lead: 深谈时知音不会主动提起，相关的笔记也不会出现在这一页。
no_boundaries: 目前没有。深谈时说一句“我不想聊……”，以后就不会再提。
show_boundaries: 展开看看（{count} 个）
for_today: 只限今天
lift: 可以再谈
lift_title: 这个话题可以再谈了？
lift_body: 知音之后可能会提起它，相关的笔记也会回到这一页。

manner: 怎么聊
manner_lead: 风格从下一条回复起生效。不管选哪种，知音都是同一个 AI。
take_along: 带一份摘要去
take_along_lead: 去见咨询师或医生时带上它，就不用从头讲起。写哪些内容，由你来定。
open_summary: 整理摘要

# `zhiyin journey`
start_in_terminal: 开始深谈：zhiyin chat --mode counsel
boundaries_in_terminal: 有 {count} 个，可以在网页的“历程”里查看。

# A check-in
check_in_lead: 这是常用的 {name} 量表。答案没有对错，不想做了随时可以离开。
check_in_needs_script: 自评需要 JavaScript，这个浏览器把它关掉了。“立即求助”仍然可以用。
item_blank: 第 {number} 题还没有选。
finish: 看结果
disclosed: 谢谢你如实回答。这比分数要紧，别的题没填完也没关系。知音想问问你现在的情况；你也可以马上联系下面这些人。
disclosed_go_on: 继续

# The printed summary
choose_parts: 选一选要写上哪些内容。它不会发给任何人。
apply: 更新摘要
part_goals: 我的目标
part_notes: 我的原话
part_guesses: AI 的猜想
part_sessions: 每次的小结
part_homework: 小练习
part_scores: 自评分数
part_answers: 最近一次自评的答案
part_boundaries: 我不想谈的话题
sheet_title: 我的自助对话摘要
sheet_made: 整理于{date}。
sheet_span: 从{since}起，共谈了 {count} 次。
sheet_disclaimer: 这份摘要由 AI 自助程序“知音”根据我说过的话整理，写哪些内容是我选的。它不是评估，也不是诊断，没有经过专业人员核对，可能有错。涉及人身安全的对话不在其中，这方面请直接问我。
sheet_goal_proposed: AI 的提议
sheet_goal_agreed: 当前目标
sheet_goal_met: 已达成
sheet_goal_set_aside: 已放下
sheet_area_problems: 困扰
sheet_area_background: 处境
sheet_area_history: 由来
sheet_area_relationships: 身边的人
sheet_area_triggers: 诱因
sheet_area_thoughts: 想法
sheet_area_coping: 应对办法
sheet_area_strengths: 长处
sheet_area_care: 已有的帮助
sheet_area_functioning: 日常生活
sheet_entry_unchecked: 还没和我核对
sheet_entry_confirmed: 我觉得说得对
sheet_entry_corrected: 我改过的说法
sheet_sessions: 每次结束时，AI 对我说的小结
sheet_tried: 试过：{names}。
sheet_rating: 帮助程度：{rating} / {highest}。
sheet_task_open: 还没到期
sheet_task_done: 做过了
sheet_task_partly: 做了一部分
sheet_task_lapsed: 先放下了
sheet_form: "{name}（本人自评）"
sheet_answers: "{date}的答案，反映此前两周"
sheet_own: 我最想谈的是
