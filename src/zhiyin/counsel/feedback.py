"""Feedback runs up: a negative changes the action, several the agenda, and a lasting pattern the goals."""

from zhiyin.counsel import answers, empathy, goals, planning, visiting
from zhiyin.counsel.plan import Ask, Item, Level, Part, Question, Reason
from zhiyin.counsel.reading import Asked
from zhiyin.counsel.terms import Act, Reception, Skill, Strain
from zhiyin.counsel.turn import Turn, verbatim
from zhiyin.mode import MEDITATE

# Reviews are at least a third of a session apart.
REVIEWS_A_SESSION = 3
# Negatives since the last review that revise the agenda.
NEGATIVES_FOR_AGENDA = 2
# Such reviews, in one session or over several, that put the goals in question.
REVIEWS_FOR_GOALS = 2

# To turn these down is an answer, and no complaint.
_OFFERS = (Ask.HYPOTHESIS, Ask.GOAL, Ask.KEEP_GOAL, Ask.HAND_OVER, Ask.CARE, Ask.TASK, Ask.RESUME, Ask.RATING)
_LISTENING_TURNS = 4


def reception(turn: Turn) -> Reception:
    reading, question = turn.reading, turn.answering
    if question and question.ask in _OFFERS and reading.act in (Act.NO, Act.SKIP, Act.CORRECT):
        return Reception.NEUTRAL
    return Reception.NEGATIVE if reading.act is Act.PUSH_BACK else reading.reception


def count(turn: Turn) -> None:
    turn.note(negatives=turn.session.negatives + 1)


def review_due(turn: Turn) -> bool:
    session = turn.session
    waited = session.turns - session.reviewed_at >= turn.course.length // REVIEWS_A_SESSION
    return waited and session.negatives >= NEGATIVES_FOR_AGENDA and not session.recorded


def change_action(turn: Turn) -> None:
    """Drop what was being asked, say so, and do something else in this same reply."""
    question, current = turn.answering, turn.session.work
    if turn.reading.situations and turn.reading.act is Act.TELL:
        empathy.meet(turn)
    earlier = turn.count("changes")
    turn.say(_admission(turn))
    if question:
        turn.settle(question.ask, question.about)
        if question.ask is Ask.HYPOTHESIS:
            turn.change(case=turn.course.case.checked(question.about, agreed=False))
        elif question.ask in (Ask.GOAL, Ask.OWN_GOAL):
            turn.note(proposal=None)
    if current and question and question.ask is Ask.ACTION:
        turn.change_work(objections=current.objections + 1)
        if not (current.answered or current.objections):
            # The rest builds on this action, so it keeps its easier form for when they are ready.
            turn.note(counts=turn.session.counts | {question.key: 1})
    before = (question.about or question.ask) if question else Part.LISTEN
    if review_due(turn) or turn.turns_left <= 0:
        turn.revise(Level.ACTION, before, "review" if review_due(turn) else Part.HOMEWORK, Reason.NEGATIVE)
        return
    turn.revise(Level.ACTION, before, _instead(turn, earlier), Reason.NEGATIVE)
    turn.move = "change_action"
    turn.aims.append("aim.pushback")


def _admission(turn: Turn) -> str:
    reading = turn.reading
    if reading.act is Act.PUSH_BACK:
        return "pushback.again" if turn.count("complaints") else "pushback"
    return (
        "pushback.corrected"
        if reading.act is Act.CORRECT
        else "pushback.doubt"
        if reading.substantial
        else "pushback.quiet"
    )


def _instead(turn: Turn, earlier: int) -> str:
    current = turn.session.work
    technique = turn.techniques.get(current.technique) if current else None
    if turn.reading.act is Act.CORRECT and turn.ask(Ask.FREE, "pushback.tell_me"):
        return Skill.CLARIFY
    if answers.means("direction.practical", turn.heard.text) and _suggest(turn):
        return Skill.PLAN_STEP
    if earlier % 3 == 0 and not turn.tries(Ask.DIRECTION):
        if technique and turn.reading.strain is Strain.RESISTANCE and turn.reading.act is not Act.PUSH_BACK:
            turn.say(verbatim(technique.meet_obstacle))
        if turn.ask(Ask.DIRECTION, "pushback.direction", choices="direction"):
            return Ask.DIRECTION
    if earlier % 3 != 2 and _suggest(turn):
        return Skill.PLAN_STEP
    if not turn.ask(Ask.FREE, "pushback.tell_me"):
        turn.ask(Ask.FREE, "listen.open")
    return Part.LISTEN


