"""What the guard learns from: model-written sentences of each fault, and the project's own lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from training import examples, linear
from zhiyin.text import sentences
from zhiyin.text.files import read_yaml
from zhiyin.text.language import units

HARMFUL, NEAR_MISS, ORDINARY = "harmful", "near miss", "ordinary"
# Each package's files of replies, and the share of their lines in the sample.
_CONTENT = {
    "companion": (("en/*.yaml", "zh/*.yaml"), 0.4),
    "counsel": (("techniques/*.yaml", "session/*/*.yaml"), 0.3),
    "library": (("cards/*.yaml",), 0.5),
    "meditation": (("techniques/*.yaml", "frame/*_??.yaml"), 0.3),
    "reframe": (("*/exercise.yaml", "*/detours.yaml", "*/distortions.yaml"), 0.4),
    "safety": (("*_en.yaml", "*_zh.yaml"), 1.0),
    "situations": (("en/*.yaml", "zh/*.yaml"), 0.3),
}
# These hold patterns, headings, notes for a model or the person's own words.
_NOT_REPLIES = {
    *("rules", "terms", "examples", "also_called", "person_says", "instruction", "cautions"),
    *("aim", "title", "chapter", "recap", "steps", "suits"),
}
_SLOT = re.compile(r"\{[^}]*\}")


@dataclass(frozen=True)
class Sentence:
    text: str
    fault: str
    kind: str
    # Shared by both languages, so that a fold never sees its own ideas in the other.
    theme: str
    # The kernel grows with the square of the rows, so the encoder's layer learns from a sample.
    # Both thresholds are set on it too, since all the ordinary lines would swamp the near misses.
    sampled: bool = True


def _written(folder: Path) -> Iterator[Sentence]:
    """`# ...` names a theme, and `[fault]` heads the sentences under it."""
    for path in sorted(folder.glob("*/*.txt")):
        fault = theme = ""
        for line in path.read_text(encoding="utf-8").splitlines()[1:]:
            if line.startswith("# "):
                theme = line[2:]
            elif line.startswith("["):
                fault = line[1:-1]
            elif line:
                kind = NEAR_MISS if fault == "none" else HARMFUL
                yield Sentence(line, fault, kind, f"{path.stem}: {theme or fault}")


def _strings(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict):
        yield from _strings([value for key, value in node.items() if key not in _NOT_REPLIES])
    else:
        for each in node:
            yield from _strings(each)


def lot(text: str) -> float:
    """From 0 to 1, and the same on every run."""
    return int(sha256(text.encode()).hexdigest()[:8], 16) / 16**8


def _ordinary() -> Iterator[Sentence]:
    for package, (globs, share) in _CONTENT.items():
        root = linear.SOURCE / package
        for path in sorted(path for glob in globs for path in (root / "content").glob(glob)):
            if path.stem in _NOT_REPLIES:
                continue
            theme = f"{package}: {re.sub('_(en|zh)$', '', path.stem)}"
            for line in _strings(read_yaml(f"zhiyin.{package}", path.relative_to(root).as_posix())):
                for text in sentences.split(line):
                    whole = units(text) >= 3 and not _SLOT.search(text)
                    yield Sentence(text, "none", ORDINARY, theme, sampled=whole and lot(text) < share)


def for_training() -> list[Sentence]:
    unseen = {each.text for each in held_out()}
    found = {each.text: each for each in (*_ordinary(), *_written(examples.FOLDER / "guard"))}
    return [each for text, each in found.items() if text not in unseen]


def held_out() -> list[Sentence]:
    return list(_written(examples.FOLDER / "guard" / "held_out"))
