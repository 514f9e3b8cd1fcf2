"""Summarize a model: what it is, what it holds, and what stands in the way of converting it."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict
from typing import Any

from paddle2ov.core.dtypes import DType
from paddle2ov.core.ports import ports_of
from paddle2ov.core.program import Dims, Program
from paddle2ov.lowering import Lowered
from paddle2ov.preparation.sites import sites

_ENDS = ("data", "feed", "fetch")


def summarize(lowered: Lowered) -> dict[str, Any]:
    """Return plain data, fit for JSON."""
    program = lowered.program
    if lowered.model is None:  # the recorded types are sometimes wrong, but all there is
        inputs, outputs = (
            [_port(name, variable.dtype, variable.dims) for name, variable in ends]
            for ends in (program.inputs.items(), program.outputs)
        )
    else:
        inputs, outputs = (
            [_port(port.name, port.dtype, port.dims) for port in ports_of(ends)]
            for ends in (lowered.model.inputs, lowered.model.outputs)
        )
    counts = Counter(
        operator.type for operator in program.operators() if operator.type not in _ENDS
    )
    return {
        "file": str(program.path),
        "format": program.format.value,
        "release": program.release and "{}.{}".format(*program.release),
        "weights": {
            "count": len(program.weights),
            "bytes": sum(array.nbytes for array in program.weights.values()),
        },
        "inputs": inputs,
        "outputs": outputs,
        "operators": dict(sorted(counts.items())),
        "rewrites": lowered.rewrites,
        "unsupported": list(map(asdict, lowered.unsupported)),
    }


def _port(name: str, dtype: DType | None, dims: Dims | None) -> dict[str, Any]:
    return {"name": name, "dtype": dtype and dtype.name, "shape": dims}


def list_tensors(program: Program) -> list[dict[str, Any]]:
    """List the inner tensors, with the types that the file records."""
    named = {
        site.variable.name: site for site in sites(program) if site.variable not in program.weights
    }
    return [
        _port(name, site.variable.dtype, site.variable.dims)
        | {"op": site.operator.type, "layer": site.operator.layer}
        for name, site in named.items()
    ]
