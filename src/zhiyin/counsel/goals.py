"""Agreeing goals, and revising them when the person agrees to that."""

from zhiyin.counsel import answers, empathy, phases, planning, wording
from zhiyin.counsel.answers import Fit
from zhiyin.counsel.course import Concern
from zhiyin.counsel.plan import Ask, Goal, Item, Level, Part, Proposal, Question, Reason, Revision, Standing
from zhiyin.counsel.quoting import quote
from zhiyin.counsel.reading import Asked
from zhiyin.counsel.terms import Act, Reception, Skill
from zhiyin.counsel.turn import Turn
from zhiyin.library.card import Phase, Problem
from zhiyin.situations.lines import digest, recap
from zhiyin.situations.reader import precedence
from zhiyin.situations.topic import Topic

# Messages in one session about another area of life, before that is taken for a shift.
SHIFT_MENTIONS = 3
MOST_LIVE_GOALS = 3
_PROPOSAL = Asked(closed=True, proposal=True)


def set_goal(turn: Turn, item: Item) -> bool:
    """The agenda's item."""
    if turn.heard.at_risk or item.spent:
        return False
    if not turn.course.concerns and not turn.session.wish:
        return ask_own(turn)
    turn.note(
        proposal=Proposal(goal=turn.course.goal or _drafted(turn, turn.course.concern, turn.session.wish))
    )
    return propose(turn)


def propose(turn: Turn) -> bool:
    proposal = turn.session.proposal
    if not proposal or turn.heard.at_risk:
        return False
    goal, current = proposal.goal, turn.course.goal
    pool = "goal.wish" if goal.own_words else "goal.propose"
    pool = (
        f"goal.{proposal.reason}"
        if proposal.reason and (current or turn.course.ended)
        else "goal.confirm"
        if goal == current
        else pool
    )
    pool = "goal.again" if turn.tries(Ask.GOAL, goal.id) else pool
    slots = {"goal": goal.text, "recap": recap(goal.situation, turn.language) if goal.situation else ""}
    choices = "new_goal" if proposal.reason and current else "goal"
    if turn.may_ask(Ask.GOAL, goal.id) and turn.ask(
        Ask.GOAL, pool, about=goal.id, skill=Skill.SUMMARISE, asked=_PROPOSAL, choices=choices, slots=slots
    ):
        turn.exact = True
        return True
    turn.note(proposal=None)
    return False


def notice_shift(turn: Turn, *, arriving: bool) -> bool:
    """Whether this message changes what the course is about. `arriving`: it is part of the check-in."""
    reading, course = turn.reading, turn.course
    if not (reading.problems and (reading.situations or reading.shift)) or turn.session.recorded:
        return False
    situation, focus = next(iter(reading.situations), ""), course.concern
    topic = Topic.of(situation)
    same = (reading.problems[0], topic) == (focus.problem, Topic.of(focus.situation))
    if topic is Topic.GOOD_NEWS or (same and course.goal):
        return False
    concern = Concern(problem=reading.problems[0], situation=situation, practical=reading.practical)
    if not course.goal:
        # Nothing was agreed, so there is only the order of their concerns to put right.
        if reading.shift or wording.shows("mainly", turn.heard.text):
            put_first(turn)
        if not (course.ended or (reading.shift and course.concerns)):
            return False
    elsewhere = precedence(situation) <= empathy.CONCRETE and topic not in {
        Topic.of(g.situation) for g in course.goals
    }
    mentions = turn.session.counts.get(f"topic:{topic}", 0)
    at_home = turn.session.counts.get(f"topic:{Topic.of(focus.situation)}", 0)
    told_before = any(Topic.of(name) is topic for each in course.records for name in each.situations)
    drifted = course.goal and elsewhere and mentions >= max(SHIFT_MENTIONS, 2 * at_home)
    relapsed = course.ended and reading.substantial and reading.trend != 1 and not reading.step_taken
    brought = course.goal and elsewhere and not told_before and (arriving or course.phase is Phase.CLOSING)
    if not (reading.shift or drifted or relapsed or brought):
        return False
    reason = Reason.SHIFT if reading.shift or drifted else Reason.NEW_PROBLEM
    if not turn.once(f"shift:{topic}") and not reading.shift:
        return False
    if reading.shift:
        turn.count("shift_stated")
    turn.note(proposal=Proposal(goal=_drafted(turn, concern, reading.wish), reason=reason))
    return True


