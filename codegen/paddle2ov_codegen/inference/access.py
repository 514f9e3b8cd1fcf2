"""Properties, subscripts and unpacking."""

from __future__ import annotations

import ast

from paddle2ov.core.dtypes import COMPLEXES
from paddle2ov_codegen.inference.facts import UNKNOWN, WHOLE, Fact, join, list_of, tensor
from paddle2ov_codegen.inference.findings import Operand, Site, advice_on
from paddle2ov_codegen.vocabulary import Kind

_PROPERTIES = {
    "rank": WHOLE,
    "size": WHOLE,
    "shape": list_of(WHOLE),
    "lengths": Fact(Kind.tensor | Kind.none),
    "real": tensor(),
    "imag": tensor(),
}


def property_of(site: Site, node: ast.Attribute, owner: Operand) -> Fact:
    fact = owner.fact
    if not fact.may_be(Kind.tensor):
        if fact.is_surely(Kind.number) and node.attr in ("real", "imag"):
            return Fact(Kind.whole | Kind.real)  # a file's number may be complex
        advice = advice_on(fact, Kind.tensor) if fact.may_be(Kind.list) else ""
        return site.slip(node, f"{owner}, so it has no `{node.attr}`{advice and f'; {advice}'}")
    site.expect(owner, Kind.tensor, "")
    dtypes = fact.dtypes if fact.is_surely(Kind.tensor) else None
    if node.attr in ("real", "imag") and site.is_own and dtypes and dtypes.isdisjoint(COMPLEXES):
        return site.slip(node, f"{owner.quoted} is never complex, so it has no `{node.attr}`")
    return Fact(Kind.dtype, dtypes) if node.attr == "dtype" else _PROPERTIES[node.attr]


def subscript(site: Site, node: ast.Subscript, owner: Operand, parts: list[Operand]) -> Fact:
    """`parts` has each index, and each bound of a slice."""
    fact = owner.fact
    if not site.expect(owner, Kind.tensor | Kind.iterable, "what is indexed", "drop the index"):
        return UNKNOWN
    if fact.is_surely(Kind.table):
        return _entry(site, fact, parts[0]) if len(parts) == 1 else UNKNOWN
    is_plain = not isinstance(node.slice, ast.Tuple | ast.Slice)
    adds_axis = is_plain and parts[0].fact.kind is Kind.none
    if fact.is_surely(Kind.list) and (adds_axis or isinstance(node.slice, ast.Tuple)):
        return site.slip(node, f"{owner}, which takes one index or slice; `const` makes a tensor")
    for part in parts if not fact.may_be(Kind.table) else ():
        is_tensor_index = is_plain and fact.may_be(Kind.tensor) and part.fact.may_be(Kind.operand)
        wanted = Kind.integer | Kind.none
        if not is_plain and fact.may_be(Kind.tensor):
            wanted |= Kind.tensor  # a bound may be one
        advice = "use Gather" if is_tensor_index and not part.fact.may_be(Kind.real) else ""
        site.expect(part, wanted, "an index", advice)
    if fact.is_surely(Kind.tensor):
        return tensor(fact.dtypes)
    if not fact.is_surely(Kind.list):
        return UNKNOWN
    if not is_plain:
        return list_of(fact.item)
    index = parts[0].fact.value
    if type(index) is not int or fact.length is None:
        return fact.item
    if -fact.length <= index < fact.length:
        return fact.items[index] if fact.items else fact.item
    if site.is_own:
        site.slip(node, f"{owner.quoted} has {fact.length} items, counted from 0")
    return UNKNOWN


def _entry(site: Site, table: Fact, key: Operand) -> Fact:
    if table.keys is None or table.items is None or not key.fact.values:
        return table.item
    entries = dict(zip(table.keys, table.items, strict=True))
    found = [entries[value] for value in key.fact.values if value in entries]
    if missing := key.fact.values - entries.keys() - {None}:
        message = f"the table has no entry for {' or '.join(sorted(map(repr, missing)))}"
        site.slip(key.node, message, key.fact if found else None)
    return join(found)


def unpacked(site: Site, operand: Operand, count: int) -> list[Fact]:
    fact = operand.fact
    if not site.expect(operand, Kind.iterable, f"what {count} names unpack"):
        return [UNKNOWN] * count
    if fact.length not in (None, count):
        found = fact if fact.operation else f"a list of {fact.length}"
        site.slip(operand.node, f"there are {count} names, and this is {found}")
        return [UNKNOWN] * count
    return list(fact.items) if fact.items and fact.kind is Kind.list else [item_of(fact)] * count


def item_of(fact: Fact) -> Fact:
    """What a pass over it meets."""
    return UNKNOWN if fact.may_be(Kind.table | Kind.text) else fact.item
