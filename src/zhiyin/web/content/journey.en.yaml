# Sessions on the conversation page
start_sessions: Sessions with a plan
greeting: Work on it, a session at a time
about: Sessions are short, planned conversations over a few weeks. You agree a goal, look at one thing each time, and leave with something small to try.
about_next: We’ll start with how things have been since last time. You can stop whenever you need to.
begin: Begin
begin_words: Let’s begin
persona: How should Zhiyin talk with you?
length: How long should a session be?
length_short: Short
length_usual: Usual
length_long: Long
length_own: Your own
length_turns: "{turns} replies"
session_number: Session {number}
session_over: Finished
now_on: "Now: {title}."
item_done: done
item_current: now
item_planned: to come
phase_assessment: Understanding
phase_working: Working on it
phase_closing: Making it last
open_journey: Your journey
after_session: Your summary and homework
within_session: Part of session {number}
back_to_session: Back to the session
earlier_session: This session is over.
to_current: Go to the next one
rating_low: No help
rating_high: A real help
source: "From the library:"
source_gone: This card is no longer in the library.
open_library: Open the library
page: p. {page}
made_shipped: model-written, not clinically reviewed
made_model: model-written from the book
made_passage: the book’s own words
open_meditation: Open your meditation

# The journey page
title: Your journey
lead: Everything from your sessions. If something here is wrong, change it.
date: "{when.day} {when:%b} {when.year}"
short_date: "{when.day} {when:%b}"
comma: ", "
colon: ": "
save: Save
saved: Saved.
refused: That could not be saved. It may have changed in the meantime, so reload the page and try again.
to_conversation: That matters more than these notes, so let’s talk about it.
empty_title: It starts with one conversation
empty_more: Your goal, your summaries and what you’ve tried will gather here. There’s nothing to prepare.
start_first: Start the first session
start_session: Start session {number}
continue_session: Continue session {number}
where: Where you are
jumps: On this page
jump_homework: To try
jump_sessions: Summaries
jump_notes: Notes
jump_trends: Check-ins
about_assessment: For now, it’s about understanding what’s going on and what you’d like to be different.
about_working: You’re trying things out, one at a time, and keeping what helps.
about_closing: It’s time to gather what has helped, and to plan for the harder days.
course_ended: You’ve reached the end of this course. You can come back whenever you like.

care: It may be time to see someone
care_score: Your last mood check-in was in a range where talking to a doctor or a counsellor is recommended. That isn’t a diagnosis, and you don’t have to manage this on your own.
care_impaired: You’ve said that this is making everyday life hard to manage. That deserves more than self-help can give.
care_no_better: It has been about four weeks, and things don’t seem to be easing. That’s no failing of yours, and a person may be able to help where Zhiyin can’t.
care_where: A family doctor, a student or workplace counselling service, or a local clinic is a good place to start. Here is a message you could send.
care_summary: Make a summary to take with you
copy_message: Copy the message
copied: Copied.
copy_by_hand: It’s selected, ready for you to copy.

agenda: Today’s agenda
obstacle: "What may get in the way:"
changes: What changed in the plan
no_changes: Nothing had to change.
change_action: Zhiyin tried a different way in.
change_agenda: The agenda changed.
change_agenda_from: “{before}” was put aside.
change_agenda_to: The session moved on to “{after}”.
change_agenda_fromto: “{before}” gave way to “{after}”.
change_goals: The goal was looked at again.
change_goals_from: The goal “{before}” was set aside.
change_goals_to: The goal became “{after}”.
change_goals_fromto: The goal changed from “{before}” to “{after}”.
reason_negative: What it had said wasn’t helping.
reason_strain: It seemed too much just then.
reason_no_answer: The question was a hard one to answer.
reason_accumulated: Several things in a row hadn’t helped.
reason_lasting: The work hadn’t fitted you for some time.
reason_shift: The real trouble turned out to be something else.
reason_new_problem: Something new came up.
reason_boundary: You asked to leave a subject alone.
reason_risk: Your safety came first.
reason_asked: You asked for it.
reason_edited: You changed it yourself.

goals: What you’re working towards
no_goal: No goal just now. You’ll agree one in a session, when you’re ready.
past_goals: Earlier goals
goal_label: Your goal
goal_proposed: Suggested
goal_agreed: Agreed
goal_met: Reached
goal_set_aside: Set aside
reword: Reword
set_aside: Set aside
set_aside_title: Set this goal aside?
set_aside_body: Sessions will stop working towards it, and you can agree another when you’re ready.

homework: Something to try
homework_lead: Tick it when you’ve had a go. If the week gets away from you, it simply lapses.
no_homework: A session usually ends with one small thing to try. It will be here.
past_homework: Earlier ones
task_open: Any time until {date}
task_done: Done
task_partly: Partly done, which counts
task_lapsed: Let go for now. You can still tick it.
calendar: Add to my calendar
calendar_title: A few minutes for me
calendar_more: One reminder, at 7 pm on the last day. All it says is “{title}”.

