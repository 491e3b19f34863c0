all_or_nothing:
  name: all-or-nothing thinking
  also_called: [all or nothing, black and white]
  definition: seeing only total success or total failure, with nothing in between
  examples: ["If it isn't flawless, it's rubbish.", "I missed one run, so the whole plan is dead."]
  questions: ["If it's a scale and not pass or fail, which parts went all right?", "What would you give yourself partial credit for?"]
  experiment: do one small, low-stakes task to a “good enough” standard, and note what actually comes of it.
overgeneralizing:
  name: overgeneralising
  also_called: [overgeneraliz, overgeneralis]
  definition: stretching one or two events into an “always” or a “never”
  examples: ["That date went badly, like they always will.", "I got lost again, I never get anything right."]
  questions: ["What has happened at other times that doesn't match this one?", "What would an honest tally include on the other side?"]
  experiment: for three days, keep a tally of the times it does happen and the times it doesn't.
mental_filter:
  name: a mental filter
  also_called: [mental filter, filtering, tunnel vision]
  definition: zooming in on the one bad detail until the rest drops out of view
  examples: ["One guest looked bored, so the evening was a flop.", "All I can see in the review is that one criticism."]
  questions: ["If you replay the whole thing from start to finish, what else was there?", "What went fine that has had none of your attention?"]
  experiment: on three evenings, write down one thing that went badly and two that went fine.
discounting_positive:
  name: discounting the good
  also_called: [discounting]
  definition: explaining away whatever goes well, as luck or politeness
  examples: ["They only said it was good to be kind.", "I passed, but anyone could have."]
  questions: ["What did you do yourself that helped it go well?", "Which good things would you count if they were someone else's?"]
  experiment: the next time someone says something good about you, just thank them, and write their words down.
mind_reading:
  name: mind reading
  also_called: [reading minds]
  definition: feeling sure what someone thinks of you without having been told
  examples: ["She hasn't replied, so she's fed up with me.", "They all think I don't belong here."]
  questions: ["What have they said or done, at any time, that doesn't fit that?", "How have they treated you at other times?"]
  experiment: if it feels safe, ask them one simple, friendly question, and compare the answer with what you expected.
fortune_telling:
  name: fortune telling
  also_called: [predicting the future]
  definition: treating a gloomy prediction as if it had already come true
  examples: ["I'm going to freeze in the interview.", "There's no use going, I'll have a terrible time."]
  questions: ["What do you know that suggests it could go another way?", "When has something you dreaded gone better than you predicted?"]
  experiment: write down exactly what you predict for one small event this week, then write beside it what happened.
catastrophizing:
  name: catastrophising
  also_called: [catastrophiz, catastrophis]
  definition: leaping to the worst outcome and feeling that you couldn't survive it
  examples: ["If I fail this test, my life is over.", "One late payment and we'll lose everything."]
  questions: ["What stands between you and that worst case?", "What has helped you get through hard things before?"]
  experiment: write down the worst, the best and the likeliest outcome, and check in a week which was closest.
emotional_reasoning:
  name: emotional reasoning
  also_called: [feelings as facts]
  definition: taking a strong feeling as proof that something is so
  examples: ["I feel like a fraud, so I must be one.", "I'm this scared, so it must be dangerous."]
  questions: ["Leaving the feeling aside for a moment, which facts point the other way?", "What do you notice on a calmer day that's hard to see now?"]
  experiment: rate the thought once when you feel low and once when you're rested, and see whether the facts changed in between.
should_statements:
  name: rigid “shoulds”
  also_called: [should statement, shoulds]
  definition: holding yourself or others to a rule that allows no exceptions
  examples: ["I should be able to cope without help.", "A good parent must never lose patience."]
  questions: ["What about your circumstances does that rule leave out?", "What have you managed, even if it falls short of the rule?"]
  experiment: for one day, swap “I should” for “I'd like to”, and notice what you do differently.
labeling:
  name: labelling
  also_called: [labeling, name calling]
  definition: turning one thing that happened into a name for the whole person
  examples: ["I forgot the form, so I'm an idiot.", "I'm just a failure."]
  questions: ["What have you done that the label can't account for?", "What would people who know you well say that doesn't fit that word?"]
  experiment: each time the label comes up this week, say what happened instead, in one plain sentence.
personalizing:
  name: taking it all on yourself
  also_called: [personaliz, personalis]
  definition: holding yourself responsible for something that had many causes
  examples: ["The team lost because of me.", "He's quiet tonight, so I must have done something."]
  questions: ["What did you do right, given what you knew at the time?", "Which parts of it were outside your control?"]
  experiment: list everything that played a part, give each a share out of 100, and fill in your own last.
blaming:
  name: putting it all on someone else
  also_called: [blaming]
  definition: seeing another person as the whole cause, which can hide what's still in your hands
  examples: ["It's entirely her fault that I'm unhappy.", "If it weren't for my boss, my life would be fine."]
  questions: ["Without excusing what they did, what else has played a part?", "What is still in your own hands, whatever they do?"]
  experiment: pick one small thing that would improve your week and needs nobody else to change, and do it.
comparing:
  name: unfair comparison
  also_called: [comparing, comparison]
  definition: measuring your whole life against the best bits of other people's
  examples: ["Everyone my age is further ahead.", "She makes it look easy, so something's wrong with me."]
  questions: ["What have you managed that the comparison leaves out?", "Compared with yourself a few years ago, what has moved forward?"]
  experiment: take two days away from wherever you compare most, and note one step of your own on each.
