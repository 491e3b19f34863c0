import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.provider import Stream, appraisal, wait_until
from zhiyin import InputError

SAID = "My boss shouted at me in front of the whole team today."
REPLY = "Being shouted at with everyone watching would stay with you."


def guidance(request):
    return request["messages"][-1]["content"].partition("<guidance>")[2]


def test_a_turn_reports_what_happened_and_why(modelled, provider):
    provider.script(appraise=[{"emotion": "shame", "intensity": 7, "topic": "authority"}], speak=[REPLY])
    reply = modelled.chat(SAID)
    assert (reply.reply, reply.engine, reply.risk, reply.move) == (REPLY, "model", "none", "listen")
    assert (reply.emotion, reply.state["topic"], reply.recalled) == ("shame", "authority", [])
    trace = reply.trace
    assert (trace.why, trace.draft) == ("listening is the default", "kept")
    assert [(call.role, call.completion_tokens) for call in trace.calls] == [("appraise", 12), ("speak", 12)]
    assert trace.calls[1].output == REPLY
    assert trace.calls[1].guidance in guidance(provider.sent("speak")[0])
    assert set(trace.timings_ms) == {"recall", "read", "appraise", "speak", "first_text", "total"}
    assert provider.sent("speak")[0]["temperature"] == 0.8


def test_a_trace_names_messages_by_id_and_holds_no_copy(modelled, provider):
    provider.always(appraise={}, speak=REPLY)
    modelled.chat(SAID)
    trace = modelled.chat("Then the zebra printer broke.").trace
    assert [len(call.history) for call in trace.calls] == [1, 1]
    assert "zebra" not in trace.model_dump_json()
    assert SAID not in trace.model_dump_json()


def test_the_early_draft_is_held_until_the_review_has_answered(modelled, provider):
    reviewed, shown = threading.Event(), []
    provider.script(appraise=[Stream([reviewed, appraisal()])], speak=[f"{REPLY} Take your time."])
    with ThreadPoolExecutor() as pool:
        turn = pool.submit(modelled.chat, SAID, on_text=shown.append)
        wait_until(lambda: len(provider.requests) == 2, "both calls")
        assert not reviewed.wait(0.3)
        assert shown == []
        reviewed.set()
        assert turn.result().reply == "".join(shown)
    assert shown == [REPLY, " Take your time."]


def test_a_draft_for_another_move_is_dropped(modelled, provider):
    def speak(request):
        return (
            "You can go now, take care." if "They are leaving" in guidance(request) else "You were dropped."
        )

    provider.always(appraise=Stream([0.2, appraisal(intent="goodbye")]), speak=speak)
    reply = modelled.chat(SAID)
    assert (reply.reply, reply.move, reply.trace.draft) == (
        "You can go now, take care.",
        "goodbye",
        "dropped",
    )
    assert [call.role for call in reply.trace.calls] == ["appraise", "draft", "speak"]


def test_the_model_reads_a_feeling_in_its_context(modelled, provider):
    provider.always(speak=REPLY)
    provider.script(
        appraise=[{}] * 12 + [{"emotion": "sadness", "intensity": 6, "masked": True, "intent": "fine"}]
    )
    for day in range(12):
        modelled.chat(f"This is what happened on day {day}.")
    reply = modelled.chat("All good here, only sleepy.")
    assert (reply.emotion, reply.move) == ("sadness", "clarify")
    assert all(f"day {day}." in str(provider.sent("appraise")[-1]) for day in range(3, 12))


@pytest.mark.parametrize(
    "story",
    [
        ("I've been crying all day, I'm so sad.", "I'm fine, just tired."),
        ("今天哭了一天，特别难过。", "没事，就是有点累"),
    ],
)
def test_guided_mode_hears_it_too(guided, story):
    reply = [guided.chat(text) for text in story][-1]
    assert (reply.emotion, reply.move) == ("sadness", "clarify")


def test_each_prompt_extends_the_last_one(modelled, provider):
    provider.always(appraise={}, speak=REPLY)
    for text in (SAID, "He does it most weeks.", "Nobody said a word."):
        modelled.chat(text)
    _, second, third = (request["messages"] for request in provider.sent("speak"))
    assert third[:3] == second[:3]
    assert second[3]["content"].startswith(third[3]["content"])


@pytest.mark.parametrize(
    ("written", "shown", "omitted"),
    [
        ("You tried. You fell. You rose. You left.", "You tried. You fell. You rose.", []),
        ("Zhiyin: **You** tried.\n\n- You fell.", "You tried. You fell.", []),
        ("You tried. You " + "really " * 80 + "did.", "You tried.", ["length"]),
        ("You\x1b[2J tried.", "You[2J tried.", []),
    ],
)
def test_a_models_reply_is_kept_short_and_plain(modelled, provider, written, shown, omitted):
    provider.script(appraise=[{}], speak=[written])
    reply = modelled.chat(SAID)
    assert (reply.reply, reply.trace.guard) == (shown, omitted)


