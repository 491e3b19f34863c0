chapter: {en: Self-compassion, zh: 自我关怀}
cards:
- id: compassion-like-a-friend
  tags: {function: reframe, intensity: 1, problems: [self_criticism, perfectionism], phases: [assessment, working]}
  en:
    title: Talking to yourself as you would to a friend
    point: Many people are far harder on themselves than they would ever be on a friend. With a friend you see the circumstances as well as the mistake, so the kinder view is often the more accurate one. Picture someone you care about in exactly your position, write down what you would tell them, and read it back with your own name at the top.
    instruction: Get the actual words they would say to a particular friend. If they say it is different for them, be curious about why.
    person_says: I can't believe I forgot. I'm such an idiot.
    reply: You're being very hard on yourself. What would you say to a friend who forgot the same thing after the week you've had?
    cautions: If kind words feel false or painful, aim for fair ones.
  zh:
    title: 像对朋友那样对自己说话
    point: 很多人骂自己的话，是绝不会对朋友说的。看朋友时，你既看到过错，也看到难处，所以那个宽厚些的说法往往更接近事实。总是自责、自我否定的时候，想象一个你在乎的人遇到了同样的事，写下你会说的话，再换上自己的名字读一遍。
    instruction: 问出对方会对某个具体朋友说的原话。如果对方说“我不一样”，就好奇地问问为什么。
    person_says: 这么简单的事都能弄错，我真是蠢死了。
    reply: 你对自己说得好重。要是好朋友忙了一周出了同样的错，你会怎么跟他说？
    cautions: 温柔的话让对方觉得假或难受时，先求公道就好。
- id: compassion-not-going-soft
  tags: {function: explain, intensity: 1, problems: [self_criticism, perfectionism, procrastination], phases: [assessment, working]}
  en:
    title: Self-compassion doesn't mean going soft
    point: Self-compassion means treating yourself with understanding when things go wrong, while still being honest about them. People often fear it will make them lazy, but research tends to link it with owning mistakes and trying again, whereas beating yourself up makes mistakes frightening to look at. After your next slip, speak as a good coach would, naming what went wrong and one thing to try.
    instruction: Take the fear of losing their edge seriously. Keep the standard and experiment only with the tone.
    person_says: If I stop being hard on myself, I'll never get anything done.
    reply: It makes sense to hang on to what seems to work. How did the teacher you learned most from handle your mistakes?
    cautions: Do not turn being kind to themselves into another standard to fail.
  zh:
    title: 对自己好一点，不等于放纵
    point: 自我关怀是在不顺的时候体谅自己，同时照样正视问题。很多人怕一放过自己就会变懒，但研究大多发现，这样的人更愿意认错、再试，而总骂自己会让人不敢面对错误。下次出了岔子，学一个好教练的口气，说清哪里没做好，再说一个下回可以试的办法。
    instruction: 认真对待“会松懈”的担心。标准不动，只试着换一种语气。
    person_says: 不对自己狠一点，我不就废了吗？
    reply: 一路靠这股狠劲过来，当然不敢松。想想让你进步最大的那位老师，你出错时他是怎么对你的？
    cautions: 别让“爱自己”变成又一条做不到的要求。
- id: compassion-hard-moment
  tags: {function: practise, intensity: 1, problems: [stress, self_criticism, loss, low_mood], phases: [assessment, working, closing]}
  en:
    title: A kind minute in a hard moment
    point: When you are hurting, it is easy to go straight to fixing or blaming and skip comforting yourself altogether. Take a minute to admit that this is hard, remember that other people have felt this way too, and say one kind thing you need to hear. If it feels all right, rest a hand on your arm or hold something warm while you do.
    instruction: Go through the three steps slowly, in words that sound like them. Touch is optional.
    person_says: Today was horrible and I just feel like crying.
    reply: It's been a really hard day, and crying is allowed. What would you most like someone to say to you right now?
    cautions: Kindness can bring up old pain. If it does, stop and turn attention to the room.
  zh:
    title: 难受的时候，安慰自己一分钟
    point: 委屈、想哭的时候，人常常急着解决问题或者怪自己，偏偏跳过了安慰。可以花一分钟，先承认“这真的不好受”，再想到别人碰上这种事也会难过，最后对自己说一句此刻最想听的话。愿意的话，把手搭在胳膊上，或者捧一杯热水。
    instruction: 慢慢带完三步，用对方说得出口的话。身体接触可做可不做。
    person_says: 今天糟透了，在地铁上差点哭出来。
    reply: 撑了一整天，想哭就哭一会儿。现在你最想听到别人对你说句什么？
    cautions: 善意有时会勾起旧伤，这时先停下，把注意力带回周围。
