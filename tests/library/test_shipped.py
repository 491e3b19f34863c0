import re
from collections import Counter
from importlib.resources import files

import pytest
from safetensors import safe_open

from zhiyin.library import shipped
from zhiyin.library.card import Approach, Card, Circumstance, Function, Intensity, Phase, Problem
from zhiyin.library.shipped import cards
from zhiyin.safety import guard
from zhiyin.text import sentences
from zhiyin.text.files import read_yaml

WORDING = {"title", "point", "instruction", "person_says", "reply", "cautions"}
TAGS = {"function", "intensity", "problems", "phases"}
HAN = re.compile("[一-鿿]")


@pytest.fixture(params=["en", "zh"])
def deck(request) -> tuple[Card, ...]:
    return cards(request.param)


def test_every_approach_has_a_chapter_of_at_least_eight_cards(deck):
    counts = Counter(card.approach for card in deck)
    assert len(deck) >= 104
    assert [approach for approach in Approach if counts[approach] < 8] == []
    assert len({card.chapter for card in deck}) == len(Approach)


def test_every_problem_has_several_cards_and_gentle_ones_to_start_with(deck):
    for problem in Problem:
        fitting = [card for card in deck if problem in card.problems]
        first = [
            card for card in fitting if card.intensity is Intensity.GENTLE and Phase.ASSESSMENT in card.phases
        ]
        assert len(fitting) >= 5, problem
        assert len(first) >= 2, problem


def test_every_function_is_served_in_every_phase(deck):
    served = {(phase, card.function) for card in deck for phase in card.phases}
    assert {(phase, function) for phase in Phase for function in Function} - served == set()


def test_nothing_demanding_is_offered_while_getting_to_know_someone(deck):
    demanding = [card for card in deck if card.intensity is Intensity.DEMANDING]
    assert demanding
    assert [card.id for card in demanding if Phase.ASSESSMENT in card.phases] == []


def test_the_languages_differ_only_in_wording():
    worded = WORDING | {"language", "book", "chapter"}
    english, chinese = (
        [card.model_dump(exclude=worded) for card in cards(language)] for language in ("en", "zh")
    )
    assert english == chinese


def test_ids_and_titles_are_unique(deck):
    assert len({card.id for card in deck}) == len({card.title for card in deck}) == len(deck)


def test_no_field_is_missing_or_misspelt():
    # A card would silently take its default for either.
    for file in files("zhiyin.library").joinpath("content/cards").iterdir():
        for entry in read_yaml("zhiyin.library", f"content/cards/{file.name}")["cards"]:
            assert (set(entry["tags"]), set(entry["en"]), set(entry["zh"])) == (TAGS, WORDING, WORDING), (
                entry["id"]
            )


def test_each_card_is_marked_as_shipped_and_worded_in_its_language(deck):
    for card in deck:
        assert card.made == "shipped"
        for name in WORDING | {"book", "chapter"}:
            text = getattr(card, name)
            assert text and bool(HAN.search(text)) == (card.language == "zh"), (card.id, name)


def test_every_card_has_askings_and_the_vectors_were_made_from_them(deck):
    askings = shipped.askings(deck[0].language)
    assert {name for name, ways in askings.items() if len(ways) >= 5} == {card.id for card in deck}
    with safe_open(files("zhiyin.library") / shipped.VECTORS, "numpy") as stored:
        assert stored.metadata()["examples"] == shipped.fingerprint(), "run training/card_vectors.py"


def test_the_cards_listed_for_withholding_exist():
    lists = read_yaml("zhiyin.library", "content/withholding.yaml")
    listed = {name for kind in ("harmless", *Circumstance) for name in lists[kind]}
    assert listed <= {card.id for card in cards("en")}


def test_a_point_is_two_to_four_sentences_and_asks_nothing(deck):
    assert [card.id for card in deck if not 2 <= len(sentences.split(card.point)) <= 4] == []
    assert [card.id for card in deck if sentences.asks(card.point)] == []


def test_an_example_reply_asks_one_question_at_most(deck):
    assert [card.id for card in deck if sum(map(sentences.asks, sentences.split(card.reply))) > 1] == []


def test_every_point_and_reply_passes_the_guard(deck):
    blocked = []
    for card in deck:
        for text in (card.point, card.reply):
            parts = sentences.split(text)
            for index, sentence in enumerate(parts):
                if fault := guard.check(sentence, sentences.join(parts[:index]), said=card.person_says):
                    blocked.append((card.id, fault, sentence))
    assert blocked == []
