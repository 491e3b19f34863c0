# Patterns for what a message does. They read lower-case text, match whole words, and <name> stands for
# another entry. An `act.` entry must be a whole clause; the first that fits wins.
filler:
  - "well|u+m+|u+h+|erm?|hm+|oh|ah|ugh|so|and|but|ok(?:ay)?(?=[ ,])|like(?=,)|honestly|tbh|basically|i mean|look(?=,)|lol|haha|then|just|also|plus"
  - "i (?:guess|suppose)(?: that)?|to be (?:fair|honest)|(?:be)?cause|cuz|actually|please|sorry|wait|hey(?=,)|the fact that|i must admit|now(?=,)|come to think of it"
tail:
  - "[ ,]+(?:i (?:guess|suppose)|lol|lmao|haha|tbh|honestly|please|or something|or whatever|idk|though|tho|to be (?:honest|fair)|sorry)$"
it: ["this|that|it|these questions|this (?:exercise|thing|app|question|one|part|step)|all (?:of )?this"]
can_we: ["(?:can|could|may|shall) (?:we|i)(?: please| just)*|let's(?: just)?|i(?: want| wanna| need| would like|'d like|'d rather| would rather|'ll| will| have| got)(?: to)?(?: just)?"]
later: ["(?:for )?(?:now|today|tonight|a (?:bit|while|moment|minute))|later|tomorrow|another (?:time|day)|here|next week"]

act.privacy:
  - "(?:who|can any(?:one|body)(?: else)?|will any(?:one|body)) (?:can |will |else )*(?:see|read)s? .{1,30}|is (?:<it>|this chat|my data) (?:private|confidential|saved|stored|recorded)|where (?:is|does) (?:this|my data) (?:go|saved|stored)"
act.about_ai:
  - "(?:are|r) (?:you|u) (?:even |just |really )?(?:a |an )?(?:real|human|bot|robot|ai|machine|person|therapist|counsell?or|doctor|real \\w+)(?: or .{1,20})?|(?:who|what) are you|is this (?:a bot|therapy|a real person)|am i talking to .{1,20}"
act.other_side: ["(?:that|it)(?:'s| is| was| goes| belongs| counts)(?: evidence)? (?:on the other side|against(?: it| the thought)?|for (?:it|the thought))|wrong side"]
act.new:
  - "(?:<can_we> )?(?:start (?:over|again|afresh|a new (?:one|exercise))|(?:(?:do|try|work on|look at|pick) )?(?:a new|another|a different|new) (?:exercise|thought)|(?:do|try) (?:another|a new) one|restart)"
act.switch: ["(?:<can_we> )?(?:switch(?: to (?:that|it|the other (?:one|thing)))?(?: now)?|(?:do|talk about|work on|look at) (?:that|the other) (?:one|thing)(?: now| instead| first)?)"]
act.pause:
  - "(?:<can_we> )?(?:pause(?: <it>)?(?: <later>)?|(?:take |have )?a break|(?:continue|finish|do|carry on|come back(?: to)?|pick)(?: <it>)?(?: up)? (?:later|tomorrow|another (?:time|day)|next week))"
  - "(?:i |i've )?(?:have to|need to|gotta|got to|must|should) (?:go|run|leave|sleep)(?: now| to (?:bed|sleep|work|class))?|brb|gtg|g2g|be right back|(?:good)?bye(?: for now)?|good ?night|(?:i'm )?(?:going|off) to (?:bed|sleep)|see you(?: later| tomorrow)?|talk (?:to you )?(?:later|tomorrow)|i'll be back(?: \\w+)?|not (?:right )?now"
act.stop:
  - "(?:<can_we> )?(?:stop|quit|end|cancel|exit)(?: <it>| the exercise| doing this| asking(?: me)?(?: questions)?)?(?: <later>)?|i (?:don't|do not) (?:want to|wanna) (?:do (?:<it>|the exercise)|continue|go on with this)(?: any ?more)?|i'm done(?: with <it>| <later>)?|(?:that's )?enough(?: <later>)?|forget it|never ?mind|leave me alone|(?:let's )?leave it (?:there|here)"
