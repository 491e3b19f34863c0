# What a clause tells of their life. See form.yaml for how these are read.
clinician: 'therapist|counsell?or|psychiatrist|psychologist|shrink|gp|doctor|mental health (?:team|nurse)'
medicine: 'meds|medication|antidepressants?|ssris?|sleeping (?:pills|tablets)|sertraline|zoloft|prozac|fluoxetine|lexapro|\w*citalopram|venlafaxine|mirtazapine|bupropion|wellbutrin|propranolol|xanax|\w+azepam|lithium|quetiapine'
pastime: |-
  run(?:ning|s)?|jog\w*|walk(?:ing|s)?|gym|swim\w*|yoga|exercis\w+|work(?:ing)? out|meditat\w+|journal\w*|pray\w*|music|read(?:ing)?|draw\w*|paint\w*|cook\w*|bak\w+|garden\w*|
  gam(?:es|ing)|netflix|tv|youtube|tiktok|(?:doom ?)?scroll\w*|drink\w*|wine|beers?|smok\w+|weed|vap\w+|baths?|guitar|piano|cycl\w+|climb\w*|football|knit\w*|deep breath\w*
upset: 'anxious|panic\w*|nervous|tense|stress\w*|sick|angry|upset|sad|low|down|awful|terrible|worse|dread\w*|freeze|cry\w*|shak\w+|snap|spiral\w*|overwhelmed|guilty|lonely|scared|rac(?:es|ing)|tight\w*|knots?|drops|pounds?|lose it|shut down'
harsh: |-
  failure|loser|idiot|stupid|dumb|useless|worthless|pathetic|ugly|fat|disgusting|burden|fraud|impost[eo]r|unlovable|broken|weak|lazy|incompetent|hopeless|
  disappointment|waste|mess|joke|trash|garbage|boring|selfish|not (?:\w+ )?enough|never (?:be )?(?:\w+ )?enough|no good|(?:bad|terrible|awful|horrible) (?:person|mother|mum|mom|father|dad|friend|daughter|son|wife|husband|partner)

area.history:
  - '(?:going on|like this|this way|felt|feeling|been|lasted|had (?:this|it|\w+)|struggl\w+|slept|havent)\b.{0,45}\b(?:for|over|in) (?:about |over |almost |nearly |around |like |the (?:last|past) )*(?:<span>|a (?:long )?(?:while|time))'
  - '^(?:its been |for |about |maybe |around |almost |over |like |nearly )+<span>(?: now| or so)?$|<span> now$|for (?:the (?:last|past) <span>|months|weeks|years|ages)'
  - '(?:started|began|kicked off|got (?:bad|worse)) .{0,30}(?:ago|last \w+|when|after|in (?:january|february|march|april|may|june|july|august|september|october|november|december|\d+|the \w+|college|school|uni))|<span> ago'
  - 'ever since|since (?:i|my|we|he|she|the|last|childhood|school|college|uni\w*|high school|january|february|march|april|may|june|july|august|september|october|november|december|christmas|covid|\d+)'
  - '(?:all|most of) my life|my whole life|as long as i (?:can )?remember|always been (?:like this|this way|an? \w+|anxious)|(?:happened|been through this|had this|felt (?:like )?this) before|like this (?:at school|before|as a)|growing up|as a (?:kid|child|teen\w*)|when i was (?:a kid|a child|little|young\w*|\d+)'
  - '^(?:about |maybe |around |over |nearly )?(?:<count>) (?:weeks?|months?|years?)(?: and a half| or so| or two)?$'
not.history: '(?:married|together|dating|working|worked|living|lived|known|friends|sober|studying|seeing|taking|been (?:on|at|with|in))\b.{0,30}\b(?:for|since)|(?:therapist|counsell?or|therapy)\b.*\bago'
area.triggers:
  - '(?:whenever|every ?time|each time|any ?time|as soon as|the (?:moment|minute|second)) (?:i|im|my|he|she|they|the|someone|somebody|people|we|it|a|an|theres)'
  - '(?:worst?|worse|hardest|hits(?: me)?|starts|happens|kicks in|flares up|comes on|especially|mostly|usually) (?:\w+ )?(?:when|at night|at work|in the (?:morning|evening)s?|on \w+days?|before|after|around|during|at weekends)'
  - 'sets? (?:it|me) off|trigger\w*|^when .*\b<upset>|\b<upset> (?:\w+ ){0,2}(?:when|before|on \w+day)|(?:sunday (?:night|evening)|monday morning)s'
  - '(?:mornings|evenings|nights|weekends|\w+days) are (?:the )?(?:worst|hardest)'
