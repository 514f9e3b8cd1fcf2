"""Generated from search/nanmedian.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import ordering


def translate(
    x: b.Tensor, axis: list[b.Value], keepdim: bool, mode: str, _recorded_out: b.Recorded
) -> list[b.Value]:
    """The middle value over some axes, among those that are not NaN."""
    b.rule("nanmedian/general")
    found: b.Value = ordering.middle_value(
        x, axis, keepdim, mode, True, b.recorded_rank(_recorded_out)
    )
    return [found[0], found[1] if mode == "min" else None]


def output_dtypes(
    x: b.Tensor, axis: list[b.Value], keepdim: bool, mode: str, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [x.dtype, b.i64]


TRANSLATOR = b.Translator(
    op="nanmedian",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16)),
        "axis": b.Parameter(type="ints", required=False, default=[]),
        "keepdim": b.Parameter(type="bool", required=False, default=True),
        "mode": b.Parameter(type="str", required=False, default="avg", only=["avg", "min"]),
    },
    outputs=("out", "medians"),
    spellings=(
        b.Spelling(
            format="pir",
            op="nanmedian",
            sources={"x": ("x",), "axis": ("axis",), "keepdim": ("keepdim",), "mode": ("mode",)},
            results={"out": "0", "medians": "1"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="nanmedian",
            sources={"x": ("X",), "axis": ("axis",), "keepdim": ("keepdim",), "mode": ("mode",)},
            results={"out": "Out", "medians": "MedianIndex"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/search/nanmedian.yaml", "specs/lib/ordering.yaml")
LINES = {"translate": "10 12 13 14", "output_dtypes": "1:49 1:50"}
