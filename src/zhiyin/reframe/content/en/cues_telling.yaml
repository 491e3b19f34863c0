# Patterns for situations, thoughts, feelings and ratings. See cues_acts.yaml for how they are read.
new_clause:
  - "(?:(?<=[0-9%] )|(?<=percent )|(?<= ten ))(?:and|while|with) (?:my|the|belief|intensity|<feeling>)"
  - "(?:and|so|but|because) (?:now |then |honestly |obviously |clearly |basically |of course |tbh )?(?:i(?:'m|'ll|'ve|'d)?|it(?:'s)?|that(?:'s)?|this|every\\w+|no ?(?:one|body)|they(?:'re|'ll)?|(?:she|he)(?:'s|'ll)|she (?:must|probably|thinks|hates)|he (?:must|probably|thinks|hates)|my (?:first thought|brain|mind)|all i|the thought|thought|felt|feel|what if)|but|however|on the other hand|which (?:means|made|makes|proves)"
  - "(?<=[a-z] )(?<!and )(?<!so )(?<!but )(?<!now )(?<!what )(?<!how )(?<!that )(?<!when )(?<!because )(?<!then )(?<!like )(?<!think )(?<!all )(?:now )?i (?:keep thinking|thought|feel like|just feel|feel so|believe (?:it|that|this))"
empty_word:
  - "i(?:'m|'ve|'ll|'d)?|me|my|myself|you|your|he|she|they|them|his|her|him|their|we|our|it(?:'s)?|that(?:'s)?|this|the|an?|and|but|for|with|was|were|are|is|am|been|being|have|has|had|did|does|not|just|really|very|about|from|when|then|than|there|what|some|also|still|will|would|can|could|going|get|got|one|out|all|too|like|now|because|things?|don't|didn't|doesn't"
thought_lead:
  - "(?:(?:and|so|but|now|then) )*(?:i(?: just| immediately| instantly| always| still| really| honestly)? (?:keep|kept|can't stop|can't help|couldn't stop|started|was|am) (?:thinking|telling myself|worrying|feeling like)|i'm (?:thinking|convinced|sure|certain)|i(?: just| immediately| instantly| really| honestly| still)? (?:thought|think|told myself|tell myself|figured|assumed|decided|worry|fear|(?:feel|felt) (?:like|as if|as though|that)(?= (?:i|i'm|i'll|i've|no|nobody|every\\w+|they|he|she|my|it|it's|people|nothing)\\b))|thought(?= i\\b| that| i'm|:))(?: to myself)?(?: that)?"
  - "(?:(?:and|so|but|now) )*(?:(?:my|the) (?:first |automatic |main |only )?thought(?: (?:is|was|that came up was|in my head is)|(?=:))|all i (?:could|can) think (?:was|is)|my (?:brain|mind|head) (?:says|said|went|goes|keeps saying|tells me)|what went through my (?:mind|head) was|(?:it|that|which) (?:made|makes) me think|(?:which|that|it) (?:just )?(?:means|proves)|(?:i'm|i am|i was)(?: so| really)? (?:afraid|scared|worried|terrified)(?= (?:that|i|i'm|i'll|they|they'll|he|she|he's|she's|he'll|she'll|my|it|it's|every\\w+|no|nobody|people)\\b))(?: that)?|^that(?= (?:i|i'm|i'll|i've|they|he|she|no|nobody|every\\w+|my|it|it's|people|he's|she's|they're|they'll)\\b)"
