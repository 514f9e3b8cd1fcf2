"""Find a model's files from the path that a user gave, in a folder or in an archive."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from paddle2ov.core.errors import ModelFileError
from paddle2ov.readers import foreign
from paddle2ov.readers.limits import GRAPH_BYTES

PIR_SUFFIX, LEGACY_SUFFIX, WEIGHTS_SUFFIX = ".json", ".pdmodel", ".pdiparams"
PIR_MARK = b'"base_code"'
# Paddle 1 had no suffixes. `__model__` also went with one file for each parameter.
_OLD_GRAPHS = ("__model__", "__model__.json", "model")
_OLD_WEIGHTS = ("__params__", "params")
_ARCHIVE_SUFFIXES = (".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".zip")
_DEEPEST_FOLDER = 2


class Location(NamedTuple):
    graph: Path
    weights: Path | None = None  # where the user named that file

    def weights_source(self) -> Path:
        """Return the file of all weights, or the folder with a file for each."""
        if self.weights is not None:
            return self.weights
        beside = self.graph.with_suffix(WEIGHTS_SUFFIX)
        if self.graph.name not in _OLD_GRAPHS or beside.exists():
            return beside
        candidates = (self.graph.with_name(name) for name in _OLD_WEIGHTS)
        return next(filter(Path.is_file, candidates), self.graph.parent)


def is_archive(path: Path) -> bool:
    return path.name.lower().endswith(_ARCHIVE_SUFFIXES) and path.is_file()


def locate(source: Path) -> Location:
    if source.is_dir():
        return Location(_only(source, _graphs_under(source)))
    if not source.exists():
        graphs = _graphs_of_stem(source)
        if not graphs:
            raise ModelFileError(
                f"{source} does not exist; give a model's folder, graph file or archive"
            )
        return Location(graphs[0])
    if source.suffix == WEIGHTS_SUFFIX or source.name in _OLD_WEIGHTS:
        old = [source.with_name(name) for name in _OLD_GRAPHS]
        graphs = _graphs_of_stem(source.with_suffix("")) or list(filter(Path.is_file, old))
        if not graphs:
            raise ModelFileError(
                f"{source} holds only weights, and no graph is beside it; "
                "give the .json or .pdmodel file, and this one with --params"
            )
        return Location(graphs[0], source)
    return Location(source)


def _graphs_of_stem(stem: Path) -> list[Path]:
    """A model saved in both formats under one stem shares its weights; Paddle 3 takes the JSON."""
    return [
        path
        for suffix in (PIR_SUFFIX, LEGACY_SUFFIX)
        if (path := Path(f"{stem}{suffix}")).is_file()
    ]


def _graphs_under(folder: Path) -> list[Path]:
    """Return the graphs at the shallowest depth that has any."""
    paths = [folder]
    for _ in range(_DEEPEST_FOLDER + 1):
        paths = [parent / name for parent in paths for name in names_in(parent)]
        if graphs := sorted(filter(_is_graph, paths)):
            return graphs
    return []


def names_in(folder: Path) -> list[str]:
    """A file has none, nor has a folder that may not be listed. Paths are slow to make."""
    try:
        return os.listdir(folder)  # noqa: PTH208
    except OSError:
        return []


def _is_graph(path: Path) -> bool:
    is_named_so = path.suffix in (PIR_SUFFIX, LEGACY_SUFFIX) or path.name in _OLD_GRAPHS
    if not is_named_so or path.name.startswith("._") or not path.is_file():  # macOS adds those
        return False
    if path.suffix != PIR_SUFFIX:
        return True
    # Model folders hold other JSON too, such as config.json.
    return path.with_suffix(WEIGHTS_SUFFIX).exists() or (
        path.stat().st_size <= GRAPH_BYTES and PIR_MARK in path.read_bytes()
    )


def _only(folder: Path, graphs: list[Path]) -> Path:
    if len({path.with_suffix("") for path in graphs}) > 1:
        names = ", ".join(path.relative_to(folder).as_posix() for path in graphs)
        raise ModelFileError(f"{folder} holds several models ({names}); name one of them")
    if graphs:
        return graphs[0]
    for path in sorted(folder.iterdir()):
        foreign.reject_by_name(path)
    raise ModelFileError(
        f"{folder} holds no .json, .pdmodel or __model__ graph; give the folder of an exported "
        "model"
    )
