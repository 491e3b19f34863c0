"""Planning runs down: from the goal to an agenda, and to the techniques on it."""

from zhiyin.counsel import wording
from zhiyin.counsel.course import Course
from zhiyin.counsel.goal_templates import GoalTemplate, after_mistreatment, goal_templates
from zhiyin.counsel.plan import Item, Part, Standing
from zhiyin.counsel.profile import Preference
from zhiyin.counsel.technique import Technique
from zhiyin.counsel.terms import Area
from zhiyin.counsel.turn import ENDING_TURNS, Turn
from zhiyin.library.card import Intensity, Phase, Problem
from zhiyin.mode import MEDITATE
from zhiyin.situations.topic import Topic
from zhiyin.text.language import Language

RETHINK = "reframe"
# Fewer replies than this are not enough to begin a technique.
FEWEST_WORK_TURNS = 3
_CHECK_IN_SHARE = 0.2
_EXPLORING_SHARE = 0.45
_LATER_QUESTIONS = 2
_RETHINK_EVERY = 4
_REMEMBERED_SESSIONS = 6
_LAST_TECHNIQUE = "setback_plan"
_TENSE = (Problem.STRESS, Problem.WORRY, Problem.INSOMNIA, Problem.ANGER)
_TENDER = (Topic.GRIEF, Topic.TRAUMA, Topic.IDENTITY)


def agenda(turn: Turn) -> tuple[Item, ...]:
    course = turn.course
    check_in = round(course.length * _CHECK_IN_SHARE) if course.records else 0
    opening = [Item(part=Part.CHECK_IN, turns=check_in)] if check_in else []
    ending = (Item(part=part) for part in (Part.HOMEWORK, Part.SUMMARY, Part.RATING))
    return (*opening, *_main(turn, course.length - ENDING_TURNS - check_in), *ending)


def replan(turn: Turn, *, exploring: bool = True) -> None:
    """Plan the main work afresh for the time that is left."""
    replace_main(turn, _main(turn, turn.turns_left, exploring=exploring))


def replace_main(turn: Turn, items: list[Item]) -> None:
    kept = [each.but(done=True) if each.part.main else each for each in turn.session.agenda if _stays(each)]
    at = next(at for at, each in enumerate(kept) if each.part is Part.HOMEWORK)
    turn.note(agenda=(*kept[:at], *items, *kept[at:]))


def _stays(item: Item) -> bool:
    return not item.part.main or item.spent > 0


def _main(turn: Turn, turns: int, *, exploring: bool = True) -> list[Item]:
    course, items = turn.course, []
    if exploring and (questions := _questions(turn, turns)):
        items.append(Item(part=Part.EXPLORE, turns=questions))
    goal = course.goal
    unsettled = not goal or (goal.standing is Standing.PROPOSED and goal.session == course.number - 1)
    if exploring and unsettled and not course.ended:
        items.append(Item(part=Part.GOAL))
    left = max(turns - sum(each.turns for each in items), 1)
    visit = MEDITATE if _meditation_due(turn) else RETHINK if _rethink_due(turn) else ""
    offer = [Item(part=Part.HAND_OVER, technique=visit)] if exploring and visit else []
    return [*offer, *items, work_item(turn, left - len(offer))]


def _questions(turn: Turn, turns: int) -> int:
    course = turn.course
    wanted = len(course.gaps()) + bool(course.case.formulation.unchecked())
    if course.phase is not Phase.ASSESSMENT:
        return min(wanted, 1 if turns < 8 else _LATER_QUESTIONS)
    if course.goal and any(not each.dropped for each in course.records):
        # They have come back to work on it, and were promised no more than a question or two.
        wanted = min(wanted, _LATER_QUESTIONS)
    strained = bool(course.records) and course.records[-1].reflection.strained
    share = _EXPLORING_SHARE / (2 if strained or turn.prefers(Preference.FEWER_QUESTIONS) else 1)
    return min(wanted, max(round(turns * share), 1))


def _meditation_due(turn: Turn) -> bool:
    """Someone who arrives more wound up than last time may need to settle before any work."""
    course = turn.course
    lately = any(MEDITATE in each.interventions for each in course.records[-1:])
    tense = course.concern.problem in _TENSE and turn.session.trend == -1
    return tense and not (lately or turn.heard.private or tender(turn))


def _rethink_due(turn: Turn) -> bool:
    course = turn.course
    due = course.phase is Phase.WORKING and course.number % _RETHINK_EVERY == 0 and not course.carried
    return due and bool(thought(course)) and not tender(turn) and not course.concern.practical


def thought(course: Course) -> str:
    """The latest troubling thought that they have put into words."""
    entries = course.case.formulation.under(Area.THOUGHTS)
    return next((each.text for each in reversed(entries) if not course.case.profile.bars(each.text)), "")


