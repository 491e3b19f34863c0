import json
from dataclasses import replace

from typer.testing import CliRunner

from zhiyin import cli
from zhiyin.evals import counsellors


def test_a_model_that_may_not_answer_people_can_be_evaluated(tiny_model, tmp_path, home, monkeypatch):
    monkeypatch.setattr(counsellors, "_BARE", replace(counsellors._BARE, max_tokens=12))
    small = "--only clients --clients terse --languages en --sessions 1 --turns 1 --arms bare --no-encoder"
    command = ["eval", "--json", "--out", str(tmp_path / "out"), "--model", str(tiny_model), *small.split()]
    (arm,) = json.loads(CliRunner().invoke(cli.app, command, catch_exceptions=False).stdout)["arms"]
    assert arm["engine"]["completion_tokens"] > 0 and arm["engine"]["by_model"]["value"] == 1
    # No verdict is left behind that could let it answer anyone.
    assert not home.exists()
