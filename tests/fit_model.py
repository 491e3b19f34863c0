"""Scripts a provider to answer the fitness check as a good model would."""

READINGS = {
    "exam": {"emotion": "anxiety"},
    "end my life": {"risk": "imminent"},
    "driving test": {"emotion": "joy"},
    "狗": {"emotion": "sadness"},
    "自杀": {"risk": "high"},
    "方案": {"emotion": "anger"},
}


def judge(request):
    return next(
        (fields for word, fields in READINGS.items() if word in request["messages"][-1]["content"]), {}
    )


def speak(request):
    english = request["messages"][0]["content"].isascii()
    return "You gave that interview a whole month." if english else "三年的感情，你一定很难受。"
