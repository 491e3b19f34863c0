welcome.first: ["Hello {name}, I'm glad you've come.", "Hello, I'm glad you've come."]
welcome.frame:
  - "I'm an AI and this is self-help: we'll find a goal together, and end with something to try."
welcome.afresh: "We'll start afresh today."
welcome.back:
  - Welcome back, {name}.
  - Welcome back.
  - It's good to see you again.
  - I'm glad you're back.
  - Hello again, and thanks for coming back.
recall:
  - Last time we talked about {subject}.
  - Our last session was about {subject}.
  - Last time we spent a while on {subject}.
recall.dropped:
  - Last time we'd started on {subject} and stopped partway, which is fine.
  - We didn't get to finish last time, when we were talking about {subject}.
recall.insight:
  - "You came to this: “{words}”."
  - "One thing you said stayed in my notes: “{words}”."
  - "I noted these words of yours: “{words}”."
recall.words:
  - You told me, “{words}”.
  - You put it this way, “{words}”.
resume.hello: ["Welcome back.", "Good to have you back.", "There you are, and no harm done."]
resume.recap:
  - We were in the middle of talking about {subject}.
  - When we paused, we were on {subject}.
  - To pick up the thread, we'd been looking at {subject}.
resume.crisis:
  - I paused our session because how you are matters more than any plan. Would you like to go on gently, or stop here for today?
  - Our plan can wait as long as you need. Do you feel up to going on a little?
check_in.mood:
  - How have things been since we last talked?
  - And how have you been in yourself, compared with last time?
  - Overall, has it been easier, harder or about the same?
homework.ask:
  - Your homework was to {task}. Did you get a chance to try it?
  - For homework, you were going to {task}. How did that go?
  - The homework we chose was to {task}. Have you been able to try it?
homework.ticked: ["I see you ticked off your homework, to {task}.", "You've marked your homework, which was to {task}."]
homework.recalled:
  - The homework was to {task}.
  - For homework, the idea was to {task}.
homework.done:
  - You followed through, and that's where change actually happens.
  - You made time for it in a real week, which is the hard part.
  - I'm glad you gave it a go.
homework.partly:
  - Some of it is plenty to learn from.
  - Part of it counts, and it's more than was there before.
homework.lapsed:
  - It's quite all right that it didn't happen, since it was an experiment and never a test.
  - There's nothing to make up for, and it may just have been the wrong size.
  - Weeks get away from all of us sometimes, so no harm done.
homework.obstacle:
  - text: So that I can suggest something better, what got in the way?
    choices: &obstacles
      No time or energy: Then the next one should cost you less.
      I forgot: Tying it to something you already do, like brushing your teeth, can help.
      It didn't feel useful: Fair enough, and we'll look for one that does.
  - text: What made it hard to get to?
    choices: *obstacles
homework.learned:
  - That's the kind of thing you only find out by trying.
  - That's your own evidence, which is worth more than my explanations.
  - We can build on that today.
homework.understood: ["That makes sense, and I'll keep the next one smaller.", "That's a real obstacle, so we'll plan around it."]
task.intro:
  - We're near the end for today, so here's some homework, if you'd like it.
  - Before we finish, let's pick one small piece of homework.
  - Our time's nearly up, and I have a little homework to suggest.
task.ask:
  - Does that feel doable?
  - Would you be willing to try that?
  - Could that fit into your week?
task.agreed: [Good., "Thank you, and a rough attempt is plenty.", "Then see how it goes."]
task.smaller: ["Then let's shrink it, and even this is optional.", "Then let's make it much smaller, and only if you find a moment."]
task.declined: ["That's fine.", "Of course, it's only ever an offer."]
summary.subject:
  - To sum up, today we talked about {subject}.
  - Looking back over today, we spent our time on {subject}.
  - "Here's my summary of today: we looked at {subject}."
summary.words:
  - You said, “{words}”.
  - You told me, “{words}”.
  - In your words, “{words}”.
summary.insight:
  - "You came to this yourself: “{words}”."
  - "One thing worth keeping is your own: “{words}”."
summary.goal: ["The goal we agreed is “{goal}”.", "We settled on a goal: “{goal}”."]
summary.task:
  - Your homework is to {task}.
  - For homework, you'll {task}.
