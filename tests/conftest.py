import json
import os
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from tests.mirror import Mirror
from tests.provider import Provider
from tests.servers import Servers, installed
from zhiyin import Zhiyin

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
hypothesis_settings.load_profile("seeded")

COMMAND = [sys.executable, "-m", "zhiyin"]


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")
    parser.addoption("--examples", type=int, default=4, help="requests that Schemathesis makes of each route")
    parser.addoption("--packaging", action="store_true", help="also install the wheel and the git checkout")
    parser.addoption(
        "--backend", choices=["sqlite", "postgres"], default="sqlite", help="postgres comes with Redis"
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("--backend") == "postgres":
        # Those that take `shared` are on PostgreSQL in any run.
        left = [each for each in items if each.get_closest_marker("sqlite") or "shared" in each.fixturenames]
        config.hook.pytest_deselected(items=left)
        items[:] = [each for each in items if each not in left]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr}"
    return report


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def servers():
    if not installed():
        pytest.skip("needs PostgreSQL and Redis: see tests/servers.py")
    with Servers() as running:
        yield running


@pytest.fixture(scope="session")
def backend(request):
    """Call it for the ZHIYIN_ variables of an empty store on the back end under test."""
    return (
        request.getfixturevalue("servers").fresh
        if request.config.getoption("--backend") == "postgres"
        else dict
    )


@pytest.fixture
def shared(servers, home, monkeypatch):
    """The home is on PostgreSQL and Redis, whatever the back end under test."""
    store = servers.fresh()
    for name, value in store.items():
        monkeypatch.setenv(name, value)
    yield servers
    servers.drop(store["ZHIYIN_DATABASE_URL"])


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, backend, request):
    """Every test gets an empty home, no models, and no way to the hub."""
    for name in list(os.environ):
        if name.startswith("ZHIYIN_") or name == "HF_ENDPOINT":
            monkeypatch.delenv(name)
    monkeypatch.setenv("ZHIYIN_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("ZHIYIN_MODELS_DIR", str(tmp_path / "models"))
    monkeypatch.setenv("ZHIYIN_OFFLINE", "1")
    monkeypatch.setenv("ZHIYIN_TIMEZONE", "UTC")
    monkeypatch.setattr("zhiyin.llm.channel.BACK_OFF_S", 0.001)
    store = backend()
    for name, value in store.items():
        monkeypatch.setenv(name, value)
    if store:
        running = request.getfixturevalue("servers")
        request.addfinalizer(lambda: running.drop(store["ZHIYIN_DATABASE_URL"]))
    return tmp_path / "home"


@pytest.fixture
def provider():
    server = Provider()
    yield server
    server.stop()
    assert server.unexpected == []


@pytest.fixture
def mirror(home, monkeypatch):
    server = Mirror()
    monkeypatch.setenv("ZHIYIN_OFFLINE", "0")
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    yield server
    server.stop()


@pytest.fixture
def open_zhiyin():
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(Zhiyin(**settings))


@pytest.fixture
def guided(open_zhiyin):
    return open_zhiyin(llm="off")


@pytest.fixture
def modelled(open_zhiyin, provider):
    return open_zhiyin(llm_url=provider.url)


@pytest.fixture
def cli():
    def run(*arguments, stdin=b"", **env):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        done = subprocess.run(
            [*COMMAND, *arguments],
            input=data,
            capture_output=True,
            env=os.environ | env,
            check=False,
            timeout=300,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        return done

    return run


@dataclass
class Served:
    url: str
    link: str
    process: subprocess.Popen

    def stop(self):
        """Returns what the server wrote to standard error."""
        self.process.terminate()
        return self.process.communicate(timeout=60)[1]


@pytest.fixture
def serve():
    started = []

    def start(*arguments, **env):
        process = subprocess.Popen(
            [*COMMAND, "serve", "--port", "0", "--json", *arguments],
            env=os.environ | env,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        started.append(process)
        line = process.stdout.readline()
        assert line, process.stderr.read()
        return Served(**json.loads(line), process=process)

    yield start
    for process in started:
        if process.poll() is None:
            process.kill()
            process.communicate()
