"""Main work: a technique's actions, plain listening, or a visit to Rethink or Meditate."""

from zhiyin.counsel import empathy, planning
from zhiyin.counsel.course import Session
from zhiyin.counsel.plan import Ask, Item, Level, Part, Question, Reason, Work
from zhiyin.counsel.profile import Preference
from zhiyin.counsel.quoting import quote
from zhiyin.counsel.reading import Asked
from zhiyin.counsel.technique import Action, Technique
from zhiyin.counsel.terms import Act, Skill, Strain
from zhiyin.counsel.turn import Turn, verbatim
from zhiyin.library.card import Phase
from zhiyin.mode import MEDITATE, HandOver, Result
from zhiyin.situations.lines import Line, lines, recap

MOST_INSIGHTS = 4
_MOST_MISSES = 2


def actions(technique: Technique) -> dict[str, Action]:
    return {action.id: action for action in (*technique.actions, *technique.extensions)}


def work(turn: Turn, item: Item) -> bool:
    current = turn.session.work or _begin(turn, item)
    if not current:
        return listen(turn, item)
    technique = turn.techniques.get(current.technique)
    if not technique or not planning.suits(turn, technique):
        turn.say("work.set_down")
        turn.revise(
            Level.AGENDA, item.name, Part.LISTEN, Reason.RISK if turn.heard.at_risk else Reason.STRAIN
        )
        planning.replace_main(turn, [Item(part=Part.LISTEN, turns=2)])
        return listen(turn, item)
    if not current.introduced:
        _introduce(turn, technique, current)
    while current := _extended(turn, technique):
        action = actions(technique).get(current.queue[0])
        if action and _ask(turn, action, current):
            return True
        # The later actions build on the first.
        turn.change_work(queue=current.queue[1:] if current.answered else ())
    # What they make of it, in their words, is what the summary should hold.
    unsaid = turn.session.works[-1].finished and not turn.session.insights and turn.turns_left > 0
    return unsaid and turn.once("takeaway") and turn.ask(Ask.TAKEAWAY, "work.takeaway", skill=Skill.SUMMARISE)


def answer_takeaway(turn: Turn, question: Question) -> bool:
    """What they draw from an exercise or from their homework."""
    reading = turn.reading
    if (
        reading.substantial
        and not (reading.intimate or turn.heard.at_risk)
        and (words := quote(turn.heard.text))
    ):
        keep_insight(turn, words)
    empathy.meet(turn, "homework.learned" if question.ask is Ask.REVIEW else "work.taken")
    return True


def keep_insight(turn: Turn, words: str) -> None:
    turn.note(insights=tuple(dict.fromkeys((*turn.session.insights, words)))[-MOST_INSIGHTS:])


def _begin(turn: Turn, item: Item) -> Work | None:
    """The technique is settled only now, since what they have said since the agenda was made counts."""
    planned = turn.techniques.get(item.technique)
    technique = planned if planned and turn.session.strained and planning.suits(turn, planned) else None
    begun = [each.technique for each in turn.session.works]
    if not technique or technique.id in begun:
        technique = planning.choose(turn)
    if not technique or (turn.turns_left < 2 and begun):
        turn.change_item(part=Part.LISTEN, technique="")
        return None
    carried = turn.course.carried
    fresh = Work(technique=technique.id, queue=tuple(action.id for action in technique.actions))
    resumed = carried and carried.technique == technique.id and carried.but(introduced=False, misses=0)
    turn.change(carried=None)
    turn.change_item(technique=technique.id)
    turn.note(works=(*turn.session.works, resumed or fresh))
    return turn.session.work


def _introduce(turn: Turn, technique: Technique, current: Work) -> None:
    turn.change_work(introduced=True)
    if current.answered:
        turn.say("work.resume", title=technique.title)
        return
    if turn.course.concern.practical and technique.practical and not turn.course.records:
        turn.say("work.practical")
    elif not turn.guidance and technique.phases != (Phase.CLOSING,):
        turn.say("work.another" if len(turn.session.works) > 1 else "work.begin")
    turn.say(verbatim(technique.idea))
    if turn.prefers(Preference.DETAIL):
        turn.say(verbatim(technique.why))
    turn.aims.append("aim.idea")


