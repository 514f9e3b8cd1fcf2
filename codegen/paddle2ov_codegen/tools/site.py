"""Write an audit as a static site, as JSON and as CSV."""

from __future__ import annotations

import csv
import io
import json
import math
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import jinja2

from paddle2ov.core.errors import Error
from paddle2ov.files.saving import staged
from paddle2ov_codegen.output import write_files
from paddle2ov_codegen.tools.facts import Facts

_FACTS_NAME = "audit.json"
_PAGES = ("index", "operations", "omissions")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_site(audit: Facts, folder: Path) -> None:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("paddle2ov_codegen", "templates/site"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["spelled"] = _spelled
    files = {
        f"{page}.html": templates.get_template(f"{page}.html.j2").render(audit=audit, root="")
        for page in _PAGES
    }
    operator_page = templates.get_template("operator.html.j2")
    files |= {
        _page_name(operator): operator_page.render(audit=audit, operator=operator, root="../")
        for operator in audit["operators"]
    }
    files |= {name: _csv(rows(audit)) for name, rows in _TABLES.items()}
    files[_FACTS_NAME] = json.dumps(_finite(audit), indent=1, ensure_ascii=False)
    earlier = _earlier_files(folder)
    for name in files.keys() - earlier:
        if os.path.lexists(folder / name):
            raise Error(f"cannot write the audit to {folder}: no audit wrote its {name}")
    with staged(*(folder / name for name in files)) as staging:
        write_files(staging, files)
    for page in folder.glob("ops/*.html"):
        if (name := f"ops/{page.name}") in earlier and name not in files:
            page.unlink()


def _earlier_files(folder: Path) -> set[str]:
    """Name what an earlier audit wrote here. Nothing else is ever replaced or removed."""
    if not folder.is_dir() or not any(folder.iterdir()):
        return set()
    with suppress(LookupError, OSError, RecursionError, TypeError, ValueError):
        earlier = json.loads((folder / _FACTS_NAME).read_bytes())
        if "paddle2ov" in earlier:
            pages = (f"{page}.html" for page in _PAGES)
            return {_FACTS_NAME, *_TABLES, *pages, *map(_page_name, earlier["operators"])}
    raise Error(f"cannot write the audit to {folder}: it holds other files")


def _page_name(operator: Facts) -> str:
    return f"ops/{operator['op']}.html"


def _finite(value: Any) -> Any:
    """JSON has no infinity, which some defaults are."""
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_finite, value))
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def _spelled(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_spelled(item)}" for key, item in value.items())
    if isinstance(value, list):
        return f"[{', '.join(map(_spelled, value))}]"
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
        ]


def _all_rules(operator: Facts) -> list[Facts]:
    return [
        rule
        for owner in (operator, *operator.get("macros", {}).values())
        for rule in owner["rules"]
    ]


def _rule_rows(audit: Facts) -> Iterator[list[Any]]:
    columns = ["id", "when", "let", "gives", "refuse", "tests", *["fired"] * bool(audit["model"])]
    yield ["op", *columns]
    for item in audit["operators"]:
        yield from ([item["op"], *map(rule.get, columns)] for rule in _all_rules(item))


def _ledger_rows(audit: Facts) -> Iterator[list[Any]]:
    yield ["format", "op", "kind", "reason"]
    for item in audit["left_out"]:
        yield from (
            [f, op, item["kind"], item["reason"]] for f in ("pir", "legacy") for op in item[f]
        )


_TABLES = {"operators.csv": _operator_rows, "rules.csv": _rule_rows, "left_out.csv": _ledger_rows}


def _csv(rows: Iterable[list[Any]]) -> str:
    def cell(value: Any) -> str:
        text = "; ".join(value) if isinstance(value, list) else _spelled(value or "")
        return f"'{text}" if text.startswith(_FORMULA_STARTS) else text  # spreadsheets run those

    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(cell, row) for row in rows)
    return text.getvalue()
