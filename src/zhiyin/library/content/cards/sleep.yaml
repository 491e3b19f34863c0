chapter: {en: Sleep, zh: 睡眠}
cards:
- id: sleep-effort
  tags: {function: explain, intensity: 1, problems: [insomnia, worry], phases: [assessment, working]}
  en:
    title: Why trying to sleep keeps you awake
    point: When you can't sleep, trying harder tends to backfire, because effort tells the body there is a job to stay alert for. Checking the time and counting the hours left feeds that alertness, which is one way insomnia keeps itself going. Turn the clock away and aim only to rest comfortably, which leaves room for sleep to come by itself.
    instruction: Find out what they do to force sleep. Explain that effort is arousing, and swap the goal of sleeping for resting.
    person_says: I'm exhausted but I just lie there, telling myself to fall asleep.
    reply: That's a miserable way to spend a night. Sleep is one of the few things that effort makes harder. How would it be to just rest for now?
    cautions: Not when they sleep little yet feel unusually energetic, which may be mania and needs a doctor soon.
  zh:
    title: 为什么越想睡越睡不着
    point: 睡不着的时候，越使劲越清醒，因为身体会以为还有任务没完成，不敢松下来。反复看时间、算还能睡几个小时，又会添一层着急，失眠就这样越拖越长。试着把手机扣过去，目标从“必须睡着”换成“舒服地躺着歇会儿”，睡意反而容易来。
    instruction: 先了解对方怎样逼自己入睡，再解释用力会让人更清醒，把目标改成休息。
    person_says: 明明困得要命，躺下就是睡不着，越躺越急。
    reply: 又困又睡不着，太磨人了。睡觉偏偏是越使劲越难的事，这会儿先只当是歇着，好不好？
    cautions: 睡得很少却异常兴奋、精力旺盛时不适用，可能是躁狂，应建议尽快就医。
- id: sleep-get-up
  tags: {function: practise, intensity: 2, problems: [insomnia], phases: [working]}
  en:
    title: Leave the bed when you are wide awake
    point: After many nights of tossing and turning, the brain starts to link bed with being awake. If you have been lying there a good while and are getting frustrated, get up, or sit up if you are unsteady on your feet, and do something quiet in dim light until you feel sleepy. It often takes a couple of weeks of repeating this for bed to feel like a place for sleep again.
    instruction: Explain the learned link first. Agree where they will sit and what they will do, going by feel and not the clock.
    person_says: I doze off on the sofa, but the second I'm in bed I'm wide awake.
    reply: It sounds as if bed has become a cue for being alert, and that can be unlearned. Where could you sit quietly until you're sleepy again?
    cautions: With a risk of falls, sit up in bed instead. Do not cut their hours in bed. Not with a history of mania or seizures.
  zh:
    title: 翻来覆去时，先离开床
    point: 在床上翻来覆去的夜晚多了，大脑会把床和清醒连在一起，一躺下就精神。如果躺了好一阵还睡不着，开始烦了，就起来在暗一点的灯下做点安静的事，不方便下床就靠着坐会儿，困了再躺下。一般要重复一两周或更久，床才会慢慢变回让人犯困的地方。
    instruction: 先讲床和清醒的联结，再商量去哪儿坐、做什么。凭感觉，不掐表。住宿舍可以改成靠着床头坐。
    person_says: 在沙发上困得不行，一上床就清醒了。
    reply: 可能是身体习惯了在床上醒着，这个习惯能改回来。家里有没有一个角落，能让你安静坐到犯困？
    cautions: 容易跌倒的人改为在床上坐起。不要压缩卧床时间。有躁狂或癫痫史时不适用。
- id: sleep-wake-time
  tags: {function: plan, intensity: 2, problems: [insomnia, habits], phases: [working, closing]}
  en:
    title: Fix your sleep schedule from the morning end
    point: You can't choose when you fall asleep, but you can choose when you get up, and that helps set your body clock. Long lie-ins and late naps use up the sleepiness you need at night. Pick a getting-up time you could keep on most days, weekends included, and get some daylight soon afterwards.
    instruction: Agree a realistic rising time that leaves room for a full night, and pair it with daylight.
    person_says: My sleep schedule is a mess. I sleep till noon at weekends and can't drop off on Sunday.
    reply: That's a bit like giving yourself jet lag every week. What getting-up time could you live with on most days?
    cautions: Not for shift workers or parents of newborns as it stands. Never shorten sleep, and no driving while drowsy.
  zh:
    title: 调作息，从起床时间入手
    point: 几点睡着由不得自己，几点起床却可以定，生物钟很大程度上是跟着它走的。周末补觉到中午、傍晚打盹，都会把夜里要用的困意提前花掉，作息就越来越乱。挑一个大多数日子都做得到的起床时间，起来后拉开窗帘，或者下楼见见天光。
    instruction: 商量一个现实的、留足睡眠的起床时间，再配上晨间光照。
    person_says: 一放假就昼夜颠倒，开学前怎么都调不回来。
    reply: 这有点像在倒时差，硬逼自己早睡很难。先从早上调起，几点起床是你多数日子做得到的？
    cautions: 倒班或照顾新生儿的人不宜照搬。不要缩短睡眠，困倦时不要开车。
