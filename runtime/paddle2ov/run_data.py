"""The arrays that `paddle2ov run` reads, makes up and writes."""

from __future__ import annotations

import zipfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from paddle2ov.dtypes import FLOATS
from paddle2ov.errors import DataError
from paddle2ov.ports import Port
from paddle2ov.program import Array
from paddle2ov.saving import staged

# A multiple of every usual stride, and large enough for a classifier's deepest layers.
_DYNAMIC_SIZE = 64


def read_arrays(path: Path) -> dict[str, Array]:
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            return dict(archive)
    except OSError as error:
        raise DataError(f"cannot read {path}: {error.strerror}") from error
    except (EOFError, ValueError, zipfile.BadZipFile) as error:
        raise DataError(f"{path} is not an .npz file of plain arrays: {error}") from error


def random_arrays(ports: list[Port], seed: int) -> dict[str, Array]:
    """Draw reals from [0, 1), and other dtypes from 0 and 1. A dynamic batch is 1."""
    generator = np.random.default_rng(seed)
    arrays = {}
    for port in ports:
        shape = [
            dim if dim is not None else _DYNAMIC_SIZE if axis else 1
            for axis, dim in enumerate(port.dims)
        ]
        values = (
            generator.random(shape) if port.dtype in FLOATS else generator.integers(2, size=shape)
        )
        arrays[port.name] = np.asarray(values, port.dtype.numpy)
    return arrays


def write_arrays(path: Path, arrays: Mapping[str, Array]) -> None:
    # Not np.savez, which cannot take an output that is named `file`.
    with staged(path) as folder, zipfile.ZipFile(folder / path.name, "w") as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)
