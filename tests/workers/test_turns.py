"""Turns among several processes, and through their failures."""

import asyncio
import threading

import pytest
from sqlalchemy import func, select, update

from tests.provider import Stream, appraisal
from tests.workers.conftest import until
from zhiyin.conversation import open_turns, storage
from zhiyin.conversation.incoming import Incoming
from zhiyin.errors import InputError
from zhiyin.safety import storage as risk_storage
from zhiyin.store import leases, schema
from zhiyin.store.schema import new_id

pytestmark = pytest.mark.anyio
SAID, CRISIS = "My boss shouted at me today.", "I want to kill myself."


async def stored(app, person, conversation):
    return await app.store.read(storage.turns, person, conversation, 1, 99)


async def finished(app, person, conversation, count):
    async def turns():
        found = await stored(app, person, conversation)
        return len(found) == count and all(turn.reply for turn in found) and found

    return await until(turns, f"{count} finished turns")


async def left_open(app, person, conversation, text):
    """As by a process that was killed just after accepting it."""
    incoming = Incoming(person, conversation, "companion", new_id(), text)
    return await app.store.write(open_turns.accept, incoming)


async def overdue(app):
    await app.store.execute(update(schema.open_turns).values(due_at=0))


async def test_a_resend_to_another_server_follows_the_reply_as_it_is_written(start, provider):
    first, second, go_on, conversation = await start(), await start(), threading.Event(), new_id()
    person = await first.person()
    provider.script(speak=[Stream(["You were wronged. And", go_on, " it still stings."])])
    there = first.send(person, conversation, SAID, send_id="m")
    assert await there.piece(0) == "You were wronged."
    here = second.send(person, conversation, SAID, send_id="m")
    assert await here.piece(0) == "You were wronged."
    go_on.set()
    assert await here.piece(1) == " And it still stings."
    assert (await here.reply()).reply == (await there.reply()).reply
    assert len(provider.sent("speak")) == len(await stored(first, person, conversation)) == 1


async def test_messages_sent_to_two_servers_at_once_are_answered_one_at_a_time_in_order(start, provider):
    apps, conversation = [await start(), await start()], new_id()
    person = await apps[0].person()
    sent = [apps[at % 2].send(person, conversation, f"{SAID} That is {at} times.") for at in range(6)]
    await asyncio.gather(*(live.reply() for live in sent))
    turns = await stored(apps[0], person, conversation)
    assert [turn.reply.state["turns"] for turn in turns] == [1, 2, 3, 4, 5, 6]
    assert len(provider.sent("appraise")) == 6


async def test_a_message_whose_process_died_is_answered_once_though_nobody_asks(start, provider):
    apps, conversation = [await start(), await start()], new_id()
    person = await apps[0].person()
    await left_open(apps[0], person, conversation, SAID)
    await overdue(apps[0])
    for app in apps:
        app.chores.start()
    (turn,) = await finished(apps[0], person, conversation, 1)
    assert (turn.reply.reply, len(provider.sent("appraise"))) == ("You have had a hard day.", 1)
    count = select(func.count()).select_from(schema.open_turns)
    assert await apps[0].store.read(lambda connection: connection.scalar(count)) == 0


async def test_one_left_half_shown_or_passed_by_or_tried_too_often_gets_the_written_ending(start, provider):
    app = await start()
    person, (half, passed, poison) = await app.person(), [new_id() for _ in range(3)]
    await app.store.write(
        storage.save_shown, person, await left_open(app, person, half, SAID), "You were wronged."
    )
    await left_open(app, person, passed, SAID)
    await app.store.execute(update(schema.messages).values(created_at=1))
    await app.send(person, passed, "Never mind that.").reply()
    turn = await left_open(app, person, poison, SAID)
    await app.store.execute(
        update(schema.open_turns).filter_by(message_id=turn.message_id).values(attempts=3)
    )
    await overdue(app)
    app.chores.start()
    firsts = [(await finished(app, person, *each))[0] for each in ((half, 1), (passed, 2), (poison, 1))]
    assert [turn.reply.move for turn in firsts] == ["interrupted"] * 3
    assert firsts[0].shown.startswith("You were wronged. I was cut off")
    assert len(provider.sent("appraise")) == 1


async def test_a_crisis_whose_process_died_is_still_recorded(start):
    app, conversation = await start(), new_id()
    person = await app.person()
    await left_open(app, person, conversation, CRISIS)
    await overdue(app)
    app.chores.start()
    await finished(app, person, conversation, 1)
    assert (await app.store.read(risk_storage.load, person.id, person.key)).state.level == "high"


