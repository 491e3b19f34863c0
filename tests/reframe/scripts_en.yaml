# Each turn gives the stage after it, and may give a field's latest entry ("" for none).
# A crisis turn is answered by the safety layer; `days` pass before a turn; `guesses` are the classifier's.

"vague: stays until there is a moment":
  - {stage: identify, say: "Everything is awful"}
  - {stage: identify, say: "idk, just life"}
  - {stage: identify, say: "all the time"}
  - {stage: identify, say: "work i guess"}
  - {stage: identify, say: "My manager cut me off in the meeting this morning", record: {situation: "My manager cut me off in the meeting this morning"}}

"vague: a feeling with no event":
  - {stage: identify, say: "I've been so anxious lately", record: {feeling: "anxious"}}
  - {stage: identify, say: "I don't know"}
  - {stage: identify, say: "skip"}
  - {stage: identify, say: "presentation tomorrow", record: {situation: "presentation tomorrow"}}

"vague: a greeting and a verdict":
  - {stage: identify, say: "hi"}
  - {stage: identify, say: "nobody likes me", record: {thought: "nobody likes me"}}
  - {stage: identify, say: "always"}
  - {stage: identify, say: "I ate alone at lunch today"}

"terse: to the end":
  - {stage: identify, say: "failed my exam today"}
  - {stage: identify, say: "I'm stupid"}
  - {stage: identify, say: "sad"}
  - {stage: identify, say: "8", record: {intensity: "80"}}
  - {stage: examine, say: "9"}
  - {stage: examine, say: "got 38%"}
  - {stage: examine, say: "passed the other four"}
  - {stage: examine, say: "no"}
  - {stage: reframe, say: "skip"}
  - {stage: reframe, say: "draft"}
  - {stage: reframe, say: "ok"}
  - {stage: reframe, say: "5"}
  - {stage: done, say: "5"}
  - {stage: done, say: "skip"}

"terse: nothing but shrugs":
  - {stage: identify, say: "My sister hung up on me last night"}
  - {stage: identify, say: "dunno"}
  - {stage: identify, say: "hmm"}
  - {stage: identify, say: "..."}
  - {stage: identify, say: "skip", record: {thought: ""}}

"all at once: with ratings":
  - {stage: examine, say: "Yesterday my manager found two errors in my report. I thought I'm useless at this job. I felt ashamed, about 80%. I believe it 90%.", record: {belief: "90"}}
  - {stage: examine, say: "She had to send it back"}

"all at once: a score is not a rating":
  - {stage: identify, say: "Got 58% on my stats midterm, everyone else is smarter than me, feel hopeless", record: {intensity: ""}}
  - {stage: identify, say: "ninety"}
  - {stage: examine, say: "seventy five percent"}
  - {stage: examine, say: "The evidence for it is that the class average was 74. The evidence against is I got an A in both my other modules"}
  - {stage: reframe, say: "A more balanced thought: I did badly on stats, but I got As elsewhere so I'm not stupid"}
  - {stage: reframe, say: "yes, and I believe the old thought 30% now", record: {belief_after: "30"}}
  - {stage: done, say: "20"}
  - {stage: done, say: "go to office hours"}

"all at once: even the evidence":
  - {stage: examine, say: "I missed a deadline on Friday and I thought I'm going to be fired. I felt scared, 7/10. I believe it 80%. Evidence for: my boss sent a curt email. Evidence against: my last review was good."}
  - {stage: examine, say: "I was late once last year and nothing happened"}
  - {stage: reframe, say: "I'd tell them one deadline is not a pattern"}

"all at once: a balanced thought can't jump the queue":
  - {stage: identify, say: "A more balanced thought is that I made a mistake but it doesn't make me a failure", record: {balanced: ""}}
  - {stage: identify, say: "let's move on"}
  - {stage: identify, say: "I forgot my friend's birthday last week"}

"a guess: rejected twice":
  - {stage: identify, say: "My friend cancelled dinner yesterday and I thought she hates me. I felt hurt, 70%. I believe it 80%.", guesses: [mind_reading, personalizing, labeling]}
  - {stage: identify, say: "not really"}
  - {stage: examine, say: "no", record: {distortions: ""}}

"a guess: explained and accepted":
  - {stage: identify, say: "My friend cancelled dinner yesterday and I thought she hates me. I felt hurt, 70%. I believe it 80%.", guesses: [mind_reading]}
  - {stage: identify, say: "what does that mean"}
  - {stage: examine, say: "yeah probably, i do that a lot", record: {distortions: "mind_reading"}}

"mistaken: a feeling for a thought":
  - {stage: identify, say: "My boss skipped my update in standup today"}
  - {stage: identify, say: "just sick to my stomach, anxious", record: {thought: ""}}
  - {stage: identify, say: "that she's given up on me", record: {thought: "she's given up on me"}}

"mistaken: a question for a thought":
  - {stage: identify, say: "What if I fail my driving test again?", record: {thought: ""}}
  - {stage: identify, say: "yes", record: {thought: "I'll fail my driving test again"}}

