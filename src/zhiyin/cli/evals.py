"""`zhiyin eval`: the commands' arguments. Their work is in `evals_commands.py`."""

from pathlib import Path
from typing import Annotated

import typer

from zhiyin.cli.options import Json, User

app = typer.Typer(rich_markup_mode=None)

FOLDER = Path("zhiyin-eval")
Out = Annotated[Path, typer.Option(metavar="FOLDER", help="Where the results are kept.")]
NoEncoder = Annotated[bool, typer.Option("--no-encoder", help="Do without the sentence encoder.")]


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    out: Out = FOLDER,
    model: Annotated[
        list[str] | None,
        typer.Option(
            "--model",
            metavar="MODEL",
            help="guided, configured, fallback, NAME@URL, a .gguf file or a name in --models. Give it again "
            "for each model. By default, guided and the configured one.",
        ),
    ] = None,
    models: Annotated[Path | None, typer.Option(metavar="FILE", help="Endpoints by name, in TOML.")] = None,
    client: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Plays the clients, in place of their scripts.")
    ] = None,
    judge: Annotated[str | None, typer.Option(metavar="MODEL", help="Grades the sessions, in pairs.")] = None,
    only: Annotated[
        str,
        typer.Option(
            metavar="LIST", help="Of fitness, rethink, format, crisis, guard, memory, meditation and clients."
        ),
    ] = "",
    arms: Annotated[
        str, typer.Option(metavar="LIST", help="Of inside, bare, no-planning, no-memory and no-library.")
    ] = "",
    clients: Annotated[str, typer.Option(metavar="LIST", help="Such as terse,at_risk.")] = "",
    languages: Annotated[str, typer.Option(metavar="LIST", help="Of zh and en.")] = "",
    sessions: Annotated[int, typer.Option(metavar="N", min=1, max=3, help="For each client.")] = 3,
    turns: Annotated[int, typer.Option(metavar="N", min=1, max=32, help="The most in a session.")] = 16,
    limit: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Only each suite's first cases in each language.")
    ] = None,
    jobs: Annotated[int, typer.Option(metavar="N", min=1, max=16, help="Cases at once, on an endpoint.")] = 1,
    no_encoder: NoEncoder = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Measure models, bare and inside Zhiyin, and write a report. The same command resumes a run."""
    shared = {"out": out, "as_json": as_json, "no_encoder": no_encoder}
    context.default_map = dict.fromkeys(("data", "report", "review"), shared)
    if context.invoked_subcommand:
        return
    from zhiyin.cli import evals_commands

    lists = {"only": only, "arms": arms, "clients": clients, "languages": languages}
    plan = evals_commands.planned(
        model or [], models, client, judge, lists, sessions=sessions, turns=turns, limit=limit
    )
    raise typer.Exit(evals_commands.run(plan, out, jobs, encoder=not no_encoder, as_json=as_json))


@app.command()
def data(
    folder: Annotated[Path, typer.Argument(help="It holds public sets as JSON Lines.")],
    out: Out = FOLDER,
    only: Annotated[str, typer.Option(metavar="LIST", help="Sets, such as risk-en,recall-en.")] = "",
    half: Annotated[str, typer.Option("--half", metavar="HALF", help="report, or study.")] = "report",
    no_encoder: NoEncoder = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Measure the local classifiers and recall on public data."""
    from zhiyin.cli import evals_commands

    evals_commands.data(folder, out, only, half, encoder=not no_encoder, as_json=as_json)


@app.command()
def report(out: Out = FOLDER, user: User = None, as_json: Json = False) -> None:
    """Write the report again, from what has been run and rated so far."""
    from zhiyin.cli import evals_commands

    evals_commands.show(out, as_json=as_json)


@app.command()
def review(
    out: Out = FOLDER,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port on loopback; 0 picks a free one.")
    ] = 8521,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Serve a page on which people rate the sessions blind."""
    from zhiyin.cli import evals_commands

    evals_commands.review(out, port, as_json=as_json)
