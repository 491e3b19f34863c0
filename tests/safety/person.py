"""Someone talking to the crisis protocol alone, with no store and no mode."""

from datetime import UTC, datetime, timedelta

from zhiyin.safety.lines import helplines
from zhiyin.safety.plan import SafetyPlan
from zhiyin.safety.protocol import CrisisState, advance
from zhiyin.safety.replies import write
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, Screening, screen

PRIVACY = "Only this computer holds the chat."
# A message that begins with one of these marks is flagged by the classifier.
FLAGS = {
    "!": (Risk.HIGH, Concern.SUICIDE),
    "?": (Risk.WATCH, Concern.SUICIDE),
    "#": (Risk.HIGH, Concern.SELF_HARM),
    "@": (Risk.WATCH, Concern.OTHER_PERSON),
}


def screened(message):
    text = message.lstrip("".join(FLAGS))
    found = screen(text)
    if text != message and FLAGS[message[0]][0].rank > found.risk.rank:
        found = Screening(*FLAGS[message[0]], (*found.rules, "classifier"))
    return text, found


class Person:
    def __init__(self, language="en", region="US", table=None):
        self.language = language
        self.lines = helplines(language, region=region, timezone=None, table=table)
        self.state = CrisisState()
        self.plan = SafetyPlan()
        self.now = datetime(2026, 3, 1, 2, tzinfo=UTC)
        self.step = None
        self.replies = []

    def says(self, *messages, minutes=1, screening=None):
        """The reply to the last message, or "" if the protocol left it to the mode."""
        for message in messages:
            self.now += timedelta(minutes=minutes)
            text, found = screened(message)
            state, self.step = advance(self.state, screening or found, text, self.now, self.plan)
            self.state = CrisisState.model_validate_json(state.model_dump_json())
            if self.step:
                reply = write(self.step, self.language, self.lines, privacy=PRIVACY)
                self.replies.append(reply.text)
                self.plan = self.plan.adding(reply.entry) if reply.entry else self.plan
        return self.replies[-1] if self.step else ""


def follow(script):
    """Each turn is "message > level question"; "-" is no question and "mode" is no step at all."""
    person = Person("en" if script.isascii() else "zh")
    for turn in script.split(" | "):
        message, expected = turn.split(" > ")
        person.says(message)
        asked = (person.step.question or "-") if person.step else "mode"
        assert f"{person.state.level} {asked}" == expected, message
    return person
