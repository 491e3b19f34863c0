# How an answer is told from a remark about something else. Patterns are searched in normalised text:
# lower case, simplified characters, ASCII punctuation and no apostrophes.

# What an answer to each kind of question tends to hold.
forms:
  duration:
    - '\b(?:days?|weeks?|months?|years?|since|ago|ages|always|forever|recently|lately|started|began|while|long time)\b'
    - '[天周月年]|星期|以后|开始|一直|很久|好久|最近|从小|学期'
  time:
    - '\b(?:when(?:ever)?|every|before|after|during|mornings?|afternoons?|evenings?|(?:to)?nights?|\w+days?|tomorrow|weekends?|lunch\w*|dinner|bedtime|noon|ish|oclock|minutes?|hours?|christmas|anniversary|six|seven|eight|nine|ten)\b|\d'
    - '\d|时候|每[次当天]|[早晚][上晨饭]|[半深]夜|[上中下]午|周.|[明今后][天早晚]|[点时]|分钟|下[班课]|[饭睡][前后]|生日|过年|春节|清明'
  event:
    - '\b(?:when(?:ever)?|every ?time|each time|before|after|during|yesterday|today|ago|last \w+|this (?:morning|week)|(?:mon|tues|wednes|thurs|fri|satur|sun|week)days?|mornings?|evenings?|nights?|weekends?|meetings?|deadlines?)\b'
    - '\b(?:i|we|he|she|they|someone|my \w+) (?:just )?(?:\w{2,}[^e]ed|said|told|got|was|were|went|came|saw|had|sent|left|took|made|gave|forgot|lost|woke|put|didnt)\b'
    - '时候|时$|每[次当天个]|一.{1,12}就|[早晚][上晨]|[半深]夜|周.|[昨前今那几][天晚]|上次|刚才|开会|之[前后]|[看想听收]到|被|[说骂问催][我了]|[让把]我'
  feeling:
    - '\b(?:fe(?:el|lt)\w*|anxi\w+|sad\w*|ang[er]\w+|drained|tired|exhaust\w+|scared|afraid|fear\w*|panic\w*|dread\w*|guilt\w*|a?shame\w*|embarrass\w+|humiliat\w+|hurt\w*|lonel\w+|numb|empty|flat|heavy|tight|tense|wound up|nervous|stress\w*|overwhelm\w*|frustrat\w+|furious|annoy\w+|irritat\w+|upset|awful|terrible|horrible|worse|better|relie\w+|\w+less|small|stupid|sick|low|down|cr(?:y|ied|ying)|froze|shak\w+|worr\w+|rage|resent\w*|jealous\w*|urge|miserable|bad|calm\w*|chest|stomach|heart)\b|^like\b'
    - '感[觉到受]|觉得|[慌怕累烦气闷恨羞愧哭紧沉堵木空痛苦]|焦虑|难[过受]|委屈|孤[独单]|无[力助奈]|失[望落]|不安|自责|内疚|丢[人脸]|绝望|压抑|崩溃|愤怒|伤心|轻松|好[一些点多]'
  thought:
    - '\b(?:th(?:ink|ought)\w*|(?:tell\w*|told|say\w*|said) (?:to )?myself|what if|fault|afraid|scared|worr\w+|fear|wonder\w*|believe|should\w*|must|never|nobody|no one|everyone|going to|will|wont|theyll|hell|shell|theyd|failure|useless|stupid|idiot|loser|lazy|weak|selfish|burden|fraud|enough|pointless|no point|wrong with me|if only|feel like)\b'
    - '^(?:that|why|how|what (?:kind|sort) of)\b|\b(?:ill|id|i (?:cant|always|hate|dont deserve)|im (?:not|an?|so|too|such|just))\b|\bhere we go\b|["“]'
    - '觉得|[在就会心总老]想|想着|(?:跟|对|告诉)自己|万一|要是|如果|肯定|一定|永远|应该|不该|[怕错]|担心|完[了蛋]|没有?[用人救]|不[够行配好]|都[是怪]我|配不上|不在乎|凭什么|废物|失败|为什么|怎么|是不是|会不会|又来了|[不做考][不好到上]{2}|["“]'
  rule:
    - '\b(?:must\w*|should\w*|ought|ha(?:ve|s) to|got to|needs? to|supposed to|cant|cannot|never|not allowed|only \w+ if|if i|always be|perfect\w*)\b|^(?:be|get|do|keep|make|have|not)\b'
    - '必须|应该|不该|一定|得[^了很]|不[能许可]|要|只有|才[行算能]|完美'
  person:
    - '\b(?:\w*friends?|mates?|sisters?|brothers?|mum|mom|mother|dad|father|parents?|partner|wife|husband|son|daughter|aunt|uncle|cousin|gran\w*|family|colleagues?|boss|manager|teacher|tutor|neighbou?rs?|\w+mates?|doctor|gp|counsell?or|helpline|service|group|club|bank|hr|knows?|told|nobody|no one|anyone|someone|people|alone|myself|mine|own|he|she|they)\b'
    - '朋友|闺蜜|[姐妹哥弟妈爸姨舅奶姥]|父母|老[公婆师板]|对象|[男女]友|家[里人]|同[事学]|室友|领导|医生|热线|知道|说过|没人|自己|[他她]'
  doing:
    - '\b(?:i|we) (?:have (?:a (?:couple|few|glass|drink|bath|nap|cup)|some)|listen|read|run|smoke|pray|write|ring|could|can|would|might|will|usually|normally|just|try|tried|tend|used to|go|went|keep|kept|took|take|do|did|stay\w*|call\w*|watch\w*|play\w*|talk\w*|walk\w*|scroll\w*|drink|drank|eat|ate|cr(?:y|ied)|sle(?:ep|pt)|work(?:ed)?|carried|pushed|said|told|left|shut)\b'
    - '\b(?:ill|id|ive tried|maybe|perhaps|probably|helps?|helped)\b|^(?:just )?(?:\w{2,}ing|go|call|ring|ask|tell|take|write|make|open|put|turn|try|talk|text|send|get|do|say|walk|read|sit|leave|start|stop|set|step|count|breathe|keep|have)\b'
    - '^(?:just |usually |mostly )?(?:an? |some )?(?:\w+ of )?(?:wine|beer|drink|cigarette|tea|bath|walk|run|music|tv|netflix|gym|yoga|food)s?\b'
    - '可以|打算|试|[就先去会]|一般|通常|平时|[刷看听吃喝睡走跑写找打问玩扛忍]|散步|运动|也许|要不'
  strength:
    - '\b(?:good (?:at|with)|good \w+er|proud|got(?:ten)? through|g[ei]ve up|giving up|kept going|keep going|helped|helps|stubborn\w*|determin\w+|resilien\w+|patien\w+|kind(?:ness)?|caring|loyal\w*|reliable|funny|humou?r|creative|organi[sz]ed|honest\w*|strong\w*|brave|hard.?work\w*|listen\w*|faith|friends?|family|kids|managed|got out|surviv\w+|i (?:can|still|love|care)|(?:theyd|would|people) say)\b'
    - '擅长|坚持|[撑熬挺扛]过|不服输|不放弃|耐心|细心|认真|靠谱|善良|努力|幽默|乐观|韧|能吃苦|负责|朋友|家人|做得[好到]|我还[能会有]|优点|帮'
  fairer:
    - '\b(?:maybe|perhaps|even (?:if|though)|doesnt (?:mean|make)|not (?:my|your|all|the end|a)|isnt|can|could|would|id|ill|ok(?:ay)?|all ?right|enough|allowed|best|youre|you|pass(?:es)?|but|please|prefer|just a|only|one|either|actually|really)\b'
    - '其实|也许|可能|就算|即使|哪怕|不代表|不等于|不[是全]|可以|没关系|[已够]|尽力|[你但]|希望|会过去|只是|就[行好]|也[能没不]'
  open:
    - '\b(?:would\w*|id|could|might|maybe|probably|want|wish|miss|hope|means?|matters?|care|because|notic\w+|reali[sz]\w+|learn\w+|costs?|more|less|being|having|able to|to be)\b|^(?:that|it|the|to|her|his|my (?:jaw|chest|heart|face|hands|stomach|shoulders|voice|throat|breath\w*))\b'
    - '[会想能更]|可以|也许|可能|大概|希望|因为|在乎|重要|发现|意识到|原来|其实|就是|代价'
  lesson:
    - '\b(?:notic\w+|reali[sz]\w+|learn\w+|found|turns? out|see (?:that|now|how)|help\w*|eas\w+|calmer|lighter|(?:on|to|with) myself|than|maybe|(?:i|it) (?:can|could|dont have to|need|was|felt|didnt|doesnt)|not (?:my|as|all)|isnt)\b|^(?:that|how|to)\b'
    - '发现|意识到|原来|其实|明白|感觉|觉得|可以|不[用必是]|没那么|对自己|我以前|有用|管用|好[很一些多]|轻松|比'
  wish:
    - '\b(?:want|wish|hope|like to|love to|id (?:be|feel|have|stop|sleep|rather)|i would|able to|less|more|better)\b|^(?:just )?(?:to|be|being|feel|feeling|stop|get|have|not|sleep|find)\b'
    - '想|希望|[能少多更别]|不再|不要'
  safety:
    - '\b(?:\w*safe\w*|danger\w*|scared|afraid|threat\w*|depends|fine|ok\w*|mostly|very|hits?|hurts?|on edge)\b'
    - '安全|危险|[怕打]|还[行好]|看情况'
  care:
    - '\b(?:doctors?|gp|therap\w+|counsell?\w+|psych\w+|medication|meds|pills|tablets|antidepress\w+|clinic|seen?|seeing|saw)\b'
    - '医|咨询|药|看过|心理|精神科'
  routine:
    - '\b(?:work\w*|job|shifts?|office|stud\w+|school|college|uni\w*|class\w*|home|house\w*|live|living|retired|unemployed|kids?|children|baby|look(?:ing)? after|caring|get up|days?|mostly|usually|im an?|tv|bed|not much)\b'
    - '上[班学课]|工作|学|公司|单位|家|住|退休|孩子|娃|照顾|每天|平时|白天|一般|我是|做'
  functioning:
    - '\b(?:sleep\w*|slept|eat\w*|appetite|meals?|work\w*|class\w*|manag\w+|cop\w+|function\w*|get(?:ting)? by|struggl\w+|barely|bed)\b'
    - '[睡吃]|胃口|上[班学课]|应付|撑|正常|影响|吃力'

