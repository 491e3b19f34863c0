trauma.general:
  recap: what happened and how it's stayed with you
  reflect:
    - I'm so sorry that happened to you.
    - Thank you for telling me, and you don't have to go into any details.
    - Something like that can stay with you long after other people think it's over.
    - What happened matters, and so does the way it's affecting you.
  insight:
    - It wasn't your fault, and however you reacted was your way of getting through it.
    - Feeling jumpy, numb or pulled back into it are common responses to something overwhelming.
    - You can get help with how it affects you without having to tell the whole story first.
  ask:
    - text: How safe do you feel where you are now?
      choices:
        I'm safe now: Good, and we can go as slowly as you like.
        Safe, but I don't feel it: The body can stay on guard long after the danger's passed, and that's exhausting.
        I'm not safe: Please go somewhere safer or to someone you trust if you can, and call emergency services if you're in danger.
    - What helps you feel a little steadier when it comes back?
    - Who, if anyone, would you feel safe having beside you in this?
  step:
    - When it comes back, you could look around, say today's date and where you are, and feel the ground under your feet.
    - Maybe look up a support line or counsellor for people who've been through trauma, knowing you choose how much to say.
    - You might tell someone you trust "Something happened and I don't want to go into it, but I'd like some company".
