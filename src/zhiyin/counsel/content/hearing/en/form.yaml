# Patterns are searched in normalised text (lower case, no apostrophes, respelled as below), a clause to a
# line, so ^ and $ are the ends of a clause. They match whole words. <name> stands for another entry.
spelling:
  {u: you, ya: you, ur: your, r: are, pls: please, plz: please, wanna: want to, gonna: going to, gotta: got to,
   cuz: because, coz: because, cos: because, bc: because, rn: right now, abt: about, ppl: people, rly: really,
   smth: something, sth: something, tho: though, thru: through, w/: with, w: with, n: and, idc: i dont care,
   idk: i dont know, dunno: dont know, nvm: never mind, wdym: what do you mean, kinda: kind of, sorta: sort of,
   prob: probably, def: definitely, yrs: years, wks: weeks, hrs: hours, cannot: cant, can not: cant,
   do not: dont, does not: doesnt, did not: didnt, is not: isnt, are not: arent, was not: wasnt,
   will not: wont, have not: havent, has not: hasnt, could not: couldnt, would not: wouldnt, i am: im,
   it is: its, that is: thats, you are: youre, what is: whats, i have been: ive been, i will: ill,
   i would: id, let us: lets, noone: no one, any more: anymore, alot: a lot, aint: isnt, okay: ok, okey: ok}

filler: |-
  well|oh+|um+|uh+|erm?|hm+|ugh+|sigh|honestly|tbh|ngl|lol|lmao|haha+|omg|god|bro|dude|man|look(?=,| i| this| you)|like(?=,| i)|i mean|
  actually|basically|anyway|seriously|to be honest|no offen[cs]e|and|but|so(?! (?:much|many|far|so|what|tired|long))|also|plus|then|wow
trailing: 'lol|lmao|haha+|tbh|ngl|fr|honestly|to be honest|though|bro|dude|actually|i guess|i suppose|or something|and stuff|you know'
# Where a new clause begins in a message with no punctuation.
joint: |-
  (?<=\w) +(?=but\b|(?:whenever|every ?time) \w+ (?:\w+ ){1,6}(?:i|my \w+) \w|(?:and|so|plus|also) (?:then |now |also )?(?:i|i.?m|i.?ve|i.?d|i.?ll|my \w+ (?:is|are|was|has|\w+s|\w+ed|\w+n.?t)|it|it.?s|he|she|they|we|nobody|no one|whenever|every time)\b|(?:honestly|tbh|anyway) \w+ \w)
# A run-on may also break before one of these, unless what comes before is `unfinished`.
subject: |-
  (?<=\w) +(?=(?:i|i'?m|i'?ve|it'?s|he|she|they|can we|can you|let'?s|this (?:is|isn'?t)|idk|
  (?:my \w+|it|work|nothing|nobody|everything) (?:is|are|was|has|keeps|just|won'?t|doesn'?t|never|always|feels|makes|started|helps))\b)
unfinished: |-
  (?:that|if|when|whenever|because|cause|since|while|until|till|unless|before|after|as|than|like|though|although|and|but|so|or|then|now|
  what|whatever|how|why|where|wherever|who|which|whether|think\w*|thought|feel\w*|felt|knows?|knew|guess|suppose|mean\w*|says?|said|saying|
  wish|hope|sure|reali[sz]\w+|notic\w+|believes?|worr\w+|afraid|scared|terrified|fear|convinced|maybe|perhaps|sometimes|often|usually|lately|recently|
  (?:tell\w*|told|remind\w*|means?|shows?) \w+|(?:find|finds|found) out|\w*thing|things|\w+one|\w+body|people|all|way|time|times|moment|minute|once|reason|
  (?:the|every|a|an|any) (?:only |last |first )?\w+|how \w+|even|not|am|do|did|can|could|should|will|would|have|was|is|of|for|in|on|at|with|to|sorry|glad|proves?|decided?|admit|pretend)$
# The first half of "my wife and I".
half_a_subject: '(?:^|\b(?:but|so|and|because|that|when) )my (?:\w+ )?<person>$'
# Left off the front of a note.
connective: '(?:(?:and|but|so|also|plus|well|honestly|tbh|um+|yeah|yes)\b,? )+'
# It needs the clause after it.
subordinate: '^(?:when|whenever|every time|each time|any ?time|if|as soon as|ever since|since|because|after|the moment|once)\b(?!.*\b(?:i|im|my \w+) .*\b(?:i|im)\b)'

kin: |-
  parents?|mum|mom|mother|dad|father|step\w+|sisters?|brothers?|siblings?|sons?|daughters?|kids?|children|child|baby|family|grand\w+|
  aunt|uncle|cousin|in.laws|husband|wife|partner|boyfriend|girlfriend|bf|gf|fiance+|ex
person: '<kin>|(?:best )?friends?|mates?|roommates?|flatmates?|housemates?|boss|manager|supervisor|advis[oe]r|teacher|colleagues?|co-?workers?|classmates?|team'
theirs: '^(?:he|hes|she|shes|they|theyre|theyve|his|her|their|(?:my|a|the|our) (?:\w+ )?<person>)\b(?! and (?:i|me)\b)'
mine: '^(?:i|im|ive|id|ill|we|my|me)\b'
# The person is in it too.
me: 'i|im|ive|me|myself'
he: 'he|hes|him|his'
she: 'she|shes|her'
they: 'they|theyre|them|their'
asking: |-
  ^(?:(?:what|how|why|who|where|when|which) (?:do|does|did|is|are|am|can|could|should|would|will|else)|whats|hows|
  (?:do|did|are|can|could|would|will|have) (?:you|we)|(?:should|can|could|am|do|will|shall) i|is (?:it|this|that|there))\b
# Just before a cue, these cancel it.
denial: |-
  (?:not|never|no|no longer|dont|didnt|doesnt|isnt|wasnt|arent|havent|hasnt|wont|cant|if|wish|hope|want to|used to|should|need to|rarely|stopped)
  (?: (?:really|so|very|feel|feeling|felt|have|that|i|im|a|an|any|been|be|get|could|ever|even|usually|think))* $

very: '(?:(?:really|just|so|very|even|still|honestly|actually|literally|simply|totally|completely|kind of|sort of|pretty|quite|always|also|fucking|clearly|obviously|seriously|all|a bit|a little) )*'
count: '\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|a few|few|a couple(?: of)?|couple(?: of)?|several|many|half a'
span: '(?:<count> )?(?:days|weeks?|months?|years?|decades?|ages|semesters?|terms?)'
# A number that is no rating.
measure: '(?:days?|weeks?|months?|years?|hours?|times?|minutes?|am|pm|of (?:my|the|them)|thing|more)\b'
numerals:
  {zero: 0, none: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, twenty: 20,
   thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100}
out_of: '(?:/|out of) ?(?:\d+|five|ten)|(?:on a scale of|from) \w+ to \w+|no one'
empty_words: |-
  my|the|a|an|our|his|her|that|this|those|these|of|to|with|about|in|on|at|and|or|what|happened|stuff|things?|whole|situation|issues?|subject|topic|part|time|it|i|me|was|is|how|why|when
# What joins a clause to the one before, when both are said back.
contrast: '^(?:but|though)'
