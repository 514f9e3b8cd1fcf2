"""Bring the operators of a branch or a loop out into the open, where Paddle can show each."""

from __future__ import annotations

from dataclasses import replace

from paddle2ov.core.dtypes import REALS
from paddle2ov.core.errors import Error
from paddle2ov.core.program import (
    ArrayAccess,
    ArrayAction,
    Block,
    Format,
    If,
    Operator,
    Program,
    Variable,
    While,
)
from paddle2ov.preparation.options import Options
from paddle2ov.preparation.sites import sites
from paddle2ov.readers.legacy import read_legacy
from paddle2ov.readers.pir import read_pir
from paddle2ov.verification.dataflow import operator_of, reads, statements, writes
from paddle2ov.verification.deployment import Deployment
from paddle2ov.verification.oracle import Oracle
from paddle2ov.verification.reference import EDITS, Reference

_READERS = {Format.pir: read_pir, Format.legacy: read_legacy}


def opened(deployment: Deployment, region: If | While, side: int) -> tuple[Oracle, set[Operator]]:
    """Return a model that ends in a region's body, and that body's operators in it.

    A loop's body comes twice, since its first state is often zero, which hides a fault.
    """
    program = deployment.program
    body = region.body if isinstance(region, While) else (region.then, region.otherwise)[side]
    is_plain = not any(isinstance(item, If | While) for item in body)
    passes = 2 if isinstance(region, While) and is_plain else 1
    originals = _operators(body) * passes
    if not originals:
        raise Error("the region has no operators")
    flat = _read(
        program, EDITS[program.format].ending_in_body(program, region.origin, side, passes)
    )
    inlined = _operators(flat.body)[-len(originals) :]
    if [item.type for item in inlined] != [item.type for item in originals]:
        raise Error("the region is spread over several blocks of the file")
    read = {variable for item in statements(program.body) for variable in reads(item)}
    dead = {item for item in statements(body) if isinstance(item, Operator)}
    dead -= {firing.operator for firing in deployment.conversion.lowered.firings}
    needed: set[Variable] = set()
    for new, old in zip(inlined, originals, strict=True):
        new.index = old.index
        if old not in dead and any(old.inputs.values()):
            pairs = zip(writes(new), writes(old), strict=True)
            needed.update(mine for mine, theirs in pairs if theirs in read or old.in_place)
    outputs = dict.fromkeys(
        site.variable
        for site in sites(flat)
        if site.variable in needed and site.variable.dtype in REALS
    )
    shapes = deployment.shapes(deployment.ports[0])
    ended = replace(flat, outputs=[(f"result_{n}", item) for n, item in enumerate(outputs)])
    options = Options(
        input={name: shapes[name] for name in flat.inputs if name in shapes},
        rewrites=deployment.options.rewrites,
        tune=deployment.options.tune,
        runs_on=deployment.options.runs_on,
    )
    converted = Deployment(
        ended, options, deployment.settings.in_f32(), registry=deployment.conversion.registry
    )
    return Oracle(converted, Reference(flat)), set(inlined)


def _read(program: Program, content: bytes) -> Program:
    derived = _READERS[program.format](program.path, content)
    weights = {variable.name: array for variable, array in program.weights.items()}
    return replace(
        derived, content=content, weights={item: weights[item.name] for item in derived.parameters}
    )


def _operators(block: Block) -> list[Operator]:
    """A legacy file has no operator that creates an array, so those are left out."""
    return [
        operator
        for item in statements(block)
        if not (isinstance(item, ArrayAccess) and item.action is ArrayAction.create)
        if (operator := operator_of(item))
    ]
