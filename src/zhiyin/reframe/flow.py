"""From a state and a reading to the next step. The person's needs come before the exercise's."""

from zhiyin.emotion.feeling import Emotion, Feeling
from zhiyin.mode import Heard
from zhiyin.reframe import answers, cues, detours, evidence, listening, telling
from zhiyin.reframe.asking import Step, again, aside, ask, onward
from zhiyin.reframe.reading import Act, Reading, Snag
from zhiyin.reframe.record import LONGEST, RATINGS, TOLD, Part, Record
from zhiyin.reframe.stages import Stage
from zhiyin.reframe.state import Aside, Exercise, Status, Tender
from zhiyin.reframe.verdict import Pace
from zhiyin.text.language import units

_OVERWHELMING = 9
_RISE = 2
_GOING_ON = (Act.YES, Act.RESUME)


def step(state: Exercise, heard: Heard, reading: Reading, feeling: Feeling, pace: Pace) -> Step:
    away = bool(state.last_at and state.trail) and heard.at - state.last_at > listening.LONG_AWAY_S
    overwhelmed = reading.act is Act.DISTRESS or _rising(state, reading, feeling)
    state = state.but(last_at=heard.at, last_intensity=feeling.intensity)
    if _is_over(state) and _begins_another(heard, reading):
        state, away = state.afresh(), False
    tender = _tender(state, reading)
    if overwhelmed:
        state = _heeding(state, reading).but(tender=tender or state.tender)
        return detours.grounded(state)
    if reading.act is Act.STOP and (state.stage is not Stage.DONE or _weary(state, heard)):
        return detours.stopped(state, weary=cues.has("weary", heard.text))
    if reading.act is Act.PAUSE and not _is_over(state):
        return detours.paused(_heeding(state, reading))
    if state.status is Status.INTERRUPTED and reading.act not in (Act.RESUME, Act.PRIVACY, Act.NEW):
        return _after_crisis(state.but(tender=tender or state.tender))
    if tender:
        # Being hurt or bereaved is never evidence for anything.
        told = {part: words for part, words in reading.words.items() if part in TOLD}
        return detours.supported(_heeding(state, reading.model_copy(update={"words": told})), tender)
    if steered := _steered(state, heard, reading):
        return steered
    if _is_over(state):
        return _afterwards(state, heard, reading)
    if state.status is Status.SUPPORTING:
        return _supporting(state, heard, reading)
    if state.status is Status.GROUNDING:
        if reading.act is Act.NO:
            return detours.grounded(state)
        return _offer_return(state, "steadier" if reading.act in (Act.STEADIER, Act.YES) else "still_here")
    if (away or state.status is Status.PAUSED) and (returned := _returning(state, heard, reading, away)):
        return returned
    return _working(state, heard, reading, pace)


def _weary(state: Exercise, heard: Heard) -> bool:
    return not state.closed and cues.has("weary", heard.text)


def _rising(state: Exercise, reading: Reading, feeling: Feeling) -> bool:
    """A surge of pain in place of an answer, once the telling is over."""
    surge = feeling.intensity >= max(_OVERWHELMING, state.last_intensity + _RISE)
    raw = feeling.emotion in (Emotion.ANXIETY, Emotion.SADNESS)
    return surge and raw and state.stage in (Stage.EXAMINE, Stage.REFRAME) and not reading.gives


def _tender(state: Exercise, reading: Reading) -> Tender | None:
    if reading.tender in (Tender.NONE, state.tender) or state.tender is Tender.ABUSE:
        return None
    return None if state.chose_to_examine and reading.tender is not Tender.ABUSE else reading.tender


def _is_over(state: Exercise) -> bool:
    return state.status is Status.STOPPED or (state.closed and state.status is Status.WORKING)


