"""All that is known of a person: the formulation and the profile, kept in step."""

from collections.abc import Callable, Iterable

from pydantic import BaseModel

from zhiyin.counsel.formulation import LONGEST, Entry, Formulation, Quote, Source, Status, entry_id
from zhiyin.counsel.profile import Boundary, Profile
from zhiyin.counsel.reading import Asked, Note, Reading
from zhiyin.counsel.terms import Act
from zhiyin.mode import Heard


class Case(BaseModel, frozen=True):
    formulation: Formulation = Formulation()
    profile: Profile = Profile()

    def heard(self, reading: Reading, asked: Asked, heard: Heard) -> "Case":
        source = Source(conversation_id=heard.conversation_id, turn=heard.turn, at=heard.at)
        case = self.noted(reading.notes, source)
        if asked.area:
            case = case._with(case.formulation.covering(asked.area))
        if reading.act is Act.SET_BOUNDARY and reading.boundary:
            boundaries = (*case.profile.boundaries, Boundary(subject=reading.boundary, source=source))
            case = Case(formulation=case.formulation, profile=Profile(boundaries=boundaries))
        return case

    def noted(self, notes: Iterable[Note], source: Source) -> "Case":
        formulation = self.formulation
        for note in notes:
            words = note.words[:LONGEST]
            formulation = formulation.adding(
                Entry(
                    id=entry_id(note.area, note.subject or words),
                    area=note.area,
                    text=words,
                    subject=note.subject,
                    evidence=(Quote(words=words, source=source),),
                )
            )
        return self._with(formulation)

    def checked(self, entry_id: str, agreed: bool) -> "Case":
        return self._edited(entry_id, status=Status.CONFIRMED if agreed else Status.REJECTED)

    def corrected(self, entry_id: str, text: str) -> "Case":
        return self._edited(entry_id, status=Status.CORRECTED, text=text)

    def removed(self, entry_id: str) -> "Case":
        return self._with(self.formulation.changing(lambda entry: None if entry.id == entry_id else entry))

    def without(self, forgotten: Callable[[str], bool]) -> "Case":
        return self._with(self.formulation.changing(lambda entry: None if forgotten(entry.text) else entry))

    def without_conversation(self, conversation_id: str) -> "Case":
        def kept(entry: Entry) -> Entry | None:
            return None if any(q.source.conversation_id == conversation_id for q in entry.evidence) else entry

        return self._with(self.formulation.changing(kept))

    def _edited(self, entry_id: str, **update: object) -> "Case":
        return self._with(
            self.formulation.changing(lambda e: e.model_copy(update=update) if e.id == entry_id else e)
        )

    def _with(self, formulation: Formulation) -> "Case":
        return self.model_copy(update={"formulation": formulation})
