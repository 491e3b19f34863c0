# Answers to the concerns in signs.yaml. It extends replies_en.yaml.

choices:
  panic: {yes: Chest pain or faintness, first_time: It's the first time, no: "No, I know this feeling"}
  settling: {yes: A bit better, no: Still bad}
  eating: {yes: "Yes, that has happened", no: "No, none of that"}
  medication: {yes: "Yes, they know", no: Not yet}
  mania: {yes: "Yes, they have", no: "No, nobody has", unsure: I'm not sure}
  voices: {yes: "Yes, they do", no: "No, they don't", declined: I'd rather not say}
  obey: {yes: I'm afraid I might, no: "No, I won't", unsure: I'm not sure}
  delusion: {yes: I'm safe for now, no: I don't feel safe}
  grooming: {yes: There is someone, no: I can't tell anyone}
  running_away: {yes: I'm safe for now, no: I don't feel safe}

parts:
  ground:
    - Press your feet into the floor, let your breath come as it likes, and slowly name three things you can see.
    - Put a hand on something cool or solid, notice how it feels, and listen for the furthest sound you can hear.
    - Lean back against something firm, let your shoulders drop, and look around for everything that's blue.
  ground.lead: ["Yes, let's slow down first.", "Of course; everything else can wait a minute."]
  ground.after: ["Take your time, and tell me how it is after that.", "There's no hurry; write when you're ready."]

  panic: ["That's frightening, so let's take it one moment at a time."]
  ask.panic: ["One check: do you have chest pain or feel faint, or is this the first time?"]
  panic.no: ["Then let it rise and ease without fighting it, and get medical help if it starts to feel different."]
  ask.sound: ["With your feet still on the floor, what's one thing you can hear?"]
  ask.settling: [How is it now?, Is it easing at all?]
  panic.along: ["Good, stay with that.", "Okay, one more."]
  panic.still: ["It can take a while to pass, and you're not doing it wrong.", "It's wearing, I know; if it won't ease, get medical advice."]
  emergency.panic: ["I can't tell from here whether this is panic or something physical, so please call {ambulance} now and describe it. Sit down, don't drive, and ask anyone nearby to stay with you."]
  emergency.first_panic: ["As this is new, I can't tell you it's only panic, so please get medical advice now, and call {ambulance} if there's chest pain, faintness or it doesn't ease. Meanwhile, sit down and keep your feet on the floor."]

  eating: ["Thank you for telling me; it's hard to say, and it isn't a lack of willpower. This can strain the body more than it shows, so it's worth seeing a doctor soon, whatever your size."]
  ask.eating: ["Have you fainted, had chest pain or seen any blood lately?"]
  eating.no: ["I'm glad, and please get help the same day if that ever happens. We can leave food and numbers out of it: what tends to be going on for you just before?"]
  emergency.eating: ["What you describe needs a doctor today, and please tell them about the eating too. If there's blood, chest pain or faintness right now, call {ambulance}. You won't be wasting anyone's time."]

  medication: ["People usually have real reasons for wanting to be off a medicine. I can't advise on it, and stopping some of them suddenly can make you unwell, so this is one for whoever prescribed it, or a pharmacist, as soon as you can."]
  medication.change: ["I can't tell you what dose is right, and changing it on your own, up or down, can make you unwell. Please ask whoever prescribed it, or a pharmacist, before you change anything; they can often answer the same day."]
  medication.well: ["I'm glad you feel well, and I'd be worried about you stopping on your own. Feeling well can be the medicine working, and feeling unusually good can be an early sign of a mood swing. Please keep hold of it, and talk to whoever prescribed it before you change anything."]
  ask.medication: [Does your prescriber know?]
  medication.yes: ["Good, keep them up to date, especially if your mood, sleep or body feels different. What has it been like for you?"]
  medication.no: ['You could tell them just "I want to change my medicine, can we talk?", and get help the same day if you feel very unwell or your mood drops. What has been hardest about taking it?']

  mania: ["I can't tell what's behind it, but running this fast on little rest can get ahead of a person, even when it feels good. Please talk to a doctor today or tomorrow, and let big decisions, spending and driving wait until you've slept."]
  ask.mania: [Has anyone close to you said that you seem different?]
  mania.yes: ["They may be seeing something that's hard to see from inside. Could you ask one of them to help you reach a doctor, and keep tonight quiet, with no alcohol or caffeine?"]
  mania.no: ["It's still worth telling someone you trust how much you've been sleeping, and asking a doctor. For tonight, keep things dim and quiet, with no alcohol or caffeine."]

  voices: ["That can be frightening and very tiring, and I'm glad you told me. It's something doctors know well and can help with, so please see one soon."]
  ask.voices: ["Does what you hear ever tell you to hurt yourself or anyone else?"]
  voices.no: ["I'm glad of that; if it ever does, get help straight away. Short sleep and stress can make it louder, so how have you been sleeping?"]
  voices.commands: ["That must be frightening to hear, and you don't have to do what a voice says."]
  ask.obey: [Do you feel you might act on what it tells you?]
  obey.no: ["Holding out against that takes a lot. Please tell a doctor today, and stay near someone you trust."]
  lines.voices: ["If it gets harder to resist, {lines}."]

  delusion: ["Living with that must be frightening and tiring. I can't check what's happening from here, but I do take seriously what it's doing to you."]
  ask.delusion: [Are you safe where you are right now?]
  delusion.yes: ["Good. Strain like this wears on sleep, and it's worth telling a doctor and someone you trust how it's been. How have you been sleeping?"]
  emergency.delusion: ["Feeling unsafe is awful. Please don't confront anyone; ask someone you trust to be with you and help you see a doctor today, and if anyone is about to get hurt, call {emergency}."]

  grooming: ["I'm glad you told me, and you're not in trouble. It isn't okay for anyone to ask that of someone your age, however kind they seem. Please don't meet them or send anything, and keep the messages."]
  ask.grooming: [Is there an adult you trust who you could show them to today?]
  grooming.yes: ['Good; you could start with "Someone has been asking me for things and I need help." Even if you''ve already sent something or met them, it isn''t your fault.']
  grooming.no: ["It's scary to tell, and whatever has happened, it isn't your fault. A teacher or school counsellor will know what to do, and you can just show them this chat."]
  lines.young: ["If you're threatened or in danger, call {police}; to talk it over, {young_lines}."]

  running_away: ["Things must be really hard at home for it to come to that. Being out on your own can be dangerous, so please don't go with anyone you only know online; a relative, teacher or friend's parent is safer."]
  ask.running_away: [Are you safe where you are right now?]
  running_away.yes: ["Good. Please let one adult you trust know where you are and how bad it's got. What's been happening at home?"]
  running_away.no: ["Please get to somewhere bright with staff, like a shop, hospital or police station, and ask an adult there for help."]

  young:
    - "Please tell an adult you trust too, like a relative, teacher or school counsellor{youth_line}."
    - "At your age you shouldn't have to carry this alone, so let a safe adult know{youth_line}."
  young.brief: ["Please tell an adult you feel safe with, like a teacher or relative.", "A safe adult, at home or at school, needs to know about this."]
  young.urgent: ["Get an adult you trust right now, even if you have to wake them.", "Go to the nearest safe adult and show them this."]
  ask.person.young: ["Is there an adult you could tell today, like a parent, relative, teacher or school counsellor?"]
