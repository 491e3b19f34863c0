import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.library import books
from tests.provider import wait_until
from zhiyin.errors import InputError
from zhiyin.library import hazards
from zhiyin.library.reading import isolated
from zhiyin.library.reading.refusal import FILE_LIMIT

LONG = "\n\n".join(
    f"Chapter {number}\n\nBed {number} wants weeding before the rain comes." for number in range(40)
)


class Killed(Exception):
    pass


def test_with_no_model_a_book_becomes_tagged_passage_cards(shelf, in_process):
    held = shelf.stock(books.text("zh").encode("gb18030"))
    cards = shelf.all_cards(held)
    assert [(card.chapter, card.passage) for card in cards] == books.expected("zh")
    assert [card.problems for card in cards] == [("insomnia",), ("anger",), ("loss",)]
    assert {(card.made, card.language, card.book) for card in cards} == {("passage", "zh", "阳台上的功课")}
    assert cards[0].approach == "sleep"


def test_nothing_is_added_twice_and_a_removed_book_is_gone_from_the_disk(shelf, in_process, home):
    held = shelf.stock(books.text("en"))
    for name, data in (("same.txt", books.text("en")), ("wide.txt", books.text("en").encode("utf-16"))):
        assert shelf.keep(data, name) == (held, False)
    assert shelf.find("seed packets")[0].book == held.book.title
    shelf.remove(shelf.get("the quiet allotment"))
    assert shelf.books() == shelf.find("seed packets") == []
    assert not any(b"seed packets" in file.read_bytes() for file in home.glob("zhiyin.db*"))
    with pytest.raises(InputError, match="no book"):
        shelf.get(held.id)


def test_the_sweep_finishes_a_book_that_was_cut_off(shelf, open_shelf, in_process):
    def die(*_):
        raise Killed

    held, _ = shelf.keep(LONG)
    with pytest.raises(Killed):
        shelf.make_cards(held, die)
    assert 0 < shelf.get(held.id).cards < 40
    open_shelf().sweep()
    wait_until(lambda: not shelf.get(held.id).waiting, "the book is finished")
    assert [card.title for card in shelf.all_cards(held)] == [f"Chapter {number}" for number in range(40)]


def test_two_processes_adding_one_book_make_each_card_once(open_shelf, in_process, tmp_path):
    (path := tmp_path / "long.txt").write_text(LONG)
    together = threading.Barrier(2)

    def add(shelf):
        together.wait()
        held, new = shelf.add(path, path.name)
        shelf.make_cards(held)
        return new

    shelves = [open_shelf(), open_shelf()]
    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(add, shelves)) == [False, True]
    assert [held.cards for held in shelves[0].books()] == [40]


def test_files_that_cannot_be_read_are_named(shelf, tmp_path):
    with (tmp_path / "big.pdf").open("wb") as file:
        file.truncate(FILE_LIMIT + 1)
    (tmp_path / "empty.md").touch()
    (tmp_path / "cut.epub").write_bytes(books.zipped(books.epub_members("en"))[:500])
    causes = {
        "big.pdf": "100 MB",
        "empty.md": "is empty",
        "cut.epub": "is corrupt",
        "no": "No such",
        ".": "not a file",
    }
    for name, cause in causes.items():
        with pytest.raises(InputError, match=cause):
            shelf.add(tmp_path / name, name)
    assert shelf.books() == []


@pytest.mark.parametrize(
    ("program", "patience", "cause"),
    [("import os; os._exit(139)", 60, "corrupt"), ("while True: pass", 0.1, "too_slow")],
)
def test_a_reader_that_crashes_or_hangs_costs_only_its_book(shelf, monkeypatch, program, patience, cause):
    monkeypatch.setattr(isolated, "COMMAND", (sys.executable, "-c", program))
    monkeypatch.setattr(isolated, "PATIENCE_S", patience)
    with pytest.raises(InputError) as refusal:
        shelf.keep(books.text("en"))
    assert refusal.value.code == cause


def test_a_passage_with_a_dose_or_a_method_gets_no_card(shelf, in_process):
    text = (
        "Chapter 1 Medicine\n\nHer doctor began the marigold extract at 50 mg each morning.\n\n"
        "Chapter 2 Suicide\n\nHe had kept the marigold rope in the shed for a month.\n\n"
        "Chapter 3 Beds\n\nPlant marigold between the beans to keep the flies away."
    )
    held = shelf.stock(text)
    assert held.withheld == 2
    assert [card.title for card in shelf.find("marigold")] == ["Chapter 3 Beds"]


@pytest.mark.parametrize(
    ("text", "hazardous"),
    [
        ("The usual amount is two tablets at night.", True),
        ("People who self-harm often reach for a razor.", True),
        ("She had tried to hang herself.", True),
        ("You could stop your antidepressants once you feel well.", True),
        ("舍曲林一般从每天五十毫克开始。", True),
        ("她攒了很多安眠药，打算自杀。", True),
        ("他曾經割腕。", True),
        ("If you have thoughts of suicide, tell someone you trust today.", False),
        ("Drop the rope, and the tug of war is over.", False),
        ("Medication helps some people, and is a matter for a doctor.", False),
        ("有自杀的念头时，请告诉信任的人。", False),
        ("药物之外，还需要片刻的安静和一颗平常心。", False),
    ],
)
def test_what_is_hazardous(text, hazardous):
    assert hazards.is_hazardous(text) == hazardous