def _extended(turn: Turn, technique: Technique) -> Work | None:
    """The work, while it has an action to come. It grows for as long as it is being taken well."""
    current = turn.session.works[-1]
    if current.queue:
        return current
    current = turn.change_work(
        finished=current.finished or (current.answered > 0 and current.misses < _MOST_MISSES)
    )
    going_well = current.finished and not (current.objections or current.misses or turn.heard.at_risk)
    if not (going_well and turn.turns_left > 0 and current.extended < len(technique.extensions)):
        return None
    turn.why.append("actions extended")
    return turn.change_work(queue=(technique.extensions[current.extended].id,), extended=current.extended + 1)


def _ask(turn: Turn, action: Action, current: Work) -> bool:
    about = f"{current.technique}.{action.id}"
    if not turn.may_ask(Ask.ACTION, about):
        return False
    wordings = (action.easier,) if turn.tries(Ask.ACTION, about) else action.say
    asked = turn.ask(
        Ask.ACTION,
        [Line(text, action.choices) for text in wordings],
        about=about,
        skill=action.skill,
        asked=Asked(area=action.area, scale=action.scale),
        slots=current.answers,
    )
    if asked:
        turn.move = action.skill.value
    return asked


def asked_action(turn: Turn, question: Question | None) -> Action | None:
    current = turn.session.work
    if not (question and question.ask is Ask.ACTION and current and current.technique in turn.techniques):
        return None
    return actions(turn.techniques[current.technique]).get(question.about.partition(".")[2])


def answer_action(turn: Turn, question: Question) -> bool:
    reading, action, current = turn.reading, asked_action(turn, question), turn.session.work
    if not (action and current):
        return False
    tapped = turn.heard.text.strip() in question.replies
    rated = action.scale is not None and reading.number is not None
    told = reading.act is Act.TELL or reading.substantial
    if tapped or rated or (told and reading.strain is not Strain.AVOIDANCE and reading.act is not Act.SKIP):
        _keep(
            turn, action, str(reading.number) if rated else quote(turn.heard.text), own=not (tapped or rated)
        )
        if rated and not reading.substantial:
            turn.feel(action.receive or "short.ok", **turn.session.works[-1].answers)
        else:
            empathy.meet(turn, [each for each in action.receive if "{" not in each])
    elif reading.act is Act.NO and action.receive_none:
        turn.change_work(queue=current.queue[1:], answered=current.answered + 1, misses=0)
        turn.feel([action.receive_none])
    else:
        _unanswered(turn, question, current)
    return True


def _keep(turn: Turn, action: Action, words: str, *, own: bool) -> None:
    current, reading = turn.session.works[-1], turn.reading
    repeatable = words and not (reading.intimate or turn.heard.at_risk)
    answers = current.answers | ({action.id: words} if repeatable else {})
    turn.change_work(queue=current.queue[1:], answers=answers, answered=current.answered + 1, misses=0)
    if action.insight and own and repeatable and reading.substantial:
        keep_insight(turn, words)
    technique = turn.techniques[current.technique]
    if any(
        f"{{{action.id}}}" in actions(technique)[name].say[0]
        for name in current.queue[1:2]
        if name in actions(technique)
    ):
        # The next question says it back, and once is enough.
        turn.note(echoed_at=turn.session.turns)


def _unanswered(turn: Turn, question: Question, current: Work) -> None:
    """First an easier way in, then the next action, and then something else altogether."""
    avoided = turn.reading.act is Act.SKIP or turn.reading.strain is Strain.AVOIDANCE
    turn.feel(
        "short.skip"
        if avoided
        else "short.dont_know"
        if turn.reading.act is Act.DONT_KNOW
        else "short.thanks"
        if turn.reading.act is Act.THANK
        else "short.ok"
    )
    if not (avoided or current.finished) and turn.may_ask(Ask.ACTION, question.about):
        return
    current = turn.change_work(queue=current.queue[1:], misses=current.misses + 1)
    if current.misses >= _MOST_MISSES or not current.answered:
        turn.change_work(queue=(), misses=_MOST_MISSES)
        turn.say("work.set_down")
        turn.revise(Level.ACTION, question.about, Part.LISTEN, Reason.STRAIN if avoided else Reason.NO_ANSWER)
        planning.replace_main(turn, [Item(part=Part.LISTEN, turns=2)])


