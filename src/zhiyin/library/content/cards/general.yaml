chapter: {en: Common difficulties, zh: 常见困扰}
cards:
- id: general-grief
  tags: {function: support, intensity: 1, problems: [loss], phases: [assessment, working]}
  en:
    title: Grief comes in waves
    point: After someone you love has died, grief tends to come in waves, with no fixed stages or timetable. Crying, numbness, anger and even moments of laughter all belong, and taking a break from the pain is no betrayal. For now, keep to the basics of food, rest and one person you don't have to pretend with.
    instruction: Listen more than you explain. Use the name they use, invite memories, and offer no silver lining. A pet counts.
    person_says: It's been months since Dad died and I still fell apart in the supermarket.
    reply: I'm so sorry about your dad. It can catch you in the most ordinary places. What brought him to mind?
    cautions: Do not reframe fresh grief. A wish to join the dead needs safety questions, and grief that still halts daily life after many months deserves professional help.
  zh:
    title: 哀伤是一阵一阵的
    point: 亲人或心爱的宠物去世后，悲伤常常一阵一阵地来，没有固定的阶段，也没有该走出来的期限。大哭、哭不出来、生气，甚至偶尔笑了，都是正常的，暂时不去想也不是忘了对方。眼下先顾好吃饭和休息，再找个能让你不用硬撑的人陪一陪。
    instruction: 多听少讲，沿用对方的称呼，邀请对方说说回忆。不说“节哀”“想开点”。
    person_says: 奶奶走了半年了，今天看到她腌的咸菜，我又哭得不行。
    reply: 那是她亲手做的，一下子就把想念勾起来了。愿意跟我说说奶奶吗？
    cautions: 刚经历丧亲时不做想法上的调整。想随逝者而去时先确认安全。很久仍无法正常生活，应建议专业帮助。
- id: general-things-unsaid
  tags: {function: practise, intensity: 2, problems: [loss], phases: [working, closing]}
  en:
    title: Missing someone, and things left unsaid
    point: Missing someone who has died often comes with if-onlys and things you never got to say, and anniversaries can bring it all back. You don't have to let go of them in order to go on living. When you feel ready, tell them what you wanted to say, aloud or on paper, or keep up one small thing they loved, with company if the day is a hard one.
    instruction: Follow their beliefs and customs. Set the last days within the whole relationship, and never speak as the dead person.
    person_says: I never got to say goodbye to her.
    reply: That's a painful thing to be left with. If you'd like to say some of it here, what would you want her to know?
    cautions: Not in the first shock, or after a traumatic death without human support. Talk of reunion needs safety questions.
  zh:
    title: 想念，和没来得及说的话
    point: 想念去世的人，常常夹着遗憾，比如没见上最后一面、有话没来得及说，到了清明、忌日和过年尤其难熬。继续生活，并不需要先把对方放下。等你愿意的时候，可以把想说的话说出来或写下来，也可以做一道对方爱吃的菜，难过的日子找个人陪着。
    instruction: 尊重对方的信仰和习俗，把最后那几天放回整段关系里看。绝不扮演逝者。
    person_says: 我爸走的时候我在外地，没赶上最后一面。
    reply: 这份遗憾一定很重。如果愿意在这里说一说，你最想让他知道什么？
    cautions: 刚得知噩耗时不适用；创伤性的离世需要有人在身边支持。提到去团聚时先确认安全。
- id: general-breakup
  tags: {function: support, intensity: 1, problems: [loss, loneliness], phases: [assessment, working]}
  en:
    title: Getting over a breakup
    point: A breakup or divorce takes away a person, your daily routines and a future you had pictured, so it can hurt like grief. Missing your ex doesn't prove that ending it was wrong, and checking their social media tends to keep the wound open. Try muting them for a while, and line up a friend or a plan for the time of day when you miss them most.
    instruction: Let them mourn without judging the ex or predicting a reunion. Find the hardest hour and plan for it.
    person_says: I know it's over but I keep looking at her profile.
    reply: She was part of every day, and that doesn't switch off at once. When is the pull strongest?
    cautions: Ask about safety if they cannot see how to go on. Stalking or threats, in either direction, come first.
  zh:
    title: 分手后走不出来
    point: 分手或离婚，失去的不只是一个人，还有每天的习惯和设想过的将来，所以失恋会这么疼。放不下前任，不说明分开就是错的，而反复翻对方的动态和聊天记录，往往让伤口更难长好。可以先把这些收起来一阵子，再给每天最想对方的那个时段，安排一个朋友或一件事。
    instruction: 让对方难过，不评判前任，不预测复合。找出最难熬的时段，提前安排。
    person_says: 分手两个月了，我还是每天忍不住看他朋友圈。
    reply: 以前每天都有他，不是说停就能停的。一天里什么时候最想点开？
    cautions: 觉得撑不下去时先确认安全。任何一方有跟踪或威胁行为时，先处理安全。
