family.general:
  recap: how things are in your family
  reflect:
    - This involves your family, so it makes sense that it gets to you.
    - When something's hard in your family, you can't easily leave it behind.
    - It's close to home, and I can tell it's on your mind.
    - I'm sorry you've got this to deal with in your family.
  insight:
    - You can care about your family and find them really hard, both at once.
    - Families settle into roles, and it's easy to be pulled back into yours however much you've changed.
    - You're one person in that family, so it can't all be yours to put right.
  ask:
    - text: How does it mostly leave you feeling?
      choices:
        Hurt: It goes deeper when it comes from the people you'd hope to be safest with.
        Angry: Being angry with family is allowed, even if you'd never say it to them.
        Guilty: Guilt comes very easily in families, whether or not you've done anything wrong.
        Worried: It's hard to get on with your own life while part of you is watching over theirs.
    - Who in the family do you find easiest to be with?
    - What do you wish were different between you all?
  step:
    - You could take ten minutes somewhere that's just yours, with the family messages muted, and see what you feel once it's quiet.
    - Maybe write down which part of this is yours to deal with, and which parts belong to other people.
    - You might talk to someone outside the family, who can listen without having a side.
family.expectations:
  recap: what your parents expect of you
  reflect:
    - Your parents' wishes can get so loud that you barely hear your own.
    - Trying to live up to someone else's idea of you is exhausting.
    - Disapproval from a parent can hurt at any age.
    - It's painful when what you need and what they want pull in different directions.
  insight:
    - Disappointing someone and doing them wrong are different things, though they can feel just the same.
    - Even pressure that's meant as love can hurt, and you don't have to settle which it is.
    - Wanting their approval and wanting your own life are both natural, which is why this is so hard.
  ask:
    - text: What's the hardest part of it?
      choices:
        It's never enough: When the bar keeps moving, you never get to enjoy reaching it.
        I get no say: It's stifling to have so little say in a life you're the one living.
        The guilt: Guilt can turn up just because you want something different.
    - What would you choose if nobody was going to be disappointed?
    - What do you most wish they'd say to you?
  step:
    - You could write what they want for you on one side of a page and what you want on the other, and see where they overlap.
    - Maybe pick one small, low-risk thing to decide purely for yourself today.
    - You might get one calm line ready for next time, like "I know this matters to you, and I need time to think".
family.marriage_pressure:
  recap: the pressure to settle down
  reflect:
    - It's wearing to have something so personal treated as everyone's business.
    - Being pushed about this can make the rest of your life feel as though it doesn't count.
    - You can't really relax with people when you know that subject's coming.
    - You're being handed a timetable for some of the biggest choices there are.
  insight:
    - Their hurry may come from their own worries, and it doesn't have to mean you're late.
    - With everyone pushing, it gets harder to tell what you'd want for yourself.
    - You're the one who'd live that life every day, so it's reasonable to take your time over it.
  ask:
    - text: Where do you stand on it yourself?
      choices:
        I want it, in my time: Then the pushing may be pressing on something that's already tender.
        It's not what I want: It's tiring to give an answer and have it treated as a phase.
        I really don't know: Not knowing is allowed, and it's hard to find out with people watching.
    - What's it doing to your time with your family?
    - What do you wish they'd ask you about instead?
  step:
    - You could prepare one friendly line, like "I'll tell you if there's news", and a subject to change to straight after.
    - Maybe ask the most understanding person in the family to help steer the talk elsewhere next time.
    - You might write a few lines on what a good life looks like to you, just for your own eyes.
