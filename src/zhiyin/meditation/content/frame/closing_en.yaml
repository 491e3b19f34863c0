returning:
  - say:
      - We're coming to the end. If your eyes are closed, let them open when you're ready.
      - It's nearly time to finish. If your eyes are closed, let them slowly open.
    plain: We're coming to the end. Notice the room around you.
    depth: essential
    tags: [closed_eyes]
  - say: Move your fingers a little, or stretch, if that would feel good.
    plain: Notice the surface under you, and the warmth or coolness of the room.
    tags: [moving]
  - say: Take in where you are, and what time of day it is.
  - say: There's no need to rush into the next thing. Give yourself a moment first.
    depth: extended
  - say: If this stirred anything up, go easy, and perhaps talk it over with someone you trust.
    depth: extended
  - say: You can come back to this whenever it would help.
    depth: extended

help:
  - say: You don't have to manage this alone. A doctor or mental health professional can help.
    depth: essential

help.sleep:
  - say: Another day, it may help to tell a doctor or a mental health professional how things have been.
    depth: essential
    pause: medium

closing.anxiety:
  - say:
      - One thing at a time, {name}. Go gently.
      - Thank you for taking this time, {name}. One thing at a time.
    plain: One thing at a time. Go gently.
    depth: essential

closing.sadness:
  - say:
      - Be tender with yourself today, {name}.
      - Thank you for staying, {name}. Take good care of yourself.
    plain: Be tender with yourself today.
    depth: essential

closing.loneliness:
  - say: May some warmth find you today, {name}.
    plain: May some warmth find you today.
    depth: essential

closing.anger:
  - say: You made time to pause, {name}. Go at your own pace.
    plain: You made time to pause. Go at your own pace.
    depth: essential

closing.shame:
  - say: You deserve kindness, {name}, including your own.
    plain: You deserve kindness, including your own.
    depth: essential

closing.fatigue:
  - say: Go slowly, {name}, and rest when you can.
    plain: Go slowly, and rest when you can.
    depth: essential

closing.joy:
  - say: Enjoy the rest of your day, {name}.
    plain: Enjoy the rest of your day.
    depth: essential

closing.neutral:
  - say: Thank you for taking this time, {name}. Go well.
    plain: Thank you for taking this time. Go well.
    depth: essential

closing.sleep:
  - say:
      - In a moment my voice will fade, and you can stay just as you are.
      - I'll grow quiet soon. You can stay snug, just where you are.
    depth: essential
    pause: medium
  - say: There's no need to get up when this finishes.
    pause: medium
  - say: Only the bed, and the warmth, and the slow hours.
    depth: extended
    pause: medium
  - say: Drifting a little, and resting. Drifting again.
    pause: medium
  - say: Everything else can wait, quietly, outside the door.
    depth: extended
    pause: medium
  - say: Softer now, and slower, and further away.
    depth: extended
    pause: medium
  - say:
      - Rest well, {name}.
      - Sleep well, {name}.
    plain: Rest well.
    depth: essential
    pause: medium
