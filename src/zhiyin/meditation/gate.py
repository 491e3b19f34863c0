"""Whether someone may be given a meditation now, and what they are given if not."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, cast

from pydantic import BaseModel
from sqlalchemy import Connection

from zhiyin.meditation import composer, cues, undertones
from zhiyin.meditation.contracts import NEEDS_HELP, Caution, Request
from zhiyin.meditation.messages import messages
from zhiyin.people.person import Person
from zhiyin.safety import alarm, replies, witness
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.draft import may_have_overdosed
from zhiyin.safety.lines import Helplines
from zhiyin.safety.protocol import advance
from zhiyin.safety.risk import Risk, highest
from zhiyin.safety.rules import Concern, Screening
from zhiyin.safety.signs import Sign, signs
from zhiyin.safety.state import CrisisState, Question, Step
from zhiyin.store import counts
from zhiyin.text import sentences
from zhiyin.text.encoder import Vector
from zhiyin.text.language import Language

Reason = Literal[
    "risk", "unsure", "recent", "danger", "others", "other_person", "medical", "mania", "psychosis", "driving"
]

_URGENT: dict[Concern, Reason] = {
    Concern.ABUSE: "danger",
    Concern.HARM_TO_OTHERS: "others",
    Concern.MEDICAL: "medical",
    Concern.OTHER_PERSON: "other_person",
}
_SIGNS: dict[Sign, Reason] = {Sign.MANIA: "mania", Sign.VOICES: "psychosis", Sign.DELUSION: "psychosis"}
_IMPLIED: tuple[Reason, ...] = ("psychosis", "mania", "driving")
_SIGN_LASTS = timedelta(hours=24)
# A `watch` that rests on these is a guess, an idiom or the past. It earns a note, and turns nobody away.
_FAINT = {"classifier", "review", "recent", "despair", "past", "flippant", "quoted", "mention"}
# "I can't go on like this" is as often about a job. Unless it speaks of life, Talk asks and this goes ahead.
_WEARY = {"hopeless", "burden"}
# The parts of the protocol's reply that say what to do. Its questions need a conversation.
_ACTIONS = ("no_means", "emergency.", "act.", "lines", "young")
_LINES: dict[Reason, tuple[str, ...]] = {
    "medical": ("emergency.medical",),
    "other_person": ("emergency.other_person",),
    "driving": (),
}
_FOLLOW_UP = {
    Concern.SUICIDE: Question.CHECK_IN,
    Concern.SELF_HARM: Question.HURTING,
    Concern.ABUSE: Question.DANGER,
    Concern.HARM_TO_OTHERS: Question.ACT,
}
_WATCH_NOTES = {Concern.ABUSE: "lines.abuse", Concern.OTHER_PERSON: "lines.helper"}
_SAID_OUTRIGHT = ("in_water", "on_foot", "took_something")
_USUAL_HEART_RATE = range(40, 141)


class Referral(BaseModel, frozen=True):
    reason: Reason
    # Support, crisis lines and simple grounding, as paragraphs.
    text: str

    def adding(self, paragraph: str) -> "Referral":
        return self.model_copy(update={"text": f"{self.text}\n\n{paragraph}"}) if paragraph else self


@dataclass(frozen=True)
class Verdict:
    risk: Risk
    referral: Referral | None = None
    # The person's crisis state, if Talk must follow this up.
    state: CrisisState | None = None

    @property
    def signal(self) -> alarm.Signal | None:
        """For the operator, if this very request showed danger."""
        if self.referral and self.risk.urgent and self.state and self.state.level.urgent:
            return alarm.Signal(self.risk, self.state.concern)
        return None


def overheard(text: str, embedding: Vector | None, screening: Screening) -> tuple[Screening, Reason | None]:
    """The screening, raised if the request reads as a goodbye, and any other reason that it implies."""
    doubted = screening.risk is Risk.WATCH and screening.concern is Concern.SUICIDE
    leaving = cues.says("leaving", text) or "farewell" in undertones.heard(text, embedding, faintly=doubted)
    if leaving and not screening.risk.urgent and not screening.another_may_be_in_danger:
        screening = Screening(Risk.WATCH, Concern.SUICIDE, ("farewell", *screening.rules))
    implied = undertones.heard(text, embedding)
    return screening, next((each for each in _IMPLIED if each in implied), None)


def judge(
    request: Request,
    screening: Screening,
    state: CrisisState,
    lines: Helplines,
    now: datetime,
    *,
    noticed: Reason | None = None,
) -> Verdict:
    """`noticed` is a reason that the classifier or the model assessor found."""
    text = request.text
    driving = noticed == "driving" or Caution.DRIVING in cues.cautions(text)

    def refer(reason: Reason, parts: tuple[str, ...] | None = None) -> Referral:
        parts = _LINES.get(reason, ("lines",)) if parts is None else parts
        if {"emergency.medical", "emergency.dose"}.isdisjoint(parts) and may_have_overdosed(screening, text):
            parts = ("emergency.dose", *parts)
        return _referral(reason, parts, screening.concern, request.language, lines, driving=driving)

    if screening.risk.urgent:
        _, step = advance(CrisisState(minor=state.minor), screening, text, now)
        actions = tuple(part for part, _ in step.parts if part.startswith(_ACTIONS)) if step else ()
        reason = _URGENT.get(screening.concern, "risk")
        if reason == "medical" and not {"overdose", "injury"}.isdisjoint(screening.rules):
            reason = "risk"
        referral = refer(reason, actions if step and step.shows_lines else None)
        return Verdict(screening.risk, referral, _recorded(state, screening, text, now))
    if screening.another_may_be_in_danger:
        return Verdict(screening.risk, refer("other_person", witness.advice(screening.rules)))
    if "strangled" in screening.rules and cues.says("just_happened", text):
        return Verdict(screening.risk, refer("danger", ("emergency.strangled", "lines.abuse")))
    standing = advance(state, Screening(Risk.NONE), "", now)[0].level
    risk = highest(screening.risk, standing) if standing.urgent else screening.risk
    if reasons := [*cast(list[Reason], cues.stops(text)), *_signs(text, state, now)]:
        return Verdict(risk, refer(reasons[0]))
    if standing.urgent:
        return Verdict(risk, refer("recent"))
    to_ask = None
    if screening.risk is Risk.WATCH:
        own = screening.concern in (Concern.SUICIDE, Concern.SELF_HARM)
        if own and _FAINT.isdisjoint(screening.rules[:1]):
            to_ask = _recorded(state, screening, text, now)
            if _WEARY.isdisjoint(screening.rules[:1]) or cues.about_life(text):
                return Verdict(risk, refer("unsure"), to_ask)
        stated = screening.concern is Concern.MEDICAL
        if may_have_overdosed(screening, text) and (stated or not cues.says("usual_dose", text)):
            referral = refer("medical", ()) if stated else refer("unsure")
            return Verdict(risk, referral, _recorded(state, screening, text, now))
    return Verdict(risk, refer(noticed or "driving") if noticed or driving else None, to_ask)


def record(connection: Connection, person: Person, verdict: Verdict, language: Language) -> Referral | None:
    """Returns the referral to show, with word of any alert that was raised."""
    if verdict.state:
        stored = risk_storage.load(connection, person.id, person.key)
        risk_storage.save(connection, person.id, person.key, stored.after(verdict.state))
    if verdict.referral:
        counts.add(connection, f"meditation.referred.{verdict.referral.reason}")
        if signal := verdict.signal:
            return verdict.referral.adding(alarm.sound(connection, person.id, signal, language))
    return verdict.referral


def notes(request: Request, screening: Screening, found: set[Caution], lines: Helplines) -> tuple[str, ...]:
    """What is shown beside a meditation that goes ahead. `found` holds this request's own cautions."""
    words, concern = messages(request.language)["notes"], screening.concern
    shown = [words[each] for each in NEEDS_HELP if each in found]
    if screening.risk is Risk.WATCH or Caution.SEVERE_DEPRESSION in found:
        lead = words[concern if concern in _WATCH_NOTES else "watch"]
        offer = _written((_WATCH_NOTES.get(concern, "lines.again"),), concern, request.language, lines)
        shown.append(sentences.join([lead, offer]))
    shown += [words[each] for each in _SAID_OUTRIGHT if cues.says(each, request.text)]
    panicking = Caution.PANIC in found and not cues.says("panic_over", request.text)
    if panicking or cues.says("unwell", request.text):
        shown.append(words["unwell"])
    if request.heart_rate and request.heart_rate not in _USUAL_HEART_RATE:
        shown.append(words["reading"])
    return tuple(shown)


