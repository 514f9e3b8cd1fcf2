"""Generated from geometric/send_u_recv.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import messages

Gather = b.Operation("Gather", 8)
Reshape = b.Operation("Reshape", 1)


def translate(
    x: b.Tensor, src_index: b.Tensor, dst_index: b.Tensor, out_size: list[b.Value], reduce_op: str
) -> list[b.Value]:
    """Sends the row of each edge's source to its destination, and combines what arrives."""
    b.rule("send_u_recv/general")
    return [
        messages.pooled_rows(
            Gather(x, Reshape(src_index, [-1]), 0),
            dst_index,
            messages.receiver_count(x, out_size),
            reduce_op,
        )
    ]


def output_dtypes(
    x: b.Tensor, src_index: b.Tensor, dst_index: b.Tensor, out_size: list[b.Value], reduce_op: str
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="send_u_recv",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64)),
        "src_index": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
        "dst_index": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
        "out_size": b.Parameter(type="ints", required=False, default=[0]),
        "reduce_op": b.Parameter(
            type="str", required=False, default="SUM", only=["SUM", "MEAN", "MIN", "MAX"]
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="send_u_recv",
            sources={
                "x": ("x",),
                "src_index": ("src_index",),
                "dst_index": ("dst_index",),
                "out_size": ("out_size",),
                "reduce_op": ("reduce_op",),
            },
            results={"out": "0"},
            operands=("x", "src_index", "dst_index", "out_size"),
        ),
        b.Spelling(
            format="legacy",
            op="graph_send_recv",
            sources={
                "x": ("X",),
                "src_index": ("Src_index",),
                "dst_index": ("Dst_index",),
                "out_size": ("Out_size", "out_size"),
                "reduce_op": ("reduce_op", "pool_type"),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/geometric/send_u_recv.yaml",)
LINES = {"translate": "28 30", "output_dtypes": "14"}