- id: sleep-racing-mind
  tags: {function: practise, intensity: 1, problems: [insomnia, worry, stress], phases: [assessment, working]}
  en:
    title: A racing mind at bedtime
    point: Bedtime is often the first quiet moment of the day, so everything unfinished turns up at once and your mind won't switch off. Earlier in the evening, write down what is on your mind, with one next step beside each thing. When a thought comes back in bed, remind yourself that it is on the list for tomorrow.
    instruction: Suggest a few minutes with paper, away from bed. Keep it to a list and next steps.
    person_says: As soon as my head hits the pillow I start running through tomorrow.
    reply: Your mind seems afraid of dropping something. Shall we get it written down, so the paper can hold it overnight?
    cautions: Not for traumatic memories, which writing at night can stir up.
  zh:
    title: 一躺下脑子就停不下来
    point: 白天一直在忙，躺下才头一回安静，没处理完的事就全冒出来了，脑子停不下来，胡思乱想到睡不着。可以在睡前一两个小时，把惦记的事写在纸上，每件后面记一句下一步做什么。上床后它再来，就跟自己说，已经记下了，明天再办。
    instruction: 建议在床以外的地方花几分钟写，只列事情和下一步，不展开分析。
    person_says: 一关灯就开始想明天的汇报，还有没回的消息。
    reply: 脑子像是怕你漏了什么，一直在提醒。要不先把这几件写下来，让纸替你记一晚上？
    cautions: 涉及创伤回忆时不适用，夜里书写可能勾起更多痛苦。
- id: sleep-night-waking
  tags: {function: support, intensity: 1, problems: [insomnia, worry], phases: [assessment, working]}
  en:
    title: Waking in the middle of the night
    point: Everyone wakes briefly in the night, and stress makes it easier to wake up fully and harder to get back to sleep. At 3 a.m. you are tired and can act on very little, so problems tend to look bigger than they will at breakfast. Keep the lights low, leave decisions for daylight, and rest your attention on something plain, like the weight of the blanket.
    instruction: Be brief and quiet. Acknowledge the problem as real and offer to return to it by day.
    person_says: I woke up at three again and everything feels impossible.
    reply: This is a hard hour to be awake with all that. None of it needs deciding before morning, and we can keep things quiet for now.
    cautions: Check safety first if they sound hopeless. Weeks of early waking with low mood, or waking gasping, need a doctor.
  zh:
    title: 半夜醒来，再也睡不着
    point: 人夜里本来就会短暂地醒几次，压力大的时候更容易彻底醒过来，或者早醒。凌晨人很疲惫，又什么都做不了，事情往往显得比白天严重。灯别开太亮，要做的决定留给天亮以后，先把注意力放在被子的重量、枕头的温度上。
    instruction: 话要少，语气要轻。承认烦恼是真的，约好白天再细说。
    person_says: 又是凌晨三点醒了，越想越觉得什么都一团糟。
    reply: 这个点一个人醒着，事情会显得格外重。天亮前什么都不用决定，我们先缓一缓。
    cautions: 流露绝望时先确认安全。连续几周早醒且情绪低落，或夜里憋醒，应建议就医。
- id: sleep-bad-night
  tags: {function: reframe, intensity: 1, problems: [insomnia, worry], phases: [working, closing]}
  en:
    title: One bad night before a big day
    point: A bad night's sleep makes the next day harder, but people often manage better than they predicted while lying awake. The fear of not sleeping before an exam or interview can be the very thing keeping you up. Think of a day you got through on poor sleep, and plan tomorrow much as usual, with a few extra breaks and no driving if you are drowsy.
    instruction: Compare their prediction with a real tired day. Do not deny that tiredness matters.
    person_says: If I don't sleep tonight I'll blow the interview.
    reply: No wonder you're tense, with so much riding on it. How did things go the last time you had to perform on little sleep?
    cautions: Drowsiness is a real danger for driving and machinery. Insomnia lasting months deserves a doctor's attention.
  zh:
    title: 大事前一晚没睡好
    point: 一晚没睡好，第二天确实会累，但多数时候没有夜里想的那么糟。考试、面试前失眠，让人醒着的常常正是“再不睡就完了”这句话。回想一次没睡好也撑下来的经历，明天照常安排，中间多歇几次，犯困就别开车。
    instruction: 拿对方的预测和一次真实经历对照，不否认疲劳的影响。
    person_says: 明天就考研了，现在还没睡着，肯定考砸。
    reply: 准备了这么久，紧张很自然，学过的东西不会一夜就没了。以前没睡好的那次考试，后来怎么样？
    cautions: 困倦时开车或操作机器确有危险。失眠持续数月应建议就医。
