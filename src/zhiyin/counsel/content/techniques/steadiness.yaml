approach: general
problems: []
phases: [working]
intensity: 1
style: feeling
en:
  title: Steadiness and safety
  idea: After being hurt or badly frightened, steadiness comes first. You don't need to tell me what happened. We'll stay with the present, and you can skip anything.
  why: A body that has been in danger can stay on guard, or go numb, long afterwards. Those are ways of protecting you. Trauma care generally begins with safety and choice. Working through the memories is best done with a trained person, if and when you want to.
  obstacle: Memories may push in, or it may not feel safe to relax.
  meet_obstacle: You don't have to relax or close your eyes. Look around, notice where you are and what day it is, and we'll go no further than you want.
  takeaway:
    - Safety and steadiness come first, and the pace is yours.
zh:
  title: 先让自己安稳一些
  idea: 受过伤害或者惊吓之后，最要紧的是先安稳下来。你不需要讲发生过什么。我们只聊现在，哪一句不想答都可以跳过。
  why: 经历过危险，身体可能很久都还在戒备，或者变得麻木，这些都是它在保护你。走出创伤，一般先从有安全感、能自己做主开始。至于处理那些记忆，最好等你愿意的时候，由受过训练的人陪着做。
  obstacle: 回忆可能自己闯进来，或者不敢放松。
  meet_obstacle: 不用放松，也不用闭眼。看看四周，想想现在在哪儿、今天是几号。聊到哪儿，由你说了算。
  takeaway:
    - 安全和安稳排在最前面，快慢由你定。
actions:
  - id: safe
    skill: clarify
    en:
      aim: Ask about present safety only; never about what happened.
      say:
        - How safe do you feel in your life at the moment?
      easier: No details are needed. Would you say mostly safe, or often on guard?
      receive:
        - Thank you for telling me. Any doubt about your safety deserves to be taken seriously, and none of this is your fault. If there's danger, get somewhere safer and call emergency services first.
      receive_none: That matters more than any exercise, and it isn't your fault. If you're in danger now, get somewhere safer if you can and call emergency services. A support line can help you plan, too.
      choices:
        Safe enough for now: I'm glad. The body can take a long time to catch up with that.
        It depends on the day: Never knowing is exhausting, and it isn't your fault. It's worth having a place you could go, and calling emergency services if there's danger.
        I don't feel safe: That matters more than any exercise, and it isn't your fault. If you're in danger now, get somewhere safer if you can and call emergency services. A support line can help you plan, too.
    zh:
      aim: 只问现在是否安全，不问经过。
      say:
        - 现在过日子，你心里有多少安全感？
      easier: 不用说细节。是大多数时候安心，还是常常得提防着？
      receive:
        - 谢谢你告诉我。哪怕只有一点不放心，也值得当真，这些都不是你的错。一旦有危险，先去安全的地方并报警。
      receive_none: 这比任何练习都要紧，也不是你的错。如果现在就有危险，尽量先去安全些的地方并报警。也可以打求助热线，请人和你一起想办法。
      choices:
        目前还算安全: 那就好。人安全了，身体常常还要很久才松得下来。
        时好时坏: 总得悬着心，是很累的，这不是你的错。最好先想好一个能去的地方，有危险就报警。
        我觉得不安全: 这比任何练习都要紧，也不是你的错。如果现在就有危险，尽量先去安全些的地方并报警。也可以打求助热线，请人和你一起想办法。
  - id: ally
    skill: ask_facts
    area: relationships
    en:
      aim: Ask who is safe to turn to, including services.
      say:
        - Who could you turn to, if you needed someone on your side?
      easier: It could be someone you know, or a support service. Which would feel easier?
      receive:
        - You decide who hears what. You can ask for help without telling the whole story.
      receive_none: That's a lot to hold alone. Support services exist for this, and you can ask what they offer before saying anything about yourself.
    zh:
      aim: 问可以放心找谁，包括求助机构。
      say:
        - 需要有人站在你这边的时候，你可以找谁？
      easier: 可以是认识的人，也可以是求助机构。哪一种对你来说容易些？
      receive:
        - 告诉谁、说多少，都由你定。不讲全部经过，也可以求助。
      receive_none: 一个人扛着，太不容易了。有专门的求助机构，你可以先只问问能提供什么帮助，不必讲自己的事。
  - id: here
    skill: practise
    en:
      aim: Orient to the room, with eyes open.
      say:
        - Here's something for shaky moments, if you'd like to try. Looking around you, what's one thing that's easy to rest your eyes on?
      easier: Anything will do, like a cup or a patch of light. What colour is the nearest thing?
      receive:
        - Noticing what's in front of you reminds the body where and when you are.
      receive_none: That's all right. Feeling the floor or holding something solid can do the same job.
    zh:
      aim: 睁着眼，把注意力带回所在的地方。
      say:
        - 有个小办法，心里发慌时可以用，愿意就试试。看看四周，有哪样东西是你看着比较舒服的？
      easier: 什么都行，一个杯子、一盏灯都可以。离你最近的东西是什么颜色？
      receive:
        - 看清眼前的东西，是在告诉身体：那是过去，这是现在。
      receive_none: 没关系。踩踩地面，或者握住一样结实的东西，也是一样的。
  - id: anchor
    skill: find_strengths
    area: coping
    en:
      aim: Ask what helps them feel steadier.
      say:
        - What helps you feel even a little steadier?
      easier: It might be a light left on, a blanket or a familiar sound. Which comes closest?
      receive:
        - You know best what's steadying for you. The gentler things are worth keeping within reach.
      receive_none: It can take time to find, and that's no failing of yours.
    zh:
      aim: 问什么能让自己安稳一些。
      say:
        - 什么能让你觉得稍微安稳一点？
      easier: 也许是留一盏灯、裹条毯子，或者一个熟悉的声音。哪一样比较接近？
      receive:
        - 什么让你安稳，你自己最清楚。那些不伤身的办法，可以放在随手够得着的地方。
      receive_none: 这可能要慢慢找，找不到不是你的问题。
