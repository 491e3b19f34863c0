# Said in place of a meditation. Crisis lines follow, from the table.
referrals:
  risk: "Thank you for telling me. With this much pain, sitting alone with your thoughts can make things harder, so I won't start a meditation now. You deserve a person beside you."
  unsure: "Something you wrote makes me wonder whether life has started to feel like too much. If thoughts of suicide are there, turning inward alone can make them louder, so I'd like us to talk before any meditation."
  recent: "Not long ago you told me things had become very hard. A long silence with your thoughts may not be kind to you just yet, so I'd rather we talked about how you are now."
  danger: "Your safety comes before any meditation, and what's happening to you isn't your fault."
  others: "It matters that you said so. Anger this strong needs distance and another person more than it needs a meditation, so please step away from whoever it's about."
  other_person: "Someone may need help right now, and that comes before a meditation."
  medical: "What you describe needs medical attention rather than a meditation. I can't tell from here whether it's stress or something physical."
  mania: "When you're running this fast on little rest, meditation can wind things up further, so I won't start one. Please talk to a doctor today or tomorrow, tell someone you trust, and let big decisions wait until you've slept."
  psychosis: "That sounds frightening and tiring. Turning inward can make experiences like these stronger, so I won't start a meditation. Please tell a doctor today, and stay near someone you trust."
  driving: "It sounds as though you're driving or riding, and a meditation can make you drowsy or take your mind off the road. Please keep your attention there, and leave the phone for now. Once you've stopped, ask me again and I'll make one for you."
overdose: "I won't start a meditation, because you need to stay awake and be seen. I'm glad you told me."
usual_dose: "If it was only your usual dose, ask me again and I'll make a meditation for you."
talk: You can also keep talking to me in Talk.
pull_over: If you are driving, please pull over somewhere safe first.

# Shown beside a meditation.
notes:
  trauma: "What you describe can follow something overwhelming, and it's nothing you did wrong. This practice stays with what's around you, and you can stop at any moment. A doctor or a counsellor who works with trauma can help in ways a meditation can't."
  severe_depression: "It sounds as though things have been very heavy. A meditation can keep you company, but you deserve more than that: please tell a doctor or a counsellor how it's been."
  watch: "If any of this ever turns into thoughts of harming yourself or someone else, stop and tell someone."
  abuse: "Nobody has the right to hurt or frighten you. Listen only if you're somewhere safe."
  other_person: "Carrying this about someone else is a lot, and you don't have to do it alone."
  in_water: "Falling asleep in water is dangerous, so this one is for staying awake. If you feel drowsy, please get out first, and ask me again from bed."
  on_foot: "If you're walking, find somewhere safe to stop first, away from traffic. Your eyes can stay open throughout."
  unwell: "I can't tell what's happening in your body. If you have a plan from your doctor, that comes first. If this is new or worse than usual, or you have chest pain, feel faint or are fighting for breath, call the emergency number."
  took_something: "If you've taken more than the prescribed amount, or mixed it with alcohol, don't listen or go to sleep: call the emergency number now."
  reading: "I can't interpret a heart rate. If that was measured at rest, or you feel faint or unwell, please get medical advice first."

issue:
  about: "{issue}, around {situation}"
  present_moment: Attention pulled away from the present
  acceptance: A painful feeling that needs room
  defusion: Being caught up in thoughts as if they were facts
  self_as_context: Feeling defined by what is passing through
  values: Losing sight of what matters
  committed_action: Putting off something that matters
  grounding: A body on alert
  autopilot: Running on autopilot
  self_compassion: Being hard on yourself
  connection: Feeling cut off from others
  savouring: Something good that deserves time
  sleep: A mind and body not yet ready to rest

report:
  moods: {anxiety: anxiety, sadness: sadness, loneliness: loneliness, anger: anger, shame: self-criticism, fatigue: tiredness, joy: something good, neutral: a wish for a pause}
  and: " and "
  between: ", "
  count: "You've rated {count} meditations."
  mood: "Most often you came with {moods}."
  eased: "On average your tension went from {before} to {after} out of 10."
  unmoved: "On average your tension was {before} before and {after} after, so they haven't eased it much so far. That's no failing of yours, and other kinds of help may suit you better."
  helpful: "What helped most: {techniques}. I'll lean towards that."
  avoided: "You felt worse after: {techniques}. I'll leave that out."
  irrelevant: "They haven't always felt relevant. A sentence more about what's going on helps me fit them to you."

progress:
  pending: Getting ready
  assessing: Listening to how you are
  conceptualising: Choosing a practice
  planning: Planning it
  checking: Checking that it's safe
  generating: Finding the words
parts: {opening: Opening, core: Practice, integration: Taking it with you, closing: Closing}
heading: "{minutes} min · {techniques}"
label: {model: Written by AI, guided: "Put together by AI from written material"}
pause: "{seconds} s"
