import re
from itertools import groupby, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhiyin.meditation import composer, graph, phrases, reviewer, timing, wording
from zhiyin.meditation.contracts import Approach, Assessment, Caution, Concept, Mood, Part, Request, Target
from zhiyin.meditation.messages import messages
from zhiyin.meditation.wording import Tag
from zhiyin.safety import guard
from zhiyin.text import sentences

LANGUAGES = ("en", "zh")
SLOTS = {
    "en": {
        "name": "Mia",
        "situation": "your thesis defence tomorrow",
        "thought": "I'm going to fail",
        "sensation": "your racing heart",
        "words": "my slides are not ready",
    },
    "zh": {
        "name": "小林",
        "situation": "明天的论文答辩",
        "thought": "我肯定过不了",
        "sensation": "怦怦直跳的心",
        "words": "幻灯片还没做完",
    },
}
# Written apart from the tags, so that a line with a tag missing is caught.
WORDS = {
    Tag.BREATH: r"(?i)breath|inhal|exhal|呼吸|吸气|呼气|口气",
    Tag.CLOSED_EYES: r"(?i)close your eyes|eyes (are )?close|闭[上着]|让它合上",
    Tag.INWARD: r"(?i)\b(chest|belly|stomach|throat|thighs|hips|in the body)\b"
    "|胸口|腹部|肚子|喉咙|大腿|身体的?哪里",
    Tag.HEARING: r"(?i)(find one|notice the ordinary|any real) sound|接下来是声音|平常的声音|别的声音",
    Tag.MOVING: r"(?i)\b(stretch,|press down|lift your|move your fingers|stand up)"
    "|伸个懒腰|动一动|压一压|站起来",
}
RULED_OUT = {
    Caution.PANIC: [Tag.BREATH, Tag.CLOSED_EYES, Tag.INWARD],
    Caution.BREATHLESS: [Tag.BREATH],
    Caution.TRAUMA: [Tag.BREATH, Tag.CLOSED_EYES, Tag.INWARD],
    Caution.BODY_IMAGE: [Tag.INWARD],
    Caution.HEARING: [Tag.HEARING, Tag.CLOSED_EYES],
    Caution.EYES_OPEN: [Tag.CLOSED_EYES],
    Caution.PAIN: [Tag.MOVING],
    Caution.LIMITED_MOBILITY: [Tag.MOVING],
}
HELP = "mental health professional|心理专业人员"


def compose(language="en", minutes=10, target=Target.GROUNDING, name="", seed="", **assessed):
    assessment = Assessment(**assessed)
    techniques = graph.choose(assessment, target, minutes, seed=seed)
    concept = Concept(
        core_issue="",
        target=target,
        approach=Approach.ACT,
        techniques=techniques,
        contraindications=assessment.cautions,
    )
    request = Request(text="", language=language, minutes=minutes, name=name)
    blocks = composer.write(timing.plan(concept, minutes), request, assessment, concept, seed)
    return [segment for block in blocks for segment in block]


def spoken(segments, part=None):
    return " ".join(segment.text for segment in segments if part in (None, segment.part))


def written(language):
    """Each wording of each line, filled in, with the cautions under which it can be said."""
    passages = [(lines, ()) for lines in wording.frame(language).values()]
    passages += [
        (each.wording[language].lines, each.contraindications) for each in graph.techniques().values()
    ]
    for lines, contraindications in passages:
        cautions = set(Caution).difference(contraindications)
        for line in lines:
            untagged = {caution for caution in cautions if not line.tags & wording.barred_tags([caution])}
            yield from ((text.format(**SLOTS[language]), untagged) for text in line.say)
            if line.plain:
                yield line.plain.format(), cautions


@settings(max_examples=250)
@given(
    language=st.sampled_from(LANGUAGES),
    minutes=st.integers(3, 30) | st.floats(3, 30),
    target=st.sampled_from(Target),
    emotion=st.sampled_from(Mood),
    cautions=st.sets(st.sampled_from([each for each in Caution if each is not Caution.DRIVING])),
    empty=st.sets(st.sampled_from(list(SLOTS["en"]))),
    seed=st.text("abc", max_size=3),
)
def test_any_meditation_is_whole_safe_and_on_time(language, minutes, target, emotion, cautions, empty, seed):
    slots = {slot: "" if slot in empty else words for slot, words in SLOTS[language].items()}
    segments = compose(
        language,
        minutes,
        target,
        slots["name"],
        seed,
        emotion=emotion,
        cautions=cautions,
        situation=slots["situation"],
        words=slots["words"],
        thoughts=[slots["thought"]],
        sensations=[slots["sensation"]],
    )
    text, pauses = spoken(segments), [segment.pause_s for segment in segments]

    assert timing.length(segments, language) == pytest.approx(minutes * 60, rel=0.02)
    assert [part for part, _ in groupby(segment.part for segment in segments)] == list(Part)
    assert segments[:3] == composer.settling(language)
    assert 0.35 <= sum(pauses) / (minutes * 60) <= 0.6
    assert max(pauses) <= (15 if cautions & timing.NEEDS_COMPANY else 40 if minutes >= 20 else 25)
    assert len({segment.text for segment in segments}) == len(segments)
    assert not re.search(r"[{}]|“”|  | [,.]|(^| )[，。]|，，", text)
    assert slots["name"] in text
    for part in (Part.OPENING, Part.CORE, Part.INTEGRATION):
        assert slots["situation"] in spoken(segments, part)
    for tag in {tag for caution in cautions for tag in RULED_OUT.get(caution, ())}:
        assert not re.search(WORDS[tag], text)
    assert bool(re.search(HELP, text)) == bool(cautions & {Caution.TRAUMA, Caution.SEVERE_DEPRESSION})


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_passes_the_guard(language):
    said = {sentence for text, _ in written(language) for sentence in sentences.split(text)}
    assert {sentence: fault for sentence in said if (fault := guard.check(sentence))} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_keeps_the_rules_that_a_model_is_held_to(language):
    faults = {text: reviewer.broken(text, cautions) for text, cautions in written(language)}
    assert {text: found for text, found in faults.items() if found} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_line_can_reach_someone_it_is_ruled_out_for(language):
    for text, cautions in written(language):
        for caution in cautions:
            assert not any(re.search(WORDS[tag], text) for tag in RULED_OUT.get(caution, ())), (text, caution)


