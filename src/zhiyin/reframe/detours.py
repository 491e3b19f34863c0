"""Everything but an answer: correcting, going back, pausing, asking why, and not disputing."""

from dataclasses import replace

from zhiyin.reframe import balance, cues
from zhiyin.reframe.asking import Step, again, aside, ask, onward, support_choices
from zhiyin.reframe.reading import Act, Reading
from zhiyin.reframe.record import BEFORE, EVIDENCE, Part, Record
from zhiyin.reframe.state import Aside, Exercise, Status, Tender

_SAME_THOUGHT = 0.5
_AKIN: dict[Part | None, tuple[Part, ...]] = {Part.AGAINST: (Part.FOR,), Part.BALANCED: (Part.THOUGHT,)}
_REMARKS = (Act.ADVICE, Act.OPINION, Act.ABOUT_AI, Act.PRIVACY)


def revised(record: Record, part: Part, value: object) -> Record:
    """With a part replaced. Rewording a thought keeps its ratings; changing it does not."""
    if part is Part.THOUGHT and record.thought and cues.likeness(str(value), record.thought) < _SAME_THOUGHT:
        return record.rethought(str(value))
    return record.put(part, value)


def corrected(state: Exercise, reading: Reading) -> Step:
    record = state.record
    if not reading.gives:
        if reading.pointed is None:
            return aside(state, Aside.WHICH, "misheard").called("correct")
        record = revised(record, reading.pointed, "")
        return _reopened(state, record, reading.pointed, "redo").called("correct")
    for part, value in (*reading.words.items(), *reading.ratings.items()):
        if part is Part.BALANCED and balance.flaw(str(value), record) in balance.DISQUALIFYING:
            record = record.put(part, "")
        elif part in EVIDENCE:
            record = (record.undo(part) if state.trail[-1:] == (part,) else record).add(part, value)
        elif part not in BEFORE or record.accepted:
            record = revised(record, part, Record().add(part, value).get(part))
        if part is Part.THOUGHT and not record.distortions:
            record = record.but(guesses=reading.guesses or record.guesses)
    part = next(iter((*reading.words, *reading.ratings)))
    says = "corrected.thought" if part is Part.THOUGHT else "corrected"
    return onward(state.but(record=record), says).called("correct")


def back(state: Exercise) -> Step:
    if not state.trail:
        return again(state, "back.start")
    *trail, part = state.trail
    record = revised(state.record, part, "") if part is Part.THOUGHT else state.record.undo(part)
    return _reopened(state.but(trail=tuple(trail)), record, part, "back").called("back")


def _reopened(state: Exercise, record: Record, part: Part, says: str) -> Step:
    state = state.but(record=record, misses=state.misses | {part: 0})
    return ask(state.moved(state.stage), says)


def crossed(state: Exercise) -> Step:
    """Their last piece of evidence was filed on the wrong side."""
    part = next((part for part in reversed(state.trail) if part in EVIDENCE and state.record.has(part)), None)
    if part is None:
        return aside(state, Aside.WHICH, "misheard")
    other = Part.AGAINST if part is Part.FOR else Part.FOR
    record = state.record.undo(part).add(other, state.record.get(part)[-1])
    return onward(state.noting(other, record), "moved_over").called("correct")


def paused(state: Exercise) -> Step:
    says = "paused.notice" if state.aside is Aside.WAY_OUT else "paused" if state.trail else "left"
    return Step("pause", _fresh_angles(state).but(status=Status.PAUSED, aside=None), (says,), "", ("resume",))


def stopped(state: Exercise, says: str = "stopped", *, weary: bool = False) -> Step:
    """A weary wish to stop may be about more than the exercise, so that door is left open."""
    state = state.but(status=Status.STOPPED, aside=None, held="")
    says = says if state.trail or state.tender is not Tender.NONE else "left"
    choices = ("new",) if state.tender is Tender.ABUSE else ("resume", "new")
    if weary:
        return Step("stop", state, ("weary",), "", ("talk", *choices))
    if state.parked:
        return Step("stop", state, (says, "still_parked"), "", (*choices, "switch.parked"))
    return Step("stop", state, (says,), "", choices)


def resumed(state: Exercise, *says: str) -> Step:
    if state.tender is Tender.ABUSE:
        return supported(state, Tender.ABUSE, "tender.abuse.again")
    if state.tender is not Tender.NONE:
        says = (f"examine_anyway.{state.tender}",)
        state = state.but(tender=Tender.NONE, chose_to_examine=True)
    if state.aside is Aside.WAY_OUT:
        state = _fresh_angles(state)
    return onward(state, *says).called("resume")


def _fresh_angles(state: Exercise) -> Exercise:
    return state.but(misses={})


def grounded(state: Exercise) -> Step:
    says = "ground.more" if state.status is Status.GROUNDING else "ground"
    state = state.but(status=Status.GROUNDING, aside=None)
    return Step("ground", state, (says, "ground.how"), "ground.check", ("steadier", "distress", "pause"))


def supported(state: Exercise, tender: Tender, says: str = "") -> Step:
    if tender is Tender.TRUE and _sweeping(state.record.thought):
        says = says or "tender.true.verdict"
    elif tender is Tender.ABUSE and cues.has("self_blame", state.record.thought):
        says = says or "tender.abuse.blame"
    state = state.but(status=Status.SUPPORTING, tender=tender, held="")
    return aside(state, Aside.SUPPORT, says or f"tender.{tender}").called("support")


def _sweeping(thought: str) -> bool:
    """A verdict, a prophecy or a guess at another's mind is left undisputed, but is never agreed to."""
    return cues.has("thought_shape", thought)


def listening(state: Exercise, *, beginning: bool, says: str = "") -> Step:
    state = state.but(status=Status.SUPPORTING, aside=None, held="")
    kind = Tender.NONE if state.tender is Tender.TRUE and _sweeping(state.record.thought) else state.tender
    says = says or ("listen.begin" if beginning else f"listen.{kind}")
    return Step("support", state, (says,), f"invite.{kind}", support_choices(state)[1:])


def solving(state: Exercise) -> Step:
    says = f"solve.{state.tender}" if state.tender in (Tender.GRIEF, Tender.ABUSE) else "solve"
    return aside(state.but(status=Status.SUPPORTING), Aside.STEP, says).called("solve")


def explained(before: Exercise, state: Exercise, reading: Reading) -> Step | None:
    """The reply to a question of theirs about the exercise, followed by the open question."""
    part = before.asked if before.trail or before.misses else None
    about = reading.named or next(iter(state.record.guesses), None)
    if reading.act is Act.MEANING and about and (reading.named or part is Part.DISTORTIONS):
        says = "explain" if reading.named else "example"
        return replace(_carrying_on(before, state, says), about=about, move="explain")
    if reading.act in (Act.WHY, Act.MEANING):
        kind = "why" if reading.act is Act.WHY else "plain"
        # "Evidence" and "thought" also name what is being asked for under another heading.
        part = part if reading.pointed in _AKIN.get(part, ()) else reading.pointed or part
        return _carrying_on(before, state, f"{kind}.{part or 'exercise'}").called("explain")
    if reading.act in _REMARKS:
        return _carrying_on(before, state, reading.act.value).called("answer")
    return None


def _carrying_on(before: Exercise, state: Exercise, says: str) -> Step:
    if state.closed or state.status in (Status.PAUSED, Status.STOPPED):
        return Step("", state, (says,))
    return again(state, says) if state.record == before.record else onward(state, says)
