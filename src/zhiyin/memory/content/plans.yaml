# Events and intentions, in the form of facts.yaml. Patterns read the clause with its date taken out.
#   tense   `future` or `past`: a date is needed, on that side of today; `open`: a date may be given
#   moved   it also ends the same event as told before
- kind: event
  tense: future
  moved: yes
  importance: 4
  en:
    - '{value} {date}'
    - '(?:my|the|our) (?P<value><occasion>)(?: (?:is|was|got|has been))? <adv>(?:moved|postponed|rescheduled|pushed(?: back)?|brought forward) (?:to|until|for)<end>'
  zh:
    - '{date}{value}'
    - '(?:我的?)?(?P<value>(?P<who><事件>))(?:时间)?被?(?:改|推迟|延期|提前|挪|推)[到至在成]了?<止>'
- kind: event
  tense: future
  importance: 4
  en:
    - '{value} {date}'
    - '(?:<have>|<im>(?:having|taking|sitting|giving|doing|running|attending|going (?:to|on|for|in for))(?: have)? |i(?:''ll| will) (?:have|be having) |i (?:have|need) to (?:give|take|do|sit|attend|go to) |i (?:start|take|sit) |<im>starting )(?:(?:an?|my|the|this|our|another|two|three) )?(?P<value><occasion>)<occasion_end>'
    - '(?:my|our|the(?= (?:<w> )?(?:exam|interview|surgery|funeral|deadline))) (?!<kin>(?:''s)? (?!wedding|funeral))(?P<value><occasion>)(?: (?:with|at|for) (?:<org>|(?:my|the) <w>))?(?:''s| is| are| starts?| will be)(?: (?:due|coming up|scheduled(?: for)?|set for))?<end>'
    - 'is my (?P<value><occasion>)<occasion_end>'
    - '(?:<im>|i(?:''m| am)? )?(?:(?:so|really|pretty|super) )?(?:nervous|anxious|worried|scared|stressed|excited|terrified|freaking out|dreading|studying|preparing)(?: (?:about|for|of))? (?:my|the) (?P<value><occasion>)<end>'
    - '(?:big |job |final |math )(?P<value>(?P<who>exam|interview|presentation))<end>'
    - '(?:<im>|we''re |we are )(?P<value>(?P<who>moving)(?: house| out| to <place>)?)<end>'
    - '<have>(?:an?|my) (?P<value><occasion>) due<end>'
  zh:
    - '{date}{value}'
    - '<我>(?:就|还|得|要|将|会|需要|马上|就是|是|约了|安排了|第一[天次]){0,3}(?:有|去|参加|做|进行|动|开始|办){0,2}(?:一?[个场次门台])?(?:很?重要的|大|小|<亲友>的(?=婚礼|葬礼))?(?P<value>(?:(?![不没别想陪帮他她你的了要有去是就还我和跟给完怕因为在看送等监备复准又也])<字>){0,4}?(?P<who><事件>))(?!的|完)<止>'
    - '<我>(?:就|得|要){0,2}(?P<value>去(?:<地名>|<公司>|医院|学校)(?:参加|做)?(?P<who><事件>))<止>'
    - '(?:我的?)?(?P<value>(?P<who><事件>))(?:时间)?(?:就?在|就?是|定在|安排在)了?<止>'
    - '<我>就?是我的?(?P<value>(?P<who><事件>))(?:的日子)?<止>'
    - '<我>(?:很|好|有点|特别)?(?:担心|害怕|紧张|在准备)的(?P<value>(?P<who><事件>))<止>'
    - '(?P<value>(?P<who><事件>))(?:就要|就)?(?:开始|到)了<止>'
    - '的(?P<value>(?P<who><事件>))(?:让我|我)'
- kind: event
  slot: event.trip
  tense: future
  importance: 3
  en:
    - '{value} {date}'
    - '(?:<im>|we''re |we are )(?P<value>(?:flying|going|travell?ing|driving|heading) (?:back )?to <place>|(?:flying|going) home(?= ?(?:for|to)))(?:<loose_end>|(?= to ))'
  zh:
    - '{date}{value}'
    - '<我>(?:就|得|要){0,2}(?P<value>(?:去|飞|回|搬去|搬到)<地名>玩?)<止>'