- id: sleep-staying-up
  tags: {function: explore, intensity: 1, problems: [insomnia, habits, procrastination], phases: [assessment, working]}
  en:
    title: Staying up late for time of your own
    point: When the whole day belongs to other people, staying up late scrolling on your phone can feel like the only time that is yours. That need is real, so simply ordering yourself to bed seldom works. Try claiming a little time earlier for something you really enjoy, and charge the phone out of reach of the bed.
    instruction: Learn what the late hours give them, and protect that before changing bedtime.
    person_says: I know I should go to bed, but it's the only time nobody wants anything from me.
    reply: So going to bed means giving up the one part of the day that's yours. What do you like most about that time?
    cautions: Do not moralise about discipline. Leave the phone within reach if it is their way to get help.
  zh:
    title: 舍不得睡的报复性熬夜
    point: 白天的时间都给了别人，夜里刷手机就成了唯一属于自己的时候，所以再困也舍不得睡。报复性熬夜背后的需要是真的，光命令自己早睡很难管用。试着在白天或傍晚先留一小段时间，做件真心喜欢的事，睡前把手机放到够不着的地方充电。
    instruction: 先问熬夜给了对方什么，保住这份需要，再谈几点睡。
    person_says: 加班到十点才到家，不刷会儿手机觉得这一天白过了。
    reply: 一整天只有这会儿是你自己的，难怪舍不得。这段时间里，最让你放松的是什么？
    cautions: 不要说教自律。对方需要靠手机求助时，不建议放远。
- id: sleep-wind-down
  tags: {function: plan, intensity: 1, problems: [insomnia, stress], phases: [working, closing]}
  en:
    title: Winding down before bed
    point: The body can't go straight from work or an argument into sleep, because alertness takes a while to fade. Keep the last half hour for the same few quiet things, such as lower lights, a warm shower and an easy book. Coffee late in the day can keep you awake, and alcohol tends to break up sleep later in the night.
    instruction: Build a short, flexible routine from things they already like. Change one thing at a time.
    person_says: I work until midnight, shut the laptop and then I'm too wired to sleep.
    reply: Your body is still at work when you lie down. What's one quiet thing you'd enjoy between the laptop and bed?
    cautions: Routine alone seldom resolves long-term insomnia, and must not become a rigid ritual. Leave sleep aids to a doctor.
  zh:
    title: 给睡前留一段缓冲
    point: 刚忙完工作或刚吵完架，身体还绷着，很难马上入睡。想睡得好一点，可以把睡前半小时固定留给几件安静的事，比如调暗灯、泡泡脚、翻几页闲书。下午以后的咖啡、浓茶和奶茶可能让人睡不着，酒则容易让后半夜睡得浅。
    instruction: 用对方本来就喜欢的事，搭一个简短灵活的睡前流程，一次只改一处。
    person_says: 改方案改到十二点，合上电脑还是很亢奋。
    reply: 人躺下了，身体还没下班。合上电脑到上床之间，你愿意加一件什么放松的小事？
    cautions: 长期失眠单靠习惯调整往往不够，也别变成非做不可的仪式。助眠产品的问题交给医生。
- id: sleep-loosen
  tags: {function: practise, intensity: 1, problems: [insomnia, stress], phases: [assessment, working]}
  en:
    title: Relaxing tense muscles
    point: Stress often stays in the body as a tight jaw, raised shoulders or clenched hands, which makes it hard to relax or sleep. Gently tense one area for a few seconds, then let go and notice the difference, breathing normally throughout. Work from your hands to your shoulders, face and legs, skipping anywhere that hurts.
    instruction: Guide one muscle group at a time, spending longer on the release. Suggest practising by day too.
    person_says: I'm in bed but my whole body feels braced.
    reply: Let's start with just your hands. Make loose fists for a moment, then let them open and notice how that feels.
    cautions: Skip injured or painful areas. Stop if attending to the body raises distress.
  zh:
    title: 让绷紧的身体松下来
    point: 压力常常留在身体里，牙关咬着、肩膀耸着，人就放松不下来，也睡不踏实。可以先把一个部位轻轻绷紧几秒，再一下松开，体会前后的差别，呼吸照常就好。从双手开始，再到肩膀、脸和腿，哪里疼就跳过哪里。
    instruction: 一次带一个部位，松开的时间比绷紧长。建议白天也练。
    person_says: 躺着也觉得浑身是紧的，肩膀特别僵。
    reply: 我们先从手开始。轻轻握一下拳，再慢慢松开，感觉一下手指的变化。
    cautions: 避开受伤或疼痛的部位。关注身体反而更难受时就停下。
