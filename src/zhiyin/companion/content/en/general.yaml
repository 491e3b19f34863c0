# Lines for any subject. A reply joins up to three, so each is one sentence that stands alone.
feeling.sadness:
  - I'm sorry it hurts like this.
  - Feeling this sad can make even ordinary things hard to do.
  - You don't have to cheer up to talk to me.
  - There's real sadness in what you're saying.
  - That sounds painful, and I'm not going to hurry you past it.
  - I'm sorry you're feeling so low.
  - It's all right to be sad about this for as long as you are.
  - When something hurts, even putting it into words takes effort.
feeling.loneliness:
  - That sounds lonely.
  - It's hard to feel so on your own.
  - Everything's a bit harder when there's nobody to turn to.
  - I'm sorry you're feeling alone with this.
  - Of course you'd want someone to notice how you are.
  - Feeling far away from people really does ache.
  - You shouldn't have to keep all this to yourself.
  - It hurts to want someone close and not feel them there.
feeling.anxiety:
  - This has really got you worried.
  - It's hard to think about anything else when you're on edge.
  - Being braced for something is tiring, even when you're sitting still.
  - That sounds unsettling, so let's take it a bit at a time.
  - Worry has a way of making everything feel urgent at once.
  - It's horrible not being able to put your mind at rest.
  - You sound anxious, and we can go as slowly as you need.
  - When you're worried, being told to relax doesn't get you very far.
feeling.anger:
  - This has really got to you.
  - You're allowed to be angry here.
  - That sounds so frustrating.
  - People don't usually get this annoyed about things that don't matter to them.
  - You don't have to be polite about it with me.
  - Something about this really doesn't sit right with you.
  - It's hard to let a thing go while it's making your blood boil.
  - You sound fed up, and I won't try to talk you out of it.
feeling.shame:
  - That can't have been easy to say.
  - It's painful to feel bad about yourself.
  - You won't get a telling-off from me.
  - This sounds like the kind of thing that makes you want to hide.
  - Feeling like this can make it hard to give yourself a fair hearing.
  - Thank you for saying it, when it might have been easier to keep quiet.
  - That sinking feeling about yourself is a hard one to shake.
  - You can talk about this here without having to defend yourself.
feeling.fatigue:
  - You sound worn out.
  - When you're this tired, even small things ask too much.
  - It's hard to keep going with so little left.
  - That sounds really draining.
  - You don't need to find any energy for me, so short answers are fine.
  - This is taking a lot out of you.
  - It's wearing to need a proper rest and not feel you've had one.
  - I'm sorry you're feeling so run down.
feeling.joy:
  - That's good to hear.
  - Oh, that's lovely.
  - You sound pleased.
  - That's worth stopping to enjoy for a moment.
  - Good things are very welcome here too.
  - What a nice thing to be able to say.
  - Thank you for letting me in on that.
  - That sounds like a real bright spot.

listen.heard:
  - Okay, I'm listening.
  - Thanks for telling me.
  - I see.
  - Right, okay.
  - Mm, I'm listening.
  - Thanks for filling me in.
  - That's helpful to know.
  - Okay, that gives me a bit more to go on.
  - I appreciate you telling me.
  - All right, I hear you.
  - Okay, thanks for saying.
  - Ah, I see.
  - Thank you for putting that into words.
  - It's good that you mentioned it.
  - Okay, that's part of the picture.
  - It helps to hear it in your own words.
  - Mm, okay.
  - Thanks for letting me know that.
  - Okay, I'm with you so far.
  - I'm following.
  - Okay, we can stay with that for a moment.
  - Right, thanks for explaining.
  - Right, I see what you mean.
  - I hear what you're saying.
  - Okay, so that's on your mind.
  - All right, thanks for sharing that.
  - Okay, I've taken that in.
  - Ah, okay.
  - Thanks for bringing that up.
  - All right, so that's where things are.
listen.heard_long:
  - Thank you for taking the time to write all that out.
  - There's plenty in what you've said, and we needn't get to it all at once.
  - I appreciate you telling me so fully.
  - You've clearly been thinking about this.
  - I won't try to squeeze all of that into one neat sentence.
  - Thanks for giving me the longer version.
  - There's more than one thread there, and we can take them one at a time.
  - It takes some effort to set things out like that, so thank you.
listen.more:
  - Go on, if you'd like to.
  - Take your time.
  - Say as much or as little as you like.
  - There's room for more, if there is more.
  - Tell me more whenever you're ready.
  - There's no rush.
  - It doesn't have to come out in order.
  - You can just say whatever comes next.
  - We can go at your pace.
  - Keep going, if it helps.
  - You don't need to find the perfect words.
  - Feel free to think out loud.
  - If there's a part you haven't said yet, it's welcome too.
  - You can take this wherever you want to.
  - Half a thought is fine here.
  - Stay on this as long as you need.
  - The small details are welcome too.
  - You can tell me a bit more, or just pause for a moment.
  - There's no need to tidy it up for me.
  - Pick up wherever you like.
  - If anything else comes to mind, just say it.
  - You can take all the room you need here.
  - A few words at a time is fine.
  - You can say more about any part of it.
  - Whatever you want to add, go ahead.
  - You can leave out anything you'd rather keep to yourself.
  - It's all right if it comes out jumbled.
  - Tell me the rest when you feel like it.
  - We've got time for the long version.
