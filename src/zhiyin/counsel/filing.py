"""Which of a message's notes go into the formulation, given the question that it followed."""

from zhiyin.counsel import answers
from zhiyin.counsel.answers import Fit
from zhiyin.counsel.empathy import CONCRETE
from zhiyin.counsel.plan import Ask
from zhiyin.counsel.reading import Note, Reading
from zhiyin.counsel.terms import Area, Skill
from zhiyin.counsel.turn import Turn
from zhiyin.situations.reader import precedence, vague

# Whatever follows a question on these is noted under them only if it answers it.
_NOT_ASSUMED = (Area.THOUGHTS, Area.STRENGTHS, Area.COPING, Area.HISTORY, Area.CARE, Area.BACKGROUND)
# "A bad week" adds nothing to a trouble that has a name.
_LOW = "mood.general"
# Forms of answer that speak of a way out.
_HOPEFUL = ("strength", "wish", "fairer")
# These ask about a trouble that is already in the notes.
_ABOUT_THE_TROUBLE = (Ask.ACTION, Ask.REVIEW, Ask.TAKEAWAY, Ask.AREA)


def sifted(turn: Turn) -> Reading:
    """A hard time that they name as proof of a strength, or a plan for one, is no new trouble."""
    reading, question = turn.reading, turn.answering
    notes = _worth_keeping(turn)
    answered = question and turn.fit is Fit.ANSWER and not (reading.sensitive or reading.shift)
    if question and answered and answers.form(question) == "strength":
        reading = reading.model_copy(update={"situations": (), "problems": ()})
    if (
        question
        and answered
        and (
            answers.form(question) in _HOPEFUL
            or question.skill is Skill.PLAN_STEP
            or question.ask is Ask.GOAL
        )
    ):
        known = turn.course.case.formulation.under(Area.PROBLEMS)
        notes = tuple(each for each in notes if each.area is not Area.PROBLEMS or not known)
    return reading.model_copy(update={"notes": notes})


def _worth_keeping(turn: Turn) -> tuple[Note, ...]:
    if _names_a_feeling(turn):
        return ()
    asked = turn.answering.asked.area if turn.answering else None
    unanswered = asked if asked in _NOT_ASSUMED and turn.fit is not Fit.ANSWER else None
    notes = [each for each in turn.reading.notes if each.area is not unanswered]
    return tuple(each for each in notes if each.area is not Area.PROBLEMS or _a_problem(turn, each, notes))


def _names_a_feeling(turn: Turn) -> bool:
    """Asked for one, "guilty" is neither a thought nor a new problem."""
    asked_for = turn.answering is not None and answers.form(turn.answering) == "feeling"
    return asked_for and not (turn.reading.sensitive or answers.has("sentence", turn.heard.text))


def _a_problem(turn: Turn, note: Note, notes: list[Note]) -> bool:
    """As against a duration, or a feeling or thought that an exercise asked for."""
    known = turn.course.case.formulation.under(Area.PROBLEMS)
    subjects = [each.subject for each in known] + [each.subject for each in notes]
    named = any(each and not vague(each) for each in subjects)
    if note.subject == _LOW and named:
        return False
    if not known or turn.reading.shift or turn.reading.sensitive:
        return True
    elsewhere = {each.area for each in notes if each.area is not Area.PROBLEMS and note.words in each.words}
    if not note.subject:
        return not elsewhere and turn.fit is not Fit.ASIDE
    question = turn.answering
    detail = question and question.ask in _ABOUT_THE_TROUBLE and question.asked.area is not Area.PROBLEMS
    return Area.THOUGHTS not in elsewhere and (precedence(note.subject) <= CONCRETE or not detail)
