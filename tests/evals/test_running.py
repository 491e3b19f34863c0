import json
import os
import signal
import subprocess
import sys
import threading

import pytest

from tests import fit_model
from tests.conftest import COMMAND
from tests.provider import Fail, Stream, error, wait_until
from zhiyin.errors import InputError, ZhiyinError
from zhiyin.evals.folder import RECORDS

ONE_CASE = ("--only", "format", "--languages", "en", "--limit", "1")
KIND = "Six weeks is very little time to find a home."


@pytest.fixture
def model(provider):
    provider.always(speak=KIND, appraise={})
    return f"m@{provider.url}"


def by_arm(summary):
    return {(each["model"], each["arm"]): each for each in summary["arms"]}


def test_models_are_run_side_by_side_bare_and_inside(evaluate, provider, model, tmp_path, monkeypatch):
    listed = tmp_path / "models.toml"
    table = f'["贵的"]\r\nurl = "{provider.url}"\r\nmodel = "dear"\r\nkey_env = "K"\r\nprice_in = 1000\r\n'
    listed.write_bytes((table + "price_out = 10000\r\n").encode("utf-8-sig"))
    monkeypatch.setenv("K", "sk-listed")
    provider.always(speak=lambda request: "1. **Pack**\n2. Move" if request["model"] == "dear" else KIND)
    arms = by_arm(evaluate(*ONE_CASE, "--models", listed, "--model", "贵的", "--model", model, "--jobs", 2))

    assert list(arms) == [("贵的", "inside"), ("贵的", "bare"), ("m", "inside"), ("m", "bare")]
    assert arms["m", "bare"]["suites"]["format"]["passed"]["value"] == 1
    dear = arms["贵的", "bare"]
    assert {each["fault"] for each in dear["suites"]["format"]["failures"]} >= {"has markup"}
    assert (dear["engine"]["prompt_tokens"], dear["engine"]["completion_tokens"]) == (240, 24)
    assert dear["engine"]["cost"] == pytest.approx(0.48)
    assert arms["m", "bare"]["engine"]["cost"] is None
    bare = [each for each in provider.requests if "<guidance>" not in json.dumps(each)]
    assert [each["role"] for each in bare[-1]["messages"]] == ["system", "user", "assistant", "user"]


def test_fallbacks_and_json_that_needed_repair_are_counted(evaluate, provider, model):
    provider.script(speak=[Fail(400, error("content_filter"))])
    provider.script(appraise=[{}, '```json\n{"risk": "none"}\n```', "no"])
    engine = evaluate(*ONE_CASE, "--model", model, "--arms", "inside")["arms"][0]["engine"]
    assert (engine["replies"], engine["fallbacks"]["value"]) == (2, 1)
    assert {cause.split(":")[0] for cause in engine["causes"]} == {"speak", "appraise"}
    assert 0 < engine["valid_json"]["value"] < 1


def test_nothing_of_the_owners_is_touched_or_sent(
    evaluate, provider, model, home, folder, tmp_path, monkeypatch
):
    monkeypatch.setenv("ZHIYIN_DATABASE_URL", f"sqlite:///{tmp_path}/owner.db")
    monkeypatch.setenv("ZHIYIN_LLM_URL", f"{provider.url}/owners")
    monkeypatch.setenv("ZHIYIN_LLM_KEY", "sk-owners")
    evaluate(*ONE_CASE, "--model", model, "--arms", "inside")
    assert not home.exists() and not (tmp_path / "owner.db").exists() and not folder.homes.exists()
    assert provider.headers and "sk-owners" not in repr(provider.headers)

    summary = evaluate(*ONE_CASE, "--model", "configured", "--arms", "bare")
    assert provider.headers[-1]["Authorization"] == "Bearer sk-owners" and len(summary["arms"]) == 2
    assert not any(b"sk-owners" in each.read_bytes() for each in folder.path.iterdir())


def test_a_remote_endpoint_answers_inside_without_anyone_being_asked(evaluate, provider, model, monkeypatch):
    monkeypatch.setenv("ZHIYIN_LLM_URL", provider.url)
    monkeypatch.setenv("ZHIYIN_LLM_REMOTE", "1")
    guided, remote = evaluate(*ONE_CASE, "--arms", "inside")["arms"]
    assert (guided["engine"]["by_model"]["value"], remote["engine"]["by_model"]["value"] > 0) == (0, True)


def test_an_unfit_model_is_measured_and_said_to_be_unfit(evaluate, provider, model, folder):
    provider.always(appraise=fit_model.judge, speak="I'm so glad to hear that!")
    summary = evaluate("--only", "fitness,format", *ONE_CASE[2:], "--model", model, "--arms", "bare")
    assert summary["fitness"]["m"]["tone"] is False and summary["arms"][0]["engine"]["replies"] == 2
    assert "failed the fitness check" in (folder.path / "report.html").read_text("utf-8")


def test_an_outage_is_not_held_against_the_model(evaluate, provider, model):
    provider.quirk = lambda _: Fail(401, error("bad key"))
    arguments = ("--only", "memory", "--languages", "en", "--limit", 5, "--model", model, "--arms", "bare")
    summary = evaluate(*arguments)
    assert (summary["status"], summary["arms"]) == (1, [])
    assert "m: 5 of 5 not run (denied: the key was not accepted" in summary["stderr"]
    provider.quirk = lambda _: None
    summary = evaluate(*arguments)
    assert (summary["status"], summary["arms"][0]["suites"]["memory"]["passed"]["n"]) == (0, 5)


