labels:
  rethink: 好，一起看看
  meditate: 想做一段简短的冥想
  stay: 我想接着聊

known.return: ["{name}，你来啦。", "{name}，欢迎回来。", "嗨，{name}，又见面了。"]
known.here: ["{name}，我在呢。", "在呢，{name}。"]
known.subject: ["我记得你跟我说过{name}。"]
went.news_ask: ["现在情况怎么样了？"]
met.name: ["{name}，很高兴认识你。", "你好，{name}，很高兴认识你。"]
met.noted: ["好的，{name}，谢谢你告诉我。"]
met.other: ["谢谢你跟我说起{name}。", "原来叫{name}呀。"]
met.too: ["也很高兴认识{name}。"]
met.facts: [谢谢你告诉我，我又多了解你一点了。, 好，这下对你多了一点了解。, 原来是这样，谢谢你告诉我。]
met.ask: ["{name}是什么性格？"]
back: [欢迎回来。, 你来啦。]

went.well: [那太好了。, 真好，替你高兴。]
went.well_ask: [现在心情怎么样？, 你觉得是什么帮到了你？]
went.badly: [没能如愿，心里多半不好受。, 唉，这样的结果挺让人难受的。]
went.badly_ask: [愿意跟我说说当时的情况吗？, 这几天你是怎么过来的？]
went.mixed: [嗯，谢谢你告诉我。, 好，我知道了。]
went.mixed_ask: [这事还挂在心上吗，还是今天想聊点别的？]
went.pending: [还没个着落，等着的时候往往最磨人。]
went.pending_ask: [这段时间你还好吗？]
went.undone: [没关系，这又不是交作业。, 不要紧，计划往后放一放是常有的事。]
went.undone_ask: [想说说是什么绊住了，还是聊点别的？]

offer.returns: [这样的想法已经冒出来不止一次了，压着一定不好受。, 类似的念头回来了好几次，听着挺沉的。]
offer.ask: [要不要用“换个想法”这个小练习一起看看它，随时都可以停？]
offer.body: [听起来身体也跟着绷得很紧。, 身体这么紧张的时候，脑子也很难静下来。]
offer.meditation: [要不要我就着这件事，给你做一段五分钟的语音冥想？]
offer.willing: [可以，“换个想法”这个小练习就是一步一步看一个想法的。]
offer.begin: [现在开始好吗？]
offer.stay: [好，那我们就接着聊。, 没问题，就这样聊着也很好。]
offer.returned: [好，我们回来接着聊。]
offer.returned_ask: [现在感觉怎么样？]

learned.low: [看你记的心情，今天不太好过。, 你记下了今天心情很低落。]
learned.low_ask: [愿意跟我说一点吗？, 最压着你的是什么？]
learned.calming: ["上次做完“{title}”，你放松了一些。"]
learned.balanced: ["这个念头你在“换个想法”里看过，当时你说：“{text}”。"]
learned.balanced_ask:
  - text: 今天再听这句话，你还信吗？
    choices:
      还是信的: 那现在两个声音都在，一个是老念头，一个是你后来想明白的。
      信一点点: 老念头这么响的时候，还能信一点，已经不容易了。
      今天听不进去: 难受的日子里常会这样，你当时想明白的并没有白费。
learned.homework: ["上次深谈留下的练习是这个：{text}"]
learned.homework_after: [这不是考试，做一点也算数。]
learned.goal: ["你在深谈里定的目标是“{text}”，想改随时可以改。"]
