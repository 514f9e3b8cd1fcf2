"""An audit's facts as CSV."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Iterable, Iterator
from typing import Any

from paddle2ov_codegen.tools.facts import Facts

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def spelled(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {spelled(item)}" for key, item in value.items())
    if isinstance(value, list):
        return f"[{', '.join(map(spelled, value))}]"
    return value if isinstance(value, str) else json.dumps(value)


def _operator_rows(audit: Facts) -> Iterator[list[Any]]:
    yield [
        "op",
        "family",
        "summary",
        "names",
        "inputs",
        "attrs",
        "dtype_rules",
        "operations",
        "ignored",
        "refusals",
        "limits",
        "emits",
        "emits_for_sizes",
    ]
    for item in audit["operators"]:
        parameters = item.get("inputs", {}) | item.get("attrs", {})
        yield [
            *(item[key] for key in ("op", "family", "summary")),
            [entry["id"] for entry in item["names"]],
            *(
                {name: [entry] for name, entry in item.get(key, {}).items()}
                for key in ("inputs", "attrs")
            ),
            {name: output["dtype"] for name, output in item["outputs"].items()},
            item["operations"],
            {name: entry["ignore"] for name, entry in parameters.items() if "ignore" in entry},
            [rule["refuse"] for rule in _all_rules(item) if rule["refuse"]],
            item.get("limits", []),
            *item["emits"].values(),
        ]


def _all_rules(operator: Facts) -> list[Facts]:
    return [
        rule
        for owner in (operator, *operator.get("macros", {}).values())
        for rule in owner["rules"]
    ]


def _rule_rows(audit: Facts) -> Iterator[list[Any]]:
    columns = ["id", "when", "let", "gives", "refuse", "tests", "emits", "comments"]
    columns += ["fired"] * bool(audit["model"])
    yield ["op", *columns]
    for item in audit["operators"]:
        yield from ([item["op"], *map(rule.get, columns)] for rule in _all_rules(item))


def _ledger_rows(audit: Facts) -> Iterator[list[Any]]:
    yield ["format", "op", "kind", "reason"]
    for item in audit["left_out"]:
        yield from (
            [f, op, item["kind"], item["reason"]] for f in ("pir", "legacy") for op in item[f]
        )


def _difference_rows(audit: Facts) -> Iterator[list[Any]]:
    yield ["kind", "subject", "text"]
    for limit in audit["general_limits"]:
        yield ["general limit", limit["kind"], limit["text"]]
    for item in (*audit["operators"], *audit["structure"]):
        yield from (["limit", item["op"], text] for text in item.get("limits", ()))
        for name, reason in item.get("ignored", {}).items():
            yield ["ignored", f"{item['op']}: {name}", reason]
    for name, item in audit["common_attributes"].items():
        yield ["ignored", name, item["ignore"]]
    yield from (["rewrite", item["name"], item["gives_up"]] for item in audit["rewrites"])
    yield from (["detour", item["name"], item["fault"]] for item in audit["detours"])
    yield from (["error", item["where"], item["when"]] for item in audit["errors"])


TABLES = {
    "operators.csv": _operator_rows,
    "rules.csv": _rule_rows,
    "differences.csv": _difference_rows,
    "left_out.csv": _ledger_rows,
}


def csv_text(rows: Iterable[list[Any]]) -> str:
    def cell(value: Any) -> str:
        text = "; ".join(value) if isinstance(value, list) else spelled(value or "")
        return f"'{text}" if text.startswith(_FORMULA_STARTS) else text  # spreadsheets run those

    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(cell, row) for row in rows)
    return text.getvalue()
