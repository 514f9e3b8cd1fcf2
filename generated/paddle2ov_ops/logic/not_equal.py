"""Generated from logic/not_equal.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast, logic

LogicalNot = b.Operation("LogicalNot", 1)


def translate(x: b.Value, y: b.Value, axis: int, fine_margin: bool) -> list[b.Value]:
    """Where an element differs from its counterpart."""
    b.rule("not_equal/general")
    left: b.Value = broadcast.align(x, y.rank, axis)
    right: b.Value = broadcast.align(y, x.rank, axis)
    return [LogicalNot(logic.equality(left, right, 1e-15 if fine_margin else 1e-08))]


def output_dtypes(x: b.Value, y: b.Value, axis: int, fine_margin: bool) -> list[b.DType]:
    return [b.bool]


TRANSLATOR = b.Translator(
    op="not_equal",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.i32,
                b.i64,
                b.f16,
                b.bf16,
                b.f32,
                b.f64,
                b.c64,
                b.c128,
            ),
        ),
        "y": b.Parameter(
            type="tensor",
            dtypes=(
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.i32,
                b.i64,
                b.f16,
                b.bf16,
                b.f32,
                b.f64,
                b.c64,
                b.c128,
            ),
        ),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="not_equal",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
            until=(3, 1),
        ),
        b.Spelling(
            format="pir",
            op="not_equal",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
            since=(3, 1),
            sets=("fine_margin",),
        ),
        b.Spelling(
            format="legacy",
            op="not_equal",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
            until=(3, 1),
        ),
        b.Spelling(
            format="legacy",
            op="not_equal",
            sources={"x": ("X",), "y": ("Y",), "axis": ("axis",)},
            results={"out": "Out"},
            since=(3, 1),
            sets=("fine_margin",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("fine_margin",),
)

FILES = ("specs/ops/logic/not_equal.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "23 1:31 1:32 24", "output_dtypes": "11"}
