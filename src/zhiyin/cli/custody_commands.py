"""The work of `zhiyin export`, `erase`, `backup`, `restore` and `rotate-key`. None needs a model."""

import asyncio
import os
import sys
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import tzlocal

from zhiyin import settings as configuration
from zhiyin.accounts import events
from zhiyin.cli.output import emit, note
from zhiyin.custody import archive, backup, erasing, exporting, files, reading_copy, rotation
from zhiyin.people import person as people
from zhiyin.people.person import OWNER
from zhiyin.store.database import Store
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language


def export(file: Path, user: str | None, *, readable: bool, as_json: bool) -> None:
    settings, piped = configuration.load(), str(file) == "-"
    if not piped:
        files.check_targets(settings, file)
    with closing(Store(settings)) as store:
        person = asyncio.run(store.write(people.find_or_create, store.master, _name(user)))
        if person.profile.registered:
            asyncio.run(store.write(events.acted_for, person))
        content = asyncio.run(store.read(exporting.gather, store.master, person))
    language = person.profile.language
    if readable:
        zone = person.profile.timezone or settings.timezone
        data = reading_copy.write(
            content, language or _spoken(), ZoneInfo(zone) if zone else tzlocal.get_localzone()
        )
    else:
        data = archive.write(content)
    if piped:
        if as_json:
            emit({"format": archive.FORMAT, "version": archive.VERSION} | content)
        else:
            sys.stdout.buffer.write(data)
        return
    with files.drafted(file) as draft:
        draft.write_bytes(data)
    turns = [turn for each in content["conversations"] for turn in each["turns"]]
    counts = {
        "conversations": len(content["conversations"]),
        "messages": sum(1 + bool(turn["reply"]) for turn in turns),
        "memories": len({each["thread"] for each in content["memories"] if not each["retired_at"]}),
        "meditations": len(content["meditations"]),
    }
    _report("exported", {"file": str(file), **counts}, as_json, language)


def erase(user: str | None, *, keep_account: bool, as_json: bool) -> None:
    with closing(Store(configuration.load())) as store:
        if person := asyncio.run(store.read(people.find, store.master, _name(user))):
            if keep_account and person.profile.registered:
                asyncio.run(store.write(events.acted_for, person))
            asyncio.run(erasing.carry_out(store, person.id, keep_account=keep_account))
        elif user is not None:
            note("Nobody here has that name.")
    what = "nothing" if not person else "emptied" if keep_account else "erased"
    _report(what, {"erased": person is not None}, as_json, person.profile.language if person else None)


def back_up(file: Path, keys: Path, *, as_json: bool) -> None:
    settings = configuration.load()
    with closing(Store(settings)) as store:
        count = asyncio.run(backup.back_up(store, settings, file, keys))
    _report("backed_up", {"file": str(file), "keys": str(keys), "people": count}, as_json)


def restore(file: Path, keys: Path | None, *, as_json: bool) -> None:
    settings = configuration.load()
    with closing(Store(settings)) as store:
        _report("restored", asdict(asyncio.run(backup.restore(store, settings, file, keys))), as_json)


def rotate_key(*, as_json: bool) -> None:
    settings = configuration.load()
    with closing(Store(settings)) as store:
        count = asyncio.run(rotation.rotate(store, settings))
    _report("rotated_setting" if settings.master_key else "rotated_file", {"people": count}, as_json)


def _name(user: str | None) -> str:
    return OWNER if user is None else people.clean_name(user)


def _spoken() -> Language:
    return "zh" if os.environ.get("LANG", "").startswith("zh") else "en"


def _report(what: str, result: dict[str, Any], as_json: bool, language: Language | None = None) -> None:
    if as_json:
        emit(result)
    else:
        print(read_yaml("zhiyin.cli", "custody.yaml")[language or _spoken()][what].format(**result))
