assess: Assess the message above.
reading: "They measured {reading}. Take it only as a hint of how stirred up they are, and read nothing medical into it."
heart_rate: "a heart rate of {value}"
hrv: "a heart rate variability of {value} ms"
assessment: "Feeling: {emotion}, {intensity} out of 10. Preference: {preference}."
limits: "Limits: {limits}"
conceptualise: "Suggested target: {target}. Suggested techniques: {suggested}.\nTechniques to choose from:\n{techniques}"
aim: "Aim: {target}."
block: "{number}. {part}, {seconds} seconds. {about}"
parts:
  opening: "Name what they came with."
  integration: "Connect the practice with their situation."
  closing: "Bring it to a gentle end."
plan: "Blocks:\n{blocks}"
rejected: "Your last plan was turned down. Change this:"
review: Review the plan in the notes below.
guide: "Write the block in the notes below ({part}; tone: {tone}), in about {lines} lines and {length} words in all."
named: Say their name once.
unnamed: Don't use a name.
notes:
  name: "Their name: {text}"
  situation: "Their situation: {text}"
  sensations: "In their body: {text}"
  thoughts: "Their thought: {text}"
  issue: "Core issue: {text}"
  outline: "Plan for this block: {text}"
  before: "Already spoken (don't repeat it): {text}"
  draft: "Draft:\n{text}"
  report: "From their earlier meditations: {text}"
withheld: They have been through something hard, which is not to be retold.
analyse: Describe the pattern.
rated: "{emotion}; {situation}; {techniques}; tension {before} to {after}; relevance {relevance} of 5{worse}"
worse: "; felt worse"
