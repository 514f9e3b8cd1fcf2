"""Parts of a spec as its file spells them, comments included."""

from __future__ import annotations

import ast
import re
import textwrap
from functools import lru_cache

from paddle2ov_codegen.faults import Position
from paddle2ov_codegen.located import Entries
from paddle2ov_codegen.model import Spec
from paddle2ov_codegen.suites import Group

# A quote that follows a letter is an apostrophe.
QUOTED_OR_COMMENT = r"""(?<!\w)(?:'[^'\n]*'|"[^"\n]*")|(?<!\S)\#[ ]*(?P<comment>.*)"""
_API = re.compile(r"\b(?:paddle|F)(?:\.\w+)+\(")


@lru_cache(8)
def _lines(text: str) -> list[str]:
    return text.replace("\r", "").split("\n")


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())


def block_at(position: Position) -> str:
    """Return the entry whose key is here, with the comments above it."""
    lines = _lines(position.text)
    first = last = position.line - 1
    depth = _depth(lines[first])
    while first and lines[first - 1].startswith(" " * depth + "#"):
        first -= 1
    for index in range(last + 1, len(lines)):
        if lines[index].strip():
            if _depth(lines[index]) <= depth:
                break
            last = index
    return textwrap.dedent("\n".join(lines[first : last + 1]))


def comments_in(source: str) -> str:
    found = (item["comment"] for item in re.finditer(QUOTED_OR_COMMENT, source))
    return " ".join(filter(None, found))


def sources_of_tests(spec: Spec) -> dict[str, str]:
    """By group. An example takes from `sample` what it does not set."""
    tests = spec.tests or Entries()
    sources = {str(name): block_at(name.position) for name in tests.get("examples", ())}
    shared = dict.fromkeys(block_at(key.position) for key in tests if key != "examples")
    return ({"sample": "\n".join(shared)} if shared else {}) | sources


def python_names(groups: list[Group]) -> list[str]:
    """Name the function that gives the first test's result, and any that a test calls alone."""
    found = set()
    for group in groups:
        for code in group.calls.values():
            name = _last_called(code.body)
            is_alone = len(_API.findall(code.body)) == 1 and "legacy_op" not in code.body
            if _API.fullmatch(f"{name}(") and "._" not in name and (is_alone or group is groups[0]):
                found.add(re.sub(r"^F\.", "paddle.nn.functional.", name))
    return sorted(found)


def _last_called(body: str) -> str:
    value = getattr(ast.parse(body).body[-1], "value", None)
    while isinstance(value, ast.Subscript) or isinstance(getattr(value, "func", None), ast.Call):
        value = value.value if isinstance(value, ast.Subscript) else getattr(value, "func", None)
    return ast.unparse(value.func) if isinstance(value, ast.Call) else ""
