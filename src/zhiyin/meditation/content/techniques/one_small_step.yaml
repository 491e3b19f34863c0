approach: act
targets: [committed_action, values]
emotions: [fatigue, sadness, anxiety, neutral, shame, loneliness, unrecognised]
alternatives: [compass, taking_it_along]
followed_by: [kind_voice, solid_ground, taking_it_along, mountain, one_good_moment, others_like_you]
tone: steady
wording:
  en:
    title: One small step
    suits: Feeling stuck, or putting something off
    steps:
      - Choose one thing that matters
      - Shrink it until it is easy
      - Decide when and where
      - Let reluctance come along
    lines:
      - say: When everything is in one big heap, it's hard to begin. We only need one corner of it.
        depth: essential
      - say: Being stuck doesn't mean you're lazy. Often it means the step in front of you is too tall.
        depth: extended
        pause: medium
      - say: Think of {situation}. What's one thing you could do that would help, even slightly?
        plain: What's one thing you could do that would make today slightly better?
        depth: essential
        pause: medium
      - say: It could be part of a task. It could be drinking some water, opening a window, or answering one message.
        pause: medium
      - say: If several come to mind, take whichever is nearest. It doesn't have to be the best one.
        depth: extended
        pause: medium
      - say: Ask why it's worth doing, to you. Who or what would you be caring for?
        pause: long
      - say: Now make it smaller. What would the first two minutes be?
        depth: essential
        pause: medium
      - say: "If that still feels heavy, halve it again. Keep going until you think: well, I could do that."
        pause: long
      - say: Your mind may say that's too small to count. Small is what we're after.
        depth: extended
        pause: medium
      - say: It doesn't have to be done well, either. A rough start is still a start.
        depth: extended
        pause: medium
      - say: Choose when you'll do it, and where. Perhaps straight after something you already do.
        depth: essential
        pause: medium
      - say: Imagine getting started. Where you are, what's in your hand, and the very first move.
        pause: long
      - say: Something will probably turn up to stop you. Tiredness, or dread, or a voice saying, later.
      - say: "It may even say: “{thought}.” You can expect that, and begin with it still talking."
        plain: You can expect that, and begin with it still talking.
        pause: medium
        completes: true
      - say: "You might say: I don't have to feel like it. I can bring this feeling along."
        depth: essential
        pause: medium
      - say: Imagine the reluctance coming with you, grumbling a bit, while you start anyway.
        depth: extended
        pause: long
      - say: Is there anything that would make it easier? Something set out ready, or someone you could tell?
        depth: extended
        pause: medium
      - say: If something gets in the way at that time, when would your second chance be?
        depth: extended
        pause: long
      - say: Now imagine it's just been done. No fanfare. Just one thing, a little different from before.
        pause: long
      - say: How would you like to mark it? A nod to yourself, perhaps, or a cup of something.
        depth: extended
        pause: long
      - say: After that, you're free to stop. Stopping there would be keeping your word.
        depth: extended
        pause: medium
      - say: Check whether you're really willing. If the answer is no, choose something kinder. That's allowed.
        depth: extended
        pause: medium
      - say: Say your step to yourself once more, in one short sentence.
        depth: essential
        pause: long
  zh:
    title: 一小步
    suits: 卡住了，或者一直拖着的时候
    steps:
      - 选一件有意义的事
      - 把它缩小到做得到
      - 定好时间和地点
      - 带着不情愿一起开始
    lines:
      - say: 事情堆成一大堆的时候，很难下手。我们只找其中的一个小角。
        depth: essential
      - say: 动不起来，不代表你懒。很多时候，只是眼前这级台阶太高了。
        depth: extended
        pause: medium
      - say: 想一想{situation}。有哪一件事，做了会好那么一点点？
        plain: 有哪一件小事，做了以后，今天会好那么一点点？
        depth: essential
        pause: medium
      - say: 可以是任务里的一小块。也可以是喝杯水，开开窗，回一条消息。
        pause: medium
      - say: 如果想到好几件，就挑最顺手的。不一定非要是最好的那件。
        depth: extended
        pause: medium
      - say: 问问自己，它为什么值得做？做这件事，是在照顾谁，照顾什么？
        pause: long
      - say: 现在，把它变小。如果只做开头两分钟，是做什么？
        depth: essential
        pause: medium
      - say: 还是觉得吃力，就再减一半。一直减到你觉得，这个嘛，倒是可以。
        pause: long
      - say: 脑子也许会说，这么小，有什么用。我们要的，就是这么小。
        depth: extended
        pause: medium
      - say: 也不用做得多好。潦草的开头，也是开头。
        depth: extended
        pause: medium
      - say: 给它定一个时间，一个地点。比如，接在某件每天都做的事后面。
        depth: essential
        pause: medium
      - say: 想象一下那个时刻。你在哪里，手边有什么，第一个动作是什么。
        pause: long
      - say: 到时候，多半会有东西来拦你。累，发怵，或者一个声音说，等会儿吧。
      - say: 它也许还会说，“{thought}”。料到它会来，让它说着，你照样开始。
        plain: 料到它会来，就不意外了。让它说着，你照样开始。
        pause: medium
        completes: true
      - say: 可以对自己说，不用等到想做。我可以带着这份不情愿，一起开始。
        depth: essential
        pause: medium
      - say: 想象那份不情愿跟在旁边，嘟嘟囔囔，而你已经动手了。
        depth: extended
        pause: long
      - say: 有什么能让它更容易一点？先把东西摆好，或者跟谁说一声？
        depth: extended
        pause: medium
      - say: 万一到时候被别的事耽误了，下一个机会，可以是什么时候？
        depth: extended
        pause: long
      - say: 再想象，这一步刚刚做完。没什么大动静，只是有一件事，和之前不一样了。
        pause: long
      - say: 你想怎么肯定一下自己？点个头，或者给自己倒杯喜欢的饮料。
        depth: extended
        pause: long
      - say: 做完这一步，就可以停。停在那里，也是说到做到。
        depth: extended
        pause: medium
      - say: 问问自己，是真的愿意吗？不愿意，就换一件更轻松的，完全可以。
        depth: extended
        pause: medium
      - say: 最后，用短短的一句话，把这一步再对自己说一遍。
        depth: essential
        pause: long