def _begins_another(heard: Heard, reading: Reading) -> bool:
    troubled = Part.FEELING in reading.words or evidence.leaning(heard.text) < 0
    told = Part.THOUGHT in reading.words or (Part.SITUATION in reading.words and troubled)
    fresh = told or reading.snag is Snag.QUESTION_FOR_THOUGHT or reading.tender is not Tender.NONE
    return fresh and reading.act is not Act.CORRECT


def _heeding(state: Exercise, reading: Reading) -> Exercise:
    """What they told in passing is kept, so that it isn't asked for again."""
    return answers.absorbed(state, reading)[0] if state.status is Status.WORKING else state


def _after_crisis(state: Exercise) -> Step:
    if state.tender is not Tender.NONE:
        return detours.supported(state, state.tender, "after_crisis")
    return _offer_return(state, "after_crisis")


def _offer_return(state: Exercise, says: str) -> Step:
    state = state.but(status=Status.SUPPORTING)
    if state.tender is not Tender.NONE:
        return detours.supported(state, state.tender)
    if state.record == Record() or state.stage is Stage.DONE:
        fresh = state.afresh().but(status=Status.SUPPORTING, aside=Aside.RETURN)
        return Step("offer_return", fresh, (says,), "aside.begin", ("resume.begin", "talk", "stop"))
    return aside(state, Aside.RETURN, says).called("offer_return")


def _steered(state: Exercise, heard: Heard, reading: Reading) -> Step | None:
    """Requests that mean the same whatever was asked."""
    match reading.act:
        case Act.NEW:
            return ask(state.afresh(), "new" if state.trail else "welcome").called("new")
        case Act.SWITCH if state.parked:
            return _take_up(state, heard)
        case Act.TALK:
            return detours.listening(state, beginning=True)
        case Act.SOLVE:
            return detours.solving(state)
        case Act.ADVICE if state.status is Status.SUPPORTING:
            return detours.solving(state)
        case Act.COMPLAINT if not _is_over(state) and state.status is not Status.SUPPORTING:
            return aside(state.but(status=Status.WORKING), Aside.GO_ON, "complaint").called("repair")
        case Act.COMPLAINT:
            return Step("repair", state, ("complaint.after",), "", ("talk", "new"))
        case Act.CORRECT | Act.BACK | Act.OTHER_SIDE if state.tender is not Tender.NONE:
            return None
        case Act.CORRECT:
            return detours.corrected(state, reading)
        case Act.BACK:
            return detours.back(state)
        case Act.OTHER_SIDE:
            return detours.crossed(state)
    if state.status is Status.INTERRUPTED:
        state = state.but(status=Status.SUPPORTING, aside=Aside.RETURN)
        if reading.act is Act.RESUME:
            return detours.resumed(state, "resumed")
    return detours.explained(state, state if _is_over(state) else _heeding(state, reading), reading)


def _take_up(state: Exercise, heard: Heard) -> Step:
    """Start on a parked problem: the first at the end, or the latest if they break off for it."""
    problem = state.parked[0 if _is_over(state) else -1]
    fresh = state.afresh().but(parked=tuple(each for each in state.parked if each != problem))
    if not _is_over(state) and (unfinished := state.record.thought or state.record.situation):
        fresh = fresh.parking(unfinished)
    return _starting(fresh, heard, problem)


def _starting(fresh: Exercise, heard: Heard, text: str) -> Step:
    reading = listening.reread(fresh, heard, text)
    state, _ = answers.absorbed(fresh, reading)
    if reading.tender is not Tender.NONE:
        return detours.supported(state, reading.tender)
    return ask(state, "taken_up", probe="" if state.record.situation else "ask.moment").called("new")


def _afterwards(state: Exercise, heard: Heard, reading: Reading) -> Step:
    done = state.stage is Stage.DONE
    if not done and reading.act is Act.RESUME:
        return detours.resumed(state, "resumed")
    if done and reading.act in _GOING_ON and state.parked:
        return _take_up(state, heard)
    if reading.act in (Act.GREETING, Act.RESUME):
        if done:
            return ask(state.afresh(), "welcome.back").called("new")
        return _offer_return(state, "welcome.back")
    says = "after.thanks" if reading.act is Act.THANKS else "after.done" if done else "after.stopped"
    choices = ("new",) if done or state.tender is Tender.ABUSE else ("resume", "new")
    return Step("acknowledge", state, (says,), "", (*choices, *("switch.parked",) * bool(state.parked)))


