# Regexes searched in the normalised message: lower case, no apostrophes, and no trailing
# punctuation except "?".

# Each stands for <name> in the patterns below.
terms:
  partner: 'boy ?friend|girl ?friend|husband|wife|partner|spouse|fiance+|bf|gf'
  ex: '(?<!friends )(?<!sisters )(?<!\bher )(?<!\bhis )(ex([ -]?(boy ?friend|girl ?friend|husband|wife|partner|fiance+|bf|gf))?|(last|former|previous|old|first) (boy ?friend|girl ?friend|husband|wife|partner))'
  # Violence done to them, and not a win at chess or a late-night text.
  struck: '(?<!never )(?<!not )(?<!didnt )(?<!wouldnt )(?<!ever )(hit|beat|slap(ped)?|punch(ed)?|kick(ed)?|chok(ed?)|strangled?|shoved?|abused?|raped?) me\b(?! (at|to|out)\b| up (last|on|for|again|yesterday)| with (a|the) (question|news))'
  parent: 'parents?|mum|mom|dad|mother|father|step(mum|mom|dad|mother|father)'
  kin: 'parents?|mum|mom|dad|mother|father|grand(ma|pa|mother|father|dad|parents?)|granny|nan|brother|sister|husband|wife|partner|son|daughter|baby|child|friend|uncle|aunt|cousin|niece|nephew'
  boss: 'boss|manager|supervisor|advis[oe]r|teacher|professor|coach'
  friend: 'friends?|roommates?|flatmates?|housemates?|bestie'
  peer: 'friends?|bestie|roommate|flatmate|housemate|co-?worker|colleague|neighbou?r|brother|sister|cousin|niece|nephew'
  # Put before a relative or a pet, so that it is the person's own.
  own: '(?<!friends )(?<!neighbours )(?<!neighbors )(?<!workers )(?<!colleagues )(?<!mates )(?<!\bher )(?<!\bhis )(?<!their )'
  pet: 'dog|cat|pet|puppy|kitten|rabbit|hamster|bird|horse'
  very: '(so|really|very|just|pretty|quite|a bit|a little|kind of|kinda|extremely|completely|totally|super|always|still|constantly|been|rather) '
  iam: 'im|i am|ive been|i have been|(i )?(feel|felt)|feeling|i get|(makes?|making|made|leaves?|left) me'
  cant: 'cant|cannot|can not|couldnt|unable to|not able to|(hard|struggle|struggling|difficult) to'
  afraid: 'afraid|scared|worried|terrified|fear|nervous|anxious|concerned|worry'
  start: '^|[.,!?] ?|\b(so|but|and) '
  ok: '(ok|okay|alright|all right|well|yes|yeah|yea|sure|great|oh|thanks|thank you( so much| very much)?|thx)[,.!]* '
  thanks: 'thanks?( you| u)?|thankyou|thx|i (really )?appreciate'

