"""Read one YAML file strictly. Scalars take their type from the schema, not from YAML's guess."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import yaml

from paddle2ov.core.errors import SpecError
from paddle2ov_codegen.faults import Faults, Position
from paddle2ov_codegen.located import Entries, Items, Text
from paddle2ov_codegen.schema import (
    FORMAT_VERSION,
    Schema,
    load_schema,
    types_of,
    validate,
)

_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_INTEGER = re.compile(r"[-+]?\d+")
_REAL = re.compile(r"[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|\.inf|\.nan)", re.IGNORECASE)
_QUOTING_HINT = "text that starts with a bracket or a quote, or holds `: `, needs quotes or `>-`"
_SLIPS = {
    r"^ *\t": "indent with spaces, not tabs",
    r"^```": "remove the code fence",
    r":\xa0|^ *\xa0": "this line or the one before has a no-break space, as copied text can",
}


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise SpecError(f"cannot read {path}: {error}") from error


def parse_document(path: Path, text: str, faults: Faults) -> Entries | None:
    """Return a document that fits its schema, or None after noting its faults."""
    start = Position(path, 0, text)
    root = _compose(start, faults)
    if root is None:
        return None
    keys = {key.value: value for key, value in root.value if isinstance(key, yaml.ScalarNode)}
    version = keys.get("version")
    if version and _INTEGER.fullmatch(str(version.value)) and int(version.value) > FORMAT_VERSION:
        faults.add(
            Position(path, version.start_mark.index, text),
            f"this file is spec format version {version.value}, and this paddle2ov reads up to "
            f"version {FORMAT_VERSION}; upgrade paddle2ov",
        )
        return None
    is_library = keys.keys() <= load_schema("library")["properties"].keys() or not (
        keys.keys() & {"op", "rules", "summary"}
    )
    is_rewrite = "op" not in keys and not keys.keys().isdisjoint(("rewrite", "match"))
    schema = load_schema("rewrite" if is_rewrite else "library" if is_library else "spec")
    builder = _Builder(start, faults)
    document: Entries = builder.value(root, schema)
    return document if builder.is_whole and validate(document, schema, start, faults) else None


def _compose(start: Position, faults: Faults) -> yaml.MappingNode | None:
    try:
        root = yaml.compose(start.text, Loader=yaml.CSafeLoader)
    except yaml.MarkedYAMLError as error:
        offset = error.problem_mark.index if error.problem_mark else 0
        position = Position(start.path, offset, start.text)
        faults.add(position, f"this is not YAML: {error.problem}; {_hint(start.text, offset)}")
    except yaml.YAMLError as error:
        faults.add(start, f"this is not YAML: {str(error).splitlines()[0]}")
    else:
        if isinstance(root, yaml.MappingNode):
            return root
        faults.add(start, "expected a mapping with keys such as `op` and `rules`")
    return None


def _hint(text: str, offset: int) -> str:
    """YAML may notice a slip only on the line after it."""
    lines, row = text.split("\n"), text.count("\n", 0, offset)
    nearby = "\n".join(lines[max(row - 1, 0) : row + 1])
    found = (hint for slip, hint in _SLIPS.items() if re.search(slip, nearby, re.MULTILINE))
    return next(found, _QUOTING_HINT)


class _Builder:
    def __init__(self, start: Position, faults: Faults) -> None:
        self.start, self.faults = start, faults
        self.seen: set[int] = set()
        self.is_whole = True

    def position(self, node: yaml.Node) -> Position:
        text, offset = self.start.text, node.start_mark.index
        style = getattr(node, "style", None)
        if style:
            offset = text.find("\n", offset) if style in "|>" else offset
            offset = len(text) - len(text[offset + 1 :].lstrip())
        return Position(self.start.path, offset, text)

    def value(self, node: yaml.Node, schema: Schema) -> Any:
        if isinstance(node, yaml.ScalarNode):
            return self._scalar(node, schema)
        if id(node) in self.seen:  # which also keeps a small file from expanding without bound
            self.faults.add(
                self.position(node), "specs take no YAML aliases; use a signature or a macro"
            )
            self.is_whole = False
            return None
        self.seen.add(id(node))
        if isinstance(node, yaml.MappingNode):
            return self._entries(node, schema)
        items = Items(self.value(item, schema.get("items", {})) for item in node.value)
        items.position, items.positions = self.position(node), list(map(self.position, node.value))
        return items

    def _entries(self, node: yaml.MappingNode, schema: Schema) -> Entries:
        entries = Entries()
        entries.position, entries.positions = self.position(node), {}
        for key_node, value_node in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                self.faults.add(self.position(key_node), "a key must be text")
                continue
            key = Text(key_node.value, self.position(key_node))
            if key in entries:
                first = entries.key(key).position.line
                self.faults.add(
                    key.position, f"duplicate key `{key}`; it first stands on line {first}"
                )
                continue
            inner = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
            entries[key] = self.value(value_node, inner if isinstance(inner, dict) else {})
            entries.positions[key] = self.position(value_node)
        return entries

    def _scalar(self, node: yaml.ScalarNode, schema: Schema) -> Any:
        written: str = node.value
        if not node.style and "string" not in types_of(schema):
            if written.lower() in _WORDS:
                return _WORDS[written.lower()]
            if _INTEGER.fullmatch(written):
                return int(written)
            if _REAL.fullmatch(written):
                return float(written.lower().replace(".inf", "inf").replace(".nan", "nan"))
        return Text(written, self.position(node))
