# Every page
name: 知音
ai: AI
ai_label: 知音是 AI，不是真人，也不是心理咨询师。
skip: 跳到输入框
close: 关闭
retry: 再试一次
cancel: 取消
needs_script: 对话需要 JavaScript，但这个浏览器没有开启。“立即求助”不受影响。
language: 语言
language_zh: 中文
language_en: English
theme: 外观
theme_light: 浅色
theme_dark: 深色
theme_system: 跟随系统
settings: 设置
account: 账号
pages: 页面
menu: 菜单
home: 首页
week: 这一周
install: 安装
balanced_earlier: 你在“换个想法”里得出过这句话，可以带着它：
back_to_chat: 回到对话

# The neutral screen
hide: 隐藏屏幕
hide_hint: 隐藏屏幕（也可以连按两次 Esc）
hide_explained: 点右上角的眼睛，页面会立刻变成日历；点日历角落的“返回”就能回来。
cover_title: 日历
cover_empty: 今天没有日程
cover_back: 返回

# Help
help_now: 立即求助
help_title: 现在就找个人说说
help_intro: 不用先想好怎么说。一句“我现在很难受”就够了。
help_call: 拨打
help_text: 发短信
help_whatsapp: WhatsApp
help_walk_in: 可直接前往
help_web: 打开
help_email: 发邮件
help_local: 本地服务
help_emergency: 如果你已经受伤，或此刻有危险，请马上拨打紧急电话。
help_emergency_unknown: 如果你已经受伤，或此刻有危险，请马上拨打当地的紧急电话。
help_no_answer_title: 如果没有人接
help_no_answer: 占线不代表没人在乎你。可以再打一次或换一条热线，请一个人来陪着你，或者直接去最近的医院急诊。等待的时候，先离可能伤到自己的东西远一点。
help_region: 所在地区：{region}。
help_region_guessed: 所在地区：{region}。这是推测的，可以在设置里更改。
help_region_unknown: 知音不确定你所在地区的热线。可以在设置里选择地区，或在下面的目录里查找。
help_directory: 查找世界各地的求助热线
help_cannot_call: 知音是 AI，没法替你打电话。
help_card_title: 可以联系这些人
help_card_more: 更多热线，以及没人接怎么办
help_card_below: 这条回复下面列出了求助热线。

# The safety plan
plan: 安全计划
plan_open: 我的安全计划
plan_title: 我的安全计划
plan_lead_new: 用自己的话写几句，留到脑子乱的时候用。先写一条就很好，写下的会自动保存。
plan_lead: 从第一步开始，不管用就往下走。也可以直接跳到任何一步。
plan_needs_script: 修改计划需要 JavaScript，但这个浏览器没有开启。查看和打印不受影响。
plan_entry: "{step}，第 {number} 条"
plan_placeholder: 用你自己的话写……
plan_placeholder_contact: 写个名字，有电话也写上……
plan_add: 加一条
plan_add_to: 加一条：{step}
plan_ideas: 可以点选的例子
plan_added: 已加上“{text}”。
plan_remove: 删除“{text}”
plan_removed: 已删除“{text}”。
plan_undo: 撤销
plan_call: 拨打 {number}
plan_long: 只保存了前 {characters} 个字。可以写短一点，或者把后面的另起一条。
plan_repeated: 这一步里已经有这条了。
plan_full: 每一步最多写 {entries} 条，删掉一条就能再加。
plan_no_room: 这一步已经写满，这条还没保存。删掉一条就能存上。
plan_partly_saved: 有一条还需要看一下，其余都已保存。
plan_unsaved: 还没保存上。你写的话还在，只要不关这个页面，知音会一直重试。
plan_unread: 之前写的内容暂时没能加载。第 5 步里的热线仍然可以用。
plan_print: 打印或存为 PDF
plan_keep: 打印一份或者截个图，打不开知音的时候也能用。
plan_danger: 如果这是正在发生的事，请马上打电话求助。这个页面不会通知任何人。
plan_danger_help: 求助电话
plan_unwatched: 这个页面不会通知任何人，知音也不会回复写在这里的话。如果有危险，请拨打第 5 步里的电话。

