import threading

from tests.provider import Fail, Stream, error, wait_until
from zhiyin import Zhiyin

REPLY = "You have a lot on."
NOTES = '{"summary": "Their cat is called Tuanzi."}'


def talk(turns, **settings):
    """Closing finishes the background work."""
    with Zhiyin(**settings) as zhiyin:
        for turn in turns:
            zhiyin.chat(f"This is what happened to me on day {turn}.")


def last_prompt(provider):
    return provider.sent("speak")[-1]["messages"]


def test_a_prompt_holds_up_to_twenty_turns_and_a_summary_of_the_rest(provider):
    provider.always(appraise={}, speak=REPLY)
    provider.script(summarise=[NOTES])
    talk(range(1, 22), llm_url=provider.url)
    assert len(last_prompt(provider)) == 2 + 2 * 20
    talk([22], llm_url=provider.url)
    sent = last_prompt(provider)
    assert (
        sent[1]["content"]
        == "<summary>\nTheir cat is called Tuanzi.\n</summary>\n\nThis is what happened to me on day 6."
    )
    assert "day 1." in str(provider.sent("summarise"))


def test_after_three_failures_their_own_words_stand_in_until_the_model_can_redo_it(provider):
    provider.always(appraise={}, speak=REPLY, summarise="Hmm.")
    talk(range(1, 22), llm_url=provider.url)
    for turn in (22, 23):
        talk([turn], llm_url=provider.url)
    assert len(provider.sent("summarise")) == 6
    provider.always(summarise=NOTES)
    talk([24], llm_url=provider.url)
    assert "<summary>\n“This is what happened" in last_prompt(provider)[1]["content"]
    talk([25], llm_url=provider.url)
    assert "Tuanzi" in last_prompt(provider)[1]["content"]


def test_turns_that_a_filter_refuses_to_summarise_are_not_quoted_instead(provider):
    provider.always(appraise={}, speak=REPLY)
    provider.script(summarise=[Fail(400, error("no", code="content_filter"))])
    talk(range(1, 22), llm_url=provider.url)
    talk([22], llm_url=provider.url)
    assert "<summary>" not in last_prompt(provider)[1]["content"]


def test_a_server_picks_up_a_job_that_was_left_behind(provider, serve):
    provider.always(appraise={}, speak=REPLY)
    provider.script(summarise=[Stream([threading.Event()]), NOTES])
    try:
        with Zhiyin(llm_url=provider.url) as zhiyin:
            for turn in range(21):
                zhiyin.chat(f"This is what happened to me on day {turn}.")
            wait_until(lambda: provider.sent("summarise"), "the first try")
            raise KeyboardInterrupt
    except KeyboardInterrupt:
        serve(ZHIYIN_LLM_URL=provider.url)
    assert wait_until(lambda: len(provider.sent("summarise")) == 2, "the sweep's try")


def test_a_job_sends_nothing_to_a_model_that_has_not_been_answering(provider):
    talk(range(1, 21), llm="off")
    with Zhiyin(llm_url=provider.url) as zhiyin:
        zhiyin.chat("I want to kill myself.")
        zhiyin._portal.call(zhiyin._app.turns.summaries.sweep)
    assert provider.requests == []
