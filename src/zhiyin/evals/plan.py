"""What a run is to do, as pieces that are each recorded whole or not at all."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from zhiyin.errors import InputError
from zhiyin.evals import suites, thought_records
from zhiyin.evals.clients import clients
from zhiyin.evals.players import Player
from zhiyin.evals.records import CLIENTS, FITNESS, JUDGE, Arm, Grade, Record
from zhiyin.text.language import LANGUAGES, Language

PARTS = (FITNESS, thought_records.KIND, *suites.NAMES, CLIENTS)


@dataclass(frozen=True)
class Plan:
    players: Sequence[Player]
    parts: Sequence[str] = PARTS
    arms: Sequence[Arm] = tuple(Arm)
    languages: Sequence[Language] = LANGUAGES
    # All of them, if none is named.
    clients: Sequence[str] = ()
    sessions: int = 3
    turns: int = 16
    # Of each suite's cases in each language.
    limit: int | None = None
    client: Player | None = None
    judge: Player | None = None

    def __post_init__(self) -> None:
        names = [each.name for each in self.players]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise InputError(f"Two models are called {twice}; name them apart in a --models file.")
        for role, player in (("client", self.client), ("judge", self.judge)):
            if player and not player.has_model:
                raise InputError(f"Guided mode cannot be the {role}; name a model.")
        if not any(any(self.pieces(each)) for each in self.players):
            raise InputError("That leaves nothing to run: the bare arm and the fitness check need a model.")

    def pieces(self, player: Player) -> Iterator[Record]:
        """Blank records. An arm's cases come together, so that a run that is cut short has whole arms."""
        if FITNESS in self.parts and player.has_model:
            yield Record(kind=FITNESS, case=FITNESS, language="en", model=player.name)
        for arm in self.arms:
            for kind in (each for each in PARTS[1:] if each in self.parts and _applies(each, arm, player)):
                for language in self.languages:
                    known = list(editions(kind, language))
                    for case in (self.clients or known) if kind == CLIENTS else known[: self.limit]:
                        edition = editions(kind, language)[case]
                        yield Record(
                            kind=kind,
                            case=case,
                            language=language,
                            model=player.name,
                            arm=arm,
                            edition=edition,
                        )

    def pairs(self) -> Iterator[Record]:
        """For the judge: each model inside, against its other arms and against the first model inside."""
        if not self.judge:
            return
        first, context = self.players[0].name, self.judge.endpoint and self.judge.endpoint.context
        for player in self.players:
            courses = [each for each in self.pieces(player) if each.kind == CLIENTS]
            for own in (each for each in courses if each.arm is Arm.INSIDE):
                rivals = [(player.name, arm) for arm in self.arms if _applies(CLIENTS, arm, player)]
                for model, arm in dict.fromkeys([*rivals, (first, Arm.INSIDE)]):
                    if (model, arm) != (own.model, own.arm):
                        grade = Grade(rival_model=model, rival_arm=arm, orders=[])
                        changes = {"kind": JUDGE, "grade": grade, "edition": f"{own.edition} {context}"}
                        yield own.model_copy(update=changes, deep=True)


def _applies(kind: str, arm: Arm, player: Player) -> bool:
    if arm is Arm.BARE:
        return player.has_model and kind != thought_records.KIND
    return arm is Arm.INSIDE or kind == CLIENTS


@cache
def editions(kind: str, language: Language) -> dict[str, str]:
    """By case, a digest of what it sends."""
    if kind == CLIENTS:
        sent = {name: each.model_dump_json() for name, each in clients(language).items()}
    elif kind == thought_records.KIND:
        sent = {name: each.sent for name, each in thought_records.exercises(language).items()}
    else:
        sent = {name: each.sent for name, each in suites.cases(kind, language).items()}
    return {name: hashlib.sha256(text.encode()).hexdigest()[:10] for name, text in sent.items()}
