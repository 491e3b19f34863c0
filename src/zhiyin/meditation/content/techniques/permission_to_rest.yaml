approach: compassion
targets: [self_compassion, acceptance, present_moment]
emotions: [fatigue, sadness]
alternatives: [kind_voice, solid_ground]
followed_by: [sounds, kind_voice, one_good_moment, solid_ground, compass, body_scan]
tone: warm
wording:
  en:
    title: Permission to rest
    suits: Exhaustion, and guilt about stopping
    steps:
      - Admit to being tired
      - Imagine resting a heavy bag on a bench
      - Notice the voice that says rest must be earned
      - Do nothing for a while
    lines:
      - say:
          - "Begin by admitting it, just to yourself: I'm tired."
          - "You might start with two honest words: I'm tired."
        depth: essential
        pause: medium
      - say: You don't have to add a reason, or say that others have it worse.
        pause: medium
      - say: What kind of tired is it? From doing, or deciding, or from being all right for everyone?
        depth: extended
        pause: medium
      - say: Tiredness isn't a flaw in your character. It's a record of how much you've been doing.
        depth: extended
        pause: medium
      - say: Imagine you've come a long way with a heavy bag. And here, in the shade, is a bench.
        depth: essential
        pause: medium
      - say: In the bag is the weight of {situation}, and everything else. Rest it on the bench beside you.
        plain: Everything you're responsible for is in that bag. Rest it on the bench beside you.
        depth: essential
        pause: medium
      - say: You're not abandoning anything. It's right there. It just isn't hanging from you.
        pause: medium
      - say: Sometimes we only feel how heavy a thing was once we've stopped. If so, take your time.
        depth: extended
        pause: long
      - say: A voice may say you haven't earned this yet, and should be getting on.
        depth: essential
      - say:
          - "You can tell it: I don't have to finish everything before I rest."
          - "You can answer, kindly: rest isn't a prize. It's something I need."
        depth: essential
        pause: medium
        completes: true
      - say: Nobody asks a field to give a harvest every month of the year.
        depth: extended
        pause: medium
      - say: If someone you cared about were this tired, you'd want them to sit down. You count as someone.
        depth: extended
        pause: long
      - say: Let the surface under you be the bench. It doesn't mind how you lean on it.
        pause: long
      - say: There's a bit of breeze. The road goes on, and other people pass, and none of them needs anything.
        depth: extended
        pause: long
      - say: The leaves shift overhead, and patches of warmth come and go. You don't have to keep track.
        depth: extended
        pause: long
      - say: For this little while, you're not the one in charge, or the one who copes.
        pause: medium
      - say: Do nothing at all for a few moments. You don't even have to meditate.
        depth: essential
        pause: long
      - say: If doing nothing feels strange, that's understandable. You may be out of practice.
        depth: extended
        pause: medium
      - say: If you find you've picked the bag up again, that's only habit. Back on the bench it goes.
        depth: extended
        pause: medium
      - say: Think of how much you've done lately that nobody saw. You might thank yourself for that.
        pause: long
      - say: Is there anything in the bag that isn't really yours, or that someone could help with? Just wonder.
        depth: extended
        pause: long
      - say: And what would restore you, a little? Sleep, a meal, some quiet, some company?
        depth: extended
        pause: medium
      - say: Stay on the bench a while longer. There's no hurry to move on.
        depth: essential
        pause: long
  zh:
    title: 允许自己歇一歇
    suits: 累透了，又不敢停的时候
    steps:
      - 承认自己累了
      - 想象把沉重的背包搁在长椅上
      - 留意那个说还不能歇的声音
      - 什么都不做
    lines:
      - say:
          - 先对自己承认一句，我累了。
          - 我们从一句实话开始。在心里说，我真的累了。
        depth: essential
        pause: medium
      - say: 后面不用加理由，也不用说，别人比我更辛苦。
        pause: medium
      - say: 是哪一种累呢？是做事做累了，操心操累了，还是一直装作没事，装累了？
        depth: extended
        pause: medium
      - say: 累，不是你不够坚强。它只是记下了，你一直付出了多少。
        depth: extended
        pause: medium
      - say: 想象你带着一个很沉的包，赶了很远的路。前面树荫下，正好有一张椅子。
        depth: essential
        pause: medium
      - say: 包里装着{situation}，还有别的许多事。先把它搁在旁边。
        plain: 你要操心的事，都在这个包里。先把它搁在旁边。
        depth: essential
        pause: medium
      - say: 不是不管了。它就在手边，只是这会儿，不压在你身上。
        pause: medium
      - say: 有时候，停下来才知道，原来它这么沉。那就多缓一缓。
        depth: extended
        pause: long
      - say: 也许有个声音说，事情还没做完，怎么能歇呢。
        depth: essential
      - say:
          - 可以告诉它，不必等到全都做完，我才可以休息。
          - 可以轻轻回答它，休息不是奖品，是我本来就需要的。
        depth: essential
        pause: medium
        completes: true
      - say: 再好的田，也不能一年到头，月月都有收成。
        depth: extended
        pause: medium
      - say: 你在乎的人要是累成这样，你一定会说，快歇歇吧。这句话，你也可以听。
        depth: extended
        pause: long
      - say: 身下的支撑，就是那张椅子。怎么靠着都可以，不用讲究样子。
        pause: long
      - say: 有一点风吹过来。路上人来人往，没有一个是来找你的。
        depth: extended
        pause: long
      - say: 头顶的树叶轻轻晃着，一小片暖意，来了又走。不用去管它。
        depth: extended
        pause: long
      - say: 这一小会儿，你不用拿主意，也不用做那个懂事的，能干的人。
        pause: medium
      - say: 接下来，什么都不做。连冥想，都不用做。
        depth: essential
        pause: long
      - say: 什么都不做，反而不自在，也很正常。你只是太久没有这样了。
        depth: extended
        pause: medium
      - say: 要是发现自己又把包拎起来了，那只是习惯。再搁回去就好。
        depth: extended
        pause: medium
      - say: 最近你做了多少事，是没有人看见的。为了这些，跟自己说声辛苦了。
        pause: long
      - say: 包里有没有什么，本来不该你一个人拿？想一想就好，不用回答。
        depth: extended
        pause: long
      - say: 什么能让你缓过来一点？睡一觉，吃顿热饭，静一静，还是有人陪陪？
        depth: extended
        pause: medium
      - say: 在树荫下，再多歇一会儿。路就在那里，不会跑。
        depth: essential
        pause: long
