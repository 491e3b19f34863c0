beforehand:
  "off": "Nobody is watching your conversations, and nobody is alerted if you seem to be in danger. Zhiyin will give you crisis lines to call, but it cannot send help."
  "on": "Nobody is watching your conversations. If you or someone else seems to be in serious danger, even in a private conversation, Zhiyin raises an alert for {responder}, and tells you that it has. They can see your account name, age band and language, the level and kind of concern, its time, and any contact details that you choose to give. They cannot see what you wrote."
  hours: "They are on duty {hours}. At other times an alert waits unread."
  always: "They are on duty at all hours."
  no_promise: "Zhiyin can miss danger, and an alert doesn't mean that someone will get in touch, so in an emergency please call for help yourself."
in_brief: "If there seems to be serious danger, I raise an alert for {responder}, which shows who you are but not what you wrote; nobody is watching as we talk."
raised:
  on_duty: "So that you know: I've raised an alert for {responder}. It shows who you are and that I'm concerned, not what you wrote. I can't tell when it will be seen or whether anyone will get in touch, so please don't wait for that to reach out."
  off_duty: "So that you know: I've left an alert for {responder}. It shows who you are and that I'm concerned, not what you wrote. Nobody is on duty there right now, so please don't wait for them: call a crisis line or someone you trust."
  held: "So that you know: a fault here is holding up my alert to {responder}, so assume that nobody has seen it. It will go when the fault clears, without what you wrote. Please don't wait for it: call a crisis line or someone you trust."
hours:
  days: ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
  daily: "every day"
  range: "{first} to {last}"
  between_days: ", "
  span: "{days}, {start}–{end}"
  overnight: "{days}, {start} until {end} the next day"
  all_day: "{days}, for 24 hours from {start}"
  closed: "not from {first} to {last}"
  closed_day: "not on {first}"
  between_spans: "; "
  whole: "{spans} ({zone} time)"
