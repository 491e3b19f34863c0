"""Assessment: the formulation's gaps choose the questions, and hypotheses are checked."""

from difflib import SequenceMatcher

from zhiyin.counsel import answers, empathy, goals, planning, safety_check, wording
from zhiyin.counsel.plan import Ask, Item, Question
from zhiyin.counsel.profile import Preference
from zhiyin.counsel.quoting import quote
from zhiyin.counsel.reading import Asked
from zhiyin.counsel.terms import Act, Area, Skill
from zhiyin.counsel.turn import Turn, verbatim
from zhiyin.library.card import Phase, Problem
from zhiyin.situations.lines import lines, recap
from zhiyin.situations.reader import vague

_ASKED_ONCE = (Area.CARE, Area.FUNCTIONING)
_HARD_ANSWERS = {Area.CARE: "no_access", Area.RELATIONSHIPS: "untold"}
_CLOSED = (Area.CARE, Area.FUNCTIONING, Area.RELATIONSHIPS)
# They would have someone go back over what happened.
_PROBING = (Area.HISTORY, Area.TRIGGERS, Area.THOUGHTS)
# These speak of "it", so they wait until there is one.
_OF_THE_TROUBLE = (*_PROBING, Area.COPING, Area.CARE, Area.RELATIONSHIPS)
_MOST_MISSES = 3
_ALIKE = 0.6
_MANY_TROUBLES = 3
_BACKGROUND_SLOTS = ("job", "employer", "school", "major")


def skill(area: Area) -> Skill:
    skills = {Area.STRENGTHS: Skill.FIND_STRENGTHS, Area.THOUGHTS: Skill.ASK_MEANING}
    return skills.get(area, Skill.CLARIFY if area is Area.PROBLEMS else Skill.ASK_FACTS)


def explore(turn: Turn, item: Item) -> bool:
    if not turn.course.records and safety_check.ask(turn):
        return True
    unknown = not turn.course.concerns and Area.PROBLEMS in turn.course.gaps()
    if unknown and _ask_area(turn, Area.PROBLEMS):
        return True
    if item.spent >= item.turns or turn.session.misses >= _MOST_MISSES:
        return False
    if _ask_focus(turn):
        return True
    last = item.spent == item.turns - 1
    if (last and _check_hypothesis(turn)) or _follow(turn):
        return True
    # After an answer about something else, a remark on the situation would come from nowhere.
    on_it = empathy.thread(turn) in turn.reading.situations
    if item.spent >= 2 and on_it and not turn.prefers(Preference.BRIEF) and turn.once("remarked"):
        empathy.about(
            turn,
            empathy.thread(turn),
            "step" if turn.course.concern.practical else "insight",
            track="guidance",
        )
    return any(_ask_area(turn, area) for area in gaps(turn)) or _check_hypothesis(turn)


def gaps(turn: Turn) -> list[Area]:
    careful = turn.heard.at_risk or turn.course.mistreated or turn.reading.intimate
    known = any(each.slot in _BACKGROUND_SLOTS and not each.ended for each in turn.heard.remembered.earlier)
    told = [each.text for each in turn.course.case.formulation.under(Area.PROBLEMS)]
    needless = {
        Area.BACKGROUND: known,
        Area.PROBLEMS: bool(turn.course.concerns),
        Area.HISTORY: turn.course.concern.problem is Problem.LOSS and wording.shows("dated", " ".join(told)),
    }
    unfit = _OF_THE_TROUBLE if not (told or turn.course.concerns) else _PROBING if careful else ()
    return [area for area in turn.course.gaps() if not (needless.get(area) or area in unfit)]


def _ask_area(turn: Turn, area: Area) -> bool:
    if not turn.may_ask(Ask.AREA, area):
        return False
    concern, pools = turn.course.concern, turn.words.pools
    kind = "loss" if concern.problem is Problem.LOSS and concern.situation.startswith("grief") else ""
    kind = kind or ("tender" if planning.tender(turn) else "practical" if concern.practical else "")
    pool = f"ask.{area}.{kind}" if f"ask.{area}.{kind}" in pools else f"ask.{area}"
    asked = Asked(area=area, closed=area in _CLOSED)
    choices = "skip" if area in _ASKED_ONCE else "starters" if area is Area.PROBLEMS else ""
    if not turn.ask(Ask.AREA, pool, about=area, skill=skill(area), asked=asked, choices=choices):
        return False
    if area in _ASKED_ONCE:
        _explored(turn, area)
    return True


def _ask_focus(turn: Turn) -> bool:
    """When everything comes out at once, they choose where to start."""
    told = [recap(each, turn.language) for each in turn.reading.situations if not vague(each)]
    if turn.course.goal or len(told) < _MANY_TROUBLES or not turn.once("focus"):
        return False
    slots = dict(zip(("first", "second", "third"), told, strict=False))
    return turn.ask(Ask.FOCUS, "ask.focus", asked=Asked(area=Area.PROBLEMS), slots=slots)


def answer_focus(turn: Turn, question: Question) -> bool:
    goals.put_first(turn)
    return False