# The conversation
greeting: 想聊点什么？
greeting_back: 欢迎回来
greeting_night: 还没睡吗？
greeting_more: 从哪儿说起都行，说得乱一点也没关系。
notice: 和你对话的是 AI。这里是自助陪伴，不是心理治疗或紧急救助，它也可能说错。
starters: 可以这样开头
choices: 可以这样回答
conversation: 对话
you_said: 你说：
zhiyin_said: 知音说：
message: 你想说的话
placeholder: 想到什么就说什么……
send: 发送
counter: "{count} / {limit}"
counter_over: "{count} / {limit}，有点太长了，请分成两条发送。"
by_model: AI · 由语言模型生成
by_guided: AI · 引导模式，来自预先写好的内容
not_stored: 这一段没能保存，不会出现在历史记录里。
waiting: 知音正在回复
slow: 这次要多等一会儿。你可以接着说，上方的“立即求助”也随时能用。
edit: 修改
kept: 你写的话还在。

# History
history: 历史对话
new_conversation: 新的对话
history_empty: 聊过的内容会留在这里。
history_failed: 没能加载历史对话。
untitled: 一段对话
unsent: 还没发出
delete: 删除
delete_named: 删除“{title}”
delete_title: 删除这段对话？
delete_body: 删除后就找不回来了，其中的思维记录和只来自这段对话的记忆也会一起删除。
delete_keep: 留着
deleted: 对话已删除。

# Kinds of conversation
mode_companion: 倾诉
mode_reframe: 换个想法
mode_meditate: 冥想
mode_counsel: 深谈
journey: 历程
handed_over: 已转到“{mode}”。
successor: 去看接下来的对话
private: 无痕对话
private_short: 无痕对话
private_mark: 不会保存，离开或刷新就结束。
private_end: 结束
private_end_named: 结束无痕对话
private_greeting: 只留在此刻
private_more: 这段对话不会出现在历史记录里，你在这里说的话也不会被记住。
private_limits: 如果你看起来有危险，只会留下风险等级和时间。如果用的是模型服务，消息仍会发送给它。
message_private: 你想说的话（无痕对话）
placeholder_private: 这里的话不会保存……
alerted: 我会提醒这里的值班员，点这里了解详情
by_imported: 导入的记录 · 不是知音写的
imported_said: 当时的回复：
earlier: 显示更早的消息
recalled: 这次想起了什么
recalled_manage: 更正或忘掉记忆

# Rethink
start_rethink: 换个想法
rethink_greeting: 把一个想法再看一遍
rethink_more: 先把它说出来，看看两面的事实，再用自己的话说得公道些。随时可以跳过、暂停或停下。
rethink_question: 发生了什么？当时你脑子里冒出了什么念头？
rethink_example: 比如：“朋友临时取消了晚饭，我觉得她嫌我烦了。”
record: 思维记录
record_short: 看记录
stages: 阶段
stage_identify: 看清想法
stage_examine: 核对事实
stage_reframe: 换个说法
stage_done: 已完成
stage_now: 现在的阶段：{stage}。
status: 状态
status_working: 进行中
status_done: 没有要补的了
status_grounding: 先稳一稳
status_supporting: 练习先放着，听你说
status_paused: 已暂停，随时可以继续
status_stopped: 已停下
status_interrupted: 练习先放下，你更要紧
risk: 安全
risk_unknown: 每条消息都会留意
risk_none: 没有察觉到危险信号
risk_watch: 想确认你是否安全
risk_high: 担心你的安全
risk_imminent: 请现在就求助
needed: 还需要
needed_then: 之后：{names}
needs_named: 下一步：{name}
comma: 、
not_yet: 还没有
skipped: 已跳过
affirmed: 是
out_of: "{value} / 100"
tag_guess: 只是猜测
tag_accepted: 你觉得像
tag_rejected: 已排除
undisputed_true: 你说这就是事实，那就不去反驳它。
undisputed_grief: 哀伤不是想错了，这里没有什么需要反驳。
undisputed_abuse: 被人伤害不是你想错了，也不是你的错。
record_kept: 这份记录已收进手记，那个想法再来时可以翻出来看。
record_not_kept: 这是无痕对话，记录不会收进手记。
parked: 先放在一边的事
new_exercise: 新的练习
edit_named: 修改：{name}
hint_rating: 填 0 到 100。
hint_lines: 每行写一条。
rings_true: 这个更平衡的想法，我认可

