"""Ending a session: homework, the summary, a rating and goodbye."""

from zhiyin.counsel import empathy, planning, records, wording
from zhiyin.counsel.course import DAY_S
from zhiyin.counsel.plan import Ask, Assignment, Item, Outcome, Part, Question
from zhiyin.counsel.profile import Preference
from zhiyin.counsel.reading import Asked
from zhiyin.counsel.terms import Act, Reception, Skill
from zhiyin.counsel.turn import Turn, filled
from zhiyin.situations.lines import digest

TOP_RATING = 5
_OWN = "own"
# Answers that a technique needs before its homework makes sense.
_FEWEST_ANSWERS = 2


def propose(turn: Turn, item: Item) -> bool:
    if item.spent or not (task := _drafted(turn)):
        return False
    turn.note(task=task)
    turn.exact = True
    turn.say("task.intro")
    turn.insist(["{task}"], task=task.text)
    asked = Asked(closed=True, proposal=True)
    return turn.ask(Ask.TASK, "task.ask", skill=Skill.PLAN_STEP, asked=asked, choices="task", again=True)


def _drafted(turn: Turn) -> Assignment | None:
    course, session = turn.course, turn.session
    if turn.prefers(Preference.NO_HOMEWORK):
        return None
    general = (
        "kind" if turn.heard.at_risk or planning.tender(turn) else "sort" if course.concern.practical else ""
    )
    names = [general] if general else ["notice", "lift", "kind"]
    options = [(name, 0, turn.words.homework[name], {}) for name in names]
    for work in sorted(session.works, key=lambda each: each.answered):
        technique = turn.techniques.get(work.technique)
        went_well = work.answered >= _FEWEST_ANSWERS and work.objections <= work.finished
        if technique and went_well and not turn.heard.at_risk:
            options[:0] = [
                (technique.id, at, each, work.answers) for at, each in enumerate(technique.homework)
            ]
    had = [(each.technique, each.index) for each in course.homework[-4:]]
    missed = any(
        each.status in (Outcome.OPEN, Outcome.LAPSED) and each.reviewed for each in course.homework[-1:]
    )
    options.sort(key=lambda each: each[:2] in had)
    if session.own_step and not (turn.heard.at_risk or planning.mistreated(course)):
        options.insert(0, (_OWN, 0, turn.words.homework[_OWN], {"step": session.own_step}))
    for name, index, homework, answers in options:
        wordings = (filled(each, answers) for each in homework.say)
        text = next((each for each in wordings if each and not turn.bars(each)), "")
        if text and not turn.bars(f"{homework.title} {homework.recall} {homework.smaller}"):
            task = Assignment(
                id=digest(f"{session.number} {session.started_at} {name}"),
                technique=name,
                index=index,
                title=homework.title,
                text=text,
                step=session.own_step if name == _OWN else "",
                due=turn.heard.at + homework.days * DAY_S,
                session=session.number,
                conversation_id=session.conversation_id,
            )
            return _smaller(turn, task, keep_idea=True) if missed else task
    return None


def _smaller(turn: Turn, task: Assignment, *, keep_idea: bool = False) -> Assignment:
    smaller = wording.homework(task, turn.language).smaller
    text = turn.words.labels["or_smaller"].format(task=task.text, smaller=smaller) if keep_idea else smaller
    return task.but(text=text, smaller=not keep_idea)


def answer_task(turn: Turn, question: Question) -> bool:
    reading, task = turn.reading, turn.session.task
    doubtful = (
        reading.act in (Act.NO, Act.DONT_KNOW, Act.PUSH_BACK) or reading.reception is Reception.NEGATIVE
    )
    if not task or reading.act is Act.SKIP or turn.prefers(Preference.NO_HOMEWORK):
        turn.note(task=None)
        return turn.feel("task.declined")
    if turn.tapped == "smaller" or doubtful:
        turn.note(task=_smaller(turn, task))
        return turn.feel("task.smaller")
    return reading.act is Act.YES and turn.feel("task.agreed")


def summarise(turn: Turn, item: Item) -> bool:
    _conclude(turn, explain=False)
    turn.change_item(done=True, spent=1)
    asked = Asked(scale=TOP_RATING)
    turn.ask(Ask.RATING, "rating.ask", skill=Skill.SUMMARISE, asked=asked, choices="rating", again=True)
    turn.move = Part.SUMMARY.value
    return True


def leave(turn: Turn) -> None:
    """They have to go, so all of the ending comes in this reply."""
    turn.feel("leave")
    proposed = any(each.part is Part.HOMEWORK and each.spent for each in turn.session.agenda)
    if not proposed:
        turn.note(task=_drafted(turn))
    _conclude(turn, explain=not proposed)
    turn.say("leave.rating")
    turn.choices = tuple(turn.words.choices["rating"].values())
    turn.move = Part.SUMMARY.value
    _shut(turn)


def _conclude(turn: Turn, *, explain: bool) -> None:
    turn.exact = True
    said, task = records.summary(turn), turn.session.task
    if task and turn.bars(task.text):
        task = None
    if task:
        # One thing at a time: what was still open makes way.
        earlier = (
            e.but(status=Outcome.LAPSED) if e.status is Outcome.OPEN else e for e in turn.course.homework
        )
        turn.course = turn.course.but(homework=tuple(earlier)).with_homework(task)
        if explain or task.smaller:
            turn.insist("summary.task.full", task=task.text)
        else:
            turn.insist("summary.task", task=wording.homework(task, turn.language).recall)
    else:
        turn.say("summary.no_task")
    turn.note(task=task)
    records.write(turn, dropped=False, said=said)


def rating(turn: Turn) -> int | None:
    number = int(turn.tapped) if turn.tapped.isdecimal() else turn.reading.number
    return number if number is not None and 1 <= number <= TOP_RATING else None


def close(turn: Turn) -> None:
    """The reply to whatever follows the summary."""
    if not _take_rating(turn) and turn.reading.substantial and turn.reading.act is Act.TELL:
        if turn.reading.situations:
            empathy.meet(turn)
        turn.say("close.more" if turn.reading.situations else "close.noted")
    if task := turn.session.task:
        turn.say("close.task", title=task.title)
    turn.insist("close.course" if "last_session" in turn.session.counts else "close")
    turn.exact, turn.move = True, "close"
    _shut(turn)


def afterword(turn: Turn) -> None:
    """Thanks, a goodbye or a late rating, after the session has closed."""
    if not _take_rating(turn):
        turn.insist("afterword.thanks" if turn.reading.act is Act.THANK else "afterword")
    turn.exact, turn.move = True, "close"


def _take_rating(turn: Turn) -> bool:
    number = rating(turn)
    if number is None or not any(each.number == turn.session.number for each in turn.course.records):
        return False
    turn.course = records.rated(turn.course, turn.session.number, number)
    kind = "poor" if number <= records.POOR_RATING else "good" if number >= records.GOOD_RATING else "fair"
    turn.insist(f"rating.{kind}")
    return True


def _shut(turn: Turn) -> None:
    agenda = (each.but(done=True) for each in turn.session.agenda if each.spent or not each.part.main)
    turn.note(closed=True, question=None, proposal=None, agenda=tuple(agenda))
