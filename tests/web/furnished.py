"""A shared server on which one person has used everything, and the real ids of what they made."""

import uuid
from contextlib import contextmanager
from types import SimpleNamespace

from tests.counsel.clients import SAYS, answer
from tests.custody import lives
from tests.custody.lives import ok
from tests.library import books
from tests.provider import wait_until

# No page or file may show the first word to anyone else, or act on the rest.
SECRET = "quokka"
WORDS = f'{SECRET} "><img src=x id=pwned></script> {{{{191*7}}}} {{0}} =1+1'
NAME = "=wombat<img src=x id=pwned>"
BOOK = "<img src=x id=pwned>{{191*7}}"
_DESK = {"alert_responder": "The Wellbeing Centre", "alert_hours": "always", "region": "US"}


@contextmanager
def furnished(folder, variables, **settings):
    with lives.community(folder, variables, **_DESK | settings) as place:
        staff, ann = place.join(roles=["operator", "responder", "reviewer"]), place.join(NAME)
        session = _hold_session(ann)
        private = lives.talk(ann, f"I have a secret, {WORDS}", private=True)
        lives.live(ann, WORDS)
        wait_until(lambda: ann.get(ann.meditation).json()["finished"], "the meditation")
        course = ann.get("/api/v1/journey").json()
        goal, note = course["goals"][0]["id"], next(iter(course["formulation"].values()))[0]["id"]
        for path in (f"goals/{goal}", f"entries/{note}"):
            ok(ann.patch(f"/api/v1/journey/{path}", json={"text": WORDS}))
        ok(ann.put("/api/v1/emergency-contact", json=dict.fromkeys(("own", "name", "reach", "note"), WORDS)))
        ok(ann.put(f"/api/v1/shares/{session}", json={"turn": 2}))
        token = ok(ann.post("/api/v1/account/tokens", json={"label": WORDS[:60], "remembers": True})).json()
        content = f"# {BOOK}\n\n{books.markdown('en')}".encode()
        book = ok(staff.post("/api/v1/library/books", params={"name": f"{BOOK}.md"}, content=content)).json()
        wait_until(lambda: not staff.get("/api/v1/library/books").json()["books"][0]["working"], "the cards")
        place.portal.call(place.app.memory.jobs.up_to_date, ann.person)

        listed = ann.get("/api/v1/conversations").json()["conversations"]
        in_each_mode = {each["mode"]: each["id"] for each in listed} | {"counsel": session}
        theirs = {
            "conversation_id": [*in_each_mode.values(), private],
            "message_id": [ann.get(f"/api/v1/conversations/{session}").json()["turns"][0]["message_id"]],
            "memory_id": [lives.memory(ann, "Tuanzi")["id"]],
            "meditation_id": [ann.meditation.rpartition("/")[2]],
            "goal_id": [goal],
            "entry_id": [note],
            "homework_id": [course["homework"][0]["id"]],
            "boundary_id": [course["boundaries"][0]["id"]],
            "number": [1],
            "token_id": [token["id"]],
            "person_id": [ann.person.id],
            "alert_id": [staff.get("/api/v1/desk/alerts").json()["active"][0]["id"]],
            "share_id": [staff.get("/api/v1/desk/shares").json()["shares"][0]["id"]],
        }
        others = {
            "book_id": [book["id"]],
            "card_id": [ann.get("/api/v1/library/shipped/cbt").json()["cards"][0]["id"]],
            "invitation_id": [ok(staff.post("/api/v1/invitations", json={})).json()["id"]],
            "index": [0],
            "day": [ann.get("/api/v1/today").json()["day"]],
            "name": ["encoder"],
            "model": ["companion"],
        }
        yield SimpleNamespace(place=place, ann=ann, staff=staff, theirs=theirs, ids=theirs | others)


def _hold_session(client):
    conversation = uuid.uuid4().hex
    reply = client.say(f"{SAYS['en']['opening']}, {WORDS}", conversation, mode="counsel")
    for _ in range(30):
        if (state := reply["state"])["closed"]:
            return conversation
        said = answer("en", state, reply["choices"]) if state["action"] else SAYS["en"]["other"]
        reply = client.say(said, conversation)
    raise AssertionError("the session did not close")
