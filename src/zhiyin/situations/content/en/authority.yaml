authority.general:
  recap: the trouble with someone who has power over you
  reflect:
    - This is someone who has a say over your future, which raises the stakes of everything.
    - With someone in that position, you can't always say what you really think.
    - One person with power over you can set the mood of your whole day.
    - It's tiring having to be so careful around someone.
  insight:
    - When someone has power over you, watching their every mood is a very natural thing to start doing.
    - Their position gives them a say over your work, and that's a long way short of knowing your worth.
    - What works between equals often doesn't with someone above you, so it's no failing if you're stuck.
  ask:
    - text: What's hardest about dealing with them?
      choices:
        I never know what's coming: Without a pattern to go on, you end up braced all the time.
        Nothing's ever good enough: It's hard to keep trying when you can't find the finish line.
        They don't listen: That's frustrating, especially when you're the one who lives with their decisions.
        So much depends on them: With that much at stake, even small exchanges can feel risky.
    - Who else has seen what it's like?
    - What do you most want to protect while this is going on?
  step:
    - You could start a private note of what happens and when, just the facts, so you aren't relying on memory.
    - Maybe ask someone you trust who knows this person how they've found it best to deal with them.
    - You might draft one small, polite request in writing, and leave it a day before deciding whether to send it.
authority.criticised:
  recap: the way you were criticised
  reflect:
    - Being spoken to like that stings, especially by someone you can't easily answer back.
    - Words from someone in that position can ring in your ears long afterwards.
    - It can make you feel very small, being criticised by someone with power over you.
    - I'm sorry, that's a horrible thing to be on the end of.
  insight:
    - What was said and how it was said are separate, and you can consider one without accepting the other.
    - Most people only think of what to say afterwards, because in the moment they're just getting through it.
    - Harsh words can feel truer than kind ones simply because they hit harder.
  ask:
    - text: What's stayed with you most?
      choices:
        The words they used: One phrase can lodge itself and play over and over.
        The way they said it: Tone can hurt in a way that's hard to explain to anyone who wasn't there.
        That other people know: Feeling exposed makes it worse, though onlookers often feel more sympathy than they show.
        Fearing they're right: That's the sorest bit, and even a fair point wouldn't be the whole truth about you.
    - How are you feeling about seeing them next?
    - What would you have liked to say, if it had been safe to?
  step:
    - You could write down what was said, underline anything that's actually useful and cross out what was only hurtful.
    - Maybe tell someone whose judgement you trust, so that one voice isn't the only one you're hearing.
    - You might write the reply you wish you could give, somewhere private where it can't be sent by accident.
authority.unfair:
  recap: being treated unfairly by someone in charge
  reflect:
    - It's galling to feel unfairly treated by someone who holds so many of the cards.
    - You're having to keep cooperating with something that feels wrong to you.
    - Unfairness is hard to swallow, and harder when objecting could cost you.
    - It hurts to do your part and not get what you feel you've earned.
  insight:
    - Keeping quiet while you work out your options doesn't mean you've agreed to it.
    - Anger with nowhere safe to go often turns into tiredness or self-doubt.
    - One person can seem to hold every key, though they usually have rules and people to answer to as well.
  ask:
    - text: What's it costing you most?
      choices:
        My time and energy: Those are hard to give when you don't feel you've had a choice.
        Credit for my work: Whoever gets the credit, the ability that did the work is yours.
        My future plans: It's frightening to have your next step sitting in someone else's hands.
        My motivation: It's hard to keep caring when effort and reward have come apart.
    - Who might quietly be on your side?
    - What would a fair outcome look like to you?
  step:
    - You could start a dated record of what you did and what was agreed, and keep it somewhere private.
    - Maybe look up who gives confidential advice where you are, such as a union or student adviser, without committing to anything.
    - You might draft a short, neutral message confirming what's been agreed, so there's something in writing if you choose to send it.
authority.afraid_to_speak:
  recap: how risky it feels to speak up
  reflect:
    - It's hard to speak up to someone whose reaction could really affect you.
    - There's something you need to say, and it doesn't feel safe to say it.
    - Holding your tongue over and over takes a lot out of you.
    - With someone in that position, even a small request can feel enormous.
  insight:
    - Being careful around someone with power is sensible, and it doesn't make you a coward.
    - Between staying silent and saying it all, there's usually something smaller, like asking for time to think.
    - From the outside, silence can look like being fine, so they may not know what it's costing you.
  ask:
    - text: What do you fear would happen if you spoke?
      choices:
        They'd get angry: Nobody wants to walk into that, so it makes sense that you hesitate.
        They'd think less of me: It's hard to ask for anything while you feel you're being marked.
        I'd pay for it later: That's a risk worth taking seriously, and you're the best judge of it.
        I'd freeze: It's hard to find words under pressure, which is why writing can be easier.
    - How have they responded when other people have asked for things?
    - If there were no risk at all, what would you say?
  step:
    - You could write the smallest version of what you need in two polite sentences, with no obligation to send it.
    - Maybe practise one line that buys you time, like "Let me check what I've got on and get back to you".
    - You might ask someone who's dealt with them for longer what timing and wording tend to go down best.