# A whole sentence without the form is about something else.
strict: [safety, duration, time, feeling, rule, person, care, functioning, routine]
# A few words that are no sentence will do, whatever they are.
free: [doing, open, time, person, wish, lesson]
# A wish can answer these. To any other it is news.
wishful: [wish, open, doing, fairer, rule, feeling, thought]

# The form that a question wants. An action goes by its own entry, or else by its area, or else by its skill.
areas:
  history: duration
  triggers: event
  thoughts: thought
  coping: doing
  strengths: strength
  relationships: person
  care: care
  functioning: functioning
  background: routine
skills: {plan_step: doing, practise: fairer}
actions:
  feeling: [abc.consequence, recent_moment.feeling, recent_moment.after, making_room.feeling, starting_small.feeling, anger_signs.under, asking.effect, carrying_loss.now]
  rule: [musts.must, abc.rule, self_acceptance.terms, whose_expectations.should]
  time: [activation.when, ladder.when, sleep_rhythm.wake, starting_small.cue, worry_time.slot, frustration_tolerance.dose, carrying_loss.dates]
  safety: [steadiness.safe]
  fairer: [abc.check]
  person: [setback_plan.support]
  event: [asking.what, strengths.exception, values.moment, frustration_tolerance.stood]
  doing: [activation.dropped, better_day.doing, worry_time.return, reaching_out.move, making_room.need, problem_solving.choice, what_changed.part]
  lesson: [recent_moment.pattern, what_changed.keep, what_changed.self, what_changed.different]
  open:
    [asking.their, badness_scale.stays, better_day.others, good_enough.task, ladder.dial, making_room.allow, panic_cycle.body, panic_cycle.ends,
     self_compassion.turn, setback_plan.risk, steadiness.here, steadiness.support, unhooking.pull, unhooking.notice, unhooking.name, values.value,
     weighing_change.keep, whose_expectations.behind, frustration_tolerance.discomfort]

