loneliness.general:
  recap: how lonely it's been
  reflect:
    - Feeling this alone can really ache, and I'm glad you said so.
    - It's hard going through your days without the closeness you need.
    - I'm sorry you've been feeling so alone.
    - You're missing a sense of connection, and that hurts.
  insight:
    - Loneliness is a bit like hunger, in that it tells you what you need and nothing about your worth.
    - Being lonely can make other people seem less interested than they are, which makes reaching out harder.
    - Lonely people mostly keep it quiet, so each one tends to think they're the only one.
  ask:
    - text: What kind of company do you miss most?
      choices:
        Someone to really talk to: You can talk to people all day and go without that.
        Just someone around: There's a comfort in another person being there, even with nothing to say.
        Being part of a group: It means a lot to have somewhere you're expected.
        Someone who thinks of me: It's natural to want to cross someone's mind without having to ask.
    - When does the loneliness get strongest?
    - When did you last feel close to someone, even briefly?
  step:
    - You could send "I was just thinking of you" to someone you've lost touch with, with no need to explain the gap.
    - When you can, you might spend ten minutes somewhere with people about, like a library or a park, without having to talk.
    - Maybe look up one thing near you that meets every week, since seeing the same faces does a lot of the work.
loneliness.no_one_to_tell:
  recap: having nobody you can really talk to
  reflect:
    - It's lonely having things to say and nobody to say them to.
    - Keeping it all to yourself takes a lot of effort.
    - It hurts to feel that nobody really knows how you are.
    - With no one to tell, things just go round and round inside.
  insight:
    - The better you get at seeming fine, the less chance anyone has to notice you're not.
    - Someone doesn't have to understand all of you to be good company for one part.
    - Many people who'd hate to burden a friend would be touched if that friend confided in them.
  ask:
    - text: What makes it hard to tell anyone?
      choices:
        I don't want to burden them: That's considerate of you, and it leaves you the only one not being looked after.
        They wouldn't understand: It can feel safer to say nothing than to say it and be missed.
        There really isn't anyone: That's a hard place to be, and it doesn't mean you're not worth knowing.
        It went badly before: After that, of course you'd be careful.
    - What would you say first, if the right person asked?
    - What would someone need to do for you to feel understood?
  step:
    - You could try one slightly truer answer next time someone asks how you are, like "It's been a tough week, actually".
    - Maybe look up a listening line or peer support group, where hearing people out is the whole point.
    - You might write it as a letter to someone who'd understand, real or imagined, so the words are ready if the chance comes.
loneliness.new_place:
  recap: being far from what's familiar
  reflect:
    - It's hard when you can't just drop in on the people you miss.
    - You're a long way from what's familiar, and that can get lonely.
    - The people who know you without any explaining are a long way off.
    - You can miss the most ordinary things about home.
  insight:
    - Missing home doesn't have to mean that moving was a mistake.
    - You're comparing friendships that took years with ones that have barely had a chance to start.
    - A place usually becomes home through small repeats, like the same street and the same face at the shop.
  ask:
    - text: What do you miss most from home?
      choices:
        My people: Calls help, but they can't quite replace being in the same room.
        The food and the places: Those things tell you you're home without your having to think about it.
        Feeling like myself: It's strange when nobody around you knows who you usually are.
        Things being easy: Having to work everything out from scratch is really tiring.
    - Where have you felt most at ease since you arrived?
    - How much do people back home know about how it's really going?
  step:
    - You could pick one nearby spot to visit at the same time each week, until someone there knows your face.
    - Maybe send someone back home a photo of something ordinary from your day, and ask for one of theirs.
    - You might look up a group for newcomers, or for something you used to enjoy, and just note when it meets.
loneliness.single:
  recap: the fear of not finding someone
  reflect:
    - It's painful to want someone to share life with and not know if it'll happen.
    - When you're longing for that, the world can seem full of couples.
    - This is one of those things effort alone can't arrange, which makes it so frustrating.
    - Hoping for someone can get very tiring.
  insight:
    - Meeting someone involves a great deal of luck and timing, though it's easy to read it as a verdict.
    - You can have a worthwhile life and really want a partner, and neither cancels the other.
    - Fear takes how things are now and stretches it over your whole life, which is more than anyone can know.
  ask:
    - text: What's the hardest part of being single for you?
      choices:
        No one to share things with: It's often the little daily things that most want telling.
        Watching others pair off: You can be happy for them and hurt for yourself in the same moment.
        Wondering what's wrong with me: That's a painful question, and being single is no evidence that anything is.
        Dating wears me out: Getting your hopes up over and over takes a real toll.
    - What do you picture when you imagine being with someone?
    - Where do you find warmth in your life as it is now?
  step:
    - You could pick one thing you've been saving for when you have a partner, and make a small plan to do it anyway.
    - Maybe write down how you'd want to feel with someone, and notice who already gives you a little of that.
    - You might tell one friend that this has been getting you down, and that you're not asking for dating tips.