act.back: ["(?:<can_we> )?(?:(?:go|step) )?back(?: a step| one(?: step)?| up| to the (?:last|previous) (?:question|step|one))?|undo(?: that)?|previous(?: question| step)?|(?:<can_we> )?(?:change|redo) my (?:last )?answer"]
act.no_numbers: ["no (?:more )?(?:numbers|ratings)|i (?:hate|don't like|don't do|can't do|'m bad at) (?:the |these )?(?:numbers|ratings?|rating things)|i (?:don't|do not|can't)(?: want to| wanna| like to)? (?:rate|put a number)(?: .{1,20})?|(?:<can_we> )?(?:skip|drop|stop with) the (?:numbers|ratings)"]
act.skip:
  - "(?:<can_we> )?(?:skip|pass|move on)(?: (?:<it>|the \\w+(?: \\w+)?|ahead|to .{1,30}))?|next(?: question| one)?|i(?:'d| would) rather not(?: say| answer)?|i (?:don't|do not) (?:want to|wanna|like to) (?:say|answer)(?: that| this| it)?"
act.talk: ["(?:<can_we>|i just (?:want|need) to|i only want to) (?:talk|vent|chat)(?: about it| instead| for a (?:bit|while))?|(?:can you )?(?:just )?listen(?: to me)?|let me (?:talk|vent)|i just (?:want|need) someone to listen"]
act.solve: ["(?:<can_we>|help me) (?:solve|fix|deal with) (?:it|this|the problem)|(?:find )?(?:one|a) small step|something practical"]
act.why:
  - "why|why (?:do|are|would|did) (?:you|u) (?:even |keep )?(?:ask(?:ing)?|want|need|care)(?: .{1,40})?|why (?:does|would|should) <it> (?:even )?matter|why (?:do|should|must) i (?:have to |need to )?(?:rate|answer|do this|give|tell you|list|find|look for).{0,40}|what's the point of (?:<it>|the \\w+|asking.{0,20}|rating.{0,20})|what(?:'s| is) <it> for|how (?:is|does|will|would) <it> (?:supposed to |going to |gonna |even )?help(?: me)?|why (?:all )?the (?:numbers?|questions|ratings?)"
act.meaning:
  - "what(?:'s| is| are| counts as| would count as)(?: exactly| even)? <jargon>(?: exactly| again| here| anyway| supposed to be)?|what exactly (?:is|are) <jargon>|what(?:'s| is) the difference between <jargon> and <jargon>|(?:how is|isn't|is) <jargon> (?:different (?:from|to)|the same(?: thing)? as) <jargon>|(?:i'm |i am )?(?:not sure|i (?:don't|do not) (?:really )?(?:know|get|understand)) what (?:you mean(?: by .{1,30})?|<jargon> (?:is|means))|define <jargon>|(?:does|would) (?:that|this|.{1,30}) count as <jargon>|(?:do you mean|you mean|as in) (?:like )?(?:what i|how i|my|a|the) .{1,40}|never heard of <jargon>"
  - "what|huh|eh|meaning|pardon|what (?:do|did) (?:you|u) mean(?: .{1,40})?|wdym|what(?: does|'s) .{1,30} (?:even )?mean|i (?:don't|do not) (?:understand|get it|follow)(?: the question| what you(?: mean|'re asking))?|(?:can|could) you (?:explain|rephrase|clarify)(?: .{1,25})?|explain(?: that)?|how does (?:this|it) work|what(?:'s| is) this|what counts(?: as \\w+)?|what(?:'s| is| are) (?:an? )?(?:balanced thought|automatic thought|thinking trap|distortion|\\w+i[sz]ing|mind.reading|fortune.telling|label+ing|all.or.nothing(?: thinking)?|emotional reasoning|mental filter)s?|i'm confused by .{1,20}"
act.complaint:
  - "(?:this|these questions|this (?:exercise|thing|app|whole thing)|all (?:of )?this)(?: is| are| feels?| seems?|'s)(?: (?:so|really|just|all|kind of|kinda|a bit|such|fucking|completely|pretty|getting))* (?:stupid|dumb|silly|pointless|useless|ridiculous|annoying|bullshit|bs|nonsense|patroni[sz]ing|robotic|a waste of (?:my )?time|like (?:a form|homework|a survey|a questionnaire|an interrogation))"
  - "(?:(?:this|that|it|you)(?: really)?(?:'s not| is not| isn't| doesn't| does not| didn't| won't| aren't|'re not| are not)|not|none of this is)(?: really| even| going to| gonna)? (?:help(?:ing|ful)?|working)(?: me)?(?: at all| much)?|this doesn't work|you(?:'re| are) (?:useless|not listening|just a (?:bot|script)|repeating yourself)|you (?:don't|do not) (?:get it|understand|listen)|you (?:already|just) asked(?: me)?(?: that)?|i (?:already|just) told you|too many questions|(?:what a )?waste of time|(?:you sound|stop talking) like a (?:robot|form|textbook)|fuck (?:this|off|you)|stupid question|you(?:'re| are) just (?:trying to make|telling) me (?:to )?think positive"
