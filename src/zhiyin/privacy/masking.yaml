# Tried in this order at each place in a text. Covering too much costs little, since it is put back.
patterns:
  email:
    - '(?<![A-Za-z0-9._%+-])[A-Za-z0-9._%+-]{1,64}[@＠][A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){1,5}'
  # Long numbers that the model needs: dates, spans of years and sums of money.
  ordinary:
    - '(?<![\d-])(?:19|20)\d\d[-./][01]?\d[-./][0-3]?\d(?![-.]?\d)'
    - '(?<![\d-])[0-3]?\d[-./][0-3]?\d[-./](?:19|20)\d\d(?![-.]?\d)'
    - '(?<![\d-])(?:19|20)\d\d ?[-–] ?(?:19|20)\d\d(?![-.]?\d)'
    - '[$£€¥￥]\d{1,9}(?:\.\d\d)?(?![- ]?\d)'
    - '(?<![\d-])\d{1,9}(?:\.\d\d)? ?(?:元|块|dollars|pounds|euros|yuan)'
    # Grounding and breathing are counted: "5-4-3-2-1", "4-7-8".
    - '(?<![\d-])(?:1 2 3 4 5 6 7(?: 8(?: 9(?: 10)?)?)?|(?:10 )?(?:9 )?(?:8 )?7 6 5 4 3 2 1)(?![- ]?\d)'
  id:
    - '(?<!\d)\d{6} ?(?:19|20)\d{6} ?\d{3}[\dXxＸ](?!\d)'  # mainland China
    - '(?<![\d-])\d{3}-\d\d-\d{4}(?![\d-])'  # United States
    - '(?<![A-Za-z])[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D](?![A-Za-z])'  # United Kingdom
    - '(?<![A-Za-z])[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?[A-Z\d]{1,3})?(?![A-Za-z\d])'  # IBAN
    - '(?<![A-Za-z])[A-Z]{1,2}\d{6}(?: ?[(（][\dA][)）])'  # Hong Kong
    - '(?<![A-Za-z])[A-Z]{1,3}\d{6,14}[A-Z]?(?![A-Za-z\d])'  # passports, Taiwan, Singapore, student numbers
    - '(?<![A-Za-z])wxid_[A-Za-z\d]{4,30}'
    - '(?:(?<=微信)|(?<=微信[号是：: ])|(?<=微信号[是：: ]))[A-Za-z][A-Za-z\d_-]{5,19}'
  digits:
    - '[+＋]?[(（]?\d(?:(?:[ .\-–－]|[)）][ -]?| ?[(（])?\d){6,40}'
  spoken:
    - '(?!一二三四五)[零〇幺一二三四五六七八九]{7,20}'

# These are covered only with a capital, so that "I will" and "no hope" still reach the model.
also_words: [
  art, april, august, autumn, bill, bob, brook, chase, chance, dawn, destiny, don, drew, faith, frank, grace,
  grant, guy, happy, he, holly, honey, hope, hunter, jack, joy, june, long, love, lucky, man, mark, max, may,
  miles, pat, patience, penny, ray, rich, rob, rose, sky, so, song, sue, summer, sun, sunny, ten, will, win, you,
]

note:
  en: "Marks such as [NAME_1] or [PHONE_1] stand for details that are kept private. Treat each as the detail itself, copy it exactly where you would write that detail, and never comment on it."
  zh: "[NAME_1]、[PHONE_1] 这类标记代替了需要保密的信息。把它当作那条信息本身，需要写到时原样照抄，不要评论或解释它。"
