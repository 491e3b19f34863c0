import pytest

from zhiyin.emotion.feeling import Feeling, FeelingInContext
from zhiyin.emotion.fusion import fuse, in_context

SAD = Feeling(emotion="sadness", intensity=7, stated=True)
TIRED = Feeling(emotion="fatigue", intensity=3, stated=True)
GLAD = Feeling(emotion="joy", intensity=6, stated=True)


@pytest.mark.parametrize(
    ("local", "context", "expected"),
    [
        (TIRED, ("sadness", 6, True), ("sadness", 6, True)),
        (SAD, ("sadness", 4, False), ("sadness", 5, False)),
        (SAD, ("neutral", 1, False), ("sadness", 7, False)),
        (SAD, ("joy", 5, False), ("sadness", 7, False)),
        (SAD, ("shame", 8, False), ("shame", 8, False)),
        (GLAD, ("anger", 6, False), ("anger", 6, False)),
        (Feeling(emotion="anger", intensity=4), ("neutral", 1, False), ("neutral", 1, False)),
        (Feeling(), ("neutral", 1, True), ("neutral", 1, False)),
    ],
)
def test_fusion(local, context, expected):
    fused = fuse(local, FeelingInContext(emotion=context[0], intensity=context[1], masked=context[2]))
    assert (fused.emotion, fused.intensity, fused.masked) == expected


@pytest.mark.parametrize("text", ["I’m fine, just tired.", "never mind", "没事，就是有点累", "算了，习惯了"])
def test_playing_down_counts_only_after_something_hard(text):
    assert in_context(text, TIRED, [SAD, Feeling()]) == FeelingInContext(
        emotion="sadness", intensity=6, masked=True
    )
    for earlier in ([], [SAD, GLAD], [SAD] + [Feeling()] * 10):
        assert not in_context(text, TIRED, earlier).masked


@pytest.mark.parametrize("text", ["I'm fine now, that helped", "I'm fine with moving", "还好有朋友陪我"])
def test_being_fine_in_another_sense_is_not_playing_down(text):
    assert not in_context(text, Feeling(), [SAD]).masked
