en:
  and: ' and '
  or: ', or '
  comma: ', '
  semicolon: '; '
  quote: “{words}”
  noted: “{words}”
  moved: 'Moved to another day: {value}'
  first_person: '(?!.*\b(?:you|i[''’]|we\b))(?:i|my)\b'
  turned: {'\bi am\b': you are, '\bi was\b': you were, '\bi\b': you, '\bme\b': you, '\bmyself\b': yourself, '\bmy\b': your, '\bour\b': your}
  slots:
    name: your name is {value}
    age: you're {value}
    city: you live in {value}
    hometown: you're from {value}
    employer: you work at {value}
    school: you study at {value}
    major: you study {value}
    like: you like {value}
  known:
    - 'I remember: {told}.'
    - 'Here''s what you told me: {told}.'
    - 'From what you''ve told me, {told}. Say so if that has changed.'
  name: ['{value}. I remember you telling me.', 'You told me: {value}.', 'That would be {value}.']
  names: ['You''ve told me about {value}.', 'I remember {value}.']
  with_loss: ['{said} You also told me that {told}, and I''m sorry. I don''t know which of them it was.']
  corrected: ['Thank you for putting me right. I''ve changed it: {told}.']
  news: your {who}'s {what}
  news_parts: '\b(?P<who><kin>)(?:''?s)?\b.{0,40}?\b(?P<what><procedure>)\b'
  filled: ['Thank you. I''ll remember that {told}.', 'Got it: {told}. I''ll keep that.']
  nameless:
    - 'I remember that {told}, but I don''t have a name. I''d like to hear it.'
    - You've told me that {told}, though I have no name noted. Will you tell me?
  ended: ['The last I heard, {told}. You can tell me how things stand now.', 'What I have is that {told}. Has anything changed since?']
  lost: ['I remember. You told me that {told}, and I''m sorry. We can talk about them, if you''d like.']
  overview:
    - 'Here''s some of what you''ve told me: {told}. If any of it is wrong, or you''d rather I forgot it, just say.'
    - 'I remember this much: {told}. It''s yours to correct or delete whenever you like.'
  unknown:
    - As far as I can find, you haven't told me that, and I don't want to guess. Would you like to?
    - I don't think you've told me. I can't find it, anyway, and I'd be glad to hear it.
    - You haven't told me that yet, or if you did, I don't have it. Will you tell me now?
  former:
    - You may well have told me. Once something changes I stop using the old version, so I can't look it up here. If I had noted it, it's still in the history of your memories.
  nothing_yet:
    - I don't have anything remembered about you yet. Tell me whatever you like, at your own pace.
    - Nothing so far, and I won't pretend otherwise. What would you like me to know?
  quoting:
    - 'The closest I can find is what you said {when}: “{words}” Is that what you meant?'
    - 'I found this, which you told me {when}: “{words}” Is that the one?'
  forgotten:
    - Done. I've forgotten it, and I won't bring it up.
    - Of course. It's gone from my memory.
    - That's forgotten. You never need to give me a reason.
  forgot_meanwhile: ['Earlier you asked me to forget something, and I''ve deleted what I could find of it.']
  not_yet_forgotten: ['Earlier you asked me to forget something. Your safety came first, so it isn''t deleted yet; you can say “forget what I said about…” whenever you like.']
  forgot_everything: [It's done. I've forgotten everything I remembered about you. We can start wherever you like.]
  nothing_to_forget:
    - I looked, and found nothing like that to forget. If I've missed it, you can delete it from your list of memories.
    - I can't find that, so nothing has been deleted. Could you tell me a word or two from it?
  which:
    - 'I want to forget the right thing. Do you mean {told}? Say “forget what I said about…” with a word or two from it.'
  which_unnamed: [I want to forget the right thing. Could you say “forget what I said about…” with a word or two from it?]
  confirm_everything:
    - I can forget everything I remember about you. It can't be undone, so I'm checking first. If you're sure, say “yes, forget everything”.
  kept: [All right. I haven't forgotten anything., Then I'll leave everything as it is.]
  promise:
    - You were going to {value}. How has that been going? It's fine if it hasn't happened.
    - I remember you meant to {value}. Did you get a chance? No pressure either way.
    - Earlier you thought you'd {value}. How is that sitting with you now?
  promise_quoted: ['I remember this plan of yours: “{words}” How has it been going? It''s fine if it hasn''t happened.']
  event_quoted: ['I remember you mentioned this: “{words}” How are things with that?']
  event: ['How did your {event} go?', 'I remember you had your {event} coming up. How was it?', 'You told me about your {event}. How did it go, if you feel like saying?']
  event_ahead: ['I remember you told me about your {event}. How are you feeling about it?', 'You mentioned your {event}. How are you doing with that?']
  named_as_told: exam interview presentation meeting medical celebration contest trip
  events: {exam: exam, interview: interview, presentation: presentation, meeting: meeting, deadline: deadline, appointment: appointment, medical: hospital visit, hearing: court date, funeral: time at the funeral, date: date, celebration: big day, trip: trip, contest: competition, start: first day, move: move}
  after:
    funeral: I remember you had the funeral to get through. How have you been since?
    medical: I remember you had your {event} coming up. How are you feeling now?
    deadline: I remember you had a deadline. How are you doing, now that the day has passed?
    trip: I remember you had a journey planned. How has it been?
