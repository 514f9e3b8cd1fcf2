"""Write small model files in either format without Paddle, so that tests can shape every byte."""

import json
import struct
from pathlib import Path

import numpy as np

from paddle2ov.core.dtypes import BY_NUMPY, DType
from paddle2ov.readers.messages import ProgramMessage, TensorTypeMessage

EXAMPLE = Path(__file__).parents[1] / "examples" / "shapes"


def record(array):
    described = TensorTypeMessage(dtype=BY_NUMPY[array.dtype].code, dims=array.shape)
    head = described.SerializeToString()
    return struct.pack("<IQIi", 0, 0, 0, len(head)) + head + array.tobytes()


class _Model:
    def __init__(self):
        self.weights = {}

    def save(self, folder, stem="model"):
        folder.mkdir(parents=True, exist_ok=True)
        if self.weights:
            records = (record(self.weights[name]) for name in sorted(self.weights))
            (folder / f"{stem}.pdiparams").write_bytes(b"".join(records))
        path = folder / f"{stem}{self.suffix}"
        path.write_bytes(self.serialized())
        return path


class Pir(_Model):
    suffix = ".json"

    def __init__(self, version=4):
        super().__init__()
        self.version, self.ops, self.count = version, [], 0

    def _result(self, dtype, dims):
        self.count += 1
        recorded = [{"#": f"0.t_{dtype}"}, list(dims), "NCHW", [], 0]
        return {"%": self.count, "TT": {"#": "0.t_dtensor", "D": recorded}}

    def op(self, kind, *operands, dtype="f32", dims=(-1,), results=1, **attrs):
        self.ops.append(
            {
                "#": kind if "." in kind else f"1.{kind}",
                "I": [{"%": operand} for operand in operands],
                "O": [self._result(dtype, dims) for _ in range(results)],
                "A": [{"N": key, "AT": _pir_attribute(value)} for key, value in attrs.items()],
            }
        )
        return self.count if results == 1 else range(self.count - results + 1, self.count + 1)

    def input(self, name, dims=(-1,), dtype="f32"):
        return self.op("data", dtype=dtype, dims=dims, name=name)

    def weight(self, name, array):
        self.weights[name] = array
        result = self._result(BY_NUMPY[array.dtype].name, array.shape)
        self.ops.append({"#": "p", "A": [0, 1, 1, name], "O": result, "OA": [1, 0, 1]})
        return self.count

    def outputs(self, **values):
        for column, (name, value) in enumerate(values.items()):
            self.op("fetch", value, name=name, col=column)
        return self

    def serialized(self):
        block = {"#": "block_0", "args": [], "ops": self.ops}
        document = {
            "base_code": {"magic": "pir", "version": self.version, "trainable": True},
            "program": {"regions": [{"#": "region_0", "blocks": [block]}]},
        }
        return json.dumps(document).encode()


def _pir_attribute(value):
    if isinstance(value, list):
        return {"#": "0.a_array", "D": list(map(_pir_attribute, value))}
    if isinstance(value, float) and np.isinf(value):
        return {"#": "0.a_f64", "VD": "INF" if value > 0 else "-INF"}
    kind = {bool: "bool", int: "i32", float: "f32", str: "str"}[type(value)]
    return {"#": f"0.a_{kind}", "D": value}


class Legacy(_Model):
    suffix = ".pdmodel"

    def __init__(self, version=2006002):
        super().__init__()
        self.message = ProgramMessage()
        self.message.version.number = version
        self.block = self.message.blocks.add(index=0, parent=-1)

    def variable(self, name, dims=(-1,), dtype="f32", persistable=False, lod_level=0):
        declared = self.block.variables.add(name=name, persistable=persistable)
        declared.type.kind = 7
        declared.type.tensor.type.dtype = DType[dtype].code
        declared.type.tensor.type.dims.extend(dims)
        declared.type.tensor.lod_level = lod_level
        return name

    def op(self, kind, inputs, outputs, **attrs):
        op = self.block.operators.add(type=kind)
        for slots, names in ((op.inputs, inputs), (op.outputs, outputs)):
            for slot, name in names.items():
                slots.add(name=slot, variables=[name])
        for key, value in attrs.items():
            code, field = {
                int: (0, "int"),
                float: (1, "float"),
                bool: (6, "bool"),
                bytes: (2, "string"),
                list: (3, "ints"),
            }[type(value)]
            op.attrs.add(name=key, kind=code, **{field: value})

    def input(self, name, dims=(-1,), column=0, **declaration):
        self.op(
            "feed", {"X": "feed"}, {"Out": self.variable(name, dims, **declaration)}, col=column
        )

    def weight(self, name, array):
        self.weights[name] = array
        return self.variable(name, array.shape, BY_NUMPY[array.dtype].name, persistable=True)

    def outputs(self, *names):
        for column, name in enumerate(names):
            self.op("fetch", {"X": name}, {"Out": "fetch"}, col=column)
        return self

    def serialized(self):
        return self.message.SerializeToString()


def biased(bias=(1, 2, 3)):
    """y = relu(x + bias), for x of shape [?, 3]."""
    model = Pir()
    total = model.op("add", model.input("x", (-1, 3)), model.weight("bias", np.float32(bias)))
    return model.outputs(y=model.op("relu", total))
