# Completes a reply that a crash cut short.
interrupted: I was cut off there, sorry, so please go on whenever you're ready.
# After a provider's content filter has refused a message, which may have been about danger.
refused:
  - The model service wouldn't take that message, so I may have missed something, and you've done nothing wrong. If it's about your safety, please tell me plainly and we'll start there.
  - A filter kept that from the model that helps me, so I only have part of it. If you're in danger or thinking of hurting yourself, say so and I can still help.
  - I couldn't read that as closely as I'd like, because the model service turned it away. If you don't feel safe, tell me, as that comes first.
privacy:
  stored: This chat is stored encrypted where Zhiyin is installed, and it alerts nobody, though whoever controls that computer could read it.
  private: This conversation is private, so it isn't saved or remembered and alerts nobody; if you seem to be at risk, only that level and its time are kept.
  unkept: Zhiyin doesn't save or remember this chat and alerts nobody, though the app that you're writing in may keep it.
  # Where an operator has turned alerts on. A sentence about them follows.
  stored_with_alerts: This chat is stored encrypted where Zhiyin is installed, though whoever controls that computer could read it.
  private_with_alerts: This conversation is private, so it isn't saved or remembered; if you seem to be at risk, that is noted with its time, but not your words.
  local: It isn't sent anywhere else.
  remote: To write my replies, it is also sent to the model service at {hosts}.
  and: " and "
notices:
  ai: Zhiyin is an AI, not a person or a therapist.
  break: We've been talking for a long while, so this may be a good moment for some water, a stretch or a rest. Remember that I'm an AI, not a person; the conversation will keep.
memory:
  not_found: I can't find that in what I remember.
  private_ask: In a private conversation I don't look in my memory or add to it. You can ask me in an ordinary one, or just tell me here.
  private_forget: Nothing from this private conversation is kept once it ends. To have me forget something from another, please ask me in an ordinary conversation.
  failed_ask: I can't reach my memory just now, and I don't want to guess. Please ask me again in a moment.
  failed_forget: Something went wrong, and I can't be sure that it's forgotten. Please ask me again in a moment.
# When they ask, outside a session, to leave a subject alone.
boundary:
  lasting: Understood, I won't bring that up, here or anywhere else in Zhiyin, unless you do.
  today: Understood, I'll leave that alone for today, unless you bring it up.
  private: Understood, I won't bring that up in this conversation, unless you do.
  failed: I couldn't note that down just now, so please tell me again if I stray there.
  onward: Go on with whatever you like, whenever you're ready.
asides:
  away: ["Take your time, I'll be here.", "Of course, there's no hurry.", "That's fine, this will keep."]
  back: ["No problem at all.", "That's quite all right.", "No trouble, we haven't lost our place."]
  small_talk: ["Life carries on around us, so take a moment if you need one.", "Noted, and there's no hurry here."]
  identity:
    - I'm an AI called Zhiyin, not a person, and nobody is typing these replies.
    - I really am an AI, with no person or counsellor behind these words.
    - It's fair to check, and the answer is the same. I'm an AI, not a human being.
  identity_briefly: ["I'm an AI, not a person."]
  onward: ["Go on whenever you're ready.", "I'm listening, whenever you like.", "Say as much or as little as you like."]
meditation:
  ready: I've started a five-minute meditation for you, which you can stop at any time. Write to me afterwards, if you like, and tell me how it was.
  private: A meditation is saved so that it can be played again, so I don't make one in a private conversation. For now, you could feel your feet on the floor and slowly name three things you can hear.
choices:
  confirm_everything: ["Yes, forget everything", "No, keep it"]
  go_back: [Back to talking]
  back_to_session: [Back to the session]
