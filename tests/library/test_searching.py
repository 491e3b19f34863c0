import pytest

from tests.library import books
from zhiyin.errors import StoreError
from zhiyin.library import storage
from zhiyin.library.card import Approach, Circumstance, Function, Intensity, Problem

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

    assert calls_to_start() >= 3
    assert calls_to_start() == 0
    monkeypatch.setattr(storage, "ENCODER", "another")
    assert calls_to_start() >= 3


def test_a_phrase_finds_its_passage_first_even_if_all_its_words_are_common(shelf):
    shelf.stock(books.text("en"))
    shelf.stock(books.text("zh"), "zh.txt")
    for phrase, chapter in (
        ("nobody can force sleep", "Chapter 1 Night"),
        ("when you have been", "Chapter 1 Night"),
        ("失眠的夜里", "第一章 夜里"),
    ):
        assert shelf.find(phrase)[0].chapter == chapter
    assert shelf.find("how do I change a car tyre") == shelf.find("红烧肉的做法") == []


@pytest.mark.parametrize("circumstance", Circumstance)
def test_nothing_that_disputes_or_coaches_reaches_someone_mistreated_or_grieving(shelf, circumstance):
    shelf.stock("Arguments end sooner if you apologise first and communicate calmly with your partner.")
    message = "We keep arguing, it's all my fault and I'm a failure. How do I apologise to my partner?"
    usual = shelf.fitting(message, limit=99)
    kept = shelf.fitting(message, limit=99, circumstances=frozenset({circumstance}))
    gone = {card.id if card.made == "shipped" else card.made for card in usual if card not in kept}
    assert gone >= {"communication-repair", "cbt-responsibility", "rebt-self-acceptance", "passage"}
    assert "communication-not-a-skills-problem" in {card.id for card in kept}
    assert [card.id for card in kept if card.function is Function.REFRAME] == ["compassion-like-a-friend"]


@pytest.mark.parametrize(
    ("language", "message"), [("en", "I miss her, the grief is awful"), ("zh", "好悲痛")]
)
def test_a_death_and_a_breakup_are_kept_apart(shelf, language, message):
    death, breakup = {"general-grief", "general-things-unsaid"}, {"general-breakup"}

    def given(*circumstances):
        cards = shelf.fitting(message, language, limit=99, circumstances=frozenset(circumstances))
        return {card.id for card in cards} & (death | breakup)

    assert given(Circumstance.BEREAVEMENT) == death
    assert given(Circumstance.BREAKUP) == breakup
    assert given(Circumstance.BEREAVEMENT, Circumstance.BREAKUP) == given() == death | breakup
