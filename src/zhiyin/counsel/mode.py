"""Sessions as the turn sees it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from zhiyin.counsel import (
    answers,
    briefing,
    edits,
    flow,
    listening,
    opening,
    records,
    view,
    working,
)
from zhiyin.counsel.course import Course
from zhiyin.counsel.plan import Part
from zhiyin.counsel.reading import Asked, Reading
from zhiyin.counsel.techniques import catalogue
from zhiyin.counsel.terms import Act, Reception
from zhiyin.counsel.verdict import Doing, Verdict, merged
from zhiyin.emotion.feeling import Feeling
from zhiyin.library.card import Circumstance, Function, Intensity, Query
from zhiyin.library.inquiry import inquires, is_asked_about, mentions_a_book
from zhiyin.mode import Decision, HandOver, Heard, Result, Written
from zhiyin.situations.lines import recap
from zhiyin.situations.reader import UNSAFE
from zhiyin.text.files import read_text
from zhiyin.text.language import Language

_TAPPED = {"yes": Act.YES, "no": Act.NO, "skip": Act.SKIP}
_LOSSES = {
    "grief.": Circumstance.BEREAVEMENT,
    "partner.breakup": Circumstance.BREAKUP,
    "partner.missing_ex": Circumstance.BREAKUP,
}


class Counsel:
    id = "counsel"
    state_type = Course
    judgement_type = Verdict
    judging_tokens = 240
    temperature = 0.7
    drafts_early = True
    steering = ("reception", "strain", "act", "shift_to")

    def judging_prompt(self, language: Language) -> str:
        return read_text("zhiyin.counsel", f"prompts/appraise.{language}.md")

    def judging_brief(self, state: Course, language: Language) -> str:
        return briefing.judging_brief(state, language)

    def is_steered(self, state: Course, heard: Heard, begun: Verdict) -> bool:
        """Homework and the week's trend are answered at a session's two ends, and a boundary at once."""
        item = state.session.item if state.session and opening.continues(state, heard) else None
        midway = item is not None and item.part not in (Part.CHECK_IN, Part.HOMEWORK, Part.SUMMARY)
        return midway and begun.act not in (Doing.SET_BOUNDARY, Doing.END_SESSION)

    def speaking_prompt(self, state: Course, language: Language) -> str:
        return briefing.speaking_prompt(state.persona, language)

    def read(self, state: Course, heard: Heard) -> Reading:
        question = flow.waiting(state, heard)
        reading = listening.read(state.case, question.asked if question else Asked(), heard)
        if question and question.asked.homework and opening.passes_over_homework(state, reading, heard):
            reading = listening.read(state.case, Asked(), heard)
        reading = records.alert_to_abuse(reading, heard.text)
        label = answers.chosen(question, reading, heard.text) if question else ""
        meaning = question.meanings.get(label, "") if question else ""
        if not (question and label) or meaning.startswith("say"):
            return reading
        # A choice is an answer, whatever its words would mean if they were typed unprompted.
        choice = Reading(
            act=_TAPPED.get(meaning, Act.TELL),
            reception=Reception.POSITIVE if meaning in ("yes", "done") else Reception.NEUTRAL,
            certain=True,
            notes=reading.notes if question.asked.area and not meaning else (),
            impaired=reading.impaired,
        )
        if answers.tapped(question, heard.text):
            return choice
        return reading.model_copy(update={"act": choice.act, "reception": choice.reception, "certain": True})

    def consults(self, state: Course, heard: Heard, reading: Reading) -> Query | None:
        """When they ask, or when there is open listening ahead that one idea could enrich."""
        session, concern = state.session, state.concern
        asked = reading.act in (Act.ASK_ADVICE, Act.ASK_KNOWLEDGE)
        item = session.item if session and opening.continues(state, heard) else None
        listening_on = session and item and item.part is Part.LISTEN and working.open_to_an_idea(session)
        receptive = reading.reception is not Reception.NEGATIVE and not (
            reading.sensitive or reading.intimate
        )
        curious = (
            reading.act is Act.TELL and inquires(heard.text) and (receptive or mentions_a_book(heard.text))
        )
        if not (asked or curious or (listening_on and receptive and reading.substantial)):
            return None
        technique = catalogue(heard.language).get(item.technique) if item else None
        about = (
            recap(concern.situation, heard.language) if concern.situation else "",
            state.goal.text if state.goal else "",
            technique.title if technique else "",
        )
        return Query(
            language=heard.language,
            message=heard.text,
            background=" ".join(each for each in about if each and not state.case.profile.bars(each)),
            problems=tuple(dict.fromkeys((*reading.problems[:1], concern.problem))),
            approaches=(technique.approach,) if technique else (),
            phase=state.phase,
            function=None if reading.act is Act.ASK_ADVICE else Function.EXPLAIN,
            readiness=Intensity.GENTLE if heard.at_risk else state.readiness,
            seen=frozenset(state.cards_seen),
            circumstances=_circumstances(state, reading),
            asked=curious or reading.act is Act.ASK_KNOWLEDGE,
        )

    def decide(
        self, state: Course, heard: Heard, reading: Reading, feeling: Feeling, judgement: Verdict | None
    ) -> Decision[Course]:
        question = flow.waiting(state, heard)
        tapped = question and answers.tapped(question, heard.text)
        if judgement and not tapped:
            reading = merged(heard, reading, judgement)
        about_a_book = heard.cards and is_asked_about(heard.cards[0], heard.text)
        if about_a_book and reading.act in (Act.TELL, Act.ASK_ADVICE):
            reading = reading.model_copy(update={"act": Act.ASK_KNOWLEDGE})
        turn = flow.step(state, heard, reading, feeling)
        guidance, item = briefing.guidance(turn), turn.session.item
        return Decision(
            move=turn.move,
            why="; ".join(
                [
                    f"read as {reading.act}, {reading.reception}",
                    *turn.why,
                    *([f"on {item.name}"] if item else []),
                ]
            ),
            guidance=guidance,
            limits=briefing.limits(turn),
            choices=turn.choices,
            state=turn.course,
            ending=briefing.ending(turn),
            written=Written(turn.text, turn.choices, turn.course),
            hand_over=turn.hand_over,
            material=briefing.material(turn) if guidance else (),
            background=briefing.background(turn) if guidance else (),
            cards=tuple(turn.cards),
        )

    def fault(self, heard: Heard, sentence: str, before: Sequence[str]) -> str | None:
        return "claims_human" if briefing.invents_a_life(sentence) else None

    def overhear(self, state: Course, reading: Reading) -> Course:
        return records.overheard(state, reading)

    def take_over(self, state: Course, hand_over: HandOver, heard: Heard) -> Written[Course]:
        reading = Reading(act=Act.START_SESSION)
        if hand_over.subject:
            heard = replace(heard, text=hand_over.subject)
            reading = self.read(state, heard).model_copy(
                update={"act": Act.TELL, "reception": Reception.NEUTRAL}
            )
        return self.decide(state, heard, reading, heard.feeling, None).written

    def finished(self, state: Course) -> bool:
        return bool(state.session and state.session.closed)

    def result(self, state: Course) -> Result:
        return Result(self.id, self.finished(state), state.goal.text if state.goal else "")

    def without(self, state: Course, forgotten: Callable[[str], bool]) -> Course:
        return edits.without(state, forgotten)

    def without_conversation(self, state: Course, conversation_id: str) -> Course:
        return edits.without_conversation(state, conversation_id)

    def public_state(self, state: Course) -> dict[str, Any]:
        return view.public_state(state)


def _circumstances(state: Course, reading: Reading) -> frozenset[Circumstance]:
    """Mistreatment counts for the whole course, and a loss while it is in hand."""
    in_hand = (
        state.concern.situation,
        *(state.session.situations if state.session else ()),
        *reading.situations,
    )
    found = {loss for name, loss in _LOSSES.items() if any(each.startswith(name) for each in in_hand)}
    if state.mistreated or any(each in UNSAFE for each in in_hand):
        found.add(Circumstance.MISTREATMENT)
    return frozenset(found)
