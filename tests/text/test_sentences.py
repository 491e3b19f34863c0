import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.text.pieces import cut
from zhiyin.text.sentences import Splitter, join, split


@pytest.mark.parametrize(
    "sentences",
    [
        ["That's hard.", "Really?!", "Yes."],
        ["Dr. Wu saw you at 2 a.m. and said 3.5 hours.", "Then what?"],
        ['You said "enough."', "I heard it."],
        ["Well... it can wait."],
        ["这很难。", "真的吗？！", "是的"],
        ["你说“我不行。我真的不行”，这句话很重。", "慢慢说。"],
    ],
)
def test_sentences_split_and_join(sentences):
    assert split(join(sentences)) == sentences


def test_a_line_break_ends_a_sentence():
    assert split("One thing\n\nAnother") == ["One thing", "Another"]


@given(st.text('ab 你。？！.?"“”\n', max_size=40), st.lists(st.integers(0, 40)))
def test_streaming_loses_nothing_and_cuts_where_whole_text_would(text, positions):
    splitter = Splitter()
    found = [sentence for piece in cut(text, positions) for sentence in splitter.feed(piece)] + [
        splitter.pending
    ]
    assert "".join(found) == text
    assert [sentence.strip() for sentence in found if sentence.strip()] == split(text)
