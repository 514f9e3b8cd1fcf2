"""Generated from shape/roll.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Reshape = b.Operation("Reshape", 1)
Roll = b.Operation("Roll", 7)


def translate(x: b.Value, shifts: list[b.Value], axis: list[b.Value]) -> list[b.Value]:
    """Shifts elements cyclically along some axes, or through the flattened tensor."""
    if not axis:
        b.rule("roll/flattened")
        rolled: b.Value = Roll(Reshape(x, [-1]), shifts, [0])
        return [Reshape(rolled, x.shape)]

    b.rule("roll/general")
    return [Roll(x, shifts, axis)]


def output_dtypes(x: b.Value, shifts: list[b.Value], axis: list[b.Value]) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="roll",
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
        "shifts": b.Parameter(type="ints", required=False, default=[]),
        "axis": b.Parameter(type="ints", required=False, default=[]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="roll",
            sources={"x": ("x",), "shifts": ("shifts",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "shifts"),
        ),
        b.Spelling(
            format="legacy",
            op="roll",
            sources={"x": ("X",), "shifts": ("ShiftsTensor", "shifts"), "axis": ("axis", "dims")},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/roll.yaml",)
LINES = {"translate": "21 20 23 24 25 26", "output_dtypes": "13"}
