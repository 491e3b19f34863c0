import pytest

from zhiyin.companion.mode import Companion
from zhiyin.conversation.appraisal import system_prompt
from zhiyin.reframe.mode import Rethink
from zhiyin.safety.appraisal import RiskReview


def test_no_mode_can_take_over_a_field_of_the_risk_review():
    class Clashing(Companion):
        judgement_type = RiskReview

    with pytest.raises(TypeError, match="concern"):
        system_prompt(Clashing(), "en")
    assert '"concern":"none"' in system_prompt(Rethink(), "en")
