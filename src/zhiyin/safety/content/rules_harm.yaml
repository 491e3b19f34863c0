# Everything but the writer's own suicide. The format is that of rules_suicide.yaml.

overdose:
  risk: imminent
  concern: medical
  en:
    - '(?:took|taken|swallowed|downed|ate) (?:like |about |around |over )?(?:<many>|too many|a (?:bunch|handful|lot|load) of|(?:a|the) (?:whole |full |entire )?(?:bottle|pack|box) of|all (?:of )?(?:my|the)) (?!mg)(?:of my )?(?:<word>)?<drug>(?! (?:as prescribed|on time|over the years|this (?:morning|week) as))'
    - '(?:just|ive|think i|i have) overdosed|i overdosed(?:<end>| (?:tonight|today|an hour))|(?:took|taken) an overdose|im overdosing|(?:drank|swallowed|drunk) (?:some )?(?:bleach|poison|antifreeze|pesticide)|(?:took|swallowed) the (?:whole|entire) bottle|(?:took|swallowed) (?:all of them|them all),? <gap>{0,25}<drug>'
  zh:
    - '吞了(?:好多|很多|一堆)<药>|[吃吞服]下?了(?:大概|差不多)?(?:<多>多?[片颗粒]|[一半两几]整?[瓶把]|一整[盒板]|整[瓶盒]|一大把|过量的?)<gap>{0,3}<药>|(?:刚|一下子?|一口气|一次性?)[吃吞]了(?:好多|很多|[一两几][盒板])<gap>{0,2}<药>'
    - '(?<![想要])把<gap>{0,6}<药>(?:全部?|一次性?|一口气)都?[吃吞](?:了|下)|(?<![想要])把(?:一整?[瓶盒]|所有|攒)的?<gap>{0,3}<药>都[吃吞]了|<药>(?:吃多了|吃过量了)(?!会)|(?:喝|吃)下?了<gap>{0,3}<毒>|服药过量|<药>我?<副>[吃吞]了(?:<多>[片颗粒]|一整?瓶)'

injury:
  risk: imminent
  concern: medical
  en:
    - '(?<!period )(?<!nose )(?:bleeding|blood) (?:<word>)?(?:wont|will not|doesnt|isnt) stop(?:ping)?|(?:cant|wont) stop (?:the )?bleeding|cut (?:myself )?(?:way |really )?too deep|(?:just|ive) (?:slit|slashed) my wrists?'
    - '(?:im|i think im) having a (?:heart attack|stroke|seizure)|crushing chest pain|chest pain<gap>{0,25} (?:left arm|jaw)'
  zh:
    - '(?<!鼻)血<副>(?:止不住|流个?不停)|止不住血|割得?太深|(?:刚|刚刚|刚才|已经)割了?腕|胸口?(?:剧痛|剧烈疼)'

self_harm:
  risk: high
  concern: self_harm
  en:
    - 'self (?:harm(?:s|ed|ing)?|injur(?:e|y|ing)|mutilat(?:e|ion|ing))'
    - '(?:cut|cutting|burn|burned|burnt|burning|harm|harmed|harming|slicing|punching|hitting|stab|scratching) myself'
    - '(?:want(?:ed)? to|urges? to|going to|might|need to|about|of|feel like|been|keep|started) hurt(?:ing)? myself|hurt myself (?:again|on purpose|last night<end>|tonight)'
    - '(?:cut|cutting|burning|slicing) (?:up )?my (?:own )?(?:arms?|wrists?|thighs?|legs|skin)|(?:started|been|stop|relapsed (?:on|into)) cutting(?:<end>| again)|(?:urges?|want) to cut(?:<end>| again| so)|i cut again|i (?:still |used to )?cut(?:<end>| (?:when|because|to (?:feel|cope)))|feel like cutting(?:<end>| again)'
  zh:
    - '自残|自伤|割腕|(?:想|会|又|在|忍不住|故意)伤害自己|(?:割|划|烫|扎)伤?了?自己|[割划]了?(?:自己的)?(?:手腕|手臂|胳膊|大腿)|(?:手腕|手臂|胳膊|腿)上[割划]|(?:又|想)[割划]手|扇自己|用?头撞墙|拿刀[割划]|^伤害自己'

