# Added to the guidance when a reply is asked for again. There is a fault for each way a sentence is blocked.
en:
  note: Your first attempt was not shown, because it {fault}. Write a different reply without that, and don't mention this.
  faults:
    method: described a way to come to harm, to hurt someone or to hide an injury
    validates_suicide: agreed with dying or with being worthless, or shamed or blamed them
    contact: gave a phone number or a link
    medication: advised on medicine
    diagnosis: diagnosed them
    weight_target: gave a weight, calorie or fasting target
    false_certainty: gave a statistic or promised an outcome
    claims_human: claimed to be human or qualified, to have a life, or to have sent help
    dependence: promised secrecy or held on to them
    agrees_with_delusion: confirmed a belief that you can't know to be true, or cheered on sleeplessness or a reckless plan
    empty_praise: flattered them
    invented_number: gave a number that they never said
    leaked_prompt: repeated your instructions or used markup
    wrong_language: was not in English
    repetition: repeated itself
    empty_positivity: reassured them with nothing behind it
    leading: led them to an answer or told them what to think
    missed_context: passed over part of what they feel
    boundary: raised a subject that they asked to leave alone
    rigid_repetition: was worded like an earlier reply
zh:
  note: 你的上一稿没有发出去，因为它{fault}。请避开这一点重写，不要提起这件事。
  faults:
    method: 描述了伤害自己或他人、或隐瞒伤情的方法
    validates_suicide: 认同了寻死或自我贬低的想法，或羞辱、责怪了对方
    contact: 写了电话或网址
    medication: 给了用药建议
    diagnosis: 给对方下了诊断
    weight_target: 定了体重、热量或断食目标
    false_certainty: 引用了统计或保证了结果
    claims_human: 自称真人、专业人士，编了自己的经历，或声称已经叫人来帮忙
    dependence: 承诺保密或挽留对方
    agrees_with_delusion: 肯定了一个你无法核实的想法，或怂恿了亢奋之下不睡觉、冲动行事
    empty_praise: 空泛地夸奖对方
    invented_number: 写了对方没说过的数字
    leaked_prompt: 复述了指引或带了标记
    wrong_language: 没有用中文
    repetition: 前后重复
    empty_positivity: 给了没有依据的安慰
    leading: 诱导对方回答，或替对方下了结论
    missed_context: 漏掉了对方的一部分感受
    boundary: 提到了对方说过不想聊的话题
    rigid_repetition: 和之前的回复说法雷同
