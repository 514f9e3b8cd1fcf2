"""Generated from create/sequence_mask.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic

ReduceMax = b.Operation("ReduceMax", 1)


def translate(x: b.Tensor, max_len: b.Value, out_dtype: b.DType) -> list[b.Value]:
    """Adds a last axis that is 1 at the positions below each length."""
    b.rule("sequence_mask/general")
    longest: b.Value = b.max(b.int(ReduceMax(b.cast(x, b.i64), b.range(x.rank))), 0)
    width: b.Value = b.select(max_len < 0, longest, max_len)
    return [b.cast(b.cast(arithmetic.count_up(width, b.i64), x.dtype) < x[..., None], out_dtype)]


def output_dtypes(x: b.Tensor, max_len: b.Value, out_dtype: b.DType) -> list[b.DType]:
    return [out_dtype]


TRANSLATOR = b.Translator(
    op="sequence_mask",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.i32, b.i64, b.f32, b.f64)),
        "max_len": b.Parameter(type="int", required=False, default=-1),
        "out_dtype": b.Parameter(type="dtype"),
    },
    outputs=("y",),
    spellings=(
        b.Spelling(
            format="pir",
            op="sequence_mask",
            sources={"x": ("x",), "max_len": ("max_len",), "out_dtype": ("out_dtype",)},
            results={"y": "0"},
            operands=("x", "max_len"),
        ),
        b.Spelling(
            format="legacy",
            op="sequence_mask",
            sources={
                "x": ("X",),
                "max_len": ("MaxLenTensor", "maxlen"),
                "out_dtype": ("out_dtype",),
            },
            results={"y": "Y"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/create/sequence_mask.yaml",)
LINES = {"translate": "23 19 20 24", "output_dtypes": "12"}
