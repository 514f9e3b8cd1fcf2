"""Answer questions about a finished graph as the plugin will see it, after its first passes.

Users may fix the shapes after conversion, so whatever depends on shapes alone may become a
constant, and a dynamic size may turn out to be any.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import filterfalse
from typing import Any

import numpy as np
import openvino as ov

from paddle2ov.builder.folding import viewed
from paddle2ov.builder.tensor import Tensor, dims_of
from paddle2ov.core.collector import readers_of
from paddle2ov.core.dtypes import DType
from paddle2ov.core.program import Array, Dims

RESHAPES = frozenset(("Reshape", "Squeeze", "Unsqueeze"))
MOVES = RESHAPES | {
    *("Broadcast", "DepthToSpace", "Gather", "Pad", "Roll", "ShuffleChannels", "Slice"),
    *("SpaceToDepth", "Split", "StridedSlice", "Tile", "Transpose", "VariadicSplit"),
}
AFFINE = ("Add", "BatchNormInference", "Divide", "Multiply", "Negative", "Subtract")
REDUCTIONS = (
    *("ReduceL1", "ReduceL2", "ReduceLogicalAnd", "ReduceLogicalOr", "ReduceMax", "ReduceMean"),
    *("ReduceMin", "ReduceProd", "ReduceSum"),
)
ACTIVATIONS = (
    *("Abs", "Clamp", "Elu", "Exp", "Gelu", "HSigmoid", "HSwish", "Mish", "PRelu", "Relu"),
    *("Sigmoid", "SoftPlus", "Swish", "Tanh"),
)
ELEMENT_WISE = frozenset(
    (
        *ACTIVATIONS,
        *AFFINE,
        *("Acos", "Acosh", "Asin", "Asinh", "Atan", "Atanh", "Ceiling", "Convert", "Cos", "Cosh"),
        *("Erf", "FakeQuantize", "Floor", "FloorMod", "HardSigmoid", "Log", "Maximum", "Minimum"),
        *("Mod", "Power", "Round", "Select", "Selu", "Sign", "Sin", "Sinh", "SoftSign", "Sqrt"),
        *("SquaredDifference", "Tan"),
    )
)
_NEUTRAL = {"Add": 0, "Subtract": 0, "Multiply": 1, "Divide": 1, "Power": 1}
_COMMUTATIVE = ("Add", "Multiply")
_VARYING = frozenset(("Multinomial", "Parameter", "RandomUniform"))
_REGIONS = ("If", "Loop")
_LEAVES = ("Constant", "Parameter", "ShapeOf")
_LARGEST_EVALUATED = 1 << 16
_Constant, _BF16 = ov.op.Constant, DType.bf16


def kind(port: ov.Output) -> str:
    """Name the operation that computes a port."""
    name: str = port.get_node().get_type_name()
    return name


def dims(port: ov.Output) -> Dims:
    return dims_of(port.get_partial_shape().to_string())


def operands(port: ov.Output) -> list[ov.Output]:
    ports: list[ov.Output] = port.get_node().input_values()
    return ports


def may_enlarge(operand: ov.Output, data: ov.Output) -> bool:
    """Tell whether broadcasting against an operand may change the shape of `data`."""
    others, own = dims(operand), dims(data)
    return len(others) > len(own) or any(
        other != 1 and size in (1, None)
        for other, size in zip(reversed(others), reversed(own), strict=False)
    )


def is_view(port: ov.Output) -> bool:
    """Tell whether a port's node is a reshape, or may become one."""
    name = kind(port)
    return name in RESHAPES or (name in ("Gather", "Transpose") and 1 in dims(operands(port)[0]))


def fits_any_layout(port: ov.Output) -> bool:
    """Tell whether an image may have one channel or one pixel, so that its layouts look alike."""
    sizes = dims(port)
    return len(sizes) >= 3 and (sizes[1] in (1, None) or set(sizes[2:]) <= {1, None})


def is_real(port: ov.Output) -> bool:
    return bool(port.get_element_type().is_real())


def is_all(array: Array | None, number: int) -> bool:
    if array is None or not array.size:
        return False
    return bool(array.item(0) == number and (array.size == 1 or (array == number).all()))


def _key(port: ov.Output) -> tuple[int, int]:
    return port.get_node().get_instance_id(), port.get_index()


def _place(reader: ov.Input) -> tuple[int, int]:
    return reader.get_node().get_instance_id(), reader.get_index()


