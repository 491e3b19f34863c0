"""Putting lines together into a reply that this conversation hasn't had."""

import random
from collections.abc import Iterable

from zhiyin.companion.state import Talk
from zhiyin.companion.wording import Line, Wording


class Draft:
    """One attempt at a reply. A first attempt takes the freshest lines; later ones take any."""

    def __init__(self, wording: Wording, talk: Talk, chance: random.Random, *, freshest: bool) -> None:
        self.sentences: list[str] = []
        self.used: list[str] = []
        self.answers: dict[str, str] = {}
        self._pools = wording.pools
        self._said = {line: at for at, line in enumerate(talk.lines_said)}
        self._chance = chance
        self._freshest = freshest

    def say(self, pool: str, **slots: str) -> None:
        lines = [line for line in self._pools[pool] if line.id not in self.used]
        self._chance.shuffle(lines)
        self.add(
            min(lines, key=lambda line: self._said.get(line.id, -1)) if self._freshest else lines[0], **slots
        )

    def say_new(self, pools: Iterable[str], **slots: str) -> bool:
        """Say a line not said before, from the first pool that has one."""
        for pool in pools:
            if fresh := [line for line in self._pools[pool] if line.id not in self._said]:
                # A situation's questions are written gentlest first.
                self.add(fresh[0] if pool.endswith("/ask") else self._chance.choice(fresh), **slots)
                return True
        return False

    def said_lately(self, pool: str, lines: int) -> bool:
        since = max(len(self._said) - lines, 0)
        return any(self._said.get(line.id, -1) >= since for line in self._pools[pool])

    def recap(self, situation: str) -> str:
        return self._pools[f"{situation}/recap"][0].text

    def add(self, line: Line, **slots: str) -> None:
        self.sentences.append(line.text.format(**slots) if slots else line.text)
        self.used.append(line.id)
        self.answers = line.choices