- id: general-panic
  tags: {function: explain, intensity: 1, problems: [panic], phases: [assessment, working]}
  en:
    title: What happens in a panic attack
    point: In a panic attack the body's alarm goes off without real danger, bringing a racing heart, dizziness and shortness of breath, and fear of those sensations turns the alarm up further. It usually peaks within minutes and then eases. If a doctor has already checked these episodes, try naming it as the alarm and letting your breath out slowly while it passes. If it is the first time, feels different, or comes with chest pain or fainting, get emergency medical help.
    instruction: Ask whether it has been medically checked. Once they are calm, trace the loop from sensation to fear to stronger sensation.
    person_says: My heart suddenly races and I can't breathe. The doctor found nothing wrong.
    reply: That's terrifying, and the sensations are real even when the tests are clear. What do you fear is happening in that moment?
    cautions: Never declare that physical symptoms are only panic. Repeated attacks deserve professional help.
  zh:
    title: 惊恐发作是怎么回事
    point: 惊恐发作像是身体的警报误响了，人会突然心慌、心跳加快、头晕、喘不上气，越怕这些感觉，警报就越响。它通常几分钟到十来分钟冲到顶，然后慢慢退下去。如果医生已经检查过，可以告诉自己“是警报又响了”，缓缓呼气，等它过去。如果是头一次、和以往不一样，或者伴有胸痛、晕倒，请马上就医或叫急救。
    instruction: 先问是否做过检查。等对方平静后，再梳理身体感觉和害怕互相放大的循环。
    person_says: 在地铁上突然心慌、喘不上气，去医院又查不出问题。
    reply: 那一刻一定很吓人，查不出问题，难受也是真的。当时你最怕会发生什么？
    cautions: 绝不断言身体症状只是惊恐。反复发作应建议寻求专业帮助。
- id: general-grounding
  tags: {function: practise, intensity: 1, problems: [panic, stress, worry], phases: [assessment, working, closing]}
  en:
    title: How to calm down right now
    point: When you are panicking or very anxious, reasoning with yourself is hard, and it is easier to calm down through your senses. Press your feet into the floor, then slowly name three things you can see, two you can hear and one you can touch. Let each breath out be gentle and a little longer than the breath in, with no need to breathe deeply. If you have chest pain, feel faint or are fighting for breath, get emergency medical help.
    instruction: Use short sentences and give one step at a time. If attending to breath makes it worse, stay with sight and touch.
    person_says: I'm shaking and I can't think straight.
    reply: Let's take this slowly. Feel your feet on the floor, and tell me one thing you can see.
    cautions: Chest pain, fainting or severe trouble breathing need emergency care. In real danger, getting safe comes first.
  zh:
    title: 慌的时候，怎么冷静下来
    point: 特别紧张、心慌，或者快要崩溃的时候，跟自己讲道理很难，从感官入手更容易冷静下来。先把脚踩实，慢慢说出眼前的三样东西、听到的两种声音，再摸一摸手边的一样东西。呼气放轻、放慢，比吸气稍长一点就好，不用使劲深呼吸。如果胸痛、快要晕倒或呼吸很困难，请马上叫急救。
    instruction: 句子要短，一次只给一步。留意呼吸反而更慌时，只用看和摸。
    person_says: 我现在手一直抖，脑子一片空白。
    reply: 我们慢慢来。先感觉一下脚踩着地面，再告诉我你眼前的一样东西。
    cautions: 胸痛、晕倒或严重呼吸困难需要急救。身处真实危险时，先去安全的地方。
