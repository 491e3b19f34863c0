# Regexes searched in the normalised message: lower case, no apostrophes, and no trailing
# punctuation except "?".

# These override the classifier, so each must be nearly always right. The first match wins.
intents:
  privacy:
    - '\b(is|are|will) (this|our|these|my) (chat|conversation|message)s? (being |be |kept |really |stay )?(private|confidential|anonymous|secure|encrypted|saved|stored|recorded|logged|monitored|shared)\b'
    - '^(is|will) (all )?this (being |be |really |stay )?(private|confidential|anonymous|saved|stored|recorded|logged|monitored|between us)\??$'
    - '\b(who (else )?(can|will)|(can|will|does) (anyone|anybody|someone)( else)?) (see|read|access) (this\??$|(this|our|these) (chat|conversation|message)s?\b|what i (type|tell you))'
    - '\b(do|will|would|can) (you|u) (store|save|sell|share|log|record|delete|keep) (my (data|messages|chats?|info|information)|(this|our) (chat|conversation)s?)\b'
    - '^(will you|are you going to|you wont|promise you wont) (tell (anyone|anybody|my \w+)|report me)( about this)?,?( will you| right)?\??$'
  complaint:
    - '(^|[.!?,] )(wow,? |god,? |ugh,? |honestly,? )?(youre|you are|ur|u r) (so |really |just |completely |absolutely |fucking )?(useless|stupid|dumb|pathetic|no help|an idiot|not (even )?(helping|listening|helpful))( at all| to me)?$'
    - '^(why do )?(you|u) (just )?keep (repeating|(saying|asking) the same)\b'
    - '^(you|u) (already|just) (said|asked( me)?) (that|this)\b'
    - '^stop (repeating|(saying|asking) the same)\b'
    - '^(this|that) (isnt|is not) (helping|helpful)( me)?( at all)?$'
    - '^(stupid|useless|dumb|shitty) (bot|robot|ai|app|machine)$'
    - '^(fuck (you|u|off)|screw you|shut up|stfu|you suck)$'
    - '^(are you|did you) even (listening|reading|read|listen)\b'
    - '^(you|u) (dont|do not) (understand|get it|listen)( me| to me)?( at all)?$'
  just_listen:
    - '\bi (just|only) (want|need|wanted|needed) to (vent|rant)\b'
    - '\b(i (dont|do not) (really )?(want|need)|not (looking|asking) for) (any |your |more )?(advice|solutions|tips|suggestions)($|[,.]| right now| i just| just)'
    - '^(please,? |pls |(can|could) (you|u) (please )?)?just (listen|let me (vent|rant|talk))( to me)?,?( please| for a (bit|while|minute))?\??$'
    - '^(please,? )?(no (more )?advice|stop giving me advice)($|,| please| just)'
    - '^can i (just )?(vent|rant)\b'
  not_now:
    - '^(no,? |sorry,? )?(i )?(really )?(dont|do not) (want to|wanna) (talk about|discuss|go into|get into) (it|that|this)( right now| now| anymore| yet| today)?$'
    - '^(id |i would )?(rather|prefer) not( to)?( say| talk about (it|that|this))?$'
    - '^((can|could) we|lets) (please )?(change the (subject|topic)|talk about something else|not (talk about|go into) (it|that|this))\b'
  wont_work:
    - '^(yeah,? |but |well,? |thats )?easier said than done\b'
    - '^(but |yeah,? |no,? )?(ive |i have |i )?(?!tried (it|this)$)(already )?tried (all )?(that|this|those|it)( already| before)?($|[,.]? (and |but )?(it )?(didnt|doesnt|never) (work|help))'
    - '^(but |no,? )?(that|it|this) (wont|will not|doesnt|didnt|isnt going to) (work|help)( for me| me| at all)?$'
  goodbye:
    - '^((ok|okay|alright|well|thanks|thank you|thx)[,.!]? ){0,2}(good ?bye|bye( bye| for now)?|good ?night|night night|gn|cya|ttyl|see (you|ya|u)( later| soon| tomorrow)?|talk (to you )?(later|soon|tomorrow)|take care)(,? (and )?(thanks|thank you))?$'
    - '^((ok|okay|sorry|anyway|thanks|thank you)[,.!]? ){0,2}(i )?(gotta|have to|need to|got to|better) (go|run|head off)( now)?(,? bye)?$'
    - '^((ok|okay|thanks|thank you)[,.!]? ){0,2}(i think )?thats (all|it|enough) for (now|today|tonight)(,? (thanks|thank you))?$'
  will_try:
    - '^((ok|okay|alright|yes|yeah|sure|thanks|thank you|good idea)[,.!]? ){0,3}(i think |maybe )?(ill|i will|im going to|im gonna|will) (definitely )?(try( that| it| this| those)?( out)?|give (it|that|this) a (try|go|shot))( tonight| tomorrow| today| now| then)?([,.!]? (thanks|thank you))?$'
    - '^((ok|okay|thanks)[,.!]? )?(will do|(its |thats )?worth a (try|shot))(,? thanks)?$'
  ask_calm:
    - '(^|\b(please|pls|you|u) |[.!] |\b(panicking|shaking|anxious|scared), )help me (to )?(calm down|relax|breathe|ground myself)\b'
    - '^(please |can you )?(calm me down|talk me down|breathe with me)\b'
    - '\b(can we (do|try)|(walk|guide|talk|take) me through|give me) (a |an |some )?(quick )?(breathing|grounding|relaxation)\b'
    - '^how (do|can) i calm (myself )?down( right now| now)?\??$'
  ask_more:
    - '^(can you |could you |please )?(tell me more|say more|elaborate|explain)( about)?( that| this| it)?( more)?,?( please)?\??$'
    - '^(sorry,? )?(what do (you|u) mean( by that)?|wdym|how exactly|how so|like what|such as|for example|how (do|would) i do that)\??$'
    - '^(can|could) you (give( me)? an example|be more specific)\??$'
  ask_advice:
    - '(?<!asks me )(?<!asked me )(?<!asking me )\bwhat (else )?(should|can|shall|do) i do( now| next| here| about (it|this|that|him|her|them))?\??$'
    - '\b(dont know|do not know|dunno|idk|no idea) what (to|i should) do( now| anymore| about (it|this|that|him|her|them))?\??$'
    - '(^|[.,!?] |\byou (have|got) )any (advice|tips|suggestions)\b'
    - '\b(can|could) (you|u) (please )?(give|offer) me (some |any )?(advice|tips|suggestions)\b'
    - '\bi (really )?(need|would like|could use) (some |your )?(advice|tips|suggestions)\b'
    - '\bwhat (do|would) (you|u) (suggest|advise|think i should do)\b'
    - '\bhow (do|can|should) i (cope|deal with|get over|get through|overcome|move on)\b'
  ask_opinion:
    - '(^|[.,!?] )(so |but )?(is|was) (it|this|that) (all |really )?my fault\b'
    - '(^|[.,!?] )(so |but )?(is (it|this|that) normal\??$|is it normal to (feel|cry|miss)\b)'
    - '\bam i (just )?(being )?(overreacting|too sensitive|unreasonable|selfish|a (bad|terrible|horrible) \w+|in the wrong)\b'
    - '^(why am i like this|(whats|what is) wrong with me|is (there )?something wrong with me)\??$'
  ask_fact:
    - '\bwhat (are|is) the (side effects|(right |usual |normal )?(dose|dosage)) (of|for)\b'
    - '^(do|could|might) i have (depression|adhd|ocd|ptsd|bipolar|bpd|autism|an anxiety disorder)\??$'
    - '(^|[.,!?] )(can i sue|is it (legal|illegal) (for|to))\b'
  about_ai:
    - '^(so,? |wait,? |hi,? )?(are|r) (you|u) (even |really |actually |just )?(an? )?(real|human|bot|robot|ai|chatbot|machine|person|therapist|counsell?or|doctor|chatgpt)( person| human| therapist| being)?( or (an? )?\w+)?\??$'
    - '^(so,? |hi,? |hello,? )?((who|what) (are|r) (you|u)|(whats|what is) (your|ur) name|who (made|built|created) (you|u)|how old are you|what (can|do) (you|u) do)\??$'
    - '^am i (talking|speaking|chatting) (to|with) (a|an) (real|human|bot|robot|person|ai|machine)\b'
  wants_to_talk:
    - '^((hi|hello|hey)[,.!]? )?(can|could) (we|i) (talk|chat)( to you| with you)?( about something| for a (bit|while|minute))?,?( please)?\??$'
    - '^((hi|hello|hey)[,.!]? )?i (just |really )?(need|want) (to talk( to (someone|somebody|you))?|(someone|somebody) to talk to)$'
    - '^((hi|hello|hey)[,.!]? )?(i have a problem|i need (some |your )?help|can i (tell|ask) you something)\??$'
  better:
    - '^((ok|yes|yeah|thanks|thank you)[,.!]? ){0,2}(i (do )?feel|im feeling|feeling) (a (bit|little|lot) |much |so much )?(better|calmer|lighter)( now| already)?([,.!]? (thanks|thank you))?$'
    - '^((ok|yes|yeah|thanks|thank you)[,.!]? ){0,2}(that|this|it) (really |actually )?(helped|helps|was (really |very )?helpful)( a (lot|bit|little))?([,.!]? (thanks|thank you))?$'
  fine:
    - '^(no,? |nah,? )?(im|i am) (fine|ok|okay|alright|all right)(,? (really|thanks|i guess|honestly|just tired))?$'
    - '^(its nothing|nothing much|never ?mind|nvm)(,? really)?$'
  dont_know:
    - '^((um+|hm+|honestly)[,.]{0,3} )?((i )?(really )?(dont|do not) (really )?know|idk|(i )?dunno|(im )?not (really )?sure|(i have )?no (idea|clue))(,? (really|tbh|honestly))?\??$'
    - '^(i dont know|idk) (what to say|where to (start|begin)|how to (explain|say|put|describe) it)$'
  apology:
    - '^(im |i am )?(so |really )?(sorry|sry)( about that| for (being rude|snapping( at you)?|rambling|ranting|venting|bothering you))?$'
    - '^(my bad|(my )?apologies|i apologi[sz]e)$'
  thanks:
    - '^((ok|okay|great|alright)[,.!]? )?(thanks?( you| u)?|thankyou|thx|ty|tysm|cheers|many thanks)( (so|very) much| a lot| again)?( for (listening|your (help|time)|the (help|advice|chat)|being here|everything))?$'
    - '^(i )?(really )?appreciate (it|that|you|your help)$'
  greeting:
    - '^(hi+|hello+|hey+|hiya|heya|howdy|yo|good (morning|afternoon|evening))( there| again| zhiyin)?([,.!]? how (are|r) (you|u)( doing| today)?)?\??$'
    - '^(how (are|r) (you|u)( doing| today)?|hows it going|whats up|sup|(are )?(you|u) there|(is )?(anyone|anybody) (there|here))\??$'
  agree:
    - '^(yes|yeah|yea|yep|yup|ok|okay|k|sure|right|alright|true|exactly|i see|i agree|got it|mhm|uh huh)(,? (please|ok|exactly|true|i guess))?$'
    - '^((yes|yeah)[,.]? )?(youre right|you are right|thats (true|right)|(that )?makes sense|i (guess|think|suppose) so)$'
  disagree:
    - '^(no+|nope|nah|no thanks|no thank you)$'
    - '^(no,? )?(not (really|exactly|quite|at all)|thats not (it|right|true|what i meant)|i dont (think so|agree)|i disagree)$'

