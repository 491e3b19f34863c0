"""A session's notes and record, the reflection on it, and the running summary of progress."""

from collections.abc import Iterable

from zhiyin.counsel import answers, planning, summary, wording
from zhiyin.counsel.answers import Fit
from zhiyin.counsel.course import (
    MOST_CONCERNS,
    MOST_RECORDS,
    Concern,
    Course,
    Notes,
    Record,
    Reflection,
    Session,
)
from zhiyin.counsel.empathy import in_passing, weight
from zhiyin.counsel.feedback import NEGATIVES_FOR_AGENDA
from zhiyin.counsel.plan import Ask, Assignment, Outcome, Standing
from zhiyin.counsel.quoting import quote
from zhiyin.counsel.reading import Reading
from zhiyin.counsel.terms import Act, Area, Done, Need, Reception
from zhiyin.counsel.turn import Turn, filled
from zhiyin.counsel.working import keep_insight
from zhiyin.library.card import Intensity, Phase, Problem
from zhiyin.safety import rules
from zhiyin.situations.reader import EXAM_AHEAD, UNSAFE, exam_is_over
from zhiyin.situations.topic import Topic
from zhiyin.text import sentences
from zhiyin.text.language import Language, units

POOR_RATING, GOOD_RATING = 2, 4
_MOST_NOTED = 6
_TRAUMA = "trauma.general"
_FEWEST_QUOTED_UNITS = 3
_FULL_ANSWER_UNITS = 9
_AGAINST_THEMSELVES = ("self_attack", "self_blame", "self_disgust")
_NOT_THEIR_STORY = (
    *(Ask.HOMEWORK, Ask.GOAL, Ask.OWN_GOAL, Ask.KEEP_GOAL),
    *(Ask.TASK, Ask.RATING, Ask.DIRECTION, Ask.SAFETY),
)


def tells_more(turn: Turn) -> bool:
    return units(turn.heard.text) >= _FULL_ANSWER_UNITS


def take_notes(turn: Turn) -> None:
    reading, session, heard = turn.reading, turn.session, turn.heard
    told = reading.situations
    for topic in dict.fromkeys(map(Topic.of, told)):
        turn.count(f"topic:{topic}")
    if reading.sensitive:
        turn.count("sensitive")
    if reading.need is Need.COMFORT or wording.shows("self_attack", heard.text):
        turn.count("hurting")
    _note_strength(turn)
    _note_homework(turn)
    tapped = turn.tapped or turn.reply_to_choice
    thin = not (reading.substantial or tapped or reading.number is not None)
    empty = thin and reading.act in (Act.DONT_KNOW, Act.SKIP, Act.TELL) and units(heard.text) < 2
    felt = [heard.feeling.emotion] if heard.feeling.emotion.painful and reading.substantial else []
    words = "" if tapped else _repeatable(turn)
    turn.note(
        situations=_first_and_latest((*session.situations, *(() if _by_example(turn) else told))),
        statements=_first_and_latest(_with_statement(turn, words)),
        feelings=tuple(dict.fromkeys((*session.feelings, *felt))),
        trend=session.trend if reading.trend is None or session.turns > 4 else reading.trend,
        wish=reading.wish or session.wish,
        misses=session.misses + 1 if empty or reading.act is Act.DONT_KNOW else 0,
    )
    if wording.shows("own_idea", heard.text) and not (heard.at_risk or reading.intimate):
        keep_insight(turn, quote(heard.text))
    elif reading.insight and words:
        keep_insight(turn, words)
    turn.change(impaired=reading.impaired or (turn.course.impaired and reading.trend != 1))
    turn.change(exam_over=exam_is_over(heard) or (turn.course.exam_over and EXAM_AHEAD not in told))
    _count_concern(turn, [each for each in told if Topic.of(each) is not Topic.GOOD_NEWS])


def _by_example(turn: Turn) -> bool:
    """What an exercise drew out of them doesn't change what the session was about."""
    reading, question = turn.reading, turn.answering
    drawn = question is not None and question.ask is Ask.ACTION and turn.fit is Fit.ANSWER
    return drawn and bool(turn.course.concern.situation) and not (reading.shift or reading.sensitive)


def _note_strength(turn: Turn) -> None:
    """What they did in the session that the summary can honestly credit."""
    reading = turn.reading
    shown = {
        "step": reading.step_taken,
        "confided": reading.intimate,
        "spoke_up": reading.act in (Act.PUSH_BACK, Act.CORRECT, Act.SET_BOUNDARY),
    }
    for name in filter(shown.__getitem__, shown):
        turn.count(f"strength.{name}")


def _note_homework(turn: Turn) -> None:
    """They may tell of it after the question has passed."""
    outcome = {Done.DONE: Outcome.DONE, Done.PARTLY: Outcome.PARTLY}.get(turn.reading.homework)
    for task in turn.course.homework[-1:]:
        if outcome and task.reviewed and task.status in (Outcome.OPEN, Outcome.LAPSED):
            turn.course = turn.course.with_homework(task.but(status=outcome))