def _follow(turn: Turn) -> bool:
    """Their story comes before any heading: the situation's own first question."""
    situation = empathy.thread(turn)
    if (
        turn.course.phase is not Phase.ASSESSMENT
        or not situation
        or turn.course.records
        or turn.course.mistreated
    ):
        return False
    if "followed" in turn.session.counts or (vague(situation) and turn.session.turns > 2):
        return False
    turn.count("followed")
    if situation == "grief.general":
        return turn.ask(Ask.FREE, "ask.story.loss", about=empathy.STORY)
    first, technique = turn.unheard(lines(situation, "ask", turn.language)[:1]), planning.choose(turn)
    coming = [text for action in technique.actions for text in action.say] if technique else []
    if any(SequenceMatcher(None, line.text, text).ratio() > _ALIKE for line in first for text in coming):
        return False
    asked = answers.asked_by(first[0].text) if first else Asked()
    if asked.area and asked.area not in gaps(turn):
        return False
    return turn.ask(Ask.FREE, first, asked=Asked(area=asked.area or Area.PROBLEMS, closed=asked.closed))


def _check_hypothesis(turn: Turn) -> bool:
    entry = turn.course.case.formulation.unchecked()
    checked = any(key.startswith(f"{Ask.HYPOTHESIS}:") for key in turn.session.counts)
    if not entry or checked or turn.heard.at_risk or turn.reading.sensitive or turn.course.mistreated:
        return False
    turn.exact = (
        turn.ask(
            Ask.HYPOTHESIS,
            verbatim(entry.check) if entry.check else "hypothesis.check",
            about=entry.id,
            skill=Skill.PARAPHRASE,
            asked=Asked(closed=True, proposal=True),
            choices="hypothesis",
            slots={"guess": entry.text.rstrip(".。")},
        )
        or turn.exact
    )
    return turn.has_asked


def ask_again(turn: Turn, question: Question) -> None:
    """Without the trouble itself there is nothing to go on, so that question gets one more try."""
    if question.about == Area.PROBLEMS:
        turn.note(counts=turn.session.counts | {question.key: turn.count("unopened")})


def await_story(turn: Turn, question: Question) -> bool:
    """A bare yes to "would you like to tell me?" is only the start of the answer."""
    invited = question.ask is Ask.FREE and (
        question.about == empathy.STORY or question.asked.area is Area.PROBLEMS
    )
    willing = turn.reading.act is Act.YES and not (turn.reply_to_choice or turn.reading.substantial)
    if not (invited and willing and turn.turns_left > 0 and turn.once("awaited")):
        return False
    return turn.ask(Ask.FREE, "go_on", about=question.about, asked=Asked(area=question.asked.area))


def answer_area(turn: Turn, question: Question) -> bool:
    area, reading = Area(question.about), turn.reading
    if area is Area.PROBLEMS and not (reading.substantial or reading.situations):
        ask_again(turn, question)
        return False
    _explored(turn, area)
    cue = _HARD_ANSWERS.get(area)
    if cue and not (turn.tapped or turn.reply_to_choice) and wording.shows(cue, turn.heard.text):
        return turn.feel(f"receive.{cue}")
    plain = reading.act is Act.NO or (reading.act is Act.YES and wording.shows("plain_yes", turn.heard.text))
    never = area is Area.CARE and wording.shows("never_in_care", turn.heard.text)
    pool = f"receive.{area}.{Act.NO if never else reading.act}"
    if (plain or never) and not turn.reply_to_choice and pool in turn.words.pools:
        return turn.feel(pool)
    empathy.meet(turn, empathy.receiving(turn, area))
    return True


def _explored(turn: Turn, area: Area) -> None:
    turn.change(explored=tuple(dict.fromkeys((*turn.course.explored, area))))


def answer_hypothesis(turn: Turn, question: Question) -> bool:
    reading, case = turn.reading, turn.course.case
    if turn.tapped == "partly":
        return turn.turns_left > 0 and turn.ask(Ask.CORRECTION, "hypothesis.partly", about=question.about)
    if turn.agrees:
        turn.change(case=case.checked(question.about, agreed=True))
        return turn.feel("hypothesis.confirmed")
    if reading.act in (Act.NO, Act.CORRECT):
        turn.change(case=case.checked(question.about, agreed=False))
        turn.feel("hypothesis.rejected")
        if not reading.substantial and turn.turns_left > 0:
            turn.ask(Ask.CORRECTION, "hypothesis.instead", about=question.about)
        return True
    # Left open, it would be put to them again in every session.
    turn.change(case=case.removed(question.about))
    return False


def answer_correction(turn: Turn, question: Question) -> bool:
    aside = turn.fit is answers.Fit.ASIDE
    if aside or not (turn.reading.substantial and (words := quote(turn.heard.text))):
        turn.change(case=turn.course.case.checked(question.about, agreed=False))
        return False
    turn.change(case=turn.course.case.corrected(question.about, words))
    return turn.feel("hypothesis.corrected")
