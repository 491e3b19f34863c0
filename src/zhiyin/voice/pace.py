"""How long words take to say, without saying them."""

from collections.abc import Mapping

from zhiyin.text.language import HAN, Language

# A tone is a small change of pace.
TONES: Mapping[str, float] = {"gentle": 1.0, "steady": 1.04, "warm": 0.98, "drowsy": 0.93}
SENTENCE_GAP_S = 0.8
CLAUSE_GAP_S = 0.45

_WORDS_A_SECOND = 2.1
_CHARACTERS_A_SECOND = 3.3


def speaking_seconds(text: str, language: Language) -> float:
    if language == "zh":
        return len(HAN.findall(text)) / _CHARACTERS_A_SECOND
    return len(text.split()) / _WORDS_A_SECOND
