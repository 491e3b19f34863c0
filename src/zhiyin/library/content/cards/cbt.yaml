chapter: {en: Cognitive behavioural therapy (CBT), zh: 认知行为疗法（CBT）}
cards:
- id: cbt-what-it-is
  tags: {function: explain, intensity: 1, problems: [general], phases: [assessment, working]}
  en:
    title: What CBT is
    point: CBT, or cognitive behavioural therapy, looks at how thoughts, feelings and actions keep each other going. An unanswered text hurts more if you read it as rejection, and pulling away then stops you finding out otherwise. It is among the best-studied approaches for anxiety and low mood, though it doesn't suit everyone. To try the idea, take one upsetting moment and note what happened, what you thought, what you felt and what you did.
    instruction: Draw the loop from one recent moment of their own, and check that it fits. Say that this is self-help using CBT ideas.
    person_says: Is CBT just positive thinking?
    reply: It aims at accurate thinking, and sometimes the accurate view is that things are hard. Shall we try it on one moment from this week?
    cautions: Never imply that mistreatment or hardship is only in their head. The evidence is for CBT, not for this app.
  zh:
    title: 认知行为疗法是什么
    point: 认知行为疗法简称 CBT，看的是想法、情绪和行为怎样互相影响。比如朋友没回消息，你理解成“他烦我了”，就会难受、不再联系，也就没机会发现他只是忙。它是针对焦虑和情绪低落研究得最多的方法之一，不过并非人人都合适。想试试的话，挑一个难受的瞬间，记下发生了什么、想到了什么、什么感受、后来怎么做的。
    instruction: 用对方最近的一件事画出这个循环，再问贴不贴切。说明这里是借用其思路的自助练习。
    person_says: CBT 是不是就是让我凡事往好处想？
    reply: 它讲究的是想得准，有时候事情确实就是不好。要不要拿这周的一件小事试一下？
    cautions: 不能暗示被欺负、处境艰难只是想法问题。研究证据针对的是这种方法，不是本应用。
- id: cbt-catch-the-thought
  tags: {function: explore, intensity: 1, problems: [low_mood, worry, anger, general], phases: [assessment, working]}
  en:
    title: Catching the thought behind a mood
    point: When your mood drops for no obvious reason, a quick thought or image has often just gone by. These automatic thoughts are so familiar that they pass for facts. Next time you suddenly feel bad, write down where you were and the exact words that went through your mind, without arguing with them yet.
    instruction: Replay one moment slowly. Get the thought in their own words and separate it from the feeling. Do not challenge it yet.
    person_says: I was fine, then after the meeting I felt awful and I don't know why.
    reply: Let's go back to the moment it changed. What had just been said, and what went through your mind?
    cautions: Do not replay traumatic events. Some moods have no thought behind them, so do not insist on one.
  zh:
    title: 抓住情绪前面的那个念头
    point: 心情莫名其妙变差的时候，往往刚有一个念头或画面闪过去。这种自动思维来得又快又熟，很容易被直接当成事实。下次突然难受，先记下当时在哪儿、脑子里冒出的原话是什么，不用急着反驳它。
    instruction: 放慢回放一个具体瞬间，问出念头的原话，和情绪分开。此时不做质疑。
    person_says: 本来好好的，刷了会儿朋友圈突然就很丧。
    reply: 我们倒回去看看。是刷到哪一条的时候变的，当时心里冒出了一句什么话？
    cautions: 不要回放创伤经历。有些情绪背后找不到想法，不必硬找。
- id: cbt-evidence
  tags: {function: reframe, intensity: 2, problems: [self_criticism, worry, low_mood], phases: [working]}
  en:
    title: Weighing the evidence for a negative thought
    point: A low or anxious mind recalls whatever fits the mood and skips the rest, so negative thoughts feel proven. Write the thought down, then list the facts for it and the facts against it, keeping to what a camera could have recorded. Finish with one sentence that takes in both lists and that you can actually believe.
    instruction: Hear the evidence for the thought first. Let them find the other side and word the conclusion.
    person_says: My manager corrected my report. I'm clearly no good at this job.
    reply: That stung, and the corrections did happen. If we put your last few months on the table, what else would be there?
    cautions: Not for doubting an account of abuse or discrimination. Stop if it becomes repeated reassurance seeking.
  zh:
    title: 给消极想法摆摆证据
    point: 情绪不好的时候，大脑专挑和心情对得上的事来回忆，所以消极想法总显得证据确凿。可以把这个想法写下来，一边列支持它的事实，一边列对不上的事实，只写真正发生过的。最后写一句两边都照顾到、你自己也信得过的话。
    instruction: 先听支持的证据，再让对方自己找另一面，结论也由对方来写。
    person_says: 方案又被领导打回来了，我就是干不了这行。
    reply: 花了心思又被打回来，确实受挫。要是把这半年做的事都摆出来，除了这一次，还有些什么？
    cautions: 不用于质疑对方被虐待或歧视的经历。变成反复求保证时就停下。