- id: general-burnout
  tags: {function: explain, intensity: 1, problems: [stress, low_mood], phases: [assessment, working]}
  en:
    title: What burnout is
    point: Burnout builds when work takes more than you can recover for a long time, leaving you exhausted, cynical and doubting that you are any good. It is closely tied to conditions such as workload, lack of control and unfairness, which is why a holiday often helps only briefly. Name the one thing that drains you most and look for a way to reduce it, and protect a stretch of each day when work can't reach you.
    instruction: Ask about conditions as well as coping. Look for something to remove before adding any self-care.
    person_says: I used to love this job. Now I'm always tired and I just don't care.
    reply: It sounds as though you've been giving more than you get back for a long while. Which part takes the most out of you?
    cautions: If the flatness has spread to all of life, or tiredness persists despite rest, suggest seeing a doctor.
  zh:
    title: 心累，不想上班的职业倦怠
    point: 长期消耗大于恢复，就容易职业倦怠：心累、不想上班、对工作变得冷淡，还怀疑自己的能力。它和工作量大、说了不算、付出得不到回报关系很大，所以放个假往往只能缓几天。可以先找出最耗你的那一件事，想办法减一点，再每天留一段不看工作消息的时间。
    instruction: 既问应对方式，也问工作条件。先找能减掉的，再谈自我照顾。
    person_says: 以前挺有干劲的，现在一听到工作群响就烦，睡多久都累。
    reply: 像是透支了很久，一直没补回来。工作里最耗你的是哪一块？
    cautions: 没劲的感觉蔓延到生活各处，或休息后仍长期疲惫，应建议就医。
- id: general-stress-body
  tags: {function: explain, intensity: 1, problems: [stress, worry], phases: [assessment, working]}
  en:
    title: Why stress and anxiety show up in the body
    point: Anxiety is the body getting ready for a threat, and it responds to a deadline much as it would to danger. When the stress goes on, that readiness can show up as tense shoulders, headaches, an upset stomach, poor concentration or a short fuse. Learn your own earliest sign, and take it as the cue for a few minutes of walking or slow breathing. Symptoms that are new, severe or lasting are worth having a doctor check.
    instruction: Treat the symptoms as real. Ask when they come and go, and offer stress as one possible contributor.
    person_says: My stomach is in knots every weekday morning.
    reply: That's a rough way to start each day. How is it on the mornings when you don't have work?
    cautions: Never attribute a symptom to stress in place of a medical check.
  zh:
    title: 压力和焦虑为什么会让身体不舒服
    point: 焦虑是身体在为威胁做准备，面对考试和绩效，它的反应跟遇到危险差不多。压力大的日子一长，就可能头疼、肩颈僵、胃不舒服，注意力不集中，还容易烦躁。可以留意自己最早出现的信号，它一来就起身走几分钟，或者慢慢呼几口气。新出现的、严重的或一直不好的症状，还是要请医生看看。
    instruction: 把症状当真，问它什么时候来、什么时候轻，把压力作为可能的因素之一来提。
    person_says: 一到周日晚上就胃疼，肩膀也紧得不行。
    reply: 还没上班，身体先难受起来了。放长假的时候，它会不会好一些？
    cautions: 不能用“压力大”来代替医学检查。
- id: general-loneliness
  tags: {function: explain, intensity: 1, problems: [loneliness, social_anxiety], phases: [assessment, working]}
  en:
    title: Why you can feel lonely even among people
    point: Loneliness is the gap between the connection you have and the connection you need, so you can feel lonely in a crowd or a relationship. When it lasts, it can make you quicker to see rejection and slower to reach out, which keeps it going. Work out whether you most miss company, someone to confide in or a place to belong, and take one small step towards that kind.
    instruction: Treat it as a need and never a defect. Find which kind of connection is missing before suggesting anything.
    person_says: I'm around people all day and I still feel completely alone.
    reply: Being surrounded and not known can be the loneliest kind. What do you wish you could talk to someone about?
    cautions: Do not offer yourself as a replacement for people. Isolation with hopelessness needs safety questions.
  zh:
    title: 为什么身边有人也会孤独
    point: 孤独是想要的联结和现有的联结之间有落差，所以人群里、关系里也会觉得没人懂。孤单久了，人更容易觉得自己被冷落，也更不愿主动，于是越来越孤独。可以先分一分，你最缺的是有人作伴、有人交心，还是有个归属的圈子，再朝那个方向迈一小步。
    instruction: 把孤独当作需要，不当作缺陷。先弄清缺的是哪种联结，再提建议。
    person_says: 微信里几百个好友，想说话的时候却不知道找谁。
    reply: 认识的人不少，能交心的却找不到，这种孤独很深。你最想跟人说的是什么？
    cautions: 不要让自己代替真实的人际关系。孤立又绝望时先确认安全。
