"""Rethink as the turn sees it: the coordinator's reading, the flow's step, then the facilitator's words."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from zhiyin.emotion.feeling import Feeling
from zhiyin.mode import Decision, HandOver, Heard, Limits, Result, Written
from zhiyin.reframe import briefing, faults, flow, guided, listening, panel
from zhiyin.reframe.asking import Step
from zhiyin.reframe.reading import Act, Reading, Snag
from zhiyin.reframe.record import Part, Record
from zhiyin.reframe.stages import Stage, needs
from zhiyin.reframe.state import Exercise, Status, Tender
from zhiyin.reframe.verdict import Pace, Verdict, merged
from zhiyin.text.files import read_text
from zhiyin.text.language import Language


class Rethink:
    id = "reframe"
    state_type = Exercise
    judgement_type = Verdict
    judging_tokens = 500
    temperature = 0.7
    # The step depends on the verdict, so the facilitator always speaks after the coordinator.
    drafts_early = False

    def judging_prompt(self, language: Language) -> str:
        return briefing.coordinator_prompt(language)

    def judging_brief(self, state: Exercise, language: Language) -> str:
        return briefing.brief(state, language)

    def speaking_prompt(self, state: Exercise, language: Language) -> str:
        return read_text("zhiyin.reframe", f"prompts/speak.{language}.md")

    def read(self, state: Exercise, heard: Heard) -> Reading:
        return listening.read(listening.lapsed(state, heard), heard)

    def consults(self, state: Exercise, heard: Heard, reading: Reading) -> None:
        return None

    def decide(
        self, state: Exercise, heard: Heard, reading: Reading, feeling: Feeling, judgement: Verdict | None
    ) -> Decision[Exercise]:
        state = listening.lapsed(state, heard)
        if judgement:
            reading = merged(state, heard, reading, judgement)
        pace = judgement.step if judgement else Pace.CARRY_ON
        step = flow.step(state, heard, reading, feeling, pace)
        if heard.learned.balanced and step.state.asked is Part.BALANCED and state.asked is not Part.BALANCED:
            step = replace(step, says=(*step.says, "earlier.balanced"))
        worded = guided.word(step, heard)
        choices, after = guided.labels(step, heard.language), step.state.but(used=worded.used)
        return Decision(
            move=step.move,
            why=_why(state, reading, pace, step),
            guidance=briefing.guidance(step, worded, heard.language),
            limits=Limits(5, 90, 200, questions=bool(step.asks), one_question=bool(step.asks)),
            choices=choices,
            state=after,
            ending=worded.question or worded.lines[-1],
            written=Written(worded.text, choices, after),
        )

    def fault(self, heard: Heard, sentence: str, before: Sequence[str]) -> str | None:
        return "boundary" if heard.learned.bars(sentence) else faults.check(heard, sentence, before)

    def overhear(self, state: Exercise, reading: Reading) -> Exercise:
        """Nothing said in a crisis enters the record. If it was about abuse, nothing is disputed after it."""
        tender = Tender.ABUSE if reading.tender is Tender.ABUSE else state.tender
        return state.but(status=Status.INTERRUPTED, tender=tender, aside=None, held="")

    def take_over(self, state: Exercise, hand_over: HandOver, heard: Heard) -> Written[Exercise]:
        if hand_over.subject:
            state = panel.handed_over(hand_over.subject, hand_over.context, hand_over.guesses, state)
        act = Act.RESUME if hand_over.subject else Act.NEW
        return self.decide(state, heard, Reading(act=act), heard.feeling, None).written

    def finished(self, state: Exercise) -> bool:
        return state.closed or state.status is Status.STOPPED

    def result(self, state: Exercise) -> Result:
        record = state.record
        balanced = record.balanced if record.accepted else ""
        return Result(self.id, state.closed, record.thought, balanced, record.belief, record.belief_after)

    def without(self, state: Exercise, forgotten: Callable[[str], bool]) -> Exercise:
        """A record goes whole, since its other parts answer the one that is forgotten."""

        def holds(record: Record) -> bool:
            return any(map(forgotten, record.words))

        if holds(state.record):
            state = state.but(stage=Stage.IDENTIFY, record=Record()).afresh()
        if forgotten(state.held):
            state = state.but(held="", aside=None)
        return state.but(
            parked=tuple(each for each in state.parked if not forgotten(each)),
            finished=tuple(each for each in state.finished if not holds(each.record)),
        )

    def public_state(self, state: Exercise) -> dict[str, Any]:
        return panel.public_state(state)


def _why(before: Exercise, reading: Reading, pace: Pace, step: Step) -> str:
    """For the trace, so it holds none of their words."""
    after = step.state
    reasons = [f"read as {reading.act}"]
    if reading.gives:
        reasons.append(f"gave {', '.join((*reading.words, *reading.ratings))}")
    if reading.snag is not Snag.NONE:
        reasons.append(f"not recorded: {reading.snag}")
    if after.stage is not before.stage:
        reasons.append(f"{before.stage} to {after.stage}")
    elif pace is Pace.MOVE_ON:
        reasons.append("moving on was refused")
    if due := needs(after.stage, after.record):
        reasons.append(f"{after.stage} needs {', '.join(due)}")
    return "; ".join(reasons)
