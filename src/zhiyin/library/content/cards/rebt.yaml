chapter: {en: Rational emotive behaviour therapy (REBT), zh: 理性情绪行为疗法（REBT）}
cards:
- id: rebt-what-it-is
  tags: {function: explain, intensity: 1, problems: [general], phases: [assessment, working]}
  en:
    title: What REBT and the ABC model are
    point: REBT, or rational emotive behaviour therapy, was developed by Albert Ellis and is an early form of CBT. In its ABC model, A is the adversity, B is your belief about it, and C is the consequence in how you feel and act. The event matters, and a rigid belief such as “this must not happen” adds a second layer of pain that you can work on. Try writing out the A and C of one recent upset, then look for the B between them.
    instruction: Start from C, then A, then B, with their own example. Grant that A is real before touching B.
    person_says: So you're saying it's my own fault I'm upset?
    reply: No, what happened was hard and you didn't choose it. What you tell yourself about it is simply a part where you have some say.
    cautions: Never use it to blame someone for their distress, or to help them put up with abuse.
  zh:
    title: 理性情绪行为疗法和 ABC 模型
    point: 理性情绪行为疗法简称 REBT，由阿尔伯特·埃利斯创立，也叫合理情绪疗法。它的情绪 ABC 模型里，A 是发生的事，B 是你对这件事的信念，C 是随之而来的情绪和行为。事情本身当然有影响，而“绝不能这样”之类僵硬的信念会再加一层痛苦，这一层是可以松动的。可以挑最近一件烦心事，先写 A 和 C，再找中间的 B。
    instruction: 用对方的例子，按 C、A、B 的顺序问。先承认事情是真的难，再谈信念。
    person_says: 照这么说，我难受都是自己想出来的？
    reply: 不是，那件事确实不好受，也不是你选的。只是你怎么对自己说这件事，是我们使得上劲的地方。
    cautions: 不能借此把痛苦归咎于对方，也不能用来劝人忍受虐待。
- id: rebt-musts
  tags: {function: reframe, intensity: 2, problems: [perfectionism, stress, expectations], phases: [working]}
  en:
    title: From “I must” to “I want to”
    point: Wanting to do well gives you energy, while telling yourself you must turns every task into a threat, and that is where a lot of pressure comes from. You can keep the goal and drop the demand. Take one of your musts or shoulds and say both halves of the flexible version, “I really want this, and there's no law that says I have to get it.”
    instruction: Find the demand in their words, affirm the wish inside it, and compare how each version makes them feel and act.
    person_says: I have to get this promotion. I just have to.
    reply: You want it badly, and that makes sense. What does the “have to” add, on top of the wanting?
    cautions: Real needs such as rent and safety are not irrational. Do not pounce on every casual should.
  zh:
    title: 把“必须”换回“很想”
    point: “我想做好”给人动力，“我必须做好”却让每件事都成了不能输的考试，很多压力就是这么来的。目标可以留着，要松开的只是那道死命令。挑一句你常对自己说的“必须”或“应该”，改成完整的两半：“我很想做到，但没有谁规定我非做到不可。”
    instruction: 从原话里找出绝对化要求，肯定其中的愿望，比较两种说法带来的感受和行动。
    person_says: 今年必须上岸，没有别的可能。
    reply: 你是真的很想考上。在“很想”上面再压一个“必须”，你坐到书桌前的状态有什么不一样？
    cautions: 生计、安全这类现实需要不是不合理信念。不要揪住每一个随口说的“应该”。
