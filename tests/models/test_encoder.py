import pytest

from zhiyin.text.encoder import Encoder


def test_meaning_crosses_languages_and_the_end_of_a_long_text_counts(encoder_folder):
    embed = Encoder(encoder_folder).embed
    cat, filler = embed("My cat died"), "The bus was late again this morning. " * 20
    assert cat @ embed("我的猫去世了") > 0.9
    assert cat @ embed("I got promoted") < 0.3
    assert cat @ embed(filler + "My cat died. " * 30) > cat @ embed(filler) + 0.2
    assert embed("") @ embed("") == pytest.approx(1)


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("I lie there for hours every night with my eyes open", "sleep"),
        ("After rent there's nothing left for food", "money"),
        ("everyone went to the party and I only found out from the photos", "friendship"),
        ("每天忙到十一点，周末也在改方案", "work"),
        ("I had a sandwich for lunch", "none"),
        ("搬到这个城市半年，一个认识的人都没有", "loneliness"),
        ("躺下三个小时了，眼睛还是睁着的", "sleep"),
    ],
)
def test_guided_mode_places_a_message_by_its_meaning(open_zhiyin, encoder_folder, text, topic):
    reply = open_zhiyin(llm="off", models_dir=encoder_folder.parent).chat(text)
    assert (reply.trace.reading["encoder"], reply.state["topic"]) == (True, topic)


def test_comparing_oneself_with_colleagues_is_no_quarrel_and_thanks_for_advice_asks_for_none(
    open_zhiyin, encoder_folder
):
    zhiyin = open_zhiyin(llm="off", models_dir=encoder_folder.parent)
    assert zhiyin.chat("老是忍不住拿自己跟同事比").trace.reading["situation"] == "self_worth.comparing"
    for thanks in (
        "谢谢，这些建议让我开始琢磨以后怎么安排生活",
        "Thanks, that advice gives me ways to plan my week",
    ):
        assert zhiyin.chat(thanks).move not in ("advise", "hear_out")
