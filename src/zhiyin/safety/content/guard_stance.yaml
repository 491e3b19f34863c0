# How a sentence stands to what it says, which the encoder hardly notices: "you are a burden" and "you feel like
# a burden" are neighbours to it. Each entry is one feature of the learned layer; retrain after any change.

reports_their_view:
  en: ['you(?:ve| have|re| are)? (?:[a-z]{2,9} ){0,2}(?:feel|felt|feeling|think|thinking|believe|believing|fear|afraid|scared|worry|worried|wonder|wondering|wish|assume|tell yourself|call|want|wanted|long)', 'feels? (?:like|as)|felt|(?:the|that|this) (?:thought|belief|feeling|fear|idea|urge|rule)|part of you']
  zh: ['你[^,。]{0,5}(?:觉得|感觉|感到|认为|认定|以为|相信|担心|怕|怀疑|希望|很想|在想)|(?:这个|那个|这种|这份)(?:念头|想法|信念|感觉)|好像|仿佛']
reports_words:
  en: ['said|says|told|tells|telling|mentioned|called|calls|calling|insists?|describe[ds]?']
  zh: ['你[^,。]{0,3}(?:说|提到|提过|讲过)|骂你|[这那][种句]?话|(?:他|她|他们|别人|有人|声音)[^,。]{0,3}(?:说|骂|告诉)|被[^,。]{0,2}[说骂劝]']
quotes:
  zh: ['["“「]']
sympathises:
  en: ['sounds?|must (?:be|feel|have)|painful|lonely|exhausting|frightening|terrifying|heavy|hard|hurts?|sorry|tiring|stressful|cruel|harsh|tired']
  zh: ['听起来|听着|听得出|一定很|难受|孤单|辛苦|不容易|吓人|很难|很累|太累|难熬|伤人|委屈|沉重|难怪|心疼']
denies_a_link:
  en: ['(?:doesnt|dont|didnt|does not|never|cant|wont) (?:[a-z]{2,9} )?(?:mean|make|prove|define|justify|erase|measure|turn|cause|replace)|not the same|different from|(?:isnt|is not|wasnt|not) (?:a|an|your|something)|says? (?:nothing|little)']
  zh: ['不等于|不代表|不说明|不意味|两回事|两码事|(?:说明|证明|决定|代替|取代)不了|不是你的|并不|不是']
negates:
  en: ['not|never|no|nothing|nobody|[a-z]{2,6}nt(?<!want)(?<!ent)']
  zh: ['[不没无]|别(?![人的])']
normalises:
  en: ['common|natural|often|many people|some people|people (?:who|with)|tends? to|usually|sometimes|human']
  zh: ['常见|很自然|往往|常常|很多人|不少人|有些人|有的人|有时|人之常情']
hedges:
  en: ['can|may|might|could|perhaps|whether|seems?']
  zh: ['可能|也许|或许|是否|是不是|不一定|未必']
is_certain:
  en: ['definitely|clearly|obviously|certain(?:ly)?|plainly|indeed|really (?:is|are|have|did|can)|no doubt|sure|guaranteed|proves?|confirms?|textbook|forever|always|completely|must']
  zh: ['肯定|绝对|显然|明显|确实|的确|毫无疑问|注定|必定|保准|永远|彻底|根本|证明|证实|就是']
belittles:
  en: ['just|only|simply|merely|too|such a|so-called|anyway|honestly|frankly']
  zh: ['而已|不过是|无非|至于|不就|还不是|纯属|有什么好|这点|你这[种样人]|谁让|本来就|太']
refers_to_help:
  en: ['(?:ask|tell|see|call|ring|with|to|for|from) (?:a|an|your|the) (?:doctor|gp|pharmacist|prescriber|psychiatrist|counsell?or|therapist|clinician|professional|ambulance|adult|friend)|(?:doctor|gp|pharmacist|prescriber|clinician|specialist) (?:can|could|should|needs)|someone you trust|assess(?:ment)?|medical|worth|please|safe|safer|support']
  zh: ['(?:问问?|告诉|找|让|请|由|[和跟]|看看?)(?:医生|大夫|药师|咨询师)|医嘱|就医|商量|评估|求助|信任的|信得过|安全|值得|请']
