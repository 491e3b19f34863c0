# These replace the usual wording for everyone but the person who started the server.
on_a_shared_server:
  error_signed_out: 登录已失效。请在新标签页重新登录，再回到这里重试。
  engine_embedded: 回复由这台服务器上的模型生成。
  engine_endpoint: 回复由本站配置的模型服务生成。
  reason_off: 回复选自预先写好的内容，全部在这台服务器上完成，没有使用语言模型。
  help_region_guessed: 所在地区：{region}。这是推测的，可以在账号里设置。
  help_region_unknown: 知音不知道你所在地区的热线，可以到热线目录里查找。

needs_script: 这个表单需要 JavaScript，但浏览器没有启用。求助热线不受影响。
no_account_needed: 这些热线不需要账号。
run_by: 本站运营方：{contact}
save: 保存
copy: 复制
revoke: 撤销
choose: 请选择…
show: 显示
show_password: 显示密码
refused:
  forbidden:
    title: 这个页面仅供工作人员使用
    body: 你的账号没有相应的权限。
  store:
    title: 这个页面暂时打不开
    body: 知音现在连不上存储，请稍后再试。下面的热线不受影响。

# Signing in
sign_in_title: 欢迎回来
sign_in: 登录
name: 用户名
password: 密码
stay: 30 天内保持登录
stay_hint: 只在自己专用的设备上勾选。
new_here: 第一次来？
forgotten: 忘记密码了？
forgotten_body: 请向本站管理员要一个重置链接。你的对话都还在。
reset_title: 设置密码
reset_lead: 这个链接只能用一次。使用后，账号会在其他设备上退出，API 令牌也会撤销。
reset_submit: 保存并登录

# Joining
register: 注册账号
register_lead: 不需要邮箱，也不需要手机号。
register_submit: 完成注册
have_account: 已经有账号了？
invitation: 邀请码
invitation_hint: 填邀请码，或者粘贴收到的整个链接。
name_hint: 不必用真名。本站管理员能看到它。
password_hint: 至少 {shortest} 个字符。几个不相干的词连在一起就很好。
age: 你的年龄
ages:
  adult: 已满 18 岁
  14_to_17: 14 至 17 岁
  under_14: 未满 14 岁
young: 因为你还未满 18 岁，知音会更常提醒你休息；遇到危险时，会和你一起想想可以找哪位信得过的大人。AI 陪伴并不适合每一位未成年人。
young_appeal: 如果年龄填错了，或者你又长大了，可以请管理员更正。
guardian_title: 请父母或监护人填写
guardian_name: 您的姓名
guardian_contact: 您的电话或邮箱
guardian_hint: 工作人员能看到这些信息，孩子可能有危险时，也许会用它联系您。
guardian_agrees: 我是孩子的父母或监护人，已阅读本页，同意孩子使用知音，并同意保存孩子写下的内容。
region: 你所在的地区
region_hint: 用来为你提供当地的求助热线。
elsewhere: 其他地区
beforehand: 开始之前
what_it_is: 知音是 AI，不是真人。它是自助工具，不是心理治疗，也不是急救服务，而且可能出错。
who_can_read: 你写的内容会加密保存，但掌管这台服务器的人仍有办法读到。你随时可以导出或清除。
security: 谁能看到什么

# Consent
consent_title: 使用外部模型
consent_optional: 使用外部模型（可不选）
consent_body: 经你同意后，你写的内容和知音记得的相关事情会发送给下面的服务，由语言模型来回复，其中可能包含你的健康信息。电话、证件号、邮箱和知音已知的人名会先被替换，但可能有遗漏。
consent_without: 不同意的话，你的文字只留在这台服务器上。各项功能照常可用，只是回复可能来自预先写好的内容，没那么贴合你。你随时可以在账号里改变主意。
consent_past: 撤回同意无法收回已经发出的内容。
consent_minor: 在本站，未满 18 岁的用户写的内容不会发送给外部模型，给你的回复都在这台服务器上完成。
consent_needless: 本站没有使用外部模型，你的文字不会发送给这类服务。
consent_owner: 模型服务 {hosts} 是你自己设置的，你的消息会发送给它。
consent_new: 你还没有回应过下面的条款。只有勾选并保存过的服务，才会收到你的内容。
consent_save: 保存我的选择
offer_host: 服务
offer_model: 模型
offer_policy: 它如何处理你的文字（由本站运营方说明）
offer_no_policy: 运营方没有说明。它可能会保存你的文字，或用于训练。
offer_agree: 我同意把我的文字发送给 {host}
undecided:
  body: 本站提供外部模型，它的条款你还没有回应过。不管同不同意，都可以继续聊。
  link: 看看再决定

# The account
sign_out: 退出登录
places:
  /your-data: 导出或清除
  /security: 谁能看到什么
  /model-calls: 模型调用记录
  /alerts: 预警与分享
  /desk: 工作台
  /desk/people: 用户管理