- id: cbt-worst-case
  tags: {function: reframe, intensity: 2, problems: [worry, stress, panic], phases: [working]}
  en:
    title: When your mind jumps to the worst case
    point: Anxiety makes the worst outcome look likelier than it is, and makes you look less able to cope than you are. Catastrophising also tends to stop the story at its most frightening moment. Write down the worst case, the best case and the most likely one, then add what you would do the day after if it did go badly.
    instruction: Take the chain of what-ifs one link at a time. Spend as long on coping as on likelihood, and promise no outcome.
    person_says: My boss wants a chat tomorrow. I'll be fired and lose the flat.
    reply: That's a frightening distance to travel from one message. What else have those chats been about?
    cautions: When the feared thing is likely or under way, turn to support and practical planning.
  zh:
    title: 总往最坏处想
    point: 焦虑会让人高估坏事发生的可能，又低估自己应付的能力。总往最坏处想的时候，故事还常常停在最吓人的那一幕，不往下演了。试着写下最坏、最好和最可能的三种结果，再补一句：万一真不顺利，第二天我会先做什么。
    instruction: 把一连串“万一”逐环拆开，既谈可能性也谈应对，不担保结果。
    person_says: 领导让我明天去他办公室，肯定是要裁我，房贷怎么办。
    reply: 一句话就连到了房贷，难怪心慌。他以前叫你过去，一般都是什么事？
    cautions: 担心的事很可能发生或已经发生时，改为支持和实际筹划。
- id: cbt-worry-time
  tags: {function: practise, intensity: 2, problems: [worry, insomnia], phases: [working]}
  en:
    title: Giving worry an appointment
    point: Worrying feels like preparing, which is one reason it is so hard to stop, and pushing it away often brings it back. Postponing tends to be easier. Set aside about fifteen minutes a day, well before bed, and when a worry turns up at other times, jot it down and return to what you were doing. At worry time, go through only the ones that still matter.
    instruction: Agree a time, a place and something to do afterwards. Expect worries to return, and count each postponement as practice.
    person_says: I worry all day long. I can't concentrate on anything.
    reply: That sounds exhausting. Would you try giving the worries a set time, so they don't get the whole day?
    cautions: Do not postpone real danger or thoughts of self-harm. Drop it if the period turns into hours of brooding.
  zh:
    title: 给担心约个时间
    point: 担心让人觉得自己在做准备，所以很难停，硬压下去又容易反弹。比起不许想，晚点再想要容易些。每天定十五分钟左右专门用来担心，别挨着睡前，其余时候焦虑冒出来就记一笔，接着做手头的事。到了点再看单子，只想那些还要紧的。
    instruction: 约好时间、地点和结束后做什么。说明担心还会回来，每推迟一次都算练习。
    person_says: 一天到晚都在担心这担心那，上班根本集中不了。
    reply: 从早担心到晚，太耗人了。要不要试试给它划一段时间，别让它占着一整天？
    cautions: 现实危险和伤害自己的念头不能推迟处理。变成长时间反复琢磨就停用。
