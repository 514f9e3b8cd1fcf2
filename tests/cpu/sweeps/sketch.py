"""Small graphs of opset operations, each beside its value computed one operation at a time.

A pattern describes what a pass of the plugin looks for. The sketch bends it at random places,
which are numbered, so that a failure can be rebuilt with fewer bends.
"""

import random
from dataclasses import dataclass
from functools import partial, partialmethod

import numpy as np
import openvino as ov
from openvino.utils.node_factory import NodeFactory

CORE = ov.Core()
CONFIG = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
END = np.iinfo(np.int64).max
_OPSETS = {"MaxPool": 1, "AvgPool": 1, "ShuffleChannels": 1}  # as the specs emit them
_FACTORIES = {opset: NodeFactory(f"opset{opset}").factory for opset in (1, 15)}
_SIBLINGS = (
    ("Add", "Subtract", "Multiply", "Divide", "Maximum", "Minimum"),
    ("ReduceMean", "ReduceSum", "ReduceMax", "ReduceMin", "ReduceL2", "ReduceL1"),
    ("Relu", "Sigmoid", "Tanh", "Abs", "Negative"),
)
_BINARY = (*_SIBLINGS[0], "Power")


class Unfit(Exception):
    """The bends made a graph that is invalid, or has no finite value."""


@dataclass(eq=False)
class Value:
    sketch: "Sketch"
    port: ov.Output
    array: np.ndarray
    name: str

    @property
    def shape(self):
        return list(self.array.shape)

    @property
    def rank(self):
        return self.array.ndim

    def _with(self, name, other):
        return self.sketch.op(name, self, other)

    def _after(self, name, other):
        return self.sketch.op(name, other, self)

    __array_ufunc__ = None
    __add__, __radd__ = partialmethod(_with, "Add"), partialmethod(_after, "Add")
    __sub__, __rsub__ = partialmethod(_with, "Subtract"), partialmethod(_after, "Subtract")
    __mul__, __rmul__ = partialmethod(_with, "Multiply"), partialmethod(_after, "Multiply")
    __truediv__, __rtruediv__ = partialmethod(_with, "Divide"), partialmethod(_after, "Divide")
    __pow__ = partialmethod(_with, "Power")

    def __neg__(self):
        return self.sketch.op("Negative", self)