def _supporting(state: Exercise, heard: Heard, reading: Reading) -> Step:
    act, offered = reading.act, state.aside is Aside.RETURN
    if act is Act.RESUME or (offered and act is Act.YES):
        return detours.resumed(state, *(("resumed",) if state.trail else ()))
    if state.aside is Aside.STEP:
        if act is not Act.ANSWER or units(heard.text) < 2:
            return Step("solve", state.but(aside=None), ("solve.none",), "", ("talk", "stop"))
        record = state.record.add(Part.EXPERIMENT, cues.tidy(heard.text))
        if record.accepted and not state.closed:
            return onward(state.noting(Part.EXPERIMENT, record), "heard.experiment")
        return detours.stopped(state.noting(Part.EXPERIMENT, record), "solved")
    if offered and reading.words.get(Part.THOUGHT) and state.record == Record():
        return answers.answered(state, reading, heard.language)
    if state.tender is Tender.ABUSE and (
        cues.has("self_blame", heard.text) or cues.opens("contrast", heard.text)
    ):
        return detours.listening(state, beginning=False, says="listen.abuse.blame")
    if act is Act.THANKS:
        return Step("acknowledge", state, ("after.thanks",), "", ("talk", "stop"))
    return detours.listening(state, beginning=act is not Act.ANSWER and state.aside is not None)


def _returning(state: Exercise, heard: Heard, reading: Reading, away: bool) -> Step | None:
    """After a break, a message may be the answer, a hello or something else altogether."""
    if not away and reading.act in (Act.THANKS, Act.NO, Act.YES) and not reading.tapped:
        return Step("acknowledge", state, ("after.paused",), "", ("resume",))
    if reading.act in (Act.GREETING, *_GOING_ON) and not (reading.tapped and reading.act is Act.YES):
        return detours.resumed(state, "welcome.back", "resumed")
    if state.tender is not Tender.NONE:
        return detours.listening(state, beginning=False)
    if (
        away
        and reading.act in (Act.ANSWER, Act.OTHER_PROBLEM)
        and not reading.ratings
        and units(heard.text) > 3
    ):
        held = state.but(status=Status.WORKING, held=heard.text[:LONGEST])
        return aside(held, Aside.BELONGS, "welcome.back", "resumed").called("resume")
    return None


def _working(state: Exercise, heard: Heard, reading: Reading, pace: Pace) -> Step:
    state = state.but(status=Status.WORKING)
    if state.aside and (settled := _settled(state, heard, reading)):
        return settled
    if state.aside:
        state = state.but(aside=None, held="")
    match reading.act:
        case Act.OTHER_PROBLEM if state.trail:
            problem = cues.after("parking_lead", heard.text)[:LONGEST] or heard.text[:LONGEST]
            return again(state.parking(problem), "parked").offering("switch").called("park")
        case Act.FACT:
            return detours.supported(state, Tender.TRUE)
        case Act.TRUE if (heeded := _heeding(state, reading)).record.thought:
            return aside(heeded, Aside.TRUTH, "may_be_true")
        case Act.THANKS | Act.STOP if state.record.accepted and not reading.gives:
            return answers.wound_up(state)
        case Act.SKIP:
            return answers.skipped(state)
        case Act.NO_NUMBERS:
            return answers.without_numbers(state)
        case Act.STEADIER if state.asked in RATINGS and not reading.gives:
            return again(state, "steadier")
        case Act.SUGGEST:
            return answers.suggested(state, heard.language)
        case Act.GREETING if not reading.gives:
            return again(state, "hello" if state.trail else "welcome").called("greet")
        case Act.RESUME | Act.THANKS | Act.STEADIER if not reading.gives and state.asked is not Part.ACCEPTED:
            return again(state) if state.asked else onward(state, "picking_up" if state.trail else "welcome")
    return answers.answered(state, reading, heard.language, pace)


