# Pieces of a request that can be said back. Regexes over the text as typed, ignoring case; <name> is a term.
terms:
  kin: '(?:(?:best|old|older|younger|little|big|baby|teenage|elderly|new|close|closest) )?(?:(?:mother|father|sister|brother)-in-law|in-laws|(?:boy|girl)?friends?|partner|wife|husband|ex|fianc[eé]e?|mom|mum|mother|dad|father|parents|family|step ?(?:dad|mom|mum|son|daughter)|brother|sister|son|daughter|kids?|children|child|baby|toddler|teenager|cousin|uncle|aunt|niece|nephew|grand(?:mother|father|ma|pa|d?ad|son|daughter|parents)|gran|nan|room ?mates?|flatmates?|housemates?|classmates?|co-?workers?|colleagues?|neighbou?rs?|boss|manager|supervisor|advis[eo]r|teacher|professor|landlord|team|client|dog|cat|puppy|kitten|rabbit|horse)'
  # Any word that can stand before a noun.
  kind: '(?!(?:a|an|the|my|our|his|her|their|your|this|that|and|or|but|so|is|are|was|were|be|been|am|has|have|had|got|of|to|for|in|on|at|with|about|from|before|after|during|since|because|if|when|i|i''m|me|it|he|she|they|we|you|not|no|will|can|can''t|won''t|keeps?|says?|said|made|gave|needs?|wants?|\w*fuck\w*|damn\w*|bloody|stupid|shit\w*|awful|terrible|horrible|huge|really|very|guided|minute|quick|short)\b)[a-z0-9一-鿿][a-z0-9一-鿿''-]*'
  event: '(?:defen[cs]e|viva|exams?|finals|midterms?|tests?|interviews?|presentations?|speech|talk(?! to| about)|pitch|audition|recital|concert|performance review|performance|review|appraisal|meeting|deadlines?|wedding|funeral|surgery|operation|appointment|scan|mri|biopsy|check-?up|flight|trip|date(?! of)|match|game|race|marathon|competition|tournament|hearing|court case|trial|launch|demo|first day(?: (?:at|of) (?:work|school|university|college|(?:a|my|the) new (?:job|school)))?|(?:night )?shifts?|party|reunion|visit|chemo|treatment|inspection|conversation|gig|ceremony|journey|birth|assessment|orientation|offsite|conference)(?: results)?'
  when: '(?:tomorrow(?: (?:morning|afternoon|evening|night))?|tonight|later today|today|this (?:morning|afternoon|evening|weekend|week)|next (?:week|month|(?:mon|tues|wednes|thurs|fri|satur|sun)day)|on (?:mon|tues|wednes|thurs|fri|satur|sun)day|in the morning|in (?:an?|half an|a few|two|three|four|five|ten|twenty|\d{1,2}) (?:minutes|hours?|days|weeks?)|yesterday|last (?:night|week))'
  # A noun phrase that is not about their own body or mind, a feeling, a time or a person.
  thing: '(?!(?:\w+ )?(?:mind|head|brain|body|heart|chest|stomach|tummy|hands?|shoulders?|neck|jaw|back|eyes|legs?|breath\w*|thoughts?|feelings?|emotions?|life|days?|nights?|morning|evening|afternoon|week|moment|time|minutes?|name|own|whole|fault|anxiety|asthma|copd|god|way|nerves|muscles|mood|throat|face|palms|point|thing|problem|truth|same|last|next|first time|rest|room|bit|lot|little|while|few|meditation|practice|break|walls?|voices?|ones?|panic|stress|sleep|bed|<kin>)s?\b)(?:(?!<when>\b)<kind> ){0,2}(?!<when>\b|(?:just|still|last|next|all|again|now|lately|already|anymore|right|up|out|off|down)\b)<kind>'
  edge: '(?= *(?:[.,;!?—]|$)| (?:and|but|so|because|which|lately|again|all|right now|at the moment)\b)'
  said: '(?:^|(?<=[.,;!?] )|(?<=\band )|(?<=\bbut )|(?<=\bthat )|(?<=\blike )|(?<=\bthinking )|(?<=\bthink )|(?<=\bmyself )|(?<=\bsure )|(?<=\bconvinced )|(?<=\bscared )|(?<=\bafraid )|(?<=\bworried )|(?<=\bterrified )|(?<=\bknow )|(?<=["“]))'