- kind: event
  slot: event.appointment
  tense: future
  importance: 3
  en:
    - '{value} {date}'
    - '<im>(?P<value>seeing (?:my|a|the) (?:new )?(?:doctor|dentist|therapist|psychiatrist|counsell?or|gp|specialist))<loose_end>'
- kind: event
  slot: event.celebration
  tense: future
  importance: 4
  en:
    - '{value} {date}'
    - '(?:<im>|we''re |we are )(?P<value>getting married|graduating)<loose_end>'
    - '(?:it''?s|is) (?P<value>my birthday)<end>'
    - '(?P<value>my birthday) is<end>'
  zh:
    - '{date}{value}'
    - '就?是?(?P<value>我的?生日|我过生日)<止>'
- kind: event
  tense: past
  importance: 2
  en:
    - '{value} {date}'
    - '(?:i <adv>(?:had|took|sat|gave|went (?:to|on|for))) (?:(?:an?|my|the|our) )?(?P<value><occasion>)<occasion_end>'
    - 'my (?!<kin>)(?P<value><occasion>) was<end>'
  zh:
    - '{date}{value}'
    - '<我>(?:(?:参加|做|去)了|做完了?|去(?=.{2,4}了))(?:一?[个场次])?(?P<value>(?P<who><事件>))<止>'
- kind: event
  ended: yes
  importance: 2
  en:
    - 'Called off: {value}'
    - '(?:my|the|our) (?!<kin>)(?P<value><occasion>)(?: (?:is|was|got|has been)) <adv>(?:cancell?ed|called off|postponed)<end>'
    - '(?:i|they) <adv>(?:cancell?ed|called off) (?:my|the|our) (?P<value><occasion>)<end>'
  zh:
    - '{value}取消了'
    - '(?:我的?|的|我把)?(?P<value>(?P<who><事件>))被?(?:取消|推迟|延期)了<止>'
    - '<我>不用?去?(?P<value>(?P<who><事件>))了<止>'
- kind: promise
  tense: open
  importance: 3
  en:
    - I plan to {value} {date}
    - '(?:i think )?(?:i''ll|i will|<im>(?:going to|gonna|planning to|determined to)|i (?:plan|intend|promise) to|(?:i|<ive>) ?(?:decided|promised myself) to|i promised? (?:myself )?i''(?:ll|d)|my (?:goal|plan) is to) <adv>(?P<value>(?:(?:try|start)(?: to| and)? )?<act><rest>)'
  zh:
    - 我打算{date}{value}
    - '(?:从?(?:开始|起))?<副>(?:我<副>(?:从?(?:开始|起))?(?:(?:一定)?会(?=试|尝试|努力|尽量|坚持|开始|去|找)|一定要?|要(?=开始|坚持|早|戒|去|给)|答应自己|保证|(?=试试|试着))|我?<副>(?:打算|决定|计划|准备|下定决心)了?要?)从?(?:开始|起)?(?P<value>(?:(?![的得了让])<字>){0,9}?<行动><字>{0,10}?)<止>'
# Someone close is under a doctor's hands.
- kind: event
  slot: event.relative
  tense: open
  about: yes
  importance: 4
  en:
    - '{value} {date}'
    - '(?P<value>my <relative>(?:(?:(?:''s| is| will be)? (?:having|getting|starting|going in for|due (?:to have|for)|scheduled for|booked in for|waiting for)| has| needs| starts| will have| has to have| goes in for|''s got) (?:(?:an?|his|her|major|big|another|open) ){0,2}<procedure>|''?s <procedure>(?= is\b)))\b'
  zh:
    - '{date}{value}'
    - '(?P<value>(?:我们?家?的?)?(?P<who><亲友>)的?(?:就|又|还|得|要|将|需要|马上|准备|正在|在|去|开始|去医院){0,3}(?:做一?[个次台场]大?|做(?=化疗|放疗|复查))?(?:<诊治>))(?=<止>|[定就是在])'
- kind: event
  slot: event.relative
  tense: past
  about: yes
  timeless: yes
  importance: 3
  en:
    - '{value} {date}'
    - '(?P<value>my <relative> <adv>(?:had|started|went in for) (?:(?:an?|his|her|major|big|another|open) ){0,2}<procedure>)\b'
  zh:
    - '{date}{value}'
    - '(?P<value>(?:我们?家?的?)?(?P<who><亲友>)刚?(?:[做动][了完]一?[个次台]?)(?:<诊治>))<止>'
