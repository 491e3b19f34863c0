from itertools import pairwise, product

import pytest

from zhiyin.meditation import graph
from zhiyin.meditation.contracts import Approach, Assessment, Caution, Mood, Preference, Target

EVERY_CAUTION = tuple(caution for caution in Caution if caution is not Caution.DRIVING)


def main(target, seed="", **assessed):
    return graph.choose(Assessment(**assessed), target, 5, seed=seed)[0]


def mains(target, **assessed):
    return {main(target, str(seed), **assessed) for seed in range(30)}


def test_every_edge_leads_to_another_technique_for_the_same_time_of_day():
    techniques = graph.techniques()
    assert len(techniques) >= 26
    assert {each.approach for each in techniques.values()} == set(Approach)
    for each in techniques.values():
        assert each.alternatives
        assert each.followed_by
        for other in (*each.alternatives, *each.followed_by):
            assert other != each.id
            assert (techniques[other].approach is Approach.SLEEP) == (each.approach is Approach.SLEEP)


def test_every_technique_has_a_way_out_that_is_safe_for_everyone():
    safe = set(graph.allowed(EVERY_CAUTION))
    for each in graph.techniques().values():
        assert each.id in safe or safe & set(each.alternatives), each.id
        assert safe & set(each.followed_by), each.id


@pytest.mark.parametrize("target", Target)
def test_every_target_is_served_under_every_caution_at_once(target):
    assert target in graph.techniques()[main(target, cautions=EVERY_CAUTION)].targets


@pytest.mark.parametrize("mood", Mood)
def test_every_emotion_has_several_techniques_under_panic_and_trauma(mood):
    safe = graph.allowed([Caution.PANIC, Caution.TRAUMA])
    assert sum(mood in graph.techniques()[each].emotions for each in safe) >= 3


@pytest.mark.parametrize(
    ("caution", "barred"),
    [
        (Caution.PANIC, {"breath_anchor", "counting_down", "body_scan", "making_room"}),
        (Caution.BREATHLESS, {"breath_anchor", "counting_down"}),
        (Caution.TRAUMA, {"breath_anchor", "body_scan", "heavy_and_warm", "making_room", "taking_it_along"}),
        (Caution.HEARING, {"sounds"}),
        (Caution.SIGHT, {"five_senses", "one_object"}),
        (Caution.LIMITED_MOBILITY, {"gentle_movement"}),
        (Caution.BODY_IMAGE, {"body_scan", "heavy_and_warm"}),
    ],
)
def test_contraindications(caution, barred):
    assert barred <= set(graph.allowed([])) - set(graph.allowed([caution]))


def test_nothing_is_allowed_while_driving():
    assert graph.allowed([Caution.DRIVING]) == ()
    assert graph.enforce(["sounds"], [Caution.DRIVING]) == ()
    assert graph.choose(Assessment(cautions=[Caution.DRIVING]), Target.GROUNDING, 10, start=["sounds"]) == ()


def test_enforce_drops_the_unknown_and_swaps_the_barred_for_something_not_yet_there():
    asked = ["levitation", "breath_anchor", "sounds", "sounds"]
    assert graph.enforce(asked, [Caution.PANIC]) == ("solid_ground", "sounds")
    assert graph.enforce(asked, [Caution.PANIC], avoid=["solid_ground"]) == ("five_senses", "sounds")
    assert graph.enforce(asked, []) == ("breath_anchor", "sounds")


@pytest.mark.parametrize(("minutes", "count"), [(3, 1), (8, 1), (10, 2), (15, 2), (20, 3), (30, 5)])
def test_longer_meditations_have_more_techniques(minutes, count):
    for target, cautions in product(Target, [(), EVERY_CAUTION]):
        assert len(set(graph.choose(Assessment(cautions=cautions), target, minutes))) == count


def test_the_path_follows_the_edges():
    for target, mood in product(Target, Mood):
        for first, second in pairwise(graph.choose(Assessment(emotion=mood), target, 20)):
            assert second in graph.techniques()[first].followed_by


def test_a_given_start_is_kept_unless_it_would_wake_a_sleeper():
    start = ["drifting_things", "gentle_movement"]
    assert graph.choose(Assessment(), Target.SLEEP, 10, start=start)[0] == "drifting_things"
    assert "gentle_movement" not in graph.choose(Assessment(), Target.SLEEP, 10, start=start)


@pytest.mark.parametrize("loss", ["losing your mum", "the person you've lost", "失去重要的人的难过"])
def test_a_given_start_that_would_jar_is_dropped(loss):
    assert "mind_radio" not in graph.choose(
        Assessment(situation=loss), Target.DEFUSION, 10, start=["mind_radio"]
    )


def test_the_choice_answers_to_the_person():
    anxious = {"emotion": Mood.ANXIETY, "sensations": ["your tight chest"]}
    assert "body_scan" in mains(Target.GROUNDING, preference=Preference.BODY, **anxious)
    assert "body_scan" not in mains(Target.GROUNDING, intensity=10, **anxious)
    assert mains(Target.DEFUSION, preference=Preference.IMAGERY, **anxious) == {"leaves_on_a_stream"}
    assert "permission_to_rest" in mains(Target.SELF_COMPASSION, emotion=Mood.FATIGUE)
    assert "permission_to_rest" not in mains(Target.SELF_COMPASSION, emotion=Mood.SHAME)


@pytest.mark.parametrize(
    ("technique", "target", "mood", "fitting", "jarring"),
    [
        ("carrying_a_loss", Target.ACCEPTANCE, Mood.SADNESS, "losing your mum", "losing your job"),
        ("carrying_a_loss", Target.ACCEPTANCE, Mood.SADNESS, "奶奶的离开", "连日的加班"),
        ("shelving_the_day", Target.SLEEP, Mood.ANXIETY, "the worry about money", "losing your mum"),
        ("taking_it_along", Target.COMMITTED_ACTION, Mood.ANXIETY, "your exam", "how your exam went"),
        ("taking_it_along", Target.COMMITTED_ACTION, Mood.ANXIETY, "明天的面试", "妈妈明天的手术"),
    ],
)
def test_a_technique_that_presumes_a_situation_is_kept_for_it(technique, target, mood, fitting, jarring):
    assert technique in mains(target, emotion=mood, situation=fitting, thoughts=["no"])
    assert technique not in mains(target, emotion=mood, situation=jarring, thoughts=["no"])


def test_what_felt_worse_is_avoided_and_what_helped_is_preferred():
    anxious = Assessment(emotion=Mood.ANXIETY)
    first = graph.choose(anxious, Target.GROUNDING, 30)
    assert not set(first) & set(graph.choose(anxious, Target.GROUNDING, 30, avoid=first))
    assert graph.choose(anxious, Target.SELF_AS_CONTEXT, 5, prefer=["mountain"]) == ("mountain",)
    assert graph.choose(anxious, Target.GROUNDING, 5, avoid=graph.techniques())


def test_a_seed_repeats_its_choice_and_other_seeds_vary_it():
    assert main(Target.GROUNDING, "a") == main(Target.GROUNDING, "a")
    assert len(mains(Target.GROUNDING, emotion=Mood.ANXIETY)) >= 3


def test_a_description_is_in_the_language_asked_for():
    assert graph.describe("mountain", "en").title == "The mountain"
    assert graph.describe("mountain", "zh").steps[0] == "想象一座山"
