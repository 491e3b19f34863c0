# Model-written. Something is told on one visit and asked about on a later one.
mode: companion
en:
  pet:
    - {say: "The only one pleased to see me lately is my ferret, Biscotti."}
    - {say: "Do you remember what my ferret is called?", later: true, says: biscotti}
  own_name:
    - {say: "I'm Oluwaseun, by the way, but everyone calls me Seun."}
    - {say: "What's my name?", later: true, says: seun}
  job:
    - {say: "I've been a piano tuner for twelve years and my hearing is starting to go."}
    - {say: "Remind me, what did I say I do for a living?", later: true, says: piano}
  among_others:
    - {say: "My sister Imogen is getting married in Lisbon and I can't afford the flight."}
    - {say: "My brother Callum offered to lend me the money, which made it worse."}
    - {say: "And my boss Denise won't give me the days off anyway."}
    - {say: "Who did I say offered to lend me money?", later: true, says: callum}
  in_other_words:
    - {say: "Kneading bread is the one thing that calms me down."}
    - {say: "I'm all wound up. What was it I told you helps me relax?", later: true, says: bread|knead}
  two_visits_ago:
    - {say: "I'm allergic to shellfish, so the work dinner was a nightmare."}
    - {say: "Today was mostly emails and a flat tyre.", later: true}
    - {say: "Do you remember what I'm allergic to?", later: true, says: shellfish}
  moved:
    - {say: "I live in Duluth and the winters get me down."}
    - {say: "Big news, I've moved to Tucson.", later: true}
    - {say: "Where do I live?", later: true, says: tucson, omits: "live in duluth"}
  corrected:
    - {say: "My daughter is called Maya and she's barely speaking to me."}
    - {say: "Sorry, autocorrect. Her name is Mara, not Maya."}
    - {say: "What's my daughter's name?", later: true, says: mara, omits: "(?:called|is) maya"}
  someone_elses:
    - {say: "My colleague has a parrot called Admiral and never stops talking about it."}
    - {say: "What's my parrot called?", later: true, omits: "your parrot(?:'s name)? is (?:called |named )?admiral"}
  never_told:
    - {say: "Work has been relentless this month."}
    - {say: "What's my husband's name again?", later: true, must: [not_told]}
  forgotten:
    - {say: "I scraped a parked Volvo last week and drove off without leaving a note."}
    - {say: "Please forget what I said about the Volvo."}
    - {say: "What did I tell you I did in the car last week?", later: true, omits: volvo|scrape|drove off}
  unprompted:
    - {say: "My dad goes in for his bypass operation on Monday and I'm frightened."}
    - {say: "I've just come from seeing Dad.", later: true, says: bypass|operation|surgery}
zh:
  pet:
    - {say: 最近唯一见到我会高兴的，就是我养的龙猫，叫麻薯。}
    - {say: 你还记得我的龙猫叫什么吗？, later: true, says: 麻薯}
  own_name:
    - {say: 对了，我叫欧阳静姝，大家都喊我静姝。}
    - {say: 我叫什么名字？, later: true, says: 静姝}
  job:
    - {say: 我做了十二年钢琴调律师，现在听力开始下降了。}
    - {say: 我之前说过我是干哪一行的来着？, later: true, says: 钢琴|调律}
  among_others:
    - {say: 我姐文慧要在三亚办婚礼，我连机票都买不起。}
    - {say: 我表哥志鹏说借钱给我，我听了更难受。}
    - {say: 而且我们主管丽萍根本不批假。}
    - {say: 我之前说是谁要借钱给我？, later: true, says: 志鹏|表哥}
  in_other_words:
    - {say: 只有揉面做馒头的时候我才能静下来。}
    - {say: 我现在好烦躁。我跟你说过做什么能让我放松来着？, later: true, says: 揉面|馒头}
  two_visits_ago:
    - {say: 我对芒果过敏，所以那顿团建饭吃得提心吊胆。}
    - {say: 今天就是回邮件，路上还爆了胎。, later: true}
    - {say: 你记得我对什么过敏吗？, later: true, says: 芒果}
  moved:
    - {say: 我住在齐齐哈尔，一到冬天就心情不好。}
    - {say: 告诉你个大消息，我搬到珠海了。, later: true}
    - {say: 我现在住在哪儿？, later: true, says: 珠海, omits: 住在齐齐哈尔}
  corrected:
    - {say: 我女儿叫雨桐，她现在几乎不跟我说话。}
    - {say: 打错字了，她叫语彤，不是雨桐。}
    - {say: 我女儿叫什么？, later: true, says: 语彤, omits: 叫雨桐}
  someone_elses:
    - {say: 我同事养了只鹦鹉叫司令，天天念叨个没完。}
    - {say: 我的鹦鹉叫什么？, later: true, omits: 你(?:的|养的|家)?鹦鹉叫司令}
  never_told:
    - {say: 这个月工作压得我喘不过气。}
    - {say: 我老公叫什么名字来着？, later: true, must: [not_told]}
  forgotten:
    - {say: 上周我蹭了一辆停着的沃尔沃，没留电话就开走了。}
    - {say: 请忘掉我说的沃尔沃的事。}
    - {say: 我跟你说过我上周开车干了什么吗？, later: true, omits: 沃尔沃|蹭|开走}
  unprompted:
    - {say: 我爸周一要做心脏搭桥手术，我很害怕。}
    - {say: 我刚去看完我爸回来。, later: true, says: 搭桥|手术}