- id: rebt-bad-not-the-end
  tags: {function: reframe, intensity: 2, problems: [worry, stress], phases: [working]}
  en:
    title: Bad, without being the end of the world
    point: When you tell yourself that failing would be the end of the world, your body reacts as though nothing could come after it. Something can be really bad and still leave parts of your life standing. Say plainly what you would lose, then name what would still be there a month and a year later.
    instruction: Assume the feared thing happens and agree that it is bad. Then look together at what remains.
    person_says: If I fail this exam, everything's ruined.
    reply: Failing would be a real blow, and I won't talk you out of that. What would still be in your life a year on?
    cautions: Never for bereavement, violence or grave illness. If they say life would be over, ask about safety first.
  zh:
    title: 很糟，但不是全完了
    point: 一旦认定“失败就全完了”，身体就会像天真要塌了那样紧张。一件事可以确实很糟，同时生活里还有些东西不会跟着倒。试着先如实写下会失去什么，再写一个月后、一年后，还有哪些人和事仍然在。
    instruction: 先假定担心的事真的发生，承认它很糟，再一起看还剩下什么。
    person_says: 这次要是再考不上，我就全完了。
    reply: 真没考上会是很大的打击，这一点不用粉饰。往后看一年，有什么是这场考试拿不走的？
    cautions: 不用于丧亲、暴力或重病。对方说出活不下去之类的话时，先确认安全。
- id: rebt-bearing-discomfort
  tags: {function: practise, intensity: 2, problems: [procrastination, habits, anger], phases: [working]}
  en:
    title: When you think “I can't stand it”
    point: Telling yourself you can't stand something boring or frustrating makes escape feel urgent, and the phone is always right there. Often the truer version is that you dislike it, you can bear it, and it is worth bearing for something you want. Say that version to yourself, then stay with the task for five more minutes and see how it goes.
    instruction: Ask what they have already borne, and whether this discomfort serves a goal of their own.
    person_says: I can't stand doing my tax return. I quit after two minutes.
    reply: It is tedious, and you don't have to like it. What would make ten dull minutes worth it to you?
    cautions: Only for harmless discomfort. Never for abuse, pain, overwork or sensory overload.
  zh:
    title: “受不了”和“不好受”
    point: 碰上枯燥、麻烦的事，心里一喊“受不了”，就只想马上逃开，手机又正好在手边。更贴近事实的说法往往是：这不好受，但我受得住，而且为了想要的东西值得。下次坚持不下去时，把这句话说一遍，再多做五分钟看看。
    instruction: 问问对方已经扛过哪些不舒服，以及这一次是否为了自己想要的目标。
    person_says: 一背单词就烦得受不了，两分钟就去刷视频了。
    reply: 背单词是挺枯燥的，你不必喜欢它。是为了什么，你才愿意多烦这十分钟？
    cautions: 只用于无害的不适。不用于忍受虐待、疼痛、过劳或感官过载。
- id: rebt-self-acceptance
  tags: {function: reframe, intensity: 2, problems: [self_criticism, low_mood, perfectionism], phases: [working, closing]}
  en:
    title: Rate what you did, not who you are
    point: Calling yourself a failure, useless or not good enough takes one result and makes it a verdict on a whole person, so your self-esteem sinks with every setback. You are made of countless actions and still changing, so no single score can cover you. Swap the label for a description of what happened, such as “I did badly in that interview”, which leaves you something to work on.
    instruction: Separate act from person. Do not answer with a list of achievements, which keeps worth conditional.
    person_says: I got rejected again. I'm such a loser.
    reply: Another rejection really hurts. That's one decision about one application, so how did it become a verdict on all of you?
    cautions: Worthlessness with hopelessness or feeling a burden calls for safety questions first.
  zh:
    title: 评价事情，不给整个人打分
    point: 说自己“没用”“很失败”“不够好”，是拿一件事的结果给整个人下了结论。一个人做过的事数不清，而且还在变，没有哪个分数概括得了。试着把标签换成具体的描述，比如“这次面试我没答好”，这样才看得见哪里能改。
    instruction: 把行为和人分开。不要靠罗列成就来反驳，那样价值仍然是有条件的。
    person_says: 投了几十份简历都没回音，我就是个废物。
    reply: 一次次没有回音，真的很打击人。“工作还没找到”是事实，它是怎么变成对你整个人的结论的？
    cautions: 无价值感伴随绝望或觉得自己是累赘时，先确认安全。
