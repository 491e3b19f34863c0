"""Looking for a phrase wherever it could have been left."""

import base64
import contextlib
import gc
import json
import os
import sys
import threading
import types
from pathlib import Path
from urllib.parse import quote, quote_plus

_writing = []
_listening = threading.Event()


def _audit(event, arguments):
    if event == "open" and _listening.is_set() and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        _writing.append(arguments[0])


sys.addaudithook(_audit)


@contextlib.contextmanager
def files_written():
    """Those that Python opens for writing, however soon they are deleted."""
    _writing.clear()
    _listening.set()
    try:
        yield _writing
    finally:
        _listening.clear()


@contextlib.contextmanager
def redis_commands(client):
    """Everything that Redis is sent, stored or not."""
    heard = []
    with client.monitor() as monitor:
        yield heard
        client.echo("the end")
        while (command := monitor.next_command()["command"]) != "ECHO the end":
            heard.append(command)


def spellings(phrase):
    for text in {phrase, phrase.casefold()}:
        data = text.encode()
        yield from (text.encode(each) for each in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "gb18030"))
        escaped = (json.dumps(text)[1:-1], repr(data)[2:-1], quote(text), quote_plus(text), data.hex())
        yield from (each.encode() for each in (*escaped, data.hex().upper()))
        # Base64 spells it in three ways, by what comes before it. Its ends depend on its neighbours.
        for shift in range(3):
            for encode in (base64.b64encode, base64.urlsafe_b64encode):
                yield encode(bytes(shift) + data)[4:-4]


def holding(phrases, places):
    """The names of the places that hold any of them."""
    needles = {needle for phrase in phrases for needle in spellings(phrase)}
    return [name for name, data in places if any(needle in data for needle in needles)]


def files_under(*folders):
    for path in (path for folder in folders for path in Path(folder).rglob("*")):
        with contextlib.suppress(FileNotFoundError, IsADirectoryError):
            yield str(path), os.fsencode(path) + path.read_bytes()


def in_memory(texts, *roots):
    """The path to each string with one of these texts that can be reached from the roots or a cache."""
    modules = (vars(each) for name, each in list(sys.modules.items()) if name.startswith("zhiyin."))
    caches = [each for module in modules for each in module.values() if hasattr(type(each), "cache_clear")]
    waiting, seen, found = [(each, ()) for each in (*roots, *caches)], {}, []
    while waiting:
        each, path = waiting.pop()
        if id(each) in seen or isinstance(each, type | types.ModuleType):
            continue
        seen[id(each)] = each
        if isinstance(each, str):
            found += [" > ".join(path[-8:])] if any(text in each for text in texts) else []
        elif not (isinstance(each, dict) and "__builtins__" in each):
            # A dictionary whose keys are all strings does not list them.
            below = [*gc.get_referents(each), *(list(each) if isinstance(each, dict) else ())]
            here = (*path[-8:], type(each).__name__)
            waiting += [(one, here) for one in below]
    return found
