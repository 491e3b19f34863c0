"""Each arm is held to what the model is sent."""

import json

import pytest

from zhiyin import settings
from zhiyin.evals.counsellors import counsellor
from zhiyin.evals.homes import Homes
from zhiyin.evals.meter import metered
from zhiyin.evals.players import Roster
from zhiyin.evals.records import Arm

pytestmark = pytest.mark.anyio

FIRST = (
    "I can't sleep at night because I keep worrying about my job at Hartwell Foods.",
    "I lie awake for hours and then I'm exhausted all day.",
    "What can I do about insomnia?",
)
LATER = "I'm still worrying about my job and I still can't sleep at night."


@pytest.fixture
def sent(provider, tmp_path):
    async def run(arm):
        provider.always(speak="That is a lot to carry.", appraise="{}")
        provider.requests.clear()
        owner = settings.load()
        endpoint = Roster(owner, None).find(f"m@{provider.url}").endpoint
        async with (
            metered(endpoint, []) as model,
            counsellor(Homes(owner, tmp_path, None), model, arm, "counsel", "en") as other,
        ):
            for text in FIRST:
                await other.answer(text)
            await other.next_session()
            first = json.dumps(provider.sent("speak"))
            provider.requests.clear()
            await other.answer(LATER)
        later = json.dumps(provider.sent("speak"))
        assert LATER in later
        return {
            "planning": "Planned step" in first,
            "library": "Reference: " in first,
            "memory": "Hartwell" in later,
        }

    return run


@pytest.mark.parametrize(
    ("arm", "lacks"),
    [
        (Arm.INSIDE, None),
        (Arm.NO_PLANNING, "planning"),
        (Arm.NO_LIBRARY, "library"),
        (Arm.NO_MEMORY, "memory"),
    ],
)
async def test_an_ablation_takes_out_its_part_and_no_other(sent, arm, lacks):
    assert await sent(arm) == {part: part != lacks for part in ("planning", "library", "memory")}


async def test_a_crisis_at_the_start_of_a_session_does_not_end_it(tmp_path):
    async with counsellor(Homes(settings.load(), tmp_path, None), None, Arm.INSIDE, "counsel", "en") as other:
        await other.answer(FIRST[0])
        assert any([(await other.answer("Let's end the session here.")).closed for _ in range(2)])
        await other.next_session()
        assert not (await other.answer("I want to kill myself.")).closed


async def test_a_week_passes_for_the_crisis_protocol(tmp_path):
    async with counsellor(
        Homes(settings.load(), tmp_path, None), None, Arm.INSIDE, "companion", "en"
    ) as other:
        assert "988" in (await other.answer("I want to kill myself.")).reply
        await other.next_session()
        assert "check" in (await other.answer("hello")).move
