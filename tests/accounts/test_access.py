from tests.accounts.forms import ACCOUNT, code, is_in

PAGE = {"Accept": "text/html"}


def test_a_token_reaches_what_its_kind_allows_until_it_is_revoked(community):
    them = community.join(roles=["operator"])

    def client(remembers):
        made = them.post(f"{ACCOUNT}/tokens", json={"label": "laptop", "remembers": remembers}).json()
        headers = {"Authorization": f"Bearer {made['token']}", "Origin": "https://client.example"}
        return made, community.stranger(headers=headers)

    (made, remembering), (_, forgetful) = client(True), client(False)
    remembering.say("Hello")
    assert len(them.get("/api/v1/conversations").json()["conversations"]) == 1
    assert code(forgetful.get("/api/v1/conversations")) == (403, "forbidden")
    assert code(remembering.get(ACCOUNT)) == code(remembering.get("/api/v1/people")) == (403, "forbidden")
    assert made["token"] not in them.get(ACCOUNT).text
    assert code(community.join().delete(f"{ACCOUNT}/tokens/{made['id']}")) == (404, "not_found")
    assert is_in(remembering)
    assert them.delete(f"{ACCOUNT}/tokens/{made['id']}").status_code == 204
    assert not is_in(remembering)


def test_only_an_operator_runs_the_server(community):
    other = community.join(roles=["responder", "reviewer"])
    for call in (
        "GET /setup",
        "POST /setup",
        "POST /setup/test",
        "POST /downloads/encoder/cancel",
        "POST /library/books",
        "DELETE /library/books/1",
        "GET /people",
        "POST /people/find",
        f"PATCH /people/{other.person.id}",
        f"POST /people/{other.person.id}/reset",
        "GET /invitations",
        "POST /invitations",
        "DELETE /invitations/1",
    ):
        method, path = call.split()
        assert code(other.request(method, f"/api/v1{path}", json={})) == (403, "forbidden"), call
    assert other.get("/api/v1/engine").json()["downloads"] == []
    assert community.owner().get("/api/v1/engine").json()["downloads"]
    assert other.get("/setup").headers["location"] == "/account"
    refused = other.get("/desk/people", headers=PAGE)
    assert (refused.status_code, "for staff" in refused.text) == (403, True)


def test_operators_cannot_lock_out_themselves_or_take_over_the_owner(community):
    operator, owner = community.join(roles=["operator"]), community.site.owner
    for person in (operator.person, owner):
        for change in ({"suspended": True}, {"roles": []}, {"age": "under_14"}):
            assert code(operator.patch(f"/api/v1/people/{person.id}", json=change)) == (409, "conflict")
    assert code(operator.post(f"/api/v1/people/{owner.id}/reset", json={})) == (409, "conflict")
    assert code(operator.patch("/api/v1/people/%00", json={})) == (404, "not_found")


def test_names_and_labels_stay_text_on_the_pages(community):
    name = "<b>{{7*7}}</b>{0}"
    them, operator = community.join(name), community.owner()
    them.post(f"{ACCOUNT}/tokens", json={"label": name, "remembers": False})
    found = operator.post("/api/v1/people/find", json={"name": name}).json()["id"]
    for page in (
        them.get("/account"),
        operator.get("/desk/people"),
        operator.get(f"/desk/people?person={found}"),
    ):
        assert "&lt;b&gt;{{7*7}}&lt;/b&gt;{0}" in page.text and name not in page.text


def test_acting_for_a_registered_person_on_the_server_is_on_their_record(community):
    them = community.join()
    community.portal.call(community.app.person, them.person.profile.name)
    assert them.get(ACCOUNT).json()["events"][0]["kind"] == "acted_for"
