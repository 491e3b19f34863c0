"""Messages that step outside the plan: questions, requests and boundaries. Each is answered first."""

from collections.abc import Callable

from zhiyin.counsel import answers, care, empathy, goals, planning, summary, visiting, wording, working
from zhiyin.counsel.answers import Fit
from zhiyin.counsel.course import LONGEST, SHORTEST
from zhiyin.counsel.plan import Ask, Item, Level, Part, Reason
from zhiyin.counsel.profile import Preference, Profile
from zhiyin.counsel.reading import Asked
from zhiyin.counsel.terms import Act, Reception, Skill
from zhiyin.counsel.turn import Turn, verbatim
from zhiyin.mode import MEDITATE
from zhiyin.situations.reader import UNSAFE
from zhiyin.text import sentences

_LENGTH_STEP = 4
_LISTENING_TURNS = 3
_ASKING = (Act.TELL, Act.ASK_ADVICE, Act.ASK_KNOWLEDGE, Act.ASK_WHY)


def take(turn: Turn) -> bool:
    unplaced = (
        turn.reading.act is Act.TELL
        and _puts_a_question(turn.heard.text)
        and not (turn.reading.situations or turn.tapped or turn.fit is Fit.ANSWER)
    )
    detour = _unplaced if unplaced else _DETOURS.get(turn.reading.act)
    if turn.reading.act in (Act.TELL, Act.ASK_ADVICE) and wording.shows("decide_for_me", turn.heard.text):
        detour = _advice if turn.course.mistreated else _decision
    elif turn.reading.act is Act.TELL and not turn.tapped and wording.shows("tell_me_how", turn.heard.text):
        detour = _advice
    elif turn.reading.act in _ASKING and wording.shows("what_for", turn.heard.text):
        detour = _written("purpose")
    if detour:
        turn.digressed = turn.reading.act not in (Act.SET_BOUNDARY, Act.NOT_UNDERSTOOD)
        turn.why.append(f"answered {turn.reading.act}")
        detour(turn)
    return detour is not None


def note_preferences(turn: Turn, before: Profile) -> bool:
    """Say that a wish about how to talk has been heard, and act on it at once."""
    new = [each for each in turn.course.case.profile.preferences if each not in before.preferences]
    if not new or turn.reading.act not in (Act.TELL, Act.PUSH_BACK, Act.NO):
        return False
    question, item = turn.answering, turn.session.item
    if question and question.ask is Ask.TASK:
        return False
    if turn.reading.situations and not turn.empathy:
        empathy.meet(turn)
    turn.say(f"prefers.{new[0]}")
    if turn.session.reception is Reception.NEGATIVE:
        turn.revise(
            Level.ACTION, (question.about or question.ask) if question else "", new[0], Reason.NEGATIVE
        )
    if item and item.part.main and Preference.LISTEN_FIRST in new:
        turn.count("just_listen")
        turn.revise(Level.AGENDA, item.name, Part.LISTEN, Reason.ASKED)
        turn.put_first(Item(part=Part.LISTEN, turns=_LISTENING_TURNS))
    elif item and item.part.main and Preference.FEWER_QUESTIONS in new:
        turn.put_first(Item(part=Part.LISTEN, turns=_LISTENING_TURNS))
    return True


def _puts_a_question(text: str) -> bool:
    """The whole message is a question, and no worry or guess of their own."""
    if len(sentences.split(text)) > 1:
        return False
    if answers.has("to_us", text):
        return True
    if not (sentences.asks(text) and wording.shows("wh_question", text)):
        return False
    return wording.shows("to_zhiyin", text) or not wording.shows("wondering", text)


def _unplaced(turn: Turn) -> None:
    """It is not taken for an answer, nor passed over in silence."""
    _ = turn.say("unplaced") or turn.say("same_answer")
    turn.aims.append("aim.unplaced")


def _written(pool: str, *, exact: bool = False) -> Callable[[Turn], None]:
    def say(turn: Turn) -> None:
        _ = turn.say(pool) or turn.say("same_answer")
        turn.exact |= exact
        turn.aims.append("aim.answer")

    return say


def _privacy(turn: Turn) -> None:
    _ = turn.say(verbatim(turn.heard.privacy)) or turn.say("same_answer")
    turn.say("privacy")
    turn.exact = True


def _why(turn: Turn) -> None:
    question, current = turn.answering, turn.session.work
    last = current or (turn.session.works[-1] if turn.session.works else None)
    technique = turn.techniques.get(last.technique) if last else None
    about_work = question and question.ask in (Ask.ACTION, Ask.TASK)
    if not (technique and about_work and turn.say(verbatim(technique.why))):
        pool = f"why.{question.ask}" if question else ""
        _ = turn.say(pool if pool in turn.words.pools else "why") or turn.say("same_answer")
    turn.aims.append("aim.explain")


def _knowledge(turn: Turn) -> None:
    if wording.shows("normal_to_feel", turn.heard.text) and turn.say("normal"):
        empathy.about(turn, empathy.thread(turn), "insight", track="guidance")
        turn.aims.append("aim.explain")
        return
    if not working.tell_card(turn, asked=True):
        turn.say("knowledge.none")
        empathy.about(turn, empathy.thread(turn), "insight", track="guidance")
    turn.aims.append("aim.explain")
    _stay(turn, "knowledge.fit", Skill.EXPLAIN)


