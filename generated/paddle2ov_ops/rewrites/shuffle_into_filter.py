"""Generated from rewrites/shuffle_into_filter.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Fixed, Node, Rewrite

Convolution = b.Operation("Convolution", 1)
DepthToSpace = b.Operation("DepthToSpace", 1)
Gather = b.Operation("Gather", 8)


def _apply(
    block: b.Value,
    bias: b.Value,
    x: b.Value,
    filter: b.Value,
    strides: b.Value,
    gaps: b.Value,
    begins: b.Value,
    ends: b.Value,
    device: b.Value,
) -> b.Value:
    """A pixel shuffle takes every few channels for each new pixel. With the filters before it in
    another order, it moves whole runs of them, which is quicker where the channels lie last.
    """
    count: b.Value = filter.shape[0]
    if not (device == "CPU" and x.rank == 4 and (count > block * block)):
        b.rule("shuffle_into_filter._apply()/unless_1")
        return None

    if not b.is_constant(filter):
        b.rule("shuffle_into_filter._apply()/unless_2")
        return None

    if not (
        bias is None or (b.is_constant(bias) and bias.shape in [[1, count, 1, 1], [count, 1, 1]])
    ):
        b.rule("shuffle_into_filter._apply()/unless_3")
        return None

    b.rule("shuffle_into_filter._apply()/to")
    order: b.Value = [
        channel
        for first in b.range(block * block)
        for channel in b.range(first, count, block * block)
    ]
    reordered: b.Value = Convolution(
        x,
        Gather(filter, order, 0),
        strides=strides,
        dilations=gaps,
        pads_begin=begins,
        pads_end=ends,
        auto_pad="explicit",
    )
    return DepthToSpace(
        reordered if bias is None else reordered + Gather(bias, order, -3),
        mode="blocks_first",
        block_size=block,
    )


REWRITE = Rewrite(
    name="shuffle_into_filter",
    match=Node(
        operation="DepthToSpace",
        opset=1,
        inputs=("image",),
        attributes={"mode": Fixed(value="depth_first"), "block_size": "block"},
    ),
    params=("block", "bias", "x", "filter", "strides", "gaps", "begins", "ends", "device"),
    where={
        "image": (Node(operation="Add", opset=1, inputs=("convolved", "bias")), "convolved"),
        "convolved": (
            Node(
                operation="Convolution",
                opset=1,
                inputs=("x", "filter"),
                attributes={
                    "strides": "strides",
                    "dilations": "gaps",
                    "pads_begin": "begins",
                    "pads_end": "ends",
                    "auto_pad": Fixed(value="explicit"),
                },
            ),
        ),
    },
    apply=_apply,
)

FILES = ("specs/rewrites/shuffle_into_filter.yaml",)
LINES = {"_apply": "15 21 21 21 22 22 22 23 23 23 25 16 18 25"}