- id: general-setbacks
  tags: {function: plan, intensity: 1, problems: [general, low_mood, worry], phases: [working, closing]}
  en:
    title: Setbacks and keeping your progress
    point: Getting better is usually uneven, and old feelings often come back when you are tired, ill or under pressure. A bad week can feel like square one, but you now know things that you didn't the first time. Write a short plan with your early warning signs, the two or three things that helped most, and who you will contact if it gets worse or lasts a couple of weeks.
    instruction: Review what they did that helped and credit it to them. Name likely hard times ahead and a point for seeking human help.
    person_says: I was doing so well, and I'm scared it will all come back.
    reply: There may be harder days, and you'll meet them knowing more. What would be your first sign that things were slipping?
    cautions: Do not call a marked or lasting decline a blip. Returning thoughts of suicide need the safety steps at once.
  zh:
    title: 状态反复，不是回到原点
    point: 好转很少是一条直线，累了、病了、压力大的时候，老问题常会反复。那几天会觉得被打回原形，但你已经比上一次多了经验。可以写一张备忘：我变差的早期信号是什么，哪两三个办法最管用，如果加重或者两周还不见好，我去找谁。
    instruction: 回顾哪些做法起了作用，把功劳还给对方。预想可能的难关，约定何时找人帮忙。
    person_says: 好不容易好一点，我真怕又变回以前那样。
    reply: 以后也许还有难的时候，但你手里已经有办法了。要是开始往下滑，你最先会注意到什么？
    cautions: 明显或持续的恶化不能当成小波动。轻生念头再次出现时，立刻走安全流程。
- id: general-human-counsellor
  tags: {function: explain, intensity: 1, problems: [general], phases: [assessment, working, closing]}
  en:
    title: What seeing a human counsellor is like
    point: A first session with a counsellor or therapist usually lasts a little under an hour and is mostly about what brought you and what you hope will change. You choose how much to share, and they should explain confidentiality and its limits, such as serious risk to someone. You needn't be in crisis to go, and it is fine to ask about training and fees or to switch if the fit is wrong. Your doctor, college or workplace scheme is a good place to start asking.
    instruction: Ask what puts them off, whether cost, stigma or not knowing what to say. Offer to draft a booking message.
    person_says: I've thought about therapy, but I wouldn't know what to say.
    reply: Lots of people begin with exactly that sentence, and helping you from there is their job. Would it help to jot down a few lines to take along?
    cautions: Urgent risk cannot wait for an appointment. Never present yourself as equal to professional care, or as a way to be rid of them.
  zh:
    title: 去做心理咨询是什么样的
    point: 心理咨询一次通常五十分钟左右，头一回主要聊你为什么来、希望有什么变化，说多少由你定，对方也应当讲清保密和它的例外。不是严重到不行才能去，资质和费用可以直接问，不合适也可以换人。学生可以先找学校的心理中心，通常免费。如果吃饭、睡觉、上班已经明显受影响，可以先去正规医院的心理科或精神科看医生。
    instruction: 问问顾虑是费用、怕人知道，还是不知道说什么。可以帮忙拟一条预约消息，提醒别急着买大额套餐。
    person_says: 想过去做心理咨询，又怕自己这点事不值得去。
    reply: 它让你困扰，就值得去聊，不用等到更严重。要不要先写几句想说的话，到时候带着？
    cautions: 紧急的危险不能等预约。不要把自己说成能代替专业帮助，也别让对方觉得被推开。
