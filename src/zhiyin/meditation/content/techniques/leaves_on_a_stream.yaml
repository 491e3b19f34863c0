approach: act
targets: [defusion]
emotions: [anxiety, sadness, neutral, fatigue, unrecognised]
style: imagery
up_to: 8
contraindications: [trauma]
alternatives: [having_the_thought, mind_radio]
followed_by: [sky_and_weather, compass, solid_ground, making_room, kind_voice, breath_anchor]
tone: gentle
wording:
  en:
    title: Leaves on a stream
    suits: Many thoughts going round and round
    steps:
      - Imagine a stream with leaves floating by
      - Place each thought on a leaf
      - Let it move at its own speed
      - When carried off, return to the bank
    lines:
      - say:
          - Imagine you're resting beside a slow stream. Now and then, a leaf floats by.
          - Imagine a quiet stream, and a comfortable place on the bank. Leaves are drifting past on the water.
        depth: essential
        pause: medium
      - say: It needn't be a clear picture. The sound of the water, or just the idea of it, is enough.
        pause: medium
      - say: The ground is dry and firm where you are. The air smells of wet stone.
        depth: extended
        pause: medium
      - say: Notice where the stream comes from, and the bend where it passes out of sight.
        depth: extended
        pause: long
      - say: When a thought comes, set it on a leaf, and let the stream carry it at its own pace.
        depth: essential
        pause: medium
      - say: "Here's one you know: “{thought}.” That can have a leaf."
        plain: Take whatever you're thinking right now, and give it a leaf.
        depth: essential
        pause: medium
      - say: Then wait for the next. It might be words, or a picture, or something you mustn't forget.
        pause: long
      - say: Pleasant thoughts get a leaf as well. So do dull ones. The stream treats them all alike.
        pause: medium
      - say: A long, tangled thought doesn't need spelling out. One word on the leaf will do.
        depth: extended
        pause: long
      - say: Thoughts about {situation} may come round many times. There are plenty of leaves.
        plain: The same thought may come round many times. There are plenty of leaves.
        depth: essential
        pause: long
      - say: There's no need to hurry the water. We aren't trying to empty the stream.
        pause: medium
      - say: If a leaf catches on a stone, it can stay there, turning. Others will pass around it.
        depth: extended
        pause: long
      - say: If you think, I'm no good at this, there's a leaf for that one too.
        depth: extended
        pause: medium
      - say: At some point you'll find you've floated off with a thought. That happens to everyone.
        depth: essential
      - say: Just notice, and find yourself on the bank again.
        depth: essential
        pause: long
      - say: If no thoughts come for a while, enjoy the water. They'll be along.
        depth: extended
        pause: long
      - say: Sometimes they come in a crowd, too fast to place. Then the whole crowd can go by together.
        depth: extended
        pause: medium
      - say: A feeling may come by as well. Here's impatience, you might say, or here's sadness.
        depth: extended
        pause: medium
      - say: Carry on in your own time. A thought, a leaf, the water moving.
        pause: long
      - say: See if you can catch one early, far upstream, just as it's forming.
        depth: extended
        pause: long
      - say: Anything that really matters will still be there when you need it. You don't have to keep hold of it now.
        depth: extended
        pause: medium
      - say: So many thoughts have gone by, and you've been here throughout, in the same spot.
        depth: extended
        pause: medium
      - say: Let the stream run on by itself, and notice the surface under you again.
        depth: essential
        pause: medium
  zh:
    title: 溪水上的落叶
    suits: 念头很多、转个不停的时候
    steps:
      - 想象一条漂着落叶的小溪
      - 把每个念头放在一片叶子上
      - 让它按自己的速度漂
      - 被带走了，就回到岸边
    lines:
      - say:
          - 想象你在一条小溪边歇着。水流得很慢，不时有叶子漂过。
          - 想象一条安静的小溪，你在岸边找了个舒服的位置。水面上，漂着几片叶子。
        depth: essential
        pause: medium
      - say: 画面不清楚也没关系。有一点水声，有一点意思，就够了。
        pause: medium
      - say: 你所在的地方，干爽又结实。四周有青草和湿石头的味道。
        depth: extended
        pause: medium
      - say: 留意溪水是从哪边来的，又在哪里拐了个弯，不见了。
        depth: extended
        pause: long
      - say: 有念头冒出来，就把它放在一片叶子上，随着水慢慢漂。
        depth: essential
        pause: medium
      - say: 比如这一句，“{thought}”。给它一片叶子。
        plain: 此刻脑子里正在想什么，就给它一片叶子。
        depth: essential
        pause: medium
      - say: 然后等下一个。也许是一句话，一个画面，或者一件怕忘了的事。
        pause: long
      - say: 开心的念头，无聊的念头，也都有一片叶子。溪水对它们，一视同仁。
        pause: medium
      - say: 一大团乱糟糟的念头，不用写全。在叶子上留一两个字，就可以。
        depth: extended
        pause: long
      - say: 你也许会一次又一次，想到{situation}。没关系，叶子多的是。
        plain: 同一个念头，也许会来很多次。没关系，叶子多的是。
        depth: essential
        pause: long
      - say: 不用催水流得快一些。我们不是要把小溪清空。
        pause: medium
      - say: 有的叶子被石头挡住了，就让它在那里打转。别的叶子，会从旁边过去。
        depth: extended
        pause: long
      - say: 要是心里说，我做不好这个，那么这一句，也放在叶子上。
        depth: extended
        pause: medium
      - say: 有时候你会发现，自己跟着念头一起漂远了。谁都会这样。
        depth: essential
      - say: 发现了，就再回到岸边来。
        depth: essential
        pause: long
      - say: 如果一时没有念头，就听听水声。它们过一会儿会来的。
        depth: extended
        pause: long
      - say: 有时候念头一下子涌来，来不及放。那就让它们挤在一起，漂过去。
        depth: extended
        pause: medium
      - say: 漂过来的也可能是心情。哦，这是着急。哦，这是难过。
        depth: extended
        pause: medium
      - say: 按自己的节奏继续。一个念头，一片叶子，水慢慢流。
        pause: long
      - say: 试试看，能不能在上游就发现它，在它刚刚成形的时候。
        depth: extended
        pause: long
      - say: 真正要紧的事，需要的时候还会想起来。现在不用一直攥着。
        depth: extended
        pause: medium
      - say: 这么多念头漂过去了，而你，一直在岸边。
        depth: extended
        pause: medium
      - say: 让溪水自己流着。你再感觉一下，身下实实在在的支撑。
        depth: essential
        pause: medium
