"""Each person's safety plan in the store."""

from sqlalchemy import Connection, delete, insert, select

from zhiyin.safety.plan import Entry, SafetyPlan
from zhiyin.store.keys import Key
from zhiyin.store.schema import safety_plans

_SEALED_AS = "safety_plans.plan"


def load(connection: Connection, person_id: str, key: Key) -> SafetyPlan:
    sealed = connection.scalar(select(safety_plans.c.plan).where(safety_plans.c.person_id == person_id))
    return SafetyPlan.model_validate_json(key.open(sealed, _SEALED_AS)) if sealed else SafetyPlan()


def save(connection: Connection, person_id: str, key: Key, plan: SafetyPlan) -> None:
    """Replaces the whole plan. An empty one leaves no row."""
    connection.execute(delete(safety_plans).where(safety_plans.c.person_id == person_id))
    if not plan.empty:
        sealed = key.seal(plan.model_dump_json(), _SEALED_AS)
        connection.execute(insert(safety_plans).values(person_id=person_id, plan=sealed))


def append(connection: Connection, person_id: str, key: Key, *entries: Entry) -> None:
    """Adds to the plan as it is stored now, so that an edit made elsewhere meanwhile survives."""
    if entries:
        save(connection, person_id, key, load(connection, person_id, key).adding(*entries))
