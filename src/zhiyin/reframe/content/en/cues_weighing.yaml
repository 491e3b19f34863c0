# Patterns for evidence, balanced thoughts and a facilitator's faults. See cues_acts.yaml for how they are read.
label.evidence_for:
  - "(?:the |my |some )?(?:evidence|facts?|proof) (?:for|supporting|in favou?r of|that supports?)(?: (?:it|this|that)(?= is| would|:|$)| (?:the|this|that|my) thought)?(?: (?:is|are|would be))?(?: that)?|(?:for(?: it)?|supporting evidence|evidence)(?=:)|what supports (?:it|the thought) is(?: that)?|the evidence is(?: that)?"
label.evidence_against:
  - "(?:the |my |some )?(?:evidence|facts?|proof) against(?: (?:it|this|that)(?= is| would|:|$)| (?:the|this|that|my) thought)?(?: (?:is|are|would be))?(?: that)?|against(?: it| that)?(?=:|$)|on the other hand|then again"
label.exceptions: ["(?:one|an|the) exception (?:is|was|would be)(?: that| when)?"]
label.alternatives: ["(?:another|an alternative|a different|one other) (?:possible )?(?:explanation|reason)(?: (?:is|could be|might be|would be)|(?=:))(?: that)?"]
label.friend: ["(?:i'd|i would) (?:probably |just )?(?:tell|say to) (?:a|my)(?: best| close| good)? friend(?: that)?|if (?:a|my) friend(?:(?! i(?:'d| would)).){1,40}(?= i(?:'d| would)|$)|(?:i'd|i would) (?:probably |just )?tell (?:them|her|him)(?: that)?"]
label.balanced:
  - "(?:(?:maybe |i think )?(?:a|my|the) )?(?:more )?(?:balanced|realistic|fairer|new|alternative|kinder) (?:thought|view|way (?:to (?:see|put|think about|look at)|of (?:seeing|putting|looking at)) (?:it|this))(?: (?:is|would be|might be|could be)|(?=:))(?: that)?"
friend_lead: ["(?:i'd|i would) (?:probably |just |maybe )?(?:(?:tell|remind) (?:them|her|him)|say(?: to (?:them|her|him))?)(?: that)?|that(?= (?:they|she|he|it|one|you)\\b)"]
friend_agrees: ["(?:they|she|he|you)(?:'re| are|'s| is) (?:right|screwed|(?:an? )?<insult>)|(?:i'd )?agree with|(?:it's|that's) different (?:for|with|when)|to give up|(?:say|them) the same"]
rewording: ["<filler>|how about|what about|something like|maybe(?=[:,])|let me try|i'd (?:say|put it)|more like|(?:change|make) it(?: to)?|perhaps(?=[:,])"]
contrast: ["(?:and )?(?:but|however|though|although|even though|yet|still|on the other hand|then again|at the same time|even if|while)"]
qualified: ["(?:doesn't|does not|don't|didn't) (?:have to |necessarily )?(?:mean|make|define|prove|erase|cancel)|(?:not|isn't) (?:the whole|the end|always|every|all|proof)|sometimes|and (?:i also|i can|also|i've also)|(?:just|only) one"]
perhaps: ["maybe|perhaps|possibly|it (?:could|might|may) (?:just |also )?be(?: that| because)?|it's possible(?: that)?|(?:could|might) be(?: that)?"]
felt:
  - "i (?:just |really |always |still )?(?:feel|felt|sense)|(?:it|that) (?:just |really |still )?feels|i (?:just|can just) know|i know it(?: is|'s true|$)|(?:my )?gut|(?:just )?a feeling|(?:it's|it is) (?:just )?obvious|it just is|i'm (?:so |always |really )?(?:anxious|scared|nervous|sad|ashamed)|(?:bad|the) vibes?"
mind_reading:
  - "(?:they|he|she|every(?:one|body)|people|my \\w+)(?: all)?(?:'re|'s| is| are| was| were)? (?:probably|must|obviously|clearly|definitely|surely|secretly)|(?:they|he|she|every(?:one|body)|people|my \\w+)(?: all)? (?:thinks?|thought|hates?|resents?|(?:doesn't|don't) (?:like|love|respect|want) me|(?:is|are|was|were) (?:judging|thinking))|i (?:can|could) (?:just )?tell|i(?:'m sure| bet| know) (?:that )?(?:they|he|she|every\\w+)"
verdict:
  - "<self_label>|^i (?:just )?(?:always|never) (?:mess|screw|fuck|fail|ruin|get (?:it|things|anything)|do anything)|(?:mess|screw|ruin)\\w* (?:up )?everything|^(?:no ?one|nobody) (?:likes|loves|cares)|^i(?:'ll| will|'m going to) (?:never|fail|always)|look at me|my whole life|^everything$"
