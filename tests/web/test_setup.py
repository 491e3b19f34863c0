import threading
from concurrent.futures import ThreadPoolExecutor

from tests import fit_model
from tests.provider import Stream, wait_until


def engine_when(visitor, reason):
    return wait_until(
        lambda: (now := visitor.get("/api/v1/engine").json())["reason"] == reason and now, reason
    )


def test_with_the_hub_unreachable_it_starts_says_what_is_missing_and_works(visit, mirror):
    mirror.stop()
    visitor = visit()
    engine = engine_when(visitor, "download_failed")
    assert [(each["name"], each["error"]) for each in engine["downloads"]] == [
        (name, "127.0.0.1 could not be reached") for name in ("encoder", "chat")
    ]
    assert all(
        part in engine["detail"] for part in ("HF_ENDPOINT", ".gguf", engine["downloads"][1]["folder"])
    )
    assert visitor.say("I can't sleep")[-1][1]["engine"] == "guided"


def test_the_chat_model_comes_after_the_encoder_with_progress_and_can_be_cancelled(visit, mirror):
    mirror.flowing.clear()
    visitor = visit()
    wait_until(lambda: mirror.asked, "the first download")
    assert visitor.say("I can't sleep")[-1][1]["engine"] == "guided"
    assert [path.rpartition("/")[2] for path, _ in mirror.asked] == ["tokenizer.json"]
    visitor.post("/api/v1/downloads/encoder/cancel")
    wait_until(lambda: visitor.get("/api/v1/engine").json()["downloads"][1]["done"] == 1000, "progress")
    assert visitor.post("/api/v1/downloads/chat/cancel").json()["reason"] == "cancelled"
    mirror.flowing.set()
    visitor.post("/api/v1/downloads/chat/start")
    # What this mirror serves is no model, which also shows a bad file being reported.
    assert "will not run" in engine_when(visitor, "crashed")["detail"]


def test_an_endpoint_is_tested_saved_and_used_without_a_restart(visit, provider, home):
    provider.always(appraise=fit_model.judge, speak=fit_model.speak)
    visitor = visit()
    choice = {"source": "endpoint", "provider": "custom", "url": provider.url, "key": "sk-1", "region": "CN"}
    assert visitor.post("/api/v1/setup/test", json=choice).json()["passed"]
    assert not (home / "config.toml").exists()
    assert visitor.post("/api/v1/setup", json=choice).json()["engine"] == "model"
    assert visitor.say("I failed today.")[-1][1]["engine"] == "model"
    shown = visitor.get("/api/v1/setup")
    assert (shown.json()["has_key"], "sk-1" in shown.text) == (True, False)

    for url, sent in ((provider.url, "Bearer sk-1"), (f"{provider.url}/other", None)):
        visitor.post("/api/v1/setup/test", json=choice | {"key": "", "url": url})
        assert provider.headers[-1].get("Authorization") == sent

    saved = (home / "config.toml").read_text()
    assert visitor.post("/api/v1/setup", json=choice | {"region": "XX"}).json()["error"]["code"] == "setting"
    assert (home / "config.toml").read_text() == saved
    assert visitor.post("/api/v1/setup", json={"source": "off"}).json()["reason"] == "off"
    assert visitor.say("I failed again.")[-1][1]["engine"] == "guided"


def test_changing_the_engine_in_the_middle_of_a_turn_still_leaves_a_reply(visit, provider, home):
    provider.always(appraise=Stream([threading.Event()]), speak=Stream([threading.Event()]))
    visitor = visit()
    visitor.post("/api/v1/setup", json={"source": "endpoint", "url": provider.url})
    with ThreadPoolExecutor() as pool:
        turn = pool.submit(visitor.say, "My boss shouted at me today.")
        wait_until(lambda: len(provider.requests) == 2, "both calls")
        visitor.post("/api/v1/setup", json={"source": "off"})
        name, reply = turn.result()[-1]
    assert (name, reply["engine"]) == ("done", "guided")


def test_a_key_from_the_environment_goes_to_no_other_address(visit, provider, home):
    home.mkdir()
    (home / "config.toml").write_text(f'llm_url = "{provider.url}"')
    choice = {"source": "endpoint", "url": f"{provider.url}/other"}
    refused = visit(ZHIYIN_LLM_KEY="sk-1").post("/api/v1/setup/test", json=choice)
    assert (refused.json()["error"]["code"], provider.requests) == ("setting", [])
