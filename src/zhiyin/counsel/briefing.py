"""What a model is told: the persona, this reply's guidance, and the notes that go with it as data."""

import re
from dataclasses import dataclass, field
from functools import cache

from zhiyin.counsel import wording, working
from zhiyin.counsel.course import Course
from zhiyin.counsel.formulation import Status
from zhiyin.counsel.plan import Part
from zhiyin.counsel.profile import Preference, Profile
from zhiyin.counsel.terms import Area, Reception
from zhiyin.counsel.turn import Turn, bars
from zhiyin.mode import Limits
from zhiyin.text import sentences
from zhiyin.text.files import read_text, read_yaml
from zhiyin.text.language import Language

# Replies whose every word is the app's own.
_WRITTEN = ("close", "hand_over")
_ENTRIES_AN_AREA = 2
_LONGEST_NOTE = 120
_LONGEST_PASSAGE = 500


@dataclass(frozen=True)
class Bounds(Limits):
    """A model's reply also stops short of any sentence that crosses a boundary."""

    profile: Profile = field(default=Profile(), repr=False)

    def allow(self, text: str) -> bool:
        return super().allow(text) and not bars(self.profile, text)


@cache
def _prompts(language: Language) -> dict[str, str]:
    prompts: dict[str, str] = read_yaml("zhiyin.counsel", f"prompts/guidance.{language}.yaml")
    return prompts


def speaking_prompt(persona: str, language: Language) -> str:
    foundation = read_text("zhiyin.counsel", f"prompts/speak.{language}.md")
    return foundation.replace("{manner}", wording.persona(persona, language).manner)


def judging_brief(course: Course, language: Language) -> str:
    prompts = _prompts(language)
    unreviewed = (each for each in course.homework[-1:] if not each.reviewed)
    lines = [prompts["brief.task"].format(title=each.title) for each in unreviewed]
    if course.goal and course.session and not course.session.closed:
        lines.append(prompts["brief"].format(problem=course.goal.problem))
    return "\n".join(lines)


def guidance(turn: Turn) -> str | None:
    """It holds none of their words, and nothing that depends on how the feeling was rated."""
    prompts = _prompts(turn.language)
    if turn.move in _WRITTEN or not turn.guidance:
        return None
    if turn.move == Part.SUMMARY:
        return " ".join([prompts["look_back"], prompts["lead_in"]])
    met = [
        prompts["meet" if turn.reading.substantial else "meet.briefly"],
        prompts[f"need.{turn.reading.need}"],
    ]
    met += [prompts["intimate"]] if turn.reading.intimate or turn.reading.sensitive else []
    if turn.exact:
        worth_meeting = turn.reading.substantial and turn.session.reception is not Reception.NEGATIVE
        return " ".join([*met, prompts["lead_in"]]) if worth_meeting and turn.empathy else None
    question = turn.session.question
    action = working.asked_action(turn, question)
    aims = [prompts[each] for each in dict.fromkeys(turn.aims)]
    if action:
        aims.append(action.aim)
    elif question and not turn.choices:
        aims.append(prompts[f"skill.{question.skill}"])
    aims += [prompts["cards"]] if turn.cards else []
    aims += [prompts["brief_reply"]] if turn.prefers(Preference.BRIEF) else []
    asking = sentences.asks(" ".join(turn.guidance))
    return "\n".join(
        [" ".join(met), " ".join([prompts["carry_out"], *aims]), prompts["ask" if asking else "no_question"]]
    )


def limits(turn: Turn) -> Bounds:
    profile = turn.course.case.profile
    if turn.exact:
        # With its questions dropped, a reply always gets the decision's ending, which holds the exact words.
        size = (4, 110, 220) if turn.move == Part.SUMMARY else (2, 60, 120)
        return Bounds(*size, questions=False, one_question=True, profile=profile)
    asking = sentences.asks(" ".join(turn.guidance))
    return Bounds(10, 220, 450, questions=asking, one_question=asking, profile=profile)


def ending(turn: Turn) -> str:
    planned = sentences.join(turn.guidance) or turn.text
    return planned if turn.exact else sentences.split(planned)[-1]


def background(turn: Turn) -> tuple[str, ...]:
    """What earlier sessions left, which changes little in this one."""
    label, profile = _prompts(turn.language)["material.reflection"], turn.course.case.profile
    lines = [label + each.reflection.note for each in turn.course.records[-1:] if each.reflection.note]
    return tuple(each for each in (*lines, *_formulation(turn, earlier=True)) if not profile.bars(each))


def _formulation(turn: Turn, *, earlier: bool) -> list[str]:
    case, began, lines = turn.course.case, turn.session.started_at, []
    for area in Area:
        entries = [each for each in case.formulation.under(area) if each.status is not Status.UNCHECKED]
        old = [each for each in entries if each.evidence and each.evidence[0].source.at < began]
        chosen = old if earlier else [each for each in entries if each not in old]
        # What they told first is usually what they came for.
        first = chosen[:1] if earlier or not old else []
        shown = [*first, *chosen[len(first) :][-_ENTRIES_AN_AREA:]]
        texts = [each.text[:_LONGEST_NOTE] for each in shown if not case.profile.bars(each.text)]
        lines += [f"{turn.words.labels[f'area.{area}']}: {' / '.join(texts)}"] if texts else []
    return lines


def material(turn: Turn) -> tuple[str, ...]:
    course, prompts, profile = turn.course, _prompts(turn.language), turn.course.case.profile
    noted = [("goal", course.goal.text if course.goal else ""), ("progress", course.progress)]
    lines = [f"{prompts[f'material.{name}']}{text}" for name, text in noted if text]
    lines += _formulation(turn, earlier=False)
    for card in turn.cards:
        parts = (
            card.point,
            card.instruction,
            card.cautions,
            "" if card.point else card.passage[:_LONGEST_PASSAGE],
        )
        lines.append(f"{prompts['material.card']}{' '.join(filter(None, parts))}")
    lines = [*(each for each in lines if not profile.bars(each)), *profile.notes(turn.language)]
    # Words that the app adds itself are not shown, or a small model would say them first.
    if not turn.exact:
        lines.append(prompts["material.plan"] + sentences.join(turn.guidance))
        lines += [prompts["material.choices"] + " / ".join(turn.choices)] if turn.choices else []
    return tuple(lines)


def invents_a_life(sentence: str) -> bool:
    """In its own voice: what is in quotation marks is someone else's."""
    return wording.shows("human_life", re.sub(r'“[^”]*”|"[^"]*"|「[^」]*」', "", sentence))
