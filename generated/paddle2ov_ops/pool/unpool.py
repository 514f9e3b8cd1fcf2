"""Generated from pool/unpool.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import pooling


def translate(
    x: b.Tensor,
    indices: b.Tensor,
    output_size: list[b.Value],
    ksize: list[b.Value],
    strides: list[b.Value],
    paddings: list[b.Value],
) -> list[b.Value]:
    """Puts the maxima of an image back where they came from, among zeros."""
    b.rule("unpool/general")
    return [pooling.unpooled(x, indices, output_size, ksize, strides, paddings)]


def output_dtypes(
    x: b.Tensor,
    indices: b.Tensor,
    output_size: list[b.Value],
    ksize: list[b.Value],
    strides: list[b.Value],
    paddings: list[b.Value],
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="unpool",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i64)),
        "indices": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
        "output_size": b.Parameter(type="ints", required=False, default=[0, 0]),
        "ksize": b.Parameter(type="ints"),
        "strides": b.Parameter(type="ints", required=False, default=[1, 1]),
        "paddings": b.Parameter(type="ints", required=False, default=[0, 0]),
        "data_format": b.Parameter(type="str", required=False, default="NCHW", passed=False),
        "unpooling_type": b.Parameter(type="str", required=False, default="max", passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="unpool",
            sources={
                "x": ("X",),
                "indices": ("Indices",),
                "output_size": ("output_size",),
                "ksize": ("ksize",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "data_format": ("data_format",),
                "unpooling_type": ("unpooling_type",),
            },
            results={"out": "Out"},
        ),
        b.Spelling(
            format="pir",
            op="unpool",
            sources={
                "x": ("x",),
                "indices": ("indices",),
                "output_size": ("output_size",),
                "ksize": ("ksize",),
                "strides": ("strides",),
                "paddings": ("padding",),
                "data_format": ("data_format",),
                "unpooling_type": ("unpooling_type",),
            },
            results={"out": "0"},
            operands=("x", "indices", "output_size"),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/pool/unpool.yaml", "specs/lib/pooling.yaml")
LINES = {"translate": "13 14", "output_dtypes": "1:87"}
