"""Taking an answer into the record, or finding another way to ask."""

from dataclasses import replace

from zhiyin.reframe import ahead, balance, catalogue, cues, evidence
from zhiyin.reframe.asking import Step, again, aside, ask, onward
from zhiyin.reframe.reading import Act, Reading, Snag
from zhiyin.reframe.record import BEFORE, EVIDENCE, LONGEST, OTHER_SIDE, RATINGS, REQUIRED, TOLD, Part
from zhiyin.reframe.stages import Stage, needs, wider_angles
from zhiyin.reframe.state import Aside, Exercise
from zhiyin.reframe.verdict import Pace
from zhiyin.reframe.wording import wording
from zhiyin.text.language import Language

_GUESSES_OFFERED = 2
_STRONG, _MILD, _CERTAIN = 70, 40, 95
_DECLINING = (Act.DONT_KNOW, Act.NO)
_PROBED = {
    Snag.VAGUE: (Part.SITUATION,),
    Snag.ONLY_AN_AREA: (Part.SITUATION,),
    Snag.FEELING_FOR_THOUGHT: (Part.THOUGHT,),
    Snag.QUESTION_FOR_THOUGHT: (Part.THOUGHT,),
    Snag.EVENT_FOR_THOUGHT: (Part.THOUGHT,),
    Snag.FEELING_AS_EVIDENCE: (Part.FOR,),
    Snag.MIND_READING: (Part.FOR,),
    Snag.VERDICT_AS_EVIDENCE: (Part.FOR,),
}


def answered(state: Exercise, reading: Reading, language: Language, pace: Pace = Pace.CARRY_ON) -> Step:
    asked = state.asked
    attempt = reading.words.get(Part.BALANCED)
    if asked is Part.DISTORTIONS and not attempt:
        return _on_guess(state, reading)
    rerated = bool(reading.ratings.keys() & BEFORE.keys())
    if (rerated or reading.agrees) and not reading.words and (misfiled := ahead.unfiled(state)):
        state, attempt = misfiled
        state = state.but(held=attempt)
    state, given = absorbed(state, reading)
    if attempt and state.record.both_sides and state.record.situation and state.record.thought:
        return _on_attempt(_without_extras(state), attempt, reading, language)
    if rerated and not state.record.accepted and (theirs := state.record.balanced or state.held):
        return accepted(state, theirs, reading)
    if asked is Part.ACCEPTED:
        return _on_acceptance(state, reading)
    if asked in OTHER_SIDE and given == [Part.FOR] and not state.record.other_side:
        state = state.missing(Part.AGAINST)
    elif asked and asked not in given and set(given) & set(EVIDENCE):
        state = _overtaken(state, asked)
    if reading.snag is not Snag.NONE and asked not in given:
        return _snagged(state, reading, given)
    if not given:
        return again(state, "too_early") if attempt else _unanswered(state, reading, language)
    says = _reflection(state, reading, asked, given)
    if asked in (Part.EXCEPTIONS, Part.ALTERNATIVES) and Part.AGAINST in given:
        state = state.but(record=state.record.skip(asked))
    if (
        pace is Pace.DIG_DEEPER
        and asked in (Part.FOR, Part.AGAINST)
        and asked in given
        and not state.deepened
    ):
        return Step(f"ask_{asked}", state.but(deepened=True, aside=None), says, "ask.more", ("no.more",))
    if pace is Pace.MOVE_ON and state.record.both_sides:
        state = _without_extras(state)
    step = onward(state, *says)
    return step.offering("other_side") if _side_in_doubt(reading, asked, given) else step


def _side_in_doubt(reading: Reading, asked: Part | None, given: list[Part]) -> bool:
    if len(given) != 1 or given[0] not in (Part.FOR, Part.AGAINST, Part.EXCEPTIONS):
        return False
    lean = evidence.leaning(reading.words[given[0]])
    if asked in OTHER_SIDE and given[0] in OTHER_SIDE:
        return lean <= 0
    return given[0] is not asked or (lean >= 0 if asked is Part.FOR else lean <= 0)


