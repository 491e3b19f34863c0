"""Every route that the server has, as requests that are well formed and name real things."""

import json
from dataclasses import dataclass
from enum import Enum
from itertools import product
from typing import Literal, get_args, get_origin

from zhiyin.web import openapi

_A_PASSWORD = "another long enough phrase"
# For bodies with rules that their schema doesn't state. The rest are made from the schema.
_BODIES = {
    "/api/v1/emergency-contact": {"own": "555 0100"},
    "/api/v1/erase": {"confirm": "erase", "password": "plum rain on the eaves"},
    "/api/v1/people/{person_id}": {"suspended": True},
    "/api/v1/journey/preferences": {"persona": "warm", "length": 12},
    "/api/v1/meditations": {"text": "I am tense", "minutes": 3, "heart_rate": 70, "preference": "body"},
    "/api/v1/safety-plan": {"edits": [{"step": "coping", "new": "A bath"}]},
    "/api/v1/setup": {"source": "off"},
    "/api/v1/setup/test": {"source": "off"},
}
_PLAIN = {"string": _A_PASSWORD, "integer": 1, "number": 1, "boolean": True, "array": [], "null": None}


@dataclass(frozen=True)
class Step:
    route: object
    method: str
    # The parameters and fields that were filled in with ids.
    named: dict
    query: dict
    body: object

    @property
    def url(self):
        return self.route.path_format.format(**self.named)

    def __str__(self):
        return f"{self.method} {self.route.path_format}"

    def by(self, client):
        content = None if self.body is None else json.dumps(self.body)
        headers = {"Content-Type": "application/json"}
        return client.request(self.method, self.url, params=self.query, content=content, headers=headers)


def steps(web, document, ids):
    """Reading comes first. A route with an id of a new kind fails here, until `furnished` makes one."""
    found = [
        step
        for route in openapi.routes(web)
        for method in route.methods
        for step in _steps(route, method, document, ids)
    ]
    return sorted(found, key=lambda step: step.method != "GET")


def _steps(route, method, document, ids):
    values = {each.alias: _values(each, ids, route) for each in route.dependant.path_params}
    query = {each.alias: 1 for each in route.dependant.query_params if each.field_info.is_required()}
    query |= {
        each.alias: ids["person_id"][0] for each in route.dependant.query_params if each.alias == "person"
    }
    operation = document["paths"].get(route.path_format, {}).get(method.lower(), {})
    schema = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema")
    body = schema and (_BODIES.get(route.path_format) or _least(schema, document))
    fields = _resolved(schema, document)["properties"] if schema else {}
    within = {name: ids[name] for name in fields if name.endswith("_id")}
    within |= {"id": ids["meditation_id"]} if "id" in fields else {}
    for chosen in product(*values.values(), *within.values()):
        named = dict(zip([*values, *within], chosen, strict=True))
        yield Step(route, method, named, query, body and body | {name: named[name] for name in within})


def _values(parameter, ids, route):
    kind = parameter.field_info.annotation
    if get_origin(kind) is Literal:
        return get_args(kind)[-2:]
    if isinstance(kind, type) and issubclass(kind, Enum):
        return [next(iter(kind)).value]
    assert parameter.alias in ids, f"{route.path_format}: nothing real to put in {parameter.alias}"
    return ids[parameter.alias]


def _resolved(schema, document):
    name = schema.get("$ref", "").rpartition("/")[2]
    return document["components"]["schemas"][name] if name else schema


def _least(schema, document):
    schema = _resolved(schema, document)
    for given in (schema.get("examples"), schema.get("enum"), "const" in schema and [schema["const"]]):
        if given:
            return given[0]
    if "anyOf" in schema:
        return _least(schema["anyOf"][0], document)
    if schema.get("type") == "object":
        return {name: _least(schema["properties"][name], document) for name in schema.get("required", ())}
    plain = _PLAIN[schema.get("type", "string")]
    return plain[: schema.get("maxLength")] if isinstance(plain, str) else plain
