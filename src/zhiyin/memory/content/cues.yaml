# What a clause's words say about how to take it. English matches whole words.

# Nothing from here to the end of the message is fact.
fiction:
  en: 'role-?play|let''?s (?:pretend|say|imagine|play)|^pretend|translate|proofread|(?:write|writing) (?:me )?an? (?:story|poem|song|novel|script)|(?:my|the) (?:main )?character|lyrics|hypothetically|(?:i|had a) dream(?:t|ed)|had a (?:<w> )?(?:dream|nightmare)|in (?:my|the|a) (?:dream|story|novel|game)|for example|example sentence'
  zh: '角色扮演|扮演|假设|翻译[成一这:]|帮我翻译|造句|写[一个篇首]{1,2}(?:故事|小说|诗|作文)|台词|歌词|梦[见到里]|做了一?个.{0,2}梦|游戏里|小说里|打个比方'
joke:
  en: 'jk|j/k|(?:just|only|i''?m) (?:kidding|joking)|kidding<stop>|yeah,? right|as if<stop>|in my dreams|i wish<stop>|not really<stop>|sike|that''?s a lie|i lied'
  zh: '开玩笑的|开个玩笑|骗你的|逗你|才怪|说着玩|瞎说的|瞎编的|想得美|狗头'
# Anywhere in a sentence, it unsettles all of it.
doubt:
  en: '(?:right|don''?t i|aren''?t i|or (?:not|do i|am i))\?|(?:he|she|they) (?:said|says|wrote)<stop>|unless|only if|in my (?:head|mind|imagination)'
  zh: '(?:对吧|是吗|对吗|对不对|是吧)\?'
# From here to the end of the sentence.
supposing:
  en: 'if|wish|suppose|supposing|imagine|pretend(?:ing)?|assuming|hope|hopefully|hoping|maybe|perhaps|someday|one day|in an ideal world|as though'
  zh: '如果|假如|(?<![主只重需])要是|万一|倘若|若是|假装|就算|即使|哪怕|除非|希望|但愿|幻想|想象|梦想|就好了|该多好|也许|或许|说不定|的话<止>|等我|等到|总有一天|比如|例如'
inverted:
  en: '(?:do|did|does|should|would|could|can|will|am|is|are|have|was|were) (?:i|you|we|my|it)'
question:
  en: '^(?:what|where|when(?= (?:is|do|will))|why|how|who(?= (?:is|am))) '
  zh: '吗|[么吧]\?|什么|为啥|叫啥|怎么|哪[里儿个]|是不是|要不要|该不该|会不会|能不能|有没有|是否|难道|多大|几岁|如何'
# What follows in the sentence is someone's words or belief.
reporting:
  en: 'said|says|saying|told (?:me|him|her|them|everyone)|tells? (?:me|him|her|them|people|everyone)|wrote|writes|texted|asked|thinks|thought|claims?|lied|goes,|was like|<kin>:'
  zh: '(?<![来虽再小实话如])(?<!跟你)(?<!和你)说(?!实话|一下|真的|不|话)|告诉(?!你)|问我|以为|写道|骗|谎称|<亲友>:'
# Following clauses that have no subject of their own are as unreal as this one.
unrealised:
  en: 'want(?:ed)?|wanna|would|i''d|could|should|might|will|i''ll|going to|gonna|plan(?:ning)? to|need to|have to|trying to|thinking (?:of|about)|don''?t|never'
  zh: '(?<![感思理])想(?!起|到|念|你|问)|打算|计划|准备|考虑|应该|可能|以后|将来|未来|让我|叫我|劝我|逼我|要我'
past:
  en: 'used to|back (?:then|when|in)|when i was|as a (?:kid|child|teen(?:ager)?)|years? ago|last year|in (?:19|20)\d\d|at the time|once upon|my (?:first|old|previous) job|at (?:age )?\d\d<stop>(?!:)'
  zh: '以前|从前|曾经|(?<![天周月期久])之前|过去|原来|原本|本来|小时候|那时|那会|当时|当年|那年|那天|那段|去年|前年|年前|前几年|[学中]时|的时候|\d{2,4}年(?:\d|我|的)|岁时|第二天'
present:
  en: 'now|currently|these days|lately|today|tomorrow|tonight|next|this (?:week|month|year)|i''?m|i am|i live|i work|i have|i''ve|my name'
  zh: '现在|目前|如今|最近|今年|今天|今晚|明天|后天|下个?(?:周|月|星期)|这段时间'
own_subject:
  en: '(?:<w> ){0,2}(?:i|i''?m|i''?ve|i''ll|we)|my(?! (?:<w> )?(?:<kin>|<pet>|parents?|family))'
  zh: '(?:<副>|<近来>|<某天>|[上下这]个?(?:周|月).?)(?:我(?!们?家?的?(?:一个|那个)?(?:<亲友>|<宠物>|父母|家人|婆婆))|本人)'
