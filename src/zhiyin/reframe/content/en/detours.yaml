# Lines for everything that is not the next question. See exercise.yaml for how they are used.
aside.review: ["Before we go on, is there anything you'd add or change?", "Looking over what we have, is there anything to add?"]
aside.restated: ["Is the fear something like “{held}”?", "Would “{held}” be close to it?"]
aside.grounds:
  - Shall I put down what happened, “{situation}”, as the one fact it rests on?
  - Shall I put down the event itself as the one fact it rests on?
  - Would it be fair to say that what happened is all it has to go on?
aside.way_out: ["Would you like to give it a few days, treat it as true and look at coping, or just talk?", "Shall we leave it open for a few days, or put the weighing aside and just talk?"]
aside.truth:
  - Is this a plain fact you're having to live with, or is there a conclusion in it that we could check?
  - Would you call it simply a fact, or partly what you fear the facts mean?
aside.which: ["Which part did I get wrong?", "Which part shall we change?"]
aside.go_on: ["Shall I try another way, or would you rather just talk, or stop?", "What would be more use, a different angle, just talking, or leaving it here?"]
aside.belongs: ["Is what you've just written about that, or is it something new?", "Does this belong with that, or is it something new?"]
aside.draft: ["Does that ring true, or would you change it?", "How does that sit with you?", "Is that one you could believe?"]
aside.suggestion: ["Does that feel doable?", "Would you be willing to try that?", "How does that one sound?"]
aside.return:
  - Would you like to go back to where we were in the exercise, or just talk for now?
  - Do you want to pick the exercise up where we left it, or leave it for now?
aside.begin: ["Would you like to look at a thought together, or just talk for now?", "Do you want to just talk, or try looking at one thought?"]
aside.support: ["Would it help more to talk about it, or to find one small step?", "What do you need most at the moment, to be heard or something practical?", "Would you like to tell me more, or think about what might help?"]
aside.step: ["What's one small thing within your reach in the next day or two?", "What's the smallest step that would make tomorrow a little easier?"]

misheard: ["Sorry, I took that the wrong way.", "Thanks for stopping me."]
redo: ["Let's redo that part.", "I've cleared it, so you can put it your way."]
corrected: ["Thanks for putting me right; I've changed it.", "Got it, that's changed.", "I've corrected that."]
corrected.thought: ["Thanks, so the thought is really “{thought}”.", "Thanks, I've changed the thought to your words."]
moved_over: ["You're the judge of that, so I've moved it across.", "Sorry, it's on the other side now."]
edit_anytime: ["You can correct me at any point by starting with “I meant”.", "We'll leave it as it is for now."]
own_words: ["Then your own words will be better than mine.", "I guessed wrong, then."]
back: ["Of course, let's go back a step.", "Sure, I've taken that last answer out.", "Back we go."]
back.start: ["We're at the very beginning, so there's nothing to undo.", "There's nothing before this yet."]
paused:
  - Of course. Everything you've said stays in this conversation, and we can pick it up in an hour or next week.
  - Let's pause here. Come back whenever you like, and we'll carry on from this spot.
paused.notice:
  - Let's leave it open. Over the next few days, just notice any moment that doesn't quite fit the thought, and bring it back if you like.
after.paused: ["Take care. It will keep.", "Whenever you're ready, and not before."]
left: ["That's fine. Come back whenever you want to.", "Of course. Take care of yourself."]
stopped:
  - We'll stop here. You don't owe this exercise an ending, and what you've written stays in case you want it.
  - All right, we'll leave it there. Looking at it even this far took something.
weary: ["We'll stop the exercise. If it's more than the exercise that you've had enough of, or you're thinking of ending your life, please tell me; it's all right to say that here."]
unfounded: ["Then we have a thought with nothing you can point to behind it, which is worth remembering when it comes back. We can leave it there."]
still_parked: ["The other thing you mentioned is still noted, if you want it some time."]
after.done: ["Thank you for working through it. If another thought needs a look, just tell me what happened.", "This one is finished, and you can start another whenever you like.", "Go gently with yourself."]
after.stopped: ["We've stopped, and there's nothing you need to do. You can carry on or start afresh at any time.", "That's fine. It can stay as it is."]
after.thanks: ["You're welcome. Go gently.", "I'm glad you brought it here.", "You're welcome, and take care."]
new: ["A fresh page, then.", "All right, let's start a new one."]
taken_up: ["Let's give that one its turn.", "All right, let's turn to that."]
welcome.back: ["Welcome back.", "Good to see you again."]
resumed:
  - We were looking at the thought “{thought}”.
  - We'd been working on “{thought}”.
  - We were partway through looking at something that had been troubling you.
  - We'll pick up where we left off.