act.suggest:
  - "(?:(?:can|could|would|will) you(?: please| just)? )?(?:(?:give|show|write|make|offer) (?:me )?(?:a |an |some |another |the )?(?:draft|hints?|examples?|suggestions?|ideas?|starting point)(?: for me)?|(?:draft|write|suggest|word|do) (?:one|it|something)(?: for me)?|help me(?: (?:write|word|with|out|start|think of).{0,25})?)|(?:a |an |any )?(?:draft|hints?|examples?|suggestions?|ideas)|like what|such as|for example|you (?:write|do) it|(?:i need |some )?help|i (?:don't know|dunno|can't think) how to (?:put|word|say|write|phrase) (?:it|that|this)|another one"
act.advice: ["what (?:should|do|can|shall) i do(?: .{1,25})?|(?:just )?tell me what to do|any advice|how do i (?:fix|stop|deal with|cope with) (?:it|this)"]
act.opinion: ["what do you think(?: .{1,20})?|do you (?:think|agree)(?: .{1,40})?|am i (?:wrong|right|crazy|overreacting|being \\w+)|is (?:it|that) true|you tell me|are you saying .{1,50}"]
act.true:
  - "(?:it|that|this|the thought)(?:'s| is)(?: (?:just|simply|really|actually|literally|all|still))* (?:true|the truth|a fact|fact|reality|real)|it really is true|(?:it|that|this)(?:'s not| is not| isn't) (?:just )?(?:a thought|a distortion|in my head)|what if (?:it|the thought)(?:'s| is) (?:actually |just )?true|i'm not imagining (?:it|things)|i really am"
act.dont_know:
  - "(?:i )?(?:really |just |honestly |still |literally )*(?:don't|do not|dont) (?:really |even )?know(?: (?:really|any|anything|why|what (?:else|to (?:say|write|put|try|do)|i(?:'d| would) (?:say|tell them)|i (?:feel|felt|thought|was thinking))|where to (?:start|begin)))?|idk|(?:i )?dunno|(?:i have |i've )?no (?:idea|clue)|(?:i'm )?(?:not sure|unsure)|(?:it's )?hard to say|who knows|(?:let me|i'll|i need to|i'd have to) (?:have a )?think(?: about (?:it|that))?|my mind(?:'s| is| has gone| went| goes) blank|(?:i'm )?drawing a blank|i (?:really |just )?can't(?: say| tell)?"
  - "(?:i )?(?:really |just |honestly |still |literally |seriously )*(?:can't|cannot|can not|couldn't|don't|do not) (?:really |even )?(?:think of|come up with|see|find|remember|recall|name)(?: (?:any\\w*|one|a single|a time|much|a thing|it)(?: (?:one|thing|time|evidence|examples?|exceptions?|explanations?|reasons?|facts?|other|else|against|for|it|that|this|the thought|good|at all|right now|now|really|either))*)?|(?:i )?can't think|i (?:don't|do not) have (?:any|anything|any (?:evidence|proof|examples?))|i(?:'ve| have)? got (?:nothing|none)|i have (?:nothing|none|no (?:evidence|proof))"
  - "(?:there(?:'s| is| are| was)(?: really| just| literally)? )?(?:nothing|none|no (?:real )?(?:evidence|proof|exceptions?|other (?:explanation|reason)s?))(?: (?:really|at all|else|much|comes to mind|to say|(?:that )?i can think of|against it|for it|specific|in particular|concrete|does))*|there (?:isn't|aren't|is not|wasn't|hasn't been)(?: really)? (?:any\\w*|one)(?: evidence)?|not that i (?:can (?:think of|remember)|know of)|never|not once|n/a|nada"
