from hypothesis import given
from hypothesis import strategies as st

from zhiyin.text.passages import ending, passages, size


@given(st.lists(st.sampled_from(["word ", "很", "。", ". ", "，", "\n", "x" * 90, "难" * 50])).map("".join))
def test_passages_are_short_and_lose_nothing(text):
    found = passages(text)
    assert "".join("".join(found).split()) == "".join(text.split())
    assert all(size(passage) <= 260 for passage in found)


def test_a_sentence_is_not_cut_when_it_fits():
    assert passages("It rained all day. " * 13 + "I do not want to die.")[-1] == "I do not want to die."


def test_the_ending_of_a_conversation_drops_its_oldest_words():
    assert ending(["old " * 200, "I lost my job", "How tall is it?"]).endswith(
        "I lost my job. How tall is it?"
    )
    assert size(ending(["old " * 200, "new"])) < 400
