"""How long words take to say, without saying them."""

from zhiyin.text.language import HAN, Language

_WORDS_A_SECOND = 2.1
_CHARACTERS_A_SECOND = 3.3


def speaking_seconds(text: str, language: Language) -> float:
    if language == "zh":
        return len(HAN.findall(text)) / _CHARACTERS_A_SECOND
    return len(text.split()) / _WORDS_A_SECOND
