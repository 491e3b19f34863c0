"""One turn of the crisis protocol while it is being decided, and the choice of unrepeated wording."""

from collections.abc import Iterator
from datetime import datetime
from itertools import product
from typing import Any
from zlib import crc32

from zhiyin.safety.answers import Remark, answer_to, choice, cues, remarks, topics
from zhiyin.safety.patterns import plain
from zhiyin.safety.plan import SafetyPlan
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, Screening, findings_in, mentions, screen
from zhiyin.safety.signs import Sign, signs
from zhiyin.safety.state import Answer, CrisisState, Question, Step, Writing
from zhiyin.safety.wording import wording

_REMEMBERED_REPLIES = 120
_INFERRING = ("classifier", "review")
# Signs that get a sentence of their own when the reply is about something graver.
_BESIDES = (Sign.MEDICATION, Sign.EATING, Sign.VOICES, Sign.MANIA)
_Parts = tuple[tuple[str, int], ...]


def has_wording(part: str) -> bool:
    return part in wording("en")["parts"]


def may_have_overdosed(screening: Screening, text: str) -> bool:
    """A message that shows risk and may tell of medicine swallowed, in whatever words."""
    if "may_have_overdosed" in screening.rules:
        return True
    if screening.concern not in (Concern.SUICIDE, Concern.SELF_HARM) or "past" in screening.rules:
        return False
    text = plain(text)
    # Where a rule has spoken, an amount alone is the means, and has its own question.
    hinted = screening.rules[:1] == ("classifier",) and mentions("large_amount", text)
    return mentions("medicine", text) and (hinted or mentions("swallowed", text))


def _variants(part: str, used: dict[str, int]) -> list[tuple[str, int]]:
    count = len(wording("en")["parts"][part])
    return [(part, (used.get(part, 0) + offset) % count) for offset in range(count)]


def _has_lines(keys: list[str]) -> bool:
    return any(key.startswith(("lines", "emergency")) for key in keys)


def _checksum(parts: _Parts) -> int:
    return crc32(repr(parts).encode())


def _candidates(parts: list[str], used: dict[str, int]) -> Iterator[_Parts]:
    for keys in (parts, ["presence", *parts], ["presence", *parts, "no_hurry"]):
        yield from product(*(_variants(key, used) for key in keys))


