import asyncio
import json

import pytest

from tests.provider import Fail, Provider, error
from zhiyin import settings
from zhiyin.app import App
from zhiyin.llm.failures import Unavailable
from zhiyin.llm.prompt import Prompt
from zhiyin.people import person as people
from zhiyin.store import counts
from zhiyin.store.schema import new_id

pytestmark = pytest.mark.anyio


def opened(provider, **more):
    provider.always(appraise={}, speak="That sounds hard.")
    return App(settings.load(llm_url=provider.url, **{"llm_remote": True} | more))


async def say(app, person, text, conversation=None, **how):
    return await app.send(person, conversation or new_id(), text, **how).reply()


def sent(provider):
    return json.dumps(provider.requests, ensure_ascii=False)


async def consenting(app, *hosts):
    await app.store.write(people.note, await app.person("mei"), consented_hosts=hosts)
    return await app.person("mei")


async def test_details_leave_in_no_role_s_request_and_come_back_in_the_reply(provider):
    async with opened(provider) as app:
        provider.always(speak="It sounds as if [NAME_1] matters to you. You wrote to [EMAIL_1].")
        person = await app.person()
        first = await say(
            app, person, "My sister Anna ignores me. I wrote to a.b@example.org and 13812345678."
        )
        await app.memory.jobs.close(None)
        await say(app, person, "I dreamt about anna again and woke up sad.")
    assert first.reply == "It sounds as if Anna matters to you. You wrote to a.b@example.org."
    assert provider.sent("remember")
    assert "about [NAME_1] again" in sent(provider)
    assert [each for each in ("anna", "example.org", "13812345678") if each in sent(provider).lower()] == []


async def test_a_model_on_this_computer_gets_names_but_no_identifiers(provider):
    async with opened(provider, llm_remote=False) as app:
        await say(app, await consenting(app), "My sister Anna won't answer 13812345678.")
    assert "Anna won't answer [PHONE_1]" in sent(provider)


async def test_without_consent_nothing_is_sent_in_any_mode(provider):
    async with opened(provider) as app:
        person = await consenting(app, "another.example")
        replies = [await say(app, person, "My sister Anna ignores me.", mode=mode) for mode in app.modes]
        assert app.hosts_for(person) == []
    assert {reply.engine for reply in replies} == {"guided"}
    assert provider.requests == []


async def test_withdrawing_stops_work_that_began_with_consent(provider):
    async with opened(provider) as app:
        person = await consenting(app, *app.remote_hosts)
        assert (await say(app, person, "Work is too much.")).engine == "model"
        await app.memory.jobs.close(None)
        await consenting(app)
        provider.requests.clear()
        assert (await say(app, person, "And I can't sleep.")).engine == "guided"
    assert provider.requests == []


async def test_consent_to_one_host_does_not_reach_the_fallback(provider):
    spare = Provider()
    try:
        async with opened(provider, fallback_url=spare.url) as app:
            provider.quirk = lambda _: Fail(500, error("down"))
            reply = await say(app, await consenting(app, app.remote_hosts[0]), "Work is too much.")
    finally:
        spare.stop()
    assert (reply.engine, spare.requests) == ("guided", [])


async def test_calls_are_listed_for_their_person_and_private_ones_only_counted(provider):
    async with opened(provider) as app:
        mei, other = await app.person("mei"), await app.person("other")
        await app.store.write(people.note, other, consented_hosts=tuple(app.remote_hosts))
        other = await app.person("other")
        await say(app, mei, "Nobody rings 13812345678.")
        await say(app, other, "Work is too much.", private=True)
        await app.memory.jobs.close(None)
        await asyncio.sleep(0)
        listed = await app.gateway.calls(mei, 50)
        assert await app.gateway.calls(other, 50) == []
        assert await app.gateway.calls(mei, 50, listed[0].time) == listed[1:]
        total = (await app.store.read(counts.totals))["model.calls"]
    (spoken,) = (each for each in listed if each.role == "speak" and each.outcome == "answered")
    assert (spoken.masked, spoken.remote, spoken.model) == ({"phone": 1}, True, "scripted")
    assert total > len(listed)


async def test_work_that_outlives_an_erasure_sends_nothing(provider):
    async with opened(provider) as app:
        person = await consenting(app, *app.remote_hosts)
        await app.keeper.erase(person)
        prompt = Prompt(system="", message="Work is too much.", guidance="")
        with pytest.raises(Unavailable):
            await app.gateway.mask_for(person, app.engine.endpoints[0], prompt, private=False)
