approach: mbsr
targets: [grounding, present_moment, autopilot]
emotions: [anxiety, fatigue, neutral, anger]
style: body
up_to: 7
uses: [sensation]
contraindications: [panic, trauma, body_image, pain]
alternatives: [solid_ground, five_senses]
followed_by: [making_room, breath_anchor, kind_hand, permission_to_rest, mountain, sounds]
tone: gentle
wording:
  en:
    title: Body scan
    suits: Tension carried in the body
    steps:
      - Move attention slowly from the feet to the face
      - Notice what is there without changing it
      - Pause kindly where it is tight
      - Feel the body as a whole
    lines:
      - say:
          - We'll travel slowly through the body, just noticing. Skip any part you like.
          - Let's visit the body, a little at a time. You can pass over any part.
        depth: essential
        tags: [inward]
      - say: You don't have to make anything relax. And where you feel nothing, that's fine too.
        tags: [inward]
      - say: Begin low down, with the feet and legs. Warmth, coolness, pressure, or nothing much.
        depth: essential
        pause: medium
        tags: [inward]
      - say: See if you can notice the toes, then the soles, then the heels.
        depth: extended
        pause: medium
        tags: [inward]
      - say: Notice whether the two sides feel the same. Often one is clearer than the other.
        depth: extended
        pause: medium
        tags: [inward]
      - say: Move up through the calves and the knees, like a slow, warm lamp passing over.
        depth: extended
        pause: long
        tags: [inward]
      - say: Notice the thighs and the hips, and the weight of you, meeting what's beneath.
        pause: medium
        tags: [inward]
      - say: If you've drifted off into thinking, that's all right. Pick up wherever you remember being.
        depth: extended
        pause: long
      - say: Come to the back. The lower back first, and then slowly up along the spine.
        pause: medium
        tags: [inward]
      - say: If there's an ache somewhere, you can notice its edges, or move on. Either is a good choice.
        depth: extended
        pause: medium
        tags: [inward]
      - say: Now the belly and the chest. Notice whatever is there, tight or soft, busy or still.
        depth: essential
        pause: medium
        tags: [inward]
      - say: Feel how this part of you rises and falls a little with each breath.
        depth: extended
        pause: long
        tags: [breath, inward]
      - say: You mentioned {sensation}. Take a moment there, as you'd sit beside a friend.
        plain: If somewhere is calling for attention, take a moment there, as you'd sit beside a friend.
        pause: medium
        tags: [inward]
      - say: Now the shoulders, the arms, the hands. With {situation} on your mind, they may have been working hard.
        plain: Now the shoulders, the arms, the hands. Some of the day's strain may have gathered here.
        depth: essential
        pause: medium
        tags: [inward]
      - say: If they want to soften, let them. If they don't, they can stay as they are.
        pause: long
        tags: [inward]
      - say: Follow the arms down, past the elbows, noticing where there's sleeve, and where there's skin.
        depth: extended
        pause: medium
        tags: [inward]
      - say: Rest in the hands a moment. There may be a faint tingling, or a pulse, or warmth.
        depth: extended
        pause: long
        tags: [inward]
      - say: Come up to the face. The jaw, the forehead, the small muscles round the eyes.
        depth: essential
        pause: medium
        tags: [inward]
      - say: Notice the tongue, and whether the teeth are touching. Your face needn't wear any expression now.
        depth: extended
        pause: medium
        tags: [inward]
      - say: And the scalp, and the very top of the head.
        depth: extended
        pause: medium
        tags: [inward]
      - say: Now sweep slowly back down, from head to feet, like warm water being poured.
        depth: extended
        pause: long
        tags: [inward]
      - say: Is there anywhere that feels all right, or simply neutral? Spend a little time there, too.
        pause: long
        tags: [inward]
      - say: Now feel the whole body at once, here, just as it is.
        depth: essential
        pause: long
        tags: [inward]
  zh:
    title: 身体扫描
    suits: 紧张积在身体里的时候
    steps:
      - 从脚到脸，慢慢移动注意力
      - 只是觉察，不去改变
      - 在发紧的地方温和地停留
      - 感觉整个身体
    lines:
      - say:
          - 我们慢慢把身体感觉一遍。哪个部位不想停留，跳过就好。
          - 现在，一点一点去问候身体。任何部位，都可以跳过。
        depth: essential
        tags: [inward]
      - say: 不用要求哪里放松。有的地方没什么感觉，也很正常。
        tags: [inward]
      - say: 先从双脚和双腿开始。是暖，是凉，有一点压力，或者没什么感觉。
        depth: essential
        pause: medium
        tags: [inward]
      - say: 试着分别感觉一下脚趾，脚心，还有脚跟。
        depth: extended
        pause: medium
        tags: [inward]
      - say: 左右两边的感觉一样吗？常常是一边清楚些，一边模糊些。
        depth: extended
        pause: medium
        tags: [inward]
      - say: 往上，经过小腿和膝盖。像一盏暖暖的灯，慢慢照过去。
        depth: extended
        pause: long
        tags: [inward]
      - say: 来到大腿和臀部，感觉身体的重量，落在下面的支撑上。
        pause: medium
        tags: [inward]
      - say: 要是刚才想别的去了，没关系。记得到了哪里，就从哪里接上。
        depth: extended
        pause: long
      - say: 再到后背。先是腰，然后沿着脊柱，一点一点往上。
        pause: medium
        tags: [inward]
      - say: 哪里有些酸，可以感觉一下它的范围，也可以直接过去。都很好。
        depth: extended
        pause: medium
        tags: [inward]
      - say: 现在是腹部和胸口。紧也好，松也好，只是知道它现在的样子。
        depth: essential
        pause: medium
        tags: [inward]
      - say: 感觉这里随着呼吸，微微鼓起来，又微微落回去。
        depth: extended
        pause: long
        tags: [breath, inward]
      - say: 你提到过{sensation}。在那里停一停，像坐在朋友身边那样。
        plain: 如果有哪里特别想被注意，就在那里停一停，像坐在朋友身边那样。
        pause: medium
        tags: [inward]
      - say: 来到肩膀，手臂和双手。因为{situation}，这里也许一直在使劲。
        plain: 来到肩膀，手臂和双手。这一天，这里也许一直在使劲。
        depth: essential
        pause: medium
        tags: [inward]
      - say: 它们想松一点，就松一点。还不想，就先这样。
        pause: long
        tags: [inward]
      - say: 顺着手臂往下，经过手肘。哪里隔着袖子，哪里露在外面。
        depth: extended
        pause: medium
        tags: [inward]
      - say: 在手心里停一会儿。也许有一点麻，一点热，或者细微的跳动。
        depth: extended
        pause: long
        tags: [inward]
      - say: 再往上，来到脸。下巴，额头，还有眼睛周围。
        depth: essential
        pause: medium
        tags: [inward]
      - say: 留意一下舌头，牙齿是不是咬着。这会儿，脸上不需要任何表情。
        depth: extended
        pause: medium
        tags: [inward]
      - say: 然后是头皮，一直到头顶。
        depth: extended
        pause: medium
        tags: [inward]
      - say: 现在从头到脚，再慢慢过一遍，像温水缓缓淋下来。
        depth: extended
        pause: long
        tags: [inward]
      - say: 身上有没有哪里，是还算舒服的？也在那里，多留一会儿。
        pause: long
        tags: [inward]
      - say: 现在，感觉整个身体。完完整整，就在这里。
        depth: essential
        pause: long
        tags: [inward]