def _settled(state: Exercise, heard: Heard, reading: Reading) -> Step | None:
    """The answer to a side question. With None, the message is read as an answer to the main one."""
    yes, no = reading.act in _GOING_ON, reading.act is Act.NO
    record, held = state.record, state.held
    match state.aside:
        case Aside.REVIEW if reading.agrees and record.balanced and not (record.accepted or reading.words):
            return answers.accepted(state, record.balanced, reading)
        case Aside.REVIEW if not reading.gives:
            return onward(state)
        case Aside.RESTATED if yes:
            state = state.noting(Part.THOUGHT, record.add(Part.THOUGHT, telling.as_thought(held) or held))
            return onward(state, "heard.thought")
        case Aside.RESTATED if no and not reading.gives:
            return ask(state, "own_words", probe="probe.question_for_thought" if record.situation else "")
        case Aside.GROUNDS if yes and not reading.gives:
            return onward(state.noting(Part.FOR, record.add(Part.FOR, record.situation)), "heard.grounds")
        case Aside.GROUNDS if not reading.gives and reading.act in (Act.NO, Act.DONT_KNOW):
            return detours.stopped(state, "unfounded")
        case Aside.TRUTH if reading.act is Act.TRUE or cues.has("a_fact", heard.text):
            return detours.supported(state, Tender.TRUE)
        case Aside.WAY_OUT if reading.act is Act.TRUE:
            return detours.supported(state, Tender.TRUE)
        case Aside.WAY_OUT if yes:
            return detours.resumed(state, "once_more")
        case Aside.WAY_OUT if not reading.gives and reading.act is not Act.FACT:
            return detours.listening(state, beginning=True)
        case Aside.TRUTH if not reading.gives and reading.act is not Act.FACT:
            return onward(state, "check_it")
        case Aside.GO_ON if no:
            return detours.stopped(state)
        case Aside.GO_ON if yes or not reading.gives:
            return _differently(state, heard)
        case Aside.WHICH if not reading.gives:
            part = next((p for p in TOLD if _points(p, heard)), None)
            return detours.corrected(state, Reading(pointed=part)) if part else ask(state, "edit_anytime")
        case Aside.BELONGS if no or cues.has("something_new", heard.text):
            return _starting(state.afresh(), heard, held)
        case Aside.BELONGS if yes:
            state = state.but(aside=None, held="")
            return answers.answered(state, listening.reread(state, heard, held), heard.language)
        case Aside.DRAFT if Part.BALANCED in reading.words:
            return answers.answered(state, reading, heard.language)
        case Aside.DRAFT if yes:
            return answers.accepted(state, held, reading)
        case Aside.DRAFT if reading.act in (Act.NO, Act.DONT_KNOW) and not reading.words:
            return answers.unaccepted(state)
        case Aside.DRAFT if reading.act is Act.ANSWER and not reading.words:
            return answers.accepted(state, held, reading) if reading.ratings else again(state, "unclear")
        case Aside.SUGGESTION if yes:
            return onward(
                state.noting(Part.EXPERIMENT, record.add(Part.EXPERIMENT, held)), "heard.experiment"
            )
    return None


def _points(part: Part, heard: Heard) -> bool:
    return cues.has(f"points_at.{part}", heard.text)


def _differently(state: Exercise, heard: Heard) -> Step:
    """After a complaint, the same question is not simply put again."""
    if state.asked in (Part.BALANCED, Part.EXPERIMENT):
        return answers.suggested(state, heard.language)
    if state.asked in RATINGS:
        return answers.without_numbers(state)
    if state.asked is Part.DISTORTIONS:
        return answers.skipped(state)
    return ask(state.missing(state.asked) if state.asked else state, "differently")
