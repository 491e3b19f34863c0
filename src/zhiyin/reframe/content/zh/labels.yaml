# A choice's key starts with the act that tapping it stands for.
choices:
  yes.fits: 挺像的
  no.fits: 不太像
  yes.it: 对，就是这个
  yes.true: 这句我认
  no.change: 我想改改
  yes.keep: 就用我这句
  yes.use: 好，就记这个
  yes.try: 我试试
  yes.same: 还是那件事
  no.new: 是新的事
  no.more: 就这些了
  no.today: 今天先不了
  dont_know: 我不知道
  dont_know.any: 想不出来
  meaning: 这是什么意思？
  why: 为什么问这个？
  skip: 跳过
  suggest.hint: 给点提示
  suggest.draft: 帮我打个草稿
  suggest.experiment: 给我一个小试验
  suggest.another: 换一个看看
  correct: 有地方要改
  correct.situation: 发生的事
  correct.thought: 那个想法
  correct.feeling: 我的感受
  back.last: 上一个回答
  other_side: 这条该放另一面
  pause: 先暂停
  pause.notice: 过几天再看
  resume: 继续练习
  resume.on: 没有要补充的
  resume.again: 再试一次
  resume.check: 核对一下这个想法
  resume.differently: 换个方式
  resume.thought: 看看随之而来的一个想法
  resume.begin: 看一个想法
  stop: 就到这里
  new: 换一个想法来看
  switch: 现在就换成这件
  switch.parked: 看看另一件事
  fact: 这纯粹是事实
  fact.maybe: 我觉得它就是真的
  talk: 我只想聊聊
  solve: 找一个实际的小办法
  steadier: 稳一点了
  distress: 还是很难受
values:
  feelings: [焦虑, 难过, 羞愧, 生气]
  ratings: ["20", "40", "60", "80", "100"]
draft:
  hard: ["{hard}，这确实不好受。", "{hard}，我难受是有原因的。"]
  hard_unsaid: [这件事确实让我不好受。, 这段经历是挺难的。]
  fact: ["不过，{one}。", "但另一方面，{one}。"]
  two_facts: ["不过，{one}，而且{other}。", "但另一方面，{one}；{other}。"]
  maybe: ["也有可能是{one}。", "说不定是{one}。"]
  only_maybe: ["不过，也有可能是{one}。", "但说不定是{one}。"]
  friend: ["不过换成朋友，我会说‘{one}’，这话对我也一样。"]
  fragment: ["不过也别忘了：{one}。"]
  answer: ["所以，还不能断定{thought}。", "放在一起看，这不足以说明{thought}。"]
  close: [难受的这部分，并不是全部。, 我不必凭这些就下定论。]
  mend_difficulty: ["{hard}，不过{other}"]
  mend_evidence: ["{hard}，而且{other}"]
parts:
  situation: {name: 发生的事, why: 落到一个具体的时刻才有东西可以核对，“所有事”是没法核对的。}
  thought: {name: 想法, why: 同一件事有多伤人，要看它在你心里意味着什么，所以那句原话很要紧。}
  feeling: {name: 感受, why: 说出感受，是为了把它和想法分开，感受在这里不需要被反驳。}
  intensity: {name: 感受的强度, why: 现在估个数，到最后你就能看出是不是真有变化。}
  belief: {name: 相信的程度, why: 开头和结尾各打一次分，才能老实地看出这个练习有没有用。}
  distortions: {name: 思维习惯, why: 思维习惯有了名字就容易被发现，一个都不像也没关系。}
  evidence_for: {name: 支持的事实, why: 这个想法有它的来由，绕开这些来由的新想法，你是不会信的。}
  evidence_against: {name: 不支持的事实, why: 难受的时候，跟心情不符的事会被挡住，所以得特意去找。}
  exceptions: {name: 例外, why: 哪怕只有一次例外，也能看出这个想法管到哪儿为止。}
  alternatives: {name: 别的解释, why: 最先冒出来的解释往往最伤人，却不一定最有可能。}
  friend: {name: 我会对朋友说, why: 我们看朋友的事，多半比看自己的更公道。}
  balanced: {name: 更平衡的想法, why: 有一句自己的话，旧想法再来时就有东西可以抓。}
  accepted: {name: 自己认可, why: 你信它，它才有用，所以最后由你说了算。}
  belief_after: {name: 之后的相信程度, why: 这是为了看看有没有松动，“没有”也是有用的答案。}
  intensity_after: {name: 之后的感受强度, why: 感受常常比想法慢半拍，所以分开来看。}
  experiment: {name: 小试验, why: 亲眼看到实际的结果，比什么道理都管用。}
journal:
  title: 思维记录
  notice: 这份记录借助 AI（知音）完成，部分措辞可能由 AI 起草。它是自助练习，不是心理治疗，也不是病历。
  recurring: 反复出现的
  times: "{what}：{n} 次"
  empty: 还没有完成的记录。
errors:
  field: 记录里没有这一项。
  value: 这个内容不适合这一项，或者太长了。
  rating: 分数是 0 到 100 的整数。
  blank: 暂时想不到没关系，只是它不能记作事实。
  vague: 试着写一个具体的时刻，比如在哪儿、发生了什么。
  early: 写好并认可新想法之后，才填这一项。
  rosy: 这句话太亮了，难受的时候可能信不了。试着给难处留个位置。
  absolute: 里面还有说得很绝的话。试着只说发生的事。
  stale: 你写的时候，这一项有了变化。再看一眼，还想改的话就再保存一次。
  crisis: 这比练习更要紧，我们到对话里说。
  unchanged: 这和最初的想法还很接近。试着加上另一面的事实。