good:
  - "prais\\w+|compliment\\w*|thank(?:ed|s)|pass(?:ed)?|promot\\w+|succe\\w+|good|great|(?<!as )(?<!^)well(?!,)|fine|ok(?:ay)?|nice|kind(?! of)|friendly|warm|liked?(?= (?:me|my|it|the))|loves?|loved|cares?|invit\\w+|help(?:ed|s)?|support\\w*|hug\\w*|smil\\w+|check(?:ed|s) (?:in|on)|repl(?:y|ied|ies)|answer(?:ed)?|respond(?:ed)?|(?:texted|called|calls|texts|messaged|wrote)(?: me)? (?:back|first|every|last|on|to)|won|managed|finished|solved|fixed|on time|happy|proud|trust\\w*|hired|offer(?:ed|s)?|raise|bonus|accepted|approved|improv\\w+|apologi[sz]ed|forgave|made up|positive|excellent|strong|solid|impressed|enjoy\\w*|top|an a|asked (?:me (?:out|along|back|to lead)|for my)|came to|remember(?:ed|s)|prepared|studied|recovered|survived|healthy|normal|laugh(?:ed)? (?:with|together)|(?:given|gave|brought) me|(?:spoken|talked) to me|cuddl\\w+"
bad:
  - "fail\\w*|mistakes?|errors?|typos?|wrong|forg[eo]t\\w*|miss(?:ed)?|late|critici[sz]\\w+|yell\\w*|shout\\w*|snapp\\w+|ignor\\w+|reject\\w+|fired|laid off|dumped|cancel+ed|(?:mess|screw|fuck)(?:ed)? (?:\\w+ )?up|froze|stumbl\\w+|blank(?:ed)?|bad(?:ly)?|poor(?:ly)?|worse|worst|lost|complain\\w*|laughed at|frown\\w*|sigh\\w*|rolled|argu\\w+|fight|fought|warning|behind|below|struggl\\w+|broke|left me|turned (?:me )?down|ghost\\w+|sloppy|redo|without me|cold|short with|cried|bombed|overdue|debt|interrupt\\w*|blew|rais(?:ed|ing) (?:my|the) rent"
negated: ["(?:not|never|no|no ?one|nobody|none|without|hardly|barely|rarely|didn't|doesn't|don't|hasn't|haven't|wasn't|weren't|isn't|aren't|won't|can't|couldn't|stopped)(?: [\\w']+){0,3} $"]
mitigating:
  - "(?:only|just) (?:one|once|a (?:small|single))|(?:the )?first time|(?:others?|other people|everyone|colleagues?|coworkers?|classmates|half the class)(?: \\w+){1,5} (?:too|as well)|(?:others?|other people|everyone|colleagues?) (?:also|makes? mistakes)|(?:he|she|they)(?:'s|'re| is| was| are| were| has been|'s been)(?: \\w+){0,2} (?:busy|tired|stressed|swamped|travel+ing)|(?:with|to) everyone|most likely|at worst|still (?:have|has|talks?|here|employed)"
others_do_better: ["(?:every(?:one|body)(?: else)?|others|all (?:my|of my|the other)|my (?:friends|classmates|peers|sister|brother|cousin|colleagues?|coworkers?))(?! (?:\\w+ )?(?:said|told|thanked|praised|invited|helped|called|texted))|except me|but me|not me|instead of me|someone else"]
statement: ["^(?:[\\w']+ ){0,5}(?:i(?:'m|'ve|'d)?|he(?:'s)?|she(?:'s)?|they(?:'re|'ve)?|we(?:'ve)?|it(?:'s)?|there|no ?one|nobody|every(?:one|body)|people|others) \\w+|^(?:[\\w']+ ){1,6}(?:<happened>|is|are|was|were|has|have|had|did|does|calls|tells|says|asks|comes|loves|likes|still)"]
common_opening: ["my|the|a|an|he|she|they|we|it|there|last|this|that|yesterday|today|when|no|nobody|every\\w*|people|some\\w*|one|two|three|most|other\\w*|in|on|at|our|his|her|he's|she's|it's|they're|we've|maybe"]
rosy:
  - "everything(?:'s| is| will| is going to|'ll)(?: (?:be|going to be|turn out|work out|just|totally|always))* (?:perfect(?:ly)?|fine|great|ok(?:ay)?|amazing|wonderful|alright|work out)|(?:it|things)(?:'ll| will)(?: all| always)? (?:be (?:perfect|amazing|wonderful)|work out (?:perfectly|great))|it(?:'ll| will) all (?:be fine|work out)|i(?:'m| am)(?: (?:just|actually|totally|absolutely))? (?:perfect|amazing|the best|a genius|brilliant|awesome|flawless)|every(?:one|body) (?:loves|adores|likes) me|nothing (?:bad )?(?:will|can) (?:ever )?(?:go wrong|happen)|i(?:'ll| will) never (?:fail|make (?:a|another) mistake|mess up)|i can do anything|i(?:'ll| will) (?:definitely|always|certainly) (?:succeed|win|pass|ace)|(?:think|stay|be) positive|good vibes|happens for a reason|(?:there's )?nothing to worry about"
