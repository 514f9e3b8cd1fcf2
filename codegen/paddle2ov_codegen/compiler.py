"""Load and check a set of spec files."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from paddle2ov.core.errors import SpecError
from paddle2ov_codegen.checks import check_macros, check_spec, check_together
from paddle2ov_codegen.documents import parse_document, read_text
from paddle2ov_codegen.faults import Faults
from paddle2ov_codegen.loading import build_library, build_spec
from paddle2ov_codegen.locations import SPECS
from paddle2ov_codegen.model import Library, Spec
from paddle2ov_codegen.suites import Group, build_groups


@dataclass(frozen=True)
class Pack:
    """Specs that passed every check."""

    specs: list[Spec]
    library: Library
    tests: dict[Spec, list[Group]]


def is_spec_name(path: Path) -> bool:
    """macOS and editors leave hidden files, such as ._gap.yaml, beside the real ones."""
    return path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(("._", ".#"))


def spec_files(paths: Iterable[Path]) -> list[Path]:
    files: list[Path] = []
    for path in paths:
        found = sorted(filter(is_spec_name, path.rglob("*"))) if path.is_dir() else [path]
        if not path.exists() or not found:
            raise SpecError(
                f"{path} {'holds no .yaml files' if path.exists() else 'does not exist'}"
            )
        files += found
    return list(dict.fromkeys(file.resolve() for file in files))


def read_sources(paths: Iterable[Path]) -> dict[Path, str]:
    return {file: read_text(file) for file in spec_files(paths)}


def compile_sources(
    sources: Mapping[Path, str], beneath: Library, faults: Faults | None = None
) -> Pack:
    """Raise `SpecFaults` with every fault found, unless the caller gathers more in `faults`."""
    found = faults or Faults()
    documents = list(
        filter(None, (parse_document(path, text, found) for path, text in sources.items()))
    )
    library = build_library([item for item in documents if "op" not in item], beneath, found)
    own_macros = [
        macro for name, macro in library.macros.items() if macro is not beneath.macros.get(name)
    ]
    check_macros(own_macros, library.macros, found)
    built = [build_spec(item, library, found) for item in documents if "op" in item]
    specs = sorted(filter(None, built), key=lambda spec: spec.op)
    for spec in specs:
        check_spec(spec, library.macros, found)
    check_together(specs, library.ledger, found)
    pack = Pack(specs, library, {spec: build_groups(spec, found) for spec in specs})
    if faults is None:
        found.raise_any()
    return pack


@cache
def built_in_library() -> Library:
    return compile_sources(read_sources([SPECS / "lib"]), Library()).library


def compile_paths(paths: Iterable[Path]) -> Pack:
    """Compile some specs, which may use the built-in macros and signatures."""
    return compile_sources(read_sources(paths), built_in_library())


def compile_tree(root: Path) -> Pack:
    """Compile a whole specs/ folder, which is held to the project's conventions as well."""
    faults = Faults()
    pack = compile_sources(read_sources([root]), Library(), faults)
    for spec in pack.specs:
        if spec.path.stem != spec.op:
            faults.add(spec.op.position, f"the spec of `{spec.op}` belongs in {spec.op}.yaml")
        if spec.tests is None:
            faults.add(spec.op.position, "`tests` is missing")
    if not faults.found:  # a spec that did not load may be the one user
        used = {macro for spec in pack.specs for macro in spec.mapping.macros()}
        for macro in set(pack.library.macros.values()) - used:
            faults.add(macro.name.position, f"`{macro.name}` is never used")
    faults.raise_any()
    return pack
