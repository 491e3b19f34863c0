"""The options that every command takes."""

from typing import Annotated

import typer

User = Annotated[
    str | None, typer.Option("--user", metavar="NAME", help="Act for this person, not the owner.")
]
Json = Annotated[bool, typer.Option("--json", help="Print only JSON, an object a line, and never prompt.")]