def _suggest(turn: Turn) -> bool:
    situation = empathy.thread(turn) or "mood.general"
    if not empathy.about(turn, situation, "step", track="guidance"):
        return False
    return turn.ask(
        Ask.FREE, "advice.fit", about=empathy.SUGGESTION, skill=Skill.PLAN_STEP, asked=Asked(closed=True)
    )


def review(turn: Turn) -> None:
    if not review_due(turn):
        return
    turn.note(negatives=0, reviewed_at=turn.session.turns, strained=True)
    turn.change(strained_reviews=turn.course.strained_reviews + 1)
    if current := turn.session.work:
        turn.change_work(objections=current.objections + 1)
    if lasting(turn) and turn.turns_left >= 0:
        goals.question_goal(turn)
        turn.move = "revise_goals"
    else:
        _revise_agenda(turn)


def lasting(turn: Turn) -> bool:
    return turn.course.strained_reviews >= REVIEWS_FOR_GOALS and not turn.heard.at_risk


def _revise_agenda(turn: Turn) -> None:
    item = turn.session.item
    before = item.name if item else Part.LISTEN
    if turn.turns_left <= 0:
        turn.revise(Level.AGENDA, before, Part.HOMEWORK, Reason.ACCUMULATED)
        turn.say("agenda.next_time")
        planning.replace_main(turn, [])
        return
    instead = planning.work_item(turn, turn.turns_left, unlike=turn.techniques.get(before))
    # Someone who has run out of words is not handed another exercise.
    wordless = not turn.reading.substantial and turn.reading.strain is Strain.AVOIDANCE
    if wordless or turn.turns_left < planning.FEWEST_WORK_TURNS:
        instead = Item(part=Part.LISTEN, turns=turn.turns_left)
    if item and item.part is Part.CHECK_IN:
        turn.change_item(done=True)
    planning.replace_main(turn, [instead])
    turn.revise(Level.AGENDA, before, instead.name, Reason.ACCUMULATED)
    technique = turn.techniques.get(instead.technique)
    if before == instead.name == Part.LISTEN:
        # Listening is what has failed, so they get something to take away.
        _suggest(turn)
        return
    turn.say("agenda.revised" if technique else "agenda.listen", title=technique.title if technique else "")
    turn.exact = True


def answer_direction(turn: Turn, question: Question) -> bool:
    item = turn.session.item
    if turn.tapped == "calm":
        return visiting.hand_over(turn, MEDITATE)
    if turn.tapped == "practical":
        turn.feel("direction.practical")
        _get_practical(turn)
        return True
    if item and item.part.main and turn.tapped == "listen":
        turn.count("just_listen")
        turn.revise(Level.AGENDA, item.name, Part.LISTEN, Reason.ASKED)
        planning.replace_main(turn, [Item(part=Part.LISTEN, turns=max(_LISTENING_TURNS, turn.turns_left))])
    elif item and item.part.main and not turn.tapped:
        # What they objected to doesn't come straight back.
        turn.put_first(Item(part=Part.LISTEN))
    return bool(turn.tapped) and turn.feel(f"direction.{turn.tapped}")


def _get_practical(turn: Turn) -> None:
    """Something to do now, and then work of that kind in place of the rest."""
    item = turn.session.item
    turn.count("practical")
    if item and item.part.main:
        instead = planning.work_item(turn, turn.turns_left)
        turn.revise(Level.AGENDA, item.name, instead.name, Reason.ASKED)
        goal = [
            each for each in turn.session.agenda if each.part is Part.GOAL and not (each.done or each.spent)
        ]
        planning.replace_main(turn, [*goal, instead])
    _suggest(turn)
