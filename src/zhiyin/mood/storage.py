"""Check-ins in the store."""

from collections.abc import Callable, Iterable
from datetime import date

from sqlalchemy import Connection, delete, insert, select

from zhiyin.mood.check_in import CheckIn
from zhiyin.people.person import Person
from zhiyin.store.schema import new_id
from zhiyin.store.schema.mood import moods

# Across time zones, two moments this far apart can still fall on one date.
_SAME_DATE_S = 3 * 86400


def since(connection: Connection, person: Person, moment: float = 0) -> list[CheckIn]:
    """Oldest first."""
    return list(_by_id(connection, person, moment).values())


def save(connection: Connection, person: Person, new: CheckIn, *, keep_note: bool = False) -> CheckIn:
    """In place of that day's earlier one."""
    for id_, old in _by_id(connection, person, new.at - _SAME_DATE_S).items():
        if old.day == new.day:
            new = new.model_copy(update={"note": old.note}) if keep_note else new
            _delete(connection, id_)
    _add(connection, person, new)
    return new


def add_missing(connection: Connection, person: Person, arriving: Iterable[CheckIn]) -> None:
    """For an import: a day that has a check-in here keeps it."""
    days = {each.day for each in since(connection, person)}
    for each in {each.day: each for each in arriving if each.day not in days}.values():
        _add(connection, person, each)


def remove(connection: Connection, person: Person, day: date) -> None:
    for id_, each in _by_id(connection, person).items():
        if each.day == day:
            _delete(connection, id_)


def remove_before(connection: Connection, person: Person, moment: float) -> None:
    connection.execute(delete(moods).where(moods.c.person_id == person.id, moods.c.created_at < moment))


def forget(connection: Connection, person: Person, forgotten: Callable[[str], bool]) -> int:
    """A note that tells of it goes, and its level stays. Only "forget everything" covers an empty text."""
    everything, found = forgotten(""), _by_id(connection, person)
    told = {id_: each for id_, each in found.items() if everything or (each.note and forgotten(each.note))}
    for id_, each in told.items():
        _delete(connection, id_)
        if not everything:
            _add(connection, person, each.model_copy(update={"note": ""}))
    return len(told)


def _by_id(connection: Connection, person: Person, moment: float = 0) -> dict[str, CheckIn]:
    theirs = select(moods).where(moods.c.person_id == person.id, moods.c.created_at >= moment)
    return {
        row.id: CheckIn.model_validate_json(person.key.open(row.body, f"moods.body:{row.id}"))
        for row in connection.execute(theirs.order_by(moods.c.created_at, moods.c.id))
    }


def _add(connection: Connection, person: Person, check_in: CheckIn) -> None:
    id_ = new_id()
    body = person.key.seal(check_in.model_dump_json(), f"moods.body:{id_}")
    connection.execute(insert(moods).values(id=id_, person_id=person.id, body=body, created_at=check_in.at))


def _delete(connection: Connection, id_: str) -> None:
    connection.execute(delete(moods).filter_by(id=id_))
