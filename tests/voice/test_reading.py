import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zhiyin.voice import mandarin, pinyin
from zhiyin.voice.speakable import utterances


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Rest\n- **Let** it _be_ 🌿\n1. `Now`", ["Rest", "Let it be", "Now"]),
        ("See [this page](https://example.org/a) <b>later</b>.", ["See this page later."]),
        ("It’s “fine”... really — at 3:30, or 1,000 times.", ["It's fine, really, at 3:30, or 1,000 times."]),
        ("Self-doubt (again)?! Ask Dr. Lee.", ["Self-doubt, again?", "Ask Dr. Lee."]),
        ("念头说：「我不行」……没关系。眼睛、肩膀～", ["念头说: 我不行, 没关系。", "眼睛, 肩膀"]),
        ("❤️ … ***", []),
    ],
)
def test_only_words_and_their_punctuation_are_spoken(text, expected):
    assert utterances(text) == expected


def test_a_long_sentence_is_cut_at_its_clauses():
    assert utterances("让肩膀慢慢地松下来，" * 8) == ["让肩膀慢慢地松下来," * 4] * 2


@given(
    st.lists(
        st.sampled_from(["rest ", "松", "x" * 90, "，", ". ", "🌿", "*", "\n", "7", "—", "“"]), max_size=150
    )
)
def test_no_word_is_lost_and_no_utterance_is_long(pieces):
    text = "word " + "".join(pieces)
    said = utterances(text)
    assert re.findall("[a-z松]", "".join(said)) == re.findall("[a-z松]", text)
    assert max(map(len, said)) <= 200


@given(st.text(st.sampled_from("0123456789.,:-/%年点个第a é嗯儿㐀٣"), max_size=24) | st.text(max_size=24))
@pytest.mark.filterwarnings("error")
def test_any_text_has_mandarin_phonemes_and_raises_no_warning_that_would_quote_it(text):
    for utterance in utterances(text):
        assert not re.search("[0-9一-鿿]", mandarin.phonemes(utterance))


READINGS = """
慢慢[地]呼气 de5 | 轻轻[地]带回来 de5 | 温柔[地]看着它 de5 | 踩在[地]上 di4 | 这个[地]方 di4
大[地]托着你 di4 | 变[得]柔软 de5 | 不是非[得]睡着 dei3 | [得]到休息 de2 | 摸[得]到 de5 | 怪不[得]你 de5
呼气[长]一点 chang2 | 一口[长]气 chang2 | 慢慢[长]大 zhang3 | 睡不[着] zhao2 | 闭[着]眼睛 zhe5
睡个好[觉] jiao4
从一[数]到十 shu3 | 不算[数] shu4 | [重]新开始 chong2 | 身体的[重]量 zhong4 | [调]整姿势 tiao2
[还]在这里 hai2 | [还]房贷 huan2 | 一[只]手 zhi1 | 受不[了] liao3 | 感[覺]著 jue2
[还]没睡 hai2 | 不用[更]深 geng4 | 慢慢[落]下 luo4
"""


@pytest.mark.parametrize("case", re.split(r" \| |\n", READINGS.strip()))
def test_a_character_with_several_readings_gets_the_one_that_fits(case):
    marked, reading = case.split()
    syllables = [each for word in pinyin.words(re.sub(r"[][]", "", marked)) for each in word]
    assert syllables[marked.index("[")] == reading


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("明天9:05的面试", "明天九点零五分的面试"),
        ("2个小时,第2次", "两个小时,第二次"),
        ("3-5次", "三到五次"),
        ("欠了12,000块", "欠了一万二千块"),
        ("打12356", "打一二三五六"),
        ("996的日子", "九九六的日子"),
        ("2026年的30%", "二零二六年的百分之三十"),
    ],
)
def test_numbers_are_read_as_a_chinese_speaker_would(text, expected):
    assert mandarin.spelt_out(text) == expected


def test_english_inside_chinese_and_chinese_inside_english_are_spoken():
    assert mandarin.phonemes("你的deadline。") == "ni↓ tɤ dˈɛdlIn."
    assert pinyin.anglicised("王小叶") == "wˈɑːŋ ʃjˈaʊ jˈɛ"
