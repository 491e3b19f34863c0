"""A visit from a session to Rethink or Meditate: the offer, the hand-over and the return."""

from zhiyin.counsel import empathy, planning
from zhiyin.counsel.plan import Ask, Item, Question, Work
from zhiyin.counsel.quoting import quote
from zhiyin.counsel.reading import Asked
from zhiyin.counsel.terms import Act, Skill
from zhiyin.counsel.turn import Turn
from zhiyin.counsel.working import keep_insight
from zhiyin.mode import MEDITATE, HandOver, Result
from zhiyin.situations.lines import recap


def offer(turn: Turn, item: Item) -> bool:
    target, thought = item.technique, planning.thought(turn.course)
    unfit = turn.heard.private if target == MEDITATE else turn.heard.at_risk or planning.tender(turn)
    if item.spent or unfit:
        return False
    asked, slots = Asked(closed=True, proposal=True), {"thought": quote(thought)}
    turn.exact = True
    if target == MEDITATE:
        turn.say("learned.calming", title=turn.heard.learned.calming)
    return turn.ask(Ask.HAND_OVER, f"offer.{target}", about=target, asked=asked, choices="offer", slots=slots)


def answer_offer(turn: Turn, question: Question) -> bool:
    if turn.agrees:
        return hand_over(turn, question.about)
    return turn.reading.act is not Act.TELL and turn.feel("offer.declined")


def hand_over(turn: Turn, target: str) -> bool:
    """They have said yes, or asked for it themselves."""
    situation = empathy.thread(turn)
    if target == MEDITATE and turn.heard.private:
        return turn.say("offer.private")
    if target != MEDITATE and (turn.heard.at_risk or turn.course.mistreated):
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