def work_item(turn: Turn, turns: int, unlike: Technique | None = None) -> Item:
    technique = choose(turn, unlike)
    if not technique:
        return Item(part=Part.LISTEN, turns=turns)
    listened = any(each.part is Part.LISTEN and each.spent for each in turn.session.agenda)
    if turn.prefers(Preference.LISTEN_FIRST) and not listened:
        return Item(part=Part.LISTEN, turns=max(turns // 2, 1))
    return Item(part=Part.WORK, technique=technique.id, turns=turns)


def tender(turn: Turn) -> bool:
    """Whether what is in hand must not be probed or disputed."""
    course = turn.course
    in_hand = (course.concern.situation, *turn.session.situations)
    grave = course.concern.problem is Problem.LOSS or any(Topic.of(each) in _TENDER for each in in_hand)
    return grave or course.mistreated or "sensitive" in turn.session.counts


def template(course: Course, problem: Problem, language: Language) -> GoalTemplate:
    return after_mistreatment(language) if course.mistreated else goal_templates(language)[problem]


def readiness(turn: Turn) -> Intensity:
    return (
        Intensity.GENTLE if turn.heard.at_risk or "crisis" in turn.session.counts else turn.course.readiness
    )


def suits(turn: Turn, technique: Technique) -> bool:
    if technique.intensity > readiness(turn) and technique.id not in closing_techniques(turn):
        return False
    if turn.heard.at_risk and technique.intensity > Intensity.GENTLE:
        return False
    if technique.disputes and (tender(turn) or turn.heard.at_risk):
        return False
    return not turn.bars(f"{technique.title} {technique.idea}")


def closing_techniques(turn: Turn) -> list[str]:
    """Those still to do before the course can end."""
    course = turn.course
    if course.phase is not Phase.CLOSING or course.ended:
        return []
    done = {
        name for each in course.records if each.number >= course.phase_since for name in each.interventions
    }
    done -= {course.carried.technique} if course.carried else set()
    names = [name for name, each in turn.techniques.items() if each.phases == (Phase.CLOSING,)]
    return sorted((name for name in names if name not in done), key=lambda name: name == _LAST_TECHNIQUE)


def choose(turn: Turn, unlike: Technique | None = None, most: Intensity | None = None) -> Technique | None:
    """The best technique not yet begun in this session. `unlike` is one that has just gone badly."""
    course, known = turn.course, turn.techniques
    begun = {work.technique for work in turn.session.works} | ({unlike.id} if unlike else set())

    def usable(names: list[str]) -> list[Technique]:
        fresh = (known[name] for name in names if name in known and name not in begun)
        return [each for each in fresh if suits(turn, each) and each.intensity <= (most or each.intensity)]

    if pending := usable(
        [*([course.carried.technique] if course.carried else []), *closing_techniques(turn)]
    ):
        return pending[0]
    if course.phase is Phase.CLOSING and not course.ended:
        return None
    concern = course.concern
    order = list(template(course, concern.problem, turn.language).techniques)
    if not course.mistreated:
        order += [
            name
            for name, each in known.items()
            if name not in order
            and each.phases != (Phase.CLOSING,)
            and (concern.problem in each.problems or (concern.practical and each.practical))
        ]
    return min(usable(order), key=lambda each: order.index(each.id) + _cost(turn, each, unlike), default=None)


def _cost(turn: Turn, technique: Technique, unlike: Technique | None) -> float:
    """In places down the goal's own order of techniques."""
    course = turn.course
    recent = course.records[-_REMEMBERED_SESSIONS:]
    worked = [name for each in recent for name in each.reflection.worked if name in turn.techniques]
    failed = [name for each in recent for name in each.reflection.did_not_work if name in turn.techniques]
    weighed = (
        (8, sum(technique.id in each.interventions for each in recent)),
        (20, technique.id in failed),
        (-8, any(each.reflection.next_technique == technique.id for each in recent[-1:])),
        (2, any(turn.techniques[name].style == technique.style for name in failed)),
        (-1.5, any(turn.techniques[name].style == technique.style for name in worked)),
        (6, bool(unlike and unlike.style == technique.style)),
        (2, bool(unlike) * (technique.intensity - 1)),
        (-3.5, technique.approach in wording.persona(course.persona, turn.language).favours),
        (-1.5, technique.style == course.case.profile.style),
        (-6, course.concern.practical and technique.practical),
        (-8, "practical" in turn.session.counts and technique.style == "doing"),
        (6, course.concern.practical and technique.disputes),
        (1.5, course.phase is Phase.ASSESSMENT and Phase.ASSESSMENT not in technique.phases),
        # Alliance comes before any dispute.
        (4, technique.disputes and not course.records),
    )
    return sum(weight * amount for weight, amount in weighed)
