import pytest

from tests.accounts.forms import ACCOUNT, code, register
from tests.community import Community

POLICY = "Kept for 30 days <and> never trained on."


@pytest.fixture
def remote(home, provider):
    provider.always(appraise={}, speak="That sounds heavy.")
    with Community(home, llm_url=provider.url, llm_model="m1", llm_remote=True, llm_data_policy=POLICY) as it:
        yield it


def terms(client):
    return [each["terms"] for each in client.get("/api/v1/registration").json()["offers"]]


def consent(client, *agreed):
    return client.put(f"{ACCOUNT}/consent", json={"consents": agreed})


def reaches(provider, client, word):
    client.say(f"I keep thinking about my {word} and I feel low.")
    return word in str(provider.requests)


def test_nothing_is_sent_until_they_agree_or_after_they_withdraw(remote, provider):
    them = remote.stranger()
    form = them.get("/register").text
    assert "Kept for 30 days &lt;and&gt; never" in form and "m1" in form and " checked" not in form
    register(them)
    assert not reaches(provider, them, "quokka")
    assert them.get("/api/v1/engine").json()["reason"] == "no_consent"
    assert '/account#consent">Read' not in them.get("/").text
    assert consent(them, *terms(them)).json()["offers"][0]["agreed"]
    assert reaches(provider, them, "wombat")
    consent(them)
    assert not reaches(provider, them, "numbat")
    kinds = [each["kind"] for each in them.get(ACCOUNT).json()["events"]]
    assert kinds == ["consent_withdrawn", "consent_given", "registered"]


def test_a_new_host_is_asked_about_anew(remote, provider):
    them = remote.join()
    old = terms(them)
    moved = {"llm_url": provider.url.replace("127.0.0.1", "localhost")}
    remote.portal.call(remote.app.reconfigure, remote.app.settings.model_copy(update=moved))
    assert not reaches(provider, them, "quokka")
    assert '/account#consent">Read' in them.get("/").text
    assert code(consent(them, *old)) == (409, "terms_changed")
    consent(them, *terms(them))
    assert reaches(provider, them, "wombat")


def test_a_minors_text_stays_here_unless_the_operator_allows_it_now(remote, provider):
    them = remote.stranger()
    assert code(register(them, age="14_to_17", consents=terms(them))) == (403, "forbidden")
    strict = remote.app.settings
    remote.app.settings = strict.model_copy(update={"minors_remote": True})
    register(them, age="14_to_17", consents=terms(them))
    assert reaches(provider, them, "wombat")
    remote.app.settings = strict
    assert not reaches(provider, them, "quokka")
    assert them.get("/api/v1/engine").json()["reason"] == "minor"