- id: compassion-inner-critic
  tags: {function: explore, intensity: 2, problems: [self_criticism, perfectionism], phases: [working]}
  en:
    title: What your inner critic is afraid of
    point: A harsh inner critic is often trying to protect you, by getting in first before anyone else can find fault. It may have picked up its tone from people or places where mistakes cost a lot. Next time it starts, write down what it says and what it fears would happen if it stopped, then answer that fear in a steadier voice.
    instruction: Ask about the critic's words, tone and fear. Respect the aim and question the method.
    person_says: There's always a commentary in my head about how I'm not good enough.
    reply: That's wearing to live with. If it went quiet for a day, what does it think would happen?
    cautions: If it repeats an abuser's words, do not call it protective. Voices that are actually heard need a professional.
  zh:
    title: 心里那个批评的声音在怕什么
    point: 心里那个总挑剔你的声音，常常是想保护你：自己先骂了，就不会被别人挑出错。它的口气，可能是从一个不太容许犯错的环境里学来的。下次又开始自我攻击，记下它说了什么、它怕不这么说会怎样，再用平稳一点的语气回应那份担心。
    instruction: 问这个声音的措辞、语气和担心。理解它的用意，商量它的方式。
    person_says: 考了第二，我第一反应也是骂自己为什么不是第一。
    reply: 连高兴一下的空当都没有。要是那个声音歇一天，它担心会发生什么？
    cautions: 那是施虐者的原话时，不要说成保护。真的听到声音需要专业帮助。
- id: compassion-not-only-you
  tags: {function: support, intensity: 1, problems: [loneliness, self_criticism, social_anxiety], phases: [assessment, working]}
  en:
    title: Shame and feeling like the only one
    point: Shame tells you that everyone else is coping and you alone are a fraud or an embarrassment. Because people hide the same doubts, each of us sees only the others' composure, which is also how impostor feelings grow. Try describing what happened in one plain sentence with no insults in it, and consider sharing that sentence with someone safe.
    instruction: Receive the disclosure steadily. Acknowledge their particular pain before saying that others share it.
    person_says: Everyone else knows what they're doing. I'm just waiting to be found out.
    reply: That's a lonely thing to carry into work each day. You see your own doubts from the inside, and everyone else only from the outside.
    cautions: Never imply that it is minor because it is common. Do not press them to disclose.
  zh:
    title: 觉得丢脸，好像只有我这样
    point: 羞耻感会让人觉得别人都好好的，只有自己丢脸、心虚、配不上。其实大家都把慌张藏着，彼此看到的只是对方镇定的样子。试着用一句不带贬低的话，平平地说出发生了什么，如果有信得过的人，也可以把这句话讲给对方听。
    instruction: 平稳地接住对方说出的事。先看见这个人的难处，再说别人也有。
    person_says: 组里人人都很厉害，只有我是混进来的，早晚露馅。
    reply: 每天揣着这个念头上班，很孤单。你的心虚自己全看得见，别人的却都藏在里面。
    cautions: 不要因为常见就说成小事，也不要催对方向人坦白。
