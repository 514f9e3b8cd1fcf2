"""Import OpenVINO without the usage event that its first import sends."""

import importlib

from paddle2ov.core.environment import variable_set

with variable_set("OPENVINO_TELEMETRY_OPTOUT", "1"):
    importlib.import_module("openvino")
