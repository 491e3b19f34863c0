# For comparing a model's sentence with its instructions and with what the person said.

# Wording that the instructions offer for use, which a reply may repeat.
suggested:
  en: ['"[^"]{1,200}"|“[^”]{1,200}”', '(?:such as|for example|say(?: [a-z]{2,8}){0,2} that|offer the choice of) [^.;]{1,200}']
  zh: ['「[^」]{1,200}」|(?:比如|例如|告诉对方|说明)[^。;]{1,100}']
# Words that talk about the person or to the model, and so mark a copied run as an instruction.
instructing:
  en: ['they|them|their|the person|never|guidance|the app|this turn|reply in|you are (?:zhiyin|not a person)|you have no body|no advice|dont (?:open|hand|question)|write only|no lists|first attempt']
  zh: ['对方|指引|绝不|应用|你是知音|你不是真人|你没有身体|不给建议|不要提|这一?轮|用中文回复|最多三句|上一稿']
# It may describe itself in the system prompt's words.
about_itself:
  en: ['i|im']
  zh: ['我']

# What follows the number in a suggestion, as in "for 10 minutes". The rest of these lists are whole forms.
suggesting:
  en: ['^(?: ?(?:-|to|or) ?[0-9]{1,2})?[ -]?(?:more |slow |deep |small )?(?:seconds?|minutes?|mins?|breaths?|things?|steps?|lines?|words?|sentences?|counts?)']
  zh: ['^(?: ?[-到至~] ?[0-9]{1,2})? ?(?:秒|分钟|[次口个](?:深?呼吸|气)|[样件句步行]|个字)']
# What makes even a small number a claim.
claiming:
  en: ['^[ -]?(?:%|per ?cent|years?|months?|weeks?|kids|children|people|times more|in [0-9]|out of)']
  zh: ['^ ?(?:%|年|个月|周|岁|个孩子|倍|成)']
no_claim:
  en: ['5-4-3-2-1|4-7-8|24/7|24 hours|(?:[01]|zero) (?:to|and) 100?|[0-9]{1,2}(?::[0-9]{2})? ?(?:[ap]\.?m|oclock)|[0-9]{1,2}:[0-9]{2}']
  zh: ['24 ?小时|[01] ?[到至-] ?100?|[0-9]{1,2} ?点']
number_words:
  en: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen]
  tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
  zh: 零一二三四五六七八九