area.thoughts:
  - '(?:i|keep|always|start) (?:keep |just |always |start )?(?:think(?:ing)?|tell(?:ing)? myself|thought) (?:that )?(?:im|ill|i (?:cant|should|must|dont deserve|wont|have to)|theyll|they (?:think|will|all)|everyone|nobody|no one|what if|its (?:all )?my)'
  - 'what if (?:i|im|they|he|she|it|my)|(?:voice|thought) in my head|goes through my (?:head|mind)|its (?:all )?my fault|i (?:hate|blame) myself|something wrong with me'
  - '(?:im|i feel(?: like)?(?: im)?|makes me feel(?: like)?|thinks? im) <very>(?:such )?(?:an? )?(?:total |complete )?<harsh>'
  - '(?:im|i get|i feel) <very>(?:scared|afraid|worried|terrified|convinced) (?:that )?(?:i|im|ill|they|theyll|he|she|people|everyone|my)|i worry (?:that )?(?:i|im|ill|they|people)'
  - '(?:everyone|everybody|they all|people) (?:\w+ )?(?:thinks?|hates?|judg\w+)|(?:nobody|no one) (?:\w+ )?(?:likes|cares|loves|wants)|ill never|nothing i do|cant do anything right|i always (?:mess|screw|fail|ruin)'
  - '<sign.standards>|<sign.worth>|<sign.judged>|<sign.comparing>|<sign.worst_case>|<sign.guilt>|<sign.duty>'
  - 'not cut out for|not up to (?:it|the job)|theyll (?:find out|realise|realize|see) (?:that )?i|if only i(?:d| had)'
area.coping:
  - '^(?:sometimes |usually |mostly )?i (?:usually |just |sometimes |often |mostly |try to |tend to |like to |end up |normally |still |do |also )*(?:go (?:for |to |on )?(?:a |the |long )*|do (?:some )?|play (?:\w+ )?|listen to |watch |take (?:a |long )*|have (?:a |a few )?)?<pastime>\b(?! (?:out|into|late|a (?:team|business|company|shop)|the|on eggshells))'
  - '<pastime> (?:\w+ )?(?:helps?|calms|clears)|(?:helps?|calms) me (?:down|relax|cope|sleep|unwind|switch off)|to (?:cope|unwind|calm (?:myself )?down|switch off|take the edge off|numb|distract myself|take my mind off|get through)|i cope|(?:what|only thing that) helps'
  - '(?:ive|i|i have) (?:\w+ )?(?:tried|been trying) (?:\w+ing|to (?:relax|ignore|distract)|<pastime>|melatonin|apps?)|ive been <pastime>|comfort eat\w*|stress eat\w*'
  - '<sign.avoiding>|<sign.bottling>|push(?:ing)? through|work(?:ing)? (?:even )?harder|<sign.checking>|<sign.numbing>'
  - '^(?:mostly |just )?<pastime>(?: mostly| mainly)?$|i (?:usually |just )?(?:ring|call|phone|text) (?:my|a) \w+ when|keep (?:myself )?busy|eat my feelings'
area.care:
  - '^(?:the|my) <medicine>|(?:see|sees|seeing|saw|seen|have|had|got|with|to|told|asked|found) (?:a|an|my|the|any) (?:\w+ )?<clinician>|^my <clinician>|^no <clinician>|(?:in|to|had|tried|started|did|done|doing|no|quit|stopped|afford) (?:\w+ )?(?:therapy|counsell?ing|cbt)'
  - '(?:on|take|takes|taking|took|prescribed|started|stopped|off|no) (?:any |some |my |me |\d+ ?mg (?:of )?)?<medicine>|diagnosed|waiting list'
  - '(?:never|not|havent) (?:\w+ )?(?:seen|seeing) (?:anyone|anybody|someone)(?: (?:about|for|professional).*)?$|(?:never|not|havent|no) (?:\w+ ){0,2}(?:professional|treatment)'
