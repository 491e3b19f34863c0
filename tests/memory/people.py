"""A person's memory, driven as the ways in drive it."""

import json
from datetime import UTC, datetime, timedelta
from functools import partial

from zhiyin.conversation import storage


def ago(days):
    return (datetime.now(UTC) - timedelta(days=days)).isoformat()


def jsonl(*lines):
    """A line is a dict, or else what the person said."""
    rows = [{"role": "user"} | ({"content": line} if isinstance(line, str) else line) for line in lines]
    return "\n".join(json.dumps(row, ensure_ascii=False) for row in rows).encode()


def at(time, content, **more):
    return {"content": content, "time": time, **more}


class Someone:
    def __init__(self, zhiyin, name=None):
        self._zhiyin, self._name = zhiyin, name
        self.app, self.run = zhiyin._app, zhiyin._portal.call
        self.person = self.run(self.app.person, name)

    def __getattr__(self, method):
        """Any method of `app.memory`, for this person."""
        return lambda *args, **kw: self.run(
            partial(getattr(self.app.memory, method), self.person, *args, **kw)
        )

    def says(self, text, **options):
        reply = self._zhiyin.chat(text, user=self._name, **options)
        self.run(self.app.memory.jobs.catch_up, self.person)
        return reply

    def imports(self, *lines):
        return self.import_history(jsonl(*lines), "history.jsonl")

    def remembered(self, **options):
        return " | ".join(memory.finding.text for memory in self.listing(**options))

    def memory_of(self, word):
        (memory,) = (each for each in self.listing() if word in each.finding.text)
        return memory

    def finds(self, query):
        return " | ".join(hit.text for hit in self.search(query))

    def reminded_by(self, text, **options):
        hits = self.recall(text, self.run(self.app.embedder.embed, text), **options)
        return " | ".join(hit.text for hit in hits)

    def read(self, work, *arguments):
        return self.run(self.app.store.read, work, self.person, *arguments)

    def turns(self, conversation_id):
        return self.read(storage.turns, conversation_id, 1, 10_000)

    def conversations(self):
        return [each.id for each in self.read(storage.listing)]
