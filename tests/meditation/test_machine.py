"""Whatever order the roles, playback and a cancellation come in."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhiyin.meditation import conceptualiser, graph, machine, reviewer, script
from zhiyin.meditation.conceptualiser import Leanings
from zhiyin.meditation.contracts import Assessment, Caution, Part, Request, Target
from zhiyin.meditation.machine import Meditation, Status
from zhiyin.meditation.wording import barred_tags
from zhiyin.text.language import LANGUAGES

CAUTIONS = sorted(set(Caution) - {Caution.DRIVING})
ORDER = list(Status)


def pending(language, minutes, target):
    request = Request(text="", language=language, minutes=minutes)
    return Meditation(
        id="seed",
        created_at=0,
        request=request,
        host="a host",
        assessment=Assessment(),
        concept=conceptualiser.offline(request, Assessment(), Leanings(), ""),
        script=script.holding(request, target, Leanings(), ""),
    )


def worded(now):
    index = now.unwritten or 0
    return machine.worded(
        now, index, tuple(s.model_copy(update={"engine": "model"}) for s in now.script[index].written)
    )


@settings(max_examples=40)
@given(
    st.sampled_from(LANGUAGES),
    st.integers(3, 30),
    st.sampled_from(Target),
    st.sets(st.sampled_from(CAUTIONS), max_size=3),
    st.lists(
        st.sampled_from(["step"] * 6 + ["claim"] * 4 + ["reject"] * 2 + ["stale", "cancel"]), max_size=24
    ),
)
def test_the_script_stays_safe_whole_and_as_it_was_heard(language, minutes, target, cautions, events):
    now, heard = pending(language, minutes, target), []
    assessment = Assessment(cautions=tuple(sorted(cautions)))
    concept = conceptualiser.concept(
        target, now.request, assessment, Leanings(), "", tuple(graph.techniques())[:2]
    )
    steps = {
        Status.PENDING: machine.begin,
        Status.ASSESSING: lambda now: machine.assessed(now, assessment),
        Status.CONCEPTUALISING: lambda now: machine.conceptualised(now, concept),
        Status.PLANNING: lambda now: machine.planned(now, None),
        Status.CHECKING: lambda now: machine.checked(now, []),
        Status.GENERATING: worded,
    }
    for event in [*events, *["step"] * 16]:
        before = now
        if event == "claim":
            now = machine.claim(now, len(heard))
            heard = [*heard, *(stretch.segments for stretch in now.script[len(heard) : now.claimed])]
        elif event == "reject":
            now = machine.checked(now, ["no"])
        elif event == "cancel":
            now = machine.end(now, Status.CANCELLED)
        elif event == "stale":
            assert all(step(now) is now for status, step in steps.items() if status is not now.status)
        elif not now.status.finished:
            now = steps[now.status](now)
        assert ORDER.index(now.status) >= ORDER.index(before.status) or event == "reject"
        assert not before.status.finished or (now.status, now.script) == (before.status, before.script)
        assert [stretch.segments for stretch in now.script[: len(heard)]] == heard
        assert set(now.techniques) <= set(graph.allowed(cautions))
        assert len(set(now.techniques)) == len(now.techniques)
        assert list(dict.fromkeys(stretch.block.part for stretch in now.script)) == list(Part)
        assert now.seconds == pytest.approx(minutes * 60, rel=0.05)
    assert now.status.finished
    assert len(now.rejections) <= machine.MOST_REVISIONS + 1
    assert Meditation.model_validate_json(now.model_dump_json()) == now


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("target", [Target.GROUNDING, Target.SLEEP])
def test_what_plays_before_the_assessment_suits_everyone(language, target):
    assert barred_tags(script._UNSPOKEN) == barred_tags(CAUTIONS)
    said = [segment.text for segment in pending(language, 30, target).segments]
    barred = {"breath_holding", "breath_focus", "closed_eyes", "inward", "moving"}
    assert [text for text in said if barred & {*reviewer.broken(text, CAUTIONS)}] == []