situation_lead: ["<filler>|(?:the )?situation(?: is| was|(?=:))(?: that)?|what happened (?:is|was)(?: that)?|it was when"]
insult:
  - "failure|loser|idiot|fraud|burden|disappointment|mess|joke|coward|freak|impost[eo]r|screw.?up|fuck.?up|waste of space|useless|worthless|stupid|dumb|pathetic|incompetent|unlov(?:e)?able|unlike?able|boring|ugly|weak|lazy|selfish|broken|inadequate|unemployable|disgusting|(?:bad|terrible|horrible|awful|rubbish|crap|shit|lousy|worst) (?:person|mother|mum|mom|father|dad|parent|friend|partner|wife|husband|daughter|son|teacher|nurse|doctor|student|manager|at \\w+)|(?:not|never) (?:\\w+ ){1,2}enough|no good|not cut out|too (?:old|much|slow|fat|needy)"
self_label: ["(?:i'm|i am|i must be|i (?:feel|felt)|feeling|makes me|i'll always be)(?: \\w+){0,4} <insult>"]
self_blame: ["my (?:own )?fault|i deserved?|i (?:provoke|provoked|caused|asked for)|i (?:make|made) (?:him|her|them)|i should(?:n't)? have|blame myself|if i (?:was|were|hadn't)"]
thought_shape:
  - "(?:anyone|anybody|whoever)(?: [\\w']+){0,6} (?:would|will|could|leaves|ends up|gets (?:sick|tired|bored))|(?:everyone|everybody|people)(?: else)? (?:always|eventually|secretly|ends? up|can (?:see|tell)|looks? down|pit(?:y|ies))|the whole (?:world|office|team|class) (?:is against|thinks|hates|knows)"
  - "<self_label>|<self_blame>|^(?:such |what )?(?:an? )?<insult>$|i(?: will|'ll| am going to|'m going to|'m gonna| won't|'m never| can never| never| always|'m always| should(?:n't)?| must| ought| have to be| don't (?:deserve|belong|matter)| ruin(?:ed)? every\\w+| can't do anything|'ve ruined| mess every\\w+|'m (?:so far |falling |way )?behind)"
  - "(?:no ?one|nobody)(?: \\w+)? (?:likes|loves|cares|wants|will|would|respects|needs|understands)|every(?:one|body)(?: else)?(?: \\w+){0,2} (?:thinks?|hates?|will|is|has|must|knows|leaves)|(?:thinks?|thought) (?:that )?i(?:'m| am| was)|(?:hates?|resents?) me|(?:doesn't|don't|does not|do not)(?: really| even| actually)? (?:love|like|care about|want|respect|need) me|(?:doesn't|don't) care|(?:sick|tired|bored) of me|(?:mad|angry) (?:at|with) me|judging me|given up on me|(?:i'm|i am) getting (?:fired|dumped|kicked out)"
  - "(?:they|he|she|it|this|people|my \\w+)(?:'ll| will|(?:'re|'s| is| are) (?:going to|gonna)| must| should(?:n't)?| always| never)|(?:career|life|future|marriage|relationship) is (?:over|ruined)|nothing (?:i do|will|ever)|something(?:'s| is) (?:\\w+ )?wrong with me|(?:just|only|pure) luck|(?:got|was) (?:just )?lucky|doesn't count|(?:better|smarter|further ahead) than me|(?:his|her|their) fault|i must have|let (?:\\w+ ){1,2}down"
reported: ["said|told (?:me|us)|called me|wrote|texted|yelled|shouted|screamed|says|tells me"]
self_question:
  - "^(?:what if|why (?:can't|am|do|does|did|don't|doesn't|is|would|won't)|what(?:'s| is) wrong with me|am i|will i|how (?:could|can|am|will) i|what(?:'s| is) the point|(?:does|is|did) (?:he|she|every\\w+|any\\w+)|(?:do|are) they|who would)"
