"""Which situations and problems a message tells of, and whether it says the real trouble is another."""

from collections.abc import Sequence
from dataclasses import replace

from zhiyin.counsel.hearing.cues import content
from zhiyin.counsel.hearing.message import Message, parse
from zhiyin.library.card import Problem
from zhiyin.mode import Heard
from zhiyin.situations import reader
from zhiyin.situations.signs import matching, signs
from zhiyin.situations.topic import Topic

# Named as the trouble, each of these is one, with no more said.
_PLAIN_TOPICS = (
    *(Topic.AUTHORITY, Topic.PARTNER, Topic.FAMILY, Topic.WORK, Topic.STUDY),
    *(Topic.MONEY, Topic.FRIENDSHIP, Topic.SLEEP, Topic.FUTURE),
)
_DISTINCT: tuple[Problem, ...] = (Problem.PANIC, Problem.PERFECTIONISM, Problem.PROCRASTINATION)
_MOST = 3
_LONGEST = 2000


def situations(message: Message, heard: Heard, earlier: Sequence[str], *, named: bool = False) -> list[str]:
    """`named`: they are saying what the trouble is, so a topic's bare name will do."""
    if not message.clauses:
        return []
    if message.clauses != parse(heard.text, heard.language).clauses or len(heard.text) > _LONGEST:
        heard = replace(heard, text=", ".join(each.words for each in message.clauses), embedding=None)
    told = reader.read(heard, earlier)
    told = [each for each in told if not (each.endswith(".general") and _only_the_setting(each, message))]
    cued = _cued(message)
    if Problem.EXPECTATIONS in cued and message.has("sign.expected") and not set(told) & set(reader.UNSAFE):
        kept = [each for each in told if each != "family.general"]
        told = (
            kept if any(Topic.of(each) is Topic.FAMILY for each in kept) else ["family.expectations", *kept]
        )
    if all(Topic.of(each) is Topic.MOOD for each in told) and (named or Problem.STRESS in cued):
        told = [f"{topic}.general" for topic in topics(message) if topic in _PLAIN_TOPICS][:1] + told
    implied = content("problems")["situations"]
    # Later on, "I scroll until two" is a detail of the trouble in hand. Panic is always news.
    news = [each for each in cued if each in implied and (named or not earlier or each is Problem.PANIC)]
    return told or [implied[each] for each in news[:1]]


def problems(message: Message, told: Sequence[str]) -> tuple[Problem, ...]:
    table = content("problems")["problems"]
    cued = _cued(message)
    pointed = [Problem(each) for name in told for each in table.get(name, table.get(Topic.of(name), ()))]
    # "Panic attacks at work" is about panic, but "laid off, and I can't sleep" is not about sleep.
    grave = bool(told) and reader.precedence(told[0]) < 2
    leading = [each for each in cued if each in _DISTINCT and not grave]
    if told and reader.vague(told[0]) and pointed[:1] in ([Problem.GENERAL], [Problem.CONFLICT]):
        leading += [each for each in cued if each is not Problem.INSOMNIA]
    return tuple(dict.fromkeys((*leading, *pointed, *cued)))[:_MOST]


def telling_of(situation: str, message: Message) -> Message:
    """The clause that tells of it, or else all of them."""
    rules = signs(message.cues.language)
    stated = [each for each in message.clauses if not each.asks] or list(message.clauses)
    for pattern in (rules.cues.get(situation), rules.topic_words.get(Topic.of(situation))):
        if pattern and (found := [each for each in stated if pattern.search(reader.plain_form(each.words))]):
            return message.keeping(found[:1])
    return message.keeping(stated)


def topics(message: Message) -> list[Topic]:
    mentioned = matching(signs(message.cues.language).topic_words, message.lines)
    return sorted(map(Topic, mentioned), key=lambda each: (*_PLAIN_TOPICS, each).index(each))


def real_trouble(message: Message, heard: Heard, earlier: Sequence[str]) -> tuple[Message, list[str]] | None:
    """For "it's not really work, it's my parents": the part that names it, and its situations."""
    cues = message.cues
    for match in cues.captures("shift", cues.plain(heard.text[:_LONGEST])):
        what = parse(match["what"], heard.language)
        denied = topics(parse(match.groupdict().get("not") or "", heard.language))
        told = [each for each in situations(what, heard, (), named=True) if Topic.of(each) not in denied]
        # "It's not that I'm lazy, it's that I'm tired" moves nothing.
        moves = not match.groupdict().get("not") or denied or message.has("really")
        if told and moves and Topic.of(told[0]) is not Topic.GOOD_NEWS and told[0] not in earlier[:1]:
            last = what.opening[-6:]
            start = next((at for at, each in enumerate(message.clauses) if last and last in each.plain), 0)
            return message.keeping(list(message.clauses[start:])), told
    return None


def at_odds(message: Message, earlier: Sequence[str]) -> bool:
    """They say all is well with something that the notes have down as a trouble."""
    troubled = {Topic.of(each) for each in earlier}
    well = [each for each in message.clauses if message.cues.has("all_well", each.plain)]
    return bool(well) and not troubled.isdisjoint(topics(message.keeping(well)))


def _only_the_setting(situation: str, message: Message) -> bool:
    """To work in a bank is no trouble at work."""
    part = telling_of(situation, message)
    return reader.vague(situation) and part.has("area.background") and not _cued(part)


def _cued(message: Message) -> list[Problem]:
    cues = message.cues
    own = "\n".join(each.plain for each in message.clauses if not each.theirs or cues.has("me", each.plain))
    return [
        Problem(name)
        for name in cues.kinds("problem")
        if cues.affirms(f"problem.{name}", message.lines if name in ("expectations", "conflict") else own)
    ]
