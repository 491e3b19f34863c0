chapter: {en: Communication, zh: 沟通}
cards:
- id: communication-say-it
  tags: {function: practise, intensity: 2, problems: [conflict, anger], phases: [working]}
  en:
    title: Raising a problem without starting a fight
    point: Opening with “you always” or “you never” gets people defending themselves before they have heard what hurts. It tends to go better if you name one specific event, say how you felt, and ask for one thing they could do. With someone you feel safe with, try something like “When you were late and didn't text, I felt forgotten, and next time I'd like a message.”
    instruction: Help them draft it in words they would really say, and choose a calm moment. It improves the odds and guarantees nothing.
    person_says: Whenever I bring up the housework we end up arguing.
    reply: And then the thing you needed gets lost. If you kept to one moment from this week, what would you ask for?
    cautions: Not where they fear the other person. Better wording does not stop abuse.
  zh:
    title: 怎么说，才不会一开口就吵架
    point: 一开口就是“你总是”“你从来不”，对方会先忙着辩解，听不到你的委屈。沟通时只说一件具体的事、你的感受，再提一个做得到的请求，通常更容易被听进去。只要对方不是让你害怕的人，就可以试着这样说：“昨晚你晚回来没说一声，我等得挺着急，下次给我发个消息吧。”
    instruction: 帮对方用平时真会说的话打草稿，挑个平静的时候。说明这只是更有机会，不保证结果。
    person_says: 一提家务，我和老公就吵起来。
    reply: 一吵，你真正想说的反而没人听了。如果只说这周的一件事，你最想让他做什么？
    cautions: 对方害怕那个人时不适用。换个说法并不能阻止虐待。
- id: communication-saying-no
  tags: {function: practise, intensity: 2, problems: [expectations, stress, conflict], phases: [working]}
  en:
    title: Saying no and setting boundaries
    point: If you can't say no, the yes often slips out before you have checked what you want. Buy time with “Let me check and get back to you”, then keep the refusal short and friendly, since long excuses invite negotiation. Guilt afterwards is common when setting boundaries is new, and it doesn't show that you did anything wrong.
    instruction: Start with a low-stakes request. Rehearse one sentence and a calm repeat of it, and prepare them for the guilt.
    person_says: I said yes to covering another shift and I'm already worn out.
    reply: The yes came out before you had a say. What could you tell them next time to buy yourself an hour?
    cautions: Weigh the real cost where the other person holds power. Not where refusing could bring violence.
  zh:
    title: 不会拒绝，怎么守住边界
    point: 不会拒绝、总当老好人，常常是还没问过自己，“好的”就出口了。可以先用一句“我看下安排再回你”留出时间，再简短客气地说不，理由越多越容易被讨价还价。刚开始立边界，事后不好意思、内疚都很常见，不代表你做错了。
    instruction: 从不要紧的请求练起，排练一句话和一次平静的重复，提前说明会内疚。照顾人情和面子。
    person_says: 同事又把活推给我，我不好意思拒绝，只能自己加班。
    reply: 面子是顾上了，累的却是你。下次他再开口，你能先说句什么，给自己留点时间？
    cautions: 双方权力悬殊时要掂量现实代价。拒绝可能招来暴力时不适用。