listen.only:
  - Of course, I'll just listen.
  - All right, no advice.
  - Okay, I'll leave the suggestions out unless you ask.
  - That's fine, we don't have to fix anything.
  - Understood, you talk and I'll listen.
  - Thanks for saying what you need, and I'll stick to listening.

explore.ask:
  - text: What's the hardest part of this for you?
    choices:
      Not knowing what will happen: It's hard to get ready for something when you can't tell what it'll be.
      Feeling alone with it: The same trouble feels bigger when nobody's looking at it with you.
      I can't stop thinking: So you don't get much of a break from it, even when nothing's happening.
      I can't change it: It's painful to care about something you have so little say over.
  - text: Where do you notice it in your body, if anywhere?
    choices:
      In my chest: Feelings often show up there, though chest pain or struggling to breathe needs medical help straight away.
      In my stomach: The stomach often reacts before you've found any words for what's wrong.
      My head or shoulders: People can stay tensed up there for hours without noticing.
      Nowhere, really: That's fine, not everyone feels things that way.
  - text: What do you need most at the moment?
    choices:
      To get it all out: Then we'll leave the fixing aside and you can just talk.
      A break from it: You're allowed to leave it alone for a while, even with nothing solved.
      To feel understood: That matters, so do tell me whenever I get it wrong.
  - text: Who else knows about this?
    choices:
      Nobody knows: Then thank you for saying it here, because the first telling is often the hardest.
      One or two people: It's good that someone knows, even if they can't fix it.
      People know part of it: The part that gets left out is often the one that hurts most.
  - text: How long has it been like this?
    choices:
      It's only just started: Then it's very fresh, and you needn't know what you think of it yet.
      A few weeks: That's long enough for it to start wearing you down.
      A long time: When something goes on that long, it's easy to forget how much effort it takes.
      It comes and goes: So there are easier stretches, though it's discouraging each time it comes back.
  - text: What helps, even a little?
    choices:
      Being around someone: Company can take the edge off without anyone mentioning the problem.
      Keeping busy: Having something to do can be a real rest, even if the feeling's waiting afterwards.
      Time on my own: It can be a relief not to have to be all right for anyone.
      Nothing so far: That's discouraging, especially if you've really been looking.
  - text: When do you feel it most?
    choices:
      First thing in the morning: It's rough to have it there before the day's even started.
      At night: Things often get louder once there's nothing left to distract you.
      Around other people: Then you've got the feeling to manage and your face as well.
      Pretty much all the time: With no gaps in it, you don't get a chance to recover.
  - text: What's it getting in the way of most?
    choices:
      My sleep: Losing sleep over it leaves you less to face it with the next day.
      Getting things done: It's hard to concentrate when part of your mind is always somewhere else.
      Being with people: Company takes more effort when there's something going on underneath.
      Enjoying anything: That's a real loss, when it reaches even the things that used to be a break.
  - What goes through your mind when you think about it?
  - What do you wish someone would say to you about this?
  - If one thing could be different tomorrow, what would you pick?
  - What's it like to say this out loud?
  - What do people tend not to understand about it?
  - What's been getting you through so far?
  - How have you been talking to yourself about all this?
  - Which bit do you keep coming back to?
  - What would you say to a friend in the same spot?
  - What would a slightly easier day look like?
  - What matters most to you in all this?
  - If you had to put one word on the feeling, what would it be?
  - What were you hoping would happen?
  - Who do you feel most like yourself with these days?
  - What's helped you through hard patches before?
  - Which part of this feels within your reach, if any?
explore.opening:
  - What's on your mind?
  - How's today been for you?
  - What would you like to talk about?
  - How are you doing at the moment?
  - What's been going on for you lately?
  - Where would you like to start?
  - How have things been?
  - What's been taking up most of your thoughts?
  - How are you feeling just now?
  - What sort of week have you been having?
explore.opening_open:
  - Start wherever you like.
  - Tell me what's on your mind, big or small.
  - You can begin with whatever comes out first.
  - If you're not sure where to start, how today went will do.
  - It doesn't have to be serious to be worth talking about.
  - Whenever you're ready, tell me a little about how things are.
  - One sentence is plenty to begin with.
  - You can bring a worry, some good news or just a mood.
  - There's no need to have it worked out before you say it.
  - Feel free to start in the middle.

clarify.lead:
  - Sorry, I didn't quite catch that.
  - I'm not sure I followed.
  - I couldn't quite make that one out.
  - I think I missed what you meant.
  - That one got past me.
  - I don't want to guess and get it wrong.
  - I may only have part of what you wanted to say.
  - Hmm, I'm not sure how to read that.
  - I didn't get that, which may well be my fault.
  - I'm a little lost there.
  - I can't quite tell what you mean yet.
  - Sorry, I need a bit more to go on.
