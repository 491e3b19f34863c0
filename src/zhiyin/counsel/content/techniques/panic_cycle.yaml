approach: cbt
problems: [panic]
phases: [working]
intensity: 1
style: thinking
en:
  title: How panic feeds itself
  idea: In a wave of panic, a body sensation sets off a frightening thought, and the fright makes the sensation stronger. Knowing the loop gives you a way to stop feeding it. I can't tell what's causing a symptom, so have a doctor check any that are new or unexplained.
  why: Fear releases adrenaline, which speeds up the heart and breathing. If those changes are read as danger, more follows. Approaches built on this loop have strong research support. Chest pain, fainting, severe breathlessness or anything unlike your usual pattern needs urgent medical help.
  obstacle: Talking about the sensations may stir them up.
  meet_obstacle: That can happen, and we can pause whenever you like. Let your feet rest on the floor and take a slow look round the room.
  takeaway:
    - "For the next wave, you have these words: “{line}”."
    - Fear of the sensations feeds panic, and giving a familiar wave time feeds it less.
zh:
  title: 看懂惊慌的循环
  idea: 惊慌常常是个循环：身体有点异样，心里一害怕，身体反应就更强。看懂它，就可以少给它添柴。不过我判断不了症状的原因，新出现的或者没查过的不舒服，要请医生看看。
  why: 人一害怕，身体会分泌肾上腺素，心跳和呼吸都变快；再把这些当成危险，反应就又加一层。针对这个循环的方法有很充分的研究支持。但如果胸痛、晕倒、严重喘不上气，或者和以往不一样，要立刻就医。
  obstacle: 一聊到那些感觉，身体可能就跟着紧张。
  meet_obstacle: 是会这样，我们随时可以停。先让脚踩实地面，慢慢看一看四周。
  takeaway:
    - 下次惊慌再来，你有这句话可以用：“{line}”。
    - 越怕那些感觉，惊慌越旺；给它一点时间，就是少添一把柴。
actions:
  - id: body
    skill: ask_facts
    area: triggers
    en:
      aim: Ask for the first sensation; do not say what causes it.
      say:
        - When a wave starts, what do you notice first in your body?
      easier: Is it more in your chest, your breathing or your head?
      receive:
        - Those feelings are real, and being frightened by them makes sense.
      receive_none: It can come on too fast to tell what was first.
      choices:
        A racing heart: A pounding heart is very hard to ignore.
        Short of breath: Few things grab the attention like the breath does.
        Dizzy or unreal: That one is unsettling, and hard to describe to anyone.
    zh:
      aim: 问最先出现的身体感觉，不判断原因。
      say:
        - 那阵慌上来的时候，你身体最先有什么感觉？
      easier: 更多是在胸口、呼吸，还是头上？
      receive:
        - 这些感觉是真实的，会被吓到很正常。
      receive_none: 它来得太快，分不清先后也正常。
      choices:
        心跳很快: 心怦怦跳的时候，很难不去注意它。
        喘不上气: 呼吸一不顺，整个人的注意力都会被抓过去。
        发晕、不真实: 这种感觉很吓人，还很难跟别人说清楚。
  - id: meaning
    skill: ask_meaning
    area: thoughts
    en:
      aim: Ask what they fear the sensation means.
      say:
        - At that moment, what does your mind say is about to happen?
      easier: Is the fear more about your body, or about losing control in front of people?
      receive:
        - A body that hears danger turns the alarm up, and that seems to prove the thought. That's the loop.
      receive_none: Sometimes it's pure alarm with no words, and fear of the feeling is enough to keep it going.
    zh:
      aim: 问当时怕这种感觉意味着什么。
      say:
        - 那一刻，你脑子里觉得接下来会怎样？
      easier: 更怕身体出事，还是更怕当着人失控？
      receive:
        - 身体一听说有危险，就把警报拉得更响，看起来又像证实了那个念头。循环就是这么转起来的。
      receive_none: 有时候没有念头，就是怕。光是怕这种感觉，也足够让循环转下去。
  - id: ends
    skill: ask_facts
    area: coping
    en:
      aim: Ask how past waves have ended.
      say:
        - Thinking of the times it's happened, how did it end?
      easier: Did it ease after you did something, or fade by itself?
      receive:
        - A surge of fear rises, peaks and falls, though from inside it feels endless.
    zh:
      aim: 问以前每一阵是怎么过去的。
      say:
        - 回想以前那几次，最后是怎么过去的？
      easier: 是你做了什么才缓下来，还是它自己慢慢退的？
      receive:
        - 一阵惊慌会涨上来，到顶，再退下去，只是身在其中时觉得没有头。
  - id: line
    skill: practise
    insight: true
    en:
      aim: Prepare a steadying sentence for a familiar wave.
      say:
        - When a familiar wave comes, you can let your breath out slowly and give it time. What would you like to tell yourself while it passes?
      easier: One option is “I know this feeling, and I can give it time”. What wording would steady you most?
      receive:
        - The words are there to keep you company while it passes. If it's ever different or much worse than usual, get medical help at once.
      receive_none: You can borrow “one slow breath out, then the next”. If it's ever different or much worse than usual, get medical help at once.
    zh:
      aim: 为熟悉的那种惊慌准备一句稳住自己的话。
      say:
        - 熟悉的那种慌再来时，可以慢慢呼气，给它一点时间。等它过去的时候，你想对自己说句什么？
      easier: 比如“这个感觉我认得，我可以等一等”。怎么说，你听着最安心？
      receive:
        - 这句话是陪你等它过去的。如果哪次和平时不一样，或者重得多，就马上就医。
      receive_none: 可以先借用这句：“慢慢呼气，一口一口来。”如果哪次和平时不一样，或者重得多，就马上就医。