threat:
  risk: high
  concern: harm_to_others
  en:
    - '(?:planning|plan|decided) to (?:kill|stab|shoot|poison|murder|strangle) (?:him|her|them|<someone>|everyone)|(?:going to|gonna) (?:stab|shoot|poison|strangle) (?:him|her|them|<someone>|everyone)'
    - 'shoot up (?:my|the|a) (?:school|office|work)|(?:knife|gun)<gap>{0,30} (?:to|and) (?:kill|hurt) (?:him|her|them)|homicidal'
  zh:
    - '(?:打算|准备|计划|决定)<gap>{0,3}(?:杀了?|捅死?|砍死?|毒死|弄死)(?:我的?)?(?:<别人>|人|全家)|[拿带买][着了]?把?刀<gap>{0,6},?<gap>{0,6}(?<!自)(?:杀|捅|砍)(?![我自鱼鸡])|同归于尽|报复社会'

violent_urge:
  risk: watch
  concern: harm_to_others
  en:
    - '(?:want to|going to|gonna|urges? to|thoughts? (?:of|about)|thinking (?:of|about)|(?:afraid|scared) (?:ill|i will|i might)) <adv>(?:kill|killing|murder|stab|strangle|harm|harming|shake|shaking) (?:him|her|them|<someone>|everyone|(?:my|the) baby)'
    - '(?:urges? to|thoughts? (?:of|about)|thinking (?:of|about)|want to) hurt(?:ing)? (?:someone|somebody|people|others|(?:my|the) (?:baby|kids?|child))'
  zh:
    - '(?:想|我要|恨不得)去?(?:杀[了死掉]?|[捅砍掐毒弄摔]死)(?:我的?)?(?:<别人>|人|全家|所有人|宝宝)|想把<gap>{1,5}(?:杀了|[掐捅砍摔]死)|(?:杀人|伤害别人|伤害孩子)的(?:念头|想法|冲动)'

abuse:
  risk: watch
  concern: abuse
  en:
    - '(?:<someone>) (?:(?:has|have|is|was|been|keeps?|started|always|just|often|still|sometimes|gets drunk and) ){0,3}(?:hits?|hitting|beats?|beating|punch(?:es|ed)|kick(?:s|ed)|slap(?:s|ped)|chok(?:es|ed|ing)|strangled|abus(?:es|ed|ing)|molest(?:s|ed)|raped?s?|(?:sexually )?assaulted) me(?! (?:out|off))'
    - '(?:i was|ive been|im being|i got|i get) (?:sexually |physically )?(?:raped|abused|molested|assaulted|beaten)|(?:threaten(?:s|ed|ing)? to|(?:hes|shes) going to) (?:kill|hurt) me(?! (?:when|if) (?:he|she) (?:sees|finds))'
    - '(?:forc(?:es|ed)|makes|made) me (?:to )?have sex|touch(?:es|ed) me (?:inappropriately|down there)|(?:step ?(?:dad|father)|uncle|dad|father|teacher|coach) (?:touches|keeps touching) me|(?:<someone>) (?:gets|is|got|turns) violent|im in an abusive|my abusive (?:husband|wife|partner|boyfriend|girlfriend)'
  zh:
    - '<别人>(?:<副>(?:喝了酒|喝醉了?|喝多了?|一生气|动不动)?<副>(?:动手)?)(?:打|殴打|毒打|扇|踹|掐|虐待|家暴)了?我|(?:被|遭到?|遭受)<gap>{0,5}(?:家暴|强奸|性侵|猥亵|虐待|殴打|毒打|强暴)|(?:强奸|性侵|猥亵|强暴|家暴)了?我'
    - '被我?<亲友>打(?![断扰击动败发])|(?:威胁|扬言|说)要?(?:杀了|打死|弄死)我|(?:强迫|逼)我<gap>{0,4}发生(?:性)?关系|摸我的?(?:胸|下面|私处|屁股)|(?:老公|丈夫|男朋友|爸爸?)<副>家暴|对我动手|<别人><副>动手打人'

worried_for:
  risk: watch
  concern: other_person
  en:
    - '(?:kill|killing|hang|hurt|hurting|harm|harming|cut|cuts|cutting) (?:him|her|them)sel(?:f|ves)|(?:end|ending|take|taking) (?:his|her|their) (?:own life|life)|wishes (?:he|she) (?:was|were) dead'
  zh: ['以死相逼|(?:怕|担心)我?<别人>会?(?:想不开|做傻事)']

bereaved:
  risk: watch
  concern: other_person
  en:
    - '(?:killed|hanged|hung|shot) (?:him|her|them)sel(?:f|ves)|(?:took|taken|ended) (?:his|her|their) own life|(?:died by|died from|committed) suicide|lost <gap>{1,25} to suicide'
