approach: act
problems: [worry, panic, anger, conflict, expectations, loss, insomnia, indecision, habits]
phases: [working]
intensity: 2
style: feeling
en:
  title: Making room for a feeling
  idea: Fighting a feeling is a second job on top of having it. Letting it be there for a moment doesn't mean liking it, or putting up with what caused it. It just frees your hands.
  why: In experiments, suppressing a feeling tends to hide it on the outside while the body works harder. Naming it and allowing it often makes it more bearable. Feelings and urges shift by themselves, and watching one is how you come to trust that.
  obstacle: It may feel as if the feeling would flood you.
  meet_obstacle: We'd only go to the edge of it, with your eyes open. If it's too much, look round the room and feel your feet, and we'll stop there.
  takeaway:
    - "When the feeling comes, this is how you could look after yourself: “{need}”."
    - A feeling can be allowed to be there, a little at a time, without running things.
zh:
  title: 给感受腾点地方
  idea: 难受已经很累了，还要使劲压着它，就是两份累。让它待一会儿，不代表喜欢它，也不代表认了那件事，只是先省下那份较劲的力气。
  why: 实验发现，硬压情绪，表面是看不出了，身体却更紧张；说出它、允许它在，往往更好承受。情绪和冲动自己会起落，亲眼看过，心里才有底。
  obstacle: 可能担心一松手，就被情绪淹没。
  meet_obstacle: 我们只在边上站一站，眼睛睁着就好。觉得太多了，就看看四周、踩踩地面，到那儿为止。
  takeaway:
    - 那种感受再来时，你可以这样照顾自己：“{need}”。
    - 可以一点一点地允许感受待着，而不必听它指挥。
actions:
  - id: feeling
    skill: clarify
    area: problems
    en:
      aim: Choose a feeling or urge of manageable size.
      say:
        - Pick a feeling or urge you've been pushing away, a medium-sized one. What would you call it?
      easier: Is it nearer to unease, sadness or restlessness?
      receive:
        - Giving it a name is already a different move from pushing it away.
    zh:
      aim: 选一种强度还受得住的感受或冲动。
      say:
        - 挑一种你常想压下去的感受或冲动，不用挑最强的。是哪一种？
      easier: 更接近不安、难过，还是烦躁？
      receive:
        - 能把它说出来，就已经不是在硬压了。
  - id: where
    skill: ask_facts
    en:
      aim: Locate it in the body, only if that is comfortable.
      say:
        - You called it “{feeling}”. If it's all right to check, where do you notice it in your body?
        - If it's all right to check, where do you notice it in your body?
      easier: Many people find it in the throat, chest or stomach. Which is nearest for you?
      receive:
        - A feeling that has a place also has edges, and there's more of you around it.
      receive_none: Not everyone feels it in the body. A general sense of it is enough.
    zh:
      aim: 如果不勉强，找找它在身体的哪里。
      say:
        - 你说的是“{feeling}”。不勉强的话，感觉一下，它在身体的哪个地方？
        - 不勉强的话，感觉一下：它在身体的哪个地方？
      easier: 很多人是在喉咙、胸口或者胃里。你的更靠近哪一处？
      receive:
        - 找得到它在哪儿，就知道它只占了一块地方，并不是你的全部。
      receive_none: 不是每个人都能在身体上感觉到，知道它大概在就行。
  - id: allow
    skill: practise
    en:
      aim: Invite a few ordinary breaths alongside it; they may stop.
      say:
        - For a few ordinary breaths, see if you can let it be there without fixing it, and stop if it's too much. What do you notice?
      easier: Did it grow, shrink or stay about the same?
      receive:
        - Easier, stronger or the same, you haven't done it wrong. Let's stop there, so feel your feet on the floor and take a slow look round the room.
      receive_none: It doesn't have to change. Being alongside it for a moment was the whole exercise.
      choices:
        It eased a little: That happens sometimes. It's welcome, though it won't happen every time.
        About the same: So it stayed, and you stayed too, without having to fight.
        It's too much: Then stop there. Feel your feet on the floor and find three things you can see. Knowing when to stop is part of the skill.
    zh:
      aim: 邀请对方自然呼吸、陪它待一会儿，可随时停。
      say:
        - 照常呼吸几次，试着让它就待在那儿，不去动它，太难受就停。你留意到了什么？
      easier: 它是变强了，变弱了，还是差不多？
      receive:
        - 变轻、变重、没变化，都不算做错。我们就到这儿，脚踩实地面，看看四周，缓一缓。
      receive_none: 它不变也可以。能一起待一会儿，就是这个练习的全部。
      choices:
        松了一点: 有时是会这样。不过不是每次都松，没松也不算做错。
        差不多: 它还在，你也还在，而且不用跟它较劲。
        有点受不了: 那就停在这儿。脚踩实地面，看看身边的三样东西。知道什么时候停，也是这个练习的一部分。
  - id: need
    skill: ask_meaning
    insight: true
    en:
      aim: Ask what would be kind while the feeling is here.
      say:
        - While that feeling is around, what would be a kind thing to do for yourself?
      easier: Would it be something warm, some air or some company?
      receive:
        - Care doesn't have to make the feeling go. It makes it less lonely to have.
      receive_none: Not being cross with yourself for feeling it is already a kindness.
    zh:
      aim: 问有这种感受时，怎样算照顾自己。
      say:
        - 这种感受在的时候，做点什么算是照顾自己？
      easier: 是喝点热的、透透气，还是有个人陪着？
      receive:
        - 照顾自己不是为了赶走它，是让难受的时候不那么孤单。
      receive_none: 不因为有这种感受而怪自己，就已经是照顾了。
