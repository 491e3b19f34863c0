"""A shared server in this process, on a loopback port, and people to use it."""

import asyncio
import json
import socket
import uuid
from contextlib import ExitStack
from functools import cache, partial

import httpx2
import uvicorn
from anyio.from_thread import start_blocking_portal

from zhiyin import settings as configuration
from zhiyin.accounts import consent, joining, passwords, staff, tokens
from zhiyin.accounts.storage import Guardian
from zhiyin.app import App
from zhiyin.people import sign_in
from zhiyin.web.server import create
from zhiyin.web.site import Site

PASSWORD = "plum rain on the eaves"
_hashed = cache(passwords.hashed)


class Client(httpx2.Client):
    person = None
    token = None

    def say(self, text, conversation=None, **more):
        """The whole reply. A client stays in one conversation unless it is given another."""
        response = self.send_message(text, conversation, **more)
        assert response.status_code == 200, response.text
        event, data = response.text.strip().splitlines()[-2:]
        assert event == "event: done", data
        return json.loads(data.removeprefix("data: "))

    def send_message(self, text, conversation=None, **more):
        ids = {"conversation_id": conversation or self.conversation, "message_id": uuid.uuid4().hex}
        return self.post("/api/v1/messages", json=ids | {"text": text} | more)


class Community(ExitStack):
    """Keyword arguments are settings. With `serving`, the background work runs too."""

    def __init__(self, home, *, serving=False, **settings):
        super().__init__()
        usual = {"offline": True, "timezone": "UTC", "registration": "open"}
        usual |= {"models_dir": home.parent / "models", "llm": "auto" if "llm_url" in settings else "off"}
        chosen = configuration.load(home=home, **usual | settings)
        self.portal = self.enter_context(start_blocking_portal())
        app = self.portal.call(partial(App, chosen, serving=serving))
        self.app = self.enter_context(self.portal.wrap_async_context_manager(app))
        self.site = Site(self.app, self.portal.call(self.app.person))
        self.web = create(self.site)
        listener = self.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        server = uvicorn.Server(
            uvicorn.Config(
                self.web, log_config=None, lifespan="off", proxy_headers=False, timeout_graceful_shutdown=2
            )
        )
        running = self.portal.start_task_soon(server.serve, [listener])
        self.callback(running.result)
        self.callback(setattr, server, "should_exit", True)
        while not (server.started or running.done()):
            self.portal.call(asyncio.sleep, 0.01)

    def read(self, work, *args, **named):
        return self.portal.call(partial(self.app.store.read, work, *args, **named))

    def write(self, work, *args, **named):
        return self.portal.call(partial(self.app.store.write, work, *args, **named))

    def stranger(self, **options):
        client = Client(base_url=self.url, timeout=120, trust_env=False, **options)
        client.conversation = uuid.uuid4().hex
        self.callback(client.close)
        return client

    def signed_in(self, person):
        client = self.stranger()
        client.person = person
        client.cookies.set(self.site.cookie, self.write(sign_in.begin, person), "127.0.0.1")
        return client

    def owner(self):
        return self.signed_in(self.site.owner)

    def join(self, name=None, *, roles=(), consents=True, **profile):
        """A signed-in client for a new account with PASSWORD. `profile` is age, region and language."""
        offered = consent.offers(self.app.engine.endpoints)
        person = self.write(
            joining.register,
            self.app.store.master,
            name or uuid.uuid4().hex[:12],
            password_hash=_hashed(PASSWORD),
            guardian=Guardian(name="A parent", contact="parent@example.org", agrees=True),
            offered=offered,
            yes=[each.terms for each in offered if consents],
            **profile,
        )
        self.write(staff.set_roles, person, roles, "owner")
        return self.signed_in(person)

    def bearer(self, person, *, remembers=True):
        """A client that has an API token (`.token`) and no cookie."""
        token = self.write(tokens.issue, person, label="test", remembers=remembers)
        client = self.stranger(headers={"Authorization": f"Bearer {token}"})
        client.person, client.token = person, token
        return client
