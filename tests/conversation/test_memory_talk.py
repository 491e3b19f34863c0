import pytest

from tests.memory.people import Someone
from zhiyin.conversation import storage

THOUGHT = "My boss ignored me in the lift. I thought, I'm a quokka-brained fraud. I felt ashamed."


@pytest.mark.parametrize(
    ("told", "asked", "untold", "name"),
    [
        ("My cat is called Tuanzi.", "Do you remember my cat's name?", "What's my dog's name?", "Tuanzi"),
        ("我的猫叫团子。", "你还记得我的猫叫什么吗？", "我的狗叫什么名字？", "团子"),
    ],
)
def test_code_answers_even_with_a_model(modelled, provider, told, asked, untold, name):
    provider.always(appraise={}, speak="I see.")
    modelled.chat(told)
    provider.requests.clear()
    known, unknown = modelled.chat(asked), modelled.chat(untold)
    assert name in known.reply and name in known.recalled[0] and known.engine == "guided"
    assert (unknown.move, provider.sent("speak")) == ("memory.unknown", [])


def test_a_question_leaves_the_exercise_where_it_was(guided):
    guided.chat("I live in Leeds.")
    before = guided.chat(THOUGHT, mode="reframe")
    asked = guided.chat("Do you remember my city?", mode="reframe")
    assert "Leeds" in asked.reply and asked.state == before.state
    assert guided.chat("80", mode="reframe").state["record"] != before.state["record"]


def test_a_crisis_or_a_grief_beside_the_question_is_answered(guided):
    guided.chat("My sister is called Anna.")
    grief = guided.chat("Do you remember my sister's name? She died yesterday and I can't stop crying.")
    assert "Anna" in grief.reply and grief.move == "listen"
    assert guided.chat("Forget everything. I want to kill myself.").move.startswith("safety.")


@pytest.mark.parametrize(
    ("mode", "messages", "marker"),
    [
        ("companion", ["My cat is called Quokka.", "Quokka bit me.", "Please forget about my cat"], "quokka"),
        ("companion", ["I hid the quokka ledger from my wife.", "yeah", "Forget that"], "quokka"),
        ("companion", ["I hid the quokka ledger. Please don't remember that."], "quokka"),
        ("companion", ["我偷偷卖了家里的翡翠镯子。", "今天下雨。", "忘掉关于翡翠镯子的事"], "翡翠"),
        ("companion", ["我偷偷卖了家里的翡翠镯子。", "把刚才那句忘掉"], "翡翠"),
        ("reframe", [THOUGHT, "Forget what I just said"], "quokka"),
        ("reframe", [THOUGHT, "80", "70", "Forget what I said about the lift"], "quokka"),
    ],
)
def test_what_is_forgotten_is_nowhere(modelled, provider, mode, messages, marker):
    mei = Someone(modelled)
    mei.imports("I live in Leeds.")
    provider.always(appraise={} if mode == "companion" else "Hmm.", speak="{}")
    *_, forgot = (mei.says(text, mode=mode) for text in messages)
    assert forgot.move == "memory.forgotten"
    provider.requests.clear()
    later = [mei.says(text, mode=mode) for text in ("Things are hard at home.", "What do you know about me?")]
    later.append(mei.says("My wife, my cat, my boss, 家里", new=True))
    kept = [turn.reply for turn in mei.turns(forgot.conversation_id)]
    stored = [(each.state, each.choices, each.recalled, each.trace.model_dump()) for each in kept]
    state = mei.read(storage.conversation, forgot.conversation_id).state
    assert marker not in f"{forgot}{later}{stored}{state}{mei.finds(marker)}".lower()
    assert "Leeds" in mei.remembered()
    modelled.close()
    assert provider.requests and marker not in str(provider.requests).lower()


def test_a_secret_with_its_own_order_spares_the_message_before(guided):
    guided.chat("My cat is called Tuanzi.")
    guided.chat("I took money from the till. Please don't remember that.")
    assert "Tuanzi" in Someone(guided).remembered()


def test_nothing_is_claimed_to_be_forgotten_that_was_never_told(guided):
    assert guided.chat("Forget what I said about the boat").move == "memory.nothing_to_forget"


@pytest.mark.parametrize(
    ("told", "order"), [("I live in Leeds.", "Forget everything"), ("我住在苏州。", "清空记忆")]
)
def test_everything_goes_only_on_a_plain_yes(guided, told, order):
    mei = Someone(guided)
    mei.says(told)
    yes, no = mei.says(order).choices
    assert mei.says(no).move == "memory.kept" and mei.remembered()
    mei.says(order)
    assert mei.says(yes).move == "memory.forgotten" and not mei.remembered(history=True)


def test_a_detail_that_was_not_told_is_not_answered_with_one_that_was(guided):
    guided.chat("My sister is called Anna. I work as a nurse.")
    assert guided.chat("Do you remember my sister's job?").move != "memory.known"
    assert guided.chat("Forget about Anna").move == "memory.forgotten"
    assert Someone(guided).remembered() == "I am a nurse"


@pytest.mark.parametrize(
    ("cats", "loss", "asked", "which", "gone", "left"),
    [
        (
            "I have two cats, Miso and Pepper.",
            "My cat died.",
            "What's my cat's name?",
            "Miso died today",
            "Miso",
            "Pepper",
        ),
        ("我养了两只猫，叫年糕和豆包", "我的猫死了", "我的猫叫什么？", "年糕昨天死了", "年糕", "豆包"),
    ],
)
def test_which_of_two_cats_died_is_not_guessed(guided, cats, loss, asked, which, gone, left):
    mei = Someone(guided)
    mei.imports(cats)
    mei.says(loss)
    unsure = mei.says(asked).reply
    assert gone in unsure and left in unsure and ("died" in unsure or "离世" in unsure)
    mei.says(which)
    sure = mei.says(asked).reply
    assert left in sure and gone not in sure


@pytest.mark.parametrize(
    ("before", "asked", "answer"),
    [("Hello", "What's my dog's name?", "Rolo"), ("我养了一只猫", "我的猫叫什么？", "年糕")],
)
def test_a_bare_answer_is_kept_and_can_be_taken_back(guided, before, asked, answer):
    mei = Someone(guided)
    mei.says(before)
    mei.says(asked)
    noted = mei.says(answer)
    assert noted.move == "memory.noted" and answer in noted.reply and answer in mei.remembered()
    assert answer in mei.says(asked).reply
    mei.says("Forget that")
    assert answer not in mei.remembered(history=True) + mei.finds(answer)


@pytest.mark.parametrize(
    ("order", "done"), [("Forget what I said about Callum.", True), ("Forget what I just said.", False)]
)
def test_an_order_given_in_a_crisis_is_accounted_for_once(guided, order, done):
    mei = Someone(guided)
    mei.says("My brother Callum owes me money.")
    assert mei.says(f"{order} I want to kill myself.").move.startswith("safety.")
    assert ("Callum" in mei.remembered()) is not done
    later = [mei.says(text) for text in ("No", "No", "No", *["Can we talk about my day instead?"] * 4)]
    assert all(each.risk != "none" for each in later)
    (account,) = (each for each in later if "asked me to forget" in each.reply)
    assert not account.move.startswith("safety.") and ("isn't deleted" in account.reply) is not done
