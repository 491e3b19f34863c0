goal.propose:
  - "It helps to know what we're aiming for. From what you've told me, I'd suggest this goal: to {goal}. Is that what you want from our sessions?"
  - "Let's give these sessions a direction. One goal could be to {goal}. Does that sound right to you?"
goal.wish:
  - "You said you'd like to {goal}. Shall we make that the goal for our sessions?"
  - "I keep coming back to your wish to {goal}. Is that the thing to aim for?"
goal.confirm:
  - "We've had “{goal}” as a working goal, but you never really got a say. Is it the right one?"
  - "Before we go on, is “{goal}” what you want to aim for?"
goal.shift:
  - "That changes the picture: the heart of it may be {recap}. Shall we change our goal to “{goal}”?"
  - "Then we may have been working on the surface of it. Would “{goal}” be a truer goal?"
goal.new_problem:
  - "You've brought something new, and I think {recap} deserves time of its own. Shall we add the goal “{goal}”, and start there?"
  - "This is new, and it matters more than my plan. Shall we take up “{goal}” as a goal?"
goal.lasting:
  - "I've changed tack more than once and it still isn't helping, so the goal itself may be wrong. We've been aiming to “{goal}”. Would you like to change that?"
  - "When this much misses, I'd rather question the goal than keep pushing. It has been “{goal}”. Shall we aim at something else?"
goal.none_fits: "I've missed more than once now, and I think it's because I haven't asked what you came for."
goal.own:
  - In your own words, what would you like to be different?
  - If these sessions really helped, what would change?
  - What would you rather we worked towards?
goal.yours: ["It should be your goal, so your wording wins.", "Then let's find one that's really yours."]
goal.agreed:
  - Good, that's our goal, and you can change it whenever it stops fitting.
  - Then that's what we'll aim for.
  - Agreed, and I'll plan around it.
goal.agreed.own:
  - "Then that's our goal, in your words: “{goal}”."
  - "I'll write it down just as you said it: “{goal}”."
goal.for_now:
  - We needn't settle the goal yet, so I'll keep it pencilled in.
  - I'll treat that goal as a suggestion for now, and ask you again another time.
goal.later: ["The goal can wait until it's clearer.", "We can find the goal as we go."]
goal.unchanged: ["Then we'll keep to the goal we have, and I'll bear this in mind.", "All right, the goal stays as it is."]
goal.kept: ["Then the goal stays, and it's my approach that has to change.", "Good to know it's the route that's wrong and not the destination."]
goal.set_aside: ["Then I'm setting that goal aside.", "That goal is off the table, then."]
pushback:
  - That didn't land, and I'm glad you said so. Let's drop it.
  - Thank you for telling me that missed. I'll change tack.
  - You're the judge of what helps, and that didn't. I'll leave it.
pushback.again:
  - I've missed again, and that's mine to fix.
  - That's not it either, I can see.
  - It's frustrating to come for help and not get it.
  - I believe you that this isn't helping.
  - You shouldn't have to keep telling me, and I'm sorry.
  - I won't defend it, since it isn't working for you.
  - Then that goes too.
  - I'd rather hear that than have you go along with it.
pushback.opening: ["You don't have to believe this will help, and you can tell me whenever it doesn't."]
pushback.corrected:
  - I had that wrong, so thank you for correcting me.
  - I misread you there.
  - Then I'll let go of my version.
pushback.direction:
  - What would be more use right now, being listened to or something practical?
  - Would it help more if I just listened, or if we got practical?
  - Which way would you like to take this instead?
pushback.tell_me:
  - What am I missing?
  - How is it really, in your own words?
  - What did you hope I'd understand?
  - What would you talk about if I weren't steering?
direction.listen: ["Then I'll put the exercises away and listen.", "All right, no exercises for now."]
direction.practical: ["Practical it is.", "Then here's something concrete."]
direction.carry_on: ["We'll go on, then, and you can stop me again any time.", "Okay, on we go, a bit more lightly."]
agenda.revised:
  - "That's more than once now, so I'm changing today's plan and we'll try something different."
  - "The plan I made for today isn't working for you, so I'm swapping it for another approach."
agenda.listen:
  - I'm putting today's plan aside, and the rest of the time is yours.
  - Let's drop the plan for today and just talk.
agenda.next_time: "Today's plan hasn't suited you, and I'll bring a different one next time."
agenda.after_strain:
  - Last time didn't suit you well, so I've planned something different and lighter.
  - I've thought about what didn't work last time, and we'll come at it another way.
agenda.explore:
  - Today I'd like to fill in a little more of the picture, and then try something together.
  - My plan for today is a question or two first, and then some real work.
  - We'll spend most of today on one exercise, after I've asked a little more.
agenda.today:
  - "Today we'll take another step towards your goal, “{goal}”."
  - "The main part of today goes to your goal, “{goal}”."
  - "Now to what we're here for: “{goal}”."
phase.assessment.working: "I have a fair picture now, so from here on we'll spend more of our time on changing things."
phase.working.closing: "You've been doing better for a while, and doing the work yourself. I think we can start drawing this course together, so that what you've gained lasts."
phase.closing.working: "Since things have got harder, let's not wind up yet. Going back to the work for a while is an ordinary part of it."
work.begin:
  - Let's try something with this.
  - Here's an idea that may be of use.
  - I'd like to show you one way of working on it.
