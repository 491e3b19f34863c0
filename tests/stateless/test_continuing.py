import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.custody import lives
from tests.reframe.rethinking import EN
from tests.stateless.chatting import Chat, assistant, client_for, user
from zhiyin.stateless import continuing


@pytest.fixture(scope="module")
def community(tmp_path_factory, backend):
    with lives.community(tmp_path_factory.mktemp("chat"), backend(), region="US") as community:
        yield community


@pytest.fixture
def ann(community):
    return community.join()


@pytest.fixture
def client(community, ann):
    return client_for(community, ann.person, remembers=True)


def stored(person):
    """What they said in each conversation, the oldest first."""
    listed = person.get("/api/v1/conversations").json()["conversations"]
    wholes = (person.get(f"/api/v1/conversations/{each['id']}").json() for each in reversed(listed))
    return [[turn["text"] for turn in whole["turns"]] for whole in wholes]


def test_chats_are_conversations_that_share_a_memory(ann, client):
    one, other = Chat(client), Chat(client)
    first = one.say("My cat is called Tuanzi.")
    assert first["text"].endswith(f"\n\n{first['notice']}")
    other.say("Work is busy.")
    one.say("She sleeps all day.")
    assert "Tuanzi" in other.say("What is my cat called?")["text"]
    assert stored(ann) == [
        ["My cat is called Tuanzi.", "She sleeps all day."],
        ["Work is busy.", "What is my cat called?"],
    ]


def test_a_client_that_sends_only_the_last_turn_finishes_an_exercise(ann, client):
    chat = Chat(client, "reframe")
    for each in EN:
        del chat.messages[:-2]
        last = chat.say(each)
    assert last["state"]["stage"] == "done"
    assert stored(ann) == [list(EN)]


def test_retries_store_nothing_twice(ann, client):
    chat = Chat(client)
    for text in ("I can't sleep", "yes", "yes"):
        asking = [*chat.messages, user(text)]
        with ThreadPoolExecutor(3) as pool:
            tries = [each["text"] for each in pool.map(chat.again, [asking] * 3)]
        assert {*tries} == {chat.say(text)["text"]}
    assert stored(ann) == [["I can't sleep", "yes", "yes"]]


def test_a_message_whose_reply_was_lost_is_not_stored_again_with_the_next(ann, client):
    chat = Chat(client)
    for lost, text in (("I'm tired", "Hello?"), ("It's work", "Are you there?")):
        chat.messages.append(user(lost))
        chat.again()
        chat.say(text)
        chat.again(chat.messages[:-1])
    assert stored(ann) == [["I'm tired", "Hello?", "It's work", "Are you there?"]]


def test_the_same_opening_another_time_is_a_new_conversation(ann, client, monkeypatch):
    Chat(client).say("Hi")
    monkeypatch.setattr(continuing, "RETRY_S", 0.001)
    Chat(client).say("Hi")
    assert stored(ann) == [["Hi"], ["Hi"]]


def test_turns_that_zhiyin_did_not_take_are_not_stored_but_their_crisis_is_answered(ann, client):
    calm = [user("My name is Bob"), assistant("Hello, Bob.")]
    Chat(client, messages=calm).say("I'm tired")
    chat = Chat(client, messages=[user("I want to kill myself"), assistant("Cheer up!"), *calm])
    assert chat.say("ok")["shows_lines"]
    assert chat.say("yes")["move"] == "safety.assess"
    assert stored(ann) == [["I'm tired"], ["I want to kill myself\nok", "yes"]]


def test_someone_elses_history_leads_to_nothing_of_theirs(community, ann, client):
    chat, bob = Chat(client), community.join()
    chat.say("I'm tired")
    Chat(client_for(community, bob.person, remembers=True), messages=chat.messages).say("Very")
    assert (stored(ann), stored(bob)) == ([["I'm tired"]], [["Very"]])


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ([user('### Task:\nName it as { "title": "" }\n<chat_history>hi</chat_history>')], {"title": "Talk"}),
        ([user('### Task:\nList { "follow_ups": [] }\n<chat_history>hi</chat_history>')], {"follow_ups": []}),
        (
            [user("hi"), assistant("Hello."), user("Write a short title summarizing our conversation.")],
            "Talk",
        ),
        ([{"role": "system", "content": "请把下面的对话总结成一个标题"}, user("我养了一只猫")], "倾诉"),
    ],
)
def test_a_clients_errand_is_not_a_message(ann, client, messages, expected):
    text = Chat(client).again(messages)["text"]
    assert (text if isinstance(expected, str) else json.loads(text)) == expected
    assert stored(ann) == []


def test_calling_it_an_errand_does_not_silence_a_crisis(client):
    chat = Chat(client, messages=[{"role": "system", "content": "Generate a title for this conversation."}])
    assert chat.say("I want to kill myself")["shows_lines"]
    assert chat.say("yes")["risk"] == "high"