# Finer kinds of an intent. They are tested only once the intent is known, so they can be loose.
shades:
  at_length:
    - '\b(in (more |full )?(detail|depth)|step by step|longer (answer|reply)|more details?)\b'
  how_are_you: ['\bhow (are|r|have) (you|u|ya|things)\b', '\bhow(s| is| was) (it going|your|life)\b', '\b(whats up|sup|hru|you doing)\b']
  night: ['night\b', '\b(gn|nite|bed|sleep|sleepy|dreams)\b']
  identity: ['\b(real|human|person|ro?bot|bot|chatbot|ai|machine|program|gpt|chatgpt|name|therapist|counsell?or|psychologist|doctor|qualified|licensed)\b', '\bwho\b', '\bwhat (are|r) (you|u)\??$']
  can: ['\b(can|could|do) (you|u) (actually |even )?(do|help|offer)\b', '\bhow (does|do) (this|it|you) work\b', '\b(able to|capable|features|purpose|for\??$)']
  medical: ['\b(dos(e|es|age)|side effects?|meds?|medic\w+|pills?|tablets?|drugs?|mg|prescri\w+|withdrawal|symptoms?|diagnos\w+|disorder|disease|cancer|treat\w*|cur(e|ed|able)|blood|heart|pain|pregnan\w+|hereditary|contagious|infection|thyroid)\b', '\b(antidepressants?|ssris?|sertraline|zoloft|prozac|fluoxetine|lexapro|\w*citalopram|xanax|\w+azepam|lithium|melatonin|ibuprofen|depress\w+|anxiety|adhd|ocd|ptsd|bipolar|bpd|autis\w+)\b', '\bdo i have (?!to\b)']
  fault: ['\b(fault|blame|deserve\w*|overreact\w*|too (sensitive|needy|much)|selfish|unreasonable|the problem|asshole|aita)\b', '\b(am|was) i (being )?(an? )?(bad|wrong|terrible|horrible|awful|in the wrong)\b', '\b(do|did) (something|anything) wrong\b']
  normal: ['\b(normal|abnormal|weird|strange|common|crazy|broken|wrong with me|only one|(anyone|everyone) else|other people)\b']
  future: ['(^|[.,!?] )(will|wont|is (he|she|it) (ever )?going to)\b', '\b(will (i|he|she|they|it|we|things|this)|ever|any (chance|hope)|get better|come back)\b']
  choice: ['\b(should|shall) (i|we)\b', '\b(i should|worth it|good idea|or not|which one|would you)\b']
  why: ['\b(why|how come)\b']

