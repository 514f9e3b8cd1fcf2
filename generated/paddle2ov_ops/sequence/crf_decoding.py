"""Generated from sequence/crf_decoding.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import tagging

Reshape = b.Operation("Reshape", 1)


def translate(
    emission: b.Tensor, transition: b.Tensor, label: b.Value, length: b.Value
) -> list[b.Value]:
    """The best tags under a linear-chain CRF or, given labels, where the two agree."""
    if length is None:
        b.rule("crf_decoding/unpadded")
        raise b.Refusal(
            "its sequences are packed by LoD; only padded ones with their lengths convert"
        )

    if label is None:
        b.rule("crf_decoding/decoded")
        lengths: b.Value = Reshape(length, [-1])
        tags: b.Value
        _, tags = tagging.best_tags(emission, transition[2:], transition[0], transition[1], lengths)
        return [tags]

    b.rule("crf_decoding/compared")
    lengths = Reshape(length, [-1])
    _, tags = tagging.best_tags(emission, transition[2:], transition[0], transition[1], lengths)
    agreed: b.Value = tags == Reshape(label, [0, 0], special_zero=True)
    return [b.cast(agreed & tagging.within_lengths(lengths, emission.shape[1]), b.i64)]


def output_dtypes(
    emission: b.Tensor, transition: b.Tensor, label: b.Value, length: b.Value
) -> list[b.DType]:
    return [b.i64]


TRANSLATOR = b.Translator(
    op="crf_decoding",
    parameters={
        "emission": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "transition": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "label": b.Parameter(type="tensor", dtypes=(b.i64,), required=False),
        "length": b.Parameter(type="tensor", dtypes=(b.i64,), required=False),
    },
    outputs=("viterbi_path",),
    spellings=(
        b.Spelling(
            format="pir",
            op="crf_decoding",
            sources={
                "emission": ("emission",),
                "transition": ("transition",),
                "label": ("label",),
                "length": ("length",),
            },
            results={"viterbi_path": "0"},
            operands=("emission", "transition", "label", "length"),
        ),
        b.Spelling(
            format="legacy",
            op="crf_decoding",
            sources={
                "emission": ("Emission",),
                "transition": ("Transition",),
                "label": ("Label",),
                "length": ("Length",),
            },
            results={"viterbi_path": "ViterbiPath"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/sequence/crf_decoding.yaml",)
LINES = {"translate": "29 28 30 32 31 24 25 33 34 24 25 36 37", "output_dtypes": "12"}
