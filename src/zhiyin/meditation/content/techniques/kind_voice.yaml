approach: compassion
targets: [self_compassion]
emotions: [shame, sadness, anxiety, fatigue, loneliness, anger, unrecognised]
alternatives: [others_like_you, permission_to_rest, kind_wishes]
followed_by: [others_like_you, kind_hand, one_small_step, solid_ground, compass, kind_wishes, sky_and_weather]
tone: warm
wording:
  en:
    title: As you would to a friend
    suits: Being hard on yourself
    steps:
      - Imagine a friend who feels as you do
      - Notice what you would say, and how
      - Offer the same words to yourself
      - Let it be awkward
    lines:
      - say: Imagine someone you'd want to be good to. A friend, or someone younger, real or imagined.
        depth: essential
        pause: medium
      - say: Suppose they were in your place, and feeling just as you do about {situation}.
        plain: Suppose they came to you on a hard day, feeling just as you do.
        depth: essential
        pause: medium
      - say: "They tell you, very quietly: “{thought}.” Notice how you feel towards them."
        plain: They're tired, and being hard on themselves. Notice how you feel towards them.
        pause: medium
      - say: You probably wouldn't list their faults. You might just move a little closer, and listen.
        depth: extended
        pause: medium
      - say: You wouldn't need them to explain everything first, before you took their side.
        depth: extended
        pause: medium
      - say: What can you see about them that they can't, just now? How hard they've tried, perhaps.
        depth: extended
        pause: long
      - say: What would you say to them? Find a few simple words.
        depth: essential
        pause: long
      - say: Notice your tone of voice as well. Its pace, and its warmth.
        pause: medium
      - say: Imagine them hearing it, and easing a little. Notice that it didn't take much.
        depth: extended
        pause: long
      - say: That kindness came from you. It's already there, and it knows what to say.
      - say: Now, {name}, say those same words to yourself, in that same voice.
        plain: Now say those same words to yourself, in that same voice.
        depth: essential
        pause: medium
      - say: If you'd like to borrow some, try these. This is hard. You don't have to be perfect. I'm on your side.
        pause: long
      - say: It may feel awkward, or undeserved. You don't have to believe it yet. Just let it be said.
        pause: medium
      - say: A critical voice may object that you'll go soft, or stop trying.
        depth: extended
        pause: medium
      - say: "It may be afraid for you. You could tell it: I know you want things to go well. Let me try it this way."
        depth: extended
        pause: long
        completes: true
      - say: Think of a good teacher. They can be honest about a mistake, and still plainly be for you.
        depth: extended
        pause: medium
      - say: Take one thing you've been telling yourself off for. How would that teacher put it?
        depth: extended
        pause: long
      - say: "Ask yourself: what do I most need to hear today? And wait a little."
        pause: long
      - say: Whatever came, say it again, slowly, as if there were all the time in the world.
        depth: extended
        pause: long
      - say: You've been doing this with the energy you had, and what you knew at the time.
        depth: extended
        pause: medium
      - say: If warmth is too much today, fairness will do. You could simply agree not to add to the hurt.
        depth: extended
        pause: medium
      - say: You'd give a friend more than one chance. You can have more than one, too.
        depth: extended
        pause: medium
      - say: Stay a moment in your own company, like two friends who don't need to talk.
        depth: essential
        pause: long
  zh:
    title: 像对朋友那样
    suits: 对自己很苛刻的时候
    steps:
      - 想象一位心情和你一样的朋友
      - 留意你会说什么、用什么语气
      - 把同样的话说给自己
      - 允许别扭
    lines:
      - say: 想一个你愿意好好对待的人。朋友，或者比你小的人，想象出来的也可以。
        depth: essential
        pause: medium
      - say: 假如这位朋友，也在面对{situation}，心情和你一样。
        plain: 假如这位朋友，今天过得很难，心情和你一样。
        depth: essential
        pause: medium
      - say: 对方低声告诉你，“{thought}”。听到这句话，你心里是什么感觉？
        plain: 对方很累，还在不停责怪自己。你心里是什么感觉？
        pause: medium
      - say: 你大概不会去挑毛病。也许只是靠近一点，安静听着。
        depth: extended
        pause: medium
      - say: 你也不会要对方先把一切解释清楚，才肯站到同一边。
        depth: extended
        pause: medium
      - say: 有什么是你看得到，而对方此刻看不到的？比如，其实已经很努力了。
        depth: extended
        pause: long
      - say: 你会对这位朋友说什么？找一两句简单的话。
        depth: essential
        pause: long
      - say: 也留意你的语气。它有多慢，有多柔和。
        pause: medium
      - say: 想象对方听了，稍微松了一点。原来，并不需要说很多。
        depth: extended
        pause: long
      - say: 这份善意，是从你心里出来的。它本来就在，也知道该怎么说。
      - say: "{name}，现在用同样的语气，把这些话，说给自己听。"
        plain: 现在用同样的语气，把这些话，说给自己听。
        depth: essential
        pause: medium
      - say: 一时想不到，可以借用这几句。这真的很难。你不用样样都好。我站在你这边。
        pause: long
      - say: 也许有点别扭，也许觉得自己受不起。不用马上相信，先让这句话被说出来。
        pause: medium
      - say: 那个严厉的声音也许会反对，说这样下去，你会松懈的。
        depth: extended
        pause: medium
      - say: 它大概是在替你害怕。可以告诉它，我知道你盼着我好，这次让我换个办法。
        depth: extended
        pause: long
        completes: true
      - say: 想一想真正的好老师。会指出你的错，可你知道，那是向着你的。
        depth: extended
        pause: medium
      - say: 挑一件你常常责怪自己的小事。那位老师，会怎么跟你说？
        depth: extended
        pause: long
      - say: 问问自己，今天，我最想听到的是哪一句话？等一等它。
        pause: long
      - say: 不管是哪一句，都再慢慢说一遍，不赶时间。
        depth: extended
        pause: long
      - say: 一路过来，你都是凭着当时有的力气，和当时知道的东西，在尽力。
        depth: extended
        pause: medium
      - say: 如果今天还温柔不起来，公道一点也好。至少，不再给自己添一道伤。
        depth: extended
        pause: medium
      - say: 你会愿意多给朋友几次机会。这样的机会，你也可以有。
        depth: extended
        pause: medium
      - say: 就这样陪自己一会儿。像两个老朋友，不说话，也很自在。
        depth: essential
        pause: long
