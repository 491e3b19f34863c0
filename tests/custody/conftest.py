import pytest

from tests.custody import lives


@pytest.fixture(scope="package")
def here(tmp_path_factory, backend):
    with (
        pytest.MonkeyPatch.context() as patch,
        lives.community(tmp_path_factory.mktemp("here"), backend()) as place,
    ):
        patch.setattr("zhiyin.web.custody.TIMES_AN_HOUR", 10_000)
        yield place


@pytest.fixture(scope="package")
def ann(here):
    """No test changes her."""
    client = here.join("ann")
    lives.live(client)
    client.export = lives.exported(client)
    return client


@pytest.fixture
def place(tmp_path, backend):
    """A server to the test's self."""
    with lives.community(tmp_path, {}) as made:
        yield made
