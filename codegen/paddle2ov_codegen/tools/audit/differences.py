"""What can make an answer differ from Paddle's, besides the limits of single specs."""

from __future__ import annotations

import re
from collections.abc import Collection
from fnmatch import filter as matching

from paddle2ov.cpu.catalogue import detours
from paddle2ov_codegen.locations import MANUAL
from paddle2ov_codegen.tools.facts import Facts


def _table_under(heading: str) -> list[list[str]]:
    """The manual is the one source of these facts. Its links lead nowhere from an audit."""
    section = MANUAL.read_text(encoding="utf-8").partition(f"\n## {heading}\n")[2]
    text = re.sub(r"\[([^]]+)\]\([^)]+\)", r"\1", section.partition("\n## ")[0])
    _, _, *rows = (line for line in text.splitlines() if line.startswith("|"))
    return [row.strip("| ").split(" | ") for row in rows]


def general_limits() -> list[Facts]:
    """One without `concerns` holds for any model."""
    return [
        {"kind": kind, "text": text, "concerns": re.findall("`([^`]+)`", "".join(concerns))}
        for kind, text, *concerns in _table_under("Where results can differ from Paddle's")
    ]


def errors_at_run_time() -> list[Facts]:
    return [{"where": where, "when": when} for where, when in _table_under("Errors at run time")]


def detour_facts() -> list[Facts]:
    return [
        {
            "name": name,
            "stage": module.__name__.split(".")[2],
            "roots": sorted(getattr(module, "ROOTS", ())),
            "fault": " ".join((module.__doc__ or "").split()),
        }
        for name, module in sorted(detours().items())
    ]


def traits_of(operator: Facts) -> list[str]:
    """Spell an operator in the ways that `concerns` may."""
    return [operator["op"], f"{operator.get('family', '')}/{operator['op']}"]


def concerned(limit: Facts, traits: Collection[str]) -> list[str]:
    """Return those of the traits that a general limit names."""
    found = (
        trait.rpartition("/")[2]
        for pattern in limit["concerns"]
        for trait in matching(traits, pattern)
    )
    return sorted(set(found))


def add_to_operators(facts: Facts) -> None:
    """Tell each of the general limits that name it, and of what may change its operations."""
    operators = {item["op"]: item for item in (*facts["structure"], *facts["operators"])}
    traits = [trait for item in operators.values() for trait in traits_of(item)]
    for item in (*facts["structure"], *facts["operators"]):
        emitted = set(item["emits"]["on_tensors"])
        item["_general_limits"] = []
        item["_rewrites"] = [rewrite for rewrite in facts["rewrites"] if rewrite["root"] in emitted]
        item["_detours"] = [d for d in facts["detours"] if not emitted.isdisjoint(d["roots"])]
    for limit in facts["general_limits"]:
        named = concerned(limit, traits)
        others = [item for item in limit["concerns"] if not matching(traits, item)]
        limit["concerns"] = [*named, *others]
        for op in named:
            operators[op]["_general_limits"].append(limit)
