"""When to suggest care from a person, and the message that books it."""

from zhiyin.counsel.course import DAY_S, Course
from zhiyin.counsel.goal_templates import goal_templates
from zhiyin.counsel.plan import Ask, Question
from zhiyin.counsel.questionnaires import Instrument
from zhiyin.counsel.reading import Asked
from zhiyin.counsel.terms import Act, Skill
from zhiyin.counsel.turn import Turn

SEVERE_PHQ9 = 15
NO_BETTER_S = 28 * DAY_S
# The least time between two suggestions, for any reason and for the same one.
_QUIET_S = 7 * DAY_S
_SAME_REASON_S = 56 * DAY_S
# The fall in a total that is usually taken for a real change.
_REAL_CHANGE = 5
_FEWEST_SESSIONS = 2


def severe(course: Course) -> bool:
    score = course.latest_score(Instrument.PHQ9)
    return bool(score and score.total >= SEVERE_PHQ9)


def scores_improved(course: Course) -> bool:
    totals: dict[str, list[int]] = {}
    for score in course.scores:
        totals.setdefault(score.instrument, []).append(score.total)
    return any(each[0] - each[-1] >= _REAL_CHANGE for each in totals.values())


def reason(course: Course, now: float) -> str | None:
    since = {name: now - at for name, at in course.care_suggested.items()}
    grounds = {"score": severe(course), "impaired": course.impaired, "no_better": _no_better(course, now)}
    rested = all(each >= _QUIET_S for each in since.values())
    for name, holds in grounds.items():
        # A severe score is new information, so it doesn't wait behind another suggestion.
        if holds and since.get(name, _SAME_REASON_S) >= _SAME_REASON_S and (rested or name == "score"):
            return name
    return None


def _no_better(course: Course, now: float) -> bool:
    if course.ended or len(course.records) < _FEWEST_SESSIONS or now - course.started_at < NO_BETTER_S:
        return False
    sessions = (*course.records, *filter(None, [course.session]))
    trends = [each.trend for each in sessions if each.trend is not None and now - each.last_at <= NO_BETTER_S]
    return bool(trends) and sum(trends) <= 0 and trends[-1] <= 0 and not scores_improved(course)


def suggest(turn: Turn) -> bool:
    if not (why := reason(turn.course, turn.heard.at)):
        return False
    _suggested(turn, why)
    turn.insist(f"care.{why}")
    turn.why.append(f"human care: {why}")
    asked = Asked(closed=True, proposal=True)
    return turn.ask(Ask.CARE, "care.offer", skill=Skill.PLAN_STEP, asked=asked, choices="care", again=True)


def answer(turn: Turn, question: Question) -> bool:
    if turn.agrees:
        draft(turn)
        return True
    return turn.reading.act is not Act.TELL and turn.feel("care.declined")


def draft(turn: Turn) -> None:
    course = turn.course
    _suggested(turn, "asked")
    problem = course.concern.problem
    trouble = turn.words.labels.get(f"trouble.{problem}") or goal_templates(turn.language)[problem].name
    score = course.latest_score(Instrument.PHQ9)
    details = [turn.words.labels["booking.impaired"]] if course.impaired else []
    details += [turn.words.labels["booking.score"].format(total=score.total)] if score else []
    if not turn.say(
        "care.draft", message=turn.words.labels["booking"].format(trouble=trouble, details="".join(details))
    ):
        turn.say("care.drafted")
    turn.say("care.where")
    if turn.turns_left > 0 and not turn.session.recorded and turn.session.turns > 1:
        turn.ask(Ask.FREE, "care.after", skill=Skill.PLAN_STEP)


def _suggested(turn: Turn, why: str) -> None:
    turn.exact = True
    turn.change(care_suggested=turn.course.care_suggested | {why: turn.heard.at})
