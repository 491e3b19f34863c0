# What guided mode can recognise, as topic.situation. Each language has wording for every one.
# A topic's `general` is used when the topic is clear and the situation is not, so its wording
# may assume nothing beyond "something about this topic is hard" (or, for good news, "is good").
work.general: something about work is hard
work.overload: too much work, long hours, deadlines, burning out
work.job_loss: has lost a job or been laid off
work.job_search: looking for work; interviews, rejections
work.insecurity: still employed, afraid of losing the job or being left behind
work.colleagues: friction with colleagues, office politics
work.performance: made a mistake or feels not up to the job
work.unhappy: dislikes the job, finds it meaningless, thinks of quitting
study.general: something about school or university is hard
study.exam_ahead: an exam, defence or application is coming
study.bad_result: failed, or got a worse result than hoped
study.falling_behind: cannot keep up, grades slipping, too much coursework
study.thesis: a thesis, paper or research is stuck
authority.general: trouble with a boss, supervisor or teacher who has power over them
authority.criticised: criticised, shouted at or humiliated by that person
authority.unfair: exploited or treated unfairly by that person; credit taken, graduation held up
authority.afraid_to_speak: dares not refuse, ask or speak up to that person
sleep.general: sleeping badly
sleep.cant_sleep: cannot fall asleep, lies awake
sleep.nightmares: bad dreams
family.general: something in the family is hard
family.expectations: parents' demands, control or disappointment
family.marriage_pressure: pushed to marry, date or have children
family.quarrel: a row with a family member (not the partner)
family.not_understood: family does not listen, understand or seem to care
family.parents_fighting: parents fight or are separating
family.caregiving: worn down by looking after a parent or relative
family.parenting: struggling with or worried about their own child
family.childhood: old hurts from how they were brought up
family.mistreated: hit, threatened or abused now by a parent or other relative
partner.general: something in a relationship is hard
partner.breakup: a relationship or marriage has ended
partner.missing_ex: still misses or wants back an ex
partner.betrayal: cheated on or lied to by a partner, or suspects it
partner.quarrel: rows with a partner
partner.distance: a partner has grown cold or distant; fear of being left
partner.stay_or_leave: unsure whether to end a relationship
partner.unrequited: likes someone who does not, or may not, like them back
partner.mistreated: belittled, controlled or frightened by a partner
friendship.general: something with friends or getting on with people is hard
friendship.falling_out: a quarrel with a friend or roommate
friendship.left_out: excluded, ignored, drifting apart
friendship.let_down: betrayed, used or judged by a friend
friendship.bullied: bullied, mocked or harassed
friendship.worried: worried about trouble in the life of someone else, such as a friend or sibling (illness is health.loved_one)
friendship.social_fear: afraid of social situations, finds it hard to make friends
loneliness.general: feels lonely
loneliness.no_one_to_tell: nobody to talk to, nobody understands
loneliness.new_place: alone in a new city or country, homesick
loneliness.single: fears never finding a partner
grief.general: someone has died
grief.pet: a pet has died
grief.regret: guilt or regret towards someone who has died
health.general: something about health is hard
health.worry: afraid of symptoms, tests or catching an illness
health.illness: living with illness or pain
health.loved_one: someone close is ill
health.body_image: unhappy with looks or weight
health.habit: a habit that is hard to control, such as drink, games, the phone or comfort eating
health.diagnosis: living with a diagnosed mental health condition, or its treatment
health.seeking_help: doubts, fear or cost about seeing a counsellor or doctor
money.general: worried about money
money.debt: in debt, or has lost a large sum
money.short: cannot cover rent, bills or daily costs
self_worth.general: feels not good enough, lacks confidence
self_worth.comparing: measures themselves against others
self_worth.self_blame: guilt or shame; thinks it is their fault
self_worth.people_pleasing: minds what others think, cannot say no
self_worth.perfectionism: fears failing, holds themselves to impossible standards
mood.general: feels bad or unsteady, with no cause given
mood.low: sad, down, depressed, tearful
mood.numb: no interest or motivation, empty
mood.anxious: anxious, tense, worried
mood.overthinking: cannot stop going over things
mood.panic: panic in the body now; racing heart, shaking
mood.angry: angry, irritable, loses their temper
mood.exhausted: worn out
mood.overwhelmed: too much pressure at once, close to breaking
mood.helpless: stuck; nothing works, nothing will change
mood.procrastinating: puts things off, cannot focus
mood.bored: bored, shut in, every day the same
future.general: lost about direction, worried about the future
future.decision: torn between options (not whether to end a relationship)
identity.general: questions about sexual orientation or gender, or coming out
identity.intimacy: worries about sex or physical closeness
trauma.general: something frightening or violating happened to them and still affects them
good_news.general: something good happened, or they feel happy
good_news.achievement: passed, got the job or the place, finished something big
good_news.connection: good news in love, friendship or family
good_news.small_win: managed a small thing that had been hard
