"""`paddle2ov spec macros`."""

from __future__ import annotations

import textwrap

from paddle2ov.core.errors import SpecError
from paddle2ov_codegen.compiler import built_in_library
from paddle2ov_codegen.faults import near_miss
from paddle2ov_codegen.locations import SPECS
from paddle2ov_codegen.schema import FORMAT_VERSION
from paddle2ov_codegen.tools.definitions import Definition, as_library, definitions_in

_WIDTH = 96


def built_in_definitions() -> dict[str, Definition]:
    return definitions_in(path.read_text("utf-8") for path in sorted(SPECS.glob("lib/*.yaml")))


def public_names() -> set[str]:
    return {name for names in built_in_library().public.values() for name in names}


def listing() -> str:
    """Document what is public, by topic."""
    library, topics = built_in_library(), []
    for topic, names in library.public.items():
        lines = [topic]
        for name in names:
            if macro := library.macros.get(name):
                head, summary = f"{name}({', '.join(macro.params)})", macro.summary
            else:
                head, summary = f"extends: {name}", library.signatures[name]["summary"]
            lines += [f"  {head}", textwrap.indent(textwrap.fill(summary, _WIDTH - 6), " " * 6)]
        topics.append("\n".join(lines) + "\n")
    return "\n".join(topics)


def copy_of(names: list[str]) -> str:
    """Spell some definitions, with the internal ones that they use, as a file that stands alone."""
    definitions = built_in_definitions()
    for name in names:
        if name not in definitions:
            hint = near_miss(name, definitions)
            raise SpecError(f"no built-in macro or signature is `{name}`{hint}")
    internal, wanted = definitions.keys() - public_names(), list(names)
    for name in wanted:
        wanted += (definitions[name].uses & internal).difference(wanted)
    copied = (definition for name, definition in definitions.items() if name in wanted)
    return f"version: {FORMAT_VERSION}\n{as_library(copied)}"
