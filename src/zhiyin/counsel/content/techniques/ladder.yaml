approach: cbt
problems: [panic, social_anxiety]
phases: [working]
intensity: 3
style: doing
en:
  title: One rung at a time
  idea: Avoiding something frightening brings relief today and makes it look bigger tomorrow. For things that are scary but safe, you can go back in steps small enough to choose.
  why: Gradual approach is among the best supported methods for fear. Each time you stay, you learn that the feared thing is less likely, or more bearable, than it seemed. The fear doesn't have to fall during a step for that learning to happen.
  obstacle: Even the first step may look too big.
  meet_obstacle: Then it needs a lower rung, and there's always one, even looking at a picture. You set the pace, and nothing unsafe belongs on the ladder.
  takeaway:
    - Your first rung is “{rung}”.
    - Fear tends to shrink through small, repeated steps that you choose.
zh:
  title: 一级一级靠近
  idea: 躲开害怕的事，今天是轻松了，明天它却显得更大。对那些吓人但其实安全的事，可以搭几级小台阶，按自己的节奏走回去。
  why: 逐步接近，是应对恐惧的方法里证据最充分的之一。每坚持下来一次，你就多知道一点：怕的事没那么容易发生，或者没那么受不了。哪怕当场还是紧张，这个经验也会留下。
  obstacle: 可能连第一级都觉得太高。
  meet_obstacle: 那就再往下加一级，哪怕只是看看照片。快慢由你定，真有危险的事不往台阶上放。
  takeaway:
    - 你的第一级台阶是“{rung}”。
    - 自己选的小步子，一遍遍走，害怕往往就会变小。
actions:
  - id: top
    skill: clarify
    area: problems
    en:
      aim: Choose a safe, avoided thing that they want back.
      say:
        - What's something safe in itself that fear keeps you from, and that you'd like back?
      easier: It might be a place, a phone call or speaking in a group. What do you find yourself steering round?
      receive:
        - We'll put that at the top of the ladder. Nobody starts at the top.
      receive_none: Then we can sketch a ladder for anything that makes you a little hesitant.
    zh:
      aim: 选一件在回避、本身安全、又想找回来的事。
      say:
        - 有什么事本身是安全的，你因为害怕一直躲着，其实又很想做？
      easier: 可能是去某个地方、打电话，或者当众说话。你常绕开的是什么？
      receive:
        - 我们把它放在最高一级。不用从那儿开始。
      receive_none: 那就拿一件让你有点犹豫的事，先学学怎么搭台阶。
  - id: dial
    skill: ask_facts
    area: triggers
    en:
      aim: Find what makes it easier or harder.
      say:
        - At the top we have “{top}”. What would make that a bit easier?
        - What makes a daunting thing a bit easier for you?
      easier: Would it help more to keep it short, or to have someone with you?
      receive:
        - How long, how busy and who's there are all dials, and turning them makes the rungs.
    zh:
      aim: 找出什么会让难度变高变低。
      say:
        - 最高一级是“{top}”。什么条件下，它会容易一点？
        - 什么条件下，让你发怵的事会容易一点？
      easier: 是时间短一点更有用，还是有人陪着更有用？
      receive:
        - 时间长短、人多人少、有没有人陪，都是可以调的，调一调就有了台阶。
  - id: rung
    skill: plan_step
    en:
      aim: Choose a first step that is mildly frightening.
      say:
        - What first step would make you a little nervous, but still be doable this week?
      easier: It could be going as far as the door, or saying one sentence. What's your version?
      receive:
        - You can take the nerves with you. Doing the step is what counts, however it feels.
      receive_none: Picturing yourself doing it for a minute can be the first rung.
    zh:
      aim: 选一个只有一点害怕的第一步。
      say:
        - 哪一步会让你有点紧张，但这周做得到？
      easier: 比如只走到门口，或者只说一句话。换成你的事，会是什么？
      receive:
        - 可以带着紧张去。只要做了就算数，不看当时慌不慌。
      receive_none: 那第一级可以只是在脑子里想象一分钟。
  - id: when
    skill: plan_step
    en:
      aim: Plan when to repeat it.
      say:
        - A rung gets easier by being repeated. When could you try yours two or three times?
      easier: On which days do you have a little more in the tank?
      receive:
        - Move up when it starts to feel dull. Stepping down on a hard day is part of using a ladder.
      receive_none: There's no deadline. The ladder will keep until you want it.
    zh:
      aim: 安排什么时候重复练习。
      say:
        - 同一级多走几遍才会变容易。你可以在什么时候试上两三次？
      easier: 一周里，哪天你的精神会稍微足一点？
      receive:
        - 等这一级走得有点无聊了，再往上。状态不好时退一级，也很正常。
      receive_none: 不着急，台阶搭好了，什么时候走都行。
extensions:
  - id: middle
    skill: plan_step
    en:
      aim: Sketch a middle rung.
      say:
        - Once the first step feels ordinary, what would the next rung be?
      easier: Would you stay longer, or go at a busier time?
      receive:
        - Changing one thing at a time keeps each rung within reach of the last.
    zh:
      aim: 想一个中间的台阶。
      say:
        - 等第一步变得平常了，下一级可以是什么？
      easier: 是待得久一点，还是挑人多一点的时候？
      receive:
        - 一次只加一点难度，每一级就都够得着。
  - id: reason
    skill: ask_meaning
    insight: true
    en:
      aim: Connect the ladder with what matters.
      say:
        - What would open up in your life if fear had less say here?
      easier: Would it be more freedom, or more time with people?
      receive:
        - That's the thing to remember halfway up, when turning back looks tempting.
    zh:
      aim: 把练习和在乎的事连起来。
      say:
        - 要是这件事不再由害怕说了算，你的生活会多出什么？
      easier: 是更自由，还是能多和人在一起？
      receive:
        - 走到一半想退的时候，可以想想这个。
homework:
  - en:
      title: The first rung
      say:
        - Repeating is what teaches the body. Your first rung is “{rung}”. As long as it's safe, try it two or three times, and note how it compares with what you expected.
        - Repeating is what teaches the body. Try one small, safe step two or three times, and note what you expected and what happened.
      smaller: Spend a minute picturing yourself taking the step.
      recall: try the first rung of your ladder
      review: What did you find out by trying it?
    zh:
      title: 走第一级台阶
      say:
        - 多重复，身体才记得住。你的第一级是“{rung}”。在安全的前提下试两三次，记下和原先想的有什么不同。
        - 多重复，身体才记得住。挑一个安全的小步骤试两三次，记下原以为会怎样、实际怎样。
      smaller: 花一分钟，想象自己走这一步。
      recall: 走一走第一级台阶
      review: 试过之后，你有什么发现？
  - en:
      title: Draw the ladder
      say:
        - A big fear looks different in pieces. List five steps towards it, from easiest to hardest, each marked out of ten for nerves.
      smaller: Write only the easiest step.
      recall: list some steps from easiest to hardest
      review: What went on the bottom rung?
    zh:
      title: 把台阶画出来
      say:
        - 拆开来看，害怕的事就不一样了。从易到难列五步，每一步标上紧张程度，满分十分。
      smaller: 只写最容易的那一步。
      recall: 从易到难列出几级台阶
      review: 最下面一级，你写的是什么？
