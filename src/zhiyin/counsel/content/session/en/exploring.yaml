ask.problems:
  - What's been weighing on you lately?
  - A few words are plenty to start with. Which part of life feels hardest just now?
  - What would you most like to talk about?
ask.history:
  - text: How long has it been like this?
    choices: &how_long
      A few weeks: So it's fairly new, and you're looking at it early.
      Several months: Months of that would wear anyone down.
      A year or more: That's a long time to have lived with it.
  - text: When did you first notice it getting this way?
    choices: *how_long
ask.history.loss:
  - If you'd like to say, how long ago did you lose them?
  - Only if you want to tell me, when did it happen?
ask.history.tender:
  - Without going into what happened, has this been with you for long?
  - Roughly how long have you been carrying this, if you don't mind saying?
receive.history:
  - Thanks, it helps to know when this began.
ask.triggers:
  - When does it tend to be at its worst?
  - What usually sets it off?
ask.triggers.loss:
  - When do you feel it most?
  - Are there times of day, or places, where you miss them most?
ask.triggers.tender:
  - Are there times when it feels closer, and times when it leaves you in peace?
  - When do you find it hardest, if that's all right to ask?
receive.triggers:
  - So that's when it's hardest, which gives us a place to start.
  - Knowing when it hits gives us somewhere to work.
receive.triggers.no: Sometimes there's no clear trigger, and it's just there.
ask.thoughts:
  - At those harder moments, what do you find yourself thinking?
  - When it's bad, what does your mind tell you?
ask.thoughts.loss:
  - When you think of them, where does your mind tend to go?
  - What do you find yourself going back to?
ask.thoughts.tender:
  - People in your position often have one thought that keeps coming back. Is there one you'd be willing to share?
  - What tends to go round in your mind, as far as you want to say?
ask.thoughts.practical:
  - When you think about it, what are you most afraid will happen?
  - What's the worry that sits behind the practical side?
receive.thoughts:
  - That's a hard thought to have for company.
  - With that going through your mind, no wonder it gets to you.
ask.functioning:
  - text: "One thing I ask once, and you can skip it: how are you managing day to day, with sleep, meals and work or study?"
    choices:
      Mostly managing: I'm glad the basics are holding, even if it takes effort.
      It's a struggle: So it's reaching into ordinary days, and we'll keep the steps small.
      I can barely function: That's serious, and I'm glad you told me.
receive.functioning:
  - Thank you, I'll fit whatever we try to the energy you have.
receive.functioning.yes: Okay, I'll keep that in mind when we choose what to try.
receive.functioning.no: That's worth knowing, and I'll keep it in mind when we choose what to try.
ask.coping:
  - text: What do you usually do to get through it?
    choices: &coping
      Push on regardless: Pushing on gets things done, and it leaves little room to recover.
      Distract myself: Distraction gives you a break, even if it's all still there afterwards.
      Talk to someone: Having someone to tell is worth a great deal.
      Nothing really helps: It's discouraging when nothing seems to touch it.
  - text: What have you tried so far, whether or not it helped?
    choices: *coping
ask.coping.loss:
  - What's been getting you through the days?
  - Has anything brought even a little comfort?
receive.coping:
  - So you've been finding your own ways to get through.
  - Whether or not it works, that's you trying to look after yourself.
receive.coping.no: Then you've been getting by with very little to lean on.
ask.care:
  - text: "I'll only ask this once, and it's fine to skip: are you seeing a doctor or counsellor about any of this?"
    choices:
      "Yes, at the moment": Good, then their advice comes first, and what we do can sit alongside it.
      I have in the past: Then you may already know a bit about what suits you.
      "No, never": That's fine, and if it ever seems worth it I can help you ask.
receive.care:
  - Thanks, that's useful to know, and any professional's advice comes before mine.
receive.care.yes: Good, then their advice comes first, and what we do can sit alongside it.
receive.care.no: That's fine, and if it ever seems worth it I can help you ask.
ask.relationships:
  - text: Is there anyone around you who knows how things are?
    choices: &people
      One or two people: Even one person who knows makes a difference.
      Not the whole story: So part of it you carry on your own.
      Nobody: Then you've been alone with it, which makes everything heavier.
  - text: Is there someone you can lean on when it's hard?
    choices: *people
