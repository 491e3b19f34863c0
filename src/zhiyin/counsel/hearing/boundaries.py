"""Hearing a boundary set or lifted, and leaving out what lies behind one."""

import re
from collections.abc import Iterator

from zhiyin.counsel.formulation import Formulation
from zhiyin.counsel.hearing import subjects
from zhiyin.counsel.hearing.message import Clause, Message
from zhiyin.counsel.profile import Profile
from zhiyin.counsel.reading import Asked
from zhiyin.counsel.terms import Area
from zhiyin.mode import Heard
from zhiyin.text import sentences

_PRONOUNS = ("he", "she", "they")
_RECENT = 3
_LONGEST_SUBJECT = 60
# What they came about is not put out of bounds by one "let's not go there".
_EVERYDAY = ("work", "study")


def requested(message: Message, formulation: Formulation, asked: Asked, heard: Heard) -> str | None:
    """The subject that they ask to leave alone. Empty if they only wave this question away."""
    cues = message.cues
    for match in cues.captures("boundary", f"{message.lines}\n{message.whole}"):
        what = _cut(match["what"], message)
        if not what or cues.has("not_boundary", what):
            continue
        if cues.has("pointing", what):
            return _in_hand(message, formulation, asked, heard)
        if pronoun := next((each for each in _PRONOUNS if cues.pattern(each).fullmatch(what)), None):
            texts = (message.text, *_lately(heard))
            return next((subjects.label(name, text) for name, text in _meant(pronoun, texts)), "")
        reach = subjects.scope(what)
        return _as_typed(what, message.text)[:_LONGEST_SUBJECT] if reach.names or reach.phrases else ""
    return None


def names_a_subject(subject: str) -> bool:
    """True of "my dad", but not of "the same things"."""
    return bool(subjects.named(subject))


def lifted(message: Message, profile: Profile) -> str:
    """The subject of the boundary that they take back."""
    cues = message.cues
    for match in cues.captures("lifting", message.lines) if profile.boundaries else ():
        what = _cut(match["what"], message)
        if cues.has("denial", message.lines[: match.start()]) or cues.has("not_boundary", what):
            continue
        for boundary in reversed(profile.boundaries):
            pronouns = (each for each in _PRONOUNS if cues.pattern(each).fullmatch(what))
            meant = any(subjects.people(boundary.subject, each) for each in pronouns)
            if meant or subjects.scope(boundary.subject).touches(what):
                return boundary.subject if meant or subjects.scope(what).touches(boundary.subject) else what
    return ""


def about(clause: Clause, message: Message, heard: Heard) -> tuple[str, ...]:
    """Whom a clause speaks of without naming them."""
    before = [each.words for each in reversed(message.clauses) if each.start <= clause.start]
    texts = (*before, *_lately(heard))
    pronouns = [each for each in _PRONOUNS if message.cues.has(each, clause.plain)]
    if clause.theirs and not pronouns and not subjects.people(clause.words):
        pronouns = [""]
    found = (next(_meant(pronoun, texts), None) for pronoun in pronouns)
    return tuple(each[0] for each in found if each)


def open_part(message: Message, profile: Profile, heard: Heard) -> Message:
    """The message without its clauses on barred subjects."""
    if not profile.boundaries:
        return message
    return message.keeping(
        [each for each in message.clauses if not profile.bars(each.words, about(each, message, heard))]
    )


def _cut(what: str, message: Message) -> str:
    return message.cues.pattern("subject_ends").sub("", what).strip()


def _as_typed(what: str, text: str) -> str:
    typed = re.search("['’]?".join(map(re.escape, what)), text, re.I)
    return typed[0] if typed else what


def _last_question(heard: Heard) -> str:
    said = sentences.split(heard.earlier_replies[-1]) if heard.earlier_replies else []
    return " ".join(filter(sentences.asks, said))


def _lately(heard: Heard) -> tuple[str, ...]:
    """The latest first."""
    return (_last_question(heard), *reversed(heard.earlier_messages[-_RECENT:]))


def _meant(pronoun: str, texts: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    return ((name, text) for text in texts for name in reversed(subjects.people(text, pronoun)))


def _in_hand(message: Message, formulation: Formulation, asked: Asked, heard: Heard) -> str:
    """What "that" stands for, where it is plain enough to hold for good."""
    own = subjects.people(message.text) or subjects.named(message.text)
    if own and own[0] not in _EVERYDAY:
        return subjects.label(own[0], message.text)
    routine = asked.area in (Area.CARE, Area.FUNCTIONING) or asked.homework or asked.scale
    if routine or message.has("for_now"):
        return ""
    first = formulation.under(Area.PROBLEMS)[:1]
    central = {
        *subjects.scope("work or school").names,
        *(name for entry in first for name in subjects.named(entry.text)),
    }
    # A question that offers several people, "family or friends", is about none of them.
    question = _last_question(heard)
    texts = [question] if len(subjects.named(question)) == 1 else []
    for text in (*heard.earlier_messages[-1:], *texts):
        if names := [name for name in subjects.people(text) or subjects.named(text) if name not in central]:
            return subjects.label(names[-1], text)
    return ""
