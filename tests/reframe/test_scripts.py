from pathlib import Path

import pytest
import yaml

from tests.reframe.rethinking import DAY, MODE, Conversation, verdict
from zhiyin.text import sentences

SCRIPTS = {
    f"{language} {name}": turns
    for language in ("en", "zh")
    for name, turns in yaml.load(
        Path(__file__).with_name(f"scripts_{language}.yaml").read_text("utf-8"), yaml.BaseLoader
    ).items()
}


def latest(value):
    value = value[-1] if isinstance(value, list) and value else value
    return "" if value in (None, []) else str(value)


@pytest.mark.parametrize("judgement", [None, verdict()], ids=["guided", "a model with nothing to report"])
@pytest.mark.parametrize("name", SCRIPTS)
def test_the_stage_after_each_turn(name, judgement):
    talk = Conversation(seed=name)
    for turn in SCRIPTS[name]:
        if "crisis" in turn:
            talk.overhear(turn["crisis"])
        else:
            talk.say(turn["say"], judgement, turn.get("guesses", ()), int(turn.get("days", 0)) * DAY + 60)
        record, expected = MODE.public_state(talk.state)["record"], turn.get("record", {})
        assert (talk.stage, {field: latest(record[field]) for field in expected}) == (
            turn["stage"],
            expected,
        ), turn
    assert talk.language == name[:2]
    assert len(set(talk.replies)) == len(talk.replies)
    assert all(sum(map(sentences.asks, sentences.split(reply))) <= 1 for reply in talk.replies)
