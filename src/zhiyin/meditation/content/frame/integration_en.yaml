gathering:
  - say:
      - Now let the practice rest, and take a moment with nothing to do.
      - You can stop practising now, and simply be here for a moment.
    pause: medium
  - say: "Notice how you are, compared with when we began. Different, or much the same: either is all right."
    pause: medium

integration.anxiety:
  - say:
      - When you think of {situation} again, the worry may come too. You can be worried, and still do the next thing.
      - You don't have to feel calm about {situation}. You only have to meet one moment at a time.
    plain: The worry may come back. You can be worried, and still do the next thing.
    depth: essential
    pause: medium
  - say: Some of what happens is up to you, and some of it isn't. You only need to look after your part.
    pause: medium
  - say: And if you notice {sensation} later on, let it remind you to slow down.
    plain: When you next feel yourself speeding up, let that remind you to pause.
    depth: extended
    pause: medium

integration.sadness:
  - say: A few minutes can't change how you feel about {situation}. But you've kept yourself company in it, and that counts.
    plain: The sadness may still be here. But you've kept yourself company in it, and that counts.
    depth: essential
    pause: medium
  - say: There's no timetable for this. Some hours will be heavier, and some a little lighter.
    pause: medium
  - say: It's all right to ask less of yourself for a while.
    depth: extended
    pause: medium

integration.loneliness:
  - say: When you think about {situation}, remember that wanting closeness is nothing to be ashamed of.
    plain: The loneliness may still be here. Wanting closeness is nothing to be ashamed of.
    depth: essential
    pause: medium
  - say: There may be one small way to be near people soon. A message, a hello, or just a place where others are.
    pause: medium
  - say: It needn't be a deep conversation. Small, ordinary contact counts as well.
    depth: extended
    pause: medium

integration.anger:
  - say: You may still feel angry about {situation}. You can take that seriously, and still choose what you do next.
    plain: You may still feel angry. You can take that seriously, and still choose what you do next.
    depth: essential
    pause: medium
  - say: If something needs saying, you can pick the time, and pick the words.
    pause: medium
  - say: Pausing doesn't mean it was all right. It means the next move is yours.
    depth: extended
    pause: medium

integration.shame:
  - say: When your mind goes back to {situation}, remember that it's one part of a whole life. There's much more to you.
    plain: When the harsh voice comes back, remember that it only tells one part. There's much more to you.
    depth: essential
    pause: medium
  - say: If there's something to put right, you can do that without punishing yourself first.
    pause: medium
  - say: Everyone has pages they'd rather not read aloud. You still belong here with everyone else.
    depth: extended
    pause: medium

integration.fatigue:
  - say: Even with {situation}, you don't have to give everything you've got. Keep a little for yourself.
    plain: When you go back to things, you don't have to give them everything. Keep a little for yourself.
    depth: essential
    pause: medium
  - say: Perhaps there's one thing that could wait, or be done just well enough.
    pause: medium
  - say: A short pause won't make up for all that tiredness. You're allowed to need more than this.
    depth: extended
    pause: medium

integration.joy:
  - say: Think once more of {situation}, and let yourself be glad. It doesn't have to last forever to be real.
    plain: Let yourself be glad a little longer. It doesn't have to last forever to be real.
    depth: essential
    pause: medium
  - say: There may be someone you'd enjoy telling, or some small way to mark the day.
    pause: medium
  - say: On a harder day, it may help to remember that you can feel like this, too.
    depth: extended
    pause: medium

integration.neutral:
  - say: When you turn back to {situation}, see if a little of this slower pace can come with you.
    plain: When you turn back to your day, see if a little of this slower pace can come with you.
    depth: essential
    pause: medium
  - say: Think of the very next thing you'll do, and imagine doing only that.
    pause: medium
  - say: You don't need a special reason to stop like this. An ordinary day is reason enough.
    depth: extended
    pause: medium

integration.trauma:
  - say: You needn't do anything about {situation} right now. You're here in this room, today.
    plain: Nothing is needed from you right now. You're here in this room, today.
    depth: essential
    pause: medium
  - say: If something pulls you away later, you can touch what's near you, and say where you are.
    pause: medium
  - say: You chose how much of this to do. That choice stays with you.
    depth: extended
    pause: medium

taking_along.present_moment:
  - say: Whenever your mind runs ahead, or back, one thing you can feel right now is enough to return to.
    pause: medium
  - say: You might pick an everyday moment for it, like waiting for water to boil.
    depth: extended
    pause: medium

taking_along.acceptance:
  - say: "When a strong feeling comes, you might say: this is here, and I can make some room for it."
    pause: medium
  - say: Making room for a feeling doesn't mean putting up with everything. You can still change what needs changing.
    depth: extended
    pause: medium

