# Lines for the exercise itself. A reply is some statements and at most one question. A line with {slots} is
# used only when they can be filled, so a pool that quotes the person also has lines that don't.
welcome:
  - Hello. Here we take one thought that's been hurting and look at it together, at your pace.
  - Hi. This is a place to slow down one painful thought and see how well it holds up.
hello: [Hello again., Hi. I'm still with you., Hi there.]
ask.opening:
  - What's happened lately that you keep going back to?
  - What's a recent moment that has stayed with you and still stings?
  - What has been getting to you?
ask.moment:
  - When did that last hit you, and what was going on just then?
  - What was happening the last time it came up?
  - What set it off most recently?
ask.situation:
  - What was going on when that came over you?
  - What happened just before you started feeling this way?
angle.situation:
  - If you think back over the last day or two, when did it feel worst?
  - What's one small scene I could picture, like where you were and who was there?
  - What were you doing just before you opened this chat?
  - Which part of life is it loudest in, and what's the latest thing that happened there?
ask.thought:
  - What went through your mind right then?
  - In that moment, what did you find yourself thinking?
  - What did you tell yourself it meant?
angle.thought:
  - If the worst part of it were one sentence about you, or about what happens next, what would it say?
  - What were you most afraid it meant?
  - How would you finish the sentence “this means that I…”?
ask.feeling:
  - What feeling comes with that thought?
  - When that thought is there, how does it leave you feeling?
  - What emotion does the thought stir up in you?
angle.feeling:
  - Which is nearest, even roughly, out of anxious, sad, ashamed or angry?
  - If you had just one word for the mood it puts you in, what would it be?
ask.intensity:
  - How strong is that feeling, if 0 is nothing and 100 is the most you've ever felt it?
  - From 0 to 100, how strong does the feeling get?
  - Roughly how big is that feeling, out of 100?
ask.intensity.several: ["Taking those feelings together, how strong are they, from 0 to 100?"]
ask.intensity_after.several: ["And taking the same feelings together, how strong are they now, from 0 to 100?"]
angle.intensity:
  - Would you put the feeling nearer 30, 60 or 90?
  - If 30 is mild and 90 is very strong, where is the feeling?
  - What's the first number that comes to mind for the feeling, from 0 to 100?
ask.belief:
  - And the thought itself, “{thought}”, how much do you believe it, from 0 to 100?
  - When you say “{thought}” to yourself, how true does it feel, out of 100?
  - And how much do you believe the thought itself, from 0 to 100?
  - Out of 100, how true does the thought feel?
angle.belief:
  - If 50 is half believing the thought and 100 is completely, where are you?
  - Going by gut alone, is your belief in it nearer 30, 60 or 90?
  - If 100 means it's certain, where would you put the thought?
guess:
  - I have a guess, and you can throw it out. The thought reminds me of {name}, which is {definition}.
  - Here's something I wonder about. Minds under strain often slip into {name}, which is {definition}.
guess.another:
  - Then we'll drop that one. My only other guess is {name}, which is {definition}.
  - Fair enough, you know it better than I do. One more possibility is {name}, which is {definition}.
ask.distortions: ["Does that fit, or not really?", "How well does that match what happens for you?", "Is there anything of that in it?"]
guess.accepted:
  - Having a name for it doesn't make the thought false, but it shows us where to look.
  - Nearly everyone's mind does that under pressure, and it's easier to catch once it has a name.
guess.rejected: ["Then we'll leave it without a label, which is fine.", "No label, then; it doesn't need one."]
guess.open: ["We can leave the label open.", "The name matters less than the thought itself, so let's leave it."]

bridge.examine:
  - Now let's give the thought a fair hearing, starting with its side.
  - I'm not going to try to talk you out of it, so let's hear its case first.
  - Let's look at it from both sides, beginning with why it's so convincing.
ask.evidence_for:
  - What has actually happened that makes it seem true?
  - What facts would you point to in support of it?
  - What have you seen or heard that backs it up?
angle.evidence_for:
  - If a camera had been running, what would it have caught that supports the thought?
  - What was the exact thing someone said or did that set the thought off?
  - What single event does the thought lean on most?
ask.evidence_against:
  - Now the other side, which is often harder to see. What has happened that doesn't quite fit the thought?
  - What facts, even small ones, point the other way?
  - If someone who knows you well were arguing the other side, what would they bring up?
ask.exceptions:
  - When was a time, however small, that it went differently?
  - Looking back over the past year, when was the thought least true?
  - What's one occasion that the thought would have trouble explaining?
ask.alternatives:
  - What else could explain what happened, apart from the thought being true?
  - If a stranger had watched it happen, what other reasons might they think of?
  - What else was going on that could have played a part?
ask.friend:
  - If a close friend were in your place and told you this thought, what would you say to them?
  - Picture someone you love saying this about their own life. What would you want them to hear?
  - Suppose it had happened to your best friend instead. What would you tell them?
ask.more: ["What else belongs on that side?", "What else comes to mind there?"]

bridge.reframe:
  - So on one side there's “{fact_for}”, and on the other, “{fact_against}”.
  - You have both in front of you now, “{fact_for}” and also “{fact_against}”.
  - You now have both sides in front of you, and both are real.
  - That's a fuller picture than the thought gave you on its own.
ask.balanced:
  - How would you put it in one sentence that's fair to both, without pretending the hard part away?
  - Taking all of it together, what would be a fairer way to say it, one you could really believe?
  - What could you say to yourself that has room for the hard part and for the rest?
angle.balanced:
  - How would you finish “It's true that…, and it's also true that…”?
  - If you began with what went wrong and then added a “but”, what would come after it?
  - What's a rough first try, with one hard fact and one on the other side?
ask.accepted:
  - When you read it back slowly, does it ring true?
  - Is that something you can believe, at least in part?
  - Does it feel honest enough to keep?
ask.accepted.own: ["Shall we keep yours in place of my draft?"]
draft:
  - "Here's a draft made from what you told me: “{held}”"
  - "Using only your own evidence, it might go: “{held}”"
  - "One way to put it: “{held}”"
not_accepted: ["Then it isn't the right one yet, and I'm glad you said so.", "A sentence you don't believe is no use to you, so let's not keep it."]
probe.not_accepted: ["How would you say it so that it's true for you?", "What would a version you could believe sound like, even a much more modest one?"]
ask.belief_after:
  - Going back to the first thought, “{thought}”, how much do you believe it now, from 0 to 100?
  - With that in mind, how much do you believe the original thought now, from 0 to 100?
  - Out of 100, how true does the old thought feel at this point?
ask.intensity_after:
  - And how strong is the feeling now, from 0 to 100?
  - Where is the feeling now, out of 100?
  - How big is the feeling at this moment, from 0 to 100?
change.eased:
  - Your belief in the old thought went from {belief} to {belief_after}, and the feeling from {intensity} to {intensity_after}. That came from your own evidence.
  - It has loosened a bit, and it doesn't need to reach zero to count.
change.mixed:
  - So one of the two has come down and the other hasn't. Thoughts and feelings often move at different speeds.
  - One has shifted and the other hasn't eased, which is common.
change.slight:
  - That's only a small shift, so it probably still hurts, and I won't make it out to be more.
  - It has barely moved, and I'm sorry it's still sore. One sitting is often not enough.
change.unmoved:
  - So nothing has moved, and I'd rather know that than hear a polite number. It doesn't mean you did it wrong; some thoughts don't give way to words.
  - It hasn't shifted, and that's no failure of yours. Reasoning isn't always the thing that helps.
change.worse:
  - It's heavier than when we started, and I'm sorry. Looking straight at something painful can do that, and if it stays this heavy it's worth taking to a counsellor.
  - That has gone up, not down, so this may not be what you need today. It doesn't mean you did it wrong.
change.unrated: [Thank you.]
ask.experiment:
  - What's one small thing you could try in the next few days to test the new thought?
  - If the new thought were true, what's one small thing you'd do this week?
  - What's a tiny, safe way to find out whether the new thought holds?
ask.another_way:
  - Would you rather test it with a small experiment, work on the problem itself, or just talk?
  - What would suit you better now, a small real-life test, a practical step, or simply being heard?
suggestion: ["Here's one idea: {held}", "You could try this: {held}"]
experiments:
  - the next time the old thought turns up, read your new one once, and note what actually happens afterwards.
  - for three days, write down one thing each evening that the old thought didn't predict.
  - tell one person you trust about the old thought, and ask how it looks to them.
closing.finished: ["That completes the record, and one optional thing is left.", "The record is complete, so the rest is only if you want it."]
bridge.done:
  - That's the whole exercise, and the sentence to take with you is “{balanced}”.
  - That completes it. The old thought will probably visit again, and now you have your own answer to it.
  - We've reached the end of this one. If the old thought comes back, that's habit, and your new sentence will still be there.
next.open: ["You can leave it here, or start on another thought whenever you like.", "There's nothing more you need to do today."]
next.parked:
  - Earlier you also mentioned “{parked}”, so would you like to look at that now?
  - There was another problem that we set aside, so would you like to turn to it now?

heard.situation: ["I can see why that has stayed with you.", "That's a hard moment to be left holding.", "Thank you, I can picture that."]
heard.story:
  - That was hard enough in itself, and then the thought came down on top of it.
  - So there's what happened, and there's what your mind made of it, “{thought}”.
  - I can see how you got from that moment to that thought.
heard.thought: ["That's a heavy thing to have going round your head.", "No wonder it got to you, if that's what it seemed to mean.", "So that's the sentence underneath it."]
heard.thought.harsh: ["That's a harsh thing to hear, especially in your own voice.", "That's a painful verdict to be carrying about yourself."]
heard.question: ["That's a painful question to have circling.", "A question like that can go round for hours."]
heard.feeling: ["That makes sense, given what you were telling yourself.", "Thank you for putting a word to it."]
heard.feeling.anxious: ["It's tiring to be braced for something like that.", "With that thought running, it would be hard to feel at ease."]
heard.feeling.low: ["That thought would weigh anyone down.", "It hurts, and that says this matters to you."]
heard.feeling.ashamed: ["That's one of the hardest feelings to say out loud.", "That feeling makes people want to hide, and you've named it anyway."]
heard.feeling.angry: ["Something about it felt unfair, perhaps.", "There's real heat in this, and it's allowed here."]
heard.feeling.lonely: ["That's a lonely place to be thinking from.", "It's hard to feel that far from people."]
heard.feelings: ["So it's more than one feeling at once ({feeling}), and there's room for that here.", "That's several feelings tangled together, which is a lot to hold."]
heard.tens: ["I'll take that as {rating} out of 100."]
heard.intensity.strong: ["That's a lot to be sitting with.", "So it's really loud."]
heard.intensity.middling: ["Strong enough to wear on you, then.", "So it's very much there."]
heard.intensity.mild: ["Not overwhelming, then, but it nags.", "Quiet, but still there."]
heard.belief.certain: ["So right now it feels like plain fact.", "It hardly feels like a thought at all, then, more like the way things are."]
heard.belief.strong: ["So it has a firm grip.", "It's pretty convincing, then."]
heard.belief.partly: ["So part of you believes it and part of you isn't sure.", "It has some hold, then, though not all of you is persuaded."]
heard.evidence_for: ["That's real, and I won't wave it away.", "I can see why the thought took hold.", "That counts, so it goes in the record."]
heard.grounds: ["Then that's what the thought is resting on.", "All right, that one event is its whole case so far."]
heard.evidence_against: ["That happened too, and the thought leaves it out.", "That's just as much a fact as the rest.", "That's easy to lose sight of when the thought is loud."]
heard.exceptions: ["So it hasn't gone that way every time.", "That time belongs in the picture too."]
heard.alternatives: ["So there's more than one way to read it, even if we can't know which is right.", "That's possible too."]
heard.friend: ["That may be worth hearing yourself, too.", "Keep hold of that for a moment."]
heard.ahead: ["That's a fact we'll want to weigh, so I've kept it.", "I've kept that as evidence, so you won't need to say it again."]
heard.everything: ["You've already weighed both sides and written a new thought, “{balanced}”.", "You've done most of this yourself, and I've kept each part."]
heard.both_sides: ["You've given me something for each side there.", "There's one for it and one against it in that, and I've kept both."]
heard.balanced: ["That has room for the hard part and for the rest.", "That says more than the first thought did.", "That's in your own words, which matters."]
heard.mended: ["Put together, that makes: “{whole}”."]
heard.accepted: ["Then that's your new thought.", "Good, we'll keep it."]
heard.rerated: ["Thank you; whatever the number is, it's useful.", "Noted, just as it is."]
heard.experiment: ["Whatever happens when you try it will tell you something.", "Treat it as finding out, with no way to fail it."]
crossed.against: ["That seems to count against the thought, so I've put it on that side.", "I've kept that for the other side, since it seems to cut against the thought."]
crossed.for: ["That seems to support the thought, so I've put it on that side.", "The mind goes straight back to the case against you, and I've noted that with the evidence for the thought."]

snag.vague:
  - When it's all heavy at once, it's hard to know where to begin.
  - That's a lot to be under, and we only need one corner of it.
snag.vague.again: ["It may all blur together just now.", "We don't have to get it right, only to find somewhere to start.", "It's hard to pick one thing out, I know."]
snag.only_an_area: ["That gives us somewhere to look.", "All right, let's stay with that part of life."]
probe.only_an_area: ["What's the latest thing that happened there that got to you?", "Which moment there keeps coming back?"]
heard.only_feeling: ["I'm sorry it's like that at the moment.", "That's hard to go around with."]
told_more: ["Thank you, that helps me understand.", "There's a lot behind this, I can see."]
picking_up: ["So the thought we're looking at is “{thought}”.", "Let's go on from what we have.", "We can carry on from there."]
probe.vague:
  - What's one moment from the last few days when it hit hardest?
  - What's the most recent thing that happened, however small, that made it worse?
  - Where were you, and what were you doing, the last time it got to you?
  - What's one thing from today that you wish had gone differently?
snag.feeling_for_thought: ["That's the feeling, and it matters. There are usually some words running underneath it.", "I've got the feeling, and I'm curious what's feeding it."]
probe.feeling_for_thought: ["If the feeling could talk, what would it be saying?", "What were you telling yourself that made it feel that way?"]
snag.question_for_thought: ["A question like that often has a feared answer hiding in it.", "Questions are hard to weigh, so let's find the fear behind this one."]
probe.question_for_thought: ["What's the answer you're afraid of?", "In your worst moments, how do you answer it?"]
snag.event_for_thought: ["That helps me see what happened.", "I have a clearer picture of the event now."]
probe.event_for_thought: ["And what did it seem to say about you, or about what comes next?", "What's the most painful thing it might mean?"]
snag.thought_for_feeling: ["That's more of what the thought says, and it's a painful thing to hear.", "That's the thought talking again, and I'm wondering about the emotion under it."]
snag.feeling_as_evidence:
  - The feeling is real, and a strong one can seem like proof. For this part I'm after things that happened.
  - I believe that it feels that way, though a feeling can't tell us whether the thought is so.
probe.feeling_as_evidence: ["What happened that someone else could have seen or heard?", "What event is that feeling drawing on?"]
snag.mind_reading:
  - That may be so, but it's a guess at what's in someone else's head, and neither of us can see in there.
  - What they think is the part we can't check from here.
probe.mind_reading: ["What did they actually say or do?", "What did you see or hear that led you there?"]
snag.verdict_as_evidence: ["That's the thought again in other words, which shows how loud it is.", "That's a conclusion, and I'd like to see what it's built on."]
probe.verdict_as_evidence: ["What's one particular thing that happened?", "Which occasion comes to mind first?"]
still_pulls: ["The thought still has a strong pull, and I won't argue with you.", "It's hard to get any distance from it just now.", "It keeps drawing you back, which is what these thoughts do."]
snag.rosy: ["I'd love that for you, though a thought that bright may not survive the next bad day.", "That swings a long way to the other side, and it might be hard to believe when you're low."]
probe.rosy: ["What's a version that admits the hard part and that you could still believe?", "How would you say it using only what you know so far?"]
snag.absolute: ["There's still a sweeping verdict in there, bigger than the evidence you gave.", "Part of that still speaks for all time, or for the whole of you."]
probe.absolute: ["How would it read if it kept to what happened this time?", "What would you put in place of the sweeping part?"]
snag.unchanged: ["That's still close to the first thought, which may be how it feels right now.", "That has the painful half, and none of the rest yet."]
probe.unchanged: ["What would you add after a “but”, from the things you found on the other side?", "Which one fact from the other side could it make room for?"]
snag.no_difficulty: ["That's kinder, though it skips the part that hurt.", "That has the hopeful half, and a thought holds better when it admits the rest."]
probe.no_difficulty: ["What's the hard part you'd want it to admit?", "What would you add about what was really difficult?"]
snag.no_evidence: ["That's gentler, and it will hold better with a fact under it.", "That's a fair start, though the old thought will ask for proof."]
probe.no_evidence: ["Which of the things you found on the other side would you add?", "What's one fact that backs it up?"]
too_early: ["Hold on to that, because we'll want it once both sides are on the table.", "That may well be where this ends up, and it will be sturdier once we've looked at the facts."]

blank: ["That's all right, it can be hard to pin down.", "No rush, and there's no wrong answer.", "Not knowing is fine."]
blank.rating: ["A rough guess is plenty.", "It doesn't need to be exact.", "I didn't catch a rating there, and you can skip it if you like."]
blank.feeling: ["Feelings can be hard to name, and you can say “skip” if no word fits.", "A rough word will do, or say “skip” and we'll go on without one."]
blank.balanced: ["This is the hardest step, so say “draft” if you'd like one made from your own evidence.", "It needn't be polished, and if you say “draft” I'll start it for you."]
blank.for: ["That's worth noticing in itself.", "It can feel true without much to point to."]
blank.unfounded: ["So for all its force, there isn't much you can point to.", "So far the thought has more volume than evidence."]
blank.other_side:
  - That's common, because a low mood hides exactly this kind of thing. Let's come at it another way.
  - All right, nothing there for now.
  - That's okay, and I won't put words in your mouth.
  - Nothing comes, and that's allowed.
way_out:
  - We've tried several doors and I don't want to keep pushing. It may be too raw to see around today, or there may be real truth in it, and neither means you've failed.
  - Nothing is coming for the other side, and forcing it wouldn't be honest. That's no fault of yours.
unclear: ["I'm not sure I followed.", "I may have missed your meaning.", "I didn't quite catch that, sorry."]
go_ahead: ["Take your time.", "Go ahead, in whatever words come.", "I'm listening."]
skipped: ["We'll leave that one.", "That's fine, we can do without it.", "All right, we'll move on."]
skipped.last: ["No experiment, then, and that's fine."]
needed.situation: ["We do need one moment to work from, though it can be tiny and you can leave out names.", "Any small moment will do, and you needn't give details."]
needed.thought: ["The thought is the one piece we can't do without, but rough words are fine.", "It needn't be the perfect sentence."]
needed.evidence_for: ["I'd like to keep this one, or the result won't feel honest later.", "One small fact is enough here."]
needed.evidence_against: ["We can drop that question, though we do need something on this side.", "Let's try a different one, then."]
needed.balanced: ["This is the part you take away, so I'd rather help with it than skip it.", "I can draft it for you, or it can wait for another day."]
earlier.balanced: ["You've looked at this thought before, and arrived at “{earlier}”, which you can keep or improve on."]
