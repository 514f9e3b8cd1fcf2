"""Generated from loss/edit_distance.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout, losses, matrices

Gather = b.Operation("Gather", 8)
Reshape = b.Operation("Reshape", 1)


def translate(
    hyps: b.Tensor, refs: b.Tensor, hypslength: b.Value, refslength: b.Value, normalized: bool
) -> list[b.Value]:
    """The Levenshtein distance between padded rows of tokens."""
    if hypslength is None or refslength is None:
        b.rule("edit_distance/no_lengths")
        raise b.Refusal("its sequences are given by LoD, not by lengths")

    b.rule("edit_distance/padded")
    guesses: b.Value = losses.with_spare_column(hyps)
    truths: b.Value = losses.with_spare_column(refs)
    taken: b.Value = Reshape(hypslength, [-1])[:, None]
    wanted: b.Value = Reshape(refslength, [-1])[:, None]
    far: b.Value = layout.filled(1e30, guesses.shape, b.f32)
    start: b.Value = [b.select(matrices.column_numbers(far) == 0, 0, far), far]
    steps: b.Value = hyps.shape[1] + refs.shape[1]
    final: b.Value
    final, _ = b.loop(
        lambda total, state: [
            b.select(taken + wanted > total, new, old)
            for new, old in b.zip(
                [next_distances(state[0], state[1], total, guesses, truths), state[0]], state
            )
        ],
        steps,
        start,
    )
    distances: b.Value = losses.taken_by_row(final, taken)
    return [
        b.const([hyps.shape[0]], b.i64),
        distances / b.cast(wanted, b.f32) if normalized else distances,
    ]


def output_dtypes(
    hyps: b.Tensor, refs: b.Tensor, hypslength: b.Value, refslength: b.Value, normalized: bool
) -> list[b.DType]:
    return [b.i64, b.f32]


def next_distances(
    latest: b.Value, earlier: b.Value, total: b.Value, hyps: b.Value, refs: b.Value
) -> b.Value:
    """The diagonal after number `total`, from that one and the one before it."""
    b.rule("edit_distance.next_distances()/general")
    opposite: b.Value = b.min(
        b.max(total - 1 - matrices.column_numbers(hyps), 0), refs.shape[1] - 1
    )
    replaced: b.Value = earlier + b.cast(hyps != Gather(refs, opposite, 1), b.f32)
    return b.min(latest + 1, losses.moved_along(b.min(latest + 1, replaced), 1, 1e30))


TRANSLATOR = b.Translator(
    op="edit_distance",
    parameters={
        "hyps": b.Parameter(type="tensor", dtypes=(b.i64,)),
        "refs": b.Parameter(type="tensor", dtypes=(b.i64,)),
        "hypslength": b.Parameter(type="tensor", dtypes=(b.i64,), required=False),
        "refslength": b.Parameter(type="tensor", dtypes=(b.i64,), required=False),
        "normalized": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("sequencenum", "out"),
    spellings=(
        b.Spelling(
            format="pir",
            op="edit_distance",
            sources={
                "hyps": ("hyps",),
                "refs": ("refs",),
                "hypslength": ("hypslength",),
                "refslength": ("refslength",),
                "normalized": ("normalized",),
            },
            results={"sequencenum": "0", "out": "1"},
            operands=("hyps", "refs", "hypslength", "refslength"),
        ),
        b.Spelling(
            format="legacy",
            op="edit_distance",
            sources={
                "hyps": ("Hyps",),
                "refs": ("Refs",),
                "hypslength": ("HypsLength",),
                "refslength": ("RefsLength",),
                "normalized": ("normalized",),
            },
            results={"sequencenum": "SequenceNum", "out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/loss/edit_distance.yaml",)
LINES = {
    "translate": "43 42 44 45 47 48 49 50 51 52 53 55 58 59 60",
    "output_dtypes": "14 15",
    "next_distances": "38 35 36 39",
}