def _advice(turn: Turn) -> None:
    if turn.reading.situations and not turn.empathy:
        empathy.meet(turn)
    situation = empathy.thread(turn)
    # Asked a second time, a general step is better than another wait.
    if not situation and not turn.course.concerns and turn.once("advice_put_off"):
        turn.say("advice.too_soon")
        return
    if turn.session.turns > 1:
        turn.say("advice.intro")
    told = working.tell_card(turn, asked=True)
    more = not told or turn.course.concern.practical
    if not ((more and empathy.about(turn, situation or "mood.general", "step", track="guidance")) or told):
        turn.say("advice.none")
    turn.aims.append("aim.advise")
    _stay(turn, "advice.fit", Skill.PLAN_STEP)


def _decision(turn: Turn) -> None:
    _ = turn.say("decision") or turn.say("same_answer")
    _stay(turn, "decision.ask", Skill.ASK_MEANING)


def _stay(turn: Turn, pool: str, skill: Skill) -> None:
    """Stay with their question for a turn, rather than hurry back to the plan."""
    if (
        turn.turns_left > 0
        and not turn.session.recorded
        and not (turn.session.turns == 1 and turn.course.records)
    ):
        turn.ask(Ask.FREE, pool, skill=skill, asked=Asked(closed=True) if skill is Skill.PLAN_STEP else None)
        turn.move = skill.value


def _recap(turn: Turn) -> None:
    course = turn.course
    if turn.session.turns == 1 and course.records:
        return
    if course.records:
        turn.say("recap.last", subject=summary.subject(turn, course.records[-1]))
    if turn.session.situations or not course.records:
        turn.say("recap.today", subject=summary.subject(turn, turn.session))
    turn.say("recap.goal", goal=course.goal.text if course.goal else "")
    for task in course.homework[-1:]:
        turn.say("recap.task", task=wording.homework(task, turn.language).recall)
    turn.exact = True


def _boundary(turn: Turn) -> None:
    """The subject is not named again, even to agree to leave it."""
    turn.insist("boundary.set")
    turn.exact = True
    if question := turn.answering:
        turn.settle(question.ask, question.about)
        turn.revise(Level.ACTION, question.about or question.ask, "next", Reason.BOUNDARY)

    def barred(situation: str) -> bool:
        return bool(situation) and turn.bars(situation)

    # Abuse stays known, though never named, so that the plan goes on sparing them.
    kept = (each for each in turn.course.concerns if each.situation in UNSAFE or not barred(each.situation))
    turn.change(concerns=tuple(kept))
    turn.note(proposal=None, wish="" if turn.bars(turn.session.wish) else turn.session.wish)
    for goal in turn.course.goals:
        if goal.live and (turn.bars(goal.text) or barred(goal.situation)):
            goals.set_aside(turn, goal, Reason.BOUNDARY)
    current = turn.session.work
    if current and (not current.answered or any(map(turn.bars, current.answers.values()))):
        turn.change_work(queue=(), answers={}, answered=0)
        planning.replace_main(turn, [Item(part=Part.LISTEN)])
        _stay(turn, "boundary.next", Skill.CLARIFY)


def _persona(turn: Turn) -> None:
    wanted = turn.reading.persona
    if wanted in wording.personas(turn.language):
        turn.change(persona=wanted)
        _ = turn.say("persona.hello") or turn.say("short.ok")
    else:
        turn.say("persona.which")
    turn.exact = True


def _length(turn: Turn) -> None:
    reading, before = turn.reading, turn.course.length
    step = _LENGTH_STEP if reading.act is Act.LONGER else -_LENGTH_STEP
    length = min(max(reading.number or before + step, SHORTEST), LONGEST)
    turn.change(length=length)
    turn.say("length.limit" if length == before else "length.set", turns=str(length))
    turn.exact = True
    item = turn.session.item
    if length > before and item and item.part is Part.HOMEWORK and turn.turns_left > 0:
        turn.change_item(spent=0)
        turn.note(task=None)
        turn.put_first(Item(part=Part.LISTEN))


def _visit(target: str) -> Callable[[Turn], None]:
    def go(turn: Turn) -> None:
        visiting.hand_over(turn, target)

    return go


_DETOURS: dict[Act, Callable[[Turn], None]] = {
    Act.SET_BOUNDARY: _boundary,
    Act.LIFT_BOUNDARY: _written("boundary.lifted"),
    Act.NOT_UNDERSTOOD: _written("not_understood"),
    Act.ASK_WHY: _why,
    Act.ASK_ADVICE: _advice,
    Act.ASK_KNOWLEDGE: _knowledge,
    Act.ASK_DIAGNOSIS: _written("diagnosis", exact=True),
    Act.ASK_IDENTITY: _written("identity", exact=True),
    Act.ASK_PRIVACY: _privacy,
    Act.ASK_RECAP: _recap,
    Act.ASK_HUMAN_CARE: care.draft,
    Act.FEARS_BOTHERING: _written("bothering"),
    Act.CHANGE_PERSONA: _persona,
    Act.SHORTER: _length,
    Act.LONGER: _length,
    Act.WANT_RETHINK: _visit(planning.RETHINK),
    Act.WANT_MEDITATION: _visit(MEDITATE),
}