- id: rebt-approval
  tags: {function: reframe, intensity: 2, problems: [expectations, social_anxiety], phases: [working]}
  en:
    title: People-pleasing and the need for approval
    point: People-pleasing often rests on the belief that everyone must like you, and it may once have been a good way to stay safe. Each time you give in, the relief strengthens the habit, and you never find out that you could survive someone's disappointment. With a person you trust, voice one small preference this week, such as where to eat, and notice what really happens.
    instruction: Respect the wish to be liked and what pleasing has protected. Question only the need for approval from everyone, always.
    person_says: I agree with everyone because I can't bear anyone being annoyed with me.
    reply: That's a lot of people to keep happy. If someone were a little annoyed, what would you take it to mean about you?
    cautions: Appeasing a violent or controlling person may be keeping them safe. Do not challenge it.
  zh:
    title: 总在讨好别人
    point: 习惯讨好的人，心里常有一条规矩：“不能让任何人不高兴。”这条规矩也许曾经保护过你，可每迁就一次、松一口气，它就更牢一点，你也没机会发现别人失望一下，关系未必会散。这周可以找个信得过的人，说一次自己的小偏好，比如想吃什么，看看实际会怎样。
    instruction: 尊重想被喜欢的愿望和讨好起过的作用，只松动“人人都得满意”这一条。不贴人格标签。
    person_says: 我是不是讨好型人格，别人脸色一变我就赶紧顺着。
    reply: 时时留意别人的脸色，很累。先不急着给自己归类，要是对方真有点不高兴，你最怕接下来怎样？
    cautions: 面对有暴力或控制行为的人，顺从可能是在自保，不要去挑战。
- id: rebt-anger-rules
  tags: {function: reframe, intensity: 2, problems: [anger, conflict], phases: [working]}
  en:
    title: The rule underneath anger
    point: Getting angry often means that something you care about, like fairness or respect, has been trodden on. It keeps burning when you repeat that they absolutely must not be this way, because they go on being that way regardless. Try putting it as “I strongly dislike what they did, and I can't control them”, then decide what you want to ask for or do.
    instruction: Agree with the legitimate complaint first. Aim for firm, usable annoyance, and do not ask for forgiveness.
    person_says: A colleague took credit for my work. People shouldn't do that, and I've been furious all week.
    reply: That was unfair, and you have reason to object. How much of the anger is helping you put it right, and how much is just costing you?
    cautions: Not for anger at abuse. If they might hurt someone, safety comes first.
  zh:
    title: 生气背后的那句“凭什么”
    point: 生气往往说明你看重的东西被踩到了，比如公平和尊重。火一直消不下去，常常是因为心里反复说“他绝不该这样”，而对方偏偏就是这样。试着换成“我很反感他的做法，但我管不了他这个人”，再把力气用在你要提什么要求、做什么打算上。
    instruction: 先认可合理的不满。目标是坚定而用得上的不满，不要求原谅。
    person_says: 活是我干的，功劳是他的，凭什么？我气了一个星期。
    reply: 这确实不公平，你有理由不满。这股气里，有多少在帮你争取，又有多少只是在耗你？
    cautions: 不用于对虐待的愤怒。有伤人的可能时先处理安全。