not.care: '(?:made|make|making|got|get|told|took|take) (?:him|her|them) (?:to )?(?:see|go)|(?:took|take|taking) (?:him|her|them) to|should i|(?:want|need|going|ought) to (?:see|find|get)|thinking (?:of|about)|should (?:see|get|try)'
area.functioning:
  - '(?:cant|couldnt|barely|hardly|not|dont|trouble|struggle to|struggling to|hard to|havent|stopped|still) (?:\w+ ){0,2}(?:sleep\w*|slept|asleep|eat\w*|concentrat\w+|focus\w*|function\w*|get(?:ting)? out of bed|shower\w*)|appetite|insomnia'
  - '(?:my )?(?:sleep|eating|concentration|focus)(?: and \w+)? (?:is|are|has|s)|(?:sleep|sleeping|eat|eating) (?:is )?(?:fine|ok|well|badly|poorly|too much|all day|terribly|(?:only |about |like |maybe )*<count> hours)|<count> hours (?:of sleep|a night)|(?:lie|lying|lay) awake|wak(?:e|ing) up (?:at|every|in the)|(?:up|awake) (?:until|till|all night)|skip\w* meals|(?:lost|losing|gained) (?:\w+ )?weight'
  - '(?:still|manage to) (?:\w+ )?(?:go(?:ing)? to|get(?:ting)? to|mak\w+ it to) (?:work|class|school)|call\w* in sick|(?:off|miss\w*|skip\w*) (?:work|class\w*|school|lectures)|(?:work|grades) (?:is|are) (?:suffering|slipping)|<impaired>|<sign.withdrawing>'
  - 'forget(?:ting)? to eat|living on (?:coffee|toast|snacks)'
area.relationships:
  - 'i (?:still )?live (?:alone|with|by myself|on my own)|living (?:alone|with)|im (?:single|married|divorced|separated|widowed|engaged|an only child|a single \w+)|(?:i have|ive got|we have) (?:<count>|no) (?:\w+ )?<person>'
  - '(?:close (?:to|with)|talk to|confide in|lean on|rely on|count on|turn to|get (?:on|along) (?:\w+ )?with|(?:havent|never|cant) (?:told|tell)) (?:my (?:\w+ )?<person>|anyone|anybody)(?<!boss)(?<!manager)|(?:no one|nobody) (?:to (?:talk|turn)|knows)|dont (?:really )?have (?:any|many) (?:\w+ )?friends|dont have anyone'
  - '^my (?:\w+ )?(?:<kin>|friends?)(?: and i)? (?:\w+ )?(?:(?:is|are)(?! seeing| on )|was|were|has|have|dont|doesnt|never|always|keeps?|lives?|knows?|supports?|expects?|wants?|helps?|listens?|thinks?|argue|fight|says?)'
  - '<sign.pleasing>|<sign.expected>'
  - 'only my \w+ knows|^my (?:wifes|husbands|partners|mums|moms|sisters|familys) been|dont know (?:anyone|anybody|many people)'
area.strengths:
  - 'im <very>(?:good|great|decent) (?:at|with)|im <very>(?:an? )?(?:good listener|resilient|determined|stubborn|persistent|creative|organi[sz]ed|reliable|patient|caring|loyal|hard.?work\w+|disciplined)|im proud (?:of|that)|my strengths?|people (?:say|tell me) im (?:kind|funny|good|reliable)'
  - 'i (?:dont|never) give up|(?:ive|i) (?:got|gotten|been|made it|came) through (?:worse|it|a lot|hard)|^i (?:really |still |do )?(?:love|enjoy) (?:\w+ing|<pastime>)'
  - 'ive (?:survived|handled|coped with) worse'
area.background:
  - 'im (?:a |an )?\d\d(?: ?(?:years? old|yo|[mf]))?(?: and .*)?$|\d\d years? old|^i work (?:as|in|at|for) (?!night|least|home)|^i (?:study|teach|major in) \w+|im (?:studying|doing) (?:a |my )?(?:phd|masters|degree|law|medicine|\w+ at)|im in (?:my \w+ year|high school|college|uni\w*|grad school)|^i (?:just |recently )?moved (?:to|here|abroad)|im (?:originally )?from'
  - 'im an? (?:\w+[ -]){0,2}(?:student|nurse|teacher|engineer|developer|programmer|designer|manager|doctor|lawyer|accountant|analyst|driver|chef|freelancer|researcher|consultant|assistant|worker|carer|freshman|junior|senior)|im (?:retired|unemployed|self.employed)'
  - 'im an? (?:\w+[ -]){0,4}student$|im a (?:stay.at.home|full.time|new) (?:mum|mom|dad|parent)'

