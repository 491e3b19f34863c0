approach: mbct
targets: [acceptance]
emotions: [sadness, anxiety, anger, shame, loneliness, unrecognised, fatigue]
alternatives: [sky_and_weather, solid_ground, kind_voice]
followed_by: [kind_voice, solid_ground, sky_and_weather, compass, others_like_you, one_small_step]
tone: gentle
wording:
  en:
    title: Giving it a name
    suits: Tangled or strong feelings, met from a safe distance
    steps:
      - Keep an anchor in the room
      - Find a plain word for the feeling
      - Say "this is here", and offer it a seat
      - Move between the feeling and the anchor
    lines:
      - say: First, choose something steady in the room, to see or to touch. You can return to it at any time.
        depth: essential
      - say: We're going to notice what you feel from a comfortable distance. There's no need to go into it.
      - say: With {situation} in the background, what's the feeling? See if there's one plain word for it.
        plain: What's the feeling, just now? See if there's one plain word for it.
        depth: essential
        pause: medium
      - say: Worry, perhaps. Sadness. Anger. Or numb, or muddled. Those are good words too.
        pause: medium
      - say: Try the word, and see if it fits. If it's not quite right, try another.
        depth: extended
        pause: medium
      - say: How much of it is there? A little, a fair amount, or a lot? A rough guess will do.
        depth: extended
        pause: medium
      - say: "Now say it softly, like this: worry is here. Or, sadness is here. Use your own word."
        depth: essential
        pause: medium
      - say: Put that way, it's something that has come to visit. And you're the one who lives here.
        pause: medium
      - say: Go back to your steady thing for a moment. Notice its shape, or its surface.
        pause: long
      - say:
          - You didn't invite this feeling, and you needn't like it. But perhaps it can have a seat.
          - You don't have to welcome it. Just see if it can have a chair, somewhere in the room.
        depth: essential
        pause: medium
      - say: You choose where. Beside you, or right over by the door.
        pause: medium
      - say: Keeping a door shut takes effort. Notice what it's like to lean on it a little less.
        depth: extended
        pause: long
      - say: From where you are, what sort of visitor is it? Noisy, or silent? Pacing about, or slumped?
        depth: extended
        pause: long
      - say: Feelings often travel together. Is there a quieter one, that came in behind the first?
        depth: extended
        pause: medium
      - say: If so, name that one too, and find it a place. If not, one is plenty.
        depth: extended
        pause: long
        completes: true
      - say: "You might say: it makes sense that I feel something. I don't have to sort it out right now."
        pause: medium
      - say: If there's a voice saying you shouldn't feel this way, you can name that too. Judging is here.
        depth: extended
        pause: medium
      - say: Now go gently back and forth. A moment with the name of the feeling, and a moment with the room.
        pause: long
      - say: If it gets louder, stay longer with the room. That's good judgement, and part of the practice.
        depth: extended
        pause: medium
      - say: Is the word still the right one? Feelings change, and their names can change with them.
        depth: extended
        pause: medium
      - say: Notice whether anything easier has come in as well. A little patience, perhaps, or a little quiet.
        depth: extended
        pause: long
      - say: Visitors keep their own hours. You don't have to entertain this one, or watch it all the time.
        depth: extended
        pause: long
      - say: Come back to your steady thing. The feeling has its place, and you have yours.
        depth: essential
        pause: long
  zh:
    title: 叫出它的名字
    suits: 情绪很乱或很强，需要隔开一点来面对的时候
    steps:
      - 在房间里找一个落脚点
      - 给感受找一个简单的词
      - 承认它来了，给它一个座位
      - 在感受和落脚点之间来回
    lines:
      - say: 先在身边选一样安稳的东西，看得到或者摸得到都可以。你随时能回到它这里。
        depth: essential
      - say: 我们隔着一段舒服的距离，认一认此刻的感受。不用走进去。
      - say: 因为{situation}，你现在是什么心情？试着找一个简单的词。
        plain: 你现在是什么心情？试着找一个简单的词。
        depth: essential
        pause: medium
      - say: 也许是担心，是难过，是委屈。也许是麻木，或者说不清。这些都算。
        pause: medium
      - say: 把这个词放在心里比一比。不太贴切，就再换一个。
        depth: extended
        pause: medium
      - say: 它有多少呢？一点点，不少，还是很多？估个大概就好。
        depth: extended
        pause: medium
      - say: 然后轻轻说，哦，担心来了。或者，难过来了。换成你自己的那个词。
        depth: essential
        pause: medium
      - say: 这样一说，它就成了一位来访的客人。而你，是这里的主人。
        pause: medium
      - say: 在你选的那件东西上，歇一下。留意它的形状，它的表面。
        pause: long
      - say:
          - 这位客人不是你请来的，你也不必喜欢它。只是，也许可以给它一个座位。
          - 不用勉强欢迎它。只是看看，能不能在屋里，给它一把椅子。
        depth: essential
        pause: medium
      - say: 坐在哪里，由你安排。可以在旁边，也可以远远的，靠着门口。
        pause: medium
      - say: 一直顶着门，是很费力的。体会一下，少用一点力，是什么感觉。
        depth: extended
        pause: long
      - say: 从你这里看过去，它是位什么样的客人？是吵闹的，还是闷声不响的？
        depth: extended
        pause: long
      - say: 情绪常常结伴来。它的身后，是不是还跟着一个不太出声的？
        depth: extended
        pause: medium
      - say: 有的话，也叫出名字，给个座位。没有的话，一个就够了。
        depth: extended
        pause: long
        completes: true
      - say: 可以对自己说，有这样的感受，是有原因的。我不用现在就理清楚。
        pause: medium
      - say: 如果有个声音说，不该有这种感受，也叫出它的名字。哦，责怪来了。
        depth: extended
        pause: medium
      - say: 现在，慢慢来回。留意一下那个感受，再留意一下这个房间。
        pause: long
      - say: 如果它变强了，就在房间这边多留一会儿。懂得这样照顾自己，也是练习。
        depth: extended
        pause: medium
      - say: 刚才那个词，现在还合适吗？感受会变，名字也可以跟着变。
        depth: extended
        pause: medium
      - say: 也留意一下，有没有轻松一点的客人。也许是一点耐心，一点安静。
        depth: extended
        pause: long
      - say: 客人有它自己的时间。你不用一直招待，也不用一直盯着。
        depth: extended
        pause: long
      - say: 再留意一下你选的那件东西。感受有它的位置，你也有你的位置。
        depth: essential
        pause: long
