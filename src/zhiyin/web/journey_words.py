"""The wording that the journey's pages share with the conversation page."""

from functools import cache
from typing import Any

from zhiyin.conversation import wording as turn_wording
from zhiyin.counsel import wording
from zhiyin.counsel.course import LONGEST, SHORTEST, USUAL
from zhiyin.counsel.silence import SILENCE_S
from zhiyin.text.files import read_yaml
from zhiyin.text.language import LANGUAGES, Language

_LENGTHS = {SHORTEST + 2: "short", USUAL: "usual", min(USUAL + 6, LONGEST): "long"}


@cache
def words(language: Language) -> Any:
    return read_yaml("zhiyin.web", f"content/journey.{language}.yaml")


def context(language: Language) -> dict[str, Any]:
    """For a template, with the part that its scripts read as `session_facts`."""
    known = wording.personas(language).values()
    return {
        "w": words(language),
        "personas": sorted(known, key=lambda each: each.id != wording.DEFAULT_PERSONA),
        "lengths": _LENGTHS,
        "session_facts": {
            "words": words(language),
            "silenceSeconds": SILENCE_S,
            "openings": [words(each)["begin_words"] for each in LANGUAGES],
            "waysBack": {each: turn_wording.choices("back_to_session", each)[0] for each in LANGUAGES},
        },
    }
