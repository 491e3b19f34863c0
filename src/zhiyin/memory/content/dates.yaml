# How days are named. The earliest match in a text wins, then the longest.
forms:
  named:
    - '\b(?P<name><named_day>)\b(?!''s)<hour>'
    - '(?<![如至当之以提面目然最先向往])(?P<name><某天>)<钟点>'
  weekday:
    - '\b(?<!every )(?:on |by )?(?:(?P<shift><shift>) )?(?P<weekday><weekday>)\b(?!''s)(?! (?:after|before))<hour>'
    - '\b(?:on )?(?P<weekday><weekday>) (?:of )?(?P<shift><shift>) (?P<week>week)\b<hour>'
    - '\b(?P<shift><shift>) (?P<week>week) (?:on )?(?P<weekday><weekday>)\b<hour>'
    - '(?<![每个一两三])(?:(?P<shift><偏移>)个?)?(?:周|星期|礼拜)(?P<weekday><周几>)(?![次直定点起])<钟点>'
  offset:
    - '\bin (?:about |just |exactly )?(?P<count>\d{1,2}|<count>) (?P<unit><unit>)\b(?:''? time)?'
    - '\b(?P<count>\d{1,2}|<count>) (?P<unit><unit>) (?:from (?:now|today)|(?P<ago>ago))\b'
    - '(?<![\d第十几])(?P<count>\d{1,3}|<数>)个?(?P<unit>天|周|星期|礼拜|(?<=个)月)[之以]?(?:后|(?P<ago>前))'
    - '(?:再?过|还有|还剩)(?P<count>\d{1,3}|<数>)个?(?P<unit>天|周|星期|礼拜|(?<=个)月)'
    - '(?P<count>半)(?P<unit>个月)[之以]?(?:后|(?P<ago>前))'
  calendar:
    - '\b(?:on |by )?(?:<weekday>,? )?(?P<month><month>)\.? (?:the )?(?P<day>\d{1,2})(?:st|nd|rd|th)?\b(?:,? (?P<year>\d{4})\b)?<hour>'
    - '\b(?:on |by )?(?:<weekday>,? )?(?:the )?(?P<day>\d{1,2})(?:st|nd|rd|th)? (?:of )?(?P<month><month>)\b(?:,? (?P<year>\d{4})\b)?<hour>'
    - '(?:\bon )?(?<!\d)(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?!\d)'
    - '(?:(?P<year>\d{4})年|(?P<shift>今|明|去)年)?(?<!\d)(?P<month>\d{1,2}|<数>)月(?P<day>\d{1,2}|<数>(?=[日号]))(?![\d个天次])[日号]?<钟点>'
  day_of_month:
    - '\b(?:on|by) (?:<weekday> )?the (?P<day>\d{1,2})(?:st|nd|rd|th)\b(?! (?:floor|day|try|time|of))<hour>'
    - '(?:(?P<shift><偏移>)个?月的?|(?<![\d第月十]))(?P<day>\d{1,2}|<数>)号(?![线楼房床门馆院码位选])<钟点>'
  month_end:
    - '\b(?:at |by )?the end of (?:(?:the|(?P<shift><shift>)) month|(?P<month><month>))\b'
    - '(?:(?P<shift><偏移>)个?|(?P<month>\d{1,2}|<数>))?月月?[底末]'
  named_month:
    - '\bin (?P<month><month>)\b(?! (?:of )?\d)'
    - '(?:(?P<shift>今|明|去)年)?(?<![\d年十])(?P<month>\d{1,2}|<数>)月份?'
  week:
    - '\b(?P<shift><shift>) week\b(?!''s)'
    - '\bthe week (?P<shift>after next)\b'
    - '(?P<shift><偏移>)个?(?:周|星期|礼拜)(?!围)'
  weekend:
    - '\b(?:(?P<shift><shift>)|(?:at|on|over) the) weekend\b'
    - '(?<![每个])(?:(?P<shift><偏移>)个?)?周末'
  month:
    - '\b(?P<shift><shift>) month\b(?!''s)'
    - '(?P<shift><偏移>)个?月'

en:
  months: January February March April May June July August September October November December
  weekdays: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
  day: on {weekday} {day} {month} {year}
  weekend: on the weekend of {day} {month} {year}
  week: in the week of {day} {month} {year}
  month: in {month} {year}
  noted: '{text} ({date})'
  said: '{text} (said {date})'
  today: earlier today
  yesterday: yesterday
  lately: on {weekday}
  this_year: on {day} {month}
  other_year: on {day} {month} {year}
zh:
  months: 1 2 3 4 5 6 7 8 9 10 11 12
  weekdays: 周一 周二 周三 周四 周五 周六 周日
  day: '{year}年{month}月{day}日（{weekday}）'
  weekend: '{year}年{month}月{day}日那个周末'
  week: '{year}年{month}月{day}日那一周'
  month: '{year}年{month}月'
  noted: '{date}：{text}'
  said: '{text}——{date}说的'
  today: 今天
  yesterday: 昨天
  lately: '{weekday}'
  this_year: '{month}月{day}日'
  other_year: '{year}年{month}月{day}日'
