"""The groups of test cases that the specs declare, read from the generated tests."""

from __future__ import annotations

import runpy
from functools import cache
from pathlib import Path

from paddle2ov.testing import Group

_TESTS = Path(__file__).parents[2] / "generated" / "tests"


@cache
def names() -> list[str]:
    paths = sorted(_TESTS.glob("*/test_*.py"))
    return [f"{path.parent.name}/{path.stem.removeprefix('test_')}" for path in paths]


@cache
def groups(name: str) -> dict[str, Group]:
    folder, op = name.split("/")
    suite = runpy.run_path(str(_TESTS / folder / f"test_{op}.py"))["SUITE"]
    return {group.name: group for group in suite.groups}