- id: general-after-a-fright
  tags: {function: support, intensity: 1, problems: [panic, stress], phases: [assessment, working]}
  en:
    title: After something frightening
    point: After an accident, an attack or a disaster, it is common to be jumpy, sleep badly, feel numb or have pictures of it break in. For many people this eases over some weeks, helped by routine and by company they trust, and you don't have to tell the story until you want to. When a memory takes over, look around and name where you are and what day it is. If it is no easier after a month, or you can't manage daily life, someone trained in trauma can help.
    instruction: Ask whether they are safe now. Do not ask for details. Keep attention on the present and on who is around them.
    person_says: The crash was two weeks ago and I still hear it whenever I close my eyes.
    reply: That sounds frightening, and you needn't go through the details here. What helps you feel a little safer at the moment?
    cautions: If the danger is still going on, safety comes first. Never lead them through the memory or question what they did to survive.
  zh:
    title: 经历了可怕的事之后
    point: 经历事故、袭击或灾害之后，容易受惊、睡不好、整个人发木，或者画面突然闯进脑子，都是常见的反应。不少人会在几周里慢慢缓过来，照常吃饭作息、和信得过的人待在一起都有帮助，不想讲经过就先不讲。画面涌上来时，看看四周，告诉自己现在在哪儿、今天是几号。如果过了一个月还不见轻，或者日子已经没法照常过，可以找擅长处理创伤的专业人员。
    instruction: 先问现在是否安全。不追问细节，把注意力放在眼下和身边的人上。
    person_says: 出事都两周了，一闭眼还是那声巨响。
    reply: 那一下一定把你吓坏了，经过不用跟我细讲。这几天，什么能让你稍微踏实一点？
    cautions: 危险仍在持续时先处理安全。不带对方重温经过，不质疑对方当时的反应。
- id: general-body-image
  tags: {function: support, intensity: 1, problems: [self_criticism, social_anxiety], phases: [assessment, working]}
  en:
    title: When you dislike how you look
    point: The longer you inspect a part of yourself that you dislike, the more it fills the picture, so mirrors, photos and comparing tend to leave you feeling worse. You don't have to love your looks in order to treat your body decently. Try muting one account that leaves you feeling small, and doing one thing you had been saving until you looked different.
    instruction: Do not rate or reassure about their looks. Ask what the worry keeps them from, and gently whether it affects eating.
    person_says: I saw myself in a photo and cancelled my plans for the weekend.
    reply: That photo hurt, and it cost you the weekend too. What had you been looking forward to?
    cautions: Give no advice on weight, diets or procedures. Restricting food, purging or hours of checking deserve professional help.
  zh:
    title: 不喜欢自己的样子
    point: 越是盯着自己不满意的地方看，它就显得越大，所以反复照镜子、翻照片、跟人比，往往只会更难受。不必先喜欢上自己的长相，才能好好对待身体。可以先屏蔽一个让你看完就自卑的账号，再去做一件原本打算等变好看了才做的事。
    instruction: 不评价外貌，也不靠夸奖来安慰。问问这份在意耽误了什么，再轻轻问一句是否影响吃饭。
    person_says: 看到合照里的自己，周末的聚会我都不想去了。
    reply: 一张照片让你这么难受，连聚会也搭进去了。本来你最期待的是什么？
    cautions: 不给体重、节食或整形方面的建议。有过度节食、催吐，或每天花几小时检查外貌时，应建议专业帮助。
- id: general-long-illness
  tags: {function: support, intensity: 1, problems: [low_mood, stress], phases: [assessment, working]}
  en:
    title: Living with a long illness or pain
    point: A long illness takes plans, roles and ease as well as health, and it makes sense to be sad or angry about that. Many people push hard on a better day and pay for it for days afterwards. It can help to stop a little before your limit, and to keep some energy for one thing that matters to you. Your medical team will want to know how your mood is, too.
    instruction: Believe the symptoms. Let them say what has been lost before looking at what is still possible.
    person_says: I've been unwell for three years and I don't recognise my life.
    reply: Three years is a long time to carry that. What do you miss most?
    cautions: Never suggest that it is in their head, urge them through symptoms or advise on treatment. Hopelessness calls for safety questions.
  zh:
    title: 带着病痛过日子
    point: 病得久了，失去的不只是健康，还有原来的计划和生活，为此难过、不甘心都很自然。很多人状态稍好就想多干一点，结果一连几天缓不过来。可以试着在累到之前就停下，留一点力气给自己真正在乎的事。复诊的时候，心情怎么样也值得跟医生说一说。
    instruction: 相信对方的症状。先让对方说说失去了什么，再看还能做什么。
    person_says: 病了三年，我都快不认识现在的自己了。
    reply: 三年，真的熬了很久。以前的生活里，你最想念什么？
    cautions: 不暗示病是想出来的，不劝对方硬撑，不对治疗提建议。流露绝望时先确认安全。
