"""Ending a session: homework, the summary, a rating and goodbye."""

from zhiyin.counsel import answers, empathy, opening, planning, records, summary, wording
from zhiyin.counsel.course import DAY_S, SHORTEST
from zhiyin.counsel.feedback import NEGATIVES_FOR_AGENDA
from zhiyin.counsel.plan import Ask, Assignment, Item, Outcome, Part, Question
from zhiyin.counsel.profile import Preference
from zhiyin.counsel.reading import Asked
from zhiyin.counsel.technique import Homework
from zhiyin.counsel.terms import Act, Done, Reception, Skill
from zhiyin.counsel.turn import Turn, filled
from zhiyin.library.card import Intensity
from zhiyin.situations.lines import digest

TOP_RATING = 5
_OWN, _TAKEN_UP = "own", "taken_up"
# Answers that any but a gentle technique needs before its homework makes sense.
_FEWEST_ANSWERS = 2
_LISTENING_TURNS = 3
_UNFINISHED = (Act.PUSH_BACK, Act.CORRECT, Act.ASK_ADVICE, Act.SET_BOUNDARY, Act.LONGER)


def propose(turn: Turn, item: Item) -> bool:
    if item.spent or turn.session.task or not (task := _drafted(turn)):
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
    options: list[tuple[str, int, Homework, dict[str, str]]] = [
        (name, 0, turn.words.homework[name], {}) for name in names
    ]
    # With no exercise to build on, the goal's gentlest one has homework that needs no preparation.
    known = (course.concerns or course.goal) and not turn.heard.at_risk
    if known and (fitting := planning.choose(turn, most=Intensity.GENTLE)):
        options.insert(0, (fitting.id, 0, fitting.homework[0], {}))
    if session.taken_up and not turn.heard.at_risk:
        options.insert(0, (_TAKEN_UP, 0, turn.words.homework[_TAKEN_UP], {"step": session.taken_up}))
    for work in sorted(session.works, key=lambda each: each.answered):
        technique = turn.techniques.get(work.technique)
        enough = _FEWEST_ANSWERS if technique and technique.intensity > Intensity.GENTLE else 0
        enough = max(enough, _FEWEST_ANSWERS if session.taken_up else 0)
        went_well = work.answered >= enough and work.objections <= work.finished and work.misses < 2
        if technique and went_well and not turn.heard.at_risk:
            options[:0] = [
                (technique.id, at, each, work.answers) for at, each in enumerate(technique.homework)
            ]
    had = [(each.technique, each.index) for each in course.homework[-4:]]
    missed = any(
        each.status in (Outcome.OPEN, Outcome.LAPSED) and each.reviewed for each in course.homework[-1:]
    )
    options.sort(key=lambda each: each[:2] in had)
    if session.own_step and not (turn.heard.at_risk or course.mistreated):
        options.insert(0, (_OWN, 0, turn.words.homework[_OWN], {"step": session.own_step}))
    for name, index, homework, slots in options:
        wordings = (filled(each, slots) for each in homework.say)
        text = next((each for each in wordings if each and not turn.bars(each)), "")
        if text and not turn.bars(f"{homework.title} {homework.recall} {homework.smaller}"):
            task = Assignment(
                id=digest(f"{session.number} {session.started_at} {name}"),
                technique=name,
                index=index,
                title=homework.title,
                text=text,
                step=session.own_step if name == _OWN else _planned(turn, name, slots, text),
                due=turn.heard.at + homework.days * DAY_S,
                session=session.number,
                conversation_id=session.conversation_id,
            )
            return _smaller(turn, task, keep_idea=True) if missed else task
    return None


def _planned(turn: Turn, name: str, answered: dict[str, str], text: str) -> str:
    """The step of theirs that this homework quotes."""
    actions = turn.techniques[name].actions if name in turn.techniques else ()
    steps = (answered.get(each.id, "") for each in actions if each.skill is Skill.PLAN_STEP)
    return next((each for each in steps if f"“{each}”" in text), "")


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
        turn.note(task=_smaller(turn, task).but(agreed=turn.tapped == "smaller"))
        return turn.feel("task.smaller")
    turn.note(task=task.but(agreed=turn.agrees))
    return turn.agrees and turn.feel("task.agreed")


def wrap_up(turn: Turn) -> None:
    """Time has run out, so the homework comes with the summary."""
    planning.replace_main(turn, [])
    while (item := turn.session.item) and item.part is not Part.SUMMARY:
        turn.change_item(done=True)
    summarise(turn, Item())


def summarise(turn: Turn, item: Item) -> bool:
    _conclude(turn)
    turn.change_item(done=True, spent=1)
    asked = Asked(scale=TOP_RATING)
    turn.ask(Ask.RATING, "rating.ask", skill=Skill.SUMMARISE, asked=asked, choices="rating", again=True)
    turn.move = Part.SUMMARY.value
    return True


