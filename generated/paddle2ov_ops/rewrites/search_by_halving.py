"""Generated from rewrites/search_by_halving.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Node, Rewrite

Broadcast = b.Operation("Broadcast", 3)
Bucketize = b.Operation("Bucketize", 3)
GatherElements = b.Operation("GatherElements", 6)


def _apply(sequence: b.Value, values: b.Value, right: b.Value) -> b.Value:
    """The CPU plugin's SearchSorted takes quadratic time, and bisection does not."""
    b.rule("search_by_halving._apply()/to")
    return places_in(sequence, values, right)


def halved_search(sequence: b.Value, values: b.Value, right: b.Value, state: b.Value) -> b.Value:
    """Each value's place is among the `width` + 1 from its `first` on. Looking at one item halves
    that.
    """
    b.rule("search_by_halving.halved_search()/general")
    first: b.Value
    width: b.Value
    first, width = state
    half: b.Value = (width + 1) // 2
    probed: b.Value = GatherElements(sequence, first + (half - 1), axis=sequence.rank - 1)
    return [
        b.select(probed <= values if right else probed < values, first + half, first),
        width - half,
    ]


def places_in(sequence: b.Value, values: b.Value, right: b.Value) -> b.Value:
    """Where each value would go in its sorted sequence."""
    if sequence.rank == 1:
        b.rule("search_by_halving.places_in()/one_sequence")
        return Bucketize(values, sequence, output_type=b.i64, with_right_bound=not right)

    b.rule("search_by_halving.places_in()/row_by_row")
    start: b.Value = [
        Broadcast(b.const(0, b.i32), values.shape),
        b.const(sequence.shape[-1], b.i32),
    ]
    places: b.Value
    places, _ = b.loop(
        lambda _, state: halved_search(sequence, values, right, state),
        None,
        start,
        lambda state: state[1] > 0,
    )
    return b.cast(places, b.i64)


REWRITE = Rewrite(
    name="search_by_halving",
    match=Node(
        operation="SearchSorted",
        opset=15,
        inputs=("sequence", "values"),
        attributes={"right_mode": "right"},
    ),
    params=("sequence", "values", "right"),
    apply=_apply,
)

FILES = ("specs/rewrites/search_by_halving.yaml",)
LINES = {"_apply": "39 39", "halved_search": "18 14 15 16 20", "places_in": "28 27 29 30 32 34 36"}
