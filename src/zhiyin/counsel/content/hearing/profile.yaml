# The profile as lines for a prompt.
en:
  boundary: 'They asked not to talk about this, so never raise it, by any name: {subject}'
  sensitive: 'Tender ground, to be approached indirectly and only if they lead: {topics}.'
  separator: ', '
  topics: {grief: a loss, trauma: something frightening that happened, identity: identity or intimacy, family: family, partner: their relationship, friendship: how others have treated them, health: health}
  thinking: They learn by understanding, so give the reason first.
  doing: They learn by doing, so be concrete and get to something they can try.
  feeling: They need to feel understood before any method.
  brief: They want short replies.
  detail: They like things explained in full.
  no_homework: They don't want homework.
  direct: They want you to be direct.
  gentle: They want a gentle pace and tone.
  fewer_questions: They want fewer questions.
  listen_first: They want to be listened to before any advice.
zh:
  boundary: 对方说过不想谈这个，换个叫法也不要主动提：{subject}
  sensitive: 这些话题比较敏感，对方不提就不追问，要谈也从侧面谈：{topics}。
  separator: 、
  topics: {grief: 失去亲近的人或宠物, trauma: 受过的伤害, identity: 身份认同或亲密关系, family: 家里的事, partner: 感情, friendship: 被人对待的经历, health: 健康}
  thinking: 对方习惯先想明白，先讲道理再给方法。
  doing: 对方习惯边做边学，说具体些，尽快给出能试的事。
  feeling: 对方需要先被理解，再谈方法。
  brief: 对方希望回复简短。
  detail: 对方喜欢听详细的解释。
  no_homework: 对方不想要课后练习。
  direct: 对方希望你有话直说。
  gentle: 对方希望语气温和、节奏慢一些。
  fewer_questions: 对方希望少提问。
  listen_first: 对方希望先被倾听，别急着给建议。
