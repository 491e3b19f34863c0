needs_script: Meditate needs JavaScript, which is off in this browser. “Help now” works without it.

# Asking
ask: What’s going on?
ask_more: Say it however it comes, and Zhiyin will make a meditation for this moment.
placeholder: My thesis defence is tomorrow and my heart is racing…
length: How many minutes?
minutes: "{minutes} min"
before: How tense are you right now?
optional: optional
at_ease: At ease
very_tense: Very tense
more: Sound, style and more
sound: In the background
sound_none: Quiet
sound_match: Choose for me
sound_rain: Rain
sound_stream: Stream
sound_wind: Wind
preference: What suits you?
preference_none: Either
preference_imagery: Picturing things
preference_body: Feeling the body
exact: Exact length
exact_unit: minutes
heart_rate: Heart rate
heart_rate_unit: beats a minute
hrv: HRV
hrv_unit: RMSSD, in ms
readings: A reading from your watch helps Zhiyin choose a practice. It can’t tell you anything about your health.
begin: Begin
begin_silent: Read it in silence instead
driving: Not while driving, or doing anything that needs your attention.
remote: What you write is sent to {hosts}, which writes the words. The voice is made here.
error_empty: Write a few words first. “Can’t sleep” is enough.
error_too_long: That is more than Zhiyin can take in at once. Please shorten it to {limit} characters.
error_minutes: A meditation can last from {low} to {high} minutes.
error_heart_rate: A heart rate should be from {low} to {high}. You can also leave it empty.
error_hrv: HRV should be from {low} to {high} ms. You can also leave it empty.
error_not_found: That meditation is no longer here.
error_busy: Zhiyin is speaking for several people just now. Please try again in a few minutes.
error_voice: The voice isn’t available, so there is no sound to save yet.

# The five roles
writing: Writing it for you
assessing: Listening to how you are
conceptualising: Choosing a practice
planning: Planning the time
checking: Checking that it’s safe for you
generating: Finding the words

# Playing
player: Your meditation
starting: Settling in…
ready: Whenever you’re ready.
carry_on: Carry on from where you left off.
play: Play
pause: Pause
resume: Resume
paused: Paused
stop: Stop
silent: Silent
left: "{time} left"
ai_voice: AI voice
lock_title: Meditation
script: Read the whole script
reconnecting: The connection dropped. Trying again…
why_running: Zhiyin’s own voice is still downloading.
why_missing: Zhiyin’s own voice hasn’t been downloaded.
why_failed: Zhiyin’s own voice could not be downloaded.
why_unusable: Zhiyin’s own voice isn’t set up on this server.
why_busy: Zhiyin’s own voice is busy with other listeners.
why_slow: This server can’t make Zhiyin’s own voice fast enough just now.
why_broke: Zhiyin’s own voice could not be played.
instead_speech: This device’s voice will read instead, so please keep the screen on.
instead_text: The words will appear here instead, at an easy pace.
voice_progress: "{done} of {total} MB"
voice_fetch: Download the voice
voice_use: Change to Zhiyin’s own voice
voice_detail: What is missing
reach: People you can reach

# In place of a meditation
referral: Let’s put you first
to_talk: Talk it through
to_form: Back to Meditate

# Afterwards
ended: Take your time.
ended_more: There’s nothing you need to do next. If you like, say how it was.
after: How tense are you now?
relevance: Did it fit what you’re going through?
relevance_low: Not at all
relevance_high: Exactly
professionalism: Was it skilfully guided?
professionalism_low: Clumsy
professionalism_high: Very skilful
consent: Keep my ratings, so later meditations suit me better
consent_more: They are stored encrypted. You can withdraw this at any time, which deletes them.
done: Done
kept: Thank you. Your ratings are kept.
not_kept: Thank you. Your ratings were not kept.
eased: From {before} to {after}. Give yourself a moment to notice that.
same: It’s all right that it hasn’t eased. You still gave yourself these minutes.
worse: I feel worse
worse_title: Thank you for saying so
worse_body: Going quiet can bring hard feelings closer. It happens to many people, and you did nothing wrong. There’s no need to try again.
worse_help: If it doesn’t ease, or you don’t feel safe, please reach someone now.
worse_avoid: Remember not to offer me this practice
worse_avoid_more: This turns on keeping your ratings, which you can withdraw at any time.
worse_avoided: Zhiyin will leave this practice out from now on.
again: Listen again
another: A new meditation
keep: Keep a copy
keep_more: The files are marked as AI-made. They are not encrypted, and may mention what you wrote.
subtitles: Subtitles
exporting: Getting the file ready… {percent}%
exported: Your download has started.

# Looking back
patterns: What seems to help
patterns_later: After you’ve rated three meditations, what they have in common will appear here.
keeping: Your ratings are being kept.
withdraw: Stop and delete them
withdrawn: Your ratings and the report have been deleted.
withdraw_title: Delete all your ratings?
withdraw_body: The report goes with them, and so does the note of any practice that made you feel worse. Your meditations stay.
history: Earlier meditations
history_failed: Earlier meditations could not be loaded.
tension: tension {before} → {after}
felt_worse: felt worse
delete_title: Delete this meditation?
delete_body: What you wrote, the script and its ratings will be gone for good.
deleted: Meditation deleted.
