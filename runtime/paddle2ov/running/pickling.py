"""Carry a model to another process or machine, whole, as IR in memory."""

from __future__ import annotations

from dataclasses import dataclass

import openvino as ov

from paddle2ov.files.saving import save
from paddle2ov.files.scratch import scratch_folder
from paddle2ov.running.engine import core


@dataclass(frozen=True)
class Parcel:
    identity: bytes  # the same in all parcels of one Runner
    graph: bytes
    weights: bytes

    @classmethod
    def of(cls, model: ov.Model, identity: bytes) -> Parcel:
        with scratch_folder() as folder:  # OpenVINO writes IR only to files
            save(model, graph := folder / "model.xml")
            return cls(identity, graph.read_bytes(), graph.with_suffix(".bin").read_bytes())

    def model(self) -> ov.Model:
        return core().read_model(self.graph, self.weights)