def put_first(turn: Turn) -> None:
    """The trouble that this message names becomes the main one."""
    concerns, named = turn.course.concerns, turn.reading.situations[:1]
    if named and not turn.course.mistreated:
        most = max((each.mentions for each in concerns), default=0)
        turn.change(
            concerns=tuple(each.but(mentions=most + 2 if each.situation in named else 1) for each in concerns)
        )


def take_up_wish(turn: Turn) -> None:
    """A wish that comes after the moment for setting a goal has passed without one."""
    goal, wish = turn.course.goal, turn.reading.wish
    passed = not any(each.part is Part.GOAL and not each.done for each in turn.session.agenda)
    unsettled = not goal or goal.standing is Standing.PROPOSED
    if (
        wish
        and passed
        and unsettled
        and not (turn.session.proposal or turn.session.work)
        and turn.once("wish")
    ):
        turn.note(proposal=Proposal(goal=_own(turn)))


def question_goal(turn: Turn) -> bool:
    """After a lasting pattern of things not helping."""
    goal = turn.course.goal
    turn.change(strained_reviews=0)
    turn.exact = True
    if not goal:
        turn.revise(Level.GOALS, _assumed(turn), "", Reason.LASTING)
        turn.say("goal.none_fits")
        return ask_own(turn, Reason.LASTING)
    slots = {"goal": goal.text}
    return turn.ask(
        Ask.KEEP_GOAL, "goal.lasting", asked=_PROPOSAL, choices="keep_goal", slots=slots, again=True
    )


def ask_own(turn: Turn, reason: Reason | None = None) -> bool:
    return turn.ask(Ask.OWN_GOAL, "goal.own", about=reason or "", choices="own_goal")


def answer_keep(turn: Turn, question: Question) -> bool:
    reading, goal = turn.reading, turn.course.goal
    wants_change = reading.act in (Act.YES, Act.PUSH_BACK) or reading.reception is Reception.NEGATIVE
    if _names_their_own(turn):
        _adopt(turn, Proposal(goal=_own(turn), reason=Reason.LASTING), Standing.AGREED)
    elif goal and wants_change:
        set_aside(turn, goal, Reason.LASTING)
        turn.say("goal.set_aside")
        ask_own(turn, Reason.LASTING)
    else:
        if reading.substantial:
            empathy.meet(turn)
        turn.say("goal.kept" if reading.act is Act.NO else "goal.unsettled")
        planning.replan(turn, exploring=False)
    return True


def answer_proposal(turn: Turn, question: Question) -> bool:
    reading, proposal = turn.reading, turn.session.proposal
    turn.note(proposal=None)
    if not proposal:
        return False
    refused = reading.act in (Act.NO, Act.CORRECT, Act.PUSH_BACK) or reading.reception is Reception.NEGATIVE
    if _names_their_own(turn):
        _adopt(turn, proposal.but(goal=_own(turn, proposal.goal)), Standing.AGREED)
    elif answers.has("wishing", turn.heard.text) and _unfit(turn):
        turn.say("goal.unfit")
    elif turn.tapped == "own" or (refused and not proposal.reason):
        turn.feel("goal.yours")
        if ask_own(turn, proposal.reason):
            turn.note(proposal=proposal)
    elif refused or (proposal.reason and reading.act in (Act.SKIP, Act.DONT_KNOW)):
        turn.feel("goal.unchanged")
    elif turn.agrees:
        _adopt(turn, proposal, Standing.AGREED)
    else:
        empathy.meet(turn)
        stays_on_it = Topic.of(proposal.goal.situation) in map(Topic.of, reading.situations)
        # What they have said themselves is the real trouble needs no second yes to steer the plan.
        if stays_on_it or "shift_stated" in turn.session.counts or not turn.course.goal:
            _adopt(turn, proposal, Standing.PROPOSED)
    return True


