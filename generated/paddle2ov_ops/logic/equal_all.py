"""Generated from logic/equal_all.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import logic, reduction

Reshape = b.Operation("Reshape", 1)


def translate(
    x: b.Tensor, y: b.Tensor, fine_margin: bool, _recorded_out: b.Recorded
) -> list[b.Value]:
    """Whether two tensors have the same shape and equal elements."""
    if x.rank != y.rank:
        b.rule("equal_all/other_rank")
        return [reduction.as_recorded(b.const(False, b.bool), b.recorded_rank(_recorded_out))]

    b.rule("equal_all/general")
    shared: b.Value = b.min(x.size, y.size)
    a: b.Value
    _b: b.Value
    a, _b = [Reshape(tensor, [-1])[:shared] for tensor in b.each([x, y])]
    same_shape: b.Value = logic.holds_everywhere(
        b.const([1, *x.shape], b.i64) == b.const([1, *y.shape], b.i64)
    )
    same_values: b.Value = logic.holds_everywhere(
        logic.equality(a, _b, 1e-15 if fine_margin else 1e-08)
    )
    return [reduction.as_recorded(same_shape & same_values, b.recorded_rank(_recorded_out))]


def output_dtypes(
    x: b.Tensor, y: b.Tensor, fine_margin: bool, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [b.bool]


TRANSLATOR = b.Translator(
    op="equal_all",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
        ),
        "y": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="equal_all",
            sources={"x": ("x",), "y": ("y",)},
            results={"out": "0"},
            operands=("x", "y"),
            until=(3, 1),
        ),
        b.Spelling(
            format="pir",
            op="equal_all",
            sources={"x": ("x",), "y": ("y",)},
            results={"out": "0"},
            operands=("x", "y"),
            since=(3, 1),
            sets=("fine_margin",),
        ),
        b.Spelling(
            format="legacy",
            op="equal_all",
            sources={"x": ("X",), "y": ("Y",)},
            results={"out": "Out"},
            until=(3, 1),
        ),
        b.Spelling(
            format="legacy",
            op="equal_all",
            sources={"x": ("X",), "y": ("Y",)},
            results={"out": "Out"},
            since=(3, 1),
            sets=("fine_margin",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("fine_margin",),
    recorded=("out",),
)

FILES = ("specs/ops/logic/equal_all.yaml",)
LINES = {"translate": "23 22 24 25 27 28 29 30 31", "output_dtypes": "10"}
