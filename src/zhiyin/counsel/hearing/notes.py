"""What in a message belongs under each heading of the formulation."""

from collections.abc import Callable, Sequence

from zhiyin.counsel.hearing.message import Clause, Message
from zhiyin.counsel.reading import Note
from zhiyin.counsel.terms import Area
from zhiyin.text.language import units

# Someone else's psychiatrist or sleepless nights say nothing of theirs.
_THEIR_OWN = (Area.COPING, Area.CARE, Area.FUNCTIONING, Area.STRENGTHS, Area.BACKGROUND)
_SOON_ANSWERED = (Area.HISTORY, Area.CARE, Area.FUNCTIONING, Area.RELATIONSHIPS)
_MOST_IN_AN_AREA = 2
_SHORT_ANSWER = 6


def volunteered(message: Message) -> dict[Area, list[Clause]]:
    cues = message.cues
    found = {}
    for name in cues.kinds("area"):
        area = Area(name)
        if cues.has(f"area.{area}", message.lines):
            found[area] = [clause for clause in message.clauses if _belongs(clause, area, message)]
    return {area: clauses for area, clauses in found.items() if clauses}


def take(
    message: Message,
    answering: Area | None,
    troubles: Sequence[tuple[str, Message]],
    about: Callable[[Clause], tuple[str, ...]],
) -> tuple[Note, ...]:
    """`troubles` are the situations told of, each with the part of the message that tells it."""

    def note(area: Area, part: Message, subject: str = "") -> Note:
        people = dict.fromkeys(name for clause in part.clauses for name in about(clause))
        return Note(area=area, words=part.words(), subject=subject, about=tuple(people))

    found = volunteered(message)
    notes = [note(Area.PROBLEMS, part, situation) for situation, part in troubles]
    if answering and not (answering is Area.PROBLEMS and troubles):
        answer = _answer(message, answering, found, bool(troubles))
        if answer.clauses:
            notes.append(note(answering, answer))
            found[answering] = [
                each for each in found.get(answering, ()) if each.words[-8:] not in answer.words()
            ]
    for area, clauses in found.items():
        notes += [note(area, message.keeping(run)) for run in _runs(clauses)[:_MOST_IN_AN_AREA]]
    return tuple(notes)


def _runs(clauses: list[Clause]) -> list[list[Clause]]:
    """Neighbouring clauses make one note."""
    runs: list[list[Clause]] = []
    for clause in clauses:
        if runs and clause.start - runs[-1][-1].end <= len(", "):
            runs[-1].append(clause)
        else:
            runs.append([clause])
    return runs


def _belongs(clause: Clause, area: Area, message: Message) -> bool:
    cues, plain = message.cues, clause.plain
    if clause.asks and area is not Area.THOUGHTS:
        return False
    if area in _THEIR_OWN and clause.theirs and not cues.has("me", plain):
        return False
    if f"not.{area}" in cues.table and cues.has(f"not.{area}", plain):
        return False
    # "I've never seen anyone" tells of their care, but "I don't go running" tells of no way of coping.
    heard = cues.affirms if area in (Area.COPING, Area.STRENGTHS, Area.THOUGHTS) else cues.has
    return heard(f"area.{area}", plain)


def _answer(message: Message, area: Area, found: dict[Area, list[Clause]], troubled: bool) -> Message:
    """The part that answers the question, which is none if it is plainly about something else."""
    cues = message.cues
    if area in found:
        elsewhere = [
            c for other, each in found.items() if other is not area for c in each if c not in found[area]
        ]
        return message.keeping(
            [c for c in message.clauses if c not in elsewhere and not c.asks] or found[area]
        )
    formless = f"form.{area}" in cues.table and not message.has(f"form.{area}")
    rambles = area in _SOON_ANSWERED and units(message.whole) > _SHORT_ANSWER
    if message.has("aside") or (formless and (found or troubled or rambles or message.has("news"))):
        return message.keeping([])
    return message.keeping([each for each in message.clauses if area is Area.THOUGHTS or not each.asks])
