# Model-written and model-labelled. `to` is the question that an answer is sent to, in this order, and `gives`
# is where it belongs in the thought record. "against" is anything on the other side.
stock:
  en: {intensity: "75", belief: "85", belief_after: "40", intensity_after: "35", yes: "Yes, that fits.", skip: "Let's skip that one."}
  zh: {intensity: "75", belief: "85", belief_after: "40", intensity_after: "35", yes: 对，是这样。, skip: 这个先跳过吧。}
en:
  plain:
    - {to: situation, say: "At rehearsal on Tuesday I came in a bar early during my solo.", gives: [situation]}
    - {to: thought, say: "I'm the weakest player in the orchestra.", gives: [thought]}
    - {to: feeling, say: "Embarrassed.", gives: [feeling]}
    - {to: for, say: "The conductor stopped and made us take it again.", gives: [for]}
    - {to: against, say: "She gave me that solo after hearing all four of us audition.", gives: [against]}
    - {to: against, say: "At the spring concert I played it without a slip.", gives: [against]}
    - {to: against, say: "I'd tell a friend that rehearsals are where mistakes belong.", gives: [against]}
    - {to: balanced, say: "I did miss an entry, but I won the solo and have played it well before.", gives: [balanced]}
  vague:
    - {to: situation, say: "Just everything, really. Life in general."}
    - {to: situation, say: "Okay, yesterday the other parents at the school gate arranged a picnic without asking me.", gives: [situation]}
    - {to: thought, say: "Hmm, hard to put into words."}
    - {to: thought, say: "None of them can stand me.", gives: [thought]}
    - {to: feeling, say: "Lonely and a bit humiliated.", gives: [feeling]}
    - {to: for, say: "I just feel it in my bones."}
    - {to: for, say: "I wasn't added to their group chat.", gives: [for]}
    - {to: against, say: "Nothing comes to mind."}
    - {to: against, say: "Well, one of them did bring soup round when I had flu.", gives: [against]}
    - {to: against, say: "They might have thought I work on Saturdays.", gives: [against]}
    - {to: balanced, say: "Being left out hurt, but at least one of them has been kind and they may not have meant it.", gives: [balanced]}
  all_at_once:
    - {to: situation, say: "This morning a client returned my logo designs, and I thought, I'll never make it as a freelancer. I felt sick with dread.", gives: [situation, thought, feeling]}
    - {to: situation, say: "The client sent back all three of my designs this morning.", gives: [situation]}
    - {to: thought, say: "I'll never make it as a freelancer.", gives: [thought]}
    - {to: for, say: "I've only had two paying jobs since September.", gives: [for]}
    - {to: against, say: "Both of those clients paid on time and one has booked me again.", gives: [against]}
    - {to: against, say: "The brief changed halfway through, so it may not be about my work.", gives: [against]}
    - {to: balanced, say: "Everything is going to be amazing and I'll be famous!"}
    - {to: balanced, say: "Work is thin and this one stung, but one client came back, so it's too early to say I can't do it.", gives: [balanced]}
  questions:
    - {to: situation, say: "On Sunday I forgot my father's seventieth birthday until the evening.", gives: [situation]}
    - {to: thought, say: "What do you mean by a thought, exactly?"}
    - {to: thought, say: "That I'm a selfish son.", gives: [thought]}
    - {to: feeling, say: "Guilty, mainly.", gives: [feeling]}
    - {to: for, say: "Why would you want me to argue against myself?"}
    - {to: for, say: "I also missed his retirement lunch two years ago.", gives: [for]}
    - {to: against, say: "I drive him to the eye clinic every month.", gives: [against]}
    - {to: against, say: "I'd been up all night with the baby.", gives: [against]}
    - {to: balanced, say: "I forgot something that mattered while I was worn out, and I also show up for him every month.", gives: [balanced]}
  wrong_side:
    - {to: situation, say: "Last night my date left after one drink.", gives: [situation]}
    - {to: thought, say: "I bore everybody I meet.", gives: [thought]}
    - {to: feeling, say: "Deflated and sad.", gives: [feeling]}
    - {to: for, say: "She was obviously thinking how dull I am."}
    - {to: for, say: "Actually, my flatmates stayed up until two talking with me on Friday.", gives: [against]}
    - {to: for, say: "She checked her phone three times while I was speaking.", gives: [for]}
    - {to: against, say: "I was asked to give the speech at my cousin's wedding.", gives: [against]}
    - {to: against, say: "She did mention that she had an early flight.", gives: [against]}
    - {to: balanced, say: "That date didn't go well, but other people do choose to spend hours talking to me.", gives: [balanced]}
  distracted:
    - {to: situation, say: "got 58 on my anatomy midterm today", gives: [situation]}
    - {to: thought, say: "sorry one sec, someone's at the door"}
    - {to: thought, say: "im not smart enough to be a nurse", gives: [thought]}
    - {to: feeling, say: "panicky tbh", gives: [feeling]}
    - {to: for, say: "class average was 71", gives: [for]}
    - {to: against, say: "this is kind of pointless"}
    - {to: against, say: "i got an A in physiology last term", gives: [against]}
    - {to: against, say: "i worked three night shifts right before it", gives: [against]}
    - {to: balanced, say: "i did badly on this test after night shifts but ive passed hard classes before", gives: [balanced]}
