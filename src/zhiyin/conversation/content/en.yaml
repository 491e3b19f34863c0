# Completes a reply that a crash cut short.
interrupted: I was cut off there, sorry, so please go on whenever you're ready.
privacy:
  stored: This chat is stored encrypted where Zhiyin is installed, and it alerts nobody, though whoever controls that computer could read it.
  local: It isn't sent anywhere else.
  remote: To write my replies, it is also sent to the model service at {hosts}.
  and: " and "
