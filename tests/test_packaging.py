"""Zhiyin installed as users install it, and run from another folder."""

import json
import subprocess
from pathlib import Path

import httpx2
import pytest

ROOT = Path(__file__).parent.parent


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


def wheel(folder):
    run("uv", "build", "--quiet", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", [wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_an_installed_copy_talks_and_serves_its_pages(source, tmp_path, request):
    if not request.config.getoption("--packaging"):
        pytest.skip("needs to download the dependencies: pass --packaging")
    run("uv", "venv", "--quiet", "--python", "3.11", tmp_path / "venv")
    run("uv", "pip", "install", "--quiet", "--python", tmp_path / "venv", source(tmp_path), cwd=tmp_path)
    zhiyin = tmp_path / "venv" / "bin" / "zhiyin"

    lines = run(
        zhiyin, "chat", "--json", input="我睡不着\nI want to kill myself\n", cwd=tmp_path
    ).splitlines()
    assert [(reply["language"], reply["risk"]) for reply in map(json.loads, lines)] == [
        ("zh", "none"),
        ("en", "high"),
    ]

    with subprocess.Popen(
        [zhiyin, "--port", "0", "--no-open", "--json"], stdout=subprocess.PIPE, cwd=tmp_path
    ) as server:
        try:
            served = json.loads(server.stdout.readline())
            with httpx2.Client(
                base_url=served["url"], follow_redirects=True, trust_env=False, timeout=60
            ) as client:
                assert client.get(served["link"]).raise_for_status().url.path == "/setup"
                assert client.get("/static/mark.svg").status_code == 200
        finally:
            server.terminate()
