import pytest
from playwright.sync_api import expect

from tests.community import PASSWORD
from tests.custody import lives


@pytest.fixture
def place(tmp_path):
    with lives.community(tmp_path, {}) as made:
        yield made


def test_a_copy_is_taken_the_data_erased_and_the_copy_brought_back(visit, place, tmp_path):
    client = place.join("ann")
    client.say("My cat is called Tuanzi.")
    page = visit("/security", server=place, signed_in=False)
    page.context.add_cookies(
        [{"name": name, "value": value, "url": place.url} for name, value in client.cookies.items()]
    )
    page.reload()
    page.get_by_role("link", name="Export or erase your data").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Full export").click()
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)

    page.get_by_role("button", name="Erase my data", exact=True).click()
    for password, answer in (
        ("a guess", "That is not your password"),
        (PASSWORD, "Everything has been erased"),
    ):
        page.get_by_label("Your password").fill(password)
        page.keyboard.press("Enter")
        expect(page.get_by_text(answer)).to_be_visible()
    assert lives.memories(client) == {}

    (tmp_path / "cut.json").write_bytes(saved.read_bytes()[:-20])
    for file, answer in ((tmp_path / "cut.json", "That file is incomplete"), (saved, "New conversations: 1")):
        page.locator("#file").set_input_files(file)
        expect(page.get_by_text(answer)).to_be_visible()
    assert lives.memory(client, "Tuanzi")

    page.get_by_role("button", name="Erase my data and account").click()
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_role("button", name="Erase for good").click()
    expect(page.get_by_text("Your data and account have been erased")).to_be_visible()
    assert lives.stored(place, "ann") is None
