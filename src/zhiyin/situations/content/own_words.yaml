# What may be said back in the person's own words. Regexes over the message as typed, ignoring case.
en:
  duration: '\b(?:felt|feeling|been|going on|lasted|slept)\b[^.,;!?]{0,30}?\bfor (?:about |over |almost |nearly |the (?:last|past) )?(?P<words>(?:a few|several|two|three|four|five|six|seven|eight|nine|ten|[2-9]|1\d) (?:weeks|months|years))\b'
  # A length of time that belongs to something other than the trouble.
  not_duration: '\b(?:together|married|dating|friends|working|worked|living|known|sober|clean|with|at|seeing|dated)\b'
  # Only a whole clause with its own subject and a modal, which survives the change of pronouns.
  worry: '\bI(?:''m| am)? (?:so |really |very |just |also )?(?:afraid|scared|worried|terrified|worry|fear) (?:that )?(?P<words>(?:I|he|she|they|it|things|people|nobody|no one|my \w+)(?:''ll| will| won''t| might| may) [a-z'' ]{3,50}?)\s*(?:[.!]|$)'
  not_worry: '\b(?:you|your|am|was|we|us|our|and|but|because|so|if|die|dead|kill|hurt|hit)\b'
  pronouns: {"I": you, "I'll": "you'll", "I'm": "you're", "I've": "you've", "I'd": "you'd", me: you, my: your, mine: yours, myself: yourself}
  # Only a longing, a difficulty or a grievance: a plain detail said back sounds absurd.
  quote: '(?:^|[.!] +)(?:(?:yes|yeah?|no|well|and|but|so|honestly),? )?(?P<words>(?:I (?:just |really |still )?(?:miss|wish|can''?t|keep|used to|never|don''?t feel|feel like|always end up)|(?:he|she|they|nobody|no one) (?:never|always|won''?t|keeps?|ever|(?:doesn|didn|don)''?t even))(?: [a-z'']{1,14}){2,9})(?=[.!]|$)'
  # Verdicts on themselves, harm, sex, swearing, and anything said to or asked of Zhiyin.
  not_quote: '\?|\b(?:you\w*|u|I(?:''?m| am| was)(?! \w+ing\b)|myself|deserve\w*|fault|hate\w*|stupid|ugly|fat|worthless|useless|loser|failure|burden|idiot|trash|die\w*|dead|kill\w*|hurt\w*|hits?|beat\w*|rap\w+|touch\w*|sex\w*|fuck\w*|shit\w*|bitch\w*|pills?|tablets?|meds|knife|blades?|rope|gun|bridge|roof|cut\w*|jump\w*|end\w* it|disappear\w*|go on|wake up|agree|guess|think so|hope so)\b'
zh:
  duration: '(?:持续|这样|失眠|睡不好|状态)了?(?:已经|都)?(?:有|快|差不多)?(?P<words>(?:好几|[两二三四五六七八九十2-9])(?:个多?月|个星期|周|年多?)|大?半年多?|一年多)(?![前后级])'
  not_duration: '在一起|结婚|恋爱|工作了|认识'
  worry: '(?:^|[，。！,.]|我)(?:真的|也|还是?|总是|就是|一直|又|很|好|特别|有点)*(?:担心|害怕|怕)(?P<words>(?:自己|我|他们?|她们?|别人|大家|以后|父母|爸妈)[^，。！？,.!?；、\s]{0,8}?(?:会|不[了上好到过起下]|不能|无法)[^，。！？,.!?；、\s]{0,12}?)[吧啊呀]?(?:[。！!.，,]|$)'
  not_worry: '你|您|我们|死|杀|打|伤害|怎么办|会不会|吗|呢'
  pronouns: {我: 你}
  quote: '(?:^|[。！，])(?:但是?|可是|而且|就是|其实)?(?P<words>(?:我(?:真的|还是|就是)?(?:很想念|舍不得|放不下|总是|老是|从来|没办法|做不到)|[他她]们?(?:从来|从不|总是|老是|根本不))[一-鿿]{2,12}?)[吧啊呀]?(?=[。！]|$)'
  not_quote: '[?？你您死杀打伤性恨蠢笨丑胖吗呢]|[药刀绳楼桥跳割炭]|消失|结束|解脱|活|没用|废物|垃圾|失败|不配|活该|我的错|累赘|我(?:就|真|只)?是|谢|妈的'