def leave(turn: Turn) -> None:
    """They have to go, so all of the ending comes in this reply."""
    turn.feel("leave")
    turn.count("parted")
    _conclude(turn)
    turn.say("leave.rating")
    turn.choices = tuple(turn.words.choices["rating"].values())
    turn.move = Part.SUMMARY.value
    _shut(turn)


def _conclude(turn: Turn) -> None:
    turn.exact = True
    proposed = turn.session.task or turn.tries(Ask.TASK)
    said, task = summary.tell(turn), turn.session.task if proposed else _drafted(turn)
    if task and turn.bars(task.text):
        task = None
    if not task:
        turn.say("summary.no_task")
    elif not proposed or (task.smaller and not turn.session.extra):
        turn.insist("summary.task.full", task=task.text)
    else:
        recall = task.text.rstrip(".。") if task.smaller else wording.homework(task, turn.language).recall
        pool = (
            "summary.task.smaller"
            if task.smaller
            else "summary.task"
            if task.agreed
            else "summary.task.suggested"
        )
        turn.insist(pool, task=recall)
    if task:
        records.assign(turn, task)
    turn.note(task=task)
    records.write(turn, said)


def reopen(turn: Turn) -> bool:
    """Someone who talks on past the summary has not finished, and gets more time, once."""
    session, heard, reading = turn.course.session, turn.heard, turn.reading
    if not (session and session.recorded and session.conversation_id == heard.conversation_id):
        return False
    over = session.extra or session.counts.keys() & {"parted", "last_session"} or rating(turn)
    back = (
        opening.after_gap(session, heard) or opening.returning(heard) or reading.homework is not Done.UNSAID
    )
    tells = reading.act is Act.TELL and reading.substantial and not answers.has("remark", heard.text)
    goes_on = reading.act in _UNFINISHED or (tells and reading.reception is not Reception.POSITIVE)
    if over or back or not goes_on or not any(each.number == session.number for each in turn.course.records):
        return False
    ending = (Item(part=part) for part in (Part.HOMEWORK, Part.SUMMARY, Part.RATING))
    earlier = (each.but(done=True) for each in session.agenda if each.part.main or each.part is Part.CHECK_IN)
    turn.change(records=turn.course.records[:-1], carried=None)
    turn.note(
        recorded=False,
        closed=False,
        extra=max(session.turns - 1, SHORTEST),
        # The record's own review has counted them.
        negatives=session.negatives % NEGATIVES_FOR_AGENDA,
        agenda=(*earlier, Item(part=Part.LISTEN, turns=_LISTENING_TURNS), *ending),
    )
    turn.say("more_time")
    return True


def rating(turn: Turn) -> int | None:
    number = int(turn.tapped) if turn.tapped.isdecimal() else turn.reading.number
    return number if number is not None and 1 <= number <= TOP_RATING else None


def close(turn: Turn) -> None:
    """The reply to whatever follows the summary."""
    rated = _take_rating(turn)
    if not (rated or turn.reading.situations) and wording.shows("verdict", turn.heard.text):
        turn.say("rating.worded")
    elif not rated and turn.reading.substantial and turn.reading.act is Act.TELL:
        if turn.reading.situations:
            empathy.meet(turn)
        turn.say("close.more" if turn.reading.situations else "close.noted")
    if turn.reading.act is Act.END_SESSION:
        turn.count("parted")
        turn.say("close.recap", subject=summary.subject(turn, turn.session))
    if task := turn.session.task:
        turn.say("close.task", title=task.title)
    turn.insist("close.course" if "last_session" in turn.session.counts else "close")
    turn.exact, turn.move = True, "close"
    _shut(turn)


def afterword(turn: Turn) -> None:
    """Thanks, a goodbye or a late rating, after the session has closed."""
    turn.count("parted")
    if not _take_rating(turn):
        turn.insist("afterword.thanks" if turn.reading.act is Act.THANK else "afterword")
    turn.exact, turn.move = True, "close"


def _take_rating(turn: Turn) -> bool:
    number = rating(turn)
    if number is None or not any(each.number == turn.session.number for each in turn.course.records):
        return False
    turn.count("parted")
    turn.course = records.rated(turn.course, turn.session.number, number)
    kind = "poor" if number <= records.POOR_RATING else "good" if number >= records.GOOD_RATING else "fair"
    turn.insist(f"rating.{kind}")
    return True


def _shut(turn: Turn) -> None:
    agenda = (each.but(done=True) for each in turn.session.agenda if each.spent or not each.part.main)
    turn.note(closed=True, question=None, proposal=None, agenda=tuple(agenda))
