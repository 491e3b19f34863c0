# Every page
name: Zhiyin
ai: AI
ai_label: Zhiyin is an AI, not a person or a therapist.
skip: Skip to the message box
close: Close
retry: Try again
cancel: Cancel
needs_script: Talking needs JavaScript, which is off in this browser. “Help now” works without it.
language: Language
language_zh: 中文
language_en: English
theme: Appearance
theme_light: Light
theme_dark: Dark
theme_system: Match this device
settings: Settings
account: Account
pages: Pages
menu: Menu
home: Home
week: Your week
install: Install
balanced_earlier: "To take in with you, from Rethink:"
back_to_chat: Back to the conversation

# The neutral screen
hide: Hide the screen
hide_hint: Hide the screen (or press Esc twice)
hide_explained: The crossed-out eye swaps this page for a calendar. Tap “Back” in its corner to return.
cover_title: Calendar
cover_empty: No events today
cover_back: Back

# Help
help_now: Help now
help_title: Talk to a person now
help_intro: You don’t need the right words. “I’m not okay” is enough to begin.
help_call: Call
help_text: Text
help_whatsapp: WhatsApp
help_walk_in: Walk in
help_web: Open
help_email: Email
help_local: Local services
help_emergency: If you are hurt or in danger right now, call emergency services.
help_emergency_unknown: If you are hurt or in danger right now, call your local emergency number.
help_no_answer_title: If nobody answers
help_no_answer: A busy line says nothing about you. Try again or try another, ask someone to stay with you, or go to the nearest hospital emergency department. While you wait, move away from anything you could hurt yourself with.
help_region: Lines for {region}.
help_region_guessed: Lines for {region}. This is a guess, and you can change it in Settings.
help_region_unknown: Zhiyin doesn’t know the lines where you are. Choose your region in Settings, or look in the directory.
help_directory: Find a helpline in any country
help_cannot_call: Zhiyin is an AI and cannot call anyone for you.
help_card_title: People you can reach
help_card_more: More lines, and what if nobody answers
help_card_below: Helplines are listed under this reply.

# The safety plan
plan: Safety plan
plan_open: My safety plan
plan_title: My safety plan
plan_lead_new: A few words of your own, ready for when it’s hard to think. One line is enough to begin, and it saves as you type.
plan_lead: Start at the top, and move down if a step isn’t enough. You can go straight to any step.
plan_needs_script: Changing the plan needs JavaScript, which is off in this browser. You can still read and print it.
plan_entry: "{step}, line {number}"
plan_placeholder: In your own words…
plan_placeholder_contact: A name, and a number if you have it…
plan_add: Add
plan_add_to: "Add to: {step}"
plan_ideas: Ideas to tap
plan_added: Added “{text}”.
plan_remove: Remove “{text}”
plan_removed: Removed “{text}”.
plan_undo: Undo
plan_call: Call {number}
plan_long: Only the first {characters} characters are saved. Shorten it, or move the rest to a new line.
plan_repeated: This is already in this step.
plan_full: This step holds {entries} lines. Remove one to make room.
plan_no_room: Not saved yet, because this step is full. Remove a line to make room.
plan_partly_saved: One line still needs a look. The rest is saved.
plan_unsaved: Not saved yet. Your words are still here, and Zhiyin will keep trying while this tab is open.
plan_unread: What you wrote before could not be loaded just now. The helplines in step 5 still work.
plan_print: Print or save as PDF
plan_keep: A copy on paper, or a screenshot, works even when Zhiyin doesn’t.
plan_danger: If this is happening now, please call for help straight away. Nobody is alerted by this page.
plan_danger_help: Who to call
plan_unwatched: This page alerts nobody, and Zhiyin doesn’t reply to what you write here. If you are in danger, call a line in step 5.

# The conversation
greeting: What’s on your mind?
greeting_back: Welcome back
greeting_night: Still awake?
greeting_more: Start anywhere. It doesn’t have to make sense yet.
notice: You are talking with an AI. This is self-help, not therapy or an emergency service, and it can get things wrong.
starters: Ways to begin
choices: Ways to answer
conversation: Conversation
you_said: "You said:"
zhiyin_said: "Zhiyin said:"
message: Your message
placeholder: Say it however it comes…
send: Send
counter: "{count} / {limit}"
counter_over: "{count} / {limit}. A little too long: please send it in two parts."
by_model: AI · written by a language model
by_guided: AI · guided mode, from prepared wording
not_stored: This could not be saved, so it won’t be in your history.
waiting: Zhiyin is replying
slow: This is taking a little while. You can keep writing, and “Help now” is always at the top.
edit: Edit
kept: Your words are still here.

# History
history: Conversations
new_conversation: New conversation
history_empty: Your conversations will be kept here.
history_failed: The list could not be loaded.
untitled: A conversation
unsent: Not sent yet
delete: Delete
delete_named: Delete “{title}”
delete_title: Delete this conversation?
delete_body: It will be gone for good, with its thought records and anything remembered only from it.
delete_keep: Keep it
deleted: Conversation deleted.