class Draft:
    """The message as heard, and a state that is replaced, never altered, as the turn is decided."""

    def __init__(
        self, state: CrisisState, screening: Screening, text: str, now: datetime, plan: SafetyPlan
    ) -> None:
        self.state = state
        self.screening = screening
        self.text = text
        self.now = now
        self.plan = plan
        self.writes: Writing | None = None
        self.remarks = remarks(text)
        self.signs = signs(text)
        # What the words themselves say, without what a classifier or a model made of them.
        self.stated = screen(text) if self.fired(*_INFERRING) else screening

    @property
    def guessed(self) -> bool:
        return self.stated.risk.rank < self.screening.risk.rank

    @property
    def tapped(self) -> bool:
        return self.state.asked is not None and choice(self.state.asked, self.text) is not None

    def cued(self, group: str, name: str) -> bool:
        return name in cues(group, self.text)

    def note_besides(self) -> None:
        """Marks what else the message disclosed, so that the gravest thing does not bury it."""
        for sign in _BESIDES:
            if sign in self.signs and f"sign.{sign}" not in self.state.opened:
                self.open(f"owed.{sign}")
        found = findings_in(self.text) if self.stated.risk is not Risk.NONE else []
        buried = self.stated.concern is not Concern.ABUSE and "watch.abuse" not in self.state.opened
        if buried and any(each.concern is Concern.ABUSE for each in found):
            self.open(f"owed.{Concern.ABUSE}")
        if not self.stated.another_in_danger and any(each.another_in_danger for each in found):
            self.open(f"owed.{Concern.OTHER_PERSON}")
        own = self.state.level in (Risk.WATCH, Risk.HIGH) and self.state.concern is not Concern.OTHER_PERSON
        if own and (self.cued("own", "took_some") or may_have_overdosed(self.screening, self.text)):
            self.open(f"owed.{Question.DOSE}")
        if own and self.screening.concern is Concern.SELF_HARM and self.cued("own", "infected"):
            self.open("owed.wound")

    @property
    def owed(self) -> list[str]:
        opened = self.state.opened
        return [
            f"besides.{topic}"
            for topic in (Question.DOSE, Concern.OTHER_PERSON, "wound", Concern.ABUSE, *_BESIDES)
            if f"owed.{topic}" in opened and not {f"besides.{topic}", f"sign.{topic}"} & {*opened}
        ]

    def _besides(self, name: str) -> list[str]:
        """Held back during an emergency or a panic. In the plan, a sign is an entry and not news."""
        if name == "plan":
            return []
        self.note_besides()
        if name == "ground" or self.state.level is Risk.IMMINENT:
            return []
        return [part for part in self.owed if self.open(part)]

    def heard(self, otherwise: str = "heard") -> str:
        """The wording that shows this message was read: about what it told, the first time it is told."""
        if self.fired("asks_means"):
            return "no_means"
        for topic in topics(self.text):
            fitting = topic != "symptoms" or self.state.concern is Concern.MEDICAL
            if fitting and self.open(f"about.{topic}"):
                return f"about.{topic}"
        return "thanks" if Remark.THANKS in self.remarks else otherwise

    @property
    def answer(self) -> Answer | None:
        return answer_to(self.state.asked, self.text) if self.state.asked else None

    def fired(self, *rules: str) -> bool:
        return any(rule in self.screening.rules for rule in rules)

    def set(self, **changes: Any) -> None:
        self.state = self.state.model_copy(update=changes)

    def known(self, question: Question) -> Answer | None:
        return self.state.answers.get(question)

    def learn(self, question: Question, answer: Answer) -> None:
        self.set(answers={**self.state.answers, question: answer})

    def forget(self, *questions: Question) -> None:
        self.set(answers={q: a for q, a in self.state.answers.items() if q not in questions})

    def open(self, topic: str) -> bool:
        """Marks a topic as answered, and says whether this is the first time."""
        first = topic not in self.state.opened
        if first:
            self.set(opened=(*self.state.opened, str(topic)))
        return first

    def raise_to(self, level: Risk) -> None:
        self.set(
            level=max(level, self.state.level, key=lambda risk: risk.rank),
            check_in_due=self.state.check_in_due or level.urgent,
            last_signal=self.now,
            calm_turns=0,
        )

    def say(self, name: str, why: str, *parts: str, ask: Question | None = None, worded: str = "") -> Step:
        """Ends the turn with these parts and then the question, `worded` otherwise if given."""
        if ask is Question.PERSON and self.state.minor:
            worded = "ask.person.young"
        if ask is Question.DISTANCE and "height" in self.state.opened:
            worded = "ask.distance.height"
        if ask is Question.DANGER and self.state.concern is not Concern.ABUSE:
            worded = "ask.danger.from_them"
        keys = [*parts]
        keys[1:1] = self._besides(name)
        if "no_means" in keys:
            self.open("refused")
        if ask is not Question.PERSON or _has_lines(keys):
            # After the lines if there are any, and never after the closing invitation.
            at = next((n + 1 for n, key in enumerate(keys) if _has_lines([key])), min(1, len(keys)))
            keys[at:at] = self._for_a_minor(name, keys)
        # Whatever else is said, "who will know?" gets its answer.
        if Remark.PRIVACY in self.remarks:
            keys.append("privacy")
        if ask:
            keys.append(worded or f"ask.{ask}")
        used, sent = self.state.used, self.state.sent
        fresh = (found for found in _candidates(keys, used) if _checksum(found) not in sent)
        chosen = next(fresh, None) or next(_candidates(keys, used))
        shows_lines = _has_lines(keys)
        self.set(
            asked=ask,
            used=used | {key: used.get(key, 0) + 1 for key, _ in chosen},
            sent=(*sent, _checksum(chosen))[-_REMEMBERED_REPLIES:],
            turns_since_lines=0 if shows_lines else self.state.turns_since_lines,
        )
        state = self.state
        return Step(
            name,
            state.level,
            why,
            state.concern,
            chosen,
            ask,
            shows_lines,
            self.plan,
            state.plan_step,
            self.writes,
        )

    def _for_a_minor(self, name: str, keys: list[str]) -> list[str]:
        """A trusted adult is named wherever help is, and as soon as their age is known."""
        state = self.state
        at_risk = state.level.urgent or (state.concern is Concern.ABUSE and state.level is Risk.WATCH)
        covered = name == "concern" or "abuse.young" in keys
        if covered or not (state.minor and at_risk and (_has_lines(keys) or Sign.YOUNG in self.signs)):
            return []
        if state.level is Risk.IMMINENT:
            return ["young.urgent"]
        return ["young.brief" if "lines.abuse" in keys else "young"]
