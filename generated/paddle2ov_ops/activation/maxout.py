"""Generated from activation/maxout.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

ReduceMax = b.Operation("ReduceMax", 1)
Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, groups: int, axis: int) -> list[b.Value]:
    """The largest of each run of `groups` neighbouring channels."""
    b.rule("maxout/general")
    channels: b.Value = axis % x.rank
    runs: b.Value = [
        *x.shape[:channels],
        x.shape[channels] // groups,
        groups,
        *x.shape[channels + 1 :],
    ]
    return [ReduceMax(Reshape(x, runs), [channels + 1], keep_dims=False)]


def output_dtypes(x: b.Tensor, groups: int, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="maxout",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "groups": b.Parameter(type="int"),
        "axis": b.Parameter(type="int", required=False, default=1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="maxout",
            sources={"x": ("x",), "groups": ("groups",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="maxout",
            sources={"x": ("X",), "groups": ("groups",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/maxout.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "16 12 13 17", "output_dtypes": "1:22"}
