future.general:
  recap: the uncertainty about where life's heading
  reflect:
    - It's unsettling not being able to see where your life is going.
    - The future can feel enormous when you try to look at all of it at once.
    - You're having to get on with today without knowing what it's leading to.
    - You'd like some sense of where you're heading, and it's hard to be without it.
  insight:
    - Most people's paths only look planned when they tell the story afterwards.
    - A sense of direction tends to come from trying things, and rarely from thinking alone.
    - You can choose something for the next while without choosing it for life.
  ask:
    - text: What's hardest about looking ahead?
      choices:
        I don't know what I want: That's hard to know, especially if you've mostly had to do what was needed.
        I'm afraid it'll go wrong: A blank space is very easy for fear to fill.
        I feel I'm running late: That feeling can make every option look like it has to work first time.
    - What would you like an ordinary day to have in it, a few years from now?
    - What are you curious about, even slightly?
  step:
    - You could note a few recent moments when you felt interested or useful, and look for what they share.
    - Maybe ask someone whose life appeals to you how they really got there, wrong turns included.
    - You might shrink the question to the next month, and write down one thing you'd like to try in it.
future.decision:
  recap: the decision you're facing
  reflect:
    - It's tiring being pulled in different directions.
    - Choosing one thing means letting go of another, and that's hard.
    - You're having to decide without knowing how any of it turns out.
    - An open decision can sit in the back of your mind all day.
  insight:
    - When a choice is this hard, it's often because there's something real to be said for each side.
    - You can make a good decision and feel sad about the option you left.
    - How things turn out depends on what you do after choosing as well as on the choice.
  ask:
    - text: What makes it so hard to choose?
      choices:
        I'm afraid I'll regret it: You can only choose with what you know now, and that's all anyone can ask.
        Head and heart disagree: They may each be looking after something that matters to you.
        Other people's opinions: It's hard to hear yourself with so many voices in the room.
        No option feels good: Then it's about which cost you can best live with, and that's a hard choice.
    - Which way do you lean when you're feeling calmest?
    - What do you most want to protect, whichever way you go?
  step:
    - You could give each option a side of a coin and toss it, just to notice what you hope for while it's in the air.
    - Maybe write down the three things that matter most to you here, and see how each option treats them.
    - You might pick one fact that would make this clearer, and spend ten minutes finding it out.
