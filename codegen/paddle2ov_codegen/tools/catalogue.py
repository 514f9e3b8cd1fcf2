"""The specs in force: the built-in ones, and over them a user's."""

from __future__ import annotations

from pathlib import Path

from paddle2ov_codegen.compiler import Pack, compile_paths, compile_tree
from paddle2ov_codegen.locations import SPECS


def specs_in_force(own: list[Path]) -> Pack:
    built_in = compile_tree(SPECS)
    if not own:
        return built_in
    added = compile_paths(own)
    replaced = {spec.op for spec in added.specs}
    specs = [*added.specs, *(spec for spec in built_in.specs if spec.op not in replaced)]
    rewrites = {item.name: item for item in (*built_in.rewrites, *added.rewrites)}
    return Pack(specs, built_in.library, built_in.tests | added.tests, [*rewrites.values()])
