"""`paddle2ov spec show`."""

from __future__ import annotations

from pathlib import Path

from paddle2ov.core.errors import SpecError
from paddle2ov.lowering import packs
from paddle2ov_codegen.compiler import compile_paths
from paddle2ov_codegen.faults import near_miss
from paddle2ov_codegen.locations import SPECS
from paddle2ov_codegen.model import Spec
from paddle2ov_codegen.rewrites.loading import Rewrite
from paddle2ov_codegen.tools.facts import rewrite_facts, spec_facts
from paddle2ov_codegen.tools.yaml_text import section

_FORMATS = ("pir", "legacy")


def show(name: str, own: list[Path]) -> str:
    """Spell every spec and rewrite that has this name: legacy `sum` is not PIR's."""
    specs = _named(name, own) or _named(name.removesuffix("_"), own)
    found = [(spec.path, spec_facts(spec)) for spec in specs]
    found += [(rewrite.path, rewrite_facts(rewrite)) for rewrite in _rewrites(name, own)[:1]]
    if not found:
        raise SpecError(_why_not(name))
    return "---\n".join(
        f"# {path.parent.name}/{path.name}\n"
        + "".join(section(key, value) for key, value in facts.items())
        for path, facts in found
    )


def _rewrites(name: str, own: list[Path]) -> list[Rewrite]:
    built_in = [path for path in SPECS.glob("rewrites/*.yaml") if path.stem == name]
    compiled = (compile_paths(paths) for paths in (own, built_in) if paths)
    return [rewrite for pack in compiled for rewrite in pack.rewrites if rewrite.name == name]


def _named(name: str, own: list[Path]) -> list[Spec]:
    def matching(paths: list[Path]) -> list[Spec]:
        specs = compile_paths(paths).specs if paths else []
        return [spec for spec in specs if name in (spec.op, *(names.op for names in spec.names))]

    # The index finds the few built-in files that are worth compiling.
    translators = (packs.installed().find(format, name) for format in _FORMATS)
    stems = {name, *(translator.op for translator in translators if translator)}
    return matching(own) or matching(
        [path for path in SPECS.glob("ops/*/*.yaml") if path.stem in stems]
    )


def _why_not(name: str) -> str:
    registry = packs.installed()
    for format in _FORMATS:
        if reason := registry.why_left_out(format, name):
            return f"{name} is left out: {reason}"
    known = {op for pack in registry.packs for format in _FORMATS for op in pack.INDEX[format]}
    return f"no spec maps `{name}`{near_miss(name, [*known, *registry.rewrites])}"
