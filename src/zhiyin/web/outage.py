"""Who is asking, when the database cannot say."""

import os
import time
from collections import OrderedDict

from zhiyin.people.person import Person, Profile
from zhiyin.people.sign_in import digest
from zhiyin.store.keys import Key
from zhiyin.store.schema import new_id

_MOST = 10_000
_VOUCHED_S = 3600


class Outage:
    def __init__(self) -> None:
        self._seen: OrderedDict[str, tuple[Person, float]] = OrderedDict()
        self._stand_ins: OrderedDict[str, Person] = OrderedDict()
        self._in_crisis: set[str] = set()

    def saw(self, token: str, person: Person | None) -> None:
        self._seen.pop(digest(token), None)
        if person:
            self._seen[digest(token)] = (person, time.monotonic())
        if len(self._seen) > _MOST:
            self._seen.popitem(last=False)

    def recall(self, token: str) -> Person | None:
        """Whose the token was, if the database said so lately."""
        person, when = self._seen.get(digest(token), (None, 0.0))
        return person if time.monotonic() - when < _VOUCHED_S else None

    def forget(self, person_id: str) -> None:
        for token in [token for token, (person, _) in self._seen.items() if person.id == person_id]:
            del self._seen[token]

    def stand_in(self, token: str, region: str | None) -> Person:
        """Nobody: it has no rows and no consent. It stays the same, so that the crisis protocol can go on."""
        if (known := digest(token)) not in self._stand_ins:
            profile = Profile(name="", region=region, consented_hosts=(), registered=True, seen_setup=True)
            self._stand_ins[known] = Person(new_id(), Key(os.urandom(32)), profile, stand_in=True)
        self._stand_ins.move_to_end(known)
        if len(self._stand_ins) > _MOST:
            self._in_crisis.discard(self._stand_ins.popitem(last=False)[1].id)
        return self._stand_ins[known]

    def in_crisis(self, stand_in: Person, *, now: bool) -> bool:
        if now:
            self._in_crisis.add(stand_in.id)
        return stand_in.id in self._in_crisis
