"""Generated from create/shard_index.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(
    input: b.Tensor, index_num: int, nshards: int, shard_id: int, ignore_value: int
) -> list[b.Value]:
    """Counts indices from the start of one shard, and replaces those of the other shards."""
    b.rule("shard_index/general")
    shard_size: b.Value = (index_num + nshards - 1) // nshards
    local: b.Value = input - shard_id * shard_size
    return [b.select((local >= 0) & (local < shard_size), local, ignore_value)]


def output_dtypes(
    input: b.Tensor, index_num: int, nshards: int, shard_id: int, ignore_value: int
) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="shard_index",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
        "index_num": b.Parameter(type="int"),
        "nshards": b.Parameter(type="int"),
        "shard_id": b.Parameter(type="int"),
        "ignore_value": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="shard_index",
            sources={
                "input": ("input",),
                "index_num": ("index_num",),
                "nshards": ("nshards",),
                "shard_id": ("shard_id",),
                "ignore_value": ("ignore_value",),
            },
            results={"out": "0"},
            operands=("input",),
        ),
        b.Spelling(
            format="legacy",
            op="shard_index",
            sources={
                "input": ("X",),
                "index_num": ("index_num",),
                "nshards": ("nshards",),
                "shard_id": ("shard_id",),
                "ignore_value": ("ignore_value",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/create/shard_index.yaml",)
LINES = {"translate": "24 20 21 25", "output_dtypes": "13"}