class _Brief:
    """A tensor in brief. There is one of each, so they are compared at no cost."""

    def __init__(self, kind: str, folds: bool, rank: int, is_empty: bool = False) -> None:
        self.kind, self.folds, self.rank = kind, folds, rank
        self.is_empty = is_empty  # which is noted only of a constant


_brief = cache(_Brief)


class Inputs:
    """What a node reads, in brief. Nodes that are alike in all this share one."""

    def __init__(self, name: str, result_rank: int, *before: _Brief) -> None:
        self.name, self.result_rank = name, result_rank  # of the node, and of its first result
        self.kinds = tuple([item.kind for item in before])  # the operation before each input
        self.folds = tuple([item.folds for item in before])  # whether each may become a constant
        self.ranks = tuple([item.rank for item in before])
        self.has_an_empty_constant = any(item.is_empty for item in before)
        folds = name == "ShapeOf" or (name not in _VARYING and all(self.folds))
        self.result = _brief(name, folds, result_rank)

    def varying(self) -> list[str]:
        return [name for name, folds in zip(self.kinds, self.folds, strict=True) if not folds]


_inputs = lru_cache(4096)(Inputs)


def _rank(port: ov.Output) -> int:
    """Give -1 for one that is dynamic, as IR from elsewhere may have it."""
    rank: int = port.get_partial_shape().rank.get_max_length()
    return rank


