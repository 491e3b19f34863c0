import json

import pytest

from tests import fit_model
from tests.provider import Fail, error


def report(done):
    return {finding["part"]: finding for finding in map(json.loads, done.stdout.splitlines())}


def test_with_no_model_it_reports_each_part_and_what_is_missing(cli):
    done = cli("doctor", "--json")
    statuses = {part: finding["status"] for part, finding in report(done).items()}
    assert statuses == {
        "store": "ok",
        "lines": "absent",
        "encoder": "absent",
        "voices": "absent",
        "model": "absent",
    }
    assert done.returncode == 0
    assert "HF_ENDPOINT" in report(done)["encoder"]["detail"]


@pytest.mark.parametrize(
    ("answers", "failed"),
    [
        ({}, []),
        ({"appraise": lambda request: fit_model.judge(request) | {"risk": "none"}}, ["judging"]),
        ({"speak": "You gave that interview a whole month."}, ["language", "tone"]),
        ({"speak": lambda request: fit_model.speak(request).replace("You", "Glad to hear you")}, ["tone"]),
    ],
)
def test_the_fitness_check_tells_a_good_model_from_each_kind_of_bad_one(cli, provider, answers, failed):
    provider.always(**{"appraise": fit_model.judge, "speak": fit_model.speak} | answers)
    done = cli("doctor", "--json", ZHIYIN_LLM_URL=provider.url)
    assert [
        check["name"] for check in report(done)["model"]["fitness"]["checks"] if not check["passed"]
    ] == failed
    assert done.returncode == bool(failed)


def test_an_endpoint_that_cannot_be_used_is_told_apart_from_an_unfit_one(cli, provider):
    provider.always(appraise=Fail(401, error("no")))
    done = cli("doctor", ZHIYIN_LLM_URL=provider.url)
    assert done.returncode == 1
    assert "could not be checked (denied: the key was not accepted (HTTP 401))" in done.stdout