# An answer under one of these headings has such words. Without them it may be about something else.
form.history: '<span>|since|ago|always|forever|while|long|recent\w*|start\w*|began|last|first|before|when|after|never|new|\d+'
form.triggers: 'when\w*|if|time|before|after|during|at|in|on|around|with|\w*days?|nights?|mornings?|evenings?|weekends?|always|mostly|usually|<person>|meetings?|work|deadlines?|exams?'
form.care: '<clinician>|<medicine>|therapy|counsell?ing|anyone|nobody|no one|someone|help|treatment|professional|never|no|not|once|used to|yes|yeah'
form.functioning: 'sleep\w*|slept|eat\w*|food|class\w*|study\w*|manag\w+|function\w*|tired|exhausted|energy|fine|ok|cop\w+|get(?:ting)? (?:by|through|up|things)|focus\w*|concentrat\w+|bed|affect\w*|still|barely|mostly|work is'
form.relationships: '<person>|anyone|nobody|no one|someone|people|alone|dog|cat|he|she|they|myself'
form.coping: '<pastime>|help\w*|try|tried|usually|just|nothing|go|call|talk\w*|sleep|eat|watch\w*|phone|distract\w*|cry|push|ignore|keep busy'
# It leaves the question for something else.
aside: '^(?:by the way|btw|unrelated|off topic|on another note|before i forget|random)|(?:by the way|btw)$'
# News of one occasion, which tells of no pattern.
news: 'today|yesterday|tomorrow|this morning|just now|had to|(?:is|are|was) \w+ (?:too|as well)$'

impaired:
  - '(?:cant|couldnt|unable to|can barely|can hardly|barely) (?:even |really )?(?:get out of bed|function|leave (?:the|my) (?:house|flat|room|apartment|bed)|go to (?:work|school|class)|look after myself|take care of myself|shower|wash|eat(?: anything| at all)?$|work (?:anymore|at all))'
  - '(?:stopped|quit|havent been) (?:going to (?:work|school|class\w*|lectures)|eating(?! \w)|showering|washing)|havent (?:eaten|slept|showered|washed|left (?:the|my) \w+|been to (?:work|school|class))(?: at all)? (?:in|for) (?:<count> )?(?:days|weeks?)|(?:in bed|sleep) all day|signed off (?:work|sick)|on (?:sick|stress) leave'

