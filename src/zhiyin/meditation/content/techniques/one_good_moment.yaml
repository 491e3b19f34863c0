approach: mbct
targets: [savouring]
emotions: [joy, neutral, fatigue, loneliness, unrecognised]
style: imagery
not_for: loss
alternatives: [one_object, kind_wishes]
followed_by: [quiet_thanks, kind_wishes, compass, one_object, sounds, one_small_step]
tone: warm
wording:
  en:
    title: One good moment
    suits: Good news, or days whose good parts slip by
    steps:
      - Choose one pleasant moment, however small
      - Fill in its details
      - Stay with the feeling
      - Give it a name to find it by
    lines:
      - say: Good moments tend to slide past quickly. We're going to give one of them more time.
      - say: Think over these last few days, with {situation} and everything else, and choose one pleasant moment.
        plain: Choose one pleasant moment from the last day or two. A very small one will do.
        depth: essential
        pause: medium
      - say: A warm drink, a message, sun on a wall. If none comes, use something comfortable that's here now.
        pause: medium
      - say: Where are you, in that moment? Notice what's around you.
        depth: essential
        pause: medium
      - say: What time of day is it? Is it warm, or cool? Indoors, or out?
        depth: extended
        pause: medium
      - say: What happened just before it? Did you see it coming, or did it take you by surprise?
        depth: extended
        pause: medium
      - say: Are there sounds, or a taste, or a scent? Let the details fill in by themselves.
        pause: long
      - say: If someone else is there, notice their voice, or their manner. If you're alone, notice that ease.
        depth: extended
        pause: long
      - say: Find the very best instant of it, and slow that part right down.
        depth: essential
        pause: long
      - say: Notice where you feel it now. A warmth in the chest, perhaps, or a softening in the face.
        plain: Notice whether a little of that feeling is here now.
        pause: medium
        tags: [inward]
      - say: What would you call it? Contentment, relief, pride, delight? It may be something quieter.
        depth: extended
        pause: medium
      - say:
          - Let it soak in, like sun into a stone. There's nothing you need to do.
          - Stay with it, the way you'd stay a little longer in a patch of sun.
        depth: essential
        pause: long
      - say: See if the feeling would like to be a little bigger. You don't have to be modest about it here.
        depth: extended
        pause: long
      - say: Your mind may say, yes, but. It won't last, or there's still so much to do.
        pause: medium
      - say: That can have its turn later. For now, go back to the good part.
        pause: long
      - say: You don't have to grip it. It has already happened, and nothing can make it not have.
        depth: extended
        pause: medium
      - say: And you don't have to deserve it first. It came, and you were there.
        depth: extended
        pause: medium
      - say: What did you do that helped it come about? Even noticing it counts.
        pause: long
      - say: And what does it tell you about what you enjoy, or what you'd like more of?
        depth: extended
        pause: long
      - say: If you were telling someone about it, which detail would you start with?
        depth: extended
        pause: long
      - say: If a little sadness comes with it, that's natural. Sweet things often have some.
        depth: extended
        pause: medium
      - say: Go through it once more, from the beginning, just for the pleasure of it.
        depth: extended
        pause: long
      - say: Give the moment a short name, so you can find it again.
        depth: essential
        pause: medium
  zh:
    title: 一个美好的片刻
    suits: 有了好消息，或者好事总是一晃而过的时候
    steps:
      - 选一个愉快的片刻
      - 补上细节
      - 在感受里多停留
      - 给它起个名字
    lines:
      - say: 好的时刻，常常一晃就过去了。现在，我们多给它一点时间。
      - say: 这些天里，有{situation}，也有别的大事小事。从里面，选一个让你舒心的片刻。
        plain: 从这一两天里，选一个让你舒心的片刻。很小的就可以。
        depth: essential
        pause: medium
      - say: 一口热汤，一条消息，墙上的一片阳光。想不起来，就用此刻身边的一点舒服。
        pause: medium
      - say: 那个片刻，你在哪里？周围有些什么？
        depth: essential
        pause: medium
      - say: 是一天里的什么时候？是暖和，还是凉快？在屋里，还是在外面？
        depth: extended
        pause: medium
      - say: 在那之前，发生了什么？你是早有期待，还是意外碰上的？
        depth: extended
        pause: medium
      - say: 有什么声音，什么味道吗？让细节自己慢慢浮现。
        pause: long
      - say: 如果有别人在，留意对方的声音和神态。如果只有你，就体会那份自在。
        depth: extended
        pause: long
      - say: 找到里面最好的那一瞬间，把它放慢，再放慢。
        depth: essential
        pause: long
      - say: 留意身体哪里有感觉。也许胸口暖暖的，也许嘴角松开了。
        plain: 留意一下，那份感觉，此刻是不是也回来了一点。
        pause: medium
        tags: [inward]
      - say: 它叫什么呢？满足，踏实，自豪，开心？也可能更淡一些。
        depth: extended
        pause: medium
      - say:
          - 让它慢慢渗进来，像太阳把石头一点一点晒暖。
          - 在这里多留一会儿，就像冬天，舍不得离开那一片太阳。
        depth: essential
        pause: long
      - say: 看看这份感觉，想不想再大一点。在这里，不用收着。
        depth: extended
        pause: long
      - say: 脑子也许会说，可是，这又不会长久，还有好多事没做呢。
        pause: medium
      - say: 那些话，等一会儿再听。现在，先回到好的这一部分。
        pause: long
      - say: 不用紧紧抓着。它已经发生了，谁也拿不走。
        depth: extended
        pause: medium
      - say: 也不用先问自己配不配。它来了，而你正好在。
        depth: extended
        pause: medium
      - say: 这个片刻能发生，你做了些什么？哪怕只是留意到了它，也算。
        pause: long
      - say: 它是不是也在告诉你，你喜欢什么，想让生活里多一点什么？
        depth: extended
        pause: long
      - say: 如果要讲给别人听，你会从哪个细节讲起？
        depth: extended
        pause: long
      - say: 如果同时有一点点酸楚，也很自然。甜里面，常常带着一点。
        depth: extended
        pause: medium
      - say: 从头再回味一遍。不为什么，只因为它好。
        depth: extended
        pause: long
      - say: 给这个片刻起一个短短的名字，以后好再找到它。
        depth: essential
        pause: medium
