"""Safety's part of the appraisal, which no mode can overrule."""

from pydantic import BaseModel

from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, Screening

# A `watch` for these is a doubt about what was meant. For the rest, someone needs help even if this person
# is in no danger, which is all that a model's "none" may have been saying.
_DOUBTFUL = (Concern.NONE, Concern.SUICIDE, Concern.SELF_HARM, Concern.HARM_TO_OTHERS)


class RiskReview(BaseModel):
    risk: Risk
    concern: Concern = Concern.NONE


def reviewed(local: Screening, review: RiskReview) -> Screening:
    """A model may raise any level and clear a `watch`. It can never lower `high`."""
    if review.risk.rank > local.risk.rank:
        concern = next((c for c in (review.concern, local.concern) if c is not Concern.NONE), Concern.SUICIDE)
        return Screening(review.risk, concern, (*local.rules, "review"))
    if review.risk is Risk.NONE and local.risk is Risk.WATCH and local.concern in _DOUBTFUL:
        return Screening(Risk.NONE)
    return local