- id: cbt-rumination
  tags: {function: explain, intensity: 1, problems: [low_mood, worry, self_criticism], phases: [assessment, working]}
  en:
    title: Overthinking and going round in circles
    point: Overthinking, or rumination, feels like working on a problem, but it keeps asking why you are like this, and that has no finishing line. Useful thinking is specific and ends in a next step. If a few minutes of replaying something has brought nothing new, name it as the loop and move to something that takes your hands and attention, like cooking or a walk.
    instruction: Ask what the thinking has produced so far. Move from why to what exactly happened, and find the loop's earliest cue.
    person_says: I keep replaying what I said at lunch and I can't stop.
    reply: It's tiring to sit through the same scene again and again. Has any replay shown you something new?
    cautions: Going over a recent death or shock is normal. Do not use this to close a subject they need to talk about.
  zh:
    title: 想太多，停不下来的内耗
    point: 内耗很多时候是反刍，也就是把一件事翻来覆去地想，像在解决问题，其实一直绕着“我怎么会这样”打转。有用的思考是具体的，想完会有下一步。如果想了几分钟还没有新东西，就提醒自己“又绕进去了”，起身做件要动手的事，比如洗碗、下楼取快递。
    instruction: 问问想到现在有什么收获，从“为什么”转到“具体发生了什么”，找出开始打转的信号。
    person_says: 白天说错一句话，我能想一晚上，特别内耗。
    reply: 同一个片段放一晚上，真的很累。想了这么多遍，有哪一遍想出过新东西吗？
    cautions: 刚经历丧亲或重大变故时，反复回想是正常的。不要借此打断对方需要讲的事。
- id: cbt-mind-reading
  tags: {function: reframe, intensity: 1, problems: [social_anxiety, conflict, loneliness], phases: [working]}
  en:
    title: Guessing what other people think of you
    point: When someone doesn't reply or seems a bit off, the mind fills the gap, usually with whatever you already fear. The guess that they are annoyed or judging you then feels like something you saw. Separate what they actually did from what you took it to mean, think of two other explanations, and if it matters, ask them.
    instruction: Sort observation from inference. Keep their reading as one possibility and never claim to know the other person's mind.
    person_says: She read my message hours ago and hasn't replied. She must be sick of me.
    reply: Waiting like that is uncomfortable. What we know is that she hasn't answered yet, so what else might explain it?
    cautions: Do not explain away a pattern of bullying or contempt. Not for fixed beliefs of being watched or plotted against.
  zh:
    title: 总在猜别人怎么看我
    point: 别人没回消息、语气淡了一点，大脑就会自动补上原因，补的往往是你最怕的那个。太在意别人的看法时，“他是不是讨厌我”猜着猜着就像真的了。试着把对方实际做了什么和你的理解分开写，再想两种别的解释，真要紧就直接问一句。
    instruction: 分清看到的和推测的。把对方的理解留作一种可能，不替第三方下结论。
    person_says: 我发了一大段，她就回了个“嗯”，肯定是烦我了。
    reply: 认真说了那么多，只等来一个字，是会失落。除了烦你，这个“嗯”还可能是什么情况？
    cautions: 不要替持续的排挤或羞辱开脱。不用于坚信被监视、被迫害的情况。
- id: cbt-attention-outward
  tags: {function: practise, intensity: 2, problems: [social_anxiety], phases: [working]}
  en:
    title: Turning attention outward in company
    point: Social anxiety turns your attention inward, onto how you sound and whether you are blushing, which leaves little for the conversation. You then judge how you came across by how awkward you felt, although nerves usually show less than people think. In your next easy chat, put your attention on what the other person is saying and pick up on one detail.
    instruction: Have them compare a conversation spent watching themselves with one spent listening. Discourage the post-mortem.
    person_says: I get so nervous talking to people that my mind goes blank.
    reply: It's hard to talk and watch yourself at the same time. Where is your attention when the blank comes?
    cautions: Do not push eye contact or masking on someone for whom it is painful, such as some autistic people.
  zh:
    title: 社恐时，把注意力放到外面
    point: 社恐的时候，注意力全在自己身上，脸红没红、这句话傻不傻，反而顾不上听，脑子就容易空白。人还会拿心里有多紧张来判断自己有多尴尬，其实别人看到的通常少得多。下次找个轻松点的场合，专心听对方在说什么，挑一个细节接着聊。
    instruction: 请对方比较盯着自己和专心听人说话的两次聊天，事后不做反复复盘。
    person_says: 部门聚餐一轮到我说话就紧张，觉得所有人都在看我。
    reply: 一边说话一边检查自己，很难不卡壳。那会儿你的注意力多半放在哪儿？
    cautions: 对眼神接触本就难受的人，比如部分孤独症人士，不要强求对视或伪装。
