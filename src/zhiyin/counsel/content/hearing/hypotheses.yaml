# Patterns that may keep a trouble going. One is raised only when the notes hold every sign that it `needs`
# (see `sign.` in telling.yaml; "a b" means either). `text` is for the page, and `check` is put to the person.
rumination_and_sleep:
  needs: [rumination, poor_sleep]
  en:
    text: Going over things may be keeping you awake, and short sleep may make them harder to put down the next day.
    check: I wonder if there's a loop here. Going over things keeps you awake, and being tired makes them harder to put down the next day. Does that fit?
  zh:
    text: 事情在脑子里反复转，可能让你睡不好；没睡好，第二天又更难放下。
    check: 我有个猜想，不一定对：脑子停不下来，就睡不好；没睡好，第二天又更容易想个不停。你的情况像这样吗？
avoidance_loop:
  needs: [avoiding, fear]
  en:
    text: Putting off or steering round what makes you anxious may bring relief for a while, and make it loom larger next time.
    check: Here's a guess, and you can tell me if it's off. Steering round the thing brings some relief, and then it looms larger the next time. Is that how it goes for you?
  zh:
    text: 避开让你紧张的事，当下可能松一口气，下一次却更难面对。
    check: 我试着说一个猜想：先躲开或者放一放，当下能松口气，可下回再碰上，反而更发怵。你有这种感觉吗？
high_standards:
  needs: [standards, self_attack drained fear avoiding checking]
  en:
    text: You may hold yourself to a standard that leaves no room for mistakes, so that even ordinary tasks carry a lot of pressure.
    check: I may have this wrong, but it sounds as if the bar you set yourself leaves no room for a slip, so even ordinary things start to feel like tests. Is there something in that?
  zh:
    text: 你给自己定的标准可能容不下差错，于是平常的事也带着很大的压力。
    check: 不知道我理解得对不对：你给自己定的标准几乎容不下差错，于是平常的事也变得像考试。是这样吗？
worth_tied_to_results:
  needs: [worth self_attack, results]
  en:
    text: How you feel about yourself may rise and fall with your results, so that a setback feels like a verdict on you.
    check: I wonder whether how you feel about yourself has got tied to how well you do, so a setback lands as a verdict on all of you. Does that ring true?
  zh:
    text: 你对自己的看法可能跟着成绩起落，一件事没做好，就像整个人被否定了。
    check: 我在想，你怎么看自己，会不会跟做得好不好绑得太紧了，一件事没做好，就像整个人都被否定。你觉得像吗？
withdrawal_and_low_mood:
  needs: [withdrawing, low]
  en:
    text: Feeling low may lead you to do less and see fewer people, which leaves less in the day to lift you.
    check: One possibility is that feeling low makes you pull back, and pulling back leaves less in the day that could lift you. Does that match what you've noticed?
  zh:
    text: 心情低落时你可能做得更少、见人更少，能让心情好起来的事也跟着少了。
    check: 有一种可能：心情不好，就不想动、不想见人；越是这样，能让你缓过来的事就越少。这跟你的感受对得上吗？
others_first:
  needs: [pleasing, drained guilt overworking]
  en:
    text: You may put other people's needs first so often that little is left for your own.
    check: I'm wondering if other people's needs tend to go to the front of the queue, and yours get whatever is left. Does that sound like you?
  zh:
    text: 你可能总把别人的需要放在前面，留给自己的就不多了。
    check: 我有个感觉，说出来你看对不对：你常常先顾别人，轮到自己时，力气已经剩得不多了。是这样吗？
borrowed_expectations:
  needs: [expected, duty guilt self_attack standards]
  en:
    text: What your family hopes for may have become a test that you feel you must pass, leaving little room for what you want.
    check: I wonder if your family's hopes have turned into a test you feel you have to pass, with little room left for what you want. Is that close?
  zh:
    text: 家里的期望可能成了你心里必须通过的考试，自己想要什么反而排到了后面。
    check: 我在想，家里的期望是不是慢慢成了你心里一场不能输的考试，你自己想要什么，反倒排到了后面。有这种感觉吗？
fear_of_judgement:
  needs: [judged, social avoiding]
  en:
    text: Around other people your attention may go to how you are coming across, which makes it harder to see how they really respond.
    check: My guess is that around people, much of your attention goes on how you're coming across, and you fill in their opinion before they've given it. Does that fit?
  zh:
    text: 在人前，你的注意力可能多半放在“别人怎么看我”上，反而看不清对方真实的反应。
    check: 我猜，在人前你的心思多半用在“别人会怎么看我”上，对方还没表态，你已经替他们打了分。会这样吗？
worry_and_checking:
  needs: [checking, worst_case fear]
  en:
    text: Checking may settle a doubt for a moment, and make the next doubt harder to leave alone.
    check: Could it be that checking settles the doubt for a moment, and then the next doubt is even harder to leave alone?
  zh:
    text: 反复确认可能让你安心一小会儿，下一次的不放心却更难忍住。
    check: 会不会是这样：确认一遍，能安心一小会儿，可下一次不放心的时候，就更忍不住要再确认？
expecting_the_worst:
  needs: [worst_case, fear rumination]
  en:
    text: When something is uncertain, your mind may go to the worst outcome, and you feel it as if it were already on its way.
    check: It may be that when something's uncertain, your mind runs ahead to the worst ending, and you feel it as if it were already on its way. Is that how it is?
  zh:
    text: 事情没有定数时，你可能先想到最坏的结果，并且提前为它难受。
    check: 我有个猜想：事情一没有定数，你的脑子就先跑到最坏的结果那里，人也跟着提前难受起来。是这样吗？
holding_in:
  needs: [bottling, outburst]
  en:
    text: Holding things in may keep the peace for a while, until they come out more strongly than you meant.
    check: I wonder if holding things in keeps the peace for a while, until it all comes out harder than you meant. Does that fit?
  zh:
    text: 有话先忍着，可能换来一时的平静，攒多了却会一下子冲出来。
    check: 我在想，是不是平时能忍就忍，攒到一定时候，就一下子全冲出来了，比你本来想的还猛。像这样吗？
pushing_through:
  needs: [overworking, drained]
  en:
    text: Meeting pressure by working more may be using up the rest that would let you recover.
    check: Here's a thought to test. The more pressure there is, the more you work, and what gets squeezed out is the rest that would let you recover. Is that what happens?
  zh:
    text: 压力越大越往前赶，被挤掉的可能正是让你恢复的休息。
    check: 我有个猜想，你听听看：压力越大，你越往前赶，被挤掉的恰恰是能让你缓过来的休息，于是越来越累。是这样吗？
comparing:
  needs: [comparing, self_attack low fear]
  en:
    text: Measuring yourself against other people may be hiding your own progress from you.
    check: I wonder if you measure your hardest days against the best of what others show, and come up short every time. Could that be part of it?
  zh:
    text: 总拿别人当尺子，可能让你看不见自己走过的路。
    check: 我在想，你会不会常拿自己最难的一面，去比别人最好的一面，于是怎么比都是输。有这个成分吗？
short_relief:
  needs: [numbing, strain]
  en:
    text: What takes the edge off in the moment may be leaving you with less to face the next day.
    check: This is only a guess, and no criticism. What takes the edge off at the time may be leaving you with less for the next day. Have you noticed anything like that?
  zh:
    text: 当下用来缓一缓的办法，可能让第二天的你更没力气。
    check: 这只是猜想，没有责怪的意思：那些当下能让你缓一缓的办法，也许让第二天更难熬了一点。你有过这种感觉吗？
