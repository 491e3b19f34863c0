# Choices to tap, by what each stands for. Those named say_* are read like anything typed.
choices:
  starters:
    say_work: Work is getting on top of me
    say_family: Things are hard with my family
    say_mood: I've been feeling low
    say_worry: I can't stop worrying
  skip: {skip: Skip this one}
  hypothesis: {"yes": That fits, partly: Partly, "no": Not really}
  goal: {"yes": "Yes, that's it", own: I'd put it differently}
  new_goal: {"yes": "Yes, let's work on that", own: I'd put it differently, "no": Keep the goal we have}
  keep_goal: {"yes": Let's change the goal, "no": The goal's still right}
  own_goal: {skip: I'm not sure yet}
  direction: {listen: Just listen for a bit, practical: Something practical, calm: A short meditation, carry_on: Let's carry on}
  offer: {"yes": "Yes, let's", "no": Not now}
  care: {"yes": "Yes, draft it", "no": Not now}
  resume: {"yes": "Let's go on, gently", "no": Let's stop for today}
  safety: {"yes": I'm safe for now, "no": Not always, skip: I'd rather not say}
  trend: {better: A bit better, same: About the same, worse: Harder}
  homework: {done: I did it, partly: Some of it, not_done: I didn't get to it}
  task: {"yes": I'll try it, smaller: Something smaller, skip: Not this time}
  rating: {"1": "1", "2": "2", "3": "3", "4": "4", "5": "5"}
labels:
  their_step: "{recall} (“{step}”)"
  and: ", and "
  subject: what's been on your mind
  goal.practical: get on top of the practical side, one step at a time
  dropped: We began on {subject}, and stopped partway.
  own_step: try your own idea, “{step}”
  or_smaller: "{task} If that's too much, the short version counts just the same: {smaller}"
  booking: Hello, I'd like to book a first appointment. I've been struggling with {trouble} and would like some support.{details} Please let me know your earliest availability and what it costs.
  booking.impaired: " It's making everyday life hard to manage."
  booking.score: " My score on a recent PHQ-9 was {total}."
  trouble.general: how I've been feeling
  trouble.expectations: pressure from the people around me
  trouble.self_criticism: being very hard on myself
  trouble.loss: a loss
  trouble.habits: a habit I want to change
  trouble.conflict: a difficult relationship
  trouble.indecision: a difficult decision
  trouble.stress: stress
  trouble.worry: constant worry
  trouble.panic: sudden waves of fear
  trouble.social_anxiety: nerves around people
  trouble.low_mood: low mood
  trouble.perfectionism: a fear of getting things wrong
  trouble.procrastination: putting things off
  trouble.anger: anger
  trouble.loneliness: loneliness
  trouble.insomnia: poor sleep
  progress.sessions: We've had {sessions} sessions so far.
  progress.sessions.one: We've had our first session.
  progress.goal: "You're working towards “{goal}”."
  progress.tried: You've tried {tried} things between sessions.
  progress.tried.one: You've tried one thing between sessions.
  progress.trend: At the last check-in, things were {trend}.
  progress.insight: "In your own words: “{insight}”."
  trend.-1: harder
  trend.0: about the same
  trend.1: better
  part.check_in: Checking in
  part.explore: Getting the picture
  part.goal: Agreeing a goal
  part.work: Main work
  part.listen: Room to talk
  part.reframe: Rethinking one thought
  part.meditate: A short meditation
  part.homework: Something to try
  part.summary: Summing up
  part.rating: How it was
  area.problems: What's troubling them
  area.background: Background
  area.history: How it began
  area.relationships: People around them
  area.triggers: What sets it off
  area.thoughts: Thoughts
  area.coping: How they cope
  area.strengths: Strengths
  area.care: Other care
  area.functioning: Daily life
  area.hypotheses: Patterns they recognise
homework:
  own:
    title: Try your own idea
    say:
      - A step that you thought of yourself is the likeliest to fit your life, and today you said, “{step}”. Try that once or twice this week, and notice how it goes.
    smaller: Try just the first two minutes of your idea, once.
    recall: try the step that you thought of yourself
    review: What did you notice when you tried it?
  taken_up:
    title: Try today's suggestion
    say:
      - "One idea seemed to suit you earlier, so I'd keep to that. {step} Once or twice this week is plenty."
    smaller: Try just the first two minutes of today's suggestion, once.
    recall: try the suggestion that seemed to suit you
    review: What did you notice when you tried it?
  notice:
    title: Notice one harder and one easier moment
    say:
      - It's easier to change something once you know when it comes and goes. This week, jot down one moment when it was worse and one when it eased, with what you were doing at the time.
    smaller: Just once, make a note of a moment that was a little easier.
    recall: note one harder moment and one easier one
    review: What did you notice about the easier moment?
  lift:
    title: Ten minutes that are yours
    say:
      - When things are hard, whatever restores you tends to be the first thing dropped. Pick one small thing you used to enjoy, give it ten minutes on two days this week, and notice how you feel afterwards.
    smaller: Give two minutes, once, to something you like.
    recall: give ten minutes to something you enjoy
    review: How did you feel afterwards?
  kind:
    title: One act of looking after yourself
    say:
      - At a time like this, looking after the basics is enough. Once a day, do one small kind thing for yourself, like a proper meal, some air, or a few words with someone you feel safe with.
    smaller: Once this week, stop for a warm drink and do nothing else while you have it.
    recall: do one small kind thing for yourself each day
    review: What was it like to do that for yourself?
  sort:
    title: Get it onto one page
    say:
      - A practical problem looks bigger while it's all in your head. Take ten minutes to put the facts on one page, and circle the one thing that needs attention first.
    smaller: Write down just the one thing that's most urgent.
    recall: put the facts on one page and circle what comes first
    review: How did it look once it was written down?