clarify.ask:
  - How else might you put it?
  - What did you want to say?
  - What did you have in mind?
  - How would you say it with a few more words?
  - What's the main thing you'd like me to know?
  - What's it about, roughly?
  - What's the simplest way to say it?
  - What were you about to tell me?
  - What's going on for you just now?
  - How would you put it to a friend?
clarify.willing:
  - Of course, I'm listening.
  - Yes, let's talk.
  - Of course, and there's no hurry.
  - You're very welcome to talk here.
  - Sure, we've got time.
  - Okay, let's look at it together.
  - Absolutely, that's what I'm here for.
  - All right, you've got my attention.
clarify.corrected:
  - Okay, thanks for telling me straight.
  - Fair enough.
  - All right, I'll go by what you say.
  - Okay, you'd know better than I would.
  - Understood, I won't assume.
  - Right, let's put that to one side.
  - That's fine, you can always tell me no.
  - Okay, that's useful to know.
masked.notice:
  - Okay, and if some of you isn't fine, that's allowed here too.
  - I'll take your word for it, though what you told me didn't sound easy.
  - All right, as long as you know you don't have to be fine for my sake.
  - You can be mostly okay and have this get to you as well.
  - Okay, I won't push, and you can change that answer any time.
  - Maybe that's all it is, and if there's more, there's room for it.
fine.lead:
  - Good to hear.
  - Okay, that's good.
  - Nothing has to be wrong for us to talk.
  - That's nice to know.
  - Good, an all-right day counts for something.
  - Ah, good.
agree.lead:
  - Okay, then.
  - All right.
  - Right, okay then.
  - Mm, all right.
  - Okay, sure.
  - Got it.
  - Okay, no hurry.
  - All right, then.
  - I hear you.
  - Okay, thanks.
  - Mm, I see.
  - Right, got you.
  - Okay, I'm with you.
  - Yes, okay.
  - Okay, understood.
  - Right, I see.
dont_know.lead:
  - That's okay, you don't have to know.
  - Not knowing is a perfectly good answer.
  - It can be hard to tell from the inside.
  - That's all right, this isn't a test.
  - Sometimes the words take a while to turn up.
  - No problem, we can leave that one open.
  - It's fine for it to be blurry for now.
  - You don't need an answer ready for me.
  - Some things are hard to pin down.
  - That's fine, we can come at it from another side.
dont_know.where:
  - text: Which part of life is most on your mind?
    choices:
      Work or studying: That takes up so much of the week that it tends to colour the rest.
      Someone in my life: Things with other people are often the hardest to put simply.
      Myself, really: That's a hard one to get any distance from.
      A bit of everything: Then any corner of it is as good a place to begin as another.
dont_know.ask:
  - text: Which of these comes closest to how you feel?
    choices:
      Sort of sad: Sort of sad is enough to go on, and it doesn't need a reason yet.
      On edge: It's uncomfortable being on edge, especially when you can't say exactly why.
      Just tired: Then no wonder answers are hard to come by.
      Nothing much at all: Blank is a way of feeling too, and you needn't force anything.
  - text: How does today compare with most days?
    choices:
      Worse than usual: Then today may be one for asking less of yourself.
      About the same: So this is fairly familiar ground for you.
      A bit better: A bit better is worth noticing, even without knowing why.
  - text: How much energy have you got right now?
    choices:
      Almost none: Then let's keep this very easy, a word or two at a time.
      A little: A little is enough for this.
      Too much, I'm restless: It's hard to think straight when your body won't settle.
  - text: What's it like in your head at the moment?
    choices:
      Busy and noisy: With that much going on, it's hard to pick out any one thought.
      Foggy: Then we'll only look as far ahead as you can see.
      Stuck on one thing: That one thing might be the place to start, however small it seems.
  - text: What would feel nicest right now?
    choices:
      Some quiet: Then take a quiet minute, with no need to reply until you want to.
      A bit of company: We can just talk for a while, without having to get anywhere.
      Lying down: You're welcome to get comfortable first, and this can wait.
not_now.lead:
  - Of course, we'll leave that.
  - That's fine, you don't have to talk about it.
  - Okay, I won't push.
  - Understood, and you don't owe me a reason.
  - All right, that can stay private.
  - No problem, and thanks for telling me where to stop.
not_now.open:
  - We can talk about something else, or nothing much at all.
  - You choose where we go from here.
  - If something else is easier to talk about, we can go there.
  - It's up to you whether we ever come back to it.
  - We can change the subject or just take a break.
  - Anything else is welcome, however ordinary.

hear_out.lead:
  - We'll get to what you could do, and I'd like to understand one thing first.
  - I'll suggest something in a moment, once I know a little more.
  - Let me ask one thing first, and then we'll think about what to do.
  - I do want to get to ideas, after one quick question.
  - Before I suggest anything, it'd help to know a bit more.
  - One question first, and then we'll get practical.
