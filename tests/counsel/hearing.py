"""A client who is listened to, with no course, store or encoder."""

from zhiyin.counsel import listening
from zhiyin.counsel.case import Case
from zhiyin.counsel.reading import Asked
from zhiyin.counsel.terms import Area
from zhiyin.emotion import local
from zhiyin.mode import Heard
from zhiyin.text.language import detect

QUESTIONS = {
    "open": Asked(),
    "closed": Asked(closed=True),
    "proposal": Asked(closed=True, proposal=True),
    "homework": Asked(closed=True, homework=True),
    "scale": Asked(scale=10),
    **{area.value: Asked(area=area, closed=area is Area.CARE) for area in Area},
}


class Client:
    def __init__(self, *messages):
        self.case, self.said, self.language = Case(), [], None
        for text in messages:
            self.say(text)

    def say(self, text, question="open", *, conversation="first", at=0, after=""):
        self.language = detect(text, self.language)
        feeling = local.read(text, self.language, None)
        heard = Heard(
            *(text, self.language, None, "0", [after] if after else [], "Private.", feeling),
            at=at,
            earlier_messages=self.said,
            conversation_id=conversation,
            turn=len(self.said) + 1,
        )
        reading = listening.read(self.case, QUESTIONS[question], heard)
        self.case, self.said = self.case.heard(reading, QUESTIONS[question], heard), [*self.said, text]
        return reading
