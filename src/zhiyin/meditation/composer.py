"""A whole personal meditation from written lines, with no model."""

import random
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from zhiyin.meditation import graph, timing
from zhiyin.meditation.contracts import (
    Assessment,
    Block,
    Caution,
    Concept,
    Mood,
    Part,
    Plan,
    Request,
    Segment,
    Target,
    Tone,
)
from zhiyin.meditation.wording import Depth, Line, Pause, Tag, barred_tags, frame, mentions_breath
from zhiyin.text.language import Language
from zhiyin.voice.pace import speaking_seconds

# Before they are fitted to the time there is.
_PAUSE_SECONDS: dict[Pause, float] = {"beat": 2.0, "short": 4.5, "medium": 8.0, "long": 13.0}
_SETTLING_PAUSE = 1.5
# The share of a part that is speech, at most. The core is the quietest.
_SPOKEN = {Part.OPENING: 0.68, Part.CORE: 0.5, Part.INTEGRATION: 0.54, Part.CLOSING: 0.62}
# Below this share, re-anchoring lines are added.
_LEAST_SPOKEN = 0.41
_SECONDS_BETWEEN_ANCHORS = 100
_LONGEST_SLOT_SECONDS = 7.0
_SLOT = re.compile(r"\{(\w+)\}")
_UNSPEAKABLE = re.compile(r'[{}\[\]()<>（）【】《》「」“”"*_#`|\\\x00-\x1f]')


def settling(language: Language) -> list[Segment]:
    """The first segments of every script: the same for everyone, so that they can be recorded ahead."""
    lines = frame(language)["settling"]
    return [Segment(part=Part.OPENING, text=line.say[0], pause_s=_SETTLING_PAUSE) for line in lines]


def grounding(language: Language) -> str:
    """For someone who is given a referral in place of a meditation."""
    return ("" if language == "zh" else " ").join(line.say[0] for line in frame(language)["grounding"])


def write(
    plan: Plan, request: Request, assessment: Assessment, concept: Concept, seed: str = ""
) -> list[list[Segment]]:
    """The segments of each block, with their pauses set. The first block starts with `settling`."""
    writer = _Writer(plan, request, assessment, concept, seed)
    blocks = list(enumerate(plan.blocks))
    written = {index: writer.around(block) for index, block in blocks if block.part is not Part.CORE}
    # In a short meditation the words that must be said can overrun their part, and the core gives way.
    left = sum(block.seconds for block in plan.blocks)
    left -= sum(timing.length(segments, request.language) for segments in written.values())
    core = [(index, block) for index, block in blocks if block.part is Part.CORE]
    for position, (index, block) in enumerate(core):
        share = block.seconds / sum(later.seconds for _, later in core[position:])
        written[index] = writer.core(block.model_copy(update={"seconds": left * share}), position)
        left -= timing.length(written[index], request.language)
    return [written[index] for index, _ in blocks]


@dataclass(frozen=True)
class _Worded:
    text: str
    line: Line
    seconds: float


