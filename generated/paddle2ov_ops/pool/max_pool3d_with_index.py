"""Generated from pool/max_pool3d_with_index.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import pooling


def translate(
    x: b.Tensor,
    kernel_size: list[b.Value],
    strides: list[b.Value],
    paddings: list[b.Value],
    global_pooling: bool,
    adaptive: bool,
    ceil_mode: bool,
    coarse: bool,
) -> list[b.Value]:
    """The maximum of each window of a volume, and where in its channel that lies."""
    b.rule("max_pool3d_with_index/general")
    maxima: b.Value
    places: b.Value
    maxima, places = pooling.pool_with_index(
        x,
        kernel_size,
        strides,
        paddings,
        ceil_mode,
        global_pooling,
        adaptive and ("coarse" if coarse else "exact"),
    )
    return [maxima, places]


def output_dtypes(
    x: b.Tensor,
    kernel_size: list[b.Value],
    strides: list[b.Value],
    paddings: list[b.Value],
    global_pooling: bool,
    adaptive: bool,
    ceil_mode: bool,
    coarse: bool,
) -> list[b.DType]:
    return [x.dtype, b.i32]


TRANSLATOR = b.Translator(
    op="max_pool3d_with_index",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "kernel_size": b.Parameter(type="ints"),
        "strides": b.Parameter(type="ints", required=False, default=[1, 1, 1]),
        "paddings": b.Parameter(type="ints", required=False, default=[0, 0, 0]),
        "global_pooling": b.Parameter(type="bool", required=False, default=False),
        "adaptive": b.Parameter(type="bool", required=False, default=False),
        "ceil_mode": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out", "mask"),
    spellings=(
        b.Spelling(
            format="pir",
            op="max_pool3d_with_index",
            sources={
                "x": ("x",),
                "kernel_size": ("kernel_size",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "global_pooling": ("global_pooling",),
                "adaptive": ("adaptive",),
                "ceil_mode": ("ceil_mode",),
            },
            results={"out": "0", "mask": "1"},
            operands=("x",),
            since=(3, 2),
        ),
        b.Spelling(
            format="pir",
            op="max_pool3d_with_index",
            sources={
                "x": ("x",),
                "kernel_size": ("kernel_size",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "global_pooling": ("global_pooling",),
                "adaptive": ("adaptive",),
                "ceil_mode": ("ceil_mode",),
            },
            results={"out": "0", "mask": "1"},
            operands=("x",),
            until=(3, 2),
            sets=("coarse",),
        ),
        b.Spelling(
            format="legacy",
            op="max_pool3d_with_index",
            sources={
                "x": ("X",),
                "kernel_size": ("ksize",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "global_pooling": ("global_pooling",),
                "adaptive": ("adaptive",),
                "ceil_mode": ("ceil_mode",),
            },
            results={"out": "Out", "mask": "Mask"},
            until=(3, 2),
            sets=("coarse",),
        ),
        b.Spelling(
            format="legacy",
            op="max_pool3d_with_index",
            sources={
                "x": ("X",),
                "kernel_size": ("ksize",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "global_pooling": ("global_pooling",),
                "adaptive": ("adaptive",),
                "ceil_mode": ("ceil_mode",),
            },
            results={"out": "Out", "mask": "Mask"},
            since=(3, 2),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("coarse",),
)

FILES = ("specs/ops/pool/max_pool3d_with_index.yaml", "specs/lib/pooling.yaml")
LINES = {"translate": "20 23 25 26", "output_dtypes": "1:41 1:42"}
