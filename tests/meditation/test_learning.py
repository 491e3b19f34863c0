import pytest

from tests.meditation.team import PATTERN, Service, Team, sent
from tests.provider import wait_until
from zhiyin.errors import InputError
from zhiyin.meditation import graph, storage

NERVES = "I'm nervous about my exam tomorrow"


def rated(zhiyin, texts, **scores):
    service = Service(zhiyin)
    service.consent(True)
    made = [zhiyin.meditate(text, 3) for text in texts]
    for each in made:
        service.rate(each.id, **scores)
    return service, made


def test_ratings_are_kept_only_with_consent_and_go_when_it_is_withdrawn(guided):
    service, meditation = Service(guided), guided.meditate(NERVES, 3)
    assert service.patterns().consent is None
    assert not service.rate(meditation.id, before=8)
    assert service.get(meditation.id).rating is None
    service.consent(True)
    assert service.rate(meditation.id, before=8)
    service.rate(meditation.id, after=4, felt_worse=True)
    assert (service.get(meditation.id).rating.relief, service.patterns().avoid) == (
        4,
        tuple(meditation.techniques),
    )
    for scores in ({"after": 11}, {"relevance": 0}, {"before": "5"}, {"stars": 5}):
        with pytest.raises(InputError, match="1 to 10"):
            service.rate(meditation.id, **scores)
    service.consent(False)
    assert (service.get(meditation.id).rating, service.patterns().avoid) == (None, ())
    assert not service.rate(meditation.id, after=4)


def test_a_technique_that_felt_worse_is_avoided_even_once_it_is_removed(guided):
    service, (bad,) = rated(guided, [NERVES], before=4, after=7)
    service.remove(bad.id)
    later = [guided.meditate(NERVES, 10) for _ in range(4)]
    assert all(bad.techniques[0] not in each.techniques for each in later)
    assert later[0].techniques[0] != later[1].techniques[0]
    assert service.history() == later[::-1]


def test_three_ratings_make_a_report_that_the_next_meditation_uses(guided):
    service, made = rated(guided, [NERVES] * 2, before=8, after=7)
    assert service.patterns().report is None
    _, (best,) = rated(guided, [NERVES], before=8, after=1)
    report = service.patterns().report
    assert "anxiety" in report.text
    assert "from 8 to 5 " in report.text
    assert graph.describe(best.techniques[0], "en").title in report.text
    assert guided.meditate(NERVES, 3).leanings.prefer == report.helpful == tuple(best.techniques)
    service.remove(made[0].id)
    assert service.patterns().report is None


def test_a_model_adds_to_the_report_and_the_assessor_reads_it(modelled, provider):
    team = Team(provider)
    service, _ = rated(modelled, [NERVES] * 3, before=8, after=5)
    wait_until(lambda: service.patterns().report.engine == "model", "the analyst answers")
    report = service.patterns().report
    assert report.text.startswith(PATTERN["en"])
    modelled.meditate(NERVES, 3)
    assert PATTERN["en"] in sent(team.asked["assess"][-1])
    # One that was being written while its sources were forgotten is not kept.
    service.run(service.app.store.write, storage.forget, service.person, lambda text: "exam" in text)
    service.run(service.app.store.write, storage.save_report, service.person, report)
    assert service.patterns().report is None


def test_asthma_and_a_name_are_remembered(guided):
    guided.meditate("I have asthma and I'm tense", 3)
    assert guided.meditate(NERVES, 3).assessment.cautions == ("breathless",)
    guided.chat("My name is Priya. I have asthma.", user="other")
    meditation = guided.meditate(NERVES, 3, user="other")
    assert (meditation.request.name, meditation.assessment.cautions) == ("Priya", ("breathless",))


def test_forgetting_reaches_meditations_and_the_report(guided):
    service, made = rated(guided, ["my cat Mochi died", NERVES, NERVES], before=5, after=8)
    assert service.patterns().report
    service.run(service.app.memory.forget_mentions, service.person, "Mochi")
    assert [each.id for each in service.history()] == [made[2].id, made[1].id]
    assert service.patterns().report is None
    service.run(service.app.memory.forget_everything, service.person)
    assert (service.history(), service.patterns().avoid, service.patterns().consent) == ([], (), True)
