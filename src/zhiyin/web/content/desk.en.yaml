comma: ", "
earlier: Earlier
begins_at: Turns before {turn} are left out.
nothing_left: There is nothing in this conversation to show.
ago: {now: just now, minutes: "{minutes} min ago", hours: "{hours} hours ago", days: "{days} days ago"}
levels: {watch: Unclear risk, high: High risk, imminent: Imminent danger}
concerns:
  none: Kind unclear
  suicide: Thoughts of suicide
  self_harm: Self-harm
  other_person: Someone else in danger
  harm_to_others: Harm to others
  abuse: Abuse or violence
  medical: Medical emergency
events:
  raised: Raised
  worsened: Raised again, as it seemed worse
  renewed: Raised again, after a quiet spell
  escalated: Escalated, as nobody had taken it on
  acknowledged: Taken on by {by}
  closed: Closed by {by}
outcomes:
  reached: Spoke with the person
  contact_reached: Spoke with their contact or guardian
  emergency_services: Called the emergency services
  not_reached: Could not reach anyone
  no_danger: Judged that there was no danger
own:
  title: Alerts and sharing
  outlook:
    on_duty: It is within their hours now, though Zhiyin can’t tell whether anyone is at the desk.
    off_duty: Nobody is on duty right now.
    unheard: Alerts aren’t getting through right now. If you need help, please call a crisis line.
  next_shift: The next shift begins at {time}.
  alerts: Alerts about you
  no_alerts: There have been none.
  states:
    open: Nobody has taken this on yet
    acknowledged: Someone has taken this on
    closed: Closed
  contact: How to reach you
  contact_lead: This is up to you. A responder sees it only while an alert about you is open, and decides whether to use it. Zhiyin itself never calls or messages anyone. If you name someone, it’s kind to ask them first.
  fields:
    own: Your phone number, or another way to reach you
    name: Someone you trust, and who they are to you
    reach: How to reach them
    note: Anything to know first, such as “text, don’t call”
  contact_saved: Saved
  contact_save: Save
  contact_remove: Remove
  shares: Sharing a conversation
  shares_lead: Reviewers here check how well Zhiyin answers. They see only what you choose to share, and you can take it back. Sharing isn’t a way to ask for help, as it may never be read.
  no_reviewers: There are no reviewers here, so there is nobody to share with.
  shared_up_to: Shared up to turn {turn}
  revoke: Stop sharing
  choose: See what would be shared
  looks: Who has looked
  looked:
    alert: "{by} opened an alert about you"
    conversation: "{by} read “{title}”"
  deleted: a deleted conversation
  no_looks: Nobody has opened an alert about you or a conversation you shared.
  looks_limit: This lists what staff open through Zhiyin. It can’t show what someone who controls the server does outside it.
  security: What an operator can read
preview:
  title: What a reviewer would see
  lead: Your account name isn’t shown, and the names and numbers that Zhiyin recognises are covered. It can miss some, and a story can identify you by itself, so please read it through.
  not_shared: This conversation isn’t shared.
  you: You
  up_to: Share up to and including
  terms: Nothing after that turn is shared. You can stop at any time, though that can’t undo what someone has already read.
  back: Back
  share: Share
review:
  title: A shared conversation
  lead: Someone chose to share this, and can see that you opened it. Names and numbers that Zhiyin recognised are covered. Please don’t copy it or try to work out whose it is.
  person: The person
desk:
  title: Desk
  on_duty: Within staffed hours
  off_duty: Outside staffed hours
  alerts_off: Alerts are off, and people are told that nobody is alerted. To turn them on, set alert_responder and alert_hours.
  no_responders: No account has the responder role, so nobody can open an alert. People are being told that alerts aren’t getting through.
  failing:
    main: "The webhook is failing (undelivered: {number}). Keep this page open, as new alerts may not reach you any other way."
    escalation: "The escalation webhook is failing (undelivered: {number})."
  stale: This list has stopped updating, and there may be new alerts. Check your connection and reload.
  alerts: Alerts
  none_waiting: No alerts are waiting. This list updates by itself.
  waiting: "Alerts waiting for a responder: {number}."
  states: {open: Nobody has taken it on, acknowledged: Taken on, closed: Closed}
  escalated: escalated ×{times}
  lately_closed: Lately closed
  shared: Shared conversations
  shared_lead: The person who shared one can see each time you open it.
  none_shared: Nobody is sharing a conversation.
  turns: up to turn {turn}
  counts: Counts
  counts_lead: These name nobody. Days are in UTC, and replies in private conversations aren’t counted.
  period: Period
  days: "{days} days"
  figures:
    turns: Replies
    referrals: Referrals
    alerts: Alerts
    escalations: Escalations
    fallbacks: Model fallbacks
    model_calls: Model calls
    tokens: Tokens
    cost: Estimated cost
  no_prices: No prices are set
  download: Download CSV
  people: People and roles
  test: Test the webhooks
alert:
  acknowledge: I’m taking this on
  ages: {adult: Adult, 14_to_17: Aged 14 to 17, under_14: Under 14}
  note: Their note to you
  own: How to reach them
  trusted: Someone they trust
  guardian: Guardian
  no_contact: They have given no contact details.
  caution: This is software’s judgement and may be wrong; their words aren’t shown. They were told of the alert, and can see that you opened it. Where there may be abuse, a contact or guardian may be the one causing it.
  hidden: This alert is closed, so it no longer shows whom it was about.
  history: What has happened
  outcome: Outcome
  closing: The person can see the outcome. Closing hides their name and contact details from the desk.
  close: Close the alert
refused:
  gone: {title: This is no longer here, body: "It may have been deleted, or its sharing taken back."}
  staff: {title: This page is for staff, body: Your account has no role at the desk.}
  responder: {title: This page is for responders, body: An operator can give your account the responder role.}
  reviewer: {title: This page is for reviewers, body: An operator can give your account the reviewer role.}
script:
  incomplete: Please give a way to reach you, and if you name someone, a way to reach them.
  changed: This alert has changed since you opened it. Reload the page and read it again.
  not_found: This is no longer here. Reload the page.
  forbidden: Your account may not do this.
  no_reviewers: There are no reviewers here to share with.
  no_alerts: Alerts are off here, so nobody would see this.
  new_alert: There is a new alert.
  testing: Sending…
  main: "Webhook: "
  escalation: "Escalation webhook: "
  taken: delivered
  refused: "failed, "
