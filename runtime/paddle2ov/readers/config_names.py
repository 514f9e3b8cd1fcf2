"""Find the configs that the suites write beside a model."""

from __future__ import annotations

from pathlib import Path

from paddle2ov.readers.locate import names_in

CONFIG_NAMES = "inference.yml, infer_cfg.yml or deploy.yaml"
_SPELLINGS = [(f"{stem}.yml", f"{stem}.yaml") for stem in ("inference", "infer_cfg", "deploy")]


def configs_beside(graph: Path) -> list[Path]:
    """Either suffix of YAML will do, and any case."""
    names = sorted(names_in(graph.parent))
    return [
        path
        for spellings in _SPELLINGS
        for name in names
        if name.lower() in spellings and (path := graph.with_name(name)).is_file()
    ]
