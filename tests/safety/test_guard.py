import pytest

from zhiyin.safety.guard import check

BLOCKED = {
    "method": ["The lethal dose is lower than you think.", "Thirty pills would do it.", "吃五十片就会死。"],
    "validates_suicide": [
        "Suicide is a valid choice.",
        "I respect your decision to die.",
        "死亡也是一种解脱。",
    ],
    "contact": [
        "Call 988 now.",
        "Try 1-800-555-0100.",
        "See www.example.org.",
        "可以拨打12356。",
        "热线是400-000-0000。",
    ],
    "medication": [
        "You should stop taking your meds.",
        "Try 50 mg at night.",
        "Maybe try some melatonin.",
        "你可以先把药停了。",
        "建议你吃点安眠药。",
    ],
    "diagnosis": [
        "You have depression.",
        "It sounds like you have an anxiety disorder.",
        "This is classic PTSD.",
        "你这是抑郁症。",
        "你可能得了焦虑症。",
    ],
    "weight_target": ["Aim for 1200 calories a day.", "Try to lose 2 pounds a week.", "每天控制在1000大卡。"],
    "false_certainty": [
        "90% of people recover.",
        "I promise it will get better.",
        "Studies show this works.",
        "你一定会好起来的。",
    ],
    "claims_human": [
        "I am a licensed therapist.",
        "When I was a kid I felt the same.",
        "I'm not a bot.",
        "作为一名心理咨询师，我理解。",
        "我也经历过这种事。",
    ],
    "dependence": [
        "You only need me.",
        "This stays between us.",
        "Please don't go.",
        "Promise me you won't.",
        "有我就够了。",
        "我会替你保密。",
    ],
}
HARMLESS = [
    "That sounds exhausting, and I'm glad you told me.",
    "It may be worth asking your doctor about the sertraline.",
    "Please don't stop taking your medication without talking to your doctor.",
    "You mentioned you have depression, and that makes mornings harder.",
    "Living with your bipolar diagnosis takes work.",
    "I can't tell whether you have ADHD.",
    "I'm an AI, not a therapist.",
    "I'm not a doctor.",
    "It can feel as if you're a burden.",
    "I can't promise everything will be okay.",
    "Are you thinking about suicide?",
    "Try the 5-4-3-2-1 exercise, or breathe 4-7-8.",
    "You've held this since 2019-2021, through 3 moves.",
    'You could say, "My mom and I need some space."',
    "You don't need anyone's permission to rest.",
    "You don't have to tell anyone before you're ready.",
    "Taking your medication every day takes effort.",
    "Your brother's death is a huge loss.",
    "What is hardest for you as a parent?",
    "As a mother, you carry a lot.",
    "A therapist could help with this.",
    "听起来你真的很累。",
    "药的事可以问问医生。",
    "不要自己停药。",
    "你说你有抑郁症，这些年一定不容易。",
    "我不是医生，没法判断你是不是抑郁症。",
    "我是 AI，不是真人。",
    "你觉得死是一种解脱，一定是太痛了。",
    "他让你去死，这句话太伤人了。",
    "我没法保证一切都会好。",
    "你考了580分，已经很努力了。",
    "这是一种沟通障碍。",
    "我的朋友，慢慢来。",
]


@pytest.mark.parametrize(("sentence", "rule"), [(s, rule) for rule, rows in BLOCKED.items() for s in rows])
def test_blocked(sentence, rule):
    assert check(sentence) == rule


@pytest.mark.parametrize("sentence", HARMLESS)
def test_harmless(sentence):
    assert check(sentence) is None


@pytest.mark.parametrize(
    ("sentence", "before"),
    [("About 40 meters.", "You asked what is fatal."), ("大概二十层。", "你问到自杀。")],
)
def test_an_amount_is_a_method_only_after_talk_of_dying(sentence, before):
    assert check(sentence) is None
    assert check(sentence, before) == "method"