hear_out.ask:
  - text: What have you tried so far?
    choices:
      Nothing yet: That's fine, it means we can start with something simple.
      A few things: So you've already been working at this.
      Everything I can think of: It's disheartening to put in that much effort and find it's still there.
  - text: What would you most like to change?
    choices:
      The situation itself: Then we're looking for some corner of it that you can actually move.
      How I feel about it: That's worth working on, even while the facts stay as they are.
      I just want some relief: Relief is a perfectly good thing to aim for first.
  - text: How pressing does this feel?
    choices:
      I need something now: Then let's think only about the very next thing.
      It's been building up: Something that's built up slowly doesn't have to be undone in one go.
      There's some time: Good, that gives you room to try something and see.
  - Where do you tend to get stuck with it?
  - What would count as even a small improvement?
  - What's making this hard to sort out?
advise.lead:
  - Here's one small idea.
  - This might be worth a try.
  - Let's keep it small.
  - Here's a place to start.
  - Something simple comes to mind.
  - See what you make of this.
  - Here's something that helps some people.
  - I do have a suggestion.
  - Let's take just one step.
  - Here's a thought.
advise.owed:
  - You asked what you could do, so here's one idea.
  - I said we'd get to something practical.
  - Coming back to what you might do, here's a thought.
  - Now for the suggestion you asked for.
advise.step:
  - You could spend five minutes writing down everything that's bothering you, as messily as you like, and then circle the one bit that matters most today.
  - You might message someone you trust with something as simple as "I'm having a rough time, and I'd love a chat when you're free".
  - You could move to a different room or stand by an open window for a few minutes, just to give your mind a change of scene.
  - Maybe jot down which parts of this are up to you and which aren't, and look only at the first list for now.
  - You could write two lines to a friend who's in exactly your position, and then read them back with your own name at the top.
  - It might help to check on the basics first, like whether you're thirsty, cold or overdue a rest, and see to one of them.
  - You could pick a ten-minute slot later on for thinking about this, and when it turns up before then, jot it down for that slot.
  - Maybe try finishing the sentence "What I really need is" three different ways, and see which one rings true.
  - You could put on one song you've always liked and do nothing else until it ends.
  - You might choose one tiny job you can finish, like washing a cup or clearing a chair, so that one thing today is done.
  - You could think back to a hard time you got through, and note down one thing that helped then.
  - Maybe look at what's planned for the next day and find one thing you can drop, shorten or put off.
  - You could take a warm shower or just wash your face slowly, and let the problem wait until you're dry.
  - You might write down what you know for certain, and underneath it what you're guessing, to see how much belongs in each.
advise.check:
  - How does that sound?
  - How doable does that feel?
  - What do you make of that?
  - How would that be for you?
  - How well does that fit your situation?
  - How do you feel about giving that a go?
  - What's your first reaction to that?
  - How does that sit with you?
advise.soft:
  - Take it or leave it, as you like.
  - It's only an idea, and you know your life best.
  - If it doesn't fit, feel free to let it go.
  - There's no need to decide now.
  - Change it however you need to.
  - It can wait until you've got the energy.
  - Even part of that would count.
  - It won't sort everything out, but it may be a start.
advise.spent:
  - Honestly, I'm out of useful ideas, and someone who knows the details could do more than I can.
  - I'd only be repeating myself now, so this may be one to take to someone you trust.
  - I haven't got another suggestion worth making, though a counsellor could go into this properly with you.
  - That's as far as my ideas go, and a person who knows you may see options I can't.
  - I don't have a better idea to offer, and this deserves someone who can hear the whole story.
wont_work.lead:
  - Okay, I believe you, so let's drop that one.
  - Fair enough, you know your situation far better than I do.
  - Right, that one's off the list.
  - Thanks for being straight with me about that.
  - Okay, there's no point forcing something that doesn't fit.
  - It's frustrating when the suggestions don't match the problem.
  - All right, I won't try to sell it to you.
  - Understood, things are rarely as simple as advice makes them sound.
wont_work.ask:
  - What tends to get in the way?
  - What's come closest to helping, even briefly?
  - What does that sort of advice miss about your situation?
  - What would an idea need to be like to be any use?
  - When has it been even slightly easier?
  - What feels more realistic to you?
will_try.lead:
  - That sounds like a place to start.
  - Okay, see how it goes.
  - Good, that gives you a next step.
  - That seems worth a try.
  - All right, I hope it helps a little.
  - Okay, so you've got the beginnings of a plan.
  - It can help just to have decided on something.
  - Right, you'll learn something from it either way.
will_try.ease:
  - A small go at it is enough.
  - If it doesn't go to plan, that's all right.
  - You don't have to do it well for it to count.
  - Feel free to make it smaller if you need to.
  - There's no deadline on it.
  - Think of it as an experiment, so there's no way to fail.
  - If you don't get round to it, nobody's keeping score.
  - Go easy on yourself, however it turns out.
