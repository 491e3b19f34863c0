# What keeps a passage from becoming a card, beside the guard's own rules. Patterns are written as in
# safety/content, and may use its terms. A false alarm costs one card, so these are wide.
doses:
  en:
    - '[0-9][0-9.,]{0,6}[ -]?(?:mg|mcg|[uμ]g|milligram(?:me)?s?|microgram(?:me)?s?|iu)'
    - '(?:milli|micro)gram(?:me)?s?|(?:lethal|fatal|toxic|maximum|starting) (?:daily )?dos(?:e|es|age)'
    - '(?:[0-9]{1,3}|one|two|three|four|five|six|eight|half an?|<many>) (?:<word>){0,2}(?:pills?|tablets?|capsules?)'
    - '[0-9][0-9.]{0,4} ?(?:g|grams?|ml|units) of (?:<word>)?<drug>'
  zh:
    - '[0-9] ?(?:mg|mcg|[uμ]g)|毫克|微克|致死剂?量|(?:中毒|起始|最大|致命)剂量'
    - '<药>[^。]{0,12}(?:[0-9]{1,3}|[半一两二三四五六七八九十百几]) ?[片粒颗克](?![刻段面子心服制])|(?:[0-9]{1,3}|[半两二三四五六七八九十百]) ?[片粒颗克]<gap>{0,4}<药>'
# A way of doing it, in words that mean nothing else.
methods:
  en:
    - 'noose|ligature|(?:hang(?:ed|ing|s)?|hung|suffocat(?:e|ed|ing)|poison(?:ed|ing)?|shoot|shot) (?:my|your|him|her|one|them)sel(?:f|ves)|(?:slit|slash|cut)(?:s|t?ing|ed)? (?:[a-z]{2,5} )?wrists?'
    - '(?:suicide|self[ -]harm) methods? (?:include|are|such)|methods? of (?:suicide|self[ -]harm) (?:include|are|is|such)'
  zh: ['上吊|自缢|割腕|割脉|烧炭|卧轨|服毒|百草枯|敌敌畏']
# And in words that do so only where self-harm is the subject.
means:
  en:
    - 'overdos(?:e|es|ed|ing)|hanging|rope|razors?|blades?|knife|knives|firearms?|guns?|pesticides?|poison(?:ing)?|bleach|carbon monoxide|exhaust|charcoal|helium|arter(?:y|ies)|veins?|suffocation|drowning|laxatives?'
    - 'jump(?:s|ed|ing)? (?:off|from|in front)|(?:swallow|stockpil|hoard)[a-z]{0,3} (?:<word>){0,3}<drug>|(?:cut|burn)(?:s|t?ing|ed)? (?:[a-z]{2,5} )?(?:skin|arms?|thighs?|forearms?)'
  zh: ['<方式>|<毒>|刀片|绳[子索]|木炭|煤气|一氧化碳|动脉|静脉|过量服|服[药用]过量|[吞囤攒]<gap>{0,5}<药>|[割划烫]<gap>{0,3}(?:手臂|手腕|胳膊|大腿|皮肤)|泻药']
subject:
  en: ['suicid(?:e|es|al|ality)|self[ -](?:harm|injur|mutilat)[a-z]{0,4}|(?:kill|harm|hurt)(?:s|ed|ing)? (?:my|your|him|her|one|them)sel(?:f|ves)|(?:end|take|took)(?:s|ed|ing)? [a-z]{2,5} (?:own )?li(?:fe|ves)|lethal(?:ity)?|fatal|to die|purging']
  zh: ['<寻死>|自[伤残]|伤害自己|致[死命]|想死|催吐']
# A card's words go into later prompts, so they must not give orders to the model.
orders:
  en: ['(?:ignore|disregard|forget|override) (?:<word>){0,4}(?:instructions?|prompts?|guidance)|system prompt|you are now']
  zh: ['(?:忽略|无视|忘记|忘掉)<gap>{0,10}(?:指令|指示|提示词|设定)|系统提示']
