"""Putting lines together into a reply that this conversation hasn't had."""

import random
import re
from collections.abc import Callable, Iterable

from zhiyin.companion.state import Talk
from zhiyin.companion.wording import Wording
from zhiyin.situations.lines import Line

_OPENING = re.compile(r"[A-Za-z]+|..")


class Draft:
    """One attempt at a reply. A first attempt takes the freshest lines; later ones take any."""

    def __init__(
        self,
        wording: Wording,
        talk: Talk,
        chance: random.Random,
        *,
        freshest: bool,
        bars: Callable[[str], bool] = lambda _: False,
        elsewhere: Iterable[str] = (),
    ) -> None:
        """`elsewhere`: the lines of their other recent conversations, oldest first."""
        self._elsewhere = {line: at for at, line in enumerate(elsewhere)}
        self._bars = bars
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
        if self._freshest:
            lines.sort(key=lambda line: (self._said.get(line.id, -1), self._stutters(line)))
        self.add(next(filter(self._allowed, lines), lines[0]), **slots)

    def say_new(self, pools: Iterable[str], **slots: str) -> bool:
        """Say a line not said before, from the first pool that has one."""
        # Another day's question is put again only when no pool has a different one.
        for pool in sorted(pools, key=self._all_asked_elsewhere):
            if fresh := [line for line in self._pools[pool] if self._fresh(line)]:
                # A situation's questions are written gentlest first.
                if not pool.endswith("/ask"):
                    self._chance.shuffle(fresh)
                    fresh.sort(key=self._stutters)
                self.add(min(fresh, key=lambda line: self._elsewhere.get(line.id, -1)), **slots)
                return True
        return False

    def said_lately(self, pool: str, lines: int) -> bool:
        since = max(len(self._said) - lines, 0)
        return any(self._said.get(line.id, -1) >= since for line in self._pools[pool])

    def recaps(self, situations: Iterable[str]) -> list[str]:
        """A phrase for each, or none if they have all been summed up before."""
        lines = [self._pools[f"{situation}/recap"][0] for situation in situations]
        if not (any(map(self._fresh, lines)) and all(map(self._allowed, lines))):
            return []
        self.used += [line.id for line in lines]
        return [line.text for line in lines]

    def add(self, line: Line, **slots: str) -> None:
        self.sentences.append(line.text.format(**slots) if slots else line.text)
        self.used.append(line.id)
        self.answers = line.choices

    def _all_asked_elsewhere(self, pool: str) -> bool:
        fresh = filter(self._fresh, self._pools[pool])
        return pool.endswith("/ask") and all(line.id in self._elsewhere for line in fresh)

    def _fresh(self, line: Line) -> bool:
        return line.id not in self._said and line.id not in self.used and self._allowed(line)

    def _allowed(self, line: Line) -> bool:
        return not self._bars(" ".join([line.text, *line.choices]))

    def _stutters(self, line: Line) -> bool:
        """Whether it would begin or end as the sentence before it does."""
        if not self.sentences:
            return False
        before = self.sentences[-1]
        return (
            _OPENING.findall(before)[:1] == _OPENING.findall(line.text)[:1] or before[-4:] == line.text[-4:]
        )