- id: communication-time-out
  tags: {function: practise, intensity: 1, problems: [anger, conflict], phases: [assessment, working]}
  en:
    title: Pausing before you lose your temper
    point: Once you are really angry, with a hot face and a pounding heart, it gets hard to listen and easy to shout things you regret. Venting or rehearsing your comeback tends to keep the anger going, while calming the body helps it pass. At your earliest warning sign, say that you need half an hour and will come back, then do something quiet and keep your word.
    instruction: Find their earliest bodily sign. Agree the words for a pause in advance, including when they will return.
    person_says: I snap and yell, and ten minutes later I feel terrible.
    reply: You don't want to be that way with them. What's the first thing you notice in your body before the yelling starts?
    cautions: If anyone is being hit, threatened or frightened, safety comes first. Leave small children somewhere safe.
  zh:
    title: 快要发火时，先暂停
    point: 火气上头、脸发热心跳快的时候，人很难听进话，也容易控制不住脾气，说出后悔的话。摔东西发泄、在心里接着吵，往往越弄越气，让身体静下来才消得快。一察觉苗头就说“我缓半小时，回来再说”，去洗把脸、慢慢走走，到点记得回来。
    instruction: 找出身体最早的信号，事先商量好暂停时说什么、多久回来。
    person_says: 一辅导作业我就忍不住吼孩子，吼完又特别后悔。
    reply: 你并不想这样对孩子。吼出来之前，身体最先有什么反应？
    cautions: 有人挨打、受威胁或感到害怕时，安全优先。离开前确保年幼的孩子安全。
- id: communication-listen
  tags: {function: practise, intensity: 2, problems: [conflict, loneliness], phases: [working]}
  en:
    title: Listening so that they feel heard
    point: People who don't feel heard tend to repeat themselves, louder, and advice given too early can sound like not listening. Showing that you understand is different from agreeing. Before you answer, say back what you think they mean and feel, check that you have it right, and find out whether they want ideas or just an ear.
    instruction: Hear their own side first. Then have them put the other's view in a way the other would accept.
    person_says: I offer solutions and she says I never listen.
    reply: That's frustrating when you're trying to help. What do you think she most wants you to understand?
    cautions: Do not ask someone to empathise with a person who is mistreating them.
  zh:
    title: 先听懂，再讲道理
    point: 人觉得没被听见，就会一遍遍说、越说越大声，这时候讲道理、出主意，听着都像敷衍。表示听懂了，并不等于同意。回应之前，先用自己的话说说对方的意思和心情，确认没理解错，再问问对方是想要办法，还是想有人听。
    instruction: 先听完对方自己的委屈，再请对方用另一方也会认可的方式复述其想法。
    person_says: 我明明在帮她分析，女朋友却说我根本不懂她。
    reply: 想帮忙却被这么说，是挺憋屈。你猜她最想让你明白的是什么？
    cautions: 不要让人去体谅正在伤害自己的人。
- id: communication-repair
  tags: {function: plan, intensity: 2, problems: [conflict, anger], phases: [working, closing]}
  en:
    title: Apologising and making up after a row
    point: Close relationships all have arguments, and a lot depends on whether someone reaches out afterwards. A good apology names what you did, recognises how it hurt and says what you will do differently, with no “but” on the end. You can own your part without taking all the blame, so offer that much and give them time.
    instruction: Help them find the part that is truly theirs and draft an opening. Keep their own complaint for a separate talk.
    person_says: We haven't spoken since the argument and I don't know how to start.
    reply: It sounds as though you miss them. Leaving aside who was right, is there a part you wish you'd done differently?
    cautions: Not for someone who is always made to apologise, or when the other person has asked for no contact.
  zh:
    title: 吵架之后，怎么道歉和好
    point: 再亲近的人也会吵架，要紧的是之后有没有人递个台阶。道歉时说清自己做了什么、让对方怎么难受了、以后打算怎么做，后面别跟“但是”。认自己那一部分，不等于全是你的错，说完给对方一点时间。
    instruction: 帮对方找出确实属于自己的部分，拟一句开场白。自己的不满另找时间谈。
    person_says: 跟闺蜜吵完一周没说话了，想和好又拉不下脸。
    reply: 看得出你很在乎她。先不论谁对谁错，那天有没有哪句话是你想收回的？
    cautions: 总是被迫认错的人不适用。另一方已明确不想联系时也不适用。
