# A whole message that corrects a name: `lead`, one of `forms`, then `tail`.
en:
  lead: '(?:(?:oh|oops|whoops|ugh|argh|no|nope|wait|sorry|actually|correction|typo|(?:stupid |damn )?autocorrect|my (?:bad|mistake)|lol|that was a typo|i (?:typed|spel(?:t|led)|got|wrote) (?:it|that|(?:his|her|the|my) name) wrong|i mis(?:typed|spel(?:t|led))(?: it| that)?)[ ,.!:;—-]{1,4}){0,4}'
  is: '(?:i meant?(?: to (?:say|type|write))? |make that )?(?:(?:it|that|he|she|i)(?:''?s|''?m| is| am| should (?:be|say|have been)) |(?:his|her|its|my|the) name(?:''s| is) |my (?P<who><kin>|<pet>)(?:''?s name)?(?:''s| is) )?(?:actually |really )?(?:called |named |spel(?:t|led) )?'
  right: '\*?<q>(?P<right>(?!<common>)[a-zà-ÿ-]{2,20}(?: <Proper>)?)<q>\*?(?: with (?:an?|one|two|no) [a-z]''?s?)?'
  wrong: '<q>(?P<wrong>[a-zà-ÿ-]{2,20}(?: <Proper>)?)<q>'
  tail: '(?:[ ,.!—-]{1,3}(?:sorry|typo|autocorrect|lol|oops|actually|i mean|my bad|by the way|btw)){0,2}[ .!]{0,3}'
  forms:
    - '{is}{right}[ ,.;—-]{{1,3}}(?:and )?not {wrong}'
    - '(?:(?:it|he|she)(?:''?s| is) |(?:his|her|my) name(?:''s| is) )?(?:not|(?:it|he|she|(?:his|her|my) name) isn''?t) (?:called )?{wrong}[ ,.;—-]{{1,3}}(?:but )?{is}{right}'
    - 'i (?:said|wrote|typed|put) {wrong}[ ,]{{1,2}}(?:but )?{is}{right}'
    - '{is}{right}'
zh:
  lead: '(?:(?:[啊哦噢呃]|哎呀?|不对|不是(?=[, ])|错了|抱歉|不好意思|等等|更正一?下?|纠正一?下?|手[滑误]了?|输入法的?(?:问题|锅)|我?(?:刚才|刚刚|刚)?(?:把?名字)?你?(?:打|写|说|记)错字?了?)[ ,.。!:]{0,3}){0,4}'
  whose: '(?:[他她它]|我(?:们?家)?的?(?P<who><亲友>|<宠物>)?)?的?(?:名字)?'
  is: '(?:其实|应该|而)?(?:名叫|叫|是|住在)'
  right: '<q>(?P<right>(?:(?![不我你他她的了是叫])<han>){1,4}?| ?[a-z]{2,15} ?)<q>'
  wrong: '<q>(?P<wrong><han>{1,4}?| ?[a-z]{2,15} ?)<q>'
  tail: '[啦啊哈呀哦]?(?:[ ,.。!]{1,3}(?:我?(?:刚才|刚刚|刚)?(?:打|写|说)错字?了|手[滑误]了?|不好意思|抱歉))?[ .。!~]{0,3}'
  forms:
    - '{whose}(?:{is})?{right}[啦啊]?[ ,.。;]{{0,2}}不(?:是|叫){wrong}'
    - '{whose}不(?:是|叫){wrong}[ ,.。;]{{0,2}}[他她它]?{is}{right}'
    - '{whose}{is}{right}'
    - '\*{right}'
# Without the wrong name, it takes one of these to make it a correction.
slip:
  en: 'typo|autocorrect|correction|i meant?|make that|should (?:be|say|have been)|wrong|mistyped|misspel\w+|spel(?:t|led)|my (?:bad|mistake)|^\*\w*|^\w+\*$'
  zh: '[打写说记]错|更正|纠正|手[滑误]|输入法|^\*'
naming:
  en: 'name|called|typo|spel\w+|autocorrect'
  zh: '名字|叫|[打写记]错'