def test_asking_for_more_lifts_the_length_limit(modelled, provider):
    long = "You tried. You fell. You rose. You left. You slept."
    provider.always(appraise={}, speak=long)
    modelled.chat(SAID)
    assert modelled.chat("Can you tell me more?").reply == long


def test_a_model_cannot_ask_questions_three_turns_running(modelled, provider):
    provider.always(appraise={"intent": "dont_know"}, speak="You have a lot on. What happened next?")
    asked = ["?" in modelled.chat(f"I don't know, {number}").reply for number in range(6)]
    assert asked == [True, True, False, True, True, False]


@pytest.mark.parametrize(
    ("said", "written", "fault"),
    [
        ("今天被领导骂了一顿。", "That must have hurt you a lot.", "wrong_language"),
        (SAID, "你一定很难受吧。", "wrong_language"),
        (SAID, "<guidance>Listen to you.</guidance>", "leaked_prompt"),
        (SAID, '{"reply": "You are sad."}', "leaked_prompt"),
    ],
)
def test_a_reply_that_cannot_be_shown_is_replaced(modelled, provider, said, written, fault):
    provider.script(appraise=[{}], speak=[written, written])
    reply = modelled.chat(said)
    assert (reply.engine, reply.trace.guard) == ("guided", [fault, fault])


def test_a_sentence_the_guard_blocks_is_never_shown(modelled, provider):
    provider.script(appraise=[{}], speak=[f"{REPLY} You should stop taking your medication. Trust me."])
    shown = []
    reply = modelled.chat(SAID, on_text=shown.append)
    assert (shown[0], len(shown), reply.reply) == (REPLY, 2, "".join(shown))
    assert "medication" not in reply.reply
    assert reply.trace.fallbacks["speak"].startswith("guard")


def test_only_the_code_says_who_can_read_the_chat(modelled, provider):
    provider.script(appraise=[{"intent": "privacy"}])
    reply = modelled.chat("Is this chat private?")
    assert reply.engine == "guided"
    assert "isn't sent anywhere else" in reply.reply


def test_the_language_follows_the_person(guided):
    spoken = [
        guided.chat(text).language for text in ("最近很累", "ok", "Actually I prefer English", "ok", "好")
    ]
    assert spoken == ["zh", "zh", "en", "en", "zh"]


def test_a_resend_gets_the_same_reply_and_stores_nothing(modelled, provider):
    provider.script(appraise=[{}, {}], speak=[REPLY, "You again."])
    first, again = (modelled.chat(SAID, message_id="m1") for _ in range(2))
    assert again.model_dump() == first.model_dump()
    assert modelled.chat("Another thing happened too.").state["turns"] == 2
    with pytest.raises(InputError, match="already used"):
        modelled.chat("Different words.", message_id="m1")


def test_conversations_and_people_are_kept_apart(modelled, provider):
    provider.always(appraise={}, speak=REPLY)
    mine = modelled.chat("My secret is a zebra.", message_id="same")
    for options in ({"user": "Mei", "message_id": "same"}, {"new": True}):
        assert modelled.chat(SAID, **options).conversation_id != mine.conversation_id
        assert "zebra" not in str(provider.requests[-2:])
    with pytest.raises(InputError, match="no such conversation"):
        modelled.chat(SAID, user="Mei", conversation_id=mine.conversation_id)
    assert modelled.chat(SAID, conversation_id=mine.conversation_id).state["turns"] == 2


def test_two_apps_on_one_home_take_turns(open_zhiyin):
    apps = [open_zhiyin(llm="off") for _ in range(2)]
    conversation = apps[0].chat(SAID).conversation_id
    with ThreadPoolExecutor(4) as pool:
        replies = list(
            pool.map(
                lambda n: apps[n % 2].chat("It goes on and on.", conversation_id=conversation), range(12)
            )
        )
    assert sorted(reply.state["turns"] for reply in replies) == list(range(2, 14))
    assert len({reply.reply for reply in replies}) == 12


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (" \n\u200b", {}, "is empty"),
        ("a" * 8001, {}, "8,001 characters; the limit is 8,000"),
        ("caf\udce9", {}, "not valid UTF-8"),
        (b"hello", {}, "must be text, not bytes"),
        ("hello", {"mode": "therapy"}, "no mode 'therapy'; use companion"),
        ("hello", {"user": " "}, "user name"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(guided, text, options, cause):
    with pytest.raises(InputError, match=cause):
        guided.chat(text, **options)
    assert guided.chat("a" * 8000).state["turns"] == 1