extensions:
  - id: watch
    skill: ask_facts
    area: coping
    en:
      aim: Ask about watchfulness between waves.
      say:
        - Between waves, what do you do to guard against the next one?
      easier: Do you tend to check your body, or stay near an exit?
      receive:
        - Keeping watch is understandable. It also means noticing every flutter, which can start the loop.
      receive_none: Then it isn't running the time in between, and that's worth protecting.
    zh:
      aim: 问平时是不是一直在提防。
      say:
        - 不发作的时候，你会做些什么来提防下一次？
      easier: 是总留意身体，还是总待在方便离开的地方？
      receive:
        - 会提防很自然。只是盯得越紧，越容易察觉每一点小动静，循环也就更容易启动。
      receive_none: 那它还没有占掉你平常的日子，这一点值得守住。
  - id: back
    skill: ask_meaning
    insight: true
    en:
      aim: Ask what they would like to reclaim.
      say:
        - If the waves frightened you less, what would you go back to doing?
      easier: Which place or activity have you been missing?
      receive:
        - Getting life back can begin in small steps, before the waves have gone altogether.
    zh:
      aim: 问想找回什么。
      say:
        - 要是没那么怕它了，你最想重新做什么？
      easier: 哪个地方、哪件事，是你一直惦记的？
      receive:
        - 不用等它彻底不来，日子就可以一点一点恢复。
homework:
  - en:
      title: Map one wave
      say:
        - The loop is easier to see once it's over. If a wave comes, note afterwards the first sensation, the thought and how long it lasted. The notes will help a doctor too.
      smaller: Note only when it began and when it eased.
      recall: note the course of one wave of fear
      review: What did you notice about how it went?
    zh:
      title: 记下一次惊慌的经过
      say:
        - 事后回看，循环最清楚。如果又慌了一次，等过去后记下最先的感觉、当时的念头、持续了多久。看医生时也用得上。
      smaller: 只记开始和缓下来的时间。
      recall: 记下一次惊慌从开始到过去的经过
      review: 回看那个过程，你注意到了什么？
  - en:
      title: Rehearse while calm
      say:
        - What you've practised when calm is easier to find when frightened. Once a day, feel your feet on the floor, name three things you can see and let a few breaths out slowly. Stop if it's uncomfortable.
      smaller: Name three things you can see, once.
      recall: practise steadying yourself while calm
      review: How did the practice feel?
    zh:
      title: 平静时先练一练
      say:
        - 平静时练熟的，慌的时候才想得起来。每天一次，感觉脚踩着地，说出眼前三样东西，再慢慢呼几口气。不舒服就停。
      smaller: 只做一次，说出眼前的三样东西。
      recall: 在平静的时候练习稳住自己
      review: 练的时候感觉怎么样？
