"""Beginning a session, taking it up again, and the check-in with its review of homework."""

from zhiyin.counsel import answers, empathy, phases, planning, records, safety_check, summary, wording
from zhiyin.counsel.course import Course, Notes, Session
from zhiyin.counsel.plan import Ask, Assignment, Item, Outcome, Part, Question
from zhiyin.counsel.reading import Asked, Reading
from zhiyin.counsel.terms import Act, Area, Done, Skill
from zhiyin.counsel.turn import Turn, verbatim
from zhiyin.library.card import Phase
from zhiyin.memory import words
from zhiyin.mode import Heard
from zhiyin.situations.topic import Topic
from zhiyin.text.language import units

LONG_GAP_S = 45 * 60
_BARE_ANSWER_UNITS = 3
_OUTCOMES = {Done.DONE: Outcome.DONE, Done.PARTLY: Outcome.PARTLY, Done.NOT_DONE: Outcome.LAPSED}
_TROUBLE = Asked(area=Area.PROBLEMS)
_TRENDS = {"worse": -1, "same": 0, "better": 1}


def after_gap(session: Session, heard: Heard) -> bool:
    return heard.at - session.last_at >= LONG_GAP_S


def continues(course: Course, heard: Heard) -> bool:
    """Whether this message belongs to the session that is open."""
    session = course.session
    if not session or session.closed or session.conversation_id != heard.conversation_id:
        return False
    over = session.recorded or session.extra
    anew = (over or session.task) and returning(heard)
    return not (anew or (over and after_gap(session, heard)))


def returning(heard: Heard) -> bool:
    return wording.shows("returning", heard.text)


def begin(turn: Turn) -> None:
    heard, earlier = turn.heard, turn.course.session
    if earlier and not earlier.recorded:
        records.write_unfinished(turn)
    session = Session(
        number=earlier.number + 1 if earlier else 1,
        conversation_id=heard.conversation_id,
        first_turn=heard.turn,
        started_at=heard.at,
        last_at=heard.at,
    )
    turn.change(session=session, started_at=turn.course.started_at if earlier else heard.at)
    if any(each.reflection.worked and not each.reflection.strained for each in turn.course.records[-1:]):
        turn.change(strained_reviews=0)
    if turn.course.phase is Phase.ASSESSMENT:
        turn.course = phases.moved(turn.course, phases.due(turn.course))


def welcome(turn: Turn) -> None:
    course, name = turn.course, turn.heard.remembered.name
    turn.note(agenda=planning.agenda(turn))
    turn.exact = True
    if not course.records:
        # After the crisis protocol's replies, they are already in conversation.
        turn.feel("heard.tender" if "crisis" in turn.session.counts else "welcome.first", name=name)
        if turn.reading.substantial and (turn.reading.act is Act.TELL or turn.reading.situations):
            empathy.meet(turn, filler=False)
        turn.say("welcome.frame" if turn.session.number == 1 else "welcome.afresh")
        return
    last, reading = course.records[-1], turn.reading
    turn.feel("welcome.back", name=name)
    if reading.trend is not None:
        _trend(turn, reading.trend)
    elif (
        reading.substantial
        and reading.act is Act.TELL
        and (reading.homework is Done.UNSAID or reading.situations)
    ):
        empathy.meet(turn, filler=False)
    _recall(turn, "recall.dropped" if last.dropped else "recall", last)
    if reading.substantial and reading.homework is Done.UNSAID and reading.situations:
        turn.settle(Ask.MOOD)
        if (
            reading.trend != 1
            and not reading.step_taken
            and Topic.of(reading.situations[0]) is not Topic.GOOD_NEWS
        ):
            turn.count("brought")


def _recall(turn: Turn, pool: str, notes: Notes) -> None:
    turn.say(pool, subject=summary.subject(turn, notes))
    if not turn.say("recall.insight", words=summary.own_words(turn, notes.insights[::-1])):
        turn.say("recall.words", words=summary.own_words(turn, notes.statements))


def resume(turn: Turn) -> None:
    """After a long gap in the middle of a session."""
    turn.feel("resume.hello")
    turn.say("resume.recap", subject=summary.subject(turn, turn.session))
    turn.exact = True


def after_crisis(turn: Turn) -> None:
    """Someone who simply goes on talking has said that they want to go on."""
    if turn.reading.substantial and turn.reading.act is Act.TELL:
        empathy.meet(turn)
        turn.say("resume.gently")
    else:
        turn.exact = True
        turn.ask(Ask.RESUME, "resume.crisis", asked=Asked(closed=True), choices="resume", again=True)


def pending(course: Course) -> Assignment | None:
    """The homework that this session has yet to look at."""
    last = next((each for each in reversed(course.homework) if each.session < course.number), None)
    return last if last and not last.reviewed else None


def check_in(turn: Turn, item: Item) -> bool:
    if turn.session.trend == -1 and safety_check.ask(turn):
        return True
    if turn.session.trend is None and turn.heard.learned.low and turn.once("low_day"):
        turn.say("learned.low")
    if (task := pending(turn.course)) and _homework(turn, task):
        return True
    brought = "brought" in turn.session.counts and turn.once("heard_out")
    if brought and turn.ask(Ask.FREE, "check_in.brought" if item.spent else "check_in.now", asked=_TROUBLE):
        return True
    unknown = turn.session.trend is None and item.spent <= item.turns
    if unknown and turn.may_ask(Ask.MOOD) and turn.ask(Ask.MOOD, "check_in.mood", choices="trend"):
        return True
    before = turn.course.records[-1].phase if turn.course.records else turn.course.phase
    turn.course = phases.moved(turn.course, phases.due(turn.course))
    planning.replan(turn)
    asking_on = any(each.part is Part.EXPLORE and not each.done for each in turn.session.agenda)
    pool = f"phase.{before}.{turn.course.phase}"
    if pool in turn.words.pools and not (before is Phase.ASSESSMENT and asking_on) and turn.say(pool):
        turn.exact = True
    else:
        _announce(turn)
    return False


