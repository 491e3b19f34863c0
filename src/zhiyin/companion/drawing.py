"""Drawing on the other ways: a session's homework and goal, and a balanced thought from Rethink."""

from zhiyin.companion.composer import Draft
from zhiyin.companion.listening import Scene, reflect
from zhiyin.companion.state import Talk
from zhiyin.companion.strategy import Plan
from zhiyin.companion.wording import cue
from zhiyin.mode import Heard
from zhiyin.situations.lines import digest
from zhiyin.situations.reader import precedence
from zhiyin.text.normalise import normalise

HOMEWORK = Plan("answer.homework", "they asked what their homework was")
GOAL = Plan("answer.goal", "they asked what their goal was")
BALANCED = Plan("acknowledge.balanced", "a thought that they examined in Rethink is back")
# These quote the person, so no model words them.
PLANS = (HOMEWORK, GOAL, BALANCED)


def plan(talk: Talk, heard: Heard, usual: Plan) -> Plan | None:
    learned, plain = heard.learned, normalise(heard.text)
    if learned.homework and cue("asks_homework").search(plain):
        return HOMEWORK
    if learned.goal and cue("asks_goal").search(plain):
        return GOAL
    if not learned.balanced or digest(learned.balanced) in talk.recognised:
        return None
    tender = heard.at_risk or any(precedence(name) <= 1 for name in talk.situations)
    listening = usual.move in ("listen", "explore", "sum_up") and not talk.progress.listen_only
    return BALANCED if listening and not (tender or cue("tender").search(plain)) else None


def write(draft: Draft, scene: Scene) -> None:
    learned = scene.heard.learned
    if scene.plan is HOMEWORK:
        draft.say("learned.homework", text=learned.homework)
        draft.say("learned.homework_after")
    elif scene.plan is GOAL:
        draft.say("learned.goal", text=learned.goal)
    else:
        reflect(draft, scene, echo=False)
        draft.say("learned.balanced", text=learned.balanced)
        draft.say("learned.balanced_ask")
