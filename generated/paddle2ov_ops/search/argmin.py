"""Generated from search/argmin.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import ordering


def translate(
    x: b.Tensor,
    axis: b.Value,
    keepdims: bool,
    flatten: bool,
    dtype: b.DType,
    _recorded_out: b.Recorded,
) -> list[b.Value]:
    """Where the first smallest value lies, along an axis or in the flattened tensor."""
    b.rule("argmin/general")
    return [
        ordering.extreme_position(
            x, axis, "min", keepdims, flatten, dtype, b.recorded_rank(_recorded_out)
        )
    ]


def output_dtypes(
    x: b.Tensor,
    axis: b.Value,
    keepdims: bool,
    flatten: bool,
    dtype: b.DType,
    _recorded_out: b.Recorded,
) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="argmin",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.i32, b.i64, b.i16, b.u8)),
        "axis": b.Parameter(type="int"),
        "keepdims": b.Parameter(type="bool", required=False, default=False),
        "flatten": b.Parameter(type="bool", required=False, default=False),
        "dtype": b.Parameter(type="dtype", required=False, default=b.i64, only=[b.i32, b.i64]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="argmin",
            sources={
                "x": ("x",),
                "axis": ("axis",),
                "keepdims": ("keepdims",),
                "flatten": ("flatten",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=("x", "axis"),
        ),
        b.Spelling(
            format="legacy",
            op="arg_min",
            sources={
                "x": ("X",),
                "axis": ("axis",),
                "keepdims": ("keepdims",),
                "flatten": ("flatten",),
                "dtype": ("dtype",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/search/argmin.yaml", "specs/lib/ordering.yaml")
LINES = {"translate": "10 11", "output_dtypes": "1:13"}