extensions:
  - id: cares
    skill: ask_meaning
    insight: true
    en:
      aim: Ask what the feeling shows they care about.
      say:
        - What does this feeling tell you about what you care about?
      easier: What would you have to stop caring about, for it not to hurt?
      receive:
        - Pain and caring are often two sides of one thing, which is why it can't simply be switched off.
    zh:
      aim: 问这种感受说明在乎什么。
      say:
        - 这种感受，说明你在乎的是什么？
      easier: 要想完全不难受，你得先不在乎什么才行？
      receive:
        - 难受和在乎常常是一体两面，所以才没法说关就关。
  - id: freed
    skill: plan_step
    en:
      aim: Ask where the freed effort could go.
      say:
        - If less of your energy went on holding it down, what would you spend it on?
      easier: Would it go on resting, or on something you've been missing?
      receive:
        - You can begin on that with the feeling still in tow.
    zh:
      aim: 问省下的力气想用在哪里。
      say:
        - 要是不用花那么多力气压着它，你想把力气用在哪儿？
      easier: 是好好歇一歇，还是做件一直惦记的事？
      receive:
        - 带着这份感受，也可以先开始一点。
homework:
  - en:
      title: Three breaths of room
      say:
        - Small feelings are the place to practise. When one comes, name it and let it be there for three ordinary breaths. If it's too much, turn to what's around you.
      smaller: Just name the feeling, once.
      recall: let a feeling be there for a few breaths
      review: What did the feeling do?
    zh:
      title: 陪它待三次呼吸
      say:
        - 从小情绪练起。它来的时候，叫出它的名字，让它待三次呼吸的工夫。觉得太多，就转头看看周围。
      smaller: 只做一次，叫出它的名字。
      recall: 难受时先不压它，慢慢呼吸几次
      review: 那种感受后来怎么样了？
  - en:
      title: Watch one rise and fall
      say:
        - In the middle of a feeling it seems permanent. Once this week, mark one out of ten, carry on with your day, and mark it again an hour later.
      smaller: Check again after two minutes.
      recall: check how a feeling changes over an hour
      review: How had it changed?
    zh:
      title: 看一次情绪的起落
      say:
        - 身在情绪里，总觉得它不会变。这周挑一次，给它打个分，满分十分，然后该做什么做什么，一小时后再打一次。
      smaller: 过两分钟再看一眼就行。
      recall: 看看一种情绪在一小时里怎么变
      review: 再看的时候，它有什么变化？
