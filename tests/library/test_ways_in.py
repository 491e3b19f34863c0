import json
import re
from importlib.resources import files

import httpx2
import pytest
from typer.testing import CliRunner

from tests.library import books
from tests.provider import wait_until
from zhiyin.cli import app as commands
from zhiyin.library.card import Approach, Function, Intensity, Phase, Problem
from zhiyin.library.reading.refusal import FILE_LIMIT
from zhiyin.text.files import read_yaml
from zhiyin.web import library
from zhiyin.web.server import create
from zhiyin.web.site import Site


def test_the_command_line_adds_searches_and_removes(tmp_path):
    def cli(*arguments, stdin=""):
        return CliRunner().invoke(commands, arguments, input=stdin)

    def objects(done):
        return [json.loads(line) for line in done.stdout.splitlines()]

    (book := tmp_path / "book.pdf").write_bytes(books.pdf(books.pdf_pages("en")))
    (picture := tmp_path / "cover.png").write_bytes(b"\x89PNG\r\n")
    done = cli("library", "add", str(picture), str(book), str(book), "--json", "--user", "Mei")
    assert done.exit_code == 2
    assert "cover.png is of an unsupported type" in done.stderr
    assert "3 of 3" in done.stderr
    counts = [(each["new"], each["chapters"], each["cards"], each["added"]) for each in objects(done)]
    assert counts == [(True, 3, 3, 3), (False, 3, 3, 0)]
    found, blank = objects(cli("--json", "library", "search", stdin="watering can\n\n"))
    hit = found["hits"][0]
    assert (hit["source"], hit["page"], hit["tags"]["problems"]) == ("book › Chapter 2 Temper", 2, ["anger"])
    assert (hit["text"], blank["hits"]) == (books.expected("en")[1][1], [])
    assert "Removed “book”" in cli("library", "remove", "book.pdf").stdout


@pytest.fixture
def web(shelf):
    """Requests to the web app in this process, signed in."""
    site = Site(shelf.app, shelf.run(shelf.app.person))
    client = httpx2.AsyncClient(transport=httpx2.ASGITransport(create(site)), base_url="http://localhost")

    def request(method, path, **options):
        return shelf.run(lambda: client.request(method, path, **options))

    request.cookies = client.cookies
    request("GET", f"/signin?token={site.link_token}")
    return request


def test_a_book_is_uploaded_browsed_and_removed(web, in_process):
    text = "\n\n".join(
        f"Bed {number} wants weeding. " + "Pull each weed by the root. " * 14 for number in range(14)
    )
    padded = f"Chapter 1 Weeds\n\n{text}".encode() + b"\n" * 300_000
    book = web("POST", "/api/v1/library/books", params={"name": "C:\\书\\杂草.txt"}, content=padded).json()
    assert (book["title"], book["new"]) == ("杂草", True)
    assert book["contents"] == [{"title": "Chapter 1 Weeds", "start": 0, "end": 14}]
    wait_until(lambda: web("GET", "/api/v1/library/books").json()["books"][0]["cards"] == 14, "its cards")
    address = f"/api/v1/library/books/{book['id']}"
    first, second = (web("GET", f"{address}/cards?start={start}&end=14").json() for start in (0, 12))
    assert [(len(page["cards"]), page["next"]) for page in (first, second)] == [(12, 12), (2, None)]
    assert [web("DELETE", address).status_code for _ in range(2)] == [204, 404]


def test_a_crisis_typed_into_the_search_gets_help_and_no_cards(web):
    def search(text):
        found = web("POST", "/api/v1/library/search", json={"text": text}).json()
        return found["urgent"], bool(found["cards"])

    assert search("I can't sleep") == (False, True)
    assert search("I can't sleep and I want to kill myself") == (True, False)


def test_only_a_book_may_be_large_and_only_someone_signed_in_may_send_one(web):
    def code(path, length):
        return web("POST", path, headers={"Content-Length": str(length)}).json()["error"]["code"]

    assert code("/api/v1/library/books", FILE_LIMIT + 1) == "too_large"
    assert code("/api/v1/library/books", 0) == "empty"
    assert code("/api/v1/library/search", 300_000) == "too_long"
    web.cookies.clear()
    for route in library.router.routes:
        (method,) = route.methods
        assert web(method, re.sub(r"\{\w+}", "cbt", route.path), json={}).status_code == 401


def test_the_page_has_words_for_every_key_and_tag_in_both_languages():
    english, chinese = (read_yaml("zhiyin.web", f"content/library.{each}.yaml") for each in ("en", "zh"))
    assert {key for key in english if not key.endswith("_one")} == chinese.keys()
    assert all(
        set(re.findall(r"\{\w+}", english[key])) == set(re.findall(r"\{\w+}", chinese[key]))
        for key in chinese
    )
    sources = [
        files("zhiyin.web") / "templates/library.html",
        *(files("zhiyin.web") / "static/js/library").iterdir(),
    ]
    named = set(re.findall(r'\bw(?:\.|\(")(\w+)', "".join(each.read_text("utf-8") for each in sources)))
    kinds = (Approach, Function, Intensity, Phase, Problem)
    tags = {f"{kind.__name__.lower()}_{tag}" for kind in kinds for tag in kind if tag != "general"}
    assert "shared" in named
    assert named | tags <= chinese.keys()
