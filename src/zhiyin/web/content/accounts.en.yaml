# These replace the usual wording for everyone but the person who started the server.
on_a_shared_server:
  error_signed_out: You have been signed out. Sign in again in a new tab, then try again here.
  engine_embedded: A model on this server writes the replies.
  engine_endpoint: The model service set up for this server writes the replies.
  reason_off: Replies are chosen from prepared wording, on this server. No language model is in use.
  help_region_guessed: Lines for {region}. This is a guess; you can set your region in your account.
  help_region_unknown: Zhiyin doesn’t know the lines where you are. The directory lists them for most countries.

needs_script: This form needs JavaScript, which is off in this browser. The crisis lines work without it.
no_account_needed: You don’t need an account for these.
run_by: "This server is run by: {contact}"
save: Save
copy: Copy
revoke: Revoke
choose: Choose…
show: Show
show_password: Show the password
refused:
  forbidden:
    title: This page is for staff
    body: Your account doesn’t have the role that it needs.
  store:
    title: This page can’t be opened just now
    body: Zhiyin can’t reach its storage. Please try again in a little while. The lines below don’t depend on it.

# Signing in
sign_in_title: Welcome back
sign_in: Sign in
name: User name
password: Password
stay: Keep me signed in for 30 days
stay_hint: Only on a device that nobody else uses.
new_here: New here?
forgotten: Forgotten your password?
forgotten_body: Ask whoever runs this server for a reset link. Your conversations will still be there.
reset_title: Choose a password
reset_lead: This link works once. Using it signs the account out everywhere else, and revokes its API tokens.
reset_submit: Save and sign in

# Joining
register: Create an account
register_lead: No e-mail address or phone number is needed.
register_submit: Create my account
have_account: Already have an account?
invitation: Invitation
invitation_hint: The code, or the whole link that you were given.
name_hint: It needn’t be your real name. Whoever runs this server can see it.
password_hint: At least {shortest} characters. A few unrelated words work well.
age: Your age
ages:
  adult: 18 or over
  14_to_17: 14 to 17
  under_14: Under 14
young: Because you are under 18, Zhiyin suggests breaks more often, and helps you think of an adult you trust if you are in danger. An AI companion doesn’t suit every young person.
young_appeal: If your age here is wrong, or you have had a birthday, ask whoever runs this server to change it.
guardian_title: For a parent or guardian to fill in
guardian_name: Your name
guardian_contact: Your phone number or e-mail address
guardian_hint: Staff can see these, and may use them if the child seems to be in danger.
guardian_agrees: I am this child’s parent or guardian. I have read this page, and agree to their using Zhiyin and to what they write being stored.
region: Where you are
region_hint: This decides which crisis lines you are given.
elsewhere: Somewhere else
beforehand: Before you begin
what_it_is: Zhiyin is an AI, not a person. It is self-help, not therapy or an emergency service, and it can get things wrong.
who_can_read: What you write is stored encrypted, though whoever controls the server could read it. You can export or erase it at any time.
security: Who can read what

# Consent
consent_title: Using an outside model
consent_optional: Using an outside model (optional)
consent_body: With your consent, what you write, and what Zhiyin remembers that bears on it, is sent to the service below so that a language model can reply. That may include things about your health. Phone numbers, ID numbers, e-mail addresses and names that Zhiyin knows are replaced first, but it can miss some.
consent_without: Without it, your words stay on this server. Everything still works, but replies may come from prepared wording and feel less personal. You can change your mind at any time in your account.
consent_past: Withdrawing does not call back what has already been sent.
consent_minor: On this server, nothing written by someone under 18 is sent to an outside model. Your replies are put together here.
consent_needless: This server uses no outside model, so your words are not sent to one.
consent_owner: You set up the model service at {hosts} yourself, and your messages are sent to it.
consent_new: You haven’t answered these terms yet. Nothing goes to a service unless its box is ticked and saved.
consent_save: Save my choice
offer_host: Service
offer_model: Model
offer_policy: What it does with your text, as stated by whoever runs this server
offer_no_policy: They have not said. It may keep your text, or train on it.
offer_agree: I agree to my text being sent to {host}
undecided:
  body: This server offers an outside model on terms that you haven’t answered yet. You can talk either way.
  link: Read and decide

# The account
sign_out: Sign out
places:
  /your-data: Export or erase
  /security: Who can read what
  /model-calls: Model calls
  /alerts: Alerts and sharing
  /desk: Staff desk
  /desk/people: People
