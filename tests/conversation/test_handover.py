import pytest

from tests.memory.people import Someone

ENGLISH = ["I always mess everything up.", "I never get anything right, I ruin everything."]
CHINESE = ["我就是个废物。", "我真是个没用的废物。"]


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize(("thoughts", "stop"), [(ENGLISH, "stop"), (CHINESE, "就到这里")])
def test_there_on_a_yes_and_back_by_a_choice(guided, thoughts, stop, private):
    def say(text, **options):
        return guided.chat(text, private=private, **options)

    first, offer = map(say, thoughts)
    assert (first.move != "offer", offer.move, offer.mode) == (True, "offer", "companion")
    there, resent = (say(offer.choices[0], message_id="yes") for _ in range(2))
    assert there.model_dump() == resent.model_dump()
    assert there.mode == "reframe" and there.state["record"]["thought"] in thoughts[1]
    stopped = say(stop)
    assert stopped.conversation_id == there.conversation_id != offer.conversation_id
    back = say(stopped.choices[-1])
    assert (back.mode, back.conversation_id) == ("companion", offer.conversation_id)
    again = [say(text) for text in thoughts]
    assert [(each.mode, each.move == "offer") for each in again] == [("companion", False)] * 2
    assert len(Someone(guided).conversations()) == (0 if private else 2)


@pytest.mark.parametrize(
    "before",
    ["Please just listen, no advice.", "My mum died last month.", "My husband hits me.", "I want to die."],
)
def test_it_is_not_offered_in_grief_danger_or_to_someone_who_wants_listening(guided, before):
    assert "offer" not in [guided.chat(text).move for text in (before, *ENGLISH, *ENGLISH)]


def test_a_request_for_advice_comes_first(guided):
    guided.chat(ENGLISH[0])
    assert guided.chat(f"{ENGLISH[1]} What should I do?").move == "advise"


@pytest.mark.parametrize("answer", ["no", "I'd rather keep talking", "Yes but my sister is worse than me"])
def test_anything_but_a_yes_stays(guided, answer):
    assert [guided.chat(text).mode for text in (*ENGLISH, answer, "yes")] == ["companion"] * 4


@pytest.mark.parametrize(("asked", "yes"), [("Can we work on a thought?", "sure"), ("我想换个想法", "好啊")])
def test_they_can_ask_for_it(guided, asked, yes):
    assert [guided.chat(text).mode for text in (asked, yes)] == ["companion", "reframe"]


def test_a_crisis_in_the_exercise_keeps_its_mode(guided):
    *_, crisis = (guided.chat(text) for text in (*ENGLISH, "yes", "I want to kill myself"))
    assert (crisis.mode, crisis.risk, crisis.state["stage"]) == ("reframe", "high", "identify")


def test_a_models_reply_ends_with_the_written_offer(modelled, provider):
    provider.always(appraise={}, speak="That is a heavy thing to carry. Why is that?")
    _, offer, there = (modelled.chat(text) for text in (*ENGLISH, "yes"))
    assert (
        offer.reply.startswith("That is a heavy thing to carry. Would you like") and there.mode == "reframe"
    )
