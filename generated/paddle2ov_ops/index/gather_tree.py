"""Generated from index/gather_tree.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Broadcast = b.Operation("Broadcast", 3)
GatherTree = b.Operation("GatherTree", 1)


def translate(ids: b.Tensor, parents: b.Tensor) -> list[b.Value]:
    """Follows the parents of each beam back from the last step, and collects its tokens."""
    b.rule("gather_tree/general")
    lengths: b.Value = Broadcast(b.const(ids.shape[0], ids.dtype), [ids.shape[1]])
    return [GatherTree(ids, parents, lengths, b.const(b.INT_MIN, ids.dtype))]


def output_dtypes(ids: b.Tensor, parents: b.Tensor) -> list[b.DType]:
    return [ids.dtype]


TRANSLATOR = b.Translator(
    op="gather_tree",
    parameters={
        "ids": b.Parameter(type="tensor", dtypes=(b.i64, b.i32)),
        "parents": b.Parameter(type="tensor", dtypes=(b.i64, b.i32)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="gather_tree",
            sources={"ids": ("ids",), "parents": ("parents",)},
            results={"out": "0"},
            operands=("ids", "parents"),
        ),
        b.Spelling(
            format="legacy",
            op="gather_tree",
            sources={"ids": ("Ids",), "parents": ("Parents",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/index/gather_tree.yaml",)
LINES = {"translate": "17 19 21", "output_dtypes": "10"}
