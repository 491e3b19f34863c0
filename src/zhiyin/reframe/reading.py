"""What a message does and gives, whether it was read locally or by the coordinator."""

from enum import StrEnum

from pydantic import BaseModel

from zhiyin.emotion.distortions import Distortion
from zhiyin.reframe.record import Part
from zhiyin.reframe.state import Tender


class Act(StrEnum):
    ANSWER = "answer"
    YES = "yes"
    NO = "no"
    DONT_KNOW = "dont_know"
    CORRECT = "correct"
    OTHER_SIDE = "other_side"
    BACK = "back"
    SKIP = "skip"
    NO_NUMBERS = "no_numbers"
    PAUSE = "pause"
    RESUME = "resume"
    STOP = "stop"
    NEW = "new"
    OTHER_PROBLEM = "other_problem"
    SWITCH = "switch"
    WHY = "why"
    MEANING = "meaning"
    COMPLAINT = "complaint"
    TRUE = "true"
    FACT = "fact"
    DISTRESS = "distress"
    STEADIER = "steadier"
    SUGGEST = "suggest"
    TALK = "talk"
    SOLVE = "solve"
    ADVICE = "advice"
    OPINION = "opinion"
    ABOUT_AI = "about_ai"
    PRIVACY = "privacy"
    GREETING = "greeting"
    THANKS = "thanks"


class Snag(StrEnum):
    """Why an answer can't go into the record as it is."""

    NONE = "none"
    VAGUE = "vague"
    ONLY_AN_AREA = "only_an_area"
    STILL_TELLING = "still_telling"
    FEELING_FOR_THOUGHT = "feeling_for_thought"
    QUESTION_FOR_THOUGHT = "question_for_thought"
    EVENT_FOR_THOUGHT = "event_for_thought"
    THOUGHT_FOR_FEELING = "thought_for_feeling"
    FEELING_AS_EVIDENCE = "feeling_as_evidence"
    MIND_READING = "mind_reading"
    VERDICT_AS_EVIDENCE = "verdict_as_evidence"
    ROSY = "rosy"
    ABSOLUTE = "absolute"
    UNCHANGED = "unchanged"
    NO_DIFFICULTY = "no_difficulty"
    NO_EVIDENCE = "no_evidence"


class Reading(BaseModel, frozen=True):
    act: Act = Act.ANSWER
    # They tapped a choice, so there is nothing to interpret.
    tapped: bool = False
    words: dict[Part, str] = {}
    ratings: dict[Part, int] = {}
    # A bare number was taken to be out of ten.
    assumed_tens: bool = False
    # They took up a balanced thought in so many words.
    agrees: bool = False
    snag: Snag = Snag.NONE
    # The thought inside a question, to be put to them.
    restated: str = ""
    tender: Tender = Tender.NONE
    guesses: tuple[Distortion, ...] = ()
    # A distortion that they name themselves, and a part of the record that they point at.
    named: Distortion | None = None
    pointed: Part | None = None

    @property
    def gives(self) -> bool:
        return bool(self.words or self.ratings)
