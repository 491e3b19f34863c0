import asyncio

import pytest

from tests.provider import wait_until
from zhiyin import settings
from zhiyin.hub import Download, HubModel

pytestmark = pytest.mark.anyio
MODEL = HubModel("maker/model", ("weights.bin",))


@pytest.fixture
def download(mirror):
    return Download(MODEL, settings.load())


def fetched(download):
    return (download.folder / "weights.bin").read_bytes()


async def test_a_broken_download_resumes_where_it_stopped(mirror, download):
    mirror.hang_up_after = [300_000]
    assert await download.run()
    assert fetched(download) == mirror.body
    assert mirror.asked == [("/maker/model/resolve/main/weights.bin", start) for start in (0, 299_999)]


async def test_a_cancelled_download_keeps_its_progress(mirror, download):
    mirror.flowing.clear()
    running = asyncio.create_task(download.run())
    await asyncio.to_thread(wait_until, lambda: download.done, "the first bytes")
    running.cancel()
    await asyncio.wait([running])
    assert (download.state, download.done, download.total) == ("cancelled", 1000, len(mirror.body))
    mirror.flowing.set()
    assert await download.run()
    assert (fetched(download), mirror.asked[-1][1]) == (mirror.body, 999)


async def test_two_at_once_fetch_it_once(mirror, download):
    assert await asyncio.gather(download.run(), Download(MODEL, settings.load()).run()) == [True, True]
    assert len(mirror.asked) == 1


async def test_a_damaged_file_is_not_kept(mirror, download):
    mirror.digest = "0" * 64
    assert not await download.run()
    assert (download.error, list(download.folder.glob("weights*"))) == ("weights.bin arrived damaged", [])


async def test_a_refusal_names_the_cause_and_a_file_put_there_by_hand_is_used(mirror, download):
    mirror.status = 403
    assert not await download.run()
    assert download.error == "127.0.0.1 answered HTTP 403"
    assert f"put weights.bin from maker/model in {download.folder}" in download.remedy
    (download.folder / "weights.bin").write_bytes(b"by hand")
    assert await download.run()
    assert len(mirror.asked) == 1
