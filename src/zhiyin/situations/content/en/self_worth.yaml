self_worth.general:
  recap: not feeling good enough
  reflect:
    - It's painful to go around feeling you're not good enough.
    - You can't walk away from criticism that comes from inside.
    - Doubting yourself like that makes everything take more effort.
    - I'm sorry you're seeing yourself so harshly.
  insight:
    - A thought you've had many times can feel like a fact just because it's familiar.
    - Self-doubt keeps score unfairly, counting every failure and putting the successes down to luck.
    - You don't have to think highly of yourself before you start treating yourself fairly.
  ask:
    - text: When does that feeling get loudest?
      choices:
        When I make a mistake: So one slip gets treated as evidence about all of you.
        Around other people: It's hard to be with people while you're measuring yourself the whole time.
        When I'm alone: With nobody else there, that voice gets no argument.
        It's always there: Something that constant can start to pass for the truth.
    - How would someone who's fond of you describe you?
    - When do you first remember feeling this way about yourself?
  step:
    - You could take one harsh thought and say it again starting with "I'm having the thought that", and notice whether it loosens a little.
    - Maybe write down one thing you did lately that was kind or took effort, without adding a "but".
    - You might find a warm message someone once sent you, and keep it where it's easy to reread.
self_worth.comparing:
  recap: the way you measure yourself against others
  reflect:
    - It hurts to look around and feel that everyone's ahead of you.
    - Comparing can take the shine off things you were happy with a minute before.
    - It's tiring when other people's lives keep turning into a scoreboard.
    - Someone else's good news can sting, even when you wish them well.
  insight:
    - It's easy to take the best bit of several people's lives and measure yourself against someone who doesn't exist.
    - You know your own story with all the doubts left in, and theirs only as it's shown.
    - Envy can be a clue to something you want, once you take the self-blame out of it.
  ask:
    - text: What usually sets the comparing off?
      choices:
        Social media: There's always someone on there having the best day of their year.
        Friends or people my age: Starting out alongside someone makes it feel like a race, even on different roads.
        Other people compare me: Hear that enough and you can end up doing it for them.
    - What do they have that you'd really want for yourself?
    - If nobody else could see your life, what would you be pleased with?
  step:
    - You could mute, just for a week, the few accounts that most often leave you feeling behind.
    - Maybe write down one thing you can do or handle now that you couldn't a couple of years ago.
    - You might name the exact thing you envy, and think of one tiny move towards your own version of it.
self_worth.self_blame:
  recap: how much you've been blaming yourself
  reflect:
    - It's painful to feel you're in the wrong.
    - Guilt can make you go through the same thing over and over.
    - It sounds as though you've been putting yourself on trial.
    - This is clearly troubling you, and it can't be easy to talk about.
  insight:
    - Most things have several causes, and guilt tends to leave out all the ones that aren't you.
    - Even where some of it's yours, you can take responsibility without punishing yourself indefinitely.
    - Blaming yourself can sometimes feel easier than accepting how much was out of your hands.
  ask:
    - text: What does the blame mostly say?
      choices:
        I should've known better: You're judging with what you know now, which is more than you had then.
        I hurt someone: That's hard to live with, and minding about it is where any repair starts.
        I'm a bad person: That's a verdict on the whole of you, and nobody's summed up by their worst moments.
        It's always my fault: When the answer's always you, the question may not be getting a fair hearing.
    - What else played a part, besides you?
    - What would you say to someone you love who felt this way?
  step:
    - You could list everything that contributed, including other people and plain chance, and put your own part down last.
    - If there's something to put right, you might note one small way to begin, and if there isn't, write that down too.
    - Maybe tell one fair-minded person the story, and ask how it looks from where they stand.
self_worth.people_pleasing:
  recap: the worry about what other people think
  reflect:
    - It's tiring to be always keeping track of how everyone feels about you.
    - With so much attention on other people, what you want can get lost.
    - Even the chance of someone being displeased can be hard to bear.
    - Keeping everyone happy is a job that never finishes.
  insight:
    - Feeling guilty after putting yourself first may only mean that you're not used to it.
    - Someone can be disappointed with you for a moment and go on liking you.
    - Reading people closely is a skill you probably learned for good reasons, and it needn't be on all the time.
  ask:
    - text: What do you fear would happen if you displeased someone?
      choices:
        They'd stop liking me: Then being liked must feel like something you have to keep earning.
        There'd be a row: Going along with it buys some peace, though you're the one who pays.
        I'd feel selfish: Having limits can feel like selfishness when you've rarely been allowed them.
    - Who can you be honest with and not worry afterwards?
    - What would you do differently if you knew nobody would mind?
  step:
    - You could try saying "Let me get back to you" to the next request, and use the pause to ask yourself what you want.
    - Maybe voice one small preference with someone safe, like what to watch, and see what actually happens.
    - You might write down the few people whose opinion really matters to you, and check the list when you start worrying.
self_worth.perfectionism:
  recap: the fear of getting it wrong
  reflect:
    - It's hard to feel at ease when getting it wrong matters so much to you.
    - The thought of falling short seems to put real pressure on you.
    - Being afraid to get it wrong can make it hard for you to start or to stop.
    - You want to do well, and the fear of not managing it is tiring.
  insight:
    - Fear of failing usually shows how much something matters to you, and says little about how it will go.
    - One thing going badly would be something that happened, and it wouldn't be the whole of you.
    - The people you trust most have probably made mistakes in front of you, and you trust them anyway.
  ask:
    - text: How does it show up most for you?
      choices:
        I put off starting: As long as it isn't started, it can't be wrong, so the delay makes a kind of sense.
        I can't stop checking: Each check buys a little calm, and it never lasts long.
        I dwell on mistakes: One flaw gets all the attention, and everything you did well gets none.
    - What would a mistake seem to say about you?
    - What would you accept as good enough from someone else?
  step:
    - You could write down what finished looks like before your next task, and stop when you get there.
    - Maybe do one low-stakes thing just adequately, like sending a message without rereading it, and see what follows.
    - You might give yourself ten minutes to make a deliberately rough first attempt that nobody else will see.
