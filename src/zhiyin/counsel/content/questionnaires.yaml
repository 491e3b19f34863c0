# The stem, answers and items are those of the PHQ-9 and GAD-7, by Robert L. Spitzer, Janet B. W. Williams,
# Kurt Kroenke and colleagues, which may be reproduced, translated and distributed without permission.
# The Chinese follows the commonly published Simplified wording and was not checked against the official form.
# The bands' limits are the standard ones. Their labels and meanings are this project's, and model-written.
common:
  en:
    stem: Over the last 2 weeks, how often have you been bothered by any of the following problems?
    answers: [Not at all, Several days, More than half the days, Nearly every day]
    caveat: This is a snapshot of two weeks, not a diagnosis. If you're struggling, you deserve help whatever the number.
    credit: Developed by Drs. Robert L. Spitzer, Janet B. W. Williams, Kurt Kroenke and colleagues, with an educational grant from Pfizer Inc.
  zh:
    stem: 在过去的两周里，你生活中以下症状出现的频率有多少？
    answers: [完全不会, 好几天, 一半以上的天数, 几乎每天]
    caveat: 分数只反映最近两周的状态，不是诊断。不管几分，只要觉得难熬，就可以求助。
    credit: 量表由 Robert L. Spitzer、Janet B. W. Williams、Kurt Kroenke 等人编制，辉瑞公司提供教育资助。中文为通行译文，未与官方版本核对。

phq9:
  name: PHQ-9
  en:
    title: Mood check-in
    items:
      - Little interest or pleasure in doing things
      - Feeling down, depressed, or hopeless
      - Trouble falling or staying asleep, or sleeping too much
      - Feeling tired or having little energy
      - Poor appetite or overeating
      - Feeling bad about yourself — or that you are a failure or have let yourself or your family down
      - Trouble concentrating on things, such as reading the newspaper or watching television
      - Moving or speaking so slowly that other people could have noticed? Or the opposite — being so fidgety or restless that you have been moving around a lot more than usual
      - Thoughts that you would be better off dead or of hurting yourself in some way
  zh:
    title: 心情自评
    items:
      - 做事时提不起劲或没有兴趣
      - 感到心情低落、沮丧或绝望
      - 入睡困难、睡不安稳或睡眠过多
      - 感觉疲倦或没有活力
      - 食欲不振或吃太多
      - 觉得自己很糟，或觉得自己很失败，或让自己或家人失望
      - 对事物专注有困难，例如阅读报纸或看电视时
      - 动作或说话速度缓慢到别人已经察觉？或正好相反，烦躁或坐立不安、动来动去的情况更胜于平常
      - 有不如死掉或用某种方式伤害自己的念头
  bands:
    - id: minimal
      lowest: 0
      en:
        label: Minimal
        meaning: Your answers show few signs of low mood over these two weeks.
      zh:
        label: 很少
        meaning: 从回答看，这两周情绪低落的迹象不多。
    - id: mild
      lowest: 5
      en:
        label: Mild
        meaning: Your answers show some signs of low mood. It's worth looking after yourself, and checking again in a couple of weeks.
      zh:
        label: 较轻
        meaning: 从回答看，这两周有一些情绪低落的迹象。多照顾照顾自己，过两周可以再测一次。
    - id: moderate
      lowest: 10
      en:
        label: Moderate
        meaning: Your answers suggest that low mood has been weighing on you a good deal. It would be worth talking to a doctor or counsellor, especially if it lasts or gets in the way of daily life.
      zh:
        label: 中等
        meaning: 从回答看，这两周的低落给你添了不少负担。可以找医生或心理咨询师聊聊，如果一直不见好，或者影响到生活，就更值得去。
    - id: moderately_severe
      lowest: 15
      en:
        label: Moderately high
        meaning: Your answers suggest that these two weeks have been very hard. Please arrange to see a doctor or mental health professional soon. There is help that works, and it can go alongside what you do here.
      zh:
        label: 较重
        meaning: 从回答看，这两周你过得很辛苦。建议尽快约医生看看，医院的心理科或精神科都可以。这种状态是有办法帮的，这里也可以照常来。
    - id: severe
      lowest: 20
      en:
        label: High
        meaning: Your answers suggest that you've been carrying a great deal, nearly all the time. Please contact a doctor or mental health professional as soon as you can, and let someone you trust know. If you feel unsafe, get help now.
      zh:
        label: 很重
        meaning: 从回答看，这两周你几乎一直在硬撑。请尽早去医院的心理科或精神科看看，也告诉一个信得过的人。如果觉得自己不安全，请现在就求助。

gad7:
  name: GAD-7
  en:
    title: Worry check-in
    items:
      - Feeling nervous, anxious, or on edge
      - Not being able to stop or control worrying
      - Worrying too much about different things
      - Trouble relaxing
      - Being so restless that it is hard to sit still
      - Becoming easily annoyed or irritable
      - Feeling afraid, as if something awful might happen
  zh:
    title: 焦虑自评
    items:
      - 感觉紧张、焦虑或急切
      - 不能够停止或控制担忧
      - 对各种各样的事情担忧过多
      - 很难放松下来
      - 由于不安而无法静坐
      - 变得容易烦恼或急躁
      - 感到似乎将有可怕的事情发生而害怕
  bands:
    - id: minimal
      lowest: 0
      en:
        label: Minimal
        meaning: Your answers show few signs of worry or tension over these two weeks.
      zh:
        label: 很少
        meaning: 从回答看，这两周紧张、担心的迹象不多。
    - id: mild
      lowest: 5
      en:
        label: Mild
        meaning: Your answers show some worry and tension. It's worth making time to unwind, and checking again in a couple of weeks.
      zh:
        label: 较轻
        meaning: 从回答看，这两周有一些紧张和担心。给自己留点放松的时间，过两周可以再测一次。
    - id: moderate
      lowest: 10
      en:
        label: Moderate
        meaning: Your answers suggest that worry has been taking up a good deal of room. It would be worth talking to a doctor or counsellor, especially if it lasts or gets in the way of daily life.
      zh:
        label: 中等
        meaning: 从回答看，这两周担心占去了你不少精力。可以找医生或心理咨询师聊聊，如果一直不见好，或者影响到生活，就更值得去。
    - id: severe
      lowest: 15
      en:
        label: High
        meaning: Your answers suggest that worry has hardly let up. Please arrange to see a doctor or mental health professional soon. There is help that works, and it can go alongside what you do here.
      zh:
        label: 很重
        meaning: 从回答看，这两周你几乎一直绷着。建议尽快约医生看看，医院的心理科或精神科都可以。这种状态是有办法帮的，这里也可以照常来。
