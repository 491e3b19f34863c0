"""The folder that a run writes to, and resumes from."""

import contextlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from zhiyin.errors import InputError, StoreError
from zhiyin.evals.records import Record
from zhiyin.settings import write_private

T = TypeVar("T", bound=BaseModel)
RECORDS, RUN = "records.jsonl", "run.json"


class Entrant(BaseModel):
    """A model as the report names it. It holds no key."""

    source: str
    price_in: float = 0
    price_out: float = 0


class Conditions(BaseModel):
    """What must be alike for two simulations to be compared."""

    sessions: int
    turns: int
    client: str | None
    judge: str | None


class Run(BaseModel):
    conditions: Conditions | None = None
    models: dict[str, Entrant] = {}
    # Whether the sentence encoder was there.
    encoder: bool | None = None


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.homes = path / ".homes"

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """For one run at a time. The homes that a killed one left are thrown away."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock = FileLock(self.path / ".lock", blocking=False)
            if not (self.path / RUN).exists() and {each.name for each in self.path.iterdir()} - {".lock"}:
                raise InputError(f"{self.path} holds other files; give --out a new or empty folder.")
            lock.acquire()
        except Timeout:
            raise InputError(f"Another evaluation is writing to {self.path}.") from None
        except OSError as error:
            raise InputError(f"Cannot write to {self.path}: {error.strerror}.") from None
        try:
            if not (self.path / RUN).exists():
                self.save(Run())
            shutil.rmtree(self.homes, ignore_errors=True)
            self.homes.mkdir()
            yield
        finally:
            shutil.rmtree(self.homes, ignore_errors=True)
            lock.release()

    def run(self) -> Run:
        try:
            return Run.model_validate_json((self.path / RUN).read_bytes())
        except OSError:
            raise InputError(f"{self.path} holds no evaluation; `zhiyin eval` makes one.") from None
        except ValidationError:
            raise InputError(f"{self.path / RUN} is damaged.") from None

    def save(self, run: Run) -> None:
        write_private(self.path / RUN, run.model_dump_json(indent=1))

    def enter(self, run: Run) -> None:
        """Add to what the folder holds, unless the results could then not be compared."""
        held = self.run()
        if held.encoder not in (None, run.encoder):
            raise self._differs(f"the encoder {'present' if held.encoder else 'missing'}")
        conditions = run.conditions or held.conditions
        if held.conditions and run.conditions:
            was, now = held.conditions, run.conditions
            for name in ("sessions", "turns", "client"):
                if getattr(was, name) != getattr(now, name):
                    raise self._differs(f"--{name} {getattr(was, name) or 'left out'}")
            if was.judge and now.judge and was.judge != now.judge:
                raise self._differs(f"--judge {was.judge}")
            conditions = now.model_copy(update={"judge": now.judge or was.judge})
        for name, entrant in run.models.items():
            if name in held.models and held.models[name].source != entrant.source:
                raise self._differs(f"{held.models[name].source} as {name}")
        self.save(Run(conditions=conditions, models=held.models | run.models, encoder=run.encoder))

    def _differs(self, what: str) -> InputError:
        return InputError(f"{self.path} was run with {what}; do the same, or give --out another folder.")

    def records(self) -> list[Record]:
        return list({each.slot: each for each in self.lines(RECORDS, Record)}.values())

    def lines(self, name: str, kind: type[T]) -> list[T]:
        """A line that a kill cut short is passed over, so its work is done again."""
        found = []
        with contextlib.suppress(FileNotFoundError):
            for line in (self.path / name).read_bytes().split(b"\n"):
                with contextlib.suppress(ValidationError):
                    found.append(kind.model_validate_json(line))
        return found

    def append(self, name: str, item: BaseModel) -> None:
        try:
            with (self.path / name).open("a+b") as file:
                file.seek(max(file.tell() - 1, 0))
                torn = file.read(1) not in (b"", b"\n")
                file.write(b"\n" * torn + item.model_dump_json(exclude_defaults=True).encode() + b"\n")
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise StoreError(f"Cannot write {self.path / name}: {error.strerror}.") from None
