"""Whether what an export holds can be used: each state is tried as the pages and the next turn would."""

import contextlib
import time
from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime
from typing import Any

from pydantic import BaseModel

from zhiyin.conversation.reply import Reply, Trace
from zhiyin.counsel import journey, questionnaires
from zhiyin.counsel.course import LONGEST, SHORTEST, Course
from zhiyin.counsel.mode import Counsel
from zhiyin.custody.archive import Archive, Conversation, Turn, moment, refusal
from zhiyin.emotion.feeling import Feeling
from zhiyin.meditation import analyst, graph
from zhiyin.meditation.machine import Meditation
from zhiyin.mode import AnyMode, Heard
from zhiyin.reframe import journal
from zhiyin.reframe.state import Exercise
from zhiyin.safety import protocol, rules
from zhiyin.safety.risk import Risk
from zhiyin.text.language import LANGUAGES

_DAY_S = 86400
_DEEPEST = 24
_LONGEST_TEXT = 200_000
# Any number in this range is also a time that can be shown.
_LOWEST, _HIGHEST = -(10**9), 10**11


def vet(archive: Archive, name: str, modes: Mapping[str, AnyMode]) -> None:
    """Raises, naming the first part that is not sound. States are left in their stored form."""

    @contextlib.contextmanager
    def part(path: str) -> Iterator[None]:
        try:
            yield
        except Exception:  # whatever goes wrong here would go wrong later, on a page or in a turn
            raise refusal(name, f"is damaged at {path}") from None

    with part("its ids"):
        _distinct(archive)
    for number, conversation in enumerate(archive.conversations):
        with part(f"conversations.{number}"):
            _conversation(conversation, modes[conversation.mode])
        for place, turn in enumerate(conversation.turns):
            with part(f"conversations.{number}.turns.{place}"):
                _turn(turn, modes)
    with part("memories"):
        _bounded([each.model_dump() for each in archive.memories])
    with part("course"):
        if archive.course:
            _course(archive.course, modes[Counsel.id])
    for number, meditation in enumerate(archive.meditations):
        with part(f"meditations.{number}"):
            _meditation(meditation)
    with part("meditation_patterns"):
        patterns = archive.meditation_patterns
        _bounded(patterns.model_dump())
        leanings = analyst.leanings(archive.meditations, patterns)
        _require({*patterns.avoid, *leanings.avoid} <= set(graph.techniques()))
        _require(not patterns.report or set(patterns.report.helpful) <= set(graph.techniques()))
        analyst.offline(archive.meditations, patterns)
    with part("moods"):
        _require(all(abs(each.day - moment(each.at).date()).days <= 1 for each in archive.moods))
        _require(all(each.at < time.time() + _DAY_S for each in archive.moods))
    with part("risk"):
        _risk(archive)


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


def _distinct(archive: Archive) -> None:
    turns = [turn for each in archive.conversations for turn in each.turns]
    ids = [each.id for each in turns] + [each.id for each in archive.conversations]
    ids += [each.id for each in archive.memories] + [each.id for each in archive.meditations]
    _require(len(set(ids)) == len(ids) and all(len(each) == 32 for each in ids))


def _bounded(value: Any, depth: int = 0) -> None:
    _require(depth < _DEEPEST)
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple | set | frozenset):
        for each in value:
            _bounded(each, depth + 1)
    elif isinstance(value, int | float):
        _require(_LOWEST <= value <= _HIGHEST)
    elif isinstance(value, str):
        _require(len(value) <= _LONGEST_TEXT)
    elif isinstance(value, date):
        _require(1 < value.year < 9999 and (not isinstance(value, datetime) or value.tzinfo))


def _conversation(conversation: Conversation, mode: AnyMode) -> None:
    if conversation.state is None:
        return
    state = mode.state_type.model_validate(conversation.state)
    _bounded(state.model_dump())
    _go_on(mode, state)
    if isinstance(state, Exercise):
        entries = journal.entries([(conversation.id, state)])
        journal.patterns(entries)
        journal.as_markdown(entries, "en")
    conversation.state = state.model_dump(mode="json")


def _go_on(mode: AnyMode, state: BaseModel) -> None:
    mode.public_state(state)
    mode.result(state)
    mode.judging_brief(state, "en")
    mode.speaking_prompt(state, "en")
    heard = Heard("ok", "en", None, "", (), "", Feeling(), at=time.time(), turn=2)
    mode.decide(state, heard, mode.read(state, heard), heard.feeling, None)


def _turn(turn: Turn, modes: Mapping[str, AnyMode]) -> None:
    if turn.outcome is None:
        return
    reply = Reply.model_validate(turn.outcome | {"reply": ""})
    trace = Trace.model_validate(turn.trace)
    _bounded([reply.model_dump(), trace.model_dump()])
    _require(turn.reply is not None and reply.mode in modes and not reply.private)
    turn.outcome = reply.model_dump(mode="json", exclude={"reply", "recalled"}, exclude_unset=True)
    turn.trace = trace.model_dump(mode="json", exclude_unset=True)


def _course(course: Course, mode: AnyMode) -> None:
    _bounded(course.model_dump())
    _require(SHORTEST <= course.length <= LONGEST)
    for each in course.scores:
        _require(each == questionnaires.score(each.instrument, each.answers, each.at))
    for language in LANGUAGES:
        journey.whole(journey.as_of(course, time.time()), time.time(), language)
    _go_on(mode, course)


def _meditation(meditation: Meditation) -> None:
    _bounded(meditation.model_dump())
    _require(meditation.referral or (meditation.assessment and meditation.concept))
    meditation.summary()
    chosen = meditation.concept.techniques if meditation.concept else ()
    for technique in (*meditation.techniques, *chosen):
        graph.describe(technique, meditation.request.language)


def _risk(archive: Archive) -> None:
    """Above all, the protocol must still answer."""
    state, now = archive.risk, datetime.now(UTC)
    _bounded(state.model_dump())
    _require(all(count >= 0 for count in (*state.used.values(), state.unanswered, state.repeats)))
    for risk in Risk:
        for text in ("yes", "no"):
            protocol.advance(state, rules.Screening(risk, state.concern), text, now, archive.safety_plan)
