"""Sessions with a part taken out. Without memory needs no class: each session gets an empty home."""

from dataclasses import replace

from zhiyin.counsel import briefing, detours, empathy, flow, opening, working
from zhiyin.counsel.course import Course
from zhiyin.counsel.mode import Counsel
from zhiyin.counsel.plan import Item, Part
from zhiyin.counsel.reading import Reading
from zhiyin.counsel.turn import ENDING_TURNS, Turn
from zhiyin.counsel.verdict import Verdict, merged
from zhiyin.emotion.feeling import Feeling
from zhiyin.evals.plain import prompts
from zhiyin.mode import Decision, Heard, Written
from zhiyin.text import sentences


class WithoutLibrary(Counsel):
    def consults(self, state: Course, heard: Heard, reading: Reading) -> None:
        return None


class WithoutPlanning(Counsel):
    """It listens, takes notes and answers questions, but has no goal, agenda, technique or homework."""

    def decide(
        self, state: Course, heard: Heard, reading: Reading, feeling: Feeling, judgement: Verdict | None
    ) -> Decision[Course]:
        turn = Turn(state, heard, merged(heard, reading, judgement) if judgement else reading, feeling)
        if question := flow.waiting(state, heard):
            turn.follows(question)
        if not opening.continues(state, heard):
            opening.begin(turn)
        # The ending is listed because a detour may look for it. It is never reached.
        listening = Item(part=Part.LISTEN, turns=turn.course.length - ENDING_TURNS)
        turn.note(agenda=(listening, Item(part=Part.HOMEWORK), Item(part=Part.SUMMARY)))
        flow._take_in(turn)
        turn.note(extra=0, turns=min(turn.session.turns, listening.turns))
        if not detours.take(turn):
            empathy.meet(turn)
        if not turn.has_asked:
            working.listen(turn, listening)
        bounds = briefing.limits(turn)
        # What must be said word for word, such as who can read the chat, still is.
        free = not turn.exact
        turn.exact = True  # which leaves the written step out of the material
        return Decision(
            move=turn.move,
            why="no plan",
            guidance=prompts(heard.language)["unplanned"] if free else briefing.guidance(turn),
            limits=replace(bounds, questions=True, one_question=False) if free else bounds,
            choices=() if free else turn.choices,
            state=turn.course,
            ending=sentences.split(turn.text)[-1] if free else briefing.ending(turn),
            written=Written(turn.text, turn.choices, turn.course),
            material=briefing.material(turn),
            background=briefing.background(turn),
            cards=tuple(turn.cards),
        )
