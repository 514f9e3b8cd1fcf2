"""Load and check a set of spec files."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from paddle2ov.core.errors import SpecError
from paddle2ov_codegen.checks import check_macros, check_spec, check_together
from paddle2ov_codegen.documents import parse_document, read_text
from paddle2ov_codegen.faults import Faults
from paddle2ov_codegen.loading import build_library, build_spec, version_of
from paddle2ov_codegen.located import Entries
from paddle2ov_codegen.locations import MIGRATIONS, SPECS
from paddle2ov_codegen.model import Library, Macro, Spec, Visible
from paddle2ov_codegen.rewrites.loading import Rewrite, build_rewrites
from paddle2ov_codegen.schema import FORMAT_VERSION
from paddle2ov_codegen.slips import slips_in
from paddle2ov_codegen.suites import Group, build_groups

_LOG = logging.getLogger("paddle2ov")


@dataclass(frozen=True)
class Pack:
    """Specs that passed every check."""

    specs: list[Spec]
    library: Library
    tests: dict[Spec, list[Group]]
    rewrites: list[Rewrite] = field(default_factory=list)

    def used_macros(self) -> set[Macro]:
        by_specs = {macro for spec in self.specs for macro in spec.mapping.macros()}
        return by_specs.union(*(rewrite.macros() for rewrite in self.rewrites))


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
    library = build_library(documents, beneath, found)
    own_macros = [
        macro for name, macro in library.macros.items() if macro is not beneath.macros.get(name)
    ]
    check_macros(own_macros, library, found)
    built = [build_spec(item, library, found) for item in documents if "op" in item]
    specs = sorted(filter(None, built), key=lambda spec: spec.op)
    for spec in specs:
        check_spec(spec, library, found)
    check_together(specs, library.ledger, found)
    rewrites = build_rewrites([item for item in documents if "rewrite" in item], library, found)
    pack = Pack(specs, library, {spec: build_groups(spec, found) for spec in specs}, rewrites)
    if faults is None:
        found.raise_any()
    return pack


class _BuiltIn(Library):
    """Users' files see only what their version of the format makes public."""

    def offered_to(self, document: Entries) -> tuple[Library, Visible]:
        if document.position.path.is_relative_to(SPECS):
            return super().offered_to(document)
        return offer_of(version_of(document))


@cache
def _whole_library() -> Library:
    return compile_sources(read_sources([SPECS / "lib"]), Library()).library


@cache
def built_in_library() -> Library:
    return _BuiltIn(**vars(_whole_library()))


@cache
def offer_of(version: int) -> tuple[Library, Visible]:
    """An earlier version's migration holds what has changed since, and lists all that it offers."""
    library = _whole_library()
    if version < FORMAT_VERSION:
        migration = read_sources([MIGRATIONS / f"version_{version}.yaml"])
        library = compile_sources(migration, library).library
    public = {name for names in library.public.values() for name in names}
    return library, Visible(
        {name: macro for name, macro in library.macros.items() if name in public},
        {name: entry for name, entry in library.signatures.items() if name in public},
        frozenset({*library.macros, *library.signatures} - public),
    )


def compile_paths(paths: Iterable[Path], strict: bool = False) -> Pack:
    """Compile some specs, which may use the built-in macros and signatures.

    Files of version 1 were released before slips were looked for, so only `strict` refuses theirs.
    """
    faults = Faults()
    pack = compile_sources(read_sources(paths), built_in_library(), faults)
    _look_for_slips(pack, strict, faults)
    faults.raise_any()
    return pack


def _look_for_slips(pack: Pack, strict: bool, faults: Faults) -> None:
    if faults.found:  # inference needs every name to be defined
        return
    macros = [m for m in pack.library.macros.values() if m.name.position.path in pack.library.files]
    for logic in filter(None, (rewrite.logic for rewrite in pack.rewrites)):
        macros += [logic.apply, *logic.macros]
    for fault, version in sorted(set(slips_in(macros, pack.tests))):
        if strict or version > 1:
            faults.found.append(fault)
        else:
            _LOG.warning("%s: %s", fault.position, fault.message)


def compile_tree(root: Path) -> Pack:
    """Compile a whole specs/ folder, which is held to the project's conventions as well."""
    faults = Faults()
    pack = compile_sources(read_sources([root]), Library(), faults)
    _look_for_slips(pack, True, faults)
    for spec in pack.specs:
        if spec.path.stem != spec.op:
            faults.add(spec.op.position, f"the spec of `{spec.op}` belongs in {spec.op}.yaml")
        if spec.mapping.version != FORMAT_VERSION:
            faults.add(spec.op.position, f"a built-in spec starts with `version: {FORMAT_VERSION}`")
        if spec.tests is None:
            faults.add(spec.op.position, "`tests` is missing")
    for rewrite in pack.rewrites:
        if rewrite.path.stem != rewrite.name:
            faults.add(rewrite.name.position, f"this rewrite belongs in {rewrite.name}.yaml")
        if rewrite.tests is None:
            faults.add(rewrite.name.position, "`tests` is missing")
    if not faults.found:  # a spec that did not load may be the one user
        library = pack.library
        for name in (name for names in library.public.values() for name in names):
            if name not in library.macros | library.signatures:
                faults.add(name.position, f"`{name}` is public, so it must stay defined")
        for macro in set(pack.library.macros.values()) - pack.used_macros():
            faults.add(macro.name.position, f"`{macro.name}` is never used")
    faults.raise_any()
    return pack
