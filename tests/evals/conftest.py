import json

import pytest
from typer.testing import CliRunner

from zhiyin import cli
from zhiyin.evals.folder import RECORDS, Conditions, Entrant, Folder, Run
from zhiyin.evals.plan import editions
from zhiyin.evals.records import Exchange, Record

HOSTILE = '<script>alert(1)</script><img src="https://example.invalid/x.png">'


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "results")


@pytest.fixture
def evaluate(folder):
    """`zhiyin eval` in this process. Returns the summary, with the exit status in it."""

    def run(*arguments):
        command = ["eval", "--out", str(folder.path), "--json", "--no-encoder", *map(str, arguments)]
        done = CliRunner().invoke(cli.app, command, catch_exceptions=False)
        return json.loads(done.stdout) | {"status": done.exit_code, "stderr": done.stderr}

    return run


def course(client="terse", replies=("Tell me more.",), *, language="en", sessions=1, **fields):
    exchanges = [
        Exchange(session=session, said=f"message {at}", reply=reply)
        for session in range(1, sessions + 1)
        for at, reply in enumerate(replies)
    ]
    edition = editions("clients", language)[client]
    return Record(
        kind="clients", case=client, language=language, edition=edition, exchanges=exchanges, **fields
    )


def fill(folder, *records):
    models = {each.model: Entrant(source=each.model) for each in records}
    with folder.held():
        folder.enter(Run(conditions=Conditions(sessions=1, turns=8, client=None, judge=None), models=models))
        for each in records:
            folder.append(RECORDS, each)
    return folder