extensions:
  - id: choice
    skill: plan_step
    en:
      aim: Find one small thing that is theirs to decide.
      say:
        - What's one small thing this week that could be entirely your choice?
      easier: It could be what you eat or where you walk. What would you like?
      receive:
        - Small choices matter, because each one is a bit of your life in your own hands.
      receive_none: Having so little say is hard, and worth telling a support service about when it's safe to.
    zh:
      aim: 找一件可以自己做主的小事。
      say:
        - 这周有哪件小事，可以完全由你自己做主？
      easier: 比如吃什么，走哪条路。你想选什么？
      receive:
        - 事情再小，也是你自己说了算的。
      receive_none: 能做主的事这么少，很难熬。等安全的时候，可以把这一点告诉求助机构。
  - id: support
    skill: clarify
    area: care
    en:
      aim: Ask what they would want from a trained person.
      say:
        - If you ever saw someone trained in this, what would you need from them to feel comfortable?
      easier: Might it be going slowly, or not being asked for details?
      receive:
        - You're entitled to ask for that at the start, and to change person if it doesn't feel right.
      receive_none: That can wait. Whether and when is up to you.
    zh:
      aim: 问希望从专业的人那里得到什么。
      say:
        - 如果哪天去见一位专业的人，对方怎么做，你会比较安心？
      easier: 是慢一点，还是先不问细节？
      receive:
        - 这些你一开始就可以提，觉得不合适也可以换人。
      receive_none: 这个不急。去不去、什么时候去，都由你。
homework:
  - en:
      title: Come back to the room
      say:
        - Grounding comes more easily if you've tried it in a quiet moment. Now and then, look around, name three things you can see and feel the floor under you. Stop if it doesn't feel good.
      smaller: Rest your eyes on one thing for a few breaths.
      recall: steady yourself by noticing what's around you
      review: How did that feel for you?
    zh:
      title: 回到此时此地
      say:
        - 平静时试过，需要时才用得上。有空就看看四周，说出三样东西，感觉一下脚下的地面。不舒服就停。
      smaller: 看着一样东西，慢慢呼吸几次。
      recall: 看看四周，让自己稳一稳
      review: 那样做的时候，你感觉怎么样？
  - en:
      title: Keep help within reach
      say:
        - In a shaky moment it's hard to think who to call. Choose one person or service now, and keep the number somewhere that only you will look.
      smaller: Just think of who it would be.
      recall: choose someone you could contact
      review: How does it feel to have that ready?
    zh:
      title: 存好一个求助电话
      say:
        - 慌的时候，很难想起该找谁。先选好一个人或一个机构，把联系方式放在只有你会看到的地方。
      smaller: 只在心里想好是谁。
      recall: 想好一个可以联系的人或机构
      review: 有了这个准备，心里感觉怎么样？
