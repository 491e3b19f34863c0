mood.general:
  recap: not feeling right in yourself
  reflect:
    - I'm sorry you're not feeling good.
    - It's unsettling when you don't feel like yourself.
    - Something's not right, and that's enough to be worth talking about.
    - Feeling like this can turn an ordinary day into hard work.
  insight:
    - A feeling doesn't need a good reason before it deserves some care.
    - Sometimes there's no single cause, just a lot of small things that have added up.
    - Moods tend to feel permanent from inside, even the ones that pass.
  ask:
    - text: Which is nearest to how it feels?
      choices:
        Low and sad: That can make everything slower and harder to care about.
        Tense and jumpy: It's tiring when you can't find a way to stand down.
        Flat and empty: Feeling very little can be just as hard as feeling too much.
        Up and down: It's hard to find your footing when it keeps changing.
    - When did you first notice it?
    - What's been going on around you lately?
  step:
    - You could run through the basics, like water, warmth and rest, and see to whichever you've gone longest without.
    - Maybe write for five minutes starting from "Right now I feel", without trying to make sense.
    - You might move to a different spot, by a window or just outside, and notice whether anything shifts.
mood.low:
  recap: how low you've been feeling
  reflect:
    - I'm sorry you're feeling so down.
    - When you're low, even ordinary things can feel like wading through mud.
    - Feeling this low can take the colour out of your days.
    - It takes effort just to get through the day feeling this way.
  insight:
    - Low mood edits your memory, so the better times get hard to believe in.
    - Feeling down often tells you to keep away from people just when a little company might help.
    - Doing less when you're low is no sign of laziness, because everything really does cost more.
  ask:
    - text: How long have you been feeling this low?
      choices:
        Just today: A single day can be really hard, and you don't have to make it mean more yet.
        Several days: That's long enough to start missing your usual self.
        Weeks or longer: That's a long time to feel this way, and it's worth telling a doctor or counsellor.
        It keeps coming back: It's disheartening when it returns, and that's something a doctor or counsellor can help with.
    - What, if anything, seems to have brought it on?
    - When does it lift, even slightly?
  step:
    - You could do one very small thing for your body, like washing your face or putting on something warm, without waiting to feel like it.
    - Maybe message someone you like with "I'm a bit low, no need to fix it, just saying hello".
    - You might spend five minutes outside or by an open window, with no aim except being there.
mood.numb:
  recap: how flat everything feels
  reflect:
    - Not much seems to be reaching you at the moment.
    - When you feel this flat, even small things can take a lot out of you.
    - It's a strange kind of loss when you can't find much to care about.
    - I'm sorry so little feels worth doing to you right now.
  insight:
    - Going numb is sometimes what happens after there's been too much to feel for too long.
    - Interest often comes back after you start doing something, so not wanting to needn't be the last word.
    - Not being able to feel much doesn't mean you've become someone who doesn't care.
  ask:
    - text: What's the flatness like for you?
      choices:
        Nothing's enjoyable: That's a real loss, and worth telling a doctor about if it's lasted a couple of weeks.
        I can't get going: With nothing pulling you forward, every move has to be pushed.
        I feel far away: It's lonely to be there and not feel part of it.
    - What did you use to enjoy, before it got like this?
    - What was happening in your life when things started to go flat?
  step:
    - You could give five minutes to something you used to like, without expecting to enjoy it, and just see what you notice.
    - Maybe try something simple for your senses, like warm water on your hands or the smell of soap.
    - You might tell someone you've been feeling flat, and make that someone a doctor if it's gone on for weeks.
mood.anxious:
  recap: how anxious you've been feeling
  reflect:
    - Being on edge like that must be exhausting.
    - Anxiety makes it hard to be where you are, with your mind always running ahead.
    - It's a horrible feeling, as though something's about to go wrong.
    - When you're that tense, even resting can feel like work.
  insight:
    - Anxiety is good at making things feel likely just because they'd be awful.
    - Worry tends to show you the trouble in detail and leave out how you'd cope.
    - You don't have to get rid of the feeling before you can do the next small thing.
  ask:
    - text: Where's the anxiety strongest?
      choices:
        In my thoughts: Each what-if tends to bring another along behind it.
        In my body: That's really uncomfortable, and anything new or severe is worth having checked by a doctor.
        Both at once: They can keep setting each other off, so easing either one is a start.
    - text: What does the worry seem to be about?
      choices:
        One particular thing: Then it has a shape, at least, and we can look at it if you want.
        Everything: When it hops from thing to thing, solving one doesn't bring much relief.
        I can't tell: It's unnerving to have the alarm going with nothing to point at.
    - What's helped you feel a bit steadier before?
  step:
    - You could write the worry down in one sentence, and ask yourself whether any of it needs you to do something today.
    - Maybe walk about or shake out your arms for a few minutes, to give the restlessness somewhere to go.
    - You might let your shoulders drop and your jaw loosen, then slowly name a few things you can see and hear.
