"""Write outputs whole, or not at all."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import openvino as ov

from paddle2ov.errors import Error


def save(model: ov.Model, path: str | os.PathLike[str]) -> None:
    """Write IR as `path` (.xml) and its .bin. Weights keep their precision."""
    target = Path(path)
    if target.suffix != ".xml":
        raise Error(f"cannot write {target}: the name of an IR file ends in .xml")
    with staged(target.with_suffix(".bin"), target) as folder:
        try:
            ov.save_model(model, folder / target.name, compress_to_fp16=False)
        except RuntimeError as error:
            raise Error(f"cannot write {target}: {' '.join(str(error).split())}") from error
        weights = (folder / target.name).with_suffix(".bin")
        if not weights.stat().st_size:  # OpenVINO cannot read an empty constant from an empty file
            weights.write_bytes(b"\0")


@contextmanager
def staged(*targets: Path) -> Iterator[Path]:
    """Yield a folder to write files of the targets' names in, and then move them into place."""
    try:
        if folder_in_the_way := next(filter(Path.is_dir, targets), None):
            raise Error(f"cannot write {folder_in_the_way}: it is a folder")
        targets[0].parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".paddle2ov-", dir=targets[0].parent) as folder:
            yield Path(folder)
            _move_all(Path(folder), targets)
    except OSError as error:
        raise Error(f"cannot write {targets[-1]}: {error.strerror}") from error


def _move_all(folder: Path, targets: tuple[Path, ...]) -> None:
    """Replace all the targets or, when interrupted, none: half of a pair is worse than neither."""
    earlier = Path(tempfile.mkdtemp(dir=folder))
    try:
        for target in targets:
            if target.exists():
                target.replace(earlier / target.name)
            (folder / target.name).replace(target)
    except BaseException:
        for target in targets:
            if (earlier / target.name).exists():
                (earlier / target.name).replace(target)
            elif not (folder / target.name).exists():
                target.unlink(missing_ok=True)
        raise
