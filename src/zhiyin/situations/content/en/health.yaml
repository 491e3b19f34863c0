health.general:
  recap: the health worries
  reflect:
    - When it's about health, it makes sense that it's on your mind.
    - This isn't something you can easily put down, even for an hour.
    - You're having to deal with this while ordinary life keeps making its demands.
    - I'm sorry you've got this to contend with.
  insight:
    - Health problems have an emotional side that appointments rarely leave time for.
    - Something doesn't have to be an emergency to be worth a doctor's time.
    - The waiting, arranging and wondering are work too, even though nobody sees them.
  ask:
    - text: Which side of it is hardest?
      choices:
        The physical side: That's wearing, and anything new or getting worse is worth taking to a doctor.
        The not knowing: Without answers, it's hard to know what you're even adjusting to.
        Getting proper help: It's draining to have to push for care when you've little energy to spare.
    - How's it affecting your everyday life?
    - Who's helping you with it?
  step:
    - You could jot down what's been happening and your main question, ready to take to a doctor or nurse.
    - Maybe ask someone to help with one practical piece, like booking an appointment or coming along.
    - You might choose one thing to let slide today, to leave a bit more energy for this.
health.worry:
  recap: your fears about your health
  reflect:
    - It's frightening not knowing whether something's wrong.
    - When the worry's about your own body, there's nowhere to get away from it.
    - A health fear can take you to the worst case in seconds.
    - You've got that question hanging over everything you do.
  insight:
    - How scared you are can't tell you what's going on, and finding out is a job you can hand to a doctor.
    - Searching online tends to bring a moment's relief and then something new to be scared of.
    - You can take a worry seriously by getting it checked, without having to think about it every minute.
  ask:
    - text: Where have you got to with getting it checked?
      choices:
        I haven't seen anyone: It's worth asking a doctor, and straight away if anything's severe, sudden or getting worse.
        I'm waiting to hear: Waiting is so hard, and you can get back in touch with them if anything changes.
        Checked, but still worried: You're allowed to go back with questions, and to tell the doctor about the worry itself.
        I'm scared to go: That fear is very common, and it may be easier to go with someone beside you.
    - What do you find yourself doing when the fear rises?
    - Who could keep you company while you don't know?
  step:
    - You could write down what you've noticed and since when, and contact a doctor, urgently if it's severe, sudden or getting worse.
    - Maybe close the search tabs and put your questions on one list for someone who can actually examine you.
    - You might tell one person what you're afraid of, and ask them to be with you when you call or go.
health.illness:
  recap: what your health is putting you through
  reflect:
    - Being unwell or in pain takes energy before you've even started the day.
    - It's so frustrating when your body won't let you do what you want to.
    - You don't get to take a day off from this.
    - So much of what you're dealing with is invisible to other people.
  insight:
    - You don't owe anyone a positive attitude about being ill.
    - It's natural to grieve for things your health has taken, even the small ones.
    - Measuring a bad day against what you could do when well leaves out how much harder you're working.
  ask:
    - text: What's been hardest to live with?
      choices:
        The symptoms themselves: That grinds you down, and your doctor should hear if they're worse or hard to bear.
        What I can't do now: Those are real losses, and you're allowed to mind them.
        People not understanding: Having to explain or prove it is one more tiring thing.
        Not knowing what's ahead: It's hard to make plans when you can't count on how you'll be.
    - What makes a day a little more bearable?
    - What do you wish people understood about it?
  step:
    - You could pick the one thing most worth your energy today, and let the rest wait without apologising.
    - Maybe note down how this is affecting your sleep, mood and daily life, so your doctor hears that part too.
    - You might tell one person exactly what would help, whether that's an errand or a chat about anything else.
health.loved_one:
  recap: the illness of someone close to you
  reflect:
    - I'm sorry, it's so hard when someone you care about is ill.
    - It's a helpless feeling, not being able to make them well.
    - Part of your mind is probably with them whatever you're doing.
    - You've got your own fear to deal with, as well as thinking of them.
  insight:
    - You don't need the right words for them, as ordinary company is often what people want most.
    - They're the one who's ill, and it's happening in your life too, so you're allowed to need support.
    - Taking a break from worrying isn't the same as leaving them on their own.
  ask:
    - text: What's hardest for you in this?
      choices:
        Seeing them suffer: That's awful to watch when you so want to ease it.
        Fear of losing them: That's a huge fear, and often one that's hard to say to anyone close.
        Not being able to help: Caring so much with so little you can do is its own kind of pain.
        Having to stay strong: You don't have to hold it together here.
    - Who's looking out for you while this is going on?
    - What would you like your time with them to be like?
  step:
    - You could send or tell them something small and ordinary, like a memory or a bit of news, that has nothing to do with illness.
    - Maybe write down the questions that keep circling, to ask their care team if they're happy for you to.
    - You might choose one friend to be your person in this, and tell them how you're really doing.
