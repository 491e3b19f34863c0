"""The commands for data as a whole: their arguments. Their work is in `custody_commands.py`."""

from pathlib import Path
from typing import Annotated

import typer

from zhiyin.cli.options import Json, User

app = typer.Typer()

Yes = Annotated[bool, typer.Option("--yes", help="Confirm it; it cannot be undone.")]


@app.command()
def export(
    file: Annotated[Path, typer.Argument(help="Where to write it; - for standard output.")],
    readable: Annotated[
        bool, typer.Option("--readable", help="Plain text to read, which cannot be imported.")
    ] = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Save everything of yours in one file, unencrypted, to keep or to import elsewhere."""
    from zhiyin.cli import custody_commands

    custody_commands.export(file, user, readable=readable, as_json=as_json)


@app.command()
def erase(
    yes: Yes = False,
    keep_account: Annotated[
        bool, typer.Option("--keep-account", help="Keep the name, password, roles and sign-ins.")
    ] = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Destroy your key and everything that was stored under it."""
    if not yes:
        raise typer.BadParameter("erasing cannot be undone; add --yes. `zhiyin export FILE` saves a copy.")
    from zhiyin.cli import custody_commands

    custody_commands.erase(user, keep_account=keep_account, as_json=as_json)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="Everyone's data, encrypted, without their keys.")],
    keys: Annotated[
        Path, typer.Option(metavar="FILE", help="Their keys, wrapped. Give the same file every time.")
    ],
    user: User = None,
    as_json: Json = False,
) -> None:
    """Back up the whole database. Servers may keep running."""
    from zhiyin.cli import custody_commands

    custody_commands.back_up(file, keys, as_json=as_json)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="Made by `zhiyin backup`.")],
    keys: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The latest key file, if the database was lost.")
    ] = None,
    yes: Yes = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Put everyone in a backup back as they were then, but for those erased since."""
    if not yes:
        raise typer.BadParameter("restoring replaces what they have written since; add --yes.")
    from zhiyin.cli import custody_commands

    custody_commands.restore(file, keys, as_json=as_json)


@app.command("rotate-key")
def rotate_key(user: User = None, as_json: Json = False) -> None:
    """Change the master key. If it is cut short, nothing is lost: run it again."""
    from zhiyin.cli import custody_commands

    custody_commands.rotate_key(as_json=as_json)