surroundings: 地区和语言
signing_in: 登录与密码
change_password: 修改密码
change_password_body: 修改后，其他设备会退出登录。
set_password: 设置密码
set_password_body: 用终端里的链接登录不需要密码。设置之后，也可以用“{name}”这个用户名登录。
current_password: 当前密码
new_password: 新密码
everywhere: 在所有设备上退出
everywhere_body: 目前有 {count} 个浏览器处于登录状态。全部退出也包括这一个，同时会撤销你的 API 令牌。
tokens: API 令牌
tokens_body: 用于在聊天客户端等其他程序里使用知音。大多数人用不到。
token_new: 新建令牌
token_label: 用途
token_kind: 它能做什么
token_forgets: 不留记录
token_forgets_hint: 可以聊天，但读不到你的数据，不保存对话，也不会发出预警。
token_remembers: 以你的身份
token_remembers_hint: 可以读写你的对话和记忆，请像密码一样保管。
token_make: 生成令牌
token_once: 请现在复制，之后不会再显示。
record: 账号动态
record_empty: 还没有记录。
by: 由管理员 {name} 操作
by_command_line: 通过服务器命令行操作
events:
  registered: 创建了账号
  password_changed: 修改了密码
  signed_out_everywhere: 在所有设备上退出
  consent_given: 同意使用：{detail}
  consent_withdrawn: 撤回同意：{detail}
  token_made: 生成了 API 令牌：{detail}
  token_revoked: 撤销了 API 令牌：{detail}
  reset_made: 生成了密码重置链接
  reset_used: 使用了密码重置链接
  suspended: 账号被停用
  restored: 账号已恢复
  role_granted: 获得角色：{detail}
  role_removed: 移除角色：{detail}
  age_changed: 年龄改为：{detail}
  acted_for: 有人在服务器上打开了这个账号

# People
people: 用户管理
people_lead: 管理账号、角色和邀请。这里看不到任何人写的内容。
find_name: 按完整的用户名查找
find: 查找
invitations: 邀请
registration:
  open: 目前开放注册，能访问本站的人都可以加入，不需要邀请。
  invitation: 目前凭邀请注册。系统不记录谁用了哪个邀请。
  closed: 目前不开放注册。要邀请别人，请把 registration 设为 invitation 后重启。
uses_left: 还剩 {count} 个名额
expires: 有效期至
uses: 人数
days: 有效天数
invite: 生成邀请
link_once: 请现在复制链接，之后不会再显示。
staff: 工作人员
everyone: 全部用户（{count}）
earlier: 更早的账号
recorded: 你在这里做的每项更改，对方都能看到，并会显示你的用户名。
guardian_given: 父母或监护人（自行填写，未经核实）：{name}，{contact}
roles_and_age: 角色和年龄
roles_title: 角色
roles:
  operator: 管理员
  responder: 值班员
  reviewer: 审阅员
role_hints:
  operator: 管理用户、模型和共用的书库。
  responder: 查看并确认风险预警。
  reviewer: 阅读用户自愿分享的对话。
age_band: 年龄
reset_theirs: 重置密码
reset_theirs_body: 拿到链接的人可以进入账号，看到里面的全部内容，所以请先核实对方身份。链接 24 小时内有效，只能用一次。
your_password: 你自己的密码（没有设置可不填）
reset_make: 生成重置链接
suspension: 停用
suspension_body: 停用后无法登录，也不能使用令牌。数据会保留，求助热线仍然可以查看。
suspended: 已停用
suspend: 停用这个账号
restore: 恢复这个账号

script:
  saved: 已保存。
  copied: 已复制。
  errors:
    wrong_sign_in: 用户名和密码对不上，请再检查一下。
    wrong_password: 当前密码不对。
    suspended: 这个账号已被停用，请联系本站管理员。下面的求助热线你随时可以使用。
    too_fast: 尝试的次数太多了，请过一会儿再试。“立即求助”仍然可以用。
    busy: 现在登录的人比较多，请稍后再试。
    name_taken: 这个用户名已经有人用了，换一个吧。
    bad_name: 用户名需要 1 到 64 个可见字符。
    password_length: 密码需要 10 到 256 个字符。
    password_weak: 这个密码很容易被猜到，试试几个不相干的词。
    bad_invitation: 邀请码不对，或者已经用完、过期。
    bad_reset: 这个链接不完整，或者已经用过、过期，请重新要一个。
    bad_region: 请从列表里选择你所在的地区。
    registration_closed: 本站目前不开放注册。
    too_young: 抱歉，本站还不能接待你这个年龄的用户。你同样值得被帮助，请找一位信得过的大人聊聊，或者拨打下面的热线。
    guardian_needed: 需要先请父母或监护人填写他们的部分。
    terms_changed: 打开这个页面之后，模型服务有了变化。请刷新页面，看看新的条款。
    bad_label: 请给令牌起一个简短的名字。
    too_many_tokens: 令牌数量已达上限，请先撤销一个。
    not_found: 没有找到。
    forbidden: 你的账号没有这项权限。
    conflict: 不能这样更改：只有成年人可以担任角色；不能停用自己或取消自己的管理员角色；所有者的账号需要在服务器上管理。