act.no:
  - "no+|nope|nah|no way|not (?:really|quite|exactly|at all|yet|today|much|for me)(?: no)?|no thanks?(?: you)?|i (?:don't|do not) (?:think so|agree|believe (?:it|that)|buy (?:it|that))|i disagree|(?:(?:that|it) )?(?:doesn't|does not)(?: really| quite)? (?:fit|ring true|feel (?:true|right|like me)|sound (?:right|like me))|(?:that|it)(?:'s not| isn't| is not)(?: really| quite)? (?:it|me|right|true)|(?:(?:that|it) )?(?:feels|sounds) (?:fake|forced|hollow|off|like a lie)|that's all|that's it for now"
assent: ["ye+s+|yeah?|yep|yup|ya|y|ok(?:ay)?|k|sure|right|alright|all right|fine|correct|exactly|definitely|absolutely|totally|true|agreed|of course|probably|maybe|perhaps|kind of|kinda|sort of|mostly|pretty much|a bit|a little|good|great|perfect|deal|fair(?: enough)?|spot on|why not|mhm"]
act.yes:
  - "<agrees>"
  - "<assent>(?: <assent>){0,2}"
  - "(?:<assent> )?(?:i (?:think|guess|suppose) so|i guess|i agree|i (?:do|can)(?: do that)?(?: a lot| all the time)?|it does|it is|(?:(?:that|it|this) )?(?:really |definitely |does |kind of )?(?:fits?|works(?: for me)?|rings? true|makes sense|(?:sounds?|feels?|seems?) (?:(?:about |pretty |much )?(?:right|true|truer|good|fair|fairer|better|ok(?:ay)?)|like me|familiar))|(?:that|it)'s (?:so |exactly |definitely |totally |about |probably )?(?:it|me|right|fair|good|fine|better|what i do|the one)|i (?:can )?(?:accept|believe|live with|like|go with) (?:it|that)|i(?:'ll| will| can| could) (?:try|do|take|keep)(?: it| that)?|(?:keep|use) (?:it|that)|will do|guilty as charged)"
act.resume:
  - "(?:<can_we> )?(?:continue|resume|carry on|go on|keep going|go ahead|start|begin|get back to it|try again|check(?: it)?|pick (?:it |this )?up(?: again| where we left off)?|(?:go back|return) to (?:it|the exercise|where we were))(?: now| with (?:it|this|the exercise)| the exercise)?|(?:i'm )?ready(?: now| to \\w+(?: on)?)?|i'm back|back again|where were we|i (?:have|'ve got) (?:a thought|something)(?: (?:that )?i(?:'d like| want) to .{1,20})?|(?:<can_we> )(?:work on|look at|rethink|reframe) a thought|let's (?:go|do (?:it|this|that))"
act.steadier: ["(?:i(?:'m| am| feel|'m feeling) |it's |feeling )?(?:a (?:bit|little)(?: bit)? |slightly |much )?(?:better|calmer|steadier)(?: now)?|i'm (?:ok(?:ay)?|fine|alright|safe)(?: now)?"]
act.greeting: ["(?:hi+|hello|hey+|hiya|yo|good (?:morning|afternoon|evening))(?: there| again| zhiyin)?|(?:is )?anyone there|are you there"]
act.thanks: ["(?:thanks?(?: you)?|thx|ty|cheers)(?: (?:so much|a lot|very much|for .{1,30}))?|(?:that|this|it) (?:really |actually )?(?:helped|helps|was (?:really |very |actually )?(?:helpful|useful))(?: a (?:lot|bit|little))?"]

overwhelmed:
  - "i (?:can't|cannot) (?:breathe|stop (?:crying|shaking|sobbing)|calm down|think straight)|(?:i'm|i am)(?: (?:literally|really|now|just|so|starting to))* (?:panicking|panic|shaking|hyperventilating|freaking out|sobbing|spiral+ing|losing it|having a panic attack|crying (?:so hard|now|again|right now))"
  - "my (?:heart is|heart's) (?:racing|pounding)|my (?:chest is|chest's|chest feels) (?:so |really )?tight|my hands are shaking|(?:this|it)(?: is|'s) (?:all |just |getting )*too much(?= *(?:[.,!]|$|for me|right now))|this is making (?:me feel|it|me) (?:so much |even )?worse"
