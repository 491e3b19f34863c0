"""The safety plan in conversation: offering it, writing it a step a turn, reading it back, recalling it."""

import re
from functools import cache

from zhiyin.safety.answers import Remark
from zhiyin.safety.draft import Draft
from zhiyin.safety.patterns import compile_entry, content, plain
from zhiyin.safety.plan import ENTRIES_PER_STEP, ENTRY_CHARACTERS, HELPFUL, PlanStep, one_line
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, affirms
from zhiyin.safety.signs import Sign
from zhiyin.safety.state import Answer, Question, Step, Writing
from zhiyin.text.language import units

QUESTIONS = (Question.PLAN_OFFER, Question.PLAN_STEP, Question.PLAN_LINE)
MOVE = "plan"

_OWN = (Concern.SUICIDE, Concern.SELF_HARM)
_WRITING = (Question.PLAN_STEP, Question.PLAN_LINE)
_COMPANY = (PlanStep.DISTRACTION, PlanStep.PEOPLE)
# Never a mere warning sign or a precaution, however it is put.
_GRAVE = ("intent", "jump", "plan", "preparation", "asks_means", "attempt", "farewell", "scouting")
_NOT_ABOUT_A_STEP = {Sign.PANIC, Sign.GROOMING}
_NAME_WORDS = 1.5
_BARE_WORDS = 3
_SHORT_WORDS = 8


@cache
def _pattern(*path: str) -> re.Pattern[str]:
    entry = content("plan_answers")
    for key in path:
        entry = entry[key]
    return compile_entry(entry)


def _says(turn: Draft, *path: str) -> bool:
    return affirms(_pattern(*path), plain(turn.text))


def recall(turn: Draft) -> tuple[str, ...]:
    return ("plan.recall",) if turn.state.concern in _OWN and any(map(turn.plan.entries, HELPFUL)) else ()


def offer(turn: Draft, name: str, why: str, *parts: str) -> Step | None:
    """These parts and then the offer, unless it has been made or there is a plan already."""
    state = turn.state
    finished = not turn.plan.empty and state.plan_step is None
    if state.plan_offered or finished or state.level is not Risk.HIGH or state.concern not in _OWN:
        return None
    turn.set(plan_offered=True)
    worded = "ask.plan_resume" if state.plan_step else ""
    return turn.say(name, why, *parts, ask=Question.PLAN_OFFER, worded=worded)


def interrupt(turn: Draft) -> None:
    """Something came before the plan, so going on with it may be offered afterwards."""
    if turn.state.plan_step:
        turn.set(plan_offered=False)


def securing_means(turn: Draft) -> bool:
    at_that_step = turn.state.asked is Question.PLAN_STEP and turn.state.plan_step is PlanStep.SURROUNDINGS
    return (
        at_that_step and _says(turn, "securing") and not turn.stated.risk.urgent and not turn.fired(*_GRAVE)
    )


def on_request(turn: Draft) -> Step | None:
    state = turn.state
    if not turn.signs & {Sign.SHOW_PLAN, Sign.MAKE_PLAN}:
        return None
    if turn.stated.risk is not Risk.NONE and turn.stated.rules != ("mention",):
        turn.set(plan_offered=False)
        return None
    why = "they asked for their safety plan"
    showing = Sign.SHOW_PLAN in turn.signs and not turn.plan.empty
    if state.level is Risk.IMMINENT:
        turn.set(plan_offered=False)
        return turn.say(MOVE, why, "plan.read" if showing else "plan.later", f"emergency.{state.concern}")
    if showing and state.asked in _WRITING:
        return _ask(turn, why, "plan.read")
    pending = None if state.asked in QUESTIONS else state.asked
    if showing:
        closing = (
            "lines.again" if state.level.urgent else "plan.unfinished" if state.plan_step else "plan.where"
        )
        return turn.say(MOVE, why, "plan.read", closing, ask=pending)
    turn.set(plan_offered=True, deferred=pending or state.deferred)
    if Sign.SHOW_PLAN in turn.signs:
        return turn.say(MOVE, why, "plan.none", ask=Question.PLAN_OFFER)
    return _begin(turn, why)


def _named(turn: Draft) -> Writing | None:
    """The one entry that a request to remove something names."""
    said = plain(turn.text)
    held = [(step, entry) for step in PlanStep for entry in turn.plan.entries(step)]
    rest = _pattern("removal_words").sub("", said).strip(' ,.!?。"“”')
    found = [each for each in held if plain(each[1]) == rest] or [
        each for each in held if units(rest) >= 1 and rest in plain(each[1])
    ]
    return Writing(*found[0], removes=True) if len(found) == 1 else None