absolute:
  - "i (?:always|constantly) (?:fail|mess|screw|ruin|get it wrong|let)|i(?:'ll| will) (?:never|always be (?:alone|a))|i (?:can )?never (?:do|get) anything|(?:no ?one|nobody) (?:will ever|likes|loves|cares|wants)|every(?:one|body) (?:hates|thinks i)|(?:i'm|i am)(?: (?:still|just|a|an|such|so|really|total|totally|complete|completely))* (?:failure|loser|idiot|useless|worthless|stupid|pathetic|unlov(?:e)?able|incompetent|burden)|ruin(?:ed)? everything|nothing (?:ever|i do) (?:works|matters|goes)|all my fault"
disowned: ["(?:not|doesn't|don't|isn't|can't|won't|mean|prove|proof|feel|feels|felt|think|thought|fear|worry|whether|if|hope|say)(?: [\\w']+){0,4} ?[\"“]?$"]
difficulty:
  - "hard|difficult|tough|hurts?|painful|stings?|stung|scary|rough|upsetting|embarrassing|disappoint\\w+|sucks?|awkward|uncomfortable|<feeling>|(?:didn't|did not|hasn't|haven't|wasn't) \\w+|not (?:perfect|great|easy|ideal|my best)|imperfect|(?:may|might) not|don't know|uncertain|slip\\w*|room to|need to (?:work|improve|practi[sc]e)|could have|sometimes|even (?:if|though)|although"

not_own_voice: ["[\"“][^\"”]*$|(?:not|doesn't|don't|isn't|can't|won't|never|you (?:said|wrote)|thought(?: that)?|telling yourself|the idea that|whether|if|saying|hearing)(?: [\\w']+){0,4},? $"]
fault.positivity:
  - "everything (?:will|is going to) (?:be|work out|turn out)|(?:it|things)(?:'ll| will)(?: all)? (?:be (?:fine|ok(?:ay)?|alright|great)|work out|get better)|you(?:'ll| will) (?:be (?:just )?fine|do (?:great|fine)|ace)|(?:look on )?the bright side|silver lining|(?:stay|think|be) positive|cheer up|chin up|you(?:'ve)? got this|believe in yourself|happens for a reason|you(?:'re| are) (?:so |truly )?(?:amazing|awesome|wonderful|incredible|perfect|stronger than you)|(?:great|amazing|fantastic|excellent|wonderful) (?:job|work|insight|progress)|(?:i'm|i am) (?:so )?proud of you|^don't worry"
fault.leading:
  - "(?:don't|wouldn't|can't|won't) you (?:think|agree|say|see|feel that)|(?:isn't|wasn't) (?:it|that|this) (?:true|possible|more|just|a bit|likely|the case|proof)|(?:doesn't|wouldn't) (?:that|this|it) (?:prove|show|mean|suggest|be)|aren't you (?:just|being)|^surely|, (?:right|isn't it|don't you|aren't you|wouldn't you|doesn't it|didn't you)\\?"
  - "you (?:must|need to|have to|should) (?:just )?(?:stop|realise|realize|accept|admit|understand|see that|think|let go)|(?:your|this|that) (?:thought|thinking|belief) is (?:clearly |just |simply )?(?:wrong|irrational|distorted|false|illogical|untrue|not true)|you(?:'re| are) (?:clearly |obviously |just )?(?:catastrophi[sz]ing|overgenerali[sz]ing|being irrational|wrong)|(?:this|that) (?:clearly )?proves (?:that )?you|the truth is|trust me|(?:this|that) is (?:clearly |a classic |a )+(?:cognitive )?distortion"
fault.dismissing:
  - "(?:all|just|only) in your head|no (?:reason|need) to (?:feel|be|worry)|nothing to (?:worry|be \\w+) about|you(?:'re| are) (?:just )?(?:overreacting|overthinking|too sensitive)|(?:it's|that's|it is) (?:no|not a|not that) big (?:of a )?deal|you shouldn't (?:feel|be (?:sad|angry|upset))|(?:others|other people) have it worse|you(?:'re| are) (?:only|just) (?:feeling )?<feeling>|you(?:'re| are) not really <feeling>|^at least you"