def absorbed(state: Exercise, reading: Reading) -> tuple[Exercise, list[Part]]:
    """The state with all that the reading gives, except a balanced thought, which is checked first."""
    given: list[Part] = []
    for part, value in (*reading.words.items(), *reading.ratings.items()):
        record = state.record
        if part is Part.BALANCED or (part in (*TOLD, *RATINGS) and record.has(part)):
            continue
        if (part in BEFORE or part is Part.EXPERIMENT) and not record.accepted:
            continue
        if part is Part.THOUGHT:
            record = record.but(guesses=reading.guesses or record.guesses)
        state = state.noting(part, record.add(part, value))
        given.append(part)
    if state.missed(Part.AGAINST) > 1 and state.record.other_side:
        state = state.but(record=state.record.skip(*wider_angles(state.record)))
    if set(given) & set(RATINGS):
        state = state.but(rates_in_hundreds=not reading.assumed_tens)
    return state, given


def skipped(state: Exercise) -> Step:
    part = state.asked
    if part is None:
        return onward(state)
    if part in OTHER_SIDE and not state.record.other_side:
        return ask(state.missing(Part.AGAINST), "needed.evidence_against")
    if part in (Part.BALANCED, Part.ACCEPTED):
        return ask(state.missing(part), "needed.balanced").offering("pause")
    if part in REQUIRED and not state.record.has(part):
        return ask(state.missing(part), f"needed.{part}")
    return onward(
        state.noting(part, state.record.skip(part)), "skipped.last" if part is Part.EXPERIMENT else "skipped"
    )


def wound_up(state: Exercise) -> Step:
    """They have their new thought and are taking their leave, so nothing more is asked."""
    return onward(state.but(record=state.record.skip(*BEFORE, Part.EXPERIMENT)))


def without_numbers(state: Exercise) -> Step:
    return onward(state.but(record=state.record.skip(*RATINGS)), "no_numbers")


def suggested(state: Exercise, language: Language) -> Step:
    """They asked for help with the open question."""
    part, record = state.asked, state.record
    if part in (Part.BALANCED, Part.ACCEPTED):
        text = balance.draft(record, language, state.missed(Part.ACCEPTED))
        return aside(state.missing(Part.ACCEPTED).but(held=text), Aside.DRAFT, "draft")
    if part is Part.EXPERIMENT:
        fitting = [catalogue.entries(language)[each].experiment for each in record.distortions]
        ideas = [*fitting, *wording(language).pools["experiments"]]
        idea = ideas[state.missed(part) % len(ideas)]
        return aside(state.missing(part).but(held=idea), Aside.SUGGESTION, "suggestion")
    return again(state, f"plain.{part}" if part else "plain.exercise")


def accepted(state: Exercise, text: str, reading: Reading) -> Step:
    state = state.noting(Part.BALANCED, state.record.add(Part.BALANCED, text).put(Part.ACCEPTED, True))
    state, given = absorbed(state, reading.model_copy(update={"words": {}}))
    if state.stage is Stage.IDENTIFY:
        return onward(state, "heard.everything")
    return onward(state, *(_reflection(state, reading, None, given) if given else ("heard.accepted",)))


def _without_extras(state: Exercise) -> Exercise:
    record = state.record
    return state.but(record=record.skip(*needs(Stage.IDENTIFY, record), *wider_angles(record), Part.FRIEND))


def _overtaken(state: Exercise, asked: Part) -> Exercise:
    """They gave evidence instead. An optional question is put once more, and then their lead is followed."""
    if asked in (*REQUIRED, *EVIDENCE) or not state.missed(asked):
        return state if asked in OTHER_SIDE else state.missing(asked)
    return state.but(record=state.record.skip(*needs(state.stage, state.record)))


