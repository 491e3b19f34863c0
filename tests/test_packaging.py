"""Zhiyin installed as users install it, and run from another folder."""

import json
import os
import re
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


def commands(readme):
    block = re.search(r"```sh\n(.*?)```", (ROOT / readme).read_text("utf-8"), re.S)[1]
    return [line.partition("#")[0].split() for line in block.splitlines()]


def test_the_commands_of_the_readme_work_in_a_fresh_clone(tmp_path, request, monkeypatch):
    web, terminal, tests = commands("README.md")
    assert commands("README.zh-CN.md") == [web, terminal, tests]
    assert " ".join(tests) in (ROOT / ".ci" / "run").read_text()
    if not request.config.getoption("--packaging"):
        pytest.skip("needs to download the dependencies: pass --packaging")
    for name in ("VIRTUAL_ENV", "DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.delenv(name, raising=False)
    run("git", "clone", "--quiet", ROOT, clone := tmp_path / "clone")

    assert "988" in run(
        *terminal, input="I want to kill myself\n", cwd=clone, env=os.environ | {"ZHIYIN_REGION": "US"}
    )
    with subprocess.Popen(web, stdout=subprocess.PIPE, encoding="utf-8", cwd=clone) as server:
        try:
            link = next(line.strip() for line in server.stdout if "/signin" in line)
            with httpx2.Client(follow_redirects=True, trust_env=False, timeout=60) as client:
                assert "Zhiyin" in client.get(link).raise_for_status().text
        finally:
            server.terminate()
