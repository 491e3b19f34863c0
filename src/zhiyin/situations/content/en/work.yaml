work.general:
  recap: how things are with work
  reflect:
    - Work takes up so much of your life that trouble there is hard to shrug off.
    - Something about work is getting to you, and it isn't easy to put aside.
    - It's draining when work is on your mind like this.
    - I'm sorry work's been hard on you.
  insight:
    - Most people keep a professional face on, so it's easy to think you're the only one struggling.
    - A hard time at work can say as much about the conditions as about the person in them.
    - Work can shrink your view until it seems like the only measure of how you're doing.
  ask:
    - text: Which side of work is getting to you most?
      choices:
        The work itself: That's hard to get away from, when it's the very thing you're there to do.
        The people: Other people can tire you out far more than any task.
        The pressure: With pressure on, even the things you're good at start to feel like tests.
        The uncertainty: It's hard to settle into anything when you don't know where you stand.
    - What are you like at the end of a working day?
    - What would need to change for work to feel bearable?
  step:
    - You could write down the moment at work that bothered you most lately, and one line on what you needed right then.
    - Maybe mark the end of work with something small, like changing clothes or stepping outside, so the rest of the day feels like yours.
    - You might ask someone outside work for ten minutes to let off steam, and tell them they don't have to solve it.
work.overload:
  recap: how much work keeps piling up
  reflect:
    - When the work never stops arriving, even time off doesn't feel like rest.
    - You're being asked for more than there's room for in a day.
    - It's exhausting to work that hard and never get to feel finished.
    - At that pace, there can't be much of you left for anything else.
  insight:
    - When there's too much to do, it tends to feel like being too slow, even though those are different problems.
    - People who keep coping often get handed more, because the cost doesn't show from outside.
    - If rest has to wait until everything's done, its turn may never come.
  ask:
    - text: Which part wears you down the most?
      choices:
        The sheer amount: When there's more than fits in a day, working harder can't be the whole answer.
        Never switching off: So the job's getting your free hours too, even when you aren't doing it.
        Nobody notices: It stings to give that much and have it treated as normal.
    - text: What's been squeezed out to make room for it?
      choices:
        Sleep: So you're facing the same demands each day with less to meet them.
        People I care about: That one hurts, because they're often who you'd recover with.
        Any time for myself: Without that, life can start to feel like one long shift.
    - What are you afraid would happen if you did a little less?
  step:
    - You could list everything that's waiting, then mark the one thing that really has to happen next and one that can slip.
    - Maybe draft a short note to whoever sets the work, saying "I can finish this or that by the deadline, so tell me which comes first".
    - You might take ten minutes away from every screen, with work notifications off, and count it as part of the job.
work.job_loss:
  recap: losing your job
  reflect:
    - I'm sorry, losing a job can knock the ground from under you.
    - A job goes, and it takes your routine and your plans along with it.
    - That's a real blow, whether or not you saw it coming.
    - It's hard having to think about what's next while you're taking in what's happened.
  insight:
    - Losing work is a kind of grief, though people are expected to skip straight to the applications.
    - Whatever you learned and got good at in that job leaves with you.
    - It nearly always feels like a verdict on you, however many other things went into the decision.
  ask:
    - text: What's hitting you hardest about it?
      choices:
        The money: That's a very real worry, and it doesn't leave much room to catch up with yourself.
        My confidence: One decision can make you doubt years of things you know you did.
        Telling people: You can choose who hears it, and when, and how much.
        The empty days: Days are strangely tiring when nothing gives them a shape.
    - How have the people around you been about it?
    - What did that job give you, apart from the pay?
  step:
    - You could gather any letters and payslips in one place, and note one question about what you're owed or what support you can claim.
    - Maybe give the next day one fixed point, like a walk at a set time, that has nothing to do with job hunting.
    - You might tell one person who'll be kind about it, and let them know you're not after leads or advice yet.
work.job_search:
  recap: the search for a job
  reflect:
    - Looking for work is a job in itself, with none of the pay or the thanks.
    - It's wearing to keep putting yourself forward for strangers to judge.
    - So much of a job search is waiting on other people to decide.
    - You have to sound confident and keen, however you're actually feeling.
  insight:
    - Employers see a tiny slice of you, and you see almost nothing of why they choose as they do.
    - A search gives you hardly any sign of progress until the day it works, which makes effort feel wasted.
    - Because there's always another listing, it's easy to feel you've never done enough to deserve a break.
  ask:
    - text: Which part of the search is hardest for you?
      choices:
        Hearing nothing back: Silence gives you nothing to learn from and plenty of room to blame yourself.
        The rejections: Each one takes away a future you'd already started to picture.
        Interviews: It's hard to be yourself while someone's assessing you.
        Making myself apply: It makes sense to put off something that might hurt.
    - How's it affecting the way you see yourself?
    - What are you hoping the next job will give you?
  step:
    - You could decide now what counts as enough searching for one day, and let yourself stop when you get there.
    - Maybe jot down one problem you've solved well, at work or anywhere, and tell it out loud as if to an interviewer.
    - You might send a friendly message to one person who knows what you can do, just saying what kind of work you're after.
