"""Recognize the files that people mistake for an exported Paddle model."""

from __future__ import annotations

from pathlib import Path

from paddle2ov.core.errors import ModelFileError

_EXPORT = (
    "load it into its network and export that with paddle.jit.save, or your suite's export script"
)
_BY_SUFFIX = {
    ".pdparams": f"is a training checkpoint, which has no graph; {_EXPORT}",
    ".pdopt": f"is an optimizer's state, which has no graph; take the .pdparams, {_EXPORT}",
    ".nb": (
        "is a Paddle Lite model, built for one device; convert the inference model that it was "
        "made from"
    ),
    ".onnx": "is an ONNX model; OpenVINO reads that itself, with `ovc`",
    ".xml": "is OpenVINO IR already, or other XML; `paddle2ov run` takes IR",
}
HEAD_BYTES = 64
_LFS_POINTER = b"version https://git-lfs"


def reject_by_name(path: Path) -> None:
    if cause := _BY_SUFFIX.get(path.suffix.lower()):
        raise ModelFileError(f"{path} {cause}")


def reject_placeholder(path: Path, head: bytes) -> None:
    """Refuse a file that stands where the real one should be, by its first bytes."""
    if not head:
        raise ModelFileError(f"{path} is empty; download or export it again")
    if head.startswith(_LFS_POINTER):
        raise ModelFileError(
            f"{path} is a Git LFS pointer, not the file itself; run `git lfs pull`"
        )
    if head[:2] in (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05"):
        raise ModelFileError(
            f"{path} is a Python pickle, as training checkpoints are, and is never loaded; "
            f"{_EXPORT}"
        )
