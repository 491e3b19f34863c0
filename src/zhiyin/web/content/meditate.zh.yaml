needs_script: 冥想需要 JavaScript，但这个浏览器没有开启。“立即求助”不受影响。

# Asking
ask: 这会儿怎么了？
ask_more: 想到什么就写什么，知音会为此刻的你做一段冥想。
placeholder: 明天就要答辩了，心跳得好快……
length: 想做几分钟？
minutes: "{minutes} 分钟"
before: 现在有多紧张？
optional: 可不填
at_ease: 很放松
very_tense: 非常紧张
more: 背景声、偏好和其他
sound: 背景声
sound_none: 不用
sound_match: 帮我选
sound_rain: 雨声
sound_stream: 溪水
sound_wind: 风声
preference: 哪种更适合你？
preference_none: 都可以
preference_imagery: 想象画面
preference_body: 感受身体
exact: 自定时长
exact_unit: 分钟
heart_rate: 心率
heart_rate_unit: 次/分
hrv: 心率变异性
hrv_unit: RMSSD，毫秒
readings: 手表上的读数只用来帮你挑选练习，不能据此判断健康状况。
begin: 开始
begin_silent: 不出声，看着文字做
driving: 开车、骑车，或手上的事不能分心时，请不要听。
remote: 你写的内容会发送到 {hosts}，由它来写引导词；语音在本地合成。
error_empty: 先写几个字吧，一句“睡不着”就够了。
error_too_long: 内容有点长，知音一次读不完。请删减到 {limit} 字以内。
error_minutes: 冥想时长需要在 {low} 到 {high} 分钟之间。
error_heart_rate: 心率需要在 {low} 到 {high} 之间，也可以不填。
error_hrv: 心率变异性需要在 {low} 到 {high} 毫秒之间，也可以不填。
error_not_found: 这段冥想已经不在了。
error_busy: 这会儿同时在听的人有点多，请过几分钟再试。
error_voice: 语音暂时用不了，所以还没有声音可以保存。

# The five roles
writing: 正在为你准备
assessing: 正在体会你的状态
conceptualising: 正在挑选练习
planning: 正在安排节奏
checking: 正在检查是否稳妥
generating: 正在写引导词

# Playing
player: 你的冥想
starting: 先安顿一下……
ready: 准备好了，就开始吧。
carry_on: 从刚才停下的地方接着来。
play: 播放
pause: 暂停
resume: 继续
paused: 已暂停
stop: 结束
silent: 静音
left: 还剩 {time}
ai_voice: AI 合成语音
lock_title: 冥想
script: 查看全文
reconnecting: 连接断了，正在重试……
why_running: 知音的语音还在下载。
why_missing: 知音的语音还没有下载。
why_failed: 知音的语音没能下载下来。
why_unusable: 这台服务器还没装好知音的语音。
why_busy: 这会儿同时在听的人有点多。
why_slow: 服务器这会儿有些吃力，语音跟不上。
why_broke: 知音的语音没能播放出来。
instead_speech: 先用这台设备自带的语音来读，请让屏幕保持亮着。
instead_text: 引导词会一句一句慢慢显示，跟着读就好。
voice_progress: "{done} / {total} MB"
voice_fetch: 下载语音
voice_use: 换回知音的语音
voice_detail: 缺少什么
reach: 可以联系这些人

# In place of a meditation
referral: 先照顾好你
to_talk: 去聊一聊
to_form: 回到冥想

# Afterwards
ended: 慢慢来，不着急。
ended_more: 接下来什么都不用做。愿意的话，说说这次的感受。
after: 现在还有多紧张？
relevance: 内容贴合你的处境吗？
relevance_low: 不沾边
relevance_high: 很贴合
professionalism: 引导得专业吗？
professionalism_low: 很生硬
professionalism_high: 很专业
consent: 保存我的评分，让以后的冥想更适合我
consent_more: 评分会加密保存。你随时可以撤回，撤回后全部删除。
done: 好了
kept: 谢谢你，评分已保存。
not_kept: 谢谢你。这次的评分没有保存。
eased: 从 {before} 分到了 {after} 分，可以再体会一下这点变化。
same: 没有松下来也没关系，这几分钟你好好陪了自己。
worse: 我更难受了
worse_title: 谢谢你告诉我
worse_body: 一静下来，难受的感觉有时反而更清楚。很多人都会这样，不是你没做对，也不用勉强再试。
worse_help: 要是一直缓不过来，或者觉得自己不安全，请现在就找个人。
worse_avoid: 记下来，以后别再安排这个练习
worse_avoid_more: 这会开启评分保存，你随时可以撤回。
worse_avoided: 记下了，以后不会再给你安排这个练习。
again: 再听一遍
another: 做一段新的
keep: 留一份副本
keep_more: 文件带有 AI 生成标识。它们没有加密，里面可能提到你写的事。
subtitles: 字幕
exporting: 正在准备文件…… {percent}%
exported: 已开始下载。

# Looking back
patterns: 什么对你有帮助
patterns_later: 给三次冥想打过分以后，这里会整理出其中的规律。
keeping: 你的评分会被保存。
withdraw: 停止保存并删除
withdrawn: 评分和小结都已删除。
withdraw_title: 删除所有评分？
withdraw_body: 小结会一起删除，哪些练习让你更难受的记录也会清空。做过的冥想还会留着。
history: 做过的冥想
history_failed: 没能载入做过的冥想。
tension: 紧张 {before} → {after}
felt_worse: 做完更难受
delete_title: 删除这段冥想？
delete_body: 你写的话、引导词和评分都会删除，找不回来。
deleted: 冥想已删除。