- id: communication-parents
  tags: {function: reframe, intensity: 2, problems: [expectations, conflict], phases: [working]}
  en:
    title: When your parents want a different life for you
    point: Pressure from parents about career, marriage or children hurts partly because you care what they think. Their pushing may come from worry, and you can recognise the worry while still making your own choice. Decide beforehand what you are willing to discuss, and prepare one calm line, such as “I know you want me to be secure, and this is something I need to decide.”
    instruction: Honour both the bond and their own wishes. Aim for a position they can hold, since the parents may never agree.
    person_says: Every call with my mum turns into why I haven't settled down.
    reply: That must make it hard to pick up the phone. What would you like those calls to be, if she never quite agreed with you?
    cautions: Do not urge either obedience or cutting ties. Threats, confinement or forced marriage are safety matters.
  zh:
    title: 父母催婚、安排，怎么回应
    point: 父母催婚、催生、催考公，让人这么难受，有一部分正是因为你在乎他们。催促背后也许是担心，你可以领这份心意，同时自己做决定，孝顺不等于事事照办。事先想好哪些愿意聊、哪些不聊，再备一句平和的话，比如“我知道你们怕我过不好，这件事我想按自己的节奏来”。
    instruction: 亲情和对方自己的意愿都要尊重。目标是站得住的立场，父母未必会被说服。
    person_says: 一回家就被安排相亲，不去就说我不孝。
    reply: 不想勉强自己，又不想伤他们的心，夹在中间很难。就算他们一时不理解，你最想守住的是什么？
    cautions: 不劝顺从，也不劝断绝关系。涉及威胁、限制人身自由或逼婚时，按安全问题处理。
- id: communication-ask-for-support
  tags: {function: plan, intensity: 1, problems: [loneliness, low_mood, stress], phases: [assessment, working, closing]}
  en:
    title: Opening up and asking for help
    point: Many people hide how they are doing for fear of bothering anyone, yet we tend to underestimate how willing others are to help. It is easier for both of you when the request is small and clear. Choose one person who has been kind before and try something like, “I've had a rough few weeks and could do with a chat, no advice needed.”
    instruction: Help them choose who, how much to tell and what to ask for. Have a second person in mind.
    person_says: I don't want to dump my problems on my friends.
    reply: You're used to looking out for them. If one of them were struggling like this, what would you want them to do?
    cautions: Feeling that others would be better off without them calls for safety questions. Not every relative is safe to tell.
  zh:
    title: 怕麻烦别人，怎么开口求助
    point: 很多人怕麻烦别人，习惯报喜不报忧、一个人硬扛，可我们往往低估了别人愿意帮忙的程度。请求小一点、清楚一点，双方都轻松。挑一个以前对你不错的人，试着说：“最近有点难，想找你说说话，不用出主意，听听就好。”
    instruction: 帮对方想好找谁、说多少、要什么，再备一个人选。
    person_says: 大家都挺忙的，我不想把负能量倒给朋友。
    reply: 你总是先替别人着想。要是朋友正经历同样的事，你希望对方来找你吗？
    cautions: 觉得没有自己别人会更好时，先确认安全。不是每个家人都适合倾诉。
- id: communication-pursue-withdraw
  tags: {function: explain, intensity: 1, problems: [conflict, loneliness], phases: [assessment, working]}
  en:
    title: One of you pushes, the other shuts down
    point: Many couples have the same argument again and again, in which one presses to talk and the other goes silent. The pressing often comes from fear of not mattering and the silence from feeling overwhelmed, and each sets off the other. At a calm time, describe the pattern as something you are both caught in, and agree on a way to pause that includes when you will talk. If the silence is used to punish you, or you feel afraid, that is a different problem and isn't yours to fix.
    instruction: Trace one round of the cycle without choosing a villain. Offer the other's feelings only as guesses.
    person_says: The more I try to talk, the more he shuts down.
    reply: It's lonely to reach for someone and get silence. When he goes quiet, what are you afraid it means?
    cautions: Silence used to punish or control, or any fear of the partner, is not a shared pattern.
  zh:
    title: 一个追着说，一个不吭声
    point: 很多伴侣反复吵的是同一场架：一个急着说清楚，一个沉默躲开，最后变成冷战。追的人常常是没有安全感，躲的人常常是招架不住，越追越躲，越躲越追。可以挑个平静的时候，把这个循环当成两个人共同的麻烦来聊，约好可以暂停，但要说定什么时候再谈。如果对方是拿沉默来惩罚你，或者让你害怕，那是另一回事，不该由你来迁就。
    instruction: 陪对方走一遍循环，不判谁是坏人。另一方的感受只当作猜测来提。
    person_says: 我越想说清楚，他越不理我，每次都冷战好几天。
    reply: 想靠近却碰上沉默，很孤单。他不说话的时候，你心里最怕的是什么？
    cautions: 用冷暴力来惩罚、控制，或对方害怕伴侣时，不能说成双方共同的问题。
