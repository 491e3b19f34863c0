"""Agreeing to a remote model. A yes names the terms that were shown, so it can never cover others."""

import hashlib
import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from pydantic import BaseModel
from sqlalchemy import Connection

from zhiyin.accounts import events
from zhiyin.errors import InputError
from zhiyin.llm.endpoint import Endpoint
from zhiyin.people import person as people
from zhiyin.people.person import AgeBand, Person
from zhiyin.settings import Settings


class Offer(BaseModel):
    """A remote host, with what the operator says of it."""

    terms: str
    host: str
    models: list[str]
    data_policies: list[str]


def offers(endpoints: Iterable[Endpoint]) -> list[Offer]:
    by_host: dict[str, list[Endpoint]] = {}
    for endpoint in endpoints:
        if endpoint.remote:
            by_host.setdefault(endpoint.host, []).append(endpoint)
    return [_offer(host, there) for host, there in by_host.items()]


def may_agree(settings: Settings, age: AgeBand) -> bool:
    return age == "adult" or settings.minors_remote


def open_to(settings: Settings, age: AgeBand, offered: list[Offer], yes: Collection[str] = ()) -> list[Offer]:
    if may_agree(settings, age):
        return offered
    if yes:
        raise InputError("On this server, someone under 18 cannot agree to a remote model.", "forbidden")
    return []


def in_force(settings: Settings, person: Person) -> Person:
    """Without a consent that they gave while minors were allowed to."""
    if may_agree(settings, person.profile.age):
        return person
    return replace(person, profile=person.profile.model_copy(update={"consented_hosts": ()}))


def agreed(person: Person, offer: Offer) -> bool:
    hosts = person.profile.consented_hosts
    return hosts is None or offer.host in hosts


def unanswered(person: Person, offered: Sequence[Offer]) -> list[Offer]:
    if person.profile.consented_hosts is None:
        return []
    return [each for each in offered if each.terms not in person.profile.answered_terms]


def answer(connection: Connection, person: Person, offered: Sequence[Offer], yes: Collection[str]) -> None:
    """Agree to the offers whose terms are in `yes`, and to no other host, whether offered now or not."""
    if set(yes) - {each.terms for each in offered}:
        raise InputError(
            "That is not a model service on offer now; look at the terms again.", "terms_changed"
        )
    hosts = tuple(each.host for each in offered if each.terms in yes)
    people.note(
        connection, person, consented_hosts=hosts, answered_terms=tuple(each.terms for each in offered)
    )
    for each in offered:
        if each.host in hosts and (not agreed(person, each) or each in unanswered(person, offered)):
            events.record(connection, person, "consent_given", " · ".join([each.host, *each.models]))
        elif each.host not in hosts and agreed(person, each):
            events.record(connection, person, "consent_withdrawn", each.host)


def _offer(host: str, there: list[Endpoint]) -> Offer:
    models = list(dict.fromkeys(name for each in there for name in (each.model, each.judge_model) if name))
    policies = list(dict.fromkeys(each.data_policy for each in there if each.data_policy))
    terms = hashlib.sha256(json.dumps([host, models, policies]).encode()).hexdigest()[:16]
    return Offer(terms=terms, host=host, models=models, data_policies=policies)
