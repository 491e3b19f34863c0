"""Changes to a course from outside a session: the journey page, the calendar, and forgetting."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from zhiyin.counsel import records, wording
from zhiyin.counsel.course import DAY_S, LONGEST, MOST_SCORES, SHORTEST, Course, Notes, Session
from zhiyin.counsel.ending import TOP_RATING
from zhiyin.counsel.plan import Assignment, Goal, Level, Outcome, Reason, Revision, Standing, Work
from zhiyin.counsel.questionnaires import Score
from zhiyin.errors import InputError

LONGEST_GOAL = 200
# Homework stays open this long after it is due.
GRACE_S = 2 * DAY_S

AnyNotes = TypeVar("AnyNotes", bound=Notes)
Forgotten = Callable[[str], bool]


def due(course: Course, now: float) -> Course:
    """Homework that was never done lapses, and nothing is said of it."""

    def lapsed(task: Assignment) -> Assignment:
        late = task.status is Outcome.OPEN and now > task.due + GRACE_S
        return task.but(status=Outcome.LAPSED) if late else task

    return course.but(homework=tuple(map(lapsed, course.homework)))


def tick_homework(course: Course, homework_id: str, status: Outcome = Outcome.DONE) -> Course:
    task = next((each for each in course.homework if each.id == homework_id), None)
    if not task:
        raise InputError("There is no such homework.")
    return course.with_homework(task.but(status=status))


def set_persona(course: Course, name: str) -> Course:
    if name not in (known := wording.personas("en")):
        raise InputError(f"There is no persona {name!r}; use {', '.join(known)}.")
    return course.but(persona=name)


def set_length(course: Course, turns: int) -> Course:
    if not SHORTEST <= turns <= LONGEST:
        raise InputError(f"A session is {SHORTEST} to {LONGEST} turns long, not {turns}.")
    return course.but(length=turns)


def edit_goal(course: Course, goal_id: str, text: str, now: float) -> Course:
    goal, text = _goal(course, goal_id), " ".join(text.split()).rstrip(".。")
    if not 0 < len(text) <= LONGEST_GOAL:
        raise InputError(f"A goal must be 1 to {LONGEST_GOAL} characters.")
    edited = goal.but(text=text, own_words=True, standing=Standing.AGREED, conversation_id="")
    return _revised(course.with_goal(edited), goal, text, now)


def drop_goal(course: Course, goal_id: str, now: float) -> Course:
    goal = _goal(course, goal_id)
    return _revised(course.with_goal(goal.but(standing=Standing.SET_ASIDE)), goal, "", now)


def _goal(course: Course, goal_id: str) -> Goal:
    if not (goal := next((each for each in course.goals if each.id == goal_id), None)):
        raise InputError("There is no such goal.")
    return goal


def _revised(course: Course, goal: Goal, after: str, now: float) -> Course:
    return course.with_revision(
        Revision(
            level=Level.GOALS,
            before=goal.text,
            after=after,
            reason=Reason.EDITED,
            at=now,
            session=course.number,
            conversation_id=goal.conversation_id,
        )
    )


def record_questionnaire(course: Course, score: Score) -> Course:
    """Asking the safety questions, when `score.self_harm` calls for them, is the caller's to do."""
    return course.but(scores=(*course.scores, score)[-MOST_SCORES:])


def rate_session(course: Course, number: int, rating: int) -> Course:
    if not 1 <= rating <= TOP_RATING:
        raise InputError(f"A rating is from 1 to {TOP_RATING}, not {rating}.")
    if not any(each.number == number for each in course.records):
        raise InputError(f"There is no finished session {number}.")
    return records.rated(course, number, rating)


