question: 今天心情怎么样？
add_note: 写一句
note: 今天的一句话
note_hint: 会和今天的心情一起保存。要是听起来你有危险，我会回应你。
save_note: 记下
step_lead: 慢慢来。有两分钟的话，可以试试这个。
reach: 找人说说
due: 等着你的事
decline: 这件事不用问了
tried: 我试过了
look_back: 回头看看这一周
all_check_ins: 四周以来的心情
mood: 心情
entries: 每天的记录
no_entries: 最近四周还没有记录。想记的时候再记就好。
how_written: 由知音（AI）根据最近七天在这里的记录整理，没有用到语言模型。它只知道你带到这里来的那一部分。
needs_script: 这个页面需要 JavaScript，而这个浏览器把它关掉了。
script:
  levels: [很低落, 低落, 一般, 不错, 很好]
  saved: 记下了。
  note_saved: 这句话记下了。
  change_note: 改一改
  not_saved: 没能保存。
  too_long: 最多写 500 字。想多说一些，可以到对话里说。
  trend: 你记下的心情：
  ticked: 谢谢你愿意试。感觉怎么样，下次深谈可以说说。
  declined: 好，不问了。
  remove: 删除 {day} 的记录
  quiet_week: 最近七天没有太多可回顾的，这样也很好。

app_names: {zhiyin: 知音, calendar: 日历}
install_title: 安装知音
install_lead: 把它放到主屏幕上，需要的时候一点就开。
discreet: 让它看起来像日历
discreet_hint: 会用这个图标，名字叫“日历”，打开时也先显示日历，点角落里的“返回”就能进来。请在安装前选好。
install: 安装
install_ways:
  - 在 iPhone 或 iPad 上，用 Safari 点“共享”，再点“添加到主屏幕”。
  - 在安卓手机或电脑上，打开浏览器菜单，选“安装”或“添加到主屏幕”。
without_connection: 没有网络的时候
kept: 求助电话和一个稳定心神的小练习已经存在这个浏览器里，连不上知音时也能打开。
not_kept: 求助电话没能存进这个浏览器。这需要 https 地址，或者知音就运行在这台设备上。保险起见，请抄下一个号码。
nothing_personal: 你写过的内容不会跟着存下来，所以聊天和安全计划都需要联网。
see_offline: 看看离线页面

offline_title: 现在连不上知音
offline_lead: 可能是没有网络，也可能是服务器停了。打求助电话不需要网络。
grounding: 先稳一稳
grounding_lead: 大约两分钟。睁着眼睛做就好，哪一步没用就跳过。
grounding_steps:
  - 双脚踩实地面，感受一下是什么在托着你。
  - 看看四周，说出你看到的五样东西。
  - 摸一摸身边的四样东西，留意它们是暖是凉，是粗糙还是光滑。
  - 找出三种声音，远的近的都行。
  - 对自己说一遍：我现在在哪里，今天是几号。
grounding_after: 愿意的话可以再来一遍。如果觉得自己不安全，请拨打上面的电话，或者到有人的地方去。