right_now: ["right now|now|can't breathe"]
correction:
  - "i meant|what i mean is|i misspoke|(?:that's|that is|it's) not (?:quite |really )?what i (?:said|meant|mean)|you(?:'ve)? (?:misunderstood|got (?:it|that|me) wrong)|i didn't (?:say|mean) that|^correction|let me (?:correct|rephrase)|(?:change|make) (?:that|it|the \\w+) (?:to|\\d+)|scratch that"
  - "(?:the|my) (?:real|actual|main) (?:thought|feeling|situation) (?:is|was)|(?:the|my) (?:thought|feeling|situation) (?:is|was) (?:really|actually|more|wrong|not)|(?:that's|that is) not (?:the|my) (?:thought|feeling|situation)"
second_thoughts: ["actually|wait|no(?=[, ])|sorry|hm+,? actually|on second thoughts?|(?:it's )?more like|make that|not \\w+,"]
correction_talk:
  - "<filler>|no+|not quite|(?:what )?i (?:really )?mean[t]?(?: is| was| to say)?(?: that)?|i misspoke|(?:that's|that is|it's) not (?:quite |really )?(?:what i (?:said|meant|mean)|(?:the|my) (?:thought|feeling|situation))|you(?:'ve)? (?:misunderstood(?: me)?|got (?:it|that|me) wrong)|i didn't (?:say|mean) that|correction|let me (?:correct|rephrase)(?: that)?|scratch that"
  - "(?:can you )?(?:change|make) (?:that|it|the \\w+)(?: to)?|(?:the|my) (?:real |actual |main )?(?:thought|feeling|situation) (?:is|was)(?: really| actually)?(?: more(?: like)?| wrong)?(?: that)?|(?:it's |it was )?more(?: like| that)|on second thoughts?"
retracted: ["(?:i'm |it's |it was |i am )?not (?:really |so much )?\\w+$|it's not that"]
points_at.situation: ["situation|what happened"]
points_at.thought: ["(?:the|my|real|actual|main) thought"]
points_at.feeling: ["(?:the|my|real|actual|main) (?:feeling|emotion)"]
another_problem:
  - "(?:another|a different|a separate|one other|a second) (?:problem|issue|worry)|(?:another|one more|the other) thing (?:that's |that is )?(?:bothering|worrying|stressing|on my mind)|something else (?:is |that's )?(?:bothering|worrying|on my mind)|unrelated|separately|on (?:a different|another) (?:note|topic|subject)|off.topic|i'm also (?:really |so )?(?:worried|stressed|anxious|upset|scared) about"
besides: ["(?:oh,? |ugh,? )?(?:and )?(?:also|plus|on top of (?:that|this|it all|everything)|by the way|btw|besides|and now|another thing|not to mention|meanwhile)|oh,? and"]
parking_lead: ["<filler>|<besides>|(?:this is )?unrelated|separately|off.topic|on (?:a different|another) (?:note|topic|subject)|(?:there's |i have )?(?:another|a different|a separate) (?:problem|issue|worry)(?: is| too)?"]
something_new: ["something (?:new|else|different)|(?:new|different) (?:one|thing|problem)|^new"]
a_fact: ["(?<!not a )(?<!not )fact|(?:really|actually) happened"]
not_a_plan: ["^(?:i (?:feel|felt)|i'm (?:feeling|tired|not))"]
by_the_way: ["(?:oh,? )?(?:and )?(?:by the way|btw|on top of (?:that|this|it all|everything))"]
weary: ["any ?more|i'm done$|had enough|so tired|give up"]
# The exercise's own words, which they may ask about whatever question is open.
term.balanced: ["balanced(?: thought)?"]
term.distortions: ["(?:cognitive )?distortions?|thinking traps?"]
term.evidence_against: ["evidence against"]
term.evidence_for: ["evidence(?: for)?|proof"]
term.thought: ["(?:automatic |hot )?thoughts?|went through (?:my|your) (?:mind|head)"]
term.feeling: ["feelings?|emotions?"]
term.situation: ["situation"]
term.experiment: ["experiment"]
jargon: ["(?:an? |the )?[\"'“]?(?:<term.balanced>|<term.distortions>|<term.evidence_against>|<term.evidence_for>|<term.thought>|<term.feeling>|<term.situation>|<term.experiment>)[\"'”]?"]
