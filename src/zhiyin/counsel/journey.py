"""A whole course as its person reads it. Whatever touches a boundary is left out here, for every reader."""

from collections.abc import Iterable
from typing import Any

from zhiyin.counsel import care, edits, records, view, wording
from zhiyin.counsel.course import Course, Record
from zhiyin.counsel.formulation import LONGEST, Entry
from zhiyin.counsel.goal_templates import goal_templates
from zhiyin.counsel.plan import Level, Part, Revision
from zhiyin.counsel.profile import Boundary
from zhiyin.counsel.questionnaires import Instrument, Score, questionnaire
from zhiyin.counsel.techniques import catalogue
from zhiyin.counsel.terms import Area
from zhiyin.errors import InputError
from zhiyin.situations.lines import digest
from zhiyin.text import sentences
from zhiyin.text.language import Language


def as_of(course: Course, now: float) -> Course:
    """With whatever has lapsed since the last turn: homework, and a boundary that was for a day."""
    standing = (each for each in course.case.profile.boundaries if each.until is None or each.until > now)
    return _with_boundaries(edits.due(course, now), standing)


def lift_boundary(course: Course, boundary_id: str) -> Course:
    boundaries = course.case.profile.boundaries
    kept = [each for each in boundaries if digest(each.subject) != boundary_id]
    if len(kept) == len(boundaries):
        raise InputError("There is no such boundary.")
    return _with_boundaries(course, kept)


def correct_note(course: Course, entry_id: str, text: str) -> Course:
    if len(text) > LONGEST:
        raise InputError(f"A note must be 1 to {LONGEST} characters.")
    return course.but(case=course.case.corrected(_note(course, entry_id).id, text))


def confirm_guess(course: Course, entry_id: str) -> Course:
    if _note(course, entry_id).area is not Area.HYPOTHESES:
        raise InputError("That note is not a guess.")
    return course.but(case=course.case.checked(entry_id, agreed=True))


def remove_note(course: Course, entry_id: str) -> Course:
    return course.but(case=course.case.removed(_note(course, entry_id).id))


def summed_up(course: Course, language: Language | None = None) -> Course:
    """With the progress summary brought up to date, unless a model wrote it after the last session."""
    if not course.records or (last := course.records[-1]).reflection.note:
        return course
    return course.but(progress=records.progress(course, language or last.language))


def open_conversation(course: Course) -> str | None:
    """The one in which a session is waiting to go on."""
    session = course.session
    return session.conversation_id if session and not session.recorded else None


def standing(course: Course) -> dict[str, Any]:
    """What starting or continuing a session needs to know."""
    waiting = open_conversation(course)
    return {
        "begun": bool(course.session),
        "session": course.number + bool(course.session and not waiting),
        "conversation_id": waiting,
        "persona": course.persona,
        "length": course.length,
    }


def whole(course: Course, now: float, language: Language) -> dict[str, Any]:
    """Their words stay as they were said. Names and titles are in `language`."""
    bars, formulation = course.case.profile.bars, course.case.formulation
    progress = summed_up(course, language).progress
    session = course.session if open_conversation(course) else None
    return standing(course) | {
        "phase": course.phase.value,
        "ended": course.ended,
        "progress": sentences.join(_unbarred(course, sentences.split(progress))),
        "goals": [
            each.model_dump(mode="json", include={"id", "text", "standing"}) | {"live": each.live}
            for each in reversed(course.goals)
            if not bars(each.text)
        ],
        "agenda": _agenda(course, language) if session else [],
        "homework": [
            each.model_dump(mode="json", include={"id", "title", "text", "status", "due", "session"})
            for each in reversed(course.homework)
            if not bars(f"{each.title} {each.text}")
        ],
        "sessions": [_record(course, each, language) for each in reversed(course.records)],
        # Those of the session under way.
        "changes": _changes(course, session.number, language) if session else [],
        "formulation": {
            area.value: [_entry(each) for each in entries]
            for area in Area
            if (entries := formulation.under(area))
        },
        "boundaries": [
            {"id": digest(each.subject), "subject": each.subject, "until": each.until}
            for each in course.case.profile.boundaries
        ],
        "scores": {
            instrument.value: [_score(e, language) for e in course.scores if e.instrument is instrument]
            for instrument in Instrument
        },
        "care": _care(course, now, language),
    }


