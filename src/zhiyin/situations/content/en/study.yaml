study.general:
  recap: how things are with your studies
  reflect:
    - When your studies are hard going, it can feel like your whole life is.
    - You're having a hard time with your studies, and that can be difficult to switch off from.
    - A lot can seem to hang on your studies, so it makes sense that this gets to you.
    - I'm sorry your studies are getting you down.
  insight:
    - Most students hide how hard they're finding it, so everyone thinks everyone else is fine.
    - Being assessed all the time makes it easy to confuse how you're doing with who you are.
    - Studying has no clocking-off time, so it's easy to feel guilty whenever you stop.
  ask:
    - text: Which side of it is hardest at the moment?
      choices:
        The work itself: It's discouraging to sit with something that won't come easily.
        The pressure to do well: Pressure uses up the very attention you need for learning.
        The people there: It's hard to learn anywhere you don't feel at ease.
        I've lost interest: Then every bit of it has to run on willpower, which is tiring.
    - What does an ordinary day of it look like for you?
    - What do you want out of it, leaving aside what anyone else wants?
  step:
    - You could write down everything about your studies that's nagging at you, and pick the smallest one to deal with first.
    - Maybe look up one person whose job is to help students, like a tutor or adviser, and note how to reach them.
    - You might ask a classmate how they're really finding things, and tell them a little of your side.
study.exam_ahead:
  recap: the big test that's ahead of you
  reflect:
    - With that coming up, it's hard to properly relax.
    - It's nerve-racking when so much seems to ride on one result.
    - The run-up can be harder than the thing itself.
    - However much you prepare for something like this, it rarely feels like enough.
  insight:
    - Feeling ready and being ready are different things, and plenty of people do fine without the feeling.
    - While you're preparing you look mostly at the gaps, so what you already know goes unnoticed.
    - Nerves don't have to go away for you to think clearly enough on the day.
  ask:
    - text: What worries you most about it?
      choices:
        Running out of time: When time's short, choosing what to leave out is part of preparing well.
        Going blank: That's a really common fear, and a blank moment needn't decide the whole thing.
        Letting people down: So you're facing this with other people's hopes on your mind as well.
        What happens if I fail: From here it can look like the only door, which makes it very frightening.
    - Which part do you feel most solid on?
    - What have you been telling yourself the result would mean?
  step:
    - You could pick one small piece of the preparation, set a timer for ten minutes and do only that.
    - Maybe write your worries about it down for five minutes, so they're on paper and taking up less room in your head.
    - You might decide now what time you'll stop preparing each day, and treat the rest afterwards as part of the plan.
study.bad_result:
  recap: the result that wasn't what you'd hoped
  reflect:
    - I'm sorry, that's a really disappointing thing to find out.
    - It hurts when it doesn't go the way you'd hoped.
    - A result like that can make your stomach drop every time you remember it.
    - This mattered to you, so of course it stings.
  insight:
    - A mark records how one piece of work went, and leaves out nearly everything else about you.
    - Disappointment narrows the view, so other routes are usually hard to see at first.
    - You're allowed to be upset for a while before you start learning any lessons from it.
  ask:
    - text: What's the worst part of it for you?
      choices:
        I worked so hard: It's bitter when the effort doesn't show in the result.
        Telling other people: Dreading their faces can be as bad as the result itself.
        What it means for later: It's unsettling when a plan you were counting on is suddenly in doubt.
        I could've done more: That's a sore thought, and it's always clearer afterwards than it was at the time.
    - What have you been saying to yourself since you found out?
    - Who would think just the same of you, whatever the result?
  step:
    - You could put the result out of sight and spend ten minutes on something comforting, leaving any big decisions for another day.
    - Maybe draft a short message asking for feedback and what your options are, to send when you feel ready.
    - You might tell one person who's likely to be kind, and say whether you want ideas or just sympathy.
study.falling_behind:
  recap: the struggle to keep up with your studies
  reflect:
    - It's stressful trying to catch up while new work keeps coming.
    - When you feel behind, even opening the books can bring on the dread.
    - It can seem as though everyone else is moving on without you.
    - Feeling behind follows you around, even when you're meant to be resting.
  insight:
    - The further behind you feel, the harder it is to look, and that loop catches very capable people.
    - Catching up rarely means doing everything you missed, as some parts matter far more than others.
    - Sometimes one missed piece early on is what's making everything after it seem impossible.
  ask:
    - text: What's making it hardest to keep up?
      choices:
        There's just too much: Then something may have to be done less well, and that can be a sensible choice.
        I don't understand it: More hours alone rarely fix that, and needing it explained differently is very ordinary.
        I can't concentrate: Worry about being behind can eat the concentration you need to catch up.
        Other things in my life: Then you're studying with only part of your energy free.
    - When did it start to slip?
    - Who could you be honest with about where you've got to?
  step:
    - You could list what's outstanding, choose the piece that counts most and give it just ten minutes.
    - Maybe send a teacher two lines saying you've fallen behind and asking what to focus on first.
    - You might find the first point where you stopped following, and turn it into one question to ask a classmate.
study.thesis:
  recap: the research that's got stuck
  reflect:
    - When research stalls, you can work all day and have nothing to show for it.
    - A project like that sits at the back of your mind whatever else you're doing.
    - It's lonely being stuck on something hardly anyone else knows in detail.
    - You keep having to face a piece of work that won't move.
  insight:
    - Finished papers hide all the dead ends, so being stuck feels much rarer than it is.
    - The better you know a subject, the more flaws you can see, so doubt often grows along with skill.
    - People often wait to be clear before they write, when writing badly is how it gets clear.
  ask:
    - text: Where does it feel most stuck?
      choices:
        Getting words down: It's hard to write a sentence while you're already hearing it criticised.
        The results aren't working: That's demoralising, and results can refuse to come even when the work is careful.
        I've lost the direction: That close to it, it's very easy to lose sight of the whole.
        I can't face opening it: By that point the dread can be more tiring than the work.
    - Who do you get to talk it through with?
    - What would a good-enough version look like?
  step:
    - You could open a blank page and write for ten minutes, as badly as you like, starting with "What I'm trying to say is".
    - Maybe explain the sticking point out loud, to a friend or a voice note, in words anyone could follow.
    - You might write down one next action so small it's almost silly, like fixing a single caption, and do only that.
