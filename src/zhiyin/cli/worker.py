"""Commands: worker. They import what they need when they run, so that `--help` is quick."""

import typer

app = typer.Typer()
