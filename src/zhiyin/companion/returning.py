"""Guided mode's recipes for what is remembered, and for the offers of Rethink and Meditate."""

from collections.abc import Callable

from zhiyin.companion.composer import Draft
from zhiyin.companion.listening import Scene, go_on, reflect


def hello(draft: Draft, scene: Scene) -> bool:
    """By name, if they have told it."""
    remembered = scene.heard.remembered
    pool = "known.return" if remembered.opening else "known.here"
    if not remembered.name or (draft.said_lately(pool, 6) and not remembered.opening):
        return False
    draft.say(pool, name=remembered.name)
    return True


def _follow_up(draft: Draft, scene: Scene) -> None:
    assert scene.heard.remembered.due
    if not hello(draft, scene):
        draft.say("back")
    draft.sentences.append(scene.heard.remembered.due.question)


def _introduced(draft: Draft, scene: Scene) -> None:
    told = scene.heard.remembered.told
    name = next((each.value for each in told if each.slot == "name"), "")
    other = next(
        (each for each in told if each.value and each.slot.startswith(("pet", "person", "partner"))), None
    )
    if name:
        new = name != scene.heard.remembered.name and not scene.talk.progress.heard
        draft.say("met.name" if new else "met.noted", name=name)
    if other:
        draft.say("met.too" if name else "met.other", name=other.value)
    elif not name:
        draft.say("met.facts")
    if scene.talk.troubled or not scene.plan.ask:
        go_on(draft, scene)
    elif other and other.slot.startswith("pet") and not name:
        draft.say("met.ask", name=other.value)
    else:
        draft.say("explore.opening")


def _went(draft: Draft, scene: Scene) -> None:
    how = scene.plan.manner.rpartition("_")[2]
    draft.say(f"went.{how}")
    draft.say(f"went.{how}_ask")


def _offer(draft: Draft, scene: Scene) -> None:
    reflect(draft, scene, echo=False)
    draft.say("offer.returns")
    draft.say("offer.ask")


def _offer_meditation(draft: Draft, scene: Scene) -> None:
    reflect(draft, scene, echo=False)
    calming = scene.heard.learned.calming
    draft.say("learned.calming" if calming else "offer.body", title=calming)
    draft.say("offer.meditation")


def _offer_asked(draft: Draft, scene: Scene) -> None:
    draft.say("offer.willing")
    draft.say("offer.begin")


def _stay(draft: Draft, scene: Scene) -> None:
    draft.say("offer.stay")
    go_on(draft, scene)


RECIPES: dict[str, Callable[[Draft, Scene], None]] = {
    "greet.follow_up": _follow_up,
    "acknowledge.introduced": _introduced,
    **{f"acknowledge.went_{how}": _went for how in ("well", "badly", "mixed", "pending", "undone")},
    "offer.rethink": _offer,
    "offer.meditation": _offer_meditation,
    "offer.asked": _offer_asked,
    "acknowledge.stay": _stay,
    "hand_over": lambda draft, _: draft.say("agree.lead"),
}
