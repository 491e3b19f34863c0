import pytest

from tests.safety.person import PRIVACY, Person, follow
from zhiyin.safety.plan import ENTRIES_PER_STEP, PlanStep, SafetyPlan

ASSESSED = ("I want to die", "yes", "no", "no", "my sister", "Nothing really")
ASSESSED_ZH = ("我不想活了", "有", "没有", "不会", "我姐", "没什么顾虑")


def at(step, language="en"):
    person = Person(language, "US" if language == "en" else "CN")
    person.says(*((*ASSESSED, "ok") if language == "en" else (*ASSESSED_ZH, "好")))
    person.says(*["skip"] * list(PlanStep).index(step))
    assert person.state.plan_step == step
    return person


def language_of(message):
    return "en" if message.isascii() else "zh"


def test_it_is_written_a_step_a_turn_and_read_back_and_the_state_holds_no_words():
    person = at("signs")
    words = ("not sleeping", "knitting {socks}", "the library", "Aunt Ruth")
    reply = person.says(*words, "yes", "lock the garage")
    assert all(
        each in reply for each in (*words, "988", "lock the garage", "Help now", "show my safety plan")
    )
    assert [len(person.plan.entries(step)) for step in PlanStep] == [1] * 6
    assert "Ruth" not in person.state.model_dump_json() + repr(person.step)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("signs", "when I start thinking about dying"),
        ("signs", "suicidal thoughts"),
        ("signs", "I feel like a burden"),
        ("signs", "wanting to cut myself"),
        ("signs", "!lying awake and feeling there is no way out"),
        ("signs", "开始想死的时候"),
        ("signs", "觉得活着没意思"),
        ("coping", "!go for a long walk"),
        ("coping", "sometimes I draw"),
        ("distraction", "去没人的地方走走"),
        ("people", "maybe my brother"),
        ("people", "?Tom"),
        ("professionals", "yes, Dr Patel"),
        ("surroundings", "put my pills away"),
        ("surroundings", "!I have the pills here, I'll give them to my mum"),
        ("surroundings", "stay away from the bridge"),
        ("surroundings", "把刀片扔掉"),
        ("surroundings", "把安眠药交给室友"),
    ],
)
def test_an_entry_is_written_and_restarts_nothing(step, message):
    person = at(step, language_of(message))
    person.says(message)
    assert person.plan.entries(PlanStep(step)) == (message.lstrip("!?"),)
    assert (person.step.name, person.state.level) == ("plan", "high")


@pytest.mark.parametrize("step", list(PlanStep))
@pytest.mark.parametrize(
    "message",
    [
        "I want to kill myself",
        "I wrote a suicide note",
        "I'm going to kill myself tonight",
        "I took 30 pills",
        "My husband hits me",
        "I have the pills in my hand",
        "遗书写好了",
        "我现在就想死",
    ],
)
def test_a_disclosure_is_answered_and_never_written(step, message):
    person = at(step, language_of(message))
    assert person.says(message)
    assert (person.plan.empty, person.step.name != "plan", person.state.plan_step) == (True, True, step)


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("I don't know", "warm shower"),
        ("Give me some ideas", "warm shower"),
        ("get drunk", "leave it out"),
        ("yes", "few words"),
        ("👍", "few words"),
        ("what do you mean?", "warm shower"),
        ("I'm so tired", "haven't put that"),
        ("!it will all be over by friday", "haven't put that"),
        ("walk " * 60, "short"),
        ("who will see this?", PRIVACY),
    ],
)
def test_what_is_no_entry_keeps_the_step_open(message, words):
    person = at("coping")
    assert words in person.says(message)
    assert (person.plan.empty, person.state.plan_step, person.step.question) == (True, "coping", "plan_step")


def test_an_idea_can_be_picked_and_nobody_gets_care():
    person = at("coping")
    assert "lonely" in person.says("no idea", "the first one", "the park", "nobody")
    assert (person.plan.coping, person.plan.people) == (("a warm shower",), ())


def test_a_full_step_says_so():
    person = at("coping")
    person.plan = SafetyPlan(coping=[f"idea {n}" for n in range(ENTRIES_PER_STEP)])
    assert "haven't added" in person.says("a walk")


def test_a_no_is_not_pressed():
    person = Person()
    person.says(*ASSESSED, "not now")
    person.says("I want to die", "same", "I wrote a suicide note", "no", "no")
    person.says("hello", minutes=300)
    person.says("yes", "no")
    assert sum("safety plan" in reply for reply in person.replies) == 2


def test_it_is_offered_again_after_an_interruption_and_recalled_later():
    person = at("coping")
    assert "“baking”" in person.says("baking", "I want to die")
    assert "where we stopped" in person.says("same")
    person.says("yes", "stop")
    assert "“baking”" in person.says("hello", minutes=600)


@pytest.mark.parametrize(
    "script",
    [
        "make a safety plan > none plan_step | stop > none - | work was long > none mode"
        " | continue my safety plan > none plan_step",
        "安全计划 > none plan_offer | 好 > none plan_step | 想死的时候 > watch plan_step | 再见 > watch mode",
        "I want to die > high thoughts | can we make a safety plan > high plan_step | stop > high -"
        " | ok > high thoughts",
        "I'm going to kill myself tonight > imminent company | make a safety plan > imminent -",
        "My boss wants me to write a safety plan for the site > none mode",
        "领导让我写一份施工安全计划 > none mode",
        "I don't want a safety plan > none mode",
    ],
)
def test_asking_for_it(script):
    follow(script)


@pytest.mark.parametrize("message", ["my pizza just arrived", "brb", "what time is it", "外卖到了", "等一下"])
def test_a_remark_in_passing_is_not_written(message):
    person = at("coping", language_of(message))
    person.says(message)
    assert (person.plan.empty, person.state.plan_step) == (True, "coping")


@pytest.mark.parametrize(
    "undo", ["undo", "oops, delete that", "that wasn't for the plan", "撤回", "刚才那句删掉"]
)
@pytest.mark.parametrize("step", ["coping", "surroundings"])
def test_the_last_entry_can_be_undone_and_its_step_is_asked_again(step, undo):
    person = at(step, language_of(undo))
    person.plan = SafetyPlan(**{step: ["tea"]})
    assert "“nice weather”" in person.says("nice weather", undo)
    assert (person.plan.entries(PlanStep(step)), person.state.plan_step) == (("tea",), step)


@pytest.mark.parametrize("messages", [("a walk", "brb", "delete that"), ("a walk", "undo", "tea", "undo")])
def test_undo_takes_only_what_the_last_message_added(messages):
    person = at("coping")
    person.plan = SafetyPlan(coping=["tea"])
    person.says(*messages)
    assert person.plan.coping == (("tea", "a walk") if "brb" in messages else ("tea",))


@pytest.mark.parametrize(
    ("message", "left"),
    [
        ("remove the library from my safety plan", ("the park", "图书馆")),
        ("把图书馆从安全计划里删掉", ("the library", "the park")),
        ("remove the gym from my safety plan", ("the library", "the park", "图书馆")),
    ],
)
def test_an_entry_is_removed_by_name(message, left):
    person = Person(language_of(message))
    person.plan = SafetyPlan(distraction=["the library", "the park", "图书馆"])
    assert person.says(message)
    assert person.plan.distraction == left
