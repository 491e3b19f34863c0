"""The parts of a guided reply that show a message was heard, and that ask for more."""

from dataclasses import dataclass

from zhiyin.companion.composer import Draft
from zhiyin.companion.intent import Intent
from zhiyin.companion.reading import Reading, answer_to_choice
from zhiyin.companion.state import Talk
from zhiyin.companion.strategy import Plan
from zhiyin.emotion.feeling import Emotion, Feeling
from zhiyin.mode import Heard
from zhiyin.situations import own_words
from zhiyin.situations.lines import Line
from zhiyin.situations.reader import UNSAFE, precedence, vague
from zhiyin.situations.signs import signs
from zhiyin.situations.topic import Topic
from zhiyin.text.language import units

_LONG_UNITS = 45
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
    # The name of someone they told of on an earlier visit, and have come back to.
    recognised: str = ""

    @property
    def threads(self) -> list[str]:
        """What they have told of: any danger, this message's situation, then the recent and concrete."""
        now, told = self.reading.situation, self.talk.situations
        recent = told[-_RECENT:][::-1]
        topics = {Topic.of(name) for name in recent}
        # A danger told of long ago still governs whatever is said on its topic.
        dangers = [name for name in told if name in UNSAFE and Topic.of(name) in topics]
        detailed = {f"{Topic.of(name)}.general" for name in recent if not name.endswith(".general")}
        names = [name for name in recent if not (vague(name) and name in detailed)]
        if self.talk.troubled and Topic.of(now) is not Topic.GOOD_NEWS:
            names = [name for name in names if Topic.of(name) is not Topic.GOOD_NEWS]
        # A mood belongs to the story so far; anything else that they bring up takes the lead.
        leading = Topic.of(now) if Topic.of(now) is not Topic.MOOD or now == "mood.panic" else None
        names.sort(key=lambda name: (Topic.of(name) is not leading, precedence(name) // 3))
        return list(dict.fromkeys([*reversed(dangers), *names]))

    @property
    def cause(self) -> str | None:
        """What they say keeps them awake: the thing to ask about, rather than the sleep."""
        sleepless = Topic.of(self.reading.situation) is Topic.SLEEP and not self.tender
        return self.reading.also if sleepless else None

    @property
    def urgent(self) -> bool:
        """They tapped an answer to which our reply is to get help now."""
        answer = answer_to_choice(self.talk, self.heard.text)
        return bool(answer and self.tender and signs(self.heard.language).urgent.search(answer))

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
    if not placed and not _quote(draft, scene):
        acknowledge(draft, scene)
    elif scene.reading.also and not scene.tender and (scene.cause or not vague(scene.reading.also)):
        _greet_news(draft, scene, scene.reading.also)
    if scene.threads[:1] == ["mood.panic"] and scene.shade("first_time"):
        draft.say("ground.medical")
    elif scene.plan.ask:
        question(draft, scene)
    elif not draft.say_new(f"{name}/insight" for name in scene.threads[:1] if _is_about(scene, name)):
        go_on(draft, scene)


def _is_about(scene: Scene, thread: str) -> bool:
    """Whether the message is near enough to the thread for a thought on that to follow from it."""
    if scene.reading.tapped or thread == scene.reading.situation:
        return True
    on_topic = Topic.of(scene.reading.situation) is Topic.of(thread)
    just_told = not scene.reading.situation and not vague(thread) and thread in scene.talk.situations[-1:]
    return (on_topic or just_told) and scene.feeling.stated and scene.feeling.emotion.painful


def acknowledge(draft: Draft, scene: Scene) -> None:
    """For a message that we couldn't place: no more than its size warrants."""
    if scene.tender:
        draft.say("listen.heard_gentle")
    elif not scene.tells:
        draft.say("listen.heard_short")
    else:
        draft.say("listen.heard_long" if units(scene.heard.text) > _LONG_UNITS else "listen.heard")


def reflect(draft: Draft, scene: Scene, *, echo: bool = True) -> bool:
    """Show that this message was heard, as exactly as we can be sure of. False if we can't at all."""
    if answer := answer_to_choice(scene.talk, scene.heard.text):
        draft.add(Line(answer))
        return True
    situation = scene.reading.situation
    blames_self = Topic.of(situation) is Topic.SELF_WORTH or (
        scene.feeling.stated and scene.feeling.emotion is Emotion.SHAME
    )
    if scene.unsafe and blames_self and draft.say_new(["opinion.not_your_fault"]):
        return True
    if situation and _greet_news(draft, scene, situation):
        return True
    if echo and _echo(draft, scene):
        return True
    pools = []
    if situation:
        same_topic = (name for name in scene.threads if Topic.of(name) is Topic.of(situation))
        whole_topic = situation.endswith(".general") and Topic.of(situation) is not Topic.MOOD
        name = next(same_topic, situation) if whole_topic or scene.unsafe else situation
        # A second condolence straight after the first sounds as if the first was forgotten, and a
        # passing mention of the topic is no reason to say one.
        if (name == situation or scene.feeling.emotion.painful) and not draft.said_lately(
            f"{name}/reflect", 2
        ):
            pools.append(f"{name}/reflect")
    if scene.feeling.stated and scene.feeling.emotion is not Emotion.JOY:
        pools.append(f"feeling.{scene.feeling.emotion}")
    elif scene.feeling.emotion.painful and scene.tells and not draft.said_lately("feeling.hard", 6):
        pools += ["feeling.hard"] if Topic.of(situation) is not Topic.GOOD_NEWS else []
    return draft.say_new(pools)


def question(draft: Draft, scene: Scene) -> None:
    if not (scene.talk.progress.heard or scene.talk.troubled):
        said_something = scene.reading.intent is Intent.SHARE and units(scene.heard.text) >= 2
        draft.say("explore.light" if said_something else "explore.opening")
        return
    if scene.tender:
        general = "explore.gentle"
    elif scene.talk.troubled:
        general = "explore.ask"
    else:
        general = "explore.glad" if scene.talk.progress.topic is Topic.GOOD_NEWS else "explore.light"
    threads = scene.threads[: 1 if scene.tender else 2]
    if scene.cause:
        threads.insert(0, scene.cause)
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
    if scene.tender or not scene.talk.troubled or draft.said_lately("echo.quote", _LINES_BETWEEN_ECHOES):
        return False
    words = own_words.quotation(scene.heard.text, scene.heard.language)
    return bool(words and draft.say_new(["echo.quote"], quote=words))