def _announce(turn: Turn) -> None:
    goal, last = turn.course.goal, turn.course.records[-1:]
    main = [each for each in turn.session.agenda if each.part.main and not each.done]
    if turn.session.proposal or turn.course.phase is Phase.CLOSING or not main:
        return
    if last and last[0].reflection.strained:
        turn.say("agenda.after_strain")
    elif main[0].part is Part.EXPLORE:
        turn.say("agenda.explore")
    elif goal and main[0].part is Part.WORK:
        turn.say("agenda.today", goal=goal.text)


def _homework(turn: Turn, task: Assignment) -> bool:
    recall = wording.homework(task, turn.language).recall
    if task.step and task.step not in recall and not turn.bars(task.step):
        recall = turn.words.labels["their_step"].format(recall=recall, step=task.step)
    said = turn.reading.homework
    if said is Done.UNSAID and task.status in (Outcome.OPEN, Outcome.LAPSED):
        if turn.may_ask(Ask.HOMEWORK) and turn.ask(
            Ask.HOMEWORK,
            "homework.ask" if task.agreed else "homework.ask.suggested",
            asked=Asked(closed=True, homework=True),
            choices="homework",
            slots={"task": recall},
        ):
            return True
        turn.course = turn.course.with_homework(task.but(reviewed=True))
        return False
    turn.say("homework.ticked" if said is Done.UNSAID else "homework.recalled", task=recall)
    return _reviewed(turn, task, task.status if said is Done.UNSAID else _OUTCOMES[said])


def passes_over_homework(course: Course, reading: Reading, heard: Heard) -> bool:
    """Something like "I went to my sister's" has the form of a yes, and says nothing of the task."""
    task = pending(course)
    claims = reading.homework in (Done.DONE, Done.PARTLY) or reading.act is Act.YES
    if not (task and claims) or answers.has("points_at_the_task", heard.text):
        return False
    if units(heard.text) <= _BARE_ANSWER_UNITS:
        return False
    named = words.whole(f"{wording.homework(task, heard.language).recall} {task.step}")
    return not (named - answers.everyday_words()) & words.whole(heard.text)


def answer_homework(turn: Turn, question: Question) -> bool:
    reading, task = turn.reading, pending(turn.course)
    if not task:
        return False
    by_act = {Act.YES: Done.DONE, Act.NO: Done.NOT_DONE}.get(reading.act, Done.UNSAID)
    said = (
        Done(turn.tapped) if turn.tapped else by_act if reading.homework is Done.UNSAID else reading.homework
    )
    if said is Done.UNSAID:
        turn.course = turn.course.with_homework(task.but(reviewed=True))
        return answer_mood(turn, question)
    _reviewed(turn, task, _OUTCOMES[said])
    return True


def _reviewed(turn: Turn, task: Assignment, status: Outcome) -> bool:
    """Receive the outcome, and ask about it unless they have already said how it went."""
    missed, early = status is Outcome.LAPSED, turn.heard.at < task.due
    turn.course = turn.course.with_homework(
        task.but(status=Outcome.OPEN if missed and early else status, reviewed=True)
    )
    upheaval = missed and wording.shows("upheaval", turn.heard.text)
    pool = "homework.upheaval" if upheaval else _softened(turn, f"homework.{status}")
    (turn.say if turn.guidance else turn.feel)(pool)
    if upheaval:
        turn.count("upheaval")
    told = upheaval or (
        wording.shows("gives_a_reason", turn.heard.text) if missed else records.tells_more(turn)
    )
    if (told and not turn.tapped) or turn.heard.at_risk or turn.turns_left < planning.FEWEST_WORK_TURNS:
        return False
    if missed:
        return turn.ask(Ask.OBSTACLE, "homework.obstacle", skill=Skill.NORMALISE)
    review = verbatim(wording.homework(task, turn.language).review)
    return turn.ask(Ask.REVIEW, review, skill=Skill.CELEBRATE)


def answer_obstacle(turn: Turn, question: Question) -> bool:
    if turn.reply_to_choice:
        return False
    if wording.shows("upheaval", turn.heard.text):
        return turn.feel("homework.upheaval")
    if not wording.shows("gives_a_reason", turn.heard.text):
        return answer_mood(turn, question)
    return turn.feel("homework.understood")


def answer_mood(turn: Turn, question: Question) -> bool:
    trend = _TRENDS.get(turn.tapped, turn.reading.trend)
    if trend is not None:
        _trend(turn, trend)
    explained = records.tells_more(turn) or "upheaval" in turn.session.counts
    unexplained = trend == -1 and not (safety_check.ask(turn) or explained)
    if unexplained and turn.turns_left > planning.FEWEST_WORK_TURNS:
        turn.ask(Ask.FREE, "check_in.harder", asked=_TROUBLE)
    return trend is not None


def _trend(turn: Turn, trend: int) -> None:
    turn.note(trend=trend)
    pool = f"trend.{next(name for name, value in _TRENDS.items() if value == trend)}"
    said = len(turn.empathy)
    if trend < 1 and turn.reading.substantial and turn.reading.situations:
        empathy.meet(turn, filler=False)
    if len(turn.empathy) == said:
        turn.feel(_softened(turn, pool))


def _softened(turn: Turn, pool: str) -> str:
    """Grief and fear are not spoken of as progress to be made."""
    tender = f"{pool}.tender"
    return tender if planning.tender(turn) and tender in turn.words.pools else pool
