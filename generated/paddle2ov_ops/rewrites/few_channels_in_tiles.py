"""Generated from rewrites/few_channels_in_tiles.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Fixed, Node, Rewrite

Convolution = b.Operation("Convolution", 1)
DepthToSpace = b.Operation("DepthToSpace", 1)
Reshape = b.Operation("Reshape", 1)
Transpose = b.Operation("Transpose", 1)


def _apply(x: b.Value, filter: b.Value, strides: b.Value) -> b.Value:
    """A transposed convolution whose windows tile the image makes a block of each pixel's
    channels. The CPU plugin's own kernel computes eight channels at a time, however few there
    are.
    """
    if not (x.dtype == b.f32 and filter.shape[1] < 4):
        b.rule("few_channels_in_tiles._apply()/unless_1")
        return None

    if not filter.shape[2:] == strides == strides[::-1]:
        b.rule("few_channels_in_tiles._apply()/unless_2")
        return None

    b.rule("few_channels_in_tiles._apply()/to")
    rows: b.Value = Transpose(Reshape(filter, [filter.shape[0], -1, 1, 1]), [1, 0, 2, 3])
    blocks: b.Value = Convolution(
        x,
        rows,
        strides=[1, 1],
        dilations=[1, 1],
        pads_begin=[0, 0],
        pads_end=[0, 0],
        auto_pad="explicit",
    )
    return DepthToSpace(blocks, mode="depth_first", block_size=strides[0])


REWRITE = Rewrite(
    name="few_channels_in_tiles",
    match=Node(
        operation="ConvolutionBackpropData",
        opset=1,
        inputs=("x", "filter"),
        attributes={
            "strides": "strides",
            "dilations": Fixed(value=[1, 1]),
            "pads_begin": Fixed(value=[0, 0]),
            "pads_end": Fixed(value=[0, 0]),
            "output_padding": Fixed(value=[0, 0]),
            "auto_pad": Fixed(value="explicit"),
        },
    ),
    params=("x", "filter", "strides"),
    apply=_apply,
)

FILES = ("specs/rewrites/few_channels_in_tiles.yaml",)
LINES = {"_apply": "17 17 17 18 18 18 19 12 14 19"}
