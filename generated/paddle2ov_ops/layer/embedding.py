"""Generated from layer/embedding.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Gather = b.Operation("Gather", 8)
Squeeze = b.Operation("Squeeze", 1)


def translate(
    x: b.Tensor, weight: b.Value, padding_idx: int, ids_in_a_column: bool
) -> list[b.Value]:
    """Looks up a table's row for each id, and gives zeros for the padding id."""
    if padding_idx == -1:
        b.rule("embedding/no_padding")
        ids: b.Value = Squeeze(x, [-1]) if ids_in_a_column else x
        rows: b.Value = Gather(weight, ids, 0)
        return [rows]

    b.rule("embedding/padded")
    ids = Squeeze(x, [-1]) if ids_in_a_column else x
    rows = Gather(weight, ids, 0)
    return [b.select((ids == padding_idx)[..., None], 0, rows)]


def output_dtypes(
    x: b.Tensor, weight: b.Value, padding_idx: int, ids_in_a_column: bool
) -> list[b.DType]:
    return [weight.dtype]


TRANSLATOR = b.Translator(
    op="embedding",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.i64, b.i32)),
        "weight": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16, b.i8, b.i16, b.c64, b.c128)
        ),
        "padding_idx": b.Parameter(type="int", required=False, default=-1),
        "sparse": b.Parameter(type="bool", required=False, default=False, passed=False),
        "grad_inplace": b.Parameter(type="bool", required=False, default=False, passed=False),
        "is_distributed": b.Parameter(type="bool", required=False, default=False, passed=False),
        "remote_prefetch": b.Parameter(type="bool", required=False, default=False, passed=False),
        "entry": b.Parameter(type="str", required=False, default="none", passed=False),
        "entry_config": b.Parameter(type="str", required=False, default="", passed=False),
        "epmap": b.Parameter(type="strs", required=False, default=[], passed=False),
        "height_sections": b.Parameter(type="ints", required=False, default=[], passed=False),
        "slot": b.Parameter(type="int", required=False, default=0, passed=False),
        "table_class": b.Parameter(type="str", required=False, default="none", passed=False),
        "table_names": b.Parameter(type="strs", required=False, default=[], passed=False),
        "trainer_id": b.Parameter(type="int", required=False, default=0, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="embedding",
            sources={
                "x": ("x",),
                "weight": ("weight",),
                "padding_idx": ("padding_idx",),
                "sparse": ("sparse",),
                "grad_inplace": ("grad_inplace",),
                "is_distributed": ("is_distributed",),
                "remote_prefetch": ("remote_prefetch",),
                "entry": ("entry",),
                "entry_config": ("entry_config",),
                "epmap": ("epmap",),
                "height_sections": ("height_sections",),
                "slot": ("slot",),
                "table_class": ("table_class",),
                "table_names": ("table_names",),
                "trainer_id": ("trainer_id",),
            },
            results={"out": "0"},
            operands=("x", "weight"),
        ),
        b.Spelling(
            format="pir",
            op="embedding_with_scaled_gradient",
            sources={
                "x": ("x",),
                "weight": ("weight",),
                "padding_idx": ("padding_idx",),
                "sparse": ("sparse",),
                "grad_inplace": ("grad_inplace",),
                "is_distributed": ("is_distributed",),
                "remote_prefetch": ("remote_prefetch",),
                "entry": ("entry",),
                "entry_config": ("entry_config",),
                "epmap": ("epmap",),
                "height_sections": ("height_sections",),
                "slot": ("slot",),
                "table_class": ("table_class",),
                "table_names": ("table_names",),
                "trainer_id": ("trainer_id",),
            },
            results={"out": "0"},
            operands=("x", "weight"),
        ),
        b.Spelling(
            format="legacy",
            op="lookup_table_v2",
            sources={
                "x": ("Ids",),
                "weight": ("W",),
                "padding_idx": ("padding_idx",),
                "sparse": ("is_sparse",),
                "grad_inplace": ("grad_inplace",),
                "is_distributed": ("is_distributed",),
                "remote_prefetch": ("remote_prefetch",),
                "entry": ("entry",),
                "entry_config": ("entry_config",),
                "epmap": ("epmap",),
                "height_sections": ("height_sections",),
                "slot": ("slot",),
                "table_class": ("table_class",),
                "table_names": ("table_names",),
                "trainer_id": ("trainer_id",),
            },
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="lookup_table",
            sources={
                "x": ("Ids",),
                "weight": ("W",),
                "padding_idx": ("padding_idx",),
                "sparse": ("is_sparse",),
                "grad_inplace": ("grad_inplace",),
                "is_distributed": ("is_distributed",),
                "remote_prefetch": ("remote_prefetch",),
                "entry": ("entry",),
                "entry_config": ("entry_config",),
                "epmap": ("epmap",),
                "height_sections": ("height_sections",),
                "slot": ("slot",),
                "table_class": ("table_class",),
                "table_names": ("table_names",),
                "trainer_id": ("trainer_id",),
            },
            results={"out": "Out"},
            sets=("ids_in_a_column",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("ids_in_a_column",),
    partwise=True,
)

FILES = ("specs/ops/layer/embedding.yaml",)
LINES = {"translate": "48 47 43 44 49 50 43 44 51", "output_dtypes": "25"}
