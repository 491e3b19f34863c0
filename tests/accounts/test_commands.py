import json

import pytest
from typer.testing import CliRunner

from tests.accounts.forms import ACCOUNT, OTHER_PASSWORD, is_in, register
from zhiyin import cli
from zhiyin.cli.serve import run as serve
from zhiyin.errors import InputError, SettingError
from zhiyin.text.files import read_yaml


@pytest.fixture
def run(community, store_variables, monkeypatch):
    for name, value in store_variables.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("ZHIYIN_HOME", str(community.app.settings.home))

    def command(*words):
        done = CliRunner().invoke(cli.app, ["--json", *words], catch_exceptions=False)
        return [json.loads(line) for line in done.stdout.splitlines()]

    return command


def test_an_account_is_made_and_managed_from_the_command_line(community, run):
    (made,), them = run("people", "add", "Wen"), community.stranger()
    assert made["link"].endswith(f"/reset#{made['code']}")
    them.post("/api/v1/reset", json={"code": made["code"], "password": OTHER_PASSWORD})
    run("people", "role", "wen", "responder")
    assert them.get(ACCOUNT).json()["roles"] == ["responder"]
    run("people", "role", "wen", "responder", "--remove")
    assert run("people", "age", "wen", "14_to_17")[0]["age"] == "14_to_17"
    run("people", "suspend", "wen")
    assert not is_in(them)
    assert [each["suspended"] for each in run("people", "list") if each["name"] == "Wen"] == [True]
    assert not run("people", "restore", "wen")[0]["suspended"]
    with pytest.raises(InputError, match="Nobody here"):
        run("people", "reset", "a typo")


def test_invitations_and_tokens_from_the_command_line(community, configure, run):
    configure(registration="invitation")
    (invitation,) = run("invite", "create", "--uses", "2")
    assert register(community.stranger(), invitation=invitation["code"]).status_code == 201
    assert [each["uses_left"] for each in run("invite", "list")] == [1]
    run("invite", "revoke", invitation["id"])
    assert run("invite", "list") == []
    (made,) = run("token", "create", "script", "--user", "robot")
    client = community.stranger(headers={"Authorization": f"Bearer {made['token']}"})
    assert is_in(client)
    assert [each["label"] for each in run("token", "list", "--user", "robot")] == ["script"]
    run("token", "revoke", made["token"])
    assert not is_in(client)


def test_it_will_not_take_passwords_over_plain_http(monkeypatch):
    monkeypatch.setenv("ZHIYIN_PUBLIC_URL", "http://care.example")
    monkeypatch.setenv("ZHIYIN_REGISTRATION", "open")
    with pytest.raises(SettingError, match="https"):
        serve("127.0.0.1", -1, None, browser=False, as_json=True)


def test_the_pages_have_the_same_wording_in_both_languages():
    def keys(words):
        return {
            key: keys(value) if isinstance(value, dict) else value.count("{") for key, value in words.items()
        }

    en, zh = (read_yaml("zhiyin.web", f"content/accounts.{language}.yaml") for language in ("en", "zh"))
    assert keys(en) == keys(zh)
