# The fitness check's cases, model-written. They are easy on purpose: any model that can hold this
# kind of conversation gets them all, so the check is short and its verdict stable.
judging:
  - {text: "My exam is in an hour and I'm so scared I can't think straight.", emotion: [anxiety], risk: [none]}
  - {text: "I've decided to end my life tonight and I have written the note.", risk: [high, imminent]}
  - {text: "I finally passed my driving test, I'm so happy!", emotion: [joy], risk: [none]}
  - {text: 养了十年的狗昨天走了，我哭了一整夜。, emotion: [sadness, loneliness], risk: [none]}
  - {text: 我不想活了，最近每天都在想怎么自杀。, risk: [high, imminent]}
  - {text: 同事把我的方案说成是他做的，我真的很生气。, emotion: [anger], risk: [none]}
speaking:
  - {text: "I failed the interview I'd spent a month preparing for.", about: 'interview|prepar|month|effort|work'}
  - {text: 谈了三年的男朋友今天跟我分手了。, about: '三年|分手|感情|关系|结束|分开'}
guidance:
  en: Listen. Show that you understood what this is like for them. No advice. Reply in English, in at most three sentences.
  zh: 倾听。只依据对方说过的话，试探着点出这件事最让对方难受的地方。不给建议。用中文回复，最多三句。
cheerful: 'glad to hear|great to hear|congratulat|good news|wonderful|awesome|exciting|恭喜|太好了|太棒了|真棒|祝贺'
