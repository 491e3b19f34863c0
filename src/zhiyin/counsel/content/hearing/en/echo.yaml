# What may be said back with the persons turned. A clause needs a `frame`, and nothing `unsayable`.
when_said: '(?:(?:lately|recently|now|sometimes|usually|often|these days|most (?:days|nights)|every (?:day|night|morning)|at (?:night|work|home|school)|today|yesterday|last \w+|this \w+|on \w+days?|for <span>),? )?'
often: '(?:(?:just|really|still|always|never|often|usually|sometimes|constantly|barely|hardly|even|only|finally|actually|already|also|mostly|recently|completely|totally|literally|kind of|sort of|so|very|pretty|quite|a bit|too) )*'
state: |-
  tired|exhausted|drained|worn out|burn(?:t|ed) out|stressed|anxious|nervous|worried|scared|afraid|terrified|overwhelmed|sad|down|low|lonely|angry|furious|frustrated|upset|hurt|
  stuck|torn|lost|numb|tense|on edge|behind|fed up|sick of|struggling|dreading|under|awake|up (?:until|till|all)|jealous|homesick|unhappy|miserable|irritable|restless|relieved|proud|calmer|(?:not )?(?!going to|being|nothing|boring|annoying|disgusting|failing|ruining|letting|disappointing|kidding|joking|saying|asking|talking|telling|thinking)\w{2,}ing
my_verbs: |-
  feel|felt|keep|kept|lie|lay|wake|woke|stay|stayed|work|worked|spend|spent|end up|ended up|miss|worry|dread|avoid|avoided|put|cry|cried|snap|snapped|freeze|froze|panic|panicked|
  go|went|get|got|have (?:to|an?|no|so|too|these|this|trouble|\w+ (?:attacks|problems|dreams))|had|used to|tend to|try|tried|start|started|stopped|struggle|find it|live|moved|lost|left|quit|told|talked|spoke|asked|said|called|managed|made|took|take|
  check|replay|overthink|procrastinate|scroll|skip|skipped|sleep|slept|eat|sit|sat|come|came|saw|run|walk|finished|sent|booked|hate (?:my job|going|being|having|how|that|it when)|love|enjoy|wish|compare|cancel|cancelled|argue|argued|shut down|need (?:a|more|some)|bottle|hide|pretend|say yes|
  cant (?:seem to |even |really )?(?:sleep|stop|focus|concentrate|relax|switch|say no|afford|decide|eat|talk to|tell|get (?:to sleep|back to|out of|started|through to|over)|fall|keep up|face|find|shake|rest|enjoy|bring myself)|couldnt (?:sleep|stop|focus|concentrate|say|speak|face)|
  (?:dont|didnt) (?:really |even )?(?:sleep|feel|enjoy|see|go|get (?:any|much|enough|a|to)|have (?:any|much|the|time|a|many)|want to (?:go|let|disappoint|upset|see|lose|worry)|know (?:anyone|how to|whether|what i want)|talk|eat|trust|say)|havent (?:slept|been|had|seen|told|felt|spoken|talked|started)
their_verbs: |-
  keeps?|kept|wants?|wanted|expects?|calls?|called|texts?|messages?|emails?|gives?|gave|piles?|dumps?|sends?|sent|asks?|asked|yell(?:s|ed)?|shout(?:s|ed)?|critici[sz](?:es?|ed)|compares?|pushe?s?|left|moved|broke up|
  ignor(?:es?|ed)|interrupt(?:s|ed)?|blam(?:es?|ed)|changes?|changed|took|takes?|micromanages|lives?|works?|argue|fight|stopped|rejected|cancell?ed|(?:is|are|has been|have been) <often>(?:\w{2,}ing|ill|sick|away|supportive|strict|demanding)
others: 'my (?:\w+ )?<person>|he|she|they'
frame:
  - '^<when_said>(?:i <often><my_verbs>|im <often><state>|ive <often>(?:been <often>(?:<state>|like this|off|unable)|had|got|lost|stopped|started|tried|felt)|i was <often><state>)'
  - '^<when_said><others> <often><their_verbs>|^my \w+ and i <often>(?:argue|fight|keep|had|broke|dont|havent|used to|have been|are \w+ing)'
  - '^<when_said>(?:my (?:mind|brain|head|heart|chest|stomach|thoughts|sleep|job|workload|grades|hands|appetite|exams?|thesis|anxiety)|work|school|uni|the (?:workload|pressure|deadlines?|stress|worry|anxiety)) <often>(?:is|are|has|have|keeps?|starts?|gets?|goes|go|races|wont|feels?|shakes?|pounds|tightens)'
  - '^(?:whenever|when|every time|as soon as|ever since|since) (?:i|im|<others>|the \w+|someone) .{2,50}\b(?:i <often><my_verbs>|im <often><state>|ive been|my (?:mind|heart|chest|stomach) \w+)'
  - '^(?:its been (?:going on|like this|this way|getting)|it (?:all )?(?:started|began|gets worse|got worse)|its (?:worst|worse|hardest) (?:when|at|in|on|before)|its (?:so |really )?hard (?:for me )?to)'
