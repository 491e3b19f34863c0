"""The parts of a guided reply that show a message was heard, and that ask for more."""

from dataclasses import dataclass

from zhiyin.companion import own_words
from zhiyin.companion.composer import Draft
from zhiyin.companion.reading import Reading, answer_to_choice
from zhiyin.companion.signs import signs
from zhiyin.companion.situation import UNSAFE, precedence, vague
from zhiyin.companion.state import Talk, Topic
from zhiyin.companion.strategy import Plan
from zhiyin.companion.wording import Line
from zhiyin.emotion.feeling import Emotion, Feeling
from zhiyin.mode import Heard
from zhiyin.text.language import units

_LONG_UNITS = 45
_SUBSTANTIAL_UNITS = 8
_RECENT = 6
_LINES_BETWEEN_ECHOES = 10


@dataclass(frozen=True)
class Scene:
    plan: Plan
    talk: Talk
    heard: Heard
    reading: Reading
    feeling: Feeling
    tells: bool

    @property
    def threads(self) -> list[str]:
        """What they have told of: any danger, this message's situation, then the recent and concrete."""
        now = self.reading.situation
        recent = list(dict.fromkeys(reversed(self.talk.situations[-_RECENT:])))
        topics = {Topic.of(name) for name in recent}
        # A danger told of long ago still governs whatever is said on its topic.
        recent += [
            name
            for name in UNSAFE
            if name in self.talk.situations and name not in recent and Topic.of(name) in topics
        ]
        concrete = [name for name in recent if not vague(name)]
        # A mood, or a bare mention of a topic already told of, belongs to the story so far.
        leads = now and (
            not vague(now)
            or precedence(now) == 0
            or Topic.of(now) not in {Topic.MOOD, *map(Topic.of, concrete)}
        )
        recent.sort(key=lambda name: (name not in UNSAFE, not (leads and name == now), precedence(name) // 3))
        glad = Topic.of(now) is Topic.GOOD_NEWS
        return [name for name in recent if glad or Topic.of(name) is not Topic.GOOD_NEWS]

    @property
    def unsafe(self) -> bool:
        return any(name in UNSAFE for name in self.threads)

    @property
    def tender(self) -> bool:
        """Lines written for everyday troubles would jar."""
        return any(precedence(name) <= 1 for name in self.threads[:1])

    def shade(self, *names: str) -> str | None:
        return next((name for name in self.reading.shades if name in names), None)


def listen(draft: Draft, scene: Scene) -> None:
    placed = reflect(draft, scene)
    if placed and signs(scene.heard.language).urgent.search(draft.sentences[-1]) and scene.reading.tapped:
        draft.say("urgent.close")
        return
    if not placed and not _quote(draft, scene):
        draft.say("listen.heard_long" if units(scene.heard.text) > _LONG_UNITS else "listen.heard")
    elif scene.reading.also and not scene.tender and not vague(scene.reading.also):
        _greet_news(draft, scene, scene.reading.also)
    if scene.plan.ask:
        question(draft, scene)
        return
    on_thread = placed or (scene.tells and units(scene.heard.text) >= _SUBSTANTIAL_UNITS)
    insights = [f"{name}/insight" for name in scene.threads[:1] if placed or not vague(name)]
    if not (on_thread and draft.say_new(insights)):
        go_on(draft, scene)


def reflect(draft: Draft, scene: Scene, *, echo: bool = True) -> bool:
    """Show that this message was heard, as exactly as we can be sure of. False if we can't at all."""
    if answer := answer_to_choice(scene.talk, scene.heard.text):
        draft.add(Line(answer))
        return True
    situation = scene.reading.situation
    if situation and _greet_news(draft, scene, situation):
        return True
    if echo and _echo(draft, scene):
        return True
    pools = []
    if situation:
        same_topic = (name for name in scene.threads if Topic.of(name) is Topic.of(situation))
        name = next(same_topic, situation) if situation.endswith(".general") or scene.unsafe else situation
        # A second condolence straight after the first sounds as if the first was forgotten.
        if not draft.said_lately(f"{name}/reflect", 2):
            pools.append(f"{name}/reflect")
    if scene.feeling.stated and scene.feeling.emotion is not Emotion.JOY:
        pools.append(f"feeling.{scene.feeling.emotion}")
    elif (scene.feeling.emotion.painful or situation) and not draft.said_lately("feeling.hard", 4):
        pools += ["feeling.hard"] if Topic.of(situation) is not Topic.GOOD_NEWS else []
    return draft.say_new(pools)


def question(draft: Draft, scene: Scene) -> None:
    if not (scene.talk.progress.heard or scene.talk.troubled):
        draft.say("explore.opening")
        return
    if scene.tender:
        general = "explore.gentle"
    elif scene.talk.troubled:
        general = "explore.ask"
    else:
        general = "explore.glad" if scene.talk.progress.topic is Topic.GOOD_NEWS else "explore.light"
    threads = scene.threads[: 1 if scene.tender else 2]
    if not draft.say_new([*(f"{name}/ask" for name in threads), general]):
        draft.say(general)


def go_on(draft: Draft, scene: Scene) -> None:
    if scene.tender and draft.say_new(["listen.gentle"]):
        return
    draft.say("listen.more" if scene.talk.progress.heard else "explore.opening_open")


def _greet_news(draft: Draft, scene: Scene, situation: str) -> bool:
    """Reflect a situation the first time it comes up."""
    whole_topic = situation.endswith(".general") or (scene.unsafe and situation not in UNSAFE)
    told = [
        name
        for name in scene.talk.situations
        if name == situation or (whole_topic and Topic.of(name) is Topic.of(situation))
    ]
    return len(told) == 1 and draft.say_new([f"{situation}/reflect"])


def _echo(draft: Draft, scene: Scene) -> bool:
    return any(
        not draft.said_lately(f"echo.{kind}", _LINES_BETWEEN_ECHOES)
        and draft.say_new([f"echo.{kind}"], **{kind: words})
        for kind, words in own_words.find(scene.heard.text, scene.heard.language).items()
        if kind != "duration" or scene.talk.troubled
    )


def _quote(draft: Draft, scene: Scene) -> bool:
    if scene.tender or draft.said_lately("echo.quote", _LINES_BETWEEN_ECHOES):
        return False
    words = own_words.quotation(scene.heard.text, scene.heard.language)
    return bool(words and draft.say_new(["echo.quote"], quote=words))
