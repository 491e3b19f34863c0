"""`zhiyin memory`: the commands' arguments. Their work is in `remembered.py`."""

from typing import Annotated

import typer

from zhiyin.cli.options import Json, User

app = typer.Typer(rich_markup_mode=None, help="See, search, correct, pin and forget what is remembered.")

Id = Annotated[str, typer.Argument(metavar="ID", help="From `memory list`; its first characters will do.")]


@app.callback(invoke_without_command=True)
def start(context: typer.Context, user: User = None, as_json: Json = False) -> None:
    names = ("list", "search", "show", "correct", "pin", "unpin", "forget")
    context.default_map = {name: {"user": user, "as_json": as_json} for name in names}
    if context.invoked_subcommand is None:
        listing(user=user, as_json=as_json)


@app.command("list")
def listing(
    history: Annotated[bool, typer.Option("--all", help="Include the retired and the lapsed.")] = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """List the memories in force, newest first."""
    from zhiyin.cli.remembered import Commands

    with Commands(user, as_json=as_json) as commands:
        commands.listing(history=history)


@app.command()
def search(
    query: Annotated[list[str] | None, typer.Argument(help="Without it, a query a line is read.")] = None,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Search the memories and past messages."""
    from zhiyin.cli.remembered import Commands

    with Commands(user, as_json=as_json) as commands:
        status = commands.search(" ".join(query) if query else None)
    raise typer.Exit(status)


@app.command()
def show(memory_id: Id, user: User = None, as_json: Json = False) -> None:
    """Show a memory with the sentences that it came from."""
    from zhiyin.cli.remembered import Commands

    with Commands(user, as_json=as_json) as commands:
        commands.show(memory_id)


@app.command()
def correct(
    memory_id: Id,
    text: Annotated[list[str], typer.Argument(help="What it should say.")],
    user: User = None,
    as_json: Json = False,
) -> None:
    """Replace what a memory says."""
    from zhiyin.cli.remembered import Commands

    with Commands(user, as_json=as_json) as commands:
        commands.correct(memory_id, " ".join(text))


@app.command()
def pin(memory_id: Id, user: User = None, as_json: Json = False) -> None:
    """Keep a memory from lapsing, and prefer it in recall."""
    from zhiyin.cli.remembered import Commands

    with Commands(user, as_json=as_json) as commands:
        commands.pin(memory_id, pinned=True)


@app.command()
def unpin(memory_id: Id, user: User = None, as_json: Json = False) -> None:
    """Undo `pin`."""
    from zhiyin.cli.remembered import Commands

    with Commands(user, as_json=as_json) as commands:
        commands.pin(memory_id, pinned=False)


@app.command()
def forget(
    memory_ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...")] = None,
    mentions: Annotated[
        str | None, typer.Option("--mentions", metavar="WORDS", help="Whatever holds these words.")
    ] = None,
    everything: Annotated[bool, typer.Option("--everything", help="All of it; needs --yes.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Confirm --everything.")] = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Forget memories for good, with the messages that tell or repeat them."""
    if [bool(memory_ids), mentions is not None, everything].count(True) != 1:
        raise typer.BadParameter("give ids, or --mentions, or --everything.")
    if everything and not yes:
        raise typer.BadParameter("--everything cannot be undone; add --yes.")
    from zhiyin.cli.remembered import Commands

    with Commands(user, as_json=as_json) as commands:
        commands.forget(memory_ids or [], mentions)