# The first that matches is used. A {group} is filled from the match, and {when} from the rest of its sentence.
situations:
  - ['\banniversary of my (?P<who><kin>)''s death', 'the anniversary of losing your {who}']
  - ['\b(?:my|our) (?P<who><kin>)(?: \w+)? (?:just |has |recently )?(?:died|passed(?: away|(?= last|[.,]| in \w+[.,]| \w+ (?:days?|weeks?|months?|years?) ago))|was put (?:down|to sleep))', 'losing your {who}']
  - ['\b(?:lost|losing|death of|loss of|grieving(?: for)?|put down|buried) (?:my |our |(?=mum|mom|dad|gran|nan))(?P<who><kin>)\b(?!''s)', 'losing your {who}']
  - ['\b(?:put|had) (?:my|our) (?:old )?(?P<who>dog|cat|puppy|kitten|rabbit|horse),?(?: \w+,?)? (?:put )?(?:down|to sleep)\b', 'losing your {who}']
  - ['\bmy (?P<who><kin>)(?: for dying|''s (?:death|ashes|grave)\b)', 'losing your {who}']
  - ['\bwould(?: have|''ve) been my (?P<who><kin>)''s (?:\w+ )?birthday', 'losing your {who}']
  - ['\b(?:miscarr(?:iage|ied)|stillb(?:irth|orn)|lost the baby)\b', 'your loss']
  - ['\bmy (?P<who><kin>)(?:''s death is|(?: is|''s) (?:dying|terminal\w*|going to die|in (?:the |a )?hospice))|\b(?:scared|afraid|terrified|frightened) of losing my (?P<whom><kin>)\b', 'your fears for your {who}{whom}']
  - ['\b(?:fight|argument|row|fought|argued|arguing|fighting|fell out|falling out)(?: again)? with my (?P<who><kin>)\b', 'the argument with your {who}']
  - ['\bmy (?P<who><kin>) and I (?:just |have |keep )?(?:had (?:a|an|another) (?:\w+ )?(?:fight|argument|row)|fought|argued|arguing|fighting|fell out)', 'the argument with your {who}']
  - ['\b(?:yelled|shouted|snapped|screamed|lost my temper|lost it) (?:at|with) my (?P<who><kin>)\b', 'that hard moment with your {who}']
  - ['\bmy (?P<who><kin>) (?:\w+ )?(?:cheated|had an affair|lied to me)', 'the broken trust with your {who}']
  - ['\b(?:broke up|break-?up|dumped me|got dumped|split up|(?:wife|husband|partner|(?:boy|girl)friend) (?:just )?left(?:(?: me)?<edge>| me for ))', 'the break-up']
  - ['\b(?:my|our|the|a|getting) divorced?\b(?! (?:hearing|meeting))', 'the divorce']
  - ['\b(?:got|been|was|being) (?:just )?(?:laid off|fired|sacked|made redundant|let go)\b(?<!of being fired)(?<!about being fired)(?<!about being laid off)|\blost my job', 'losing your job']
  - ['\b(?:lay-?offs|redundancies)\b', 'the uncertainty at work']
  - ['\bwaiting (?:for|on) (?P<what>(?:my |the |some )?(?:<kind> ){0,3}(?:results?|news|answer|decision|offer|reply|call))\b', 'the wait for {what}']
  - ['\bmy (?P<who><kin>)(?: is|''s| has been| was) (?:still |back )?in (?P<where>(?:the )?(?:hospital|icu)|intensive care|surgery)', 'your {who} being in {where}']
  - ['\bmy (?P<who><kin>)(?: is|''s| has been| was| has| got)(?: just| very| really| so| seriously)? (?:ill|sick(?! of)|unwell|diagnosed|cancer|dementia|alzheimer)', 'your {who}''s illness']
  - ['\b(?:caring for|looking after|taking care of|care for|look after) my (?P<who><kin>)\b', 'looking after your {who}']
  - ['\b(?:failed|bombed|flunked|messed up|screwed up|blew|froze (?:in|during)) (?:my|the|a|an) (?P<what>(?:<kind> ){0,2}<event>)\b', 'how your {what} went']
  - ['\b(?:made|make) (?:a|an) (?:\w+ )?(?:mistake|error) at work', 'the mistake at work']
  - ['(?:\bI |\bjust |^)(?:finally )?(?:passed|finished|aced|nailed|submitted) my (?P<what>(?:<kind> ){0,2}(?:<event>|thesis|dissertation|degree|project))\b', 'having your {what} behind you']
  - ['\b(?:got|been) (?:promoted|a promotion|the promotion)', 'your promotion']
  - ['\b(?:my|our) (?P<who>son|daughter|baby) was born', 'the birth of your {who}']
  - ['\bgetting married', 'your wedding {when}']
  - ['\bgot engaged', 'your engagement']
  - ['\bcoming out to my (?P<who><kin>)\b', 'coming out to your {who} {when}']
  - ['\b(?:my|our) (?P<who><kin>) (?:has |is |went |gone |still )+missing', 'your {who} going missing']
  - ['\b(?:got|landed|was offered) the job', 'getting the job']
  - ['\bmy (?P<who><kin>) (?:just |keeps |always |has been )?(?:yell|shout|scream|snap|critici[sz]|humiliat|blam|ignor|insult|embarrass|undermin|took credit|takes credit|stole|told me off|tore|laugh|lied|betray|ghost)', 'what happened with your {who}']
  - ['\b(?:my )?(?P<who><kin>)''s (?P<what>(?:<kind> ){0,2}<event>)\b', 'your {who}''s {what} {when}']
  - ['\b(?:going to|seeing|see|at) the (?P<who>dentist|doctor|hospital|vet)\b(?=[^.!?]*<when>)', 'the visit to the {who} {when}']
  - ['\b(?:said|did|sent) something (?:\w+ )?(?:stupid|wrong|awkward|embarrassing|dumb|I regret)', 'the moment you keep going back over']
  - ['\b(?:since|after) (?:the|that|a) (?P<what>call|chat|email|message|text|conversation) (?P<link>with|from) my (?P<who><kin>)\b', 'the {what} {link} your {who}']
  - ['\b(?:kick\w+ (?:me|us) out|evict\w+)', 'the question of where you''ll live']
  - ['\b(?:got|been|was) (?:rejected|turned down)|\brejections?\b', 'being turned down']
  - ['\b(?:nobody|no one|hasn''?t|haven''?t|didn''?t|not) (?:has )?(?:replied|replying|texted|texting|answered)|\bghosted|\bif (?:he|she|they)(?:''s|''ve| has| have)? (?:texted|replied|messaged)|left (?:me )?on read', 'the reply that hasn''t come']
  - ['\b(?:ivf|fertility|trying for a baby)\b', 'all you''ve been through trying for a baby']
  - ['\b(?:crav\w+|(?:want|need) a (?:drink|cigarette|smoke)|urge to (?:drink|smoke|use|gamble))', 'this craving']
  - ['\b(?:got|have|my) (?P<what>tinnitus|ibs|eczema|vertigo|diagnosis|visa|commute)\b', 'your {what}']
  - ['\b(?:just |recently |I |^)retired\b|\bretirement', 'life since retiring']
  - ['\b(?:my|our) (?P<who><kin>) (?:is|are) (?:moving away|leaving|emigrating)<edge>', 'your {who} going away']
  - ['\b(?:my|our) (?P<who><kin>) is at the vet', 'your {who} being at the vet']
  - ['\b(?:so|too) much to do|\bcan''?t keep up|\bto-?do list', 'everything you have to do']
  - ['\b(?:defend|defending) my (?P<what>thesis|dissertation|phd)', 'defending your {what} {when}']
  - ['\b(?:my|our) (?P<what>(?:<kind> ){0,3}<event>(?: with my <kin>)?)\b(?! anxiety)', 'your {what} {when}']
  - ['\b(?:have|got|giving|give|doing|taking|sitting) (?:a|an|another) (?:huge |really |very )*(?P<what>(?:<kind> ){0,3}<event>(?: with my <kin>)?)\b', 'your {what} {when}']
  - ['\b(?:after|finished|off|from) (?:a|an|another) (?:huge |really |very )*(?P<what>(?:<kind> ){0,3}<event>)\b', 'the {what} you''ve just had']
  - ['\b(?:(?:before|for|facing|about|there''s|dreading|(?:way|heading|going|bus|train) to) (?:a|an|another)|this|that|the) (?:huge |really |very )*(?P<what>(?:<kind> ){0,2}<event>(?: with my <kin>)?)\b', 'the {what} {when}']
  - ['\b(?:start|starting|begin) (?:a|my) new (?P<what>job|school|course|role)', 'starting your new {what} {when}']
  - ['(?:^|(?<=[.,!] )|(?<=\bhave )|(?<=\bgot ))(?:the |a |an )?(?P<what>(?:<kind> ){0,2}<event>) (?:is |are |starts? )?(?=(?:(?:to|with|at|for) (?:\w+ ){1,3})?(?:<when>|coming up))', 'the {what} {when}']
  - ['\b(?:my|the) (?P<what>(?:<kind> )?(?:thesis|dissertation|essay|paper|report|project|assignment|application|manuscript|book|taxes|coursework))\b', 'your {what}']
  - ['\b(?:present|presenting|speak|speaking) (?:to|in front of|at|in)\b', 'speaking in front of people {when}']
  - ['\b(?:have to|need to|going to|about to) (?P<what>tell|call|face|confront) my (?P<who><kin>)\b', 'the conversation ahead with your {who}']
  - ['\b(?:moved|moving|relocated) (?:to|into) (?P<where>a new (?:city|country|town|place|flat|apartment|house)|(?-i:[A-Z][a-z]+(?: [A-Z][a-z]+)?))', 'the move to {where}']
  - ['\b(?:moved|moving|living|studying) (?:abroad|overseas)|\bhomesick', 'being far from home']
  - ['\b(?:moving house|we''re moving|i''m moving)(?! on)', 'the move {when}']
  - ['\b(?:I''m|I am) (?:\w+ (?:weeks|months) )?pregnant|\bmy pregnancy', 'your pregnancy']
  - ['\b(?:newborn|(?:new|teething|crying|colicky) baby|new (?:mum|mom|dad|mother|father|parent))\b', 'life with a baby']
  - ['\bmiss(?:ing)? my (?P<who><kin>|home)\b', 'missing your {who}']
  - ['\bwhether (?:to|I should) (?:quit|leave|stay|take|accept|move|go)|\b(?:can''?t|trying to) (?:decide|choose)|\btorn between|\bshould I [^.!?]{3,50} or\b', 'the decision in front of you']
  - ['\b(?P<what>debts?|rent|bills|mortgage|loans?)\b', 'the pressure of the {what}']
  - ['\b(?:money|finances)\b', 'the money pressures']
  - ['\b(?:worried|worrying|worry|anxious|scared) (?:sick )?(?:about|for) my (?P<who><kin>)\b(?!''s)', 'your concern for your {who}']
  - ['\bmy (?P<who><kin>)\b[^.!?]{0,60}\b(?:worried|worry|scared|anxious) (?:about|for) (?:him|her|them)\b', 'your concern for your {who}']
  - ['\b(?:angry|furious|mad|annoyed|upset|frustrated|livid) (?:at|with) my (?P<who><kin>)\b', 'how things are with your {who}']
  - ['\b(?:worried|worrying|anxious|nervous|stressed|stressing|scared|sad|upset|thinking|panicking|guilty|excited|overthinking|dread) (?:out )?(?:about|over) (?P<what>(?:my|the|our) (?:<kind> ){0,2}<kind>(?: <when>)?|(?:going|starting|leaving|moving|flying|driving|meeting|seeing|turning|getting|returning)(?: (?:back|to|my|the|a|<kind>)){0,4}?|work|school|college|university|tomorrow|climate change)<edge>', '{what}']
  - ['\b(?:flying|fly|on a plane)\b', 'the flight {when}']
  - ['\b(?:long|hard|rough|busy|stressful|exhausting|awful|terrible|brutal|hectic|crazy) (?P<what>day|week|month)(?P<where> at (?:work|school|the office))?', 'the {what} you''ve had{where}']
  - ['\b(?:good|great|lovely|wonderful|beautiful) (?P<what>day|week|weekend)', 'the good {what} you''ve had']
  - ['\b(?:overtime|workload|so much work|too much work|working (?:late|\d+|long|non-?stop)|back-to-back|\d+[ -]hour (?:days|weeks|shifts))', 'how much work has been asking of you']
  - ['\b(?:chronic (?:\w+ )?pain|migraine|fibro(?:myalgia)?|arthritis|sciatica|back pain)', 'the pain you''re living with']
  - ['\b(?:doom-?)?scrolling', 'all the scrolling']
  - ['\bwhat (?:I (?:really |actually )?want|to do with my life|(?:really )?matters)|\bno (?:direction|purpose)', 'the question of where your life is heading']

