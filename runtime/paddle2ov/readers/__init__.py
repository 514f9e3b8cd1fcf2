"""Read a Paddle model's files into a `Program`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TypeAlias

from google.protobuf.message import DecodeError

from paddle2ov.errors import ModelFileError
from paddle2ov.program import Program
from paddle2ov.readers.legacy import read_legacy
from paddle2ov.readers.locate import PIR_SUFFIX, find_graph, weights_beside
from paddle2ov.readers.pir import read_pir
from paddle2ov.readers.weights import map_weights

Source: TypeAlias = str | os.PathLike[str]


def read_program(source: Source) -> Program:
    """Read the model that `source` names: a folder, a graph file or a prefix."""
    try:
        program = _read_graph(find_graph(Path(source)))
        if program.parameters:
            program.weights = map_weights(weights_beside(program.path), program.parameters)
    except OSError as error:
        raise ModelFileError(f"cannot read {error.filename or source}: {error.strerror}") from error
    return program


def _read_graph(path: Path) -> Program:
    reader = read_pir if path.suffix == PIR_SUFFIX else read_legacy
    try:
        program = reader(path)
    except (
        AttributeError,
        DecodeError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
    ) as error:
        raise ModelFileError(
            f"{path} is damaged or is not a Paddle inference model "
            f"({type(error).__name__}: {error})"
        ) from error
    if not program.outputs:
        raise ModelFileError(f"{path} has no outputs, so it is not a whole inference model")
    return program
