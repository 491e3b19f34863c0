import json
import uuid
from contextlib import ExitStack

import httpx2
import pytest


class Visitor(httpx2.Client):
    def __init__(self, served):
        super().__init__(base_url=served.url, timeout=60, trust_env=False)
        self.served = served
        self.conversation = uuid.uuid4().hex

    def message(self, text, message_id=None):
        return {
            "conversation_id": self.conversation,
            "message_id": message_id or uuid.uuid4().hex,
            "text": text,
        }

    def say(self, text, message_id=None, **more):
        """The events of the reply."""
        with self.stream("POST", "/api/v1/messages", json=self.message(text, message_id) | more) as response:
            return [(event.event, json.loads(event.data)) for event in httpx2.EventSource(response)]

    def turns(self):
        return self.get(f"/api/v1/conversations/{self.conversation}").json()["turns"]


@pytest.fixture
def visit(serve):
    with ExitStack() as stack:

        def sign_in(*arguments, **env):
            visitor = stack.enter_context(Visitor(serve(*arguments, **env)))
            assert visitor.get(visitor.served.link).status_code == 303
            return visitor

        yield sign_in
