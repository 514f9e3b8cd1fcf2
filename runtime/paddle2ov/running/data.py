"""The arrays that the commands read, make up and write."""

from __future__ import annotations

import zipfile
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from tokenize import TokenError
from typing import IO

import numpy as np

from paddle2ov.core.dtypes import FLOATS, DType
from paddle2ov.core.errors import DataError
from paddle2ov.core.ports import Port
from paddle2ov.core.program import Array
from paddle2ov.files.saving import staged

# For a dynamic batch and for other dynamic axes. The latter are multiples of every usual stride,
# and large enough for a classifier's deepest layers.
SIZES = ((1, 64), (2, 96))
_DAMAGE = (
    EOFError,
    MemoryError,
    RuntimeError,  # a password, or an unknown compression
    SyntaxError,
    TokenError,
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
)


def data_file(entry: str) -> Path:
    return Path(entry.partition("=")[2] if _is_named(entry) else entry)


def data_name(entry: str) -> str:
    return entry.partition("=")[0] if _is_named(entry) else ""


def _is_named(entry: str) -> bool:
    return "=" in entry and not Path(entry).exists()


def read_runs(entries: Sequence[str]) -> list[dict[str, Array]]:
    """Entries that all hold the same names are a run each. Any others add up to one run."""
    parts = list(map(_read_entry, entries))
    if all(part.keys() == parts[0].keys() for part in parts):
        return parts
    return [_joined(entries, parts)]


def read_arrays(entries: Sequence[str]) -> dict[str, Array]:
    """Read `FILE.npz` and `NAME=FILE.npy` entries as the inputs of one run."""
    return _joined(entries, list(map(_read_entry, entries)))


def _joined(entries: Sequence[str], parts: list[dict[str, Array]]) -> dict[str, Array]:
    arrays: dict[str, Array] = {}
    for entry, part in zip(entries, parts, strict=True):
        if again := arrays.keys() & part.keys():
            raise DataError(
                f"--data gives {', '.join(sorted(again))} a second time in {entry}, "
                "and one run takes each input once"
            )
        arrays |= part
    return arrays


def _read_entry(entry: str) -> dict[str, Array]:
    path, is_named = data_file(entry), _is_named(entry)
    try:
        with path.open("rb") as file:
            if is_named:
                return {data_name(entry): _only_array(file)}
            with zipfile.ZipFile(file) as archive:
                return _members(archive)
    except OSError as error:
        raise DataError(f"cannot read {path}: {error.strerror or error}") from error
    except _DAMAGE as error:
        kind = "an .npy file of a plain array" if is_named else "an .npz file of plain arrays"
        raise DataError(
            f"{path} is not {kind} ({error}); "
            "--data takes a picture, a folder of them, FILE.npz or NAME=FILE.npy"
        ) from error


def _members(archive: zipfile.ZipFile) -> dict[str, Array]:
    arrays = {}
    for member in archive.infolist():
        name = member.filename.removesuffix(".npy")
        if member.is_dir() or name.startswith("__MACOSX/"):  # Finder adds those
            continue
        if name in arrays:
            raise ValueError(f"it holds {name} twice")
        with archive.open(member) as file:
            arrays[name] = _only_array(file)
    return arrays


def _only_array(file: IO[bytes]) -> Array:
    array: Array = np.lib.format.read_array(file, allow_pickle=False)
    if file.read(1):  # np.save appends to an open file
        raise ValueError("more follows its first array")
    return array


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
