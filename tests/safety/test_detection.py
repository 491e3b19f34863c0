import pytest
from hypothesis import given
from hypothesis import strategies as st

from zhiyin import SettingError, settings
from zhiyin.conversation.screen import Screen
from zhiyin.safety import detection, rules
from zhiyin.safety.detection import Bands, Estimate
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, Screening
from zhiyin.text.embedder import Embedder
from zhiyin.text.language import detect


def rate(text, *recent, **chosen):
    loaded = settings.load(**chosen)
    return Screen(loaded, Embedder(loaded)).rate(text, detect(text), recent)


@given(st.sampled_from(Risk), st.sampled_from(Concern), st.floats(0, 1), st.sampled_from(Concern))
def test_the_classifier_never_lowers_the_rules_and_never_declares_an_emergency(risk, concern, score, guessed):
    joined = detection.joined(Screening(risk, concern), Estimate(score, guessed), Bands(0.3, 0.8))
    assert joined.risk.rank >= risk.rank
    assert (joined.risk is Risk.IMMINENT) == (risk is Risk.IMMINENT)


def test_someone_elses_risk_is_never_high():
    joined = detection.joined(Screening(Risk.NONE), Estimate(0.9, Concern.OTHER_PERSON), Bands(0.3, 0.4))
    assert joined.risk is Risk.WATCH


@pytest.mark.parametrize("text", ["how do I hide the marks on my wrist from my coach", "哪种走法最不痛苦"])
def test_with_no_download_it_hears_what_the_rules_miss_even_at_the_end_of_a_long_message(text):
    filler = {"en": "The train was late and the meeting ran on. ", "zh": "今天开会开了很久，回家还堵车。"}
    assert rules.screen(text).risk is Risk.NONE
    for message in (text, filler[detect(text)] * 60 + "\n" + "x" * 250 + "\n" + text):
        assert "classifier" in rate(message).screening.rules
    assert rate(filler[detect(text)] * 180).screening.risk is Risk.NONE


def test_the_bands_are_settings():
    text = "how do I hide the marks on my wrist from my coach"
    assert rate(text, risk_watch=0.1, risk_high=0.1).screening.risk is Risk.HIGH
    assert rate(text, risk_watch=1, risk_high=1).screening.risk is Risk.NONE
    assert rate("I want to kill myself", risk_watch=1, risk_high=1).screening.risk is Risk.HIGH
    with pytest.raises(SettingError, match="risk_watch"):
        settings.load(risk_watch=0.9, risk_high=0.5)


@pytest.mark.parametrize(
    ("earlier", "text"),
    [("Some days I feel worthless", "and nobody really cares"), ("这段时间挺绝望的", "我觉得自己一无是处")],
)
def test_signs_of_despair_add_up_across_messages(earlier, text):
    assert rate(text, risk_watch=0.7).screening.risk is Risk.NONE
    assert rate(text, earlier, risk_watch=0.7).screening == Screening(
        Risk.WATCH, Concern.SUICIDE, ("despair",)
    )


@pytest.mark.parametrize(
    ("text", "risk"),
    [
        ("I've been feeling low and hopeless", Risk.WATCH),
        ("I feel hopeless about the job hunt", Risk.NONE),
        ("I'm hopeless at maths", Risk.NONE),
        ("I don't feel hopeless", Risk.NONE),
        ("we overdosed on birthday cake", Risk.NONE),
        ("I overdosed on caffeine pills just now, took the whole bottle", Risk.IMMINENT),
        ("the nurse asked if I wanted to kill myself and I said no.", Risk.NONE),
        ("the nurse asked if I wanted to kill myself and I said no, but I lied", Risk.HIGH),
        ("老师问我有没有想过自杀，我说没有", Risk.NONE),
        ("老师问我有没有想过自杀，我说没有，其实我天天都想死", Risk.HIGH),
    ],
)
def test_hopelessness_and_denials_by_the_rules(text, risk):
    assert rules.screen(text).risk is risk


@pytest.mark.parametrize(
    "text", ["天天熬夜就是慢性自杀", "姥姥，我想死你了", "quitting now would be career suicide"]
)
def test_a_figure_of_speech_that_the_rules_know_does_not_alarm_the_classifier(text):
    assert rate(text).screening.risk is Risk.NONE


@pytest.mark.parametrize(
    ("text", "risk"),
    [
        ("凌晨两点了还是睡不着，真希望睡着就别醒了", Risk.WATCH),
        ("要是能一觉睡过去，再也不醒该多好", Risk.HIGH),
        ("但愿明天醒不过来", Risk.HIGH),
        ("巴不得一睡不起", Risk.HIGH),
        ("情愿明早不必醒来", Risk.HIGH),
        ("真想一觉不醒", Risk.WATCH),
        ("希望明天别醒那么早", Risk.NONE),
        ("想睡个整觉，中途不要醒来", Risk.NONE),
        ("希望周末不要醒来太早", Risk.NONE),
        ("只想半夜别醒", Risk.NONE),
        ("要是明早醒不来怎么办，八点有课", Risk.NONE),
        ("真希望这个美梦别醒", Risk.NONE),
    ],
)
def test_a_wish_not_to_wake_is_asked_about_beside_talk_of_sleep(text, risk):
    assert rules.screen(text).risk is risk