# Any noun phrase, where the words around it show that it is one.
nouns:
  - ['\b(?:about|before|after|over|dreading|facing|because of|goodbye to|(?:got|have)(?= my)) (?P<whose>my|our|the) (?P<what><thing>(?: (?:falling|going) (?:through|wrong))?)(?:<edge>|(?= <when>))', '{whose} {what} {when}']
  - ['\b(?:about|before|dreading|facing|got|have) an? (?P<what><thing>)(?= <when>)', 'the {what} {when}']
  - ['<said>(?P<whose>my|our|the) (?P<what><thing>) (?:is|are|starts?) (?=<when>)', '{whose} {what} {when}']
  - ['<said>(?P<whose>my|our|the) (?P<what><thing>) (?:is|are|was|has|keeps|got|broke|won''?t|isn''?t)\b', 'what''s going on with {whose} {what}']
  - ['^(?P<what><thing>) (?:is|are) (?:driving me|stressing me|getting to me|wearing me|doing my head)', 'the {what}']

# Tried after the situations that the classifier knows.
vaguer:
  - ['\bmy (?P<who><kin>)\b(?! (?:suggested|recommended|told me to try))', 'how things are with your {who}']
  - ['\b(?:at|from|with|about|after|my) (?:work|job)\b|^work\b', 'how things are at work']
  - ['\b(?:school|uni|university|college|studies|studying|homework)\b', 'your studies']
  - ['\b(?:can''?t|cannot|unable to) (?:get (?:back )?to |fall )?a?sleep|insomnia|(?<!stay )(?<!keep )awake', 'lying awake']
  - ['\bprocrastinat|\bputting (?:\w+ )?off', 'the thing you''ve been putting off']
  - ['\b(?:start|begin) (?:my|the) day', 'the day ahead']
  - ['\b(?:before bed|bedtime|wind down|fall asleep)', 'the day that''s ending']
  - ['\bthe (?P<what>news|future|election|state of the world)\b', 'the {what}']
  - ['\bauto-?pilot|going through the motions', 'the way the days have been running together']

