"""One step of a session: take the message in, let feedback run up, then carry out the plan."""

from collections.abc import Callable

from zhiyin.counsel import (
    care,
    detours,
    edits,
    empathy,
    ending,
    exploring,
    feedback,
    filing,
    goals,
    opening,
    own_step,
    planning,
    records,
    safety_check,
    visiting,
    working,
)
from zhiyin.counsel.answers import Fit
from zhiyin.counsel.course import Course
from zhiyin.counsel.plan import Ask, Item, Level, Part, Question, Reason
from zhiyin.counsel.profile import Profile
from zhiyin.counsel.reading import Asked, Reading
from zhiyin.counsel.terms import Act, Reception, Strain
from zhiyin.counsel.turn import GRACE_TURNS, Turn
from zhiyin.emotion.feeling import Feeling
from zhiyin.mode import Heard

# Each says whether it has received the message. If not, the empathy track does.
_ANSWERS: dict[Ask, Callable[[Turn, Question], bool]] = {
    Ask.MOOD: opening.answer_mood,
    Ask.HOMEWORK: opening.answer_homework,
    Ask.REVIEW: working.answer_takeaway,
    Ask.TAKEAWAY: working.answer_takeaway,
    Ask.OBSTACLE: opening.answer_obstacle,
    Ask.AREA: exploring.answer_area,
    Ask.FOCUS: exploring.answer_focus,
    Ask.HYPOTHESIS: exploring.answer_hypothesis,
    Ask.CORRECTION: exploring.answer_correction,
    Ask.GOAL: goals.answer_proposal,
    Ask.OWN_GOAL: goals.answer_own,
    Ask.KEEP_GOAL: goals.answer_keep,
    Ask.ACTION: working.answer_action,
    Ask.DIRECTION: feedback.answer_direction,
    Ask.HAND_OVER: visiting.answer_offer,
    Ask.CARE: care.answer,
    Ask.SAFETY: safety_check.answer,
    Ask.TASK: ending.answer_task,
}
# Each asks its next question, or says that it has none left.
_ITEMS: dict[Part, Callable[[Turn, Item], bool]] = {
    Part.CHECK_IN: opening.check_in,
    Part.EXPLORE: exploring.explore,
    Part.GOAL: goals.set_goal,
    Part.WORK: working.work,
    Part.LISTEN: working.listen,
    Part.HAND_OVER: visiting.offer,
    Part.HOMEWORK: ending.propose,
    Part.SUMMARY: ending.summarise,
}
_PLAIN = (Act.TELL, Act.YES, Act.NO, Act.THANK, Act.GREET, Act.DONT_KNOW)
_PARTING = (Act.THANK, Act.END_SESSION, Act.YES)


def waiting(course: Course, heard: Heard) -> Question | None:
    """The question that this message answers."""
    session = course.session
    if session and session.closed and session.conversation_id == heard.conversation_id:
        unrated = course.records and course.records[-1].rating is None
        return Question(ask=Ask.RATING, asked=Asked(scale=ending.TOP_RATING)) if unrated else None
    return session.question if session and opening.continues(course, heard) and not course.paused else None


def step(course: Course, heard: Heard, reading: Reading, feeling: Feeling) -> Turn:
    turn = Turn(edits.due(course, heard.at), heard, reading, feeling)
    if question := waiting(course, heard):
        turn.follows(question)
    if _after_the_end(turn):
        ending.afterword(turn)
        return turn
    reopened = ending.reopen(turn)
    begins = not (reopened or opening.continues(course, heard))
    if begins or reopened:
        turn.answering, turn.fit, turn.tapped = None, Fit.ASIDE, ""
    if begins:
        opening.begin(turn)
    gap = opening.after_gap(turn.session, heard)
    _take_in(turn)
    own_step.note(turn)
    if begins:
        opening.welcome(turn)
    elif gap and not heard.result and not course.paused:
        opening.resume(turn)
    if heard.result:
        visiting.come_back(turn, heard.result)
    if turn.session.recorded:
        detours.take(turn)
        ending.close(turn)
    elif reading.act is Act.END_SESSION or (
        question and question.ask is Ask.RESUME and reading.act is Act.NO
    ):
        ending.leave(turn)
    else:
        if course.paused and not begins and turn.turns_left > 0 and reading.act in _PLAIN:
            opening.after_crisis(turn)
        else:
            _recall_balanced(turn)
            _respond(turn, course.case.profile, begins=begins, gap=gap)
        _advance(turn)
    return turn


def _after_the_end(turn: Turn) -> bool:
    session, reading = turn.course.session, turn.reading
    if not (session and session.closed and session.conversation_id == turn.heard.conversation_id):
        return False
    late_rating = turn.answering is not None and ending.rating(turn) is not None and not reading.situations
    return late_rating or (
        reading.act in _PARTING and (reading.act is not Act.YES or not opening.after_gap(session, turn.heard))
    )


def _recall_balanced(turn: Turn) -> None:
    """Once in a session, when a thought that they examined in Rethink comes back."""
    heard = turn.heard
    fits = turn.reading.act is Act.TELL and not (heard.at_risk or heard.result or planning.tender(turn))
    if heard.learned.balanced and fits and turn.once("balanced"):
        turn.say("learned.balanced", text=heard.learned.balanced)