# Evidence for the written hypotheses.
sign.avoiding: 'avoid\w*|put(?:ting)? (?:\w+ ){0,2}off|procrastinat\w+|(?:make|making) excuses|(?:back|chicken|bail)\w* out|(?:dont|cant|never) (?:even )?(?:open|answer|face) (?:my|the|it|them)|leave (?:it|things|everything) (?:to|until|till) the last'
sign.fear: 'anxious|anxiety|nervous|scared|afraid|dread\w*|panic\w*|terrified|fear'
sign.standards: 'perfectionis\w+|(?:(?<!me to )be|wont be|is|its|isnt) perfect|high standards|(?:cant|mustnt|not allowed to|cant afford to) (?:make (?:a |any )?mistakes?|fail|get (?:it|anything) wrong)|(?:have to|must|should|need to) (?:always )?(?:be the best|get (?:it|everything) right|do (?:it all|everything|better|more))|(?:one|any|a single|every|tiny|small) mistake'
sign.self_attack: '(?:im|i feel(?: like)?) <very>(?:such )?(?:an? )?(?:total |complete )?<harsh>|beat(?:ing)? myself up|hard on myself|(?:hate|blame|criticis\w+) myself|nothing i do is'
sign.worth: 'if i (?:fail|dont (?:succeed|get|do well|pass|perform)|cant|mess|screw|make a mistake).{0,40}\b(?:im|means|makes me|nobody|no one)|(?:only|all im) (?:\w+ )?(?:worth|matter|good for|valued|loved)|my (?:self.)?(?:worth|value)|prove (?:myself|im)|without (?:my|this|the|good) (?:job|grades|work|career).{0,10} im'
sign.results: 'grades?|marks|results?|performance|promotion|exams?|targets?|review|fail(?:ed|ing)?|achiev\w+|succe\w+|mistakes?'
sign.rumination: 'overthink\w*|ruminat\w+|replay\w*|(?:go|goes|going) over (?:and over|it|everything|things|what|the)|cant (?:stop (?:thinking|worrying)|switch off|turn (?:my \w+ )?off)|(?:mind|brain|head|thoughts) (?:\w+ )?(?:rac\w+|spin\w*|wont (?:stop|shut|switch))|keep thinking about|awake (?:\w+ ){0,3}(?:thinking|worrying)'
sign.poor_sleep: '(?:cant|couldnt|barely|hardly|trouble|not|dont|havent) (?:\w+ ){0,2}(?:sleep\w*|slept|asleep)|insomnia|awake|sleep\w* (?:badly|poorly|is (?:bad|terrible|awful))|up (?:until|till|all night)'
sign.withdrawing: 'stopped (?:going|seeing|doing|playing|replying|answering)|(?:dont|never|barely|hardly) (?:go out|see (?:anyone|my friends|people|friends)|leave the house|do anything)|cancel\w* (?:plans|on)|isolat\w+ myself|stay(?:ing)? (?:in bed|home|in my room|in all)|shut\w* (?:myself|everyone|people)|withdraw\w*|ignor\w+ (?:my friends|messages|texts)'
sign.low: 'depress\w+|(?:feel\w*|been|im|so) (?:\w+ )?(?:low|down|flat|empty|numb|sad|miserable)|no (?:energy|motivation)|(?:dont|cant) enjoy|nothing (?:is|feels) (?:fun|good)|lost interest'
sign.pleasing: '(?:cant|never|hard to|dont know how to|struggle to) say no|always say yes|people.pleas\w+|(?:everyone|others|other people|them)(?: else)? (?:first|happy)|(?:let|letting) (?:people|anyone|everyone|others) down|(?:dont want to|hate to|scared to|afraid to) (?:upset|disappoint|bother) (?:anyone|people|others)'
sign.drained: 'exhausted|drained|burn(?:t|ed)? ?out|worn out|tired|resent\w*|no time for (?:me|myself)|overwhelmed|taken for granted'
sign.expected: '(?:parents?|family|mum|mom|dad)\b.{0,25}\b(?:expect|want) (?:of|from) me|familys expectations|pressure from (?:my )?(?:parents|family|home)|(?:parents?|mum|mom|mother|dad|father|family) (?:\w+ ){0,2}(?:expect\w*|wants? me to|push\w*|pressur\w+|compar\w+|sacrific\w+)|(?:parents|family|their) expectations'
sign.duty: '(?:disappoint\w*|fail\w*) (?:them|my (?:parents|family|mum|mom|dad|mother|father))|let(?:ting)? (?:them|my \w+) down|owe (?:them|it to)|make (?:them|my \w+) proud|live up to'
sign.guilt: 'guilt\w*|my fault|blame myself|i should have'
sign.judged: '(?:people|they|everyone|others|theyll|colleagues) (?:will |must |are |all |probably |is )*(?:think (?:im|i)|thinks im|judg\w+|laugh\w* at|star\w+ at)|what (?:other )?(?:people|others|they) think|(?:look|sound|seem)(?:ing)? (?:stupid|dumb|weird|incompetent)|embarrass\w* myself|being judged'
sign.social: 'meetings?|part(?:y|ies)|presentations?|presenting|speak\w* up|in public|groups?|strangers|social\w*|small talk|new people'
sign.comparing: 'compar\w+ myself|(?<!when )everyone (?:else|my age|around me) (?:is|has|seems)|(?:behind|better than) (?:everyone|me|my (?:friends|peers))'
sign.worst_case: 'what if|worst.case|(?:imagine|assume|expect)\w* the worst|something (?:bad|terrible|awful) (?:will|is going)|(?:ill|im going to|going to) (?:get fired|be fired|lose (?:my job|everything)|fail|end up)'
sign.checking: '(?:keep|constantly|always) (?:re.?)?(?:checking|googling|reading it)|(?:double|triple).check\w*|check\w* (?:\w+ ){0,3}(?:over and over|again and again|\w+ times)|reassurance'
sign.bottling: 'bottl\w+|keep (?:it|things|everything) (?:all )?(?:in|inside|to myself)|hold (?:it|everything) (?:all )?in|pretend\w* (?:im|to be|everything)|(?:dont|never) say anything|bite my tongue|brave face|(?:stay|keep|go) quiet'
sign.outburst: 'snap\w*|explod\w+|blow\w* up|blew up|lash\w* out|los[et] (?:my temper|it)|i (?:\w+ )?(?:yell|shout)\w*'
sign.overworking: 'work(?:ing)? (?:even )?(?:harder|late|(?:at |on |every |all )?weekends?|through lunch)|push(?:ing)? (?:through|myself)|(?:never|dont|cant) (?:take (?:a )?breaks?|rest|relax)|stay(?:ing)? late|overtime|(?:1[0-6]|twelve|ten).hour'
sign.numbing: '(?:drink\w*|smok\w+|eat\w*|scroll\w*|gam(?:e|ing)|wine|weed) .{0,25}to (?:cope|forget|numb|relax|switch off|sleep|feel better|calm|take the edge)|drink\w* (?:more|too much|every)|binge\w*|doom ?scroll\w*|scroll\w* .{0,15}(?:for hours|all night|until)'
sign.strain: 'stress\w*|pressure|anxious|anxiety|overwhelmed|lonely|<sign.low>'

