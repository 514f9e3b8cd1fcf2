"""The `openvino` engine of PaddleX and PaddleOCR 3; see docs/paddleocr.md."""

from __future__ import annotations

from functools import cache

from paddle2ov.pipelines.releases import require_known


@cache
def register_engine() -> None:
    """Let PaddleOCR 3 and PaddleX take `engine="openvino"`, for every model with a static graph."""
    require_known("paddlex")
    from paddle2ov.pipelines import hooks  # imports PaddleX

    hooks.extend_paddlex()
    if hooks.has_paddleocr():
        require_known("paddleocr")
        hooks.extend_paddleocr()
