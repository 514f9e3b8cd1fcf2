"""Find a model's files from the path that a user gave."""

from __future__ import annotations

from pathlib import Path

from paddle2ov.errors import ModelFileError

PIR_SUFFIX, LEGACY_SUFFIX, WEIGHTS_SUFFIX = ".json", ".pdmodel", ".pdiparams"
_GRAPH_SUFFIXES = (PIR_SUFFIX, LEGACY_SUFFIX)
_PIR_MARK = b'"base_code"'


def find_graph(source: Path) -> Path:
    if source.is_file():
        if source.suffix not in _GRAPH_SUFFIXES:
            raise ModelFileError(
                f"{source} is not a Paddle graph file: give the .json or .pdmodel file, "
                "or its folder"
            )
        return source
    by_prefix = [Path(f"{source}{suffix}") for suffix in _GRAPH_SUFFIXES]
    graphs = _graphs_among(sorted(source.iterdir())) if source.is_dir() else []
    graphs = graphs or [path for path in by_prefix if path.is_file()]
    if not graphs:
        problem = "holds no .json or .pdmodel graph" if source.is_dir() else "does not exist"
        raise ModelFileError(f"{source} {problem}")
    if len({path.stem for path in graphs}) > 1:
        names = ", ".join(path.name for path in graphs)
        raise ModelFileError(f"{source} holds several models ({names}): name one of them")
    # A model saved in both formats under one stem shares its weights; Paddle 3 takes the JSON.
    return graphs[0]


def weights_beside(graph: Path) -> Path:
    return graph.with_suffix(WEIGHTS_SUFFIX)


def _graphs_among(paths: list[Path]) -> list[Path]:
    """Model folders hold other JSON too, such as config.json."""
    return [
        path
        for path in paths
        if path.is_file()
        and (
            path.suffix == LEGACY_SUFFIX
            or (
                path.suffix == PIR_SUFFIX
                and (weights_beside(path).exists() or _PIR_MARK in path.read_bytes())
            )
        )
    ]