surroundings: Region and language
signing_in: Signing in
change_password: Change your password
change_password_body: Your other devices will be signed out.
set_password: Set a password
set_password_body: You don’t need one with the printed link. With one, you can also sign in as “{name}”.
current_password: Current password
new_password: New password
everywhere: Sign out everywhere
everywhere_body: "Browsers signed in now: {count}. Signing out everywhere includes this one, and revokes your API tokens."
tokens: API tokens
tokens_body: For using Zhiyin from another program, such as a chat client. Most people never need one.
token_new: New token
token_label: What it is for
token_kind: What it can do
token_forgets: Keeps nothing
token_forgets_hint: It can chat, but reads none of your data, saves no conversation and raises no alerts.
token_remembers: Acts as you
token_remembers_hint: It can read and add to your conversations and memories. Guard it like a password.
token_make: Make the token
token_once: Copy it now. It won’t be shown again.
record: What has happened to this account
record_empty: Nothing yet.
by: by {name}, an operator
by_command_line: from the server’s command line
events:
  registered: Account created
  password_changed: Password changed
  signed_out_everywhere: Signed out everywhere
  consent_given: "Consent given: {detail}"
  consent_withdrawn: "Consent withdrawn: {detail}"
  token_made: "API token made: {detail}"
  token_revoked: "API token revoked: {detail}"
  reset_made: Password reset link made
  reset_used: Password reset link used
  suspended: Account suspended
  restored: Account restored
  role_granted: "Role given: {detail}"
  role_removed: "Role removed: {detail}"
  age_changed: "Age changed to: {detail}"
  acted_for: Account opened on the server

# People
people: People
people_lead: Accounts, roles and invitations. Nothing here shows what anyone has written.
find_name: Find someone by their whole user name
find: Find
invitations: Invitations
registration:
  open: Registration is open to anyone who can reach this server, so no invitation is needed.
  invitation: Joining takes an invitation. Nothing records who used which.
  closed: Registration is closed. To invite people, set “registration” to “invitation” and restart.
uses_left: "Places left: {count}"
expires: Until
uses: People
days: Days
invite: Make an invitation
link_once: Copy the link now. It won’t be shown again.
staff: Staff
everyone: Everyone ({count})
earlier: Earlier accounts
recorded: They can see each change that you make here, with your name.
guardian_given: "Parent or guardian, as given and not verified: {name}, {contact}"
roles_and_age: Roles and age
roles_title: Roles
roles:
  operator: Operator
  responder: Responder
  reviewer: Reviewer
role_hints:
  operator: Manages people, the model and the shared library.
  responder: Sees and acknowledges risk alerts.
  reviewer: Reads the conversations that people choose to share.
age_band: Age
reset_theirs: Reset their password
reset_theirs_body: Whoever has the link can enter the account and read everything in it, so make sure of who is asking. It works once, within 24 hours.
your_password: Your own password, if you have one
reset_make: Make a reset link
suspension: Suspension
suspension_body: A suspended person cannot sign in or use their tokens. Their data is kept, and they can still see the crisis lines.
suspended: Suspended
suspend: Suspend this account
restore: Restore this account

script:
  saved: Saved.
  copied: Copied.
  errors:
    wrong_sign_in: That user name and password don’t match. Please check both.
    wrong_password: That isn’t your current password.
    suspended: This account is suspended. Please ask whoever runs this server. The crisis lines below are always open to you.
    too_fast: There have been too many attempts. Please wait a while and try again. “Help now” still works.
    busy: A lot of people are signing in. Please try again in a moment.
    name_taken: That user name is taken. Please choose another.
    bad_name: A user name needs 1 to 64 visible characters.
    password_length: A password needs 10 to 256 characters.
    password_weak: That password would be guessed quickly. Try a few unrelated words.
    bad_invitation: That invitation is wrong, used up or out of date.
    bad_reset: This link is incomplete, used or out of date. Please ask for a new one.
    bad_region: Please choose where you are from the list.
    registration_closed: This server isn’t taking new accounts.
    too_young: Sorry, this server isn’t set up for people your age. You still deserve help, so please talk to an adult you trust, or call one of the lines below.
    guardian_needed: A parent or guardian needs to fill in their part first.
    terms_changed: The model service has changed since this page was opened. Please reload it and read the new terms.
    bad_label: Please give the token a short name.
    too_many_tokens: You have as many tokens as are allowed. Revoke one first.
    not_found: Nothing like that was found.
    forbidden: Your account isn’t allowed to do that.
    conflict: That change isn’t allowed. Only adults can hold roles, you can’t suspend or demote yourself, and the owner’s account is managed on the server.