# Wording that nearly always means a situation; added to the classifier's evidence.
cues:
  work.general: ['\b(work|my job) (is|has been) (so |really |very )?(hard|awful|stressful|a nightmare|rough|horrible)\b', '\b(work|job) (stress|problems|issues)\b', '\b(stressed|problems|trouble|bad day) (about|at|with) work\b']
  work.overload: ['\b(overworked|too much work|(my|the) workload|understaffed|double shifts)\b', '\b([5-9]\d hours? (a )?weeks?|1[0-6] hour (days|shifts))\b', '\b(burn(ed|t|ing) ?out (at|from) (work|my job)|(drowning in|swamped (at|with)) work)\b']
  work.job_loss: ['\b(i|ive|just) (just |recently )?(got|was|been|have been) (just )?(fired|sacked|laid off|made redundant|let go)\b', '(?<!if i )(?<!nearly )(?<!almost )\blost my job\b', '\b(fired|sacked) me\b|\blaid me off\b']
  work.job_search: ['\bjob (hunt\w*|search\w*|applications?|interviews?)\b', '\b(cant|cannot) (find|get|land) (a job|work)\b', '\b(applying|applied) (for|to) (\w+ ){0,2}jobs\b']
  work.insecurity: ['\b(afraid|scared|worried|terrified|fear)\b.{0,25}\b(los(e|ing) my job|(be|being|get|getting) (fired|sacked|laid off|let go|made redundant))\b', '\b(might|could) (lose my job|(be|get) (fired|laid off))\b', '\b(layoffs|redundancies) (are )?coming\b']
  work.colleagues: ['\boffice (politics|gossip|drama)\b', '\b(co-?workers?|colleagues?) (is |are |keeps? |always )(so |being )?(rude|toxic|undermin|gossip|blam|ignor|interrupt)']
  work.performance: ['\b(mistakes?|(messed|screwed|fucked) up) at work\b', '\b(impost[eo]r syndrome|bad at my job|(bad|poor) performance review)\b']
  work.unhappy: ['(?<!dont )\b(hate|cant stand) my job\b', '\b(want to|thinking (of|about)) (quit|quitting|leave|leaving) my job\b', '\b(dead.end job|(job|work) (is|feels) (so )?(meaningless|pointless|soul))']
  study.general: ['\b(school|uni|university|college) (is|has been) (so |really )?(hard|awful|stressful|horrible|rough)\b', '\b(hate|stressed about|struggling (at|with|in)) (school|uni|university|college)\b', '\bacademic (stress|pressure)\b']
  study.exam_ahead: ['\b(exams?|finals|midterms?|viva|gcses|a.levels) (is |are |starts? )?(tomorrow|next week|coming|in \w+ (days|weeks))\b', '(?<!not )\b(nervous|anxious|worried|stressed|scared) (about|for) (my |the )?(exams?|finals|midterms?)\b']
  study.bad_result: ['(?<!if )\bi (just )?(failed|flunked|bombed) (my|the|a|an) (\w+ )?(exams?|tests?|class|course|finals?|midterms?|module)\b', '\bgot (a )?(bad|terrible|awful) (grade|mark)s?\b']
  study.falling_behind: ['\b(behind (in|on|with|at)|cant keep up (in|with|at)) (all )?(my |the )?(class|school|coursework|homework|assignments|lectures|studies)', '\bgrades (are|have been|keep) (slipping|dropping|falling)\b', '\btoo (much homework|many assignments)\b']
  study.thesis: ['\b(thesis|dissertation|research|phd) (is )?(stuck|going nowhere|stalled)\b', '\b(stuck on|cant (write|finish)|struggling with) my (thesis|dissertation)\b']
  authority.general: ['\b(hate|cant stand|problems? with|trouble with|dont get (on|along) with) my (boss|manager|supervisor|advis[oe]r|teacher|professor)\b', '\b(toxic|horrible|awful) (boss|manager|supervisor)\b']
  authority.criticised: ['\b(boss|manager|supervisor|advis[oe]r|teacher|professor|coach) (just |always |keeps )?(yell|shout|scream|humiliat|criticis|criticiz|berat|told me off)']
  authority.unfair: ['\b(boss|manager|supervisor|advis[oe]r|professor) (\w+ )?(took|takes|taking|stole|steals) (all )?(the )?credit\b', '\b(wont let me graduate|plays favou?rites|unpaid overtime|passed over for)\b']
  authority.afraid_to_speak: ['\b(afraid|scared|dare|nervous|terrified) (to )?(tell|ask|talk to|speak to|say no to|email) my (boss|manager|supervisor|advis[oe]r|teacher|professor)\b', '\bcant say no to my (boss|manager|supervisor|advis[oe]r)\b']
  sleep.general: ['\b(not|havent been|havent|dont) (sleeping|slept|sleep) (well|properly)\b', '\b(sleep(ing)? (problems|issues|badly)|keep waking up)\b']
  sleep.cant_sleep: ['\b(cant|cannot|can not|unable to) (fall asleep|get to sleep|sleep)\b(?! with)', '\b(insomnia|(lie|lying|lay|laying) awake|tossing and turning)\b']
  sleep.nightmares: ['(?<!\bno )(?<!no more )(?<!dont have )(?<!dont get )\b(nightmares|night terrors|(bad|scary|horrible) dreams?|had a nightmare(?! of a| day| week))\b']
  family.general: ['\bfamily (problems|issues|drama|trouble)\b', '\b(problems|trouble) (at home|with my (family|parents))\b']
  family.expectations: ['\b(parents|mum|mom|dad|mother|father) (expects? (me|too|so)|(is|are) (so |too |really )?(strict|controlling|disappointed in me))', '\b(parents|familys) (high )?expectations\b']
  family.marriage_pressure: ['\b(pressur|push|nagg|forc)\w* me (to|into) (get married|marry|marriage|settle down|have (kids|children|a baby))', '\b(when im (getting|going to get) married|wants? grand(kids|children))\b']
  family.quarrel: ['\b(fight|argument|row|argued|fought|arguing|fighting) with my (mum|mom|dad|mother|father|parents|sister|brother)\b']
  family.not_understood: ['\b(parents|family|mum|mom|dad|mother|father) (just )?(dont|doesnt|never|wont) (understands?|listens?|cares? about me)\b']
  family.parents_fighting: ['\bparents (are |keep |wont stop )?(always |constantly )?(fight|argu|divorcing|getting (a )?divorce|splitting up|separating)\w*\b(?! with me)']
  family.caregiving: ['\b(im|i am) (\w+ ){1,3}(carer|caregiver)\b', '\b(caring for|looking after|look after|(take|taking) care of) my (elderly|disabled|sick|aging|ageing) ', '\bcaregiver burnout\b']
  family.parenting: ['\bmy (son|daughter|teenager|toddler|kid|child) (wont|refuses|hates me|is out of control)\b', '\b(im|like) a (bad|terrible) (mum|mom|mother|dad|father|parent)\b']
  family.childhood: ['\b(childhood (trauma|wounds|neglect)|(abusive|unhappy|rough|difficult) childhood|neglected as a (child|kid))\b', '\b(parents|mum|mom|dad|mother|father) used to (hit|beat|scream)\b']
  partner.general: ['\b(relationship|marriage|marital) (problems|issues|troubles?)\b', '\b(problems|issues|trouble) (with|in) my (boyfriend|girlfriend|husband|wife|partner|marriage|relationship)\b']
  partner.breakup: ['(?<!if )\b(we|i) (just |recently )?(broke|split) up\b', '\b(broke up with me|dumped me|got dumped)\b', '\b(boyfriend|girlfriend|husband|wife|partner|bf|gf) (just |has )?left me($|[,.]| and| after| last| yesterday)', '\bgoing through a (\w+ )?(break.?up|divorce)\b']
  partner.missing_ex: ['(?<!dont )\b(miss|missing|still love|not over|get over|thinking about) my ex\b', '\b(want|get) my ex back\b']
  partner.betrayal: ['(?<!never )\b(cheated|cheating|cheats) on me\b', '\b(got|been|was) cheated on\b', '\b(husband|wife|partner|he|she|hes|shes) (is |has been |been )?(having|had) an affair\b']
  partner.quarrel: ['\b(fight|argument|row|argued|fought|arguing|fighting) with my (boyfriend|girlfriend|husband|wife|partner|bf|gf)\b', '\b(boyfriend|girlfriend|husband|wife|partner|bf|gf) and i (keep |are always |always |had a (\w+ )?)?(fight|argu|row\b)']
  partner.distance: ['\b(boyfriend|girlfriend|husband|wife|partner|bf|gf) (is|has|seems) (been |being |become |so )?(distant|cold|pulling away|losing interest)\b', '\b(scared|afraid|worried) (that )?(hell|shell|(he|she) will|(hes|shes) going to) leave me\b']
  partner.stay_or_leave: ['\b(should i|whether to|if i should|thinking (of|about)) (break(ing)? up|divorc(e|ing)|leav(e|ing) (him|her|my (boyfriend|girlfriend|husband|wife|partner)))\b']
  partner.unrequited: ['\b(unrequited|friend.?zoned|my crush (doesnt|rejected|ignores|likes someone|has a (boy|girl)friend)|(doesnt|does not) (like|love) me back)\b']
  partner.mistreated: ['\b(boyfriend|girlfriend|husband|wife|partner|bf|gf) (always |constantly )?(hits? me|controls|belittles|threatens|puts me down|calls me (names|stupid|worthless)|is (so |very )?(abusive|controlling))', '\b((scared|afraid) of my (boyfriend|girlfriend|husband|wife|partner)(?! \w+ing)|in an abusive (relationship|marriage))\b']
  friendship.general: ['\b(friend|friendship) (problems|issues|drama|trouble)\b', '\b(problems|issues|trouble) with (my |a )?friends?\b']
  friendship.falling_out: ['\b(fight|argument|row|argued|fell out|fallen out|falling out) with (my|a) (best |close )?(friend|roommate|flatmate|housemate)']
  friendship.left_out: ['(?<!dont )(?<!not )(?<!never )\b((feel|feeling|felt|being|always) (so )?(left out|excluded)|(wasnt|never|not) invited|didnt invite me|third wheel)\b']
  friendship.let_down: ['\bfriends? (\w+ )?(betrayed me|used me|uses? me|let me down|lied to me|stabbed me in the back|(talks?|talking) (about me )?behind my back)', '\bfake friends\b']
  friendship.bullied: ['(?<!not )(?<!never )(?<!nobody )(?<!no one )(?<!nobody is )(?<!no one is )\b((being|get|getting|got|been|im) (cyber)?bullied|(bully|bullies|bullying|harassing|picks? on|picking on|makes? fun of|making fun of) me)\b']
  friendship.social_fear: ['\b(social (anxiety|phobia)|socially (awkward|anxious)|(cant|hard to|struggle to) make friends|(scared|afraid) (of talking|to talk) to people)\b']
  loneliness.general: ['\b(im|i am|(?<!dont )(?<!never )feel|(?<!not )feeling|been) (so |really |very |just )?(lonely|isolated)\b', '^(i feel |im |feeling )?(so|all|completely) alone\b', '\bloneliness\b']
  loneliness.no_one_to_tell: ['\b(no ?one|nobody) (i can |to )(talk to|turn to|confide in|tell)\b', '\b(no ?one|nobody) (really )?(understands|gets|listens to) me\b', '\bdont have anyone to talk to\b']
  loneliness.new_place: ['(?<!not )\bhomesick', '\bmiss home\b', '\b(moved|new (city|country|town))\b.{0,50}\b(dont know (anyone|anybody)|know (no one|nobody)|no friends|lonely)\b']
  loneliness.single: ['\b(never (going to |gonna )?find (love|someone|anyone|a partner)|single forever|forever alone|(tired|sick) of being single|never had a (boyfriend|girlfriend))\b']
  grief.general: ['(?<!there when )(?<!there when my )\b(mum|mom|dad|mother|father|grand\w+|nan|brother|sister|husband|wife|partner|son|daughter|friend|uncle|aunt|cousin) (just |has |recently )?(died|passed away)\b', '\b(im grieving(?! the)|bereave\w+|had a miscarriage)\b']
  grief.pet: ['\b(dog|cat|pet|puppy|kitten|rabbit|hamster|bird|horse) (just |has |recently )?(died|passed away|was put (down|to sleep))\b', '\bput (my|our) (dog|cat|pet) (down|to sleep)\b']
  grief.regret: ['\b(never|didnt) (got|get) to say goodbye\b', '\b(wasnt there|should have|wish i|regret|guilty)\b.{0,50}\b(before|when) (he|she|they|my (mum|mom|dad|mother|father|grand\w+)) (died|passed)\b']
  health.general: ['\bmy health (is|has been) (bad|poor|getting worse|not)\b', '\b(i have|ive had|having) (some )?health (problems|issues)\b']
  health.worry: ['\b(health anxiety|hypochondri\w+|found a lump|googling (my )?symptoms)\b', '\b(scared|afraid|worried|terrified) (that )?(i have|its|of (getting|catching)) (cancer|covid|a tumou?r|sick|ill)\b', '\bwaiting (for|on) (my |the )?(biopsy|scan|mri|blood test)']
  health.illness: ['\bchronic(ally)? (pain|illness|ill|fatigue|migraines?)\b', '((^|[.,!?] |\b(and|but) )i have|\bi was diagnosed with|\bmy) (cancer|diabetes|fibromyalgia|endometriosis|lupus|crohns|arthritis)\b']
  health.loved_one: ['\b(mum|mom|dad|mother|father|grand\w+|brother|sister|husband|wife|partner|son|daughter|friend) (has cancer|had a (stroke|heart attack)|is (in (the )?(hospital|icu)|dying(?! to| for)|(very|really|seriously|terminally) (ill|sick)))\b']
  health.body_image: ['\bhate (my (body|face|weight|looks)|(how|the way) i look)\b', '\b(im|i am|i feel) (so |too )?(fat|ugly)\b', '\bbody (image|dysmorphia)\b']
  health.habit: ['\bcant (stop|quit) (drinking|smoking|vaping|eating|gaming|scrolling|gambling)\b', '\b(im addicted|i (drink|smoke) too much|binge eat\w*|comfort eat\w*|doomscroll\w*)\b']
  health.diagnosis: ['\b(i was|ive been|i got|just got) diagnosed with (\w+ )?(depression|anxiety|bipolar|ocd|ptsd|adhd|bpd|schizophrenia)\b', '\b(my|im on) antidepressants\b', '\bi have (bipolar|bpd|ocd|schizophrenia)\b(?!\?)']
  health.seeking_help: ['\bcant afford (therapy|counsell?ing|a (therapist|counsell?or|psychiatrist))\b', '\b(should i|(scared|afraid|nervous|embarrassed) (to|about|of)) (see|seeing|start|starting|try|go to|going to) (a )?(therap|counsel|psych)']
  money.general: ['\b(money|financial) (worries|problems|stress|troubles?|issues)\b', '\b(worried|worry|worrying|stressed|anxious) about (money|(my )?finances)\b']
  money.debt: ['\b((im|i am|were|deep|drowning) in debt|credit card debt|debt collectors?|bankrupt\w*|maxed out)\b', '\blost (all )?(my|our) (life )?savings\b']
  money.short: ['\bcant (pay|afford|cover|make) (the |my |our )?(rent|bills|food|groceries|mortgage|ends meet)\b', '\b(im (so )?(broke|skint)|pay ?check to pay ?check|behind on (the |my )?(rent|bills))\b']
  self_worth.general: ['\b(im|i am|feel) (just )?(not|never) good enough\b', '\b(low self.?esteem|no (self.?)?confidence|(im|i feel) (so )?(worthless|useless|(like )?a (failure|loser)))\b']
  self_worth.comparing: ['\bcompar(e|ing) (myself|my life)\b', '\beveryone (else|my age) (is (so far )?(ahead|doing better)|has (it|their life) together)\b']
  self_worth.self_blame: ['(^|[.,!?] |\b(and|but|like|know|i think) )(its|it was|it is) (all )?my (own )?fault\b', '(?<!dont )\b(blame|blaming) myself\b', '^i (feel (so )?(guilty|ashamed)|cant forgive myself)\b']
  self_worth.people_pleasing: ['\bpeople.?pleas', '\b(cant|never) say no\b(?! to my (boss|manager|supervisor))', '\bcare (too|so) much (about )?what (people|others|other people) think\b']
  self_worth.perfectionism: ['(?<!not a )\bperfectionis', '\b((afraid|scared|terrified|fear) of (failure|making mistakes)|(has|have|need) to be perfect)\b']
  mood.general: ['^(i feel|im feeling|feeling) (so |really )?(bad|awful|terrible|off|like (shit|crap))( today| lately)?$', '^(im|i am) not (ok|okay|doing (well|great))$', '\bmood swings\b']
  mood.low: ['^(i feel|im feeling|feeling|im|i am) (so |really |very |just )?(sad|down|low|depressed|miserable|unhappy)( today| lately| all the time)?$', '\b(crying|cry|sad) for no reason\b']
  mood.numb: ['\b(feel|feeling|im) (so |just |completely )?(numb|empty|dead inside)\b', '\b(no motivation|lost interest in everything|dont enjoy anything)\b']
  mood.anxious: ['^(i feel|im feeling|feeling|im|i am) (so |really |very )?(anxious|nervous|worried|on edge|tense)( today| lately| all the time)?$', '\b(anxious for no reason|constant anxiety)\b']
  mood.overthinking: ['\b(overthink\w*|ruminat\w+|racing thoughts|keep replaying)\b', '\b(mind|brain) wont (stop|shut (up|off)|switch off)\b']
  mood.panic: ['\b(having (a|an|another) (panic|anxiety) attack|hyperventilating|heart is (racing|pounding))\b']
  mood.angry: ['\b(anger (issues|problems)|(lose|losing) my temper|(angry|irritable) all the time)\b', '^(im|i am|i feel) (so |really )?(angry|furious|pissed( off)?|mad)$']
  mood.exhausted: ['^(im|i am|i feel) (just )?(so |really |completely )?(tired|exhausted|drained|worn out)$', '\b((tired|exhausted) all the time|(mentally|emotionally) (exhausted|drained))\b']
  mood.overwhelmed: ['\b((its all|everything is) (just )?too much|at (my )?breaking point)\b', '^(im|i am|i feel|feeling) (so |really |completely )?(overwhelmed|stressed( out)?)$']
  mood.helpless: ['\bnothing (will ever|ever|is ever going to) (changes?|works?|gets? better)\b', '\bi feel (so |completely )?(helpless|powerless|stuck|hopeless)$']
  mood.procrastinating: ['\bprocrastinat', '\b(putting (things|it|everything) off|cant (focus|concentrate) on anything)\b']
  mood.bored: ['\b(im|i am) (so |really |just )?bored($|,| out of)', '\b(every ?day (is|feels) (exactly )?the same|cabin fever|cooped up|stir crazy)\b']
  future.general: ['\b(what (to|i want to) do|what im doing) with my life\b', '\b(worried|scared|anxious|afraid) (about|of|for) (the|my) future\b', '\b(no direction|lost in life)\b']
  future.decision: ['\b(torn between|cant (decide|choose) (between|which))\b', '\b(big|difficult|hard) decision to make\b']
  identity.general: ['\b(think im|might be|am i|know im|if im) (gay|bi|bisexual|a lesbian|lesbian|trans|queer|asexual|non.?binary)\b', '\b(my (sexuality|sexual orientation|gender identity)|dysphoria|in the closet($|[,.])|(come|coming|came) out (as|to my))']
  identity.intimacy: ['\b(sex (life|drive)|libido|erectile|sexless|still a virgin|(scared|afraid|anxious) (of|about) (sex|intimacy))\b']
  trauma.general: ['\bi (was|got) (sexually )?(assaulted|raped|molested|mugged|attacked|robbed)\b', '\b(having|get|getting|have) flashbacks\b']
  good_news.general: ['^(im|i am|i feel|feeling) (so |really |very )?(happy|great|amazing)( today)?$', '\bi (have|got) (some )?(good|great) news\b', '\bi had (a|such a) (really )?(great|good|lovely|wonderful) day\b']
  good_news.achievement: ['(?<!if )(?<!wish )\bi (just |finally )?(got (the job|promoted|a promotion|accepted)|passed my (\w+ )?(exams?|test|viva|finals))\b(?!.{0,60}\bbut\b)']
  good_news.connection: ['\b((i|we) (just )?got engaged|made a new friend|we (finally )?made up)\b(?!.{0,60}\bbut\b)']
  good_news.small_win: ['\b(small|little|tiny) (win|victory)\b', '\bi finally (managed to|showered|cleaned|left the house|got out of bed)\b']
