"""English, by a Piper voice."""

import json
import re
from pathlib import Path

from zhiyin.text.language import HAN
from zhiyin.voice import runtime
from zhiyin.voice.sound import Samples, resampled

_LENGTH_SCALE = 1.25
_CHINESE = re.compile(f"((?:{HAN.pattern})+)")


class English:
    def __init__(self, config: Path, model: Path) -> None:
        from piper import PiperConfig, PiperVoice

        self._config = PiperConfig.from_dict(json.loads(config.read_text(encoding="utf-8")))
        self._voice = PiperVoice(runtime.session(model), self._config)

    def phonemes(self, utterance: str) -> str:
        pieces = []
        for piece in filter(str.strip, _CHINESE.split(utterance.replace("。", "."))):
            if HAN.match(piece):
                from zhiyin.voice.pinyin import anglicised

                pieces.append(anglicised(piece))
            else:
                # eSpeak would say the name of a mark that follows no word.
                marks, words = re.split(r"(?<![^.,;:!?])(?![.,;:!?])", piece.strip(), maxsplit=1)
                pieces += [marks, runtime.english_phonemes(words, self._config.espeak_voice)]
        return re.sub(r" +(?=[.,;:!?])", "", " ".join(filter(None, pieces)))

    def say(self, utterance: str, pace: float) -> Samples:
        from piper import SynthesisConfig

        # Piper would log any phoneme that it does not know.
        known = [each for each in self.phonemes(utterance) if each in self._config.phoneme_id_map]
        manner = SynthesisConfig(length_scale=_LENGTH_SCALE / pace)
        audio = self._voice.phoneme_ids_to_audio(self._voice.phonemes_to_ids(known), manner)
        return resampled(audio, self._config.sample_rate)
