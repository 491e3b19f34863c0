identity.general:
  recap: who you are and how open to be
  reflect:
    - Thank you for trusting me with something so personal.
    - This is close to the heart of who you are, so of course it matters.
    - It can take a lot of energy, working out what's safe to say and to whom.
    - Whatever you know or are wondering about yourself, it's welcome here.
  insight:
    - There's nothing wrong with you for who you're drawn to or how you experience your gender.
    - You get to choose your own words for yourself, or none, and you can change them.
    - Who you tell and when is up to you, and keeping it private doesn't make it any less true.
  ask:
    - text: Which part is most on your mind?
      choices:
        Working out what I feel: There's no deadline for that, and you're the one who gets to say.
        Whether to tell people: That can be one person at a time, and only when it feels safe.
        How people react: Wanting to be accepted as you are is a very reasonable thing to want.
        Feeling alone with it: That's lonely, and there are people who'd recognise a lot of what you're feeling.
    - Where, or with whom, do you feel most like yourself?
    - What would you hope to hear from someone you told?
  step:
    - You could write a few lines about what feels true for you today, somewhere nobody else can see.
    - Maybe look up an LGBTQ+ support line or group, on a private device, as they welcome people who are unsure too.
    - If you're thinking of telling someone, you might first mention a related story and see how they respond, keeping your safety first.
identity.intimacy:
  recap: your worries about intimacy
  reflect:
    - This can be a hard thing to bring up, and it's fine to talk about here.
    - Worries about intimacy can touch a very tender place.
    - It can be lonely having a worry that feels too private to mention.
    - It's hard to feel at ease with closeness when there's worry mixed in.
  insight:
    - People vary enormously in what they want and when, far more than they let on.
    - Feeling you ought to be a certain way tends to make closeness harder.
    - You're allowed to go at your own pace, and to change your mind at any point.
  ask:
    - text: Without any details you'd rather keep private, what's the worry mostly about?
      choices:
        Feeling under pressure: You never owe anyone physical closeness, whoever they are.
        Wanting different things: That's very common, and it needn't mean either of you is wrong.
        Something physical: Doctors and sexual health clinics hear such things every day, and they're the ones to ask.
        Feeling ashamed or nervous: Lots of people feel that way, especially if it was never safe to talk about.
    - What helps you feel safe and at ease with someone?
    - What would you want for yourself, if nobody expected anything?
  step:
    - You could privately note what feels comfortable, what doesn't and what you're unsure about.
    - If there's someone you feel safe with, you might share one sentence about it at a relaxed, everyday moment.
    - Maybe write down one question for a doctor or sexual health clinic, especially if there's pain or something's changed.
