"""Make up inputs that agree with each other, by their shapes, their names and their readers."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from paddle2ov.core.dtypes import FLOATS, INTEGERS, DType
from paddle2ov.core.ports import Port
from paddle2ov.core.program import Array, Program, Variable
from paddle2ov.preparation.processing import ImageSteps
from paddle2ov.verification.dataflow import reads, statements, writes
from paddle2ov.verification.scenes import noise, picture

Scene = Callable[[int, int, np.random.Generator], Array]
Shape = tuple[int, ...]

_CHANNEL_COUNTS = (1, 3, 4)
_SCALES = (1.25, 0.8)  # unequal, so that a swap of the two shows
_COUNT = 4
_MASK, _LENGTH, _POSITION, _SCALE, _SAMPLING = (
    re.compile(pattern, re.IGNORECASE).search
    for pattern in ("mask", "len", "pos", "scale|factor|ratio", "top_?k")
)


@dataclass(frozen=True)
class Sizes:
    """For the axes that a model leaves open."""

    batch: int
    height: int
    width: int
    length: int


@dataclass(frozen=True)
class Content:
    scene: Scene
    # What black and white become, and the bounds of other reals.
    least: float = -1
    most: float = 1


class InputMaker:
    """`ports` has each input as the caller gives it, by its name in the file."""

    def __init__(self, program: Program, ports: Mapping[str, Port], steps: ImageSteps | None):
        self._ports, self._steps = ports, steps
        self._layouts = {name: self._layout(port) for name, port in ports.items()}
        self._rows = {
            name: _table_rows(program, program.inputs[name])
            for name, port in ports.items()
            if port.dtype in INTEGERS and not self._layouts[name]
        }

    def _steps_of(self, port: Port) -> ImageSteps | None:
        return self._steps if self._steps and self._steps.port.name == port.name else None

    def _layout(self, port: Port) -> str:
        """Return the order of an image's axes, and nothing for other inputs."""
        if steps := self._steps_of(port):
            return steps.given_layout
        if len(port.dims) != 4 or port.dtype not in (*FLOATS, DType.u8) or _MASK(port.name):
            return ""
        if port.dims[1] in _CHANNEL_COUNTS or port.dims[1:] == (None, None, None):
            return "NCHW"
        return "NHWC" if port.dims[3] in _CHANNEL_COUNTS else ""

    def shapes(self, sizes: Sizes) -> dict[str, Shape]:
        by_letter = {"N": sizes.batch, "C": 3, "H": sizes.height, "W": sizes.width}
        # One input whose batch is fixed fixes that of the others.
        fixed = [port.dims[0] for port in self._ports.values() if len(port.dims) > 1]
        by_letter["N"] = min(filter(None, fixed), default=sizes.batch)
        shapes = {}
        for name, port in self._ports.items():
            wanted = [by_letter[letter] for letter in self._layouts[name] or "N"]
            wanted += [sizes.length] * len(port.dims)
            if len(port.dims) == 1 and not fixed:
                wanted[0] = sizes.length  # no input has a batch
            shapes[name] = tuple(map(port.nearest_size, range(len(port.dims)), wanted))
        return shapes

    def make(
        self, sizes: Sizes, content: Content, generator: np.random.Generator
    ) -> dict[str, Array]:
        """Return the inputs, by the names that the caller uses."""
        shapes = self.shapes(sizes)
        return {
            port.name: np.array(
                np.broadcast_to(self._values(name, shapes, content, generator), shapes[name]),
                port.dtype.numpy,
                order="C",
            )
            for name, port in self._ports.items()
        }

    def _values(
        self, name: str, shapes: dict[str, Shape], content: Content, generator: np.random.Generator
    ) -> Array:
        port, shape = self._ports[name], shapes[name]
        if self._layouts[name]:
            return self._images(name, shape, content, generator)
        image = next((other for other, layout in self._layouts.items() if layout), None)
        if image and shape[1:] in ((2,), (3,)):
            size = [shapes[image][self._layouts[image].index(letter)] for letter in "HW"]
            return np.array([*(_SCALES if _SCALE(name) else size), 1][: shape[1]])
        if _MASK(name) and shape:
            lengths = _lengths(shape[0] if len(shape) > 1 else 1, shape[-1])
            return np.arange(shape[-1]) < lengths.reshape(-1, *[1] * (len(shape) - 1))
        if port.dtype in FLOATS:
            is_setting = np.prod(shape) == 1  # such as a temperature
            least, most = (0.5, 1) if is_setting else (content.least, content.most)
            return generator.uniform(least, most, shape)
        if port.dtype is DType.bool:
            return generator.integers(2, size=shape)
        return self._integers(name, shapes, generator)

    def _integers(
        self, name: str, shapes: dict[str, Shape], generator: np.random.Generator
    ) -> Array:
        shape, rows = shapes[name], self._rows.get(name)
        steps = next((other[1] for other in shapes.values() if len(other) > 1), None)
        is_vector = len(shape) == 1 and (self._ports[name].dims != (1,) or _LENGTH(name))
        if is_vector and steps and (_LENGTH(name) or not rows):
            return _lengths(shape[0], steps)
        if _POSITION(name) and shape:
            return (np.arange(shape[-1]) + (shape[-1] == 1)) % (rows or shape[-1] + 1)
        if len(shape) < 2 and self._ports[name].dims in ((), (1,)):
            # Sampling from more than one choice would make the answer random.
            return np.array(1 if _SAMPLING(name) else min(_COUNT, (rows or _COUNT + 1) - 1))
        most = np.iinfo(self._ports[name].dtype.numpy).max
        return generator.integers(min(rows or 2, most), size=shape)

    def _images(
        self, name: str, shape: Shape, content: Content, generator: np.random.Generator
    ) -> Array:
        port, layout = self._ports[name], self._layouts[name]
        count, height, width, channels = (shape[layout.index(letter)] for letter in "NHWC")
        # Unlike each other, so that samples which change places show.
        scenes = [content.scene, noise if content.scene is picture else picture]
        pixels = np.stack([scenes[n % 2](height, width, generator) for n in range(count)])
        pixels = pixels[..., np.arange(channels) % 3]
        if port.dtype in FLOATS:
            # Spread over the steps between the pixel values, which would otherwise tie.
            unit = (pixels + generator.random(pixels.shape, np.float32)) / 256
            pixels = content.least + unit * (content.most - content.least)
            if steps := self._steps_of(port):
                pixels = pixels * np.array(steps.std or 1) + np.array(steps.mean or 0)
        return pixels.transpose(["NHWC".index(letter) for letter in layout])


def _lengths(count: int, steps: int) -> Array:
    """The first sequence is full, and each later one a quarter shorter."""
    return np.asarray(np.maximum(steps * 0.75 ** np.arange(count), 1), np.int64)


def _table_rows(program: Program, ids: Variable) -> int | None:
    """Follow integers to the nearest operator that reads a matrix of weights; count its rows."""
    readers = defaultdict(list)
    for statement in statements(program.body):
        for variable in reads(statement):
            readers[variable].append(statement)
    reached = [ids]
    for variable in reached:
        for statement in readers.pop(variable, []):
            tables = [program.weights[v] for v in reads(statement) if v in program.weights]
            if rows := [len(table) for table in tables if table.ndim == 2]:
                return min(rows)
            reached += [item for item in writes(statement) if item.dtype in INTEGERS]
    return None