def _note(course: Course, entry_id: str) -> Entry:
    if not (entry := next((each for each in course.case.formulation.entries if each.id == entry_id), None)):
        raise InputError("There is no such note.")
    return entry


def _with_boundaries(course: Course, boundaries: Iterable[Boundary]) -> Course:
    return course.but(case=course.case.with_profile(course.case.profile.with_boundaries(boundaries)))


def _unbarred(course: Course, texts: Iterable[str]) -> list[str]:
    return [each for each in texts if each and not course.case.profile.bars(each)]


def _agenda(course: Course, language: Language) -> list[dict[str, Any]]:
    worded = course.but(session=course.session and course.session.but(language=language))
    known, bars = catalogue(language), course.case.profile.bars
    items = []
    for item in view.public_state(worded)["agenda"]:
        technique = known.get(item["technique"])
        shown = item | {"idea": technique.idea if technique else None}
        if bars(shown["title"]):
            shown |= {"title": _name(Part.WORK, language), "technique": None, "idea": None, "obstacle": None}
        items.append(shown | {key: None for key in ("idea", "obstacle") if bars(shown[key] or "")})
    return items


def _name(item: str, language: Language) -> str:
    """Of a technique or a part of an agenda."""
    technique = catalogue(language).get(item)
    return technique.title if technique else wording.wording(language).labels.get(f"part.{item}", "")


def _record(course: Course, record: Record, language: Language) -> dict[str, Any]:
    def names(techniques: Iterable[str]) -> list[str]:
        return _unbarred(course, (_name(each, language) for each in dict.fromkeys(techniques)))

    own = {"number", "conversation_id", "started_at", "phase", "feelings", "trend", "rating", "dropped"}
    return record.model_dump(mode="json", include=own) | {
        "summary": sentences.join(_unbarred(course, record.summary)),
        "statements": _unbarred(course, (each for each in record.statements if each not in record.insights)),
        "insights": _unbarred(course, record.insights),
        "techniques": names(record.interventions),
        "worked": names(record.reflection.worked),
        "did_not_work": names(record.reflection.did_not_work),
        "reflection": "".join(_unbarred(course, [record.reflection.note])),
        "changes": _changes(course, record.number, language),
    }


def _changes(course: Course, number: int, language: Language) -> list[dict[str, str]]:
    """Changes of action have no names that a person would know, so those with one reason are told once."""

    def side(revision: Revision, value: str) -> str:
        worded = {Level.ACTION: "", Level.AGENDA: _name(value, language), Level.GOALS: value}[revision.level]
        return "".join(_unbarred(course, [worded]))

    told = dict.fromkeys(
        (each.level.value, side(each, each.before), side(each, each.after), each.reason.value)
        for each in course.revisions
        if each.session == number
    )
    return [dict(zip(("level", "from", "to", "reason"), each, strict=True)) for each in told]


def _entry(entry: Entry) -> dict[str, Any]:
    return entry.model_dump(mode="json", include={"id", "text", "status"}) | {
        "evidence": [
            {"words": each.words, "conversation_id": each.source.conversation_id, "at": each.source.at}
            for each in entry.evidence
        ]
    }


def _score(score: Score, language: Language) -> dict[str, Any]:
    band = questionnaire(score.instrument, language).band(score.total)
    own = score.model_dump(mode="json", include={"at", "total", "answers"})
    return own | {"band": band.label, "meaning": band.meaning}


def _care(course: Course, now: float, language: Language) -> dict[str, str] | None:
    """A session rests between suggestions. The page keeps one for as long as its grounds hold."""
    if not (reason := care.reason(course.but(care_suggested={}), now)):
        return None
    labels, problem = wording.wording(language).labels, course.concern.problem
    trouble = labels.get(f"trouble.{problem}") or goal_templates(language)[problem].name
    score = course.latest_score(Instrument.PHQ9)
    details = [labels["booking.impaired"]] if course.impaired else []
    details += [labels["booking.score"].format(total=score.total)] if score else []
    trouble = next(iter(_unbarred(course, [trouble])), labels["trouble.general"])
    return {"reason": reason, "message": labels["booking"].format(trouble=trouble, details="".join(details))}