class Sketch:
    def __init__(self, seed, only=None):
        self.seed, self.only = seed, only
        self.random, self.numbers = random.Random(seed), np.random.default_rng(seed)
        self.rate = self.pick(0.01, 0.03, 0.06)
        self.places, self.bends, self.slack = 0, {}, 1e-4
        self.inputs, self.values, self.extras, self.lines = [], [], [], []
        self.openness = self.bend("dynamic", 0.5)

    def __getattr__(self, name):
        return partial(self.op, name)

    def ShapeOf(self, x):
        return self.exact("ShapeOf", x, output_type="i64")

    def pick(self, *options):
        return self.random.choice(options)

    def sizes(self, *ranks):
        return [self.pick(1, 2, 3, 3, 4, 4, 6) for _ in range(self.pick(*ranks or (2, 3, 4)))]

    def axis(self, x):
        return self.random.randrange(-x.rank, x.rank)

    def axes(self, x):
        chosen = sorted(self.random.sample(range(x.rank), self.random.randint(1, x.rank)))
        return self.pick(chosen, chosen, [*range(chosen[0], x.rank)], [x.rank - 1])

    def order(self, x):
        return self.random.sample(range(x.rank), x.rank)

    def narrowed(self, shape):
        """A shape that broadcasts to the given one: often one of a single axis."""
        kept = self.random.randrange(len(shape) or 1)
        along = [size if at == kept else 1 for at, size in enumerate(shape)]
        mixed = [self.pick(1, size) for size in shape]
        return self.pick(along, along, mixed)[self.pick(0, 0, kept, min(kept, 1)) :]

    def weights(self, shape):
        return self.numbers.normal(size=shape).astype(np.float32)

    def bend(self, kind, rate=None):
        """Give a source of choices if the graph is bent here. It disturbs no other place."""
        self.places += 1
        source = random.Random(self.seed * 1000 + self.places)
        if source.random() >= (rate or self.rate):
            return None
        if self.only is not None and self.places not in self.only:
            return None
        self.bends[self.places] = kind
        return source

    def fed(self, array, fixed=()):
        dims = list(array.shape)
        if self.openness:
            share = self.openness.choice((0.4, 1))
            opened = [self.openness.random() < share for _ in dims]
            dims = [-1 if opened[at] and at not in fixed else dims[at] for at in range(len(dims))]
        dims = [size or -1 for size in dims]  # the builder folds what is known to be empty
        port = ov.op.Parameter(ov.Type(array.dtype), ov.PartialShape(dims)).output(0)
        self.inputs.append(self._kept(port, array, f"input {dims}"))
        return self.inputs[-1]

    def input(self, shape=None, fixed=(), positive=False):
        shape = self.sizes() if shape is None else list(shape)
        source = np.random.default_rng([self.seed, self.places])
        halves = source.normal(size=[2, *shape]).astype(np.float32) * 2
        halves = abs(halves) + 0.5 if positive else halves
        is_half, is_computed = self.bend("second half", 0.1), self.bend("computed", 0.2)
        if is_half and shape:
            whole = self.fed(np.concatenate(halves), fixed)
            first, second = self.exact("Split", whole, 0, num_splits=2)
            self.extras.append(first)
            return second
        x = self.fed(np.asarray(halves[1]), fixed)
        return self.exact("Abs" if positive else "Sin", x) if is_computed else x

    def op(self, name, *operands, **attrs):
        operands = list(operands)
        for family in _SIBLINGS:
            if name in family and (bend := self.bend(f"not {name}")):
                name = bend.choice(family)
                break
        if name in _BINARY:
            operands = [self._near(item, operands, name) for item in operands]
            if self.bend(f"{name} swapped"):
                operands.reverse()
        for key, value in attrs.items():
            if isinstance(value, bool) and self.bend(key):
                attrs[key] = not value
        result = self.exact(name, *operands, **attrs)
        if isinstance(result, Value) and self.bend(f"{name} read twice"):
            self.extras.append(result)
        return result

    def _near(self, operand, operands, name):
        if isinstance(operand, Value):
            if bend := self.bend(f"other operand of {name}"):
                alike = [item for item in self.values if item.shape == operand.shape]
                alike = [item for item in alike if item.array.dtype == operand.array.dtype]
                fresh = np.asarray(np.sin(operand.array * 7) + 2, operand.array.dtype)
                return bend.choice(alike) if bend.random() < 0.5 else self.fed(fresh)
            return operand
        if isinstance(operand, np.ndarray):
            return operand[None] if self.bend(f"rank of weights in {name}") else operand
        other = next(item for item in operands if isinstance(item, Value))
        number = np.asarray(operand, other.array.dtype)
        if bend := self.bend(f"value near {operand:.3g}", self.rate * 2):
            factor = bend.choice((1.004, 0.992, 1.05, -1, 2, 0))
            number = np.asarray(operand * factor + bend.choice((0, 0, 9e-5)), number.dtype)
        if bend := self.bend(f"rank of {operand:.3g}", self.rate * 2):
            number = number.reshape([1] * bend.choice((1, other.rank, other.rank + 1)))
        if (bend := self.bend(f"several of {operand:.3g}", self.rate * 2)) and other.rank:
            at = bend.randrange(other.rank)
            count = other.shape[at] if other.shape[at] > 1 else 2
            factors = 1 + np.arange(count) * bend.choice((0, 0.25))
            number = (number * factors.reshape(-1, *[1] * (other.rank - at - 1))).astype(
                number.dtype
            )
        return number

    def exact(self, name, *operands, **attrs):
        arrays = [item.array if isinstance(item, Value) else _array(item) for item in operands]
        ports = [
            item.port if isinstance(item, Value) else _constant(array)
            for item, array in zip(operands, arrays, strict=True)
        ]
        create = partial(_FACTORIES[_OPSETS.get(name, 15)].create, name)
        try:
            node = create(ports, attrs)
            results = _alone(create(list(map(_constant, arrays)), attrs), arrays)
        except RuntimeError as error:
            raise Unfit(error) from error
        text = f"{name}({', '.join(map(_shown, operands))}) {attrs or ''}"
        values = [self._kept(*pair, text) for pair in zip(node.outputs(), results, strict=True)]
        return values if len(values) > 1 or "Split" in name else values[0]

    def _kept(self, port, array, text):
        if not (abs(array.astype(float)) < 1e6).all():
            raise Unfit(text)
        self.values.append(Value(self, port, array, f"v{len(self.values)}"))
        self.lines.append(f"{self.values[-1].name}{list(array.shape)} = {text}")
        return self.values[-1]

    def finish(self, results):
        """Give the model, and the values of its outputs."""
        results = results if isinstance(results, list) else [results]
        if self.bend("read on", 0.4) and self.slack < 1e-3:
            results = [self.exact("Sin", x) if _is_mild(x) else x for x in results]
        outputs = [x for x in dict.fromkeys(results + self.extras) if x not in self.inputs]
        if not outputs:
            raise Unfit("nothing is computed")
        self.lines.append(f"outputs {[x.name for x in outputs]}")
        parameters = [x.port.get_node() for x in self.inputs]
        return ov.Model([x.port for x in outputs], parameters), [x.array for x in outputs]


def _is_mild(x):
    return x.array.dtype == np.float32 and (abs(x.array) < 30).all()


def _array(item):
    array = np.asarray(item)
    if array.dtype == np.float64:
        return array.astype(np.float32 if array.size else np.int64)
    return array


def _constant(array):
    return ov.op.Constant(np.array(array, order="C")).output(0)


def _shown(item):
    if isinstance(item, Value):
        return item.name
    array = _array(item)
    return f"{array.tolist()}" if array.size < 7 else f"{array.dtype}{list(array.shape)}"


def _alone(node, arrays):
    """Compute a node by OpenVINO's reference code, or by the plugin where it has none."""
    if node.get_type_name() == "Einsum":  # which the plugin computes in several steps
        return [np.asarray(np.einsum(node.get_attributes()["equation"], *arrays))]
    results = [ov.Tensor(port.get_element_type(), port.get_shape()) for port in node.outputs()]
    if node.evaluate(results, [ov.Tensor(np.array(array, order="C")) for array in arrays]):
        return [result.data.copy() for result in results]
    fed = ov.op.Parameter(node.get_input_element_type(0), ov.Shape(arrays[0].shape))
    node.input(0).replace_source_output(fed.output(0))
    return run(ov.Model(node.outputs(), [fed]), arrays[:1])


def run(model, arrays, calls=1):
    """List the outputs of all calls. A second shows if inputs or constants were overwritten."""
    request = CORE.compile_model(model, "CPU", CONFIG).create_infer_request()
    feed, outputs = [ov.Tensor(np.array(array, order="C")) for array in arrays], []
    for _ in range(calls):
        request.start_async(feed)
        request.wait()
        outputs += [tensor.data.copy() for tensor in request.output_tensors]
    return outputs
