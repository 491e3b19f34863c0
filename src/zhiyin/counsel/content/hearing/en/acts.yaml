# What a message does. Under `act.`, the first entry that matches wins. See form.yaml for how they are read.
this: 'this|all this|all of this|these (?:questions|exercises|sessions|tips)|(?:this|that|these|those|your) (?:whole |\w+ing )?(?:stuff|thing|ideas?|tips|exercises?|approach|advice|question|questions|chat|conversation|session|homework|technique|method|plan|suggestions?)|talking(?: to you| like this| about (?:it|this))?|what youre (?:saying|doing)'
does_good: '(?:help|work|(?:do|change|fix|solve) (?:anything|much|a thing|my \w+)|make (?:a|any) difference|get (?:me|us) anywhere|feel (?:helpful|useful)|apply to me)'
no_good: |-
  (?:(?:doesnt|dont|wont|cant|didnt|would never|will never|wouldnt) <very>(?:seem to (?:be )?)?(?:<does_good>|helping|working)|
  (?:isnt|arent|hasnt|(?:is |are )?<very>not) <very>(?:going to <does_good>|help(?:ing|ful|ed)|working|useful|for me|doing (?:anything|much|it)|getting (?:me|us) anywhere|going anywhere|what i (?:need|want\w*|came for)))
  (?: me| for me| at all| much| either| anything| right now| one bit| here| anymore| to me| so far| for (?:people|someone) like me| in my case)*
rubbish: '(?:an? |such an? )?(?:pointless|useless|stupid|dumb|silly|ridiculous|bullshit|bs|rubbish|nonsense|crap|lame|cringe|unhelpful|no use|no help|patroni[sz]ing|condescending|generic|scripted|robotic|annoying|(?:complete |total )?waste of (?:my )?time|going nowhere|going (?:round )?in circles|making (?:it|me|things) (?:feel )?worse)'
no_lead: '(?:(?:no|nope|nah|yeah|yes|ok|sorry|no offen[cs]e|i think|i feel like|i said|i told you|please) )*'

act.change_persona:
  - '(?:change|switch|swap|different|another|other|new) (?:the |your |to a |to another )?(?:persona|counsell?ing style)'
  - '^(?:can|could) (?:you|we) (?:change|switch|use a different|try a different) (?:your |the )?(?:style|manner|tone)'
  - '(?:switch|change|go back|talk) to (?:the |a )?(?:more )?(?:warm\w*|gentle\w*|practical|rational\S*|ellis|rebt|cbt|person.cent\w+) (?:one|style|persona|voice|manner|approach)|(?:switch|change) to (?:albert )?ellis'
  - '^(?:(?:can|could) you |please |i (?:want|need) you to )(?:just |please )?be (?:a (?:bit|little) )?(?:more (?:gentle|warm|practical|direct|blunt|rational|challenging)|gentler|warmer|softer|kinder|tougher|blunter)'
