approach: sleep
targets: [sleep]
emotions: [loneliness, sadness, fatigue, neutral, joy, unrecognised]
style: imagery
alternatives: [drifting_things, night_sounds]
followed_by: [night_sounds, resting_awake, drifting_things, heavy_and_warm, counting_down]
tone: drowsy
wording:
  en:
    title: A village settles
    suits: Feeling low or alone at bedtime
    steps:
      - Imagine a quiet village at dusk
      - Let its work end and its animals settle
      - Let the lamps dim one by one
      - Come to a room made ready for you
    lines:
      - say:
          - Imagine a small village in a valley, at the end of a mild day.
          - Think of a little village among low hills, just as the evening is coming on.
        depth: essential
        pause: medium
      - say: The sun has gone behind the ridge, and the stone walls are still warm from it.
        pause: medium
      - say: Here you can have a rest from thinking about {situation}. Nobody needs anything from you.
        plain: It's a long way from everything. Nobody here needs anything from you.
        depth: essential
        pause: medium
      - say: Smoke goes straight up from a chimney or two. There's a smell of cut grass, and supper.
        depth: extended
        pause: long
      - say: A last cart comes home along the lane, slowly. A gate is closed, and the latch drops.
        depth: extended
        pause: long
      - say: The baker has swept the floor, and covered the dough. It will rise by itself, without being watched.
        pause: medium
      - say: In the workshop, a chair is half made. The tools are back on their hooks. Half is enough for today.
        depth: extended
        pause: long
      - say: The washing has been taken in. The gardens have been watered, and the leaves are dripping.
        depth: extended
        pause: long
      - say: The hens have gone in. An old dog turns round twice, and settles in the straw.
        depth: essential
        pause: long
      - say: Down at the river, the boats are tied up, nudging each other softly.
        pause: long
      - say: The water goes on under the bridge, saying the same low thing it always says.
        depth: extended
        pause: long
      - say: In the field, a horse is dozing under a tree. The birds have tucked themselves away.
        depth: extended
        pause: medium
      - say: A cricket starts up, and thinks better of it, and starts again.
        depth: extended
        pause: long
      - say: One by one, the lamps are turned down. One by the bridge. One on the hill.
        depth: essential
        pause: long
      - say: Someone closes a book. Someone pulls a blanket up over someone else.
        pause: long
      - say: Another window dims. And after a while, another.
        depth: extended
        pause: long
      - say: The moon comes up, and lays a little light on every roof, the same for each.
        pause: medium
      - say: A thin mist lies down over the meadow, and stays there.
        depth: extended
        pause: long
      - say: There's a room here for you, just the way you like it, with a small lamp you can leave on.
        depth: essential
        pause: medium
      - say: The sheets have been dried in the sun. The bed is very like the one you're in.
        pause: long
      - say: All around you, behind their own walls, others are resting too. Quiet company.
        depth: extended
        pause: long
      - say: The hills lie round the village, like big, calm animals.
        depth: extended
        pause: long
      - say: Everything that was going to be done today is done. The whole valley is resting.
        depth: essential
        pause: long
  zh:
    title: 小村入夜
    suits: 睡前觉得低落或孤单的时候
    steps:
      - 想象黄昏里安静的小村
      - 活计停了，动物歇了
      - 灯一盏一盏暗下去
      - 来到为你准备好的房间
    lines:
      - say:
          - 想象山谷里，有一个小小的村子。天气不冷不热，一天快要过完了。
          - 想象几座矮矮的山，围着一个小村子。天色，正慢慢暗下来。
        depth: essential
        pause: medium
      - say: 太阳落到了山后面，石头墙上，还留着白天的暖。
        pause: medium
      - say: 到了这里，可以先不去想{situation}。没有人需要你做什么。
        plain: 这里离所有的事，都很远很远。没有人需要你做什么。
        depth: essential
        pause: medium
      - say: 一两缕炊烟，直直升上去。四周有青草和晚饭的香味。
        depth: extended
        pause: long
      - say: 最后一辆小车，慢悠悠回了村。谁家的院门，轻轻合上了。
        depth: extended
        pause: long
      - say: 包子铺扫完了地，把面团盖好。不用人守着，它自己会慢慢发起来。
        pause: medium
      - say: 木匠的椅子才做了一半，工具已经挂回墙上。今天，一半就够了。
        depth: extended
        pause: long
      - say: 晾着的衣服都收了。菜园浇过了水，叶子上还挂着水珠。
        depth: extended
        pause: long
      - say: 鸡都进了窝。一条老黄狗绕了两圈，舒舒服服趴下来。
        depth: essential
        pause: long
      - say: 河边的小船都拴好了，你碰碰我，我碰碰你。
        pause: long
      - say: 河水从桥下流过，低低的，还是那个老调子。
        depth: extended
        pause: long
      - say: 水牛在棚里打盹。树上的鸟，把头埋进了翅膀。
        depth: extended
        pause: medium
      - say: 一只蟋蟀叫了两声，停一停，又叫两声。
        depth: extended
        pause: long
      - say: 灯，一盏一盏暗下去。桥边的一盏。山坡上的一盏。
        depth: essential
        pause: long
      - say: 有人合上了书。有人替身边的人，拉了拉被子。
        pause: long
      - say: 又一扇窗暗了。过一会儿，又是一扇。
        depth: extended
        pause: long
      - say: 月亮升起来，给每一个屋顶，都铺上一样多的光。
        pause: medium
      - say: 一层淡淡的雾，在田埂上铺开，不动了。
        depth: extended
        pause: long
      - say: 村里有一间屋子是留给你的，正是你喜欢的样子。床头的小灯，可以一直亮着。
        depth: essential
        pause: medium
      - say: 被子白天刚晒过，蓬蓬松松的。那张床，很像你现在躺着的这一张。
        pause: long
      - say: 四周的屋子里，大家也都歇下了。安安静静，互相做着伴。
        depth: extended
        pause: long
      - say: 几座山卧在村子周围，像温顺的大动物。
        depth: extended
        pause: long
      - say: 今天的事，都到这里了。整个山谷，都在休息。
        depth: essential
        pause: long