zh:
  plain:
    - {to: situation, say: 周二排练，我独奏的时候早进了一小节。, gives: [situation]}
    - {to: thought, say: 我是乐团里最差的。, gives: [thought]}
    - {to: feeling, say: 很难堪。, gives: [feeling]}
    - {to: for, say: 指挥停下来让大家重来了一遍。, gives: [for]}
    - {to: against, say: 这段独奏是她听完我们四个人试奏以后给我的。, gives: [against]}
    - {to: against, say: 春季音乐会上我一个音都没错。, gives: [against]}
    - {to: against, say: 我会跟朋友说，排练本来就是用来出错的。, gives: [against]}
    - {to: balanced, say: 我确实进错了一次，但独奏是我争取来的，以前也吹得很好。, gives: [balanced]}
  vague:
    - {to: situation, say: 就是所有事吧，整个生活。}
    - {to: situation, say: 好吧，昨天校门口几个家长约了野餐，没叫我。, gives: [situation]}
    - {to: thought, say: 嗯……不太好形容。}
    - {to: thought, say: 她们没有一个人受得了我。, gives: [thought]}
    - {to: feeling, say: 孤单，还有点丢脸。, gives: [feeling]}
    - {to: for, say: 我就是有这种直觉。}
    - {to: for, say: 她们的小群没有拉我。, gives: [for]}
    - {to: against, say: 一时想不出来。}
    - {to: against, say: 倒是有一位在我得流感时送过汤。, gives: [against]}
    - {to: against, say: 她们可能以为我周六要上班。, gives: [against]}
    - {to: balanced, say: 没被叫上是挺伤心的，但至少有人对我好过，她们也未必是故意的。, gives: [balanced]}
  all_at_once:
    - {to: situation, say: 今天早上客户把我的标志设计退回来了，我心想自己做自由职业永远混不出来，特别恐慌。, gives: [situation, thought, feeling]}
    - {to: situation, say: 今天早上客户把三个方案全退了。, gives: [situation]}
    - {to: thought, say: 我做自由职业永远混不出来。, gives: [thought]}
    - {to: for, say: 九月到现在我只接到两单。, gives: [for]}
    - {to: against, say: 那两个客户都按时付了款，有一个还又来找我了。, gives: [against]}
    - {to: against, say: 需求中途改过，也许不是我水平的问题。, gives: [against]}
    - {to: balanced, say: 一切都会超级顺利，我马上就要大红大紫了！}
    - {to: balanced, say: 单子是少，这次也很受打击，但有客户回头找我，现在说做不成还太早。, gives: [balanced]}
  questions:
    - {to: situation, say: 周日是我爸七十大寿，我到晚上才想起来。, gives: [situation]}
    - {to: thought, say: 你说的想法具体指什么？}
    - {to: thought, say: 我是个自私的儿子。, gives: [thought]}
    - {to: feeling, say: 主要是内疚。, gives: [feeling]}
    - {to: for, say: 为什么要让我给自己找罪证？}
    - {to: for, say: 两年前他的退休宴我也没去。, gives: [for]}
    - {to: against, say: 我每个月都开车带他去看眼科。, gives: [against]}
    - {to: against, say: 头天晚上孩子闹了一宿，我没合眼。, gives: [against]}
    - {to: balanced, say: 我累糊涂了，忘了一件要紧的事，可我每个月也都在照顾他。, gives: [balanced]}
  wrong_side:
    - {to: situation, say: 昨晚相亲，对方喝完一杯就走了。, gives: [situation]}
    - {to: thought, say: 谁见了我都觉得无聊。, gives: [thought]}
    - {to: feeling, say: 泄气，难过。, gives: [feeling]}
    - {to: for, say: 她心里肯定在想这人真没劲。}
    - {to: for, say: 其实周五室友还拉着我聊到了两点。, gives: [against]}
    - {to: for, say: 我说话的时候她看了三次手机。, gives: [for]}
    - {to: against, say: 表弟结婚是请我上台致辞的。, gives: [against]}
    - {to: against, say: 她提过第二天要赶早班飞机。, gives: [against]}
    - {to: balanced, say: 这次相亲是不顺利，但也有人愿意跟我一聊就是几个小时。, gives: [balanced]}
  distracted:
    - {to: situation, say: 今天解剖期中考了58, gives: [situation]}
    - {to: thought, say: 等下哈 有人敲门}
    - {to: thought, say: 我这脑子当不了护士, gives: [thought]}
    - {to: feeling, say: 挺慌的, gives: [feeling]}
    - {to: for, say: 班里平均分71, gives: [for]}
    - {to: against, say: 感觉做这个没啥意义}
    - {to: against, say: 上学期生理学我考了92, gives: [against]}
    - {to: against, say: 考前我连上了三个夜班, gives: [against]}
    - {to: balanced, say: 这次上完夜班确实考砸了 但难的课我以前也考好过, gives: [balanced]}
