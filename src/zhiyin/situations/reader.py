"""Which situations a message tells of. A cue decides; the classifier fills in where it has support."""

from collections.abc import Sequence
from functools import cache

from zhiyin.mode import Heard
from zhiyin.situations.loss import bereavement
from zhiyin.situations.signs import matching, signs
from zhiyin.situations.topic import Topic
from zhiyin.text.classifier import Classifier
from zhiyin.text.language import units
from zhiyin.text.normalise import normalise

# Someone may be in danger: once told, these stay the thread.
UNSAFE = ("partner.mistreated", "family.mistreated", "friendship.bullied", "trauma.general")
# To be wrong about these hurts: condoling with someone whose mother is alive.
_GRAVE = (
    *UNSAFE,
    *("grief.", "identity.", "good_news.", "work.job_loss", "partner.breakup", "partner.betrayal"),
    *("health.diagnosis", "health.loved_one", "money.debt", "mood.panic", "family.parents_fighting"),
)
# Topics whose `general` is a situation in itself.
_SPECIFIC = (Topic.GRIEF, Topic.TRAUMA, Topic.IDENTITY)
# Usually what a trouble does to someone, rather than the trouble.
_EFFECTS = (Topic.SLEEP, Topic.LONELINESS, Topic.SELF_WORTH)
_HAVE_A_CAUSE = ("sleep.", "mood.overthinking")
_BY_A_PARTNER = ("partner.mistreated", "trauma.general")
_PINING = ("partner.breakup", "partner.missing_ex", "partner.distance", "partner.general")
_WORRIED = "friendship.worried"
EXAM_AHEAD = "study.exam_ahead"
# The classifier takes anything strange for a vague bad mood, and its guesses at the rest were often wrong.
_CUE_ONLY = (
    "mood.general",
    "good_news.general",
    "grief.pet",
    "partner.mistreated",
    "family.mistreated",
    _WORRIED,
)
_ABOUT_OTHERS = (_WORRIED, "health.loved_one")

_SURE = 0.55
# To bring up a situation that they haven't told of, whose lines take its details for granted.
_NEWS_SURE = 0.68
_TOPIC_SURE = 0.65
_UNSUPPORTED_SURE = 0.75
_OFF_THREAD_SURE = 0.92
_GRAVE_SURE = 0.85
_SUPPORT_WEIGHT = 2.5
_FEWEST_UNITS = 3


@cache
def _classifier() -> Classifier:
    return Classifier.load("zhiyin.situations", "situations")


def vague(situation: str) -> bool:
    topic = Topic.of(situation)
    return topic is Topic.MOOD or (situation.endswith(".general") and topic not in _SPECIFIC)


def precedence(situation: str) -> int:
    """Lower comes first: danger, a death, a concrete trouble, its effects, a bare topic, a mood."""
    topic = Topic.of(situation)
    if situation in UNSAFE or situation == "mood.panic":
        return 0
    if topic is Topic.GRIEF:
        return 1
    if topic is Topic.MOOD:
        return 6 if situation == "mood.general" else 5
    return 4 if vague(situation) else 3 if topic in _EFFECTS else 2


def plain_form(text: str) -> str:
    """What the rules and signs are written against."""
    return normalise(text).rstrip(" .,!~。、…")


def read(heard: Heard, earlier: Sequence[str] = ()) -> list[str]:
    """The situations told of, one for each topic, the most pressing first. `earlier` is oldest first."""
    hurting = heard.feeling.stated and heard.feeling.emotion.painful
    told = _place(heard, plain_form(heard.text), earlier, hurting)
    ruled_out = disowned(heard)
    told = [name for name in told if name in UNSAFE or Topic.of(name) not in ruled_out]
    if not (loss := bereavement(heard)):
        return told
    grief = [name for name in told if Topic.of(name) is Topic.GRIEF and loss != "grief.pet"]
    rest = [name for name in told if Topic.of(name) not in (Topic.GRIEF, Topic.GOOD_NEWS)]
    return sorted([*(grief or [loss]), *rest], key=precedence)


def exam_is_over(heard: Heard) -> bool:
    """They have sat it, and tell of no other to come."""
    patterns, plain = signs(heard.language), plain_form(heard.text)
    return bool(patterns.exam_over.search(plain)) and EXAM_AHEAD not in patterns.cued(plain)


def disowned(heard: Heard) -> set[Topic]:
    """The topics that they say it is not about."""
    patterns = signs(heard.language)
    named = " ".join(
        each[each.lastindex or 0] for each in patterns.disowning.finditer(plain_form(heard.text))
    )
    return {Topic(name) for name in matching(patterns.topic_words, named)} - {Topic.MOOD}


