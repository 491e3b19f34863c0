approach: sleep
targets: [sleep]
emotions: [anxiety, neutral, joy, unrecognised, anger]
style: imagery
alternatives: [lamps_going_out, night_sounds]
followed_by: [lamps_going_out, night_sounds, resting_awake, heavy_and_warm, counting_down]
tone: drowsy
wording:
  en:
    title: Drifting things
    suits: A mind that will not stop planning
    steps:
      - Name unrelated, harmless things slowly
      - Imagine each for a moment
      - Make no story of them
      - Let the listener drift on alone
    lines:
      - say: Near sleep, thoughts stop joining up. We can give the mind a few loose ends to play with.
        depth: essential
      - say: I'll name some ordinary things. Imagine each for a moment, in any way you like. They don't mean anything.
        depth: essential
        pause: medium
      - say:
          - A pear, on a blue plate. A wooden spoon, worn smooth.
          - A lemon, on a window ledge. A ball of grey wool.
        depth: essential
        pause: long
      - say: A bicycle, leaning on a wall. A folded towel, still warm from the sun.
        pause: long
      - say: A snail, crossing a garden path. A jar of buttons, all different sizes.
        depth: extended
        pause: long
      - say: A bar of soap, in a dish. A sheep, looking over a wall.
        depth: extended
        pause: long
      - say: A paper kite, very high up. A loaf of bread, cooling on a rack.
        pause: long
      - say: If your mind goes back to {situation}, that's all right. Here comes the next thing.
        plain: If your mind goes back to its own business, that's all right. Here comes the next thing.
        depth: essential
        pause: medium
      - say:
          - A cow, standing in long grass. A pencil, newly sharpened.
          - A duck, asleep on one leg. An empty flower pot.
        depth: essential
        pause: long
      - say: A straw hat, on a hook. Moss, on the shady side of a stone.
        depth: extended
        pause: long
      - say: A stamp, with a bird on it. An umbrella, drying in a hall.
        depth: extended
        pause: long
      - say: There's no need to connect them, or remember them. If you don't care for one, wait for the next.
        pause: medium
      - say: A teapot, with a little steam. A pine cone. A pair of thick socks.
        pause: long
      - say: A field of wheat, leaning one way. A smooth white pebble, in a pocket.
        depth: extended
        pause: long
      - say: A ladder in an orchard. A bowl of rice. A feather, on a step.
        depth: extended
        pause: long
      - say: A goldfish, turning slowly. A stack of clean plates. An acorn.
        depth: extended
        pause: long
      - say: Now let one come by itself. Anything at all. And then something that has nothing to do with it.
        pause: long
      - say: They may be getting a little odd, or only half there. That's just fine.
        depth: extended
        pause: medium
      - say: A slow cloud. A round cushion. A tortoise, thinking about a leaf.
        pause: long
      - say: A watering can. A sand dune. A small bell, not ringing.
        depth: extended
        pause: long
      - say: A hammock. A pumpkin. A page, turning by itself.
        depth: extended
        pause: long
      - say: Snow on a gate. A basket. A long, low hill.
        depth: extended
        pause: long
      - say: Something soft. Something round. Something far away, drifting.
        depth: essential
        pause: long
  zh:
    title: 飘过的小东西
    suits: 脑子不停盘算、停不下来的时候
    steps:
      - 慢慢说出互不相干的平常东西
      - 每样想一下就好
      - 不把它们连成故事
      - 让听的人自己飘下去
    lines:
      - say: 快入睡的时候，念头会变得东一个，西一个。我们就顺着这个样子来。
        depth: essential
      - say: 我会说一些平常的东西。每一样，随意想一下就好。它们没有什么含义。
        depth: essential
        pause: medium
      - say:
          - 蓝色盘子里的一个梨。一把用旧了的木勺。
          - 窗台上的一个橘子。一团灰色的毛线。
        depth: essential
        pause: long
      - say: 靠在墙边的自行车。一条刚晒过，叠得整整齐齐的毛巾。
        pause: long
      - say: 一只蜗牛，慢慢爬过石板。一罐大大小小的纽扣。
        depth: extended
        pause: long
      - say: 一块香皂。一只绵羊，从矮墙后面探出头来。
        depth: extended
        pause: long
      - say: 飞得很高的一只风筝。刚出笼的馒头，白白胖胖的。
        pause: long
      - say: 要是又想起了{situation}，没关系。下一样东西，就要来了。
        plain: 要是又想起了别的事，没关系。下一样东西，就要来了。
        depth: essential
        pause: medium
      - say:
          - 草地上，一头发呆的牛。一支新的铅笔。
          - 池塘边，一只打盹的鸭子。一个小小的花盆。
        depth: essential
        pause: long
      - say: 挂在门后的草帽。石头上，一片软软的青苔。
        depth: extended
        pause: long
      - say: 一张印着小鸟的邮票。走廊里，一把撑开晾着的伞。
        depth: extended
        pause: long
      - say: 不用把它们连起来，也不用记住。哪一样不喜欢，等下一样就好。
        pause: medium
      - say: 一把温热的茶壶。一颗松果。一双厚厚的袜子。
        pause: long
      - say: 一片麦田，被风吹向一边。口袋里，一颗光滑的小石子。
        depth: extended
        pause: long
      - say: 果园里的梯子。一碗白米饭。台阶上的一根羽毛。
        depth: extended
        pause: long
      - say: 一条金鱼，慢慢转身。一叠干净的盘子。一颗栗子。
        depth: extended
        pause: long
      - say: 现在，让它自己冒出来一样，什么都可以。然后，再来一样不相干的。
        pause: long
      - say: 它们也许变得有点奇怪，或者只剩下一半。这样正好。
        depth: extended
        pause: medium
      - say: 一朵很慢的云。一个圆圆的垫子。一只乌龟，望着一片菜叶。
        pause: long
      - say: 一把蒲扇。一座沙丘。一个没有响的小铃铛。
        depth: extended
        pause: long
      - say: 一张吊床。一个南瓜。一页书，自己翻了过去。
        depth: extended
        pause: long
      - say: 篱笆上的雪。一只竹篮。远处，矮矮的山。
        depth: extended
        pause: long
      - say: 软软的什么。圆圆的什么。很远的什么，慢慢飘着。
        depth: essential
        pause: long
