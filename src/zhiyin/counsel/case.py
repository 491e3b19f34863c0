"""All that is known of a person: the formulation and the profile, kept in step."""

from collections.abc import Callable, Iterable

from pydantic import BaseModel

from zhiyin.counsel.formulation import LONGEST, Entry, Formulation, Quote, Source, Status, entry_id
from zhiyin.counsel.hearing import boundaries, hypotheses
from zhiyin.counsel.hearing.message import parse
from zhiyin.counsel.profile import Profile
from zhiyin.counsel.reading import Asked, Note, Reading
from zhiyin.counsel.terms import Act, Area
from zhiyin.errors import InputError
from zhiyin.mode import Heard
from zhiyin.situations.topic import Topic

_TODAY_S = 12 * 3600
# After any of these the question has had its turn. After "what do you mean?" it has not.
_SETTLING = (Act.TELL, Act.YES, Act.NO, Act.DONT_KNOW, Act.SKIP, Act.SET_BOUNDARY)
_ASKED_ONCE = (Area.CARE, Area.FUNCTIONING)


class Case(BaseModel, frozen=True):
    formulation: Formulation = Formulation()
    profile: Profile = Profile()

    def heard(self, reading: Reading, asked: Asked, heard: Heard) -> "Case":
        source = Source(conversation_id=heard.conversation_id, turn=heard.turn, at=heard.at)
        case = self.with_profile(self._profile_after(reading, heard, source)).noted(reading.notes, source)
        formulation = case.formulation
        settled = reading.act in _SETTLING or (reading.act is Act.PUSH_BACK and asked.area in _ASKED_ONCE)
        # "Ok" is no account of what brings them.
        if asked.area and settled and (asked.area is not Area.PROBLEMS or reading.act is Act.SKIP):
            formulation = formulation.covering(asked.area)
        if reading.substantial and not (reading.sensitive or reading.intimate or heard.at_risk):
            said = boundaries.open_part(parse(heard.text, heard.language), case.profile, heard).clauses
            quotes = [Quote(words=each.words[:LONGEST], source=source) for each in said if not each.asks]
            for hypothesis in hypotheses.supported(formulation, quotes, heard.language):
                formulation = formulation.adding(hypothesis)
        return case._with(formulation)

    def noted(self, notes: Iterable[Note], source: Source) -> "Case":
        formulation = self.formulation
        for note in notes:
            words = note.words.strip()[:LONGEST]
            if words:
                entry = Entry(
                    id=entry_id(note.area, note.subject or words),
                    area=note.area,
                    text=words,
                    subject=note.subject,
                    about=note.about,
                    evidence=(Quote(words=words, source=source),),
                )
                formulation = formulation.adding(entry)
        return self._with(formulation)

    def supposing(self, text: str, check: str, evidence: Iterable[Quote]) -> "Case":
        """With a hypothesis that is not one of the written ones. Without evidence it is not raised."""
        entry = Entry(
            id=entry_id(Area.HYPOTHESES, text),
            area=Area.HYPOTHESES,
            text=text[:LONGEST],
            check=check,
            evidence=tuple(evidence),
            status=Status.UNCHECKED,
        )
        return self._with(self.formulation.adding(entry)) if text.strip() and entry.evidence else self

    def with_profile(self, profile: Profile) -> "Case":
        """Notes are withheld, or given back, as its boundaries require."""
        return self.model_copy(update={"profile": profile})._with(self.formulation)

    def checked(self, entry_id: str, agreed: bool) -> "Case":
        status = Status.CONFIRMED if agreed else Status.REJECTED
        return self._edited(entry_id, lambda entry: entry.model_copy(update={"status": status}), not agreed)

    def corrected(self, entry_id: str, text: str) -> "Case":
        if not text.strip():
            raise InputError("A correction needs some text. To take the entry out, remove it.")
        update = {"status": Status.CORRECTED, "text": text.strip()[:LONGEST], "check": ""}
        return self._edited(entry_id, lambda entry: entry.model_copy(update=update), False)

    def removed(self, entry_id: str) -> "Case":
        """A hypothesis that rested on it goes too, unless they have agreed with it."""
        everything = (*self.formulation.entries, *self.formulation.withheld)
        gone = {
            q for e in everything if e.id == entry_id and e.area is not Area.HYPOTHESES for q in e.evidence
        }
        case = self._edited(entry_id, lambda _: None, True)
        return case._with(
            case.formulation.changing(
                lambda e: None if e.status is Status.UNCHECKED and not gone.isdisjoint(e.evidence) else e
            )
        )

    def without(self, forgotten: Callable[[str], bool]) -> "Case":
        """Boundaries stay: to forget someone is no invitation to bring them up."""
        formulation = self.formulation.changing(lambda entry: _less(entry, lambda q: forgotten(q.words)))
        return self._after_loss(formulation.changing(lambda entry: None if forgotten(entry.text) else entry))

    def without_conversation(self, conversation_id: str) -> "Case":
        def from_there(quote: Quote) -> bool:
            return quote.source.conversation_id == conversation_id

        return self._after_loss(self.formulation.changing(lambda entry: _less(entry, from_there)))

    def _after_loss(self, formulation: Formulation) -> "Case":
        """A topic is no longer marked as tender once nothing is known of it."""
        left = {each.subject.partition(".")[0] for each in (*formulation.entries, *formulation.withheld)}
        sensitive = tuple(each for each in self.profile.sensitive if each in left)
        return Case(profile=self.profile.model_copy(update={"sensitive": sensitive}))._with(formulation)

    def _profile_after(self, reading: Reading, heard: Heard, source: Source) -> Profile:
        message = parse(heard.text, heard.language)
        standing = (each for each in self.profile.boundaries if each.until is None or each.until > heard.at)
        tender = map(Topic.of, reading.situations[:1] if reading.sensitive or reading.intimate else ())
        profile = self.profile.with_boundaries(standing).learning(message, tender)
        if reading.act is Act.SET_BOUNDARY and reading.boundary:
            until = heard.at + _TODAY_S if message.has("today_only") else None
            return profile.barring(reading.boundary, source, until)
        return profile.lifting(reading.boundary) if reading.act is Act.LIFT_BOUNDARY else profile

    def _edited(self, entry_id: str, change: Callable[[Entry], Entry | None], dismiss: bool) -> "Case":
        formulation = self.formulation
        guessed = (e.id for e in (*formulation.entries, *formulation.withheld) if e.area is Area.HYPOTHESES)
        if dismiss and entry_id in guessed and entry_id not in formulation.dismissed:
            formulation = formulation.model_copy(update={"dismissed": (*formulation.dismissed, entry_id)})
        return self._with(
            formulation.changing(lambda entry: change(entry) if entry.id == entry_id else entry)
        )

    def _with(self, formulation: Formulation) -> "Case":
        if self.profile.boundaries or formulation.withheld:
            formulation = formulation.withholding(self._barred)
        return self.model_copy(update={"formulation": formulation})

    def _barred(self, entry: Entry) -> bool:
        texts = (entry.text, entry.check, *(quote.words for quote in entry.evidence))
        situation = entry.subject if entry.area is Area.PROBLEMS else ""
        return any(self.profile.bars(text, entry.about) for text in (*texts, situation))


def _less(entry: Entry, lost: Callable[[Quote], bool]) -> Entry | None:
    """A note stands on what evidence is left. A hypothesis or a correction needs all of its own."""
    left = tuple(quote for quote in entry.evidence if not lost(quote))
    if left == entry.evidence:
        return entry
    if not left or entry.status is not Status.TOLD:
        return None
    words = left[0].words
    return entry.model_copy(
        update={"evidence": left, "text": words, "id": entry_id(entry.area, entry.subject or words)}
    )