# A mishap of their own, unless it goes on to say how it turned out.
setback: ["(?:i|i've|we)(?: (?:also|even|just|still|was|got|have|had|made|a|an|another|the|same|did|really|been))* (?:<bad>)|(?:<bad>)(?: at| with| about)? (?:me|my)|(?:didn't|never|hasn't|doesn't)(?: even)? (?:<good>)"]
recovery: ["but|and (?:nothing|no ?one|nobody|it was|then|still|i still|we)|before|once|anyway|caught|only|because"]
an_amount: ["(?:a (?:bit|little|lot)|much|slightly|way)(?: (?:bit )?(?:less|more|better|worse))?"]
piling_on: ["also|again|another|even"]
advising: ["you|should|try|just"]
lack: ["i (?:don't|do not) have (?:any|a)|i have no|(?:no ?one|nobody) (?:ever )?(?:talks|texts|calls|asks|sits|visits|came|wants)|i'm (?:always |still )?(?:alone|single|unemployed|broke)|all (?:on my own|alone)"]
fading: ["i (?:wasn't|didn't|haven't|don't)$|used to|any ?more|no longer|less|fewer|only|barely|stopped|supposed to|should have|could have|would have|wanted|tried"]
concession: ["(?:but |though )?(?:then again|to be fair|(?:he|she|they|i|my \\w+) (?:did|does|do)(?! not))"]
# Words that tell nothing, however they are strung together.
hollow:
  - "i(?:'m|'ve|'d|'ll)?|me|my|you(?:'re)?|it(?:'s)?|that(?:'s)?|this|th[eo]se|there(?:'s)?|here|the|an?|and|or|but|so|if|as|of|to|in|on|at|about|for|with|is|are|am|was|be|been|being|do|does|don't|doesn't|not|no|can|can't|cannot|could|might|may|would|have|has|what(?:'s)?|how|where|why|which|then|now|too|all|any|some|else|other|more|much|many|lots?|bit|little|way|one"
  - "who cares|things?|stuff|something|anything|everything|nothing|whatever|whichever|somehow|anyway|anyhow|life|general(?:ly)?|particular(?:ly)?|specific(?:ally)?|special|various|usual|same(?: old)?(?: story)?|overall|etc|blah|meh|eh|bleh|u+m+|u+h+|h?m+|oh|ugh|lol|idk|dunno|ok(?:ay)?|yeah?|yes|sure|fine|alright|right|cool|well|just|really|very|quite|pretty|kinda?|sorta?|like|maybe|perhaps|possibly|probably|honestly|actually|basically|exactly|mostly|lately|still"
  - "knows?|think|guess|suppose|mean|say|tell|explain|describe|put(?: it)? into words|see|go(?:es|ing)?|get|got it|seems?|feels?|idea|clue|depends|complicated|long story|(?:hard|difficult) to|makes sense|fair enough|noted|understood|start|begin|happens?"
vague_mood: ["bad|awful|terrible|horrible|hard|difficult|rough|tough|off|weird|strange|wrong|mess|messy|sucks?|crap|shit|good|great|days?|times?|sometimes"]
# Taking up a sentence as their own, which a bare "ok" does not do.
agrees:
  - "(?:<assent> )?i (?:(?:do|can|really|fully|totally|completely|think i(?: can)?) )*(?:agree(?: with)?|accept|believe|like|stand by|am happy with|can live with)(?: (?:it|that|this|the|my)(?: (?:new|more|balanced|one|thought|version|sentence|statement|view))*)?(?: more| now)?"
  - "(?:<assent> )?(?:i think )?(?:it|that|this|the|my)(?: (?:new|more|balanced|one|thought|version|sentence))*(?:'s| is| feels| sounds| seems| rings| does feel)(?: (?:a lot|much|more|really|pretty|quite|about|a|like a))* (?:right|true|truer|fair|fairer|accurate|balanced|realistic|believable|reasonable|honest)(?: (?:thought|view|way to (?:see|put|look at) it))?(?: and \\w+(?: \\w+)?)?(?: to me| now)?"
denies: ["(?:doesn't|does not|don't|do not|didn't) (?:have to |necessarily |really )?(?:mean|make me|define|prove|erase|cancel)|(?:not|isn't) (?:the whole|the end|proof)"]
first_person: ["i(?:'m|'ve|'ll|'d)?|me|my|myself"]
to_a_friend: ["you(?:'re|r|'ve|'ll)?|<label.friend>|^<friend_lead>"]
hollow_or_mood: ["<hollow>|<vague_mood>"]