def _place(heard: Heard, plain: str, earlier: Sequence[str], hurting: bool) -> list[str]:
    odds = _classifier().odds(heard.text, heard.embedding)
    found = sorted(signs(heard.language).cued(plain), key=lambda name: -odds.get(name, 0))
    if not found and _lets_colleagues_down(heard, plain, earlier):
        found = ["work.performance"]
    # Someone who compares themselves with colleagues has no quarrel with them.
    settled = "self_worth.comparing" in found or any(precedence(name) <= 2 for name in found)
    if not settled and units(plain) >= _FEWEST_UNITS:
        mentioned = {Topic(name) for name in matching(signs(heard.language).topic_words, plain)}
        guess = _borne_out(_guess(odds, mentioned, earlier), heard, plain, earlier)
        # The classifier can't see "not".
        denied = set(matching(signs(heard.language).cues, plain)) - set(found)
        if guess and guess not in denied and _plausible(guess, earlier, hurting):
            found.append(guess)
        elif hurting and heard.embedding is None:
            found += _only_topic(mentioned)
        if any(name.startswith(_HAVE_A_CAUSE) for name in found):
            found += _only_topic(mentioned)
    if _about_someone_else(heard, plain, earlier):
        found = [name for name in found if name in _ABOUT_OTHERS]
        if not found and earlier and Topic.of(earlier[-1]) is Topic.FRIENDSHIP:
            found = [_WORRIED]
    if hurting or any(Topic.of(name) is not Topic.GOOD_NEWS for name in found):
        found = [name for name in found if Topic.of(name) is not Topic.GOOD_NEWS]
    # Someone who got away from a violent partner is not to be asked what they miss.
    if any(name in _BY_A_PARTNER for name in (*found, *earlier)):
        found = [name for name in found if name not in _PINING]
    by_topic: dict[Topic, str] = {}
    # "I never said goodbye before she died" cues both; the regret is what they came with.
    for name in sorted(found, key=lambda name: (precedence(name), name.endswith(".general"))):
        by_topic.setdefault(Topic.of(name), name)
    return list(by_topic.values())


def _lets_colleagues_down(heard: Heard, plain: str, earlier: Sequence[str]) -> bool:
    patterns = signs(heard.language)
    at_work = Topic.WORK in map(Topic.of, earlier[-2:]) or patterns.topic_words[Topic.WORK].search(plain)
    return bool(at_work and patterns.letting_down.search(plain))


def _borne_out(guess: str | None, heard: Heard, plain: str, earlier: Sequence[str]) -> str | None:
    """The classifier knows the subject, but neither its tense nor what is feared."""
    if guess in (EXAM_AHEAD, "study.general") and exam_is_over(heard):
        return None
    if guess == "work.insecurity" and guess not in earlier:
        return guess if signs(heard.language).job_at_risk.search(plain) else "work.general"
    return guess


def _plausible(guess: str, earlier: Sequence[str], hurting: bool) -> bool:
    if guess in _CUE_ONLY:
        return guess in earlier and guess != "mood.general"
    # "He always met me at the station" is a memory of the one who died.
    if Topic.of(guess) is Topic.PARTNER and earlier and Topic.of(earlier[0]) is Topic.GRIEF:
        return guess in earlier
    # In the middle of a story, "we have two kids" is a detail of it and not a new trouble.
    new_topic = all(Topic.of(name) is not Topic.of(guess) for name in earlier)
    return hurting or not (earlier and new_topic and guess.endswith(".general") and vague(guess))


def _about_someone_else(heard: Heard, plain: str, earlier: Sequence[str]) -> bool:
    """A message such as "her son drinks" says nothing of the person's own children."""
    patterns = signs(heard.language)
    if patterns.first_person.search(plain):
        return False
    return bool(patterns.theirs.search(plain) or (_WORRIED in earlier[-1:] and patterns.they.search(plain)))


def _guess(odds: dict[str, float], mentioned: set[Topic], earlier: Sequence[str]) -> str | None:
    thread = {Topic.of(name) for name in earlier[-4:]} - {Topic.MOOD}
    weights = {
        name: share * _SUPPORT_WEIGHT ** ((Topic.of(name) in mentioned) + (Topic.of(name) in thread) / 2)
        for name, share in odds.items()
        if name != "none"
    }
    total = odds["none"] + sum(weights.values())
    best = max(weights, key=weights.__getitem__)
    topic = Topic.of(best)
    supported = topic in mentioned | thread or (topic is Topic.MOOD and not thread)

    def sure(name: str, weight: float, usual: float) -> bool:
        if name.startswith(_GRAVE) and name not in earlier:
            return weight / total >= _GRAVE_SURE
        return weight / total >= (usual if supported else _OFF_THREAD_SURE if earlier else _UNSUPPORTED_SURE)

    # Without its words, "he can't do without me" could be about anyone.
    if thread and not supported and topic in (Topic.PARTNER, Topic.FAMILY, Topic.FRIENDSHIP):
        return None
    if sure(best, weights[best], _SURE if best in earlier or vague(best) else _NEWS_SURE):
        return best
    whole = sum(weight for name, weight in weights.items() if Topic.of(name) is topic)
    general = f"{topic}.general"
    return general if sure(general, whole, _TOPIC_SURE) else None


def _only_topic(mentioned: set[Topic]) -> list[str]:
    """A single area of life, named beside a pain, is probably its cause."""
    areas = mentioned & {Topic.WORK, Topic.STUDY, Topic.AUTHORITY, Topic.FAMILY, Topic.PARTNER, Topic.MONEY}
    return [f"{topic}.general" for topic in areas] if len(areas) == 1 else []
