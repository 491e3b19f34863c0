"""Typed output: a schema every provider can take, and reading what comes back."""

import contextlib
import json
import re
from functools import cache
from typing import Any, TypeVar, get_args

import json_repair
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from zhiyin.llm.failures import Unusable

T = TypeVar("T", bound=BaseModel)

_PORTABLE = ("type", "enum", "minimum", "maximum")
_NUMBER = re.compile(r"-?\d{1,9}(?:\.\d+)?")
_TRUTH = {"是": True, "否": False}
_DEEPEST = 3
_LONGEST = 8000


@cache
def schema_of(output: type[BaseModel]) -> dict[str, Any]:
    """Inlined and with every field required: what strict mode and llama.cpp's grammars both take.

    A field is a plain value, or a list of flat objects with a `max_length`.
    """
    full = output.model_json_schema()
    fields: dict[str, Any] = {}
    for name, field in full["properties"].items():
        inlined = full["$defs"][field["$ref"].rpartition("/")[2]] if "$ref" in field else field
        fields[name] = {key: inlined[key] for key in _PORTABLE if key in inlined}
        if field.get("type") == "array":
            fields[name] |= {"items": schema_of(_item_type(output, name)), "maxItems": field["maxItems"]}
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def parse(text: str, output: type[T]) -> tuple[T, bool]:
    """The answer, and whether it needed repair. A field with no default is never made up."""
    try:
        return output.model_validate_json(text, strict=True), False
    except ValidationError:
        pass
    fields, loaded = schema_of(output)["properties"], _loads(text)
    found: dict[str, Any] = max(
        reversed(_objects(loaded)), key=lambda item: len(item.keys() & fields), default={}
    )
    values = _values(found, fields)
    for name, field in fields.items():
        if field["type"] == "array":
            # Asked for a list under one key, a model may give the bare list, or its only item.
            listed = found.get(name, loaded if len(fields) == 1 else None)
            items = _items(listed, _item_type(output, name))[: field["maxItems"]]
            values |= {name: items} if items or listed == [] or (name in found and not listed) else {}
    if not values:
        raise Unusable("no JSON object with the fields asked for")
    try:
        return output.model_validate(values), True
    except ValidationError as error:
        names = sorted({str(problem["loc"][0]) for problem in error.errors()})
        raise Unusable(f"missing or wrong: {', '.join(names)}") from None


def so_far(text: str) -> dict[str, Any]:
    """The fields that are complete in an answer that is still arriving. Only plain JSON is trusted."""
    with contextlib.suppress(ValueError):
        # A number may have a digit to come.
        if text.lstrip().startswith("{") and not text[-1].isdigit():
            found: dict[str, Any] = from_json(text, allow_partial=True)
            return found
    return {}


def _item_type(output: type[BaseModel], name: str) -> type[BaseModel]:
    item: type[BaseModel] = get_args(output.model_fields[name].annotation)[0]
    return item


def _values(found: dict[str, Any], fields: dict[str, Any]) -> dict[str, Any]:
    plain = {name: field for name, field in fields.items() if field["type"] != "array"}
    return {name: _coerce(found[name], field) for name, field in plain.items() if found.get(name) is not None}


def _items(listed: Any, item: type[T]) -> list[T]:
    """One that is wrong, or cut off, costs only itself."""
    items = []
    for found in _objects(listed):
        with contextlib.suppress(ValidationError):
            items.append(item.model_validate(_values(found, schema_of(item)["properties"])))
    return items


def _loads(text: str) -> Any:
    try:
        return json_repair.loads(text[-_LONGEST:])
    except (ValueError, RecursionError):
        return None


def _objects(value: Any, depth: int = 0) -> list[dict[str, Any]]:
    """Every object in the value, since models wrap the answer in a list, a key or a string."""
    if depth > _DEEPEST:
        return []
    if isinstance(value, str) and value.lstrip().startswith("{"):
        return _objects(_loads(value), depth + 1)
    if isinstance(value, list):
        return [found for item in value for found in _objects(item, depth + 1)]
    if isinstance(value, dict):
        return [*_objects(list(value.values()), depth), {_word(key): item for key, item in value.items()}]
    return []


def _coerce(value: Any, field: dict[str, Any]) -> Any:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if "enum" in field:
        return _word(value)
    if field["type"] == "integer" and (match := _NUMBER.search(str(value))):
        number = round(float(match[0]))
        return min(max(number, field.get("minimum", number)), field.get("maximum", number))
    if field["type"] == "string":
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        return text.encode("utf-8", "ignore").decode()
    return _TRUTH.get(str(value), value)


def _word(value: Any) -> str:
    return re.sub(r"[\s-]+", "_", str(value).strip(" .\"'").lower())