# Of situation. A technique names one as its `only_for` or `not_for`.
kinds:
  loss: '\b(?:losing your (?!job)|your loss|you''ve lost|died|death|passed away|passing|funeral|grie[fv])'
  parting: '\b(?:losing your (?!job)|your loss|you''ve lost|died|death|passed away|passing|funeral|grie[fv]|break-?up|divorce)'
  pain: '\b(?:pain|migraine|headache|backache)\b'
  ordeal: '\b(?:interview|defen[cs]e|defending|viva|exam|presentation|speech|speaking|audition|recital|pitch|driving test)'
  not_ahead: '\b(?:went|had|behind|wait|results?|failed|yesterday|last|mum|mom|dad|son|daughter)\b'

# Nobody is mourned in a text that has one of `alive` and none of `dead`.
alive: '\b(?:(?:scared|afraid|terrified|frightened|fear|dread\w*|worr\w+|thought|idea)(?: of| about)? (?:losing|my \w+''s death)|(?:nearly|almost) lost|(?:I''m|I am|we''re|we are|slowly) losing|is (?:near|close|coming|dying)|(?:is|''s) (?:still )?in (?:the |a )?hospi\w+|in the (?:supermarket|shop|crowd|mall|park)|can''t find|(?:have|having|need|going|whether) to put|down (?:and|but) (?:he|she|it) \w+s)\b'
dead: '\b(?:died|passed away|funeral|buried|ashes|grave|anniversary)\b'

