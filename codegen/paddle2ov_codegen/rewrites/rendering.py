"""What the templates of a rewrite and of its tests are given."""

from __future__ import annotations

from typing import Any

from paddle2ov.builder.rewriting import patterns
from paddle2ov_codegen import python
from paddle2ov_codegen.rewrites.loading import Logic, Rewrite
from paddle2ov_codegen.rewrites.suites import Tests

FOLDER = "rewrites"


def module_path(rewrite: Rewrite) -> str:
    return f"{FOLDER}/{rewrite.name}.py"


def test_path(rewrite: Rewrite) -> str:
    return f"{FOLDER}/test_{rewrite.name}.py"


def roots(rewrites: list[Rewrite]) -> dict[str, str | None]:
    """Give the operation at the root of each pattern."""
    return {item.name: item.logic.match.operation if item.logic else None for item in rewrites}


def module_context(name: str, logic: Logic) -> dict[str, Any]:
    fields = vars(logic) | {"name": name, "params": logic.apply.params}
    del fields["apply"]
    arguments = python.keywords(patterns.Rewrite, fields)
    return {"arguments": arguments, "has_fixed": "Fixed(" in arguments, "apply": logic.apply.name}


def tests_context(rewrite: Rewrite, tests: Tests) -> dict[str, Any]:
    examples = [*tests.fires.values(), *tests.misses.values()]
    functions: dict[Any, str] = {}
    for name, example in (*tests.fires.items(), *tests.misses.items()):
        functions.setdefault(example.code, f"_{python.identifier(name)}_{len(functions)}")
    return {
        "name": rewrite.name,
        "tests": tests,
        "functions": functions,
        "globals": sorted({name for example in examples for name in example.code.globals}),
        "goals": list(rewrite.goals()),
    }
