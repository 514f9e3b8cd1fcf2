"""Turn the settings of PaddleOCR and PaddleX into the keywords of `load`."""

from __future__ import annotations

import inspect
import os
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from paddle2ov.core.errors import OptionError
from paddle2ov.running.loading import load

ENGINE = "openvino"
_THREADS_VARIABLE = "PADDLE_PDX_CPU_NUM_THREADS"
_PRECISIONS = {"paddle": "f32", "paddle_fp32": "f32", "mkldnn": "f32", "mkldnn_bf16": "bf16"}
# PaddleOCR 2 set the meaning of fp16 on a CPU.
_RUN_MODES = {"fp32": "mkldnn", "fp16": "mkldnn_bf16"}


def load_keywords(config: Mapping[str, Any], paddles_keys: Collection[str]) -> dict[str, Any]:
    """Read an `engine_config`. Keywords of `load` in it win over the keys of Paddle's engine."""
    from platformdirs import user_cache_path

    own = {key: value for key, value in config.items() if key not in paddles_keys}
    _, *known = inspect.signature(load).parameters
    if unknown := own.keys() - known:
        raise OptionError(
            f"the engine_config of {ENGINE} has no {', '.join(sorted(unknown))}; "
            f"it takes cpu_threads, run_mode, {', '.join(known)}"
        )
    if (device := config.get("device_type") or "cpu") != "cpu" and "device" not in own:
        raise OptionError(
            f'the {ENGINE} engine cannot use Paddle\'s device {device}; pass device="cpu", '
            'or name a device of OpenVINO\'s, as in engine_config={"device": "GPU"}'
        )
    if (mode := config.get("run_mode") or "paddle") not in _PRECISIONS:
        raise OptionError(
            f"the run_mode of the {ENGINE} engine is one of {', '.join(_PRECISIONS)}, not {mode!r}"
        )
    return {
        "threads": config.get("cpu_threads") or _threads_in_environment(),
        "precision": _PRECISIONS[mode],
        "cache_dir": user_cache_path("paddle2ov", appauthor=False),
        **own,
    }


def _threads_in_environment() -> int | None:
    text = os.environ.get(_THREADS_VARIABLE, "").strip()
    if text and not text.isdecimal():
        raise OptionError(f"{_THREADS_VARIABLE} is a whole number, not {text!r}")
    return int(text or 0) or None


def with_arguments(
    given: Mapping[str, Any] | None,
    pipeline: Mapping[str, Any],
    engines: Collection[str],
    *,
    cpu_threads: int,
    precision: str,
) -> dict[str, Any]:
    """Return the `engine_config` that PaddleOCR was given, or its pipeline's, over two arguments.

    A config is flat, or has a part for each engine. PaddleX lays those of a pipeline's models over
    this one, and refuses a mixture of the two forms. A flat one also reaches any other engine.
    """
    arguments = {"cpu_threads": cpu_threads, "run_mode": _RUN_MODES[precision]}
    config = dict((pipeline.get("engine_config") if given is None else given) or {})
    if all(key in engines for each in (config, *_inner_configs(pipeline)) for key in each):
        return config | {ENGINE: {**arguments, **config.get(ENGINE, {})}}
    return arguments | config


def _inner_configs(pipeline: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    for part in pipeline.values():
        if isinstance(part, Mapping):
            yield part.get("engine_config") or {}
            yield from _inner_configs(part)