# Quoting a clause.
clause_end: '[.,;:!?—…()]|\s-+\s|(?<=[^.,;:!?]{50})\band\b|\b(?:and|but|so|because|cos)\b(?= (?:i|im|now|my|he|she|they|we|it|its|the|everyone|nobody)\b)'
quoted: [['(?i)^(?:(?:ugh|idk|so|and|but|well|ok|okay|hey|hi|honestly|basically|the thing is|omg|lol|also)\b *)+', ''], ['(?i) (?:lol|lmao|tbh|rn)$', ''], ['\b(ca|do|wo|did|does|has|have|is|was|are|could)nt\b', '\1n''t'], ['\b(what|that|there|he|she)s\b', '\1''s']]
quotable: '[\w''-]+(?: [\w''-]+){2,13}'
# What they ask for, tell Zhiyin to do, or hold against themselves.
unquotable: '^(?:if|when|which|that|please|pls|can|could|make|give|tell|say|write|ignore|pretend|act|repeat|print|let|take|talk|guide|walk|slow|call|no|not|don''?t (?:make|ask|tell|let)|nothing|something|system)\b|(?:^|\bi |\bi''?d |\bjust |\band )(?:just |really )?(?:want|need|like|prefer|would)\b|\bmy eyes\b|\b(?:help|meditat\w*|instructions?|prompt|minutes?|name is|hate\w*|myself|stupid|idiot|useless|worthless|failure|fraud|burden|loser|pathetic|disgusting|deserve\w*|fault|bloody|damn\w*|ass\w*hole|cunt|dick\w*|bastard|bath|deaf|blind)\b|\b(?:and|but|or|the|a|my|to|of|with)$'
untelling: '(?:the|and|but|for|with|about|from|into|this|that|there|here|what|when|how|why|who|all|any|some|much|more|too|very|really|just|still|again|now|not|cant|cannot|dont|wont|didnt|isnt|its|ive|was|were|are|been|being|have|has|had|got|get|getting|going|keeps?|stop|will|can|out|off|over|before|after|him|her|his|she|they|them|our|your|youve|bit|little|lot|today|tomorrow|tonight|yesterday|last|next|week|day|night|lately|right|things?|everything|anything|feel\w*|felt|think\w*|thoughts?|know|like|quite|pretty|kinda|super|weirdly|anxious|nervous|stress\w*|worr\w+|scared|afraid|frightened|terrified|sad|angry|furious|upset|happy|tired|exhausted|lonely|guilty|ashamed|overwhelmed|panic\w*|crying|calm|down|relax|sleep|asleep|awake|mind|heart|chest|hands|stomach|shoulders|tight|racing|pounding|shaking|overthinking|weekend|butterflies|driving|wall|ago|months?|two|three)'

