from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reframe.rethinking import DAY, EN, MODE, ZH, Conversation
from tests.reframe.test_scripts import SCRIPTS
from zhiyin.emotion.distortions import Distortion
from zhiyin.errors import InputError
from zhiyin.reframe import evidence, panel
from zhiyin.reframe.record import Part, Record
from zhiyin.reframe.stages import Stage, transition
from zhiyin.reframe.verdict import Verdict
from zhiyin.reframe.wording import wording
from zhiyin.text import sentences

SAID = sorted({turn["say"] for turns in SCRIPTS.values() for turn in turns if "say" in turn} | {*EN, *ZH})
TAPS = [label for language in ("en", "zh") for label in wording(language).choices.values()]
messages = st.sampled_from(SAID) | st.sampled_from(TAPS) | st.text(min_size=1, max_size=30)
values = st.none() | st.booleans() | st.integers(-5, 105) | messages | st.lists(messages, max_size=2)


@st.composite
def judged(draw):
    text = draw(messages)
    quote = st.sampled_from(["", "", text, text[: len(text) // 2], "words they never said"])
    fields = dict.fromkeys(
        ("situation", "thought", "feeling", "evidence_for", "evidence_against", "balanced"), quote
    )
    guesses = draw(st.lists(st.sampled_from(Distortion), max_size=2, unique=True))
    return (
        "say",
        text,
        draw(st.none() | st.builds(Verdict, **fields)),
        guesses,
        draw(st.sampled_from([60, 60, DAY])),
    )


events = st.one_of(
    judged(),
    st.tuples(st.just("tap"), st.integers(0, 5)),
    st.tuples(st.just("edit"), st.sampled_from(Part), values),
    st.tuples(st.just("crisis"), messages),
)


def happen(talk, kind, *details):
    if kind == "tap" and talk.replies and talk.choices:
        talk.say(talk.choices[details[0] % len(talk.choices)])
    elif kind == "say":
        talk.say(*details)
    elif kind == "crisis":
        talk.overhear(*details)
    elif kind == "edit":
        try:
            talk.state = panel.edit(talk.state, *details, "en")
        except InputError as error:
            assert error.code.startswith("edit_")


@settings(max_examples=100, deadline=None)
@given(st.sampled_from([EN, ZH]), st.integers(0, len(EN)), st.lists(events, min_size=4, max_size=16))
def test_no_sequence_of_verdicts_messages_or_edits_skips_a_stage(script, turns, happenings):
    talk = Conversation(*script[:turns])
    for event in happenings:
        before = talk.state
        happen(talk, *event)
        rank, record = talk.state.stage.rank, talk.record
        assert rank <= (before.stage.rank if talk.state.number == before.number else 0) + 1
        assert rank < 1 or (record.situation and record.thought)
        assert rank < 2 or (record.evidence_for and record.other_side)
        assert rank < 3 or (record.balanced and record.accepted)
        assert "words they never said" not in record.model_dump_json()
        assert not any(map(evidence.is_blank, record.other_side))
        assert MODE.public_state(talk.state)["finished"] == len(talk.state.finished) + (rank == 3)
    assert all(reply and sum(map(sentences.asks, sentences.split(reply))) <= 1 for reply in talk.replies)


def test_a_complete_record_still_moves_one_stage_at_a_time():
    record = Conversation(*EN).record
    assert [transition(stage, Stage.DONE, record) for stage in Stage] == [
        "examine",
        "reframe",
        "done",
        "done",
    ]


def test_a_jump_that_the_record_does_not_support_is_refused():
    record = Conversation(*EN).record
    assert transition(Stage.IDENTIFY, Stage.EXAMINE, Record()) is Stage.IDENTIFY
    assert transition(Stage.EXAMINE, Stage.REFRAME, record.but(evidence_for=())) is Stage.EXAMINE
    assert transition(Stage.REFRAME, Stage.DONE, record.but(accepted=False)) is Stage.REFRAME


def test_marking_a_required_part_as_skipped_does_not_meet_it():
    record = Record(skipped=tuple(Part))
    assert transition(Stage.DONE, Stage.DONE, record) is Stage.IDENTIFY
