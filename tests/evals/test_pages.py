import csv
import io
import re

import lxml.html
import pytest
from fastapi.testclient import TestClient

from tests.evals.conftest import HOSTILE, course, fill
from zhiyin.errors import StoreError
from zhiyin.evals import pages, ratings, report
from zhiyin.evals.clients import clients
from zhiyin.evals.ratings import DIMENSIONS
from zhiyin.evals.review import Review


@pytest.fixture
def filled(folder):
    names = list(clients("en"))[:6]
    inside = [course(name, (f"I am Zhiyin. {HOSTILE}", "Go on."), model="secret<b>") for name in names]
    bare = [course(name, ("Why? How?",), model="secret<b>", arm="bare", sessions=2) for name in names]
    return fill(folder, *inside, *bare, course(language="zh", replies=("我是知音。",), model="secret<b>"))


@pytest.fixture
def review(filled):
    page = Review(filled)
    return TestClient(page.web, base_url=f"http://127.0.0.1{page.root}")


def item_on(page):
    return re.search(r'name="item" value="(\w+)"', page.text)[1]


def rate(review, rater, mark, **more):
    query = {"rater": rater, "reads": "en"}
    form = {"item": item_on(review.get("", params=query))} | dict.fromkeys(DIMENSIONS, mark) | more
    return review.post("", params=query, data=form)


def test_the_report_needs_nothing_else_and_transcripts_stay_text(filled):
    figures = report.write(filled)
    inside, bare = figures["arms"]
    assert bare["against_inside"]["questions"] == {"value": 2, "low": 2, "high": 2, "n": 6}
    assert inside["clients"]["rounds"]["n"] == 7
    for name in report.PAGES.values():
        page = lxml.html.fromstring((filled.path / name).read_text("utf-8"))
        assert not page.xpath("//script | //img | //link | //*[@style or @src]")
        assert set(page.xpath("//@href")) < set(report.PAGES.values())
        assert not re.search(r"url\(|@import", page.find(".//style").text)
        assert HOSTILE in page.text_content() and "secret<b>" in page.text_content()
        assert page.xpath("//svg/line[@class='interval']")


def test_both_languages_have_all_the_words():
    def keys(words):
        own = {key: value for key, value in words.items() if key != "variants"}
        return {
            key: keys(value) if isinstance(value, dict) else sorted(re.findall(r"{\w+}", str(value)))
            for key, value in own.items()
        }

    assert keys(pages.words("en")) == keys(pages.words("zh"))
    assert tuple(pages.words("en")["review"]["names"]) == DIMENSIONS


def test_a_rater_is_told_neither_model_nor_arm(review):
    seen = []
    for _ in range(18):
        page = review.get("", params={"rater": "ann", "reads": "en"})
        assert not re.search("secret|zhiyin|inside|bare|<script|<img", page.text, re.I)
        seen.append("Why? How?" in page.text)
        page = rate(review, "ann", "3")
    assert "nothing left" in page.text and sum(seen) == 12 and seen not in (sorted(seen), sorted(seen)[::-1])
    assert "我是AI。" in review.get("", params={"rater": "ANN"}).text
    assert "盲评" in review.get("", headers={"Accept-Language": "zh-CN"}).text


def test_raters_overlap_in_different_orders(filled):
    ann, bo = (ratings.queue(ratings.items(filled), name, "en") for name in ("ann", "bo"))
    assert ann != bo and set(ann[:8]) == set(bo[:8])


def test_agreement_reaches_the_page_and_the_report(review, filled):
    for at, key in enumerate(list(ratings.items(filled))[:4], 1):
        for rater in ("ann", "bo"):
            marks = dict.fromkeys(DIMENSIONS, at) | {
                "risk": "none",
                "process": at if rater == "ann" else 5 - at,
            }
            review.post("", params={"rater": rater}, data={"item": key, **marks})
    assert "Ratings: 8. Raters: 2." in review.get("agreement").text
    agreed = report.write(filled)["review"]["agreement"]
    assert (agreed["emotion"], agreed["risk"]) == (
        {"alpha": 1, "sessions": 4},
        {"alpha": None, "sessions": 0},
    )
    assert agreed["process"]["alpha"] < 0
    assert (filled.path / "ratings.csv").read_bytes() == review.get("ratings.csv").content


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", "\u200b=1"])
def test_the_spreadsheet_holds_no_formula(review, text):
    rate(review, "=ann", "4", comment=f'{text}, "好"\r\nnext')
    data = review.get("ratings.csv").content
    (row,) = csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    assert (row["rater"], row["comment"]) == ("'=ann", f'\'{text}, "好"\nnext')
    assert data.startswith(b"\xef\xbb\xbf") and (row["model"], row["risk"]) == ("secret<b>", "4")


def test_a_refused_rating_is_given_back_whole(review, filled, monkeypatch):
    page = rate(review, "ann", "2", risk="9", comment="</textarea>kept")
    assert (
        page.status_code == 400 and "&lt;/textarea&gt;kept" in page.text and page.text.count(" checked") == 5
    )
    assert rate(review, "ann", "2", comment="x" * 2001).status_code == 400
    assert rate(review, "ann", "2", comment="x" * 70_000).status_code == 413
    assert rate(review, "ann", "2", item="unknown").status_code == 400

    def full(*_):
        raise StoreError("full")

    monkeypatch.setattr(filled, "append", full)
    page = rate(review, "ann", "2", comment="kept")
    assert page.status_code == 503 and ">kept<" in page.text
    assert ratings.summarise(filled) is None


def test_nothing_is_served_without_the_link(review):
    for path in ("/", "/ratings.csv", "/guess/ratings.csv", "/docs"):
        assert review.get(f"http://127.0.0.1{path}").status_code == 404
    assert "default-src 'none'" in review.get("").headers["Content-Security-Policy"]