# Planning questions that "I can't" or "too tired" may well answer.
about_obstacles: [starting_small.lure, carrying_loss.dates, asking.pushback, reaching_out.quiet, what_changed.ahead]

cues:
  # It has a subject of its own, so it doesn't lean on the question for its sense.
  sentence:
    - '\b(?:i(?! (?:guess|suppose)\W*$)|im|ive|we|he|hes|she|shes|they|theyre|you|there)\b|\b(?:is|are|was|were|has|keeps)\b'
    - '[我他她你].{4}|[一-鿿].{11}|(?:\S+ ){3}\S'
  # It is about this conversation, or only says how they are.
  remark:
    - '^(?:(?:ok(?:ay)?|sure|yeah|yes|yea|right|well|oh|hm+|thanks?|thank you|i (?:guess|suppose|think))\W+)*(?:(?:that|this|it)(?:s| is| was)? (?:really |very )?(?:helps?|helped|helpful|useful|makes? sense|works?(?: for me)?|sounds? \w+|good|great|true|fair)(?: a (?:bit|lot|little))?|(?:makes|sounds) (?:sense|good|ok\w*|right)|(?:ill|i will|i can|i could) (?:try|do|give)(?: it| that)?(?: a (?:go|try))?|i see|youre right|good (?:idea|point)|a (?:bit|little) better|then|great|good|nice|cool|thanks?|thank you)\W*$'
    - '^(?:[嗯好行哦对的吧啊]+\W*)*(?:谢谢.{0,24}|(?:这个?|那个?)?我?(?:可以|会|去|愿意)?(?:试试|试一试|试一下|尝试一下|考虑|努力)看?|有道理|明白了?|知道了|你说得对|有帮助|挺有用|好一?[点些]了?)[的吧了]?\W*$'
  # The whole of it is a question put to Zhiyin, with or without its mark.
  to_us:
    - '^(?:do|does|did|are|can|could|will|would|have) you (?!know\b|think\b)[^.,!]*$'
    - '^那?你(?!知道|觉得|说)[^,。.!]*(?:吗|什么|多少|哪里?)\W*$'
  # What stands in the way of a step.
  obstacle:
    - '\b(?:too (?:tired|exhausted|busy|drained|anxious|scared|stressed|hard|much)|(?:im|i am|i get|i feel|ill be) (?:\w+ ){0,2}(?:tired|exhausted|shattered|knackered|drained|distracted)|(?:no|(?:dont|never|wont) have(?: the| any| enough)?) (?:time|energy|motivation)|i (?:just |really )?(?:cant|cannot|couldnt)(?! wait)|i (?:always |just |usually |keep )*(?:end(?:ing)? up|forget(?:ting)?|put(?:ting)? it off|reach(?:ing)? for my phone)|the (?:problem|trouble) is)\b'
    - '[太很好][累忙困难]|累得|没有?(?:时间|精力|力气|动力|心情|空)|[做起静坐学看动]不[到了来下住进]|坚持不|忍不住|管不住|控制不住|提不起|懒得|来不及|就(?:想|会|开始)去?(?:[拿刷玩看摸]手机|[躺睡玩刷]|走神|犯困)|(?:总是?|老是?)(?:忘|拖|分心|走神)|问题是'
  # A step, even if an obstacle comes with it.
  way_round:
    - '\b(?:i (?:could|can|will|might)|ill|id)(?! not| be\b| never| end up| forget| feel) \w+|(?:^|[,.;] |\bso )(?:so |maybe |just )*(?:open|put|write|read|set|start|leave|ask|call|text|walk|go|take|tell|say)\b|^(?:maybe|perhaps) (?:an?|some|just|\w+ing) '
    - '(?<!不)(?:可以|打算)|先[^,。]{2}|那就|要不|试试|只[做看写背]|把[^,。]{1,6}[放关收]'
  # It adds a new matter.
  another:
    - '\b(?:by the way|btw|another thing|on top of that|unrelated)\b|^(?:and |oh |oh, )?also\b|\b(?:too|as well)\W*$'
    - '对了|另外|还有[一件个,]|顺便|最近还|而且还'
  # It says itself that it is no answer.
  digression: ['\b(?:by the way|btw|unrelated|off topic|on another note|before i forget)\b', '^对了|顺便[说问提]|插一句|题外话|说个别的']
  wishing:
    - '^(?:(?:no|well|honestly|really|actually|not quite)\W+)*(?:i (?:just |really |only )?(?:want|wish|would like|hope)|id (?:just |really |much )?(?:like|rather|prefer)) '
    - '^(?:其实|不是?,)?我?(?:其实|就是?|只是?|真的?|很|更|最|还是|主要是?)*(?:想要|希望|想(?![起到着了想不]))'
  requesting:
    - '\b(?:give me|tell me|i (?:want|need)|id like|can you|could you)\b|^(?:just|something|please)\b'
    - '[给来说讲]我?一?[点些个]|我(?:想?要|需要)|^你就|能不能|告诉我'
  # After the question about homework, it speaks of that without naming it.
  points_at_the_task:
    - '^\W*(?:yes|yep|yup)\b(?!\W+(?:so|well|anyway|but|hi|hello)\b)|\b(?:did|done|tried|try|managed|finished|completed|kept|doing|used|practi[sz]ed|wrote|do|gave|started|stuck (?:to|with)|kept up with) (?:it|that|them|those|some|most|half|all of|a (?:bit|few|couple|little)(?! of (?!it)))\b'
    - '\b(?:i|ive|i have) (?:\w+ly )?(?:did|have|tried|managed|done|practi[sz]ed)(?: (?:actually|yes|yeah|once|twice|a go|every \w+|most \w+|on \w+day|\w+ (?:times|days|nights)))*(?:\s*[,.!]|$| and\b| but\b)|\bit (?:\w+ )?(?:helped|worked|went)\b|\bhad a go\b|\b(?:like|as) (?:we|you) (?:said|agreed|planned|suggested)|^\W*(?:(?:only|just|about|yeah)\W+)?(?:once|twice|(?:\w+|a few|a couple of) (?:times|days|nights)|(?:most|some|every) (?:days?|nights?)|the first)\b(?! (?:i|my|this|he|she)\b)'
    - '^\W*(?:是的|有的|对的)|(?:做|试|练|写|记|完成|坚持)(?:了|过|完|到了)了?(?:[,。.! 的啊呀吧]|$|一下|一点|一半|[一两二三四五六七几\d]+[次回天遍晚])|照[着做你]|按你?说的|挺有用|有效果|[都有]在?[做写记练](?:[,。.! 的]|$)|断断续续|三天打鱼|想起来[就才]|没有?(?:做完|写完|天天|每天|坚持)'
  denial: ['\b(?:not|no|never|dont|isnt|wasnt|cant|nothing|nobody)\b', '[不没别]']
  agreement:
    - '\b(?:sounds? (?:good|right|ok\w*|fine|great|like (?:me|a plan))|works for me|(?:thats|that is|youre) (?:it|right|true|me)|exactly|spot on|lets (?:do|try|go)|(?:ill|i will|i can|i could) (?:try|do|give|manage)|good (?:goal|idea|plan)|agreed?|makes sense|doable|would be (?:good|great|nice))\b'
    - '试[试一]|尝试|同意|就这[个样么]|没问题|可以的?\W*$|做得到|说得对|确实|没错|挺好|有道理'

