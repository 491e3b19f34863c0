approach: act
targets: [acceptance]
emotions: [anxiety, sadness, shame, loneliness]
style: body
up_to: 8
uses: [sensation]
contraindications: [trauma, panic, body_image]
alternatives: [naming_feelings, sky_and_weather]
followed_by: [kind_hand, behind_the_feeling, compass, sky_and_weather, solid_ground, kind_voice]
tone: gentle
wording:
  en:
    title: Making room
    suits: A feeling that has been fought for a long time
    steps:
      - Find the feeling in the body
      - Observe it with curiosity
      - Make space around it
      - Let it stay, and widen to the room
    lines:
      - say: Pushing a feeling away is tiring, like keeping a ball under water. Let's try something else.
      - say: Think lightly of {situation}, just enough to notice what you feel.
        plain: Notice what you're feeling just now, without going into the reasons.
        depth: essential
        pause: medium
      - say: Where does it show up in the body? You mentioned {sensation}. You might begin there.
        plain: Where does it show up most? See if you can sense roughly where it is.
        depth: essential
        pause: medium
        tags: [inward]
      - say: If it gets too strong, open your eyes and feel the surface under you. That's always allowed.
      - say: Get curious about it. How big is it? Where does it begin, and where does it end?
        depth: essential
        pause: medium
        tags: [inward]
      - say: Is it near the surface, or deep inside? Is it moving, or still?
        depth: extended
        pause: medium
        tags: [inward]
      - say: If it had a temperature, what would that be? If you could touch it, how would it feel?
        pause: long
        tags: [inward]
      - say: Is it the same all through, or stronger in one spot? Take your time finding out.
        depth: extended
        pause: long
        tags: [inward]
      - say: Your mind may want to explain it, or fix it. You can nod to that, and come back to the feeling itself.
        depth: extended
        pause: medium
      - say:
          - Now imagine your breath flowing around it, making a little more space.
          - As you breathe, imagine the area around it opening a little, like loosening a belt.
        plain: Now imagine a little more space opening up around it.
        depth: essential
        pause: medium
        tags: [breath, inward]
      - say: The feeling doesn't have to shrink. You're giving it a bigger place to be.
        pause: long
      - say: A spoonful of salt is sharp in a cup, and mild in a lake. See how wide you can let the water be.
        depth: extended
        pause: long
      - say: Notice if you're tensing against it anywhere. That outer layer might soften, even if the middle doesn't.
        depth: extended
        pause: medium
        tags: [inward]
      - say:
          - "You might say: I don't like this, and I have room for it."
          - "Try saying, quietly: you can be here. I don't have to like you, or fight you."
        depth: essential
        pause: medium
      - say: If part of you says no, make room for the no as well.
        depth: extended
        pause: long
      - say: It may grow, or fade, or stay exactly the same. None of those means you're doing it wrong.
        pause: medium
      - say: If you notice you're allowing it so that it will leave, that's very human. Begin again, with no deal.
        depth: extended
        pause: medium
      - say: Check on it again. Is it just as it was, or has it shifted in some small way?
        depth: extended
        pause: long
        tags: [inward]
      - say: Feelings like this often turn up where something matters. It's a sign that you care.
        pause: medium
      - say: See if you can carry it the way you'd carry a tired child. Close, and without squeezing.
        depth: extended
        pause: long
      - say: When you're not fighting it, some strength is left over. That's yours, to use as you like.
        depth: extended
        pause: medium
      - say: Notice the parts of you where the feeling isn't. Your elbows, perhaps, or your heels.
        depth: extended
        pause: medium
        tags: [inward]
      - say: Now take in the room as well. The feeling is here, and so is a great deal else.
        depth: essential
        pause: long
  zh:
    title: 给感受腾个地方
    suits: 和某种感受较劲很久的时候
    steps:
      - 找到感受在身体里的位置
      - 带着好奇观察它
      - 在它周围留出空间
      - 让它留着，再扩展到周围
    lines:
      - say: 一直压着一种感受，就像把皮球按在水里，很累。我们试试另一种办法。
      - say: 轻轻想一下{situation}，能觉察到心里的感受，就够了。
        plain: 留意一下此刻的感受。先不去追究为什么。
        depth: essential
        pause: medium
      - say: 它在身体的哪里？你提到过{sensation}，可以从那里开始。
        plain: 它在哪里最明显？感觉到一个大概的位置就好。
        depth: essential
        pause: medium
        tags: [inward]
      - say: 如果太强烈了，就睁开眼睛，感觉身下的支撑。随时都可以这样做。
      - say: 带着一点好奇去了解它。它有多大？从哪里开始，到哪里结束？
        depth: essential
        pause: medium
        tags: [inward]
      - say: 它靠近表面，还是藏得很深？是在动，还是停着？
        depth: extended
        pause: medium
        tags: [inward]
      - say: 如果它有温度，是冷还是热？如果摸得到，是软还是硬？
        pause: long
        tags: [inward]
      - say: 它每个地方都一样吗？还是有一个点，特别明显？慢慢去感觉。
        depth: extended
        pause: long
        tags: [inward]
      - say: 脑子也许急着分析它，解决它。点点头，再回到感觉本身。
        depth: extended
        pause: medium
      - say:
          - 想象呼吸流到它的周围，给它多腾出一点地方。
          - 随着呼吸，想象它的四周松开了一些，像松开一格腰带。
        plain: 想象它的周围，慢慢多出了一点地方。
        depth: essential
        pause: medium
        tags: [breath, inward]
      - say: 它不需要变小。只是容纳它的地方，变大了。
        pause: long
      - say: 一勺盐，放进杯子里很咸，放进湖里就淡了。看看你的这片水，可以有多宽。
        depth: extended
        pause: long
      - say: 留意一下，有没有哪里在使劲抵着它。外面这一层，也许可以软一点。
        depth: extended
        pause: medium
        tags: [inward]
      - say:
          - 可以在心里说，我不喜欢这种感觉，但我容得下它。
          - 试着对它说，你可以在这里。我不必喜欢你，也不跟你打架。
        depth: essential
        pause: medium
      - say: 如果心里有个声音说，我不愿意，那就给这份不愿意，也留个位置。
        depth: extended
        pause: long
      - say: 它也许变强，也许变弱，也许一点没变。哪一种，都不是你做错了。
        pause: medium
      - say: 要是发现自己允许它，是为了让它快点走，这也是人之常情。不讲条件，再试一次。
        depth: extended
        pause: medium
      - say: 再去感觉一下。它还和刚才一样吗？有没有一点细微的变化？
        depth: extended
        pause: long
        tags: [inward]
      - say: 这样的感受，常常出现在我们在乎的地方。有在乎，才会这样。
        pause: medium
      - say: 试着像抱一个累了的孩子那样，抱着它。贴得近，却不勒紧。
        depth: extended
        pause: long
      - say: 不跟它较劲，就省下了一些力气。这些力气，可以用在你想用的地方。
        depth: extended
        pause: medium
      - say: 也留意一下，身上没有这种感觉的地方。比如手肘，比如脚跟。
        depth: extended
        pause: medium
        tags: [inward]
      - say: 现在，把周围的房间也收进来。感受在这里，还有很多别的，也在这里。
        depth: essential
        pause: long
