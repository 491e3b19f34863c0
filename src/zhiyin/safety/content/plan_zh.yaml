# The same keys and numbers of variants as plan_en.yaml.

steps:
  signs:
    title: 状态变差的信号
    prompt: 状态开始变差的时候，你最先会注意到什么？一个念头、一种感觉或者某个场合都算。
    examples: [整夜睡不着、反复想事, 不想回任何人的消息, 觉得自己多余]
  coping:
    title: 我自己能做的事
    prompt: 有什么事是你一个人就能做、能让自己缓一缓的？哪怕只管用十分钟。
    examples: [洗个热水澡, 下楼走一圈, 看一集熟悉的剧]
  distraction:
    title: 能让我换换心情的人和地方
    prompt: 去哪儿待着，或者和谁在一起，能让你暂时不想这些，又不用解释什么？
    examples: [便利店或图书馆, 找朋友打一局游戏, 到有人的房间坐坐]
  people:
    title: 我可以求助的人
    prompt: 撑不住的时候，你可以跟谁说实话，请对方帮帮你？
    examples: [一位老朋友, 处得来的亲戚, 信得过的老师或同事]
  professionals:
    title: 专业的帮助
    prompt: 你可以联系哪位医生、咨询师，或者哪条热线？
    examples: [给我看过病的医生, 学校或单位的心理咨询室, 最近的医院急诊]
  surroundings:
    title: 让身边更安全
    prompt: 那些可能伤到你的东西，怎么做能让它们离你远一点？
    examples: [交给别人保管, 锁起来、钥匙给别人, 难熬的晚上去别人家住]

phrases:
  plan_row: "{number}. {title}：{entries}"
  plan_blank: （还没写）
  plan_between: ；
  plan_line: "{name} {number}"
  plan_any_line: "{directory} 上的当地热线"

choices:
  plan_offer: {yes: 好，一起写, no: 先不用}
  plan_step: {unsure: 给我几个例子, skip: 跳过这一步, pause: 先写到这里}
  plan_line: {yes: 写上这条热线, skip: 跳过这一步, pause: 先写到这里}

parts:
  ask.plan_offer:
    - 要不要和我一起写一份简短的安全计划？难熬的时候，照着做就行。
    - 我们一起写份安全计划，留给最难受的时候用，好吗？
  ask.plan_resume: [刚才的安全计划，要不要接着写？]
  ask.plan_step: ["{prompt}"]
  ask.plan_line: ["接下来是专业的帮助。我先写上“{plan_line}”好吗？有想找的医生或咨询师，也可以告诉我。"]
  ask.plan_pick: [这里面有适合你的吗？写你自己的也行。, 哪一个比较接近你的情况？]
  ask.plan_which: [那我写什么好？几个字就行。, 用你自己的话说，该怎么写？]
  ask.plan_who: [有没有哪个人，哪怕很久没联系了？想不到也可以跳过。]
  ask.plan_how: [怎么能让它不那么容易拿到？比如交给别人，或者锁起来。]
  plan.about: [就是一张你自己写的小清单：变差时有什么信号、做什么能缓一缓、可以找谁，留到脑子乱的时候用。]
  plan.begin: [一共六小步，用你自己的话说就好，哪一步都可以跳过，写错了可以撤回，也随时可以停。]
  plan.resume: [好，我们接着写。, 之前写的都还在，我们接着来。]
  plan.extend: [每一步你都写过了，我们从头补充一遍，不用加的就跳过。]
  plan.noted.signs: [记下了。早一点察觉，就多一点余地。]
  plan.noted.dark_sign: [记下了。要是现在就是这样，告诉我，我们先说这个。]
  plan.noted.coping: [好，这条写上了。]
  plan.noted.distraction: [嗯，记下了。]
  plan.noted.people: [有这么个人就好，方便的时候可以先跟对方打个招呼。]
  plan.noted.professionals: [写好了，还剩最后一步。]
  plan.noted.surroundings: [这一条很要紧，可以的话今天就做。]
  plan.noted.unsure: [先记下了，如果这句不是要写进计划的，说“撤回”就行。, 写上了，不想要的话可以说“撤回”。]
  plan.in_passing: [不着急，这句我没有写进计划。, 你慢慢来，这句不记。]
  plan.nothing_to_undo: [刚才那句没有写进计划。想删更早的，就说“删掉”加上那条的内容。]
  plan.removed: ["好，“{written}”已经从计划里删掉了。"]
  plan.not_found: [我还没有删任何内容。可以先说“看看我的安全计划”，再照着原话说“把……从安全计划里删掉”。]
  plan.full: [这一步已经写满了，这条就没有加进去。]
  plan.skipped: [好，这一步先空着。, 没关系，以后再补。, 好，那先跳过。]
  plan.ideas: ["难受的时候想不出来很正常。有人会这样写：{examples}。", "给你几个别人写过的：{examples}。"]
  plan.nobody: [想不到一个人，心里一定不好受，这不是你的问题。这一步先空着，计划照样能用。]
  plan.nothing: [今天想不到也没关系，先空着。]
  plan.harmful: ["我明白你是想好受一点，可这样会让难熬的时候更危险，我就不写进去了。温和一些的办法有：{examples}。"]
  plan.not_written:
    - 这句我没有写进计划。要是现在更难受了就告诉我，也可以说“先不写了”，我们先聊。
    - 这句我先不记。你想停下来聊聊的话，随时都可以。
  plan.too_long: [谢谢你跟我说这么多。计划里每条短一点，到时候才好用。]
  plan.why: ["最难受的时候很难想办法，所以趁现在先想好。比如有人会写：{examples}。"]
  plan.paused: [好，先到这里，写过的都会留着。想接着写，就说“继续安全计划”。]
  plan.declined: [好，那就不写。哪天想写了，说一声“写安全计划”就行。]
  plan.read: ["这是你的安全计划。从第一步开始，不管用就往下走。\n{plan}\n"]
  plan.where: [在网页上点“立即求助”就能找到它，也可以随时对我说“看看我的安全计划”。]
  plan.unfinished: [想补充的话，就说“继续安全计划”。]
  plan.left_empty: [这次什么都没写也没关系。哪天想再试试，就说“写安全计划”。]
  plan.none: [你还没有写过安全计划。]
  plan.later: [等你安全一些，我们马上就写。眼下的计划只有一条：找个人到你身边来。]
  plan.recall:
    - "你在安全计划里写过“{entry}”，也许现在用得上。"
    - "你的安全计划里有一条是“{entry}”。"
    - "你之前给自己写过“{entry}”，可以试一试。"
  plan.welcome: ["你来啦，上次你很难受。你的安全计划还在，里面写着“{entry}”。"]
  lines.plan: ["在那之前需要找人的话，{lines}。"]
