"""`paddle2ov spec diff`: what changed in meaning between two sets of specs, as Markdown."""

from __future__ import annotations

import io
import json
import re
import subprocess
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from paddle2ov.core.errors import SpecError
from paddle2ov_codegen.compiler import built_in_library, compile_sources, is_spec_name, read_sources
from paddle2ov_codegen.model import Library
from paddle2ov_codegen.tools.facts import Facts, rewrite_facts, spec_facts

_PROSE = ("summary",)


def diff(old: str, new: str, folder: str, own: list[Path]) -> str:
    """`old` and `new` are folders or git revisions, in which the specs lie under `folder`."""
    (before, common_before), (after, common_after) = (
        _meanings(side, folder, own) for side in (old, new)
    )
    sections = [
        *_listed("Added", {op: after[op] for op in sorted(after.keys() - before.keys())}),
        *_listed("Removed", {op: before[op] for op in sorted(before.keys() - after.keys())}),
    ]
    # A macro's change is told once, with all the operators that it reaches.
    through: dict[tuple[str, tuple[str, ...]], list[str]] = defaultdict(list)
    for op in sorted(before.keys() & after.keys()):
        was, now = dict(before[op]), dict(after[op])
        macros_was, macros_now = was.pop("macros", {}), now.pop("macros", {})
        sections += _section(f"Changed: {_code(op)}", list(_changes(was, now)))
        for name, macro in macros_now.items():
            if changes := tuple(_changes(macros_was.get(name), macro)):
                through[name, changes].append(op)
    for (name, changes), ops in sorted(through.items()):
        reach = f"- changes {', '.join(map(_code, ops))}"
        sections += _section(f"Changed through the macro {_code(name)}", [reach, *changes])
    sections += _section("Attributes of all operators", list(_changes(common_before, common_after)))
    title = f"## Specs: {_code(old)} to {_code(new)}"
    return "\n\n".join([title, *(sections or ["No change in meaning."])])


def _meanings(side: str, folder: str, own: list[Path]) -> tuple[dict[str, Facts], Facts]:
    sources = read_sources([Path(side)]) if Path(side).exists() else _sources_at(side, folder)
    is_whole = any(path.parts[-2:] == ("lib", "signatures.yaml") for path in sources)
    pack = compile_sources(
        read_sources(own) | sources, Library() if is_whole else built_in_library()
    )
    common = {
        name: {"only": item.only or "any value"} for name, item in pack.library.attributes.items()
    }
    rewrites = {f"rewrite {item.name}": rewrite_facts(item) for item in pack.rewrites}
    return {str(spec.op): spec_facts(spec) for spec in pack.specs} | rewrites, common


def _sources_at(revision: str, folder: str) -> dict[Path, str]:
    command = ["git", "archive", "--format=tar", "--end-of-options", revision, folder]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        raise SpecError(
            f"{revision} is neither a folder nor a git revision that has {folder}/"
        ) from error
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {
            Path(f"{revision}:", member.name): file.read().decode("utf-8-sig", errors="replace")
            for member in tar
            if member.isfile()
            and is_spec_name(Path(member.name))
            and (file := tar.extractfile(member))
        }


def _changes(was: Any, now: Any, path: str = "") -> Iterator[str]:
    was, now = (_keyed(value, path) for value in (was, now))
    if isinstance(was, dict) and isinstance(now, dict):
        if path.endswith(("rules", "inputs", "outputs")):  # where order has a meaning
            orders = [
                [key for key in one if key in other] for one, other in ((was, now), (now, was))
            ]
            if orders[0] != orders[1]:
                yield f"- {_code(path)} reordered: {_code(orders[0])} → {_code(orders[1])}"
        for key in {**was, **now}:
            if key not in _PROSE or path:
                yield from _changes(was.get(key), now.get(key), f"{path}.{key}".lstrip("."))
    elif was is None and now is not None:
        yield f"- {_code(path or 'macro')} added: {_code(now)}"
    elif now is None and was is not None:
        yield f"- {_code(path)} removed: {_code(was)}"
    elif _code(was) != _code(now):
        yield f"- {_code(path)}: {_code(was)} → {_code(now)}"


def _keyed(value: Any, path: str) -> Any:
    """Match `names` entries by what they spell, not by their place in the list."""
    if path != "names" or not isinstance(value, list):
        return value
    keyed: Facts = {}
    for entry in value:
        key = f"{entry['format']} {entry['op']}"
        keyed[f"{key} ({len(keyed)})" if key in keyed else key] = entry
    return keyed


def _listed(title: str, specs: dict[str, Facts]) -> list[str]:
    rows = [
        f"- {_code(op)}, as " + ", ".join(_code(f"{n['format']} {n['op']}") for n in facts["names"])
        if "names" in facts
        else f"- {_code(op)}, which gives up: {_code(facts['gives_up'])}"
        for op, facts in specs.items()
    ]
    return _section(title, rows)


def _section(title: str, rows: list[str]) -> list[str]:
    return [f"### {title}", "\n".join(rows)] if rows else []


def _code(value: Any) -> str:
    """Put a value in a code span that nothing in it can close."""
    text = " ".join(
        (value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)).split()
    )
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " * (len(fence) > 1 or not text)
    return f"{fence}{padding}{text}{padding}{fence}"