taking_along.defusion:
  - say: "The next time a thought grabs hold, you might say: ah, there's that thought again."
    pause: medium
  - say: Then ask whether following it would help just now. If it wouldn't, it can talk while you get on.
    depth: extended
    pause: medium

taking_along.self_as_context:
  - say: "When things get loud, you might remind yourself: I'm the one noticing this, and there's more to me than this."
    pause: medium
  - say: You've been there through every mood you've ever had, and each of them has changed.
    depth: extended
    pause: medium

taking_along.values:
  - say: "When you're unsure what to do, you might ask: what sort of person do I want to be, just in this next hour?"
    pause: medium
  - say: Everyone loses the direction sometimes. You can turn towards it again from anywhere.
    depth: extended
    pause: medium

taking_along.committed_action:
  - say: You don't have to wait until you feel like it. Often the willingness turns up after you've begun.
    pause: medium
  - say: And if you don't manage it, that only means the step could be smaller.
    depth: extended
    pause: medium

taking_along.grounding:
  - say: Wherever you go, there'll be something solid under you, and something nearby to touch.
    pause: medium
  - say: It takes only a few seconds to find them, and nobody needs to know you're doing it.
    depth: extended
    pause: medium

taking_along.autopilot:
  - say: You might choose one ordinary thing today, like washing your hands, and be there for all of it.
    pause: medium
  - say: Everyone slips back into rushing. The moment you notice, you have a choice again.
    depth: extended
    pause: medium

taking_along.self_compassion:
  - say: "When you catch yourself being harsh, you might ask: how would I say this to someone I care about?"
    pause: medium
  - say: Kindness can feel awkward at first, like any new language. It's fine to start with a few words.
    depth: extended
    pause: medium

taking_along.connection:
  - say: The next person you come across has worries and hopes of their own. You might quietly wish them well.
    pause: medium
  - say: And when someone offers you a little warmth, see if you can let it reach you.
    depth: extended
    pause: medium

taking_along.savouring:
  - say: The next time something pleasant happens, however small, try staying with it a few seconds longer.
    pause: medium
  - say: It doesn't cancel anything difficult. The two can sit side by side.
    depth: extended
    pause: medium

onward:
  - say: Perhaps there was one moment in this practice, or a few words, that you'd like to keep.
    depth: extended
    pause: long
  - say: Think of a time in the next day or so when a pause like this might help.
    depth: extended
    pause: medium
  - say: What would you like to say to yourself then? A few plain words will do.
    depth: extended
    pause: long
    completes: true
  - say: You won't need to remember all of this. One small piece is plenty.
    depth: extended
    pause: medium
  - say: Let a few breaths come and go, in their own time.
    plain: Let a few quiet moments go by, in their own time.
    depth: extended
    pause: long
    tags: [breath]
  - say: For now, stay a little longer, with nothing being asked of you.
    pause: long

integration.sleep:
  - say: There's nothing more to follow now. Just lying here is enough.
    pause: medium
  - say:
      - You don't have to make sense of {situation}. This time is only for resting.
      - Any more thinking about {situation} can wait until you're up. This time is only for resting.
    plain: Whatever is unfinished can wait until you're up. This time is only for resting.
    depth: essential
    pause: medium
  - say: Whatever you managed today, and whatever you didn't, the day is over.
    pause: medium
  - say: If some feeling is still here, it can lie down beside you. It may be tired too.
    pause: long
  - say: Your breath goes on by itself, like small waves a long way off.
    plain: Time goes on by itself, like small waves a long way off.
    depth: extended
    pause: medium
    tags: [breath]
  - say: If you wake later, you won't have lost anything. The bed will be here, just like this.
    pause: medium
  - say: For these few hours, nothing to get ready. Nothing to put right. Nothing to explain to anyone.
    depth: extended
    pause: medium
  - say: Thoughts may be getting looser now, starting somewhere and not quite finishing.
    depth: extended
    pause: long
  - say: Sleep can come when it comes. Until then, there's the pillow, and the quiet.
    pause: long
  - say: The clock can look after the time. You don't need to know it.
    depth: extended
    pause: medium
  - say: The walls and the ceiling stay just where they are, all through the hours.
    depth: extended
    pause: medium
  - say: The warmth gathers slowly under the covers, without your doing anything.
    depth: extended
    pause: long
  - say: All over the world, creatures are curled up in their own small places, resting.
    depth: extended
    pause: medium
  - say: And you have this place, and this stretch of quiet.
    depth: extended
    pause: long
    completes: true
  - say: The gaps between my words can get wider, and softer.
    depth: extended
    pause: medium
  - say: Resting, and resting a little more.
    depth: extended
    pause: long
