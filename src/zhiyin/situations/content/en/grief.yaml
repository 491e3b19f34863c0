grief.general:
  recap: the person you've lost
  reflect:
    - I'm so very sorry for your loss.
    - It can be so hard to take in that someone's really gone.
    - It's strange and painful how the world just carries on after someone dies.
    - There aren't any words big enough for this, and I'm sorry.
  insight:
    - Grief doesn't keep to a timetable, whatever other people seem to expect.
    - Tears, numbness, anger and even laughter can all be part of grieving.
    - You don't have to let go of someone in order to go on living.
  ask:
    - text: How is the grief for you today?
      choices:
        It comes in waves: One can catch you in the middle of the most ordinary moment.
        It's there all the time: Then just getting through the day is taking a great deal.
        I feel numb: Numbness is a common part of grief, and it's no measure of how much they mattered.
        It doesn't feel real: Knowing it and believing it can be a long way apart.
    - What would you like me to know about them?
    - Who can you talk about them with?
  step:
    - Nothing will fix this, but you could spend a few minutes with something that reminds you of them, if that would be a comfort.
    - You might ask someone to keep you company or take one chore off your hands, since people often want to help and don't know how.
    - If you feel like it, you could write them a few lines about whatever you'd have told them today.
grief.pet:
  recap: losing your pet
  reflect:
    - I'm so sorry, losing an animal you love is a real bereavement.
    - They were part of the shape of every day.
    - Home can feel so different without them in it.
    - It hurts to lose a companion who never needed you to explain anything.
  insight:
    - Grief follows how close you were, and it makes no difference that they were an animal.
    - Looking after them was woven into your habits, so you may keep expecting them for a while.
    - The ending can crowd out everything else at first, though it was only a small part of their life with you.
  ask:
    - text: When do you miss them most?
      choices:
        Coming home: That moment at the door can hurt every time.
        Our usual routines: Those times keep coming round, with nobody to do them for.
        When it's quiet: Just having them nearby was such good company.
        All the time: They were there for so much that almost everything reminds you.
    - What were they like?
    - What's a moment with them you'd never want to forget?
  step:
    - You could write down a few of their funny little habits, the ones only you would know.
    - If it would be a comfort, you might put a photo somewhere you like, and leave their things as they are until you're ready.
    - Maybe tell someone who knew them, or who's loved an animal too, and swap a memory.
grief.regret:
  recap: what you wish had been different before they died
  reflect:
    - It's so painful to wish you'd done something differently and not be able to tell them.
    - You've got the loss itself, and all the if-onlys on top of it.
    - Regret can keep taking you back to the same few moments.
    - I'm sorry, it's hard when someone dies and things feel unfinished.
  insight:
    - You're looking back knowing how it ended, and you couldn't see it that way at the time.
    - A relationship is made of all its days, though regret tends to show you only a few.
    - Guilt is a very common part of grief, and feeling it strongly doesn't prove you failed them.
  ask:
    - text: What does your mind keep going back to?
      choices:
        Something I never said: It's hard to have words left over and nobody to give them to.
        Not being there: Wishing you'd been there says a lot about what they meant to you.
        Something I said or did: One moment can grow very large when there's no chance of another.
        Whether I could've stopped it: So many grieving people ask that, and hindsight makes things look clearer than they ever were.
    - What would you say to them, if you could?
    - What else was there between you that you'd want to remember?
  step:
    - You could write them a short letter with what you wish you'd said, and keep it wherever feels right.
    - Maybe say the regret out loud to someone gentle or to a bereavement service, so you're not alone with it.
    - If you feel able, you might do one small thing in their memory, something they'd have liked.
