"""Generated from geometric/segment_pool.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import messages


def translate(x: b.Tensor, segment_ids: b.Tensor, pooltype: str) -> list[b.Value]:
    """Combines the rows that share a segment number. The numbers rise, and gaps give 0."""
    b.rule("segment_pool/general")
    return [messages.pooled_rows(x, segment_ids, b.int(segment_ids[-1]) + 1, pooltype)]


def output_dtypes(x: b.Tensor, segment_ids: b.Tensor, pooltype: str) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="segment_pool",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64, b.i32, b.i64)),
        "segment_ids": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
        "pooltype": b.Parameter(
            type="str", required=False, default="SUM", only=["SUM", "MEAN", "MIN", "MAX"]
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="segment_pool",
            sources={"x": ("x",), "segment_ids": ("segment_ids",), "pooltype": ("pooltype",)},
            results={"out": "0"},
            operands=("x", "segment_ids"),
        ),
        b.Spelling(
            format="legacy",
            op="segment_pool",
            sources={"x": ("X",), "segment_ids": ("SegmentIds",), "pooltype": ("pooltype",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/geometric/segment_pool.yaml",)
LINES = {"translate": "20 21", "output_dtypes": "13"}
