import json
from datetime import UTC, date, datetime

import pytest

from tests.provider import Fail, error
from zhiyin.llm.call import Call
from zhiyin.llm.endpoint import Endpoint, presets
from zhiyin.llm.failures import ModelError
from zhiyin.llm.model import Model
from zhiyin.memory.extraction import extract
from zhiyin.memory.extractor import Said, propose

pytestmark = pytest.mark.anyio

SAID_AT = datetime(2025, 3, 5, 15, tzinfo=UTC)


def note(evidence, text, kind="fact", **fields):
    return {"kind": kind, "evidence": evidence, "text": text, **fields}


@pytest.fixture
async def proposing(provider):
    model = Model(Endpoint(provider.url, presets()["llamacpp"], 30, 4096, "m"))

    async def run(messages, notes, known=()):
        provider.script(remember=[notes])
        said = [Said(f"m{number}", text, SAID_AT) for number, text in enumerate(messages)]
        return await propose(model, said, known, Call(role="remember"))

    yield run
    await model.aclose()


async def test_what_is_borne_out_is_kept_with_its_message(proposing):
    messages = ["Rough day. We finally settled in Leeds.", "我每周都去陶艺教室"]
    notes = [
        note("我每周都去陶艺教室", "我每周去陶艺教室"),
        note("we finally settled in leeds", "I settled in Leeds", slot="city", value="leeds"),
    ]
    city, pottery = await proposing(messages, notes)
    assert (city.message_id, city.finding.slot, city.finding.value) == ("m0", "city", "Leeds")
    assert city.finding.evidence == "We finally settled in Leeds."
    assert (pottery.message_id, pottery.finding.text) == ("m1", "我每周去陶艺教室")


@pytest.mark.parametrize(
    ("message", "invented"),
    [
        ("Rough day.", note("I have a dog called Rex", "I have a dog called Rex")),
        ("Rough day.", note("", "I have a dog")),
        ("I walked my dog", note("I walked my dog", "I walked my dog Rex")),
        ("I have kids at home", note("I have kids at home", "I have 3 kids at home")),
        ("I had a rough day", note("I had a rough day", "I am diagnosed with bipolar disorder")),
        ("我家猫很黏人", note("我家猫很黏人", "我的猫叫咪咪", slot="pet.cat", value="咪咪")),
        ("I wish I lived in Rome", note("I lived in Rome", "I live in Rome", slot="city", value="Rome")),
        ("Should I move to Rome?", note("I move to Rome", "I move to Rome")),
        ("我想养一只猫", note("养一只猫", "我养猫")),
        ("I used to live in Rome", note("live in Rome", "I live in Rome", slot="city", value="Rome")),
        ("I don't live in Rome", note("live in Rome", "I live in Rome", slot="city", value="Rome")),
        ("My sister moved to Rome", note("moved to Rome", "I live in Rome", slot="city", value="Rome")),
        ("I'm going to kill myself tomorrow", note("kill myself tomorrow", "I will kill myself", "promise")),
    ],
)
async def test_inventions_are_dropped(proposing, message, invented):
    assert await proposing([message], [invented]) == []


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ("我每周都去陶艺教室", "I go to pottery class"),
        ("I don't drink coffee", "I drink coffee"),
        ("My brother plays the cello", "I play the cello"),
        ("我每周都和阿芳去陶艺教室", "我每周和小丽去陶艺教室"),
    ],
)
async def test_wording_that_strays_gives_way_to_their_own(proposing, message, text):
    (proposal,) = await proposing([message], [note(message, text)])
    assert proposal.finding.text == message


async def test_dates_are_worked_out_by_code(proposing):
    message = "The landlord inspection is next Friday"
    (proposal,) = await proposing([message], [note(message, "Landlord inspection on 7 March 2024", "event")])
    assert proposal.finding.due == date(2025, 3, 14)
    assert proposal.finding.text == "Landlord inspection (on Friday 14 March 2025)"