class _Writer:
    def __init__(
        self, plan: Plan, request: Request, assessment: Assessment, concept: Concept, seed: str
    ) -> None:
        self.language = request.language
        self.frame = frame(request.language)
        self.cautions = {*assessment.cautions, *concept.contraindications}
        self.barred = barred_tags(self.cautions)
        self.trauma = Caution.TRAUMA in self.cautions
        self.target = concept.target
        self.asleep = concept.target is Target.SLEEP
        self.mood = Mood.NEUTRAL if assessment.emotion is Mood.UNRECOGNISED else assessment.emotion
        self.longest = timing.longest_pause(self.cautions, sum(block.seconds for block in plan.blocks) / 60)
        self.random = random.Random(seed)
        self.said: set[str] = set()
        self.slots = {
            "name": self._speakable([request.name]),
            "situation": self._speakable([assessment.situation]),
            "thought": self._speakable(assessment.thoughts),
            "sensation": self._speakable(assessment.sensations),
        }
        self.bridges = self._shuffled("bridges.sleep" if self.asleep else "bridges")
        self.anchors = self._shuffled("anchors.sleep" if self.asleep else "anchors")

    def around(self, block: Block) -> list[Segment]:
        lines = [line for passage in self._passages(block.part) for line in self.frame[passage]]
        if block.part is not Part.OPENING:
            return self._fill(block, lines, self._without())
        fixed = settling(self.language)
        rest = block.model_copy(update={"seconds": block.seconds - timing.length(fixed, self.language)})
        # After trauma, what happened is acknowledged here, once, and not brought up again.
        return fixed + self._fill(rest, lines, self._without() | {"situation": self.slots["situation"]})

    def core(self, block: Block, position: int) -> list[Segment]:
        lines = graph.techniques()[block.technique].wording[self.language].lines
        if position and self.bridges:
            lines = (self.bridges.pop(), *lines)
        # Heard in every technique, their own name and words would begin to sound like a form letter.
        return self._fill(
            block, lines, self._without("situation", "name") if position % 2 else self._without()
        )

    def _passages(self, part: Part) -> list[str]:
        needs_help = self.trauma or Caution.SEVERE_DEPRESSION in self.cautions
        if part is Part.OPENING:
            feeling = "trauma" if self.trauma else "sleep" if self.asleep else self.mood
            posture = "posture.sleep" if self.asleep else "posture"
            return [f"opening.{feeling}", posture, f"intention.{self.target}"]
        if self.asleep:
            # The word about help comes early, so that the last thing heard is restful.
            if part is Part.INTEGRATION:
                return ["help.sleep"] * needs_help + ["integration.sleep"]
            return ["closing.sleep"]
        if part is Part.INTEGRATION:
            feeling = "trauma" if self.trauma else self.mood
            return ["gathering", f"integration.{feeling}", f"taking_along.{self.target}", "onward"]
        return ["returning", *["help"] * needs_help, f"closing.{self.mood}"]

    def _fill(self, block: Block, lines: Iterable[Line], slots: Mapping[str, str]) -> list[Segment]:
        worded = [each for line in lines if (each := self._word(line, slots))]
        wanted = 0
        if block.part is Part.CORE and self.cautions & timing.NEEDS_COMPANY:
            wanted = int(block.seconds / _SECONDS_BETWEEN_ANCHORS)
        anchors = [each for _ in range(wanted) for each in self._anchor()]
        chosen = _select(worded, block.seconds * _SPOKEN[block.part] - _speech(anchors))
        if block.part in (Part.CORE, Part.INTEGRATION):
            while self.anchors and _speech(chosen + anchors) < block.seconds * _LEAST_SPOKEN:
                anchors += self._anchor()
        segments = [
            _segment(each, block.part, block.tone, block.technique) for each in _weave(chosen, anchors)
        ]
        self.said.update(segment.text for segment in segments)
        return timing.fit(segments, block.seconds, self.language, longest=self.longest)

    def _word(self, line: Line, slots: Mapping[str, str]) -> _Worded | None:
        variants = () if line.tags & self.barred else line.say
        usable = [text for text in variants if all(slots[slot] for slot in _SLOT.findall(text))]
        most_personal = max((len(_SLOT.findall(text)) for text in usable), default=0)
        usable = [text for text in usable if len(_SLOT.findall(text)) == most_personal]
        template = self.random.choice(usable) if usable else line.plain
        text = _SLOT.sub(lambda slot: slots[slot[1]], template)
        if not text or text in self.said:
            return None
        return _Worded(text, line, speaking_seconds(text, self.language))

    def _anchor(self) -> list[_Worded]:
        worded = self._word(self.anchors.pop(), {}) if self.anchors else None
        return [worded] if worded else []

    def _shuffled(self, passage: str) -> list[Line]:
        return self.random.sample(self.frame[passage], len(self.frame[passage]))

    def _without(self, *unwanted: str) -> dict[str, str]:
        unwanted += ("situation", "thought", "sensation") * self.trauma
        return {slot: "" if slot in unwanted else words for slot, words in self.slots.items()}

    def _speakable(self, candidates: Iterable[str]) -> str:
        """The first of the person's phrases that is short enough to say, and safe to say to them."""
        for candidate in candidates:
            words = " ".join(_UNSPEAKABLE.sub(" ", candidate).split()).strip(" .,;:!?…。，；：！？、~～")
            too_long = len(words) > 100 or speaking_seconds(words, self.language) > _LONGEST_SLOT_SECONDS
            if words and not too_long and not (Tag.BREATH in self.barred and mentions_breath(words)):
                return words
        return ""


def _speech(worded: Iterable[_Worded]) -> float:
    return sum(each.seconds for each in worded)


def _select(worded: Sequence[_Worded], seconds: float) -> list[_Worded]:
    """Every essential line, then the others, by depth and in order, until one does not fit."""
    by_depth = sorted(worded, key=lambda each: get_args(Depth).index(each.line.depth))
    kept = set()
    for each in by_depth:
        seconds -= each.seconds
        if seconds < 0 and each.line.depth != "essential":
            break
        kept.add(each)
    return [each for each in worded if each in kept]


def _weave(lines: Sequence[_Worded], anchors: Sequence[_Worded]) -> list[_Worded]:
    """Spreads the anchors over the longer silences, where they interrupt no instruction."""
    gaps = [index for index, each in enumerate(lines[:-1]) if each.line.pause == "long"]
    if len(gaps) < len(anchors) or not gaps:
        gaps = [index for index, each in enumerate(lines) if each.line.pause in ("medium", "long")]
    gaps = gaps or [len(lines) - 1]
    woven = list(lines)
    for count, anchor in reversed(list(enumerate(anchors))):
        woven.insert(gaps[int((count + 0.5) * len(gaps) / len(anchors))] + 1, anchor)
    return woven


def _segment(worded: _Worded, part: Part, tone: Tone, technique: str) -> Segment:
    pause = _PAUSE_SECONDS[worded.line.pause]
    return Segment(part=part, text=worded.text, pause_s=pause, tone=tone, technique=technique)