receive.relationships:
  - It matters who's around you at a time like this.
  - Thanks, it helps to know who you have around you.
receive.relationships.yes: I'm glad there's someone.
receive.relationships.no: Then you've been alone with it, which makes everything heavier.
ask.strengths:
  - I'd like to know the other side of you too. What has helped you through hard times before?
  - What would someone who knows you well say you're good at?
receive.strengths:
  - That's something of yours that we can build on.
  - I'll remember that, because it's still there even when you can't feel it.
receive.strengths.no: It's hard to see from inside a bad patch, though coming here took some initiative.
ask.background:
  - So that I can picture your life a little, what does an ordinary day look like?
  - What fills most of your days at the moment?
receive.background:
  - Thanks, I can picture your days a little better.
hypothesis.check:
  - "Here's a guess, and I may be wrong: {guess}. Does that fit?"
  - "I've been wondering about a pattern: {guess}. Is there anything in that?"
hypothesis.confirmed:
  - Then we've found a pattern, and a pattern is something we can work on.
  - Good, that gives us a shared picture to work from.
hypothesis.rejected:
  - Then I'll drop that guess, since you know this from the inside.
  - Thanks for putting me right.
hypothesis.partly: ["Then I've only got half of it. How would you put it?"]
hypothesis.instead: ["What would be closer to the truth?"]
hypothesis.corrected:
  - That's clearer than my version, so I'll keep yours.
  - I'll note it the way you've said it.
listen.ask:
  - What part of this is most on your mind right now?
  - What's been the hardest thing about it lately?
  - What do you wish other people understood about it?
  - When has it been even slightly easier?
  - What would a slightly better day look like?
  - What do you need most at the moment?
  - What has it been like to talk about this?
  - What matters to you in all this, that makes it hurt?
  - What would you say to a friend in the same spot?
  - What haven't we touched on that belongs here?
  - If one small thing could change this week, what would you pick?
  - What's kept you going so far?
listen.easy:
  - text: We can keep this simple. Which is closest to how you feel right now?
    choices:
      Tired: Then we won't make this hard work.
      Tense: Let your shoulders drop a little, if they will.
      Flat: When everything's flat, words are hard to find too.
  - text: Which would make tonight or tomorrow a little easier?
    choices:
      Some rest: Then rest is the job, and it's a real one.
      Some company: Even a short message to someone can be a start.
      Getting one thing done: Pick the smallest one, and let that be enough.
listen.open:
  - Go on whenever you're ready.
  - Take your time, I'm listening.
  - Say as much or as little as you like.
  - There's room for more, if there is more.
  - I'm here for whatever comes next.
  - It doesn't have to come out in order.
ask.focus:
  - "There's a lot here at once: {first}, {second}, and {third}. Which would you most like to start with?"
listen.closing:
  - How does it feel to be near the end of these sessions?
  - Is there anything you'd be sorry to leave unsaid?
  - What are you looking forward to?
  - What would you tell someone who's where you were at the start?
ask.story.loss: ["Would you like to tell me a little about them?"]
receive.triggers.tender:
  - It makes sense that those times are the hardest.
  - No wonder it comes closest then.
receive.history.long:
  - That's a long while to have been living with it.
  - That's long enough to wear anyone down.
receive.story: ["Thank you for letting me know them a little. No wonder they're missed."]
safety.ask:
  - "You don't need to go over what happened, and one thing comes first: are you safe now?"
  - "Before anything else, are you safe at the moment?"
safety.safe: ["I'm glad you're safe now. It can take a long time to feel that way.", "I'm glad to hear you're safe."]
safety.unsafe: ["That matters more than any plan of ours, and it isn't your fault. If you're in danger, get somewhere safer if you can and call emergency services. A domestic abuse or victim support line can help you plan, even if you aren't ready to act."]
safety.unsaid: ["We can leave it there. If you're ever in danger, getting somewhere safer and calling emergency services come first."]
safety.stay: ["Is there somewhere you could go, or someone you could call, if you had to?"]
receive.no_access: ["It's discouraging to look for help and not get it, and it doesn't mean you don't need or deserve it."]
receive.untold: ["Keeping it to yourself is a weight of its own, so I'm glad you've said it here."]
