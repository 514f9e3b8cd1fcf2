"""The arrays that the commands read, make up and write."""

from __future__ import annotations

import zipfile
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from paddle2ov.dtypes import FLOATS, DType
from paddle2ov.errors import DataError
from paddle2ov.ports import Port
from paddle2ov.program import Array
from paddle2ov.saving import staged

# For a dynamic batch and for other dynamic axes. The latter are multiples of every usual stride,
# and large enough for a classifier's deepest layers.
SIZES = ((1, 64), (2, 96))


def data_file(entry: str) -> Path:
    return Path(entry.partition("=")[2] if _is_named(entry) else entry)


def _is_named(entry: str) -> bool:
    return "=" in entry and not Path(entry).exists()


def read_arrays(entries: Sequence[str]) -> dict[str, Array]:
    """Read `FILE.npz` and `NAME=FILE.npy` entries."""
    arrays: dict[str, Array] = {}
    for entry in entries:
        path, is_named = data_file(entry), _is_named(entry)
        try:
            with path.open("rb") as file:
                if is_named:
                    arrays[entry.partition("=")[0]] = np.lib.format.read_array(
                        file, allow_pickle=False
                    )
                else:
                    arrays |= np.lib.npyio.NpzFile(file, allow_pickle=False)
        except OSError as error:
            raise DataError(f"cannot read {path}: {error.strerror}") from error
        except (EOFError, MemoryError, ValueError, zipfile.BadZipFile, zlib.error) as error:
            kind = "an .npy file of a plain array" if is_named else "an .npz file of plain arrays"
            raise DataError(
                f"{path} is not {kind} ({error}); --data takes FILE.npz or NAME=FILE.npy"
            ) from error
    return arrays


def random_arrays(
    ports: Sequence[Port], seed: int, sizes: tuple[int, int] = SIZES[0]
) -> dict[str, Array]:
    """Draw reals from [0, 1), u8 from all its values, and other dtypes from 0 and 1."""
    generator = np.random.default_rng(abs(seed))
    arrays = {}
    for port in ports:
        shape = [port.nearest_size(axis, sizes[axis > 0]) for axis in range(len(port.dims))]
        count = 256 if port.dtype is DType.u8 else 2
        values = (
            generator.random(shape)
            if port.dtype in FLOATS
            else generator.integers(count, size=shape)
        )
        arrays[port.name] = np.asarray(values, port.dtype.numpy)
    return arrays


def write_arrays(path: Path, arrays: Mapping[str, Array]) -> None:
    # Not np.savez, which cannot take an output that is named `file`.
    with staged(path) as folder, zipfile.ZipFile(folder / path.name, "w") as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)
