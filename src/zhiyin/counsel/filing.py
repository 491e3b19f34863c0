"""Which of a message's notes go into the formulation, given the question that it followed."""

from zhiyin.counsel.answers import Fit
from zhiyin.counsel.empathy import CONCRETE
from zhiyin.counsel.plan import Ask
from zhiyin.counsel.reading import Note
from zhiyin.counsel.terms import Area
from zhiyin.counsel.turn import Turn
from zhiyin.situations.reader import precedence

# Whatever follows a question on these is noted under them only if it answers it.
_NOT_ASSUMED = (Area.THOUGHTS, Area.STRENGTHS, Area.COPING, Area.HISTORY, Area.CARE)
# These ask about a trouble that is already in the notes.
_ABOUT_THE_TROUBLE = (Ask.ACTION, Ask.REVIEW, Ask.TAKEAWAY, Ask.AREA)


def worth_keeping(turn: Turn) -> tuple[Note, ...]:
    asked = turn.answering.asked.area if turn.answering else None
    unanswered = asked if asked in _NOT_ASSUMED and turn.fit is not Fit.ANSWER else None
    notes = [each for each in turn.reading.notes if each.area is not unanswered]
    return tuple(each for each in notes if each.area is not Area.PROBLEMS or _a_problem(turn, each, notes))


def _a_problem(turn: Turn, note: Note, notes: list[Note]) -> bool:
    """As against a duration, or a feeling or thought that an exercise asked for."""
    if not turn.course.case.formulation.under(Area.PROBLEMS) or turn.reading.shift or turn.reading.sensitive:
        return True
    elsewhere = {each.area for each in notes if each.area is not Area.PROBLEMS and note.words in each.words}
    if not note.subject:
        return not elsewhere
    question = turn.answering
    detail = question and question.ask in _ABOUT_THE_TROUBLE and question.asked.area is not Area.PROBLEMS
    return Area.THOUGHTS not in elsewhere and (precedence(note.subject) <= CONCRETE or not detail)
