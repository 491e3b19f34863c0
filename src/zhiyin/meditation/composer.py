"""A whole personal meditation from written lines, with no model."""

import random
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from zhiyin.meditation import graph, timing
from zhiyin.meditation.contracts import (
    NEEDS_HELP,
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
_PAUSE_SECONDS: dict[Pause, float] = {"beat": 2.0, "short": 3.5, "medium": 7.5, "long": 15.0}
_SETTLING_PAUSE = 1.5
# The share of a part that is speech, at most. The core is the quietest.
_SPOKEN = {Part.OPENING: 0.68, Part.CORE: 0.46, Part.INTEGRATION: 0.54, Part.CLOSING: 0.66}
# Below this share, re-anchoring lines are added.
_LEAST_SPOKEN = 0.41
# Above this share it would sound hurried, so a part takes more time than was planned.
_MOST_SPOKEN = 0.75
# Silence is better spent in the core, once there is something to practise.
_LONGEST_OPENING_PAUSE = 6.0
_SECONDS_BETWEEN_ANCHORS = 100
_LONGEST_SLOT_SECONDS = 7.0
# Below this, a history of panic is only a caution.
_PANIC_INTENSITY = 7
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
    # The core takes up whatever the other parts have over or under their time.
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
        self.panicking = Caution.PANIC in self.cautions and assessment.intensity >= _PANIC_INTENSITY
        self.panicking &= assessment.emotion is Mood.ANXIETY
        self.target = concept.target
        self.asleep = concept.target is Target.SLEEP
        self.mood = Mood.NEUTRAL if assessment.emotion is Mood.UNRECOGNISED else assessment.emotion
        self.longest = timing.longest_pause(self.cautions, sum(block.seconds for block in plan.blocks) / 60)
        self.random = random.Random(seed)
        self.said: set[str] = set()
        self.slots = {
            "name": self._speakable([request.name]),
            "situation": self._speakable([assessment.situation]),
            "words": self._speakable(() if self.trauma else [assessment.words]),
            "thought": self._speakable(() if self.trauma else assessment.thoughts),
            "sensation": self._speakable(() if self.trauma else assessment.sensations),
        }
        self.bridges = self._shuffled("bridges.sleep" if self.asleep else "bridges")
        self.anchors = self._shuffled("anchors.sleep" if self.asleep else "anchors")

    def around(self, block: Block) -> list[Segment]:
        lines = [line for passage in self._passages(block.part) for line in self.frame[passage]]
        if block.part is not Part.OPENING:
            return self._fill(block, self._words(lines, self.slots))
        fixed = settling(self.language)
        rest = block.model_copy(update={"seconds": block.seconds - timing.length(fixed, self.language)})
        return fixed + self._fill(rest, self._words(lines, self.slots))

    def core(self, block: Block, position: int) -> list[Segment]:
        lines = graph.techniques()[block.technique].wording[self.language].lines
        slots = dict(self.slots)
        # Heard in every technique, their own name and words would begin to sound like a form letter.
        if position % 2:
            slots.update(name="", situation="")
        # A technique would have them dwell on it. In trauma or panic it is only acknowledged.
        if self.trauma or self.panicking:
            slots.update(situation="")
        if position:
            lead_in = [self.bridges.pop()] if self.bridges else []
        else:
            lead_in = list(self.frame["way_out"]) if self.trauma else []
        return self._fill(block, self._words(lead_in, self.slots) + self._words(lines, slots))

    def _passages(self, part: Part) -> list[str]:
        needs_help = not self.cautions.isdisjoint(NEEDS_HELP)
        if part is Part.OPENING:
            awake = "panic" if self.panicking else self.mood
            feeling = "trauma" if self.trauma else "sleep" if self.asleep else awake
            posture = "posture.sleep" if self.asleep else "posture"
            return ["heard", f"opening.{feeling}", posture, f"intention.{self.target}"]
        if self.asleep:
            # The word about help comes early, so that the last thing heard is restful.
            if part is Part.INTEGRATION:
                return ["help.sleep"] * needs_help + ["integration.sleep"]
            return ["closing.sleep"]
        if part is Part.INTEGRATION:
            feeling = "trauma" if self.trauma else self.mood
            return ["gathering", f"integration.{feeling}", f"taking_along.{self.target}", "onward"]
        return ["returning", *["help"] * needs_help, f"closing.{self.mood}"]

    def _fill(self, block: Block, worded: Sequence[_Worded]) -> list[Segment]:
        wanted = 0
        if block.part is Part.CORE and self.cautions & timing.NEEDS_COMPANY:
            wanted = int(block.seconds / _SECONDS_BETWEEN_ANCHORS)
        anchors = [each for _ in range(wanted) for each in self._anchor()]
        # On the way into sleep, the talking does not pick up again after the core.
        like = Part.CORE if self.asleep and block.part is not Part.OPENING else block.part
        chosen = _select(worded, block.seconds * _SPOKEN[like] - _speech(anchors))
        if block.seconds > _SECONDS_BETWEEN_ANCHORS and (block.part is Part.CORE or self.asleep):
            while self.anchors and _speech(chosen + anchors) < block.seconds * _LEAST_SPOKEN:
                anchors += self._anchor()
        segments = [
            _segment(each, block.part, block.tone, block.technique) for each in _weave(chosen, anchors)
        ]
        self.said.update(segment.text for segment in segments)
        seconds = max(block.seconds, _speech(chosen + anchors) / _MOST_SPOKEN)
        longest = _LONGEST_OPENING_PAUSE if block.part is Part.OPENING else self.longest
        return timing.fit(segments, seconds, self.language, longest=longest)

    def _words(self, lines: Iterable[Line], slots: Mapping[str, str]) -> list[_Worded]:
        return [each for line in lines if (each := self._word(line, slots))]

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
        return self._words([self.anchors.pop()], {}) if self.anchors else []

    def _shuffled(self, passage: str) -> list[Line]:
        return self.random.sample(self.frame[passage], len(self.frame[passage]))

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
    count = 0
    for each in by_depth:
        seconds -= each.seconds
        if seconds < 0 and each.line.depth != "essential":
            break
        count += 1
    while 0 < count < len(by_depth) and _hangs(by_depth[count - 1], by_depth[count]):
        count -= 1
    kept = by_depth[:count]
    return [each for each in worded if each in kept]


def _hangs(last: _Worded, following: _Worded) -> bool:
    return following.line.completes and following.line.depth == last.line.depth


def _weave(lines: Sequence[_Worded], anchors: Sequence[_Worded]) -> list[_Worded]:
    """Spreads the anchors over the longer silences, where they interrupt no instruction."""
    breaks = [index for index, following in enumerate(lines[1:]) if not following.line.completes]
    gaps = [index for index in breaks if lines[index].line.pause == "long"]
    if len(gaps) < len(anchors):
        gaps = [index for index in breaks if lines[index].line.pause in ("medium", "long")]
    gaps = gaps or [len(lines) - 1]
    woven = list(lines)
    for count, anchor in reversed(list(enumerate(anchors))):
        woven.insert(gaps[int((count + 0.5) * len(gaps) / len(anchors))] + 1, anchor)
    return woven


def _segment(worded: _Worded, part: Part, tone: Tone, technique: str) -> Segment:
    pause = _PAUSE_SECONDS[worded.line.pause]
    return Segment(part=part, text=worded.text, pause_s=pause, tone=tone, technique=technique)
