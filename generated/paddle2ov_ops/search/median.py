"""Generated from search/median.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import ordering


def translate(
    x: b.Tensor, axis: list[b.Value], keepdim: bool, mode: str, _recorded_out: b.Recorded
) -> list[b.Value]:
    """The middle value over some axes, or NaN where there is one among them."""
    b.rule("median/general")
    found: b.Value = ordering.middle_value(
        x, axis, keepdim, mode, False, b.recorded_rank(_recorded_out)
    )
    return [found[0], found[1] if mode == "min" else None]


def output_dtypes(
    x: b.Tensor, axis: list[b.Value], keepdim: bool, mode: str, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [x.dtype, b.i64]


TRANSLATOR = b.Translator(
    op="median",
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
            op="median",
            sources={"x": ("x",), "axis": ("axis",), "keepdim": ("keepdim",), "mode": ("mode",)},
            results={"out": "0", "medians": "1"},
            operands=("x",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/search/median.yaml", "specs/lib/ordering.yaml")
LINES = {"translate": "8 10 11 12", "output_dtypes": "1:49 1:50"}
