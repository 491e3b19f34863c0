from playwright.sync_api import expect

from tests.browser.visit import PHONE
from tests.library import books


def test_a_book_is_added_found_as_text_and_removed(visit):
    page = visit("/library", **PHONE)
    page.locator("[data-approach=sleep] > summary").click()
    expect(page.locator(".topics .origin").first).to_contain_text("model-written, not clinically reviewed")

    text = books.text("en").replace("watering can", "watering can <img src=x>")
    files = {"empty.md": b"", "garden.txt": text.encode()}
    page.locator("#files").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
    expect(page.locator(".upload [role=status]")).to_contain_text(
        ["is empty", "Added as “The Quiet Allotment”"]
    )
    expect(page.locator(".book")).to_contain_text("3 chapters · 3 passages · 3 cards")
    page.get_by_text("Chapters and cards").click()
    page.get_by_text("Chapter 2 Temper").click()
    expect(page.locator(".book .know-how")).to_contain_text("watering can <img src=x>")

    page.locator("#query").fill("seed packets")
    page.keyboard.press("Enter")
    expect(page.locator("#hits .origin")).to_contain_text(["The Quiet Allotment › Chapter 1 Night"])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.locator("#query").fill("I want to kill myself")
    page.keyboard.press("Enter")
    expect(page.locator("#urgent").get_by_text("Help now")).to_be_visible()

    page.get_by_label("Remove “The Quiet Allotment”").click()
    page.locator("#remove-confirm").click()
    expect(page.locator(".book, #hits li")).to_have_count(0)