# A choice, typed in their own words: by what was asked, and what the choice stands for.
choices:
  direction.practical:
    - '\b(?:practical|concrete|advice|tips?|solutions?|suggestions?|what (?:to|i (?:should|can)|should i|can i) do|how to|fix (?:it|this)|something (?:to|i can) (?:do|try))\b'
    - '实际|实用|具体|建议|办法|方法|怎么[办做]|主意'
  direction.listen: ['\b(?:listen\w*|vent|rant|be heard|(?:just|to) talk|off my chest)\b', '听我|听着|倾诉|说说|吐槽|聊聊|听就']
  direction.calm: ['\b(?:meditat\w+|breath\w+|calm down)\b', '冥想|静一静|放松']
  direction.carry_on: ['\b(?:carry on|go on|continue|keep going)\b', '继续|接着']
  hypothesis.partly: ['\b(?:partly|partially|sort of|kind of|kinda|somewhat|sometimes|in a way|half|a (?:bit|little)\W*$)', '一部分|有一?点|有时|一半|不全|不完全']
  task.smaller: ['\b(?:smaller|easier|simpler|shorter|too (?:much|hard|big)|not sure i can)\b', '简单一?[点些]|[小少]一?点|太[多难]']
  task.skip: ['\b(?:not this (?:time|week)|no thanks|rather not|pass)\b', '不做了|先不|算了|下次吧']
  goal.own: ['\b(?:put it (?:differently|another way)|not quite|reword|own words)\b', '换个说法|不太[对准]']
  goal.no: ['\b(?:keep|stick (?:to|with)) (?:the|our) (?:\w+ )?(?:goal|one)\b', '原来的|不用[改换]']
  keep_goal.no: ['\b(?:keep (?:it|the)|stick (?:to|with)|goals? (?:is )?(?:still )?(?:right|fine|ok\w*|good))\b', '目标(?:没错|没问题|不变|是对的)|不用?[改换]']
  keep_goal.yes: ['\b(?:change|something else|different|new goal)\b', '[换改]']
  resume.no: ['\b(?:stop|enough|leave it)\b', '到这[儿里]|不聊了']