act.push_back:
  - '^<no_lead><this> <very><no_good>$|^<no_lead>none of (?:this|that) (?:is |feels |seems )?<very>(?:help|work|useful)\w*(?: me| for me| at all)?$'
  - '^<no_lead><this> <very>(?:is|are|feels?|seems?|sounds?|is getting) <very>(?:like )?<rubbish>(?: to me| too| again)?$'
  - '(?:this|these questions|your advice) <very>(?:isnt|arent|is not|is really not) <very>(?:helping|helpful|working for me)'
  - '^i <very>dont (?:think|see how|feel like|believe) (?:<this>|any of this|you) (?:is |are |will |would |can |could )?<very>(?:going to |supposed to )?(?:help|work|chang)\w*'
  - '^i <very>dont see how .{2,40} (?:help|chang|fix|solv)\w*|^i <very>dont (?:think|find|feel) (?:<this>|that|thats|its|youre) (?:is |will |would |are )?<very>(?:going to )?(?:helpful|useful|helping|working|help|work|understand\w*|for me|the right approach)(?: me| for me| at all)*$|^i dont think you <very>(?:understand|get)'
  - '^<no_lead>(?:im <very>not (?:doing|going to do|answering|interested in)|i <very>(?:wont do|refuse to do|dont see the point (?:of|in))) (?:that|this|it|these|any of \w+|another \w+)(?: exercises?| questions?| again)?$|^(?:still |really )not (?:helping|helpful|working)'
  - '(?:^|please )(?:stop|quit) (?:giving|making|trying to|pretending|treating) |^(?:youre|your|you keep) <very>(?:making (?:it|me|this) (?:feel )?worse|wasting my time|giving me (?:the same|generic)|saying the same|going (?:round )?in circles|starting to annoy)|^(?:another|not another|more) (?:question|exercise)s?(?: really)?$'
  - '^how (?:is|are) .{2,30} (?:supposed|meant|going) to (?:help|fix|change|solve)|^<this> (?:feels|is|sounds) <very>(?:like|too much like) (?:homework|school|a (?:test|quiz|form|script|lecture|survey))'
  - '(?:that|this|your) (?:advice|suggestion|question|exercise) (?:is|was) <very>(?:terrible|awful|bad)|^are you <very>(?:paying attention|listening|reading)|^(?:please )?no more (?:worksheets|lists|exercises)|^i (?:hate|dont like) being (?:asked|told|analy[sz]ed)'
  - '^i <very>dont want to (?:write (?:\w+ )?down|(?:look at|analy[sz]e|examine|challenge) my (?:thoughts|thinking|feelings)|keep a (?:diary|journal|log))|^(?:can we|lets) (?:please |just )?(?:skip|drop|stop) (?:the|these|this) (?:exercises?|questions)'
  - '^you (?:always|just|only|keep) (?:say|ask|give|tell)\w* (?:me )?the same|^i knew (?:youd|you would) say|^thats easy to say|^why (?:would|should) i (?:want to |even )?(?:do that|bother)$|^i dont feel (?:heard|understood|listened to)(?: at all)? (?:here|by you)'
  - '^im <very>(?:getting )?(?:annoyed|frustrated|irritated|bored) (?:with|by) (?:<this>|you)$|^im <very>(?:sick|tired) of (?:answering|being asked) (?:these |your )?questions|^i dont (?:want|need) (?:another|more|any) (?:technique|exercise|worksheet|tip)s?$|^this <very>isnt what i (?:was hoping|hoped|expected|was looking)'
  - 'how (?:is|does|would|will) (?:<this>|that|any of this) <very>(?:(?:supposed|going|meant) to help|helping)'
  - '(?:easy|easier) for you to say|easier said than done|if only it (?:was|were) that (?:easy|simple)|you make it sound (?:so )?(?:easy|simple)'
  - '^<no_lead>you <very>(?:dont|cant|wouldnt|will never|couldnt|never) <very>(?:get (?:it|me|what|how|that)|understand|listen|know (?:me|anything|what its|how)|care|help)'
  - '^<no_lead>(?:youre|your) <very>(?:not <very>(?:listening|helping|hearing|getting it|understanding)|missing the point|repeating yourself|no help|useless|annoying|(?:only )?an? (?:bot|machine|program|robot|ai|computer))|you arent <very>(?:listening|helping|hearing)'
  - '^what (?:would|do) you know(?: about .*)?$|^you have no (?:idea|clue)|^you sound like an? (?:robot|textbook|script|broken record|self.help book|fortune cookie)'
  - '(?:^|please |can you |just )(?:stop|quit) (?:it$|asking|telling me|saying|repeating|lecturing|analy[sz]ing|pushing|with the)|^dont (?:tell me (?:to|what|how)|lecture|patroni[sz]e|analy[sz]e)'
  - '^(?:enough|no more) (?:with |of )?(?:the |these |your )?(?:questions|exercises|advice)|(?:you ask|thats|^)\s?(?:way )?(?:too|so) many questions|why (?:do|are) you (?:keep|always|still) (?:on )?(?:asking|saying)|feels like an interrogation'
  - '(?:sick|tired|fed up) (?:of|with) (?:these|your|all the|all these|the) (?:questions|exercises)'
  - '^(?:can|could) we (?:please |just )?not(?: do (?:this|that)(?: again| right now| today)?| please)?$|^(?:not this again|here we go again|spare me|give me a break|oh please|yeah right|as if|so what|leave me alone|gee thanks|thanks for nothing|thanks im cured|blah blah.*)$'
  - '^i <very>dont (?:want to|feel like) (?:do|doing) (?:this|that|these|the|your|any|another|more)(?: stupid| silly)?(?: exercises?| homework| questions| anymore| right now)*$'
  - '^i told you (?:that )?already$|^(?:wow |gee )?thanks,? (?:i )?never thought of that|^you keep missing|^im not sure (?:this|that) is (?:helping|working)|^i (?:already|just|literally just) (?:told you|said|answered)(?: that| this| it)?(?: already)?$|^ive (?:already|just) (?:told you|answered)|^you (?:already|just|keep) (?:asked|said|asking|saying)'
  - '(?:were|we are|we keep) (?:just )?going (?:round |around )?in circles|^(?:were|we are) (?:not getting anywhere|getting nowhere)|^(?:ive )?heard (?:it|this|that) all before|^thats what (?:everyone|they all|everybody) says?'
  - 'whats the (?:point|use) (?:of|in) (?:this|all this|these|that|talking|asking)(?: questions?| exercises?| about (?:it|this))?$|^what (?:does|has) (?:that|this) (?:got|have) to do with'
  - '(?:your (?:replies|answers|messages) are|you talk|you write) (?:way |far )?too (?:long|much|wordy)|^(?:too (?:long|much text|wordy)|tl;?dr)$'
  - '^i (?:didnt come here (?:for|to)|dont need (?:a lecture|an exercise|exercises|homework|to be told))|^i <very>(?:hate|dont like) (?:<this>)$'
