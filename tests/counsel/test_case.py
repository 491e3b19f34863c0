import pytest

from tests.counsel.hearing import Client
from zhiyin.counsel.case import Case
from zhiyin.counsel.formulation import MOST_ENTRIES, Status
from zhiyin.counsel.profile import Preference, Style
from zhiyin.counsel.terms import Act, Area
from zhiyin.errors import InputError

SLEEPLESS = ("i cant sleep", "i keep replaying the meeting")


def texts(case):
    return [entry.text for entry in case.formulation.entries]


def test_what_is_volunteered_or_skipped_is_no_longer_a_gap():
    client = Client("work is so stressful, its been going on for months")
    before = client.case.formulation
    assert before.gaps()[0] is Area.TRIGGERS
    client.say("what do you mean", "triggers")
    assert client.case.formulation.gaps() == before.gaps()
    client.say("id rather not say", "care")
    assert Area.CARE not in client.case.formulation.gaps()
    assert 0 < before.completeness < client.case.formulation.completeness < 1


def test_repeats_add_nothing_and_an_area_is_bounded():
    client = Client("I go running", "i go running!", "I go running a lot")
    assert len(client.case.formulation.under(Area.COPING)) == 1
    for number in range(100, 120):
        client.say(f"hobby {number}", "coping")
    coping = [entry.text for entry in client.case.formulation.under(Area.COPING)]
    assert (len(coping), coping[0], coping[-1]) == (MOST_ENTRIES, "I go running", "hobby 119")


@pytest.mark.parametrize(
    ("messages", "raised"),
    [
        (SLEEPLESS, "rumination_and_sleep"),
        (("我总是拖到最后一刻，越拖越焦虑",), "avoidance_loop"),
        (("If I don't get top grades I'm worthless",), "worth_tied_to_results"),
        (("我不敢拒绝同事，每天都很累",), "others_first"),
        (("i stopped seeing my friends", "been feeling really low"), "withdrawal_and_low_mood"),
        (SLEEPLESS[:1], None),
        (("i cant sleep", "i dont overthink"), None),
        (("i cant sleep", "my wife keeps replaying the argument"), None),
        (("my husband hits me", "i always say yes and im exhausted"), None),
    ],
)
def test_a_hypothesis_needs_evidence(messages, raised):
    entry = Client(*messages).case.formulation.unchecked()
    assert (entry and entry.subject) == raised
    if entry:
        assert entry.check.endswith(("?", "？"))
        assert all(quote.words in " ".join(messages) for quote in entry.evidence)


@pytest.mark.parametrize("dismiss", [lambda case, id: case.checked(id, False), Case.removed])
def test_a_dismissed_hypothesis_never_returns(dismiss):
    client = Client(*SLEEPLESS)
    case = dismiss(client.case, client.case.formulation.unchecked().id).without_conversation("first")
    client.case = Case.model_validate_json(case.model_dump_json())
    client.say("一直胡思乱想，睡不着")
    assert not client.case.formulation.under(Area.HYPOTHESES)


def test_a_correction_stands():
    client = Client(*SLEEPLESS)
    guess = client.case.formulation.unchecked()
    client.case = client.case.corrected(guess.id, "It's the coffee")
    client.say("i lie awake overthinking")
    [entry] = client.case.formulation.under(Area.HYPOTHESES)
    assert (entry.text, entry.status) == ("It's the coffee", Status.CORRECTED)
    with pytest.raises(InputError, match="needs some text"):
        client.case.corrected(guess.id, " ")


def test_forgetting_takes_the_words_and_what_rested_on_them():
    client = Client("i cant sleep because of the quokka")
    client.say("i keep replaying the meeting", conversation="second")
    client.say("i still cant sleep at night", conversation="second")
    for case in (
        client.case.without(lambda text: "quokka" in text),
        client.case.without_conversation("first"),
    ):
        assert "quokka" not in case.model_dump_json()
        assert not case.formulation.unchecked()
        assert "i still cant sleep at night" in texts(case)


@pytest.mark.parametrize(
    ("said", "barred", "free"),
    [
        (
            "I don't want to talk about my father",
            "your dad|你爸爸|Dad's temper",
            "your mother|a fatherly boss",
        ),
        ("别再提我爸", "你父亲|my father", "你妈妈|工作"),
        ("我爸妈的事我不想聊", "your mum|父母|family.expectations", "你姐姐"),
        ("pls dont bring up my ex again", "前男友|partner.missing_ex", "the next exam|your husband"),
        ("dont ask about my dad's job or my sister", "father|妹妹", "your job"),
        ("id rather not get into the accident", "since that accident", "the incident"),
        ("dont ask me about Sarah", "sarah called", "Sam called"),
        ("不要问那场车祸了", "车祸以后", "开车"),
    ],
)
def test_a_boundary_holds_under_any_name(said, barred, free):
    profile = Client(said).case.profile
    assert all(map(profile.bars, barred.split("|")))
    assert not any(map(profile.bars, free.split("|")))


@pytest.mark.parametrize(
    "said", ["lets not go there", "i dont want to talk about him", "别提他了", "我不想聊这个"]
)
def test_a_boundary_may_point_at_the_subject_in_hand(said):
    assert Client("work is so stressful", "my dad called last night", said).case.profile.bars("father")


def test_waving_a_question_away_does_not_bar_what_they_came_about():
    client = Client("my boss keeps piling on deadlines")
    assert client.say("lets not go there").act is Act.SKIP
    assert not client.case.profile.boundaries


def test_notes_are_withheld_until_the_boundary_is_lifted():
    client = Client("my dad called", "whenever he shouts i freeze", "I go running")
    before = texts(client.case)
    client.say("I don't want to talk about my father")
    assert texts(client.case) == ["I go running"]
    assert client.case.formulation.known(Area.TRIGGERS)
    reading = client.say("my dad rang. he keeps pushing me. and i cant sleep")
    assert {note.words for note in reading.notes} == {"i cant sleep"}
    assert client.say("my father hits me").situations == ("family.mistreated",)
    assert client.say("im not ready to talk about dad").act is Act.SET_BOUNDARY
    assert client.say("现在可以聊我爸了").act is Act.LIFT_BOUNDARY
    assert set(before) < set(texts(client.case))


def test_not_today_lapses_but_never_weakens_a_lasting_boundary():
    client = Client("dont mention my ex", "i dont want to talk about my ex today", "今天不想聊我妈")
    assert client.case.profile.bars("mum")
    client.say("hello", at=86_400)
    assert [boundary.subject for boundary in client.case.profile.boundaries] == ["my ex"]


def test_the_profile_follows_what_they_ask_for():
    client = Client("please be blunt, and no homework", "i need something practical", "别再提我爸")
    assert set(client.case.profile.preferences) == {Preference.DIRECT, Preference.NO_HOMEWORK}
    client.say("go easy on me")
    profile = client.case.profile
    assert (profile.preferences, profile.style) == ((Preference.NO_HOMEWORK, Preference.GENTLE), Style.DOING)
    assert len(profile.notes("en")) == len(profile.notes("zh")) == 4
    assert "我爸" in profile.notes("zh")[0]