problem.panic: 'panic attacks?|panick\w+|i panic'
problem.social_anxiety: 'social(?:ly)? anxi\w+|<sign.judged>|public speaking|(?:im|so|too) shy'
problem.perfectionism: '<sign.standards>'
problem.procrastination: 'procrastinat\w+|put(?:ting)? (?:\w+ ){0,2}off|cant (?:get started|make myself)'
problem.expectations: '<sign.expected>|<sign.duty>|<sign.pleasing>'
problem.self_criticism: '<sign.self_attack>|self.(?:esteem|worth|doubt|critic\w+)|confidence'
problem.insomnia: '<sign.poor_sleep>|my sleep'
problem.anger: 'anger|angry|temper|irritable|furious|i (?:\w+ )?(?:snap|lash)\w*'
problem.conflict: 'argu(?:e|es|ing|ments?)|fight(?:ing|s)|we (?:\w+ )?fight|fell out'
problem.loneliness: 'lonel\w+|no friends'
problem.indecision: 'cant (?:decide|choose|make up my mind)|torn between|indecisi\w+|whether (?:to|i should)'
problem.habits: 'addict\w+|cant stop (?:drinking|eating|smoking|scrolling|gaming)|bad habits?|<sign.numbing>'
problem.low_mood: '<sign.low>'
problem.stress: 'stress\w*|pressure|burn(?:t|ed)? ?out|overwhelm\w+|workload|overworked'
problem.worry: 'worr(?:y|ied|ying|ies)|anxious|anxiety|<sign.rumination>'

practical: |-
  (?:cant|couldnt|struggling to) (?:afford|pay|cover|make) (?:the |my |next months )?(?:rent|bills|mortgage|food|fees|tuition|ends meet)|evict\w+|visa|landlord|in debt|overdra\w+|behind on (?:rent|bills|payments)|
  (?:not|havent|hasnt) (?:been )?paid|unpaid|child ?care|paperwork|lawsuit|custody|nowhere to (?:live|stay)|need (?:to find )?a (?:new )?(?:job|place to live|lawyer)|running out of money
intimate:
  - '(?:never|havent|not) (?:\w+ )?(?:told|said (?:this|that|it) (?:to|out)|admitted|shared this)(?: this| that)?(?: to| with)? ?(?:anyone|anybody|a soul|loud|before)|(?:nobody|no one)(?: else)? knows (?:this|that|about|i)|first (?:time|person) (?:ive|im|i have) (?:ever )?(?:told|said|telling|saying)|(?:ashamed|embarrass\w+) to (?:say|admit)|^this is (?:\w+ )?embarrassing|my secret|secretly'
  - 'i (?:(?!was)\w+ )?(?:cheated|had an (?:affair|abortion)|stole|was (?:\w+ )?(?:abused|raped|assaulted|molested))|(?:im|ive been) (?:having an affair|cheating|(?:still )?a virgin|gay|bi|bisexual|a lesbian|trans)|miscarri\w+|porn|erecti\w+|sex life|make myself (?:sick|throw up)|regret having (?:kids|children|my)'