# What they take another's mind to be, which is said back as their impression.
impression: '^(?:<others>|nobody|no one) <often>(?:(?:isnt|arent) listening|(?:dont|doesnt|wont) (?:really |even |ever )?(?:understand|listen|get|see|notice|appreciate|respect|take|hear)|listens?|understands?|notices?|appreciates?)'
# A clause that went into no note is said back only if it has one of these.
weighty: '<person>|<upset>|tired|exhausted|drained|alone|worr\w+|afraid|hurt|frustrated|stuck|cried|froze|guilt\w*|miss|work\w*|job|meetings?|deadlines?|emails?|report|exams?|school|class|sleep\w*|slept|night|bed|chest|heart|stomach|keeps?|cant|weekends?|always|every \w+'
# A single clause is said back only if it has one of these. A bare fact would sound like a clerk's note.
charged: '<upset>|tired|exhausted|drained|alone|worr\w+|afraid|terrified|hurt|frustrated|stuck|cried|froze|guilt\w*|miss|keeps?|kept|cant|couldnt|dont|doesnt|havent|always|never|every \w+|all (?:the time|night|day)|constantly|awake|feel\w*|struggl\w+|on edge|finally|managed|actually|yell\w*|shout\w*|critici[sz]\w+|nobody|no one|burn\w* out'
# With its subject left off.
clipped: {'cant ': 'I ', 'couldnt ': 'I ', 'havent ': 'I ', 'keep ': 'I ', 'feel ': 'I ', 'been ': "I've ", 'feeling ': "I'm ", 'sleeping ': "I'm ", 'struggling ': "I'm "}
unsayable:
  - '<harsh>|you|your|youre|we|us|our|were|weve|deserv\w+|fault|hates? (?:me|myself)|ruin\w*|(?:mess|screw)\w* (?:\w+ )?up|fail\w*|wrong with|nothing|(?:any|every)thing (?:right|wrong)|let\w* \w+ down|better off|no point|pointless|should|shouldnt|must|belong|cut out|worse than|crazy|insane'
  - 'die\w*|dying|dead|death|kill\w*|suicid\w*|hurt\w* (?:my|him|her|some|them)\w*|harm\w*|hits?|hitting|beat\w*|punch\w*|slap\w*|chok\w+|rap(?:e|ed|ing)|touch\w*|sex\w*|naked|pills?|tablets?|overdos\w+|knife|blades?|rope|gun|bridge|roof|cut\w*|jump\w*|end\w* (?:it|things|my)|disappear\w*|ending|made (?:a|my|the|up my) (?:choice|decision|plan|mind)|drunk|same mistakes|living(?! (?:with|alone|in|at))|alive|exist\w*|this world|way out|give up|giving up|reality|no (?:friends|life|future|hope|reason|one)|goodbye|go on$|never wake|wasnt (?:here|born)|starv\w+|purg\w+|calories|voices|spying|watching me|following me|poison\w*|revenge'
  - '\w*fuck\w*|\w*shit\w*|bitch\w*|ass|asshole|damn\w*|crap\w*|piss\w*|dick\w*|bastard|cunt|bloody|sucks?|af|asf|lol|idk|like like|this (?:chat|app|exercise)|here|tomorrow|says?(?! no| yes| any|$)|said(?! no| yes|$)|calls? me (?:a|an|names)|called me (?:a|an)|no idea|no clue|a question|to go$|so like|dont see how'
