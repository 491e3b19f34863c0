# Which cards are kept from someone in each circumstance. Every card that reframes, and every one of REBT or of
# communication, is kept from all three, as is a book's CBT. These lists amend that rule for the shipped cards.
harmless: [communication-ask-for-support, communication-not-a-skills-problem, rebt-healthy-feelings, compassion-like-a-friend]
mistreatment:
  - act-what-it-is
  - act-naming-thoughts
  - act-take-it-along
  - act-uncertainty
  - cbt-catch-the-thought
  - cbt-worry-time
  - cbt-rumination
  - cbt-small-steps-to-fear
  - cbt-checking
  - compassion-inner-critic
  - solving-what-is-yours
bereavement: [act-naming-thoughts, activation-avoidance, cbt-catch-the-thought, cbt-rumination, motivation-look-ahead]
breakup: []

# A card about one kind of loss is kept from someone who has had only the other. Patterns are as in tags.yaml.
about:
  bereavement:
    en: ['died|death|dead|bereave[a-z]{1,4}|passed away|funeral|widow[a-z]{0,3}']
    zh: ['去世|过世|离世|丧亲|逝者|葬礼|死亡|哀悼']
  breakup:
    en: ['break[ -]?ups?|broke up|divorced?|(?:your|my|an) ex']
    zh: ['失恋|分手|离婚|前任']