def on_removal(turn: Draft) -> Step | None:
    """Takes back the entry just written, or one that they name."""
    state, last = turn.state, turn.state.plan_last
    if state.level is Risk.IMMINENT or turn.stated.risk.urgent:
        return None
    writing = state.asked in _WRITING
    undoing = (last is not None or writing) and _says(turn, "undo")
    asked_to = Sign.REMOVE_FROM_PLAN in turn.signs
    removing = asked_to or (_says(turn, "remove") and (writing or last is not None))
    named = _named(turn) if removing else None
    if not (undoing or named or asked_to):
        return None
    why = "they took an entry back"
    if not named and undoing and last and last[1] < len(turn.plan.entries(last[0])):
        turn.writes = Writing(last[0], turn.plan.entries(last[0])[last[1]], removes=True)
        turn.set(plan_step=last[0], plan_tries=0, plan_last=None)
        return _ask(turn, why, "plan.removed")
    turn.writes = named
    turn.set(plan_last=None)
    part = "plan.removed" if named else "plan.not_found" if asked_to else "plan.nothing_to_undo"
    return _ask(turn, why, part) if writing else turn.say(MOVE, why, part, ask=state.asked)


def _begin(turn: Draft, why: str) -> Step:
    blank = next((step for step in PlanStep if not turn.plan.entries(step)), None)
    step = turn.state.plan_step or blank
    fresh = turn.plan.empty and step is PlanStep.SIGNS
    turn.set(plan_step=step or PlanStep.SIGNS, plan_tries=0)
    return _ask(turn, why, "plan.begin" if fresh else "plan.resume" if step else "plan.extend")


def _ask(turn: Draft, why: str, *parts: str) -> Step:
    at_lines = turn.state.plan_step is PlanStep.PROFESSIONALS
    return turn.say(MOVE, why, *parts, ask=Question.PLAN_LINE if at_lines else Question.PLAN_STEP)


def _next(turn: Draft, why: str, part: str) -> Step:
    order = list(PlanStep)
    later = order[order.index(turn.state.plan_step or PlanStep.SIGNS) + 1 :]
    turn.set(plan_step=next(iter(later), None), plan_tries=0)
    if later:
        return _ask(turn, why, part)
    if turn.plan.empty and not turn.writes:
        return turn.say(MOVE, why, "plan.left_empty")
    return turn.say(MOVE, why, *([] if part == "plan.skipped" else [part]), "plan.read", "plan.where")


def _write(turn: Draft, writing: Writing, part: str = "") -> Step:
    if len(turn.plan.entries(writing.step)) >= ENTRIES_PER_STEP:
        return _next(turn, "the step is full", "plan.full")
    turn.writes = writing
    turn.set(plan_last=(writing.step, len(turn.plan.entries(writing.step))))
    return _next(turn, f"an entry for {writing.step}", part or f"plan.noted.{writing.step}")


def _again(turn: Draft, why: str, *parts: str, worded: str = "") -> Step | None:
    """A second go at a step, and no third."""
    if turn.state.plan_tries >= 2:
        return None
    turn.set(plan_tries=turn.state.plan_tries + 1)
    if not worded:
        return _ask(turn, why, *parts)
    return turn.say(MOVE, why, *parts, ask=Question.PLAN_STEP, worded=worded)


def _on_offer(turn: Draft) -> Step | None:
    if turn.stated.risk is not Risk.NONE:
        return None
    if _says(turn, "asking") and turn.open("plan.why"):
        return turn.say(MOVE, "they asked what it is", "plan.about", ask=Question.PLAN_OFFER)
    if turn.answer is None or Remark.GOODBYE in turn.remarks:
        return None
    if turn.answer is Answer.YES:
        return _begin(turn, "they accepted the offer")
    coping = (
        "cope.self_harm" if turn.state.concern is Concern.SELF_HARM and turn.state.level.urgent else "invite"
    )
    return turn.say(MOVE, "they declined the offer", "plan.declined", coping)


def _discloses(turn: Draft, step: PlanStep) -> bool:
    """Whether the message is news for the protocol, and so never an entry."""
    stated = turn.stated
    if turn.fired(*_GRAVE) or Remark.HAS_PLAN in turn.remarks:
        return True
    if step is PlanStep.SIGNS and stated.concern in (*_OWN, Concern.NONE):
        if _says(turn, "right_now"):
            return turn.screening.risk is not Risk.NONE or bool(turn.signs & _NOT_ABOUT_A_STEP)
        return stated.risk.urgent and not _says(turn, "as_a_sign")
    if securing_means(turn):
        return False
    if stated.risk is not Risk.NONE or turn.signs - {Sign.YOUNG, Sign.ADULT}:
        return True
    return turn.guessed and not turn.state.level.urgent and not _plain(turn, step)