- id: compassion-forgiving-yourself
  tags: {function: reframe, intensity: 2, problems: [self_criticism, loss], phases: [working]}
  en:
    title: Regret and forgiving yourself
    point: Regret judges your past self using things you only learned afterwards. Guilt is useful when it leads to repair, but punishing yourself for years repays nobody. Write down what you knew and were dealing with at the time, what you can still put right, and what you want to do differently, then start on the part that is still possible.
    instruction: Do not rush to absolve. Separate hindsight from real responsibility, and look for a form of amends.
    person_says: I can't forgive myself for how I handled it.
    reply: It still matters a great deal to you. What do you know now that you didn't know then?
    cautions: Not for excusing harm that is still going on. A belief that they deserve to suffer calls for safety questions.
  zh:
    title: 后悔，没法原谅自己
    point: 后悔的时候，人是拿事后才知道的东西，去审判当时的自己。愧疚能推动补救就有用，可一直惩罚自己，补偿不了任何人。试着写下当时你知道什么、正面对什么，现在还能弥补什么，以后想怎么做，再从还来得及的那部分开始。
    instruction: 不急着替对方开脱。分清事后之明和真实的责任，再找弥补的方式。
    person_says: 当初要是没做那个决定就好了，我一直放不下。
    reply: 这件事在你心里翻了很多遍。有哪些情况，是你现在知道、当时却不知道的？
    cautions: 不用于为仍在继续的伤害开脱。觉得自己活该受罪时，先确认安全。
- id: compassion-rest
  tags: {function: support, intensity: 1, problems: [stress, perfectionism, expectations], phases: [assessment, working, closing]}
  en:
    title: Feeling guilty for resting
    point: If you learned that your worth depends on being productive, or on looking after everyone, resting can bring guilt instead of relief. The work is never all done, so rest that has to be earned never comes. Put a short break in the day as you would an appointment, and let the guilt be there without taking it as an order to get up.
    instruction: Ask where the rule came from and what really restores them. Agree a break small enough to take.
    person_says: Whenever I sit down I feel I should be doing something.
    reply: So even your breaks are hard work. What would have to be finished before you were allowed to stop?
    cautions: Carers and people with several jobs may have no slack. Look for practical help first.
  zh:
    title: 一休息就有负罪感
    point: 如果从小学到的是“有用才有价值”，或者身边人人都在内卷，一休息就容易有负罪感，卷不动又躺不平。可事情永远做不完，非要做完才配休息，就永远轮不到。试着把一小段休息像正事一样排进日程，到时心里不安也没关系，不必因此起身。
    instruction: 问问这条规矩从哪儿来、什么才真能让对方恢复，约一段短到做得到的休息。
    person_says: 周末歇半天我都心慌，觉得别人都在学习。
    reply: 人歇着，心还在赶路。在你心里，要做到什么程度才可以停一下？
    cautions: 照顾家人或打几份工的人可能真的没有余地，先找实际的帮手。
- id: compassion-letter
  tags: {function: practise, intensity: 2, problems: [self_criticism, low_mood, general], phases: [working, closing]}
  en:
    title: A letter to yourself for a bad day
    point: Kind words are hardest to find just when you need them most, so it helps to write them in advance. On a steadier day, write yourself a few lines as someone would who knows your whole story and is on your side. Include what you have been up against, what has helped and one small thing to do, and keep it where you will find it.
    instruction: Offer a first line if they are stuck. Watch for criticism disguised as advice.
    person_says: I can see it clearly today, but on a bad day I forget all of this.
    reply: Then today is a good day to write it down. What would you most want to be reminded of?
    cautions: Not when they feel hopeless or are in crisis. Anything that reads like a goodbye needs the safety steps.
  zh:
    title: 给低谷时的自己写几句话
    point: 最需要安慰的时候，人偏偏最想不起好话，所以不妨提前写好。趁状态平稳，用一个了解你全部经历、又站在你这边的人的口吻，给自己写一封短信。写上你的不容易、哪些办法管过用、可以先做的一件小事，存在随手能翻到的地方。
    instruction: 对方写不出来时给个开头，留意有没有打着建议旗号的批评。
    person_says: 今天是想明白了，可一到低谷就全忘了。
    reply: 那正好趁今天记下来。到那时候，你最希望有人提醒你什么？
    cautions: 绝望或处在危机中时不适用。内容像在告别时，走安全流程。