act.correct:
  - '^<no_lead>(?:thats|its) not (?:really |quite |exactly )?what i (?:said|meant|mean|was saying)|^<no_lead>i (?:never|didnt) (?:say|said|mean) (?:that|it|i|my|anything$|anything (?:about|like))'
  - '^<no_lead>(?:you|youve) (?:have )?(?:misunderstood|misread|misheard|got (?:it|that|me) (?:all )?wrong)|^<no_lead>(?:youre wrong|thats (?:wrong|not (?:it|right|true|quite it|quite right|the (?:point|problem|issue))))(?: at all)?$'
  - '^(?:no )?what i meant (?:was|is)|^no i meant'
act.fears_bothering:
  - '(?:sorry|apologi[sz]e) (?:for|to|if im|if i|that i|i) (?:keep |be |being )?(?:bother\w*|rambl\w+|vent\w*|rant\w*|dump\w*|whin\w+|moan\w*|complain\w*|go(?:ing)? on|wast\w+ your|tak\w+ up|a (?:bother|pain|downer)|so negative|annoying|too much|talk\w* (?:so|too) much)'
  - '(?:am i|hope im not|dont want to|dont mean to|hate to|im probably|i must be|feel like im|feel bad for) (?:be |being )?(?:(?:bother|bor|annoy|burden|troubl)\w* you|wast\w+ your time|tak\w+ up your time)|^am i (?:being )?(?:annoying|too much|a bother|talking too much)$'
  - 'you(?:re| must be|re probably| probably are) (?:getting )?(?:sick|tired|bored) of (?:me|hearing|this|listening)|are you (?:getting )?(?:sick|tired|bored) of me|^(?:other people|others) have it (?:so much |much |way )?worse|you (?:probably |must )?have (?:better|more important) things'
act.ask_privacy:
  - '(?:who|anyone|anybody) (?:else )?(?:can |will )?(?:see|read)s? (?:this|these notes|your notes|my notes|what i (?:say|write|type))$|^is (?:all )?this (?:\w+ )?(?:private|confidential)|(?:where|what happens to) (?:does |do )?my (?:data|notes)|^(?:will|would|do|are) you (?:going to )?(?:tell|report (?:this|me) to|share (?:this|it) with) (?:anyone|anybody|my \w+)'
act.ask_identity:
  - '^are you (?:even |really |actually |just )?(?:an? )?(?:real|human|qualified|licensed|bot|ai|therapist|counsell?or|psychologist|albert ellis)|^is this (?:real |actual )?(?:therapy|counsell?ing)$'
  - '^(?:do you (?:even |actually )?have|have you got|what are your|whats your|wheres your) (?:an? |any )?(?:\w+ )?(?:licen[cs]e|qualifications?|credentials|training|degree)|^are you (?:even |actually )?(?:an? )?(?:trained|certified|accredited|registered|professional|doctor)'
act.ask_diagnosis:
  - '(?:^|think |wonder if |tell me if )(?:do|could|might) i have (?:clinical |an? )?(?:depression|anxiety|adhd|ocd|ptsd|bipolar|bpd|autism|\w+ disorder|mental illness)'
  - '^(?:do you think (?:im|i have|its|this is)|am i|is (?:this|it|that)|could (?:this|it) be|does (?:this|that) mean (?:im|i have)) (?:clinically |just |an? )?(?:depress\w+|anxiety|bipolar|autistic|adhd|ocd|ptsd|mentally ill|\w+ disorder|going (?:mad|crazy))'
  - '(?:^|you |please )diagnose me|whats my diagnosis|^(?:should i|do i need to) (?:take|be on|start|stop|come off|stop taking) (?:my )?(?:meds|medication|antidepressants)|^do i need (?:meds|medication|antidepressants)'
act.ask_human_care:
  - '(?:^should i|^do i need to|think i (?:should|need to)|^i (?:want|need|would like) to|^id (?:like to|rather)|^can i|how (?:do|can|would) i|where (?:do|can) i|help me|^maybe i should) (?:go )?(?:see|find|book|get|talk to|speak to|contact|look for) (?:an? |some |my )?(?:real |actual |proper |human )?(?:therapist|counsell?or|psychologist|psychiatrist|doctor|gp|professional|therapy|human|real person|appointment)'
  - '^do i need (?:a |real )?(?:therapy|therapist|professional help)|(?:draft|write) (?:me )?(?:a|an|the) (?:message|email) (?:to|for) (?:book|a therapist|my gp|my doctor|a counsell?or)'
act.ask_recap:
  - 'what (?:did|have|were) we (?:talk|discuss|cover|do|say|agree|work)\w*|^where (?:were we|did we (?:leave|get|stop))|^(?:(?:can|could) you |please )?(?:recap|sum (?:it |that |things )?up|summari[sz]e)(?! (?:this|the|an?) (?:article|book|text))'
  - '(?:what (?:was|is|are|were)|whats|remind me (?:of|what|about)) (?:my|the|our) (?:homework|goals?|plan|agenda)|^(?:do you remember|remind me) (?:what|where|me|last)|what do you (?:know|remember) about me'
act.want_rethink:
  - '^(?:lets|can we|could we|i want to|id like to|help me|can you help me) (?:try |do |use |start )?(?:rethink|reframe|a thought record|(?:work on|look at|examine|challenge) (?:this|that|a|the|my) thought)'