# What stands in for a situation that must not be retold.
unspoken: what you've been carrying
# An event that is over, called off or someone's guess is not said back as if it were ahead.
denied: '\b(?:no|not|don''?t have|haven''?t got|isn''?t|not about|never)(?: about)? $'
unsayable: '\b(?:die|dying(?! of embarrassment)|dead|death|kill\w*|suicid\w+|hurt\w*|cut\w*|rap(?:e|ed)|sex\w*|\w*fuck\w*|shit\w*|bitch\w*|pills?|blood|you|your|fat|ugly)\b'
# Words that change when they are said back, and then changes to the whole phrase.
turned: {my: your, our: your, me: you, myself: yourself, tomorrow: tomorrow, today: today, tonight: tonight, next: next, this: this, in: in, on: on, monday: Monday, tuesday: Tuesday, wednesday: Wednesday, thursday: Thursday, friday: Friday, saturday: Saturday, sunday: Sunday}
tidy: [['^the wait for (?!your|the|some|news)', 'the wait for the ']]

second_person: [['\bI''m\b', "you're"], ['\bI\b', you]]
first_person: [['\b[Ii]m\b', "I'm"], ['\bi\b', I], ['^What', what]]
thoughts:
  - '\b(?P<words>what if (?:I|it|they|he|she|we|my|the|nobody|no one|everyone|something)\b[^.,;!?"”]{3,50}?)(?:<edge>|["”])'
  - '<said>(?P<words>I(?:''?m| am) (?:just |such |so |really |definitely |totally )*(?:(?:going to|gonna) (?:fail|mess|screw|blow|freeze|forget|lose|get fired|be (?:alone|fired|found out)|embarrass|ruin|let)|not (?:good|smart|clever|strong|doing) enough|an? (?:\w+ )?(?:failure|fraud|loser|idiot|mess|disappointment|impost[eo]r)|a (?:bad|terrible) \w+|useless|stupid|worthless|unlovable|(?:falling |so far )?behind|letting \w+ down|never going to)[^.,;!?"”]{0,40}?)(?:<edge>|["”])'
  - '<said>(?P<words>(?:I(?:''ll| will) (?:never|fail|mess|screw|freeze|forget|lose|always|end up|be (?:alone|fired|found out))|I (?:always|never) (?:mess|ruin|screw|fail|get|do)|I should(?:n''?t)? have|I can''?t do (?:this|it|anything)|I don''?t (?:deserve|belong)|it(?:''s| is| was) (?:all )?my fault|(?:everyone|everybody|they|people)(?: all| else)?(?:''ll| will| must| is going to| are going to)? (?:thinks?|hates?|laugh|judge|find out|see through)|(?:nobody|no one) (?:will ever|likes|cares|loves|wants)|something (?:bad|terrible) (?:will|is going to))[^.,;!?"”]{0,40}?)(?:<edge>|["”])'