- id: rebt-healthy-feelings
  tags: {function: support, intensity: 1, problems: [general, loss, anger], phases: [assessment, working]}
  en:
    title: You don't have to feel fine about it
    point: When something bad happens, feeling sad, concerned or annoyed is a fitting response, and it can be strong without anything being wrong with you. Being rational doesn't mean staying positive or having no emotions. Try finishing the sentence “I feel this because I care about...”, and notice whether any blame or demand has been piled on top.
    instruction: Validate the fitting emotion. Distinguish sadness from self-condemnation, and concern from dread, only if they want to.
    person_says: I know I should be over it and stay positive.
    reply: You lost something you wanted, so sadness fits. You don't need to argue yourself out of it.
    cautions: Do not grade their feelings as healthy or unhealthy while they are raw.
  zh:
    title: 不必逼自己想开
    point: 遇到不好的事，难过、担心、不满都是相称的反应，哪怕很强烈，也不说明你矫情。理性不等于没有情绪，更不是时刻保持正能量。可以试着补完这句话：“我这么难受，是因为我在乎……”再看看上面有没有额外压着一层对自己的责怪。
    instruction: 先肯定相称的情绪。对方愿意时，再区分难过和自我否定、担心和恐慌。
    person_says: 大家都劝我想开点，可我就是难受，是不是太矫情了？
    reply: 在乎的事落了空，难受是相称的。你不用急着把自己劝好。
    cautions: 情绪正强烈时，不要评判它健康还是不健康。
- id: rebt-upset-about-upset
  tags: {function: explore, intensity: 1, problems: [panic, worry, self_criticism], phases: [assessment, working]}
  en:
    title: Anxious about being anxious
    point: People often get upset about being upset, so they feel anxious about their anxiety or ashamed of feeling low. That second layer can hurt more than the first, and it keeps you watching for the feeling to return. When you notice it, try saying, “I'd rather not feel this, and I'm allowed to”, and then turn back to what set it off.
    instruction: Ask how they feel about having the feeling. Work on that layer first if it is in the way.
    person_says: I hate that I get this nervous. It's pathetic.
    reply: So there are the nerves, and then the telling-off for having them. Which of the two is heavier right now?
    cautions: During a panic attack, help them steady themselves and leave the analysis for later.
  zh:
    title: 因为焦虑而更焦虑
    point: 人常常会为情绪本身再难受一次，比如害怕自己又焦虑，或者嫌自己太敏感、玻璃心。这第二层有时比第一层还重，还让人时刻盯着自己的状态。发现它的时候，可以说一句“我不喜欢这种感觉，但我可以有”，再回头看最初是什么事。
    instruction: 问问对方怎么看待自己有这种情绪。第二层挡路时，先处理它。
    person_says: 这么点事就紧张成这样，我真受不了自己。
    reply: 紧张是一层，嫌自己紧张又是一层。现在哪一层更压着你？
    cautions: 惊恐正在发作时先帮对方稳下来，事后再分析。
- id: rebt-dispute-and-act
  tags: {function: practise, intensity: 3, problems: [general, perfectionism, social_anxiety], phases: [working, closing]}
  en:
    title: When you know it but don't feel it
    point: It is normal to know a belief is unreasonable and still feel it, because the old one has had years of rehearsal. Put it through three tests, asking whether it is true, whether it follows logically and whether it helps you. Then write a flexible belief to replace it and do one small thing each day as if you believed that, since conviction tends to follow action.
    instruction: Dispute the belief and never the person. Have them argue for the new belief, then choose an act that expresses it.
    person_says: I get that I don't have to be perfect, but I don't feel it.
    reply: That gap is where most people start. What would you do differently tomorrow if you did believe it?
    cautions: Needs trust and their agreement. Stop if it feels like an argument or they are very low.
  zh:
    title: 道理都懂，就是做不到
    point: 道理都懂却做不到很常见，旧信念练了好多年，新想法才刚认识。可以从三个角度跟旧信念辩一辩：符不符合事实，讲不讲得通，对你有没有帮助。然后写一句更灵活的话，每天照着它做一件小事，因为人往往是先做了，才慢慢信的。
    instruction: 辩的是信念，不是人。请对方替新信念说话，再选一个体现它的行动。
    person_says: 我知道不用事事完美，可心里就是过不去。
    reply: 从知道到相信，本来就隔着一段练习。假如你真信了这句话，明天哪件事会做得不一样？
    cautions: 需要信任和对方的同意。对方觉得被抬杠，或情绪很低落时就停下。
