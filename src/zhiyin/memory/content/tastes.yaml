# Likes, how they want to be talked to, and lasting feelings, in the form of facts.yaml.
- kind: preference
  slot: like
  importance: 2
  en:
    - I like {value}
    - '(?:i <adv>(?:love|like|enjoy|adore)|<im>(?:into|a (?:big |huge )?fan of)|<ive>always loved|my hobb(?:y is|ies are)) (?:(?:<w> ){1,2}and (?=<liked><end>))?(?P<value><pastime>)(?: a lot| so much)?<loose_end>'
    - 'i <adv>(?:love|like|enjoy) (?P<value><pastime>)(?= and )'
    - 'i <adv>(?:love|like) (?P<value>to (?:read|cook|bake|draw|paint|dance|sing|swim|run|hike|travel|write|knit|garden))<end>'
  zh:
    - 我喜欢{value}
    - '(?:<副>我<副>|平时)(?:很|最|特别|超级?|非常|挺|比较|蛮|好){0,2}(?:喜欢|热?爱|迷上了)(?P<value><消遣>(?:[和、]<消遣>){0,3})<止>'
    - '我的?爱好是(?P<value><消遣>(?:[和、]<消遣>){0,3})<止>'
- kind: preference
  slot: like
  importance: 2
  en:
    - My {what} is {value}
    - 'my (?P<what>favou?rite (?:food|book|movie|film|band|singer|song|colou?r|game|show|season|drink|author|sport|animal)) is (?P<value>(?!(?:not|on|about|being|gone|over|no|probably|[a-z]{3,12}(?:ing|ed))\b)<w>(?: (?!but|because|and (?:i|it|my|we)\b)<w>){0,5})(?:<stop>|(?= (?:but|because|and (?:i|it|my|we))\b))'
  zh:
    - 我{what}是{value}
    - '我(?P<what>最(?:喜欢|爱)的(?:食物|书|电影|乐队|歌手|歌|颜色|游戏|季节|作家|运动|动物))是(?P<value><字>{1,10}?)<止>'
- kind: preference
  slot: dislike
  importance: 2
  en:
    - I don't like {value}
    - 'i <adv>(?:hate|dislike|can''?t stand|(?:don''?t|do not) (?:really )?(?:like|enjoy)|no longer (?:like|enjoy)) (?P<value><pastime>)<end>'
  zh:
    - 我不喜欢{value}
    - '<副>我<副>(?:很|最|特别|超级?|非常|挺|比较){0,2}(?:讨厌|不太?喜欢|不爱|受不了|不再喜欢)(?P<value><消遣>)<止>'
- kind: preference
  slot: style.listen
  importance: 4
  about: others
  en:
    - I want to be listened to, not given advice
    - '(?:(?:don''?t|do not|stop) (?:give|giving) me|i (?:don''?t|do not) (?:want|need|like)(?: getting)?|no more) (?:any |your |unsolicited )?(?:advice|solutions)(?: please)?<end>'
    - 'i (?:just|only) (?:want|need) you to listen<end>'
  zh:
    - 我想要的是倾听，不是建议
    - '(?:你|以后){0,2}(?:别|不要|不用)(?:再|总是?|老是?|急着)?给我提?(?:建议|出主意|讲道理|讲大道理)<止>'
    - '我不(?:需要|想要|想听|喜欢听?)(?:你的)?(?:建议|大道理)<止>'
    - '(?:你|我只想你|我只需要你)只?要?听我说就(?:好|行|够|可以)<止>'
- kind: preference
  slot: style.advice
  importance: 4
  en: [I prefer practical advice, 'i (?:prefer|like(?: getting)?) (?:practical|concrete|actionable) (?:advice|steps|suggestions)<loose_end>']
  zh: [我喜欢具体的建议, '我(?:更|比较)?喜欢(?:具体|实际|实用)一?点?的(?:建议|办法)<止>']
- kind: preference
  slot: style.direct
  importance: 4
  about: others
  en:
    - I want to be spoken to directly
    - '(?:(?:just |i (?:want|need|prefer) you to |i like it when you )?(?:be|are) (?:more )?(?:direct|blunt|straight)(?: with me)?|(?:don''?t|stop) sugar-?coat(?:ing)?(?: it| things)?)(?: please)?<end>'
  zh:
    - 我喜欢有话直说
    - '(?:你|以后){0,2}(?:(?:跟我)?说话直接一?点|有话直说|(?:别|不要|不用)(?:跟我)?(?:绕弯子|拐弯抹角))(?:就好|就行|吧)?<止>'
