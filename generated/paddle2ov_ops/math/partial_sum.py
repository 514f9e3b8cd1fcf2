"""Generated from math/partial_sum.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(x: list[b.Value], start_index: int, length: int) -> list[b.Value]:
    """Adds the same run of columns from several matrices. A length of -1 runs to the end."""
    b.rule("partial_sum/general")
    stop: b.Value = b.INT_MAX if length == -1 else start_index + length
    runs: b.Value = [item[:, start_index:stop] for item in b.each(x)]
    return [b.fold(lambda total, run: total + run, runs[1:], runs[0])]


def output_dtypes(x: list[b.Value], start_index: int, length: int) -> list[b.DType]:
    return [x[0].dtype]


TRANSLATOR = b.Translator(
    op="partial_sum",
    parameters={
        "x": b.Parameter(type="tensors", dtypes=(b.f32, b.f64, b.i32, b.i64)),
        "start_index": b.Parameter(type="int", required=False, default=0),
        "length": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="partial_sum",
            sources={"x": ("x",), "start_index": ("start_index",), "length": ("length",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="partial_sum",
            sources={"x": ("X",), "start_index": ("start_index",), "length": ("length",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/math/partial_sum.yaml",)
LINES = {"translate": "22 18 19 23", "output_dtypes": "11"}
