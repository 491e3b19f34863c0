"""Writing an export or a backup: whole or not at all, and for its owner's eyes."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from zhiyin.errors import InputError
from zhiyin.settings import CONFIG_FILE, Settings
from zhiyin.store.database import DATABASE_FILE
from zhiyin.store.keys import MASTER_KEY_FILE


def check_targets(settings: Settings, *paths: Path) -> None:
    if len({path.resolve() for path in paths}) < len(paths):
        raise InputError("The data and the keys must go in different files.")
    for path in paths:
        _check_target(path, settings)


def _check_target(path: Path, settings: Settings) -> None:
    target = path.resolve()
    own = target.parent == settings.home.resolve() and target.name.startswith(
        (DATABASE_FILE, MASTER_KEY_FILE, CONFIG_FILE)
    )
    named = (settings.database_url or "").removeprefix("sqlite:///")
    if own or (named and target == Path(named).resolve()):
        raise InputError(f"{path} is one of Zhiyin's own files; choose another name.")
    if target.exists() and not target.is_file():
        raise InputError(f"Cannot write {path}: it is not an ordinary file.")


@contextlib.contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A file that takes the name only once it is complete."""
    target = path.resolve()
    try:
        with tempfile.TemporaryDirectory(prefix=".zhiyin-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
