"""Import OpenVINO without the usage event that its first import sends.

The opt-out lasts for that import alone, so the host program's environment stays its own.
"""

import importlib
import os

_OPT_OUT = "OPENVINO_TELEMETRY_OPTOUT"


def _import_openvino_quietly() -> None:
    before = os.environ.get(_OPT_OUT)
    os.environ[_OPT_OUT] = "1"
    try:
        importlib.import_module("openvino")
    finally:
        if before is None:
            del os.environ[_OPT_OUT]
        else:
            os.environ[_OPT_OUT] = before


_import_openvino_quietly()
