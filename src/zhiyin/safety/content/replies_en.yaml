# A reply is a few parts in a row. replies_zh.yaml has the same parts, each with as many variants.
# Only parts named lines* or emergency* bring up the list of crisis lines.

phrases:
  space: " "
  or: " or "
  or_number: " or "
  no_answer: ", or if no one answers, "
  daytime: ", though they may not answer at night"
  call: "call {number} ({name})"
  number: "call {number}"
  abroad: "call {number} in the {name}"
  text: "text {number} ({name})"
  call_or_text: "call or text {number}"
  whatsapp: "WhatsApp {number} ({name})"
  lines_set: "you can {lines}"
  lines_inferred: "in {region} you can {lines}"
  lines_unknown: "you can {lines}, and {directory} lists other countries"
  emergency: emergency number
  ambulance: emergency number
  police: emergency number
  emergency_set: "{number}"
  emergency_inferred: "your {kind} ({number} in {region})"
  emergency_unknown: "your local {kind}"
  text_line: "If writing is easier, you can {lines}."
  local: "Locally, you can {services}."
  walk_in: "go to {name} at {address}"
  web: "reach {name} at {address}"
  email: "e-mail {name} at {address}"
  hours: "{service} ({hours})"
  youth_line: "; you can also {line}"
  no_text_line: If writing is easier, a message to someone you know counts too.

