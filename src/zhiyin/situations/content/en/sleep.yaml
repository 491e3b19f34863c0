sleep.general:
  recap: how badly you've been sleeping
  reflect:
    - Everything's harder when you don't feel rested.
    - I'm sorry sleep isn't giving you the rest you need.
    - When your sleep is off, you can feel it right through the day.
    - You've still got the days to get through, however the nights go.
  insight:
    - Poor sleep makes problems look bigger and you feel smaller, so go gently with any conclusions.
    - Sleep is one of the few things that gets harder the more you try.
    - After some bad nights, worrying about sleep can become the very thing that disturbs it.
  ask:
    - text: Which part of the night gives you most trouble?
      choices:
        Dropping off: That stretch in the dark can feel endless.
        Waking in the night: Broken sleep can leave you feeling you've hardly had any.
        Waking too early: It's a lonely time to be awake, with the day not even started.
        I never feel rested: That's discouraging, and worth mentioning to a doctor if it keeps up.
    - How's it affecting your days?
    - What was going on in your life when your sleep changed?
  step:
    - You could choose one getting-up time to keep for the next few days, and get some daylight soon after it.
    - Maybe give yourself ten quiet minutes before bed, with the lights low and nothing to answer or finish.
    - You might start a simple note of how each night goes, to show a doctor if this carries on.
sleep.cant_sleep:
  recap: the trouble getting to sleep
  reflect:
    - It's so frustrating to need sleep and not be able to get there.
    - Time goes very slowly when you're lying awake.
    - Being awake when everyone else seems to be asleep can be lonely.
    - You want to switch off, and something in you just won't.
  insight:
    - Sleep can't be made to come, so you're allowed to stop working at it and just rest.
    - Things tend to look worse in the dark, when you're tired and can't act on any of them.
    - Counting the hours you've got left tends to wake you up more than almost anything.
  ask:
    - text: What tends to keep you awake?
      choices:
        My mind won't stop: Bed is often the first quiet moment, so everything you've put off thinking about turns up.
        My body won't settle: A body can be worn out and on alert at the same time.
        Worrying about not sleeping: That's a cruel loop, and it loosens a little when resting is the only goal.
        Nothing I can name: Sometimes there's no reason to find, and you haven't done anything wrong.
    - Where does your mind go while you're lying there?
    - What's helped you drift off in the past?
  step:
    - When sleep won't come, you could get up and sit somewhere dim with something dull to read, and go back once you're drowsy.
    - Maybe write down whatever's circling, with a time in the daytime when you'll look at it, and turn the clock away.
    - As you lie there, you might pick a harmless word and slowly picture things beginning with each of its letters.
sleep.nightmares:
  recap: the bad dreams
  reflect:
    - A bad dream can leave you shaken long after you know it wasn't real.
    - It's horrible when even sleep doesn't feel like a safe place.
    - The fear in a dream is real fear, and your body goes through all of it.
    - I'm sorry, that's a rotten way to wake up.
  insight:
    - You don't choose your dreams, and they aren't predictions or secret wishes.
    - Bad dreams often come with stressful times, even when they seem to be about something else entirely.
    - Nightmares that keep coming back are something doctors and counsellors can help with, though few people think to ask.
  ask:
    - text: What's it like for you after you wake?
      choices:
        I'm scared to sleep again: Of course you'd be wary of going back to where it happened.
        It stays with me: The mood of a dream can hang around long after the story fades.
        I'm just exhausted: A night like that can feel more like work than rest.
    - What helps you feel you're properly back in the room?
    - How have your waking hours been lately?
  step:
    - After a bad dream, you could put on a soft light, feel the bed or floor under you and say where you are.
    - Maybe put something comforting within reach of the bed, like a soft jumper or a familiar recording, ready for if you wake.
    - You might note how often the dreams come, without the details, so you can tell a doctor or counsellor if they continue.
