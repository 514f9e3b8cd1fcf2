"""Check a document against its JSON Schema, and say what is wrong in a spec author's terms."""

from __future__ import annotations

import json
from functools import cache
from typing import Any, TypeAlias

from jsonschema import Draft202012Validator, ValidationError

from paddle2ov_codegen.faults import Faults, Position, near_miss
from paddle2ov_codegen.located import Entries, Items, Text
from paddle2ov_codegen.locations import SCHEMAS

Schema: TypeAlias = dict[str, Any]

FORMAT_VERSION = 2
_TYPE_WORDS = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "number": "a number",
    "object": "a mapping",
    "string": "text",
}


@cache
def _written(name: str) -> Any:
    return json.loads((SCHEMAS / f"{name}.schema.json").read_bytes())


@cache
def load_schema(name: str) -> Schema:
    return {key: _inlined(value) for key, value in _written(name).items() if key != "$defs"}


@cache
def definition(name: str, file: str = "spec") -> Schema:
    found: Schema = _inlined(_written(file)["$defs"][name])
    return found


def _inlined(schema: Any) -> Any:
    """Replace references by what they name, since following them is half of validation's time."""
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        file, name = schema["$ref"].partition(".")[0], schema["$ref"].rpartition("/")[2]
        return definition(name, file) if file == "rewrite" else definition(name)
    return {key: _inlined(value) for key, value in schema.items()}


def types_of(schema: Schema) -> list[str]:
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else types


def validate(document: Any, schema: Schema, start: Position, faults: Faults) -> bool:
    errors = list(Draft202012Validator(schema).iter_errors(document))
    for error in errors:
        position, value = start, document
        for step in error.absolute_path:
            position, value = value.positions[step], value[step]
        _report(error, getattr(error.instance, "position", position), faults)
    return not errors


def _report(error: ValidationError, position: Position, faults: Faults) -> None:
    schema: Any = error.schema
    value: Any = error.instance
    wanted: Any = error.validator_value
    match error.validator:
        case "additionalProperties":
            for key in value:
                if key not in schema["properties"]:
                    faults.add(
                        key.position, f"unknown key `{key}`{near_miss(key, schema['properties'])}"
                    )
        case "required":
            for key in wanted:
                if key not in value:
                    faults.add(position, f"`{key}` is missing")
        case "enum":
            faults.add(
                position,
                f"`{value}` is not one of {', '.join(wanted)}{near_miss(str(value), wanted)}",
            )
        case "pattern":
            expected = "`any` or a list of dtypes" if wanted == "^any$" else schema["description"]
            faults.add(position, f"expected {expected}, not `{value}`")
        case "type":
            faults.add(position, _type_slip(value, schema))
        case "minLength" | "minItems" | "minProperties" if not value:
            faults.add(position, "this must not be empty")
        case _:
            faults.add(position, error.message)


def _type_slip(value: Any, schema: Schema) -> str:
    if schema is definition("expression") and isinstance(value, Items | Entries):
        written = value.position.text[value.position.offset :].partition("\n")[0].strip()
        kind = "a list" if isinstance(value, Items) else "a mapping"
        return f'YAML reads this expression as {kind}; quote it: "{written}"'
    wanted = " or ".join(_TYPE_WORDS[name] for name in types_of(schema))
    return f"expected {wanted}, not {describe_value(value)}{boolean_hint(value, types_of(schema))}"


def describe_value(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a mapping"
    return f"`{value}`" if isinstance(value, str) else f"`{json.dumps(value)}`"


def boolean_hint(value: Any, types: list[str]) -> str:
    spelled = {"on": "true", "yes": "true", "off": "false", "no": "false"}
    if "boolean" in types and isinstance(value, Text) and value.lower() in spelled:
        return f"; write `{spelled[value.lower()]}`"
    return ""