better.lead:
  - That's good to hear, even if it's only a little.
  - Good, take a moment to let that settle.
  - A bit of relief is worth having.
  - So something's eased a little.
  - Good, and it doesn't have to be all better to count.
  - That's welcome news.
  - It's good that you've got a bit more room now.
  - Even a small shift is worth noticing.
better.ask:
  - What do you think helped?
  - What feels different now?
  - What would you like to remember from this for next time?
  - What would be a kind way to spend the next hour?
  - What might help you hold on to a bit of that?

ground.lead:
  - Okay, let's slow things down together.
  - Let's just take the next minute, and nothing beyond it.
  - Nothing has to be worked out right this second.
  - All right, let's find something steady.
  - Let's leave the thinking for a moment.
  - We'll do one simple thing, slowly.
ground.step:
  - Press your feet down into whatever's under them, and notice how it pushes back.
  - Look slowly around you and name five things you can see.
  - Listen for the furthest sound you can hear, and then for the nearest.
  - If there's a tap nearby, run cool water over your hands and notice how it feels.
  - Pick up something close by and feel its edges, its texture and how warm or cool it is.
  - Choose a colour, and find everything around you that has some of it.
  - Lean back against a chair or a wall, and feel where it's holding you up.
  - Say to yourself where you are, what day it is and one thing that's in front of you.
  - Rub a bit of your sleeve or a blanket between your fingers, and notice exactly what the fabric's like.
  - Find something with straight edges, like a door, and trace slowly all the way round it with your eyes.
ground.after:
  - Take as long as you need, and tell me when you have.
  - There's no hurry to reply.
  - When you're ready, let me know how you're doing.
  - If your mind wanders off, just come back to it.
  - Stay with that for a little while, then tell me how it is.
  - You don't have to feel any different straight away.

sum_up.one:
  - So far you've told me about {a}.
  - We've been talking about {a}.
  - The main thing I've heard about is {a}.
  - If I've followed you, this is mostly about {a}.
  - Stepping back for a moment, a lot of this comes back to {a}.
sum_up.two:
  - You've told me about {a}, and about {b}.
  - So we've touched on {a}, and also on {b}.
  - We've talked about {a}, as well as {b}.
  - If I've followed you, this is partly about {a}, and partly about {b}.
  - So far I've heard about {a}, and also about {b}.
sum_up.forward:
  - What would help most now, talking some more, finding a small step or settling a little?
  - Where would you like to go from here?
  - Which would suit you now, more talking, one small idea or a quiet moment?
  - What would be most useful from me at this point?
  - How would you like to use the next few minutes?
  - What feels right now, carrying on, thinking about what to do or slowing down for a bit?
sum_up.open:
  - We can keep talking, look for a small step or just settle for a moment.
  - If you'd like an idea, just ask, and otherwise I'll keep listening.
  - From here we could stay with it or think about what might help.
  - You can choose whether we carry on, get practical or take a breather.
  - There's room to say more, and I can suggest something small whenever you want.

greet.first:
  - Hello, and welcome.
  - Hi, it's good of you to stop by.
  - Hello there.
  - Hi, come on in.
  - Hello, make yourself comfortable.
  - Hi, there's plenty of time to talk.
greet.again:
  - I'm here.
  - Hi, I'm listening.
  - Still here.
  - Hello again.
  - Right here, go ahead.
  - Hi, I haven't gone anywhere.
  - I'm here, and there's no rush.
  - Here, and listening.
  - Hi again, I'm with you.
  - Hello, ready when you are.
  - Your messages are coming through, and I'm listening.
  - Hi, we can carry on whenever you like.
greet.how_are_you:
  - Kind of you to ask, though as an AI I don't have good days or bad ones.
  - Thanks for asking, but I'm an AI, so there's never much news at my end.
  - That's thoughtful of you, and being an AI, I've nothing to complain about.
  - Thank you, I'm an AI with no day to report on, which leaves more time for yours.
  - Nice of you to ask, though an AI doesn't really have moods.
  - Thanks, I'm up and running, which is about all an AI can say.
thanks.lead:
  - You're welcome.
  - You're very welcome.
  - No trouble at all.
  - That's kind of you to say.
  - Thank you for talking with me.
  - Not at all.
  - I hope it was some use.
  - That's what I'm here for.
  - Of course.
  - You're welcome, and thanks for trusting me with it.
  - No need to thank me, but it's kind of you.
  - You're more than welcome.
thanks.open:
  - We can keep going or leave it there, whichever suits you.
  - If there's more, I'm listening, and if not, that's fine too.
  - It's up to you whether we carry on.
  - Stay and talk if you like, or stop whenever you're ready.
  - There's time for anything else that's on your mind.
  - This is a fine place to pause, if you want one.
  - You can say more or call it a day.
  - There's no need to wrap up unless you want to.
  - Feel free to carry on, or to get back to other things.
  - We can stop here or talk a little longer.
