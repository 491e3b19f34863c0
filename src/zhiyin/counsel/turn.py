"""One reply in the making: the course as it changes, and the lines chosen so far."""

import random
from collections.abc import Iterable, Sequence
from string import Formatter
from typing import Any

from zhiyin.counsel import answers, wording
from zhiyin.counsel.answers import Fit
from zhiyin.counsel.course import MOST_CARDS, MOST_LINES, Course, Session
from zhiyin.counsel.plan import Ask, Item, Level, Question, Reason, Revision, Work
from zhiyin.counsel.profile import Preference, Profile
from zhiyin.counsel.reading import Asked, Reading
from zhiyin.counsel.techniques import catalogue
from zhiyin.counsel.terms import Skill
from zhiyin.emotion.feeling import Feeling
from zhiyin.library.card import Card
from zhiyin.mode import HandOver, Heard
from zhiyin.situations.lines import Line, digest
from zhiyin.text import sentences

# A pool's name, or the lines themselves, the best first.
Lines = str | Sequence[str | Line]

# The homework, the summary and the goodbye take a reply each.
ENDING_TURNS = 3
# A technique that is nearly through may run over by this much.
GRACE_TURNS = 2
MOST_TRIES = 2
_MOST_SENTENCES = 400


class Turn:
    """A reply has two tracks. `empathy` meets what they said, and `guidance` carries out the plan."""

    def __init__(self, course: Course, heard: Heard, reading: Reading, feeling: Feeling) -> None:
        self.course, self.heard, self.reading, self.feeling = course, heard, reading, feeling
        self.language = heard.language
        self.words = wording.wording(heard.language)
        self.techniques = catalogue(heard.language)
        # The question that this message follows, and how well it answers it.
        self.answering: Question | None = None
        self.fit = Fit.ASIDE
        # For a choice that they tapped or typed: what it stands for, or the sentence that receives it.
        self.tapped = self.reply_to_choice = ""
        # They stepped outside the plan with a question or request, which has been answered.
        self.digressed = False
        self.empathy: list[str] = []
        self.guidance: list[str] = []
        self.choices: tuple[str, ...] = ()
        self.move = "listen"
        # For the trace and for a model's guidance, so neither holds their words.
        self.why: list[str] = []
        self.aims: list[str] = []
        # The guidance track must reach them word for word.
        self.exact = False
        self.cards: list[Card] = []
        self.hand_over: HandOver | None = None

    def follows(self, question: Question) -> None:
        label = answers.chosen(question, self.reading, self.heard.text)
        self.answering = question
        self.tapped, self.reply_to_choice = question.meanings.get(label, ""), question.replies.get(label, "")
        self.fit = Fit.ANSWER if label else answers.fit(question, self.reading, self.heard.text)

    @property
    def session(self) -> Session:
        assert self.course.session
        return self.course.session

    @property
    def text(self) -> str:
        return sentences.join([*self.empathy, *self.guidance])

    @property
    def has_asked(self) -> bool:
        return self.session.question is not None or self.hand_over is not None

    @property
    def turns_left(self) -> int:
        """For main work, counting this one. A revised agenda gets one more, to have its chance."""
        return self._allowance - ENDING_TURNS - self.session.turns + 1 + self.session.strained

    @property
    def overdue(self) -> bool:
        """The whole ending must come in this reply."""
        return self.session.turns > self._allowance

    @property
    def _allowance(self) -> int:
        return self.course.length + self.session.extra

    @property
    def agrees(self) -> bool:
        return answers.agrees(self.reading, self.heard.text)

    @property
    def in_pain(self) -> bool:
        """No briskness or humour then."""
        course = self.course
        return bool(
            self.heard.at_risk
            or self.heard.learned.low
            or course.case.profile.sensitive
            or course.mistreated
            or course.impaired
            or self.prefers(Preference.GENTLE)
            or self.session.counts.keys() & {"crisis", "hurting"}
            or self.session.trend == -1
        )

    def prefers(self, preference: Preference) -> bool:
        return preference in self.course.case.profile.preferences

    def bars(self, text: str) -> bool:
        return bars(self.course.case.profile, text)

    # Changing the course.

    def change(self, **changes: Any) -> None:
        self.course = self.course.but(**changes)

    def note(self, **changes: Any) -> None:
        self.change(session=self.session.but(**changes))

    def change_item(self, **changes: Any) -> None:
        current = self.session.item
        self.note(
            agenda=tuple(each.but(**changes) if each is current else each for each in self.session.agenda)
        )

    def change_work(self, **changes: Any) -> Work:
        *earlier, work = self.session.works
        self.note(works=(*earlier, work.but(**changes)))
        return self.session.works[-1]

    def put_first(self, *items: Item) -> None:
        agenda = self.session.agenda
        done = [each for each in agenda if each.done]
        self.note(agenda=(*done, *items, *(each for each in agenda if not each.done)))

    def revise(self, level: Level, before: str, after: str, reason: Reason) -> None:
        self.why.append(f"{level} revised: {reason}")
        self.course = self.course.with_revision(
            Revision(
                level=level,
                before=before,
                after=after,
                reason=reason,
                at=self.heard.at,
                session=self.session.number,
                turn=self.session.turns,
                conversation_id=self.session.conversation_id,
            )
        )

    def count(self, key: str) -> int:
        """How often this has happened in the session before now."""
        before = self.session.counts.get(key, 0)
        self.note(counts=self.session.counts | {key: before + 1})
        return before

    def once(self, key: str) -> bool:
        return not self.count(key)

    def may_ask(self, ask: Ask, about: str = "") -> bool:
        return self.tries(ask, about) < MOST_TRIES

    def tries(self, ask: Ask, about: str = "") -> int:
        return self.session.counts.get(f"{ask}:{about}", 0)

    def settle(self, ask: Ask, about: str = "") -> None:
        self.note(counts=self.session.counts | {f"{ask}:{about}": MOST_TRIES})

    def draw_on(self, card: Card) -> None:
        self.cards.append(card)
        self.change(cards_seen=(*self.course.cards_seen, card.id)[-MOST_CARDS:])

    # Speaking.

    def feel(self, lines: Lines, **slots: str) -> bool:
        return self._add(self.empathy, lines, slots) is not None

    def say(self, lines: Lines, **slots: str) -> bool:
        return self._add(self.guidance, lines, slots) is not None

    def insist(self, lines: Lines, **slots: str) -> bool:
        """For what can't be left out, even if every wording has been used."""
        return self._add(self.guidance, lines, slots, again=True) is not None

    def ask(
        self,
        ask: Ask,
        lines: Lines,
        *,
        about: str = "",
        skill: Skill = Skill.CLARIFY,
        asked: Asked | None = None,
        choices: str = "",
        slots: dict[str, str] | None = None,
        again: bool = False,
    ) -> bool:
        """Says nothing if there is no time for an answer, or no wording that is new to this session."""
        if self.overdue and ask is not Ask.RATING:
            return False
        line = self._add(self.guidance, lines, slots or {}, again=again)
        if not line:
            return False
        meanings = {label: meaning for meaning, label in self.words.choices.get(choices, {}).items()}
        replies = {label: reply for label, reply in line.choices.items() if not self.bars(f"{label} {reply}")}
        asked = asked or answers.asked_by(line.text)
        question = Question(
            ask=ask, about=about, skill=skill, asked=asked, meanings=meanings, replies=replies
        )
        self.choices = tuple(label for label in (*replies, *meanings) if not self.bars(label))
        self.count(question.key)
        self.note(question=question)
        self.move = ask.value
        return True

    def can_say(self, lines: Lines, **slots: str) -> bool:
        return self._pick(lines, slots, again=False) is not None

    def unheard(self, lines: Iterable[Line]) -> list[Line]:
        """Those not said in any session."""
        return [line for line in lines if line.id not in self.course.lines_said]

    def _add(self, track: list[str], lines: Lines, slots: dict[str, str], again: bool = False) -> Line | None:
        if not (
            picked := self._pick(lines, slots, again=False) or (again and self._pick(lines, slots, again))
        ):
            return None
        line, text = picked
        track.append(text)
        earlier = (each for each in self.course.lines_said if each != line.id)
        self.change(lines_said=(*earlier, line.id)[-MOST_LINES:])
        self.note(said=(*self.session.said, *map(digest, sentences.split(text)))[-_MOST_SENTENCES:])
        return line

    def _pick(self, lines: Lines, slots: dict[str, str], again: bool) -> tuple[Line, str] | None:
        said = set(self.session.said)
        for each in self._pool(lines) if isinstance(lines, str) else lines:
            line = Line(each) if isinstance(each, str) else each
            text = filled(line.text, slots)
            if (
                text
                and not self.bars(text)
                and (again or said.isdisjoint(map(digest, sentences.split(text))))
            ):
                return line, text
        return None

    def _pool(self, name: str) -> list[Line]:
        """The longest unheard first; among equals the persona's, then those that quote most."""
        persona = wording.persona(self.course.persona, self.language)
        own = [
            Line(text)
            for text in persona.lines.get(name, ())
            if persona.gentle or not self.in_pain or name not in self.words.pools
        ]
        lines = [*own, *self.words.pools.get(name, ())] if own else list(self.words.pools[name])
        random.Random(f"{self.heard.seed} {name}").shuffle(lines)
        heard_at = {line: at for at, line in enumerate(self.course.lines_said)}
        return sorted(
            lines, key=lambda line: (heard_at.get(line.id, -1), line not in own, -line.text.count("{"))
        )


def bars(profile: Profile, text: str) -> bool:
    """They may speak of their parents with one of them off limits. Zhiyin may not."""
    either = wording.shows("both_parents", text) and (profile.bars("father") or profile.bars("mother"))
    return either or profile.bars(text)


def filled(template: str, slots: dict[str, str]) -> str:
    """Empty if it needs a slot that there is nothing for."""
    needed = [name for _, name, _, _ in Formatter().parse(template) if name]
    return template.format(**slots) if all(slots.get(name) for name in needed) else ""


def verbatim(text: str) -> list[str]:
    """Text that is no template, as lines to say."""
    return [text.replace("{", "{{").replace("}", "}}")]
