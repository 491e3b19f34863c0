import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.provider import Stream
from tests.text.pieces import cut
from zhiyin.llm.reasoning import ReasoningFilter

ANSWER = "That sounds hard. You did well to say it, and 1 < 2."


def through(pieces, **options):
    answer = ReasoningFilter(**options)
    return "".join(map(answer.feed, pieces)) + answer.finish()


@pytest.mark.parametrize(
    "reasoning",
    [
        "",
        "<think>Tell them you care.</think>\n\n",
        "<THINKING>\nplan\n</THINKING>",
        "Okay, the user is sad. I could say “you matter”. Good.\n</think>\n",
        'So the boss said "you are useless" in public. Keep it short. </think>',
        "They got told: you are useless. Keep it short. </think>",
        "嗯，被老板当众说“你真没用”。简短些。</think>",
        "A hard day, then. Keep it short.</think>",
        "嗯，用户很难过。可以说“你辛苦了”。</think>",
    ],
)
@given(cuts=st.lists(st.integers(0, 120)))
def test_reasoning_is_dropped_however_the_stream_is_cut(reasoning, cuts):
    assert through(cut(reasoning + ANSWER, cuts)) == ANSWER


def test_a_block_that_never_closes_leaves_nothing():
    assert through(["<think>You might say", " this."]) == ""


def test_an_answer_streams_once_it_speaks_to_the_person():
    answer = ReasoningFilter()
    assert [answer.feed(piece) for piece in ("Oh no. ", "You must be tired. ", "Rest")] == [
        "",
        "Oh no. You must be tired. ",
        "Rest",
    ]


def test_a_model_once_seen_to_send_only_the_closing_tag_is_waited_for(modelled, provider):
    disguised = Stream(["You could put it gently here. ", 0.3, "</think>", "That hurt you."])
    provider.always(appraise={})
    provider.script(speak=[Stream(["Hmm.</think>That was unfair on you."]), disguised])
    modelled.chat("My boss shouted at me today.")
    assert modelled.chat("And he did it again at lunch.").reply == "That hurt you."
