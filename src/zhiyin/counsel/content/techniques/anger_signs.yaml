approach: cbt
problems: [anger, conflict]
phases: [working]
intensity: 1
style: doing
en:
  title: Catching anger early
  idea: Anger often has a point, but at full heat it's hard to make that point well. It usually gives a few signals on the way up, and that's when you have the most choice.
  why: "When the body is worked up, attention narrows and words come out faster than judgement. Studies of anger find that lowering that arousal helps, while venting tends to keep it going. Hence the plan: notice early, cool down, then come back to the issue."
  obstacle: It may seem to go from nothing to full heat at once.
  meet_obstacle: It can be that fast. Looking back afterwards is how the signs get learned, and catching it halfway still counts.
  takeaway:
    - On how to cool down when the heat rises, you said “{pause}”.
    - Notice it early, cool down, and then come back to what matters.
zh:
  title: 早一点发现火气
  idea: 生气常常是有道理的，只是火到了头上，道理就讲不好了。火气往上走的时候一般有信号，那会儿你最有选择的余地。
  why: 身体一激动，眼里就只剩那件事，话也比脑子快。关于愤怒的研究发现，让身体先降温是有用的，发泄反而容易让火烧得更久。所以顺序是：早发现，先降温，再回来谈。
  obstacle: 可能觉得火是一下子就上来的，根本来不及。
  meet_obstacle: 有时确实很快。信号都是事后回想才慢慢认出来的，发到一半停下来也算数。
  takeaway:
    - 说到火气上来时怎么降温，你想到的是“{pause}”。
    - 早点发现，先降温，再回来说要紧的事。
actions:
  - id: spark
    skill: ask_facts
    area: triggers
    en:
      aim: Ask what set off a recent flare.
      say:
        - Think of the last time your temper rose. What set it off?
      easier: Was it something someone said, or one thing too many?
      receive:
        - The spark is one part. Being tired, hungry or already stretched decides how fast it catches.
    zh:
      aim: 问最近一次发火的起因。
      say:
        - 想想最近一次火气上来。是什么点着的？
      easier: 是谁的一句话，还是事情一件件堆到了头？
      receive:
        - 导火索是一方面。累了、饿了、本来就绷着，都会让火着得更快。
  - id: sign
    skill: clarify
    en:
      aim: Find the earliest bodily or behavioural sign.
      say:
        - Just before it boils over, what's the first sign?
      easier: What would someone watching you notice first?
      receive:
        - The earlier you notice, the less effort it takes to steer.
      receive_none: Signs are often only seen in hindsight. The jaw, the hands and the voice are good places to look.
      choices:
        I get hot or tense: The body often knows before you do, which makes it a useful alarm.
        My voice changes: That's one you can hear, even in mid-sentence.
        I go quiet and stew: Quiet anger builds too, and deserves a break just as much.
    zh:
      aim: 找出身体或言行上最早的信号。
      say:
        - 快要压不住之前，你身上最早的信号是什么？
      easier: 要是旁边有人看着，会先发现你哪里变了？
      receive:
        - 发现得越早，转弯越省力。
      receive_none: 信号常常事后才认得出。可以先留意牙关、手和嗓门。
      choices:
        发热、身体绷紧: 身体常常比你先知道，正好拿来当警报。
        嗓门变大、语速变快: 这个信号自己听得见，话说到一半也能发现。
        不吭声，憋着: 憋着的火也在往上涨，一样需要缓一缓。
  - id: pause
    skill: plan_step
    en:
      aim: Plan a safe pause, with a time to return.
      say:
        - When you feel it rising, how could you buy yourself some time to cool down?
      easier: You could say “I need a break, I'll come back to this”, or put the phone down. Which is more you?
      receive:
        - A pause works best if you don't spend it replaying the row, and don't drive. If anyone might get hurt, getting apart comes first.
      receive_none: Stepping into another room is enough. If anyone might get hurt, getting apart comes first.
    zh:
      aim: 计划一个安全的暂停办法，并约好再谈。
      say:
        - 感觉火在往上冒时，你可以怎样给自己争取一点降温的时间？
      easier: 可以说“我先缓缓，等会儿再谈”，也可以先放下手机。哪种你做得来？
      receive:
        - 暂停的时候，别在心里接着吵，也别开车。要是有人可能受伤，先分开最要紧。
      receive_none: 走到另一个房间就可以。要是有人可能受伤，先分开最要紧。
  - id: point
    skill: ask_meaning
    insight: true
    rehearsal: true
    en:
      aim: Ask what the anger was standing up for.
      say:
        - Once you've cooled down, what's the thing you'd still want understood?
      easier: Is it about being respected, being heard or having too much on you?
      receive:
        - Cooling down doesn't mean dropping that. It gives it a better chance of being heard.
      receive_none: Sometimes nothing is left once the heat has gone, and it was mostly strain.
    zh:
      aim: 问这股火想维护什么。
      say:
        - 等气消了，你还是希望别人明白的是什么？
      easier: 是想被尊重，想有人听你说，还是担子实在太重了？
      receive:
        - 降温不是把这件事咽下去，而是让它更有机会被听进去。
      receive_none: 有时候气消了就没事了，那多半是太累、太绷着。
