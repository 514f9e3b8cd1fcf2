"""Generated from search/argsort.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import ordering

GatherElements = b.Operation("GatherElements", 6)


def translate(x: b.Tensor, axis: int, descending: bool, stable: bool) -> list[b.Value]:
    """A tensor sorted along an axis, and where each element came from."""
    if x.rank == 0:
        b.rule("argsort/scalar")
        return [x, b.const(0, b.i64)]

    b.rule("argsort/general")
    positions: b.Value = ordering.sorting_positions(x, axis, descending, stable)
    return [GatherElements(x, positions, axis=axis), positions]


def output_dtypes(x: b.Tensor, axis: int, descending: bool, stable: bool) -> list[b.DType]:
    return [x.dtype, b.i64]


TRANSLATOR = b.Translator(
    op="argsort",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16, b.i16, b.u8)
        ),
        "axis": b.Parameter(type="int", required=False, default=-1),
        "descending": b.Parameter(type="bool", required=False, default=False),
        "stable": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out", "indices"),
    spellings=(
        b.Spelling(
            format="pir",
            op="argsort",
            sources={
                "x": ("x",),
                "axis": ("axis",),
                "descending": ("descending",),
                "stable": ("stable",),
            },
            results={"out": "0", "indices": "1"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="argsort",
            sources={
                "x": ("X",),
                "axis": ("axis",),
                "descending": ("descending",),
                "stable": ("stable",),
            },
            results={"out": "Out", "indices": "Indices"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/search/argsort.yaml",)
LINES = {"translate": "24 23 25 26 27 29 30 31", "output_dtypes": "15 16"}
