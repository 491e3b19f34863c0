approach: behavioural_activation
problems: [low_mood, loneliness, loss, insomnia]
phases: [working]
intensity: 1
style: doing
en:
  title: Doing before feeling like it
  idea: When mood drops we do less, and then there's less in the day to lift it. Waiting to feel like it can take a long time, so we start with something very small and let the feeling catch up.
  why: This is behavioural activation, one of the best studied approaches to low mood. It brings back small doses of enjoyment, achievement and contact by plan. Enjoyment is often the last to return, so things feeling flat at first is expected.
  obstacle: There may be no energy even for small things.
  meet_obstacle: That tiredness is real, and it isn't laziness. The step can shrink until it fits, even to sitting up or opening a curtain.
  takeaway:
    - "You picked a step small enough for a low day: “{step}”."
    - Action can come first, and motivation often follows it.
zh:
  title: 先动一点，不等心情
  idea: 心情一低，人就不想动；动得越少，能让心情好起来的事也越少。等有了劲再做，可能要等很久，所以先做一件很小的事，让心情慢慢跟上。
  why: 这叫行为激活，是应对情绪低落的方法里研究最多的之一。做法是按计划，把一点乐趣、一点成就感、一点人际来往放回生活。乐趣往往恢复得最晚，开头觉得没意思很正常。
  obstacle: 可能连小事都没力气做。
  meet_obstacle: 那种没力气是真的，不是懒。这一步可以一直缩小，小到坐起来、拉开窗帘都行。
  takeaway:
    - 你选了一件状态差也做得了的小事：“{step}”。
    - 可以先动一点，劲头常常是后来才有的。
actions:
  - id: dropped
    skill: ask_facts
    en:
      aim: Ask what has dropped out of life.
      say:
        - What did you use to do that has slipped away lately?
      easier: Ordinary things count, like music, cooking or going outside. Which do you miss, even slightly?
      receive:
        - When energy is short, the things that give some back are often the first to go.
      receive_none: You may be doing it all and getting little back, which is draining in its own way.
    zh:
      aim: 问生活里少了哪些事。
      say:
        - 有什么以前会做的事，最近慢慢不做了？
      easier: 听歌、做饭、出门走走，这些都算。哪一样你还有一点点想念？
      receive:
        - 力气不够用的时候，最先被省掉的，偏偏常是能给人充电的事。
      receive_none: 也许事情都还在做，只是没了滋味，这同样很耗人。
  - id: kind
    skill: clarify
    en:
      aim: Ask which kind of reward is most missing.
      say:
        - "Which are your days shortest of: enjoyment, getting something done, or company?"
      easier: If one of them could turn up tomorrow with no effort, which would you pick?
      receive:
        - One kind is enough to start with, since each tends to bring a little of the others.
      choices:
        Enjoyment: It may feel muted at first, so “slightly pleasant” is the thing to aim for.
        Getting something done: On a low day, one washed cup is a real result.
        Company: It needn't be a conversation. Being near people counts.
    zh:
      aim: 问最缺的是哪一种滋养。
      say:
        - 现在的日子里最缺哪一样：一点乐趣，一点成就感，还是有人说说话？
      easier: 要是明天能白得一样，你会选哪个？
      receive:
        - 先补一样就够，它们常常会互相带动。
      choices:
        一点乐趣: 一开始可能感觉很淡，有“还行”就可以了。
        一点成就感: 没力气的日子里，洗一个杯子也是实打实的。
        有人说说话: 不一定要聊很多，待在有人的地方也算。
  - id: step
    skill: plan_step
    en:
      aim: Choose an activity small enough for a bad day.
      say:
        - Along those lines, what's something so small you could do it even on a low day?
      easier: It could be one song, or standing outside for a minute. Which is more doable?
      receive:
        - If it seems too small to matter, it's about the right size.
      receive_none: Then we'll go smaller still, like opening a curtain or washing your face.
    zh:
      aim: 选一件状态差也做得到的小事。
      say:
        - 顺着这个方向想，有什么事小到状态很差也做得了？
      easier: 比如听一首歌，或者到门外站一分钟。哪个更做得到？
      receive:
        - 要是觉得它小得不值一提，那大小就差不多了。
      receive_none: 那就再小一点，比如拉开窗帘、洗把脸。
  - id: when
    skill: plan_step
    en:
      aim: Tie it to a time or routine.
      say:
        - Your step is “{step}”. When could you do it, so that it doesn't depend on feeling like it?
        - What point in the day would be easiest for one small thing?
      easier: It helps to attach it to something that happens anyway. Would after getting up or after eating be better?
      receive:
        - When the time comes, you probably won't feel like it. That's expected, and you can go by the plan.
      receive_none: Whenever you remember will do.
    zh:
      aim: 把它安排到具体时间或日常习惯之后。
      say:
        - 你想到的是“{step}”。把它放在什么时候做，就不用看心情了？
        - 一天里的什么时候，最容易做一件小事？
      easier: 接在本来就会做的事后面比较容易。起床后和吃完饭，哪个好？
      receive:
        - 到时候多半还是不想动。这在意料之中，照计划做就好。
      receive_none: 那就什么时候想起来，什么时候做。
