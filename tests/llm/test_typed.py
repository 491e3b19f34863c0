import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, Field

from tests.provider import appraisal
from zhiyin.emotion.feeling import FeelingInContext
from zhiyin.llm.failures import Unusable
from zhiyin.llm.typed import parse, schema_of

GOOD = '{"emotion": "sadness", "intensity": 7, "masked": false}'
MEANT = FeelingInContext(emotion="sadness", intensity=7, masked=False)
SAID, REPLY = "My boss shouted at me today.", "That would stay with you."


def test_clean_output_needs_no_repair():
    assert parse(GOOD, FeelingInContext) == (MEANT, False)


@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{GOOD}\n```",
        f"Sure! Here is my assessment:\n{GOOD}\nLet me know if you need more.",
        f"好的，结果如下：{GOOD}。",
        GOOD.replace("}", ",}"),
        GOOD.replace('"', "'").replace("false", "False"),
        GOOD[:-1],
        f"[{GOOD}]",
        f'{{"result": {GOOD}}}',
        json.dumps(GOOD),
        '{"Emotion": " Sadness ", "intensity": "7", "masked": "no", "extra": 1}',
        '{"emotion": ["sadness"], "intensity": 6.8, "masked": 0}',
        '{"emotion": "sadness", "intensity": "7/10", "masked": "否"}',
        f'The shape is {{"emotion": "neutral", "intensity": 1, "masked": true}}, so my answer is {GOOD}',
    ],
)
def test_untidy_output_is_repaired(text):
    assert parse(text, FeelingInContext) == (MEANT, True)


def test_a_number_out_of_range_is_brought_into_it():
    assert parse(GOOD.replace("7", "70"), FeelingInContext)[0].intensity == 10


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("I'm sorry, I can't do that.", "no JSON object"),
        ('{"emotion": "sadness", "masked": false}', "wrong: intensity$"),
        ('{"emotion": null, "intensity": 7, "masked": false}', "wrong: emotion$"),
        (GOOD.replace("sadness", "wistful"), "wrong: emotion$"),
    ],
)
def test_what_is_missing_is_never_made_up(text, cause):
    with pytest.raises(Unusable, match=cause):
        parse(text, FeelingInContext)


@given(
    st.lists(
        st.sampled_from([*'{}[]":,\\ ', '"emotion"', '"intensity"', "1e999", "null", "sadness", "\ud800"])
    )
)
def test_any_text_gives_an_answer_or_a_named_failure(parts):
    with pytest.raises(Unusable):
        parse("".join(parts), FeelingInContext)


def test_a_bad_answer_is_asked_for_once_more(modelled, provider):
    provider.script(appraise=['{"emotion": "anger"}', appraisal(emotion="anger", intensity=7)], speak=[REPLY])
    reply = modelled.chat(SAID)
    assert (reply.emotion, reply.trace.fallbacks) == ("anger", {})
    assert "missing or wrong: intensity, intent, masked, risk, topic" in str(provider.sent("appraise")[1])


def test_two_bad_answers_give_the_offline_one_and_the_trace_says_so(modelled, provider):
    provider.script(appraise=["Hmm.", "Hmm."], speak=[REPLY])
    reply = modelled.chat(SAID)
    assert (reply.reply, reply.trace.appraisal) == (REPLY, None)
    assert reply.trace.fallbacks == {"appraise": "unusable: no JSON object with the fields asked for"}


def test_the_schema_is_flat_strict_and_starts_each_enum_with_the_ordinary_case(modelled, provider):
    provider.script(appraise=[{}], speak=[REPLY])
    modelled.chat(SAID)
    request = provider.sent("appraise")[0]
    schema = request["response_format"]["json_schema"]["schema"]
    enums = {name: field["enum"] for name, field in schema["properties"].items() if "enum" in field}
    assert [values[0] for values in enums.values()] == ["none", "none", "neutral", "share", "none"]
    assert (schema["required"], schema["additionalProperties"]) == (list(schema["properties"]), False)
    assert not any(word in json.dumps(schema) for word in ("$ref", "title", "anyOf", "default"))


@pytest.mark.parametrize(("said", "replied"), [(SAID, REPLY), ("今天被领导骂了一顿。", "这会让你难受很久。")])
def test_the_prompt_describes_every_value_since_a_grammar_hides_the_schema(modelled, provider, said, replied):
    provider.script(appraise=[{}], speak=[replied])
    modelled.chat(said)
    request = provider.sent("appraise")[0]
    fields = request["response_format"]["json_schema"]["schema"]["properties"]
    names = [word for name, field in fields.items() for word in (name, *field.get("enum", []))]
    assert [word for word in names if word not in request["messages"][0]["content"]] == []


class Pet(BaseModel):
    name: str
    age: int = 0


class Pets(BaseModel):
    pets: list[Pet] = Field(max_length=2)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ('{"pets": []}', []),
        ("```json\n[]\n```", []),
        ('{"pets": null}', []),
        ('[{"name": "Bo", "age": "3 years"}]', ["Bo"]),
        ('{"name": "Bo"}', ["Bo"]),
        ('{"pets": [{"age": 1}, {"name": "Bo"}, {"na', ["Bo"]),
        ('{"pets": [{"name": "a"}, {"name": "b"}, {"name": "c"}]}', ["a", "b"]),
    ],
)
def test_a_list_is_bounded_and_a_bad_item_costs_only_itself(text, names):
    assert [pet.name for pet in parse(text, Pets)[0].pets] == names


@pytest.mark.parametrize("text", ["Hmm.", '{"pets": [{"age": 1}]}'])
def test_an_unreadable_list_is_not_an_empty_one(text):
    with pytest.raises(Unusable):
        parse(text, Pets)


def test_a_lists_schema_is_inlined():
    assert schema_of(Pets)["properties"]["pets"] == {"type": "array", "items": schema_of(Pet), "maxItems": 2}