fear_frame: ["^(?:and |but |so )?what if"]
subject_needing_will: ["(?:i|they|we)(?= (?:fail|lose|get|mess|screw|freeze|forget|fire|find|laugh|end up|say|panic|reject|leave|make|run|never)\\b)"]
vague:
  - "(?:it's |it is )?(?:just )?(?:everything|life|my (?:whole |entire )?life|it all|all of it|things|stuff|the whole thing|nothing)(?:(?:'s| is| are| feels?| has been| have been| just| keeps?| seems?| goes| went)(?: (?:just|so|really|all|a|an|such|totally|completely|going|pretty|been|too|kind of|always|ever))* ?(?:awful|terrible|bad|wrong|horrible|mess|shit|crap|sucks?|hard|hopeless|falling apart|pointless|much|disaster|rubbish|right|works?|working|rough|not (?:good|great|ok)))?(?: (?:lately|right now|these days|at the moment|really|anymore|all the time|in general))*"
  - "i hate (?:everything|my life|it all)|it's (?:all|always) (?:bad|awful|terrible|like (?:this|that))|all the time|always|every (?:single )?day|constantly|(?:a )?lots? of (?:things|stuff)|in general|(?:a )?(?:bad|rough|hard) (?:day|week|time)|i (?:had|am having|'m having) a (?:really )?(?:bad|rough|hard|terrible) (?:day|week|time)|the usual|same as always"
dated:
  - "yesterday|today|tonight|tomorrow|(?:this|last|next|that|the other) (?:morning|afternoon|evening|night|day|week|weekend|month|year|term|semester|time|quarter|summer)|(?:mon|tues|wednes|thurs|fri|satur|sun)day|ago|earlier|just now|once|twice|(?:two|three|four|\\d+) times"
happened:
  - "(?!need|feed|bed|red|tired|bored|scared|worried|stressed|depressed|supposed|overwhelmed|exhausted)[a-z]{2,}ed|said|told|got|went|saw|made|took|gave|left|lost|forgot|sent|came|found|broke|spoke|froze|wrote|threw|ate|spent|met|fell|ran|shook|sat|put|kept|woke|caught|heard|bought|blew|didn't \\w+|(?:hasn't|haven't|wasn't) \\w+|had (?:a|an|my|to|our)"
concrete:
  - "<dated>|<happened>|(?:my|the|a|an|our) (?:\\w+ )?(?:meeting|exam|test|interview|presentation|party|date|review|deadline|email|message|text|call|argument|fight|appointment|wedding|results?|report|talk)|(?:my \\w+|he|she|they) (?:is|isn't|keeps|won't|has|wants|says)|when (?:i|my|he|she|they|we)|my (?:boss|manager|teacher|mum|mom|mother|dad|father|sister|brother|wife|husband|partner|\\w*friend|roommate|colleague|son|daughter)(?: [\\w']+){3}|i(?:'m| am) (?:sitting|lying|looking|scrolling|waiting)"

feeling.anxious: ["anxious|anxiety|worried|worry(?! that)|nervous|scared|afraid|frightened|terrified|fear|panicky|panicked|panic|dread|stressed|tense|on edge|uneasy|overwhelmed|insecure"]
feeling.low: ["sad|sadness|depressed|miserable|unhappy|upset|hopeless|helpless|devastated|heartbroken|gutted|disappointed|discouraged|defeated|deflated|crushed|despair|hurt(?! (?:my|her|him|them|me))|(?:(?<=feel )|(?<=felt )|(?<=feeling )|(?<=really )|(?<=pretty )|^)(?:down(?! (?:to|from|a|by)\\b)|low|empty|numb|flat)"]
feeling.ashamed: ["ashamed|shame|embarr?ass?ed|embarrassment|humiliated|mortified|guilty|guilt|regret"]
feeling.angry: ["angry|anger|furious|annoyed|irritated|frustrated|frustration|resentful|resentment|pissed(?: off)?|livid|bitter|mad(?! at me)"]
feeling.lonely: ["lonely|loneliness|isolated|rejected|unwanted|abandoned|(?:(?<=feel )|(?<=felt )|(?<=feeling )|^)(?:alone|left out|invisible)"]
feeling:
  - "<feeling.anxious>|<feeling.low>|<feeling.ashamed>|<feeling.angry>|<feeling.lonely>|sick to my stomach|jealous|envious|exhausted|drained|confused|relieved|trapped|betrayed|(?:(?<=feel )|(?<=felt )|(?<=feeling ))(?:awful|terrible|horrible|sick|small|bad|lost|stuck)"
