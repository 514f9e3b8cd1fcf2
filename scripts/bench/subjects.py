"""The models to measure: from folders, from the corpus, or exported from paddle.vision."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

import paddle2ov
from paddle2ov.core.ports import ports_of
from paddle2ov.core.program import Array
from paddle2ov.readers import read_program
from paddle2ov.readers.locate import locate
from paddle2ov.running.data import random_arrays
from scripts.bench import peers
from scripts.corpus import unpacked_models

_CORPUS_MODELS = {
    "ppocrv4-det-trained": "=[1,3,640,640]",
    "ppocrv4-rec-trained": "=[1,3,48,320]",
    **dict.fromkeys(("resnet50", "clas_vit", "clas_swin", "nlp_bert", "nlp_gpt"), ""),
    **dict.fromkeys(("seg_segformer_b0", "det_ppyoloe_plus_s", "slanet-ch"), ""),
}
_CORPUS_QUANTIZED = "ppocrv3-det-slim"
_VISION_MODELS = ("resnet18", "mobilenet_v3_small", "shufflenet_v2_x1_0")


@dataclass
class Subject:
    """One network, in one format or both."""

    name: str
    feed: dict[str, Array]
    work: Path
    graphs: dict[str, Path] = field(default_factory=dict)  # by format

    @property
    def modes(self) -> dict[str, dict[str, list[int]]]:
        """The shapes to fix: none, and those of the feed."""
        return {"dynamic": {}, "fixed": {name: [*data.shape] for name, data in self.feed.items()}}

    @cached_property
    def onnx_source(self) -> Path | None:
        """The first graph that paddle2onnx converts. The result is then at `onnx`."""
        graphs = (self.graphs[format] for format in sorted(self.graphs))
        return next((graph for graph in graphs if peers.to_onnx(graph, self.onnx)), None)

    @property
    def onnx(self) -> Path:
        return self.work / f"{self.name}.onnx"


def from_folders(entries: list[str], work: Path) -> list[Subject]:
    found: dict[str, Subject] = {}
    for entry in entries:
        path, _, shapes = entry.partition("=")
        graph = locate(Path(path)).graph
        name = Path(path).resolve().name.removesuffix(".pir").removesuffix(".legacy")
        if name not in found:
            found[name] = Subject(name, _feed(graph, shapes), work)
        found[name].graphs[read_program(graph).format] = graph
    return list(found.values())


def _feed(graph: Path, shapes: str) -> dict[str, Array]:
    """A case of the corpus brings its inputs."""
    if not shapes and graph.with_name("run0.npz").exists():
        return recorded_feed(graph.parent)
    return random_arrays(ports_of(paddle2ov.convert(graph, input=shapes).inputs), seed=0)


def recorded_feed(case: Path) -> dict[str, Array]:
    with np.load(case / "run0.npz") as run:
        return {key.removeprefix("in:"): run[key] for key in run if key.startswith("in:")}


def from_corpus(corpus: Path) -> tuple[list[str], list[str]]:
    """Return the entries of the models that the targets name, and of the quantized one."""

    def entries(name: str, shapes: str = "") -> list[str]:
        return [f"{case}{shapes}" for case in unpacked_models(corpus, f"{name}.*")]

    named = [entry for item in _CORPUS_MODELS.items() for entry in entries(*item)]
    return named, entries(_CORPUS_QUANTIZED)


def exported(work: Path) -> list[str]:
    folders = [work / f"{name}.{format}" for name in _VISION_MODELS for format in ("legacy", "pir")]
    for folder in folders:
        peers.export_vision_model(folder.stem, folder.suffix == ".pir", folder / "model")
    return [f"{folder}=[1,3,224,224]" for folder in folders]