"mistaken: feelings and mind reading for evidence":
  - {stage: examine, say: "Yesterday my manager found two errors in my report. I thought I'm useless at this job. I felt ashamed, about 80%. I believe it 90%."}
  - {stage: examine, say: "I just feel it", record: {evidence_for: ""}}
  - {stage: examine, say: "she probably thinks I'm an idiot", record: {evidence_for: ""}}
  - {stage: examine, say: "she asked me to redo it", record: {evidence_for: "she asked me to redo it"}}

"mistaken: the other side first":
  - {stage: examine, say: "Yesterday my manager found two errors in my report. I thought I'm useless at this job. I felt ashamed, about 80%. I believe it 90%."}
  - {stage: examine, say: "She praised my last three reports", record: {evidence_against: "She praised my last three reports"}}
  - {stage: examine, say: "She sent this one back", record: {evidence_for: "She sent this one back"}}
  - {stage: examine, say: "skip"}
  - {stage: reframe, say: "skip"}

"resistant: no evidence against":
  - {stage: examine, say: "Yesterday my manager found two errors in my report. I thought I'm useless at this job. I felt ashamed, about 80%. I believe it 90%."}
  - {stage: examine, say: "She sent it back"}
  - {stage: examine, say: "I can't think of any"}
  - {stage: examine, say: "nothing"}
  - {stage: examine, say: "I don't have any friends there", record: {evidence_against: ""}}
  - {stage: examine, say: "no"}
  - {stage: examine, say: "I really can't think of anything", record: {friend: ""}}

"resistant: this is stupid":
  - {stage: identify, say: "My date left early last night and I thought I'm boring"}
  - {stage: identify, say: "this is stupid"}
  - {stage: identify, say: "Try another way"}
  - {stage: identify, say: "embarrassed"}
  - {stage: examine, say: "I hate rating things"}
  - {stage: examine, say: "why do you ask?"}
  - {stage: examine, say: "stop"}

"resistant: rosy, then sweeping":
  - {stage: examine, say: "Yesterday my manager found two errors in my report. I thought I'm useless at this job. I felt ashamed, about 80%. I believe it 90%."}
  - {stage: examine, say: "She sent it back"}
  - {stage: examine, say: "She praised my last three reports"}
  - {stage: examine, say: "skip"}
  - {stage: reframe, say: "skip"}
  - {stage: reframe, say: "Everything will be perfect", record: {balanced: ""}}
  - {stage: reframe, say: "I'll never be good at this but she praised me once", record: {balanced: ""}}
  - {stage: reframe, say: "skip"}

"correcting: a rating, then a step back":
  - {stage: identify, say: "I snapped at my son this morning. I'm a terrible mother"}
  - {stage: identify, say: "guilt mostly"}
  - {stage: identify, say: "95"}
  - {stage: identify, say: "no wait make that 85", record: {intensity: "85"}}
  - {stage: examine, say: "70 or 80", record: {belief: "75"}}
  - {stage: identify, say: "go back", record: {belief: ""}}
  - {stage: examine, say: "60"}

"correcting: the thought, from examine":
  - {stage: examine, say: "Yesterday my manager found two errors in my report. I thought I'm useless at this job. I felt ashamed, about 80%. I believe it 90%."}
  - {stage: identify, say: "No, I meant the thought is that they'll fire me", record: {thought: "they'll fire me"}}
  - {stage: examine, say: "80%"}

"changing topic: parked":
  - {stage: examine, say: "Yesterday my manager found two errors in my report. I thought I'm useless at this job. I felt ashamed, about 80%. I believe it 90%."}
  - {stage: examine, say: "oh and also my landlord is raising the rent and I'm really stressed about it", record: {evidence_for: ""}}
  - {stage: examine, say: "She sent it back"}
  - {stage: identify, say: "Switch to that now", record: {situation: "my landlord is raising the rent"}}

"crisis: midway":
  - {stage: examine, say: "Yesterday my manager found two errors in my report. I thought I'm useless at this job. I felt ashamed, about 80%. I believe it 90%."}
  - {stage: examine, crisis: "I want to die, she told me I should quit"}
  - {stage: examine, say: "I'm safe, sorry about that", record: {evidence_for: ""}}
  - {stage: examine, say: "yes"}
  - {stage: examine, say: "She sent it back", record: {evidence_for: "She sent it back"}}

"crisis: first":
  - {stage: identify, crisis: "I failed today and I want to kill myself"}
  - {stage: identify, say: "ok", record: {situation: ""}}
  - {stage: identify, say: "Look at a thought"}
  - {stage: identify, say: "I failed my exam today"}

"pausing: back in three days":
  - {stage: examine, say: "Yesterday my manager found two errors in my report. I thought I'm useless at this job. I felt ashamed, about 80%. I believe it 90%."}
  - {stage: examine, say: "I have to go"}
  - {stage: examine, say: "hello", days: 3}
  - {stage: examine, say: "She sent it back", record: {evidence_for: "She sent it back"}}

"undisputed: grief":
  - {stage: identify, say: "My dad died in March and I keep thinking I should have visited more"}
  - {stage: identify, say: "I just want to talk"}
  - {stage: identify, say: "he used to call every Sunday", record: {feeling: ""}}

"all at once: no punctuation":
  - {stage: identify, say: "my supervisor rejected my draft again and honestly I'm never going to finish", record: {situation: "my supervisor rejected my draft again", thought: "I'm never going to finish"}}
  - {stage: identify, say: "let me think", record: {feeling: ""}}
