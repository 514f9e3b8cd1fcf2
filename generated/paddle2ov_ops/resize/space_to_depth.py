"""Generated from resize/space_to_depth.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

DepthToSpace = b.Operation("DepthToSpace", 1)
Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, blocksize: int) -> list[b.Value]:
    """Darknet's reorg. Its shape is that of a space-to-depth, but its elements move as in a
    depth-to-space.
    """
    b.rule("space_to_depth/general")
    batch: b.Value
    channels: b.Value
    height: b.Value
    width: b.Value
    batch, channels, height, width = x.shape
    return [
        Reshape(
            DepthToSpace(x, mode="blocks_first", block_size=blocksize),
            [batch, channels * blocksize * blocksize, height // blocksize, width // blocksize],
        )
    ]


def output_dtypes(x: b.Tensor, blocksize: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="space_to_depth",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64)),
        "blocksize": b.Parameter(type="int", required=False, default=2),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="space_to_depth",
            sources={"x": ("X",), "blocksize": ("blocksize",)},
            results={"out": "Out"},
            until=(2, 5),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/resize/space_to_depth.yaml",)
LINES = {"translate": "23 20 25", "output_dtypes": "14"}