def alert_to_abuse(reading: Reading, text: str) -> Reading:
    """Whatever the safety rules take for abuse, or is plainly told as past abuse, counts as a situation."""
    if any(each in UNSAFE for each in reading.situations) or not (
        wording.shows("abused", text) or rules.Concern.ABUSE in rules.concerns_in(text)
    ):
        return reading
    problems = reading.problems or (Problem.GENERAL,)
    told = (_TRAUMA, *reading.situations)
    return reading.model_copy(
        update={"situations": told, "problems": problems, "sensitive": True, "echo": ""}
    )


def overheard(course: Course, reading: Reading) -> Course:
    """No words from a crisis are kept, only the kind of trouble, so that no plan is blind to abuse."""
    known = {each.situation for each in course.concerns}
    told = [each for each in reading.situations if each in UNSAFE] or reading.situations[:1]
    problem = next(iter(reading.problems), Problem.GENERAL)
    new = (
        Concern(problem=problem, situation=each, mentions=weight(each)) for each in told if each not in known
    )
    return course.but(paused=True, concerns=_fewer([*course.concerns, *new]))


def _fewer(concerns: list[Concern]) -> tuple[Concern, ...]:
    """The least mentioned make way for the newest, and abuse never does."""
    while len(concerns) > MOST_CONCERNS:
        concerns.remove(min(concerns[:-1], key=lambda each: (each.situation in UNSAFE, each.mentions)))
    return tuple(concerns)


def _repeatable(turn: Turn) -> str:
    """What may be quoted back in a summary: never a confidence, a complaint or an attack on themselves."""
    reading, question = turn.reading, turn.answering
    aside = bool(question and question.ask in _NOT_THEIR_STORY) or reading.reception is Reception.NEGATIVE
    private = reading.intimate or turn.heard.at_risk or any(each in UNSAFE for each in reading.situations)
    # An answer to a question of fact makes no sense without the question.
    of_fact = question and (question.asked.area not in (None, Area.PROBLEMS) or question.ask is Ask.ACTION)
    leans = of_fact and turn.fit is Fit.ANSWER
    fragment = (leans and not reading.insight) or not (
        answers.has("sentence", turn.heard.text) and (reading.situations or reading.notes or reading.insight)
    )
    harsh = any(note.area is Area.THOUGHTS for note in reading.notes) and not reading.insight
    harsh = harsh or any(wording.shows(cue, turn.heard.text) for cue in _AGAINST_THEMSELVES)
    aside = aside or answers.has("digression", turn.heard.text)
    if reading.act is not Act.TELL or not reading.substantial or aside or fragment or private or harsh:
        return ""
    words = quote(turn.heard.text)
    if units(words) < units(turn.heard.text) / 2:
        # Of a long message, the part that was worth a note.
        noted = (quote(note.words) for note in reading.notes if note.area is Area.PROBLEMS)
        words = next((each for each in noted if units(each) >= _FEWEST_QUOTED_UNITS), words)
    return (
        ""
        if units(words) < _FEWEST_QUOTED_UNITS or turn.bars(words) or sentences.asks(turn.heard.text)
        else words
    )


def _with_statement(turn: Turn, words: str) -> tuple[str, ...]:
    """The first is the one that a summary quotes, so news of the real trouble goes to the front."""
    reading, earlier = turn.reading, turn.session.statements
    small_talk = reading.homework is not Done.UNSAID or (reading.trend is not None and not reading.situations)
    if not words or small_talk:
        return earlier
    telling = reading.shift or (
        reading.situations
        and not (turn.answering and turn.answering.ask is Ask.ACTION)
        and turn.once("telling")
    )
    return (words, *earlier) if telling else (*earlier, words)


def _first_and_latest(said: tuple[str, ...]) -> tuple[str, ...]:
    said = tuple(dict.fromkeys(said))
    return said if len(said) <= _MOST_NOTED else (*said[:2], *said[2 - _MOST_NOTED :])


def _count_concern(turn: Turn, told: list[str]) -> None:
    reading, here = turn.reading, turn.session.conversation_id
    # Those overheard in a crisis came without their conversation.
    concerns = [each.but(conversation_id=each.conversation_id or here) for each in turn.course.concerns]
    turn.change(concerns=tuple(concerns))
    if not reading.problems or (reading.situations and not told):
        return
    situation = next((each for each in told if each in UNSAFE), next(iter(told), ""))
    new = Concern(
        problem=reading.problems[0],
        situation=situation,
        practical=reading.practical,
        mentions=1 if in_passing(turn) and situation not in UNSAFE else weight(situation) + (not concerns),
        conversation_id=turn.session.conversation_id,
    )
    at = next(
        (
            at
            for at, each in enumerate(concerns)
            if (each.situation or each.problem) == (situation or new.problem)
        ),
        None,
    )
    if at is not None:
        old = concerns[at]
        concerns[at] = old.but(mentions=old.mentions + 1, practical=old.practical or new.practical)
    else:
        concerns.append(new)
    turn.change(concerns=_fewer(concerns))