not_their_feeling:
  - "(?:not|never|no longer|wasn't|isn't|don't feel|didn't feel|rather than|less)(?: (?:really|so|that|even|very|exactly|so much))? $"
  - "(?:he|she|they|you|people|every(?:one|body)|my (?!(?:main|biggest|first)\\b)\\w+|him|her|them)(?:'s|'re|'ll)?(?: (?:is|are|was|were|be|will|must|gets?|got|seem(?:s|ed)?|look(?:s|ed)?|sound(?:s|ed)?|felt|feels?|so|really|very|just|probably|always|secretly))* $"
feeling_talk:
  - "(?:it |that |which )?(?:made|makes|left|leaves) me(?: feel(?:ing)?)?|i(?:'m| am| was|'ve been)?|feel(?:s|ing)?|felt|mostly|mainly|really|so|very|just|pretty|quite|kind of|kinda|sort of|a (?:bit|little|lot)|super|totally|incredibly|extremely|completely|now|still|all the time|lately|all day|about (?:it|this|that)|as hell|honestly|and|both|maybe|more|like(?! an?\\b)|myself|ever since|afterwards"

belief: ["believe[ds]?|belief|believable|convinced|sure|certain|true|(?:the|that|old|original) thought"]
believes_it: ["(?:(?:and )?i(?: \\w+){0,3} believe (?:it|that|this)(?: \\w+){0,3})"]
strength: ["intensity|intense|strong|strength|(?:the )?feelings?|emotion|i feel(?= (?:about |around |like )?\\d)"]
both: ["both|each|all of (?:it|that|those)|mix|mixed|tangled|at once|at the same time"]
rating_talk: ["about|around|maybe|like|probably|roughly|say|rate|rating|level|at least|solid|easily|put|give|percent|now|down|only|feels?|felt|honestly|good|old|original|more"]
a_score: ["(?:got|get|getting)(?! (?:to|it|down|up)\\b)|scored?|grade|marks?|battery|raise|discount|rent"]
not_a_rating: ["(?:on a scale )?(?:of |from )?(?:0|1|zero|one) ?(?:to|-) ?(?:100|10|ten|a hundred)(?![0-9%])|\\d+:\\d+|[$£€]\\d+|(?:no|that|this|which|the|any|every|old|new) one"]
counted: ["times?|days?|weeks?|months?|years?|hours?|minutes?|mins?|people|friends?|things?|o'clock|[ap]m|of (?:my|them|the)|mistakes?|kids?|jobs?|emails?|messages?"]
no_change: ["(?:the )?same|no (?:change|different|difference)|unchanged|(?:hasn't|has not|didn't|not|nothing(?:'s| has)?) (?:really )?(?:changed?|moved?|shifted)|just as (?:much|strong|bad)"]
# In order: the first that fits gives the rating. Words that only compare ("a bit less") give none.
amount.0: ["not at all|not any ?more|(?:it's )?gone|don't believe (?:it|that)(?: at all| any ?more|$)"]
amount.70.hedged: ["not (?:completely|totally|entirely|fully)"]
amount.25: ["not (?:very|that|so|too|really) (?:much|strong\\w*|bad|intense)|not (?:much|really)|(?:a (?:little|bit)|slightly)(?! (?:bit )?(?:less|more|lower|higher|better|worse|weaker|lighter))|mild(?:ly)?|weak"]
amount.10: ["barely|hardly"]
amount.90: ["(?:pretty much|almost|nearly|basically|practically) (?:completely|totally|entirely|fully|certain|all the way)|extremely|(?:really|very) (?:really|very) \\w+|overwhelming|intense|unbearable"]
amount.100: ["completely|totally|entirely|absolutely|fully|all the way|no doubt|off the (?:charts?|scale)|through the roof|max(?:imum)?|certain|(?:it's|is) (?:just |simply )?(?:true|a fact)"]
amount.50: ["half(?:way)?|so.so|medium|moderate(?:ly)?|middling|somewhat|in the middle|sort of|kind of|kinda"]
amount.70: ["(?:pretty|quite|fairly) (?:strong\\w*|bad|high|sure|much|a (?:lot|bit))|mostly"]
amount.80: ["(?:a lot|very|really)(?! (?:less|lower|better|weaker|lighter|know))(?= ?(?:much|strong\\w*|bad|high|true|do|believe|[.!]?$))|strong(?:ly)?|high"]