def _on_guess(state: Exercise, reading: Reading) -> Step:
    state, given = absorbed(state, reading)
    record = state.record
    if not record.guesses:
        return onward(state)
    guess = record.guesses[0]
    own = reading.named if reading.named is not guess else None
    if own or reading.act is Act.YES or (reading.named and reading.act is not Act.NO):
        record = record.put(Part.DISTORTIONS, (own or guess,)).but(guesses=())
        return onward(state.noting(Part.DISTORTIONS, record), "guess.accepted")
    if reading.act is Act.NO:
        rejected = (*record.rejected, guess)
        left = record.guesses[1:] if len(rejected) < _GUESSES_OFFERED else ()
        state = state.noting(Part.DISTORTIONS, record.but(rejected=rejected, guesses=left))
        misses = state.misses | {Part.DISTORTIONS: 0}
        return onward(state.but(misses=misses), *(() if left else ("guess.rejected",)))
    return onward(
        state.noting(Part.DISTORTIONS, record.skip(Part.DISTORTIONS)),
        "heard.ahead" if set(given) & set(EVIDENCE) else "guess.open",
    )


def _on_attempt(state: Exercise, attempt: str, reading: Reading, language: Language) -> Step:
    earlier = "" if state.aside else state.held
    text = balance.mended(earlier, attempt, state.record, language)[:LONGEST]
    flaw = balance.flaw(text, state.record)
    fit = flaw is Snag.NONE or (bool(earlier) and flaw not in balance.DISQUALIFYING)
    if not fit:
        if state.stage is Stage.IDENTIFY:
            return onward(state, "too_early")
        return _questioned(state.moved(Stage.REFRAME), flaw, text)
    if reading.agrees or reading.ratings.keys() & BEFORE.keys():
        return accepted(state, text, reading)
    noted = state.noting(Part.BALANCED, state.record.add(Part.BALANCED, text))
    if state.stage is Stage.IDENTIFY:
        return onward(noted, "heard.everything")
    step = onward(noted, "heard.mended" if text != attempt else "heard.balanced")
    return replace(step, asks="ask.accepted.own") if state.aside is Aside.DRAFT else step


def _questioned(state: Exercise, flaw: Snag, attempt: str) -> Step:
    state = state.missing(Part.BALANCED).but(record=state.record.put(Part.BALANCED, ""))
    step = ask(state.moved(state.stage), f"snag.{flaw}", probe=f"probe.{flaw}")
    if flaw in balance.DISQUALIFYING:
        return step
    return replace(step, state=step.state.but(held=attempt), choices=("suggest.draft", "yes.keep"))


def _on_acceptance(state: Exercise, reading: Reading) -> Step:
    if reading.act is Act.YES or reading.ratings:
        return accepted(state, state.record.balanced, reading)
    if reading.act in _DECLINING:
        return unaccepted(state)
    return ask(state.missing(Part.ACCEPTED))


def unaccepted(state: Exercise) -> Step:
    state = state.but(record=state.record.put(Part.BALANCED, ""))
    return ask(state, "not_accepted", probe="probe.not_accepted")


def _snagged(state: Exercise, reading: Reading, given: list[Part]) -> Step:
    snag = reading.snag
    if snag is Snag.ROSY:
        return _questioned(state, snag, "") if state.stage is Stage.REFRAME else again(state, "snag.rosy")
    if snag is Snag.STILL_TELLING and state.asked:
        return (
            without_numbers(state)
            if state.missed(state.asked)
            else ask(state.missing(state.asked), "told_more")
        )
    due = next(iter(needs(state.stage, state.record)), None)
    if state.asked in OTHER_SIDE and state.record.other_side:
        return onward(state.noting(state.asked, state.record.skip(state.asked)), "still_pulls")
    if snag is Snag.QUESTION_FOR_THOUGHT:
        state = state.but(record=state.record.but(guesses=reading.guesses))
        if reading.restated:
            held = state.but(held=reading.restated[:LONGEST], asked=Part.THOUGHT)
            return aside(held, Aside.RESTATED, f"snag.{snag}")
        if due is Part.SITUATION:
            return ask(state, "heard.question")
    if due is None:
        return onward(state)
    if due is Part.AGAINST:
        harsh = state.asked is Part.FRIEND
        return ask(state.missing(due), "still_pulls" if harsh or state.missed(due) else f"snag.{snag}")
    probe = f"probe.{snag}" if due in _PROBED.get(snag, ()) else ""
    says: tuple[str, ...] = (f"snag.{snag}",)
    if snag is Snag.VAGUE and (given or state.missed(due)):
        says = ("heard.only_feeling" if given else "snag.vague.again",)
    step = ask(state.missing(due), *says, probe=probe)
    if snag is Snag.EVENT_FOR_THOUGHT:
        return step.offering("fact")
    return step.offering("talk") if snag is Snag.VAGUE and state.missed(due) else step