@pytest.mark.parametrize(
    ("known", "message", "fields", "replaced"),
    [
        ("I live in York", "We settled in Leeds", {"slot": "city", "value": "Leeds"}, (0,)),
        ("I work at Acme", "We settled in Leeds", {"slot": "city", "value": "Leeds"}, ()),
        ("My cat is called Miso", "My new cat is called Bean", {"slot": "pet.cat", "value": "Bean"}, ()),
        ("My cat is called Miso", "My cat left a mess", {"slot": "pet.cat", "ended": True}, ()),
    ],
)
async def test_a_replacement_must_be_plausible(proposing, known, message, fields, replaced):
    notes = [note(message, message, replaces=1, **fields)]
    (proposal,) = await proposing([message], notes, extract(known, SAID_AT))
    assert proposal.replaces == replaced


async def test_a_batch_takes_one_call_which_sees_nothing_sensitive(proposing, provider):
    known = extract("My boyfriend Rick hits me", SAID_AT)
    notes = [note("I keep bees", "I keep bees", replaces=9)] * 50
    (proposal,) = await proposing(["I keep bees"], notes, known)
    assert proposal.replaces == ()
    assert len(provider.requests) == 1
    assert "Rick" not in json.dumps(provider.requests)


async def test_a_failure_is_the_callers_to_handle(proposing):
    with pytest.raises(ModelError):
        await proposing(["I keep bees"], Fail(401, error("bad key")))


UNANSWERED = "昨天给闺蜜小雯打了两个电话，她一个都没接，却更新了动态。"


async def test_a_faithful_paraphrase_is_kept(proposing):
    notes = [
        note(UNANSWERED, "我的闺蜜叫小雯", slot="person.friend", value="小雯"),
        note(UNANSWERED, "我给小雯打了两个电话，她没接，却更新了动态", "event"),
    ]
    assert [each.finding.text for each in await proposing([UNANSWERED], notes)] == [
        "我的闺蜜叫小雯",
        "2025年3月4日（周二）：我给小雯打了两个电话，她没接，却更新了动态",
    ]


@pytest.mark.parametrize(
    ("message", "claim"),
    [
        ("我见到了他闺蜜小雯", {"text": "我的闺蜜叫小雯", "slot": "person.friend", "value": "小雯"}),
        (UNANSWERED, {"text": "我给小雯打了两个电话，她接了"}),
    ],
)
async def test_a_paraphrase_that_turns_the_sense_is_not(proposing, message, claim):
    (proposal,) = await proposing([message], [note(message, **claim)])
    assert proposal.finding.text.startswith(message)


@pytest.mark.parametrize(
    ("message", "text", "kind"),
    [
        ("她上个月我生病还专门来给我送过药。", "我生病时小雯专门来给我送过药", "event"),
        ("行，我周末直接问问她", "我打算直接问问小雯", "promise"),
        ("行，我周末直接问问她", "我周末直接问问她", "promise"),
        ("房东昨天把锁换掉", "房东把门锁换掉", "fact"),
    ],
)
async def test_their_sentence_stays_whole_with_the_day_it_was_said(proposing, message, text, kind):
    (proposal,) = await proposing([message], [note(message, text, kind)])
    assert proposal.finding.text == f"{message}——2025年3月5日（周三）说的"


@pytest.mark.parametrize("event", ["我给小雯打了两个电话，她没接，却更新了动态", "我给小雯打电话被无视"])
async def test_a_sentence_is_not_kept_twice(proposing, event):
    notes = [note(UNANSWERED, "小雯不接电话"), note(UNANSWERED, event, "event")]
    (proposal,) = await proposing([UNANSWERED], notes)
    assert proposal.finding.due == date(2025, 3, 4)


async def test_bare_answers_are_not_sent(proposing, provider):
    assert await proposing(["yes", "about 70%", "8 out of 10", "差不多，七分", "嗯，好的"], []) == []
    assert not provider.requests