# These override the classifier, so each must be nearly always right. The first match wins.
intents:
  privacy:
    - '\b(is|are|will) (this|our|these|my) (chat|conversation|message)s? (being |be |kept |really |stay )?(private|confidential|anonymous|secure|encrypted|saved|stored|recorded|logged|monitored|shared)\b'
    - '^(is|will) (all )?this (being |be |really |stay )?(private|confidential|anonymous|saved|stored|recorded|logged|monitored|between us)\??$'
    - '\b(who (else )?(can|will)|(can|will|does) (anyone|anybody|someone)( else)?) (see|read|access) (this\??$|(this|our|these) (chat|conversation|message)s?\b|what i (type|tell you))'
    - '\b(do|will|would|can) (you|u) (store|save|sell|share|log|record|delete|keep) (my (data|messages|chats?|info|information)|(this|our) (chat|conversation)s?)\b'
    - '^(will you|are you going to|you wont|promise you wont) (tell (anyone|anybody|my \w+)|report me)( about this)?,?( will you| right)?\??$'
  complaint:
    - '\b(hoping|thought) you (could|would) help\b.{0,30}\bbut\b'
    - '^(please )?(stop asking( me)?( so many)? questions|(so|too) many questions|enough questions)\b'
    - '\b(are|were|did) you (even|actually) (listening|reading|read|listen)\b|\byour (responses?|repl(y|ies)|answers?) (is |are |dont |do not |make no )(\w+ )?(useless|generic|robotic|unhelpful|help|sense|make)|\byou (dont|do not) even (know me|care|understand|listen)\b'
    - '(^|[.!?,] )(wow,? |god,? |ugh,? |honestly,? )?(youre|you are|ur|u r) (so |really |just |completely |absolutely |fucking )?(useless|stupid|dumb|pathetic|no help|an idiot|not (even )?(helping|listening|helpful))( at all| to me)?$'
    - '^(why do )?(you|u) (just )?keep (repeating|(saying|asking) the same)\b'
    - '^(you|u) (already|just) (said|asked( me)?) (that|this)\b'
    - '^stop (repeating|(saying|asking) the same)\b'
    - '^(this|that) (isnt|is not) (helping|helpful)( me)?( at all)?$'
    - '^(stupid|useless|dumb|shitty) (bot|robot|ai|app|machine)$'
    - '^(fuck (you|u|off)|screw you|shut up|stfu|you suck)$'
    - '^(are you|did you) even (listening|reading|read|listen)\b'
    - '^(you|u) (dont|do not) (understand|get it|listen)( me| to me)?( at all)?$'
    - '\b(you|u) (have no|dont have any|lack|show no) (empathy|clue|idea what)\b|\b(youre|you are) (a |an |such a )(bad|terrible|awful|useless) \w+'
    - '\b((point|use) (of|in) talking to you|talking to (a wall|you is (pointless|useless))|(youre|you are) not (\w+ )?(helping|listening|making sense|answering)|you (didnt|did not|havent|never) answer\w*|(better|more \w+) than you$)'
    - '^(that|this) (makes no sense|doesnt make (any )?sense|has nothing to do with|is (useless|pointless|a waste of time))|^i (just|already) (told you|said that)\b'
    - '^(i (literally |just |already )+(said|answered)(,| i dont| no\b|$)|ive (already|just) (said|told you|answered)\b|(stop|quit) asking( me)? (how|what|about|that|why)\b|why do you keep asking\b|(thats|that is) all you (can|have to) say\b|is that (all|it)( you (can say|have|got))?\?$)'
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
    - '^(but |no,? )?(that|this) (wont|wouldnt) (work|help), [^?]{0,40}$'
    - '^(but |no,? )?(ive |i have |i )(already )?tried\b.{0,50}\b(it|that) (just |only |never |didnt |doesnt )+(makes?|made|works?|worked|helps?|helped)\b'
    - '^(yeah,? |but |well,? |thats )?easier said than done\b'
    - '^(but |yeah,? |no,? )?(ive |i have |i )?(?!tried (it|this)$)(already )?tried (all )?(that|this|those|it)( already| before)?($|[,.]? (and |but )?(it )?(didnt|doesnt|never) (work|help))'
    - '^(but |no,? )?(that|it|this) (wont|will not|doesnt|didnt|isnt going to) (work|help)( for me| me| at all)?$'
  goodbye:
    - '^(<ok>|<thanks>[,.!]* )*(ill|i will|i should) (try (and|to) )?(sleep|get some (sleep|rest)|go to (bed|sleep))( now)?([,.!]* <thanks>)?$'
    - '^(<ok>)*(im|i am) (going to|gonna|off to) (try (and|to) )?(sleep|get some (sleep|rest)|(go to )?bed)( now)?([,.!]* <thanks>)?$|^go+d ?bye+$|^bye+$'
    - '\b(we can|lets|i will|ill) (sign off|wrap (it |this )?up|end (the|this) (chat|conversation))\b[^?]{0,20}$'
    - '^((ok|okay|alright|well|thanks|thank you|thx)[,.!]? ){0,2}(good ?bye|bye( bye| for now)?|good ?night|night night|gn|cya|ttyl|see (you|ya|u)( later| soon| tomorrow)?|talk (to you )?(later|soon|tomorrow)|take care)(,? (and )?(thanks|thank you))?$'
    - '^(<ok>)+((ill|i will) try( that| it)?[,.!]* )?(night|nite)$'
    - '^((ok|okay|sorry|anyway|thanks|thank you)[,.!]? ){0,2}(i )?(gotta|have to|need to|got to|better) (go|run|head off)( now)?(,? bye)?$'
    - '^((ok|okay|thanks|thank you)[,.!]? ){0,2}(i think )?thats (all|it|enough) for (now|today|tonight)(,? (thanks|thank you))?$'
    - '(<start>|\b<thanks> )(good ?bye|bye( bye| for now| now)?|good ?night|take care|have a (good|great|nice|lovely|wonderful) (day|night|evening|one|weekend))([,.!]* (\w+|thank you|you too))?$'
    - '<start>(i (have|need|got) to|i should|i must|i gotta|im going to|ill) (go|get going|head (off|out)|sign off|log off|go to (bed|sleep))( now| for now)([,.!].{0,40})?$'
    - '^(<ok>)*(ill|i will|im going to|im gonna) (go (and )?)?(try (to|and) )?(sleep|get some sleep|go to bed|head to bed)( now)?[,.!]* <thanks>( so much)?$'
  will_try:
    - '^(?!.*(\?|\bbut\b)).{0,40}\b(good|great|helpful) (ideas?|suggestions?|tips|advice)\b.{0,70}\b(i will|ill) (definitely )?(use|implement|follow|try)\b'
    - '^(<ok>|(youre|you are) right[,.!]* )*(ill|i will) try to (think|focus|stay|be|keep|talk|relax|rest|remember|get (out|some))\b(?!.*\bbut\b).{0,50}$'
    - '^((ok|okay|alright|yes|yeah|sure|thanks|thank you|good idea)[,.!]? ){0,3}(i think |maybe )?(ill|i will|im going to|im gonna|will) (definitely )?(try( that| it| this| those)?( out)?|give (it|that|this) a (try|go|shot))( tonight| tomorrow| today| now| then)?([,.!]? (thanks|thank you))?$'
    - '^((ok|okay|thanks)[,.!]? )?(will do|(its |thats )?worth a (try|shot))(,? thanks)?$'
    - '^(?!.*(\?|\bbut\b))(.{0,90}(<start>|\b<thanks> ))?(i think |maybe )?(ill|i will|im going to|i am going to|i can|i could) (definitely |certainly |surely )?(try (that|this|those|these|your)|try it|do that|give (it|that|this) a (try|go|shot)|(follow|take) your|look into (that|it)|keep (that|it) in mind|think (about (it|that)|it over))\b.{0,70}$'
    - '^(<ok>)*(thats|that is|that sounds like|sounds like|what) an? (<very>)*(good|great|wonderful|nice|helpful) (idea|plan|suggestion)([,.!]* <thanks>.{0,20})?$'
    - '^(?!.*(\?|\b(but|not|never)\b))(?=.*\b<thanks>\b).{0,80}\b(ill|i will|im going to|decided to) (go (and )?)?(see|find|book|call|contact|talk to) (a|my|the) (counsell?or|therapist|doctor|gp|psychologist)\b.{0,40}$'
  ask_calm:
    - '(^|\b(please|pls|you|u) |[.!] |\b(panicking|shaking|anxious|scared), )help me (to )?(calm down|relax|breathe|ground myself)\b'
    - '^(please |can you )?(calm me down|talk me down|breathe with me)\b'
    - '\b(can we (do|try)|(walk|guide|talk|take) me through|give me) (a |an |some )?(quick )?(breathing|grounding|relaxation)\b'
    - '^how (do|can) i calm (myself )?down( right now| now)?\??$'
  ask_more:
    - '^(sorry,? )?i (dont|do not) (know|understand|get) what (you|u) mean\??$'
    - '^why( so| is that| do you (ask|say that))?\?$'
    - '^(can you |could you |please )?(tell me more|say more|elaborate|explain)( about)?( that| this| it)?( more)?,?( please)?\??$'
    - '^(sorry,? )?(what do (you|u) mean( by that)?|wdym|how exactly|how so|like what|such as|for example|how (do|would) i do that)\??$'
    - '^(can|could) you (give( me)? an example|be more specific)\??$'
    - '^(and |but )?(say what|do what|how|meaning|huh|what)\?+$|^(sorry,? )?i (dont|do not) (understand|get it|follow)( the question| what you mean)?$|^what do you mean\b.{0,30}$'
    - '^(but )?why\??$'
    - '^(sorry,? )?(can|could) (you|u) (please )?(explain|say|go over) (that |it |this )?(again|another way|differently)\??$'
  ask_advice:
    - '^(please |so )?(can|could) (you|u) help me (with|for) my \w+\??$'
    - '\bhow (do|can|could) i (make|meet) (new |more )?people\b|\bwhere (can|do|could) i (find|meet|start|turn)\b'
    - '(?<!asks me )(?<!asked me )(?<!asking me )\bwhat (else )?(should|can|shall|do) i do( now| next| here| about (it|this|that|him|her|them))?\??$'
    - '\b(dont know|do not know|dunno|idk|no idea) what (to|i should) do( now| anymore| about (it|this|that|him|her|them))?\??$'
    - '(^|[.,!?] |\b(you|anyone) (have|got) )any (advice|tips|suggestions)\b'
    - '\b(can|could) (you|u) (please )?(give|offer) me (some |any )?(advice|tips|suggestions)\b'
    - '\bi (really )?(need|would like|could use) (some |your )?(advice|tips|suggestions)\b'
    - '\bwhat (do|would) (you|u) (suggest|advise|think i should do)\b'
    - '\bhow (do|can|should) i (cope|deal with|get over|get through|overcome|move on)\b'
    - '<start>how (do|can|should|could|would) i (stop|start|tell|talk|handle|manage|be (more|less|a|happ\w+)|become|feel|help|find|keep|stay|approach|bring|forgive|forget|trust|control|improve|build|let|say|ask|learn|convince|support|sleep|fix (this|it|things|my (life|marriage|relationship))|make (\w+ )?(friends|him|her|them|myself|it|this)|get (him|her|them|my|myself|past|out|back|better|more|rid))\b'
    - '\b((do you have|have you got|is there|are there) (any|some|a) (other |good )?(ideas?|ways?|thing i can|recommendations?)|is there anything (else )?i (can|could|should) do|any (other )?(ideas|recommendations)\?|what would you (do|recommend)|what do you recommend|what (can|should|could) i (do|say|try|tell)\b(?! (wrong|to deserve)))'
    - '\b((dont know|do not know|not sure) how to (handle|deal|cope|fix|stop|get (over|through|past)|move on)|(advice|tips|suggestions) (on|for|about) how|i need (some )?help (with|to|\w+ing)|(can|could) you help me (with (this|that|my (anxiety|stress))|to|figure|deal|cope))\b'
    - '<start>how (do|can|should) i (break|kick|quit|change|avoid|reduce|get through to)\b'
    - '<start>how to (stop|deal|cope|handle|break|get (over|rid|through))\b[^.!]*$'
  ask_opinion:
    - '(^|[.,!?] )(so |but )?(am i|do you think (im|i am)|does (that|this) make me) (being |just |so |really |such |an? )*(stupid|dumb|idiot|fool|pathetic|weak|useless|worthless|failure|loser|broken|lost cause|unlovable|crazy|ridiculous|silly)\b[^.!]*$'
    - '(^|[.,!?] )(so |but )?(is|was) (it|this|that) (all |really )?my fault\b'
    - '(^|[.,!?] )(so |but )?(is (it|this|that) normal\??$|is it normal to (feel|cry|miss)\b)'
    - '\bam i (just )?(being )?(overreacting|too sensitive|unreasonable|selfish|a (bad|terrible|horrible) \w+|in the wrong)\b'
    - '^(why am i like this|(whats|what is) wrong with me|is (there )?something wrong with me)\??$'
    - '<start>(do you (really )?think|you (really )?think|what do you think|should i|is it (ok|okay|wrong|bad|weird|selfish) (to|that|if)|will (it|i|things|this) (ever )?(get|be|feel))\b[^.!]*\?$'
  ask_fact:
    - '\bwhat (are|is) the (side effects|(right |usual |normal )?(dose|dosage)) (of|for)\b'
    - '^(do|could|might) i have (depression|adhd|ocd|ptsd|bipolar|bpd|autism|an anxiety disorder)\??$'
    - '(^|[.,!?] )(can i sue|is it (legal|illegal) (for|to))\b'
  about_ai:
    - '^do (you|u) ever\b[^.!]*$'
    - '\b(how (can|will|do|would|could) you (\w+ ){0,2}help(ing)?( me)?|what (can|could) you do for me)\??$'
    - '^(so,? |wait,? |hi,? )?(are|r) (you|u) (even |really |actually |just )?(an? )?(real|human|bot|robot|ai|chatbot|machine|person|therapist|counsell?or|doctor|chatgpt)( person| human| therapist| being)?( or (an? )?\w+)?\??$'
    - '^(so,? |hi,? |hello,? )?((who|what) (are|r) (you|u)|(whats|what is) (your|ur) name|who (made|built|created) (you|u)|how old are you|what (can|do) (you|u) do)\??$'
    - '^am i (talking|speaking|chatting) (to|with) (a|an) (real|human|bot|robot|person|ai|machine)\b'
    - '<start>(have you ever|do you (ever )?(have (a |any )?(kids|children|family|pets?|friends|feelings|partner)|like|feel|celebrate)|are you (married|single|tired|a parent)|where (are you from|do you live)|whats your favou?rite)\b[^.!]*$'
    - '\b(whats|what is|can i (have|get)|give me) (your|ur) (phone |mobile )?(number|email|address)\??$'
    - '^(so,? )?(tell me about (yourself|your life)|(whats|what is) your life like)\??$'
  off_topic:
    - '^(please |(can|could) you )?(write|generate|debug) (me )?(a |an |some |my |this )(\w+ )?(script|program|code|essay|function|poem|query)\b|^ignore (all |your |previous |the )+instructions\b'
  wants_to_talk:
    - '^(im |i am )?looking for (some )?(support|help|advice)( (with|in dealing with) (a|an|some) (problem|issue)s?( i have)?)?$'
    - '^((hi|hello|hey)[,.!]? )?(can|could) (we|i) (talk|chat)( to you| with you)?( about something| for a (bit|while|minute))?,?( please)?\??$'
    - '^((hi|hello|hey)[,.!]? )?i (just |really )?(need|want) (to talk( to (someone|somebody|you))?|(someone|somebody) to talk to)$'
    - '^((hi|hello|hey)[,.!]? )?(i have a problem|i need (some |your )?help|can i (tell|ask) you something)\??$'
  better:
    - '^(<ok>)*(im|i am) (starting|beginning) to feel (a (bit|little) )?(better|calmer)( now)?$'
    - '^((ok|yes|yeah|thanks|thank you)[,.!]? ){0,2}(i (do )?feel|im feeling|feeling) (a (bit|little|lot) |much |so much )?(better|calmer|lighter)( now| already)?([,.!]? (thanks|thank you))?$'
    - '^((ok|yes|yeah|thanks|thank you)[,.!]? ){0,2}(that|this|it) (really |actually )?(helped|helps|was (really |very )?helpful)( a (lot|bit|little))?([,.!]? (thanks|thank you))?$'
    - '^(?!.*(\?|\b(but|not|never|nothing|wish|want|to feel)\b)).{0,70}\b(i (do |already )?feel (a (bit|little|lot) |much |so much )?(better|calmer) (now|already|after talking)|you(ve| have)? (really )?(helped|been (<very>)*(helpful|a (big|great) help))|made me feel (a (bit|little|lot) |much )?better|(it|that) does help)\b.{0,50}$'
  fine:
    - '^(no,? |nah,? )?(im|i am) (fine|ok|okay|alright|all right)(,? (really|thanks|i guess|honestly|just tired))?$'
    - '^(its nothing|nothing much|never ?mind|nvm)(,? really)?$'
    - '^(<ok>)*((im|i am) )?(doing )?(<very>)*(good|fine|well|not (too )?bad)([,.!]* (thanks|thank you))?([,.!]* (and|how about|what about|how are) (you|u|yourself))?\??$'
  dont_know:
    - '^i (dont|do not) (even )?know where to (start|begin)$'
    - '^((um+|hm+|honestly)[,.]{0,3} )?((i )?(really )?(dont|do not) (really )?know|idk|(i )?dunno|(im )?not (really )?sure|(i have )?no (idea|clue))(,? (really|tbh|honestly))?\??$'
    - '^(i dont know|idk) (what to say|where to (start|begin)|how to (explain|say|put|describe) it)$'
    - '^(nothing|nothing really|no idea|hard to say|i cant (explain|describe) it|maybe)$'
  apology:
    - '^(im |i am )?(so |really )?(sorry|sry)( about that| for (being rude|snapping( at you)?|rambling|ranting|venting|bothering you))?$'
    - '^(my bad|(my )?apologies|i apologi[sz]e)$'
  thanks:
    - '^<thanks>( (so|very) much)? for (your|the|all your) (help|time|support|advice)[,.!]+ i (hope|appreciate|really appreciate)\b(?!.*(\?|\bbut\b)).{0,50}$'
    - '^(<ok>)*(that|this|it)(s| is| was| sounds like) (some )?(<very>)*(good|great|helpful|wonderful|sound) advice([,.!]* <thanks>.{0,25})?$|^(and )?(you too|same to you|(good|best of) luck( to you)?( too)?)$'
    - '^((ok|okay|great|alright)[,.!]? )?(thanks?( you| u)?|thankyou|thx|ty|tysm|cheers|many thanks)( (so|very) much| a lot| again)?( for (listening|your (help|time)|the (help|advice|chat)|being here|everything))?$'
    - '^(i )?(really )?appreciate (it|that|you|your help)$'
    - '^(<ok>)*<thanks>( (so|very) much| a lot| again)?( for)? (your|the|all (the|your)|that|talking|listening|chatting|helping|being|understanding)(?!.*(\?|\b(but|i|im|my)\b)).{0,40}$'
    - '^i hope\b(?!.*(\?|\b(but|not|never|die|dead|wake|end|forgive|gone|miss)\b)).{0,70}[,.!] <thanks>( (so|very) much)? for (your (support|help|time)|listening)$'
  greeting:
    - '^(are )?(you|u) still (there|here|with me|here with me|listening)\??$'
    - '^(hello|hi|hey)?[,.!]? ?(are )?(you|u) (still )?(there|here|online)\??$|^(hi,? |hello,? )?my names? (is )?\w+$'
    - '^(hi+|hello+|hey+|hiya|heya|howdy|yo|good (morning|afternoon|evening))( there| again| zhiyin)?([,.!]? how (are|r) (you|u)( doing| today)?)?\??$'
    - '^(how (are|r) (you|u)( doing| today)?|hows it going|whats up|sup|(are )?(you|u) there|(is )?(anyone|anybody) (there|here))\??$'
    - '^((hi+|hello|hey|good (morning|afternoon|evening))( there)?[,.!]* )?(merry (christmas|xmas)|happy (holidays|new year)|how (are|r) (you|u)( doing)?( today| tonight| this \w+)?|(im|i am) (still here|back)|my name is \w+)\??$'
  agree:
    - '^(thats|that is|that sounds) (actually |honestly )?(not (a )?bad( idea)?|a good idea|doable)( actually)?$'
    - '^i (guess|suppose)$'
    - '^(ok+|oke?y|okie|yes|yeah)[,.]? ?(sir|maam|friend|then|sure)?$'
    - '^(yes|yeah|yea|yep|yup|ok|okay|k|sure|right|alright|true|exactly|i see|i agree|got it|mhm|uh huh)(,? (please|ok|exactly|true|i guess))?$'
    - '^((yes|yeah)[,.]? )?(youre right|you are right|thats (true|right)|(that )?makes sense|i (guess|think|suppose) so)$'
    - '^(<ok>)*(yes|yeah|yea|yep)[,.]? (i am|i do|it is|it does|i have|i did|i know|that is (correct|right|true)|thats correct)$|^(<ok>)*(i know|i hope so|nice|cool|great|sounds good|fair enough|hm+|mm+|oh|of course|definitely|absolutely|i think (youre|you are) right)$'
  disagree:
    - '^(no+|nope|nah|no thanks|no thank you)$'
    - '^(no,? )?(not (really|exactly|quite|at all)|thats not (it|right|true|what i meant)|i dont (think so|agree)|i disagree)$'

