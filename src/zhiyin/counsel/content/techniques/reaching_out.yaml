approach: communication
problems: [social_anxiety, low_mood, loneliness, loss]
phases: [working]
intensity: 1
style: doing
en:
  title: A small reach
  idea: Feeling alone makes reaching out look riskier, so we wait, and the gap grows. Connection is mostly built from small, repeated contact, so a very small move is enough to begin.
  why: Studies find that people tend to underestimate how welcome an unexpected message is, and how much others liked them after a chat. Loneliness also makes us quicker to see rejection. So the forecast is often gloomier than the result.
  obstacle: There may seem to be nobody, or a fear of being a bother.
  meet_obstacle: It doesn't have to be a friend or a deep talk. A familiar face, or a place you go back to, is a real start.
  takeaway:
    - "You thought of a small way to reach out: “{move}”."
    - Connection grows from small contacts, and one is enough to begin.
zh:
  title: 主动一小步
  idea: 越觉得孤单，越怕主动，于是就等着，距离也越拉越远。其实关系多半是一次次小来往攒出来的，从很小的一步开始就够了。
  why: 研究发现，人常常低估一句突然的问候有多受欢迎，也低估聊完之后对方对自己的好感。孤单还会让人更容易觉得被冷落。所以事先的估计，往往比实际悲观。
  obstacle: 可能觉得没人可找，或者怕打扰别人。
  meet_obstacle: 不一定是朋友，也不用聊多深。一张熟面孔，一个常去的地方，都算开头。
  takeaway:
    - 你想到了一个主动的小办法：“{move}”。
    - 关系是小来往攒出来的，有一次就是开头。
actions:
  - id: missing
    skill: clarify
    area: problems
    en:
      aim: Ask what kind of contact they miss.
      say:
        - What kind of company do you miss most?
      easier: When in the week do you feel it most?
      receive:
        - Wanting company is as ordinary as hunger, and says nothing bad about you.
      choices:
        Someone to really talk to: That kind usually grows out of lighter contact, a little at a time.
        Everyday company: Small daily contact does more for us than it gets credit for.
        Belonging somewhere: Belonging mostly comes from turning up at the same place again.
    zh:
      aim: 问最缺哪一种陪伴。
      say:
        - 你最缺的是哪一种陪伴？
      easier: 一周里什么时候，这种感觉最明显？
      receive:
        - 想有人陪，和饿了想吃饭一样平常，不说明你哪里不好。
      choices:
        能说心里话的人: 这样的关系，通常是从随便聊聊里慢慢长出来的。
        日常有个伴: 一起吃顿饭、说几句闲话，分量其实不轻。
        有个归属的圈子: 归属感多半来自一次次出现在同一个地方。
  - id: who
    skill: ask_facts
    area: relationships
    en:
      aim: Find one safe person or place.
      say:
        - Who, or where, feels even slightly easy to approach?
      easier: It could be someone you've lost touch with, a neighbour or a group online. Which is most within reach?
      receive:
        - Slightly easy is all we need.
      receive_none: That's a lonely place to be. We can start from somewhere people gather regularly, where faces become familiar.
    zh:
      aim: 找一个安全的人或去处。
      say:
        - 有哪个人，或者哪个地方，是你觉得稍微好接近一点的？
      easier: 很久没联系的人、邻居、网上的兴趣小组都算。哪个离你近一点？
      receive:
        - 稍微好接近，就够用了。
      receive_none: 身边没有这样的人，是很孤单的。那可以从一个大家固定会去的地方开始，先混个脸熟。
  - id: move
    skill: practise
    insight: true
    rehearsal: true
    en:
      aim: Draft a very small approach.
      say:
        - You thought of “{who}”. What's the smallest thing you could say or do to make contact?
        - What's the smallest thing you could say or do to make contact with someone?
      easier: It might be “this made me think of you”, or just a hello. Which is more like you?
      receive:
        - A light opening is easy to answer, and needs no explanation.
      receive_none: Being around people without speaking is a step too.
    zh:
      aim: 拟一个很小的主动举动。
      say:
        - 你想到了“{who}”。最小的一步，可以说句什么，或者做点什么？
        - 想和人有点来往，最小的一步可以是什么？
      easier: 比如发一句“看到这个想起你了”，或者只是打个招呼。哪种更像你？
      receive:
        - 开场越轻，对方越好接，也不用特意找理由。
      receive_none: 先只是待在有人的地方，不说话，也是一步。
  - id: quiet
    skill: plan_step
    en:
      aim: Prepare for a slow or flat response.
      say:
        - If the response is slow or flat, what could you remind yourself?
      easier: When you're slow to answer someone, what's usually the reason?
      receive:
        - It might sting, and one response mostly tells you about that person's day. Your part is done when you've reached out.
    zh:
      aim: 为回应慢或冷淡做准备。
      say:
        - 万一对方回得慢，或者不太热情，你可以怎么提醒自己？
      easier: 你自己没及时回别人的时候，一般是因为什么？
      receive:
        - 可能会有点失落，不过一次回应，多半只反映对方那天的状态。你开了口，这一步就算完成了。
extensions:
  - id: holds
    skill: ask_belief
    area: thoughts
    en:
      aim: Ask what thought holds them back.
      say:
        - What do you usually tell yourself, just before deciding not to get in touch?
      easier: Is it more “they're busy” or “they'd have written if they cared”?
      receive:
        - Two people can each be waiting with the very same thought.
    zh:
      aim: 问是什么念头拦着自己。
      say:
        - 每次想联系又作罢之前，你通常对自己说了什么？
      easier: 更像“人家肯定忙”，还是“要是在乎早就找我了”？
      receive:
        - 有时候，两个人是揣着同一句话在互相等。
  - id: give
    skill: find_strengths
    area: strengths
    insight: true
    en:
      aim: Ask what they bring to others.
      say:
        - When you're at ease with someone, what do you bring?
      easier: Are you more a listener, a helper or someone who notices things?
      receive:
        - Reaching out is an offer as well as a request.
      receive_none: That's hard to see when you've been short of people to reflect it back.
    zh:
      aim: 问自己能带给别人什么。
      say:
        - 和人相处得自在的时候，你能带给对方什么？
      easier: 你更像是会听的、肯帮忙的，还是心细的？
      receive:
        - 主动找人，不只是求陪伴，也是在给对方一点东西。
      receive_none: 身边少了回应的人，自己的好是很难看见的。
homework:
  - en:
      title: One small hello
      say:
        - Small contact is how bigger contact starts. Send one light message or greet one person this week. It counts whatever comes back.
      smaller: Write the message and leave it unsent for now.
      recall: reach out to someone in a small way
      review: What was it like to reach out?
    zh:
      title: 主动打一次招呼
      say:
        - 深的交情也是从小来往开始的。这周主动发一条轻松的消息，或者跟一个人打声招呼。不管回应如何，都算做到。
      smaller: 把消息写好，先不发。
      recall: 主动和一个人打声招呼
      review: 主动了一回，感觉怎么样？
  - en:
      title: Same place, twice
      say:
        - Familiarity does much of the work of making friends. Go to the same place with people in it twice, in person or online. Talking is optional.
      smaller: Look up one place or group you might try.
      recall: spend time somewhere with other people
      review: How was it, being there?
    zh:
      title: 同一个地方去两次
      say:
        - 交朋友，很大一部分靠脸熟。找个有人的地方去两次，线上线下都行，不说话也可以。
      smaller: 查一个可以去的地方或小组。
      recall: 去有人的地方待一待
      review: 待在那儿的感觉怎么样？