- id: cbt-small-steps-to-fear
  tags: {function: plan, intensity: 3, problems: [social_anxiety, panic, worry], phases: [working]}
  en:
    title: Facing a fear in small steps
    point: Avoiding something you are scared of brings quick relief, but you never get to learn that you could have coped, so the fear stays or spreads. List a few safe situations you avoid, from slightly uncomfortable to very hard. Start with an easy one, repeat it on several days, and compare what happened with what you expected. It counts even if you were anxious throughout.
    instruction: Let them build the ladder and choose the rung. Measure what they learned, not how calm they were.
    person_says: I've stopped making phone calls, and now even texts make me anxious.
    reply: Avoiding them gave you some relief, and then the fear took more ground. What's a call that would be only a little uncomfortable?
    cautions: Only for situations that are actually safe. Never for an abuser or trauma memories. Severe panic or heart or lung conditions need a professional.
  zh:
    title: 一小步一小步靠近害怕的事
    point: 躲开害怕的事，当下会松一口气，可也没机会发现自己其实应付得来，于是越逃避越怕。可以把几件本身安全、你却一直在躲的事，从有点紧张到非常难排个序。从最容易的那件开始，多做几次，对照一下结果和预想是否一样。哪怕全程都紧张，也算做到了。
    instruction: 台阶由对方来排、来选。看学到了什么，不看有多镇定。
    person_says: 我怕在组会上发言，已经找借口请了三次假了。
    reply: 请假那一刻轻松了，下一次却更难开口。有没有哪种发言，是你只会有一点点紧张的？
    cautions: 只用于确实安全的情境，绝不用于面对施暴者或创伤回忆。严重惊恐或有心肺疾病时需专业人员指导。
- id: cbt-good-enough
  tags: {function: practise, intensity: 3, problems: [perfectionism, procrastination], phases: [working]}
  en:
    title: An experiment in good enough
    point: Perfectionism survives because it never gets tested, since every time things go well, the extra checking takes the credit. Choose one low-stakes task and write down what you fear will happen if it is only good enough. Do it with one read-through or a time limit, hand it in, and compare the result with your prediction.
    instruction: Get a specific prediction before the experiment, and review any outcome with curiosity.
    person_says: I spend half an hour checking a three-line email.
    reply: That's a lot of care for three lines. What do you predict would happen if one routine email got a single read-through?
    cautions: Not for safety-critical or high-stakes work. Checking that takes hours a day deserves professional help.
  zh:
    title: 做一次“够好就行”的实验
    point: 完美主义很难松动，是因为从没被检验过：每次顺利过关，功劳都记在了反复修改上。挑一件不太要紧的事，先写下如果只做到够用，你担心会怎样。然后限个时间，只检查一遍就交出去，再拿结果和预测对一对。
    instruction: 实验前先问出具体的预测，无论结果如何都带着好奇来回顾。
    person_says: 一份周报我能改两个小时，总觉得还不够好。
    reply: 每周都这么改，很费神。要是这周只检查一遍就发，你预计会发生什么？
    cautions: 不用于关乎安全或后果重大的事。每天花数小时反复检查，应建议寻求专业帮助。
- id: cbt-shades-of-grey
  tags: {function: reframe, intensity: 1, problems: [perfectionism, self_criticism], phases: [working]}
  en:
    title: Beyond all-or-nothing thinking
    point: All-or-nothing thinking has only two marks, perfect and failure, so nearly everything a perfectionist does lands under failure. Draw a line from zero to a hundred and describe what a true zero would look like. Then place what you did on the line, and note what earned it the points it has.
    instruction: Anchor both ends with concrete examples before they place themselves. Accept the number they choose.
    person_says: I stumbled on one slide, so the whole talk was a disaster.
    reply: That slide is clearly still bothering you. If zero is walking out without a word, where does the whole talk sit?
    cautions: Acknowledge the disappointment first. Not for scoring bodies, food or their worth as a person.
  zh:
    title: 不是满分，也不等于零分
    point: 非黑即白的想法只有两档，完美和失败，所以对自己要求高的人，做什么都容易觉得搞砸了。可以画一条从零到一百的线，先想想真正的零分是什么样。再把这次的表现放上去，看看已经拿到的那些分是怎么来的。
    instruction: 先用具体例子定好两端，再让对方打分，给多少都接受。
    person_says: 答辩有一个问题没答上来，整个都毁了。
    reply: 那个问题到现在还硌着你。如果一句都讲不出来算零分，整场答辩你会打多少？
    cautions: 先接住失望。不要给身材、饮食或整个人的价值打分。