def _take_in(turn: Turn) -> None:
    heard, reading, question = turn.heard, turn.reading, turn.answering
    if turn.course.paused:
        turn.count("crisis")
    asked = question.asked if question else Asked()
    reading = turn.reading = filing.sifted(turn)
    turn.change(case=turn.course.case.heard(reading, asked, heard), paused=False)
    turn.note(
        turns=turn.session.turns + 1,
        last_turn=heard.turn,
        last_at=heard.at,
        language=heard.language,
        question=None,
        # A yes can only be to a suggestion in the reply just before.
        suggested=turn.session.suggested if question and question.about == empathy.SUGGESTION else "",
        reception=feedback.reception(turn),
    )
    records.take_notes(turn)


def _respond(turn: Turn, before: Profile, *, begins: bool, gap: bool) -> None:
    reading, question, item = turn.reading, turn.answering, turn.session.item
    negative = turn.session.reception is Reception.NEGATIVE
    arriving = bool(item and item.part is Part.CHECK_IN)
    naming_a_goal = bool(question and question.ask is Ask.OWN_GOAL)
    shifted = (
        not naming_a_goal
        and reading.act is not Act.SET_BOUNDARY
        and goals.notice_shift(turn, arriving=arriving)
    )
    if negative and not shifted:
        feedback.count(turn)
    if detours.take(turn) or detours.note_preferences(turn, before):
        return
    if begins:
        if negative:
            turn.say("pushback.opening")
    elif shifted and not arriving:
        empathy.meet(turn)
    elif negative and not (question and question.ask in (Ask.KEEP_GOAL, Ask.TASK)) and not shifted:
        feedback.change_action(turn)
    elif (turn.heard.result and not reading.situations) or (
        gap and reading.act in (Act.GREET, Act.START_SESSION)
    ):
        pass
    elif reading.act in (Act.GREET, Act.START_SESSION) and not reading.substantial:
        turn.feel("short.here")
        if question and question.ask is Ask.AREA:
            exploring.ask_again(turn, question)
    else:
        _receive(turn, question, negative=negative)
    if not (turn.has_asked or (shifted and turn.session.proposal)):
        feedback.review(turn)


def _receive(turn: Turn, question: Question | None, *, negative: bool) -> None:
    if question and question.ask is not Ask.ACTION:
        turn.settle(question.ask, question.about)
    if question and negative and question.ask is Ask.TASK:
        turn.revise(Level.ACTION, question.ask, "smaller", Reason.NEGATIVE)
    if question and exploring.await_story(turn, question):
        return
    answer = _ANSWERS.get(question.ask) if question else None
    if not (question and answer and answer(turn, question)):
        empathy.meet(turn)
    if turn.reading.strain is not Strain.NONE:
        turn.aims.append(f"strain.{turn.reading.strain}")
    item = turn.session.item
    if turn.reading.intimate and not turn.has_asked and item and item.part.main and turn.turns_left > 0:
        # After a confidence, the next question on the list would be a door closing.
        turn.ask(Ask.FREE, "intimate.ask")


def _advance(turn: Turn) -> None:
    while not turn.has_asked and (item := turn.session.item):
        if turn.overdue:
            ending.wrap_up(turn)
        elif item.part.main and _interrupts(turn):
            return
        elif item.part not in (Part.HOMEWORK, Part.SUMMARY) and _out_of_time(turn, item):
            turn.change_item(done=True)
        elif _ITEMS[item.part](turn, item):
            if item.part is not Part.SUMMARY:
                turn.change_item(spent=(turn.session.item or item).spent + 1)
        else:
            _finish(turn, item)


def _interrupts(turn: Turn) -> bool:
    """What can't wait for its place on the agenda."""
    if turn.turns_left <= -GRACE_TURNS or (turn.session.turns == 1 and not turn.course.records):
        return False
    goals.take_up_wish(turn)
    if goals.propose(turn):
        return True
    if turn.turns_left > 0 and feedback.lasting(turn) and goals.question_goal(turn):
        return True
    return not turn.session.negatives and care.suggest(turn)


def _out_of_time(turn: Turn, item: Item) -> bool:
    if turn.turns_left > 0:
        return False
    work = turn.session.work
    nearly_through = (
        work
        and work.queue
        and not (work.objections or work.finished)
        and len(work.queue) <= turn.turns_left + GRACE_TURNS
    )
    if work and not work.queue and work.answered and not work.misses:
        turn.change_work(finished=True)
    return not nearly_through


def _finish(turn: Turn, item: Item) -> None:
    """Time that is left over goes to more work."""
    turn.change_item(done=True)
    following = turn.session.item
    if (
        item.part.main
        and following
        and following.part is Part.HOMEWORK
        and turn.turns_left > 1
        and turn.once(f"refilled:{turn.session.turns}")
    ):
        enough = turn.turns_left > planning.FEWEST_WORK_TURNS and turn.session.misses < 2
        enough = enough and "own_way" not in turn.session.counts
        turn.put_first(
            planning.work_item(turn, turn.turns_left)
            if enough
            else Item(part=Part.LISTEN, turns=turn.turns_left)
        )
