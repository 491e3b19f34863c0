import pytest

from tests.custody import lives


@pytest.fixture(scope="package")
def place(tmp_path_factory, backend):
    with lives.community(tmp_path_factory.mktemp("today"), backend()) as made:
        yield made


@pytest.fixture
def client(place):
    return place.join()
