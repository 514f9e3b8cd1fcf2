"""Generated from create/full_batch_size_like.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import layout


def translate(
    input: b.Value,
    shape: list[b.Value],
    value: b.Value,
    dtype: b.DType,
    input_dim_idx: int,
    output_dim_idx: int,
) -> list[b.Value]:
    """A tensor with one value throughout, which takes one of its dimensions from another."""
    b.rule("full_batch_size_like/general")
    batched: b.Value = input.lengths if input_dim_idx == 0 and input.lengths is not None else input
    sizes: b.Value = [
        batched.shape[input_dim_idx] if i == output_dim_idx else size
        for i, size in b.enumerate(shape)
    ]
    return [layout.filled(value, sizes, dtype)]


def output_dtypes(
    input: b.Value,
    shape: list[b.Value],
    value: b.Value,
    dtype: b.DType,
    input_dim_idx: int,
    output_dim_idx: int,
) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="full_batch_size_like",
    parameters={
        "input": b.Parameter(
            type="tensor",
            dtypes=(
                b.f32,
                b.f64,
                b.i32,
                b.i64,
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.f16,
                b.bf16,
                b.c64,
                b.c128,
            ),
        ),
        "shape": b.Parameter(type="ints"),
        "value": b.Parameter(type="number", required=False, default=0.0),
        "dtype": b.Parameter(type="dtype", required=False, default=b.f32),
        "input_dim_idx": b.Parameter(type="int", required=False, default=0),
        "output_dim_idx": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="full_batch_size_like",
            sources={
                "input": ("input",),
                "shape": ("shape",),
                "value": ("value",),
                "dtype": ("dtype",),
                "input_dim_idx": ("input_dim_idx",),
                "output_dim_idx": ("output_dim_idx",),
            },
            results={"out": "0"},
            operands=("input",),
        ),
        b.Spelling(
            format="legacy",
            op="fill_constant_batch_size_like",
            sources={
                "input": ("Input",),
                "shape": ("shape",),
                "value": ("str_value", "value"),
                "dtype": ("dtype",),
                "input_dim_idx": ("input_dim_idx",),
                "output_dim_idx": ("output_dim_idx",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/create/full_batch_size_like.yaml",)
LINES = {"translate": "31 26 28 32", "output_dtypes": "14"}