work.another:
  - We have time for one more angle.
  - Let's come at it from another side.
  - There's one more thing I'd like to try.
work.takeaway:
  - Looking back over what we just did, what would you like to remember?
  - If you kept one sentence from that, what would it be?
  - What stands out to you, having gone through that?
work.taken: ["That's worth more coming from you than from me.", "I'll put that in today's notes, in your words."]
work.resume: ["Let's pick up “{title}” where we left it."]
work.practical: ["Part of this is a practical problem, and no change of attitude will make that part go away. So let's treat it as one."]
work.set_down:
  - Let's put that exercise down, since it isn't the right one for today.
  - We'll leave the exercise there.
  - We can do without the exercise for now.
offer.reframe:
  - "One thought has stayed with me: “{thought}”. Would you like to take it through Rethink, a short exercise for one thought, and then come back here?"
  - Would you like to take one thought through Rethink, and then come back here?
offer.meditate:
  - Would a few minutes of guided meditation help, before we go on?
offer.declined: ["That's fine, we'll stay here.", "Another time, maybe."]
offer.private: "A meditation has to be saved, so I can't make one in a private conversation. We can take three slow breaths here instead, each a little longer out than in."
offer.not_now: "I'd rather not question your thoughts about this just now, because what you need first is to be safe and heard."
offer.going.reframe:
  - Let's take it to Rethink, and the session will be here when you come back.
  - Over to Rethink, then, and we'll carry on afterwards.
  - Rethink it is, and I'll keep our place.
offer.going.meditate:
  - I'll make you a short meditation, and the session will be here when you come back.
  - Let's pause for a meditation, and carry on afterwards.
  - A few quiet minutes, then, and I'll keep our place.
back.unfinished:
  - It's fine to have left that unfinished.
  - We're back in the session, and that can wait for another day.
back.reframe:
  - "You've brought back a new way of putting it: “{gained}”."
  - Well done for seeing that thought through.
back.reframe.eased: ["Your belief in the old thought went from {before} to {after}."]
back.reframe.same: "The old thought still has its grip, which is usual after one go."
back.meditate: ["Welcome back from the meditation.", "I'm glad you took those few minutes."]
back.meditate.eased: ["Your tension went from {before} to {after}, so that's one thing you know can help."]
back.meditate.same: ["It didn't ease the tension this time, and that's useful to know too."]
care.score: ["Before we go on: your last mood questionnaire came out high. It isn't a diagnosis, but at that level I'd want a doctor or counsellor in your corner as well as me."]
care.impaired: ["When it's this hard to get through ordinary days, you deserve more than self-help. A doctor or counsellor can do things I can't, and we can keep going alongside."]
care.no_better: ["It's been four weeks or more, and things haven't really eased. That's no failure of yours; it's the usual point at which to bring in a doctor or counsellor."]
care.offer: ["Would you like me to draft a short message for booking an appointment, or for the person you already see?"]
care.declined: "That's your call, and I won't keep on about it. The offer stands."
care.draft: ["Here's a message you could send, changed however you like: “{message}”"]
care.drafted: "The message I drafted above is ready to copy."
care.where: ["A family doctor, a student or workplace counselling service, or a local clinic are all good places to send it."]
care.after: ["How does it feel to think about sending it?", "Is there anything that would make it hard to send?"]
pushback.quiet:
  - I get the feeling my questions aren't reaching you, so I'll ease off.
  - This may be more effort than you have in you right now, and that's all right.
  - I don't want this to feel like an interview.
  - We can do this with fewer words.
pushback.doubt:
  - That's a fair doubt, and I won't try to talk you out of it.
  - You know your situation better than I do, so let's not force this.
  - If it doesn't fit your life, it's the idea that has to give.
goal.again: ["Coming back to our goal, does “{goal}” feel right?"]
back.meditate.unfinished: ["Welcome back, and however much of the meditation you did is enough."]
work.back:
  - Let's go back to where we were.
  - If it's all right, I'll pick up our thread.
  - Back to our exercise for a moment.
work.follow:
  - There's more on your mind than this exercise has room for, so I'll follow you.
  - The exercise can wait while we stay with this.
goal.unsettled:
  - I'll leave the goal as it is for now, and change how I go about it.
work.obstacle:
  - That's a real obstacle, so the step has to be small enough to fit around it.
  - It helps to know what gets in the way. Let's look for something you could manage even then.
work.obstacle.stays: ["That does make it hard, and we needn't force an answer now."]
work.harmful: ["I can see the pull of that, but it's likely to cost you afterwards, so I'd rather we didn't build on it."]
goal.unfit: ["I can hear how much you want things to be different. I don't think aiming at that would be good for you, so let's leave the goal open and stay with what's behind it."]
learned.low: ["Your check-in says that today has been a low one, so we'll go gently."]
learned.calming: ["Last time, the practice called “{title}” left you less tense."]
learned.balanced: ["You looked at that thought in Rethink, and arrived at “{text}”."]
