"""`paddle2ov.convert`."""

from __future__ import annotations

import logging
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

import openvino as ov

from paddle2ov import packs
from paddle2ov.lowering import lower
from paddle2ov.readers import Source, read_program

Specs: TypeAlias = Source | Sequence[Source] | None

_LOG = logging.getLogger("paddle2ov")


def convert(source: Source, *, specs: Specs = None, int8: bool = False) -> ov.Model:
    """Convert a Paddle model, given as its folder, its graph file or their common prefix.

    `specs` names folders or files of your own operator specs. `int8` lets a quantized model compute
    in 8 bits, which can saturate on a CPU without VNNI. The result reads its weights from the
    mapped .pdiparams file, which must not be rewritten while the model is in use.
    """
    registry = registry_with(specs)
    return lower(read_program(source), registry, ["int8"] * int8).require_model()


def spec_paths(specs: Specs) -> list[Path]:
    return list(map(Path, [specs] if isinstance(specs, str | os.PathLike) else specs or []))


def registry_with(specs: Specs) -> packs.Registry:
    """Return the installed packs, behind one compiled now from `specs`."""
    installed = packs.installed()
    if not specs:
        return installed
    # The compiler's imports take longer than most conversions.
    from paddle2ov_codegen.compiler import compile_paths
    from paddle2ov_codegen.live import import_pack

    pack = compile_paths(spec_paths(specs))
    for spec in pack.specs:
        found = (installed.find(names.format, names.op) for names in spec.names)
        for op in sorted({translator.op for translator in found if translator}):
            _LOG.warning("%s replaces the built-in spec of %s", spec.path, op)
    return packs.Registry([import_pack(pack), *installed.packs])