def listen(turn: Turn, item: Item) -> bool:
    if item.part is Part.LISTEN and item.spent >= item.turns:
        return False
    if (
        turn.course.phase is Phase.CLOSING
        and not turn.reading.situations
        and turn.ask(Ask.FREE, "listen.closing")
    ):
        return True
    situation = empathy.thread(turn)
    if not turn.guidance and not turn.prefers(Preference.BRIEF):
        # Someone with few words is better served by being given something than by being asked again.
        _ = tell_card(turn) or empathy.about(
            turn, situation, "step" if turn.session.misses > 1 else "insight", track="guidance"
        )
    quiet = turn.prefers(Preference.FEWER_QUESTIONS) or turn.prefers(Preference.LISTEN_FIRST)
    if not ((quiet or "just_listen" in turn.session.counts) and turn.ask(Ask.FREE, "listen.open")):
        own = turn.unheard(lines(situation, "ask", turn.language)) if situation else []
        easy = turn.session.misses > 1 and turn.ask(Ask.FREE, "listen.easy")
        _ = easy or turn.ask(Ask.FREE, own) or turn.ask(Ask.FREE, "listen.ask", again=True)
    turn.move = "listen"
    return turn.has_asked


def open_to_an_idea(session: Session) -> bool:
    """Unasked, one card a session is enough, and none for someone who only wants to be heard."""
    return not (session.strained or session.negatives or session.counts.keys() & {"card", "just_listen"})


def tell_card(turn: Turn, *, asked: bool = False) -> bool:
    if not (asked or open_to_an_idea(turn.session)):
        return False
    for card in turn.heard.cards:
        if not asked and set(card.problems).isdisjoint(turn.reading.problems[:1]):
            continue
        passage = quote(card.passage) if asked and not card.point else ""
        if (
            turn.say(verbatim(card.point))
            if card.point
            else turn.say("card.passage", book=card.book, passage=passage)
        ):
            turn.count("card")
            turn.draw_on(card)
            return True
    return False


def offer(turn: Turn, item: Item) -> bool:
    target, thought = item.technique, planning.thought(turn.course)
    unfit = turn.heard.private if target == MEDITATE else turn.heard.at_risk or planning.tender(turn)
    if item.spent or unfit:
        return False
    asked, slots = Asked(closed=True, proposal=True), {"thought": quote(thought)}
    turn.exact = True
    return turn.ask(Ask.HAND_OVER, f"offer.{target}", about=target, asked=asked, choices="offer", slots=slots)


def answer_offer(turn: Turn, question: Question) -> bool:
    if turn.reading.act is Act.YES:
        return hand_over(turn, question.about)
    return turn.reading.act is not Act.TELL and turn.feel("offer.declined")


def hand_over(turn: Turn, target: str) -> bool:
    """They have said yes, or asked for it themselves."""
    situation = empathy.thread(turn)
    if target == MEDITATE and turn.heard.private:
        return turn.say("offer.private")
    if target != MEDITATE and (turn.heard.at_risk or planning.mistreated(turn.course)):
        return turn.say("offer.not_now")
    said = next((each for each in reversed(turn.session.statements) if not turn.bars(each)), "")
    if target == MEDITATE:
        subject = said or (recap(situation, turn.language) if situation else "")
        turn.hand_over = HandOver(target, "" if turn.bars(subject) else subject)
    else:
        turn.hand_over = HandOver(target, planning.thought(turn.course), said)
    turn.insist(f"offer.going.{target}")
    turn.exact, turn.move = True, "hand_over"
    return True


def come_back(turn: Turn, result: Result) -> None:
    gained = "" if turn.bars(result.gained) else quote(result.gained)
    name = MEDITATE if result.mode == MEDITATE else planning.RETHINK
    visit = Work(technique=name, answered=int(result.finished), introduced=True, finished=result.finished)
    # Before the last, which stays the one under way.
    turn.note(works=(visit, *(each for each in turn.session.works if each.technique != name)))
    turn.exact = True
    if not result.finished:
        turn.say("back.meditate.unfinished" if name == MEDITATE else "back.unfinished")
        return
    turn.say(f"back.{name}", gained=gained)
    if gained:
        keep_insight(turn, gained)
    if result.before is not None and result.after is not None:
        change = "eased" if result.after < result.before else "same"
        turn.say(f"back.{name}.{change}", before=str(result.before), after=str(result.after))
    turn.move = Skill.CELEBRATE.value
