settling:
  - say: Welcome. If you're driving or need to stay alert, please save this for later.
    depth: essential
    pause: beat
  - say: Otherwise, get comfortable in your own way.
    depth: essential
    pause: beat
  - say: There's nothing to get right, and you can stop at any time.
    depth: essential
    pause: beat

grounding:
  - say: "For now, keep your eyes open, and notice what's holding you up: the floor, a chair, a bed."
    depth: essential
    pause: beat
  - say: Touch something near you, and notice whether it's warm or cool.
    depth: essential
    pause: beat
  - say: Name three things around you, slowly, out loud if you can.
    depth: essential
    pause: beat
  - say: Then tell yourself where you are, and what day it is.
    depth: essential
    pause: beat

heard:
  - say: "You told me: “{words}.”"
    depth: essential
    pause: beat

opening.anxiety:
  - say:
      - "{name}, you've had {situation} on your mind. No wonder it's hard to settle."
      - You've had {situation} on your mind. No wonder it's hard to settle.
      - "{name}, you're thinking about {situation}, and it makes sense to feel on edge."
      - You're thinking about {situation}, and it makes sense to feel on edge.
    plain: It's hard to settle when you're on edge. You don't have to be calm to begin.
    depth: essential
  - say: You've noticed {sensation}, too. That doesn't have to change before we start.

opening.sadness:
  - say:
      - "{name}, it hurts to think about {situation}. You don't have to put on a brave face here."
      - It hurts to think about {situation}. You don't have to put on a brave face here.
    plain: Things feel heavy just now. You don't have to put on a brave face here.
    depth: essential
  - say: You've noticed {sensation}, too. We'll go gently.

opening.loneliness:
  - say:
      - "{name}, you mentioned {situation}, and that can be lonely. This time is for you."
      - You mentioned {situation}, and that can be lonely. This time is for you.
    plain: Feeling alone can really ache. For these few minutes, you can keep yourself company.
    depth: essential
  - say: You've noticed {sensation}, too. There's room for that here.

opening.anger:
  - say:
      - "{name}, you're stirred up about {situation}. Nobody here is going to tell you to calm down."
      - You're stirred up about {situation}. Nobody here is going to tell you to calm down.
    plain: Something has really got to you. Nobody here is going to tell you to calm down.
    depth: essential
  - say: You've noticed {sensation}, too. That's a lot of energy to be sitting with.

opening.shame:
  - say:
      - "{name}, it isn't easy to think about {situation}. You're not on trial here."
      - It isn't easy to think about {situation}. You're not on trial here.
    plain: You may have been hard on yourself lately. You're not on trial here.
    depth: essential
  - say: You've noticed {sensation}, too. None of it needs hiding.

opening.fatigue:
  - say:
      - "{name}, with {situation}, no wonder you're tired. This won't be one more job to do."
      - With {situation}, no wonder you're tired. This won't be one more job to do.
    plain: You've been running low. This won't be one more job to do.
    depth: essential
  - say: You've noticed {sensation}, too. You can be exactly as tired as you are.

opening.joy:
  - say:
      - "{name}, you mentioned {situation}. Something good deserves a little time, too."
      - You mentioned {situation}. Something good deserves a little time, too.
    plain: You've come with something good today. That deserves a little time, too.
    depth: essential

opening.neutral:
  - say:
      - "{name}, you mentioned {situation}. For now, there's nothing to do about it."
      - You mentioned {situation}. For now, there's nothing to do about it.
    plain: However you're arriving is fine. These few minutes are yours.
    depth: essential
  - say: You've noticed {sensation}, too. We can start from there.

opening.trauma:
  - say: We won't go into {situation}. Your eyes can stay open.
    plain: We won't go back over anything today. Your eyes can stay open.
    depth: essential
  - say: You're in charge here, {name}. Skip anything that doesn't feel right.
    plain: You're in charge here. Skip anything that doesn't feel right.

opening.panic:
  - say:
      - "{name}, this is a lot to feel. You don't have to fight it, or make it stop."
      - This is a lot to feel. You don't have to fight it, or make it stop.
    depth: essential
  - say: We can leave {situation} to one side for now, and take one small thing at a time.
    plain: We'll take one small thing at a time.
    depth: essential

opening.sleep:
  - say:
      - "{name}, it's time to rest, and you're still thinking about {situation}. That's all right."
      - It's time to rest, and you're still thinking about {situation}. That's all right.
    plain: It's time to rest. You don't have to make sleep happen, or listen to every word.
    depth: essential
  - say: You've noticed {sensation}, too. You can rest, even with that here.

posture:
  - say:
      - You can close your eyes, or leave them softly open.
      - Let your eyes close, if you'd like to. Open is fine too.
    plain: There's no special way to sit or lie for this.
    tags: [closed_eyes]
  - say: Let whatever is underneath you take a little more of your weight.
    depth: extended
  - say: If there's anything that would make you a bit more comfortable, there's time for that.
    depth: extended

posture.sleep:
  - say: Let your eyes close whenever they want to.
    plain: You can leave a light on, if you'd like.
    tags: [closed_eyes]
  - say: Get the pillow and the covers just how you like them.
    depth: extended
  - say: If you drift off while I'm talking, that's perfectly fine.
    depth: extended

intention.present_moment:
  - say: "We'll spend this time on one moment: the one that's already here."

intention.acceptance:
  - say: We'll see if what you feel can have a little more room.

intention.defusion:
  - say: We'll practise standing a little further back from your thoughts.

intention.self_as_context:
  - say: We'll look for something steady, underneath all that changes.

intention.values:
  - say: We'll take some time to listen for what matters to you.

intention.committed_action:
  - say: We'll look for a way forward, small enough to manage.

intention.grounding:
  - say: We'll start with simple, solid things that are right here.

intention.autopilot:
  - say: We'll slow down enough to notice what usually slips past.

intention.self_compassion:
  - say: We'll try treating you like someone worth being kind to.

intention.connection:
  - say: We'll feel for the threads that still join you to other people.

intention.savouring:
  - say: We'll slow down, and give what's good a chance to sink in.

intention.sleep:
  - say: From here on, everything can get slower.
