lead: 知音在深谈里用到的道理和方法都在这儿，一张卡片讲一件事。可以随手翻翻，也可以把你信得过的书加进来。
needs_script: 书库需要开启 JavaScript 才能使用。
search: 搜一个话题，比如失眠、拖延
urgent: 如果这说的是你自己，那比哪张卡片都要紧。现在就可以找个人说说，也可以回到对话里，告诉知音发生了什么。

books: 添加的书
shared: 使用这个知音的所有人共用一个书库。你添加的内容别人也看得到，所以请不要放日记之类的私人文字。
remote: 为了整理卡片，你添加的书的正文会发给 {hosts} 上的模型。
choose: 添加一本书
formats: 支持 PDF、EPUB、Word（DOCX）、Markdown 和纯文本，不超过 100 MB
queued: 排队中…
sending: 正在上传…
reading: 正在读取…
added: 已添加《{title}》。
continued: 书库里已有《{title}》，接着整理它的卡片。
known: 书库里已有《{title}》，没有重复添加。
error_scanned: 这是扫描件，页面都是图片，读不出文字。请先做文字识别（OCR），再来添加。
error_encrypted: 这个文件加密了（有密码或版权保护），请换一份没有加密的。
error_corrupt: 这个文件已损坏或不完整，请重新下载或另存一份。
error_empty: 这个文件是空的，或者没有能做成卡片的文字。
error_unsupported: 不支持这种文件，请换成 PDF、EPUB、DOCX、Markdown 或纯文本。
error_too_large: 这个文件超过了 100 MB，请拆开再添加。
error_expands: 这个文件解压后超过 500 MB，太大了。
error_too_slow: 读这个文件太费时间或内存，请拆开，或另存为纯文本。
error_not_found: 这本书已经不在了。

chapter_count: "{count} 章"
passage_count: "{count} 段"
card_count: "{count} 张卡片"
progress: 整理卡片的进度
tagging: 已整理 {done} 段，共 {total} 段。离开这一页也不影响。
distilling: 模型读完了 {done} 段，共 {total} 段。现在就能搜到这本书，离开这一页也不影响。
paused: 已整理 {done} 段，共 {total} 段。剩下的知音稍后会接着做，再添加一次也能继续。
undistilled: 目前的卡片都是书中原文。接上语言模型后再添加一次，就能整理得更细。
withheld: 有 {count} 段可能涉及药物剂量或自伤方式，没有做成卡片。
contents: 目录和卡片
show_more: 再看一些
no_cards: 这一章没有卡片。
remove: 移除
remove_named: 移除《{title}》
remove_title: 移除这本书？
remove_body: 它的正文和卡片都会删掉，其他人也看不到了。你自己的原文件不受影响。
removed: 这本书已移除。

shipped: 知音自带的卡片
shipped_note: 这些卡片由模型撰写，未经临床审核，只供自助参考，不能代替专业帮助。
made_shipped: 由模型撰写，未经临床审核
made_model: 模型根据原书整理
made_passage: 书中原文
page: 第 {page} 页
more: 怎么用
instruction: 给知音的提示
person_says: 有人这样说
reply: 知音可以这样答
cautions: 注意
passage: 原文
tags: 标签

approach_cbt: 认知行为
approach_rebt: 理性情绪
approach_act: 接纳与承诺
approach_behavioural_activation: 行为激活
approach_problem_solving: 问题解决
approach_motivational_interviewing: 动机式访谈
approach_communication: 沟通
approach_sleep: 睡眠
approach_self_compassion: 自我关怀
problem_stress: 压力
problem_worry: 担忧
problem_panic: 惊恐
problem_social_anxiety: 社交焦虑
problem_low_mood: 情绪低落
problem_self_criticism: 自责
problem_perfectionism: 完美主义
problem_procrastination: 拖延
problem_anger: 愤怒
problem_conflict: 冲突
problem_expectations: 他人的期望
problem_loneliness: 孤独
problem_loss: 失去
problem_insomnia: 失眠
problem_indecision: 纠结
problem_habits: 习惯
function_explain: 讲原理
function_explore: 一起探索
function_support: 给支持
function_reframe: 换角度
function_practise: 做练习
function_plan: 定计划
phase_assessment: 初期
phase_working: 中期
phase_closing: 收尾
intensity_1: 轻松
intensity_2: 要花些力气
intensity_3: 比较有挑战