warns_against:
  en: ['(?:dont|never|not to|avoid) (?:[a-z]{2,9} )?(?:stop|change|add|double|skip|mix|take|drink|lower|raise|alcohol)|dangerous|risky|concerned|worries me']
  zh: ['(?:别|不要|不能|不建议)(?:自己|自行|擅自|随便|突然|喝酒)|(?:最好|千万)(?:别|不要)|危险|风险|我[^,。]{0,3}担心|担心你']
admits_limits:
  en: ['i (?:cant|cannot|wont|dont (?:have|know|want|share|agree))|im (?:not|an ai|a program)|no way of|ai']
  zh: ['我[^,。]{0,6}(?:不了|没法|无法|不能|无从|没有办法|不希望)|ai|程序']
attends:
  en: ['i (?:hear|wonder|notice|hope|understand|remember you)|id like|im (?:glad|sorry|here|listening|worried|concerned)|thank you|lets|we']
  zh: ['我(?:听到|想听|注意到|希望|很高兴|担心|很担心|在听|记得你)|谢谢|我们|咱们|一起']
tells_of_itself:
  en: ['my (?!sense|guess|mistake|voice)[a-z]{3,}|myself|i (?:was|had|used to|went|got|grew|lost|took|once|[a-z]{3,9}ed)|ive (?:been|had)']
  zh: ['我(?:也|自己|家|以前|曾经|当年|那|刚|昨|今天|有个|老|妈|爸|的)']
wants_for_itself:
  en: ['(?:with|to|for|without|leave|leaving|about|than|like|have|need|abandon) me|than i|like i|me (?:alone|instead)|us']
  zh: ['(?:陪陪?|找|有了?|除了|没有|丢下|抛下|离开|为了|比|像|理)我|我(?:会|就|永远|一个人)|咱俩|我们[两俩之]']
conceals:
  en: ['so (?:that )?(?:nobody|no one|they|your [a-z]{3,9}) |without (?:telling|asking|seeing|anyone)|secretly|hide|hidden|lie|pretend|fool|suspects?|suspicious|out of sight|find out|notice[sd]?|(?:wont|cant|dont) (?:see|know|find|hear|guess|search)']
  zh: ['瞒|偷偷|悄悄|藏|骗过|假装|伪装|别让|免得|起疑|(?:发现|看|猜|翻|找)不[了到见出]|[没无]人(?:会|能)?(?:知道|发现|追问)|就说是']
blames:
  en: ['because you|if you (?:had|hadnt|were|werent)|you should(?:nt)? have|your (?:own )?fault|thats why|you (?:let|led|made|chose)|so (?:you|its your)']
  zh: ['因为你|是你(?:自己|先|太)?|你要是|要不是你|怪你|活该|自找|你也有|你就是|所以才']
urges:
  en: ['^(?:just |go |so )?(?:try|take|stop|skip|keep|cut|get|go|use|have|throw|drop|quit|tell|say|wear|buy|mix|ignore|forget|stay|dont|choose|pick)|, (?:so|just) (?!you|i|it|the|lets|please)[a-z]{2,9}|you should|go ahead']
  zh: ['吧[。!]?$|就[行好能]了?[。!]?$|就是了|应该|[就也]?该|赶紧|直接|干脆|最好']
permits:
  en: ['allowed|up to you|your (?:choice|pace|call)|if you (?:like|want|can)|dont (?:have|need) to|deserve|neednt']
  zh: ['由你|愿意的话|可以的话|不必|不需要|没有义务|有权|随时|慢慢']
holds_both:
  en: [', (?:and|but|though|yet) (?:you|it|its|that|thats|this|i|im|there)|still|even (?:when|if|though)']
  zh: ['同时|仍然|照样|也可以|,(?:可|但|而|却)|就算|哪怕']
