referrals:
  risk: 谢谢你告诉我。这么难受的时候，一个人静下来对着那些念头，可能会更难熬，所以我先不带你冥想。现在更要紧的，是有个人陪着你。
  unsure: 你写的话让我有些放心不下，不知道你是不是已经觉得活着太累了。要是有过自杀的念头，一个人静坐反而可能让它更响，所以我想先和你聊聊，冥想不急。
  recent: 不久前你说过，自己正处在很难的时候。现在就长时间安静地对着心里的念头，可能还太早，我想先听听你这会儿怎么样了。
  danger: 你的安全比冥想要紧。遇到这样的事，不是你的错。
  others: 你肯说出来，这很重要。火气大到这个地步，比起冥想，更需要拉开距离、找个人在身边。请先离开让你动怒的那个人。
  other_person: 现在可能有人需要马上得到帮助，这比冥想要紧。
  medical: 你说的情况需要先让医生看看，不适合靠冥想缓解。是紧张引起的还是身体出了状况，我在这里判断不了。
  mania: 休息得少、人又停不下来的时候，冥想可能让人更亢奋，所以我先不带你做。请这一两天就找医生看看，也告诉一个信得过的人，大的决定等睡够了再说。
  psychosis: 经历这些，一定又怕又累。这种时候把注意力转向内心，那些感受可能会更强，所以我先不带你冥想。请今天就告诉医生，也尽量和信得过的人待在一起。
  driving: 听起来你正在开车或骑车。冥想容易让人犯困、分神，现在请专心看路，手机先放一放。等停稳了再来找我，我给你好好做一段。
talk: 你也可以到“倾诉”里接着和我说。
pull_over: 如果正在开车，请先找个安全的地方停下。

notes:
  trauma: 经历过太难承受的事，常常会有这样的反应，这不是你的错。这段练习只留意身边的东西，你随时可以停下。也建议找熟悉创伤的医生或心理专业人员聊聊，他们能帮到冥想帮不到的地方。
  severe_depression: 听起来这段日子真的很沉。冥想可以陪你一会儿，但你值得更多的帮助，请把最近的状态告诉医生或心理专业人员。
  watch: 要是冒出了伤害自己或别人的念头，请先停下来，告诉一个人。
  abuse: 谁都没有权利伤害你、吓唬你。请确认自己在安全的地方再听。
  other_person: 心里装着别人这么重的事，很不容易，你不必一个人扛。
  in_water: 泡在水里睡着很危险，所以这一段是醒着做的。觉得困了，请先起身擦干，躺到床上再来找我。
  on_foot: 如果正在走路，请先找个远离车流的地方停下来再听。全程睁着眼睛就好。
  unwell: 我没法判断你身体的状况。医生交代过怎么处理的话，先照医嘱来。如果是头一回这样、比平时严重，或者胸痛、快要晕倒、喘得厉害，请打急救电话。
  took_something: 如果吃的药超过了医嘱或说明书的量，或者和酒一起吃了，请不要听，也不要睡，马上打急救电话。
  reading: 我没法解读心率。如果这是安静时测到的，或者你觉得头晕、不舒服，请先问问医生。

issue:
  about: "{situation}：{issue}"
  present_moment: 心思不在当下
  acceptance: 有一份难受需要被容纳
  defusion: 被念头缠住，把想法当成了事实
  self_as_context: 把一时的感受当成了全部的自己
  values: 一时看不清自己在乎什么
  committed_action: 在乎的事迟迟没能开始
  grounding: 身体处在警觉状态
  autopilot: 被惯性推着走
  self_compassion: 对自己太苛刻
  connection: 觉得和别人隔得很远
  savouring: 有一份美好值得多停留一会儿
  sleep: 身心还没准备好休息

report:
  moods: {anxiety: 焦虑, sadness: 难过, loneliness: 孤单, anger: 生气, shame: 自责, fatigue: 疲惫, joy: 好心情, neutral: 想歇一歇的心情}
  and: 和
  between: 、
  count: 你已经给 {count} 次冥想打过分。
  mood: 你最常带着{moods}来。
  eased: 平均下来，紧张程度从 {before} 分降到了 {after} 分（满分 10 分）。
  unmoved: 平均下来，紧张程度练习前是 {before} 分，练习后是 {after} 分，暂时没有明显缓解。这不是你没做好，也许别的方式更适合你。
  helpful: 对你最有帮助的是：{techniques}。以后我会多用一些。
  avoided: 做完更难受的有：{techniques}。以后不会再安排。
  irrelevant: 有几次内容不太贴合你。下次多说一两句发生了什么，我能写得更准。

progress:
  pending: 正在准备
  assessing: 正在体会你的状态
  conceptualising: 正在挑选练习
  planning: 正在安排节奏
  checking: 正在检查是否稳妥
  generating: 正在写引导词
parts: {opening: 开场, core: 练习, integration: 带回生活, closing: 结束}
heading: "{minutes} 分钟 · {techniques}"
label: {model: 由 AI 生成, guided: 由 AI 根据预先写好的内容编排}
pause: "{seconds} 秒"
