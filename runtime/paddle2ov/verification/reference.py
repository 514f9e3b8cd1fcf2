"""Run a model's own file in the installed Paddle, and read inner tensors from it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import numpy as np

from paddle2ov.core.errors import Error
from paddle2ov.core.program import Array, Copy, Format, Operator, Program, Variable
from paddle2ov.files.scratch import scratch_folder
from paddle2ov.preparation.sites import Site
from paddle2ov.readers.locate import LEGACY_SUFFIX, PIR_SUFFIX, WEIGHTS_SUFFIX
from paddle2ov.readers.weights import write_weights
from paddle2ov.testing.installed import paddle_release
from paddle2ov.verification import legacy_edits, pir_edits
from paddle2ov.verification.differences import is_whole

Key = TypeVar("Key")

EDITS = {Format.pir: pir_edits, Format.legacy: legacy_edits}
_LONGEST_CAUSE = 300
_KEPT_LOADED = 6


class PaddleError(Error):
    """The installed Paddle rejects some inputs, so there is nothing to compare with."""


def write_model(
    prefix: Path, format: Format, graph: bytes, weights: Mapping[Variable, Array]
) -> None:
    prefix.with_suffix(PIR_SUFFIX if format == Format.pir else LEGACY_SUFFIX).write_bytes(graph)
    if weights:
        write_weights(prefix.with_suffix(WEIGHTS_SUFFIX), weights)


@dataclass(frozen=True)
class Jitter:
    """A random change of every real weight and input, as small as a rounding."""

    step: float  # relative
    seed: int

    def of(self, arrays: Mapping[Key, Array]) -> dict[Key, Array]:
        generator = np.random.default_rng(self.seed)

        def moved(array: Array) -> Array:
            if array.dtype.kind != "f" or is_whole(array):  # sizes, masks and 8-bit weights
                return array
            draws = generator.random(array.shape, np.float32) * 2 - 1
            return np.asarray(array * (1 + draws * self.step), array.dtype)

        return {key: moved(array) for key, array in arrays.items()}


class Reference:
    """A model's own file in the installed Paddle."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.release = "{}.{}".format(*paddle_release())
        self._loaded = lru_cache(_KEPT_LOADED)(self._load)

    def run(
        self, feed: Mapping[str, Array], sites: Sequence[Site] = (), jitter: Jitter | None = None
    ) -> tuple[dict[str, Array], dict[Site, Array]]:
        """Return the model's outputs, and the tensors at `sites`."""
        loaded = self._loaded(tuple(sites), jitter)
        with self._failing("on these inputs"):
            arrays = loaded(jitter.of(feed) if jitter else feed)
        names = [name for name, _ in self.program.outputs]
        return (
            dict(zip(names, arrays, strict=False)),
            dict(zip(sites, arrays[len(names) :], strict=True)),
        )

    def _load(
        self, sites: tuple[Site, ...], jitter: Jitter | None
    ) -> Callable[[Mapping[str, Array]], list[Array]]:
        from paddle2ov.testing import oracle  # imports Paddle

        program = self.program
        taps = [(_position_after(program, site), site.variable) for site in sites]
        graph = EDITS[program.format].with_taps(program, taps) if taps else program.content
        weights = jitter.of(program.weights) if jitter else program.weights
        with scratch_folder() as folder:
            write_model(prefix := Path(folder, "model"), program.format, graph, weights)
            with self._failing("at all", Error):
                return oracle.Loaded(prefix)

    @contextmanager
    def _failing(self, when: str, kind: type[Error] = PaddleError) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Paddle raises errors of many types
            cause = " ".join(str(error).split())[-_LONGEST_CAUSE:]
            raise kind(
                f"Paddle {self.release} cannot run {self.program.path} {when}: {cause}"
            ) from error


def _position_after(program: Program, site: Site) -> int:
    """Return the position in the file of the first operator that runs after the site's."""
    for index in range(site.ready, len(program.body)):
        if not isinstance(statement := program.body[index], Copy):
            operator = statement if isinstance(statement, Operator) else statement.origin
            if operator.position > site.operator.position:
                return operator.position
    return sys.maxsize
