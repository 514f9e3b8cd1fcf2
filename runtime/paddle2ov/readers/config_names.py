"""Find the configs that the suites write beside a model."""

from __future__ import annotations

from pathlib import Path

CONFIG_NAMES = "inference.yml, infer_cfg.yml or deploy.yaml"
_STEMS = ("inference", "infer_cfg", "deploy")


def configs_beside(graph: Path) -> list[Path]:
    """Either suffix of YAML will do, and any case."""
    found = sorted(graph.parent.glob("*.[yY]*[lL]"))
    return [
        path
        for stem in _STEMS
        for path in found
        if path.name.lower() in (f"{stem}.yml", f"{stem}.yaml") and path.is_file()
    ]
