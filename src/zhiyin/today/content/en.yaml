# Anything here may be read over a shoulder, so none of it names a trouble or quotes the person.
due:
  follow_up: You told me about something that was coming up
  # The events that are harmless to name. Not an interview, which an employer may not know of.
  events:
    exam: How did the exam go?
    presentation: How did the presentation go?
    meeting: How did the meeting go?
    deadline: How are you, now the deadline has passed?
    trip: How was the trip?
    contest: How did the competition go?
    start: How was your first day?
  session: A session is waiting where you left it
  exercise: A Rethink is waiting where you left it
  homework: Something to try, from your last session

steps:
  day:
    - title: A glass of water
      text: Pour some water and drink it slowly, noticing how warm or cool it is. If you haven’t eaten, add a bite of anything.
    - title: Feet on the floor
      text: Sit, and press both feet gently into the floor. Let your shoulders drop. Then name five things you can see, slowly.
    - title: Three words to someone
      text: Send “thinking of you” to one person who is easy to be with. You don’t have to explain anything.
    - title: One song
      text: Put on one familiar, gentle song. Pick out a single instrument and follow it for as long as you can.
  night:
    - title: Something warm
      text: Pull a blanket or a jumper around you and rest a hand on your arm. Notice the weight and the warmth, and stay there a little.
    - title: Three sounds
      text: Let whatever is under you take your weight. Listen for the furthest sound, then a nearer one, then the nearest.
    - title: A little light
      text: Turn on one soft light and take a few sips of water. Name five things you can see. Nothing has to be decided tonight.

week:
  days: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  on_days: on {days}
  today: today
  often: on several days
  comma: ", "
  and: " and "
  talked: You came to talk {when}.
  topic.work: Work came up more than once.
  topic.study: Your studies came up more than once.
  topic.sleep: Sleep came up more than once.
  session: You made time for a session {when}.
  practised: You also tried what you took away.
  rethought: You looked closely at a hard thought {when}.
  rethought.eased: By your own rating, it weighed less afterwards.
  rethought.some: It shifted in part, which is often how it goes.
  rethought.stuck: It didn’t feel lighter afterwards. That happens, and it doesn’t mean you did it wrong.
  meditated: You stopped for a meditation {when}.
  meditated.eased: You were less tense afterwards.
  meditated.some: Sometimes it eased the tension, and sometimes not.
  meditated.same: The tension didn’t ease, and it’s fine if something else suits you better.
  meditated.worse: One practice didn’t sit well with you, so it won’t be offered again.
  mood.low: Most of the days you checked in on were heavy ones.
  mood.good: Most of the days you checked in on were good ones.
  mood.good_but: Most of the days you checked in on were good ones, though not all.
  mood.mixed: Your check-ins show both better and harder days.
  mood.middling: Your check-ins were mostly somewhere in the middle.
  mood.lighter: The later ones were lighter than the first.
  mood.heavier: The later ones were harder than the first.
  mood.care: That is a lot to carry alone, and it’s worth telling someone you trust, or a doctor.
  questions:
    - What from this week would you like a little more of?
    - Was there a moment this week when you felt like yourself?
    - What helped this week, even slightly?
  questions_hard:
    - What got you through the hardest day?
    - Is there one thing you could put down for the coming week?
