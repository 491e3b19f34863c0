problems:
  general:
    techniques: [recent_moment, abc, better_day, values, self_compassion, strengths, problem_solving, unhooking]
    en:
      name: what's been weighing on you
      goals:
        - understand what's going on and find what helps
        - feel steadier from day to day
    zh:
      name: 压在心里的事
      goals:
        - 理清眼下的状态，找到管用的办法
        - 让每天的心情稳一些
  stress:
    techniques: [recent_moment, abc, problem_solving, musts, asking, worry_time, values, self_compassion]
    en:
      name: pressure
      goals:
        - handle the pressure without being worn down by it
        - make room to rest and switch off
    zh:
      name: 压力
      goals:
        - 在压力下也能喘口气
        - 该休息的时候能真的放松下来
  worry:
    techniques: [worry_time, abc, unhooking, badness_scale, making_room, experiment, recent_moment, values]
    en:
      name: worry
      goals:
        - spend less of the day caught up in worry
        - get on with life even when things are uncertain
    zh:
      name: 停不下来的担心
      goals:
        - 少花些时间在反复担心上
        - 事情没着落的时候也能照常过日子
  panic:
    techniques: [panic_cycle, unhooking, making_room, ladder, experiment, strengths, self_compassion]
    en:
      name: sudden waves of fear
      goals:
        - know what to do when a wave of fear comes
        - get back to the places and things that fear has crowded out
    zh:
      name: 突如其来的惊慌
      goals:
        - 惊慌来的时候知道怎么应对
        - 把因为害怕而放下的事一点点捡回来
  social_anxiety:
    techniques: [recent_moment, abc, experiment, ladder, unhooking, self_acceptance, reaching_out, self_compassion]
    en:
      name: nerves around people
      goals:
        - feel more at ease around people
        - join in without so much fear of being judged
    zh:
      name: 和人相处时的紧张
      goals:
        - 和人相处时自在一些
        - 不那么怕别人怎么看
  low_mood:
    techniques: [activation, recent_moment, self_compassion, abc, reaching_out, values, unhooking, strengths]
    en:
      name: low mood
      goals:
        - get some energy and interest back, a little at a time
        - have more in the week that feels worth doing
    zh:
      name: 情绪低落
      goals:
        - 一点点找回精神和兴致
        - 让日子里多几件愿意做的事
  self_criticism:
    techniques: [self_compassion, abc, self_acceptance, unhooking, musts, strengths, values]
    en:
      name: being hard on yourself
      goals:
        - ease off the self-criticism
        - recover from mistakes with more kindness
    zh:
      name: 对自己太苛刻
      goals:
        - 少责怪自己一些
        - 没做好的时候也能善待自己
  perfectionism:
    techniques: [recent_moment, good_enough, musts, experiment, self_acceptance, self_compassion, values, starting_small]
    en:
      name: very high standards
      goals:
        - know when something is good enough, and stop there
        - do things well without the dread of mistakes
    zh:
      name: 凡事都想做到最好
      goals:
        - 做到够好就能放手
        - 认真做事，但不那么怕出错
  procrastination:
    techniques: [starting_small, recent_moment, frustration_tolerance, good_enough, self_compassion, values, problem_solving]
    en:
      name: putting things off
      goals:
        - get started on things sooner
        - make steady progress without the last-minute scramble
    zh:
      name: 拖延
      goals:
        - 让该做的事更容易开始
        - 不靠最后关头硬赶，也能把事情往前推
  anger:
    techniques: [anger_signs, abc, musts, making_room, asking, frustration_tolerance, self_compassion, values]
    en:
      name: anger
      goals:
        - catch anger early enough to choose what to do
        - say what's wrong without it turning into a row
    zh:
      name: 压不住的火气
      goals:
        - 在火气上来之前稳住自己
        - 有不满时能好好说出来
  conflict:
    techniques: [recent_moment, asking, abc, anger_signs, values, problem_solving, making_room, self_compassion]
    en:
      name: friction with someone
      goals:
        - speak up in a way that can be heard
        - feel less worn down by the friction
    zh:
      name: 和人之间的矛盾
      goals:
        - 把心里的话好好说出来
        - 少被这些矛盾消耗
  expectations:
    techniques: [whose_expectations, values, musts, asking, self_acceptance, making_room, self_compassion]
    en:
      name: other people's expectations
      goals:
        - work out which expectations to keep and which to put down
        - make choices with less guilt about letting people down
    zh:
      name: 别人的期待
      goals:
        - 分清哪些是别人的期待，哪些是自己想要的
        - 按自己的心意做选择，少一些内疚
  loneliness:
    techniques: [recent_moment, reaching_out, self_compassion, activation, experiment, values, unhooking]
    en:
      name: loneliness
      goals:
        - feel more connected to people
        - make time alone easier to bear
    zh:
      name: 孤单
      goals:
        - 和人多一些真实的来往
        - 一个人的时候也好过一些
  loss:
    techniques: [carrying_loss, self_compassion, making_room, reaching_out, activation, values, strengths]
    en:
      name: a loss
      goals:
        - find a way to carry this loss
        - get through the hardest days with more support
    zh:
      name: 失去带来的难过
      goals:
        - 带着这份失去，慢慢把日子过下去
        - 在最难熬的日子里多一些支撑
  insomnia:
    techniques: [sleep_rhythm, worry_time, unhooking, making_room, abc, activation, self_compassion]
    en:
      name: trouble sleeping
      goals:
        - settle into a steadier sleep rhythm
        - make the nights less of a struggle
    zh:
      name: 睡不好
      goals:
        - 把作息慢慢调稳
        - 让夜里不再那么难熬
  indecision:
    techniques: [weighing_change, values, problem_solving, badness_scale, whose_expectations, worry_time, making_room, better_day]
    en:
      name: a hard decision
      goals:
        - get clear about what matters most in this decision
        - take a next step without needing to be certain
    zh:
      name: 拿不定主意
      goals:
        - 想清楚这个选择里最看重什么
        - 没有十足把握也能往前走一步
  habits:
    techniques: [weighing_change, recent_moment, making_room, problem_solving, frustration_tolerance, values, self_compassion]
    en:
      name: a habit that's hard to shift
      goals:
        - have more say over this habit
        - make one small change that lasts
    zh:
      name: 想改又难改的习惯
      goals:
        - 在这个习惯面前多一些主动权
        - 做出一个能坚持的小改变
after_mistreatment:
  techniques: [steadiness, self_compassion, strengths, reaching_out, values, activation]
  en:
    name: what you've been through
    goals:
      - feel safer and steadier from day to day
      - have more support to lean on
  zh:
    name: 你经历的那些事
    goals:
      - 让每天过得更安全、更安稳一些
      - 身边多一些靠得住的支持