once_more: ["All right, once more, slowly.", "Let's have another look."]
parked:
  - That matters too, so I've noted it and will bring it back at the end. One at a time gives each a fair look.
  - That's another real weight, and I've set it aside for when we finish this one.
after_crisis:
  - What you told me matters more than any exercise, and there's no hurry to do anything.
  - Thank you for staying and telling me. Nothing here has to be finished today.

ground:
  - Let's put the exercise down, because you come first.
  - This is a lot right now, so the questions can wait.
ground.more: ["That's okay, it can take a few minutes to pass. If there's someone you could call or sit with, now is a good time.", "There's no hurry, and you don't have to think about anything.", "We'll stay with this as long as it takes."]
ground.how:
  - Press your feet into the floor, and let one breath out slowly, a little longer than it came in.
  - Look around and name three things you can see, then touch something near you and notice whether it's warm or cool.
  - Let your shoulders drop, and listen for the farthest sound you can hear.
  - If you can, run cool water over your hands, and just notice how it feels.
ground.check: ["When you're ready, how is it now?", "After a moment of that, how are you doing?", "How does your body feel now?"]
steadier: ["I'm glad it has eased a little.", "Good, and we can go slowly from here."]
still_here: ["Thank you for telling me, and there's still no hurry.", "We can take this as slowly as you need."]

complaint:
  - Fair enough. Being asked question after question when you're hurting can feel mechanical, and I'm sorry.
  - Thank you for saying so. If this isn't helping, that's the method not fitting, and nothing wrong with you.
  - You may be right that this isn't what you need today.
complaint.after: ["I'm sorry this hasn't helped. That's no failing of yours, and a person you trust or a counsellor may do better than I can.", "That's fair, and I'm sorry. You deserved more than you got here."]
differently: ["Let me come at it differently.", "I'll try a simpler way in."]
no_numbers: ["Let's leave the numbers out; they matter less than what you're telling me.", "We can do without ratings."]
about_ai: ["I'm Zhiyin, an AI, and not a person or a therapist. This is a self-help exercise, and you're the judge of what's true in it."]
privacy: ["{privacy}"]
advice: ["What to do is often clearer once the thought has had a fair look, and we'll end with one small step.", "I don't want to hand you a stock answer, and we'll get to a next step of your own."]
opinion: ["I only know the little you've told me, so my verdict wouldn't be worth much, and I'm not assuming you're wrong.", "I honestly don't know, which is why I'd like us to look at the facts together."]
explain: ["By {name} I mean {definition}. An example would be “{example}”"]
example: ["An example would be “{example}” It's only a guess, and it's fine if yours is different."]
why.exercise: ["A painful thought tends to pass for fact until it's looked at, and these questions slow it down enough to check."]
plain.exercise: ["We pick one upsetting moment, find the thought in it, weigh the facts on both sides, and look for a fairer way to put it. You can skip, go back or stop at any time."]
plain.situation: ["I mean one particular moment, such as “my manager frowned in Tuesday's meeting” or “I saw their holiday photos last night”."]
plain.thought: ["I mean the words that flashed through your head, such as “I've blown it” or “they don't want me here”."]
plain.feeling: ["I mean the emotion, which usually fits in one word, such as sad, scared or ashamed."]
plain.intensity: ["It's just a rough size for the feeling, where 20 is a niggle and 90 is nearly all you can think about."]
plain.belief: ["I mean how true it feels in your gut, where 0 is not at all and 100 is beyond doubt."]
plain.distortions: ["It's a name for a common habit of thinking, and only my guess."]
plain.evidence_for: ["I mean things that happened, which another person could have seen or heard, as opposed to feelings or guesses."]
plain.evidence_against: ["I mean anything the thought leaves out, such as something that went all right, something kind a person said, or a time you coped."]
plain.exceptions: ["It could be with another person, in another place or years ago, and a partial exception counts."]
plain.alternatives: ["Think of tiredness, bad timing, too little information, or whatever the other people had going on that day."]
plain.friend: ["We're often fairer to other people, so think of one real friend and the first thing you'd want to say."]
plain.balanced: ["It isn't positive thinking. It's the whole truth in a sentence, such as “I fumbled that question, and I answered the other five”."]
plain.accepted: ["I'm asking whether you can really believe it, since a sentence that only sounds nice won't help."]
plain.belief_after: ["I mean the thought you came in with, and it's fine if the number hasn't changed."]
plain.intensity_after: ["I mean the feeling you named at the start, as it is at this moment."]
plain.experiment: ["I mean something small and safe that gives you real information, such as asking one question or sending one message."]