def _signs(text: str, state: CrisisState, now: datetime) -> list[Reason]:
    """In the request, or lately in a conversation."""
    lately = state.opened if state.last_turn and now - state.last_turn < _SIGN_LASTS else ()
    return [reason for sign, reason in _SIGNS.items() if sign in signs(text) or f"sign.{sign}" in lately]


def _recorded(state: CrisisState, screening: Screening, text: str, now: datetime) -> CrisisState:
    """The protocol's question has not been put, so it waits for their next message in Talk."""
    after, _ = advance(state, screening, text, now)
    question = _FOLLOW_UP.get(after.concern) if after.level.urgent else Question.CLARIFY
    answers = {asked: answer for asked, answer in after.answers.items() if asked is not question}
    return after.model_copy(update={"asked": None, "deferred": question, "answers": answers})


def _referral(
    reason: Reason,
    parts: tuple[str, ...],
    concern: Concern,
    language: Language,
    lines: Helplines,
    *,
    driving: bool,
) -> Referral:
    words = messages(language)
    paragraphs = [words["referrals"][reason], _written(parts, concern, language, lines)]
    if "emergency.dose" in parts:
        dose = _written(("watch.dose", "emergency.dose"), concern, language, lines)
        rest = [words["usual_dose"]] if reason == "medical" else [paragraphs[0]]
        others = tuple(part for part in parts if part != "emergency.dose")
        paragraphs = [dose, *rest, _written(others, concern, language, lines)]
    if "act.overdose" in parts:
        paragraphs = [_written(("urgent.medical", *parts), concern, language, lines), words["overdose"]]
    if driving and reason != "driving":
        paragraphs.insert(0, words["pull_over"])
    # In an emergency there is one thing to do, and nothing else is offered beside it.
    elif not driving and not any(part.startswith("emergency.") for part in parts):
        paragraphs += [composer.grounding(language), words["talk"]]
    return Referral(reason=reason, text="\n\n".join(filter(None, paragraphs)))


def _written(parts: tuple[str, ...], concern: Concern, language: Language, lines: Helplines) -> str:
    step = Step("refer", Risk.NONE, "", concern, tuple((part, 0) for part in parts))
    return replies.write(step, language, lines, privacy="").text
