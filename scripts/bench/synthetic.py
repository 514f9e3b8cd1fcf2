"""Write a model of any size in both formats, which Paddle would take minutes to export."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from paddle2ov.core.dtypes import DType
from paddle2ov.core.program import Variable
from paddle2ov.readers.messages import ProgramMessage
from paddle2ov.readers.weights import write_weights

Step: TypeAlias = tuple[str, list[str], str]  # a PIR operator, what it reads and what it writes
Shapes: TypeAlias = dict[str, list[int]]

_LEGACY_NAMES = {"matmul": "matmul_v2", "add": "elementwise_add", "relu": "relu"}
_LEGACY_ATTRIBUTES = {
    "add": [{"name": "axis", "kind": 0, "int": -1}],
    **{end: [{"name": "col", "kind": 0, "int": 0}] for end in ("feed", "fetch")},
}
_TENSOR, _FEED_HOLDER, _FETCH_HOLDER = 7, 9, 10


def dense_chain(folder: Path, layers: int, width: int) -> dict[str, Path]:
    """Each layer is a product, a bias and a ReLU. Return the graph file of each format."""
    weights: Shapes = {}
    steps: list[Step] = []
    for i in range(layers):
        weights |= {f"w{i}": [width, width], f"b{i}": [width]}
        steps += [
            ("matmul", [f"x{i}", f"w{i}"], f"product{i}"),
            ("add", [f"product{i}", f"b{i}"], f"sum{i}"),
            ("relu", [f"sum{i}"], f"x{i + 1}"),
        ]
    folder.mkdir()
    graphs = {"legacy": folder / "model.pdmodel", "pir": folder / "model.json"}
    graphs["legacy"].write_bytes(_legacy(steps, weights, [-1, width]))
    graphs["pir"].write_text(json.dumps(_pir(steps, weights, [-1, width])))
    # Equal weights would be saved only once.
    generator = np.random.default_rng(0)
    arrays = {Variable(name): generator.random(dims, np.float32) for name, dims in weights.items()}
    write_weights(folder / "model.pdiparams", arrays)
    return graphs


def _legacy(steps: list[Step], weights: Shapes, dims: list[int]) -> bytes:
    message = ProgramMessage(version={"number": 2_006_002})
    block = message.blocks.add(index=0, parent=-1)
    for name, holder in (("feed", _FEED_HOLDER), ("fetch", _FETCH_HOLDER)):
        block.variables.add(name=name, type={"kind": holder}, persistable=True)
    for name in ["x0", *weights, *(result for _, _, result in steps)]:
        tensor = {"type": {"dtype": DType.f32.code, "dims": weights.get(name, dims)}}
        declared = {"kind": _TENSOR, "tensor": tensor}
        block.variables.add(name=name, type=declared, persistable=name in weights)
    ends = ("feed", ["feed"], "x0"), ("fetch", [steps[-1][2]], "fetch")
    for kind, operands, result in (ends[0], *steps, ends[1]):
        block.operators.add(
            type=_LEGACY_NAMES.get(kind, kind),
            inputs=[{"name": "XY"[i], "variables": [name]} for i, name in enumerate(operands)],
            outputs=[{"name": "Out", "variables": [result]}],
            attrs=_LEGACY_ATTRIBUTES.get(kind, []),
        )
    return bytes(message.SerializeToString())


def _pir(steps: list[Step], weights: Shapes, dims: list[int]) -> dict[str, Any]:
    ids: dict[str, int] = {}

    def result(name: str) -> dict[str, Any]:
        recorded = [{"#": "0.t_f32"}, weights.get(name, dims), "NCHW", [], 0]
        return {"%": ids.setdefault(name, len(ids) + 1), "TT": {"#": "0.t_dtensor", "D": recorded}}

    def op(kind: str, operands: list[str], output: str, **attrs: Any) -> dict[str, Any]:
        return {
            "#": f"1.{kind}",
            "A": [{"N": name, "AT": {"#": "", "D": value}} for name, value in attrs.items()],
            "I": [{"%": ids[name]} for name in operands],
            "O": [result(output)],
        }

    ops = [
        *({"#": "p", "A": [0, 1, 1, name], "O": result(name)} for name in weights),
        op("data", [], "x0", name="x0"),
        *(op(*step) for step in steps),
        op("fetch", [steps[-1][2]], "y", name="y", col=0),
    ]
    program = {"regions": [{"blocks": [{"ops": ops}]}]}
    return {"base_code": {"magic": "pir", "version": 4}, "program": program}