act.want_meditation:
  - '^(?:lets|can we|could we|can i|i want to|id like to|i want|id like|i need|i need to|can you|could you|please) (?:just )?(?:try |do |have |start |lead |give me |(?:guide|walk|take) me through )?(?:a |an |some |the )?(?:short |quick |guided )?(?:meditat\w+|breathing exercise|body scan|relaxation)|^meditate$'
act.shorter:
  - '(?:keep|make) (?:it|this|today|things|the sessions?|our sessions?) (?:a bit )?(?:short|quick|brief)\w*|(?:shorter|short|quick) (?:sessions?|one today)|sessions? (?:are|is) too long|^i (?:only have|only got|ve only got|have only) (?:a few|five|ten|\d+) min\w*|^ive only got (?:a few|five|ten|\d+) min\w*|^i (?:dont have|havent got) (?:much time|long) (?:today|tonight|right now)'
  - '^(?:please |lets |(?:can|could) (?:we|you) )*(?:keep|make|do|limit|have|set|stick to|just|only)\b.{0,25}\b(?:\d+|six|eight|ten|twelve|fifteen|twenty) (?:turns|exchanges|messages)(?: (?:max|please|or so|or less|today|each|a session))*$'
act.longer:
  - 'longer sessions?|sessions? (?:are|is) too short|^(?:can|could) we (?:keep (?:going|talking)|(?:talk|go on|go|carry on) (?:for )?(?:a (?:bit|little|while) )?(?:longer|more))|^(?:i dont want|im not ready) to (?:stop|finish|end|wrap up)(?: yet| now)?$|^im not (?:done|finished)(?: yet| talking)?$|^lets keep (?:going|talking)'
act.end_session:
  - '^(?:ok |thanks |i think |maybe )*(?:lets|can we|could we|shall we|we can|we should|i want to|id like to|i need to|i have to) (?:just |please )?(?:stop|end|finish|wrap (?:it |this |things )?up|call it a (?:day|night)|leave it (?:there|here))(?: (?:here|there|now|it|for (?:today|now|tonight)|(?:the|this|our|todays) session|today|please|early))*$'
  - '^(?:end|finish|stop|close) (?:the |this )?session$|^(?:i think )?(?:thats (?:enough|all|it)|im done|enough) for (?:today|now|tonight)$|^(?:ok |thanks )*(?:good ?bye|bye|good ?night|see you(?: next \w+| then| soon| later)?)$|^(?:sorry )?(?:i )?(?:have|need|got) to (?:go|run|leave)(?: now| soon)?$'
  - '^(?:lets|can we|could we|id like to|i want to|we can) (?:pick (?:this|it) up|continue|carry on|do this|finish this|talk|leave it) (?:again )?(?:tomorrow|later|another (?:time|day)|next (?:time|week)|some other time|for (?:today|now|tonight))$'
  - '^(?:i think )?thats enough for one (?:day|night)$|^im (?:off|heading off|logging off|signing off)(?: now| to bed)?$|^i (?:should|better|have to|need to|must) (?:get going|head off|log off|get some sleep now)$|^id better go$'
act.start_session:
  - '^(?:ok |hi |hello )*(?:lets|can we|shall we|i want to|id like to|im ready to|ready to) (?:start|begin|get started|(?:start|begin|have|do) (?:a|the|our|another|my|todays) (?:new |next |second |third )?session)(?: now| again)?$|^(?:start|begin)(?: (?:a |the )?(?:new |next )?session)?$|^(?:new|next) session$|(?:ready|here|back) for (?:our|my|the|another|todays) (?:next |second |third )?session'
act.not_understood:
  - '^(?:sorry )?(?:what do you mean|i dont (?:really |quite )?(?:understand|get|follow)(?: it| that| you| the question| what you(?:re)? (?:mean|asking|saying))?$|(?:im )?not sure (?:what you(?:re)? (?:mean|asking)|i (?:understand|follow))|im (?:confused|lost)$|huh$|what$|come again|like what$|meaning what|in what (?:way|sense)$)'
  - '^(?:can|could) you (?:please )?(?:rephrase|say that (?:again|differently|another way)|give (?:me )?an example|explain (?:that|it|the question)$|put that)'
act.ask_why:
  - '^why (?:do|did|are|would) you (?:ask|want to know|need to know|say that|suggest)|^why (?:does|would|should) (?:that|this|it) (?:matter|help|work)|^why(?: is that| this| that)?$|^why (?:are we|should i|do i (?:need|have) to) (?:do|doing|try|write)'
  - '^how (?:does|would|will|can) (?:this|that|it) (?:help|work)|^whats (?:this|that) (?:exercise )?for$|^(?:is there|whats the) (?:any )?(?:evidence|research|science|idea behind)|^(?:does|will) (?:this|that|it) (?:really |actually )?(?:work|help)'