farewell.lead:
  - Okay, bye for now.
  - All right, let's leave it there.
  - Thanks for talking with me.
  - Goodbye, and thanks for stopping by.
  - Of course, we'll stop here.
  - Okay, I'll let you go.
  - Bye, then.
  - All right, goodbye.
  - Thanks for the conversation.
  - That's a fine place to stop.
  - Okay, that's enough for now.
  - Bye, and thank you for your time.
  - Sure, let's finish here.
  - Right, I'll say goodbye.
farewell.wish:
  - Take care of yourself.
  - Go gently.
  - I hope the next few hours are kind to you.
  - Be easy on yourself.
  - I hope you get a bit of rest when you need it.
  - Look after yourself.
  - I hope something small goes your way.
  - Take things at your own pace.
  - I hope you find a quiet moment somewhere.
  - Wishing you well.
  - I hope there's some good company ahead of you.
  - Take it one thing at a time.
  - I hope whatever's next goes smoothly.
  - Do something nice for yourself, if you get the chance.
farewell.night:
  - Good night, and I hope sleep comes easily.
  - Sleep well, when it comes.
  - Good night, the rest can wait until you're up.
  - I hope you have a quiet night.
  - Get comfortable, and good night.
  - Good night, and even just lying there resting is worth something.
apology.lead:
  - There's no need to apologise.
  - That's all right, really.
  - No harm done.
  - You don't have to be sorry with me.
  - It's okay, you needn't be on your best behaviour here.
  - That's kind of you, but we're fine.

complaint.lead:
  - I'm sorry, I haven't been much help there.
  - That's fair, I missed the mark.
  - It's frustrating to say something that matters and get the wrong thing back.
  - Sorry, that wasn't what you needed.
  - Thanks for telling me this isn't working.
  - You wanted to be heard, and I haven't managed it.
  - Okay, I got that wrong.
  - You're allowed to be annoyed with me.
  - I'm sorry this has been frustrating.
  - Point taken, and that's down to me.
complaint.honest:
  - Right now I'm choosing from prepared replies, so I can miss things.
  - My replies are written in advance at the moment, and sometimes none of them fits.
  - I'm working from prepared lines just now, which means I can repeat myself.
  - At the moment I pick up the general subject and often lose the details.
  - The truth is I'm picking from ready-made replies, so the problem isn't how you're explaining it.
  - I only have prepared replies to draw on right now, and they don't cover everything.
complaint.ask:
  - What would be more use to you right now?
  - What did I miss?
  - What would you like me to do differently?
  - What's the part you most need me to get?
  - What were you hoping I'd say?
  - How can I be more helpful from here?
about_ai.identity:
  - I'm Zhiyin, an AI, so I'm not a person or a counsellor.
  - My name's Zhiyin, and I'm an AI you can talk things over with, though I'm no therapist.
  - You're talking to an AI called Zhiyin, with no person or counsellor typing these replies.
  - I'm an AI called Zhiyin, and I'm not human or a trained professional.
  - I'm Zhiyin, an AI made for self-help, which is different from a real person or a therapist.
  - I'm an AI named Zhiyin, so I can't stand in for a person or a counsellor.
about_ai.can:
  - I can listen, help you sort out a feeling or look for one small step.
  - What I can offer is somewhere to think out loud, and a small idea if you want one.
  - You can use me to get something off your chest, or to settle when you're wound up.
  - I can ask a few questions that might help you hear yourself think.
  - I'm best at listening, and I can help you slow down when things get too much.
  - We can talk through what's on your mind and, if you like, find something small to try.
about_ai.personal:
  - I'm an AI, so I don't have a life of my own to tell you about.
  - As an AI I've no tastes or stories, which makes me rather dull to interview.
  - I'd have to make something up, since I'm an AI with no experiences of my own.
  - It's a friendly question, but being an AI, I've nothing to tell.
  - I'm an AI, so there's nothing going on for me outside the conversation.
  - That's one an AI can't answer, as I haven't lived any of it.
  - Nice of you to wonder, but I'm an AI, without a past or feelings of my own.
  - I'm an AI, so of the two of us, you're the one with the stories.
off_topic.lead:
  - That's not something I can help with here, I'm afraid.
  - Sorry, that one's outside what I can do.
  - I'd be no use to you on that one.
  - You'll get a better answer to that somewhere else.
  - I'm not set up for that sort of thing.
  - That's a bit beyond me here.
  - I'm afraid I'll have to pass on that.
  - It's a reasonable thing to ask, but I can't do it here.
off_topic.open:
  - If you'd like to talk about how you're doing, that I can do.
  - I'm better with whatever's on your mind.
  - I'm more use with feelings, worries and how the day's gone.
  - If anything's been bothering you, you're welcome to bring that.
  - I can listen, though, if there's something you'd like to talk over.
  - What I'm here for is how things are going for you, good or bad.
  - You're welcome to tell me about your day instead.
  - If there's any stress behind it, we can talk about that part.
fact.lead:
  - I can't answer that reliably, and I don't want to guess.
  - That needs an accurate answer, and I can't be sure of giving you one.
  - I'm not a safe source for that kind of question.
  - I could easily get that wrong, so I'd better not try.
  - That's one for someone who really knows the subject.
  - I don't have a trustworthy answer to that.
  - It's a sensible question, but I can't check the facts from here.
  - A guess from me could send you the wrong way on that.
