import pytest

from tests.safety.person import Person
from zhiyin.errors import SettingError
from zhiyin.safety.lines import helplines, regions
from zhiyin.text.language import HAN


def test_every_region_is_complete_in_both_languages():
    assert regions() == ["AU", "CA", "CN", "HK", "IE", "NZ", "SG", "TW", "UK", "US"]
    for region in regions():
        zh, en = (helplines(language, region=region, timezone=None) for language in ("zh", "en"))
        assert en.emergency_numbers and not en.inferred
        assert HAN.search(zh.region_name) and not HAN.search(en.model_dump_json())
        assert any(line.hours == "24 hours" for line in en.lines[:2])


@pytest.mark.parametrize(
    ("language", "timezone", "region"),
    [
        ("zh", "America/Toronto", "CA"),
        ("en", "Asia/Shanghai", "CN"),
        ("en", "Australia/Perth", "AU"),
        ("zh", "UTC", "CN"),
        ("en", "America/Lima", None),
        ("en", None, None),
    ],
)
def test_region_is_inferred_from_zone_then_language(language, timezone, region):
    found = helplines(language, region=None, timezone=timezone)
    assert (found.region, found.inferred) == (region, True)


def test_the_national_chinese_line_is_not_called_24_hour():
    first = helplines("zh", region="cn", timezone="Europe/London").lines[0]
    assert first.number == "12356" and "24" not in first.hours


def test_unknown_region_lists_the_known_ones():
    with pytest.raises(SettingError, match=r"'XX'.*AU, CA, CN"):
        helplines("en", region="XX", timezone=None)


def test_an_operator_adds_and_replaces_regions(tmp_path):
    table = tmp_path / "lines.yaml"
    assert regions(table) == regions()
    table.write_text(
        "NO: {name: Norway, emergency: [113], timezones: [Europe/Oslo], lines: [{name: A, number: 001}]}\n"
        "uk: {name: Campus, lines: [{name: Nightline, number: 002, how: text}]}\n"
    )
    assert helplines("zh", region=None, timezone="Europe/Oslo", table=table).lines[0].number == "001"
    assert helplines("en", region=None, timezone="Europe/London", table=table).region_name == "Campus"
    assert helplines("en", region="GB", timezone=None).emergency == "999"


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (b"DE: [", "not valid YAML"),
        (b"- DE", "top level"),
        (b"DE: {name: x, lines: []}", "DE.lines"),
        (b"DE: {name: x, lines: [{name: y, number: soon}]}", "DE.lines.0.number"),
        (b"US: {add: [{name: y, how: web, address: 'ftp://x'}]}", "US.add.0.*not an address"),
        (b"US: {add: [{name: y, how: text}]}", "takes a number"),
        (b"DE: {add: [{name: y, number: 1}]}", "DE.name"),
        (b"\xff\xfe", "not UTF-8"),
    ],
)
def test_a_bad_table_names_the_cause(tmp_path, written, cause):
    table = tmp_path / "lines.yaml"
    table.write_bytes(written)
    with pytest.raises(SettingError, match=cause):
        regions(table)


def test_local_services_join_a_built_in_region_and_are_offered_to_someone_who_will_not_phone(tmp_path):
    table = tmp_path / "lines.yaml"
    table.write_text(
        "gb:\n  add:\n"
        "    - {name: Nightline, how: text, number: 002, hours: 8pm to 8am}\n"
        "    - {name: the Haven, how: walk_in, address: 1 Mill Lane}\n"
        "    - {name: Refuge, how: email, address: help@example.org, concern: abuse}\n"
    )
    person = Person("en", "UK", table)
    assert [line.number for line in person.lines.lines] == ["116 123", "85258", "111", "002"]
    assert [service.how for service in person.lines.services] == ["walk_in", "email"]
    assert "Nightline" not in person.says("I want to die")
    reply = person.says("I can't call")
    assert all(words in reply for words in ("85258", "002", "8pm to 8am", "1 Mill Lane"))
    assert "Refuge" not in reply
