"""Tell when a move would leave its tensor as it is, so that no rule has to ask."""

from __future__ import annotations

from collections.abc import Callable

from paddle2ov.builder.tensor import Tensor

# Each takes the tensor, and the known list that is the operation's second and last input.
IS_IDENTITY: dict[str, Callable[[Tensor, list[int]], bool]] = {
    "Broadcast": lambda x, shape: tuple(shape) == x.dims,
    "Reshape": lambda x, shape: x.rank == 1 and shape == [-1],
    "Transpose": lambda x, order: order == list(range(x.rank)),
    "Unsqueeze": lambda x, axes: axes == [],
}
