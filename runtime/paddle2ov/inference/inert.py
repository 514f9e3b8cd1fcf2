"""The settings of Paddle's `Config` that do nothing here: some are accepted, and some refused."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NoReturn

from paddle2ov.core.errors import OptionError


def _accepted(self: object, *arguments: Any, **keywords: Any) -> None:
    """This tunes a part of Paddle that is not used, so it is accepted and changes nothing."""


def _never(self: object) -> bool:
    return False


def refused(what: str) -> Callable[..., NoReturn]:
    def refuse(self: object, *arguments: Any, **keywords: Any) -> NoReturn:
        raise OptionError(
            f"paddle2ov.inference runs models on the CPU with OpenVINO, and has no {what}; "
            "turn that off in the program's settings, or use paddle.inference"
        )

    return refuse


class PassBuilder:
    append_analysis_pass = append_pass = delete_pass = insert_pass = set_passes = _accepted
    turn_on_debug = _accepted

    def all_passes(self) -> list[str]:
        return []

    analysis_passes = all_passes

    def debug_string(self) -> str:
        return ""


class InertSettings:
    # Paddle's optimizer and executor
    delete_pass = enable_cinn = enable_custom_passes = enable_memory_optim = _accepted
    enable_new_executor = enable_profile = enable_save_optim_model = _accepted
    set_optimization_level = switch_ir_debug = use_optimized_model = _accepted
    # Its engines for the CPU
    disable_mkldnn_fc_passes = set_mkldnn_cache_capacity = set_mkldnn_op = _accepted
    disable_onednn_fc_passes = set_onednn_cache_capacity = set_onednn_op = _accepted
    disable_onnxruntime = enable_onnxruntime = enable_ort_optimization = _accepted
    set_bfloat16_op = _accepted
    # Details of the devices below, which in Paddle too do nothing until their device is chosen
    disable_gpu = enable_low_precision_io = enable_tensorrt_dla = _accepted
    enable_tensorrt_explicit_quantization = enable_tensorrt_inspector = _accepted
    enable_tensorrt_memory_optim = enable_tensorrt_varseqlen = _accepted
    enable_tuned_tensorrt_dynamic_shape = exp_disable_mixed_precision_ops = _accepted
    exp_disable_tensorrt_dynamic_shape_ops = exp_disable_tensorrt_ops = _accepted
    exp_disable_tensorrt_subgraph = exp_enable_mixed_precision_ops = _accepted
    exp_enable_use_cutlass = exp_specify_tensorrt_subgraph_precision = _accepted
    mark_trt_engine_outputs = set_tensorrt_optimization_level = _accepted
    set_trt_dynamic_shape_info = _accepted

    enable_use_gpu = refused("CUDA")
    collect_shape_range_info = enable_tensorrt_engine = refused("TensorRT")
    enable_xpu = set_xpu_config = set_xpu_device_id = refused("XPU")
    enable_ipu = load_ipu_config = set_ipu_config = set_ipu_custom_info = refused("IPU")
    enable_custom_device = refused("custom device, such as an NPU or an MLU")
    enable_dlnne = refused("DLNNE")
    enable_lite_engine = enable_opencl = nnadapter = refused("Paddle Lite")
    enable_quantizer = quantizer_config = refused("quantizer")
    dist_config = set_dist_config = refused("distributed inference")

    lite_engine_enabled = onnxruntime_enabled = shape_range_info_collected = _never
    tensorrt_dla_enabled = tensorrt_dynamic_shape_enabled = tensorrt_engine_enabled = _never
    tuned_tensorrt_dynamic_shape = use_gpu = use_opencl = use_xpu = _never

    def gpu_device_id(self) -> int:
        return 0

    xpu_device_id = gpu_device_id

    def pass_builder(self) -> PassBuilder:
        return PassBuilder()
