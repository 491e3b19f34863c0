# Completes a reply that a crash cut short.
interrupted: 抱歉，刚才说到一半断了，你想说的时候接着说就好。
# After a provider's content filter has refused a message, which may have been about danger.
refused:
  - 模型服务没有接收这条消息，我可能漏掉了些什么，这不是你的错。如果这事关系到你的安全，请直接告诉我，我们先说这个。
  - 这条消息被模型服务拦下了，我只读懂了一部分。要是你有危险，或者有伤害自己的念头，直说就好，我还能陪你想办法。
  - 模型服务不肯处理这一条，所以我读得不够细。如果你现在觉得不安全，请告诉我，这是最要紧的。
privacy:
  stored: 对话加密存在安装知音的那台电脑上，我不会通知任何人，不过掌管那台电脑的人有办法看到。
  private: 这是无痕对话，不会保存，不会记住，也不会通知任何人；如果你看起来有危险，只会留下风险等级和时间。
  unkept: 这段对话知音不会保存，不会记住，也不会通知任何人，不过你正在用的软件可能会留下记录。
  # Where an operator has turned alerts on. A sentence about them follows.
  stored_with_alerts: 对话加密存在安装知音的那台电脑上，不过掌管那台电脑的人有办法看到。
  private_with_alerts: 这是无痕对话，不会保存，也不会记住；如果你看起来有危险，只会记下风险情况和时间，不记你说的话。
  local: 它不会被发到别的地方。
  remote: 为了生成回复，它还会发给 {hosts} 的模型服务。
  and: " 和 "
notices:
  ai: 知音是 AI，不是真人，也不是咨询师。
  break: 我们已经聊了很久，可以喝口水、活动一下，或者歇一歇。也提醒一句，我是 AI，不是真人；对话会留着，不用着急。
memory:
  not_found: 这个我在记忆里没有找到。
  private_ask: 在无痕对话里，我不翻看记忆，也不记新的。你可以在普通对话里问我，或者直接在这儿告诉我。
  private_forget: 这段无痕对话一结束，说过的话就都不会留下。想让我忘掉别的对话里的事，请在普通对话里告诉我。
  failed_ask: 我这会儿读不到记忆，也不想瞎猜。请过一会儿再问我一次。
  failed_forget: 出了点问题，我不能确定已经忘掉了。请过一会儿再跟我说一次。
# When they ask, outside a session, to leave a subject alone.
boundary:
  lasting: 好，除非你自己提起，不管在知音的哪里，我都不会再提这个。
  today: 好，今天不聊这个，除非你自己提起。
  private: 好，除非你自己提起，这段对话里我不会再提这个。
  failed: 刚才没能记下来，要是我不小心提到，请再提醒我一次。
  onward: 想聊什么都可以，慢慢来。
asides:
  away: [不急，我等你。, 好，回来再接着说。, 没事，这边不着急。]
  back: [没关系，我们接着来。, 没事，不耽误。, 好，我们接着刚才的说。]
  small_talk: [嗯，身边有点动静很正常，想先顾一下也可以。, 好，不着急，我们慢慢来。]
  identity:
    - 我是 AI，叫知音，不是真人，这些话也不是谁在背后打的。
    - 我确实是 AI，这头没有真人，也没有咨询师。
    - 想再确认一下很正常。我是 AI，不是真人。
  identity_briefly: [我是 AI，不是真人。]
  onward: [想说什么，慢慢说就好。, 你说，我听着。, 说多说少都可以。]
meditation:
  ready: 给你准备了一段五分钟的冥想，随时都可以停。做完以后如果愿意，回来跟我说说感觉怎么样。
  private: 冥想会保存下来方便重听，所以在无痕对话里我不做。现在可以先感受一下双脚踩着地面，再慢慢数出三种听得到的声音。
choices:
  confirm_everything: [确定，全部忘掉, 先不删]
  go_back: [回去接着聊]
  back_to_session: [回到深谈]