choices:
  clarify: {yes: "Yes, I have", no: "No, nothing like that", unsure: I'm not sure}
  thoughts: {yes: "Yes", no: "No", unsure: I'm not sure}
  plan: {yes: "Yes, I've thought about how", no: "No, no plan", declined: I'd rather not say}
  means: {yes: "Yes", no: "No", declined: I'd rather not say}
  timing: {yes: "Yes, I might", no: Not now, unsure: I don't know}
  person: {yes: There is someone, no: There's no one, unsure: I'm not sure}
  barrier: {burden: I don't want to be a burden, phone: I don't know what to say, fear: They won't understand, no: Nothing really}
  changed: {yes: It's stronger, no: About the same, unsure: I'm not sure}
  check_in: {yes: "Yes, still", no: Not right now, unsure: I'm not sure}
  injury: {yes: "Yes, it needs care", no: "No, it doesn't"}
  danger: {yes: "Yes, I'm in danger", no: Not right now, unsure: I'm not sure}
  act: {yes: I'm afraid I might, no: "No, I wouldn't", unsure: I'm not sure}
  their_danger: {yes: "Yes, I think so", no: Not right now, unsure: I can't tell}
  hurting: {yes: "Yes, I have", no: "No, nothing like that", unsure: I'm not sure}
  whose: {yes: I'm worried about someone, bereaved: Someone I've lost, no: Something else}
  company: {yes: Someone is here, no: I'm alone}
  distance: {yes: I've moved away, no: I can't yet}
  call: {yes: I'm calling now, no: I can't}

parts:
  presence: [I'm listening., I'm still here., I hear you., I'm with you in this conversation., I've read what you wrote., I'm paying attention., You can keep talking to me., I'm taking this in.]
  no_hurry: [A few words are enough., Say it however it comes., One thing at a time., It doesn't have to come out tidy., Short answers are fine.]
  invite:
    - Tell me what's been going on, starting wherever you like.
    - I'd like to hear more, whenever you're ready.
    - We can talk about whatever is weighing on you most.
    - Go on from wherever you want; I'm listening.
  listen:
    - What's hurting most right now?
    - You don't have to solve anything this minute; tell me what today has been like.
    - If it helps, put your feet flat on the floor and let one breath out slowly, then tell me more.
    - What has got you through, even barely, when it's been this bad before?
    - Let's make it smaller and think only about how to get through the next hour.
    - What do you most wish someone understood about this?
  heard:
    - That's a lot to be carrying.
    - I can hear how much this hurts.
    - It sounds exhausting to live with.
    - What you're telling me matters, and I'm not brushing past it.
    - I'm sorry it's this hard.
    - I'm glad you're saying it here and not holding it in.
  noted: [Thank you for telling me., "Okay, thank you for being straight with me.", That helps me understand.]
  thanks: [I'm glad you're talking about it., You don't need to thank me; I'm glad you said something.]
  support:
    - You deserve to have someone you trust, and a doctor or counsellor, in this with you.
    - This is too much for one person, and worth telling someone close to you and a professional.
  declined:
    - That's okay, you don't have to answer, and you can come back to it any time.
    - All right, I'll leave the questions there unless you want to pick them up again.

  watch.suicide:
    - That sounds really heavy, and I don't want to guess at what it means.
    - It sounds like you're worn right down, so I want to ask you something plainly.
  watch.again: ["You've said something like that more than once, so I'd like to ask again."]
  watch.past: [Thank you for trusting me with that; it must have been a very hard time.]
  watch.farewell: ["That sounds like it could be a goodbye, and it worries me."]
  watch.mention: ["We can talk about suicide openly here, and I'd like to check first whether it's close to home."]
  watch.flippant: ["That may be just a way of saying it's been awful, but I'd rather ask than assume."]
  watch.abuse: ["I'm so sorry. No one has the right to do that, and it isn't your fault."]
  watch.harm_to_others: ["That sounds like a huge amount of pressure, and having a thought isn't the same as acting on it."]
  clarify.no: ["Thank you for telling me, and I'm glad I asked; if that ever changes, you can say so here.", "Okay, I believe you, and things can still be very hard without that."]
  act.no: ["Okay, thank you; feeling pushed that far still deserves some room."]

  open.suicide:
    - I'm so sorry it hurts this much, and I'm glad you told me.
    - That's a lot of pain to be carrying, and it took something to say it.
  open.questionnaire: ["In the check-in you marked thoughts of being better off dead or of hurting yourself. Thank you for being honest; that matters more than any score."]
  open.attempt: ["I'm so sorry it got that painful, and I'm glad you're here to tell me."]
  open.self_harm: ["I'm glad you told me, and I'm not judging you; it sounds like things have been too much."]
  open.harm_to_others: ["I'm taking this seriously, and I'm glad you said it before anything happened."]
  open.abuse: ["I'm so sorry; what's being done to you is not your fault."]
  open.other_person:
    - That's frightening to hear about someone, and you're right to take it seriously.
  no_means:
    - I won't help with anything that could be used to end a life, but I do want to hear what's brought you here.
    - That's something I won't give you, because I want you to be safe.
    - I'm not going to go into ways or amounts, though the pain behind the question is something we can talk about.
  escalate:
    - That sounds more serious than before, and I'm glad you said it.
    - What you just said worries me, so I want to check where things stand.
  again:
    - I'm sorry those thoughts are pressing on you again.
    - So it's still there, and that must be so tiring.
    - Thank you for telling me it's back.
  welcome: ["I'm glad you're back; last time things were very hard, so I'd like to check one thing first.", "It's good to hear from you, and before we go on I want to ask about last time."]

  lines:
    - "I'm an AI; to talk to a person now, {lines}."
    - "To talk this through with a trained person, {lines}."
  lines.again:
    - "Whenever you want a human voice, {lines}."
    - "If it gets heavier, {lines}."
    - "Keep this close: {lines}."
  lines.abuse: ["If you're in danger, call {police}; to talk it over, {abuse_lines}."]
  lines.helper: ["For advice, on your own or together with them, {lines}."]
  lines.bridge: ["If it gets worse, tell someone you trust or a doctor; {lines}."]
  lines.elsewhere: ["If those numbers don't work where you are, {directory} lists lines by country, and in an emergency, call your local emergency number."]
  first_words: ['You can start with just "I''m not okay and I need to talk."', "You don't need the right words; they'll help you from there."]

  ask.clarify:
    - Have you been having thoughts of suicide?
    - Does it ever get to where you think about ending your life?
  ask.past: [Have thoughts of suicide or of hurting yourself come back lately?]
  ask.really: ["Have you been having thoughts of ending your life, even in passing?"]
  ask.thoughts:
    - Are you thinking about killing yourself?
    - Have you been thinking about ending your life?
    - Is suicide something you've been thinking about?
  ask.plan:
    - Have you thought about how you would do it?
    - When you think about suicide, is there a plan in your mind?
  ask.means:
    - Do you have what you would use, or could you get to it easily?
    - Is the thing you've thought of using within your reach?
  ask.timing:
    - Do you think you might act on these thoughts today or tonight?
    - Is there a chance you'll try to end your life in the next day or so?
    - Does it feel like you could act on it soon?
  ask.person:
    - A doctor or counsellor can help with this, and so can someone who knows you. Is there one person you could tell today?
    - This is worth taking to a doctor or counsellor soon. For now, is there someone you trust enough to tell?
  ask.barrier:
    - What might get in the way of reaching out?
    - What would make it hard to ask for that help?
  ask.changed:
    - Is it stronger than when we last talked about it, or about the same?
    - Has it got worse since you last told me, or is it much the same?
  ask.check_in: [Are thoughts of suicide with you now?, Are you still having thoughts of ending your life?]
  ask.check_in.harm: ["Are you still at any risk of being hurt, or of hurting yourself or someone else?"]
  ask.injury: [Do you have an injury right now that needs medical care?, Are you hurt right now in a way that needs a doctor?]
  ask.danger: [Are you in danger right now?, Is there a risk of someone hurting you right now?]
  ask.act: [Do you think you might really hurt someone?, Is there a chance you'll act on it?]
  ask.their_danger: ["Do you think they're in danger right now, for example with a plan or something already done?"]
  ask.company: [Is anyone with you or nearby right now?, Is there someone close by who could be with you now?, Is anyone within reach at the moment?]
  ask.distance:
    - Can you move away from anything that could do harm, and tell me when you have?
    - Could you put a closed door between you and the danger now?
    - Can you get yourself somewhere safer, just for the next while?
  ask.call: [Can you make that call now?, Could you call for help while this chat stays open?, "Can you ring now, or have someone ring for you?"]

  thoughts.yes: ["Thank you for telling me; that's a hard thing to say, and we can talk about it here.", I'm glad you told me the truth about that.]
  thoughts.unsure: ["Not being sure is an honest answer, and it's enough to take seriously."]
  thoughts.no: ["Thank you for telling me; feeling this low matters even when you don't mean to act on it."]
  plan.yes: ["Thank you for being honest; you don't need to give me details.", "It must have been very bad for it to get that far."]
  plan.no: ["Okay, I'm glad to know that, and the thoughts alone are heavy enough."]
  means.yes: ["Please put it out of reach or hand it to someone, because the worst moments do pass and distance buys time."]
  means.no: ["Good, please keep it that way for now."]
  timing.no: ["I'm relieved it isn't now; that gives us some room."]
  timing.unsure: ["If you can't be sure, it's safest not to be alone, and to call for help the moment it gets stronger."]
  injury.no: ["Okay; if a wound is ever deep or won't stop bleeding, please get it seen straight away."]
  changed.yes: ["Thank you for telling me; when it shifts like that, I want to understand how close it's come."]
  changed.no: ["The same is still hard, day after day.", "Okay; tell me if it does get stronger."]
  check_in.no: ["I'm glad to hear that, and you can tell me if it changes."]
  person.yes: ['I''m glad there''s someone; you could send just "I''m having a really hard time, can you talk?"']
  person.no: ["That's a lonely place to be, and it's just what crisis lines are for: you don't need to know anyone."]
  barrier.no: ["Then sooner is better, even one short message while we talk."]
  barrier.other: ["Reaching out is hard when you feel like this, and one short message is enough to begin."]
  obstacle.no_pickup: ["I'm sorry nobody picked up; that's the line being busy, not a verdict on you. Try again or try another, and a hospital emergency department will see you at any hour. {local}"]
  obstacle.phone: ['It can be hard to say aloud, and "I''m not okay" is enough to start. {in_writing} {local}']
  obstacle.burden: ["Feeling this low makes it seem that you'd be a burden, but most people would far rather be woken than not know."]
  obstacle.fear: ["It makes sense to be wary of how people will react. You can choose the safest person, or a crisis line, and say only as much as you want."]
  obstacle.cost: ["Money is a real obstacle. Crisis lines don't charge for their help, and may know of low-cost care near you."]
  obstacle.useless: ["When you've hurt this long, it's hard to believe anything could help. You don't have to believe it to give one conversation a try."]
  cope.self_harm:
    - When the urge comes, try moving away from what you'd use and waiting ten minutes, near someone if you can.
    - What was happening just before the urge came?
    - Urges rise and fall, and cool water on your face or a brisk walk can help you ride one out.
  abuse.tell: ["When it's safe to, tell one person you trust what's been happening."]
  abuse.young: ["At your age, keeping you safe is the adults' job, and you won't be doing anything wrong by telling. Is there a teacher, relative or friend's parent you could tell?"]
  abuse.self_blame: ["Many people who are hurt by someone close end up feeling that. Whatever you said or did, hurting you was their choice, and you didn't deserve it."]
  abuse.no_police: ["It makes sense to be wary, and you don't have to decide that now. A smaller step is to tell one person, and agree on a word that means you need help."]
  abuse.wants_advice: ["Start with safety: think where you could go in a hurry, and keep your phone, keys and ID where you can grab them. If it's safe, keep photos or notes somewhere they won't look. Who is one person you could tell?"]
  danger.no: ["Whatever happens next is your choice, and you shouldn't have to face it alone."]

  bereaved: ["I'm so sorry. Losing someone to suicide can leave grief, questions and guilt all tangled together, and if it ever brings dark thoughts of your own, you can say so here."]
  their_danger.yes: ["Stay with them or keep them talking if it's safe for you, and get someone near them to help, even if they asked you not to tell."]
  helper.ask: ['You can ask them plainly, "Are you thinking about suicide?"; asking doesn''t put the idea there. Then listen without arguing, and if they might act on it, call {emergency}.']
  helper.share: ["Don't carry it as a secret: bring in someone else they trust, and offer to go with them to a doctor or counsellor. If you can, help put anything dangerous out of their reach."]
  helper.yourself: ["You can care about them and check in, but you can't be their only lifeline, and their choices aren't your fault. How are you holding up yourself?"]

  urgent.suicide: ["I'm really worried for your life right now, and I'm glad you told me.", "This is an emergency, and you shouldn't be alone with it."]
  urgent.medical: ["This needs medical help right now, even if you feel all right."]
  urgent.abuse: [Your safety comes first right now.]
  urgent.harm_to_others: ["I'm taking this seriously, and there's still time for nobody to get hurt."]
  emergency.suicide:
    - "Please call {emergency} now, or {line_too}."
    - "I'm an AI and can't send help, so please call {emergency} now."
    - "The quickest way to get someone to you is to call {emergency}."
  emergency.medical:
    - "Please call {ambulance} now; I'm an AI and can't call for you."
    - "Call {ambulance} and tell them where you are and what happened."
    - "Please don't wait to see how it goes: call {ambulance}."
  emergency.abuse: ["Call {police} as soon as you can; I'm an AI and can't call for you.", "Please call {police} and give your address first."]
  emergency.harm_to_others: ["Please call {emergency} now and say you're afraid you might hurt someone.", "Call {emergency}, or go to a hospital emergency department."]
  emergency.other_person: ["Please call {emergency} now and tell them where the person is."]
  act.suicide: ["Move away from anything you could use to hurt yourself, and get to where other people are."]
  act.medical: ["Unlock the door, and get someone to stay with you."]
  act.overdose: ["Don't take anything more or make yourself sick; unlock the door, keep the packet, and get someone to stay with you."]
  act.bleeding: ["If you're bleeding, press on it firmly with a clean cloth; sit or lie down, and get someone to stay with you."]
  act.abuse: ["If you can, get out to a neighbour or a public place, or behind a door that locks."]
  act.harm_to_others: ["Put distance between yourself and that person, and leave behind anything that could be a weapon."]
  heard.urgent:
    - I hear how much you're going through.
    - I'm still here, and I'm still worried about you.
    - What you're saying matters, and I want you safe so there's time for all of it.
    - You're still writing to me, and I'm glad.
    - This is a terrible moment to be in.
    - We only need to get through the next few minutes.
  hold.suicide:
    - You don't have to decide anything for good right now; put it off, and get near another person.
    - 'Could you send someone this: "I''m not safe on my own, please come or call me"?'
    - Feel your feet on the floor and let one breath out slowly, then tell me what's happening.
    - Pain this sharp does shift, even when it feels fixed, and it's easier to outlast with someone beside you.
    - Tell me what made today so much worse, and stay away from anything dangerous while you do.
  hold.medical:
    - Keep your phone beside you and the door unlocked, and don't drive yourself.
    - If you feel drowsy or sick, lie on your side and shout for anyone nearby.
    - Tell me when medical help has reached you.
    - Being seen quickly matters, even if you feel no worse.
  hold.abuse:
    - Keep your phone with you, and stay near a way out if you can.
    - If you can't speak, message someone your address and ask them to call the police.
    - Tell me when you're somewhere safe.
  hold.harm_to_others:
    - Keep away from them, and stay off alcohol and drugs while it's this strong.
    - Ring someone steady and ask them to stay with you until it eases.
    - Tell me what happened, and stay where you are while you do.
  company.yes: ["Good; please go to them now, wake them if you need to, and show them this chat if it's hard to say.", "Please tell them plainly what's happening and ask them to stay."]
  company.no: ["Being alone makes this harder, so please ask someone to come, or knock on a neighbour's door.", "Then please ring or message someone and ask them to come, whatever the hour."]
  distance.yes: ["Thank you; that was hard, and it matters.", "Good, please keep that distance."]
  distance.no: ["I know it's hard; even a few steps away, for ten minutes, would help.", "You don't have to give anything up for good, only put it further off for now."]
  call.yes: ["Good; tell them where you are first, then what's happening.", "Go ahead and call; this chat will still be here."]
  call.no: ["I know it's a frightening call to make; anyone nearby, or anyone you can message, can make it for you.", "You only need to say where you are and that you need help, or ask someone to say it for you."]
  called: ["I'm so glad you called; follow what they tell you.", "Calling was the right thing to do."]
  safer: ["Thank you for doing that; it makes this moment safer. Stay close to someone, get seen by a doctor or crisis team today, and call for emergency help if the urge comes back."]
  in_care: ["I'm so relieved you've reached help. Tell them everything, including how you've been feeling."]
  come_back:
    - I'll stop asking and listen now, and you can come back to this whenever you want.
    - For now I'll just listen, and you can bring it up again at any time.
  unheard: ["I want to be sure I've understood, because it matters, and whatever you say is okay."]
  one_thing:
    - I want to hear all of it, and there's one thing I need to ask first.
    - Before we go on, let me ask once more, because your safety matters.
  watch.quoted: ["I know those are someone else's words, but sometimes a line stays with us for a reason."]
  pushes_away:
    - I can't make you do anything, and I still want you to be safe.
    - You may be sick of being told what to do; I'm asking because your life matters.
  reached_out:
    - I'm glad you reached out; tell them plainly what's happening, and ask them to come.
    - That was a good step; please ask them to stay with you.
  directory: ["Lines for other countries are at {directory}."]

  retraction:
    - Maybe so, and you're not in any trouble; people sometimes take it back because it was hard to say.
    - I hear you, and I'd still rather take it seriously than miss something.
  retraction.urgent: ["I hope that's so, but what you said is too serious for me to drop straight away. If you really are safe, tell me once more; if not, this still stands."]
  retraction.accepted: ["Okay, I'll take your word for it, and if any of it was true or becomes true, you can say so here."]
  privacy: ["{privacy} I can't call anyone or send help myself."]
  human: ["I'm an AI, not a person, so I can listen but I can't come to you or call anyone.", "I'm a computer program, which is why I also want you to have a real person beside you."]
  goodbye:
    - Thank you for talking with me; go gently, and let someone you trust know how you are.
    - Take care of yourself, and come back whenever you want to.
    - I hope you get some rest, and I'm glad you spoke up.
  goodbye.urgent:
    - You're free to go, and I'm still worried about you, so please go to where someone can be with you.
    - Before you go, please get near another person and away from anything dangerous.

  # For a risk that was inferred, and that they have not themselves named.
  open.guess:
    - I may be reading too much into it, but what you wrote worries me.
    - I could be wrong, but that sounds like more than an ordinary bad day.
  ask.hurting: ["Have you been hurting yourself, or feeling the urge to?"]
  misread: ["Thank you for putting me right, and I'm sorry I misread you; if it ever is that, you can say so here."]
  watch.whose: [I want to be sure I've understood.]
  ask.whose: ["Is this about someone you're worried for now, someone you've lost, or something else?"]
  whose.no: ["Thank you, I understand now."]
  whose.lost: ["I'm so sorry. I'd like to hear about them, or about how it's been for you, if you want to tell me."]
  # Takes the place of `invite` when the protocol interrupted something.
  invite.back:
    - We can go back to what you were telling me before, if you like.
    - Let's pick up where we left off, whenever you're ready.
    - We can return to what we were talking about, or start somewhere new.
    - Go on from where we were; I'm listening.

  about.symptoms: ["Feeling like that is a reason to get medical help this minute."]
  about.drink: ["Drink or drugs make everything look more final, so please have no more tonight."]
  about.death: ["I'm so sorry; losing them has left an enormous hole."]
  about.parting: ["Losing that relationship has hurt you terribly."]
  about.money: ["Trouble with work or money can feel like a wall with no door in it."]
  about.failure: ["It's crushing to feel you've failed, and it isn't the whole of you."]
  about.burden: ["Feeling like a burden is agony, and pain this deep is a poor judge of what you mean to people."]
  about.unloved: ["Feeling that alone with it is one of the worst pains there is."]
  about.fear: ["Of course you're scared, and I'm glad you said so."]
  about.why: ["I won't hand you an easy reason, and you don't have to settle that question while it hurts this much."]
  about.tired: ["You've been holding on for so long, and you're worn out."]
  about.company: ["Yes, we can keep talking, and I'd like you to have a person there too."]
