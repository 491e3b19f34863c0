"""How long words take to say, without saying them."""

import re
from collections.abc import Mapping

from zhiyin.text.language import HAN, Language

# A tone is a small change of pace.
TONES: Mapping[str, float] = {"gentle": 1.0, "steady": 1.04, "warm": 0.98, "drowsy": 0.93}
SENTENCE_GAP_S = 0.8
CLAUSE_GAP_S = 0.45

_INNER_STOP = re.compile(r"[。！？]+(?=\W*\w)|[.!?]+(?=\W*\s\W*\w)")
_INNER_CLAUSE = re.compile(r"[,;:，；：、—…]+(?=\W*\w)")
_COUNTED = (HAN, re.compile("[A-Za-z]"), re.compile(r"\d"), _INNER_CLAUSE, _INNER_STOP)
# Seconds for the line itself, then for each thing counted. Fitted to the default voices.
_SECONDS: dict[Language, tuple[float, ...]] = {
    "zh": (0.04, 0.255, 0.08, 0.35, 0.16, 0.04 + SENTENCE_GAP_S),
    "en": (0.4, 0.35, 0.082, 0.45, 0.65, 0.4 + SENTENCE_GAP_S),
}


def speaking_seconds(text: str, language: Language) -> float:
    """In the gentle tone, with the breaths between its clauses and sentences."""
    counts = [len(pattern.findall(text)) for pattern in _COUNTED]
    line, *each = _SECONDS[language]
    spoken = sum(count * seconds for count, seconds in zip(counts, each, strict=True))
    return line + spoken if spoken else 0.0
