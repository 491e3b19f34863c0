approach: mbsr
targets: [autopilot, grounding]
emotions: [fatigue, anger, anxiety, neutral, sadness]
style: body
contraindications: [limited_mobility, pain, trauma, body_image]
alternatives: [solid_ground, one_object]
followed_by: [solid_ground, breath_anchor, one_small_step, sounds, compass, permission_to_rest]
tone: steady
wording:
  en:
    title: Slow movement
    suits: Restlessness or sluggishness, when keeping still is hard
    steps:
      - Open and close the hands slowly
      - Lift and lower the shoulders
      - Turn the head a little
      - Be still and notice the after-effect
    lines:
      - say:
          - We'll move a little, right where you are. Keep it easy, and skip anything that hurts.
          - Let's try some small, slow movements. Do only what's comfortable, or just imagine it.
        depth: essential
        tags: [moving]
      - say: Slowly curl your fingers in, and then, even more slowly, open them out.
        depth: essential
        pause: medium
        tags: [moving]
      - say: Again, at half the speed. Notice how many tiny movements it's made of.
        pause: long
        tags: [moving]
      - say: Now turn the palms up, and then down, as if you were moving them through warm water.
        depth: extended
        pause: medium
        tags: [moving]
      - say: Let the wrists make small circles, one way and then the other.
        depth: extended
        pause: medium
        tags: [moving]
      - say: Touch your thumb to each fingertip in turn, and really feel each meeting.
        depth: extended
        pause: long
        tags: [moving]
      - say: Now lift your shoulders a little towards your ears, and let them slowly down.
        depth: essential
        pause: medium
        tags: [moving]
      - say: If you've been tense about {situation}, this may be where you'll feel it. Lift once more, and lower.
        plain: If you've been bracing, this may be where you'll feel it. Lift once more, and lower.
        pause: medium
        tags: [moving]
      - say: Roll them gently backwards, a few times, at whatever pace suits you.
        depth: extended
        pause: long
        tags: [moving]
      - say: Stop for a moment, and notice what's left behind. Some warmth, perhaps, or a slight buzz.
        pause: medium
      - say: Let one arm float up a little, and come down as slowly as a feather. Then the other.
        depth: extended
        pause: long
        tags: [moving]
      - say: The two sides may not be alike. There's no need to make them match.
        depth: extended
        pause: medium
      - say: Let your head turn a little to one side, back through the middle, and to the other.
        depth: essential
        pause: medium
        tags: [moving]
      - say: Stop well before the limit. There's nothing to win by going further.
        pause: medium
        tags: [moving]
      - say: Before the next turn, see if you can catch the moment when you're about to move, but haven't yet.
        depth: extended
        pause: medium
        tags: [moving]
      - say: Most of the day, that moment passes unnoticed. It's where choosing happens.
        depth: extended
        pause: medium
        completes: true
      - say: Now sway very slightly from side to side, like a reed in slow water.
        pause: long
        tags: [moving]
      - say: Let the swaying get smaller, and smaller, until it finds the middle by itself.
        depth: extended
        pause: long
        tags: [moving]
      - say: Press your feet down a little, if you can, one and then the other.
        depth: extended
        pause: medium
        tags: [moving]
      - say: If you've speeded up without noticing, that's the habit of the day. Slow down again.
        depth: extended
        pause: medium
      - say: Is there some other movement you'd like? A stretch, a yawn, a shake of the hands. Go ahead.
        pause: long
        tags: [moving]
      - say: For these moments you're doing one thing only, and {situation} can wait.
        plain: For these moments you're doing one thing only, and the rest can wait.
        depth: essential
      - say: Now come to stillness, and notice how it feels after moving.
        depth: essential
        pause: long
  zh:
    title: 慢慢动一动
    suits: 坐不住，或者浑身没劲的时候
    steps:
      - 慢慢握拳再张开
      - 提起肩膀再落下
      - 轻轻转头
      - 静下来，体会余韵
    lines:
      - say:
          - 我们就在原地，稍微动一动。以舒服为准，会疼的动作就不做。
          - 来做几个又小又慢的动作。不方便的，在心里想象就好。
        depth: essential
        tags: [moving]
      - say: 把手指慢慢收拢，再用更慢的速度，一点一点张开。
        depth: essential
        pause: medium
        tags: [moving]
      - say: 再来一次，速度减半。原来这一个动作里，有这么多细小的变化。
        pause: long
        tags: [moving]
      - say: 手心慢慢翻上来，再翻下去，像在温水里拨动。
        depth: extended
        pause: medium
        tags: [moving]
      - say: 让手腕画几个小圈，再换一个方向。
        depth: extended
        pause: medium
        tags: [moving]
      - say: 用拇指依次碰一碰每个指尖，仔细感觉每一次相碰。
        depth: extended
        pause: long
        tags: [moving]
      - say: 现在把肩膀轻轻提起来，靠近耳朵，再让它慢慢落回去。
        depth: essential
        pause: medium
        tags: [moving]
      - say: 因为{situation}，这里也许绷了很久。再提一次，再落回去。
        plain: 这里也许已经绷了很久。再提一次，再落回去。
        pause: medium
        tags: [moving]
      - say: 让肩膀往后绕几圈。快一点慢一点，听它的。
        depth: extended
        pause: long
        tags: [moving]
      - say: 停一停，体会动作留下的感觉。也许有点热，也许有点麻。
        pause: medium
      - say: 让一只手臂轻轻浮起来，再像羽毛一样落回去。然后换另一只。
        depth: extended
        pause: long
        tags: [moving]
      - say: 两边也许不太一样。不用要求它们一致。
        depth: extended
        pause: medium
      - say: 让头轻轻转向一边，回到中间，再转向另一边。
        depth: essential
        pause: medium
        tags: [moving]
      - say: 不用转到头，留一些余地。这里不比谁的幅度大。
        pause: medium
        tags: [moving]
      - say: 下一次转动之前，留意那个想要动，却还没有动的瞬间。
        depth: extended
        pause: medium
        tags: [moving]
      - say: 平时，这个瞬间一晃就过去了。而选择，就发生在这里。
        depth: extended
        pause: medium
        completes: true
      - say: 现在让上身左右轻轻摇晃，像水里的一根芦苇。
        pause: long
        tags: [moving]
      - say: 幅度越来越小，越来越小，直到它自己停在中间。
        depth: extended
        pause: long
        tags: [moving]
      - say: 方便的话，用脚轻轻踩一踩。先是一边，再是另一边。
        depth: extended
        pause: medium
        tags: [moving]
      - say: 要是不知不觉又快了起来，那是平时的惯性。再慢下来就好。
        depth: extended
        pause: medium
      - say: 身体还想怎么动？伸个懒腰，打个哈欠，甩甩手，都可以。
        pause: long
        tags: [moving]
      - say: 这一刻，你只做这一件事。至于{situation}，可以等一等。
        plain: 这一刻，你只做这一件事。别的，都可以等一等。
        depth: essential
      - say: 现在慢慢停下来，体会动过以后的这份安静。
        depth: essential
        pause: long
