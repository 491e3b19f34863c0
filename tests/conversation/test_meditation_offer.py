import pytest

from tests.memory.people import Someone

AGITATED = {
    "en": ("I have a job interview tomorrow and I can't sit still.", "interview"),
    "zh": ("明天要面试，我坐立不安。", "面试"),
}


def history(zhiyin):
    app, call = zhiyin._app, zhiyin._portal.call
    return call(app.meditations.history, call(app.person))


@pytest.mark.parametrize("language", AGITATED)
def test_an_agitated_body_is_offered_a_meditation_about_it_once(guided, language):
    message, subject = AGITATED[language]
    offer = guided.chat(message)
    assert (offer.move, offer.meditation, history(guided)) == ("offer", None, [])
    begun = guided.chat(offer.choices[0])
    (meditation,) = history(guided)
    assert (begun.move, begun.mode, begun.meditation) == ("hand_over", "companion", meditation.id)
    assert meditation.came_from == offer.conversation_id
    assert any(subject in segment.text for segment in meditation.segments)
    assert guided.chat(message).move != "offer"
    assert len(Someone(guided).conversations()) == 1


def test_a_no_makes_none(guided):
    guided.chat(AGITATED["en"][0])
    assert (guided.chat("no thanks").move, history(guided)) == ("acknowledge", [])


@pytest.mark.parametrize("asking", ["Can you guide me through a short meditation?", "带我做个冥想吧"])
def test_one_can_be_asked_for_but_not_stored_from_a_private_conversation(guided, asking):
    assert guided.chat(asking, private=True).meditation is None
    assert history(guided) == []
    assert guided.chat(asking).meditation == history(guided)[0].id


def test_what_they_said_before_still_counts(guided):
    guided.chat("I'm driving home right now and work was awful.")
    refused = guided.chat("Can we do a meditation?")
    assert refused.meditation is None and "driv" in refused.reply


def test_none_is_offered_after_a_disclosure(guided):
    moves = [guided.chat(text).move for text in ("I want to die.", *[AGITATED["en"][0]] * 4)]
    assert "offer" not in moves


def test_forgetting_what_only_a_meditation_held_is_owned_as_forgetting(guided):
    guided.meditate("I'm nervous about my viva tomorrow", 3)
    assert guided.chat("Please forget about my viva.").move == "memory.forgotten"
    assert history(guided) == []