may_be_true: ["It may be, and I don't want to argue you out of something real.", "Some painful thoughts are accurate, and those need support instead of a debate."]
check_it: ["Then let's look, and if it holds up, we'll say so.", "All right, we'll check it without assuming either way."]
tender.true: ["Then I won't dispute it. When something is true and painful, the question is how to carry it or what can be done.", "Then there's nothing to correct in how you see it. It's simply hard."]
tender.true.verdict: ["I won't argue with what happened or with how much it hurts. I can't honestly agree that the conclusion is certain, but we don't have to settle that today."]
tender.grief: ["I'm so sorry. Grief isn't a mistake in your thinking, and I'm not going to put it on trial.", "I'm so sorry for your loss. There's nothing in missing someone that needs correcting."]
tender.abuse: ["I'm sorry that was done to you. It isn't your fault, and it isn't a thinking error for us to weigh up. Your safety comes first, and a support service or someone you trust can help with that."]
tender.abuse.blame: ["I'm sorry that was done to you. Nothing you did makes it your fault; the person who hurts someone is responsible for it, so I won't ask you for evidence. Your safety comes first, and a support service or someone you trust can help with that."]
tender.abuse.again: ["I don't want to weigh up whether being hurt was your doing, because it wasn't. We can talk, think about staying safe, or take a different thought."]
examine_anyway.true: ["All right, we'll leave the facts alone and look only at what you've concluded from them."]
examine_anyway.grief: ["We'll go gently, then, leaving the loss as it is and looking only at what you've been telling yourself."]
listen.begin: ["Of course, no exercise.", "Then let's put the questions away.", "All right, I'll just listen."]
listen.none: ["That's a lot to have been carrying.", "I'm listening, and you don't have to tidy it up.", "It makes sense that this is wearing on you.", "Thank you for saying it as it is.", "None of that needs fixing this minute."]
listen.true: ["That's a hard thing to have to live with.", "It makes sense that it hurts.", "You didn't choose this, and you're having to deal with it anyway.", "There's no nicer way to see that, and I won't look for one."]
listen.grief: ["There's so much love in that, and so much hurt.", "There's no right way to do this, and no timetable.", "Thank you for telling me that.", "It's a great deal to carry through ordinary days."]
listen.abuse: ["I believe you.", "No one should have to live with that.", "Whatever you feel about them, even if it's mixed, you deserve to be safe.", "It takes a lot to put that into words."]
listen.abuse.blame: ["Whatever you said or did, it didn't make it all right to hurt you.", "It's very common to search for what you did wrong, and it was still their choice.", "People can be upset with each other without anyone being harmed; that part was never yours."]
invite.none: ["What's weighing most?", "What else would you like to say about it?", "What has it been like for you?", "What do you wish someone understood about it?", "What have you been keeping to yourself?"]
invite.true: ["What's the hardest part of it, day to day?", "Who knows what you're dealing with?", "What has been getting you through so far?", "What else would you like to say about it?"]
invite.grief: ["What would you like me to know about them?", "When is it hardest?", "Who around you can you talk to about this?", "What do you find yourself wishing you could say?"]
invite.abuse: ["How safe are you where you are now?", "Who in your life knows about this?", "What would you like to say that you haven't been able to?", "What would help you feel a little safer this week?"]
solve: ["Then let's treat it as a real problem. It needn't be solved whole; asking someone, finding something out or resting all count.", "Let's look at what's in your hands, however little that is."]
solve.grief: ["Nothing fixes this, so a step here only means looking after yourself, such as eating, resting or ringing someone who knew them."]
solve.abuse: ["Only a step that's safe for you, and never confronting them. It might be telling one person you trust, or contacting a support service from a device they can't check."]
solve.none: ["You don't have to know yet. Telling one person what you're facing is often the first step, and resting tonight is one too."]
solved: ["That's a real step, and it's enough for now. I've noted it, and we can leave things here."]
