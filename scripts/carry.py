"""Write the migration of spec format version 1: the released definitions that have since changed.

python -m scripts.carry
"""

from __future__ import annotations

import hashlib
import io
import json
import subprocess
import tarfile
import textwrap
from collections.abc import Iterable
from typing import Any

from paddle2ov_codegen.locations import MIGRATIONS, SPECS
from paddle2ov_codegen.tools.definitions import Definition, as_library, definitions_in
from paddle2ov_codegen.tools.macros import built_in_definitions, public_names

LAST_RELEASE = "6b5ea7b"  # of version 1
PINS = SPECS.parent / "tests/compiler/released/version_1.json"
# `with_rank` dropped every dimension of 1 from a tensor that had the rank already.
_MENDED = (
    "result: Squeeze(x, range(rank, x.rank))",
    "result: Squeeze(x, range(rank, x.rank)) if x.rank > rank else x",
)
_HEAD = """\
version: 1
# Files of version 1 could name every built-in macro and signature. This file keeps those that have
# changed or gone since, as they were released. Written by `python -m scripts.carry`; do not edit.
"""


def fingerprint(definition: Definition) -> str:
    """Tell definitions apart by meaning, and not by layout, comments or summaries."""
    return hashlib.sha256(repr(_meaning(definition.body)).encode()).hexdigest()[:12]


def _meaning(value: Any) -> Any:
    if isinstance(value, dict):
        return [(key, _meaning(item)) for key, item in value.items() if key != "summary"]
    return list(map(_meaning, value)) if isinstance(value, list) else "".join(value.split())


def _released() -> Iterable[str]:
    command = ["git", "archive", LAST_RELEASE, "specs/lib"]
    archive = subprocess.run(command, capture_output=True, check=True, cwd=SPECS.parent).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        texts = [file.read().decode() for member in tar if (file := tar.extractfile(member))]
    return [text.replace(*_MENDED) for text in texts]


def changed(released: dict[str, Definition]) -> set[str]:
    """What uses a changed definition has changed too. Public ones keep their meaning."""
    now, stable = built_in_definitions(), public_names()
    found = {
        name
        for name, was in released.items()
        if name not in stable and (name not in now or fingerprint(now[name]) != fingerprint(was))
    }
    while users := {name for name, was in released.items() if was.uses & found} - found - stable:
        found |= users
    return found


def main() -> None:
    released = definitions_in(_released())
    carried = changed(released)
    names = textwrap.fill(
        f"[{', '.join(sorted(released))}]", 100, initial_indent=" " * 4, subsequent_indent=" " * 4
    )
    text = f"{_HEAD}public:\n  All:\n{names}\n" + as_library(
        definition for name, definition in released.items() if name in carried
    )
    (MIGRATIONS / "version_1.yaml").write_text(text, "utf-8")
    pins = {name: fingerprint(released[name]) for name in sorted(released)}
    PINS.write_text(json.dumps(pins, indent=0) + "\n", "utf-8")
    print(f"carried {len(carried)} of {len(released)} definitions")


if __name__ == "__main__":
    main()
