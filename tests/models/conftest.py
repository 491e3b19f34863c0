import pytest

from tests.models import fetch


def _fetched(path):
    if not path.exists():
        pytest.skip("needs a download: run `uv run python -m tests.models.fetch`")
    return path


@pytest.fixture(scope="session")
def tiny_model():
    return _fetched(fetch.TINY_MODEL)


@pytest.fixture(scope="session")
def encoder_folder():
    return _fetched(fetch.ENCODER / "model.safetensors").parent
