"""A step of the exercise, and the question that a state calls for."""

from dataclasses import dataclass, replace

from zhiyin.emotion.distortions import Distortion
from zhiyin.reframe.record import RATINGS, TOLD, Change, Part, Record
from zhiyin.reframe.stages import Stage, needs, wider_angles
from zhiyin.reframe.state import Aside, Exercise, Status, Tender

FITTING = "ask.fitting"
_ANGLES_FOR = 2
_STUCK = (Change.SLIGHT, Change.UNMOVED, Change.WORSE)
_ANGLED = (*TOLD, Part.INTENSITY, Part.BELIEF, Part.FOR, Part.BALANCED)
_CHOICES = {
    Part.FEELING: ("feelings",),
    Part.DISTORTIONS: ("yes.fits", "no.fits", "meaning"),
    Part.FOR: ("dont_know.any", "why"),
    Part.AGAINST: ("dont_know.any", "suggest.hint"),
    Part.EXCEPTIONS: ("dont_know.any", "suggest.hint"),
    Part.ALTERNATIVES: ("dont_know.any", "suggest.hint"),
    Part.FRIEND: ("dont_know", "suggest.hint"),
    Part.BALANCED: ("suggest.draft", "meaning"),
    Part.ACCEPTED: ("yes.true", "no.change", "suggest.draft"),
    Part.EXPERIMENT: ("suggest.experiment", "skip"),
} | dict.fromkeys(RATINGS, ("ratings", "skip"))
_ASIDE_CHOICES = {
    Aside.REVIEW: ("resume.on", "correct"),
    Aside.RESTATED: ("yes.it", "no.fits"),
    Aside.GROUNDS: ("yes.use", "new", "stop"),
    Aside.WAY_OUT: ("pause.notice", "fact.maybe", "resume.again", "talk"),
    Aside.TRUTH: ("fact", "resume.check"),
    Aside.WHICH: ("correct.situation", "correct.thought", "correct.feeling", "back.last"),
    Aside.GO_ON: ("resume.differently", "talk", "stop"),
    Aside.BELONGS: ("yes.same", "no.new"),
    Aside.DRAFT: ("yes.true", "no.change", "suggest.another"),
    Aside.SUGGESTION: ("yes.try", "suggest.another", "skip"),
    Aside.RETURN: ("resume", "talk", "stop"),
    Aside.STEP: ("dont_know", "talk"),
}


@dataclass(frozen=True)
class Step:
    """What to say, as keys into the written content, and the state once it is said."""

    move: str
    state: Exercise
    says: tuple[str, ...] = ()
    asks: str = ""
    choices: tuple[str, ...] = ()
    # The distortion being talked about, if it is not the guess on offer.
    about: Distortion | None = None

    def offering(self, *choices: str) -> "Step":
        return replace(self, choices=(*self.choices, *choices))

    def called(self, move: str) -> "Step":
        return replace(self, move=move)


def onward(state: Exercise, *says: str, wanted: Stage = Stage.DONE) -> Step:
    """Move as far as the record allows, and ask for what is needed there."""
    moved = state.moved(wanted)
    record = state.record
    if moved.stage is Stage.DONE and not state.closed:
        if not _experiment_due(record):
            says = (*says, "bridge.done")
        elif state.stage is not Stage.DONE and record.change not in _STUCK:
            says = (*says, "closing.finished")
    elif moved.stage.rank > state.stage.rank and not record.has(
        Part.FOR if moved.stage is Stage.EXAMINE else Part.BALANCED
    ):
        says = (*says, f"bridge.{moved.stage}")
    return ask(moved, *says)


def _experiment_due(record: Record) -> bool:
    return not record.experiment and Part.EXPERIMENT not in record.skipped


def ask(state: Exercise, *says: str, probe: str = "") -> Step:
    """Ask for the next thing that this stage needs, in the words of `probe` if there is one."""
    state = state.but(status=Status.WORKING, aside=None, asked=None, held="")
    record = state.record
    done = state.stage is Stage.DONE
    if done and not _experiment_due(record):
        if state.parked:
            return Step("close", state, says, "next.parked", ("switch.parked", "new", "no.today"))
        return Step("close", state, (*says, "next.open"), "", ("new",))
    if not (due := [Part.EXPERIMENT] if done else needs(state.stage, record)):
        return aside(state, Aside.REVIEW, *says)
    part, missed = due[0], state.missed(due[0])
    question = probe or f"{'angle' if missed and part in _ANGLED else 'ask'}.{part}"
    if part is Part.FOR and missed >= _ANGLES_FOR + bool(probe):
        return aside(state.but(asked=part), Aside.GROUNDS, *says)
    if part is Part.AGAINST:
        angles = (part, *wider_angles(record), Part.FRIEND)
        if missed >= len(angles):
            return aside(state.but(asked=part), Aside.WAY_OUT, "way_out")
        part = angles[missed]
        question = FITTING if record.distortions and not missed else f"ask.{part}"
    elif part is Part.SITUATION and not (probe or missed):
        question = "ask.moment" if record.thought else "ask.opening" if record == Record() else question
    elif part in (Part.INTENSITY, Part.INTENSITY_AFTER) and record.several_feelings and not missed:
        question = f"ask.{part}.several"
    elif part is Part.DISTORTIONS and not missed:
        says = (*says, "guess.another" if record.rejected else "guess")
    elif part is Part.EXPERIMENT and record.change in _STUCK and not missed:
        choices = ("suggest.experiment", "solve", "talk", "skip")
        return Step(f"ask_{part}", state.but(asked=part), says, "ask.another_way", choices)
    return Step(f"ask_{part}", state.but(asked=part), says, question, _CHOICES.get(part, ()))


def aside(state: Exercise, kind: Aside, *says: str) -> Step:
    choices = support_choices(state) if kind is Aside.SUPPORT else _ASIDE_CHOICES[kind]
    return Step(f"ask_{kind}", state.but(aside=kind), says, f"aside.{kind}", choices)


def again(state: Exercise, *says: str) -> Step:
    """Put the open question once more."""
    if state.aside:
        return aside(state, state.aside, *says)
    if state.status is Status.SUPPORTING:
        return aside(state, Aside.SUPPORT, *says)
    step = ask(state, *says)
    # A guess that has been explained once is not explained again.
    said = says if step.state.asked is state.asked else step.says
    return replace(step, says=said, state=step.state.but(held=state.held))


def support_choices(state: Exercise) -> tuple[str, ...]:
    back = {Tender.NONE: "resume", Tender.ABUSE: "new", Tender.GRIEF: "resume.thought"}
    return ("talk", "solve", back.get(state.tender, "resume.check"), "stop")
