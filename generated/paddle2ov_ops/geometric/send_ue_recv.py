"""Generated from geometric/send_ue_recv.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import messages

Gather = b.Operation("Gather", 8)
Reshape = b.Operation("Reshape", 1)


def translate(
    x: b.Tensor,
    y: b.Tensor,
    src_index: b.Tensor,
    dst_index: b.Tensor,
    out_size: list[b.Value],
    message_op: str,
    reduce_op: str,
) -> list[b.Value]:
    """Joins the row of each edge with its source's, and combines what arrives at each node."""
    b.rule("send_ue_recv/general")
    _messages: b.Value = messages.edge_messages(
        Gather(x, Reshape(src_index, [-1]), 0), y, message_op
    )
    return [
        messages.pooled_rows(_messages, dst_index, messages.receiver_count(x, out_size), reduce_op)
    ]


def output_dtypes(
    x: b.Tensor,
    y: b.Tensor,
    src_index: b.Tensor,
    dst_index: b.Tensor,
    out_size: list[b.Value],
    message_op: str,
    reduce_op: str,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="send_ue_recv",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64)),
        "src_index": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
        "dst_index": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
        "out_size": b.Parameter(type="ints", required=False, default=[0]),
        "message_op": b.Parameter(type="str", required=False, default="ADD", only=["ADD", "MUL"]),
        "reduce_op": b.Parameter(
            type="str", required=False, default="SUM", only=["SUM", "MEAN", "MIN", "MAX"]
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="send_ue_recv",
            sources={
                "x": ("x",),
                "y": ("y",),
                "src_index": ("src_index",),
                "dst_index": ("dst_index",),
                "out_size": ("out_size",),
                "message_op": ("message_op",),
                "reduce_op": ("reduce_op",),
            },
            results={"out": "0"},
            operands=("x", "y", "src_index", "dst_index", "out_size"),
        ),
        b.Spelling(
            format="legacy",
            op="graph_send_ue_recv",
            sources={
                "x": ("X",),
                "y": ("Y",),
                "src_index": ("Src_index",),
                "dst_index": ("Dst_index",),
                "out_size": ("Out_size", "out_size"),
                "message_op": ("message_op",),
                "reduce_op": ("reduce_op",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/geometric/send_ue_recv.yaml",)
LINES = {"translate": "35 32 36", "output_dtypes": "18"}
