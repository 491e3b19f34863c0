"""A course filled by chatting, and the web app in the same process."""

import time

import httpx2

from tests.counsel.clients import SAYS, answer
from zhiyin import courses
from zhiyin.counsel.formulation import Quote
from zhiyin.web.server import create
from zhiyin.web.site import Site

MARKUP = "<img src=x onerror=alert(1)> {0} wears me out"
GUESS = "Staying late may be a way of keeping the worry down."


def hold_session(zhiyin, language="en", opening=None):
    """A whole one, whose closing reply is returned."""
    says = SAYS[language]
    reply = zhiyin.chat(opening or says["opening"], mode="counsel", new=True)
    for _ in range(30):
        if reply.state["closed"]:
            return reply
        said = answer(language, reply.state, reply.choices) if reply.state["action"] else says["other"]
        reply = zhiyin.chat(said, mode="counsel")
    raise AssertionError("the session did not close")


def alter(zhiyin, edit):
    zhiyin._portal.call(courses.change, zhiyin._app, zhiyin._person(None), edit)


def guess(zhiyin):
    evidence = [Quote(words="I stay late every night")]
    alter(zhiyin, lambda course: course.but(case=course.case.supposing(GUESS, "Is that so?", evidence)))


def fall_silent(zhiyin, seconds=600):
    alter(zhiyin, lambda course: course.but(session=course.session.but(last_at=time.time() - seconds)))


class Web:
    def __init__(self, zhiyin):
        self._call = zhiyin._portal.call
        site = Site(zhiyin._app, zhiyin._person(None))
        transport = httpx2.ASGITransport(create(site))
        self._client = httpx2.AsyncClient(transport=transport, base_url="http://localhost")
        self.cookies = self._client.cookies
        self("GET", f"/signin?token={site.link_token}")

    def __call__(self, method, path, body=None):
        return self._call(lambda: self._client.request(method, path, json=body))

    def text(self, path):
        response = self("GET", path)
        assert response.status_code == 200
        return response.text
