"""The command line. Commands import what they need when they run, so that `--help` is quick."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from zhiyin.cli import accounts, custody, evals, library, memory, worker
from zhiyin.cli.options import Json, User
from zhiyin.cli.output import note
from zhiyin.cli.process import starting
from zhiyin.errors import ZhiyinError

DEFAULT_PORT = 8520

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(memory.app, name="memory")
app.add_typer(library.app, name="library")
app.add_typer(evals.app, name="eval")
for group in (custody, accounts, worker):
    app.add_typer(group.app)

Port = Annotated[int, typer.Option(help="The port to listen on; 0 picks a free one.")]
Open = Annotated[bool, typer.Option("--open/--no-open", help="Open the sign-in link in a browser.")]


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    port: Port = DEFAULT_PORT,
    browser: Open = True,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Zhiyin (知音), an AI companion for hard times. With no command, start the web app and open it."""
    given = {"user": user, "as_json": as_json, "port": port}
    context.default_map = {context.invoked_subcommand or "": given}
    if context.invoked_subcommand is None:
        serve(port=port, browser=browser, user=user, as_json=as_json)


@app.command()
def serve(
    port: Port = DEFAULT_PORT,
    host: Annotated[
        str, typer.Option(help="The address to listen on; beyond loopback, set public_url.")
    ] = "127.0.0.1",
    browser: Open = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Start the web app and print its sign-in link."""
    with starting():
        from zhiyin.cli.serve import run

    run(host, port, user, browser=browser, as_json=as_json)


@app.command()
def chat(
    mode: Annotated[str, typer.Option(metavar="ID", help="The way to talk.")] = "companion",
    new: Annotated[
        bool, typer.Option("--new", help="Start a conversation instead of continuing the last.")
    ] = False,
    private: Annotated[bool, typer.Option("--private", help="Save and remember nothing of it.")] = False,
    persona: Annotated[
        str | None, typer.Option(metavar="ID", help="For sessions from now on: rational, warm or practical.")
    ] = None,
    turns: Annotated[
        int | None, typer.Option(metavar="N", help="The length of sessions from now on, from 8 to 30.")
    ] = None,
    debug: Annotated[bool, typer.Option("--debug", help="Show each turn's trace.")] = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Talk in the terminal, a message a line."""
    from zhiyin.cli.chat import run

    raise typer.Exit(
        run(mode, user, new=new, private=private, persona=persona, turns=turns, debug=debug, as_json=as_json)
    )


@app.command()
def journey(user: User = None, as_json: Json = False) -> None:
    """Read your course of sessions: goals, homework, summaries and notes."""
    from zhiyin.cli.journey import run

    run(user, as_json=as_json)


@app.command()
def meditate(
    text: Annotated[str, typer.Argument(help="How you are, and what is going on.")],
    minutes: Annotated[float, typer.Option(metavar="N", help="Its length, from 3 to 30.")] = 10,
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="What to call you.")] = "",
    heart_rate: Annotated[float | None, typer.Option(metavar="BPM", help="Your heart rate just now.")] = None,
    hrv: Annotated[
        float | None, typer.Option(metavar="MS", help="Your heart rate variability (RMSSD).")
    ] = None,
    prefer: Annotated[str, typer.Option(metavar="KIND", help="imagery, body or none.")] = "none",
    audio: Annotated[
        str | None, typer.Option(metavar="FILE", help="Speak it into a .wav, .mp3, .ogg or .flac file.")
    ] = None,
    sound: Annotated[
        str, typer.Option(metavar="KIND", help="Behind the voice: rain, stream, wind, match or none.")
    ] = "none",
    subtitles: Annotated[
        str | None, typer.Option(metavar="FILE", help="Save the audio's subtitles as .vtt or .srt.")
    ] = None,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Write a meditation for this moment, and speak it if asked."""
    from zhiyin.cli.meditate import run

    run(
        text,
        user,
        as_json=as_json,
        audio=audio,
        sound=sound,
        subtitles=subtitles,
        minutes=minutes,
        name=name,
        heart_rate=heart_rate,
        hrv=hrv,
        preference=prefer,
    )


@app.command()
def screen(
    file: Annotated[Path, typer.Argument(help="Text, a message a line; or JSONL or CSV with `text`.")],
    user: User = None,
    as_json: Json = False,
) -> None:
    """Rate each message in a file for risk, emotion and distortions, with local models alone."""
    from zhiyin.cli.screen import run

    run(file, as_json=as_json)


@app.command("import")
def import_history(
    file: Annotated[
        Path,
        typer.Argument(
            help="An export, or JSONL of `role`, `content` and optional `id`, `time`, `conversation`."
        ),
    ],
    user: User = None,
    as_json: Json = False,
) -> None:
    """Bring in an export, or a chat history to index and take memories from."""
    from zhiyin.cli.remembered import Commands

    with Commands(user, as_json=as_json) as commands:
        commands.import_history(file)


@app.command()
def replay(
    conversation: Annotated[
        str | None,
        typer.Argument(help="Its id, or the first four or more characters. By default, the latest."),
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="List the conversations instead.")] = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Step through a stored conversation, with each turn's move, verdict and stage."""
    from zhiyin.cli.replay import run

    run(conversation, user, listing=listing, as_json=as_json)


@app.command()
def doctor(user: User = None, as_json: Json = False) -> None:
    """Check the store, the encoder, the voices and the language model."""
    from zhiyin.cli.doctor import run

    raise typer.Exit(run(user, as_json=as_json))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        sys.exit(app(prog_name="zhiyin", standalone_mode=False))
    except ZhiyinError as error:
        note(str(error))
    except typer.TyperException as error:
        note(error.format_message())
    sys.exit(2)
