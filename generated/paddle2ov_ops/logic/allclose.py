"""Generated from logic/allclose.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import logic

ReduceLogicalAnd = b.Operation("ReduceLogicalAnd", 1)
Reshape = b.Operation("Reshape", 1)


def translate(
    x: b.Value, y: b.Value, rtol: b.Value, atol: b.Value, equal_nan: bool, _recorded_out: b.Recorded
) -> list[b.Value]:
    """Whether every element is within an absolute plus a relative tolerance of its counterpart."""
    b.rule("allclose/general")
    each: b.Value = Reshape(logic.close_to(x, y, rtol, atol, equal_nan), [-1])
    return [ReduceLogicalAnd(each, [0], keep_dims=b.recorded_rank(_recorded_out) == 1)]


def output_dtypes(
    x: b.Value, y: b.Value, rtol: b.Value, atol: b.Value, equal_nan: bool, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [b.bool]


TRANSLATOR = b.Translator(
    op="allclose",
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
        "rtol": b.Parameter(type="float", required=False, default=1e-05),
        "atol": b.Parameter(type="float", required=False, default=1e-08),
        "equal_nan": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="allclose",
            sources={
                "x": ("x",),
                "y": ("y",),
                "rtol": ("rtol",),
                "atol": ("atol",),
                "equal_nan": ("equal_nan",),
            },
            results={"out": "0"},
            operands=("x", "y", "rtol", "atol"),
        ),
        b.Spelling(
            format="legacy",
            op="allclose",
            sources={
                "x": ("Input",),
                "y": ("Other",),
                "rtol": ("Rtol", "rtol"),
                "atol": ("Atol", "atol"),
                "equal_nan": ("equal_nan",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/logic/allclose.yaml", "specs/lib/logic.yaml")
LINES = {"translate": "8 10 11", "output_dtypes": "1:13"}