def write_unfinished(turn: Turn) -> None:
    """They left without its ending. Homework that was put to them still stands."""
    session = turn.session
    if session.task:
        assign(turn, session.task)
    if session.extra:
        said = summary.tell(turn)
        turn.guidance.clear()
    else:
        said = [turn.words.labels["dropped"].format(subject=summary.subject(turn, session))]
    write(turn, said, dropped=not session.extra)


def assign(turn: Turn, task: Assignment) -> None:
    """One thing at a time: what was still open makes way."""
    others = (e.but(status=Outcome.LAPSED) if e.status is Outcome.OPEN else e for e in turn.course.homework)
    turn.course = turn.course.but(homework=tuple(others)).with_homework(task)


def write(turn: Turn, said: Iterable[str], *, dropped: bool = False) -> None:
    session, course = turn.session, turn.course
    record = Record(
        **session.model_dump(include=set(Notes.model_fields)),
        phase=course.phase,
        interventions=tuple(work.technique for work in session.works),
        completed=tuple(work.technique for work in session.works if work.finished),
        summary=tuple(said),
        reflection=_reflect(session),
        dropped=dropped,
    )
    last = session.works[-1] if session.works else None
    unfinished = last and last.queue and not (last.finished or last.objections or last.misses or last.asides)
    # The last review of a session is at its end.
    strained = course.strained_reviews + (session.negatives >= NEGATIVES_FOR_AGENDA)
    turn.change(
        records=(*course.records, record)[-MOST_RECORDS:],
        carried=last if unfinished else course.carried,
        strained_reviews=strained,
    )
    turn.note(recorded=True)
    if course.phase is Phase.CLOSING and not (dropped or course.ended or planning.closing_techniques(turn)):
        turn.count("last_session")
        met = (each.but(standing=Standing.MET) if each.live else each for each in course.goals)
        turn.change(ended=True, goals=tuple(met))
    turn.change(readiness=_readiness(turn.course), progress=progress(turn.course, turn.language))


def _reflect(session: Session) -> Reflection:
    return Reflection(
        worked=tuple(each.technique for each in session.works if each.finished and not each.objections),
        did_not_work=tuple(
            each.technique for each in session.works if each.objections > each.finished or each.misses > 1
        ),
        strained=session.strained or session.negatives >= NEGATIVES_FOR_AGENDA,
    )


def rated(course: Course, number: int, rating: int) -> Course:
    """Their verdict outranks the reflection's own."""

    def judged(record: Record) -> Record:
        reflection = record.reflection
        if rating <= POOR_RATING:
            reflection = reflection.but(worked=(), did_not_work=record.interventions, strained=True)
        return record.but(rating=rating, reflection=reflection)

    strained = course.strained_reviews
    if (last := course.records[-1]).number == number:
        strained = (
            0
            if rating >= GOOD_RATING
            else strained + (rating <= POOR_RATING and not last.reflection.strained)
        )
    records = tuple(judged(each) if each.number == number else each for each in course.records)
    carried = None if last.number == number and rating <= POOR_RATING else course.carried
    course = course.but(records=records, strained_reviews=strained, carried=carried)
    return course.but(readiness=_readiness(course))


def _readiness(course: Course) -> Intensity:
    last = course.records[-1]
    if last.reflection.strained or course.impaired:
        return Intensity.GENTLE
    practised = any(each.status in (Outcome.DONE, Outcome.PARTLY) for each in course.homework[-3:])
    return (
        Intensity.DEMANDING
        if practised and last.reflection.worked and last.trend != -1
        else Intensity.MODERATE
    )


def progress(course: Course, language: Language) -> str:
    if not course.records:
        return ""
    labels, goal = wording.wording(language).labels, course.goal
    trend = next((each.trend for each in reversed(course.records) if each.trend is not None), None)
    insights = (words for each in reversed(course.records) for words in reversed(each.insights))
    tried = sum(each.status in (Outcome.DONE, Outcome.PARTLY) for each in course.homework)
    slots = {
        "sessions": str(course.records[-1].number),
        "goal": goal.text if goal else "",
        "tried": str(tried or ""),
        "trend": "" if trend is None else labels[f"trend.{trend}"],
        "insight": next(insights, ""),
    }
    names = (
        f"{name}.one" if name in ("sessions", "tried") and slots[name] == "1" else name for name in slots
    )
    lines = (filled(labels[f"progress.{name}"], slots) for name in names)
    return sentences.join([line for line in lines if line and not course.case.profile.bars(line)])
