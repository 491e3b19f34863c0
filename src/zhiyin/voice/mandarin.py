"""Mandarin, by Kokoro."""

import json
import re
from pathlib import Path

import cn2an
import numpy as np
from misaki.transcription import pinyin_to_ipa

from zhiyin.text.language import HAN
from zhiyin.voice import pinyin, runtime
from zhiyin.voice.sound import Samples, silence, stretched

# Asked for less than about 0.9, Kokoro puts a stray "yi" before the sentence. So it is slowed afterwards.
_SPEED, _STRETCH = 0.96, 1.2
_STYLE_SIZE = 256
_PIECE = re.compile(rf"(?P<han>(?:{HAN.pattern})+)|(?P<latin>[A-Za-zÀ-ɏ][A-Za-zÀ-ɏ' -]*)|[.,;:!?。]")
# Kokoro's own symbols for the tones, the buzzed vowel of 是 and 四, and English diphthongs.
_MANDARIN_SYMBOLS = {"˧˩˧": "↓", "˧˥": "↗", "˥˩": "↘", "˥": "→", "ɻ\u0329": "ɨ", "ɹ\u0329": "ɨ", "\u032f": ""}
_ENGLISH_SYMBOLS = {"eɪ": "A", "aɪ": "I", "oʊ": "O", "aʊ": "W", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ", "ː": ""}
_NUMBERS = (
    (r"(?<=\d),(?=\d{3}(?!\d))", ""),
    (r"(?<!\d)(\d{1,2}):00(?!\d)", r"\1点"),
    (r"(?<!\d)(\d{1,2}):0(\d)(?!\d)", r"\1点零\2分"),
    (r"(?<!\d)(\d{1,2}):(\d\d)(?!\d)", r"\1点\2分"),
    (r"(?<![\d-])(\d{1,2})-(\d{1,2})(?![\d-])", r"\1到\2"),
    (r"(?<=\d)-(?=\d)", " "),
    (r"(?<![\d.第])2(?= ?[个天次周年岁只位点遍口下场份小分秒])", "两"),
)
# Phone numbers, and the likes of 996, are read a digit at a time.
_DIGIT_BY_DIGIT = re.compile(
    r"(?<![\d.])(?:\d{5,}|0\d+|996|985|211|11[09]|120)(?![\d.]| ?[元块万人个字分天年米])"
)
_DIGITS = str.maketrans("0123456789", "零一二三四五六七八九")


class Mandarin:
    def __init__(self, style: Path, tokenizer: Path, model: Path) -> None:
        # One style for each length of utterance.
        self._styles = np.fromfile(style, np.float32).reshape(510, 1, _STYLE_SIZE)
        self._ids: dict[str, int] = json.loads(tokenizer.read_text(encoding="utf-8"))["model"]["vocab"]
        self._session = runtime.session(model)

    def say(self, utterance: str, pace: float) -> Samples:
        ids = [self._ids[each] for each in phonemes(utterance) if each in self._ids]
        most = len(self._styles)
        pieces = [self._run(ids[at : at + most]) for at in range(0, len(ids), most)]
        return stretched(np.concatenate([silence(0), *pieces]), _STRETCH / pace)

    def _run(self, ids: list[int]) -> Samples:
        inputs = {
            "input_ids": np.array([[0, *ids, 0]], np.int64),
            "style": self._styles[len(ids) - 1],
            "speed": np.array([_SPEED], np.float32),
        }
        return np.asarray(self._session.run(None, inputs)[0], np.float32).ravel()


def phonemes(utterance: str) -> str:
    said = ""
    for piece in _PIECE.finditer(spelt_out(utterance)):
        if piece["han"]:
            words = (
                "".join("".join(pinyin_to_ipa(each)[0]) for each in word) for word in pinyin.words(piece[0])
            )
            said += " " + _replaced(" ".join(words), _MANDARIN_SYMBOLS)
        elif piece["latin"]:
            said += " " + _replaced(runtime.english_phonemes(piece[0].strip(), "en-us"), _ENGLISH_SYMBOLS)
        elif said:
            said += piece[0].replace("。", ".")
    return said.strip()


def spelt_out(text: str) -> str:
    """With its numbers in characters."""
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    for pattern, replacement in _NUMBERS:
        text = re.sub(pattern, replacement, text)
    text = _DIGIT_BY_DIGIT.sub(lambda found: found[0].translate(_DIGITS), text)
    # cn2an warns, quoting the text, about other scripts' digits and about numbers that it finds too long.
    text = re.sub(r"\d{13,}", lambda found: found[0].translate(_DIGITS), text)
    return str(cn2an.transform(text, "an2cn")) if re.search("[0-9]", text) else text


def _replaced(text: str, symbols: dict[str, str]) -> str:
    for old, new in symbols.items():
        text = text.replace(old, new)
    return text