# A choice named by its place.
places:
  0: ['^(?:the )?(?:first(?: one| option)?|former)\W*$', '^(?:第一[个种]|前者)吧?\W*$']
  1: ['^(?:the )?(?:second(?: one| option)?|latter)\W*$', '^(?:第二[个种]|后者)吧?\W*$']
  2: ['^(?:the )?third(?: one| option)?\W*$', '^第三[个种]吧?\W*$']

# What a situation's own question asks, since it carries no label.
asks:
  history: ['\bhow long\b|\bwhen did\b', '多久|多长时间|什么时候开始']
  triggers: ['\bwhen (?:is|does|do)\b|\bsets? (?:it|them) off\b', '什么时候最|什么情况下']
  coping: ['\bwhat (?:helps|have you tried)\b', '试过什么|怎么[熬撑]']
  relationships: ['^who\b|\bis there (?:any|some)one\b', '有没有人|有谁']
  closed: ['(?:^|[.,] )(?:do|did|does|is|are|have|has|would|could|can|shall|will)\b(?!.*\bor\b)[^.,]*\?$', '吗\?$']

everyday_words: day week night time thing go went make take get every each little small one two work feel try 每天 一天 这周 一周 晚上 时间 时候 一次 一下 一点 事情 自己 工作 一个 几天 觉得