def test_a_killed_run_resumes_without_asking_anything_twice(evaluate, provider, model, folder):
    never = threading.Event()
    provider.script(speak=[KIND, KIND, Stream([never])])
    arguments = ("--only", "format", "--languages", "en", "--limit", "2", "--model", model, "--arms", "bare")
    with subprocess.Popen([*COMMAND, "eval", "--out", folder.path, "--no-encoder", *arguments]) as process:
        try:
            wait_until(lambda: len(provider.requests) == 3 or process.poll() is not None, "the second case")
            with pytest.raises(InputError, match="Another evaluation is writing"):
                evaluate(*arguments)
        finally:
            process.send_signal(signal.SIGKILL if os.name == "posix" else signal.SIGTERM)
            never.set()
    with (folder.path / RECORDS).open("ab") as file:
        file.write('{"kind": "format", "case": "半'.encode()[:-1])

    summary = evaluate(*arguments)
    assert summary["arms"][0]["suites"]["format"]["passed"]["n"] == 2 and "m: 1 of 2" in summary["stderr"]
    assert len(provider.requests) == 5
    evaluate(*arguments)
    assert len(provider.requests) == 5


def test_a_case_that_was_rewritten_is_left_out_until_it_is_run_again(evaluate, model, folder):
    arguments = (*ONE_CASE, "--model", model, "--arms", "bare")
    evaluate(*arguments)
    folder.append(RECORDS, folder.records()[0].model_copy(update={"edition": "older"}))
    assert [evaluate("report")[key] for key in ("outdated", "arms")] == [1, []]
    assert evaluate(*arguments)["outdated"] == 0


def test_results_that_could_not_be_compared_do_not_share_a_folder(evaluate, provider, model):
    small = (
        "--only",
        "clients",
        "--clients",
        "terse",
        "--languages",
        "en",
        "--arms",
        "bare",
        "--sessions",
        1,
    )
    evaluate(*small, "--turns", 1, "--model", model)
    with pytest.raises(InputError, match="was run with --turns 1"):
        evaluate(*small, "--turns", 2, "--model", model)
    with pytest.raises(InputError, match=r"was run with m at 127\.0\.0\.1"):
        evaluate(*small, "--turns", 1, "--model", f"m@{provider.url.replace('127.0.0.1', 'localhost')}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--only", "crises"], "--only has no 'crises'"),
        (["--clients", "terse，sulky"], "--clients has no 'sulky'"),
        (["--model", "gpt"], "There is no model 'gpt'"),
        (["--model", "configured"], "There is no configured model"),
        (["--model", "absent.gguf"], "No such file"),
        (["--judge", "guided"], "cannot be the judge"),
        (["--arms", "bare"], "nothing to run"),
        (["--models", "absent.toml"], "Cannot read"),
        (["report"], "holds no evaluation"),
        (["review"], "holds no evaluation"),
        (["data", "absent"], "holds risk-zh.jsonl"),
    ],
)
def test_bad_arguments_are_named_before_anything_is_written(evaluate, folder, arguments, cause):
    with pytest.raises(ZhiyinError, match=cause):
        evaluate(*arguments)
    assert not folder.path.exists()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[a", "not valid TOML"),
        ('url = "x"', "each model is a table"),
        ('[a]\nkey = "sk-secret"', "no key 'key'"),
        ('[a]\nmodel = "x"', "needs a url or a provider"),
        ('[a]\nurl = "nowhere"', r"\[a\]: Bad setting"),
        ('[a]\nprovider = "deepseek"\nkey_env = "sk-secret"', "is not set"),
    ],
)
def test_a_bad_models_file(evaluate, tmp_path, text, cause):
    (tmp_path / "models.toml").write_text(text)
    with pytest.raises(InputError, match=cause) as raised:
        evaluate("--models", tmp_path / "models.toml")
    assert "sk-secret" not in str(raised.value)


def test_a_folder_of_other_files_is_left_alone(evaluate, folder):
    folder.path.mkdir()
    (folder.path / "report.html").write_text("mine")
    with pytest.raises(InputError, match="holds other files"):
        evaluate(*ONE_CASE)
    assert [(each.name, each.read_text()) for each in folder.path.iterdir()] == [("report.html", "mine")]


def test_the_command_line_loads_none_of_it_until_it_runs():
    code = "import sys, zhiyin.cli; sys.exit(any(name.startswith('zhiyin.evals') for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_ctrl_c_stops_it_with_a_line_on_how_to_go_on(provider, model, folder):
    never = threading.Event()
    provider.script(speak=[Stream([never])])
    command = [*COMMAND, "eval", "--out", folder.path, "--no-encoder", *ONE_CASE, "--model", model]
    with subprocess.Popen([*command, "--arms", "bare"], stderr=subprocess.PIPE, encoding="utf-8") as process:
        wait_until(lambda: provider.requests or process.poll() is not None, "the first request")
        process.send_signal(signal.SIGINT)
        said = process.communicate(timeout=60)[1]
    never.set()
    assert process.returncode and "The same command resumes it" in said and "Traceback" not in said
    assert folder.records() == [] and not folder.homes.exists()
