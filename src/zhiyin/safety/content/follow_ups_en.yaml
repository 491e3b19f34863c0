# Answers to what follow_ups.yaml hears. It extends replies_en.yaml.

choices:
  dose: {yes: "Yes, it was", no: "No, the usual dose", unsure: I'm not sure}

parts:
  # Said beside a graver matter in the same message.
  besides.lead: ["There's something else you mentioned that I don't want to pass over."]
  besides.dose: ["If you've taken more than the usual dose, call {ambulance} now, even if you feel fine."]
  besides.abuse: ["Being hurt by someone like that is not your fault, and no one has the right to do it."]
  besides.medication: ["Stopping a medicine can affect mood and body, so please tell whoever prescribed it as soon as you can."]
  besides.eating: ["What's happening with eating can strain the body, and deserves a doctor's care soon."]
  besides.voices: ["Please tell a doctor about what you've been hearing, too."]
  besides.mania: ["Running this fast on little rest needs a doctor today or tomorrow, too."]

  ask.dose: ["Was what you took more than the usual dose, or taken to hurt yourself?"]
  ask.danger.from_them: ["And the person who hurt you: are you in danger from them right now?"]
  emergency.returning: ["If you're afraid of what will happen then, go somewhere safe beforehand if you can, with your phone and keys, and call {police} if you're threatened."]
  dose.no: ["Okay; please take no more than usual, and put the rest out of reach."]
  urge: ["I'm glad you told me first. Move away from what you'd use and give it ten minutes, near someone if you can; cool water on your face may help it pass."]
  only_stress: ["Okay, I'm glad I asked. If it ever becomes more than stress, say so here, and tell someone you trust or a doctor."]
  go_back: ["Yes, we can, gently. Please still tell someone you trust, and a doctor or counsellor, how bad it has been."]
  panic.eased: ["I'm glad it's easing. You may feel shaky or drained for a while, so go slowly; we can talk about it or just rest."]
  emergency.out_of_reach: ["If you can't reach them or get there, ask someone near them to check now, or call {emergency} and give their address."]
  lines.in_case: ["Just in case, keep anything dangerous out of reach and stay near someone; {lines}."]

  eating.numbers: ["I won't give numbers or ways to eat less, because they could hurt you. A doctor can help without judging. What feels most frightening about eating just now?"]
  mania.agree: ["I can hear how exciting it feels, and I can't tell you it's right. A good idea will still be good after sleep and a talk with a doctor, so please let the big steps wait."]
  delusion.agree: ["I believe that you're frightened. I have no way to confirm the rest, and strain and lost sleep can make things feel certain, so it's worth going through with a doctor or someone you trust."]
  delusion.act: ["Please don't; you or someone else could get badly hurt. Could you ask someone you trust to be with you, and talk to a doctor before doing anything?"]
  medication.dose: ["I can't say what's safe to take, restart or cut down. A pharmacist or your prescriber can, often the same day, so please ask before changing anything."]

  act.bleeding_too: ["Press firmly on the bleeding with a clean cloth."]
  act.height: ["Please step back from the edge, and walk towards where other people are."]
  ask.distance.height: ["Can you take a few steps back to somewhere safe, and tell me when you have?"]
  moment.vomit: ["No, please don't make yourself sick or take anything for it; that can do more harm."]
  moment.sleep: ["Please don't sleep on it or wait; an overdose can get worse while you do, and treatment works best early."]
  moment.feels_fine: ["Feeling fine doesn't mean it's safe: some medicines do serious harm hours before you feel it."]
  moment.regret: ["I'm so glad you said that. Nobody needs you to explain it now, and getting help fast gives you the best chance."]
  moment.hide: ["It makes sense to dread people knowing. You can tell the medical staff that worry too, but your life has to come first."]
  moment.cost: ["Money is a real worry, and it can be dealt with afterwards; this can't wait."]
  moment.pain: ["I won't go into that, because I want you to live. If part of you is afraid or unsure, please listen to that part."]
  moment.better_off: ["You're thinking of them even now, but pain this deep is a poor judge of what losing you would mean."]
  moment.letters: ["Writing that must have been so lonely, and it tells me how close this is. Having written it doesn't bind you to anything."]
  moment.left: ["Being left with that emptiness hurts terribly, and you shouldn't be alone in it now."]
  moment.loved: ["They matter so much to you, even in all this pain. Hold on to that for the next few minutes."]
  moment.passer_by: ["Please call out to them, or to the next person you see; \"I need help\" is enough."]
  moment.cold: ["You're cold and hurting; let's get you somewhere warm, with people around."]
  moment.what_to_say: ["You can say \"I'm not safe and I need help\", then where you are; they will ask the rest."]
  moment.someone: ["Please ring or message them now; \"I'm not safe, please come\" is enough."]
  moment.sorry: ["You have nothing to apologise for; I'm glad you're still writing."]
  moment.other_subject: ["We can talk about anything you like, as soon as I know you're safer."]
