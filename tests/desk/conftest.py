import pytest

from tests.community import Community
from tests.desk.receiver import Receiver


@pytest.fixture
def receiver():
    server = Receiver()
    yield server
    server.stop()
    assert all(each.genuine for each in server.posts)


@pytest.fixture(scope="module")
def centre(tmp_path_factory, backend, request):
    """A server that a module shares, with the module's SETTINGS."""
    store = {name.removeprefix("ZHIYIN_").lower(): value for name, value in backend().items()}
    with Community(tmp_path_factory.mktemp("desk") / "home", **store, **request.module.SETTINGS) as running:
        yield running
