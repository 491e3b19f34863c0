"""Meditations, their ratings and the pattern report in the store."""

import time
from collections.abc import Callable, Collection

from sqlalchemy import Connection, delete, insert, select, update

from zhiyin.errors import InputError
from zhiyin.meditation import analyst
from zhiyin.meditation.analyst import Patterns, Report
from zhiyin.meditation.machine import Meditation, Rating, Status
from zhiyin.people.person import Person
from zhiyin.store.schema import meditation_patterns, meditations

_PATTERNS = "meditation_patterns.body"


def add(connection: Connection, person: Person, meditation: Meditation) -> None:
    if connection.scalar(select(meditations.c.id).filter_by(id=meditation.id)):
        raise InputError("That id has been used for a meditation already.")
    row = {"id": meditation.id, "person_id": person.id, "created_at": meditation.created_at}
    connection.execute(insert(meditations).values(row | _columns(person, meditation)))


def load(connection: Connection, person: Person, meditation_id: str) -> Meditation:
    body = connection.scalar(select(meditations.c.body).filter_by(id=meditation_id, person_id=person.id))
    if body is None:
        raise InputError("There is no such meditation.", "not_found")
    return _opened(person, meditation_id, body)


def change(
    connection: Connection, person: Person, meditation_id: str, move: Callable[[Meditation], Meditation]
) -> Meditation:
    before = load(connection, person, meditation_id)
    if (after := move(before)) is not before:
        connection.execute(update(meditations).filter_by(id=meditation_id).values(_columns(person, after)))
    return after


def history(connection: Connection, person: Person, limit: int | None = None) -> list[Meditation]:
    """Newest first, without referrals."""
    mine = select(meditations.c.id, meditations.c.body).filter_by(person_id=person.id)
    rows = mine.where(meditations.c.status != Status.REFERRED).order_by(meditations.c.created_at.desc())
    return [_opened(person, row.id, row.body) for row in connection.execute(rows.limit(limit))]


def unfinished(connection: Connection) -> list[tuple[str, str]]:
    """Each one's person and id."""
    working = meditations.c.status.in_([each for each in Status if not each.finished])
    rows = connection.execute(select(meditations.c.person_id, meditations.c.id).where(working))
    return [(row.person_id, row.id) for row in rows]


def remove(connection: Connection, person: Person, meditation_id: str) -> None:
    load(connection, person, meditation_id)
    _delete(connection, person, [meditation_id], patterns(connection, person))


def forget(connection: Connection, person: Person, forgotten: Callable[[str], bool]) -> int:
    """Delete every meditation that tells of it, and make the report again without them."""
    # Only "forget everything" covers an empty text.
    everything = forgotten("")
    gone = [each.id for each in history(connection, person) if any(map(forgotten, _personal(each)))]
    if everything:
        connection.execute(delete(meditations).filter_by(person_id=person.id))
    kept = patterns(connection, person)
    if gone or kept.report or kept.worse:
        changes: dict[str, object] = {"worse": {}} if everything else {}
        _delete(connection, person, gone, kept.model_copy(update=changes))
    return len(gone)


def patterns(connection: Connection, person: Person) -> Patterns:
    body = connection.scalar(select(meditation_patterns.c.body).filter_by(person_id=person.id))
    return Patterns.model_validate_json(person.key.open(body, _PATTERNS)) if body else Patterns()


def consent(connection: Connection, person: Person, given: bool) -> None:
    """Withdrawing it deletes every rating, and all that was made from them."""
    kept = patterns(connection, person) if given else Patterns()
    save_patterns(connection, person, kept.model_copy(update={"consent": given}))
    for each in () if given else history(connection, person):
        if each.rating:
            change(connection, person, each.id, lambda now: now.but(rating=None))


def rate(connection: Connection, person: Person, meditation_id: str, rating: Rating) -> bool:
    """Adds the fields that were set to any earlier rating. Returns whether it was kept."""
    if (meditation := load(connection, person, meditation_id)).referral:
        raise InputError("That request got no meditation, so there is nothing to rate.")
    if not (kept := patterns(connection, person)).consent:
        return False
    rating = (meditation.rating or Rating()).model_copy(update=rating.model_dump(exclude_unset=True))
    change(connection, person, meditation_id, lambda now: now.but(rating=rating))
    worse = {id_: techniques for id_, techniques in kept.worse.items() if id_ != meditation_id}
    worse |= {meditation_id: analyst.blamed(meditation, kept)} if rating.worse else {}
    changed = kept.model_copy(update={"worse": worse})
    if kept.report and changed.avoid != kept.avoid:
        changed = changed.model_copy(update={"report": analyst.offline(history(connection, person), changed)})
    save_patterns(connection, person, changed)
    return True


def save_report(connection: Connection, person: Person, report: Report) -> None:
    """Not if something it was made from has been forgotten, removed or withdrawn meanwhile."""
    if {each.id for each in history(connection, person) if each.rating}.issuperset(report.sources):
        save_patterns(connection, person, patterns(connection, person).model_copy(update={"report": report}))


def _delete(connection: Connection, person: Person, ids: Collection[str], kept: Patterns) -> None:
    for each in ids:
        connection.execute(delete(meditations).filter_by(id=each, person_id=person.id))
    if kept.report and not set(ids).isdisjoint(kept.report.sources):
        kept = kept.model_copy(update={"report": analyst.offline(history(connection, person), kept)})
    save_patterns(connection, person, kept)


def _personal(meditation: Meditation) -> list[str]:
    """The script adds nothing to these but written lines, whose rivers and cats are nobody's."""
    texts = [meditation.request.text, meditation.request.name]
    if assessment := meditation.assessment:
        texts += [assessment.situation, *assessment.thoughts]
    return texts


def save_patterns(connection: Connection, person: Person, kept: Patterns) -> None:
    connection.execute(delete(meditation_patterns).filter_by(person_id=person.id))
    body = person.key.seal(kept.model_dump_json(), _PATTERNS)
    connection.execute(insert(meditation_patterns).values(person_id=person.id, body=body))


def _columns(person: Person, meditation: Meditation) -> dict[str, object]:
    body = person.key.seal(meditation.model_dump_json(), f"meditations.body:{meditation.id}")
    return {"status": meditation.status.value, "body": body, "updated_at": time.time()}


def _opened(person: Person, meditation_id: str, body: bytes) -> Meditation:
    return Meditation.model_validate_json(person.key.open(body, f"meditations.body:{meditation_id}"))