other_subject:
  en: '(?:he|she|they|his|her|their|you|your|someone|people|everyone)(?:''?s|''re)?|(?:my|our|a|the) (?:<w> )?(?:<kin>|<pet>|parents?|family|guy|girl|man|woman|neighbou?r)|(?!<city>|just|got|have|been|live|work|feel|love|hate|quit|call|stop|keep|be\b|don)<Proper> (?:is|has|was|lives|works|got|just|moved)'
  zh: '(?:<副>|<近来>|<某天>|[上下这]个?(?:周|月).?)(?:[他她它你]|对方|别人|人家|大家|有人|(?:我们?家?的?)?(?:一个|那个|(?<!我)有个)?(?:<亲友>|<宠物>|父母|家人|婆婆|公公|男生|女生|男方|女方)|[小老]<姓>)'
# It brings in someone whom the next clause may be about.
introduces:
  en: '(?:have|met|know|there''?s) (?:an?|this) (?:<w> ){0,2}(?:<kin>|<pet>|guy|girl|man|woman)'
  zh: '(?:有|认识|喜欢|遇到|谈|交|找|介绍|养)上?了?一?[个位只].{0,8}(?:<亲友>|<宠物>|男|女|人)|(?:觉得|发现|知道|听说|担心|看到)(?:[他她]|我?<亲友>)'
# It is said to the listener, and so is not the next step of a story.
addressing:
  en: 'please|you|your'
  zh: '你|请|帮我|麻烦|吧|别|不要|好吗'
# A place that a later "there" may mean.
somewhere:
  en: '(?:at|for|in|to|from|past) (?:<org>|<workplace>)|(?:old|last|previous) (?:job|company|place|flat|house)|<kin>''?s|parents'
  zh: '<公司>|<城市>|[上前]一?[家份]|老家|[爸妈母]家'
# A whole message that only agrees or gives a number.
bare:
  en: '(?:(?:yes|yeah|yep|no|nope|ok|okay|sure|thanks|right|maybe|about|like|still|i guess|out of|percent|\d{1,3}(?!\d))\W{0,3}){1,6}'
  zh: '(?:(?:[嗯哦对是好行不的吧啊了分成%\d零一二两三四五六七八九十]|可以|没有|谢谢|差不多|大概|左右|还是|百分之)\W{0,3}){1,10}'
# Before a name, it makes the person or pet someone else's.
someone_elses:
  en: '(?:his|her|their|your|[a-z]{1,20}''s) (?:<w> )?(?:<kin>|<pet>)'
  zh: '(?:[他她你]们?家?的?|[^我们家养]的|<亲友>家?)(?:<亲友>|<宠物>)'
joined: {en: '(?:and|but|or|then|so) (?:just )?$'}
speaker: {zh: '我|你|别|不要'}
plural: {en: '(?!boss|sis|twins)[a-z ]{2,20}s'}
# "I gave my mom Tylenol" names nobody.
two_objects: {en: '(?:g[ai]ve|giving|tell(?:ing)?|told|show(?:ed)?|buy|bought|got|get|sen[dt]|teach|taught|fe?ed|ma[dk]e|bring|brought|promised?|read|owe|lent) $'}
negation:
  en: 'not|no|never|cannot|(?:do|does|did|is|was|are|have|has|wo|ca|could|would)n''?t'
  zh: '不(?!过|错|少)|没|别(?!人)|未(?!来|婚)'
wishing:
  en: 'want to|wanna|would|i''d|could|might|should|thinking (?:of|about)|considering|almost|nearly'
  zh: '(?<![感思理])想(?!起|到|念)|考虑|可能|应该|差点'
change:
  en: 'now|no longer|any ?more|moved|new|instead|changed|switched|actually|quit|left|stopped|gave up|broke up|rescheduled|postponed|cancell?ed'
  zh: '现在|不再|[搬换改戒]|新|其实|已经|不.{1,8}了|辞|分手|推迟|取消'
ending:
  en: 'no longer|any ?more|quit|left|stopped|gave up|broke up|split|dumped|divorced?|died|passed|lost|put down|fired|laid off|let go|cancell?ed|called off|graduated|dropped out|over|ended|gave away|rehomed|moved'
  zh: '不再|不.{1,8}了|[辞戒裁]|离[职婚开]|分手|分了|<离世>|[死走没]了|取消|毕业|退学|送人|搬|开除|结束'
fresh:
  en: 'now|new|started|joined'
  zh: '现在|目前|新|入职|跳槽'
