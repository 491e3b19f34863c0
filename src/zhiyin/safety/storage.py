"""Each person's place in the crisis protocol, kept across conversations and modes."""

from dataclasses import dataclass, field, replace

from sqlalchemy import Connection, delete, insert, select

from zhiyin.safety import plan_storage
from zhiyin.safety.plan import Entry, SafetyPlan
from zhiyin.safety.protocol import CrisisState
from zhiyin.store.keys import Key
from zhiyin.store.schema import risk_states


@dataclass(frozen=True)
class RiskRecord:
    state: CrisisState = field(default_factory=CrisisState)
    revision: int = 0
    plan: SafetyPlan = field(default_factory=SafetyPlan, repr=False)
    # What the conversation has added to the plan since it was loaded. Only these are written back.
    added: tuple[Entry, ...] = ()

    def after(self, state: CrisisState, entry: Entry | None = None) -> "RiskRecord":
        entries = (entry,) if entry else ()
        return replace(self, state=state, plan=self.plan.adding(*entries), added=(*self.added, *entries))


def load(connection: Connection, person_id: str, key: Key) -> RiskRecord:
    row = connection.execute(select(risk_states).where(risk_states.c.person_id == person_id)).first()
    plan = plan_storage.load(connection, person_id, key)
    if row is None:
        return RiskRecord(plan=plan)
    state = CrisisState.model_validate_json(key.open(row.state, "risk_states.state"))
    return RiskRecord(state, row.revision, plan)


def save(connection: Connection, person_id: str, key: Key, record: RiskRecord) -> None:
    """`record.revision` is the one the turn began with. An overtaken turn can only raise the level."""
    plan_storage.append(connection, person_id, key, *record.added)
    current = load(connection, person_id, key)
    overtaken = current.revision != record.revision
    if record.state == current.state or (overtaken and record.state.level.rank <= current.state.level.rank):
        return
    sealed = key.seal(record.state.model_dump_json(), "risk_states.state")
    connection.execute(delete(risk_states).where(risk_states.c.person_id == person_id))
    connection.execute(
        insert(risk_states).values(person_id=person_id, state=sealed, revision=current.revision + 1)
    )