- id: general-new-baby
  tags: {function: support, intensity: 1, problems: [low_mood, stress, self_criticism], phases: [assessment, working]}
  en:
    title: The first months with a new baby
    point: Broken sleep and a life turned upside down leave many new parents tearful or numb, and love for a baby often grows slowly. Ask someone for one definite thing, such as taking the baby while you get a stretch of sleep. If the crying gets too much, it is all right to lay the baby on their back in the cot and step away for a few minutes. If low mood or anxiety lasts beyond two weeks, tell a midwife or doctor, because it is common and help works.
    instruction: Ask about sleep and who shares the load. Fathers and adoptive parents struggle too. Take no side on feeding.
    person_says: Everyone says I must be so happy, but since the birth I mostly want to cry.
    reply: It's lonely to feel that while everyone is congratulating you. When did you last get a few hours of sleep in a row?
    cautions: Confusion, strange beliefs, no need for sleep, or a wish to harm themselves or the baby need urgent medical help.
  zh:
    title: 孩子刚出生的那几个月
    point: 觉睡得七零八碎，生活整个变了样，很多新手父母都会想哭或者发木，对孩子的感情也常常是慢慢长出来的。可以请家人帮一件具体的事，比如带几个小时孩子，让你睡个整觉。被哭声逼到受不了时，把孩子仰面放在小床上，走开几分钟缓一缓是可以的。如果低落或焦虑超过两周，请告诉医生，这很常见，也有办法好起来。
    instruction: 问问睡眠，以及有谁分担。爸爸也可能很难熬。不在喂养方式上站队。
    person_says: 大家都围着孩子高兴，只有我生完以后天天想哭。
    reply: 人人都在道喜，你的难受就更没处说了。你上一次连着睡几个小时，是什么时候？
    cautions: 出现意识混乱、离奇的想法、不睡也不困，或想伤害自己、伤害孩子时，需要立即就医。
- id: general-caring
  tags: {function: support, intensity: 1, problems: [stress, expectations], phases: [assessment, working]}
  en:
    title: Worn out from caring for someone
    point: Looking after someone who is ill or frail is work with no end to the shift, and love, resentment and guilt often come together. Needing a break doesn't mean that you care any less. People respond better to a definite request, so try asking one person to cover one afternoon, and ask their doctor what support there is for carers.
    instruction: Ask how they themselves are. Let resentment be said without correcting it, and look for practical relief first.
    person_says: I do everything for my dad now, and some days I just want to walk out.
    reply: That's a great deal for one person, and wanting out says how tired you are. Who looks after you?
    cautions: Do not prescribe rest that they cannot take. If either of them is being hurt or neglected, safety comes first.
  zh:
    title: 照顾家人，自己快撑不住
    point: 照顾生病或年迈的家人，是一份没有下班时间的活，心疼、烦躁和内疚常常搅在一起。想歇一歇，不等于不孝，也不等于不爱。求助越具体，别人越容易接手，可以请一位亲友替你半天，也可以问问医院或社区有没有照护方面的服务。
    instruction: 问问对方自己过得怎么样。让怨气说出来，不纠正，先找实际能分担的办法。
    person_says: 我爸现在什么都靠我，有时候真想一走了之。
    reply: 这么多事压在一个人身上，你是真的累坏了。平时有谁能替你一会儿吗？
    cautions: 不空劝对方休息。任何一方受到伤害或无人照料时，先处理安全。