- id: cbt-responsibility
  tags: {function: reframe, intensity: 2, problems: [self_criticism, expectations], phases: [working]}
  en:
    title: When it feels like all your fault
    point: Guilt zooms in on your part and crops out everything else, so you end up blaming yourself for the whole thing. List everything that contributed, including other people, timing, luck and what nobody knew then. Share out the responsibility like slices of a pie, taking yours last, and then decide what that slice calls for. If someone abused or assaulted you, no slice of that is yours.
    instruction: List other causes first and theirs last. Leave room for real responsibility and repair.
    person_says: The project failed and it's all my fault.
    reply: You're carrying the whole of it. Before we get to your part, what else had a hand in how it went?
    cautions: Never give a victim a slice for abuse or assault. Not in fresh grief.
  zh:
    title: 总觉得都是我的错
    point: 内疚的时候，人只盯着自己那一部分，别的原因全看不见了，于是把整件事都怪到自己头上。试着把相关的因素都列出来，包括别人、时机、运气，还有当时没人知道的情况。像切饼一样给它们分责任，自己那块最后切，再看这一块需要你做点什么。如果是别人虐待或侵害了你，那没有哪一块是你的。
    instruction: 先列其他原因，最后才是对方自己。给真实的责任和补救留出位置。
    person_says: 孩子成绩掉了，都怪我没陪好。
    reply: 你把这件事全扛在自己身上了。先不说你，这学期还有哪些变化可能影响到孩子？
    cautions: 遭受虐待或侵害的人不该分到任何责任。刚经历丧亲时不适用。
- id: cbt-comparing
  tags: {function: reframe, intensity: 1, problems: [self_criticism, expectations, low_mood], phases: [assessment, working]}
  en:
    title: Comparing yourself and feeling behind
    point: When you compare yourself with others, you set everything you know about your life against the parts they chose to show. It is often a different person for each thing, too, so you end up behind someone who doesn't exist. Notice which feeds leave you feeling worse and mute them for a week, and treat feeling jealous or envious as a clue to something you want.
    instruction: Ask who they compare with and what is missing from the picture. Look for the wish beneath the envy.
    person_says: Everyone my age has a house and a career, and I'm so behind.
    reply: It hurts to feel that everyone has gone on ahead. Of the things they have, which do you really want for yourself?
    cautions: Do not deny real inequality or point to people who have it worse.
  zh:
    title: 总跟别人比，觉得自己落后
    point: 跟别人比的时候，你拿的是自己生活的全部，对面却是人家挑出来给人看的那一面。而且常常是工作比这个、房子比那个，拼出一个谁也赢不了的对手，越比越自卑。可以把看了就焦虑的朋友圈或账号屏蔽一周，再把羡慕和嫉妒当线索，看看自己真正想要的是哪一样。
    instruction: 问清在和谁比、漏掉了什么，再找羡慕背后的愿望。
    person_says: 同学不是上岸就是买房了，只有我还一事无成。
    reply: 眼看着别人一个个往前走，心里很不是滋味。他们有的这些里面，哪一样是你自己真想要的？
    cautions: 不否认起点和资源的差距，也不要拿更惨的人来安慰。
- id: cbt-checking
  tags: {function: explain, intensity: 2, problems: [worry, panic, habits], phases: [working]}
  en:
    title: Why checking and reassurance wear off
    point: Googling symptoms, checking again or asking for reassurance calms anxiety for a moment, and that relief teaches you to do it again at the next doubt. Since complete certainty never arrives, the checking tends to grow. For something that has already been properly looked into, try waiting a quarter of an hour before you check, and watch what the urge does.
    instruction: Ask how long relief lasts. Be warm without supplying the same reassurance again, and let them choose the delay.
    person_says: The tests were clear, but I still search my symptoms every night.
    reply: You want so much to be sure. After a search, how long does the relief last?
    cautions: New, severe or changing symptoms need a doctor. Do not name a disorder.
  zh:
    title: 为什么反复确认还是不放心
    point: 上网查症状、回头再检查一遍、找人问“没事吧”，都能让焦虑暂时退下去，可也让大脑学会了一不安就去确认。百分之百的放心等不来，反复确认就越来越多。对于已经认真查过的事，下次想确认时先等一刻钟，看看那股冲动会怎么变。
    instruction: 问问安心能维持多久。态度温和，但不重复给同样的保证，推迟多久由对方定。
    person_says: 体检都说没问题，我还是每天忍不住搜症状。
    reply: 你很想要一个踏实的答案。每次搜完，能安心多久？
    cautions: 新出现的、严重的或有变化的症状要看医生。不要给对方安病名。