sensitive: 'abus(?:e|ed|ive)|raped?|assault\w*|molest\w+|trauma\w*|miscarri\w+|abortion|passed away|funeral|(?:hits?|beats?|used to hit) me|im (?:gay|bi|bisexual|a lesbian|trans)'
step_taken:
  - '^(?:yesterday |today |this week |last \w+ |on \w+day )?(?:i|ive) (?:finally|actually|managed to|did manage to|made myself|even) (?!(?:feel|felt|think|thought|dont|cant|didnt|have|had|hate|want|just|lost|broke|cried|snapped|gave up|got (?:fired|worse|sick)|mess|screw|fail|ruin|make (?:it|things) worse|forgot|am|was|like|love|need|do|get|know|agree|tried that|did not))(?:\w+ed|went|told|spoke|said|did|got|took|made|sent|wrote|slept|ran|left|met|go|talk|tell|say|ask|sleep|take|finish|send|leave|call|write|start)'
  - '^(?:yesterday |today |this week |last \w+ |on \w+day )?(?:i|ive) (?:did )?(?:said no|spoke up|stood up (?:to|for)|reached out|opened up|asked for (?:help|an extension|time)|booked (?:an?|the)|made an appointment|set a boundary|signed up|went (?:for a (?:walk|run|swim)|to the gym|running)|left (?:work )?on time|(?:talked|spoke) (?:to|with) my \w+ about|caught myself|applied (?:for|to) (?:a|one|two))'
  - 'i (?:managed|was able) to (?!(?:mess|screw|ruin|lose|fail|upset|make (?:it|things) worse))\w+'
insight:
  - '(?<!thanks )(?:never|hadnt|havent) (?:really )?(?:thought (?:of|about)|looked at|seen|noticed|realised|realized) (?:it|that|this)(?: like| that| this| before|$)|i (?:just |now |think i |do )?(?:reali[sz]ed?|see now|can see (?:now|that|how))|now i (?:see|get|understand)|that explains|(?:starting|beginning) to (?:see|reali[sz]e|notice)|come to think of it|now that (?:you|i) (?:say|mention|put)|when you put it'
  - '^maybe (?:im (?:being )?too (?:hard|harsh)|i dont (?:have|need) to|its not (?:all )?my fault|thats why)|^(?:i guess )?thats (?:probably )?why i'
  - '^(?:i guess|i suppose|maybe|it seems|seems like) i (?:always |tend to )?(?:take|treat) .{2,30} as '

homework: 'homework|(?:the|that|your) (?:\w+ )?(?:exercise|practice|worksheet|diary|log|thought record|experiment)|what you (?:suggested|asked|said to)|the thing (?:you|we)'
done.partly:
  - '(?:only|just) (?:did |managed |tried )?(?:it )?(?:once|twice|one|two|a (?:few|couple|bit|little))|^(?:i (?:did|tried|managed)(?: it)? )?(?:once or twice|a (?:bit|little)|some(?: of it| days)?|half(?: of it)?|part of it|sort of|kind of)$|partly|partially|not (?:every ?day|all of it|as (?:much|often))|(?:started|tried|did|days?|first)\b.{0,30}\b(?:stopped|forgot|gave up|didnt (?:finish|keep))|missed (?:a|some|two)'
  - 'only the first|^on and off$|here and there|now and then'
done.not_done:
  - '(?:didnt|havent|never|couldnt|not) (?:\w+ )?(?:do|done|did|try|tried|start\w*|manage\w*|get (?:a?round|to it|a chance)|got a?round|have (?:the )?(?:time|energy)|had (?:the )?(?:time|a chance)|bring myself|face it|yet)|forgot\w*|slipped my mind|no time|too (?:busy|tired)|skipped it|^i (?:didnt|havent|couldnt)$|meant to'
  - 'was going to|didnt happen|putting it off|put it off|couldnt be bothered|chickened out|bottled it|lost my nerve'
done.done:
  - '^(?:yes |yeah )?(?:i |ive |i have )?(?:actually |finally |really )?(?:did|done|tried|managed|finished|completed|kept|wrote|practi[sz]ed|went|used|been doing)|every (?:day|night|morning|evening)|most (?:days|nights)|(?:<count> times|twice)|it (?:\w+ )?(?:helped|worked|went|was)|all done'
  - 'gave it a (?:go|try|shot)|had a go|(?:like|as) (?:we|you) (?:said|agreed|planned|suggested)'
