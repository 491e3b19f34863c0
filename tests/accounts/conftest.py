import pytest

from tests.community import Community


@pytest.fixture(scope="package")
def store_variables(backend):
    return backend()


@pytest.fixture(scope="package")
def community(tmp_path_factory, store_variables):
    """Open to all, with limits by address too high to meet."""
    home = tmp_path_factory.mktemp("accounts") / "home"
    store = {name.removeprefix("ZHIYIN_").lower(): value for name, value in store_variables.items()}
    with Community(home, **store, sign_ins_a_minute=10_000, registrations_an_hour=10_000) as running:
        yield running


@pytest.fixture
def configure(community, monkeypatch):
    """Change the running server's settings for one test."""

    def change(**settings):
        monkeypatch.setattr(community.app, "settings", community.app.settings.model_copy(update=settings))

    return change
