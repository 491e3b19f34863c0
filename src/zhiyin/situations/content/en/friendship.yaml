friendship.general:
  recap: how things are with the people around you
  reflect:
    - I'm sorry things aren't easy with the people around you.
    - These people are part of your life, so it makes sense that this gets to you.
    - It's unsettling when you don't feel quite at ease with someone.
    - When something's off between you and other people, it can nag at you all day.
  insight:
    - Friendships have no agreed rules, so two people can expect quite different things without knowing it.
    - You only ever see the outside of other people's friendships, with the awkward parts left out.
    - How you feel after seeing someone can tell you a lot about what you need.
  ask:
    - text: What would you most like from the people around you?
      choices:
        To be included: Being thought of without having to ask means a great deal.
        To be myself with them: It's tiring when company means editing yourself.
        More give and take: It's reasonable to want some of the effort to come your way.
        Less tension: It's hard to enjoy people while you're watching your step.
    - Who do you find easiest to be around?
    - What does being a good friend mean to you?
  step:
    - You could send a quick hello to someone you usually feel better for talking to.
    - Maybe write down what happened and what you took it to mean, and see whether there's a gap between the two.
    - You might mute the group chats for a little while, and give yourself a rest from working everyone out.
friendship.falling_out:
  recap: the falling-out
  reflect:
    - Falling out with someone can leave a knot in your stomach.
    - It's horrible when things turn awkward with someone who's part of your everyday life.
    - After a quarrel, it's hard to stop replaying who said what.
    - Being on bad terms with a friend can follow you around all day.
  insight:
    - After a row, two people can each take the other's silence to mean they don't care.
    - If some of it was yours, you can own that part without taking on the whole thing.
    - A quarrel often brings out something that had been rubbing for a while, which at least makes it possible to discuss.
  ask:
    - text: What would you like to happen between you?
      choices:
        I want to make up: Then this matters more to you than winning does.
        I want an apology: It's hard to move on before the hurt's been acknowledged.
        I need some space: Taking some space doesn't have to decide anything for good.
        I'm not sure yet: You can let the feelings settle before you work that out.
    - Which moment stung the most?
    - How do you imagine they'd tell the story?
  step:
    - You could write out everything you want to say without sending it, then pick the one sentence that matters most.
    - If you'd like to mend it, maybe try a short message like "I don't like how we left things, and I'm up for talking".
    - You might go and do something absorbing for ten minutes, and leave any replying until you feel cooler.
friendship.left_out:
  recap: feeling left out
  reflect:
    - It really hurts to feel on the outside.
    - Feeling forgotten by people you care about stings at any age.
    - It's hard when life seems to be going on among them without you.
    - Being left out is such a quiet thing that it's hard even to bring up.
  insight:
    - When nobody gives you a reason, it's easy to fill the gap with something wrong with you.
    - People are built to mind about belonging, so there's nothing petty in being hurt by this.
    - A group can feel like one wall, though the people in it may each feel quite differently about you.
  ask:
    - text: When does it sting the most?
      choices:
        Seeing them together: It's one thing to suspect it and another to have it in front of you.
        When nobody replies: An unanswered message can get louder by the hour.
        Even when I'm with them: Being there and not feeling part of it can be lonelier than staying home.
    - What have you been telling yourself about why?
    - Where have you felt most welcome, now or in the past?
  step:
    - You could pick the one person you feel easiest with and suggest something small, just the two of you.
    - Maybe mute the feed or chat that stings most for a day, so you're not forever bumping into it.
    - You might look up one group or activity that has nothing to do with these people, so they aren't your only option.
friendship.let_down:
  recap: being let down by a friend
  reflect:
    - It hurts in a particular way when it comes from a friend.
    - You trusted them, and you expected better.
    - Being let down can leave you wondering what the friendship meant to them.
    - This can't be easy to square with the friend you thought you had.
  insight:
    - Expecting a friend to treat you well was a reasonable thing to do.
    - Trust needn't be all or nothing, and you can keep someone in your life a little further out.
    - How someone responds to hearing they've hurt you often tells you more than the hurt itself.
  ask:
    - text: What's it left you feeling most?
      choices:
        Angry: Anger makes sense when a line that matters to you has been crossed.
        Sad: There's a loss in it, even if the friendship carries on.
        Foolish: Taking a friend in good faith is nothing to be embarrassed about.
        Wary of everyone: After a hurt like that, it's natural for your guard to go up all round.
    - What has this friendship meant to you?
    - What would you need from them to feel all right about it?
  step:
    - You could write down what you'd hoped they would do, which may show you what you need from here.
    - Maybe let yourself step back for a few days, with a simple "I need a bit of time" if they ask.
    - You might get in touch with someone who's been reliable, as a reminder of what that's like.
