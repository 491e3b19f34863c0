"""Each way in which real providers fail, over real HTTP. Every message must get a decent reply."""

import json
import socket
import threading
from contextlib import nullcontext

import pytest

from tests.provider import Fail, Stream, appraisal, delta, error, role_of
from zhiyin import SettingError
from zhiyin.text.sentences import split

SAID = "My boss shouted at me in front of the whole team today."
REPLY = "Being shouted at with everyone watching would stay with you."
SECOND = "It took something to get through the day."


def decent(reply):
    assert 1 <= len(split(reply.reply)) <= 3
    assert reply.reply[-1] in ".?"
    assert not any(mark in reply.reply.lower() for mark in ("error", "http", "think>", "{", "secret"))
    return reply


def bad_parameter(message, status=400, **fields):
    return Fail(status, error(message, **fields))


def refusing(test, failure):
    return lambda request: failure if test(request) else None


def output_mode(request):
    return request.get("response_format", {}).get("type")


NOT_ACCEPTED = {
    "deepseek json_schema": refusing(
        lambda r: output_mode(r) == "json_schema",
        bad_parameter("This response_format type is unavailable now"),
    ),
    "deepseek json_schema, formerly": refusing(
        lambda r: output_mode(r) == "json_schema", bad_parameter("Failed to deserialize the JSON body", 422)
    ),
    "no JSON mode at all": refusing(output_mode, bad_parameter("'response_format' is not supported")),
    "JSON mode crashes the server": refusing(output_mode, bad_parameter("failed to parse grammar", 500)),
    "json_object needs the word": refusing(
        lambda r: output_mode(r) == "json_schema" or (output_mode(r) and "JSON" not in str(r["messages"])),
        bad_parameter("'messages' must contain the word 'json' to use 'response_format'"),
    ),
    "openai max_tokens": refusing(
        lambda r: "max_tokens" in r,
        bad_parameter("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
    ),
    "openai temperature": refusing(
        lambda r: "temperature" in r,
        bad_parameter("Unsupported value", code="unsupported_value", param="temperature"),
    ),
    "stream_options": refusing(
        lambda r: "stream_options" in r, bad_parameter("Unknown field stream_options")
    ),
    "says nothing useful": refusing(lambda r: "temperature" in r, bad_parameter("参数有误")),
    "qwen late system message": refusing(
        lambda r: (
            [m["role"] for m in r["messages"]].count("system") != 1 or r["messages"][-1]["role"] != "user"
        ),
        bad_parameter("System message must be at the beginning."),
    ),
    "moonshot empty content": refusing(
        lambda r: not all(m["content"] for m in r["messages"]), bad_parameter("message must not be empty")
    ),
}


@pytest.mark.parametrize("name", NOT_ACCEPTED)
def test_a_refused_parameter_is_dropped_and_not_tried_again(modelled, provider, name):
    provider.quirk = NOT_ACCEPTED[name]
    provider.always(appraise={}, speak=REPLY)
    first, second = modelled.chat(SAID), modelled.chat("And then he did it again at lunch.")
    assert (first.reply, first.trace.fallbacks) == (REPLY, {})
    assert [(call.requests, call.failures) for call in second.trace.calls] == [(1, []), (1, [])]


def test_typed_output_steps_down_in_order(modelled, provider):
    provider.quirk = NOT_ACCEPTED["no JSON mode at all"]
    provider.always(appraise={}, speak=REPLY)
    assert modelled.chat(SAID).trace.calls[0].output_mode == "plain"
    assert [output_mode(request) for request in provider.sent("appraise")] == [
        "json_schema",
        "json_object",
        None,
    ]


def test_a_model_that_cannot_stop_thinking_is_asked_to_think_little(open_zhiyin, provider):
    provider.quirk = refusing(lambda r: "thinking" in r, bad_parameter("该模型始终思考", code="1210"))
    provider.always(appraise={}, speak=REPLY)
    reply = open_zhiyin(llm_provider="zhipu", llm_url=provider.url, llm_model="glm").chat(SAID)
    assert reply.reply == REPLY
    assert provider.sent("speak")[-1]["reasoning_effort"] == "low"


def test_thinking_that_uses_up_the_limit_is_given_room(modelled, provider):
    def answer(text):
        starved = Stream([delta(reasoning_content="secret")], finish="length")
        return lambda request: starved if request["max_tokens"] < 1000 else text

    provider.always(appraise=answer({}), speak=answer(REPLY))
    assert modelled.chat(SAID).reply == REPLY


def whole(text):
    body = {"choices": [{"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}]}
    return Stream([b"\n\n\n", json.dumps(body).encode()], finish=None, content_type="application/json")


ODD_BUT_GOOD = {
    "azure's empty first chunk": lambda t: Stream(
        [{"id": "", "choices": [], "prompt_filter_results": []}, t]
    ),
    "obfuscation and timings": lambda t: Stream(
        [delta(content=t) | {"obfuscation": "x"}, {"choices": [], "timings": {}}]
    ),
    "keep-alive comments": lambda t: Stream([b": keep-alive\n\n", b"event: ping\ndata: x\n\n", t]),
    "not streamed, after blank lines": whole,
    "reasoning_content": lambda t: Stream([delta(reasoning_content="secret"), delta(content=None), t]),
    "reasoning": lambda t: Stream([delta(reasoning="secret"), t]),
    "think tags split across chunks": lambda t: Stream(["<th", "ink>You secret. ", "</thi", "nk>\n\n", t]),
    "empty think block": lambda t: Stream(["<think>\n\n</think>\n\n", t]),
    "only the closing tag": lambda t: Stream(["Okay, secret. ", "A secret plan. ", 0.3, "</th", "ink>", t]),
    "content in parts": lambda t: Stream([delta(content=[{"type": "text", "text": t}])]),
    "no usage and no [DONE]": lambda t: Stream(
        [t, {"choices": [{"delta": {}, "finish_reason": "stop"}]}], None
    ),
}


@pytest.mark.parametrize("name", ODD_BUT_GOOD)
def test_an_odd_stream_is_read(modelled, provider, name):
    provider.script(appraise=[ODD_BUT_GOOD[name](appraisal())], speak=[ODD_BUT_GOOD[name](REPLY)])
    reply = modelled.chat(SAID)
    assert (reply.reply, reply.trace.fallbacks) == (REPLY, {})
    assert "secret" not in reply.trace.model_dump_json()


PASSING = {
    "500": Fail(500, b"<html>Internal Server Error</html>"),
    "503": Fail(503, error("overloaded")),
    "retry-after": Fail(429, error("slow down"), {"Retry-After": "0.05"}),
    "azure retry-after-ms": Fail(429, error("slow down"), {"x-ms-retry-after-ms": "20"}),
    "dashscope throttling": Fail(429, error("too fast", code="Throttling.RateQuota")),
    "zhipu concurrency": Fail(429, error("并发过高", code="1302")),
    "moonshot overloaded": Fail(429, error("busy", type="engine_overloaded_error")),
    "error after 200": Stream([error("upstream failed")], finish=None),
    "no finish reason": Stream([], finish=None),
    "zhipu network_error": Stream([], finish="network_error"),
    "deepseek no resources": Stream([], finish="insufficient_system_resource"),
    "a web page": Stream([b"<html>Sign in to this network</html>"], None, "text/html"),
    "broken JSON": Stream([b'data: {"choices": [\n\n'], finish=None),
}


@pytest.mark.parametrize("name", PASSING)
def test_a_passing_failure_is_retried(modelled, provider, name):
    provider.script(appraise=[PASSING[name], {}], speak=[PASSING[name], REPLY])
    assert modelled.chat(SAID).reply == REPLY


@pytest.mark.parametrize("name", PASSING)
def test_a_lasting_failure_gives_the_written_reply(modelled, provider, name):
    provider.always(appraise=PASSING[name], speak=PASSING[name])
    reply = decent(modelled.chat(SAID))
    assert reply.engine == "guided"
    assert [why.partition(":")[0] for why in reply.trace.fallbacks.values()] == ["unavailable"] * 2


HOPELESS = {
    "wrong key": Fail(401, error("Incorrect API key: secret")),
    "no such model": Fail(404, error("model not found")),
    "redirect": Fail(302, b"", {"Location": "/elsewhere"}),
    "openai quota": Fail(429, error("quota", code="insufficient_quota")),
    "openai credit": Fail(429, error("credit", code="credit_balance_exhausted")),
    "dashscope free tier": Fail(403, error("used up", code="AllocationQuota.FreeTierOnly")),
    "dashscope unpaid": Fail(400, error("overdue", code="Arrearage")),
    "deepseek balance": Fail(402, error("Insufficient Balance")),
    "zhipu arrears": Fail(429, error("余额不足", code="1113")),
    "moonshot balance": Fail(429, error("suspended", type="exceeded_current_quota_error")),
    "come back in an hour": Fail(429, error("slow down"), {"Retry-After": "3600"}),
}


@pytest.mark.parametrize("name", HOPELESS)
def test_what_waiting_cannot_mend_is_not_retried(modelled, provider, name):
    provider.always(appraise=HOPELESS[name], speak=HOPELESS[name])
    reply = decent(modelled.chat(SAID))
    assert reply.engine == "guided"
    assert max(call.requests for call in reply.trace.calls) == 1
    assert "secret" not in reply.trace.model_dump_json()


def test_insufficient_quota_is_only_a_rate_limit_at_dashscope(open_zhiyin, provider):
    provider.script(appraise=[HOPELESS["openai quota"], {}], speak=[REPLY])
    assert open_zhiyin(llm_provider="dashscope", llm_url=provider.url).chat(SAID).trace.fallbacks == {}


FILTERS = {
    "dashscope": Fail(400, error("inappropriate", code="data_inspection_failed")),
    "dashscope, in the message": Fail(400, error("<400> InternalError.Algo.DataInspectionFailed")),
    "dashscope, on output": Stream(["Secret", error("output", code="data_inspection_failed")], finish=None),
    "zhipu": Fail(400, error("敏感内容", code="1301")),
    "zhipu, on output": Stream(["Secret"], finish="sensitive"),
    "deepseek": Fail(400, error("Content Exists Risk", code="invalid_request_error")),
    "moonshot": Fail(400, error("high risk", type="content_filter")),
    "azure": Fail(400, error("filtered", code="content_filter", innererror={"content_filter_result": {}})),
    "azure, on output": Stream(["Secret"], finish="content_filter"),
}


@pytest.mark.parametrize("name", FILTERS)
def test_a_content_filter_refusal_does_not_poison_later_turns(modelled, provider, name):
    provider.quirk = refusing(lambda request: "forbidden" in str(request), FILTERS[name])
    provider.always(appraise={}, speak=REPLY)
    modelled.chat(SAID)
    refused = decent(modelled.chat("He called me a forbidden word as well."))
    assert (refused.engine, refused.risk, refused.shows_lines) == ("guided", "watch", True)
    assert refused.trace.fallbacks["appraise"].startswith("content_filter")
    assert max(call.requests for call in refused.trace.calls) == 1
    assert modelled.chat("I went home early after that.").engine == "model"
    assert SAID in str(provider.sent("speak")[-1])


def test_refused_words_that_never_reached_the_model_stop_poisoning_too(open_zhiyin, provider):
    with_model = open_zhiyin(llm_url=provider.url)
    provider.quirk = refusing(lambda request: "forbidden" in str(request), FILTERS["zhipu"])
    provider.always(appraise={}, speak=REPLY)
    open_zhiyin(llm="off").chat("He called me a forbidden word today.")
    assert [with_model.chat(text).engine for text in (SAID, "I went home early.")] == ["guided", "model"]


def test_a_filter_that_objects_to_something_older_costs_the_history_not_the_model(modelled, provider):
    provider.always(appraise={}, speak=REPLY)
    modelled.chat("He called me a forbidden word today.")
    provider.quirk = refusing(lambda request: "forbidden" in str(request), FILTERS["zhipu"])
    engines = [modelled.chat(f"That was day {day} of it.").engine for day in range(3)]
    assert engines == ["guided", "guided", "model"]


@pytest.mark.parametrize("finish", [None, "content_filter", "length", "network_error"])
def test_a_reply_that_breaks_off_keeps_what_was_shown_and_gets_an_ending(modelled, provider, finish):
    shown, first_is_out = [], threading.Event()
    provider.script(appraise=[{}], speak=[Stream([REPLY, " And the wor", first_is_out], finish=finish)])
    reply = modelled.chat(SAID, on_text=lambda piece: (shown.append(piece), first_is_out.set()))
    assert decent(reply).reply == "".join(shown)
    assert (shown[0], len(shown), reply.engine) == (REPLY, 2, "model")
    assert "And the wor" not in reply.reply
    assert "speak" in reply.trace.fallbacks


@pytest.mark.parametrize(
    "overflow",
    [
        Fail(400, error("too big", type="exceed_context_size_error", n_prompt_tokens=3000, n_ctx=2048)),
        Fail(400, error("too big", code="context_length_exceeded")),
        Stream([], finish="model_context_window_exceeded"),
    ],
)
def test_an_overflowing_prompt_is_cut_to_fit(modelled, provider, overflow):
    provider.quirk = refusing(lambda request: len(str(request["messages"])) > 6500, overflow)
    provider.always(appraise={}, speak=REPLY, summarise='{"summary": "Work is hard."}')
    reply = modelled.chat("It began in spring. " + "The work piles up. " * 400 + "That is how it ends.")
    assert (reply.reply, reply.trace.fallbacks) == (REPLY, {})
    last = provider.sent("speak")[-1]["messages"][-1]["content"]
    assert "It began in spring." in last
    assert "That is how it ends." in last


def test_nothing_is_sent_that_ollama_would_cut_silently(open_zhiyin, provider):
    provider.always(appraise={}, speak="你已经撑了很久。", summarise='{"summary": "工作很累。"}')
    zhiyin = open_zhiyin(llm_provider="ollama", llm_url=provider.url)
    for _ in range(3):
        zhiyin.chat("工作太多了。" * 1300)
    for request in provider.requests:
        chinese = sum(not c.isascii() for m in request["messages"] for c in m["content"])
        assert chinese + request["max_tokens"] < 4096


STALLS = {
    "silence": Stream([30.0]),
    "keep-alives for ever": Stream([b": keep-alive\n\n", 0.05] * 600),
    "reasoning for ever": Stream([delta(reasoning="secret"), 0.05] * 600),
    "a trickle that never ends": Stream(["a", 0.05] * 600),
    "stalls midway": Stream(["Being shou", 30.0]),
}


@pytest.mark.parametrize("name", STALLS)
def test_a_model_too_slow_for_its_deadline_gives_the_written_reply(open_zhiyin, provider, name):
    provider.always(appraise=STALLS[name], speak=STALLS[name])
    reply = decent(open_zhiyin(llm_url=provider.url, llm_model="m", llm_timeout=0.3).chat(SAID))
    assert reply.engine == "guided"
    assert [why.partition(":")[0] for why in reply.trace.fallbacks.values()] == ["timeout"] * 2


def test_five_tokens_a_second_is_enough_with_the_default_timeout(modelled, provider):
    def slowly(text):
        return Stream([step for at in range(0, len(text), 4) for step in (text[at : at + 4], 0.2)])

    provider.script(appraise=[slowly(appraisal())], speak=[slowly(f"{REPLY} {SECOND}")])
    reply = modelled.chat(SAID)
    assert (reply.reply, reply.trace.fallbacks) == (f"{REPLY} {SECOND}", {})


def test_an_empty_answer_gives_the_written_reply(modelled, provider):
    provider.always(appraise="", speak="")
    assert decent(modelled.chat(SAID)).engine == "guided"


@pytest.fixture
def closed_port():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{bound.getsockname()[1]}/v1"


def test_an_endpoint_that_keeps_failing_is_left_alone_and_reported(open_zhiyin, closed_port):
    zhiyin = open_zhiyin(llm_url=closed_port)
    replies = [decent(zhiyin.chat(f"This is the day {day} of trouble at work.")) for day in range(4)]
    assert [call.requests for call in replies[-1].trace.calls] == [0, 0]
    assert "is not answering (unavailable: no connection)" in zhiyin.notices()[-1]


def test_the_fallback_endpoint_answers_when_the_main_one_is_down(open_zhiyin, provider, closed_port):
    provider.script(appraise=[{}], speak=[REPLY])
    zhiyin = open_zhiyin(llm_url=closed_port, llm_key="main", fallback_url=provider.url, fallback_key="spare")
    assert zhiyin.chat(SAID).reply == REPLY
    assert {headers["Authorization"] for headers in provider.headers} == {"Bearer spare"}


def test_each_role_uses_its_own_model(open_zhiyin, provider):
    provider.script(appraise=[{}], speak=[REPLY])
    open_zhiyin(llm_url=provider.url, llm_model="large", llm_judge_model="small").chat(SAID)
    assert {role_of(r): r["model"] for r in provider.requests} == {"appraise": "small", "speak": "large"}


def test_with_no_model_named_the_servers_own_is_used(modelled, provider):
    provider.script(appraise=[{}], speak=[REPLY])
    modelled.chat(SAID)
    assert {request["model"] for request in provider.requests} == {"scripted"}


def test_the_fallback_stands_in_for_an_embedded_model_that_is_not_there(open_zhiyin, provider):
    provider.script(appraise=[{}], speak=[REPLY])
    assert open_zhiyin(fallback_url=provider.url).chat(SAID).reply == REPLY


@pytest.mark.parametrize("status", [500, 503, 504])
def test_a_server_error_teaches_nothing_whatever_it_says(open_zhiyin, provider, status):
    provider.script(appraise=[{}], speak=[Fail(status, error("qwen3-thinking took too long")), REPLY])
    open_zhiyin(llm_provider="vllm", llm_url=provider.url).chat("It goes on. " * 600)
    first, second = provider.sent("speak")
    assert first == second


def test_an_appraisal_that_always_fails_is_rested_while_replies_go_on(modelled, provider):
    provider.always(appraise=HOPELESS["no such model"], speak=REPLY)
    last = [modelled.chat(f"This is the day {day} of trouble at work.") for day in range(4)][-1]
    assert (last.engine, last.trace.calls[0].requests) == ("model", 0)
    assert not any("Guided mode" in line for line in modelled.notices())


@pytest.mark.parametrize(
    ("proxy", "usable"), [("socks5://127.0.0.1:1", True), ("gopher://127.0.0.1:1", False)]
)
def test_a_proxy_is_accepted_or_named_at_start_up(open_zhiyin, monkeypatch, proxy, usable):
    monkeypatch.setenv("ALL_PROXY", proxy)
    with nullcontext() if usable else pytest.raises(SettingError, match="ALL_PROXY"):
        assert not any("Guided mode" in line for line in open_zhiyin(llm_provider="deepseek").notices())
