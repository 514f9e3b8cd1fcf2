"""Generated from sequence/viterbi_decode.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import tagging

ReduceMax = b.Operation("ReduceMax", 1)


def translate(
    potentials: b.Tensor, transition_params: b.Tensor, lengths: b.Tensor, include_bos_eos_tag: bool
) -> list[b.Value]:
    """The best sequence of tags for each sample, as long as the longest sample, and its score."""
    b.rule("viterbi_decode/general")
    opening: b.Value = transition_params[-1] if include_bos_eos_tag else None
    closing: b.Value = transition_params[-2] if include_bos_eos_tag else None
    best: b.Value
    tags: b.Value
    best, tags = tagging.best_tags(potentials, transition_params, opening, closing, lengths)
    return [best, tags[:, : b.int(ReduceMax(lengths, [0], keep_dims=False))]]


def output_dtypes(
    potentials: b.Tensor, transition_params: b.Tensor, lengths: b.Tensor, include_bos_eos_tag: bool
) -> list[b.DType]:
    return [potentials.dtype, b.i64]


TRANSLATOR = b.Translator(
    op="viterbi_decode",
    parameters={
        "potentials": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "transition_params": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "lengths": b.Parameter(type="tensor", dtypes=(b.i64,)),
        "include_bos_eos_tag": b.Parameter(type="bool", required=False, default=True),
    },
    outputs=("scores", "path"),
    spellings=(
        b.Spelling(
            format="pir",
            op="viterbi_decode",
            sources={
                "potentials": ("potentials",),
                "transition_params": ("transition_params",),
                "lengths": ("lengths",),
                "include_bos_eos_tag": ("include_bos_eos_tag",),
            },
            results={"scores": "0", "path": "1"},
            operands=("potentials", "transition_params", "lengths"),
        ),
        b.Spelling(
            format="legacy",
            op="viterbi_decode",
            sources={
                "potentials": ("Input",),
                "transition_params": ("Transition",),
                "lengths": ("Length",),
                "include_bos_eos_tag": ("include_bos_eos_tag",),
            },
            results={"scores": "Scores", "path": "Path"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/sequence/viterbi_decode.yaml",)
LINES = {"translate": "31 26 27 28 32 33", "output_dtypes": "13 14"}