friendship.bullied:
  recap: the way you've been targeted
  reflect:
    - I'm sorry, nobody should be treated like that.
    - Being targeted can leave you on guard even when nothing's happening.
    - That's a horrible thing to go through, and it makes sense that it's got to you.
    - It's exhausting not knowing when the next thing's coming.
  insight:
    - This isn't your fault, and nothing about you makes it all right.
    - Cruel things can start to sound true just from being repeated.
    - Bullying is very hard to stop alone, so bringing someone in is a sensible response.
  ask:
    - text: How safe do you feel day to day?
      choices:
        Safe, but it hurts: It doesn't have to be physical to do real harm or to deserve help.
        I dread seeing them: Dread like that can take up far more of the day than they do.
        I'm afraid of being hurt: Please tell someone who can protect you as soon as possible, and call emergency services if you're in danger.
        It's over, but it lingers: It can take a long time to stop bracing, even once it's ended.
    - Who could you trust to take this seriously?
    - Where do you get to feel safe and like yourself?
  step:
    - You could tell one person who's in a position to help, even just by writing "I'm being treated badly and I need some support".
    - Maybe keep a private note of dates and save any messages, so you've got them if you choose to report it.
    - You might think about where you feel least safe, and ask someone to be with you there, or block the accounts if it's online.
friendship.worried:
  recap: your concern for someone who's having a hard time
  reflect:
    - I'm sorry they're going through this, and I can tell it's on your mind.
    - It's hard when someone you care about is struggling and you can't simply put it right.
    - What's happening to them is reaching you too.
    - You care what happens to them, so this isn't easy to watch.
  insight:
    - People often remember who stayed in touch long after they've forgotten what was said.
    - You can matter a great deal to someone without being able to solve their trouble.
    - It's happening to them, and you're still allowed to find it hard.
  ask:
    - text: What's hardest about this for you?
      choices:
        Not knowing what to say: There may be no right words, and telling them you're thinking of them still counts.
        I can't fix it: It's a helpless feeling when you'd do something if only you could.
        I'm scared for them: If you think they're in danger, please bring in someone who can reach them, or emergency services.
        It's wearing me out: You can care about them and still have limits on what you can give.
    - What do you think they'd most want from you at the moment?
    - Who else do they have around them?
  step:
    - You could send a short message like "I'm thinking of you, no need to reply".
    - Maybe ask whether they'd like an ear, a distraction or a hand with something, so you don't have to guess.
    - You might think of one other person they trust, so that looking out for them doesn't all fall to you.
friendship.social_fear:
  recap: how hard it can be around people
  reflect:
    - It's hard when being with people doesn't come easily to you.
    - Keeping an eye on how you're coming across is exhausting.
    - Something that looks effortless for other people can take all your nerve.
    - When you're not at ease with people, there isn't much room to be yourself.
  insight:
    - Nerves usually show far less on the outside than they feel on the inside.
    - People often come away from a conversation liking each other more than either of them guesses.
    - Friendships mostly grow from turning up in the same place many times, with no need to be dazzling.
  ask:
    - text: Which part is hardest for you?
      choices:
        The dread beforehand: By the time you arrive, you've already been through it several times.
        Knowing what to say: Words are hard to find while so much attention is going on getting them right.
        Replaying it afterwards: The replay tends to keep every stumble and cut everything that went fine.
        Getting past small talk: It's frustrating to be around people and never quite get to know them.
    - Who do you feel even a little more relaxed with?
    - What would you like to do if the nerves were a bit quieter?
  step:
    - You could try one tiny exchange, like a hello or a thank you, and count it as done however it goes.
    - In your next conversation, you might aim to find out one thing about the other person, which gives your attention somewhere else to be.
    - Maybe look up one regular activity where there's something to do with your hands, so talking is optional.