def without(course: Course, forgotten: Forgotten) -> Course:
    """Without any of their words that the test picks out, wherever they were copied to."""

    def gone(text: str) -> bool:
        return bool(text) and forgotten(text)

    def revision(each: Revision) -> Revision:
        worded = each.level is Level.GOALS
        return each.but(**{side: "" for side in ("before", "after") if worded and gone(getattr(each, side))})

    case = course.case.without(forgotten)
    untold = set(course.case.formulation.situations()) - set(case.formulation.situations())
    kept = (
        _notes(each, gone, untold).but(
            summary=() if untold & set(each.situations) else _kept(each.summary, gone),
        )
        for each in course.records
    )
    goals = (each for each in course.goals if not gone(each.text))
    return _summed_up(
        course.but(
            case=case,
            concerns=tuple(each for each in course.concerns if each.situation not in untold),
            goals=tuple(each.but(situation="") if each.situation in untold else each for each in goals),
            session=course.session and _session(course.session, gone, untold),
            records=tuple(kept),
            homework=tuple(_task(each, gone) for each in course.homework),
            revisions=tuple(map(revision, course.revisions)),
            carried=course.carried and _work(course.carried, gone),
        )
    )


def without_conversation(course: Course, conversation_id: str) -> Course:
    """Without the sessions held there, and whatever was told or agreed only in them."""
    case, session = course.case.without_conversation(conversation_id), course.session
    told = case.formulation.situations()
    held_there = {each.number for each in course.records if each.conversation_id == conversation_id}
    kept = tuple(each for each in course.records if each.number not in held_there)
    if session and session.conversation_id == conversation_id:
        # Its number stays taken.
        session = Session(number=session.number, recorded=True, closed=True)
    if not kept and not (session and session.conversation_id):
        return Course(case=case, persona=course.persona, length=course.length, scores=course.scores)
    return _summed_up(
        course.but(
            case=case,
            concerns=tuple(
                e for e in course.concerns if e.conversation_id != conversation_id or e.situation in told
            ),
            goals=tuple(each for each in course.goals if each.conversation_id != conversation_id),
            session=session and _resumed_without(session, held_there),
            records=kept,
            homework=tuple(each for each in course.homework if each.conversation_id != conversation_id),
            revisions=_revisions_without(course, conversation_id),
            carried=None if held_there else course.carried,
        )
    )


def _resumed_without(session: Session, held_there: set[int]) -> Session:
    """Work carried over from the session before holds answers given in it."""
    if session.number - 1 not in held_there:
        return session
    return session.but(works=tuple(each.but(answers={}) for each in session.works), proposal=None)


def _revisions_without(course: Course, conversation_id: str) -> tuple[Revision, ...]:
    agreed_there = {each.text for each in course.goals if each.conversation_id == conversation_id}
    kept = (each for each in course.revisions if each.conversation_id != conversation_id)
    return tuple(each.but(before="") if each.before in agreed_there else each for each in kept)


def _summed_up(course: Course) -> Course:
    """Afresh, and without what a model wrote, since a paraphrase can't be told by its wording."""
    language = course.records[-1].language if course.records else "en"
    plain = (each.but(reflection=each.reflection.but(note="", progress="")) for each in course.records)
    course = course.but(records=tuple(plain))
    return course.but(progress=records.progress(course, language))


def _kept(texts: Iterable[str], gone: Forgotten) -> tuple[str, ...]:
    return tuple(each for each in texts if not gone(each))


def _notes(notes: AnyNotes, gone: Forgotten, untold: set[str]) -> AnyNotes:
    return notes.but(
        statements=_kept(notes.statements, gone),
        insights=_kept(notes.insights, gone),
        situations=tuple(each for each in notes.situations if each not in untold),
    )


def _session(session: Session, gone: Forgotten, untold: set[str]) -> Session:
    proposal = session.proposal
    return _notes(session, gone, untold).but(
        works=tuple(_work(each, gone) for each in session.works),
        wish="" if gone(session.wish) else session.wish,
        own_step="" if gone(session.own_step) else session.own_step,
        proposal=None
        if proposal and (gone(proposal.goal.text) or proposal.goal.situation in untold)
        else proposal,
        task=session.task and _task(session.task, gone),
    )


def _work(work: Work, gone: Forgotten) -> Work:
    return work.but(answers={name: words for name, words in work.answers.items() if not gone(words)})


def _task(task: Assignment, gone: Forgotten) -> Assignment:
    return task.but(text=task.title, step="") if gone(task.text) or gone(task.step) else task
