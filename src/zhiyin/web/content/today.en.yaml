question: How is today?
add_note: Add a note
note: A note on today
note_hint: Kept with today’s check-in. If it sounds as if you’re in danger, I’ll answer it.
save_note: Keep note
step_lead: Go gently. If you have two minutes, this may help a little.
reach: Talk to a person
due: Waiting for you
decline: Don’t ask about this
tried: I tried it
look_back: Look back on the week
all_check_ins: Four weeks of check-ins
mood: Mood
entries: Check-ins and notes
no_entries: None in the last four weeks. Check in whenever you feel like it.
how_written: Put together by Zhiyin, an AI, from the last seven days here, with no language model. It knows only the part of your week that you brought.
needs_script: This page needs JavaScript, which is off in this browser.
script:
  levels: [Very low, Low, Okay, Good, Very good]
  saved: Noted.
  note_saved: Your note is kept.
  change_note: Change it
  not_saved: That wasn’t saved.
  too_long: A note can be up to 500 characters. There’s room for more in the conversation.
  trend: "Your check-ins:"
  ticked: Thanks for trying it. You can say how it went in your next session.
  declined: All right, I won’t ask.
  remove: Delete the check-in of {day}
  quiet_week: There’s little from the last seven days to look back on, and that’s fine.

app_names: {zhiyin: Zhiyin, calendar: Calendar}
install_title: Install Zhiyin
install_lead: Put it on your home screen, so that it’s one tap away when you need it.
discreet: Make it look like a calendar
discreet_hint: It gets this icon and the name “Calendar”, and opens on a calendar. Tap “Back” in the corner to come in. Choose before you install.
install: Install
install_ways:
  - On an iPhone or iPad, tap Share in Safari, then “Add to Home Screen”.
  - On Android or a computer, open the browser’s menu and choose “Install” or “Add to Home screen”.
without_connection: Without a connection
kept: Your crisis lines and a grounding exercise are saved in this browser. They open even when Zhiyin can’t be reached.
not_kept: The crisis lines aren’t saved in this browser. That needs an https address, or Zhiyin running on this device, so write a number down to be safe.
nothing_personal: Nothing you have written is saved with them, so talking and your safety plan need a connection.
see_offline: See the offline page

offline_title: Zhiyin can’t be reached
offline_lead: You may be offline, or the server may be down. Calling a line needs no internet.
grounding: Steady yourself
grounding_lead: About two minutes. Keep your eyes open, and skip anything that doesn’t help.
grounding_steps:
  - Press your feet into the floor, and notice what is holding you up.
  - Look around and name five things you can see.
  - Touch four things near you. Notice whether each is warm or cool, rough or smooth.
  - Listen for three sounds, near or far.
  - Say to yourself where you are and what day it is.
grounding_after: Go round again if you like. If you don’t feel safe, call one of the lines above, or go to where other people are.