mood.overthinking:
  recap: the thoughts that keep going round
  reflect:
    - It's exhausting when your mind won't leave something alone.
    - You go round and round, and end up back where you started, only more tired.
    - You can't be getting much peace with all that running in the background.
    - You'd like some quiet from these thoughts, and they keep coming.
  insight:
    - Going over things feels like working on them, even after it's stopped turning up anything new.
    - Trying to push a thought out tends to bring it back, while letting it sit there unanswered can be quieter.
    - Often the mind is hunting for certainty, and some questions haven't got any to give.
  ask:
    - text: Where do the thoughts mostly go?
      choices:
        Back over the past: However many times you replay it, you never get to change the scene.
        To what might happen: So you're living through lots of futures, when only one of them can come.
        To what people think: That's a puzzle with most of the pieces in someone else's head.
    - When does your mind get a rest from it?
    - What are you hoping all the thinking will settle?
  step:
    - You could write the thoughts down for five minutes, and stop as soon as you notice them repeating.
    - Maybe do something that needs your hands and a bit of attention, like a puzzle or sorting a drawer.
    - When the loop starts, you might say "There's that one again" and turn back to what's in front of you, as often as it takes.
mood.panic:
  recap: the feeling of panic
  reflect:
    - That's a really frightening feeling, so let's take it one moment at a time.
    - It's scary when your body sounds the alarm like that.
    - This is intense, and you don't have to explain it right now.
    - You may not be able to think much just now, so a word or two is plenty.
  insight:
    - Panic tends to rise and then ease, and you don't have to fight it for that to happen.
    - You don't need to work out why right now, only to get through the next minute.
    - If this is new, or there's chest pain, faintness or real trouble breathing, please call for emergency medical help.
  ask:
    - text: How familiar is this feeling?
      choices:
        I've had it before: It's horrible even when you know it, and if this time feels different, please get medical help.
        This is the first time: I can't tell what's causing it, so please get medical advice now, and call emergency services for chest pain or breathlessness.
        It feels different this time: Then please call for medical help now, as I can't tell what's causing it.
    - What's one thing you can see in front of you?
    - Who could be with you, or on the phone, for a few minutes?
  step:
    - You could sit somewhere safe, press your feet into the floor and slowly name the things you can see.
    - Maybe hold something cool, like a glass or a damp cloth, and keep your attention on how it feels in your hand.
    - You could ask someone to stay with you or talk on the phone, and call emergency services if you have chest pain or feel faint.
mood.angry:
  recap: the anger you've been feeling
  reflect:
    - Anger like that can take over your whole body.
    - It's wearing to feel so close to boiling over.
    - When anger comes up that strongly, it can be hard for you to think past it.
    - You can talk about the anger here without toning it down for me.
  insight:
    - Anger often stands in front of something more tender, like hurt or fear.
    - The feeling is allowed, and what you do with it is a separate choice that can wait.
    - A short fuse often means you were already stretched before the last thing happened.
  ask:
    - text: What's underneath the anger, if anything?
      choices:
        Something's unfair: Unfairness is very hard to let go of while nobody's acknowledged it.
        I feel hurt: Being angry can be easier than letting anyone see that.
        I'm worn out: With nothing in reserve, every little thing lands on a nerve.
        I'm just angry: Fair enough, it doesn't have to be anything else.
    - What's the first sign that it's building?
    - If the anger could ask for one thing, what would it be?
  step:
    - You could step away for ten minutes and walk slowly, leaving any replies until you've cooled down.
    - Maybe run cool water over your hands, then unclench your jaw and let your shoulders drop.
    - You might write down what happened and what you needed, somewhere it can't be sent.
mood.exhausted:
  recap: how worn out you are
  reflect:
    - You sound completely worn out.
    - When you're this drained, even deciding what to do is too much.
    - You've been running on empty, by the sound of it.
    - Tiredness like that gets into everything, even the things you like.
  insight:
    - You don't have to earn a rest by finishing everything first.
    - Coping takes energy too, so you can be exhausted on a day when it looks as if you did nothing.
    - Stopping only feels like rest if you're not telling yourself off the whole time.
  ask:
    - text: What kind of tired is it?
      choices:
        My body's tired: That's worth listening to, and worth seeing a doctor about if rest doesn't help.
        My mind's tired: A mind that's always on can wear you out without your moving at all.
        Tired of holding it together: You don't have to keep that up here.
        All of it: Then let's not ask anything more of you than we have to.
    - What's been taking the most out of you?
    - When did you last feel properly rested?
  step:
    - You could lie down or lean back for ten minutes with your eyes shut, with no need to sleep.
    - Maybe pick one thing you were going to do and cancel it, shrink it or hand it to someone else.
    - If rest hasn't been helping for a while, you might take a couple of minutes to book a check-up with a doctor.