def _plain(turn: Draft, step: PlanStep) -> bool:
    """Whether it has the look of an answer to this step."""
    if turn.remarks & {Remark.SKIP, Remark.PAUSE} or any(_says(turn, cue) for cue in ("nobody", "stuck")):
        return units(turn.text) <= _SHORT_WORDS
    a_name = step is PlanStep.PEOPLE and units(turn.text) <= _NAME_WORDS
    if a_name or (turn.answer and units(turn.text) <= _BARE_WORDS):
        return True
    return step in content("plan_answers")["fits"] and _says(turn, "fits", step)


def on_answer(turn: Draft) -> Step | None:
    """None leaves the message to the rest of the protocol, with the plan's place kept."""
    step = turn.state.plan_step
    if turn.state.asked is Question.PLAN_OFFER or step is None:
        return _on_offer(turn)
    if _discloses(turn, step):
        turn.set(plan_offered=False)
        return None
    if turn.remarks & {Remark.GOODBYE, Remark.WANTS_CALM} or (
        Remark.RETRACTION in turn.remarks and Remark.PAUSE not in turn.remarks
    ):
        return None
    if Remark.PAUSE in turn.remarks:
        lines = ("lines.plan",) if turn.state.level.urgent else ()
        return turn.say(MOVE, "they asked to stop", "plan.paused", *lines)
    if Remark.SKIP in turn.remarks or turn.answer is Answer.DECLINED:
        return _next(turn, "they skipped a step", "plan.skipped")
    return _without_an_entry(turn, step) or _with_an_entry(turn, step)


def _without_an_entry(turn: Draft, step: PlanStep) -> Step | None:
    answer, words, tried = turn.answer, units(turn.text), turn.state.plan_tries
    fits = step in content("plan_answers")["fits"] and _says(turn, "fits", step)
    bare = words <= _BARE_WORDS and not fits and not _says(turn, "means")
    short = words <= _SHORT_WORDS
    if turn.state.asked is Question.PLAN_LINE and answer is Answer.YES and (not fits or turn.tapped):
        return _write(turn, Writing(step))
    for index in content("plan_answers")["ordinal"] if tried else ():
        if _says(turn, "ordinal", index):
            return _write(turn, Writing(step, example=int(index)))
    refuses = (bare and answer is Answer.NO) or (short and _says(turn, "nothing"))
    if step in _COMPANY and (refuses or (_says(turn, "nobody") and (short or not fits))):
        return _next(turn, "they have nobody", "plan.nobody" if turn.open("plan.nobody") else "plan.nothing")
    if step is PlanStep.PROFESSIONALS and (refuses or (short and _says(turn, "nobody"))):
        return _next(turn, "they want no service", "plan.skipped")
    unsure = answer is Answer.UNSURE and (bare or turn.tapped)
    if refuses or unsure or (short and not fits and _says(turn, "stuck")):
        ideas = None if tried else _again(turn, "they need ideas", "plan.ideas", worded="ask.plan_pick")
        return ideas or _next(turn, "nothing came to mind", "plan.nothing")
    if _says(turn, "asking"):
        return _again(turn, "they asked about the step", "plan.why", worded="ask.plan_pick")
    if bare and (answer is Answer.YES or Remark.THANKS in turn.remarks or _says(turn, "assent") or not words):
        return _again(turn, "a yes is not an entry", worded="ask.plan_which")
    return None


def _with_an_entry(turn: Draft, step: PlanStep) -> Step | None:
    text = one_line(turn.text)
    if _says(turn, "asking") or _says(turn, "assent") or not any(map(str.isalnum, text)):
        return None
    if _says(turn, "off_topic"):
        return _again(turn, "a remark in passing", "plan.in_passing")
    if len(text) > ENTRY_CHARACTERS:
        return _again(turn, "too long for an entry", "plan.too_long", worded="ask.plan_which")
    if step is PlanStep.SIGNS:
        dark = turn.screening.risk is not Risk.NONE and not turn.state.level.urgent
        if dark:
            turn.raise_to(Risk.WATCH)
        return _write(turn, Writing(step, text), "plan.noted.dark_sign" if dark else "")
    if step is PlanStep.SURROUNDINGS and securing_means(turn):
        return _write(turn, Writing(step, text))
    if step is PlanStep.SURROUNDINGS and _says(turn, "means"):
        return _again(turn, "the means, but no precaution", "noted", worded="ask.plan_how")
    if step is not PlanStep.SURROUNDINGS and (_says(turn, "harmful") or _says(turn, "means")):
        return _again(turn, "that would not be safe", "plan.harmful", worded="ask.plan_pick")
    likely = _plain(turn, step) or (units(text) <= _SHORT_WORDS and not turn.guessed)
    if not likely or _says(turn, "venting"):
        return _again(turn, "not an answer to the step", turn.heard(), "plan.not_written")
    return _write(turn, Writing(step, text), "" if _plain(turn, step) else "plan.noted.unsure")