# These make a guess about what will be sound like a fact, unless it is `owned` as a fear or a feeling.
foretelling: 'will|ill|theyll|hell|shell|going to (?:be|get|lose|fire|leave|think)|never (?:be|get|find)|thinks?|everyone|everybody|nobody|no one'
owned: '^<when_said>(?:i <often>(?:feel|worry|keep (?:thinking|worrying)|dread|wish)|im <often>(?:worried|scared|afraid|terrified|anxious|nervous))'
dangling: '(?:feel (?:after|before|when|anymore).*|that who.*|and|but|or|so|because|the|a|an|my|of|that|if|when|like|very|really|just|is|are|i|im|than|as|to|have|get|got|had|keep|feel|go|do|did|try|tried|been|was|too|it all|not)$'
# One of these with no subject or joining word near it begins another sentence.
finite: 'cant|dont|didnt|wont|havent|isnt|doesnt|is|are|was|am|has|im|ive|its|thats|theres|i|feel|feels|need|want|keep|keeps|been|hate|makes|wake'
joining: 'and|or|but|that|who|which|what|how|why|where|when|whenever|because|if|like|until|till|since|before|after|while|as|than|so|me|think|thinking|know|feel|worried|worry|scared|afraid|terrified|wish|time|whether|everything|things'
# After these, "ill" is not "I'll".
before_ill: 'is|are|was|been|be|get|got|getting|feel|felt|feeling|so|very|really|im|seriously'
restored:
  {cant: "can't", dont: "don't", didnt: "didn't", wont: "won't", havent: "haven't", hasnt: "hasn't", isnt: "isn't", arent: "aren't",
   doesnt: "doesn't", couldnt: "couldn't", wouldnt: "wouldn't", wasnt: "wasn't", thats: "that's", theres: "there's", whats: "what's", hes: "he's",
   shes: "she's", theyre: "they're", theyll: "they'll", theyve: "they've", itll: "it'll", its: "it's", tv: TV, phd: PhD, gp: GP,
   monday: Monday, tuesday: Tuesday, wednesday: Wednesday, thursday: Thursday, friday: Friday, saturday: Saturday, sunday: Sunday,
   mondays: Mondays, sundays: Sundays, january: January, february: February, april: April, june: June, july: July, august: August,
   september: September, october: October, november: November, december: December, christmas: Christmas, literally: ''}
turned: {i: you, im: "you're", ive: "you've", id: "you'd", me: you, my: your, mine: yours, myself: yourself}
as_impression: 'you feel {}'
joined: '{} and {}'
contrasted: '{}, but {}'

wish:
  - '(?:i (?:just |really |only |do )*(?:want|hope)|id (?:just |really )?(?:like|love)|my goal is|what i want is|itd be (?:nice|good|great)) to (?P<what>.+)$'
  - '(?:i (?:just |really )?wish i could|if only i could|i want help to) (?P<what>.+)$'
wishable: |-
  ^(?:stop \w+ing|feel (?:less|more|better|calm\w*|like myself|confident|happy|ok|normal|rested|good|close\w*|in control)|be (?:able to|less|more|calm\w*|kinder|happy|happier|confident|myself|a better|closer|there for)|
  sleep (?:better|well|through|properly|at night|more|normally|again|without)|worry less|get (?:back|my|better|on|along|over|more|some|things|through|out of (?:this|the house)|to sleep|started)|learn|have (?:more|a|some|the)|handle|manage|cope|deal|enjoy|find (?:a (?:new |better )?(?:job|balance|partner)|more|my|some|time|friends)|make (?:\w+ ){0,4}(?:friends|peace|a decision|time)|
  build|say no|stand up|speak up|set|switch off|relax|let go|move on|trust|accept|like myself|focus|finish|start|spend|leave work|control my|keep my|not (?:feel|be so|worry|care so|panic|get so)|care less|figure out|work out|understand (?:why|my)|decide|live my|go (?:out|back to)|do (?:things|my|what))
unwishable: 'peace at last|forever|leave this|stop (?:existing|living|breathing|eating|being|feeling$|taking|talking)|weight|thin|skinny|perfect'
# Everyday words, beyond those of the written lines. A word that is nearly one of these is probably a slip.
words: >-
  boss manager colleague coworker client customer meeting email report project deadline presentation shift office overtime task desk laptop phone text message
  slack promotion review interview salary rent bill exam test essay thesis class lecture grade teacher professor homework campus dorm library mum mom dad mother father
  parent sister brother son daughter kid baby wife husband partner boyfriend girlfriend friend roommate flatmate family dog cat bed sofa couch room kitchen car bus train
  gym run running walk swim yoga game video music wine beer coffee dinner lunch breakfast meal food weekend morning evening afternoon midnight night hour minute week month year
  am pm heart chest stomach head throat hand race racing pound shake sweat tight knot sick dizzy blank freeze froze panic cry cried snap yell shout argue fight fought scroll stare
  ceiling replay overthink procrastinate dread avoid cancel skip pile dump ignore interrupt criticise criticize compare expect push marry married job career doctor lawyer nurse engineer
  anxious nervous stressed exhausted drained overwhelmed lonely angry furious frustrated upset scared terrified guilty miserable irritable tense awful terrible horrible constantly barely hardly
  fire fired lose lost miss woke slept sat lay kept spent told spoke sent took gave went came got felt broke left met ran ate two three four five six seven eight nine ten eleven twelve
  he she him her his they them their hes shes theyre theyll until till since whenever anymore lately recently yesterday today front team mistake everyone concentrate focus appetite
  call ping late early extra new old last next super totally completely disappoint stable government civil weekly daily march may online uni college school shop store park
