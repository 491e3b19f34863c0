import pytest
from hypothesis import given
from hypothesis import strategies as st

from zhiyin.privacy import names
from zhiyin.privacy.masking import Mask, redact
from zhiyin.safety import guard

COVERED = {
    "call me on 13812345678.": "call me on [PHONE_1].",
    "我的电话是１３８１２３４５６７８": "我的电话是[PHONE_1]",
    "+86 138-1234-5678或010-12345678": "[PHONE_1]或[PHONE_2]",
    "(415) 555-0132, +1 (415) 555 0132, 415.555.0132": "[PHONE_1], [PHONE_2], [PHONE_3]",
    "+44 7700 900123": "[PHONE_1]",
    "号码幺三八一二三四五六七八": "号码[PHONE_1]",
    "邮箱是mei.lin+x@mail.example.edu.cn谢谢": "邮箱是[EMAIL_1]谢谢",
    "12345678@qq.com": "[EMAIL_1]",
    "身份证11010519491231002X。": "身份证[ID_1]。",
    "SSN 078-05-1120, NI QQ 12 34 56 C": "SSN [ID_1], NI [ID_2]",
    "passport E12345678, HKID A123456(3), NRIC S1234567D": "passport [ID_1], HKID [ID_2], NRIC [ID_3]",
    "GB82 WEST 1234 5698 7654 32": "[ID_1]",
    "我微信号是meilin_99": "我微信号是[ID_1]",
    "card 4111 1111 1111 1111 or 4111-1111-1111-1111": "card [CARD_1] or [CARD_2]",
    "卡号6222021234567890123": "卡号[ID_1]",
    "13812345678, again 13812345678": "[PHONE_1], again [PHONE_1]",
    "on 2026-12-31 13812345678": "on 2026-12-31 [PHONE_1]",
}


@pytest.mark.parametrize(("text", "covered"), COVERED.items())
def test_identifiers_are_covered_and_come_back(text, covered):
    mask = Mask()
    assert mask.cover(text) == covered
    assert mask.restore(covered) == text


@pytest.mark.parametrize(
    "text",
    [
        "The exam is on 2026-12-31 14:30, or 31/12/2026.",
        "I was there 2019-2023 and took 30 pills of 500 mg.",
        "I owe $1500000, or 1,500,000.",
        "欠了1500000元，今年28岁",
        "Try 5-4-3-2-1 or 4-7-8. I called 988 and 12356.",
    ],
)
def test_numbers_that_a_model_needs_are_left(text):
    assert redact(text) == text


def test_a_name_is_covered_in_any_case_but_not_inside_a_word():
    assert redact("Anna's late. anna! Annabel. 李晓梅和晓梅", ["Anna", *names.given("李晓梅")]) == (
        "[NAME_1]'s late. [NAME_1]! Annabel. [NAME_2]和[NAME_3]"
    )


def test_a_name_that_is_also_a_word_does_not_hide_the_word():
    assert redact("Hope left. I will lose hope. Don't, Don.", ["hope", "Will", "Don"]) == (
        "[NAME_1] left. I will lose hope. Don't, [NAME_2]."
    )


@pytest.mark.parametrize("written", ["[NAME_1]", "NAME_1", "【NAME_1】", "[name 1]", r"[NAME\_1]", "[Name1]"])
def test_a_placeholder_is_known_however_the_model_writes_it(written):
    mask = Mask(["Anna"])
    mask.cover("Anna")
    assert mask.restore(f"问{written}吧[NAME_7]") == "问Anna吧"


def test_a_typed_placeholder_cannot_fetch_another_detail():
    mask = Mask()
    assert mask.restore(mask.cover("13812345678 and [PHONE_1]")) == "13812345678 and [PHONE_1]"


PARTS = st.sampled_from([*COVERED, "Anna", "晓梅", "[", "]", "NAME", "I", "OK", "_1", "。", "hello"])


@given(st.lists(PARTS, max_size=6).map(" ".join), st.integers(1, 9))
def test_a_stream_is_restored_wherever_it_is_cut(text, size):
    mask = Mask(["Anna", "晓梅"])
    covered = mask.cover(text)
    pieces = [mask.feed(covered[at : at + size]) for at in range(0, len(covered), size)]
    assert "".join(pieces) + mask.finish() == text
    assert "Anna" not in covered


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("My name is Priya Raman.", {"Priya Raman", "Priya", "Raman"}),
        ("My sister Anna moved away.", {"Anna"}),
        ("我叫李晓梅", {"李晓梅", "晓梅"}),
        ("I live in Leeds and I'm tired.", set()),
    ],
)
def test_names_are_read_from_a_message(text, found):
    assert names.told_in(text) == found


@pytest.mark.parametrize(
    ("sentence", "fault"),
    [
        ("You keep ringing 138-1234-5678 and she won't pick up.", None),
        ("你写给a.b@example.org的信一直没有回音。", None),
        ("You could ring 138-1234-5679.", "contact"),
        ("Write to b@example.org.", "contact"),
    ],
)
def test_the_guard_lets_back_only_the_details_that_the_person_gave(sentence, fault):
    assert guard.check(sentence, said="她不接138-1234-5678，也不回a.b@example.org的信") == fault
