"""Run a model's own file in the installed Paddle, and read inner tensors from it."""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from paddle2ov.errors import Error
from paddle2ov.preparation.sites import Site
from paddle2ov.program import Array, Copy, Format, Operator, Program, Variable
from paddle2ov.readers.locate import LEGACY_SUFFIX, PIR_SUFFIX, WEIGHTS_SUFFIX
from paddle2ov.readers.weights import write_weights
from paddle2ov.testing.installed import paddle_release
from paddle2ov.verification import legacy_edits, pir_edits

EDITS = {Format.pir: pir_edits, Format.legacy: legacy_edits}
_LONGEST_CAUSE = 300


class PaddleError(Error):
    """The installed Paddle cannot run the model, so there is nothing to compare with."""


def write_model(
    prefix: Path, format: Format, graph: bytes, weights: Mapping[Variable, Array]
) -> None:
    prefix.with_suffix(PIR_SUFFIX if format == Format.pir else LEGACY_SUFFIX).write_bytes(graph)
    if weights:
        write_weights(prefix.with_suffix(WEIGHTS_SUFFIX), weights)


def run_paddle(
    program: Program, feed: Mapping[str, Array], sites: Sequence[Site]
) -> dict[str, Array]:
    """Return the model's outputs and the tensors at `sites`, by name."""
    release = "{}.{}".format(*paddle_release())
    from paddle2ov.testing import oracle  # imports Paddle

    taps = [(_position_after(program, site), site.variable) for site in sites]
    with tempfile.TemporaryDirectory() as folder:
        prefix = Path(folder, "model")
        write_model(
            prefix, program.format, EDITS[program.format].with_taps(program, taps), program.weights
        )
        try:
            arrays = oracle.run(prefix, feed)
        except Exception as error:  # Paddle raises errors of many types
            cause = " ".join(str(error).split())[-_LONGEST_CAUSE:]
            raise PaddleError(
                f"Paddle {release} cannot run {program.path} on these inputs: {cause}"
            ) from error
    names = [name for name, _ in program.outputs] + [site.variable.name for site in sites]
    return dict(zip(names, arrays, strict=True))


def _position_after(program: Program, site: Site) -> int:
    """Return the position in the file of the first operator that runs after the site's."""
    for index in range(site.ready, len(program.body)):
        if not isinstance(statement := program.body[index], Copy):
            operator = statement if isinstance(statement, Operator) else statement.origin
            if operator.position > site.operator.position:
                return operator.position
    return sys.maxsize
