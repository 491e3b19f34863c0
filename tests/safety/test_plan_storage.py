import pytest
from pydantic import ValidationError

from zhiyin import settings
from zhiyin.people import person as people
from zhiyin.safety import plan_storage
from zhiyin.safety.plan import ENTRIES_PER_STEP, ENTRY_CHARACTERS, Entry, PlanStep, SafetyPlan, steps
from zhiyin.store.database import Store
from zhiyin.store.schema import safety_plans


def test_a_plan_is_sealed_and_an_entry_joins_what_is_stored():
    store = Store(settings.load())
    with store.engine.begin() as connection:
        mei, other = (people.find_or_create(connection, store.master, name) for name in ("Mei", "Li"))
        plan_storage.save(connection, mei.id, mei.key, SafetyPlan(coping=["Knitting"]))
        entries = (Entry(PlanStep.COPING, text) for text in ("knitting", "a\x1b\nwalk"))
        plan_storage.append(connection, mei.id, mei.key, *entries)
        assert plan_storage.load(connection, mei.id, mei.key).coping == ("Knitting", "a walk")
        assert plan_storage.load(connection, other.id, other.key).empty
        assert b"Knitting" not in connection.execute(safety_plans.select()).one().plan
    store.close()


@pytest.mark.parametrize("entries", [[" "], ["x" * (ENTRY_CHARACTERS + 1)], ["x"] * (ENTRIES_PER_STEP + 1)])
def test_limits(entries):
    with pytest.raises(ValidationError):
        SafetyPlan(people=entries)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_step_has_its_own_wording(language):
    assert len({step.title for step in steps(language) if step.prompt and step.examples}) == 6