health.body_image:
  recap: how you feel about the way you look
  reflect:
    - It's painful to feel uncomfortable in your own skin.
    - Feeling bad about how you look can follow you into every room.
    - One glance at a mirror or a photo can spoil a whole day.
    - Being so aware of yourself so much of the time must be tiring.
  insight:
    - You tend to inspect yourself in parts, while people who know you take in a whole person.
    - How you see yourself can swing with your mood, even when nothing about you has changed.
    - You don't have to love how you look to treat yourself decently.
  ask:
    - text: When does it bother you most?
      choices:
        Mirrors and photos: The longer you look for faults, the less you can see anything else.
        Around other people: It's hard to enjoy company while you feel on display.
        When I'm scrolling: That's your everyday self up against other people's most chosen pictures.
        Around food: That can make every day hard, and it's something a doctor or counsellor can help with.
    - What has it been stopping you from doing?
    - Where do you think you learned to look at yourself that way?
  step:
    - You could mute a few accounts that leave you feeling worse about how you look.
    - Maybe change into something that feels comfortable, and spend ten minutes on something that takes your attention outwards.
    - You might think of someone you love and list why, then notice how much of the list is about looks.
health.habit:
  recap: the habit that's hard to control
  reflect:
    - It's frustrating to keep doing something you've told yourself you won't.
    - It's tiring when something keeps pulling you back to it.
    - It isn't easy to admit that something's got more of a hold than you'd like.
    - The feeling afterwards can be harder than the habit itself.
  insight:
    - A habit that sticks is usually doing a job for you, like giving you comfort or a way to switch off.
    - Being harsh with yourself tends to stir up the very feelings the habit helps you escape.
    - A slip doesn't erase the times you managed, and it can show you where the hard moments are.
  ask:
    - text: When is the pull strongest?
      choices:
        When I'm stressed: So it may be the quickest relief you've got, which makes it hard to give up.
        When I'm bored: Empty time leaves a habit with no competition.
        When I feel low or lonely: Then there's a need for comfort underneath, and that part deserves some care.
        It's just automatic: It's hard to choose differently when it starts before you've noticed.
    - What does it give you in the moment?
    - What would you like to have more room for?
  step:
    - Next time the urge comes, you could jot down where you are and what you're feeling, just to learn its pattern.
    - Maybe line up one other thing that gives you a little of the same comfort, and put it within easy reach.
    - You might tell a doctor or someone you trust, and if it's alcohol or drugs, get medical advice before stopping suddenly.
health.diagnosis:
  recap: life with a mental health condition
  reflect:
    - Living with a mental health condition takes work that most people never see.
    - It's tiring to have this to manage on top of everything else in life.
    - You may have all sorts of feelings about this, and they needn't agree.
    - It can be hard to explain what this is like to anyone who hasn't been there.
  insight:
    - A diagnosis describes something you experience, and there's a great deal about you it doesn't cover.
    - A bad stretch doesn't mean you've failed, or that the better ones didn't count.
    - Doubts about treatment are worth saying to whoever's treating you, as that's how it gets adjusted to fit.
  ask:
    - text: Which part is hardest at the moment?
      choices:
        Getting through the day: On days like that, the basics are a full day's work.
        The treatment: Treatment can be hard going, and whoever provides it should hear that before you change anything.
        How others see me: It hurts to wonder whether people are seeing you or a label.
        Wondering if it'll change: That's a tiring question to live with, and a fair one to put to your doctor.
    - What support have you got around you?
    - What have you learned about what helps on the harder days?
  step:
    - You could write down one thing you want your doctor or therapist to know, and get in touch sooner if things are getting worse.
    - Maybe make a short list for bad days, with two things that help and one person to contact.
    - You might tell someone you trust one specific thing they can do when you're struggling.
health.seeking_help:
  recap: the question of getting professional help
  reflect:
    - Getting help can feel like a big step, even when part of you wants it.
    - It's hard that finding support takes effort just when you have least to spare.
    - It makes sense to have questions before trusting a stranger with something personal.
    - You're thinking about support, and it's reasonable to want it to be right for you.
  insight:
    - You don't have to be at your worst to deserve an appointment.
    - A first meeting is also your chance to see what you think of them, and you can try someone else.
    - You needn't have it neatly explained, since helping you find the words is part of their job.
  ask:
    - text: What's the biggest thing in the way?
      choices:
        The cost or the wait: That's a real barrier, though some charities, colleges and employers offer free or cheaper support.
        Fear of being judged: That's a very common fear, and you can share things as slowly as you like.
        Doubting it would help: You can be doubtful and try it anyway, and even tell them so.
        Not knowing where to start: A family doctor is often a good first stop, and can tell you what's available nearby.
    - What would you most want help with?
    - What would make a first appointment feel easier?
  step:
    - You could write two sentences about how you've been, to read out or hand over if talking is hard.
    - Maybe spend ten minutes finding one free or low-cost service near you, and just save the details.
    - You might ask someone you trust to sit with you while you make the first enquiry.