mood.overwhelmed:
  recap: everything coming at you at once
  reflect:
    - It's too much all at once.
    - When everything's pressing, it's hard to know where to even look first.
    - You sound stretched about as far as you can go.
    - With that much going on, one more small thing can feel impossible.
  insight:
    - Things you could manage one by one can be too much together, and that's no failing of yours.
    - Under pressure everything feels equally urgent, though usually only a little of it belongs to today.
    - Reaching your limit is a sign that something needs to come off the pile.
  ask:
    - text: What's making it feel like too much?
      choices:
        Too many things to do: Just keeping track of them all is a job in itself.
        Too many people need me: That leaves very little of you for yourself.
        One thing after another: You've had no time to recover between them.
        My own feelings: Then we can slow right down, with nothing to sort out yet.
    - Which one thing is shouting loudest?
    - If someone could take one thing off your hands, what would you give them?
  step:
    - You could empty it all onto paper, then cover everything except the one thing that needs you next.
    - Maybe stop for two minutes, somewhere quiet if you can, and just feel the chair or floor holding you up.
    - You might send one message that buys you room, like "I can't get to this today, and I'll let you know when I can".
mood.helpless:
  recap: how stuck you feel
  reflect:
    - It's an awful feeling when nothing you do seems to make a difference.
    - Feeling stuck like that can drain the will to try anything.
    - From where you are, you can't see what would shift this, and that's a bleak feeling.
    - You sound really discouraged, and I won't tell you to look on the bright side.
  insight:
    - After enough disappointments, expecting nothing can be a way of protecting yourself from another.
    - Being unable to picture a change is part of feeling this way, and it doesn't prove there won't be one.
    - Some things can't be shifted by one person alone, however hard that person tries.
  ask:
    - text: What's being stuck like for you?
      choices:
        I've tried so many things: All that effort was real, even though it hasn't paid you back.
        It's out of my hands: It's hard to live with something you get no say in.
        I'm too tired to try: Then some rest and support may need to come before any more trying.
    - What's one small thing that's still up to you?
    - Who could you let in on how stuck this feels?
  step:
    - You could pick something tiny that you can change in two minutes, like clearing one surface, and leave the big thing alone for now.
    - Maybe tell one person "I feel stuck and I can't see past it", whether that's a friend, a doctor or a helpline.
    - You might write down what would make the next hour slightly more bearable, and plan no further than that.
mood.procrastinating:
  recap: how hard it is to get down to things
  reflect:
    - It's frustrating to know what you need to do and not be able to get into it.
    - It's hard for you to rest properly with undone things nagging at you.
    - You can end up worn out by a thing you haven't done yet.
    - Your attention keeps sliding off the very thing you need it for, which is maddening.
  insight:
    - What people put off is usually the feeling a task gives them, like dread or doubt.
    - Telling yourself off makes the task feel worse, which makes it even easier to avoid.
    - The wish to do something often turns up a few minutes after you've started.
  ask:
    - text: What happens when you go to start?
      choices:
        It feels too big: Nobody can do a whole thing at once, so it may need a smaller way in.
        I'm afraid of doing it badly: Then putting it off may come from caring a lot about it.
        I get distracted: Almost anything looks appealing next to something uncomfortable.
        I've got no energy: That may be more about needing rest than needing discipline.
    - What would the very first two minutes of it involve?
    - What's different on the days when you do get going?
  step:
    - You could set a timer for five minutes and do just the opening move, with full permission to stop when it rings.
    - Maybe put your main distraction in another room and lay out only what the task needs.
    - You might tell someone the one small bit you're about to do, and message them when it's done.
mood.bored:
  recap: the days all feeling the same
  reflect:
    - When the days are all alike, they start to blur together.
    - Having so little to hold your interest can be surprisingly draining.
    - It's a restless feeling, wanting something and not knowing what.
    - Time really drags with nothing to look forward to.
  insight:
    - Boredom is often a sign that some part of you isn't getting used.
    - The easiest ways to fill time can take the edge off just enough to stop you finding something better.
    - It often takes only a small difference to make one day stand apart from the rest.
  ask:
    - text: What are you missing most?
      choices:
        Something new: Everyone needs a bit of a surprise now and then.
        People: Even dull things are different with someone else there.
        Something to aim for: Without that, it's hard for one day to feel as if it leads to the next.
    - What used to make you lose track of time?
    - If tomorrow could have one different thing in it, what would you choose?
  step:
    - You could change one small thing on purpose, like where you sit or the kind of music you put on.
    - Maybe spend ten minutes making something, however badly, like a sketch or a few photos of what's around you.
    - You might put one small thing in the diary for this week, and invite someone to join in.
