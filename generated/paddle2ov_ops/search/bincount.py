"""Generated from search/bincount.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing

Broadcast = b.Operation("Broadcast", 3)
Concat = b.Operation("Concat", 1)
ReduceMax = b.Operation("ReduceMax", 1)


def translate(
    x: b.Tensor, weights: b.Value, minlength: b.Value, copies_empty: bool
) -> list[b.Value]:
    """How often each non-negative integer occurs, or the sum of its weights."""
    b.rule("bincount/general")
    length: b.Value = b.int(
        ReduceMax(Concat(b.cast(x, b.i64) + 1, [minlength], axis=0), [0], keep_dims=False)
    )
    amounts: b.Value = (
        Broadcast(1, x.shape)
        if weights is None
        else b.cast(weights, b.f32 if weights.dtype == b.f32 else b.f64)
    )
    zeros: b.Value = Broadcast(b.const(0, amounts.dtype), [length])
    agrees: b.Value = not copies_empty or (x.size > 0) | (minlength == 0) & (
        x.dtype == amounts.dtype
    )
    return [
        b.require(
            agrees,
            indexing.scattered_slices(zeros, x, amounts, 0, "sum", True),
            "its input is empty, for which Paddle 2 gives a result of another dtype or length",
        )
    ]


def output_dtypes(
    x: b.Tensor, weights: b.Value, minlength: b.Value, copies_empty: bool
) -> list[b.DType]:
    return [b.i64 if weights is None else b.f32 if weights.dtype == b.f32 else b.f64]


TRANSLATOR = b.Translator(
    op="bincount",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.i64, b.i32)),
        "weights": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64), required=False),
        "minlength": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="bincount",
            sources={"x": ("x",), "weights": ("weights",), "minlength": ("minlength",)},
            results={"out": "0"},
            operands=("x", "weights", "minlength"),
        ),
        b.Spelling(
            format="legacy",
            op="bincount",
            sources={"x": ("X",), "weights": ("Weights",), "minlength": ("minlength",)},
            results={"out": "Out"},
            until=(3, 0),
            sets=("copies_empty",),
        ),
        b.Spelling(
            format="legacy",
            op="bincount",
            sources={"x": ("X",), "weights": ("Weights",), "minlength": ("minlength",)},
            results={"out": "Out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("copies_empty",),
)

FILES = ("specs/ops/search/bincount.yaml",)
LINES = {"translate": "22 24 26 28 29 31", "output_dtypes": "11"}
