"""`Config`: which model to run, and how."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from paddle2ov.core.errors import ModelFileError, OptionError
from paddle2ov.inference.enums import PrecisionType
from paddle2ov.inference.inert import InertSettings
from paddle2ov.preparation.options import PathLike
from paddle2ov.readers import Source
from paddle2ov.readers.locate import LEGACY_SUFFIX, PIR_SUFFIX, WEIGHTS_SUFFIX

_PRECISIONS = {
    PrecisionType.Float32: "f32",
    PrecisionType.Int8: "f32",
    PrecisionType.Half: "f16",
    PrecisionType.Bfloat16: "bf16",
}


class Config(InertSettings):
    """Takes a graph file and a weights file; a folder and a prefix; a folder; or a `Config`."""

    Precision = PrecisionType
    Float32, Int8, Half, Bfloat16 = PrecisionType

    def __init__(self, model: Config | PathLike = "", params: PathLike | None = None, /) -> None:
        self._folder = self._graph = self._weights = self._cache = ""
        self._buffers: tuple[bytes, bytes] | None = None
        self._threads, self._uses_onednn, self._bf16, self._int8 = 1, True, False, False
        self._openvino: PrecisionType | None = None
        self._ir_optim = True
        # These are only read back.
        self._new_ir = self._is_quiet = False
        self._feed_fetch_ops = self._input_names = False
        if isinstance(model, Config):
            vars(self).update(vars(model))
        else:
            self.set_model(model, params)

    def set_model(self, model: PathLike, params: PathLike | None = None, /) -> None:
        self._folder = self._graph = self._weights = ""
        self._buffers = None
        if params is None:
            self._folder = os.fspath(model)
        elif model and Path(model).is_dir():
            stem = Path(model, params)
            suffix = PIR_SUFFIX if Path(f"{stem}{PIR_SUFFIX}").exists() else LEGACY_SUFFIX
            self._graph, self._weights = f"{stem}{suffix}", f"{stem}{WEIGHTS_SUFFIX}"
        else:
            self._graph, self._weights = os.fspath(model), os.fspath(params)

    def set_prog_file(self, path: PathLike) -> None:
        self._graph = os.fspath(path)

    def set_params_file(self, path: PathLike) -> None:
        self._weights = os.fspath(path)

    def set_model_buffer(self, graph: bytes, graph_size: int, weights: bytes, size: int) -> None:
        graph = graph.encode() if isinstance(graph, str) else graph  # JSON, read as text
        self._buffers = bytes(graph[:graph_size]), bytes(weights[:size])

    def model_dir(self) -> str:
        return self._folder

    def prog_file(self) -> str:
        return self._graph

    def params_file(self) -> str:
        return self._weights

    def model_from_memory(self) -> bool:
        return self._buffers is not None

    def set_cpu_math_library_num_threads(self, threads: int) -> None:
        self._threads = threads

    def cpu_math_library_num_threads(self) -> int:
        return self._threads

    def set_optim_cache_dir(self, folder: PathLike) -> None:
        self._cache = os.fspath(folder)

    def enable_onednn(self) -> None:
        self._uses_onednn = True

    def disable_onednn(self) -> None:
        """As in Paddle, this also turns off bf16 and int8."""
        self._uses_onednn = False

    def onednn_enabled(self) -> bool:
        return self._uses_onednn

    def enable_onednn_bfloat16(self) -> None:
        self._bf16 = True

    def enable_onednn_int8(self, *op_types: Any, **keywords: Any) -> None:
        self._int8 = True

    def onednn_int8_enabled(self) -> bool:
        return self._int8

    enable_mkldnn, disable_mkldnn, mkldnn_enabled = enable_onednn, disable_onednn, onednn_enabled
    enable_mkldnn_bfloat16 = enable_onednn_bfloat16
    enable_mkldnn_int8, mkldnn_int8_enabled = enable_onednn_int8, onednn_int8_enabled

    def enable_openvino_engine(self, inference_precision: PrecisionType = Float32) -> None:
        if inference_precision not in _PRECISIONS:
            raise OptionError(f"{inference_precision!r} is no PrecisionType")
        self._openvino = inference_precision

    def openvino_engine_enabled(self) -> bool:
        return self._openvino is not None

    def switch_ir_optim(self, x: bool = True) -> None:
        self._ir_optim = bool(x)

    def ir_optim(self) -> bool:
        return self._ir_optim

    def enable_new_ir(self, x: bool = True) -> None:
        self._new_ir = bool(x)

    def new_ir_enabled(self) -> bool:
        return self._new_ir

    def switch_use_feed_fetch_ops(self, x: bool = True) -> None:
        self._feed_fetch_ops = bool(x)

    def use_feed_fetch_ops_enabled(self) -> bool:
        return self._feed_fetch_ops

    def switch_specify_input_names(self, x: bool = True) -> None:
        self._input_names = bool(x)

    def specify_input_name(self) -> bool:
        return self._input_names

    def disable_glog_info(self) -> None:
        self._is_quiet = True

    def glog_info_disabled(self) -> bool:
        return self._is_quiet

    def summary(self) -> str:
        model = "in memory" if self._buffers else self._graph or self._folder
        rows = {"model": model, "engine": "OpenVINO", **self.load_keywords()}
        return "".join(f"{name}: {value}\n" for name, value in rows.items())

    # The rest is not Paddle's.

    def sources(self) -> tuple[Source, Source | None]:
        """Return the model, and its weights unless they lie beside it."""
        if self._buffers:
            return self._buffers
        if not (self._graph or self._folder):
            raise ModelFileError("this Config names no model; give it one, or call set_model")
        return self._graph or self._folder, self._weights or None

    def wants_int8(self) -> bool:
        return (self._uses_onednn and self._int8) or self._openvino == PrecisionType.Int8

    def load_keywords(self) -> dict[str, Any]:
        onednn = self.Bfloat16 if self._uses_onednn and self._bf16 else self.Float32
        return {
            "threads": max(self._threads, 1),
            "precision": _PRECISIONS[onednn if self._openvino is None else self._openvino],
            "cache_dir": self._cache or None,
            "rewrites": self._ir_optim,
        }