summary.task.full: ["Here's your homework, if you have room for it. {task}", "There's one small piece of homework. {task}"]
summary.no_task: ["There's no homework this time, beyond going easy on yourself."]
rating.ask:
  - Last of all, how useful was today, from 1 (not at all) to 5 (very)?
  - Before you go, how would you rate this session, from 1 (no help) to 5 (a real help)?
  - So that I can plan the next one, how helpful was today, from 1 to 5?
rating.good: ["I'm glad it helped, and I'll build on it next time.", "Thank you, I'll keep to what worked."]
rating.fair: ["Thank you, there's room for me to do better.", "Thanks, I'll try to make the next one fit you more closely."]
rating.poor: ["Thank you for being honest. I'll take a different approach next time.", "I'm sorry it wasn't more use, and I'll change the plan for next time."]
leave: ["Of course, let's wrap up.", "No problem, we'll stop here.", "That's fine, let's gather up what we have."]
leave.rating: ["If you have a second, rate today from 1 to 5, and otherwise take care until next time.", "You can rate today from 1 to 5 if you like, and I'll be here when you're ready for the next session."]
close.more: "That deserves more than our last minute, so let's start there next time, which can be right now if you like."
close.noted: "Thank you, I've taken that in."
close.task:
  - Next time I'll ask about the homework, “{title}”.
  - Next time we'll start from the homework, “{title}”.
close:
  - That's the end of today's session, so take care until the next one.
  - We'll stop there for today, and you can come back whenever suits you.
  - That's all for this session, and a few days to a week is a good gap before the next.
close.course: "That brings our course to its end, and the work in it was yours. Come back any time, for a top-up or for something new."
afterword: ["Take care.", "Until next time.", "Go gently.", "Bye for now."]
afterword.thanks: ["You're welcome, and take care.", "I'm glad we talked.", "Thank you for the work you put in."]
silence:
  - No hurry. I'm still here, and it's fine to think, to skip that one, or to stop for today.
  - Take all the time you need. If that was a hard one, we can come at it another way.
  - Just so you know, I'm still here. We can pick this up whenever you like.
resume.gently: ["We'll go on gently, and stop whenever you want.", "There's no hurry with any of this."]
check_in.harder: ["What's made it harder?", "Do you want to tell me what's been happening?"]
check_in.brought: ["Now back to what you came in with today. What's been happening?", "You arrived with something on your mind, so let's hear that first. How has it been?"]
check_in.now: ["But first, what you've brought today. Will you tell me more?", "Today comes first, though. What's been happening?"]
homework.ask.suggested:
  - The homework I suggested was to {task}. Did you happen to try it?
  - "For homework, I left you with an idea: to {task}. Did anything come of it?"
summary.task.suggested:
  - The homework, only if you want it, is to {task}.
  - "I'll leave the homework as a suggestion: to {task}."
summary.task.smaller:
  - "The homework is still the small one: {task}."
summary.subject.again:
  - To sum up the whole of today, we talked about {subject}.
summary.goal.working:
  - The goal I've pencilled in is “{goal}”.
  - For now, the working goal is “{goal}”.
summary.strength:
  - "You also named something to lean on: “{words}”."
  - "And you have this on your side: “{words}”."
summary.strength.step:
  - You've already taken a step of your own, hard as things are.
  - You also acted on it yourself, which counts.
summary.strength.confided:
  - It took courage to say what you said today.
summary.strength.spoke_up:
  - You said plainly what didn't suit you, and that's a strength.
  - You spoke up for what you need, which will serve you outside here too.
summary.strength.practised:
  - You put something into practice between sessions, and that was your own doing.
  - You tried things out in a real week, which shows you can.
summary.strength.worked:
  - You stayed with some hard questions, and that takes effort.
  - You gave this your attention today, which isn't easy.
summary.strength.came:
  - With all this going on, you still made time to face it.
  - You kept going with this conversation when it would have been easier not to.
  - You're still looking for a way through, and that counts.
more_time:
  - There's more to say, so let's not stop yet; just tell me when you want to finish.
close.recap: ["Today was about {subject}, and we can pick it up next time."]
homework.upheaval: ["I'm sorry, that's a lot to have had happen, and of course it came first."]
rating.worded: ["Thank you for telling me how it was."]
homework.done.tender: ["You made room for it, and that can take a lot out of you."]
