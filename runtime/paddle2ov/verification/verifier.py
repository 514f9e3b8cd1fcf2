"""Compare a converted model's outputs with Paddle's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from paddle2ov.conversion import convert_program
from paddle2ov.dtypes import BY_NUMPY, FLOATS, INTEGERS, DType
from paddle2ov.errors import DataError
from paddle2ov.ports import Port
from paddle2ov.preparation.options import Options
from paddle2ov.preparation.sites import sites
from paddle2ov.program import Array, Program
from paddle2ov.running import Runner, checked
from paddle2ov.testing.installed import paddle_release
from paddle2ov.verification.culprit import Culprit, find_culprit
from paddle2ov.verification.differences import (
    QUANTIZED_TOLERANCE,
    TOLERANCE,
    Difference,
    difference,
)
from paddle2ov.verification.reference import run_paddle


class Verifier:
    """Paddle always runs the whole model. A cut one is fed what Paddle computes at its inputs."""

    def __init__(self, program: Program, options: Options, tolerance: float | None = None) -> None:
        self.program, self.options = program, options
        self.conversion = convert_program(program, options)
        self.runner = Runner(self.conversion.model)
        self._quantized = "int8" in self.conversion.lowered.options_asked
        self._tolerance = tolerance or (QUANTIZED_TOLERANCE if self._quantized else TOLERANCE)
        self._old_names = {new: old for old, new in options.rename.items()}
        prepared = {self._old(port): port for port in self.runner.inputs}
        # By its name in the file: each input of the whole model, as the caller gives it.
        self._given = {
            name: prepared.get(name) or Port(name, variable.dtype or DType.f32, variable.dims or ())
            for name, variable in program.inputs.items()
        }
        self.inputs = list(self._given.values())

    def _old(self, port: Port) -> str:
        return self._old_names.get(port.name, port.name)

    def notices(self) -> Iterator[str]:
        """Say where the installed Paddle does not compute what the file's own release did."""
        release = paddle_release()
        firings = self.conversion.lowered.firings
        for op in sorted(
            {f.operator.type for f in firings if f.spelling.sets and not f.spelling.covers(release)}
        ):
            yield (
                f"Paddle {release[0]}.{release[1]} computes some cases of {op} differently from "
                "the release that wrote this file, which the conversion follows"
            )

    def compare(self, data: Mapping[str, Array]) -> dict[str, Difference]:
        ends = {self._old(port) for port in (*self.runner.inputs, *self.runner.outputs)}
        ends -= {*self.program.inputs, *dict(self.program.outputs)}
        inner = {
            site.variable.name: site for site in sites(self.program) if site.variable.name in ends
        }
        feed = self._paddles_feed(data)
        values = feed | run_paddle(self.program, feed, list(inner.values()))
        given = {
            port.name: checked(port, data[port.name])
            if self._old(port) in feed
            else values[self._old(port)]
            for port in self.runner.inputs
        }
        return {
            port.name: self._difference(
                got,
                given[port.name]
                if port in self.runner.inputs
                else self._as_output(values[self._old(port)]),
            )
            for port, got in zip(self.runner.outputs, self.runner(given), strict=True)
        }

    def culprit(self, data: Mapping[str, Array]) -> Culprit | None:
        lowered, feed = self.conversion.lowered, self._paddles_feed(data)
        return find_culprit(
            self.program, lowered, self.options, self.conversion.registry, feed, self._difference
        )

    def _difference(self, got: Array, expected: Array) -> Difference:
        return difference(got, expected, self._tolerance, on_average=self._quantized)

    def _paddles_feed(self, data: Mapping[str, Array]) -> dict[str, Array]:
        if data.keys() != {port.name for port in self.inputs}:
            raise DataError(
                f"verifying takes {', '.join(map(str, self.inputs))}, and was given "
                f"{', '.join(data)}"
            )
        steps, feed = self.conversion.steps, {}
        for name, port in self._given.items():
            # Paddle's predictor takes any size for an input that the conversion does not need.
            loose = (
                port if port in self.runner.inputs else replace(port, dims=(None,) * len(port.dims))
            )
            array = checked(loose, data[port.name])
            feed[name] = steps.apply(array) if steps and steps.port.name == port.name else array
        return feed

    def _as_output(self, expected: Array) -> Array:
        """Give Paddle's output the `output_type` that the user asked for."""
        wanted = DType[self.options.output_type] if self.options.output_type else None
        for kind in (FLOATS, INTEGERS):
            if wanted is not None and wanted in kind and BY_NUMPY.get(expected.dtype) in kind:
                return expected.astype(wanted.numpy)
        return expected