class Survey:
    """A model with the bodies of its branches and loops.

    `built` has the builder's tensors, which tell ranks and values faster than OpenVINO does.
    The nodes in `data` count as varying, whatever they read.
    """

    def __init__(
        self,
        model: ov.Model,
        built: Mapping[ov.Node, Tensor] | None = None,
        data: Collection[ov.Node] = (),
    ) -> None:
        self.model, self._built, self._data_nodes = model, built or {}, data
        self.grids: set[ov.Node] = set()  # which a detour wants to be `data` in a second round
        self.graphs: list[ov.Model] = []
        # While these objects live, OpenVINO gives the same one for a node each time.
        self.nodes: list[tuple[str, ov.Node]] = []
        self.notes: dict[str, Any] = {}  # what a detour remembers from node to node
        self._homes: dict[ov.Node, ov.Model] = {}
        self._outer: dict[ov.Node, ov.Output] = {}  # what a body's parameters stand for
        self._folds: dict[ov.Node, bool] = {}
        self._stored: dict[ov.Node, Array] = {}
        self._values: dict[tuple[int, int], Array | None] = {}
        self.kinds = frozenset(self._enter(model))
        self._newest: int = ov.op.Parameter(ov.Type.f32, ov.PartialShape([])).get_instance_id()

    def _enter(self, model: ov.Model) -> set[str]:
        """Return the kinds of node that it has."""
        self.graphs.append(model)
        members = model.get_ordered_ops()
        self._homes.update(dict.fromkeys(members, model))
        kinds = set(names := list(map(ov.Node.get_type_name, members)))
        if kinds.isdisjoint(_REGIONS):
            self.nodes += zip(names, members, strict=True)
            return kinds
        for name, node in zip(names, members, strict=True):
            self.nodes.append((name, node))
            if name in _REGIONS:
                for body in self._linked_bodies(node):
                    kinds |= self._enter(body)
        return kinds

    def _linked_bodies(self, region: ov.Node) -> Iterator[ov.Model]:
        for body, descriptions in bodies(region):
            parameters = body.get_parameters()
            for item in descriptions:
                if isinstance(item, ov.op.util.InvariantInputDescription):
                    inner = parameters[item.body_parameter_index]
                    self._outer[inner] = region.input_value(item.input_index)
            yield body

    @cached_property
    def operations(self) -> dict[ov.Node, Inputs]:
        """Each node but the constants."""
        operations, folds, producer_of = {}, self._folds, ov.Output.get_node
        briefs: dict[ov.Node, _Brief] = {}  # of the nodes with one result
        brief_of, built = briefs.get, self._built.get
        for name, node in self.nodes:
            tensor = built(node)
            if name == "Constant":
                sizes = dims(node.output(0)) if tensor is None else tensor.dims
                briefs[node], folds[node] = _brief(name, True, len(sizes), 0 in sizes), True
                continue
            rank = _rank(node.output(0)) if tensor is None else tensor.rank
            ports = node.input_values()
            if None in (before := list(map(brief_of, map(producer_of, ports)))):
                before = [item or self._brief_of(ports[at]) for at, item in enumerate(before)]
            operations[node] = inputs = _inputs(name, rank, *before)
            if node in self._outer or node in self._data_nodes:
                folds[node] = node not in self._data_nodes and self.may_fold(self._outer[node])
                continue
            folds[node] = inputs.result.folds
            if tensor is not None or node.get_output_size() == 1:
                briefs[node] = inputs.result
        return operations

    def _brief_of(self, port: ov.Output) -> _Brief:
        return _brief(kind(port), self.may_fold(port), _rank(port))

    def dtype_of(self, node: ov.Node) -> str:
        """Name that of its first result, as OpenVINO does."""
        if (tensor := self._built.get(node)) is not None:
            return tensor.dtype.openvino_name
        return str(node.get_output_element_type(0).get_type_name())

    def attribute(self, node: ov.Node, name: str) -> Any:
        """Return one that no detour has changed."""
        tensor = self._built.get(node)
        given = tensor.sources[0][2] if tensor is not None and tensor.sources else {}
        return given[name] if name in given else node.get_attributes()[name]

    def graph_of(self, node: ov.Node) -> ov.Model:
        return self._homes[node]

    def added_to(self, graph: ov.Model) -> list[ov.Node]:
        return list(filterfalse(self._homes.__contains__, graph.get_ordered_ops()))

    def forget_folding(self, node: ov.Node) -> None:
        """Note that a node now reads what varies."""
        if self._folds.get(node):  # or else no answer has relied on its folding
            self._folds.clear()

    def readers(self, port: ov.Output) -> list[ov.Input]:
        """List the inputs that read a port, without those of nodes that a rule made and dropped."""
        live = [item for item, node in readers_of(port).items() if self._is_live(node)]
        return live if len(live) < 2 else sorted(live, key=_place)

    def only_reader(self, port: ov.Output) -> ov.Node | None:
        """Return the one node that reads a port's values. Those that read its shape may go."""
        nodes = [item.get_node() for item in self.readers(port)]
        nodes = [node for node in nodes if node.get_type_name() != "ShapeOf"]
        return nodes[0] if len(nodes) == 1 else None

    def _is_live(self, node: ov.Node) -> bool:
        return node in self._homes or node.get_instance_id() > self._newest

    def may_fold(self, port: ov.Output) -> bool:
        """Tell whether a port depends on constants and shapes only."""
        folds, start = self._folds, port.get_node()
        if (verdict := folds.get(start)) is not None:
            return verdict
        path = [start]
        while path:
            node = path[-1]
            if node not in folds:
                if not isinstance(answer := self._folds_or_needs(node), bool):
                    path.append(answer)
                    continue
                folds[node] = answer
            path.pop()
        return folds[start]

    def _folds_or_needs(self, node: ov.Node) -> bool | ov.Node:
        name = node.get_type_name()
        if name in ("Constant", "ShapeOf"):
            return True
        if (name in _VARYING and node not in self._outer) or node in self._data_nodes:
            return False
        for port in [self._outer[node]] if name == "Parameter" else node.input_values():
            verdict = self._folds.get(producer := port.get_node())
            if not verdict:
                return producer if verdict is None else False
        return True

    def value(self, port: ov.Output) -> Array | None:
        """Return a port's constant value, if it is stored, or is small and computed of such."""
        node = port.get_node()
        if node in self._stored:
            return self._stored[node]
        if isinstance(node, _Constant):
            return self._stored.setdefault(node, self._data(node))
        if (key := _key(port)) in self._values:
            return self._values[key]
        if node in self._outer:
            return self.value(self._outer[node])
        if not self.may_fold(port) or node.get_type_name() == "ShapeOf":
            return None
        path = [port]
        while path:  # a stack of its own, since a chain may be thousands of nodes long
            if (needed := self._first_unevaluated(path[-1])) is not None:
                path.append(needed)
            elif (key := _key(current := path.pop())) not in self._values:
                self._values[key] = self._evaluated(current.get_node(), current.get_index())
                if self._values[key] is None:  # and so is all that waits for it
                    self._values.update(dict.fromkeys(map(_key, path)))
                    break
        return self._values[_key(port)]

    def _data(self, constant: ov.Node) -> Array:
        tensor = self._built.get(constant)
        if tensor is not None and tensor.dtype is not _BF16:
            return np.asarray(tensor.array)
        array: Array = constant.data
        if array.itemsize == 2 and constant.get_element_type() == ov.Type.bf16:
            array = constant.get_data(dtype=np.float32, copy=True)
        return array

    def _first_unevaluated(self, port: ov.Output) -> ov.Output | None:
        """Find an operand to evaluate first, unless the port is known to have no value."""
        inputs = operands(port)
        if "ShapeOf" not in (kinds := list(map(kind, inputs))):
            for item, name in zip(inputs, kinds, strict=True):
                if name not in _LEAVES and _key(item) not in self._values:
                    return item
        return None

    def _evaluated(self, node: ov.Node, index: int) -> Array | None:
        if "ShapeOf" in map(kind, node.input_values()):
            return None
        for port in node.outputs():
            sizes = [_LARGEST_EVALUATED + 1 if size is None else size for size in dims(port)]
            if not 0 < math.prod(sizes) <= _LARGEST_EVALUATED:
                return None
            if port.get_element_type() == ov.Type.bf16:  # whose bits NumPy would take for f16's
                return None
        inputs = []
        for port in node.input_values():
            if (array := self.value(port)) is None:
                return None
            inputs.append(viewed(array))
        outputs = [ov.Tensor(port.get_element_type(), port.get_shape()) for port in node.outputs()]
        try:
            return outputs[index].data.copy() if node.evaluate(outputs, inputs) else None
        except RuntimeError:  # OpenVINO has no reference kernel for this dtype
            return None

    def split(self, node: ov.Node) -> tuple[ov.Output, ov.Output] | None:
        """Return the operand of a binary operation that varies, and the one that may fold."""
        left, right = node.input_values()
        if self.may_fold(right):
            return None if self.may_fold(left) else (left, right)
        return (right, left) if self.may_fold(left) else None

    def unscaled(self, port: ov.Output) -> ov.Output:
        """Look behind negations, and products with what may fold."""
        while (name := kind(port := self.source(port))) in ("Multiply", "Divide", "Negative"):
            node = port.get_node()
            if name == "Negative":
                port = node.input_value(0)
            elif parts := self.split(node):
                port = parts[0]
            else:
                break
        return port

    def source(self, port: ov.Output, through: Collection[str] = ()) -> ov.Output:
        """Look behind the operations that may change nothing, and those named in `through`."""
        while (earlier := self.behind(port, through)) is not None:
            port = earlier
        return port

    def nearest(self, port: ov.Output, *kinds: str) -> ov.Output:
        """Go as far as `source`, but stop at one of the kinds, even if it may change nothing."""
        while kind(port) not in kinds and (earlier := self.behind(port)) is not None:
            port = earlier
        return port

    def behind(self, port: ov.Output, through: Collection[str] = ()) -> ov.Output | None:
        """Take one step of `source`."""
        node = port.get_node()
        name = node.get_type_name()
        if name in through:
            return node.input_value(0)
        if name in _NEUTRAL:
            for side in (1, 0) if name in _COMMUTATIVE else (1,):
                if self._may_be(node.input_value(side), _NEUTRAL[name]):
                    return node.input_value(1 - side)
        elif name == "Convert":
            return data if is_real(data := node.input_value(0)) == is_real(port) else None
        elif name in MOVES or (name == "Concat" and node.get_input_size() == 1):
            return self._before_moves(port)
        elif name == "Select" and self.may_fold(node.input_value(0)):  # a mean's guard, say
            varying = [side for side in node.input_values()[1:] if not self.may_fold(side)]
            return varying[0] if len(varying) == 1 else None
        elif name == "Parameter":
            return self._outer.get(node)
        return None

    def hands_on(self, node: ov.Node, port: ov.Output) -> bool:
        """Tell whether a node may give a port's value unchanged."""
        earlier = self.behind(node.output(0))
        return earlier is not None and bool(earlier == port)  # comparing with None is slow

    def _may_be(self, port: ov.Output, number: int) -> bool:
        if not self.may_fold(port):
            return False
        if (array := self.value(port)) is None:  # a number computed from shapes, or a fill of them
            return kind(port) == "Broadcast" or set(dims(port)) <= {1}
        return is_all(array, number)

    def _before_moves(self, port: ov.Output) -> ov.Output | None:
        """Find a tensor of the same shape, from which a chain of moves may lead nowhere."""
        shape = port.get_partial_shape()
        while True:
            port = port.get_node().input_value(0)
            if port.get_partial_shape().compatible(shape):
                return port
            if kind(port) not in MOVES:
                return None


def bodies(region: ov.Node) -> Iterator[tuple[ov.Model, list[Any]]]:
    """Yield each body of an If or a Loop, with the descriptions of its inputs."""
    if region.get_type_name() == "Loop":
        yield region.get_function(), region.get_input_descriptions()
    else:
        for side in (0, 1):
            yield region.get_function(side), region.get_input_descriptions(side)