extensions:
  - id: voice
    skill: ask_belief
    area: thoughts
    en:
      aim: Anticipate the thought that will stop them.
      say:
        - What will your mind say, to talk you out of it?
      easier: Is it more “it won't help” or “I'll do it later”?
      receive:
        - Low mood tends to predict less than things deliver. You can let it predict, and then check.
    zh:
      aim: 预想到时会拦住自己的念头。
      say:
        - 到时候，心里会冒出什么话劝你算了？
      easier: 更像“做了也没用”，还是“等会儿再说”？
      receive:
        - 低落的时候，人容易把事情估得比实际更没意思。它说它的，做完再看是不是真那样。
  - id: meaning
    skill: ask_meaning
    insight: true
    en:
      aim: Link activity to the life they want back.
      say:
        - As some energy comes back, what part of your life would you most like to return to?
      easier: Is it a person, a pastime or just looking after yourself?
      receive:
        - Small steps are easier to take when you know where they lead.
      receive_none: That can be hard to see from here. Wanting things often returns after doing them.
    zh:
      aim: 把小事和想找回的生活连起来。
      say:
        - 等力气回来一些，你最想找回生活里的哪一部分？
      easier: 是某个人、某个爱好，还是把自己照顾好？
      receive:
        - 知道是往哪儿去，小步子就好迈一些。
      receive_none: 现在看不到也正常。“想要”的感觉，常常是做着做着才回来的。
homework:
  - en:
      title: One small thing, by plan
      say:
        - The doing is what counts, even if it feels flat. You chose “{step}”. Try it on three days, and notice your mood before and after.
        - The doing is what counts, even if it feels flat. Do one small thing you used to like on three days, and notice your mood before and after.
      smaller: Stand by a window or outside for two minutes.
      recall: do one small thing without waiting to feel like it
      review: How was your mood afterwards, compared with before?
    zh:
      title: 按计划做一件小事
      say:
        - 做了就算，没感觉也不要紧。你选的是“{step}”。挑三天试试，留意一下前后的心情。
        - 做了就算，没感觉也不要紧。挑三天，做一件以前喜欢的小事，留意一下前后的心情。
      smaller: 在窗边或者门外站两分钟。
      recall: 不等心情，先做一件小事
      review: 做完以后，心情和做之前比怎么样？
  - en:
      title: What lifts, what drains
      say:
        - Mood moves more than it seems to. On two days, note a few things you did, with an arrow up, down or level beside each.
      smaller: Note one thing that was slightly better than the rest.
      recall: note what lifts your mood and what drains it
      review: What got an arrow up?
    zh:
      title: 什么充电，什么耗电
      say:
        - 心情其实比感觉到的更有起伏。挑两天，记几件做过的事，旁边画个箭头：向上、向下或者持平。
      smaller: 只记一件比别的稍好一点的事。
      recall: 记下什么事充电、什么事耗电
      review: 哪些事的箭头是向上的？
