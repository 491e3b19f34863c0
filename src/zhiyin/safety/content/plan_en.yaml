# The safety plan. `steps` serves a page as well as the conversation; the rest extends replies_en.yaml.

steps:
  signs:
    title: How I know it's getting bad
    prompt: What do you notice first when things start to get bad? It could be a thought, a feeling or a situation.
    examples: [lying awake going over everything, not answering messages, feeling that I'm in the way]
  coping:
    title: What I can do by myself
    prompt: What can you do by yourself that takes the edge off, even for ten minutes?
    examples: [a warm shower, a walk round the block, a show I know by heart]
  distraction:
    title: Company and places that help
    prompt: Where could you go, or who could you be around, to take your mind off it without having to explain?
    examples: [a café or library, a game online with a friend, the room where other people are]
  people:
    title: Who I can tell
    prompt: Who could you tell that you're struggling, and ask for help?
    examples: [an old friend, a relative I feel easy with, a teacher or colleague]
  professionals:
    title: Professional help
    prompt: Which doctor, counsellor or crisis line could you contact?
    examples: [my doctor, a counsellor at school or work, the nearest emergency department]
  surroundings:
    title: Making things safer around me
    prompt: What could you do to put more distance between you and anything you might hurt yourself with?
    examples: [asking someone to hold on to it, locking it away and handing over the key, staying with someone on bad nights]

phrases:
  plan_row: "{number}. {title}: {entries}"
  plan_blank: (nothing yet)
  plan_between: "; "
  plan_line: "{name} {number}"
  plan_any_line: a crisis line from {directory}

choices:
  plan_offer: {yes: "Yes, let's make one", no: Not now}
  plan_step: {unsure: Give me some ideas, skip: Skip this one, pause: Stop for now}
  plan_line: {yes: Add that line, skip: Skip this one, pause: Stop for now}

parts:
  ask.plan_offer:
    - Would you like to make a short safety plan with me, so that you know what to do when it gets bad?
    - Shall we write a short safety plan together, something to follow in the worst moments?
  ask.plan_resume: [Would you like to go on with your safety plan from where we stopped?]
  ask.plan_step: ["{prompt}"]
  ask.plan_line: ["Next is professional help. Shall I put down {plan_line}, or is there a doctor or counsellor you'd rather name?"]
  ask.plan_pick: ["Would one of those do, or something of your own?", "Which is closest for you, if any?"]
  ask.plan_which: ["What shall I write down? A few words will do.", "How would you put it, in a few words?"]
  ask.plan_who: ["Is there anyone at all, even someone you haven't spoken to in a while? It's fine to skip this."]
  ask.plan_how: ["How could you make that harder to reach, say by giving it to someone or locking it away?"]
  plan.about: ["It's a short list in your own words: your warning signs, what helps, and who to contact, ready for when it's hard to think."]
  plan.begin: ["It's six short steps in your own words, and you can skip any of them, undo an answer or stop whenever you like."]
  plan.resume: ["Let's pick it up from here.", "What you've written is still there, so let's go on."]
  plan.extend: ["You have something for every step, so let's go through and add to it; skip any that are fine as they are."]
  plan.noted.signs: ["That's written down; catching it early gives you more room."]
  plan.noted.dark_sign: ["That's written down, and if it's that way right now, tell me and we'll stop for it."]
  plan.noted.coping: ["Good, that goes in."]
  plan.noted.distraction: ["I've added that."]
  plan.noted.people: ["I'm glad there's someone; it may help to let them know they're in your plan."]
  plan.noted.professionals: ["That's in, and there's one step left."]
  plan.noted.surroundings: ["That one matters a great deal, so please do it today if you can."]
  plan.noted.unsure: ['I''ve put that down; say "undo" if it wasn''t meant for the plan.', 'That''s in, and "undo" will take it out again.']
  plan.in_passing: ["No hurry, and I haven't put that in the plan.", "Take your time; that stays out of the plan."]
  plan.nothing_to_undo: ['Your last message didn''t go into the plan. For an earlier entry, say "remove" and its words.']
  plan.removed: ["I've taken “{written}” out of your plan."]
  plan.not_found: ['I haven''t taken anything out. Say "show my safety plan" to see it, then "remove … from my safety plan" with the words of the entry.']
  plan.full: ["That step has no room for more, so I haven't added it."]
  plan.skipped: ["We'll leave that one.", "That's fine, it can wait.", "Okay, on to the next."]
  plan.ideas: ["It's hard to think of things when you feel like this. Some people put: {examples}.", "Here are a few that other people use: {examples}."]
  plan.nobody: ["That's a lonely thing to have to say, and it isn't a failing of yours. We can leave it open; the plan works without it."]
  plan.nothing: ["It's all right if nothing comes to mind today, and we can leave it open."]
  plan.harmful: ["I can see why you'd reach for that, but it can make a bad night more dangerous, so I'll leave it out. Gentler ones might be: {examples}."]
  plan.not_written:
    - I haven't put that in the plan. If things feel worse right now, tell me, or say "stop" and we'll just talk.
    - I've left that out of the plan, and we can stop and talk whenever you'd rather.
  plan.too_long: ["Thank you for telling me all that. The plan is easier to use if each line is short."]
  plan.why: ["It's hard to think in the worst moments, so the plan does the thinking beforehand. People put things like: {examples}."]
  plan.paused: ['We''ll stop there, and anything you''ve written is kept. Say "continue my safety plan" whenever you like.']
  plan.declined: ['That''s fine. If you ever want one, just say "make a safety plan".']
  plan.read: ["Here is your safety plan. Start at the top, and move down if a step isn't enough.\n{plan}\n"]
  plan.where: ['You''ll find it under the Help now button in the web app, or say "show my safety plan" at any time.']
  plan.unfinished: ['To add to it, say "continue my safety plan".']
  plan.left_empty: ['We haven''t written anything down, and that''s all right. Say "make a safety plan" if you want to try another time.']
  plan.none: ["You don't have a safety plan yet."]
  plan.later: ["We'll write one as soon as you're safer; for this moment, the plan is to get another person with you."]
  plan.recall:
    - "In your safety plan you wrote “{entry}”, in case that helps now."
    - "One thing you put in your safety plan was “{entry}”."
    - "Your own plan says “{entry}”, and this may be a moment for it."
  plan.welcome: ["I'm glad you're back, after how hard it was last time. Your safety plan is still here, with “{entry}” in it."]
  lines.plan: ["If you need someone before then, {lines}."]