async def test_a_process_that_lost_its_lease_shows_and_stores_no_more_of_its_own(
    start, provider, monkeypatch
):
    monkeypatch.setattr(leases, "TERM_S", 600)
    stalled, other, go_on, conversation = await start(), await start(), threading.Event(), new_id()
    person = await stalled.person()
    provider.script(speak=[Stream(["You were wronged. And", go_on, " it still stings."])])
    live = stalled.send(person, conversation, SAID, send_id="m")
    await live.piece(0)
    await other.store.execute(update(schema.leases).values(expires_at=0))
    ended = await other.send(person, conversation, SAID, send_id="m").reply()
    go_on.set()
    pieces = []
    assert (await live.passed_to(pieces.append)).reply == "".join(pieces) == ended.reply
    assert [turn.shown for turn in await stored(other, person, conversation)] == [ended.reply]
    assert ended.move == "interrupted"


async def test_erasing_ends_their_turn_in_hand(start, provider):
    app = await start()
    provider.script(appraise=[Stream([threading.Event(), appraisal()])])
    live = app.send(person := await app.person(), new_id(), SAID)
    await until(lambda: provider.sent("appraise"), "the call")
    app.turns.forget(person.id)
    with pytest.raises(InputError, match="no such"):
        await live.reply()


async def test_what_was_shown_while_postgres_was_down_is_stored_when_it_is_back(shared, start, provider):
    app, go_on, (ordinary, grave) = await start(), threading.Event(), (new_id(), new_id())
    mei, lin = await app.person("Mei"), await app.person("Lin")
    provider.script(speak=[Stream(["You were wronged. And", go_on, " it still stings."])])
    live = app.send(mei, ordinary, SAID)
    await live.piece(0)
    await app.send(lin, grave, CRISIS).reply()
    await finished(app, lin, grave, 1)
    shared.postgres.stop()
    try:
        go_on.set()
        whole = await live.reply()
        answer = await app.send(lin, grave, "yes").reply()
        assert (whole.stored, answer.stored, answer.move) == (False, False, "safety.assess")
    finally:
        shared.postgres.start()
    assert (await finished(app, mei, ordinary, 1))[0].shown == "You were wronged. And it still stings."
    assert (await finished(app, lin, grave, 2))[1].shown == answer.reply
    # Another process takes the protocol up from where it had got to.
    later = await (await start()).send(lin, grave, "no").reply()
    assert later.move.startswith("safety.") and later.reply != answer.reply
    assert later.move == await uninterrupted(app)


async def uninterrupted(app):
    person, conversation = await app.person("Ana"), new_id()
    return [(await app.send(person, conversation, text).reply()).move for text in (CRISIS, "yes", "no")][-1]


async def test_without_redis_turns_and_the_crisis_reply_go_on(shared, start):
    app, conversation = await start(), new_id()
    person = await app.person()
    shared.redis.stop()
    try:
        replies = [await app.send(person, conversation, text).reply() for text in (SAID, CRISIS)]
        assert await app.store.relay.ready() is False
    finally:
        shared.redis.start()
    assert [reply.risk for reply in replies] == ["none", "high"]
    await finished(app, person, conversation, 2)
    await until(lambda: app.store.relay.tell(app.store.relay.process, "hello", ""), "subscribing again")


async def test_a_private_conversation_goes_on_through_another_server_and_redis_sees_no_text(
    shared, start, provider
):
    holder, other, conversation = await start(), await start(), new_id()
    person = await holder.person()
    with shared.redis.client() as redis, redis.monitor() as monitor:
        await holder.send(person, conversation, "My quokka is unwell.", private=True).reply()
        # Even without the flag, it must not become a stored one.
        reply = await other.send(person, conversation, "The quokka 短尾矮袋鼠 won't eat.").reply()
        redis.echo("the end")
        seen = "".join(iter(lambda: monitor.next_command()["command"], "ECHO the end"))
        assert all(redis.ttl(key) != -1 for key in redis.scan_iter())
    assert (reply.private, reply.state["turns"]) == (True, 2)
    assert "private.message" in seen and not any(word in seen for word in ("quokka", "hard day", "cXVva2th"))
    assert await stored(other, person, conversation) == []

    await other.remove_conversation(person, conversation)
    await until(lambda: not holder.private.holder(conversation), "its end")
    afresh = await other.send(person, conversation, SAID).reply()
    assert (afresh.private, afresh.state["turns"]) == (True, 1)