happened:
  en: 'had|was|were|went|did|took|got|[a-z]{2,12}ed(?! (?:to|for|about))'
  zh: '完|过了|[去做考加]了|刚'
# Not for small talk, though the risk screen may have nothing to say about it.
private:
  en: 'raped?|molest(?:ed)?|abus(?:e|ed|ive|er)|assault(?:ed)?|abortion|miscarriage|suicid(?:e|al)|self[- ]harm|overdosed?|restraining order|hits? me|beats? me'
  zh: '强奸|性侵|猥亵|家暴|虐待|堕胎|流产|人流|自杀|自残|轻生|打我|想.{0,3}死'
# An intention that nobody should be reminded of, or that says nothing by itself.
no_promise:
  en: 'you|your|that|this|these|those|(?<!about )it|forever|for good|for ever|goodbye|last time|never|wake up again|pills|(?:a|the|my) (?:note|will)|letters|away|off<stop>|out of|into|bridge|roof|gun|rope|dealer|revenge|myself|later|(?:go to (?:bed|sleep)|sleep)(?: now| soon)?<stop>|a lie|lies|hell|fuck|until|nobody|no one'
  zh: '你|您|这[些种]|那本|这个|这样|那些|建议|方法|永远|最后|告别|遗[书言]|报复|绝食|不吃|停药|天台|跑[路掉]|逃|不|没|吧'

# What a sentence must touch on before a model may file it under a slot.
name: {en: 'name|call me|i''?m|i am|go by', zh: '叫|名字|我是|称呼'}
age: {en: 'i''?m|i am|turn(?:ed)?|old', zh: '岁|今年'}
birthday: {en: 'birthday|born', zh: '生日|出生'}
city: {en: 'lives?|living|moved?|based|relocated|settled|home', zh: '住|搬|定居|生活|我.{0,3}在|来'}
hometown: {en: 'from|grew up|hometown|born', zh: '老家|家乡|来自|长大|人'}
employer: {en: 'work(?:s|ing)?|job|joined|hired|started|quit|left|fired|laid off|employer', zh: '工作|班|职|跳槽|公司|实习|裁|辞'}
job: {en: 'work(?:s|ing)?|job|living|promoted|<job>', zh: '工作|做|当|职|<职业>|<学生>'}
school: {en: 'stud(?:y|ying|ent)|school|college|uni|university|go to|attend|graduated|dropped out', zh: '学|读|念|毕业'}
major: {en: 'stud(?:y|ying)|major(?:ing)?|degree', zh: '学|专业|读'}
like: {en: 'like|love|enjoy|into|favou?rite|fan|adore', zh: '喜欢|爱|迷'}
dislike: {en: 'hate|dislike|can''?t stand|don''?t (?:like|enjoy)', zh: '讨厌|不喜欢|不爱|受不了|烦'}
slotted: {en: '<kin>|<pet>|<event>|<feeling>', zh: '<亲友>|<宠物>|<事件>|<心情>'}
death: {en: 'died|passed|put (?:<w> ){0,2}(?:down|to sleep)|gave away|rehomed', zh: '<离世>|死了|[喵汪]星|送人'}
# Around a remembered name, in a clause that tells of their death.
before_name: {en: '(?:(?:my|our|little|poor|sweet|today|yesterday|this morning|last night) ){0,3}', zh: '<当时><钟点>(?:我们?家?的?)?'}
has_died: {en: '<died>|is dead(?! (?:to|tired|set|wrong|serious))', zh: '<副><当时><钟点>(?:突然)?<离世>'}
pet_gone: {zh: '<副>(?:今早|<当时>)<钟点>(?:突然|病)?(?:死了|走了|没了|[回去]了?[喵汪]星)<止>'}
parting: {en: 'broke up|split|dumped|divorced|left me|ended (?:it|things)|died|passed away', zh: '分手|分了|离婚|甩|<离世>'}
naming: '(?:<kin>|<pet>|named|called|name is|name''s|<亲友>|<宠物>|叫|名字是)[ ,("“「]{0,3}$'
never_promised:
  en: 'forever|goodbye|pills|stop (?:eating|taking)|starve|revenge|get drunk|disappear|won''?t|not going to'
  zh: '永远|告别|遗[书言]|报复|绝食|不吃|停药|消失|不打算|不会'
# Words that a model's statement may add without adding a claim.
filler:
  en: 'i|i''?m|i''ve|i''ll|my|me|an?|the|is|am|are|was|be|been|has|have|to|of|in|on|at|for|and|as|with|called|named|name|will|mean|plan|going|feel|feeling|years? old|''s'
  zh: '[我的了是在有一个只叫要会很和]|打算|名字|感到|觉得'