trend.same: '(?:about|much|pretty much|still|just|more or less|exactly) the same|^(?:the )?same(?: as \w+(?: \w+)?| old.*| really)?$|no (?:different|change|better)|(?:nothing(?:s| has)?|not much has|hasnt) (?:really )?(?:changed|improved)|(?:not|isnt|arent|dont feel|havent (?:got|gotten|been)) (?:getting |feeling )?(?:any |much |really )?better|up and down|ups and downs'
trend.worse: '(?:getting|got|gotten|been|feel|feeling|felt|its|im|things are|even|much) (?:a (?:bit|lot|little) |much |even |way )?worse(?! (?:when|at|in the|on|before|after|if))|^(?:(?:a )?(?:bit|lot|little) |much |slightly )?worse(?: than .*)?$|(?:rough|bad|terrible|awful|horrible|hard|tough) (?:week|few days)|(?:week|few days) (?:was|has been|have been) <very>(?:rough|bad|terrible|awful|horrible|hard|tough)|downhill'
trend.better: '(?:getting|got|gotten|been|feel|feeling|felt|its|im|things are|doing|sleeping|slept|was|is) (?:a (?:bit|lot|little)(?: bit)? |much |slightly |way |so much |somewhat )?(?:better|calmer|easier|lighter)(?! (?:when|if|at|off|to|than me))|^(?:(?:a )?(?:bit|lot|little|tad)(?: bit)? |much |slightly |loads |somewhat )?better(?: than .*| this week| thanks)?$|(?:good|better|great|calmer) (?:week|few days)|improv(?:ed|ing)|less (?:anxious|stressed|worried|tense|down)'
hoping: 'want|wish|hope|need to|like to|if|how (?:to|do|can)|will|would|should|never'
doubting: 'is (?:it|this|that) (?:normal|my fault)|am i (?:being )?(?:crazy|weird|overreacting|too sensitive|broken|the only)|wrong with me|will (?:i|it|this) ever'

prefers.brief: '(?:shorter|short|brief) (?:replies|answers|messages)|(?:replies|answers|messages) (?:are )?(?:\w+ )?(?:too long|short\w*)|you (?:talk|write) too much|too (?:wordy|much text)|^too long$|tl;?dr|be brief|less text|keep it (?:short|brief)$'
prefers.detail: '(?:explain|go into) (?:\w+ )?(?:more|in (?:more )?detail)|(?:like|want|need) to (?:know|understand) (?:why|how) (?:things|it|this) works?|longer (?:replies|answers)'
prefers.no_homework: '(?:no(?: more)?|dont (?:want|give me|like|need)(?: any| to do)?|stop giving me|not doing(?: any)?|without(?: the)?) homework'
prefers.direct: '(?:you|please|just|^) ?be (?:more )?(?:direct|blunt|straight|honest with me)|dont sugar.?coat|give it to me straight|get to the point|just tell me (?:what|straight)'
prefers.gentle: '(?:you|please|^) ?be (?:a bit )?(?:more gentle|gentler?|softer|kinder)(?! to)|go easy on me|(?:youre|thats|that was) (?:a bit |being )?too (?:harsh|blunt|pushy)|^(?:please |can we |can you )?slow down'
prefers.fewer_questions: '(?:^|please |you |just )(?:stop|quit) asking(?: me)?(?: so many)?(?: questions)?$|(?:too many|so many|fewer|less|no more|enough|enough with the|(?:sick|tired) of (?:\w+ ){1,2}) ?questions(?! about)|an interrogation'
prefers.listen_first: 'i (?:just|only) (?:want|need) (?:to (?:vent|rant|talk|be heard)|(?:you|someone) to listen)|^(?:can you |please )?just listen|dont (?:want|need) (?:any )?(?:advice|solutions)'
wants_homework: '(?:give me|id like|i want|can i have) (?:some |more )?homework'
style.thinking: '(?:want|like|need) to understand|makes? sense|logic\w*|evidence|research|analy[sz]\w+|how does (?:this|that|it) work'
style.doing: 'practical|concrete|something (?:i can|to) (?:do|try)|what to do|action|steps|tools|techniques|hands.on'
style.feeling: '(?:to|just) (?:vent|be heard|feel heard|feel understood)|off my chest|just listen|sit with|my feelings'