grief:
  - "(?:my|our) (?:\\w+ ){0,2}(?:mum|mom|mother|dad|father|parents?|wife|husband|partner|son|daughter|baby|child|brother|sister|friend|grand\\w+|nan|gran|aunt|uncle|dog|cat|boyfriend|girlfriend|fianc\\w+)(?: \\w+){0,2} (?:died|passed(?: away| on| last| in| two| three)|was killed|is dead|is dying)|(?:i|we) lost (?:my|our|the) (?:mum|mom|mother|dad|father|wife|husband|son|daughter|baby|child|brother|sister|grand\\w+)|(?:he|she) (?:died|passed away)|miscarr(?:iage|ied)|stillb\\w+|(?:his|her|the|'s) funeral|(?:his|her|mum's|mom's|dad's|father's|mother's) death|(?:mum|mom|dad) died|i'm grieving"
abuse:
  - "(?:he|she|they|husband|wife|partner|boyfriend|girlfriend|bf|ex|dad|father|mum|mom|mother|step\\w+|parents?|brother|uncle|boss|coach)(?: \\w+){0,2} (?:hits?|hitting|beats?|beating|slap(?:s|ped)|punch(?:es|ed)|kick(?:s|ed)|chok(?:es|ed)|strangled|shov(?:es|ed)|rap(?:es|ed)|molested|groped|abus(?:es|ed)|assaulted|threatens|threatened to (?:kill|hurt|hit)) me(?! (?:at|to it|up for|out|off|with a deadline))"
  - "i (?:was|got|am being|have been|'ve been) (?:sexually |physically |emotionally )?(?:raped|abused|assaulted|molested|groped|beaten up|harassed)|abusive|domestic (?:violence|abuse)|(?:forced|forces) (?:me to have sex|himself on me)|(?:won't|doesn't) let me (?:leave the house|see my (?:friends|family)|have (?:any |my own )?money)|the (?:abuse|assault|rape)"
area.work: ["work|job|boss|manager|colleagues?|coworkers?|meeting|client|office|presentation|interview"]
area.study: ["exams?|school|class|teacher|professor|thesis|grades?|uni(?:versity)?|college|supervisor"]
area.family: ["mum|mom|mother|dad|father|parents?|sister|brother|family|son|daughter|kids?"]
area.partner: ["boyfriend|girlfriend|husband|wife|partner|ex|marriage|date"]
area.friends: ["friends?|roommates?|flatmates?"]
area.money: ["money|rent|landlord|debt|bills?|loan|mortgage|car"]
area.health: ["doctor|health|hospital|pain|sleep(?:ing)?|insomnia|weight"]
# It only adds when or where to what they told.
when_or_where: ["(?:(?:it was|that was|this was|it's been|since|for|on|at|in|about|around|like|over|nearly|almost|just|only|the|a|an|my|now|last|ago|whole|all|\\d+|two|three|four|five|few|couple of) ?|<dated> ?|(?:hours?|days?|weeks?|months?|morning|night|work|school|home|office|lunch|meeting|whatsapp|group chat|[ap]m) ?){1,7}"]
