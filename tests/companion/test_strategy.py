import pytest
from hypothesis import given
from hypothesis import strategies as st

from zhiyin.companion.intent import Intent
from zhiyin.companion.state import Progress
from zhiyin.companion.strategy import Cues, plan
from zhiyin.emotion.feeling import Emotion, Feeling
from zhiyin.situations.topic import Topic
from zhiyin.text.files import read_yaml

SAD = Feeling(emotion="sadness", intensity=6, stated=True)


def message(intent=Intent.SHARE, *, tells=None, topic=Topic.WORK, feeling=SAD):
    return {
        "intent": intent,
        "topic": topic,
        "feeling": feeling,
        "tells": intent is Intent.SHARE if tells is None else tells,
    }


SHARE, ASK, ASK_WITH_STORY = message(), message(Intent.ASK_ADVICE), message(Intent.ASK_ADVICE, tells=True)


def plans(messages):
    progress, running, chosen = Progress(), 0, []
    for cues in messages:
        step, progress = plan(progress, Cues(**cues, questions_running=running))
        running = running + 1 if step.ask else 0
        chosen.append(step)
    return chosen


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ([ASK_WITH_STORY, SHARE], ["hear_out", "advise"]),
        ([ASK, ASK], ["hear_out", "advise"]),
        ([SHARE, ASK, SHARE, SHARE], ["listen", "hear_out", "advise", "listen"]),
        ([SHARE, SHARE, ASK], ["listen", "listen", "advise"]),
        ([message(Intent.GREETING)] * 3 + [ASK], ["greet", "greet", "greet", "advise"]),
        ([ASK_WITH_STORY, message(Intent.JUST_LISTEN), SHARE], ["hear_out", "listen", "listen"]),
        ([SHARE] * 5, ["listen", "listen", "listen", "sum_up", "listen"]),
        ([message(topic=Topic.NONE)] * 4, ["listen", "listen", "listen", "explore"]),
        ([message(feeling=Feeling(emotion="anxiety", intensity=9))] * 2, ["ground", "listen"]),
        ([message(topic=Topic.GOOD_NEWS, feeling=Feeling(emotion="joy", intensity=7))], ["celebrate"]),
        ([message(topic=Topic.GOOD_NEWS)], ["listen"]),
        (
            [SHARE, message(Intent.FINE, feeling=SAD.model_copy(update={"masked": True}))],
            ["listen", "clarify"],
        ),
        ([ASK, message(Intent.GOODBYE)], ["hear_out", "goodbye"]),
    ],
)
def test_moves(messages, expected):
    assert [step.move for step in plans(messages)] == expected


feelings = st.builds(
    Feeling,
    emotion=st.sampled_from(Emotion),
    intensity=st.integers(1, 10),
    stated=st.booleans(),
    masked=st.booleans(),
)
intents = st.sampled_from([*Intent, *[Intent.SHARE] * 20, *[Intent.ASK_ADVICE] * 5])
conversations = st.lists(
    st.builds(message, intents, tells=st.booleans(), topic=st.sampled_from(Topic), feeling=feelings),
    max_size=25,
)
GUIDED = [
    read_yaml("zhiyin.companion", f"prompts/guidance.{language}.yaml")["manners"] for language in ("zh", "en")
]


@given(conversations)
def test_the_rules_hold_in_any_conversation(messages):
    chosen = plans(messages)
    assert "???" not in "".join("?" if step.ask else "." for step in chosen)
    for turn, step in enumerate(chosen, 1):
        so_far = messages[:turn]
        asked = sum(cues["intent"] is Intent.ASK_ADVICE for cues in so_far)
        if step.move == "advise":
            assert asked
            assert turn > 3 or asked >= 2 or sum(cues["tells"] for cues in so_far) >= 2
        if so_far[-1]["intent"] is Intent.GOODBYE:
            assert (step.move, step.ask) == ("goodbye", False)
        assert step.manner == "answer.privacy" or all(step.manner in manners for manners in GUIDED)
