good_news.general:
  recap: what's been going well
  reflect:
    - Oh, that's good to hear.
    - How nice to have something good to tell.
    - That's lovely, and thanks for sharing it with me.
    - That sounds like something to enjoy.
  insight:
    - Good moments slip by quickly, and telling someone helps them stick.
    - You don't need everything else sorted out to enjoy this.
    - What makes you happy is worth knowing about, just as much as what doesn't.
  ask:
    - text: What's the feeling like?
      choices:
        Excited: Enjoy the buzz, there's no need to play it down.
        Calm and content: That quiet kind of happy is well worth having.
        Relieved: It's a lovely thing when you can finally unclench.
    - What's been the best bit?
    - Who else would love to hear about it?
  step:
    - You could write a line or take a photo, so you can find this feeling again later.
    - Maybe tell someone who's good at being happy for you.
    - You might put on a song that suits the mood and just enjoy it for a few minutes.
good_news.achievement:
  recap: what you've achieved
  reflect:
    - Congratulations, that's wonderful news.
    - You did it, and that deserves a proper moment.
    - What a good thing to be able to say at last.
    - That's a real milestone, so congratulations.
  insight:
    - The next goal will turn up soon enough, so it's all right to stay with this one a while.
    - Even if luck played a part, you were the one who did the work.
    - Big news can take a while to sink in, and it sometimes arrives with a wave of tiredness.
  ask:
    - text: How does it feel, now it's happened?
      choices:
        I'm proud: Good, you're allowed to be, with no need to add anything modest.
        Mostly relieved: That says something about how much was riding on it.
        It hasn't sunk in: It may catch up with you at some quite ordinary moment.
        Nervous about what's next: That often comes with good news, and there's room for both.
    - What did it take that other people didn't see?
    - How would you like to celebrate?
  step:
    - You could pick one small way to celebrate and put it in the diary before life moves on.
    - Maybe send the news to someone who helped along the way, and tell them what they did.
    - You might write down what you did to get here, to reread on a day when you doubt yourself.
good_news.connection:
  recap: the good news about someone in your life
  reflect:
    - Oh, that's lovely news.
    - It's a warm feeling when things go well with someone who matters.
    - Something like that can brighten everything around it.
    - That sounds as if it means a lot to you.
  insight:
    - Good things between people take two, so some of this is your doing.
    - You can enjoy this as it is, without knowing everything that comes next.
    - It's often the small details of times like this that you end up treasuring.
  ask:
    - text: What's the nicest part of it for you?
      choices:
        Feeling close to someone: There's not much that beats that.
        Knowing I matter: That's a good thing to know, and worth letting sink in.
        Having something ahead: Looking forward to it is a pleasure all of its own.
    - Which moment do you keep smiling about?
    - What do you appreciate most about them?
  step:
    - You could tell them, in a sentence, what this has meant to you.
    - Maybe jot down the little details while they're fresh, like what was said and where you were.
    - You might suggest one simple thing to do together to mark it.
good_news.small_win:
  recap: the thing you managed to do
  reflect:
    - That counts, especially when it's been hard.
    - It wasn't easy, and you did it anyway.
    - Well done, that's a real step.
    - That's good news, however small it might look from outside.
  insight:
    - The fair measure of a thing is how hard it was for you, whatever it's like for anyone else.
    - This one counts even if you don't manage it every time.
    - Next time it feels impossible, you'll have a day when you did it to point to.
  ask:
    - text: How do you feel, having done it?
      choices:
        Quietly proud: Good, that's yours to enjoy.
        Tired but glad: It took something out of you, so a rest is fair.
        Silly for mentioning it: There's nothing silly about it, and it's just the sort of thing worth mentioning.
    - What made it possible this time?
    - What would you like to remember about it on a harder day?
  step:
    - You could write it down with today's date, as the start of a list of things you've managed.
    - Maybe give yourself a small treat or a proper sit-down before thinking about what's next.
    - You might tell someone who'll understand why it's a big deal.
