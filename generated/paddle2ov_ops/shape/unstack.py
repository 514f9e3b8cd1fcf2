"""Generated from shape/unstack.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Split = b.Operation("Split", 1)
Squeeze = b.Operation("Squeeze", 1)


def translate(x: b.Value, axis: int, _recorded_out: b.Recorded) -> list[b.Value]:
    """The slices of a tensor along an axis, each without that axis."""
    if x.rank == 1 and b.recorded_rank(_recorded_out) == 1:
        b.rule("unstack/one_element")
        count: b.Value = b.len(b.recorded_shapes(_recorded_out))
        slices: b.Value = Split(
            b.require(x.shape[axis] == count, x, "its axis is not as long as at export"),
            axis,
            num_splits=count,
        )
        return [slices]

    b.rule("unstack/general")
    count = b.len(b.recorded_shapes(_recorded_out))
    slices = Split(
        b.require(x.shape[axis] == count, x, "its axis is not as long as at export"),
        axis,
        num_splits=count,
    )
    return [[Squeeze(item, [axis]) for item in b.each(slices)]]


def output_dtypes(x: b.Value, axis: int, _recorded_out: b.Recorded) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="unstack",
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
        "axis": b.Parameter(type="int", required=False, default=0),
        "num": b.Parameter(type="int", required=False, default=0, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="unstack",
            sources={"x": ("x",), "axis": ("axis",), "num": ("num",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="pir",
            op="unbind",
            sources={"x": ("input",), "axis": ("axis",), "num": ("num",)},
            results={"out": "0"},
            operands=("input",),
        ),
        b.Spelling(
            format="legacy",
            op="unstack",
            sources={"x": ("X",), "axis": ("axis",), "num": ("num",)},
            results={"out": "Y"},
        ),
        b.Spelling(
            format="legacy",
            op="unbind",
            sources={"x": ("X",), "axis": ("axis",), "num": ("num",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
    partwise=True,
)

FILES = ("specs/ops/shape/unstack.yaml",)
LINES = {"translate": "30 29 22 24 31 32 22 24 33", "output_dtypes": "13"}
