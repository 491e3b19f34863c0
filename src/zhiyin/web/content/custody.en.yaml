periods:
  conversations:
    set: "A conversation, meditation or mood check-in is deleted after {days} days with nothing added, along with what was remembered only from it. Your safety plan, questionnaire scores and corrections to memories stay."
    unset: "Conversations, memories, mood check-ins and meditations stay until you delete them."
  idle_accounts:
    set: "If you are away for {days} days, your account and everything in it are erased. Zhiyin has no way to remind you first."
    unset: "Nothing is erased because you have been away."
  model_calls:
    set: "The record of each model call is kept for {days} days."
  alerts:
    set: "A closed alert, or a record that staff looked at something of yours, is kept for {days} days."
    unset: "Any alerts, and any record that staff looked at something of yours, stay until you erase your data."

data:
  title: Your data
  lead: What you tell Zhiyin is yours. You can take a copy, move it elsewhere, or erase it.
  security: Who can read it
  calls: Model calls made for you
  needs_script: Importing and erasing need JavaScript, which is off in this browser. You can still download a copy.
  export: Take a copy
  export_body: Your conversations, memories, mood check-ins, safety plan, sessions, thought records and meditations. The full export can be imported into another Zhiyin; the reading copy is plain text.
  export_whole: Full export
  export_readable: Reading copy
  export_warning: Neither file is encrypted, so anyone who opens it can read it. On a shared computer, delete it from Downloads afterwards.
  import: Bring data in
  import_body: Choose a full export from any Zhiyin. It is added to what you have here, and nothing is added twice.
  import_choose: Choose a file
  import_fine: "Up to {limit} MB. A chat history in JSON Lines works too. Your name, age band, consents and emergency contact are never taken from a file."
  kept: How long it is kept
  erase: Erase everything
  erase_body: This destroys your encryption key and everything stored under it. Nobody can undo it, so take a copy first if you may want one.
  erase_data: Erase my data
  erase_account: Erase my data and account
  erase_less: "To remove less, delete a single conversation, or have something forgotten:"
  erase_alerts: Any alert about you that is still open goes too, so nobody will be able to act on it.
  erase_care: If you are tidying things away because you are thinking of ending your life, please talk to someone first. This can wait.
  password: Your password
  erase_confirm: Erase for good
  script:
    importing: Importing. A large file can take a few minutes.
    imported: "Imported. New conversations: {conversations}. Messages: {messages}. Memories: {memories}. Meditations: {meditations}."
    nothing_new: Those conversations were already here, so none was added twice.
    skipped: " Left out: {skipped} (blank or system lines, or lines that your safety plan had no room for)."
    data_title: Erase all your data?
    data_body: Every conversation, memory, mood check-in, session, thought record and meditation will be gone for good, and your safety plan too. You stay signed in, and can start afresh.
    account_title: Erase your data and account?
    account_body: Every conversation, memory, mood check-in, session, thought record and meditation will be gone for good, and your safety plan too. Your account is closed, and you are signed out everywhere.
    erased: Everything has been erased. Zhiyin remembers nothing you told it.
    errors:
      truncated: That file is incomplete. Download or copy it again. Nothing was imported.
      newer_format: That file was made by a newer Zhiyin, so this one must be upgraded first. Nothing was imported.
      damaged: That export is damaged or has been edited. Nothing was imported.
      bad_request: That is neither a full export nor a chat history that Zhiyin can read. Nothing was imported.
      too_long: That file is too large. Nothing was imported.
      busy: The server was busy, or your data changed meanwhile, so nothing was imported. Please try again.
      too_fast: That was many tries in a short time. Please try again later.
      wrong_password: That is not your password. Nothing was erased.

security:
  title: Who can read what you write
  lead: This page describes this server, as it is set up now.
  erased: Your data and account have been erased. “Help now” still works without an account.
  short_shared: "Other people here cannot read it, and no page shows it to staff unless you share it. But this is not end-to-end encryption: whoever runs this server holds the master key and the database, and with both can decrypt everything. Zhiyin cannot prevent that, or always tell you of it. Write here only if you trust them."
  short_own: "Zhiyin runs on this computer, and what you write is stored here, encrypted. The key is on this computer too, so anyone who can use your login on it, or who administers it, can read everything. A screen lock and disk encryption are what protect you."
  operator: "This server is run by: {contact}"
  stored: What is stored
  sealed: Your messages, memories, notes, mood check-ins, safety plan, meditations, risk level and name are encrypted with a key that is yours alone, which is in turn locked with the server’s master key. Zhiyin’s logs hold none of your words, and the sound of a meditation is not stored.
  key_apart: The master key is given to Zhiyin as a setting. A copy of the database without it reveals none of your words.
  key_beside: The master key is a file in Zhiyin’s own folder. A copy of the database alone reveals none of your words, but a copy with that file reveals them all.
  unsealed: "Some things are not encrypted: when you wrote and roughly how much, whether in Talk, Sessions, Rethink, Meditate or a mood check-in, and whether there is a safety plan, a risk record, an alert or a meditation that was turned into a referral. Without the master key they belong to a random number, not to your name."
  private: A private conversation stays in memory and is not saved. If you seem to be at risk in one, the level and its time are saved, without your words.
  redis: This server passes replies between its processes through Redis, which gets none of your words unencrypted.
  library: Books added to the library are not encrypted, and everyone here can search them. Don’t put a diary there.
  staff: What staff can do
  staff_points:
    - The operator can see each account’s name and age band, and a child’s guardian, and can suspend an account.
    - The operator can make a link that resets your password, and could use it to get into your account. Your account page shows every such link.
    - Reviewers can read only a conversation that you choose to share, with the names and numbers that Zhiyin recognises hidden. Each time they open it is recorded for you to see.
    - Staff see totals, such as how many model calls were made, that name nobody.
    - Someone with the server’s command line can export or erase your data. An export made that way shows on your account page, but reading the database directly would not.
  danger: If you seem to be in danger
  leaves: What leaves this server
  no_remote: No remote language model is set up, so Zhiyin sends your words nowhere.
  remote: "Replies can be written by a language model at {host}, which then receives your messages and what Zhiyin remembers that bears on them."
  remote_if: That happens only if you agree to it.
  remote_on: This is on for you.
  remote_off: This is off for you, so nothing of yours goes there.
  policy: "What its provider does with text, in the operator’s words:"
  no_policy: The operator has not said what its provider does with text.
  masked: Phone numbers, ID and card numbers, e-mail addresses and the names Zhiyin knows are replaced first. Other details can still say who you are, and erasing your data here does not reach what a provider has kept.
  webhook: When an alert is raised or changes, a notice goes to another system that the operator chose. It holds nothing that you wrote.
  loopback: The page is served only to this computer.
  https: The connection between your browser and this server is encrypted.
  http: The connection between your browser and this server is not encrypted, so others on the network could read what you write.
  no_tracking: Zhiyin has no advertising, analytics or trackers.
  kept: How long it is kept
  erasing: Erasing destroys your key and deletes everything stored under it, at once.
  backups: Zhiyin’s own backups hold your data without your key. Keys go in a separate file, and once you have erased, yours is left out of the next one. After that, no old backup can be read or restored for you, unless someone has kept an older key file or a copy of the whole disk or database. A single conversation that you delete stays in older backups.
  postgres: This server uses PostgreSQL, whose own files and logs can hold deleted rows, still encrypted, until they are overwritten.
  your_data: Export or erase your data
