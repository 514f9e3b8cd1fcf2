"""Generated from pool/fractional_max_pool3d.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import pooling


def translate(
    x: b.Tensor, output_size: list[b.Value], kernel_size: list[b.Value], random_u: float
) -> list[b.Value]:
    """The maxima of windows at uneven steps in a volume, and where in its channel each lies."""
    b.rule("fractional_max_pool3d/general")
    maxima: b.Value
    places: b.Value
    maxima, places = pooling.window_maxima(
        x,
        [
            pooling.fractional_bounds(size, count, k, random_u)
            for size, count, k in b.zip(x.shape[2:], output_size, kernel_size)
        ],
    )
    return [maxima, places]


def output_dtypes(
    x: b.Tensor, output_size: list[b.Value], kernel_size: list[b.Value], random_u: float
) -> list[b.DType]:
    return [x.dtype, b.i32]


TRANSLATOR = b.Translator(
    op="fractional_max_pool3d",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "output_size": b.Parameter(type="ints"),
        "kernel_size": b.Parameter(type="ints"),
        "random_u": b.Parameter(type="float", required=False, default=0.0),
        "return_mask": b.Parameter(type="bool", required=False, default=True, passed=False),
    },
    outputs=("out", "mask"),
    spellings=(
        b.Spelling(
            format="pir",
            op="fractional_max_pool3d",
            sources={
                "x": ("x",),
                "output_size": ("output_size",),
                "kernel_size": ("kernel_size",),
                "random_u": ("random_u",),
                "return_mask": ("return_mask",),
            },
            results={"out": "0", "mask": "1"},
            operands=("x",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/pool/fractional_max_pool3d.yaml", "specs/lib/pooling.yaml")
LINES = {"translate": "8 1:69 9 10", "output_dtypes": "1:63 1:64"}
