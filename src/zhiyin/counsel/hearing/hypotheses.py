"""The written hypotheses that the notes give grounds for."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from zhiyin.counsel.formulation import MOST_QUOTES, Entry, Formulation, Quote, Status, entry_id
from zhiyin.counsel.hearing.cues import content
from zhiyin.counsel.hearing.message import parse
from zhiyin.counsel.terms import Area
from zhiyin.situations.reader import UNSAFE
from zhiyin.situations.topic import Topic
from zhiyin.text.language import Language

# These signs are about other people by nature.
_OF_OTHERS = ("expected", "judged", "comparing")


def supported(formulation: Formulation, just_said: Iterable[Quote], language: Language) -> Iterator[Entry]:
    everything = (*formulation.entries, *formulation.withheld)
    # To someone who is mistreated or bereaved, "this is what keeps it going" sounds like blame.
    if any(e.subject in UNSAFE or e.subject.startswith(Topic.GRIEF) for e in everything):
        return
    noted = (
        quote for entry in formulation.entries if entry.status is Status.TOLD for quote in entry.evidence
    )
    grounds: dict[str, Quote] = {}
    for quote in (*noted, *just_said):
        grounds |= dict.fromkeys(_signs(quote.words) - grounds.keys(), quote)
    for name, hypothesis in content("hypotheses").items():
        found = [
            next((grounds[s] for s in need.split() if s in grounds), None) for need in hypothesis["needs"]
        ]
        if all(found):
            yield Entry(
                id=entry_id(Area.HYPOTHESES, name),
                area=Area.HYPOTHESES,
                subject=name,
                evidence=tuple(dict.fromkeys(filter(None, found)))[:MOST_QUOTES],
                status=Status.UNCHECKED,
                **hypothesis[language],
            )


@lru_cache(maxsize=512)
def _signs(words: str) -> frozenset[str]:
    message = parse(words)
    cues = message.cues
    own = "\n".join(each.plain for each in message.clauses if not each.theirs or cues.has("me", each.plain))
    return frozenset(
        name
        for name in cues.kinds("sign")
        if cues.affirms(f"sign.{name}", message.lines if name in _OF_OTHERS else own)
    )
