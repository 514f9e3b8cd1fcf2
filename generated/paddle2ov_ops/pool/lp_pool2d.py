"""Generated from pool/lp_pool2d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import pooling


def translate(
    x: b.Tensor,
    kernel_size: list[b.Value],
    strides: list[b.Value],
    paddings: list[b.Value],
    ceil_mode: bool,
    data_format: str,
    global_pooling: bool,
    padding_algorithm: str,
    norm_type: float,
) -> list[b.Value]:
    """The p-th root of the sum of p-th powers in each window. Paddle takes no absolute value."""
    if norm_type == b.INF:
        b.rule("lp_pool2d/maximum")
        return [
            pooling.pool(
                x,
                "max",
                kernel_size,
                strides,
                paddings,
                padding_algorithm,
                ceil_mode,
                True,
                global_pooling,
                False,
                data_format,
            )
        ]

    b.rule("lp_pool2d/general")
    sums: b.Value = pooling.pool(
        x**norm_type,
        "sum",
        kernel_size,
        strides,
        paddings,
        padding_algorithm,
        ceil_mode,
        True,
        global_pooling,
        False,
        data_format,
    )
    return [sums ** (1 / norm_type)]


def output_dtypes(
    x: b.Tensor,
    kernel_size: list[b.Value],
    strides: list[b.Value],
    paddings: list[b.Value],
    ceil_mode: bool,
    data_format: str,
    global_pooling: bool,
    padding_algorithm: str,
    norm_type: float,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="lp_pool2d",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "kernel_size": b.Parameter(type="ints"),
        "strides": b.Parameter(type="ints", required=False, default=[1, 1]),
        "paddings": b.Parameter(type="ints", required=False, default=[0, 0]),
        "ceil_mode": b.Parameter(type="bool", required=False, default=False),
        "exclusive": b.Parameter(type="bool", required=False, default=True, passed=False),
        "data_format": b.Parameter(type="str", required=False, default="NCHW"),
        "pooling_type": b.Parameter(
            type="str", required=False, default="", only=["lp"], passed=False
        ),
        "global_pooling": b.Parameter(type="bool", required=False, default=False),
        "adaptive": b.Parameter(
            type="bool", required=False, default=False, only=[False], passed=False
        ),
        "padding_algorithm": b.Parameter(type="str", required=False, default="EXPLICIT"),
        "norm_type": b.Parameter(type="float", required=False, default=0.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="lp_pool2d",
            sources={
                "x": ("x",),
                "kernel_size": ("kernel_size",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "ceil_mode": ("ceil_mode",),
                "exclusive": ("exclusive",),
                "data_format": ("data_format",),
                "pooling_type": ("pooling_type",),
                "global_pooling": ("global_pooling",),
                "adaptive": ("adaptive",),
                "padding_algorithm": ("padding_algorithm",),
                "norm_type": ("norm_type",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/pool/lp_pool2d.yaml", "specs/lib/pooling.yaml")
LINES = {"translate": "18 17 20 22 25 27", "output_dtypes": "1:19"}
