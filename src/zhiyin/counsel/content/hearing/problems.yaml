# The problems that a situation points to, likeliest first. A topic stands for its situations not listed.
problems:
  work: [stress]
  work.job_loss: [stress, low_mood]
  work.job_search: [stress, worry]
  work.insecurity: [worry, stress]
  work.colleagues: [conflict, stress]
  work.performance: [self_criticism, stress]
  work.unhappy: [stress, indecision]
  study: [stress]
  study.exam_ahead: [worry, stress]
  study.bad_result: [self_criticism, low_mood]
  study.thesis: [stress, procrastination]
  authority: [stress, conflict]
  authority.unfair: [conflict, anger]
  sleep: [insomnia]
  family: [conflict]
  family.expectations: [expectations]
  family.marriage_pressure: [expectations]
  family.parents_fighting: [stress, worry]
  family.caregiving: [stress]
  family.parenting: [stress, conflict]
  family.childhood: [general]
  family.mistreated: [general]
  partner: [conflict]
  partner.breakup: [loss, low_mood]
  partner.missing_ex: [loss, loneliness]
  partner.betrayal: [loss, anger]
  partner.distance: [conflict, loneliness]
  partner.stay_or_leave: [indecision]
  partner.unrequited: [loneliness]
  partner.mistreated: [general]
  friendship: [conflict]
  friendship.left_out: [loneliness]
  friendship.bullied: [general]
  friendship.worried: [worry]
  friendship.social_fear: [social_anxiety]
  loneliness: [loneliness]
  grief: [loss]
  health: [worry]
  health.illness: [stress, low_mood]
  health.body_image: [self_criticism]
  health.habit: [habits]
  health.diagnosis: []
  health.seeking_help: []
  money: [stress, worry]
  self_worth: [self_criticism]
  self_worth.people_pleasing: [expectations, social_anxiety]
  self_worth.perfectionism: [perfectionism]
  mood: [low_mood]
  mood.general: [general]
  mood.anxious: [worry]
  mood.overthinking: [worry]
  mood.panic: [panic]
  mood.angry: [anger]
  mood.exhausted: [stress]
  mood.overwhelmed: [stress]
  mood.procrastinating: [procrastination]
  future: [worry, indecision]
  future.decision: [indecision]
  identity: [general]
  trauma: [general]
# The situation that a problem's own words imply, where the situation reader found none.
situations:
  stress: mood.overwhelmed
  worry: mood.anxious
  panic: mood.anxious
  social_anxiety: friendship.social_fear
  low_mood: mood.low
  self_criticism: self_worth.general
  perfectionism: self_worth.perfectionism
  procrastination: mood.procrastinating
  anger: mood.angry
  loneliness: loneliness.general
  insomnia: sleep.general
  indecision: future.decision
  habits: health.habit
