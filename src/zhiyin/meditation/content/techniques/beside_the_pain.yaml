approach: mbsr
targets: [acceptance, self_compassion, present_moment]
emotions: [fatigue, sadness, anger, anxiety]
style: body
only_for: pain
contraindications: [trauma, panic, body_image]
alternatives: [sounds, naming_feelings]
followed_by: [sounds, kind_voice, permission_to_rest, sky_and_weather, others_like_you]
tone: gentle
wording:
  en:
    title: Beside the pain
    suits: Familiar physical pain
    steps:
      - Find a place that feels neutral
      - Visit the edge of the pain briefly
      - Move between the two
      - Widen to everything else that is here
    lines:
      - say: Pain takes a lot out of you. Shift whenever you need to. If it's new or severe, please get it checked.
        depth: essential
      - say: We won't pretend it isn't real, or try to make it vanish. We'll look for a little room around it.
      - say: First, find somewhere that feels all right, or just neutral. A hand, an earlobe, the tip of your nose.
        depth: essential
        pause: medium
        tags: [inward]
      - say: Get to know that place. It's where you can come back to rest.
        pause: long
        tags: [inward]
      - say: Is it warm there, or cool? Take as much interest in it as the pain usually demands.
        depth: extended
        pause: long
        tags: [inward]
      - say: If nowhere feels neutral today, a sound in the room will do just as well.
        plain: If nowhere feels neutral today, something in the room will do just as well.
        tags: [hearing]
        depth: extended
        pause: medium
      - say: Now, only if you're willing, move towards the edge of the sore place. Just the edge.
        depth: essential
        pause: medium
        tags: [inward]
      - say: What's actually there? Heat, or pressure, or pulling? Is it steady, or does it come and go?
        pause: medium
        tags: [inward]
      - say: That's enough. Go back to your resting place, and stay a while.
        depth: essential
        pause: long
        tags: [inward]
      - say: Turning away like this is a skill. You're allowed to take breaks.
        depth: extended
        pause: medium
      - say: Often the muscles nearby are bracing, trying to help. See if any of them could do a little less.
        depth: extended
        pause: medium
        tags: [inward]
      - say: Pain often brings thoughts with it. How long will this last? How will I manage?
        pause: medium
      - say: Those are understandable. But you don't have to bear next week's pain now. There's only this moment's.
        pause: long
        completes: true
      - say: If you'd like, visit the edge once more. Notice whether it's exactly as it was.
        depth: extended
        pause: long
        tags: [inward]
      - say: And back again, to the easier place. You decide when to go, and when to return.
        depth: extended
        pause: long
        completes: true
        tags: [inward]
      - say: See if you can sense both places together. One that hurts, and one that doesn't.
        depth: extended
        pause: long
        tags: [inward]
      - say: "With {situation}, each day takes strength that other people may never see. You might say: this is hard, and I'm doing my best."
        plain: "This takes strength that other people may never see. You might say: this is hard, and I'm doing my best."
        depth: essential
        pause: medium
      - say: If you're fed up with it, or angry, that can be here too.
        depth: extended
        pause: medium
      - say: Hurting isn't a failure on your part. If it's no easier now, you haven't done this wrong.
        depth: extended
        pause: medium
      - say: Is there some small thing that would help, after this? A cushion, a rest, asking for a hand?
        depth: extended
        pause: long
      - say: Now let your attention grow wider. The sounds, the temperature, the surface under you.
        pause: medium
      - say: Is there anything at all that's pleasant? Something soft, or something warm? That's real as well.
        depth: extended
        pause: medium
      - say: The pain is one of the things that are here. Rest among all the others.
        depth: essential
        pause: long
  zh:
    title: 陪在疼痛旁边
    suits: 熟悉的身体疼痛
    steps:
      - 找一个不难受的位置
      - 短暂地靠近疼痛的边缘
      - 在两处之间来回
      - 扩展到此刻的其他一切
    lines:
      - say: 疼痛很磨人。想换姿势，随时可以换。如果是新出现的，或者疼得厉害，请先去看医生。
        depth: essential
      - say: 我们不假装它不存在，也不要求它消失。只是在它周围，找一点余地。
      - say: 先找一个不难受的位置。也许是一只手，是耳垂，或者一根脚趾。
        depth: essential
        pause: medium
        tags: [inward]
      - say: 熟悉一下这里。等一会儿，它就是你歇脚的地方。
        pause: long
        tags: [inward]
      - say: 那里是暖的，还是凉的？平时疼痛占去多少注意，现在也分给它多少。
        depth: extended
        pause: long
        tags: [inward]
      - say: 如果今天哪里都不舒服，就选房间里的一个声音，也是一样的。
        plain: 如果今天哪里都不舒服，就选房间里的一样东西，也是一样的。
        tags: [hearing]
        depth: extended
        pause: medium
      - say: 愿意的话，慢慢靠近疼的地方。只到边上，就可以了。
        depth: essential
        pause: medium
        tags: [inward]
      - say: 那里究竟是什么感觉？是热，是胀，还是扯着？是一直这样，还是一阵一阵的？
        pause: medium
        tags: [inward]
      - say: 这样就够了。回到歇脚的地方，多留一会儿。
        depth: essential
        pause: long
        tags: [inward]
      - say: 像这样转开，也是一种本事。你可以歇一歇。
        depth: extended
        pause: medium
      - say: 周围的肌肉常常绷着，想要帮忙。看看它们，能不能少使一点劲。
        depth: extended
        pause: medium
        tags: [inward]
      - say: 疼的时候，念头也会跟着来。还要疼多久？以后怎么办？
        pause: medium
      - say: 这样想很自然。不过，以后的疼，不用现在就扛。现在，只有这一刻的。
        pause: long
        completes: true
      - say: 愿意的话，再到边上去一次。它和刚才，完全一样吗？
        depth: extended
        pause: long
        tags: [inward]
      - say: 然后再回来。什么时候过去，什么时候回来，都由你决定。
        depth: extended
        pause: long
        completes: true
        tags: [inward]
      - say: 试着同时感觉这两个地方。一个在疼，一个不疼。
        depth: extended
        pause: long
        tags: [inward]
      - say: 面对{situation}，你花的力气，别人未必知道。对自己说一句，真不容易，我已经尽力了。
        plain: 你花的力气，别人未必知道。对自己说一句，真不容易，我已经尽力了。
        depth: essential
        pause: medium
      - say: 如果你觉得烦透了，受够了，这份心情也可以在这里。
        depth: extended
        pause: medium
      - say: 疼，不是你的错。现在没有好转，也不是你练得不对。
        depth: extended
        pause: medium
      - say: 等一下，有什么小事能让你好受一点？加个垫子，躺一躺，或者请人搭把手？
        depth: extended
        pause: long
      - say: 现在把注意力放宽。周围的声音，房间的温度，身下的支撑。
        pause: medium
      - say: 有没有哪怕一点点舒服的东西？软的，或者暖的。那也是真的。
        depth: extended
        pause: medium
      - say: 疼痛是此刻的一部分。你可以在其余的部分里，歇一歇。
        depth: essential
        pause: long