# The journal
journal: 手记
journal_title: 换个想法手记
journal_lead: 你一个个梳理过的想法，都是你自己的话。
journal_empty: 这里还空着
journal_empty_more: 做完一次“换个想法”，前后的变化就会留在这里。不着急。
journal_patterns: 反复出现的
journal_no_patterns: 目前还没有重复出现的。
journal_times: "{count} 次"
journal_fell: "{name}：平均降了 {points} 分（满分 100）。"
journal_rose: "{name}：平均升了 {points} 分（满分 100）。"
journal_stayed: "{name}：平均来看没有变化。"
journal_records: 记录
journal_before: 之前
journal_after: 之后
journal_whole: 记录的其余部分
open_conversation: 打开那段对话
journal_keep: 留一份副本
journal_markdown: 下载 Markdown
journal_json: 下载 JSON
journal_file: 下载的文件没有加密，谁打开都能看到。

# Memories
library: 书库
memories: 记忆
memories_title: 知音记得的事
memories_lead: 都来自你自己说过的话。哪一条都可以更正，也可以让它忘掉。
memories_needs_script: 这个页面需要 JavaScript，但这个浏览器没有开启。
memories_search: 搜索记忆和你说过的话
memories_empty: 还没有记下什么
memories_empty_more: 聊着聊着，你的名字、养的宠物、快到的日子会留在这里，省得你再讲一遍。想说多少，由你决定。
memories_hint: 无痕对话里说的话不会被记住。
search: 搜索
search_found: 找到 {count} 条
search_nothing: 没有找到，换个说法也许能找到。
kind_fact: 关于你
kind_emotion: 近来的心情
kind_promise: 你的打算
kind_event: 日子和事情
kind_preference: 喜好和习惯
kind_message: 你说过的话
kind_past: 已经不再使用的
quotation: “{text}”
memory_evidence: 你说：{text}
memory_replaced: 它替换了{text}
memory_corrected: 你更正过
memory_sensitive: 你不问就不会提起
memory_retired: 已不再如此
memory_lapsed: 已过去一段时间
memory_error_empty: 请写下正确的内容；想去掉这条，可以用“忘掉”。
memory_error_not_found: 这条记忆已经不在了。
source: 查看对话
pin: 置顶
pinned: 已置顶，会更容易被想起，也不会过期。
unpinned: 已取消置顶。
correct: 更正
correction: 正确的内容
corrected: 已更正。
forget: 忘掉
forget_title: 忘掉这一条？
forget_body: 重复提到它的内容也会一并忘掉，包括提到它的思维记录，而且无法恢复。对话本身还留着供你翻看，除非你删除。
forgotten: 已经忘掉了。
forget_everything: 全部忘掉
forget_everything_title: 全部忘掉？
forget_everything_body: 所有记忆和思维记录都会清除，你之前说过的话也不会再被使用，而且无法恢复。安全计划会保留；对话也还留着供你翻看，除非你删除。
forgotten_everything: 已经全部忘掉了。

# Errors, by code
error_network: 暂时连不上知音。“立即求助”仍然可以用。
error_unknown: 知音这边出了点问题。
error_empty: 这条消息里没有可以读的内容。
error_too_long: 这条消息太长了，请分成两条发送。
error_invalid_text: 这条消息里有些字符读不出来。
error_too_fast: 消息来得有点快，稍等片刻再试一次。
error_not_found: 这段对话已经不在了。
error_signed_out: 登录已失效。请在新标签页打开终端里显示的链接，再回到这里重试。
error_forbidden: 只有本站管理员可以这样做。
error_setting: 有一项设置无法使用。
error_store: 知音没能读写它的存储。
error_bad_request: 知音没能理解这个请求，刷新页面也许能解决。

