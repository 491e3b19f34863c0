labels:
  rethink: Yes, let's look at it
  meditate: I'd like a short meditation
  stay: I'd rather keep talking

known.return: ["Hello again, {name}.", "Welcome back, {name}.", "Hi {name}, it's good to hear from you."]
known.here: ["I'm here, {name}.", "Hi {name}, I'm listening."]
known.subject: ["I remember you telling me about {name}."]
went.news_ask: ["How are things with that now?"]
met.name: ["It's good to meet you, {name}.", "Nice to meet you, {name}."]
met.noted: ["Thank you for telling me, {name}."]
met.other: ["Thank you for telling me about {name}.", "Thanks for introducing {name}."]
met.too: ["Thank you for introducing {name} too."]
met.facts: ["Thank you, that helps me know you a little.", "That's good to know about you.", "Thanks for telling me that."]
met.ask: ["What is {name} like?"]
back: ["Welcome back.", "It's good to hear from you again."]

went.well: ["I'm glad to hear that.", "That's good to hear."]
went.well_ask: ["How are you feeling about it now?", "What helped, do you think?"]
went.badly: ["I'm sorry it didn't go the way you hoped.", "Oh, I'm sorry, that's hard."]
went.badly_ask: ["Would you like to tell me what happened?", "How have you been since?"]
went.mixed: ["All right, thanks for letting me know.", "Okay, thank you for the update."]
went.mixed_ask: ["Is it still on your mind, or is there something else today?"]
went.pending: ["So it's still open, and waiting can be the hard part."]
went.pending_ask: ["How are you doing in the meantime?"]
went.undone: ["That's all right, it wasn't a test.", "That's fine, plans often have to wait."]
went.undone_ask: ["Would you like to talk about what got in the way, or about something else?"]

offer.returns: ["That thought has come up more than once, and it seems to hurt.", "A thought like that has come back a few times now, and it's a heavy one."]
offer.ask: ["Would you like to look at it together in Rethink, a short exercise you can stop at any time?"]
offer.body: ["It sounds as if your body is carrying a lot of this.", "It's hard to think straight while your body is this wound up."]
offer.meditation: ["Would you like me to make you a five-minute spoken meditation about this?"]
offer.willing: ["We can do that in Rethink, a short exercise that takes one thought step by step."]
offer.begin: ["Shall we start it now?"]
offer.stay: ["Of course, we'll just keep talking.", "That's fine, we'll stay right here."]
offer.returned: ["We're back to just talking."]
offer.returned_ask: ["How are you feeling now?"]

learned.low: ["You marked today as a hard one.", "I saw from your check-in that it's been a low day."]
learned.low_ask: ["Would you like to tell me a little about it?", "What has been the heaviest part?"]
learned.calming: ["Last time, the practice called “{title}” left you less tense."]
learned.balanced: ["When you looked at that thought in Rethink, you arrived at this: “{text}”."]
learned.balanced_ask:
  - text: Does any of that still hold today, or does it feel far away?
    choices:
      It still holds: Then both are here at once, the old thought and what you know besides.
      A little: A little is something, on a day when the old thought is loud.
      It feels far away: That happens on hard days, and it doesn't undo the work you did.
learned.homework: ["This is what you took from your last session: {text}"]
learned.homework_after: ["It isn't a test, and part of it counts too."]
learned.goal: ["The goal you agreed on in Sessions is “{text}”, and you can reword it on the Journey page."]
