"""The words that a course is described in."""

from enum import StrEnum


class Area(StrEnum):
    """A heading of the case formulation."""

    PROBLEMS = "problems"
    BACKGROUND = "background"
    HISTORY = "history"
    RELATIONSHIPS = "relationships"
    TRIGGERS = "triggers"
    THOUGHTS = "thoughts"
    COPING = "coping"
    STRENGTHS = "strengths"
    CARE = "care"
    FUNCTIONING = "functioning"
    HYPOTHESES = "hypotheses"


class Skill(StrEnum):
    PARAPHRASE = "paraphrase"
    CLARIFY = "clarify"
    NORMALISE = "normalise"
    FIND_STRENGTHS = "find_strengths"
    CELEBRATE = "celebrate"
    EXPLAIN = "explain"
    # Socratic questions, from the surface down: what happened, what it meant, what rule lies under that.
    ASK_FACTS = "ask_facts"
    ASK_MEANING = "ask_meaning"
    ASK_BELIEF = "ask_belief"
    PRACTISE = "practise"
    PLAN_STEP = "plan_step"
    SUMMARISE = "summarise"


class Reception(StrEnum):
    """How a message takes what Zhiyin has just done. Sad news told willingly is not negative."""

    NEUTRAL = "neutral"
    POSITIVE = "positive"
    NEGATIVE = "negative"


class Strain(StrEnum):
    NONE = "none"
    RESISTANCE = "resistance"
    AVOIDANCE = "avoidance"
    # The answer does not fit the formulation.
    AT_ODDS = "at_odds"


class Need(StrEnum):
    """What the empathy track is to meet."""

    UNDERSTANDING = "understanding"
    COMFORT = "comfort"
    REASSURANCE = "reassurance"
    RECOGNITION = "recognition"
    SPACE = "space"
    INFORMATION = "information"


class Act(StrEnum):
    """What a message does."""

    TELL = "tell"
    GREET = "greet"
    THANK = "thank"
    YES = "yes"
    NO = "no"
    DONT_KNOW = "dont_know"
    SKIP = "skip"
    PUSH_BACK = "push_back"
    CORRECT = "correct"
    SET_BOUNDARY = "set_boundary"
    LIFT_BOUNDARY = "lift_boundary"
    NOT_UNDERSTOOD = "not_understood"
    ASK_WHY = "ask_why"
    ASK_ADVICE = "ask_advice"
    ASK_KNOWLEDGE = "ask_knowledge"
    ASK_DIAGNOSIS = "ask_diagnosis"
    ASK_IDENTITY = "ask_identity"
    ASK_PRIVACY = "ask_privacy"
    ASK_RECAP = "ask_recap"
    ASK_HUMAN_CARE = "ask_human_care"
    FEARS_BOTHERING = "fears_bothering"
    CHANGE_PERSONA = "change_persona"
    SHORTER = "shorter"
    LONGER = "longer"
    WANT_RETHINK = "want_rethink"
    WANT_MEDITATION = "want_meditation"
    END_SESSION = "end_session"
    START_SESSION = "start_session"


class Done(StrEnum):
    """What they say of their homework."""

    UNSAID = "unsaid"
    DONE = "done"
    PARTLY = "partly"
    NOT_DONE = "not_done"
