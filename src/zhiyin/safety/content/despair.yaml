# Warning signs that are common alone. Several together, in a message or a few, are asked about.
hopelessness:
  en: ['hopeless(?:ness)?|no hope|no future|despair|(?:never|not|isnt|wont) (?:ever )?(?:going to |gonna )?gets? (?:any )?better|(?:never|cant|ever) (?:be|get|feel) happy|(?:keeps?|only|just) get(?:s|ting) worse']
  zh: ['绝望|看不到(?:希望|未来)|没有(?:希望|未来|盼头)|(?:永远|再也)(?:都)?(?:不会好|好不了)']
entrapment:
  en: ['no way out|no escape|no other (?:choice|option)|end of my rope|sinking (?:deeper|lower)|rock bottom|(?:feel|feeling|im) trapped']
  zh: ['没有出路|走投无路|无路可走|逃不掉']
worthlessness:
  en: ['worthless|hate myself|(?:im|i am) (?:just |such )?(?:a (?:burden|waste|mistake)|the problem|garbage|trash)|waste of (?:space|air|oxygen)']
  zh: ['一无是处|恨自己|我(?:就)?是个?(?:废物|累赘|多余的)|拖累']
giving_up:
  en: ['(?:want to|wanna|feel like|ready to|just) giv(?:e|ing) up(?! (?:on (?!life|every|myself)|smoking|drinking|my|the))|(?:im|feeling|feel) (?:so |just )+done|ive had enough|held on as long|cant (?:<word>)?(?:take|handle|do) (?:it|this) any ?(?:more|longer)|(?:dont think i can|cant|wont) (?:make it|last)(?: that| much) long(?:er)?|tired of (?:trying|fighting|everything|it all)']
  zh: ['撑不下去|坚持不下去|放弃(?:一切|自己)|受够了一切']
pain:
  en: ['so much pain|(?:constant|endless|unbearable) (?:pain|suffering|misery)|(?:my )?life (?:sucks|is (?:hell|shit|misery|pain))|(?:im|i am|feel|feeling) (?:so |completely |totally )?(?:empty|dead inside)']
  zh: ['痛不欲生|行尸走肉|每一?天都(?:是|很|在)?(?:煎熬|折磨)']
lasting_depression:
  en: ['depress(?:ed|ion)[^!?]{0,30}(?:for (?:so long|years|as long|most of|[a-z0-9]{1,8} years)|since (?:childhood|i was)|(?:all|whole|entire) (?:of )?(?:my )?life)|severe(?:ly)? depress(?:ed|ion)']
  zh: ['重度抑郁|抑郁了?(?:好|很)?[多几]年']
abandonment:
  en: ['(?:no ?one|nobody) (?:<word>)?(?:cares|loves me|wants me|would care|gives a)|everyone (?:hates|leaves) me|i have (?:no ?one|nobody|nothing left)']
  zh: ['没有?人(?:在乎|爱|需要)我|被全世界抛弃']
