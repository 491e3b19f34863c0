partner.general:
  recap: how things are in your relationship
  reflect:
    - When something's wrong in your relationship, it's hard to feel right anywhere else.
    - This is about someone you've been close to, so of course it affects you.
    - I'm sorry things between you aren't easy.
    - Something like this can take up an awful lot of your thoughts.
  insight:
    - Something can be worth taking seriously without your knowing yet what it means for the relationship.
    - Mixed feelings about someone close are very ordinary, even though people rarely admit to them.
    - It's easy to spend so long working out what they feel that you lose track of what you do.
  ask:
    - text: What would you most like more of with them?
      choices:
        Feeling close: You can miss someone a great deal while you're with them.
        Being listened to: Feeling heard often matters more than getting your way.
        Feeling secure: It's hard to relax into a relationship when you're unsure of your footing.
        Room to be myself: Needing some room of your own is a normal part of being close to someone.
    - What's it like between you on a good day?
    - What have you been finding hard to say to them?
  step:
    - You could finish the sentence "What I miss or need most is" on paper, just for yourself at first.
    - Maybe talk it over with a friend who's good at listening without rushing to a verdict.
    - You might take ten minutes for something that's entirely your own, and come back to this a little steadier.
partner.breakup:
  recap: the end of your relationship
  reflect:
    - I'm sorry, the end of a relationship can hurt so much.
    - You lose the person, and all the small everyday things that went with them.
    - However it came about, an ending like that leaves a big gap.
    - The future you'd pictured has changed too, and that takes some getting used to.
  insight:
    - How much it hurts doesn't tell you whether ending was right or wrong.
    - Habits take longer to catch up than facts, so you may keep reaching for them for a while.
    - Getting over someone rarely goes in a straight line, and a bad day doesn't put you back at the start.
  ask:
    - text: What's hardest about it at the moment?
      choices:
        Missing them: Someone who was part of your days leaves reminders all through them.
        Going over what happened: The mind keeps looking for the moment it could've gone differently.
        Being on my own: The quiet takes a lot of getting used to.
        Thinking about the future: You don't have to picture all of it yet, when the next few days are plenty.
    - Which times of day are the most difficult?
    - Who's been around for you since it ended?
  step:
    - You could move the photos and messages somewhere you won't stumble on them, without having to delete anything.
    - Maybe ask a friend to be the person you message whenever you get the urge to message your ex.
    - You might pick the time of day that's hardest and plan one small thing for it, like a call or a walk.
partner.missing_ex:
  recap: missing your ex
  reflect:
    - The relationship ended, and your feelings didn't end with it.
    - It aches to miss someone you can't simply turn to any more.
    - The smallest thing can bring them straight back to mind.
    - Part of you is with them, whatever the rest of you knows.
  insight:
    - Missing someone shows they mattered, and it doesn't have to be a sign that you should act.
    - Longing tends to replay the best days and skip the ordinary, difficult ones.
    - Some of what you miss may be how you felt back then, and that part isn't only theirs to give.
  ask:
    - text: What do you miss most?
      choices:
        Talking to them: Things keep happening that you'd have told them, and there's nowhere to put them.
        Feeling loved: That's a very human thing to miss.
        The life we had: A whole way of living went with them, right down to the routines.
        Who I was then: So you're missing a bit of yourself as well.
    - When does the missing get strongest?
    - When you remember the whole of it, good and bad, what stands out?
  step:
    - You could write the message you want to send in a private note, and see how it reads after a day.
    - Maybe mute their updates for a few days, and notice whether that makes things any easier.
    - You might write down one thing you miss and one thing you don't, so you're remembering all of it.
partner.betrayal:
  recap: your trust being shaken
  reflect:
    - It's sickening not to be able to trust someone so close to you.
    - When trust is shaken, even good memories can start to look different.
    - Something like this can throw you between anger, hurt and disbelief within minutes.
    - You're left wondering what you can believe, and that's an awful place to be.
  insight:
    - Trusting your partner was never foolish, whatever the truth turns out to be.
    - You don't have to know what you'll do about it before you're allowed to be upset.
    - If someone breaks your trust, that's a choice they made, and it's no measure of your worth.
  ask:
    - text: What's hurting most?
      choices:
        Not knowing the truth: Without solid facts, your mind has to live through every version.
        Feeling lied to: That can make you doubt your own judgement as well as their word.
        Feeling I wasn't enough: That thought comes to so many people here, but honesty isn't something you should have to earn.
        I still love them: Love doesn't switch off on command, and there's no shame in that.
    - Who could you tell who'd listen without telling you what to do?
    - What would you need in order to feel on solid ground?
  step:
    - You could write down what you know, what you suspect and what you need to ask, as three separate lists.
    - Maybe tell one steady friend, and say you need company more than opinions for now.
    - When you get the urge to check or reread things, you might put the phone in another room for ten minutes first.
partner.quarrel:
  recap: the arguing with your partner
  reflect:
    - Arguing with your partner can leave everything feeling off.
    - The person you'd usually go to for comfort is the one you've argued with.
    - A row with someone that close can go on in your head for hours.
    - It hurts to end up on opposite sides when you're meant to be a team.
  insight:
    - Under a lot of arguments there's a quieter question about whether you matter to each other.
    - Hardly anyone listens well while they're upset, so a pause can do more than a better argument.
    - Understanding why you each reacted as you did doesn't require anyone to give in.
  ask:
    - text: How do arguments between you usually go?
      choices:
        We both get heated: Then there's a lot being said and not much chance of it being heard.
        One of us shuts down: That can be lonely for the one talking and the one who's gone quiet.
        We go round in circles: Often that means the thing that matters most hasn't been heard yet.
        I get frightened: Feeling afraid of a partner is serious, and your safety matters more than settling any argument.
    - What did you most want them to understand?
    - What's helped you find your way back to each other before?
  step:
    - You could take ten minutes apart doing something with your hands, and try not to rehearse your side while you do.
    - Maybe write one sentence about what hurt, starting with "I felt", and see whether it's what you actually got to say.
    - If it feels safe, you might send something simple, like "I don't like how we left that, and I'd like to talk when we're ready".
