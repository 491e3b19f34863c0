"""Settings: arguments, then ZHIYIN_* variables, then config.toml in the home, then defaults."""

import difflib
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import platformdirs
import tomlkit
from pydantic import ValidationError

from zhiyin.errors import SettingError, StoreError
from zhiyin.settings.accounts import Accounts
from zhiyin.settings.core import Core
from zhiyin.settings.custody import Custody
from zhiyin.settings.desk import Desk
from zhiyin.settings.kinds import absolute
from zhiyin.settings.kinds import describe as describe
from zhiyin.settings.kinds import is_timezone as is_timezone
from zhiyin.settings.remote import Remote
from zhiyin.settings.workers import Workers

CONFIG_FILE = "config.toml"


class Settings(Desk, Custody, Accounts, Workers, Remote, Core):
    pass


# The hub's own variables are honoured, so that a mirror that is already set up just works.
_HUB_VARIABLES = {"mirror": "HF_ENDPOINT", "offline": "HF_HUB_OFFLINE"}


def from_environment() -> dict[str, str]:
    found = {name: os.environ.get(variable, "") for name, variable in _HUB_VARIABLES.items()}
    for name in Settings.model_fields:
        found[name] = os.environ.get(f"ZHIYIN_{name.upper()}") or found.get(name, "")
    return {name: value for name, value in found.items() if value.strip()}


def ignored_variables() -> list[str]:
    """A line for each ZHIYIN_ variable that is no setting. The environment is shared, so it is no error."""
    names = (name for name in os.environ if name.startswith("ZHIYIN_"))
    known = {f"ZHIYIN_{name.upper()}" for name in Settings.model_fields}
    return [f"{name} is not a setting, so it is ignored." for name in names if name not in known]


def load(**arguments: Any) -> Settings:
    given = from_environment() | {name: value for name, value in arguments.items() if value is not None}
    home = absolute(given.get("home") or platformdirs.user_data_path("zhiyin", False))
    saved = {name: value for name, value in _read_config(home).unwrap().items() if value != ""}
    return validate(saved | given | {"home": home})


def validate(values: Mapping[str, Any]) -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        problem = error.errors()[0]
    cause = problem["msg"].removeprefix("Value error, ")
    if not problem["loc"]:
        raise SettingError(f"Bad setting: {cause}.")
    name = str(problem["loc"][0])
    if problem["type"] == "extra_forbidden":
        near = difflib.get_close_matches(name.lower().removeprefix("zhiyin_"), Settings.model_fields, 1)
        raise SettingError(f"Unknown setting {name!r}." + (f" Did you mean {near[0]!r}?" if near else ""))
    raise SettingError(f"Bad setting {describe(name)}: {cause[0].lower()}{cause[1:]}.")


def save(home: Path, changes: Mapping[str, str | None]) -> None:
    """Change config.toml, keeping the owner's comments and other settings. None removes a setting."""
    config = _read_config(home)
    for name, value in changes.items():
        if value:
            config[name] = value
        else:
            config.pop(name, None)
    write_private(home / CONFIG_FILE, tomlkit.dumps(config))


def write_private(path: Path, text: str) -> None:
    """Replace a file whole, readable by its owner only."""
    try:
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, delete=False) as draft:
            draft.write(text)
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(path)
    except OSError as error:
        raise StoreError(f"Cannot write {path}: {error.strerror}.") from None


def _read_config(home: Path) -> tomlkit.TOMLDocument:
    path = home / CONFIG_FILE
    try:
        return tomlkit.parse(path.read_text(encoding="utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return tomlkit.document()
    except OSError as error:
        raise SettingError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise SettingError(f"{path} is not UTF-8 text; save it again as UTF-8.") from None
    except tomlkit.exceptions.TOMLKitError as error:
        raise SettingError(f"{path} is not valid TOML: {error}.") from None
