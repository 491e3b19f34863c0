money.general:
  recap: the worry about money
  reflect:
    - I'm sorry you've got money to worry about.
    - Part of your mind is probably always doing sums.
    - When money's on your mind, even small decisions can tire you out.
    - It's hard for you to feel settled while money's a worry.
  insight:
    - People rarely talk honestly about money, so those around you may be less comfortable than they look.
    - Money worry is often about safety, which is why it's so hard to just put aside.
    - Your finances depend on a lot that you never chose, so they're a poor measure of you.
  ask:
    - text: Which part of it is most on your mind?
      choices:
        Day-to-day costs: Those come round so often that you never get to forget about it.
        The future: It's hard to feel safe now when you can't see how later adds up.
        People relying on me: Then you're worrying on their behalf as well as your own.
    - Who can you talk honestly with about money?
    - What would having enough look like for you?
  step:
    - You could spend ten minutes writing down what's coming in and going out this month, and stop there for today.
    - Maybe look up a free, non-profit money advice service, and save the details.
    - You might set one regular daytime slot for money matters, and jot worries down for then when they turn up at other times.
money.debt:
  recap: the money that's owed or lost
  reflect:
    - Money trouble on that scale can be the first thing you think of when you wake.
    - It's frightening to look at a figure and not see how you'll make it up.
    - A hole in your finances can make it feel as though everything else is on hold.
    - Money trouble isn't easy to talk about, so thank you for telling me.
  insight:
    - Shame keeps people alone with money trouble, when advisers see it every day and often know of options.
    - The urge to fix it all in one go is strong, and that's when risky offers look most tempting.
    - However big the figure is, it's a problem you have, and you're worth far more than it.
  ask:
    - text: What's the hardest part to live with?
      choices:
        Not seeing how to fix it: That's frightening, and you don't have to find the answer alone or all at once.
        Being chased for it: That's so stressful, and a free debt adviser can explain your rights.
        Blaming myself: Going over it is punishing, and you deserve help however it came about.
        Keeping it secret: Hiding it can take as much out of you as the money does.
    - Who knows about it so far?
    - What feels most urgent, and what could wait a little?
  step:
    - You could look up a free, non-profit debt or money adviser, and steer clear of anyone charging upfront to make it go away.
    - Maybe list the amounts and any dates on one page, with someone beside you if it's hard to look.
    - You might promise yourself a day's wait and one conversation with someone you trust before any new borrowing or attempt to make it back.
money.short:
  recap: not having enough to cover the basics
  reflect:
    - It's frightening when the money won't stretch to the basics.
    - Having to choose between things you really need is exhausting.
    - With nothing spare, any small surprise becomes a crisis.
    - Not knowing how you'll manage can crowd out every other thought.
  insight:
    - When there simply isn't enough, even perfect budgeting can't make it add up.
    - Being short of money uses up a lot of thinking, so no wonder if everything else feels harder.
    - Support schemes exist for exactly this, and you don't have to be the worst off to ask.
  ask:
    - text: What's most pressing?
      choices:
        The rent: Worry about your home goes deep, and a free housing adviser can tell you where you stand.
        The bills: Some providers have hardship arrangements, though you usually have to ask.
        Food: That can't wait, and a food bank or community kitchen may be able to help quickly.
        All of it at once: That's overwhelming, and food and a roof are the ones to think of first.
    - How are you holding up in yourself?
    - Who or what has helped when things were tight before?
  step:
    - You could contact a free advice service or local charity and ask what emergency help you might be entitled to.
    - Maybe draft a short message about one payment, saying you're struggling and asking what arrangements they can offer.
    - You might list what's due this week only, with food, housing and anything that keeps you safe at the top.