act.ask_knowledge:
  - '^(?:whats|what are|what does|(?:can|could) you explain|explain|tell me (?:more )?about) (?:a |an |the )?(?:cbt|rebt|act|abc|mindfulness|rumination|burnout|anxiety|depression|panic attacks?|perfectionism|self.compassion|behaviou?ral|cognitive|sleep hygiene|defusion|exposure|irrational|core belief|automatic thought|difference between)'
  - '^why (?:do|does|cant) (?:i|people|we|my (?:brain|mind|body|heart)|anxiety|stress|worry|the \w+) \w+|^what (?:causes|makes people)|^how does (?:anxiety|stress|sleep|worry|cbt|rebt|\w+ing) (?:work|affect|help)|^is (?:it|this|that) (?:normal|common)'
act.ask_advice:
  - '^(?:just )?tell me (?:what to do|how to)|^what (?:else )?(?:should|can|do|could) i (?:even )?(?:do|say|try)|^how (?:do|can|should|could) i \w+|^(?:do you have |have you got |got )?any (?:advice|tips|ideas|suggestions)|^what (?:do|would) you (?:suggest|recommend|advise|do)|^(?:can you )?(?:just )?give me (?:some |something )?(?:advice|tips|practical|concrete)|^should i \w+'
  - '^i (?:just |only |really )*(?:want|need) (?:to know (?:what to do|how to)|(?:some |a few )?(?:practical |concrete |actual |real )?(?:advice|solutions?|tips|strategies)$|you to tell me what)'
act.skip:
  - '^(?:no |sorry |please )*(?:skip|pass|next)(?: (?:it|this|that|please|question|one))*$|^no comment$|^(?:thats|its) (?:too |a bit |kind of )?(?:personal|private)$'
  - '^(?:no |sorry )*(?:id |i )?(?:rather|prefer) not(?: to)?(?: say| answer| share| go into (?:it|that)| talk about (?:it|that))?(?: that| this)?(?: right now| now| today| yet)?$|^i dont want to (?:say|answer)(?: that| this)?$'
  - '^(?:can|could|lets|shall)(?: we| i)? (?:just |please )?(?:skip(?: (?:it|this|that)(?: \w+)?)?|move on|change the (?:subject|topic)|talk about something else|(?:do|try) something (?:else|different))(?: please)?$'

# Pushback when it opens the message, unless it answers a question about what they have tried.
dismissal:
  - '^(?:i |ive )?tried (?:it|that) (?:it |and it )?(?:doesnt|didnt) (?:work|help)$'
  - '^<no_lead>(?:ive |i |i have )?(?:already )?(?:tried|done) (?:all (?:of )?)?(?:that|this|those|it all)(?: stuff)?(?: already| before| a (?:hundred|thousand|million) times| and .*| it .*| didnt .*| doesnt .*)*$|^<no_lead>(?:ive |i )already tried|^been there done that'
  - '^<no_lead>(?:that|it|thats|its) <very>(?:<no_good>|never (?:works|helps))$|^<no_lead>(?:nothing|none of what) (?:you|youre) (?:say|said|saying|suggest)\w*|^i <very>(?:dont want to do|dont like|hate) that(?: idea)?(?: either)?$|^<no_lead>(?:not (?:helping|helpful|working)|(?:doesnt|wont) (?:help|work))$'
  - '^<no_lead>(?:thats|that sounds|that seems|what) <very><rubbish>|^<no_lead>(?:its not|it isnt|thats not) that (?:easy|simple)$|^(?:i know (?:all )?(?:that|this) already|i already know (?:all )?(?:that|this)|i know all (?:that|this))'
  - '^(?:bullshit|nonsense|rubbish|stop|just stop|please stop|enough|whatever you say|if you say so|forget it|sure whatever|yeah whatever|ok whatever|fine whatever)$'
# Pushback too, unless they were asked for their thoughts.
bleak: '^<no_lead>(?:(?:its )?(?:all )?(?:pointless|useless|no use)|whats the (?:point|use)|why bother|theres no point|i cant do (?:that|it))$'
# For the classifier's guess: words that point at the session, and words that point at their life.
at_us: '<aimed>|we|weve|worksheets?|exercises?|questions?|advice|homework'
elsewhere: |-
  (?:not|never|havent) .{0,20}tried|(?:so|really|too) (?:hard|tough|difficult)|<person>|<clinician>|<medicine>|he|she|they|him|her|them|hes|shes|theyre|nobody|no one|everyone|everything|people|myself|jobs?|at work|my (?!time|words|mouth|question)\w+|life|liv(?:e|ing)|die|dead|meetings?|school|
  relationship|week|sleep|worrying|thought|belief|rule|evidence|true|im <very><harsh>|nothing (?:i|ever)|anymore|i (?:feel|felt) (?!like (?:this|we|you)|worse)
