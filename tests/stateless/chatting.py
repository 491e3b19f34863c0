"""A chat client: the official one, holding the history itself."""

import httpx2
from openai import OpenAI

from zhiyin.stateless.replay import Replays


def user(text):
    return {"role": "user", "content": text}


def assistant(text):
    return {"role": "assistant", "content": text}


def client_for(community, person, *, remembers):
    token = community.bearer(person, remembers=remembers).token
    http = community.enter_context(httpx2.Client(trust_env=False))
    return OpenAI(base_url=f"{community.url}/v1", api_key=token, max_retries=0, http_client=http)


def restart(community):
    """Lose every checkpoint, as when the next request reaches another server."""
    community.web.state.replays = Replays(community.app)


class Chat:
    def __init__(self, client, model="companion", messages=(), before=lambda: None):
        self.client, self.model, self.messages, self.before = client, model, list(messages), before

    def say(self, text):
        self.messages.append(user(text))
        reply = self.again()
        self.messages.append(assistant(reply["text"]))
        return reply

    def again(self, messages=None):
        self.before()
        done = self.client.chat.completions.create(model=self.model, messages=messages or self.messages)
        return (done.zhiyin or {}) | {"text": done.choices[0].message.content}