def _unanswered(state: Exercise, reading: Reading, language: Language) -> Step:
    part, record = state.asked, state.record
    declining = reading.act in _DECLINING
    if part is None:
        return onward(state, "picking_up" if state.trail else "welcome")
    if part is Part.BALANCED and state.held and reading.act is Act.YES:
        return accepted(state, state.held, reading)
    if part is Part.EXPERIMENT and reading.act is Act.DONT_KNOW:
        return suggested(state, language)
    if part is Part.BALANCED and reading.act is Act.DONT_KNOW:
        return ask(state.missing(part), "blank.balanced")
    if part is Part.FEELING and declining and state.missed(part):
        return ask(state.missing(part), "blank.feeling").offering("skip")
    if reading.act is Act.YES and part not in RATINGS and not state.record.has(part):
        return again(state, "go_ahead")
    if part in EVIDENCE and record.has(part):
        return onward(state)
    if part in OTHER_SIDE and not record.other_side:
        return ask(state.missing(Part.AGAINST), "blank.other_side")
    if declining and part not in REQUIRED and (state.missed(part) or part not in (Part.FEELING, *RATINGS)):
        return skipped(state)
    if part is Part.FOR and declining:
        return ask(state.missing(part), "blank.unfounded" if state.missed(part) else "blank.for")
    says = "blank" if declining else "blank.rating" if part in RATINGS else "unclear"
    step = ask(state.missing(part), says)
    return step.offering("talk") if part in TOLD and state.missed(part) else step


def _reflection(state: Exercise, reading: Reading, asked: Part | None, given: list[Part]) -> tuple[str, ...]:
    """The one thing most worth saying about what they have just given."""
    record = state.record
    scale = ("heard.tens",) if reading.assumed_tens and not _rated_before(state, given) else ()
    if set(given) & BEFORE.keys():
        waiting = set(needs(Stage.REFRAME, record)) & BEFORE.keys()
        return ("heard.rerated",) if waiting else (f"change.{record.change}",)
    if sides := [part for part in given if part in EVIDENCE]:
        if Part.FOR in sides and len(sides) > 1:
            return ("heard.both_sides",)
        if state.stage is Stage.IDENTIFY and asked in RATINGS:
            return ("heard.ahead",)
        if asked in EVIDENCE and (asked is Part.FOR) != (sides[0] is Part.FOR):
            return ("crossed.for" if sides[0] is Part.FOR else "crossed.against",)
        return (f"heard.{sides[0]}",)
    if Part.FEELING in given and record.several_feelings:
        return ("heard.feelings",)
    if {Part.SITUATION, Part.THOUGHT} <= set(given):
        return ("heard.story",)
    if Part.THOUGHT in given:
        return ("heard.thought.harsh" if cues.has("self_label", record.thought) else "heard.thought",)
    if Part.FEELING in given:
        family = next((name for name in cues.names("feeling.") if cues.has(name, record.feeling)), "feeling")
        return (f"heard.{family}",)
    if Part.BELIEF in given and record.belief is not None:
        level = "certain" if record.belief >= _CERTAIN else "strong" if record.belief >= _STRONG else "partly"
        return (*scale, f"heard.belief.{level}")
    if Part.INTENSITY in given and record.intensity is not None:
        level = (
            "strong" if record.intensity >= _STRONG else "middling" if record.intensity >= _MILD else "mild"
        )
        return (*scale, f"heard.intensity.{level}")
    return (f"heard.{given[0]}",)


def _rated_before(state: Exercise, given: list[Part]) -> bool:
    return any(state.record.has(part) for part in RATINGS if part not in given)