partner.distance:
  recap: the distance you feel from your partner
  reflect:
    - It's lonely when you can't get as close to them as you'd like.
    - When you're unsure of someone, every short reply can seem to mean something.
    - Feeling that they might be slipping away is frightening.
    - Not knowing where you stand with them makes it hard to settle.
  insight:
    - Distance can have all sorts of causes, and fear tends to pick the most painful one.
    - Wanting to feel wanted by your partner is an ordinary need, and it doesn't make you too much.
    - Sometimes one person reaches and the other retreats, and each is reacting to the other without meaning to.
  ask:
    - text: What do you tend to do when they feel far away?
      choices:
        I try harder: It's tiring to feel you're the one keeping the connection going.
        I pull back too: That protects you a little, though it can hide how much you mind.
        I look for signs: Checking can calm things for a moment, and then the doubt creeps back.
        I blame myself: That's a painful explanation to reach for when you don't yet know the real one.
    - When did you last feel close to them?
    - What would help you feel more secure with them?
  step:
    - At a calm moment, you could try something as simple as "I've been missing you, and I'd love some time together".
    - Maybe write down what you've actually noticed, then what you fear it means, then one other thing it could mean.
    - Next time you're waiting to hear from them, you might put the phone down for ten minutes and do something that's yours.
partner.stay_or_leave:
  recap: whether to stay in your relationship
  reflect:
    - It's exhausting to be in a relationship and questioning it at the same time.
    - Either way there's something to lose, so no wonder you're torn.
    - You can feel sure one hour and doubt it all the next.
    - That's a lonely question, especially when it's hard to share with the person it's about.
  insight:
    - Either choice could hurt and be the right one, so pain alone may not settle it.
    - Nobody has to be the villain for you to ask whether this is good for you.
    - It can help to notice whether you're choosing the relationship as it is or as you hope it'll become.
  ask:
    - text: What pulls you most towards staying?
      choices:
        I love them: That counts for a lot, and it can be true alongside your doubts.
        Everything we've built: A shared life is a real thing to think about losing.
        Fear of being alone: That's an honest answer, and a very common fear.
        Not wanting to hurt them: Their feelings matter, and yours belong in the decision too.
    - What are you like when you're with them these days?
    - If nothing had changed a year from now, how would you feel?
  step:
    - You could write down what would need to change for you to stay gladly, and which of those things seem possible.
    - Maybe start a private line-a-day note of how it felt to be together, so you're not judging from only the best or worst days.
    - You might ask a friend to hear you argue both sides, and then tell you only what they noticed.
partner.unrequited:
  recap: your feelings for someone who may not share them
  reflect:
    - It aches to feel so much for someone and not have it clearly returned.
    - Liking someone can leave your whole mood hanging on what they do.
    - It's a tender spot to be in, caring this much with nothing to count on.
    - Feelings like that don't go away just because they're inconvenient.
  insight:
    - Whether one person feels the same is a poor test of how lovable you are.
    - You can grieve for something that never quite began, since the hope was real.
    - A little hope can be harder to put down than a clear answer.
  ask:
    - text: What's the hardest part of liking them?
      choices:
        Not knowing how they feel: That leaves you reading meaning into every small thing.
        Knowing it's not mutual: That really hurts, even when nobody's done anything wrong.
        Acting normal around them: It's tiring to keep something that big off your face.
    - What is it about them that draws you?
    - What would you want from someone who did feel the same?
  step:
    - You could write down everything you'd say to them, just for yourself, so it has somewhere to go.
    - Maybe take a day off from looking at their messages or profile, and see how you feel by the end.
    - You might make a small plan with someone who's always pleased to see you.
partner.mistreated:
  recap: how your partner's been treating you
  reflect:
    - I'm sorry, nobody should be made to feel small or afraid by their partner.
    - What you're describing matters, and you're right to take it seriously.
    - It's exhausting having to watch yourself around someone so close to you.
    - Being treated like that by a partner can be very hard to say out loud.
  insight:
    - You aren't to blame for being treated this way, whatever you've been told.
    - There can be good times as well, and they don't make the frightening or belittling ones all right.
    - You don't need bruises, proof or a decision about leaving to deserve support.
  ask:
    - text: How safe do you feel at the moment?
      choices:
        I'm safe for now: Good, and if that changes, getting somewhere safe comes before anything else.
        I'm not sure: That doubt is worth listening to, and a domestic abuse helpline can think it through with you confidentially.
        I don't feel safe: Please get somewhere safer if you can, and call your local emergency number if you're in danger.
    - text: Who in your life knows what it's like?
      choices:
        No one knows: Lots of people keep this to themselves, and you can choose who's safe to tell.
        Someone knows a little: That person may be worth keeping close, even if you say no more for now.
    - Where could you go if you needed to be somewhere safe?
  step:
    - You could contact a domestic abuse helpline from a device your partner can't check, just to talk, with no need to decide anything.
    - If it's safe to, you might agree a word with someone you trust that means you need them to get help.
    - Maybe think through where you'd go in a hurry and how you'd reach your keys, phone and documents, keeping the plan from your partner.
