lead: The ideas and methods that Zhiyin draws on in Sessions, one to a card. Look through them, or add books that you trust.
needs_script: The library needs JavaScript.
search: Search by topic or situation
urgent: If this is about you, it matters more than anything on these cards. You can reach a person right now, or tell Zhiyin what is happening.

books: Added books
shared: Everyone who uses this Zhiyin shares one library. They can read what you add, so keep diaries and anything personal out of it.
remote: To make cards, the text of any book you add is sent to the model at {hosts}.
choose: Add a book
formats: PDF, EPUB, Word (DOCX), Markdown or text, up to 100 MB
queued: Waiting…
sending: Uploading…
reading: Reading…
added: Added as “{title}”.
continued: Already here as “{title}”. Carrying on with its cards.
known: Already here as “{title}”, so nothing was added.
error_scanned: This is a scan, with pictures of pages and no readable text. Run it through OCR, then add it again.
error_encrypted: This file is encrypted, by a password or DRM. Try a copy that isn’t protected.
error_corrupt: This file is corrupt or incomplete. Try downloading or saving it again.
error_empty: This file is empty, or has no text to make cards from.
error_unsupported: This type of file isn’t supported. Try PDF, EPUB, DOCX, Markdown or text.
error_too_large: This file is larger than 100 MB. Try splitting it.
error_expands: This file expands past 500 MB when unpacked, which is too large.
error_too_slow: This file takes too much time or memory to read. Try splitting it, or saving it as text.
error_not_found: That book is no longer here.

chapter_count: "{count} chapters"
chapter_count_one: 1 chapter
passage_count: "{count} passages"
passage_count_one: 1 passage
card_count: "{count} cards"
card_count_one: 1 card
progress: Making cards
tagging: "Sorting passages: {done} of {total}. You can leave this page."
distilling: "The model has read {done} of {total} passages. You can search the book already, or leave this page."
paused: "{done} of {total} passages are done. The rest will follow when Zhiyin can get to them; adding the file again also carries on."
undistilled: Its cards are the book’s own passages. Add it again with a language model on for fuller ones.
withheld: "{count} passages were left out, as they may describe doses or ways of self-harm."
withheld_one: 1 passage was left out, as it may describe doses or ways of self-harm.
contents: Chapters and cards
show_more: Show more
no_cards: There are no cards from this chapter.
remove: Remove
remove_named: Remove “{title}”
remove_title: Remove this book?
remove_body: Its text and cards will go, for everyone who uses this Zhiyin. Your own file isn’t touched.
removed: The book was removed.

shipped: Zhiyin’s own cards
shipped_note: These are model-written, not clinically reviewed. They are for self-help, and no substitute for professional care.
made_shipped: model-written, not clinically reviewed
made_model: model-written from the book
made_passage: the book’s own words
page: page {page}
more: How it is used
instruction: Note for Zhiyin
person_says: Someone might say
reply: Zhiyin might answer
cautions: Cautions
passage: From the book
tags: Tags

approach_cbt: CBT
approach_rebt: REBT
approach_act: ACT
approach_behavioural_activation: Behavioural activation
approach_problem_solving: Problem solving
approach_motivational_interviewing: Motivational interviewing
approach_communication: Communication
approach_sleep: Sleep
approach_self_compassion: Self-compassion
problem_stress: Stress
problem_worry: Worry
problem_panic: Panic
problem_social_anxiety: Social anxiety
problem_low_mood: Low mood
problem_self_criticism: Self-criticism
problem_perfectionism: Perfectionism
problem_procrastination: Procrastination
problem_anger: Anger
problem_conflict: Conflict
problem_expectations: Expectations
problem_loneliness: Loneliness
problem_loss: Loss
problem_insomnia: Sleeplessness
problem_indecision: Indecision
problem_habits: Habits
function_explain: To explain
function_explore: To explore
function_support: To support
function_reframe: To rethink
function_practise: To practise
function_plan: To plan
phase_assessment: Early on
phase_working: Midway
phase_closing: Near the end
intensity_1: Gentle
intensity_2: Takes some effort
intensity_3: Demanding
