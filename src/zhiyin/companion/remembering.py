"""How the companion shows that it remembers: only what was plainly told, and only where it fits."""

import re

from zhiyin.companion.intent import Intent
from zhiyin.companion.reading import Reading
from zhiyin.companion.state import Talk
from zhiyin.companion.wording import cue
from zhiyin.memory import words
from zhiyin.memory.finding import Finding, Kind
from zhiyin.mode import FollowUp, Heard
from zhiyin.situations.lines import digest
from zhiyin.situations.reader import vague
from zhiyin.text.language import units
from zhiyin.text.normalise import normalise
from zhiyin.text.sentences import asks

_SHORT_ANSWER_UNITS = 10
_SUBJECTS = ("pet.", "person.", "partner")
_ABOUT_THEMSELVES = (
    *_SUBJECTS,
    "name",
    "age",
    "city",
    "hometown",
    "employer",
    "job",
    "school",
    "major",
    "like",
)
_NOT_AN_ANSWER = {
    *(Intent.ASK_ADVICE, Intent.ASK_CALM, Intent.GOODBYE),
    *(Intent.JUST_LISTEN, Intent.COMPLAINT, Intent.PRIVACY, Intent.ABOUT_AI),
}


def introduces(heard: Heard, reading: Reading) -> bool:
    """Whether it tells plain facts about them and nothing else, as "my dog Max is sick" does not."""
    told = heard.remembered.told
    if not told or asks(heard.text) or (heard.feeling.stated and heard.feeling.emotion.painful):
        return False
    plain = all(
        each.slot.startswith(_ABOUT_THEMSELVES) and not (each.ended or each.sensitive) for each in told
    )
    rest = normalise(heard.text)
    for each in told:
        rest = rest.replace(normalise(each.value), " ") if each.value else rest
    covered = {term.lstrip(words.PART) for term in words.terms(" ".join(each.text for each in told))}
    bare = covered.issuperset(
        term.lstrip(words.PART) for term in words.terms(cue("introducing").sub(" ", rest))
    )
    return plain and bare and vague(reading.situation or "mood.general")


def follow_up(heard: Heard, reading: Reading, intent: Intent) -> FollowUp | None:
    """What is due, if the visit opens lightly."""
    light = intent in (Intent.GREETING, Intent.FINE) and not (reading.situation or heard.at_risk)
    hurting = heard.learned.low or (heard.feeling.stated and heard.feeling.emotion.painful)
    return (
        heard.remembered.due
        if light and not (hurting or asks(heard.text) or "how_are_you" in reading.shades)
        else None
    )


def outcome(talk: Talk, heard: Heard, intent: Intent) -> str | None:
    """How a short answer says that it went, straight after being asked."""
    brief = units(heard.text) <= _SHORT_ANSWER_UNITS and not asks(heard.text)
    if not (talk.asked_about and brief) or intent in _NOT_AN_ANSWER:
        return None
    plain = _plain(heard.text)
    if found := next(
        (name for name in ("pending", "undone", "mixed", "badly", "well") if cue(name).fullmatch(plain)), None
    ):
        return "pending" if found == "undone" and talk.asked_about is Kind.event else found
    if cue("no").fullmatch(plain):
        return "undone" if talk.asked_about is Kind.promise else "badly"
    return None


def went_well(talk: Talk, heard: Heard, intent: Intent) -> bool:
    """Whether a longer answer opens by saying so, and takes none of it back."""
    hurting = heard.at_risk or (heard.feeling.stated and heard.feeling.emotion.painful)
    if not talk.asked_about or hurting or asks(heard.text) or intent in _NOT_AN_ANSWER:
        return False
    opening, *rest = re.split("[,.!。]", _plain(heard.text))
    return bool(cue("well").fullmatch(opening)) and not (
        cue("bare_yes").fullmatch(opening) or cue("taking_back").search(" ".join(rest))
    )


def subject(talk: Talk, heard: Heard) -> Finding | None:
    """Someone that they told of on an earlier visit and now name again, if that has not been remarked on."""
    said = words.whole(heard.text)
    retold = {each.value for each in heard.remembered.told}
    for each in heard.remembered.earlier:
        named = each.slot.startswith(_SUBJECTS) and each.value in each.text and words.whole(each.value)
        # As spelled, so that "hope" is not taken for Hope.
        there = named and each.value in heard.text and (named <= said or not each.value.isascii())
        if (
            there
            and len(each.value) > 1
            and each.value not in retold
            and digest(each.value) not in talk.recognised
        ):
            return each
    return None


def news(talk: Talk, heard: Heard) -> str:
    """What they told on an earlier visit of a relative who has come up again. It is said once."""
    return "" if digest(heard.remembered.news) in talk.recognised else heard.remembered.news


def _plain(text: str) -> str:
    return normalise(text).strip(" .,!~。、…")