work.insecurity:
  recap: not feeling secure in your job
  reflect:
    - You're doing the job while wondering how long you'll have it, and that's a strain.
    - When your place doesn't feel safe, every little change starts to look like a sign.
    - So much rests on a job that any doubt about it reaches into everything.
    - You're having to turn up and act normal with that hanging over you.
  insight:
    - Waiting for news that may never come can be as tiring as dealing with the real thing.
    - Fear tells you to work harder and harder, even when the decision may have little to do with effort.
    - The mind tends to stop the story at the worst moment, and leaves out everything you'd do next.
  ask:
    - text: What's feeding the worry most?
      choices:
        Talk of cuts: Half-information is hard to live with, as you can neither act on it nor forget it.
        Feeling left behind: It's unnerving when what's wanted keeps changing under you.
        Just a feeling: A feeling is hard to check, which gives it plenty of room to grow.
    - What do you know for sure so far, and what's guesswork?
    - If it did happen, what would you most want to protect?
  step:
    - You could note down three things you've done well in this job, which is useful to have whether you stay or go.
    - Maybe sketch what you'd do in the first week if it happened, so the fear has a plan sitting next to it.
    - You might get back in touch with one person in your line of work, just to say hello.
work.colleagues:
  recap: the friction with people at work
  reflect:
    - It's wearing when things are tense with people you can't avoid.
    - You've got the job to do, and the people to manage on top of it.
    - Having to stay professional while you're upset takes real effort.
    - Tension with the people you work with can sour your whole day.
  insight:
    - You didn't pick these people, so getting along well enough may be all you need to aim for.
    - Small things at work hurt more than they seem to deserve because they touch on respect.
    - One difficult relationship can take up so much attention that the decent ones fade from view.
  ask:
    - text: What bothers you most about it?
      choices:
        It isn't fair: Unfairness is hard to shrug off, especially when you have to keep cooperating.
        I can't relax there: Watching what you say all day is tiring in its own right.
        I take it home: So it's costing you hours nobody's paying you for.
    - Who at work do you feel all right with?
    - What would a good-enough working relationship look like here?
  step:
    - You could write down what happened as a camera would've seen it, and then decide which part, if any, is worth raising.
    - Maybe prepare one calm sentence for next time, something like "Let me think about that and come back to you".
    - You might swap a few friendly words with someone at work who's easy to be around, so the tension isn't your only contact.
work.performance:
  recap: your doubts about yourself at work
  reflect:
    - It's a horrible feeling, thinking you've fallen short at work.
    - You care about doing this well, which is why it stings so much.
    - Once you start doubting yourself, even routine tasks can feel like a test.
    - You're trying to do the job and wondering what everyone thinks of you at the same time.
  insight:
    - You see every one of your own slips, and mostly just the finished version of other people's work.
    - The things you get right pass without comment, so they're easy to leave out of the count.
    - From the inside, learning a job can feel a lot like being bad at it.
  ask:
    - text: What's the thought that bothers you most?
      choices:
        I've let people down: That one hurts because you take other people's trust seriously.
        They'll think less of me: It's hard not knowing what they think, and worry rarely fills the gap kindly.
        I'm not up to it: That's a big conclusion, and it may deserve a second look on a calmer day.
    - How would you see it if a colleague were in your place?
    - Which parts of the job do you know you do well?
  step:
    - You could write one line on what went wrong and one on what you'd do next time, then close the page.
    - Maybe pick one specific thing you're unsure about and ask someone approachable how they handle it.
    - You might look back over the past week and note three things that went fine because you did them.
work.unhappy:
  recap: how unhappy you are in your job
  reflect:
    - It's hard to give so many hours to something that gives so little back.
    - Getting yourself to a job you don't want to be in takes effort every single time.
    - This job doesn't seem to be where you want to be.
    - When your heart's not in the work, the days can feel very long.
  insight:
    - You can need a job, even be grateful for it, and be unhappy in it too.
    - What you can't stand about a job is often a good clue to what matters to you.
    - There's a lot of ground between putting up with it and resigning, and looking around commits you to nothing.
  ask:
    - text: What's most missing from it for you?
      choices:
        Any sense of purpose: Effort's much harder to find when you can't see what it's for.
        Room to grow: It's frustrating to know you've more in you than the job uses.
        Feeling valued: It's hard to keep caring when it doesn't seem to be noticed.
        A life outside it: Then the job's costing you more than the hours it pays for.
    - text: What's keeping you there for now?
      choices:
        I need the money: That's a solid reason, and there's nothing cowardly about it.
        I don't know what else: It's common to know what you don't want well before you know what you do.
        Change scares me: Even an unhappy routine has the comfort of being known.
    - When did work last feel worth doing?
  step:
    - You could list the bits of the job you'd keep and the bits you'd never do again, and see what pattern shows up.
    - Maybe spend ten minutes reading about one other kind of work, purely out of curiosity and with no applying allowed.
    - You might put one thing you enjoy into the next working day, so the job doesn't get all of it.