- kind: preference
  slot: style.short
  importance: 4
  about: others
  en:
    - I prefer short replies
    - '(?:keep (?:it|your (?:replies|answers|messages|responses)) (?:short(?:er)?|brief)|i (?:prefer|like) (?:short(?:er)?|brief) (?:replies|answers|messages|responses))(?: please)?<end>'
  zh:
    - 我喜欢简短的回复
    - '(?:你|以后){0,2}(?:(?:回复|回答|说话?)得?(?:简?短|简洁)一?[点些]|(?:回复|回答)(?:别|不要)(?:太|那么|这么)长|我喜欢简短一?点?的回[复答])吧?<止>'
- kind: preference
  slot: style.questions
  importance: 4
  about: others
  en: [I prefer fewer questions, '(?:stop asking|don''?t ask|i (?:don''?t like|hate) (?:being asked|it when you ask))(?: me)? (?:so|too) many questions']
  zh: [我不喜欢被问太多问题, '(?:你|以后){0,2}(?:别|不要)(?:再|总是?|老是?|一直)?问我?(?:那么|这么|太)多(?:问题)?<止>']
- kind: preference
  slot: style.avoid
  importance: 4
  about: others
  en:
    - I don't want to hear “{value}”
    - '(?:don''?t|do not|stop|never) call(?:ing)? me <q>(?P<value>sweetie|honey|dear|buddy|friend|bro|sir|ma''am|<Name>)<q><end>'
    - '(?:stop (?:saying|telling me(?: to)?)|(?:don''?t|never) tell me to|i hate (?:it )?when you say|i hate being told to) <q>(?P<value>calm down|cheer up|relax|breathe|think positive|stay positive|sorry|it gets better)<q><end>'
  zh:
    - 我不想听到“{value}”
    - '(?:你|以后){0,2}(?:别|不要)再?(?:叫|喊)我<q>(?P<value>亲爱的|宝贝|宝宝|亲|[小老阿]<han>)<q><止>'
    - '(?:(?:你|以后){0,2}(?:别|不要)(?:再|总是?|老是?)?|我(?:最?讨厌|不喜欢)(?:别人|你))(?:[跟对]我说|说|叫我|让我|劝我)<q>(?P<value>加油|想开一?点|别想太多|坚强|振作|抱抱|深呼吸)<q><止>'

- kind: emotion
  importance: 3
  en:
    - I have been {what}
    - '<ive>been (?P<what>(?:feeling )?<so>(?P<value>(?P<who><feeling>)<cause>))(?: and <w>)?(?:<end>|(?= (?:<lately>|since|ever since)\b))'
    - '<ive>been (?P<what>(?:struggling|dealing) with (?P<value>(?P<who><feeling>)))<loose_end>'
    - '(?:(?:i <adv>feel|<im>feeling|(?:been )?feeling) |<im>)(?P<what><so>(?P<value>(?P<who><feeling>)<cause>))(?: and <w>)? (?:<lately>)<end>'
    - '(?:(?<=lately )|(?<=lately, )|(?<=recently )|(?<=these days ))(?:i feel |<im>(?:feeling )?)(?P<what><so>(?P<value>(?P<who><feeling>)<cause>))<end>'
    - '(?:<im>(?:always|constantly)|i (?:always|constantly) feel) (?P<what><so>(?P<value>(?P<who><feeling>)<cause>))<end>'
    - '<ive>felt (?P<what><so>(?P<value>(?P<who><feeling>)<cause>)) (?:<lately>|since)\b'
  zh:
    - 我这段时间{what}
    - '我?<近来>(?:以来)?我?(?P<what>(?:(?:因为|为了?|对)(?:(?![不没他她你])<字>){2,8}?|工作|学习|学业|生活|经济|上班)?<很>(?P<value>(?P<who><心情>)))(?:[和又]<心情>|得很|得不行|死)?<止>'
    - '<我>(?P<what>(?P<value>(?P<who><心情>)))了?(?:<多久>|很久|好久)了<止>'
- kind: emotion
  slot: feeling.stress
  importance: 3
  en:
    - I have been stressed by {value}
    - '(?P<value>work|school|my job|money|uni|college|my thesis) (?:has been <so>(?:stressing me(?: out)?|stressful|overwhelming)|is <so>(?:stressing me out|stressful)(?= <lately>))(?:<end>|(?= <lately>))'
- kind: emotion
  slot: feeling.sleep
  importance: 3
  en: [I have been sleeping badly, 'i (?:haven''?t|have not) been (?:sleeping(?: well| properly| much)?|able to sleep)(?:<end>|(?= <lately>))']
- kind: emotion
  ended: yes
  importance: 2
  en:
    - I no longer feel {what}
    - '(?:<im>not|i don''?t feel) (?:so |as )?(?P<what>(?P<who><feeling>)) any ?more<end>'
    - '(?:<im>no longer|i no longer feel) (?P<what>(?P<who><feeling>))<end>'
  zh:
    - 我不再{what}了
    - '<我>(?:不再|不|没有?)(?:那么|怎么|太)?(?P<what>(?!开心|快乐)(?P<who><心情>))了<止>'