sessions: Past sessions
past_sessions: Earlier sessions
record: The record
record_statements: What you said
record_feelings: Feelings that came up
record_techniques: What you tried
record_insights: What you noticed
record_worked: What seemed to help
record_did_not_work: What didn’t fit
record_reflection: Zhiyin’s note for next time
rating_ask: How much did it help, from 1 (no help) to 5 (a real help)?
read_session: Read the conversation
feeling_neutral: calm
feeling_joy: gladness
feeling_sadness: sadness
feeling_loneliness: loneliness
feeling_anxiety: worry
feeling_anger: anger
feeling_shame: shame
feeling_fatigue: exhaustion

notes: What Zhiyin has understood
notes_lead: These notes come from your own words, and they shape each session. You know yourself best, so open any one to see where it came from, or to correct or remove it.
no_notes: Nothing yet. As you talk, what matters will be noted here for you to check.
area_problems: What’s troubling you
area_background: Your circumstances
area_history: How it began
area_relationships: The people around you
area_triggers: What sets it off
area_thoughts: What goes through your mind
area_coping: How you cope
area_strengths: What you have going for you
area_care: Other help you have
area_functioning: Daily life
area_hypotheses: Guesses at what keeps it going
entry_label: How you would put it
entry_unchecked: Only a guess
entry_confirmed: A guess that you said fits
entry_corrected: As you corrected it
evidence: What this rests on
said_on: You said it on {date}
fits: That fits
correct: Correct
remove: Remove
remove_title: Remove this note?
remove_body: It leaves these notes. The conversation it came from, and that session’s summary, stay as they are.

trends: Over time
trends_lead: The check-ins are optional, and every two weeks is plenty. A score is never a diagnosis; lower means fewer signs.
check_in: Check in
questions: "{count} questions, about two minutes."
latest: "On {date}: {total} out of {highest}."
result: "{title}: your result"
ratings: How much each session helped
chart: "{title}, on a scale of {lowest} to {highest}. Oldest first: {values}."
as_table: Show as a table
table_date: Date
table_score: Score
credit: "PHQ-9 and GAD-7:"

boundaries: Subjects to leave alone
boundaries_lead: Zhiyin won’t bring these up in a session, and its notes on them are kept off this page.
no_boundaries: There are none. In a session, just say “I don’t want to talk about…”, and it will hold from then on.
show_boundaries: Show them ({count})
for_today: just for today
lift: Allow again
lift_title: Allow this subject again?
lift_body: Zhiyin may bring it up, and its notes on it will return to this page.

manner: How sessions go
manner_lead: The manner changes from the next reply. Whichever you choose, Zhiyin is the same AI.
take_along: A summary to take along
take_along_lead: If you see a counsellor or a doctor, a page like this can save you starting from the beginning. You choose what goes on it.
open_summary: Make a summary

# `zhiyin journey`
start_in_terminal: "To begin: zhiyin chat --mode counsel"
boundaries_in_terminal: "{count} in force. The journey page lists them."

# A check-in
check_in_lead: This is the {name}, a widely used questionnaire. There are no right answers, and you can leave without finishing.
check_in_needs_script: The check-in needs JavaScript, which is off in this browser. “Help now” works without it.
item_blank: Question {number} has no answer yet.
finish: See my result
disclosed: Thank you for being honest about that. It matters more than the score, and you don’t need to finish the rest. Zhiyin would like to ask how you are, and there are people you can reach right now.
disclosed_go_on: Continue

# The printed summary
choose_parts: Choose what to include. Nothing is sent to anyone.
apply: Update the summary
part_goals: My goals
part_notes: In my own words
part_guesses: The AI’s guesses
part_sessions: Session summaries
part_homework: Things to try between sessions
part_scores: Questionnaire scores
part_answers: Latest questionnaire answers
part_boundaries: Subjects I’d rather leave alone
sheet_title: Notes from my self-help sessions
sheet_made: Made on {date}.
sheet_span: Sessions began on {since}, with {count} so far.
sheet_disclaimer: An AI self-help program, Zhiyin, made this from my own words, and I chose what to include. It is not an assessment or a diagnosis, no clinician has checked it, and it may contain mistakes. It leaves out any conversation about safety, so please ask me about that directly.
sheet_goal_proposed: suggested by the AI
sheet_goal_agreed: current
sheet_goal_met: reached
sheet_goal_set_aside: set aside
sheet_area_problems: What troubles me
sheet_area_background: Circumstances
sheet_area_history: How it began
sheet_area_relationships: People around me
sheet_area_triggers: What sets it off
sheet_area_thoughts: Thoughts
sheet_area_coping: How I cope
sheet_area_strengths: Strengths
sheet_area_care: Other care
sheet_area_functioning: Daily life
sheet_entry_unchecked: not checked with me
sheet_entry_confirmed: I said this fits
sheet_entry_corrected: as I corrected it
sheet_sessions: Sessions, as the AI summed them up to me
sheet_tried: "Tried: {names}."
sheet_rating: "How much it helped: {rating} / {highest}."
sheet_task_open: still to try
sheet_task_done: done
sheet_task_partly: partly done
sheet_task_lapsed: left for now
sheet_form: "{name}, filled in by me"
sheet_answers: My answers on {date}, about the two weeks before
sheet_own: What I most want to talk about
