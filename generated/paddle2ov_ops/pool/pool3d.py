"""Generated from pool/pool3d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import pooling


def translate(
    x: b.Tensor,
    kernel_size: list[b.Value],
    strides: list[b.Value],
    paddings: list[b.Value],
    ceil_mode: bool,
    exclusive: bool,
    data_format: str,
    pooling_type: str,
    global_pooling: bool,
    adaptive: bool,
    padding_algorithm: str,
    coarse: bool,
) -> list[b.Value]:
    """The maximum or the average of each window of a volume."""
    if adaptive and pooling_type == "max":
        b.rule("pool3d/adaptive_maximum")
        raise b.Refusal(
            "Paddle's own kernels disagree on the windows of an adaptive maximum without indices"
        )

    b.rule("pool3d/general")
    return [
        pooling.pool(
            x,
            pooling_type,
            kernel_size,
            strides,
            paddings,
            padding_algorithm,
            ceil_mode,
            exclusive,
            global_pooling,
            adaptive and ("coarse" if coarse else "exact"),
            data_format,
        )
    ]


def output_dtypes(
    x: b.Tensor,
    kernel_size: list[b.Value],
    strides: list[b.Value],
    paddings: list[b.Value],
    ceil_mode: bool,
    exclusive: bool,
    data_format: str,
    pooling_type: str,
    global_pooling: bool,
    adaptive: bool,
    padding_algorithm: str,
    coarse: bool,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="pool3d",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "kernel_size": b.Parameter(type="ints"),
        "strides": b.Parameter(type="ints", required=False, default=[1, 1, 1]),
        "paddings": b.Parameter(type="ints", required=False, default=[0, 0, 0]),
        "ceil_mode": b.Parameter(type="bool", required=False, default=False),
        "exclusive": b.Parameter(type="bool", required=False, default=True),
        "data_format": b.Parameter(type="str", required=False, default="NCDHW"),
        "pooling_type": b.Parameter(type="str", required=False, default="", only=["max", "avg"]),
        "global_pooling": b.Parameter(type="bool", required=False, default=False),
        "adaptive": b.Parameter(type="bool", required=False, default=False),
        "padding_algorithm": b.Parameter(type="str", required=False, default="EXPLICIT"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="pool3d",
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
            },
            results={"out": "0"},
            operands=("x",),
            since=(3, 2),
        ),
        b.Spelling(
            format="pir",
            op="pool3d",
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
            },
            results={"out": "0"},
            operands=("x",),
            until=(3, 2),
            sets=("coarse",),
        ),
        b.Spelling(
            format="legacy",
            op="pool3d",
            sources={
                "x": ("X",),
                "kernel_size": ("ksize",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "ceil_mode": ("ceil_mode",),
                "exclusive": ("exclusive",),
                "data_format": ("data_format",),
                "pooling_type": ("pooling_type",),
                "global_pooling": ("global_pooling",),
                "adaptive": ("adaptive",),
                "padding_algorithm": ("padding_algorithm",),
            },
            results={"out": "Out"},
            until=(3, 2),
            sets=("coarse",),
        ),
        b.Spelling(
            format="legacy",
            op="pool3d",
            sources={
                "x": ("X",),
                "kernel_size": ("ksize",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "ceil_mode": ("ceil_mode",),
                "exclusive": ("exclusive",),
                "data_format": ("data_format",),
                "pooling_type": ("pooling_type",),
                "global_pooling": ("global_pooling",),
                "adaptive": ("adaptive",),
                "padding_algorithm": ("padding_algorithm",),
            },
            results={"out": "Out"},
            since=(3, 2),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("coarse",),
)

FILES = ("specs/ops/pool/pool3d.yaml", "specs/lib/pooling.yaml")
LINES = {"translate": "25 24 26 27 29", "output_dtypes": "1:19"}