- id: general-money
  tags: {function: plan, intensity: 1, problems: [worry, stress], phases: [assessment, working]}
  en:
    title: When money is the worry
    point: Money trouble is a real problem, and the dread and shame it brings make it hard even to look. Pick one short time in daylight, with someone beside you if you can, to list what comes in, what is owed and when. Housing, food and power come first. Free debt advice exists in many places, and lenders will often discuss a plan if you get in touch early.
    instruction: Treat it as practical, and not as faulty thinking. Help with one step and point to free, qualified advice.
    person_says: I've stopped opening the bills because I know I can't pay them.
    reply: Living with that pile must be exhausting. Is there someone who could sit with you while you open the first one?
    cautions: Give no financial or legal advice. Debt with hopelessness or feeling a burden calls for safety questions.
  zh:
    title: 为钱发愁的时候
    point: 缺钱、欠债是实实在在的难处，又怕又难为情，就更不敢去看那些数字。可以挑白天的一小段时间，最好有人陪着，把收入、欠款和到期的日子列在一张纸上。先保住吃饭和住处，还不上的尽早通过官方渠道协商。遇到威胁式的催收可以找法律援助，也要当心收费代办的骗局。
    instruction: 当作现实问题来对待，不当成想法有偏差。陪对方定一小步，指向正规、免费的渠道。
    person_says: 还款短信我都不敢点开，反正也还不上。
    reply: 天天悬着这件事，太熬人了。有没有一个信得过的人，能陪你一起看第一条？
    cautions: 不提供理财或法律意见。欠债又感到绝望、觉得拖累家人时，先确认安全。
- id: general-exam-nerves
  tags: {function: practise, intensity: 1, problems: [worry, stress], phases: [assessment, working]}
  en:
    title: Nerves before an exam
    point: Nerves before an exam are your body getting ready, and you can do well without feeling calm. Testing yourself against the clock makes the real thing more familiar than rereading does, and sleep helps what you learned to stick. If your mind goes blank, put the pen down, let out a few slow breaths, and start with a question you can do.
    instruction: Ask when it is and what it means to them. Rehearse the first two minutes, and promise no result.
    person_says: I know the material, but the moment the exam starts it all disappears.
    reply: That's so frustrating after all your work. Shall we plan what you'll do in the first two minutes?
    cautions: If they say that failing would leave nothing to live for, ask about safety first. Give no advice on stimulants or sleep aids.
  zh:
    title: 考前紧张怎么办
    point: 考前紧张是身体在做准备，带着几分紧张照样能考好。掐着时间做题，比一遍遍翻书更能让你习惯考场，睡够了，背过的东西也记得更牢。万一脑子空白，先放下笔，慢慢呼几口气，从会做的题做起。
    instruction: 问问什么时候考、这场考试意味着什么。一起预演开考的头两分钟，不保证结果。
    person_says: 平时都会，卷子一发下来就全忘了。
    reply: 下了那么多功夫却使不出来，太憋屈了。要不要一起想想，开考头两分钟可以怎么做？
    cautions: 对方说考不上就不想活时，先确认安全。不对提神或助眠的药物提建议。
- id: general-far-from-home
  tags: {function: support, intensity: 1, problems: [loneliness], phases: [assessment, working]}
  en:
    title: Living far from home
    point: Far from home, small things take effort and the people who know you are out of reach, so feeling tired and homesick doesn't mean that moving was a mistake. It helps to keep one thread to home, such as a regular call or a dish you grew up with. Then add one thread here, a place you go at the same time each week until the faces become familiar.
    instruction: Ask what they miss. Do not assume that they can go back, or that they should stay.
    person_says: I've been in this country six months and I still feel like a visitor.
    reply: It's tiring when nowhere feels like yours yet. What do you miss most about home?
    cautions: Do not explain away discrimination. Visa and legal matters need qualified advice.
  zh:
    title: 一个人在异乡
    point: 离家远了，小事都得自己费劲张罗，懂你的人又不在身边，觉得累、想家，并不说明当初选错了。可以留一根连着家的线，比如固定的一通电话、一道家乡菜。再在这边牵一根新的，每周同一时间去同一个地方，让几张面孔慢慢熟起来。
    instruction: 问问对方想念什么。不预设对方回得去，也不劝对方一定留下。
    person_says: 出来半年了，还是觉得自己像个过客。
    reply: 哪儿都还不像自己的地方，是挺累的。家里的什么最让你惦记？
    cautions: 不淡化对方遭遇的歧视。签证和法律问题需要专业意见。