family.quarrel:
  recap: the row in your family
  reflect:
    - A row with family can leave you churned up long after it's gone quiet.
    - Nobody knows where the sore spots are quite like family.
    - It's horrible being at odds with someone who's so much part of your life.
    - Arguments like that can leave you angry and sad at the same time.
  insight:
    - Family rows are often about something much older than whatever set them off.
    - You can regret how something came out and stand by what you meant.
    - People cool down at different speeds, and you don't have to agree before you can be civil.
  ask:
    - text: What's strongest in you now?
      choices:
        I'm still angry: Then it may be too soon to sort out, and that's all right.
        I'm hurt: Things said by family can go in very deep.
        I regret what I said: That's uncomfortable, and it shows the relationship matters to you.
        I'm just drained: A row takes a lot out of you, especially if it's a familiar one.
    - What were you most trying to get across?
    - How would you like things to be between you once it's cooled?
  step:
    - You could give yourself ten minutes somewhere else, moving about if you can, before you say or send anything more.
    - Maybe write down the one thing you wanted them to understand, as it would sound without the heat.
    - If it feels safe and you want to, you might make one small, ordinary gesture, like a hello, without reopening the argument.
family.not_understood:
  recap: not feeling understood by your family
  reflect:
    - It's lonely when your own family doesn't seem to see you.
    - You'd hope that they, of all people, would want to understand.
    - It hurts to feel that what matters to you doesn't get through to them.
    - Feeling unheard by family can make you wonder why you'd say anything at all.
  insight:
    - What you feel is real whether or not your family can take it in.
    - Families sometimes keep talking to an older version of you and miss the one in front of them.
    - Finding understanding elsewhere isn't disloyal, and it's all right to wish it came from them.
  ask:
    - text: What usually happens when you try to talk to them?
      choices:
        They brush it off: Being waved away can hurt more than the thing you came with.
        I get a lecture: That's deflating, when all you wanted was to be heard first.
        It turns into a row: Then you end up with the original hurt and an argument on top.
        I've stopped trying: That's an understandable way to protect yourself, and a sad one to need.
    - What do you most wish they knew about you?
    - Who has come closest to understanding you, in the family or outside it?
  step:
    - You could write what you wish they understood as a short letter, and decide later whether anyone ever sees it.
    - If one of them is easier to talk to, you might try opening with "I don't need an answer, I'd just like you to hear this".
    - Maybe send a message to someone who does get you, even if it's about nothing much.
family.parents_fighting:
  recap: the trouble between your parents
  reflect:
    - When your parents are at odds, it can shake your whole sense of home.
    - It's painful to watch this happen between them and have so little say.
    - It's their relationship, and yet you have to live with so much of it.
    - Trouble between parents is upsetting however old you are.
  insight:
    - What goes on between your parents isn't your fault, and it isn't your job to mend.
    - You don't have to pick a side, even if it feels as though you're being asked to.
    - With all the attention on them, it's easy for everyone to forget this is happening to you too.
  ask:
    - text: What's it like for you, being around it?
      choices:
        I'm stuck in the middle: That's an impossible spot, where being close to one can feel like betraying the other.
        I'm always on edge: Listening out for trouble means you never fully rest.
        I'm sad about it: You can miss how things were, or how you wished they'd be.
        Sometimes I don't feel safe: Your safety comes first, so tell someone you trust, and call emergency services if anyone's in danger.
    - Where can you go to get a break from it?
    - What do you need from them that's getting lost in all this?
  step:
    - You could decide now where you'll go when things flare up, somewhere safe and out of the way, so you needn't step in.
    - Maybe tell one person you trust, like a relative, teacher or friend, what it's been like for you.
    - If it feels safe, you might have a line ready, like "I care about you both, and I can't be in the middle".
family.caregiving:
  recap: the strain of looking after someone
  reflect:
    - Looking after someone takes more than most people ever see.
    - Even when you're not with them, part of you is on duty.
    - With their needs always so pressing, yours can end up last every time.
    - It's a kind of tiredness that one good night's sleep doesn't fix.
  insight:
    - Nearly everyone who cares for someone feels resentful at times, and it doesn't cancel the care.
    - Caring often comes with a quiet grief for how things used to be, for them and for you.
    - Needing a break says something about the size of the job, whoever's doing it.
  ask:
    - text: What's wearing you down most?
      choices:
        Never getting a break: Nobody can be on call all the time without it taking a toll.
        Doing it alone: It's lonely being the one everybody assumes will manage.
        Seeing them like this: That's a sorrow of its own, and the tasks leave little time to feel it.
        The guilt: Guilt tends to come with caring, no matter how much you do.
    - When did someone last ask how you are?
    - What do you miss most from your own life?
  step:
    - You could ask one person for one specific thing, like an hour's cover or some shopping, since that's easier to say yes to.
    - Maybe take ten minutes when they're safe and settled, and spend it on something that's no use to anyone but you.
    - You might look up support for carers near you, or make a note to ask their doctor what help there is.