def answer_own(turn: Turn, question: Question) -> bool:
    reading, proposal = turn.reading, turn.session.proposal
    turn.note(proposal=None)
    goal = _own(turn, proposal.goal if proposal else None)
    if not reading.wish and wording.shows("about_the_goal", turn.heard.text):
        return turn.ask(Ask.OWN_GOAL, "goal.own", about=question.about, choices="own_goal")
    unfit = _unfit(turn)
    if unfit or not (reading.wish or turn.fit is Fit.ANSWER) or not goal.text or turn.tapped == "skip":
        if reading.substantial and not unfit:
            empathy.meet(turn)
        if question.about == Reason.LASTING:
            planning.replace_main(turn, [Item(part=Part.LISTEN, turns=turn.turns_left)])
        return turn.say("goal.unfit" if unfit else "goal.later")
    _adopt(
        turn, Proposal(goal=goal, reason=Reason(question.about) if question.about else None), Standing.AGREED
    )
    return True


def _names_their_own(turn: Turn) -> bool:
    """Offered one goal, they say what they would like instead."""
    text = turn.heard.text
    plain = answers.has("wishing", text) and turn.reading.act in (Act.TELL, Act.NO, Act.CORRECT)
    plain = plain and not (
        turn.agrees or wording.shows("about_the_goal", text) or wording.shows("stalling", text)
    )
    return not (turn.tapped or _unfit(turn)) and bool(turn.reading.wish or (plain and quote(text)))


def _unfit(turn: Turn) -> bool:
    """A wish that a course must not work towards."""
    return wording.shows("unfit_goal", turn.heard.text) or (turn.heard.at_risk and not turn.reading.wish)


def set_aside(turn: Turn, goal: Goal, reason: Reason) -> None:
    turn.course = turn.course.with_goal(goal.but(standing=Standing.SET_ASIDE))
    turn.revise(Level.GOALS, goal.text, "", reason)


def _assumed(turn: Turn) -> str:
    """What the work was aiming at, with no goal agreed."""
    return _drafted(turn, turn.course.concern, "").text


def _drafted(turn: Turn, concern: Concern, wish: str) -> Goal:
    wordings = planning.template(turn.course, concern.problem, turn.language).goals
    if concern.practical:
        wordings = (turn.words.labels["goal.practical"], *wordings)
    had = {goal.text for goal in turn.course.goals}
    text = wish or next((each for each in wordings if each not in had and not turn.bars(each)), wordings[0])
    return Goal(
        id=digest(f"{turn.session.number} {turn.session.turns} {text}"),
        text=text,
        problem=concern.problem,
        situation=concern.situation,
        own_words=bool(wish),
        session=turn.session.number,
        conversation_id=turn.session.conversation_id,
    )


def _own(turn: Turn, offered: Goal | None = None) -> Goal:
    """Their wording. It is about the trouble that was in hand, unless it names another."""
    reading = turn.reading
    concern = (
        Concern(problem=offered.problem, situation=offered.situation) if offered else turn.course.concern
    )
    if (
        reading.problems
        and reading.problems[0] is not Problem.GENERAL
        and concern.problem is not Problem.LOSS
    ):
        concern = Concern(
            problem=reading.problems[0], situation=next(iter(reading.situations), concern.situation)
        )
    words = reading.wish or quote(turn.heard.text)
    return _drafted(turn, concern, words).but(text=words)


def _adopt(turn: Turn, proposal: Proposal, standing: Standing) -> None:
    goal, before = proposal.goal.but(standing=standing), turn.course.goal
    live = [each for each in turn.course.goals if each.live and each.id != goal.id]
    # A new problem joins the others. Anything else takes the place of the one in focus.
    replaced = live[: 1 - MOST_LIVE_GOALS] if proposal.reason is Reason.NEW_PROBLEM else live[-1:]
    for each in replaced if not before or before.id != goal.id else ():
        turn.course = turn.course.with_goal(each.but(standing=Standing.SET_ASIDE))
    turn.course = turn.course.with_goal(goal)
    if proposal.reason:
        *earlier, last = turn.course.revisions or (Revision(),)
        if last.level is Level.GOALS and not last.after and last.session == turn.session.number:
            turn.change(revisions=(*earlier, last.but(after=goal.text)))
        else:
            turn.revise(Level.GOALS, before.text if before else "", goal.text, proposal.reason)
        turn.change(strained_reviews=0, carried=None)
        turn.note(negatives=0)
        if turn.course.phase is Phase.CLOSING:
            turn.course = phases.moved(turn.course, Phase.WORKING)
        turn.change(phase_since=turn.session.number)
    agreed = "goal.agreed.own" if goal.own_words else "goal.agreed"
    turn.say(agreed if standing is Standing.AGREED else "goal.for_now", goal=goal.text)
    planning.replan(turn, exploring=False)
