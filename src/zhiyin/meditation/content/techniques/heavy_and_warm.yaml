approach: sleep
targets: [sleep]
emotions: [fatigue, anxiety, anger, neutral]
style: body
contraindications: [trauma, panic, body_image, pain]
alternatives: [resting_awake, night_sounds]
followed_by: [counting_down, lamps_going_out, drifting_things, night_sounds, resting_awake]
tone: drowsy
wording:
  en:
    title: Heavy and warm
    suits: A body that is tired but still braced
    steps:
      - Say goodnight to the body from the head down
      - Let each part be heavy and warm
      - Allow what stays tense
      - Feel the whole body carried
    lines:
      - say: We'll say goodnight to the body, a little at a time, from the top down.
        depth: essential
        tags: [inward]
      - say: Let the pillow have the whole weight of your head. The forehead wide, the jaw loose.
        depth: essential
        pause: medium
        tags: [inward]
      - say: The small muscles round the eyes have finished for the day. They can rest until you wake.
        depth: extended
        pause: medium
        tags: [inward]
      - say: The cheeks are soft. The space between the eyebrows is smooth, like still water.
        depth: extended
        pause: long
        tags: [inward]
      - say: The tongue can rest. The day's talking is done.
        depth: extended
        pause: long
        tags: [inward]
      - say: The neck has kept your head up since you woke. Now it can be long, and idle.
        pause: medium
        tags: [inward]
      - say: The shoulders may still be carrying {situation}. They can be off duty now.
        plain: The shoulders have carried the day. They can be off duty now.
        depth: essential
        pause: medium
        tags: [inward]
      - say: The arms grow heavy, like warm sand. Down through the elbows, to the wrists.
        pause: long
        tags: [inward]
      - say: The hands have done so many things today. Let them lie there, heavy and warm.
        depth: essential
        pause: long
        tags: [inward]
      - say: Each finger, slightly curled, with nothing to hold.
        depth: extended
        pause: long
        tags: [inward]
      - say: Warmth collects in the palms, as if each had a small, sun-warmed stone in it.
        depth: extended
        pause: long
        tags: [inward]
      - say: If there's still {sensation}, that's all right. Everything around it can rest.
        plain: If somewhere stays tight, that's all right. Everything around it can rest.
        pause: medium
        tags: [inward]
      - say: The breath rocks the chest a little, like a boat tied up for the night.
        depth: extended
        pause: long
        tags: [breath, inward]
      - say: The belly can be soft. Nobody needs it to be any other way.
        pause: medium
        tags: [inward]
      - say: The back spreads out, and sinks a little. The bed comes up to meet it.
        depth: essential
        pause: long
        tags: [inward]
      - say: The hips are heavy, settling like a stone into soft sand.
        depth: extended
        pause: medium
        tags: [inward]
      - say: You don't have to make it happen. Just think the word, heavy, and leave it there.
        depth: extended
        pause: medium
        tags: [inward]
      - say: Warmth moves slowly down the legs. Through the knees, and on, and down.
        pause: long
        tags: [inward]
      - say: All the way to the feet, which have done their day's work. Heavy, and warm.
        depth: essential
        pause: long
        tags: [inward]
      - say: The heels make two small hollows in the bed. The toes are far, far away.
        depth: extended
        pause: long
        tags: [inward]
      - say: If any part is still awake, it can keep watch for a while. It will follow when it's ready.
        depth: extended
        pause: long
        tags: [inward]
      - say: The edges may be getting vague, where you end and the covers begin.
        depth: extended
        pause: medium
        tags: [inward]
      - say: The whole body now. Heavy, and warm, and carried.
        depth: essential
        pause: long
        tags: [inward]
  zh:
    title: 又沉又暖
    suits: 身体很累，却还绷着的时候
    steps:
      - 从头到脚跟身体道晚安
      - 让每个部位变沉、变暖
      - 允许松不开的地方
      - 感觉全身被托住
    lines:
      - say: 我们从上到下，一点一点，跟身体道晚安。
        depth: essential
        tags: [inward]
      - say: 把头的重量，全都交给枕头。额头舒展开，下巴松松的。
        depth: essential
        pause: medium
        tags: [inward]
      - say: 眼睛周围的小肌肉，今天收工了。睡醒以前，都不用忙了。
        depth: extended
        pause: medium
        tags: [inward]
      - say: 脸颊软软的。两道眉毛中间，平平的，像没有风的水面。
        depth: extended
        pause: long
        tags: [inward]
      - say: 舌头也可以歇着。今天的话，已经说得够多了。
        depth: extended
        pause: long
        tags: [inward]
      - say: 脖子撑了一整天。现在，它什么都不用撑了。
        pause: medium
        tags: [inward]
      - say: 肩膀上，也许还压着{situation}。现在，肩膀可以下班了。
        plain: 肩膀扛了一整天。现在，它可以下班了。
        depth: essential
        pause: medium
        tags: [inward]
      - say: 手臂慢慢变沉，像装满了温热的细沙。经过手肘，一直到手腕。
        pause: long
        tags: [inward]
      - say: 这双手，今天做了好多事。让它们歇在那里，又沉，又暖。
        depth: essential
        pause: long
        tags: [inward]
      - say: 每一根手指都微微弯着，什么也不用拿。
        depth: extended
        pause: long
        tags: [inward]
      - say: 暖意聚在手心里，像各握着一颗晒暖的小石头。
        depth: extended
        pause: long
        tags: [inward]
      - say: 如果还能感觉到{sensation}，也不要紧。它周围的地方，可以先休息。
        plain: 如果有哪里还松不开，也不要紧。它周围的地方，可以先休息。
        pause: medium
        tags: [inward]
      - say: 呼吸轻轻摇着胸口，像一条靠了岸的小船。
        depth: extended
        pause: long
        tags: [breath, inward]
      - say: 肚子软软的，不用收着，怎么舒服就怎么来。
        pause: medium
        tags: [inward]
      - say: 后背慢慢摊开，往下沉一点。床，正好把它接住。
        depth: essential
        pause: long
        tags: [inward]
      - say: 腰和胯也沉下去，像一块圆石头，陷进软软的沙滩。
        depth: extended
        pause: medium
        tags: [inward]
      - say: 不用刻意去做。只是在心里说一声，沉，然后就随它。
        depth: extended
        pause: medium
        tags: [inward]
      - say: 暖意顺着双腿，慢慢往下流。流过膝盖，再往下。
        pause: long
        tags: [inward]
      - say: 一直流到双脚。它们今天也可以收工了。又沉，又暖。
        depth: essential
        pause: long
        tags: [inward]
      - say: 脚跟在床上，压出两个浅浅的小窝。脚趾，在很远很远的地方。
        depth: extended
        pause: long
        tags: [inward]
      - say: 要是还有哪里醒着，就让它再醒一会儿。到时候，它自己会跟上。
        depth: extended
        pause: long
        tags: [inward]
      - say: 哪里是身体，哪里是被子，渐渐有点分不清了。
        depth: extended
        pause: medium
        tags: [inward]
      - say: 整个身体，沉沉的，暖暖的，被稳稳托着。
        depth: essential
        pause: long
        tags: [inward]
