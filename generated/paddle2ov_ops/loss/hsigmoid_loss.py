"""Generated from loss/hsigmoid_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Clamp = b.Operation("Clamp", 1)
CumSum = b.Operation("CumSum", 3)
Gather = b.Operation("Gather", 8)
ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)
SoftPlus = b.Operation("SoftPlus", 4)


def translate(
    x: b.Tensor,
    label: b.Tensor,
    w: b.Tensor,
    bias: b.Value,
    path: b.Value,
    code: b.Value,
    num_classes: int,
) -> list[b.Value]:
    """The binary cross entropies of the turns on the way to each label in a tree, summed."""
    if path is None:
        b.rule("hsigmoid_loss/balanced_tree")
        leaves: b.Value = Reshape(label, [-1, 1]) + num_classes
        ancestors: b.Value = leaves // b.const(
            [b.power(2, n) for n in b.range(31) if b.power(2, n) < num_classes], b.i64
        )
        return [tree_loss(x, w, bias, ancestors // 2 - 1, ancestors % 2)]

    b.rule("hsigmoid_loss/given_tree")
    return [tree_loss(x, w, bias, path, code)]


def output_dtypes(
    x: b.Tensor,
    label: b.Tensor,
    w: b.Tensor,
    bias: b.Value,
    path: b.Value,
    code: b.Value,
    num_classes: int,
) -> list[b.DType]:
    return [x.dtype]


def tree_loss(x: b.Value, w: b.Value, bias: b.Value, nodes: b.Value, turns: b.Value) -> b.Value:
    """The loss along rows of nodes, which end at the first negative one, and their turns."""
    b.rule("hsigmoid_loss.tree_loss()/general")
    on_path: b.Value = CumSum(b.cast(nodes < 0, b.i32), 1) == 0
    rows: b.Value = b.max(nodes, 0)
    products: b.Value = ReduceSum(Gather(w, rows, 0) * x[:, None], [2], keep_dims=False)
    logits: b.Value = products if bias is None else products + Gather(Reshape(bias, [-1]), rows, 0)
    bounded: b.Value = b.select(on_path, Clamp(logits, min=-40.0, max=40.0), 0)
    return ReduceSum(SoftPlus(bounded) - b.select(turns != 0, bounded, 0), [1], keep_dims=True)


TRANSLATOR = b.Translator(
    op="hsigmoid_loss",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "label": b.Parameter(type="tensor", dtypes=(b.i64,)),
        "w": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f64), required=False),
        "path": b.Parameter(type="tensor", dtypes=(b.i64,), required=False),
        "code": b.Parameter(type="tensor", dtypes=(b.i64,), required=False),
        "num_classes": b.Parameter(type="int", required=False, default=2),
        "is_sparse": b.Parameter(type="bool", required=False, default=False, passed=False),
        "remote_prefetch": b.Parameter(type="bool", required=False, default=False, passed=False),
        "trainer_id": b.Parameter(type="int", required=False, default=0, passed=False),
        "height_sections": b.Parameter(type="ints", required=False, default=[], passed=False),
        "epmap": b.Parameter(type="strs", required=False, default=[], passed=False),
        "table_names": b.Parameter(type="strs", required=False, default=[], passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="hsigmoid_loss",
            sources={
                "x": ("x",),
                "label": ("label",),
                "w": ("w",),
                "bias": ("bias",),
                "path": ("path",),
                "code": ("code",),
                "num_classes": ("num_classes",),
                "is_sparse": ("is_sparse",),
                "remote_prefetch": ("remote_prefetch",),
                "trainer_id": ("trainer_id",),
                "height_sections": ("height_sections",),
                "epmap": ("epmap",),
                "table_names": ("table_names",),
            },
            results={"out": "0"},
            operands=("x", "label", "w", "bias", "path", "code"),
        ),
        b.Spelling(
            format="legacy",
            op="hierarchical_sigmoid",
            sources={
                "x": ("X",),
                "label": ("Label",),
                "w": ("W",),
                "bias": ("Bias",),
                "path": ("PathTable",),
                "code": ("PathCode",),
                "num_classes": ("num_classes",),
                "is_sparse": ("is_sparse",),
                "remote_prefetch": ("remote_prefetch",),
                "trainer_id": ("trainer_id",),
                "height_sections": ("height_sections",),
                "epmap": ("epmap",),
                "table_names": ("table_names",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/loss/hsigmoid_loss.yaml",)
LINES = {
    "translate": "57 56 59 60 61 62 63",
    "output_dtypes": "22",
    "tree_loss": "51 42 43 44 46 49 52",
}
