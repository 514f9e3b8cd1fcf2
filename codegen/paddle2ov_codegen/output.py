"""Keep generated/ in step with specs/."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path

from paddle2ov_codegen.compiler import compile_tree
from paddle2ov_codegen.reach import RECORD_NAME
from paddle2ov_codegen.rendering import render_tests, render_translators

PACKAGE = "paddle2ov_ops"
_RUFF_TASKS = (["check", "--select=I", "--fix"], ["format"])
_RUFF_OPTIONS = [
    *("--isolated", "--no-cache", "--quiet", "--line-length=100"),
    f"--config=lint.isort.known-first-party=['paddle2ov', '{PACKAGE}']",
]


def write_files(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


def expected_files(specs: Path) -> dict[str, str]:
    pack = compile_tree(specs)
    translators = render_translators(pack, specs.resolve())
    files = {f"{PACKAGE}/{name}": text for name, text in translators.items()}
    files |= {f"tests/{name}": text for name, text in render_tests(pack, PACKAGE).items()}
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), files)
        for task in _RUFF_TASKS:
            subprocess.run(
                [sys.executable, "-m", "ruff", *task, *_RUFF_OPTIONS, folder], check=True
            )
        return _read_files(Path(folder))


def _read_files(folder: Path) -> dict[str, str]:
    return {
        path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8", errors="replace")
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts and path.name != RECORD_NAME
    }


def differences(expected: dict[str, str], folder: Path) -> dict[str, str]:
    """Say of each file that is not as expected whether it is stale, missing or orphaned."""
    present = _read_files(folder)
    return {
        name: "missing" if name not in present else "stale" if name in expected else "orphaned"
        for name in sorted({*expected, *present})
        if expected.get(name) != present.get(name)
    }


def update(expected: dict[str, str], folder: Path) -> dict[str, str]:
    """Touch only the files that differ, and return what was wrong with each."""
    found = differences(expected, folder)
    write_files(folder, {name: expected[name] for name in found if name in expected})
    for name in found.keys() - expected.keys():
        (folder / name).unlink()
    return found