cold: '^(?:whatever|meh|who cares|i dont care|(?:it )?doesnt matter|does it matter|never mind)$'
objection: '(?:i )?(?:cant|couldnt|dont have (?:the )?(?:time|energy)|have no (?:time|energy))|(?:wont|wouldnt) (?:work|help|change|listen)|(?:hell|shell|theyll) never|too (?:hard|much|busy|tired)|i doubt'
deflection: '^(?:its (?:fine|nothing|not a big deal|no big deal|not important|not that bad|whatever)|im (?:fine|ok)(?: really)?|nothing(?:s| is) wrong|it is what it is|its what its|i (?:dont|try not to) (?:want to )?think about (?:it|that))$'

affirm: |-
  y|ye|yes+|yeah+|yea|yep|yup|yah|ok+|k+|sure|alright|all right|right|exactly|true|correct|definitely|absolutely|of course|totally|agreed?|deal|please|mhm|uh huh|
  why not|go (?:on|ahead)|probably|i guess(?: so)?|i suppose(?: so)?|i think so|pretty much|spot on|fair enough|perfect|
  (?:that |it |this )?(?:sounds|seems|feels|looks) (?:about |really |pretty )?(?:good|right|fine|ok|great|fair|doable|reasonable|like me|like a plan|helpful|useful)(?: to me)?|
  thats (?:exactly |so |very |about |pretty much )?(?:it|right|true|me|fine|good|ok|fair|the one)|(?:that|it) (?:really |does )?(?:fits?|works|makes sense|rings true|resonates)(?: for me)?|makes sense|youre right|
  lets (?:do|try|go)(?: it| that| this| for it| with that)?|(?:ill|i can|i could|we can|im willing to|happy to) (?:try|do)(?: it| that| this)?|(?:ill|i can|lets) give (?:it|that) a (?:go|try|shot)|will do|
  id (?:like|love) (?:that|to)|im (?:in|ready|up for (?:it|that))|worth a (?:try|shot)|i agree|works for me
'yes': '^<affirm>(?: (?:<affirm>|thanks|thank you|then|i do|im|its|it does|i have|i did))*$'
# Yes only to a question that can be answered so.
mild_yes: '^(?:fine|good|great|cool|kind of|sort of|a (?:bit|little|lot)|sometimes|maybe|mostly|partly|i do|i have|i did|it does|very much(?: so)?|all the time)$'
# It agrees to go on, and doesn't say that anything was done.
assent: '^(?:ok+|k|alright|all right|right|fine)$'
opens_yes: '^(?:yes|yeah|yea|yep|yup|sure|ok|alright|exactly|definitely|absolutely)\b(?! (?:no|not|nah))'
deny: |-
  no+|nope|nah|naw|never|not (?:really|exactly|quite|at all|yet|now|today|right now|particularly|much|for me|this time|at the moment)|none|no way|maybe later|
  i dont think so|i dont(?: want to| agree)?|i havent|i didnt|im not|i disagree|(?:that|it) doesnt (?:really |quite )?(?:fit|sound (?:right|like me)|ring true|feel right)|thats not (?:really )?me|probably not
'no': '^(?:yeah )?<deny>(?: (?:<deny>|thanks|thank you|sorry))*$'
opens_no: '^(?:no|nope|nah|not really)\b(?! (?:one|idea|clue|matter|energy|time|point|motivation|appetite|sleep|friends|problem|worries|longer|more))'
nothing: '^(?:nothing|nobody|no one|none)(?: really| much| at all| comes to mind| in particular)?$'
dont_know: |-
  ^(?:i |im )?<very>(?:dont (?:really |even )?know|not (?:really |too )?sure|(?:have )?no (?:idea|clue)|cant (?:think of (?:anything|any|one)|remember|say|tell|explain it)|dont remember|(?:its )?hard to (?:say|explain|tell)|who knows|beats me|you tell me|(?:my )?minds? (?:is )?blank)
  (?: really| why| what to say| how to (?:answer|explain|put|describe)(?: it| that)?| where to (?:start|begin)| maybe)?$
grunt: '^(?:ok|k+|mhm|hm+|mm+|uh huh|sure|fine|yeah|oh|eh|i guess|maybe|nothing|)$'
greeting: '^(?:(?:hi+|hello+|hey+|hiya|good (?:morning|afternoon|evening))(?: there| again| zhiyin)? ?)?(?:im back|its me(?: again)?|me again|back again)?$(?<=\w)'
thanks: '^(?:ok |great )?(?:thanks?(?: you)?|thx|ty|cheers)(?: so much| a lot| very much| for (?:that|this|today|listening|your help))*$'
warm:
  - '(?:that|this|it|talking) (?:really |actually |has |does |did )*(?:help(?:s|ed)|makes? (?:a lot of |so much )?sense)|(?:that|this|thats)(?: is| was| has been)? <very>(?:helpful|useful|a good (?:point|question|idea|way)|reassuring|a relief|interesting)'
  - '^(?:good (?:point|question|idea)|youre right|exactly|spot on|thats (?:exactly it|so true))|thanks?(?: you)?(?! to)|i (?:like|love) (?:that|this)(?: idea)?$|i feel (?:a (?:bit|little|lot) |much )?(?:better|lighter|calmer|heard|understood)|you (?:really )?get (?:it|me)|ill (?:definitely )?(?:try|give)'