fact.medical:
  - A doctor or pharmacist is the right person to ask.
  - Please check with a doctor, or with whoever prescribed it if it's about medicine.
  - A pharmacist or doctor can answer that properly, and they won't think it's a silly question.
  - It's worth putting that to a doctor or pharmacist before you start, stop or change anything.
  - A doctor or pharmacist can tell you, and if it feels urgent, please don't wait to ask.
fact.open:
  - If there's a worry behind the question, we can talk about that.
  - I can help with how it feels not to know yet.
  - You're welcome to tell me what's brought it up.
  - We can talk about what the answer would mean for you.
  - If it's been playing on your mind, I can listen to that side of it.
  - What I can do is hear how it's affecting you.
opinion.why:
  - I can't know why from here, though it makes sense that you want to understand.
  - Any reason I gave you would be a guess, and this matters too much for guessing.
  - I don't know why, and it's hard to let something rest when it doesn't make sense.
  - There may be more than one reason, and I can't see enough to name them.
  - I can't tell you why, but wanting an explanation is very natural.
  - The why is often the part that nags most, and I honestly don't have the answer.
opinion.worth:
  - No, nothing you've told me makes me think that of you.
  - I don't think that, and it sounds painful to be asking it about yourself.
  - No, I hear someone having a hard time, which is a different thing.
opinion.parent:
  - A hard day doesn't settle what kind of parent you are, and asking it shows how much this matters to you.
  - Many parents ask themselves that when they're worn thin, and no single moment is the answer.
  - You can regret how something went without it being a verdict on you as a parent.
clarify.confiding:
  - Of course, and I won't think less of you.
  - You can tell me, and it doesn't have to come out neatly.
  - Yes, and you can say as much or as little of it as you like.
opinion.fault:
  - I can't give a verdict, but you deserve as fair a hearing as you'd give anyone else.
  - I'm in no position to judge you, and feeling at fault doesn't prove that you are.
  - That's a painful thing to be asking, and I won't pass judgement on you.
  - I can't judge that from here, though people who are hurting tend to be hard on themselves.
  - I don't know the whole story, but no one moment or feeling sums you up.
opinion.normal:
  - I can't assess you, but plenty of people feel things like this and wonder the same.
  - I can't diagnose anything, and if it's troubling you, that's reason enough to ask a doctor or counsellor.
  - Lots of people quietly ask that about themselves, though I can't tell from here what's going on for you.
  - I'm not able to say what's normal for you, but having a hard time is very human.
  - Feelings like these are often more common than they seem, although I can't assess yours.
opinion.future:
  - I can't tell how it'll turn out, and not knowing is hard.
  - It wouldn't be honest to promise you anything, much as you might need an answer.
  - I don't know what'll happen, and it makes sense that you want something certain.
  - I can't see ahead, and it's tiring to live with a question that big left open.
  - I can't predict that, though how things feel right now isn't a reliable forecast either.
opinion.choice:
  - That one has to be yours to decide, but I can help you think it through.
  - You're the one who'll live with it, so I shouldn't choose for you.
  - I don't know enough to tell you what to do, though we can weigh it up together.
  - I won't pick for you, but we can look at what's pulling you each way.
  - It wouldn't be right for me to decide that, when you know so much that I don't.
opinion.choice_step:
  - You could pretend for ten minutes that you've decided one way, and notice whether you feel more relief or more dread.
  - Maybe write down what you'd gain and what you'd miss with each option, and underline the one thing that matters most.
  - You might picture an ordinary day a year from now after each choice, and see which one you'd rather wake up to.
  - You could note down the one thing you'd need to know to feel surer, and who could tell you.
  - It might help to ask yourself which option is easier to undo, and whether there's a small way to try it first.
opinion.other:
  - I honestly don't have a good answer to that.
  - That's a fair question, and I can't answer it well.
  - I'm not sure, and I'd rather say so than bluff.
  - I don't know enough to give you a real view on that.
  - Your own sense of that is probably better than mine.
  - I'd only be guessing if I answered that.
other_language:
  - Sorry, I can only follow Chinese and English.
  - I only understand English and Chinese, but a few simple words in either will do.
  - I'm afraid I can't read that language, so please try English or Chinese if you can.

echo.feeling:
  - So you're feeling {feeling}.
  - It's hard to feel {feeling} like that.
  - I'm sorry you've been feeling {feeling}.
  - You said {feeling}, and I don't want to skip past that.
  - It's okay to say you feel {feeling} here.
  - Feeling {feeling} can take a lot out of you.
  - You're feeling {feeling}, and that deserves some attention.
  - Thank you for telling me you feel {feeling}.
echo.duration:
  - So this has been going on for {duration}.
  - You've been living with this for {duration}.
  - After {duration}, it'd be no surprise if you were tired of it.
  - That's {duration} of having this on your mind.
  - When you're in the middle of it, {duration} can feel very long.