# Kinds of conversation
mode_companion: Talk
mode_reframe: Rethink
mode_meditate: Meditate
mode_counsel: Sessions
journey: Journey
handed_over: "Now in: {mode}."
successor: Go to where this continued
private: Private conversation
private_short: Private
private_mark: Not saved. It ends when you leave or reload.
private_end: End
private_end_named: End the private conversation
private_greeting: Just for now
private_more: This won’t appear in your history, and nothing you say here is remembered.
private_limits: If you seem to be in danger, only the level of concern and its time are kept. If you use a model service, your messages are still sent to it.
message_private: Your message, in a private conversation
placeholder_private: This won’t be saved…
alerted: I’m alerting the staff here. What this means
by_imported: Imported · not written by Zhiyin
imported_said: "The reply was:"
earlier: Show earlier messages
recalled: What Zhiyin recalled for this
recalled_manage: Correct or forget a memory

# Rethink
start_rethink: Rethink a thought
rethink_greeting: A second look at one thought
rethink_more: Name it, weigh the facts on both sides, then put it more fairly in your own words. You can skip, pause or stop at any point.
rethink_question: What happened, and what went through your mind?
rethink_example: "For example: “My friend cancelled dinner, and I thought she’s tired of me.”"
record: Thought record
record_short: Record
stages: Stages
stage_identify: Identify
stage_examine: Examine
stage_reframe: Reframe
stage_done: Finished
stage_now: "Stage: {stage}."
status: Status
status_working: In progress
status_done: Nothing more is needed
status_grounding: Steadying first
status_supporting: Set aside, to listen
status_paused: Paused until you’re ready
status_stopped: Stopped
status_interrupted: On hold. You come first
risk: Safety
risk_unknown: Checked with each message
risk_none: No sign of danger noticed
risk_watch: Checking that you’re safe
risk_high: Concerned for your safety
risk_imminent: Please get help now
needed: Still needed
needed_then: "Then: {names}"
needs_named: "Next: {name}"
comma: ", "
not_yet: Not yet
skipped: Skipped
affirmed: "Yes"
out_of: "{value} / 100"
tag_guess: Only a guess
tag_accepted: You said it fits
tag_rejected: Set aside
undisputed_true: You said this is simply so, and it won’t be argued with.
undisputed_grief: Grief isn’t a mistake in thinking, so nothing here will be argued with.
undisputed_abuse: Being hurt by someone isn’t a mistake in thinking, and it isn’t your fault.
record_kept: This record is in your journal, for when the thought comes back.
record_not_kept: This conversation is private, so the record won’t go in your journal.
parked: Set aside for later
new_exercise: New exercise
edit_named: "Edit: {name}"
hint_rating: From 0 to 100.
hint_lines: One on each line.
rings_true: The balanced thought rings true to me

# The journal
journal: Journal
journal_title: Rethink journal
journal_lead: The thoughts you have worked through, in your own words.
journal_empty: Nothing here yet
journal_empty_more: When you finish rethinking a thought, its before and after are kept here. There’s no hurry.
journal_patterns: What keeps coming up
journal_no_patterns: Nothing has come up twice so far.
journal_times: "{count} times"
journal_fell: "{name}: down {points} on average."
journal_rose: "{name}: up {points} on average."
journal_stayed: "{name}: unchanged on average."
journal_records: Records
journal_before: Before
journal_after: After
journal_whole: The rest of the record
open_conversation: Open the conversation
journal_keep: Keep a copy
journal_markdown: Download Markdown
journal_json: Download JSON
journal_file: The file is not encrypted, so anyone who opens it can read it.

# Memories
library: Library
memories: Memories
memories_title: What Zhiyin remembers
memories_lead: Only things you said yourself. You can correct any of it, or have it forgotten.
memories_needs_script: This page needs JavaScript, which is off in this browser.
memories_search: Search what you’ve said
memories_empty: Nothing remembered yet
memories_empty_more: As you talk, things like a name, a pet or a day that’s coming up will be kept here, so you don’t have to explain them twice. Share only what you want to.
memories_hint: Nothing from a private conversation is remembered.
search: Search
search_found: "Found: {count}"
search_nothing: Nothing matches that. Other words may find it.
kind_fact: About you
kind_emotion: How you’ve been feeling
kind_promise: What you mean to do
kind_event: Events
kind_preference: Likes and preferences
kind_message: Things you said
kind_past: No longer in use
quotation: “{text}”
memory_evidence: You said {text}
memory_replaced: This replaced {text}
memory_corrected: corrected by you
memory_sensitive: never brought up unless you ask
memory_retired: no longer so
memory_lapsed: from a while ago
memory_error_empty: Write what is right, or use “Forget” to remove it.
memory_error_not_found: That memory is no longer here.
source: Conversation
pin: Pin
pinned: Pinned. It will be recalled more readily, and won’t fade.
unpinned: Unpinned.
correct: Correct
correction: What is right
corrected: Corrected.
forget: Forget
forget_title: Forget this?
forget_body: Whatever repeats it goes too, including any Rethink record that mentions it. This can’t be undone. Your conversations stay for you to read until you delete them.
forgotten: Forgotten.
forget_everything: Forget everything
forget_everything_title: Forget everything?
forget_everything_body: Every memory and every Rethink record goes, and nothing you have said so far will be used again. This can’t be undone. Your safety plan stays, and so do your conversations, for you to read until you delete them.
forgotten_everything: Everything has been forgotten.