persona.warm: 'warm\w*|gentle\w*|soft\w*|kinder|person.cent\w+|rogers'
persona.practical: 'practical|cbt|concrete'
persona.rational: 'rational\S*|ellis|rebt|direct|blunt\w*|tough\w*|challenging'

# Each is tried by itself, and `what` is the subject.
speak_of: 'talk(?:ing)? about|discuss(?:ing)?|go(?:ing)? into(?! (?:my job|work|the office|school|town|class))|get(?:ting)? into|bring(?:ing)? up|mention(?:ing)?|ask(?:ing)?(?: me)? about|speak(?:ing)? (?:about|of)|touch(?:ing)? on'
boundary:
  - '(?:^<no_lead>|\bi )(?:i )?<very>(?:dont (?:really |ever )?(?:want|wish) (?:you |us )?to|never want to|dont feel like|refuse to|wont)(?: ever)? <speak_of> (?P<what>.+)$'
  - '(?:id|i) (?:really |much )?(?:rather|prefer) (?:not(?: to)?|(?:we|you) (?:didnt|not)|if (?:we|you) didnt) <speak_of> (?P<what>.+)$'
  - 'im not (?:ready to|going to|comfortable|here to|up for) <speak_of> (?P<what>.+)$'
  - '(?:^<no_lead>|please )(?:dont(?: ever)?|never|stop|quit|lets (?:not|stop)|(?:can|could) (?:we|you) (?:please |just )?(?:not|stop|avoid)|no more) <speak_of> (?P<what>.+)$'
  - '(?:dont(?: ever)?|stop|never|not) bring(?:ing)? (?P<what>.+?) (?:up|into (?:this|it))'
  - '(?:^|lets |please |can we |can you |prefer to |like to |rather )(?:leave|keep) (?P<what>.+?) (?:out of (?:this|it|these sessions)|aside$|to one side$)'
  - '^(?P<what>.+?) (?:is|are) (?:off.limits|off the table|not up for discussion|a no.go|not (?:something|a topic|a subject) i (?:want|like|wish) to (?:talk about|discuss|get into|go into))'
  - '^no (?:more )?questions about (?P<what>.+)$'
  - '(?:lets not|dont|i dont want to|id rather not|can we not) go (?P<what>there)'
  - '^(?:please |just |can we )?(?:drop|leave) (?P<what>it|that|the subject)(?: please| alone)?$'
  - '^(?:please |lets |(?:can|could) (?:we|you) )+(?:stay (?:away from|off)|steer clear of|keep off|avoid(?! \w+ing)) (?:the (?:subject|topic) of )?(?P<what>.+)$'
  - '(?:like|want|prefer) to avoid the (?:subject|topic) of (?P<what>.+)$'
  - '^im not (?:discussing|talking about|going into|getting into) (?P<what>my .+)$'
# They mean talking with someone else, or ask for more rather than less.
not_boundary: '\b(?:with|to|in front of|around) (?:my \w+|him|her|them|anyone|people|friends|others)$|^(?:anything|everything|something|nothing)\b(?! (?:about|to do with|related))'
subject_ends: ' (?:anymore|again|please|ever|at all|any further|right now|now|today|tonight|yet|for now|here|ok|with you|in (?:these|our) sessions|this time|because|its|i|he|she|thanks)\b.*$'
pointing: '^(?:it|that|this|there|the subject|(?:that|this) (?:stuff|part|one|topic|subject)|any of (?:it|that|this))$'
for_now: 'right now|today|tonight|for now|at the moment|this time|just now'
today_only: 'today|tonight|this session'
lifting:
  - '(?:im (?:\w+ )?(?:ready|ok|happy|willing) to|i (?:think i )?(?:do |now )?(?:want|need) to|id like to|i (?:think i )?can|we can|you can|its (?:ok|fine|alright) (?:to|if (?:we|you))|^lets|^can we|i dont mind|im (?:ok|fine) (?:with )?) ?(?:now )?<speak_of> (?P<what>.+)$'
  - '^(?P<what>.+?) (?:isnt|is no longer) off.limits'