zh:
  and: 和
  or: ，还是
  comma: 、
  semicolon: ；
  quote: “{words}”
  noted: “{words}”
  moved: '{value}改期了'
  first_person: '(?!.*你)我'
  turned: {'(?<!自)我': 你}
  slots:
    name: 你叫{value}
    age: 你{value}岁
    city: 你住在{value}
    hometown: 你老家在{value}
    employer: 你在{value}工作
    school: 你在{value}读书
    major: 你学的是{value}
    like: 你喜欢{value}
  known: ['记得，{told}。', '你跟我说过，{told}。', '我记着呢，{told}。要是有变化，告诉我一声。']
  name: ['记得，叫{value}。', '是{value}，你跟我说过的。', '{value}呀，我记着呢。']
  names: ['记得，{value}，你都跟我提过。', '你跟我说过{value}。']
  with_loss: ['{said}你还告诉过我，{told}。这一定很不好受，只是我还不知道是哪一个。']
  corrected: ['好，改过来了：{told}。']
  news: 你{who}{what}的事
  news_parts: '(?P<who><亲友>).{0,16}?(?P<what><诊治>)'
  filled: ['好，我记住了：{told}。', '记下了，{told}。谢谢你告诉我。']
  nameless: ['我记得{told}，不过名字我这儿还没有。叫什么呀？', '你说过{told}，名字我还不知道。愿意告诉我吗？']
  ended: ['上回听你说，{told}。现在怎么样了？', '我记得的是，{told}。后来有什么变化吗？']
  lost: ['记得。你告诉过我，{told}。想聊聊的话，我在听。']
  overview:
    - 你跟我说过这些：{told}。哪条不对，或者不想让我记着，说一声就行。
    - 我记得的有：{told}。这些你随时都可以改，也可以删。
  unknown:
    - 这个你好像还没告诉过我，我不想瞎猜。愿意说说吗？
    - 我没找到，你可能还没跟我说过。现在告诉我好吗？
    - 印象里你还没说过，也可能是我没记下来。可以跟我讲讲吗？
  former: [你可能跟我说过。不过情况变了以后，旧的那条我就不再用了，所以在这儿查不到。要是当时记下了，它还留在记忆的历史记录里。]
  nothing_yet: [我这儿还没有记下关于你的事。想说什么都可以，慢慢来。, 现在还没有呢。你想让我先了解你哪一点？]
  quoting:
    - 我能找到最接近的，是你{when}说的：“{words}”是指这个吗？
    - 你{when}跟我说过：“{words}”你问的是这件事吗？
  forgotten: [好，已经忘掉了，以后不会再提。, 没问题，已经从我的记忆里删掉了。, 好的，忘掉了。不用跟我解释原因。]
  forgot_meanwhile: [之前你让我忘掉的那件事，能找到的我都已经删了。]
  not_yet_forgotten: [之前你让我忘掉一些话。当时先顾着你的安全，所以还没有删；想删的话，随时跟我说“忘掉关于……的事”。]
  forgot_everything: [好了，关于你的记忆都已经清空。想从哪儿重新聊起都可以。]
  nothing_to_forget:
    - 我找了一下，没有记着这件事。要是我找漏了，你可以在记忆列表里直接删掉。
    - 我没找到这一条，所以什么都没删。能告诉我里面的一两个词吗？
  which: ['我怕删错了。你指的是{told}？跟我说“忘掉关于……的事”就行。']
  which_unnamed: [我怕删错了。能说得具体一点吗？比如“忘掉关于……的事”。]
  confirm_everything: [我可以把关于你的记忆全部忘掉。忘了就找不回来了，所以先跟你确认一下：确定的话，请回复“确定”。]
  kept: [好，那我什么都没删。, 好的，都还原样留着。]
  promise:
    - 你之前说想{value}，后来怎么样？还没做也没关系。
    - 记得你打算{value}，有机会试了吗？没顾上也不要紧。
    - 上回你提到要{value}，现在感觉怎么样？
  promise_quoted: ['记得你有个打算：“{words}”后来怎么样？还没做也没关系。']
  event_quoted: ['记得你提过：“{words}”这件事怎么样了？']
  event: ['你之前说的{event}，后来怎么样？', '记得你提过{event}的事，还顺利吗？', '上回说到的{event}怎么样了？想说的话可以跟我讲讲。']
  event_ahead: ['记得你提过{event}的事，现在心情怎么样？', '你之前说到{event}，这会儿感觉还好吗？']
  named_as_told: exam interview presentation meeting medical celebration contest trip appointment date start
  events: {exam: 考试, interview: 面试, presentation: 上台, meeting: 开会, deadline: 截止日期, appointment: 看医生, medical: 去医院, hearing: 开庭, funeral: 葬礼, date: 约会, celebration: 那个重要日子, trip: 出行, contest: 比赛, start: 报到, move: 搬家}
  after:
    funeral: 记得你说过葬礼的事。这几天你还好吗？
    medical: 记得你提过{event}的事，现在身体感觉怎么样？
    deadline: 记得你之前有东西赶着要交。现在缓过来一点了吗？