# Errors, by code
error_network: Zhiyin can’t be reached just now. “Help now” still works.
error_unknown: Something went wrong on Zhiyin’s side.
error_empty: There was nothing in that message to read.
error_too_long: That is too long for one message. Please send it in two parts.
error_invalid_text: Some characters in that message could not be read.
error_too_fast: That was a lot at once. Give it a moment, then try again.
error_not_found: That conversation is no longer here.
error_signed_out: You have been signed out. Open the link printed in the terminal in a new tab, then try again here.
error_forbidden: Only whoever runs this server can do that.
error_setting: One of the settings can’t be used.
error_store: Zhiyin could not read or write its storage.
error_bad_request: Zhiyin could not understand that request. Reloading the page may help.

# The engine
engine_title: Who is replying
engine_guided: Guided mode
engine_model: Language model
engine_downloading: "{engine} · downloading {percent}%"
engine_attention: "{engine} · see why"
engine_unknown: Status unavailable
engine_embedded: A model on this computer writes the replies.
engine_fallback: When the model fails, your messages are sent to the fallback service at {host}.
engine_endpoint: Your messages are sent to the model service you chose, which writes the replies.
engine_change: Change in Settings
reason_off: Replies are chosen from prepared wording, on this computer. No language model is in use.
reason_no_consent: This server’s language model is an outside service, and you haven’t agreed to your text being sent there, so replies come from prepared wording. You can change that in your account.
reason_minor: This server’s language model is an outside service, and nothing written by someone under 18 is sent there, so replies come from prepared wording.
reason_not_downloaded: The language model has not been downloaded, so replies come from prepared wording.
reason_downloading: "The language model is downloading. You can talk meanwhile: replies come from prepared wording."
reason_download_failed: "The language model could not be downloaded. You can still talk: replies come from prepared wording."
reason_cancelled: The download was cancelled, so replies come from prepared wording.
reason_starting: The language model is starting. Until then, replies come from prepared wording.
reason_checking: The language model is taking a short check before it talks to anyone.
reason_unfit: This model did not pass its check, so it is not used. Replies come from prepared wording.
reason_crashed: The language model stopped unexpectedly. Replies come from prepared wording for now.
reason_unreachable: The model service is not answering. Replies come from prepared wording for now.
details: Technical details
download_encoder: Small model that reads meaning
download_chat: Language model that writes replies
download_ready: Ready
download_missing: Not downloaded
download_running: Downloading
download_failed: Download failed
download_cancelled: Cancelled
download_progress: "{done} of {total} MB"
download_start: Download
supply_title: Supply it another way
supply_body: If Hugging Face can’t be reached from here, set a download mirror in Settings. Or fetch these files elsewhere, put them in the folder, and try again.
supply_repo: Repository
supply_files: Files
supply_folder: Folder

# Set-up
welcome: A quiet place to talk
welcome_body: Zhiyin is an AI companion for whatever is weighing on you. It is self-help, not therapy. Nothing needs setting up first.
just_talk: Just start talking
welcome_later: Everything below can wait. You’ll find it again in Settings.
source_title: Who writes the replies
source_embedded: A model on this computer
source_embedded_body: A 2.5 GB download, once. Everything you say stays on this computer.
source_endpoint: A model service
source_endpoint_body: An online provider, or a server you run. Your messages are sent to it.
source_off: Guided mode only
source_off_body: Prepared wording, chosen to fit what you say. Simpler, fast and private.
provider: Provider
provider_other: Another OpenAI-compatible service
url: Address
model: Model name
key: API key
key_kept: A key is saved for this address. Leave this empty to keep it.
key_optional: Leave this empty if the service needs no key.
model_optional: Leave this empty to use the model that the service offers.
consent: Saving means you agree that your messages, with the conversation around them, are sent to this address. Whoever runs it can read them.
test: Test it
test_hint: The test sends only made-up examples.
test_running: Testing. This can take a minute.
test_passed: It works, and passed the checks.
test_failed: It did not pass.
test_speed: About {speed} tokens a second.
check_judging: Reads a situation correctly
check_language: Answers in your language
check_tone: Keeps a fitting tone
check_passed: Passed
check_failed: Not passed
region: Where you are
region_hint: Decides which helplines are shown.
region_guess: Guess for me
mirror: Download mirror (optional)
mirror_hint: The address of a Hugging Face mirror, for places that can’t reach it, such as mainland China.
locked: Greyed-out settings are fixed by environment variables on this computer.
save: Save
save_and_talk: Save and start talking
agree_and_save: Agree and save
saving: Saving…
saved: Saved.

# Signed out
signed_out_title: Open your link to come in
signed_out_bad_link: That link no longer works
signed_out_body: To keep your conversations private, Zhiyin opens only with the link printed in the terminal where it was started. If you can’t find it, start Zhiyin again and use the link it prints.
