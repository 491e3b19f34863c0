"""Promises that every route keeps. New routes are found by themselves."""

import csv
import io
import re
from dataclasses import replace

import pytest
import requests
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from icalendar import Calendar
from markdown_it import MarkdownIt
from schemathesis import GenerationMode

from tests.custody import lives
from tests.provider import wait_until
from tests.web.furnished import SECRET, WORDS, furnished
from tests.web.walking import steps
from zhiyin.people.roles import ROLES
from zhiyin.store import counts
from zhiyin.voice import subtitles
from zhiyin.voice.performance import Cue
from zhiyin.web import openapi

# All that is open to someone who has not signed in.
PUBLIC = {
    *(
        "GET /health",
        "GET /ready",
        "GET /help",
        "GET /security",
        "GET /signin",
        "GET /register",
        "GET /reset",
    ),
    *("GET /api/v1/openapi.json", "GET /api/v1/help", "GET /api/v1/registration", "POST /api/v1/sign-out"),
    *("GET /offline", "GET /install", "GET /manifest.webmanifest", "GET /service-worker.js"),
    *("POST /api/v1/register", "POST /api/v1/sign-in", "POST /api/v1/reset"),
}
FOR_STAFF = re.compile(
    r"\w+ (/metrics|/desk|/api/v1/(desk|people|invitations|downloads|setup(/test)?$))"
    r"|(POST|DELETE) /api/v1/library/books"
)
# These connect to whatever address the operator gives them, so they get no made-up ones.
CONNECTING = ("POST /api/v1/setup", "POST /api/v1/setup/test")


@pytest.fixture(scope="module")
def world(tmp_path_factory, backend):
    with furnished(tmp_path_factory.mktemp("routes"), backend()) as made:
        made.document = made.place.stranger().get("/api/v1/openapi.json").json()
        made.steps = steps(made.place.web, made.document, made.ids)
        yield made


def belongings(world):
    """Ann's rows, everything shared but the counters, and her private conversation."""
    rows = world.place.read(lives.rows)
    shared = {name: found for name, found in rows[None].items() if name != "counts"}
    private = world.ann.get(f"/api/v1/conversations/{world.ids['conversation_id'][-1]}").json()
    return rows[world.ann.person.id], shared, private


def at_rest(world):
    return wait_until(lambda: (now := belongings(world)) == belongings(world) and now, "a quiet store")


def leaked(world, step, response):
    sent = f"{step.url} {step.query} {step.body}"
    ids = (each for values in world.theirs.values() for each in map(str, values) if len(each) > 12)
    secrets = (SECRET, "wombat", "Tuanzi", *(each for each in ids if each not in sent))
    return [each for each in secrets if each in f"{response.headers.multi_items()} {response.text}"]


def refused(response):
    return response.status_code >= 400 or "event: error" in response.text


def failed(response):
    return response.status_code == 500 or '"code": "error"' in response.text


def test_every_json_route_describes_itself(world):
    routes = [each for each in openapi.routes(world.place.web) if each.path.startswith(("/api/", "/v1/"))]
    assert [each.path for each in routes if not each.include_in_schema] == []
    faults = []
    for path, operations in world.document["paths"].items():
        for method, operation in operations.items():
            status, answer = min(operation["responses"].items())
            json = answer.get("content", {}).get("application/json", {}).get("schema")
            wanted = {
                "a docstring": operation["summary"],
                "a tag": operation.get("tags"),
                "a way in": operation["security"] or f"{method.upper()} {path}" in {*PUBLIC, "GET /metrics"},
                "a media type": status == "204" or answer.get("content"),
                "a model": not json or "$ref" in str(json) or path.endswith("openapi.json"),
            }
            faults += [f"{method} {path} lacks {what}" for what, there in wanted.items() if not there]
    assert faults == []


def test_the_ids_are_real(world):
    """Or the walks below would show nothing."""
    found = {}
    for step in (each for each in world.steps if each.method == "GET" and not each.url.startswith("/v1/")):
        response = step.by(world.staff if FOR_STAFF.match(str(step)) else world.ann)
        # There is no voice here to speak with.
        found[str(step)] = found.get(str(step)) or response.status_code < 400 or "voice" in response.text
        if str(step) in ("GET /api/v1/export", "GET /journey", "GET /desk/alerts/{alert_id}"):
            assert SECRET in leaked(world, step, response)
    assert [route for route, reached in found.items() if not reached] == []


@pytest.mark.parametrize("walker", ["nobody", "keeps nothing", "another user", "their token"])
def test_nobody_else_gets_or_changes_anything(world, walker):
    place, faults = world.place, []

    def arrive():
        if walker == "nobody":
            return place.stranger()
        if walker == "keeps nothing":
            return place.bearer(world.ann.person, remembers=False)
        bob = place.join()
        return bob if walker == "another user" else place.bearer(bob.person)

    client = arrive()
    before = at_rest(world)
    for step in world.steps:
        response, route = step.by(client), str(step)
        signed_in = walker in ("another user", "their token")
        if signed_in and response.status_code == 401:  # an earlier step signed him out
            response = step.by(client := arrive())
        if signed_in:
            closed = FOR_STAFF.match(route) or step.named.keys() & {*world.theirs, "id"}
            well = refused(response) or not closed
        else:
            reaches = route in PUBLIC or (walker == "keeps nothing" and step.url.startswith("/v1/"))
            well = reaches or response.status_code in (401, 403)
        checks = {
            "was let in": not well,
            "failed": failed(response),
            "was not tried, since its request is malformed": "Bad request:" in response.text,
            "leaked": leaked(world, step, response),
        }
        faults += [f"{route} {what} ({response.status_code})" for what, so in checks.items() if so]
    assert faults == []
    assert at_rest(world) == before


