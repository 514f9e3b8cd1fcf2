"""Generated from geometric/send_uv.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import messages

Gather = b.Operation("Gather", 8)
Reshape = b.Operation("Reshape", 1)


def translate(
    x: b.Tensor, y: b.Tensor, src_index: b.Tensor, dst_index: b.Tensor, message_op: str
) -> list[b.Value]:
    """Joins, for each edge, a row of its source with a row of its destination."""
    b.rule("send_uv/general")
    return [
        messages.edge_messages(
            Gather(x, Reshape(src_index, [-1]), 0),
            Gather(y, Reshape(dst_index, [-1]), 0),
            message_op,
        )
    ]


def output_dtypes(
    x: b.Tensor, y: b.Tensor, src_index: b.Tensor, dst_index: b.Tensor, message_op: str
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="send_uv",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64)),
        "src_index": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
        "dst_index": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
        "message_op": b.Parameter(type="str", required=False, default="ADD", only=["ADD", "MUL"]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="send_uv",
            sources={
                "x": ("x",),
                "y": ("y",),
                "src_index": ("src_index",),
                "dst_index": ("dst_index",),
                "message_op": ("message_op",),
            },
            results={"out": "0"},
            operands=("x", "y", "src_index", "dst_index"),
        ),
        b.Spelling(
            format="legacy",
            op="graph_send_uv",
            sources={
                "x": ("x",),
                "y": ("y",),
                "src_index": ("src_index",),
                "dst_index": ("dst_index",),
                "message_op": ("message_op",),
            },
            results={"out": "out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/geometric/send_uv.yaml",)
LINES = {"translate": "21 23", "output_dtypes": "14"}
