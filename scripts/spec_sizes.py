"""Measure how much one must read to audit each built-in spec.

A spec's size is its lines and those of every macro that it reaches, without tests, comments and
blank lines. The signatures that it extends are counted in a second figure.
"""

from __future__ import annotations

import re
import statistics
from collections import Counter
from dataclasses import dataclass
from itertools import takewhile

from paddle2ov_codegen.compiler import Pack, compile_tree
from paddle2ov_codegen.located import Text
from paddle2ov_codegen.locations import SPECS
from paddle2ov_codegen.model import Expression, Spec

_TESTS = re.compile(r"^( *)tests:.*\n(\1 .*\n|\n)*", re.MULTILINE)
_EXTENDS = re.compile(r"^ *extends: (\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Size:
    own: int
    macros: dict[str, int]
    signatures: int

    @property
    def total(self) -> int:
        return self.own + sum(self.macros.values())


def count_lines(text: str) -> int:
    lines = map(str.strip, _TESTS.sub("", text).splitlines())
    return sum(1 for line in lines if line and not line.startswith("#"))


def definition(name: Text) -> str:
    """Return the text of a macro or a signature: its name's line, and all indented below it."""
    first, *rest = name.position.text.splitlines(keepends=True)[name.position.line - 1 :]
    deeper = " " * name.position.column
    return first + "".join(takewhile(lambda line: line.startswith((deeper, "\n")), rest))


def size_of(spec: Spec, pack: Pack) -> Size:
    text = spec.op.position.text
    shared = [macro for macro in spec.mapping.macros() if macro.owner is None]
    macros = {str(macro.name): count_lines(definition(macro.name)) for macro in shared}
    return Size(count_lines(text), macros, _inherited_lines(text, pack))


def _inherited_lines(text: str, pack: Pack) -> int:
    if not (match := _EXTENDS.search(text)):
        return 0
    name = next(key for key in pack.library.signatures if key == match[1])
    assert isinstance(name, Text)
    return count_lines(definition(name)) + _inherited_lines(definition(name), pack)


def ninth_decile(sizes: list[int]) -> int:
    """Return the size that nine in ten do not exceed."""
    return sorted(sizes)[-(len(sizes) // 10) - 1]


def expressions(pack: Pack) -> set[Expression]:
    of_macros = {item for macro in pack.used_macros() for item in macro.mapping.expressions()}
    return of_macros.union(*(spec.expressions() for spec in pack.specs))


def main() -> None:
    pack = compile_tree(SPECS)
    sizes = {spec.op: size_of(spec, pack) for spec in pack.specs}
    for label, totals in {
        "with macros": [size.total for size in sizes.values()],
        "with signatures too": [size.total + size.signatures for size in sizes.values()],
    }.items():
        median, decile = statistics.median(totals), ninth_decile(totals)
        print(f"{label}: median {median}, nine in ten at most {decile}, largest {max(totals)}")
    print(f"longest expression: {max(len(item.text) for item in expressions(pack))} characters")
    largest = Counter[str]({op: size.total for op, size in sizes.items()})
    added = sum((Counter(size.macros) for size in sizes.values()), Counter[str]())
    for label, counts in {"largest specs": largest, "macros, by the lines they add": added}.items():
        print(f"{label}:", ", ".join(f"{name} {lines}" for name, lines in counts.most_common(20)))


if __name__ == "__main__":
    main()