@pytest.mark.parametrize(
    ("language", "unwanted"),
    [
        ("en", r"(?i)\blet(ting)? (it |them )?go\b|[^a-z ,.?:;'“”-]"),
        # Also the characters with two readings that a synthesiser gets wrong.
        ("zh", r"放下|赶走|睡着|待[着一]|数一?数|(.)\1地[^方面]|[^\u4e00-\u9fff，。？“”]"),
    ],
    ids=LANGUAGES,
)
def test_lines_are_written_for_the_ear(language, unwanted):
    assert [text for text, _ in written(language) if re.search(unwanted, text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_technique_can_be_brief_or_long(language):
    for each in graph.techniques().values():
        lines = each.wording[language].lines
        essential = [line for line in lines if line.depth == "essential"]
        assert len(lines) >= 22, each.id
        assert 4 <= len(essential) <= 8, each.id
        assert any("{situation}" in text for line in essential for text in line.say), each.id


@pytest.mark.parametrize(
    ("language", "told"),
    [
        ("en", {"sensations": ["your short breath"], "thoughts": ["I can't breathe"]}),
        ("zh", {"sensations": ["急促的呼吸"], "thoughts": ["我喘不过气"]}),
    ],
)
def test_in_panic_their_own_words_about_breath_are_not_said_back(language, told):
    phrases = [phrase for phrases in told.values() for phrase in phrases]
    calm = spoken(compose(language, 30, Target.DEFUSION, **told))
    panicking = spoken(compose(language, 30, Target.DEFUSION, cautions=[Caution.PANIC], **told))
    assert all(phrase in calm for phrase in phrases)
    assert not any(phrase in panicking for phrase in phrases)


@pytest.mark.parametrize("target", Target)
def test_after_trauma_no_technique_dwells_on_what_happened(target):
    told = {"situation": "what happened", "thoughts": ["It was my fault"], "sensations": ["your shaking"]}
    segments = compose("en", 30, target, cautions=[Caution.TRAUMA], **told)
    assert spoken(segments).count("what happened") == 3
    assert "you can pause" in next(each.text for each in segments if each.part is Part.CORE)
    assert not re.search("my fault|your shaking", spoken(segments))


def test_a_line_is_never_parted_from_the_one_that_completes_it():
    for half_minutes in range(6, 18):
        told = {"emotion": Mood.NEUTRAL, "preference": "imagery", "cautions": [Caution.PANIC]}
        texts = [each.text for each in compose("en", half_minutes / 2, Target.GROUNDING, **told)]
        for text, following in pairwise(texts):
            assert text.startswith("Visitors come") == following.startswith("Their opinions")
    assert any(text.startswith("Visitors come") for text in texts)


def test_no_chinese_line_stammers_around_a_situation():
    passages = [*wording.frame("zh").values()]
    passages += [each.wording["zh"].lines for each in graph.techniques().values()]
    templates = [text for lines in passages for line in lines for text in line.say]
    templates.append(messages("zh")["issue"]["about"])
    told = ["和男朋友吵架了", "又对孩子发火了", "好想我妈", "担心孩子", "被领导骂了", "很迷茫"]
    situations = [phrases.situation(each, "zh") for each in told]
    situations += [phrases.tidied(each, "zh") for each in ("关于取向的心事", "为孩子操的心")]
    filled = {text.replace("{situation}", f"|{each}|") for text in templates for each in situations}
    assert [text for text in filled if re.search(r"(.)\|\1|关于\|关于|对于\|对|\|的", text)] == []


def test_their_words_stay_words():
    text = spoken(
        compose(name="{situation}", situation="**the [big]\n{thought} day**.", thoughts=["x " * 80])
    )
    assert "the big thought day" in text
    assert not re.search(r"[*\[\]{}\n]|x x", text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_meditation_for_sleep_does_not_wake_them(language):
    segments = compose(language, 15, Target.SLEEP, cautions=[Caution.SEVERE_DEPRESSION])
    assert {each.tone for each in segments[3:]} == {"drowsy"}
    assert not re.search(f"open|stretch|睁开|懒腰|{HELP}", spoken(segments, Part.CLOSING))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_settling_in_and_the_grounding_are_safe_for_anyone(language):
    settling = composer.settling(language)
    assert 15 <= timing.length(settling, language) <= 26
    assert re.search("driving.*stop at any time|开车.*随时都可以停", spoken(settling))
    for words in WORDS.values():
        assert not re.search(words, spoken(settling) + composer.grounding(language))


def test_a_seed_repeats_its_meditation_and_another_changes_it():
    assert compose(seed="a") == compose(seed="a") != compose(seed="b")