extensions:
  - id: under
    skill: ask_meaning
    en:
      aim: Ask gently what else is there with the anger.
      say:
        - What other feeling, if any, sits underneath the anger?
      easier: Could it be hurt, worry or feeling alone with it all?
      receive:
        - Anger is often the loudest feeling in the room, and the quieter ones need looking after too.
      receive_none: Sometimes anger is just anger, and needs no deeper reason.
    zh:
      aim: 轻轻问生气之外还有什么感受。
      say:
        - 除了生气，心里还有什么别的滋味？
      easier: 会不会有委屈、担心，或者没人搭把手的感觉？
      receive:
        - 生气往往嗓门最大，那些不出声的感受也需要照顾。
      receive_none: 有时候生气就是生气，不必有更深的原因。
  - id: repair
    skill: plan_step
    en:
      aim: Ask how they would repair things after a flare.
      say:
        - If it does spill over, what would you like to do afterwards?
      easier: You can be sorry for how you said it and still mean the point. How might you begin?
      receive:
        - What happens after a flare matters a great deal, and that part is in your hands.
    zh:
      aim: 问发火之后想怎样修补。
      say:
        - 万一还是没压住，事后你希望自己怎么做？
      easier: 可以为说话的方式道歉，同时保留自己的意见。你会怎么开口？
      receive:
        - 发火之后怎么做很重要，而这一段是你能做主的。
homework:
  - en:
      title: Spot the first sign
      say:
        - Small irritations are the best practice. When one comes this week, note what set it off and what your body did first.
      smaller: Just once, say to yourself “it's rising”.
      recall: notice the first signs of anger
      review: Which signs did you notice?
    zh:
      title: 留意第一个信号
      say:
        - 小烦躁最适合拿来练。这周遇到时，记一下起因，还有身体最先的反应。
      smaller: 只做一次，在心里说一句“火上来了”。
      recall: 留意火气上来的第一个信号
      review: 你发现了哪些信号？
  - en:
      title: Take one pause
      say:
        - A pause comes more easily once you've done it. Next time you're annoyed, step away until your body settles, then decide what to say.
      smaller: Breathe out slowly three times before you reply.
      recall: take a pause at the first sign of anger
      review: How did things go after the pause?
    zh:
      title: 暂停一次
      say:
        - 暂停过一次，下次就顺了。再有火气时先走开，等身体松下来，再决定说什么。
      smaller: 回话之前，先慢慢呼三口气。
      recall: 在火气上来时先暂停一下
      review: 暂停之后，事情怎么样了？