- id: communication-workload
  tags: {function: plan, intensity: 3, problems: [stress, expectations, conflict], phases: [working]}
  en:
    title: Talking to your boss about workload
    point: If you keep absorbing extra work in silence, your boss may only see that it gets done. A conversation about priorities is often easier to have than a refusal. List your tasks and the time each takes, propose what comes first and what moves, and confirm what you agree in a short message.
    instruction: Ask how this manager takes such talks. Rehearse the opening and the likeliest pushback.
    person_says: My manager keeps adding things and I'm working every evening.
    reply: That's more than fits in the job. If you showed them the whole list, what would you suggest moving?
    cautions: Bullying, harassment or unpaid wages call for records and outside advice. Weigh the risk to their job.
  zh:
    title: 活太多，怎么跟领导谈
    point: 一直默默加班把活接下来，领导看到的可能只是“都做得完”。比起直接说不，谈优先级往往更好开口。把手头的任务和各自要花的时间列出来，带着方案去，说明先保哪个、哪个往后放，谈完再发条消息确认。
    instruction: 先了解这位领导的风格，再排练开场白和最可能碰到的反驳。
    person_says: 领导不停加活，我天天干到十点，又不敢说。
    reply: 这个量已经超出一个人能做的了。要是把清单摆给他看，你会建议哪一项往后放？
    cautions: 遇到职场霸凌、骚扰或欠薪，应保留证据并寻求外部帮助。要掂量对工作的现实风险。
- id: communication-not-a-skills-problem
  tags: {function: support, intensity: 1, problems: [conflict, self_criticism], phases: [assessment, working]}
  en:
    title: When better communication isn't the answer
    point: In an ordinary disagreement, both people can speak without being afraid. If someone humiliates, threatens, monitors or isolates you, so that you are walking on eggshells, that behaviour is their responsibility and your wording didn't cause it. You don't have to confront them or decide anything today. When it is safe to, tell one person you trust or a domestic abuse service what has been happening.
    instruction: Believe them and ask whether they are safe now and whether their device is private. Leave decisions with them.
    person_says: If I could just put things the right way, he wouldn't get so angry.
    reply: You've been trying very hard, and how he behaves is his responsibility. Do you ever feel afraid of him?
    cautions: Never advise confrontation, joint counselling or announcing a plan to leave. Present danger needs the safety steps.
  zh:
    title: 有些问题不是沟通能解决的
    point: 普通的矛盾里，两个人都敢说话。如果有人总是贬低、威胁、监视你，或者不让你和别人来往，让你处处小心翼翼，不管叫它 PUA 还是家暴，责任都在这样做的人，不是你不会说话。你不必去对质，也不必今天就做决定。在安全的时候，把情况告诉一个信得过的人，或者反家暴求助机构。
    instruction: 相信对方，问现在是否安全、手机会不会被查看。决定权留给对方。
    person_says: 是不是我说话方式有问题，他才总发那么大的火？
    reply: 你已经很小心了，他怎么对你，责任在他。和他在一起时，你会害怕吗？
    cautions: 不建议对质、一起做咨询，或当面宣布要离开。眼下有危险时走安全流程。
