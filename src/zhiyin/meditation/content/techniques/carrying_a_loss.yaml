approach: compassion
targets: [acceptance, connection, self_compassion]
emotions: [sadness, loneliness]
only_for: parting
contraindications: [trauma]
alternatives: [naming_feelings, kind_voice]
followed_by: [kind_hand, others_like_you, kind_voice, permission_to_rest, solid_ground]
tone: warm
wording:
  en:
    title: Carrying a loss
    suits: Bereavement, or the end of a relationship
    steps:
      - Acknowledge what is missed
      - Let any feeling, or none, be here
      - Say what is unsaid
      - Rest from the grief, and return to the room
    lines:
      - say: You mentioned {situation}. We won't try to make that smaller than it is.
        plain: Someone who mattered isn't here as they were. We won't try to make that smaller than it is.
        depth: essential
      - say: Come only as close to it as you want to today. The surface under you is there to return to.
      - say: Notice what's here. Sorrow, or numbness, or anger, or relief. Loss can bring any of them.
        depth: essential
        pause: medium
      - say: If tears come, they're welcome. If none come, that says nothing about how much you cared.
        pause: medium
      - say: Grief can change from one hour to the next, and catch you in the most ordinary places.
        depth: extended
        pause: medium
      - say: If you'd like to, think of one small thing you miss, or had hoped for. Something quite ordinary.
        depth: essential
        pause: medium
      - say: A sound, perhaps, or a habit, or a certain time of day.
        depth: extended
        pause: long
      - say: Let it be here for a moment, with the warmth in it, and the ache.
        pause: long
      - say:
          - "You might say to yourself: this hurts because it mattered."
          - "Quietly, you might say: I miss this. Of course I do."
        depth: essential
        pause: medium
      - say: You may be missing things that never got to happen, as well. There's room for those.
        depth: extended
        pause: long
      - say: The mind may go to what you could have done differently. It's trying to find a way back.
        depth: extended
        pause: medium
      - say: You lived those days without knowing what you know now. See if you can be gentle about that.
        depth: extended
        pause: long
        completes: true
      - say: Now rest from it a moment. Notice the room, and what your hands are touching.
        pause: medium
      - say: Grieving goes like this. Towards it for a while, and then away. Resting isn't forgetting.
        depth: extended
        pause: medium
      - say: If there's something you wish you could say, you can say it now, silently.
        depth: essential
        pause: long
      - say: It needn't be tidy. Thank you, or I'm sorry, or I'm still upset. It can be all of them.
        depth: extended
        pause: long
      - say: Leave a little quiet after it. You can always say more another time.
        depth: extended
        pause: long
      - say: Nobody gets to tell you when you should be finished with this.
        pause: medium
      - say: Is there something from that time that has become part of you? A phrase, a taste, a way of doing things?
        depth: extended
        pause: long
      - say: That goes on with you, into days you haven't reached yet.
        depth: extended
        pause: medium
        completes: true
      - say: And if you find yourself laughing one day, or enjoying a meal, that takes nothing away from it.
        depth: extended
        pause: medium
      - say: Many people, this very hour, are missing someone too. They would understand without being told.
        pause: medium
      - say: Come back to the surface under you. For now, let it carry both you and the grief.
        depth: essential
        pause: long
  zh:
    title: 带着想念
    suits: 失去亲友，或一段关系结束以后
    steps:
      - 承认自己的想念
      - 允许任何感受，也允许没有感受
      - 说出没来得及说的话
      - 歇一歇，回到当下
    lines:
      - say: 你正在经历{situation}。我们不把它说轻，也不劝你想开。
        plain: 有一份重要的陪伴，不在身边了。我们不把它说轻，也不劝你想开。
        depth: essential
      - say: 今天想靠多近，就靠多近。身下的支撑一直都在，随时可以回来。
      - say: 留意此刻的感受。难过，麻木，生气，甚至有点解脱，都是可能的。
        depth: essential
        pause: medium
      - say: 想哭，就让眼泪流下来。哭不出来，也不代表你不在乎。
        pause: medium
      - say: 难过也许一阵轻，一阵沉，还会在最平常的地方，忽然涌上来。
        depth: extended
        pause: medium
      - say: 愿意的话，想一件小事，是你怀念的，或者盼望过的。
        depth: essential
        pause: medium
      - say: 也许是一个声音，一个习惯，或者一天里的某个时候。
        depth: extended
        pause: long
      - say: 让它在心里停一停。里面有暖，也有疼。
        pause: long
      - say:
          - 可以对自己说，这么疼，是因为真的在乎过。
          - 在心里轻轻说，我很想念。我当然会想念。
        depth: essential
        pause: medium
      - say: 你舍不得的，也许还有那些没来得及发生的事。它们也有位置。
        depth: extended
        pause: long
      - say: 脑子也许会说，要是当初怎样就好了。它只是太想回去了。
        depth: extended
        pause: medium
      - say: 那时候的你，并不知道现在知道的这些。对那个自己，宽厚一点。
        depth: extended
        pause: long
        completes: true
      - say: 现在，先歇一下。留意这个房间，留意手边碰到的东西。
        pause: medium
      - say: 想念就是这样，靠近一阵，再离开一阵。歇一歇，不等于忘记。
        depth: extended
        pause: medium
      - say: 如果有什么话，一直没来得及说，现在可以在心里说一说。
        depth: essential
        pause: long
      - say: 不用说得周全。谢谢，对不起，我还有点怨你，都可以一起说。
        depth: extended
        pause: long
      - say: 说完了，留一点安静。没说完的，以后还可以再说。
        depth: extended
        pause: long
      - say: 没有人可以规定，你应该在什么时候好起来。
        pause: medium
      - say: 那段日子里，有什么已经成了你的一部分？一句口头禅，一种口味，一个做事的习惯？
        depth: extended
        pause: long
      - say: 这些会跟着你，一起到以后的日子里去。
        depth: extended
        pause: medium
        completes: true
      - say: 哪一天你笑了，或者觉得饭菜很香，也不是对不起谁。
        depth: extended
        pause: medium
      - say: 就在此刻，也有很多人正在想念。你不用解释，他们都懂。
        pause: medium
      - say: 回到身下的支撑。这会儿，让它托着你，也托着这份想念。
        depth: essential
        pause: long
