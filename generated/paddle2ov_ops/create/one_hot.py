"""Generated from create/one_hot.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

OneHot = b.Operation("OneHot", 1)
Squeeze = b.Operation("Squeeze", 1)


def translate(x: b.Tensor, num_classes: b.Value, dtype: b.DType, column: bool) -> list[b.Value]:
    """Adds a last axis that is 1 at each index and 0 elsewhere."""
    b.rule("one_hot/general")
    indices: b.Value = Squeeze(x, [-1]) if column else x
    return [OneHot(indices, num_classes, b.const(1, dtype), b.const(0, dtype), axis=-1)]


def output_dtypes(x: b.Tensor, num_classes: b.Value, dtype: b.DType, column: bool) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="one_hot",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
        "num_classes": b.Parameter(type="int", required=False, default=-1),
        "dtype": b.Parameter(type="dtype", required=False, default=b.f32),
        "allow_out_of_range": b.Parameter(type="bool", required=False, default=False, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="one_hot",
            sources={
                "x": ("x",),
                "num_classes": ("num_classes",),
                "dtype": ("dtype",),
                "allow_out_of_range": ("allow_out_of_range",),
            },
            results={"out": "0"},
            operands=("x", "num_classes"),
        ),
        b.Spelling(
            format="legacy",
            op="one_hot_v2",
            sources={
                "x": ("X",),
                "num_classes": ("depth_tensor", "depth"),
                "dtype": ("dtype",),
                "allow_out_of_range": ("allow_out_of_range",),
            },
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="one_hot",
            sources={
                "x": ("X",),
                "num_classes": ("depth_tensor", "depth"),
                "dtype": ("dtype",),
                "allow_out_of_range": ("allow_out_of_range",),
            },
            results={"out": "Out"},
            until=(2, 5),
            sets=("column",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("column",),
)

FILES = ("specs/ops/create/one_hot.yaml",)
LINES = {"translate": "30 27 31", "output_dtypes": "16"}
