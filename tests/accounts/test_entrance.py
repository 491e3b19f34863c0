import pytest

from tests.accounts.forms import ACCOUNT, OTHER_PASSWORD, code, elsewhere, is_in, register, sign_in
from tests.community import PASSWORD, Community
from zhiyin.accounts import entrance, staff


def test_signing_in_and_out(community):
    name, browser = community.join().person.profile.name, community.stranger()
    cookie = sign_in(browser, f" {name.upper()} ").headers.get_list("set-cookie")[0].lower()
    assert ("httponly" in cookie, "samesite=lax" in cookie, "max-age" in cookie) == (True, True, False)
    copy = community.stranger(cookies=dict(browser.cookies))
    assert is_in(copy)
    assert browser.post("/api/v1/sign-out").status_code == 204
    assert not is_in(browser) and not is_in(copy)
    assert "max-age=2592000" in sign_in(browser, name, stay=True).headers.get_list("set-cookie")[0].lower()


def test_a_wrong_name_and_a_wrong_password_cannot_be_told_apart(community, monkeypatch):
    monkeypatch.setattr(entrance, "TRIES", 2)
    guesser = community.stranger()

    def answers(name):
        return [(each.status_code, each.text) for each in (sign_in(guesser, name, "no") for _ in range(3))]

    real = answers(community.join().person.profile.name)
    assert real == answers("nobody at all")
    assert [status for status, _ in real] == [401, 401, 429]


def test_guessing_from_many_places_is_stopped_but_does_not_lock_out_their_own_browser(community, monkeypatch):
    monkeypatch.setattr(entrance, "TRIES_FROM_ANYWHERE", 2)
    own = community.stranger()
    name = register(own).json()["name"]
    own.post("/api/v1/sign-out")
    for place in (1, 2):
        assert sign_in(elsewhere(community, f"192.0.2.{place}"), name, "no").status_code == 401
    stopped = sign_in(elsewhere(community, "192.0.2.3"), name)
    assert (stopped.status_code, stopped.headers["retry-after"]) == (429, "900")
    assert sign_in(own, name).status_code == 200


def test_only_a_trusted_proxy_is_believed_about_the_address(community, configure):
    def statuses(*addresses):
        return [sign_in(elsewhere(community, each), each).status_code for each in addresses]

    configure(sign_ins_a_minute=1)
    assert statuses("198.51.100.1", "198.51.100.2", "203.0.113.9, 198.51.100.1") == [401, 401, 429]
    configure(trusted_proxies="")
    assert statuses("198.51.100.3", "198.51.100.4")[1] == 429


def test_changing_the_password_ends_the_other_sign_ins(community):
    here = community.join()
    there, name = community.signed_in(here.person), here.person.profile.name
    change = {"current": "not it", "new": OTHER_PASSWORD}
    assert code(here.put(f"{ACCOUNT}/password", json=change)) == (403, "wrong_password")
    assert here.put(f"{ACCOUNT}/password", json=change | {"current": PASSWORD}).status_code == 204
    assert (is_in(here), is_in(there)) == (True, False)
    assert [sign_in(there, name, each).status_code for each in (PASSWORD, OTHER_PASSWORD)] == [401, 200]


def test_signing_out_everywhere_ends_tokens_too_and_nobody_elses(community):
    here, other = community.join(), community.join()
    theirs = [here, community.signed_in(here.person), community.bearer(here.person)]
    assert here.post("/api/v1/sign-out-everywhere").status_code == 204
    assert [is_in(each) for each in (*theirs, other)] == [False, False, False, True]


def test_a_reset_link_works_once_keeps_their_data_and_is_on_their_record(community, monkeypatch):
    before, operator = community.join(), community.join("Ona", roles=["operator"])
    before.say("Hello")
    route = f"/api/v1/people/{before.person.id}/reset"

    def new_code():
        return operator.post(route, json={"password": PASSWORD}).json()["link"].partition("#")[2]

    def use(reset_code, password=OTHER_PASSWORD):
        return after.post("/api/v1/reset", json={"code": reset_code, "password": password})

    assert code(operator.post(route, json={})) == (403, "wrong_password")
    after, replaced, latest = community.stranger(), new_code(), new_code()
    assert code(use(replaced)) == (400, "bad_reset")
    assert code(use(latest, "short")) == (400, "password_length")
    assert use(latest).status_code == 200
    assert code(use(latest)) == (400, "bad_reset")
    assert not is_in(before)
    assert len(after.get("/api/v1/conversations").json()["conversations"]) == 1
    record = [(each["kind"], each["by"]) for each in after.get(ACCOUNT).json()["events"]]
    assert record[:2] == [("reset_used", None), ("reset_made", "Ona")]
    monkeypatch.setattr(staff, "RESET_LIFETIME_S", -1)
    assert code(use(new_code())) == (400, "bad_reset")


def test_suspension_stops_password_cookie_and_token_until_it_ends(community):
    them, operator = community.join(), community.owner()
    token, name = community.bearer(them.person), them.person.profile.name
    operator.patch(f"/api/v1/people/{them.person.id}", json={"suspended": True})
    assert not is_in(them) and not is_in(token)
    assert code(sign_in(them, name)) == (403, "suspended")
    assert code(sign_in(them, name, "a guess")) == (401, "wrong_sign_in")
    operator.patch(f"/api/v1/people/{them.person.id}", json={"suspended": False})
    assert sign_in(community.stranger(), name).status_code == 200 and is_in(token)


@pytest.mark.parametrize("headers", [{"Origin": "https://other.example"}, {"Sec-Fetch-Site": "cross-site"}])
def test_another_site_can_neither_sign_someone_in_nor_use_their_cookie(community, headers):
    them = community.join()
    stranger = community.stranger(headers=headers)
    assert code(sign_in(stranger, them.person.profile.name)) == (403, "forbidden")
    assert code(them.post("/api/v1/sign-out-everywhere", headers=headers)) == (403, "forbidden")
    for path in ("/api/v1/sign-out-everywhere", "/api/v1/setup/skip"):
        assert them.post(path, headers=headers | {"Authorization": "Bearer x"}).status_code == 401
    assert is_in(them)


@pytest.mark.sqlite
def test_behind_https_cookies_are_secure_and_no_secret_is_stored(home):
    with Community(home, public_url="https://care.example") as community:
        answer = register(community.stranger(), name="quokka")
        cookies = answer.headers.get_list("set-cookie")
        assert cookies[0].startswith("__Host-") and all("Secure" in each for each in cookies)
        assert "max-age" in answer.headers["strict-transport-security"]
        token = community.bearer(community.site.owner).token
        stored = b"".join(path.read_bytes() for path in home.iterdir() if path.is_file())
    for secret in ("quokka", PASSWORD, "$argon2", token, cookies[0].partition("=")[2].partition(";")[0]):
        assert secret.encode() not in stored
