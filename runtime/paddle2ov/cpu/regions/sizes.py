"""What a detour must depend on, to outlast the fixing of shapes."""

from __future__ import annotations

from paddle2ov.builder.tensor import Tensor, Value


def dynamic_sizes(tensor: Tensor) -> list[Value]:
    """List them all: any one may become a constant, while another depends on data."""
    return [tensor.shape[axis] for axis, size in enumerate(tensor.dims) if size is None]
