approach: mbsr
targets: [grounding, present_moment, autopilot]
emotions: [anxiety, anger, fatigue, shame, sadness, unrecognised]
style: body
alternatives: [five_senses, sounds]
followed_by: [sounds, having_the_thought, naming_feelings, kind_voice, mountain, one_small_step, breath_anchor]
tone: steady
wording:
  en:
    title: Solid ground
    suits: An agitated body, or feeling unsteady
    steps:
      - With eyes open, notice the surface underneath
      - Explore its firmness and warmth
      - Think of the floor and the earth below it
      - Come back to it whenever pulled away
    lines:
      - say:
          - With your eyes open, notice what's underneath you. A chair, a bed, the floor.
          - We'll do this one with eyes open. Turn your attention to whatever you're resting on.
        depth: essential
      - say: Find one place where you can clearly feel it. Under your feet, perhaps, or under your hand.
        depth: essential
        pause: medium
      - say: Get to know that surface. Is it hard, or does it give a little? Is it warm, or cool?
        pause: medium
      - say: Press down on it gently, and notice how it presses back. Then ease off.
        plain: Notice how it meets your weight, exactly as much as is needed.
        pause: medium
        tags: [moving]
      - say: Once more, slowly. A little pressure, and then less.
        depth: extended
        pause: medium
        tags: [moving]
      - say: You may notice {sensation}. That can be here, and the ground is here too.
        plain: You may feel unsettled. That can be here, and the ground is here too.
        depth: essential
      - say: You don't need to slow anything down. Just give a bit more of your attention to the thing that's still.
        pause: long
      - say: Now find a second place where you're supported. Behind you, perhaps, or under an arm.
        depth: extended
        pause: medium
      - say: See if you can notice both places together, like two corners of a tent, pegged down.
        depth: extended
        pause: long
        completes: true
      - say: Find the edge of the contact, where touching stops and open space begins. Trace it slowly.
        depth: extended
        pause: long
      - say: Under that surface, there's a floor. Under the floor, there are beams, or stone, or concrete.
        pause: medium
      - say:
          - And below everything is the earth, wide and solid. It has no trouble carrying you.
          - Further down, there's the earth itself, going out for miles. It can easily take your weight.
        depth: essential
        pause: medium
      - say: It was there all day, while you were busy with other things. You never had to ask.
        depth: extended
        pause: medium
      - say: See if you can leave a little more of the work to it. Even a very little.
        pause: long
      - say: When thoughts of {situation} pull you away, come back to this one place of contact.
        plain: When thoughts pull you away, come back to this one place of contact.
        depth: essential
        pause: medium
      - say: It may help to use a word or two. Here. Supported. Here.
        pause: long
      - say: You may still feel shaky. Shaky and supported can both be true at once.
        depth: extended
        pause: medium
      - say: Thoughts can travel to next week and back in a second. The ground is only ever here.
        depth: extended
        pause: medium
      - say: Think of a tree on a windy day. The branches are thrown about, and the base of the trunk hardly moves.
        depth: extended
        pause: medium
      - say: There can be wind in the branches. Keep your attention low down, where it's quieter.
        depth: extended
        pause: long
        completes: true
      - say: Check on that first place again. Has it grown warmer, from your being there?
        depth: extended
        pause: long
      - say: Now take in the room as well, without losing the feel of what's beneath you.
        pause: medium
      - say: Stay here a while. Whatever else is going on, you're supported.
        depth: essential
        pause: long
  zh:
    title: 稳稳的支撑
    suits: 身体紧张不安、觉得不踏实的时候
    steps:
      - 睁着眼睛，感觉身下的支撑
      - 体会它的软硬和温度
      - 想到下面的地板和大地
      - 被拉走时，再回到这里
    lines:
      - say:
          - 睁着眼睛，感觉一下身下的东西。也许是椅子，是床，或者地面。
          - 这个练习，我们睁着眼睛做。把注意力，放到托着你的东西上。
        depth: essential
      - say: 找一个接触得最清楚的位置。也许在脚下，也许在手掌下面。
        depth: essential
        pause: medium
      - say: 仔细体会这个表面。是硬的，还是有点软？是暖的，还是凉的？
        pause: medium
      - say: 轻轻往下压一压，感觉它也在顶着你。然后，把力气收回来。
        plain: 你给它多少重量，它就托住多少，不多也不少。
        pause: medium
        tags: [moving]
      - say: 再来一次，慢一点。稍稍用力，再慢慢松开。
        depth: extended
        pause: medium
        tags: [moving]
      - say: 你也许还能感觉到{sensation}。它在，身下的支撑也在。
        plain: 你也许还是不太安稳。不安在，身下的支撑也在。
        depth: essential
      - say: 不用逼自己平静。只是把注意力，多分一点给这个不动的东西。
        pause: long
      - say: 再找第二个托着你的位置。也许在身后，也许在手臂下面。
        depth: extended
        pause: medium
      - say: 试着同时感觉这两个位置。就像帐篷的两个角，都固定好了。
        depth: extended
        pause: long
        completes: true
      - say: 找一找接触的边界。从哪里开始挨着，到哪里就离开了。慢慢描一遍。
        depth: extended
        pause: long
      - say: 再往下，是地板。地板下面，是结结实实的地基。
        pause: medium
      - say:
          - 最下面，是又宽又厚的大地。托住你，它一点也不费力。
          - 一直往下，是望不到边的大地。你的重量，它完全托得住。
        depth: essential
        pause: medium
      - say: 你忙着别的事情的时候，它也一直在，从来不用你开口。
        depth: extended
        pause: medium
      - say: 试试看，能不能再多交给它一点。哪怕只是一点点。
        pause: long
      - say: 想到{situation}，心思被拉走了，就再回到这个接触的位置。
        plain: 心思被拉走了，就再回到这个接触的位置。
        depth: essential
        pause: medium
      - say: 也可以在心里轻轻说，我在这里，有东西托着我。
        pause: long
      - say: 你也许还是有点慌。心里发慌，和身下很稳，可以同时是真的。
        depth: extended
        pause: medium
      - say: 念头一转眼，就能跑到好几天以后。而身下的支撑，只在此时此刻。
        depth: extended
        pause: medium
      - say: 想一想大风里的树。树梢摇得厉害，靠近树根的地方，却几乎不动。
        depth: extended
        pause: medium
      - say: 树梢尽管去摇。你的注意力，就留在低低的，安稳的地方。
        depth: extended
        pause: long
        completes: true
      - say: 再回到最开始的那个位置。挨了这么久，它是不是暖了一点？
        depth: extended
        pause: long
      - say: 现在，一边感觉着身下，一边把周围的房间也收进来。
        pause: medium
      - say: 就这样停留一会儿。不管还有什么事，此刻，有东西稳稳托着你。
        depth: essential
        pause: long
