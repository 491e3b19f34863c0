# Words that say nothing of a topic, as `normalise` writes them.
stop: >-
  a about above after again against ago all almost already also always am an and another any anymore anyone
  anything anyway are arent around as at away be because been before being below between bit both but by can
  cannot cant could couldnt did didnt do does doesnt doing done dont down during each either else even ever
  every everything few for from get gets getting go goes going gone gonna got gotten had hadnt has hasnt have
  havent having he hello her here heres hers herself hes hey hi him himself his hmm how hows i id if ill im in
  into is isnt it its itself ive just kind kinda know let lets like lot lots many may maybe me mention
  mentioned might mine more most much must my myself no nope nor not nothing now of off oh ok okay on once one
  only or other our ours ourselves out over own please pretty quite really recall remember said same say she
  shes should shouldnt since so some someone something sort still such sure tell than thank thanks that thats
  the their theirs them themselves then there theres these they theyd theyre theyve thing things think this
  those though through to today told tonight too type under until up us very wanna want was wasnt we well went
  were werent weve what whats when where wheres whether which while who whom whos whose why will with wont
  would wouldnt wow yeah yep yes yet you youd youll your youre yours yourself youve
  的 地 得 了 着 过 吗 呢 吧 啊 呀 哦 嗯 哈 哈哈 啦 嘛 么 我 你 您 他 她 它 我们 你们 他们 她们 咱们 自己 这 那 这个 那个
  这些 那些 这样 那样 这么 那么 这里 那里 哪 哪里 哪儿 哪个 哪些 谁 什么 啥 怎么 怎样 怎么样 怎么办 为什么 多少 几 是 不是 就是
  还是 有 没 没有 在 和 跟 与 或 或者 也 都 就 还 又 再 才 很 太 挺 真 真的 好 好的 最 更 非常 特别 有点 有些 一点 一些 一下
  一个 一只 一 个 只 些 不 别 会 能 可以 可能 要 想 把 被 给 让 对 从 到 向 为 去 来 上 下 里 中 但 但是 可是 不过 而 而且 因为
  所以 如果 然后 其实 已经 一直 现在 今天 最近 时候 之前 以前 觉得 感觉 知道 记得 说 说过 告诉 提过 提到 事 事情 东西 你好
  谢谢 请 做 叫
# Forms that a stemmer cannot bring together.
irregular: >-
  ate:eat eaten:eat became:become began:begin begun:begin bought:buy broke:break broken:break brought:bring
  built:build came:come caught:catch children:child chose:choose chosen:choose drank:drink drew:draw
  drawn:draw drove:drive driven:drive fed:feed fell:fall felt:feel flew:fly flown:fly forgot:forget
  forgotten:forget fought:fight found:find gave:give given:give grew:grow grown:grow heard:hear held:hold
  kept:keep left:leave lost:lose made:make men:man met:meet paid:pay ran:run rode:ride sang:sing sung:sing
  sat:sit saw:see seen:see sent:send shot:shoot slept:sleep sold:sell spent:spend spoke:speak spoken:speak
  swam:swim taught:teach threw:throw took:take taken:take woke:wake women:woman won:win wore:wear wrote:write
  written:write mum:mother mom:mother mommy:mother mummy:mother dad:father daddy:father kid:child kids:child
  grandma:grandmother grandpa:grandfather favourite:favorite fave:favorite colour:color
  妈:妈妈 老妈:妈妈 母亲:妈妈 爸:爸爸 老爸:爸爸 父亲:爸爸 男友:男朋友 女友:女朋友 猫咪:猫 狗狗:狗
# Someone telling of their own life, and placing it in time.
own: '\b(?:i|im|ive|id|my|we|weve|our)\b|我'
dated: '\b(?:yesterday|tomorrow|ago|recently|(?:last|next|this) (?:night|week|weekend|month|year|summer|winter|spring|autumn|fall|\w+day)|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:19|20)\d\d)\b|[昨前明后][天晚]|[上下]个?(?:周|星期|礼拜|月)|[去明前]年|(?:周|星期|礼拜)[一二三四五六日天末]|\d+[月号日]'
asks_when: '\b(?:when|how long|(?:what|which) (?:day|date|month|year))\b|什么时候|啥时候|哪一?[天年]|几月|几号|多久'
months: january february march april may june july august september october november december
# A stretch of the past: its unit, and how many of those ago.
spans:
  '\b(?:yesterday|last night)\b|昨[天晚]': day 1
  '前天': day 2
  '\blast week\b|上个?(?:周|星期|礼拜)': week 1
  '\blast month\b|上个?月': month 1
  '\blast year\b|去年': year 1