family.parenting:
  recap: how things are with your child
  reflect:
    - When something's hard with your child, it's difficult to think about anything else.
    - Being a parent can ask for more than you've got on the day.
    - It's hard to care this much and not be sure what's right.
    - Few things get under your skin like trouble with your own child.
  insight:
    - Children don't need a parent who always gets it right, and coming back after a bad moment counts for a lot.
    - You see other families mostly in public, and your own at its most tired.
    - You can love your child and find this part of being a parent really hard.
  ask:
    - text: What's hardest for you as a parent just now?
      choices:
        Worrying about them: It's hard when you can't simply step in and make it all right.
        Keeping my patience: Patience runs on rest and support, and parents are often short of both.
        I can't reach them: Feeling shut out by your own child really hurts.
        Feeling I'm failing: That's a painful thought, and one plenty of devoted parents have.
    - Who backs you up when it gets too much?
    - When do things feel easiest between the two of you?
  step:
    - You could offer your child ten minutes of attention on their terms, with nothing to correct or sort out.
    - Next time it's getting too much, you might make sure they're safe and step away for a couple of minutes before responding.
    - Maybe put your main worry into one sentence and take it to someone who knows children, like their doctor or a parent you trust.
family.childhood:
  recap: what growing up was like for you
  reflect:
    - Things from childhood can hurt for a very long time.
    - You needed something back then, and it matters that you didn't get it.
    - You grew up, and some of it came along with you.
    - I'm sorry growing up left you with that.
  insight:
    - It's never a child's job to earn the care they need.
    - Habits that trouble you now may have started as sensible ways for a child to get by.
    - You don't have to forgive anyone, or blame anyone, to take your own hurt seriously.
  ask:
    - text: Where do you notice it most these days?
      choices:
        How I see myself: What you hear early on can end up sounding like your own voice.
        Getting close to people: It makes sense to be careful with closeness if it hasn't always been safe.
        When I'm with family: A few minutes with them can make you feel very young.
    - What do you wish someone had said to you back then?
    - Who or what was good for you in those years?
  step:
    - You could write two or three kind sentences to yourself at that age, and stop if it stirs up too much.
    - When an old feeling flares, you might look around and name a few things that are different about your life now.
    - Maybe spend a few minutes looking up counsellors who work with childhood experiences, just to know who's there.
family.mistreated:
  recap: how you're being treated at home
  reflect:
    - I'm sorry, nobody should be hurt or frightened by their own family.
    - That's serious, and it was right to tell someone.
    - Home should be the place where you don't have to be on guard.
    - It can be very hard to say this about your own family.
  insight:
    - This isn't your fault, and nothing you did makes it all right.
    - You can care about someone and still need protecting from them.
    - Keeping the peace at home was never meant to be your job.
  ask:
    - text: How safe are you at the moment?
      choices:
        I'm safe for now: Good, and if that changes, getting somewhere safe comes first.
        I'm not sure: That doubt matters, and an abuse helpline, or a children's helpline if you're under eighteen, can think it through with you.
        I'm not safe: Please get somewhere safer or to someone you trust if you can, and call your local emergency number.
    - Who outside your home could you trust with this?
    - Where could you go if you needed to get away quickly?
  step:
    - You could tell one trustworthy adult outside your home, such as a relative, teacher or doctor, starting with "I don't feel safe at home".
    - You might contact an abuse helpline, or a children's helpline if you're under eighteen, from a device nobody at home checks.
    - Maybe decide now where you'd go if it happened again, and keep your phone charged so you can call the emergency number.
