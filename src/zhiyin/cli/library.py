"""`zhiyin library`: the commands' arguments. Their work is in `library_commands.py`."""

from pathlib import Path
from typing import Annotated

import typer

from zhiyin.cli.options import Json, User

app = typer.Typer(rich_markup_mode=None, help="Add, search, list and remove the books that everyone shares.")


@app.callback(invoke_without_command=True)
def start(context: typer.Context, user: User = None, as_json: Json = False) -> None:
    names = ("add", "search", "list", "remove")
    context.default_map = {name: {"user": user, "as_json": as_json} for name in names}
    if context.invoked_subcommand is None:
        listing(user=user, as_json=as_json)


@app.command()
def add(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="PDF, EPUB, DOCX, Markdown or text.")
    ],
    user: User = None,
    as_json: Json = False,
) -> None:
    """Make cards from books. Adding one again resumes it, and lets a model read what none has."""
    from zhiyin.cli.library_commands import run

    raise typer.Exit(run(lambda commands: commands.add(files), user, as_json=as_json, with_model=True))


@app.command()
def search(
    query: Annotated[list[str] | None, typer.Argument(help="Without it, a query a line is read.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=50, help="The most cards to show.")] = 5,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Search the cards, shipped and added."""
    from zhiyin.cli.library_commands import run

    text = " ".join(query) if query else None
    raise typer.Exit(run(lambda commands: commands.search(text, limit), user, as_json=as_json))


@app.command("list")
def listing(
    chapters: Annotated[bool, typer.Option("--chapters", help="Show each book's chapters.")] = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """List the books that were added."""
    from zhiyin.cli.library_commands import run

    run(lambda commands: commands.listing(chapters=chapters), user, as_json=as_json)


@app.command()
def remove(
    book: Annotated[str, typer.Argument(help="Its title, its file's name, or its id from `library list`.")],
    user: User = None,
    as_json: Json = False,
) -> None:
    """Remove a book with its text and its cards."""
    from zhiyin.cli.library_commands import run

    run(lambda commands: commands.remove(book), user, as_json=as_json)
