"""Macros and signatures as their files spell them, comments included, to be copied."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import yaml

_SECTIONS = ("signatures", "macros")
_CALL = re.compile(r"\b([a-z_]\w*)\(")
_COMMENTS_AT_END = re.compile(r"(\n {0,2}(#.*)?)+\Z")
_PROSE = ("summary", "refuse", "ignore", "limits", "tests")


@dataclass(frozen=True)
class Definition:
    section: str
    text: str
    body: dict[str, Any]

    @property
    def uses(self) -> set[str]:
        """The names that it calls or extends."""
        return _calls(self.body) | ({self.body["extends"]} if "extends" in self.body else set())


def _calls(value: Any) -> set[str]:
    if isinstance(value, dict):
        return set().union(*(_calls(item) for key, item in value.items() if key not in _PROSE))
    return set(_CALL.findall(value)) if isinstance(value, str) else set()


def definitions_in(files: Iterable[str]) -> dict[str, Definition]:
    found = {}
    for text in files:
        bodies = yaml.load(text, yaml.CBaseLoader)
        root = yaml.compose(text, yaml.CBaseLoader)
        assert root is not None
        for section, entries in root.value:
            for name, node in entries.value if section.value in _SECTIONS else ():
                written = _COMMENTS_AT_END.sub(
                    "", text[name.start_mark.index : node.end_mark.index]
                )
                body = bodies[section.value][name.value]
                found[name.value] = Definition(section.value, f"  {written}\n", body)
    return found


def as_library(definitions: Iterable[Definition]) -> str:
    texts: dict[str, list[str]] = {section: [] for section in _SECTIONS}
    for definition in definitions:
        texts[definition.section].append(definition.text)
    return "".join(f"\n{name}:\n" + "\n".join(some) for name, some in texts.items() if some)