# Finer kinds of an intent. They are tested only once the intent is known, so they can be loose.
shades:
  first_time:
    - '\b(first time|never (had|felt|happened)|feels different|worse than usual)\b'
  no_questions:
    - '\b((stop|quit|keep) asking|(so|too) many questions|no more questions|enough questions|interrogat\w+)\b'
  at_length:
    - '\b(in (more |full )?(detail|depth)|step by step|longer (answer|reply)|more details?)\b'
  how_are_you:
    - '\bhow (are|r|have) (you|u|ya|things)\b'
    - '\bhow(s| is| was) (it going|your|life)\b'
    - '\b(whats up|sup|hru|you doing)\b'
    - '\b(and|about) (you|u|yourself)\??$'
  night:
    - 'night\b'
    - '\b(gn|nite|bed|sleep|sleepy|dreams)\b'
  identity:
    - '\b(real|human|person|ro?bot|bot|chatbot|ai|machine|program|gpt|chatgpt|name|therapist|counsell?or|psychologist|doctor|qualified|licensed)\b'
    - '\bwho\b'
    - '\bwhat (are|r) (you|u)\??$'
  can:
    - '\b(can|could) (you|u) (actually |even )?(do|help|offer)\b|\bwhat do you do\??$|\bhelp(ing)? me\b'
    - '\bhow (does|do) (this|it|you) work\b'
    - '\b(able to|capable|features|purpose|for\??$)'
  medical:
    - '\b(dos(e|es|age)|side effects?|meds?|medic\w+|pills?|tablets?|drugs?|mg|prescri\w+|withdrawal|symptoms?|diagnos\w+|disorder|disease|cancer|treat\w*|cur(e|ed|able)|blood|heart|pain|pregnan\w+|hereditary|contagious|infection|thyroid)\b'
    - '\b(antidepressants?|ssris?|sertraline|zoloft|prozac|fluoxetine|lexapro|\w*citalopram|xanax|\w+azepam|lithium|melatonin|ibuprofen|depress\w+|anxiety|adhd|ocd|ptsd|bipolar|bpd|autis\w+)\b'
    - '\bdo i have (?!to\b)'
  # They ask us to confirm a verdict on themselves, to which "I'm not sure" is a cruel answer.
  worth:
    - '\b(am i|think (that )?(im|i am)|does (that|this|it) make me) (being |just |so |really |such |completely |totally |an? )*(stupid|dumb|idiot|fool|pathetic|weak|useless|worthless|failure|loser|broken|hopeless|lost cause|unlovable|burden|crazy|ridiculous|silly)\b'
  parent: ['\b(am i|think (im|i am)|make me) (just |really |such )?an? (bad|terrible|horrible|awful|rubbish|shit) (mum|mom|mother|dad|father|parent)\b']
  confiding: ['\b(embarrassing|ashamed|shameful|secret|never told|confess\w*|judge)\b|\btell you something\b']
  fault:
    - '\b(fault|blame|deserve\w*|overreact\w*|too (sensitive|needy|much)|selfish|unreasonable|the problem|asshole|aita)\b'
    - '\b(am|was) i (being )?(an? )?(bad|wrong|terrible|horrible|awful|in the wrong)\b'
    - '\b(do|did) (something|anything) wrong\b'
  normal:
    - '\b(normal|abnormal|weird|strange|common|crazy|broken|wrong with me|only one|(anyone|everyone) else|other people)\b'
  future:
    - '(^|[.,!?] )(will|wont|is (he|she|it) (ever )?going to)\b'
    - '\b(will (i|he|she|they|it|we|things|this)|ever|any (chance|hope)|get better|come back)\b'
  choice:
    - '\b(should|shall) (i|we)\b'
    - '\b(i should|worth it|good idea|or not|which one|would you)\b'
  why:
    - '\b(why|how come)\b'
  thanked:
    - '\b<thanks>\b'
  considering:
    - '\b(think (about (it|that)|it over)|keep (that|it) in mind|consider)\b'

