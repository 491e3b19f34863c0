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
pages: 页面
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
help_cannot_call: 知音是 AI，没法替你联系任何人。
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
plan_unwatched: 这个页面不会通知任何人，知音也不会回复写在这里的话。如果有危险，请拨打第 5 步里的电话。

# The conversation
greeting: 想聊点什么？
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
delete_body: 删除后就找不回来了。
delete_keep: 留着
deleted: 对话已删除。

# Errors, by code
error_network: 暂时连不上知音。“立即求助”仍然可以用。
error_unknown: 知音这边出了点问题。
error_empty: 这条消息里没有可以读的内容。
error_too_long: 这条消息太长了，请分成两条发送。
error_invalid_text: 这条消息里有些字符读不出来。
error_too_fast: 消息来得有点快，稍等片刻再试一次。
error_not_found: 这段对话已经不在了。
error_signed_out: 登录已失效。请在新标签页打开终端里显示的链接，再回到这里重试。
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
