"""Generated from shape/partial_concat.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Concat = b.Operation("Concat", 1)


def translate(x: list[b.Value], start_index: int, length: int) -> list[b.Value]:
    """Joins the same run of columns from several matrices. A length of -1 runs to the end."""
    b.rule("partial_concat/general")
    to_the_end: b.Value = length < 0 or (start_index < 0 and length == -start_index)
    stop: b.Value = b.INT_MAX if to_the_end else start_index + length
    return [Concat(*[item[:, start_index:stop] for item in b.each(x)], axis=1)]


def output_dtypes(x: list[b.Value], start_index: int, length: int) -> list[b.DType]:
    return [x[0].dtype]


TRANSLATOR = b.Translator(
    op="partial_concat",
    parameters={
        "x": b.Parameter(
            type="tensors",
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
        "start_index": b.Parameter(type="int", required=False, default=0),
        "length": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="partial_concat",
            sources={"x": ("x",), "start_index": ("start_index",), "length": ("length",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="partial_concat",
            sources={"x": ("X",), "start_index": ("start_index",), "length": ("length",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/partial_concat.yaml",)
LINES = {"translate": "24 20 21 25", "output_dtypes": "13"}