# The real trouble is `what`.
shift:
  - 'less (?:about|to do with) (?P<not>.{2,30}?),? (?:and |but )?(?:more|than) (?:about |to do with )?(?P<what>.+)'
  - '(?:its|this is) (?:really |actually |more |mostly )*(?:about )?(?P<what>(?:my|what my) .+?),? (?:not|rather than|more than) (?P<not>.{2,25})$'
  - '(?:its not|it isnt|this isnt|thats not|i dont think its|(?:problem|issue) isnt) (?:really |actually |even |just |so much |only )*(?:about )?(?P<not>.{2,40}?)[ ,.;]+(?:but )?(?:i think |really |honestly |actually )*(?:its|but|as) (?:really |more |actually |mostly )*(?:about |that )?(?P<what>.+)'
  - '(?P<not>\w+) (?:isnt|is not|was never) (?:really |even |actually )?the (?:real |main |actual )?(?:problem|issue|thing|point)[ ,.;]+(?P<what>.+)'
  - '(?:the|my) (?:real|actual|bigger|biggest|deeper|underlying|main|root) (?:problem|issue|reason|thing|trouble|cause|pressure|worry)(?: here)? (?:is|comes from) (?P<what>.+)'
  - 'what(?:s| really| actually| is)+ (?:really |actually )?(?:bother|eat|get|worr|hurt|weigh)\w* (?:at |to |on )?me(?: most)? is (?P<what>.+)'
  - '(?:its|this is) (?:all )?(?:really|actually|more) (?:all )?(?:about|to do with|because of) (?P<what>.+)'
  - '(?:deep down|underneath(?: it all)?|actually|really),? (?:i think )?its (?:about |because of )?(?P<what>(?:my|what my) .+)'
  - '(?:id rather|i want to|id like to|can we|lets) (?:work on|focus on|talk about) (?P<what>.+?) instead'
  - '(?:id rather (?:work|focus) on|change (?:my|the|our) goal to|it all comes (?:down to|back to|from)) (?P<what>.+)'
  - '(?P<not>\w+?)(?:s not| is not) (?:really |even |actually )?the (?:real |main |actual )?(?:problem|issue)[ ,.;]+(?P<what>.+)'
  - '(?P<not>\w+) (?:is (?:just|only) (?:a|the) (?:symptom|trigger|surface)|i can (?:handle|cope with|deal with|live with))[ ,.;]+(?:but )?its (?P<what>.+)'
  - 'more than (?P<not>.{2,20}?),? its (?P<what>.+)'
  - 'what i (?:really|actually) (?:want|need) to (?:talk about|work on|discuss) is (?P<what>.+)'
  - 'this is (?:mostly|mainly) about (?P<what>.+)'
really: 'really|less|actually|honestly|real|problem|issue|about'
no_help: '(?:didnt|doesnt|hasnt|not) (?:really |seem to )?(?:help|work|do anything|make (?:a|any) difference)\w*|made (?:it|me|things) (?:feel )?worse|pointless|useless|no use'
turns: 'turns?|messages|exchanges'
all_well: '^(?:its not|it isnt|this isnt) (?:really |actually |even )*(?:about )?(?:the |my )?\w+(?: really| at all)?$|(?:is|are|its|been|im|going|s) (?:actually |really |totally |all |perfectly )*(?:fine|ok|great|good|alright)$|(?:isnt|arent|not|never been) (?:really |actually )?(?:a|an|the) (?:problem|issue)|^i (?:actually |really )?(?:sleep (?:fine|well|ok|great)|(?:love|like|enjoy) my \w+$|get (?:on|along) (?:fine|well|great))|^i (?:dont have (?:a|any)|have no) (?:problems?|trouble)'
# They ask outright for something to do. It is no thought, and outranks the complaint that may come with it.
tip: '(?:(?:just|one|a|an|any|some|a few|a couple of|your|best|single|quick|little|small|simple|good|actual|real|practical|concrete|useful) )*(?:tips?|advice|suggestions?|pointers?|tricks?|techniques?|strateg(?:y|ies)|ideas|hacks?|(?:some|any)?thing (?:(?:concrete|practical|small|useful) )?(?:that )?(?:i (?:can|could|should) (?:actually )?(?:do|try|use)|to (?:do|try))|something (?:concrete|practical))'
asks_for_a_tip:
  - '^<no_lead>(?:(?:can|could|would|will) you |cant you |i (?:want|need) you to )?(?:please |just |maybe |at least )*(?:give|tell|offer|teach|show|suggest|recommend|share)(?: me)? <tip>'
  - '^<no_lead>(?:do you (?:have|know)(?: of)?|have you got|you got|got|is there|are there|(?:can|could) i (?:just )?(?:have|get)|i (?:just |really )*(?:need|want|could use|could do with)|id (?:just |really )*(?:like|love|appreciate)|im (?:just )?(?:looking|asking) for|i asked for|how about|whats|what are|what is) <tip>(?! (?:from|with my hands))'
  - '^(?:any|one|a|some) (?:\w+ )?(?:tips?|advice|suggestions?|pointers)(?: (?:for|on|about|please|would)\b|$)|^(?:tips|advice|suggestions)(?: please)?$'
  - '^<no_lead>(?:can|could|would|will) you (?:please |just )*(?:tell me (?:what (?:to|i should|i can) (?:do|say|try)|how (?:to|i can))|(?:suggest|recommend) (?:some|any)thing|help me (?:figure|work) out (?:what|how) to)|^(?:please |just )*(?:suggest|recommend) something'
  - '^what (?:would you do|do you (?:think|reckon) i should (?:do|try|say)|would you (?:suggest|recommend|advise|tell me to do)|(?:actually |usually )?(?:helps|works) (?:with|for|when)|am i (?:supposed|meant) to do (?:about|when|if|tonight)|(?:do|should) i actually do)|^whats (?:the best|a good|the easiest) (?:way|thing) to|^where (?:do|should) i (?:even )?(?:start|begin) with|^is there (?:a|any) (?:\w+ )?way to'
