# A choice's key starts with the act that tapping it stands for.
choices:
  yes.fits: That fits
  no.fits: Not really
  yes.it: Yes, that's it
  yes.true: It rings true
  no.change: I'd change it
  yes.keep: Keep mine as it is
  yes.use: Yes, put that down
  yes.try: I'll try that
  yes.same: It's about that
  no.new: It's something new
  no.more: That's all I have
  no.today: Not today
  dont_know: I don't know
  dont_know.any: I can't think of any
  meaning: What does that mean?
  why: Why do you ask?
  skip: Skip this
  suggest.hint: Give me a hint
  suggest.draft: Draft one for me
  suggest.experiment: Suggest an experiment
  suggest.another: Show me another
  correct: Change something
  correct.situation: What happened
  correct.thought: The thought
  correct.feeling: The feeling
  back.last: My last answer
  other_side: That belongs on the other side
  pause: Pause for now
  pause.notice: Give it a few days
  resume: Carry on with the exercise
  resume.on: Nothing to add
  resume.again: Try once more
  resume.check: Let's check the thought
  resume.differently: Try another way
  resume.thought: Look at a thought that comes with it
  resume.begin: Look at a thought
  stop: Stop here
  new: Start on another thought
  switch: Switch to that now
  switch.parked: Look at the other problem
  fact: It's simply a fact
  fact.maybe: I think it's just true
  talk: I just want to talk
  solve: Find one practical step
  steadier: A bit steadier
  distress: Still too much
values:
  feelings: [Anxious, Sad, Ashamed, Angry]
  ratings: ["20", "40", "60", "80", "100"]
draft:
  hard: ["It's true that {hard}, and that's hard.", "Yes, {hard}, and it's fair that this hurts."]
  hard_unsaid: ["What happened was hard, and it's fair that it hurts.", "This has been painful."]
  fact: ["It's also true that {one}.", "But {one}."]
  two_facts: ["But {one}, and {other}.", "It's also true that {one}, and that {other}."]
  maybe: ["And it may be that {one}.", "It could also be that {one}."]
  only_maybe: ["But it may be that {one}.", "Still, it could be that {one}."]
  friend: ["But to a friend I'd say ‘{one}’, and that goes for me too."]
  fragment: ["But there's this to remember too: {one}."]
  answer: ["So the hard part doesn't prove that {thought}.", "Taken together, it doesn't prove that {thought}."]
  close: ["The painful part isn't the whole picture.", "I don't have to settle everything from this."]
  mend_difficulty: ["{hard}, but {other}"]
  mend_evidence: ["{hard}, and {other}"]
parts:
  situation: {name: Situation, why: "One particular moment gives us something we can check, which “everything” doesn't."}
  thought: {name: Thought, why: "The same event can hurt more or less depending on what it seems to mean, so the exact words matter."}
  feeling: {name: Feeling, why: "Naming the feeling separates it from the thought, and feelings aren't up for debate here."}
  intensity: {name: Strength of the feeling, why: "A rough number now lets you see at the end whether anything really changed."}
  belief: {name: Belief in the thought, why: "Rating it now and again at the end shows honestly whether this helped."}
  distortions: {name: Thinking pattern, why: "A habit of thought is easier to catch once it has a name, and it's fine to find none."}
  evidence_for: {name: Evidence for, why: "The thought has its reasons, and a new one that ignored them wouldn't be believable."}
  evidence_against: {name: Evidence against, why: "A painful mood hides whatever doesn't match it, so that side has to be looked for on purpose."}
  exceptions: {name: Exceptions, why: "Even one exception shows where the thought's limits are."}
  alternatives: {name: Other explanations, why: "The first explanation to arrive is often the most painful one, and not always the likeliest."}
  friend: {name: What I'd tell a friend, why: "Most of us see a friend's situation more fairly than our own."}
  balanced: {name: Balanced thought, why: "A sentence in your own words gives you something to reach for when the old thought returns."}
  accepted: {name: Rings true, why: "It only helps if you believe it, so you have the last word."}
  belief_after: {name: Belief afterwards, why: "It shows whether anything has moved, and “no” is a useful answer too."}
  intensity_after: {name: Feeling afterwards, why: "Feelings can lag behind thoughts, so they're checked separately."}
  experiment: {name: Small experiment, why: "Seeing what really happens convinces more than any argument."}
journal:
  title: Thought records
  notice: Made with Zhiyin, an AI. This is self-help, not therapy or a clinical record, and some wording may have been drafted by the AI.
  recurring: What keeps coming up
  times: "{what}: {n} times"
  empty: No finished records yet.
errors:
  field: That isn't a part of the record.
  value: That doesn't fit this part of the record, or is too long.
  rating: A rating is a whole number from 0 to 100.
  blank: It's fine to have nothing yet, but that can't go down as evidence.
  vague: Try one particular moment, such as where you were and what happened.
  early: That comes after a balanced thought has been written and accepted.
  rosy: That may be too bright to believe on a bad day. Try leaving room for the hard part.
  absolute: There's still a sweeping verdict in that. Try keeping to what happened.
  stale: This part changed while you were writing. Look at it again, then save if you still want to.
  crisis: That matters more than the exercise, so it belongs in the conversation.
  unchanged: That's still close to the first thought. Try adding something from the other side.
