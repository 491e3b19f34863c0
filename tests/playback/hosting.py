"""The real web server in this process, so that it speaks with the stand-in voice, and a clock to move."""

import contextlib
import socket

import uvicorn

from tests.conftest import Served
from tests.provider import wait_until
from zhiyin.web.server import create
from zhiyin.web.site import Site


class Clock:
    """The one that listeners are followed by. It stands still until it is moved."""

    def __init__(self, monkeypatch):
        self.now = 1000.0
        monkeypatch.setattr("zhiyin.playback.audience.monotonic", lambda: self.now)


@contextlib.contextmanager
def hosted(zhiyin, user=None):
    app, portal = zhiyin._app, zhiyin._portal
    site = Site(app, portal.call(app.person, user))
    config = uvicorn.Config(create(site), log_config=None, lifespan="off", timeout_graceful_shutdown=0.1)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        running = portal.start_task_soon(server.serve, [listener])
        wait_until(lambda: server.started, "the server")
        try:
            yield Served(url, f"{url}/signin?token={site.link_token}", None)
        finally:
            server.should_exit = True
            running.result()
