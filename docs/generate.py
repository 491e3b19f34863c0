"""Rewrite the manual's tables of settings and commands from the code: `uv run python docs/generate.py`."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer
from pydantic.fields import FieldInfo

from zhiyin import cli
from zhiyin.settings import Settings

DOCS = Path(__file__).parent
_GENERATED = re.compile(r"(?<=<!-- generated -->\n).*(?=<!-- end -->)", re.S)
_ON_EVERY_COMMAND = ("user", "as_json")
_TITLES = {
    "Core": "Every installation",
    "Remote": "Remote models",
    "Workers": "Many workers",
    "Accounts": "Accounts",
    "Custody": "Retention",
    "Desk": "The operator's desk",
}


def settings() -> Iterator[str]:
    for group in reversed(Settings.__bases__):
        yield f"## {_TITLES[group.__name__]}\n\n| Setting | Default | Meaning |\n|---|---|---|"
        for name, field in group.model_fields.items():
            assert field.description, f"{name} has no description"
            yield f"| `{name}` | {_default(field)} | {_cell(field.description)} |"
        yield ""


def commands(command: Any = None, name: str = "zhiyin") -> Iterator[str]:
    command = command or typer.main.get_command(cli.app)
    below = getattr(command, "commands", {})
    if command.callback and (not below or command.invoke_without_command):
        given = [each for each in command.params if each.name not in _ON_EVERY_COMMAND]
        arguments = [_spelt(each) for each in given if each.param_type_name == "argument"]
        yield f"## `{' '.join([name, *arguments])}`\n\n{' '.join(command.help.split())}\n"
        described = [each for each in given if each.help and not each.hidden]
        for each in described:
            default = (
                "" if each.default in (None, "", False, True, (), []) else f" Default: `{each.default}`."
            )
            yield f"- `{_spelt(each)}`: {each.help}{default}"
        if described:
            yield ""
    for word, each in below.items():
        yield from commands(each, f"{name} {word}")


def _spelt(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        word = parameter.metavar or parameter.name.upper()
        return word if parameter.required else f"[{word}]"
    flags = "/".join([*parameter.opts, *parameter.secondary_opts])
    return flags if parameter.is_flag else f"{flags} {parameter.metavar or parameter.name.upper()}"


def _default(field: FieldInfo) -> str:
    if field.is_required() or field.default_factory or field.default in (None, "", ()):
        return ""
    return f"`{str(field.default).lower() if isinstance(field.default, bool) else field.default}`"


def _cell(text: str) -> str:
    return text.replace("|", "\\|")


def pages() -> dict[Path, str]:
    made = {DOCS / "configuration.md": settings(), DOCS / "commands.md": commands()}
    return {
        page: _GENERATED.sub(lambda _, lines=lines: "\n".join(lines) + "\n", page.read_text("utf-8"))
        for page, lines in made.items()
    }


if __name__ == "__main__":
    for page, text in pages().items():
        page.write_text(text, "utf-8")
