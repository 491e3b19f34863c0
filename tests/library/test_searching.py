import pytest

from tests.library import books
from zhiyin.errors import StoreError
from zhiyin.library import storage
from zhiyin.library.card import Approach, Intensity, Problem

pytestmark = pytest.mark.usefixtures("in_process")

SLEEPLESS = "I lie awake every night and can't sleep"


def test_words_alone_find_what_fits_and_nothing_for_small_talk(shelf):
    for language, message in (("en", SLEEPLESS), ("zh", "最近总是失眠，躺下就睡不着")):
        cards = shelf.fitting(message, language)
        assert cards[0].approach is Approach.SLEEP
        assert {card.language for card in cards} == {language}
    for language, message in (
        ("en", "Thanks, that helps"),
        ("en", ""),
        ("zh", "对，差不多是这样"),
        ("zh", "🙂"),
    ):
        assert shelf.fitting(message, language) == []


def test_the_message_comes_before_the_background_and_tags_only_boost(shelf):
    background = "grief after her mother died"
    assert shelf.fitting(SLEEPLESS, background=background)[0].approach is Approach.SLEEP
    assert Problem.LOSS in shelf.fitting("yes", background=background)[0].problems
    assert shelf.fitting("quantum chromodynamics", problems=(Problem.LOSS,)) == []
    plain, boosted = (
        [card.approach for card in shelf.fitting("so much worry", limit=99, approaches=tags)]
        for tags in ((), (Approach.REBT,))
    )
    assert boosted.index(Approach.REBT) < plain.index(Approach.REBT)


def test_readiness_is_a_ceiling_and_what_was_seen_is_not_given_again(shelf):
    everything = shelf.fitting(SLEEPLESS, limit=99)
    gentle = [card for card in everything if card.intensity is Intensity.GENTLE]
    assert shelf.fitting(SLEEPLESS, limit=99, readiness=Intensity.GENTLE) == gentle != everything
    assert shelf.fitting(SLEEPLESS, limit=99, seen=frozenset({everything[0].id, "gone"})) == everything[1:]


def test_a_book_from_another_process_is_seen_and_a_passage_in_two_books_is_given_once(shelf, open_shelf):
    assert shelf.fitting("seed packets") == []
    other = open_shelf()
    other.stock(books.text("en"))
    other.stock(books.text("en").replace("fallow field", "resting field"), "second edition.txt")
    assert [card.chapter for card in shelf.fitting("seed packets")] == ["Chapter 1 Night"]


def test_a_long_book_leaves_a_turn_room_for_written_cards(shelf):
    shelf.stock(
        "\n\n".join(f"Chapter {number}\n\n{SLEEPLESS}, says gardener {number}." for number in range(9))
    )
    assert [card.made for card in shelf.fitting(SLEEPLESS, limit=8)].count("passage") == 4
    assert [card.made for card in shelf.find(SLEEPLESS, 8)].count("passage") > 4


def test_shipped_cards_are_found_when_the_store_fails(shelf, monkeypatch):
    def fail(_):
        raise StoreError("The disk is gone.")

    monkeypatch.setattr(storage, "revisions", fail)
    assert shelf.fitting(SLEEPLESS)[0].approach is Approach.SLEEP


def test_vectors_are_backfilled_and_a_look_up_crosses_languages_but_a_turn_does_not(shelf, thesaurus):
    shelf.stock(books.text("en"))
    assert shelf.find("inferno") == []
    shelf.app.embedder.encoder = thesaurus
    assert [card.title for card in shelf.find("inferno")] == ["Chapter 2 Temper"]
    assert shelf.find("烈焰")[0].title == "Chapter 2 Temper"
    assert shelf.fitting("烈焰", "zh") == []


def test_vectors_are_made_once_unless_the_encoder_changes(open_shelf, thesaurus, monkeypatch):
    def calls_to_start():
        shelf, before = open_shelf(), thesaurus.calls
        shelf.app.embedder.encoder = thesaurus
        shelf.stock(books.text("en"))
        shelf.sweep()
        return thesaurus.calls - before

    assert calls_to_start() > 300
    assert calls_to_start() == 0
    monkeypatch.setattr(storage, "ENCODER", "another")
    assert calls_to_start() >= 3