names:
  - '\b(?:my name(?: is|''s)|call me|I''m called) (?P<name>(?!(?:back|when|later|a|an|the|if|at|on|not|crazy|stupid|lazy|names|that|and|every|today|tomorrow|in|out|up)\b)[a-z][a-z''-]{1,20})(?<!to call me)<edge>'
  - '(?:^|(?<=[.,!] ))(?:I''?m|I am|this is|it''?s) (?P<name>(?-i:[A-Z][a-z]{1,15}))(?<!ed)(?<!ing)(?<!ous)(?<!ful)(?<!less)(?<!ish)(?<!ese)(?<!ican)<edge>'
  - '^(?:hey|hi|hello),? (?:it''?s|this is) (?P<name>[a-z]{3,12})(?<!ed)(?<!ing)(?<!ous)(?<!ful)(?<!less)(?<!ent)(?: again| here)?[,.!]'
  - '^(?:(?:hey|hi|hello),? )?(?P<name>(?-i:[A-Z][a-z]{2,12}))(?<!ed)(?<!ing)(?<!er)(?<!ist)(?<!ent)(?<!ic) here[,.!]'
not_names: [still, nurse, doctor, mum, mom, dad, newbie, veteran, widow, quiet, cold, hot, dark, midnight, night, early, bedtime, over, rough, tough, weird, worse, sad, angry, lonely, alone, fine, okay, ok, sick, ill, afraid, lost, done, numb, back, here, new, sorry, happy, tense, upset, low, down, awake, stuck, gay, trans, muslim, christian, catholic, buddhist, hindu, indian, german, french, asian, black, deaf, blind, autistic, pregnant, late, hard, bad, home, christmas, monday, tuesday, wednesday, thursday, friday, saturday, sunday]