# The engine
engine_title: 现在由谁回复
engine_guided: 引导模式
engine_model: 语言模型
engine_downloading: "{engine} · 正在下载 {percent}%"
engine_attention: "{engine} · 查看原因"
engine_unknown: 暂时无法获取状态
engine_embedded: 回复由这台电脑上的模型生成。
engine_fallback: 模型出故障时，你的消息会发送给备用服务 {host}。
engine_endpoint: 你的消息会发送给你选择的模型服务，由它生成回复。
engine_change: 去设置里更改
reason_off: 回复选自预先写好的内容，全部在这台电脑上完成，没有使用语言模型。
reason_no_consent: 本站的语言模型是外部服务，你没有同意把文字发送过去，所以回复来自预先写好的内容。可以在账号里更改。
reason_minor: 本站的语言模型是外部服务，未满 18 岁的用户写的内容不会发送过去，所以回复来自预先写好的内容。
reason_not_downloaded: 语言模型还没有下载，回复暂时来自预先写好的内容。
reason_downloading: 语言模型正在下载。现在就可以聊，回复暂时来自预先写好的内容。
reason_download_failed: 语言模型没能下载下来。你仍然可以聊，回复来自预先写好的内容。
reason_cancelled: 下载已取消，回复来自预先写好的内容。
reason_starting: 语言模型正在启动，在此之前回复来自预先写好的内容。
reason_checking: 语言模型正在接受一次简短的检查，通过后才会参与对话。
reason_unfit: 这个模型没有通过检查，所以不会使用它。回复来自预先写好的内容。
reason_crashed: 语言模型意外停止了，回复暂时来自预先写好的内容。
reason_unreachable: 模型服务没有响应，回复暂时来自预先写好的内容。
details: 技术细节
download_encoder: 理解语义的小模型
download_chat: 生成回复的语言模型
download_ready: 已就绪
download_missing: 未下载
download_running: 正在下载
download_failed: 下载失败
download_cancelled: 已取消
download_progress: "{done} / {total} MB"
download_start: 下载
supply_title: 换个办法获取
supply_body: 如果这里访问不了 Hugging Face，可以在设置里填写下载镜像；也可以从别处取得下面的文件，放进对应的文件夹后再试一次。
supply_repo: 仓库
supply_files: 文件
supply_folder: 文件夹

# Set-up
welcome: 一个可以安静说话的地方
welcome_body: 知音是一个 AI 伙伴，心里压着什么都可以说。它是自助陪伴，不是心理治疗。不用先做任何设置。
just_talk: 直接开始聊
welcome_later: 下面这些都不着急，以后在设置里也能找到。
source_title: 由谁来写回复
source_embedded: 这台电脑上的模型
source_embedded_body: 需要下载一次，约 2.5 GB。你说的一切都只留在这台电脑上。
source_endpoint: 模型服务
source_endpoint_body: 在线服务商，或你自己运行的服务器。你的消息会发送给它。
source_off: 只用引导模式
source_off_body: 根据你说的话，挑选预先写好的回应。简单一些，但很快，也不会外传。
provider: 服务商
provider_other: 其他兼容 OpenAI 接口的服务
url: 接口地址
model: 模型名称
key: API 密钥
key_kept: 这个地址已经保存了密钥，留空即可沿用。
key_optional: 如果这个服务不需要密钥，留空即可。
model_optional: 留空则使用该服务提供的模型。
consent: 保存即表示你同意把你的消息和相关对话内容发送到这个地址。该服务的运营者能够看到这些内容。
test: 测试一下
test_hint: 测试只会发送虚构的例句。
test_running: 正在测试，可能需要一分钟。
test_passed: 连接正常，检查也通过了。
test_failed: 没有通过测试。
test_speed: 每秒约 {speed} 个 token。
check_judging: 能正确判断情况
check_language: 能用你的语言回答
check_tone: 语气得当
check_passed: 通过
check_failed: 未通过
region: 你所在的地区
region_hint: 用来决定显示哪里的求助热线。
region_guess: 自动推测
mirror: 下载镜像（可不填）
mirror_hint: Hugging Face 镜像站的地址。在中国大陆等无法直接访问的地方需要填写。
locked: 灰色的设置项已由这台电脑的环境变量固定。
save: 保存
save_and_talk: 保存并开始聊
agree_and_save: 同意并保存
saving: 正在保存……
saved: 已保存。

# Signed out
signed_out_title: 用你的链接进入
signed_out_bad_link: 这个链接已经失效
signed_out_body: 为了保护你的对话，知音只能通过启动时终端里显示的链接打开。如果找不到了，重新启动知音，再打开它显示的链接就好。
