way_out:
  - say: 要是{situation}又冒出来，随时可以停下，摸一摸身边的东西。
    plain: 要是觉得不舒服，随时可以停下，摸一摸身边的东西。
    depth: essential

bridges:
  - say: 让刚才的体会沉淀一下。准备好了，我们换一种方式。
    depth: essential
  - say: 这个练习先到这里。带着同样的耐心，我们继续。
    depth: essential
  - say: 先歇一歇，不着急，然后再往下。
    depth: essential
  - say: 刚才做得怎么样，都没有关系。现在，我们换一个角度。
    depth: essential
  - say: 想让自己更舒服一点，现在正合适。接下来，是另一个练习。
    depth: essential
  - say: 这一段就到这里。还是这样的节奏，我们慢慢往下。
    depth: essential

bridges.sleep:
  - say: 让刚才的一切慢慢淡去。还醒着也没关系，时间还多。
    depth: essential
  - say: 不知不觉，我们换到下一段。
    depth: essential
  - say: 刚才那些，都不用记住。随意听着就好。
    depth: essential
  - say: 让它渐渐模糊，整个人再往床里沉一点。
    depth: essential
  - say: 还是什么都不用做。似听非听，就很好。
    depth: essential

anchors:
  - say: 走神了也没关系，这很平常。从这里继续就好。
    depth: essential
    pause: medium
  - say: 想要踏实一点的时候，就感觉一下身下的支撑，它一直都在。
    depth: essential
    pause: medium
  - say: 按你自己的节奏来，不用赶到哪里去。
    depth: essential
    pause: medium
  - say: 如果觉得有些吃力，可以先留意一下周围，歇一歇再回来。
    depth: essential
    pause: medium
  - say: 不一定要有什么特别的感觉，愿意留在这里，就够了。
    depth: essential
    pause: medium
  - say: 留意一下双手现在的位置，然后再慢慢继续。
    depth: essential
    pause: medium
  - say: 也许你在想，我做得对不对。不用担心，这样就可以。
    depth: essential
    pause: medium
  - say: 你可以比我说的更慢，也可以在哪一步多停一停。
    depth: essential
    pause: medium
  - say: 记得，想暂停，想结束，都由你决定。
    depth: essential
    pause: medium
  - say: 试试看，能不能再少用一点力气。
    depth: essential
    pause: medium
  - say: 如果思绪飘远了，就想一想，此刻自己在哪里，然后重新开始。
    depth: essential
    pause: medium
  - say: 也许会有点烦，有点无聊。它们也可以一起在这里。
    depth: essential
    pause: medium
  - say: 每一次发现走神，再回来，都是在练习。多少次都没关系。
    depth: essential
    pause: medium
  - say: 我会安静片刻，过一会儿再开口。
    depth: essential
    pause: long
  - say: 感觉一下房间里的温度，是偏凉，还是偏暖。
    depth: essential
    pause: medium
  - say: 对自己耐心一点，就像对一个刚开始学的人。
    depth: essential
    pause: medium

anchors.sleep:
  - say: 有念头经过，就当是远处有人在小声聊天。
    depth: essential
    pause: medium
  - say: 床一直稳稳托着你，不用你出一点力气。
    depth: essential
    pause: medium
  - say: 跟丢了也没关系，这里没有什么需要记住。
    depth: essential
    pause: medium
  - say: 不着急，一点都不着急，时间还很宽裕。
    depth: essential
    pause: medium
  - say: 我的声音，可以慢慢变成远处的背景。
    plain: 这些话，可以慢慢变成远处的背景。
    tags: [hearing]
    depth: essential
    pause: medium
  - say: 清醒也好，迷糊也好，半梦半醒也好。
    depth: essential
    pause: medium
  - say: 枕头在，被子在，你就在这个房间里。
    depth: essential
    pause: medium
  - say: 再少用一点力气，只是躺着就够了。
    depth: essential
    pause: medium
  - say: 要是又开始盘算事情，也不要紧。那些都可以等。
    depth: essential
    pause: medium
  - say: 现在安静一小会儿，然后我再轻轻说几句。
    depth: essential
    pause: long
  - say: 这会儿，没有谁在等你回答什么。
    depth: essential
    pause: medium
  - say: 慢一点很好，再慢一点，也很好。
    depth: essential
    pause: medium
  - say: 不用检查有没有效果，就这样躺一会儿。
    depth: essential
    pause: medium
  - say: 安静的一刻过去了，后面还有安静的一刻。
    depth: essential
    pause: medium
  - say: 哪句话不合心意，就随它过去，感觉一下床单就好。
    depth: essential
    pause: medium
  - say: 像现在这样，就已经是在休息了。
    depth: essential
    pause: medium