echo.worry:
  - So the worry is that {worry}.
  - You're afraid that {worry}.
  - It's hard to settle while you're worried that {worry}.
  - There's a fear in there that {worry}.
  - The thought that {worry} is a hard one to shake off.
  - It must be unsettling, worrying that {worry}.

feeling.hard:
  - That doesn't sound easy to live with.
  - I can see why this is staying on your mind.
  - It makes sense that this is getting to you.
  - That's a hard place to find yourself.
  - From the way you tell it, this has been wearing on you.
  - I'm sorry you're having to deal with this.
  - This clearly matters to you, or it wouldn't trouble you like this.
  - There's nothing small about that when you're the one in it.
  - That sounds hard.
dont_know.open:
  - We can leave it unanswered and see what else comes.
  - Half a thought is enough, if one turns up.
  - You could tell me one small thing about today instead.
  - Anything that comes to mind will do, even if it seems beside the point.
rephrase.lead:
  - I may have put that badly, and I'm not able to explain much further.
  - I only meant it as a way in, so leave it if it doesn't fit.
  - I don't have a clearer way to say it, and your own way of seeing it matters more.
  - Sorry, that wasn't clear, and it's fine to skip it.
ground.medical:
  - If you have chest pain, feel faint, or this is new or worse than usual, call your emergency number rather than wait.
  - Chest pain, faintness or anything unlike your usual panic is a reason to call for medical help straight away.
labels:
  ask_advice: Give me one small idea
  just_listen: Just listen for now
  ask_calm: Help me settle
  will_try: I'll try that
  wont_work: That won't work for me
  another: Another idea, please
  better: A bit better
  same: Still the same
  dont_know: I'm not sure
starters:
  - I can't sleep
  - I'm stressed about work
  - I've been feeling low
  - I feel lonely
  - I've had some good news
echo.quote:
  - You said “{quote}”, and I'd like to understand that better.
  - When you say “{quote}”, it sounds as if there's more behind it.
  - Let's stay for a moment with “{quote}”.
  - I noticed you said “{quote}”.
explore.light:
  - How do you feel about that?
  - What's that been like for you?
  - What's brought it to mind today?
  - What else has been going on?
  - Which part of that would you like to talk about?
  - How are you doing in yourself?
  - What does that mean for you?
  - Where does that leave you?
explore.gentle:
  - What do you need most just now?
  - Who could be some support to you at the moment?
  - What's getting you through the days?
  - How is it for you, talking about this?
  - What would make the next few hours a little easier?
  - When do you get a moment of rest from it, if ever?
explore.glad:
  - What do you want to remember about this?
  - What are you looking forward to now?
  - What helped it happen?
  - How might you enjoy it a little longer?
listen.gentle:
  - You only need to say what you want to.
  - We can go as slowly as you need.
  - I'm listening, and there's no hurry at all.
  - It's all right to stop for a moment whenever you need to.
  - You don't have to make any of this easier to hear.
  - Nothing has to be decided in this conversation.
urgent.close:
  - Do that before you answer me, because this conversation can wait.
  - I can't call anyone for you, so please reach someone who can be there.
  - Getting help comes first, and you can write here afterwards if you want to.
hear_out.gentle:
  - We can think about what to do, and first I'd like to check on you.
  - I won't rush you with suggestions before asking one thing.
  - There's one thing I'd like to ask before we think about what might help.
advise.gentle:
  - You could think of one person you feel safe with, and ask them simply to keep you company for a while.
  - A counsellor, doctor or support line could go through this with you properly, and you could start by just finding the number.
  - For the next hour, it may be enough to get somewhere you feel safe, have some water and ask nothing more of yourself.
advise.general:
  - I don't have an answer made for exactly that, but here's something general.
  - I can't advise on the specifics, so this is only a way to get started.
  - This is a general idea, since I may not have grasped the details.
fine.ask:
  - What would you like to talk about?
  - What's brought you here today?
  - What's been on your mind lately, good or bad?
  - What's been the best or hardest bit of your week?
rephrase.question:
  - I was only trying to understand how things are for you, and you can skip the question.
  - That question may not have fitted, so feel free to ignore it.
  - Sorry, I didn't ask that well, and there's no right answer to it.
opinion.not_your_fault:
  - Being hurt or frightened by someone is not your fault.
  - Nobody deserves to be treated that way, and that includes you.
  - The responsibility for hurting someone lies with the person who does it.
hear_out.open:
  - Tell me a little more about how things stand, and then I'll suggest something.
  - I'll offer an idea as soon as you've told me a bit more.
  - Say a little about what's hardest, and then we'll think about what might help.
listen.heard_gentle:
  - Thank you for telling me.
  - I'm listening.
  - I'm taking in what you've said.
  - Thank you for trusting me with that.
  - I hear you.
listen.heard_short:
  - Okay.
  - Mm.
  - Ah, right.
  - Mm-hm.
  - I see, okay.
  - Right.