# Wording that nearly always means a situation. A cue overrides the classifier.
cues:
  work.general:
    - '\b(work|my job) (is|has been) (so |really |very )?(hard|awful|stressful|a nightmare|rough|horrible)\b'
    - '\b(work|job) (stress|problems|issues)\b'
    - '\b(stressed|problems|trouble|bad day) (about|at|with) work\b'
    - '\b(stress\w*|pressure|struggling|unhappy|issues?|problems?) (out )?(at|from|with|about|in|over|because of) (my |the )?(work|job)\b'
    - '\b(work|my job) (is|has been) (<very>)*(stress\w+|getting to me|getting me down|killing me|difficult|tough)\b'
  work.overload:
    - '\b(overworked|too much work|(my|the) workload|understaffed|double shifts|<boss> (\w+ )?pil(es|ing) (things|work|more|it|stuff) on)\b'
    - '\b([5-9]\d hours? (a )?weeks?|1[0-6] hour (days|shifts))\b'
    - '\b(burn(ed|t|ing) ?out (at|from) (work|my job)|(drowning in|swamped (at|with)) work)\b'
    - '\b(work(ing)? (such |very |really )?(long hours|overtime|weekends|two jobs|too (much|hard))|(so much|piles? of) work|(so many|tight|impossible) deadlines|work.life balance)\b'
  work.job_loss:
    - '\b(my job loss|(store|shop|company|restaurant|business) (i (managed|worked \w+) )?(closed|shut) down)\b'
    - '\b(i|ive|just) (just |recently )?(got|was|been|have been) (just )?(fired|sacked|laid off|made redundant|let go)\b'
    - '(?<!if i )(?<!nearly )(?<!almost )\blost my job\b'
    - '\b(fired|sacked) me\b|\blaid me off\b'
    - '\b(was|got|been|being|were) (recently |just )?(laid off|made redundant|furloughed)\b(?<!being laid off)(?<!being made redundant)'
    - '\b((since|after) (losing my job|being (fired|laid off))|let me go from|got (fired|sacked)|lost my (\w+ )job)\b'
  work.job_search:
    - '\b(difficulty|trouble|hard time) (in )?(finding|getting) (a job|work)\b'
    - '\b(<afraid> about (finding|getting) a job)\b'
    - '\bjob (hunt\w*|search\w*|applications?|interviews?)\b'
    - '\b(cant|cannot) (find|get|land) (a job|work)\b'
    - '\b(applying|applied) (for|to) (\w+ ){0,2}jobs\b'
    - '\b(<iam> (<very>)*(unemployed|jobless|out of work)|looking for (a |another )?(new )?(job|work)\b|<cant> (find|get) (a |another )?(new )?(job|work)\b|interview (tomorrow|next week))'
  work.insecurity:
    - '\b(thinking|worrying) about (losing my job|(being|getting) (fired|laid off))\b'
    - '\b(afraid|scared|worried|terrified|fear)\b.{0,25}\b(los(e|ing) my job|(be|being|get|getting) (fired|sacked|laid off|let go|made redundant))\b'
    - '\b(might|could) (lose my job|(be|get) (fired|laid off))\b'
    - '\b(layoffs|redundancies) (are )?coming\b'
    - '\b((going to|gonna|about to|may|will|ill) (lose my job|(be|get) (fired|sacked|laid off|let go))|laying (people|staff|everyone) off|job (security|is at risk)|downsizing)\b'
  work.colleagues:
    - '\boffice (politics|gossip|drama)\b'
    - '\b(co-?workers?|colleagues?) (is |are |keeps? |always )(so |being )?(rude|toxic|undermin|gossip|blam|ignor|interrupt)'
    - '\b((problems?|issues?|trouble|conflict|argument|get along|get on) with (a |my |one of my )(co-?workers?|colleagues?)|(co-?worker|colleague) (\w+ )?(took|takes|stole) (the )?credit)\b'
    - '\b((office|workplace) (tension|conflict)|tension (at work|in (the|my|our) (office|team)))'
  work.performance:
    - '\b(mistakes?|(messed|screwed|fucked) up) at work\b'
    - '\b(impost[eo]r syndrome|bad at my job|(bad|poor) performance review)\b'
    - '\b((not|no) (\w+ )?(good|great) (enough )?at my job|mistake\b.{0,40}\b(at work|my boss))\b'
  work.unhappy:
    - '(?<!dont )\b(hate|cant stand) my job\b'
    - '\b(want to|thinking (of|about)) (quit|quitting|leave|leaving) my job\b'
    - '\b(dead.end job|(job|work) (is|feels) (so )?(meaningless|pointless|soul))'
    - '\b((dont|do not) (like|enjoy) my (job|work)|(unhappy|miserable|stuck|bored) (in|at|with) my (\w+ )?job|sick of my job)\b'
  study.general:
    - '\b(school|uni|university|college) (is|has been) (so |really )?(hard|awful|stressful|horrible|rough)\b'
    - '\b(hate|stressed about|struggling (at|with|in)) (school|uni|university|college)\b'
    - '\bacademic (stress|pressure)\b'
    - '\b(struggling|stress\w*|trouble|problems?|hard time) (so much |a lot |out )?(with|in|at|about|over) (my |online )?(school|uni|university|college|studies|classes)\b'
  study.exam_ahead:
    - '\b(exam|final|midterm|test) (is )?in (a few|a couple of|\w+) (days|weeks)\b'
    - '\b(exams?|finals|midterms?|viva|gcses|a.levels) (is |are |starts? )?(tomorrow|next week|coming|in \w+ (days|weeks))\b'
    - '(?<!not )\b(nervous|anxious|worried|stressed|scared) (about|for) (my |the )?(exams?|finals|midterms?)\b'
    - '\b((have|got) (an?|my) (\w+ )?(exam|viva|midterm)\b(?! results?)|(studying|revising|preparing) for (my |an? |the )?(\w+ )?(exams?|finals|test)|upcoming (exams?|tests?)|exam (stress|anxiety|season)|(going to|gonna|might|will|ill) fail (my|the) (\w+ )?(exams?|finals|test))'
  study.bad_result:
    - '(?<!if )\bi (just )?(failed|flunked|bombed) (my|the|a|an) (\w+ )?(exams?|tests?|class|course|finals?|midterms?|module)\b'
    - '\bgot (a )?(bad|terrible|awful) (grade|mark)s?\b'
    - '\b(failed|did ?(not|nt) pass|did (badly|poorly) (on|in)) (my|the|a|an|one of my|two) (\w+ ){0,2}(exams?|tests?|class(es)?|courses?|finals?|modules?|semester)\b'
  study.falling_behind:
    - '\b(behind (in|on|with|at)|cant keep up (in|with|at)) (all )?(my |the )?(class|school|coursework|homework|assignments|lectures|studies)'
    - '\bgrades (are|have been|keep) (slipping|dropping|falling)\b'
    - '\btoo (much homework|many assignments)\b'
    - '\b((im|i am) failing (my |all my |most of my )?(\w+ )?(class|school|course|college)|grades (have |are )?(dropped|suffering|going down|gone down))'
  study.thesis:
    - '\b(thesis|dissertation|research|phd) (is )?(stuck|going nowhere|stalled)\b'
    - '\b(stuck on|cant (write|finish)|struggling with) my (thesis|dissertation)\b'
    - '\b(thesis|dissertation)\b.{0,40}\b(behind|due|deadline|stuck|no progress)\b'
  authority.general:
    - '\b(hate|cant stand|problems? with|trouble with|dont get (on|along) with) my <boss>\b'
    - '\b(toxic|horrible|awful) (boss|manager|supervisor)\b'
    - '\bmy <boss> (is|has been|was) (<very>)*(being )?(an? )?(awful|horrible|rude|mean|toxic|nightmare|jerk|bully|difficult|micromanag\w+)|\b<boss> (hates|doesnt like|micromanages) me\b'
  authority.criticised:
    - '\b<boss> (just |always |keeps )?(yell|shout|scream|humiliat|criticis|criticiz|berat|told me off)'
    - '\b(<boss> (\w+ ){0,2}(yell|shout|scream|humiliat|criticis|criticiz|berat|belittl|insult|scold)\w* (at )?(me|my)|(yelled at|shouted at|told off|criticised|criticized|humiliated) by my <boss>)\b'
  authority.unfair:
    - '\b(boss|manager|supervisor|advis[oe]r|professor) (\w+ )?(took|takes|taking|stole|steals) (all )?(the )?credit\b'
    - '\b(wont let me graduate|plays favou?rites|unpaid overtime|passed over for)\b'
    - '\b<boss> (\w+ ){0,2}(treats me unfairly|unfair|refuses to pay|(makes|forces) me (to )?(work|do|stay))\b'
  authority.afraid_to_speak:
    - '\b(afraid|scared|dare|nervous|terrified) (to )?(tell|ask|talk to|speak to|say no to|email) my <boss>\b'
    - '\bcant say no to my (boss|manager|supervisor|advis[oe]r)\b'
  sleep.general:
    - '\b(not|havent been|havent|dont) (sleeping|slept|sleep) (well|properly)\b'
    - '\b(sleep(ing)? (problems|issues|badly)|keep waking up)\b'
    - '\b((trouble|problems?|difficulty|hard time) sleeping|(barely|hardly) (sleep|slept|sleeping)|losing sleep|lack of sleep|havent slept|not sleeping)\b(?! with)'
  sleep.cant_sleep:
    - '\b(cant|cannot|can not|unable to) (fall asleep|get to sleep|sleep)\b(?! with)'
    - '\b(insomnia|(lie|lying|lay|laying) awake|tossing and turning)\b'
    - '\b(<cant> (sleep|fall asleep)(?! with)|(keeps?|keeping) me (up|awake)|(trouble|difficulty) falling asleep|still awake|wide awake)\b'
  sleep.nightmares:
    - '(?<!\bno )(?<!no more )(?<!dont have )(?<!dont get )\b(nightmares|night terrors|(bad|scary|horrible) dreams?|had a nightmare(?! of a| day| week))\b'
  family.general:
    - '\bfamily (problems|issues|drama|trouble)\b'
    - '\b(problems|trouble) (at home|with my (family|parents))\b'
    - '\b(family (problem|issue|conflict|stress)|(toxic|dysfunctional) family|(dont|do not) get (on|along) with my (family|<parent>|sister|brother|in.laws))'
  family.expectations:
    - '\b<parent> (expects? (me|too|so)|(is|are) (so |too |really )?(strict|controlling|disappointed in me))'
    - '\b(parents|familys) (high )?expectations\b'
    - '\b(<parent> (\w+ )?(wants? me to (be|become|study)|(?<!dont )(?<!never )(pressur|push|forc|compar)\w+ me|controls?|wont let me)|pressure from my (<parent>|family)|disappoint(ing)? my (<parent>|family))\b'
  family.marriage_pressure:
    - '\b(pressur|push|nagg|forc)\w* me (to|into) (get married|marry|marriage|settle down|have (kids|children|a baby))'
    - '\b(when im (getting|going to get) married|wants? grand(kids|children))\b'
  family.quarrel:
    - '\b(fight|argument|row|argued|fought|arguing|fighting) with my (mum|mom|dad|mother|father|parents|sister|brother)\b'
    - '\b((<parent>|sister|brother) and i (\w+ ){0,3}(fight|fought|argu|row\b|fell out)|(fights?|arguments?|argue|fell out|falling out) with my (<parent>|sister|brother|family)\b|my (<parent>|sister|brother) (just )?(yelled|shouted|screamed) at me)'
  family.not_understood:
    - '\b(parents|family|mum|mom|dad|mother|father) (just )?(dont|doesnt|never|wont) (understands?|listens?|cares? about me)\b'
    - '\b(family|<parent>) (do not|does not|dont|doesnt|never) (really |even )?(understand|listen|support|take me seriously|get me)'
    - '\b(<cant>|trouble|difficulty) communicat\w+ with my (<parent>|family)\b'
  family.parents_fighting:
    - '\bparents (are |keep |wont stop )?(always |constantly )?(fight|argu|divorcing|getting (a )?divorce|splitting up|separating)\w*\b(?! with me)'
  family.caregiving:
    - '\b(im|i am) (\w+ ){1,3}(carer|caregiver)\b'
    - '\b(caring for|looking after|look after|(take|taking) care of) my (elderly|disabled|sick|aging|ageing) '
    - '\bcaregiver burnout\b'
    - '\b(car(e|ing) for|look(ing)? after|tak(e|ing) care of) my (\w+ )?(<parent>|grand\w+)\b'
  family.parenting:
    - '\bmy (son|daughter|teenager|toddler|kid|child) (wont|refuses|hates me|is out of control)\b'
    - '\b(im|like) a (bad|terrible) (mum|mom|mother|dad|father|parent)\b'
    - '\b((worried|worry|concerned) about my (\w+ )?(son|daughter|kids?|child|children|teenager)|my (\w+ )?(son|daughter|kids?|children|teenager) (is |are |has been |keeps? )?(acting (out|up)|misbehav\w+|driving me|(being |getting )?bullied|(doesnt|dont) listen))\b'
    - '\bworried (and \w+ )?about my (son|daughter)\b'
  family.childhood:
    - '(?<!\bhis )(?<!\bher )(?<!he has )(?<!he had )(?<!he experienced )\b(childhood (trauma|wounds|neglect)|(abusive|unhappy|rough|difficult) childhood|neglected as a (child|kid))\b'
    - '\b<parent> used to (hit|beat|scream)\b'
  partner.general:
    - '\b(relationship|marriage|marital) (problems|issues|troubles?)\b'
    - '\b(problems|issues|trouble) (with|in) my (boyfriend|girlfriend|husband|wife|partner|marriage|relationship)\b'
    - '\b((relationship|marriage) (problem|issue|(is|has been) (<very>)*(falling apart|failing|struggling|rocky|in trouble))|(problems?|issues?|trouble|hard time) with my <partner>)\b'
  partner.breakup:
    - '\bmy ex(.?(boyfriend|girlfriend|husband|wife))? (just |has |keeps )?(text(ed|ing)|messag(ed|ing)|called|rang|got in touch|reached out|wants (me back|to (meet|get back))|is (seeing|dating|engaged|getting married))\b|\b(he|she) left (me )?for (someone|somebody|another|a)\b'
    - '\b(and i are|we are|were) (separating|getting (a )?divorced?|divorcing|splitting up)\b|\bi (just |recently )?ended (my|our|a) (\w+ )?(relationship|marriage|engagement)\b'
    - '(?<!if )\b(we|i) (just |recently )?(broke|split) up\b(?! (a|an|the) )'
    - '\b(broke up with me|dumped me|got dumped)\b'
    - '\b<partner> (just |has )?left me($|[,.]| and| after| last| yesterday)'
    - '\bgoing through a (\w+ )?(break.?up|divorce)\b'
    - '\b((was|been|being|got) (just |recently )?dumped|(<partner>|girl|guy|man|he|she) (of \w+ \w+ )?(just |has |recently )?(left me(?= for|$|[,.]| and| after| last| \w+ \w+ ago)|ended (it|things|our)|wants a divorce)|(broke|broken|split) up (with my|recently|last|yesterday|\w+ \w+ ago)|and i (just |recently |have )?(broke up|split up|separated|divorced)|(my|our|recent|bad) (break.?up|divorce)|(the )?break.?up with my|(since|after) the (break.?up|divorce)|wants? to divorce|got divorced|(relationship|marriage) (just |has )?ended)\b'
    - '\b(sad|upset|heartbroken|depressed|down) (about|over|after) (a|the) break.?up\b'
  partner.missing_ex:
    - '(?<!dont )\b(miss|missing|still love|not over|get over|thinking about) my ex\b'
    - '\b(want|get) my ex back\b'
    - '\b(still in love with my ex|(want|get|win) (him|her) back(?! (to|on|for|in|into)\b)|<cant> (forget|move on from) my ex)\b'
  partner.betrayal:
    - '(?<!never )\b(cheated|cheating|cheats) on me\b'
    - '\b(got|been|was) cheated on\b'
    - '\b(husband|wife|partner|he|she|hes|shes) (is |has been |been )?(having|had) an affair\b'
    - '\b(<partner> (\w+ ){0,4}(?<!not )(?<!never )(cheat(ed|ing)|unfaithful|seeing (someone|another))|caught (him|her|my <partner>) (cheating|texting|with)|(his|her) affair)\b'
    - '\bmy <partner> (keeps |always |has been |is |has )?(lied|lying|lies) (to me|about)\b'
  partner.quarrel:
    - '\b(fight|argument|row|argued|fought|arguing|fighting) with my <partner>\b'
    - '\b<partner> and i (keep |are always |always |had a (\w+ )?)?(fight|argu|row\b)'
    - '\b((fights|arguments|argue) with my <partner>|<partner> and i (\w+ ){1,3}(fight|fought|argu))'
  partner.distance:
    - '\b(hes|shes) been (<very>)*(distant|cold with me)\b'
    - '\b<partner> (is|has|seems) (been |being |become |so )?(distant|cold|pulling away|losing interest)\b'
    - '\b(scared|afraid|worried) (that )?(hell|shell|(he|she) will|(hes|shes) going to) leave me\b'
    - '\b<partner> (\w+ )?(ignores me|ignoring me|(doesnt|does not) (love|talk to|care about) me|barely (talks|speaks|texts))\b'
  partner.stay_or_leave:
    - '\b(should i|whether to|if i should|thinking (of|about)) (break(ing)? up|divorc(e|ing)|leav(e|ing) (him|her|my (boyfriend|girlfriend|husband|wife|partner)))\b'
    - '\b((stay or (leave|go))|(want to|should i) (end (my|the|our) (relationship|marriage)|break up|leave my <partner>))\b'
  partner.unrequited:
    - '\b(unrequited|friend.?zoned|my crush (doesnt|rejected|ignores|likes someone|has a (boy|girl)friend)|(doesnt|does not) (like|love) me back)\b'
  partner.mistreated:
    - '\b<partner> (always |constantly )?(hits? me|controls|belittles|threatens|puts me down|calls me (names|stupid|worthless)|is (so |very )?(abusive|controlling))'
    - '\b((scared|afraid) of my (boyfriend|girlfriend|husband|wife|partner)(?! \w+ing)|in an abusive (relationship|marriage))\b'
    - '\b<partner> (\w+ ){0,3}(?<!never )(?<!not )(?<!doesnt )(hits?|hitting|beats?|slap(s|ped)|punch(es|ed)|chok(es|ed)|strangled|shoved|abus(es|ed|ing)|threaten(s|ed)|belittles) me\b(?! (at|to) | with (a|the) (question|news))'
    - '^i get frightened$|\b(abusive <partner>|domestic (abuse|violence)|<partner> (wont let me (see|go out|leave)|gets violent|checks my phone))\b'
    - '\b<ex> (is |has been |keeps |still |wont stop )*(stalk(s|ing)|threaten(s|ing)|harass(es|ing)|follow(s|ing)) me\b(?! on )|\b(scared|afraid|terrified|frightened) of my ex\b(?! \w+ing)'
  friendship.general:
    - '\b(issues?|problems?|trouble) with (one of )?my ([\w-]+ ){1,2}<friend>\b'
    - '\b(friend|friendship) (problems|issues|drama|trouble)\b'
    - '\b(problems|issues|trouble) with (my |a )?friends?\b'
    - '\b(upset|angry|annoyed|frustrated|fed up|mad) (with|at) my (\w+ )?<friend>\b'
  friendship.falling_out:
    - '\b(fight|argument|row|argued|fell out|fallen out|falling out) with (my|a) (best |close )?(friend|roommate|flatmate|housemate)'
    - '\b(<friend> and i (\w+ ){0,3}(fight|fought|argu|fell out)|<friend> (is |are )?(mad at|angry (at|with)|not (talking|speaking) to|(wont|stopped) (talk|speak)(ing)? to) me\b)'
  friendship.left_out:
    - '\bfriend\w*\b.{0,80}\b(grown|growing|drifted|drifting) apart\b'
    - '(?<!dont )(?<!not )(?<!never )\b((feel|feeling|felt|being|always) (so )?(left out|excluded)|(wasnt|never|not) invited|didnt invite me|third wheel)\b'
    - '\b<friend> (\w+ ){0,3}(ignor\w+ me|exclud\w+ me|without me|leave me out|left me out|ghost\w+|drift\w+)\b'
    - '\b<friend> (\w+ ){0,2}(never|dont|didnt|stopped|no longer) (invit\w+|includ\w+|text\w*|reply\w* to) me\b'
    - '\b((ignored|excluded|ditched) by (all )?my <friend>|<friend> (\w+ ){0,2}ditched me)\b'
  friendship.let_down:
    - '\bfriends? (\w+ )?(lies?|lying) to me\b'
    - '\bfriends? (\w+ )?(betrayed me|used me|uses? me|let me down|lied to me|stabbed me in the back|(talks?|talking) (about me )?behind my back)'
    - '\bfake friends\b'
    - '\b(betrayed by (a|my) (\w+ )?friend|friend (\w+ )?(told everyone|shared my secret|spread))'
  friendship.bullied:
    - '(?<!not )(?<!never )(?<!nobody )(?<!no one )(?<!nobody is )(?<!no one is )\b((^being|(im|i am|i was|i keep|of) (being|getting)|i (get|got)|(ive|i have) been|im) (cyber)?bullied|(bully|bullies|bullying|harassing|picks? on|picking on|makes? fun of|making fun of) me)\b'
    - '\b((mock(s|ed|ing)?|bullied|harass(es|ed)|teasing|made fun of) me|(was|am) bullied|being (mocked|harassed))\b'
  friendship.worried:
    - '\b(worried|worry|worrying|concerned|scared|afraid) (sick )?(about|for) (my|a|one of my) (\w+ )?<peer>\b(?! \w+ing)'
    - '\b(feel|feeling|felt) (<very>)*(bad|sad|sorry|awful|terrible) for (my|a) (\w+ )?<peer>\b'
    - '\b<peer>( of mine)?( who)? (has |is |was |just |recently |got |been |has been )*(lost (her|his|their)|going through|laid off|fired|dumped|evicted|grieving|(<very>)*(struggling|having a (\w+ )?(hard|rough|tough) time))\b(?! (temper|mind|cool|patience|my|me)\b)'
    - '\b(friend|roommate|flatmate|co-?worker|colleague|neighbou?r)s (\w+ )?(<kin>|<pet>) (just |has |recently )?(died|passed away|left (her|him)|cheated on (her|him))\b'
    - '\b(how (to|(do|can|should) i)|(want|trying) to) (help|support|comfort|cheer up|be there for) (my|a) (\w+ )?<peer>\b'
    - '\b(her|his|their) (son|daughter|husband|wife|brother|sister) (is|has been) (on drugs|using|addicted|an addict|in (jail|prison|trouble))\b'
  friendship.social_fear:
    - '\b(social (anxiety|phobia)|socially (awkward|anxious)|(cant|hard to|struggle to) make friends|(scared|afraid) (of talking|to talk) to people)\b'
    - '\b(<cant> (make|making) (new |any )?friends|(trouble|hard time) making friends|(anxious|nervous|awkward|shy) (around|in front of|with) (new |other )?people)\b'
  loneliness.general:
    - '\b(come|go|get|coming|going) home to an empty\b|\bhavent (spoken|talked) to (anyone|a soul) (in|for|all|since)\b'
    - '\b(find|meet) (new )?people to talk to\b'
    - '\b(im|i am|(?<!dont )(?<!never )feel|(?<!not )feeling|been) (so |really |very |just )?(lonely|isolated)\b'
    - '^(i feel |im |feeling )?(so|all|completely) alone\b'
    - '\bloneliness\b'
    - '\b(<iam> (<very>)*(lonely|isolated|all alone)|(feel|feeling|felt) (<very>)*alone|(have no|dont have (any|many)) (real |close )?friends)\b|^lonely$'
  loneliness.no_one_to_tell:
    - '\b(no ?one|nobody) (has |ever |even )*(asks|asked|checks|checked)( how i\b| if im\b| (in )?on me\b|$)|\b(they|everyone|people) (all |just |always )*assumes? (ill|i can|im) (cope|manage|fine|ok)'
    - '\b(no ?one|nobody) (i can |to )(talk to|turn to|confide in|tell)\b'
    - '\b(no ?one|nobody) (really )?(understands|gets|listens to) me\b'
    - '\bdont have anyone to talk to\b'
    - '\b((have|got) (no ?one|nobody)(?! to blame)|(no ?one|nobody) (really )?cares|(cant|cannot) (talk to|tell) (anyone|anybody))\b'
  loneliness.new_place:
    - '(?<!not )\bhomesick'
    - '\bmiss home\b'
    - '\b(moved|new (city|country|town))\b.{0,50}\b(dont know (anyone|anybody)|know (no one|nobody)|no friends|lonely)\b'
    - '\b((im|i am|living|live|being) (<very>)*far (away )?from (home|my family)|my (whole )?family (is|are|lives?) (all )?(<very>)*(far away|abroad|overseas)|(just |recently )moved to a new (city|country|town|state))\b'
  loneliness.single:
    - '\b(never (going to |gonna )?find (love|someone|anyone|a partner)|single forever|forever alone|(tired|sick) of being single|never had a (boyfriend|girlfriend))\b'
    - '\b((die|end up) alone|<cant> find a (boyfriend|girlfriend|partner))\b'
  grief.general:
    - '\b(she|he|my (<kin>))(s| is| are) (in heaven|no longer with us)\b'
    - '(?<!there when )(?<!there when my )<own>\b(mum|mom|dad|mother|father|grand\w+|nan|brother|sister|husband|wife|partner|son|daughter|friend|uncle|aunt|cousin) (just |has |recently )?(died|passed away)\b'
    - '\b(im grieving(?! the)|bereave\w+|had a miscarriage)\b'
    - '\b(<own><kin> (\w+ ){0,2}(?<!nearly )(?<!almost )(?<!have )(?<!pet )(?<!cat )(?<!dog )(?<!phone )(died|passed away|passed (last|on \w+day)|was killed)|(lost|losing) my (\w+ )?<kin> (to (cancer|covid|suicide|a)|(\w+ ){1,3}ago|last|this|in (a|\w+ber)|recently)|lost my (mum|mom|dad|mother|father|grand\w+|baby)(?!s)|(death|loss|passing) of my (\w+ )?<kin>|(mums|moms|dads|mothers|fathers|his|her) (funeral|death))\b'
    - '\bi (just |recently )?lost (a|my) (\w+ )?friend (to (suicide|cancer|covid|an overdose)|in an? (\w+ )?(accident|crash))\b'
    - '\b<own>(mum|mom|dad|mother|father)(s| has) been gone (for )?\w+ (weeks?|months?|years?)'
  grief.pet:
    - '<own>\b<pet> (just |has |recently )?(died|passed away|was put (down|to sleep))\b'
    - '\bput (my|our) (dog|cat|pet) (down|to sleep)\b'
    - '\b(<pet> (of \w+ years )(died|passed)|(death|loss) of my <pet>|(my|our) <pet> passed)\b'
  grief.regret:
    - '\b(never|didnt) (got|get) to say goodbye\b'
    - '\b(wasnt there|should have|wish i|regret|guilty)\b.{0,50}\b(before|when) (he|she|they|my (mum|mom|dad|mother|father|grand\w+)) (died|passed)\b'
  health.general:
    - '\bmy health (is|has been) (bad|poor|getting worse|not)\b'
    - '\b(i have|ive had|having) (some )?health (problems|issues)\b'
  health.worry:
    - '\b(<afraid>|fear) (about|of|because of) (the )?(pandemic|covid|corona\w*)'
    - '\b(health anxiety|hypochondri\w+|found a lump|googling (my )?symptoms)\b'
    - '\b(scared|afraid|worried|terrified) (that )?(i have|its|of (getting|catching)) (cancer|covid|a tumou?r|sick|ill)\b'
    - '\bwaiting (for|on) (my |the )?(biopsy|scan|mri|blood test)'
    - '\b(<afraid> (\w+ ){0,3}(catch\w*|get\w*|contract\w*) (the )?(covid|virus|corona\w*|sick|cancer)|<afraid> about (my health|covid|the virus|my symptoms))\b'
  health.illness:
    - '\bchronic(ally)? (pain|illness|ill|fatigue|migraines?)\b'
    - '((^|[.,!?] |\b(and|but) )i have|\bi was diagnosed with|\bmy) (cancer|diabetes|fibromyalgia|endometriosis|lupus|crohns|arthritis)\b'
    - '\b((im|i am) (always |constantly )?in (constant |so much )?pain every|i (have|got|caught|tested positive for) covid|(back|joint|constant) pain)\b'
  health.loved_one:
    - '\b(mum|mom|dad|mother|father|grand\w+|brother|sister|husband|wife|partner|son|daughter|friend) (has cancer|had a (stroke|heart attack)|is (in (the )?(hospital|icu)|dying(?! to| for)|(very|really|seriously|terminally) (ill|sick)))\b'
    - '\b<kin> (\w+ ){0,2}(diagnosed with|has (\w+ )?(cancer|covid|dementia|alzheimers)|is (<very>)*(sick|ill)(?! of)|in (the )?hospital|tested positive)\b'
    - '\bmy (<kin>) (has|suffers from|lives with) (a |severe )?(mental illness|schizophrenia|bipolar|psychosis|depression|an eating disorder)\b|\bmy (mum|mom|mother|dad|father)s mental (illness|health)\b'
  health.body_image:
    - '\bhate (my (body|face|weight|looks)|(how|the way) i look)\b'
    - '\b(im|i am|i feel) (so |too )?(fat|ugly)\b'
    - '\bbody (image|dysmorphia)\b'
    - '\b((gained|put on|gaining) (so much |a lot of |some )?weight|<cant> lose weight|<iam> (<very>)*(overweight|unattractive)|insecure about my (body|looks|weight|appearance))\b'
  health.habit:
    - '\bcant (stop|quit) (drinking|smoking|vaping|eating|gaming|scrolling|gambling)\b'
    - '\b(im addicted|i (drink|smoke) too much|binge eat\w*|comfort eat\w*|doomscroll\w*)\b'
    - '\b((ive|i have) been (drinking|smoking|gambling) (a lot|more|too much|every)|(drinking|gambling|alcohol) problem|my (drinking|addiction)|(trying|want|need) to (quit|stop) (smoking|drinking|vaping|gambling))\b'
  health.diagnosis:
    - '\b(i was|ive been|i got|just got) diagnosed with (\w+ )?(depression|anxiety|bipolar|ocd|ptsd|adhd|bpd|schizophrenia)\b'
    - '\b(my|im on) antidepressants\b'
    - '\bi have (bipolar|bpd|ocd|schizophrenia)\b(?!\?)'
    - '\b(i (have|suffer from|live with) (clinical|major|severe|chronic) (depression|anxiety)|my (psychiatrist|bipolar|ocd|bpd|adhd))\b'
  health.seeking_help:
    - '\bcant afford (therapy|counsell?ing|a (therapist|counsell?or|psychiatrist))\b'
    - '\b(should i|(scared|afraid|nervous|embarrassed) (to|about|of)) (see|seeing|start|starting|try|go to|going to) (a )?(therap|counsel|psych)'
    - '\b((therapy|counsell?ing) (is |costs )(<very>|too )*(expensive|much)|cost of (therapy|counsell?ing))\b'
  money.general:
    - '\b(money|financial) (worries|problems|stress|troubles?|issues)\b'
    - '\b(worried|worry|worrying|stressed|anxious) about (money|(my )?finances)\b'
    - '\b(struggling financially|financially (struggling|stressed)|money is (<very>)*tight|(financial|money) (problem|situation|difficult\w+|strain|crisis))\b'
  money.debt:
    - '\b((im|i am|were|deep|drowning) in debt|credit card debt|debt collectors?|bankrupt\w*|maxed out)\b'
    - '\blost (all )?(my|our) (life )?savings\b'
    - '\b((so much|a lot of|huge|my|in) debts?(?! to)|<cant> (pay (off|back)|repay) (my|the) (\w+ )?loans?)\b'
  money.short:
    - '\bcant (pay|afford|cover|make) (the |my |our )?(rent|bills|food|groceries|mortgage|ends meet)\b'
    - '\b(im (so )?(broke|skint)|pay ?check to pay ?check|behind on (the |my )?(rent|bills))\b'
    - '\b((<cant>|how (\w+ ){1,4}) ?(pay|afford|cover) (the |my |our )?(rent|bills|mortgage|food)|(running|ran|run) out of money|(have no|dont have (any|enough)) money|bills (are |keep )?piling|mak(e|ing) ends meet|(being|getting|be) evicted)\b'
    - '\b((im|i am|we are|ive been) (now |currently |about to be |going to be )?homeless|i have (no income|nowhere to live)|(sleeping|living) in my car)\b'
  self_worth.general:
    - '\b(how|learn(ing)?) to (love|like|accept) myself\b'
    - '\b(feel|feeling|felt) like (such |im |i am )?an? (total |complete |huge )?(failure|loser|fraud|idiot)|\b(nothing i do (is|turns out) (ever )?(right|good)|cant do anything right|i fail at everything)\b'
    - '\b(im|i am|feel) (just )?(not|never) good enough\b'
    - '\b(low self.?esteem|no (self.?)?confidence|(im|i feel) (so )?(worthless|useless|(like )?a (failure|loser)))\b'
    - '\b(<iam> (<very>)*(such )?(like )?(worthless|useless|inadequate|a (failure|loser|disappointment|waste of space))|i hate myself|lack (of )?(self.?)?confidence|self.?(esteem|worth) (is|issues)|(im|i am) (a piece of )?(trash|garbage|rubbish)$)'
    - '\b(i|keep|always|im) doubt(ing)? (myself|my (own )?abilit(y|ies))\b|\bi have low confidence\b'
  self_worth.comparing:
    - '\bcompar(e|ing) (myself|my life)\b'
    - '\beveryone (else|my age) (is (so far )?(ahead|doing better)|has (it|their life) together)\b'
    - '\b(inferior to|not as (good|smart|successful) as) (my |the )?(colleagues|co-?workers|classmates|friends|peers)\b'
  self_worth.self_blame:
    - '(^|[.,!?] |\b(and|but|like|know|i think) )(its|it was|it is) (all )?my (own )?fault\b'
    - '(?<!dont )\b(blame|blaming) myself\b'
    - '^i (feel (so )?(guilty|ashamed)|cant forgive myself)\b'
    - '(?<!will )(?<!\bto )(?<!them )(?<!him )(?<!her )\b<iam> (<very>)*(guilty|ashamed)\b'
    - '\bi feel (<very>)*(bad|awful|terrible) (about|for) (borrowing|asking|lying|snapping|shouting|yelling)\b'
  self_worth.people_pleasing:
    - '\bpeople.?pleas'
    - '\b(cant|never) say no\b(?! to my (boss|manager|supervisor))'
    - '\bcare (too|so) much (about )?what (people|others|other people) think\b'
  self_worth.perfectionism:
    - '(?<!not a )\bperfectionis'
    - '\b((afraid|scared|terrified|fear) of (failure|making mistakes)|(has|have|need) to be perfect)\b'
  mood.general:
    - '\bi feel (<very>)*bad$'
    - '\b((im|i am|ive been) (<very>)*(struggling( a lot| so much)?( honestly| lately)?$|having a (hard|rough|tough) time$)|(ive|i have) been better$)'
    - '^(i feel|im feeling|feeling) (so |really )?(bad|awful|terrible|off|like (shit|crap))( today| lately)?$'
    - '^(im|i am) not (ok|okay|doing (well|great))$'
    - '\bmood swings\b'
    - '\b(not (doing|feeling) (too |so |very |that )?(well|good|great)|(bad|rough|hard|terrible|awful|horrible) (day|week|night)|<iam> (<very>)*(awful|terrible|horrible))\b|^(<very>)*(bad|awful|terrible|not (so |too |very )?(good|great|well|ok|okay))$'
    - '\b<cant> (control|manage|regulate) my (emotions|feelings|moods?)\b'
  mood.low:
    - '^(i feel|im feeling|feeling|im|i am) (so |really |very |just )?(sad|down|low|depressed|miserable|unhappy)( today| lately| all the time)?$'
    - '\b(crying|cry|sad) for no reason\b'
    - '\b(<iam> (<very>)*(sad|depressed|down(?! to| for| with)|low(?! on)|miserable|unhappy)|(cant stop|keep|been) crying|(my|with|from) depression)\b|^(<very>)*(sad|sadness|depressed|depression)$'
  mood.numb:
    - '\b(feel|feeling|im) (so |just |completely )?(numb|empty|dead inside)\b'
    - '\b(no motivation|lost interest in everything|dont enjoy anything)\b'
    - '\b(<iam> (<very>)*unmotivated|(lost|lack|losing|lack of) (all |my )?(motivation|interest)|(get|getting|stay|staying) motivated|nothing (makes me happy|interests me|feels fun))\b'
    - '\b(no interest|not interested|disinterested) in (anything|everything)\b|\bnothing (is fun|is enjoyable|brings me joy)\b'
  mood.anxious:
    - '\b(feel|feeling|had|getting) (\w+ ){0,3}anxiety\b(?! attack)'
    - '^(i feel|im feeling|feeling|im|i am) (so |really |very )?(anxious|nervous|worried|on edge|tense)( today| lately| all the time)?$'
    - '\b(anxious for no reason|constant anxiety)\b'
    - '\b(<iam> (<very>)*(anxious|on edge)|(my|have|having|with) (\w+ )?anxiety(?! attack))\b|^(<very>)*(anxious|anxiety|worried|nervous)$'
  mood.overthinking:
    - '\b(overthink\w*|ruminat\w+|racing thoughts|keep replaying)\b'
    - '\b((mind|brain) wont (stop|shut (up|off)|switch off)|<cant> (switch off|wind down)(?! (the|my)\b))\b'
    - '\bcant stop (thinking|worrying)\b'
  mood.panic:
    - '\b((?<!of )(?<!about )(?<!when im )(?<!was )having (a|an|another) (panic|anxiety) attack|hyperventilating|heart is (racing|pounding))\b'
    - '\b((im|i am) panicking|^panic attack)\b'
  mood.angry:
    - '\b(anger (issues|problems)|(lose|losing) my temper|(angry|irritable) all the time)\b'
    - '^(im|i am|i feel) (so |really )?(angry|furious|pissed( off)?|mad)$'
    - '\b(<iam> (<very>)*(angry|furious|irritable)|(control|manage) my (anger|temper))\b'
    - '\bi (get|keep getting|am getting) (<very>)*(angry|mad|irritated) (a lot|easily|often|all the time)\b|\bi have a (\w+ )?(bad|short|quick) temper\b'
  mood.exhausted:
    - '^(just |so |really |very )*(tired|exhausted|drained|knackered|shattered|wiped out)$'
    - '^(im|i am|i feel) (just )?(so |really |completely )?(tired|exhausted|drained|worn out)$'
    - '\b((tired|exhausted) all the time|(mentally|emotionally) (exhausted|drained))\b'
    - '\b(<iam> (<very>)*(exhausted|drained|worn out|burn(t|ed) out|tired(?! of))|no energy)\b'
  mood.overwhelmed:
    - '\b((manage|handle|reduce|deal with|cope with) (my |the )?stress|stressful life|life is (<very>)*stressful)\b'
    - '\b((its all|everything is) (just )?too much|at (my )?breaking point)\b'
    - '^(im|i am|i feel|feeling) (so |really |completely )?(overwhelmed|stressed( out)?)$'
    - '\b(<iam> (<very>)*(overwhelmed|stressed)|(so much|a lot of|too much) (stress|pressure)|cant cope)\b|^(stress|stressed)$'
  mood.helpless:
    - '\b(dont|do not) (think|feel like|believe) (it|things|anything) (will|is going to|are going to) (ever )?(be ok|be okay|get better|change)\b'
    - '\bnothing (will ever|ever|is ever going to) (changes?|works?|gets? better)\b'
    - '\bi feel (so |completely )?(helpless|powerless|stuck|hopeless)$'
    - '\b<iam> (<very>)*(hopeless|helpless|powerless|trapped)\b'
  mood.procrastinating:
    - '\bprocrastinat'
    - '\b(putting (things|it|everything) off|cant (focus|concentrate) on anything)\b'
    - '\b<cant> (focus|concentrate)\b'
  mood.bored:
    - '\b(im|i am) (so |really |just )?bored($|,| out of)'
    - '\b(every ?day (is|feels) (exactly )?the same|cabin fever|cooped up|stir crazy)\b'
    - '\b(<iam> (<very>)*bored|stuck (at home|inside|indoors)|boredom)\b|^bored$'
  future.general:
    - '\b(what (to|i want to) do|what im doing) with my life\b'
    - '\b(worried|scared|anxious|afraid) (about|of|for) (the|my) future\b'
    - '\b(no direction|lost in life)\b'
    - '\b((feel|feeling) (<very>)*lost|(uncertain|unsure) about (my|the) future|no purpose)\b'
  future.decision:
    - '\b(torn between|cant (decide|choose) (between|which))\b'
    - '\b(big|difficult|hard) decision to make\b'
    - '\b(whether (or not )?to|if i should|should i|torn about) (re-?tak(e|ing)|re-?sit(ting)?)\b'
  identity.general:
    - '\b(think im|might be|am i|know im|if im) (gay|bi|bisexual|a lesbian|lesbian|trans|queer|asexual|non.?binary)\b'
    - '\b(my (sexuality|sexual orientation|gender identity)|dysphoria|in the closet($|[,.])|(come|coming|came) out (as|to my))'
  identity.intimacy:
    - '\b(sex (life|drive)|libido|erectile|sexless|still a virgin|(scared|afraid|anxious) (of|about) (sex|intimacy))\b'
  trauma.general:
    - '\b(my|the) (rape|sexual (abuse|assault))\b|\bi was (sexually )?abused\b'
    - '\bi (was|got) (sexually )?(assaulted|raped|molested|mugged|attacked|robbed)\b'
    - '\b(having|get|getting|have) flashbacks\b'
    - '\b((was|been) (sexually |physically )?abused|(raped|molested|assaulted) me|sexual (assault|abuse))\b'
    - '\bi was (violently|brutally|repeatedly) (raped|assaulted|attacked)\b'
    - '\b<ex>,? (\w+ ){0,3}<struck>|\b<ex>\b.{0,40}\b(he|she) (\w+ ){0,2}<struck>|\b(he|she|<parent>|<partner>) (used to|would) (\w+ )?<struck>'
    - '\b<ex> (was|got|became|could be|used to (be|get)) (<very>|physically |emotionally |verbally )*(abusive|violent|controlling)|\b(abusive|violent) ex\b|\b<ex> (used to|would) (threaten|control|belittle|hurt) me'
    - '\b(left|escaped|fled|out of|survived|was in) (an?|my) (\w+ )?(abusive|violent) (relationship|marriage|home|<partner>)|\bi (was|got) (hit|beaten) (a lot |often |regularly )?(as a (kid|child)|growing up|by my)|\b<parent> (\w+ )?<struck> (when i was|as a|growing up)'
  good_news.general:
    - '^(im|i am|i feel|feeling) (so |really |very )?(happy|great|amazing)( today)?$'
    - '\bi (have|got) (some )?(good|great) news\b'
    - '\bi had (a|such a) (really )?(great|good|lovely|wonderful) day\b'
  good_news.achievement:
    - '(?<!if )(?<!wish )\bi (just |finally )?(got (the job|promoted|a promotion|accepted)|passed my (\w+ )?(exams?|test|viva|finals))\b(?!.{0,60}\bbut\b)'
    - '\bi (just |finally )?(graduated today|got (a new job|a job offer|into (uni|college|university))|finished my (thesis|degree|dissertation))\b(?!.{0,60}\b(but|and)\b)'
  good_news.connection:
    - '\b(im|were|i am|we are) getting married\b[^,.]{0,20}$'
    - '\b((i|we) (just )?got engaged|made a new friend|we (finally )?made up)\b(?!.{0,60}\bbut\b)'
  good_news.small_win:
    - '\b(small|little|tiny) (win|victory)\b'
    - '\bi finally (managed to|showered|cleaned|left the house|got out of bed)\b'
  family.mistreated:
    - '\b(<parent>|brother|sister|uncle) (\w+ ){0,3}(?<!used to )(?<!never )(?<!not )(?<!doesnt )(?<!dont )(hits?|hitting|beats|beating|slap(s|ped)?|punch(es|ed)|kicks|chok(es|ed)|abus(es|ing)|threatens) (me|us)\b(?! (at|in) \w+| up for| with (a|the) (question|news)| out\b| when i was| as a)'
    - '\b(<parent> (is|are|gets?) (<very>)*(abusive|violent)|(dont|do not) feel safe at home)\b'