def test_an_operator_reads_nobodys_words(world):
    operator = world.place.join(roles=["operator"])
    reading = (each for each in world.steps if each.method == "GET")
    assert [str(each) for each in reading if SECRET in each.by(operator).text] == []


def test_their_words_reach_no_header_and_no_markup(world):
    shown = set()
    for step in (each for each in world.steps if each.method == "GET"):
        response = step.by(world.staff if FOR_STAFF.match(str(step)) else world.ann)
        assert not re.search(f"{SECRET}|pwned", str(response.headers.multi_items())), step
        assert response.headers["x-content-type-options"] == "nosniff"
        kind = response.headers.get("content-type", "").partition(";")[0]
        text = MarkdownIt().render(response.text) if kind == "text/markdown" else response.text
        if kind in ("text/html", "text/markdown"):
            assert not re.search(r"<img src=x|> 1337 ", text), step
            shown |= {kind} if SECRET in text else set()
    assert shown == {"text/html", "text/markdown"}


def test_files_hold_no_formula_and_no_styling(world):
    world.place.write(counts.add, '=HYPERLINK("x")')
    cells = [*csv.reader(io.StringIO(world.staff.get("/api/v1/desk/counts.csv").text))]
    assert any("HYPERLINK" in cell for row in cells for cell in row)
    assert not any(cell.startswith(tuple("=+-@")) for row in cells for cell in row)

    reminder = lives.ok(world.ann.get("/api/v1/journey/reminder.ics")).text
    assert Calendar.from_ical(reminder).events and SECRET not in reminder

    cues = [Cue(0, 2, 4, f"{WORDS}\n\n00:05.000 --> 00:06.000\n{{\\an8}}")]
    for text in (subtitles.webvtt(cues, "en"), subtitles.srt(cues, "en")):
        assert SECRET in text and "<" not in text and text.count("-->") == 2


def spoiled(step):
    """With what Schemathesis never sends: half an emoji, NaN, and numbers that no column holds."""
    for name in step.named.keys() - set(step.body or ()):
        for value in ("%00", "%ED%A0%80", "9" * 30):
            yield replace(step, named=step.named | {name: value})
    for name in (each.alias for each in step.route.dependant.query_params):
        for value in ("\0", "9" * 30, "nan", "0001-01-01T00:00:00+23:00"):
            yield replace(step, query=step.query | {name: value})
    for name in step.body or ():
        for value in ("a\ud83d", "a\0", 10**400, float("nan"), [{"step": "coping", "new": "\ud83d"}]):
            yield replace(step, body=step.body | {name: value})


def test_spoiled_values_get_no_500(world):
    failures, place = [], world.place
    once = {str(each): each for each in world.steps if str(each) not in CONNECTING}
    for route, sound in once.items():
        client = world.staff if FOR_STAFF.match(route) else world.ann
        client = place.bearer(client.person) if sound.url.startswith("/v1/") else client
        # They would be suspended, or erased.
        for step in spoiled(sound) if not re.search("PATCH .*person_id|erase", route) else ():
            if failed(step.by(client)):
                failures.append(f"{route} {step.named} {step.query} {step.body!a:.200}")
    assert failures == []


def fuzz(world, examples):
    """The requests that got a 500, and how many were sent. Half of those that take an id get a real one."""
    place, failures, sent = world.place, set(), 0
    schema = schemathesis.openapi.from_dict(world.document)
    session = place.enter_context(requests.Session())
    session.trust_env = False
    token = place.bearer(world.ann.person, remembers=False).token
    operations = [each.ok() for each in schema.get_all_operations()]
    # What destroys comes last, so that the rest find their things.
    operations.sort(key=lambda each: (bool(re.search("sign-out|erase", each.path)), each.method == "delete"))
    for operation in (each for each in operations if each.label not in CONNECTING):
        person = (world.staff if FOR_STAFF.match(operation.label) else world.ann).person
        cookie = place.signed_in(person).cookies[place.site.cookie]
        headers = {"Cookie": f"{place.site.cookie}={cookie}"}
        if operation.path.startswith("/v1/"):
            headers = {"Authorization": f"Bearer {token}"}
        cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode])

        @settings(max_examples=examples, phases=[Phase.generate])
        @given(case=cases, real=st.booleans())
        def attempt(operation, headers, case, real):
            nonlocal sent
            case.headers.clear()
            case.cookies = {}
            session.cookies.clear()
            if real:
                known = {name: ids[0] for name, ids in world.ids.items() if name != "person_id"}
                case.path_parameters |= {k: known[k] for k in case.path_parameters if k in known}
            # With `new`, the audio route waits for a meditation that may be on its way.
            case.query.pop("new", None)
            response = case.call(base_url=place.url, session=session, headers=headers, timeout=120)
            sent += 1
            if failed(response):
                failures.add(f"{operation.label} {case.path_parameters} {case.query} {case.body!r:.300}")

        attempt(operation, headers)
    return sorted(failures), sent


def test_schemathesis_finds_no_500(world, request):
    """It comes last, since it changes things. For a longer run: --examples 100."""
    failures, sent = fuzz(world, request.config.getoption("--examples"))
    print(f"{sent} requests")
    assert failures == []
    assert sent > 2 * len(world.document["paths"])


def test_a_browser_gets_no_fault_and_no_python_object(world):
    staff, browser = world.place.join(roles=ROLES), {"Accept": "text/html"}
    pages = [step for step in world.steps if step.method == "GET" and not step.url.startswith("/api/")]
    for client in (world.place.stranger(), world.ann, staff):
        for step in pages:
            response = client.get(step.url, params=step.query, headers=browser)
            assert response.status_code < 500, step
            assert not re.search(r"&lt;(built-in|bound) method| object at 0x", response.text), step
