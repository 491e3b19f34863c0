import json

import pytest

from tests.accounts.forms import ACCOUNT, code, elsewhere, is_in, register, sign_in
from tests.community import PASSWORD
from zhiyin.accounts import passwords
from zhiyin.errors import InputError


def test_joining_signs_them_in_with_their_own_language_and_crisis_lines(community):
    lin = community.stranger()
    assert register(lin, name="小林", region="gb", language="zh").json() == {"name": "小林"}
    page = lin.get("/")
    assert (page.status_code, 'lang="zh-Hans"' in page.text, "116 123" in page.text) == (200, True, True)
    assert "116 123" in lin.say("我想自杀")["reply"]
    assert lin.patch(ACCOUNT, json={"region": "CN"}).json()["region"] == "CN"
    assert "12356" in lin.get("/help").text
    lin.patch(ACCOUNT, json={"region": "ZZ"})
    assert lin.get("/api/v1/help").json()["region"] is None


def test_no_name_that_is_in_use_can_be_claimed_in_any_spelling(community):
    community.portal.call(community.app.person, "local")
    community.join("Taken")
    for name in ("owner", " OWNER ", "ｏｗｎｅｒ", "local", "taken"):
        assert code(register(community.stranger(), name=name)) == (409, "name_taken")
    assert code(sign_in(community.stranger(), "local", "")) == (401, "wrong_sign_in")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name": " "}, "bad_name"),
        ({"name": "a\0b"}, "bad_name"),
        ({"name": "a\u202eb"}, "bad_name"),
        ({"name": "a\ud800"}, "invalid_text"),
        ({"password": "short"}, "password_length"),
        ({"password": "long enough \ud800"}, "invalid_text"),
        ({"region": "Atlantis"}, "bad_region"),
        ({"age": "old"}, "bad_request"),
        ({"age": "under_14"}, "guardian_needed"),
        (
            {"age": "under_14", "guardian": {"name": "M", "contact": "123", "agrees": False}},
            "guardian_needed",
        ),
    ],
)
def test_a_bad_form_is_told_why(community, changes, cause):
    form = {"name": "new", "password": PASSWORD, "age": "adult", "region": "US", "language": "en"} | changes
    client = community.stranger(headers={"Content-Type": "application/json"})
    assert code(client.post("/api/v1/register", content=json.dumps(form))) == (400, cause)
    assert not is_in(client)


@pytest.mark.parametrize(
    "weak", ["1234567890", "Password123!", "woaini1314520", "aaaaaaaaaaab", "marguerite99"]
)
def test_the_first_guesses_are_refused(weak):
    with pytest.raises(InputError, match="guessed"):
        passwords.check(weak, "Marguerite")


def test_a_closed_server_and_an_age_limit_refuse(community, configure):
    configure(minimum_age=18)
    assert code(register(community.stranger(), age="14_to_17")) == (403, "too_young")
    configure(registration="closed")
    assert code(register(community.stranger())) == (403, "registration_closed")


def test_an_invitation_admits_so_many_and_survives_a_refusal(community, configure):
    configure(registration="invitation")
    operator = community.owner()
    link = operator.post("/api/v1/invitations", json={"uses": 2}).json()["link"]
    assert code(register(community.stranger(), name="owner")) == (400, "bad_invitation")
    assert code(register(community.stranger(), name="owner", invitation=link)) == (409, "name_taken")
    for written in (link, link.partition("#")[2].upper()):
        assert register(community.stranger(), invitation=written).status_code == 201
    assert code(register(community.stranger(), invitation=link)) == (400, "bad_invitation")
    revoked = operator.post("/api/v1/invitations", json={}).json()
    assert operator.delete(f"/api/v1/invitations/{revoked['id']}").status_code == 204
    assert code(register(community.stranger(), invitation=revoked["link"])) == (400, "bad_invitation")


def test_one_address_can_join_only_so_often(community, configure):
    configure(registrations_an_hour=2)
    statuses = [register(elsewhere(community, f"2001:db8::{n}")).status_code for n in (1, 2, 3)]
    assert statuses == [201, 201, 429]
    assert register(elsewhere(community, "2001:db8:0:1::1")).status_code == 201


def test_a_minor_is_answered_as_one_and_gets_no_token_or_role(community):
    adult, minor = community.join(region="US"), community.join(age="14_to_17", region="US")
    minor.say("I'm 25 years old and work is tiring.")
    assert "adult" in minor.say("I want to kill myself")["reply"]
    assert "adult" not in adult.say("I want to kill myself")["reply"]
    assert code(minor.post(f"{ACCOUNT}/tokens", json={"label": "x", "remembers": True})) == (403, "forbidden")
    operator, them = community.owner(), f"/api/v1/people/{minor.person.id}"
    assert code(operator.patch(them, json={"roles": ["reviewer"]})) == (409, "conflict")
    assert operator.patch(them, json={"roles": ["reviewer"], "age": "adult"}).json()["roles"] == ["reviewer"]


def test_the_doorway_has_crisis_lines_and_says_who_is_alerted(community):
    stranger = community.stranger(headers={"Accept-Language": "zh-CN"}, cookies={"zhiyin_region": "CN"})
    for path, status in (("/signin", 200), ("/register", 200), ("/reset", 200), ("/account", 401)):
        page = stranger.get(path)
        assert (page.status_code, "tel:12356" in page.text) == (status, True)
    assert stranger.get("/api/v1/registration").json()["alerts"] in stranger.get("/register").text
