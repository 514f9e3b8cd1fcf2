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
_SHOWN_APART = ("let", "rules", "macros", "tests")
_OWN_NOTES = (*_SHOWN_APART, "inputs", "attrs")
_AROUND_ANY = ("paddle.as_real", "paddle.assign")  # which let a test fetch a result
_API = re.compile(r"\b(?:paddle|F)(?:\.\w+)+")
_UNCALLED = re.compile(rf"{_API.pattern}(?![\w.(])")  # as in `F.avg_pool2d if ... else ...`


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


def declarations(spec: Spec) -> str:
    """Return the file's entries besides its logic and its tests, if they have any comment."""
    entries = re.split(r"(?m)^(?=\w+:)", spec.op.position.text)
    text = "".join(item for item in entries if item.partition(":")[0] not in _SHOWN_APART)
    is_commented = comments_in("".join(e for e in entries if e.partition(":")[0] not in _OWN_NOTES))
    return text if is_commented else ""


def sources_of_tests(spec: Spec) -> dict[str, str]:
    """By group. An example takes from `sample` what it does not set."""
    tests = spec.tests or Entries()
    sources = {str(name): block_at(name.position) for name in tests.get("examples", ())}
    shared = dict.fromkeys(block_at(key.position) for key in tests if key != "examples")
    return ({"sample": "\n".join(shared)} if shared else {}) | sources


def python_names(spec: Spec, groups: list[Group]) -> list[str]:
    """Pick from the functions in its tests those that write this operator.

    They are the one that gives the first test's result, any that a test calls alone, and any that
    has the first word of the operator's name.
    """
    found: set[str] = set()
    word = re.split(r"[_\d]", spec.op.strip("_"))[0]
    for group in groups:
        for code in group.calls.values():
            named = _API.findall(code.body)
            if group is groups[0] or (len(named) == 1 and "legacy_op" not in code.body):
                last = _API.findall(_last_called(code.body)) or _UNCALLED.findall(code.body)
                found.update(name for name in last if name not in _AROUND_ANY)
            found.update(name for name in named if word in re.split(r"[._\d]", name))
    return sorted(re.sub(r"^F\.", "paddle.nn.functional.", n) for n in found if "._" not in n)


def _last_called(body: str) -> str:
    value = getattr(ast.parse(body).body[-1], "value", None)
    while isinstance(value, ast.Subscript) or isinstance(getattr(value, "func", None), ast.Call):
        value = value.value if isinstance(value, ast.Subscript) else getattr(value, "func", None)
    return ast.unparse(value.func) if isinstance(value, ast.Call) else ""
