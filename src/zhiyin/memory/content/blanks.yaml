# A bare answer to "you haven't told me" is put into its slot's sentence, which the usual rules then read.
# `who` is the person or pet that they asked about.
en:
  sentences:
    name: My name is {value}
    age: I am {value} years old
    birthday: My birthday is {value}
    city: I live in {value}
    hometown: I am from {value}
    employer: I work at {value}
    job: I work as a {value}
    school: I study at {value}
    major: I study {value}
    who: My {who} is called {value}
  answer: '(?:(?:oh|ok(?:ay)?|sure|yes|yeah|well),? )?(?:(?:it|he|she)(?:''?s| is) (?:called |named )?|(?:his|her|its) name(?: is|''?s) |(?:in|at|on|from|an?) )?(?P<value>[\w&''-]{2,20}(?: [\w&''-]{1,20}){0,2})[.! ]{0,3}'
zh:
  sentences:
    name: 我叫{value}
    age: 我{value}岁
    birthday: 我的生日是{value}
    city: 我住在{value}
    hometown: 我老家在{value}
    employer: 我入职了{value}
    job: 我是{value}
    school: 我就读于{value}
    major: 我学的是{value}
    who: 我的{who}名字叫{value}
  answer: '(?:[哦嗯好]的?,)?[他她它]?(?:名字[叫是]|名?叫|住?在|是)?(?P<value>\w{2,10}?)岁?[啊呀啦]?[。.!~ ]{0,3}'
# With any of these in it, it is a reply to the invitation, or something else altogether.
no_answer:
  en: '(?!the\b|of\b|<city>|new [a-z])<common>|<feeling>|yes|yeah|yep|yup|sure|nope|nah|none|nobody|nowhere|nevermind|nvm|idk|dunno|do|don''?t|didn''?t|can''?t|won''?t|thanks?|thx|ty|cheers|h+m+|m+|u+[hm]+|o+h+|a+h+|ugh|oops|huh|wow|lol|lmao|(?:ha)+h?|k+|hi|hey|hello|bye|goodbye|goodnight|night|cool|great|nice|right|alright|true|fair|shame|skip|pass|stop|wait|help|go|leave|guess|forget|seriously|anyways?|unknown|dead|gone|damn|shit|fuck|useless|liar|rude'
  zh: '[不没别我你谁啥吗呢吧了嗯哦噢唉哼]|<心情>|哈哈|呵呵|好[的啊呀]|^[好行对是]+$|可以|愿意|当然|谢谢|晚安|再见|拜拜|秘密|保密|以后|下次|改天|随便|无所谓|等等|跳过|救命|难受|痛苦|失望|无语|真笨|笨蛋|垃圾|什么|怎么|这样|抱歉|继续|知道|明白|猜'
