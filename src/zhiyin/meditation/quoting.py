"""A clause of the request to quote. A quotation is grammatical whatever it holds, as no phrase is."""

import re

from zhiyin.meditation import cues, phrases, reviewer
from zhiyin.meditation.contracts import Assessment, Request
from zhiyin.text.language import HAN, Language

_STEM = 5


def keywords(text: str, language: Language) -> set[str]:
    """The words that say what it is about, cut short so that their forms match."""
    words = re.findall(r"[a-z0-9]{3,}", text.lower().replace("'", ""))
    if HAN.search(text):
        import rjieba

        tagged = [(word, tag) for word, tag in rjieba.tag(text) if HAN.search(word)]
        words += [word for word, tag in tagged if tag[0] == "n" or (tag[0] in "vjsx" and len(word) > 1)]
    return {word[:_STEM] for word in words if phrases.telling(word, language)}


def mentions(text: str, phrase: str, language: Language) -> bool:
    return phrase.lower() in text.lower() or any(word in text.lower() for word in keywords(phrase, language))


def clause(request: Request, assessment: Assessment) -> str:
    """The first that adds to what the assessment will say back, and may be said to them."""
    if cues.says("not_to_be_quoted", request.text):
        return ""
    said = " ".join(
        (request.name, assessment.situation, *assessment.sensations, *assessment.thoughts)
    ).lower()
    # Beside a phrase in their own words, one more word is not worth a line.
    fewest = 2 if phrases.situation(request.text, request.language) else 1
    clauses = phrases.clauses(request.text, request.language)
    # The body has a line of its own.
    for each in sorted(clauses, key=lambda each: bool(cues.sensations(each, request.language))):
        words = keywords(each, request.language)
        new = {word for word in words if word not in said}
        adds = len(new) >= (fewest if new == words else 1)
        # The guard would take "my wife" for Zhiyin's own.
        reported = phrases.turned(each, request.language)
        if adds and set(reviewer.faults(reported, request, assessment.cautions)) <= {"language"}:
            return each
    return ""
