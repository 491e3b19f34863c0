"""A course as programs and pages see it."""

from typing import Any

from zhiyin.counsel import exploring, wording, working
from zhiyin.counsel.course import Course, Session
from zhiyin.counsel.plan import Item, Part
from zhiyin.counsel.techniques import catalogue
from zhiyin.text.language import Language

_LATEST_REVISIONS = 20
_LATEST_HOMEWORK = 5


def public_state(course: Course) -> dict[str, Any]:
    session, bars = course.session or Session(), course.case.profile.bars
    question, record = session.question, course.records[-1] if course.records else None
    return {
        "phase": course.phase.value,
        "session": session.number,
        "turn": session.turns,
        "length": course.length,
        "persona": course.persona,
        "closed": session.closed,
        "ended": course.ended,
        "completeness": round(course.case.formulation.completeness, 2),
        "goals": [
            each.model_dump(mode="json", include={"id", "text", "problem", "standing"})
            for each in course.goals
            if each.live and not bars(each.text)
        ],
        "agenda": [_item(each, session, session.language) for each in session.agenda],
        "item": session.item.part.value if session.item else None,
        "action": {"skill": question.skill.value, "ask": question.ask.value, "about": question.about}
        if question
        else None,
        "actions": _actions(course, session),
        "reception": session.reception.value,
        "homework": [
            each.model_dump(
                mode="json", include={"id", "title", "text", "status", "agreed", "due", "session"}
            )
            for each in course.homework[-_LATEST_HOMEWORK:]
            if not bars(each.text)
        ],
        "summary": [each for each in record.summary if not bars(each)] if record and session.recorded else [],
        "revisions": [
            {
                "level": each.level.value,
                "from": "" if bars(each.before) else each.before,
                "to": "" if bars(each.after) else each.after,
                "reason": each.reason.value,
                "at": each.at,
                "session": each.session,
                "turn": each.turn,
            }
            for each in course.revisions[-_LATEST_REVISIONS:]
        ],
    }


def _item(item: Item, session: Session, language: Language) -> dict[str, Any]:
    technique = catalogue(language).get(item.technique)
    return {
        "part": item.part.value,
        "title": technique.title
        if technique
        else wording.wording(language).labels[
            f"part.{item.name}" if item.part is Part.HAND_OVER else f"part.{item.part}"
        ],
        "technique": item.technique or None,
        "obstacle": technique.obstacle if technique else None,
        "turns": item.turns,
        "status": "done" if item.done else "current" if item is session.item else "planned",
    }


def _actions(course: Course, session: Session) -> list[str]:
    """The skills of the current item's actions, from the one in hand."""
    item, work = session.item, session.work
    if work and (technique := catalogue(session.language).get(work.technique)):
        known = working.actions(technique)
        return [known[name].skill.value for name in work.queue if name in known]
    if item and item.part is Part.EXPLORE:
        return [exploring.skill(area).value for area in course.gaps()[: max(item.turns - item.spent + 1, 1)]]
    return [session.question.skill.value] if session.question else []
