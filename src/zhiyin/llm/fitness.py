"""The result of a model's fitness check, and remembering it for a model file."""

import hashlib
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError, computed_field

from zhiyin.settings import write_private


class Check(BaseModel):
    name: Literal["judging", "language", "tone"]
    passed: bool
    detail: str


class Fitness(BaseModel):
    checks: list[Check] = []
    # Set when the model could not be reached, which is no verdict on it.
    error: str | None = None
    tokens_per_s: float | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        return bool(self.checks) and self.error is None and all(check.passed for check in self.checks)

    @property
    def faults(self) -> str:
        return self.error or "; ".join(f"{c.name}: {c.detail}" for c in self.checks if not c.passed)


class Verdict:
    """Holds for one model file and one edition of the check; a change to either means sitting it again."""

    def __init__(self, home: Path, file: Path, edition: str) -> None:
        stat = file.stat()
        identity = f"{file} {stat.st_size} {stat.st_mtime_ns} {edition}"
        self._path = home / f".fitness-{hashlib.sha256(identity.encode()).hexdigest()[:12]}.json"

    def read(self) -> Fitness | None:
        try:
            return Fitness.model_validate_json(self._path.read_bytes())
        except (OSError, ValidationError):
            return None

    def write(self, fitness: Fitness) -> None:
        write_private(self._path, fitness.model_dump_json())
