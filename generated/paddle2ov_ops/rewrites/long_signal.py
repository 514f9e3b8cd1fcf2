"""Generated from rewrites/long_signal.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Node, Rewrite

from ..lib import arithmetic, chirps, indexing

Gather = b.Operation("Gather", 8)
IRDFT = b.Operation("IRDFT", 9)


def _apply(sizes: b.Value, pairs: b.Value, along: b.Value) -> b.Value:
    """A long inverse Fourier transform is a convolution, as in `long_spectrum`."""
    axis: b.Value = b.numbers(along)[0] % (pairs.rank - 1)
    length: b.Value = b.numbers(sizes[0])[0] if sizes else 2 * (pairs.shape[axis] - 1)
    wanted: b.Value = chirps.is_awkward(length)
    if not (not b.known(wanted) or wanted):
        b.rule("long_signal._apply()/unless_1")
        return None

    b.rule("long_signal._apply()/to")
    return b.branch(
        wanted, lambda: signal_by_chirps(pairs, axis, length), lambda: IRDFT(pairs, along, *sizes)
    )


def signal_by_chirps(pairs: b.Value, axis: b.Value, length: b.Value) -> b.Value:
    """The real signal of this length whose lower frequencies are `pairs`."""
    b.rule("long_signal.signal_by_chirps()/general")
    bins: b.Value = arithmetic.count_up(length, b.i64)
    source: b.Value = b.min(bins, length - bins)
    given: b.Value = Gather(pairs, b.min(source, pairs.shape[axis] - 1), axis)
    weight: b.Value = b.select(source < pairs.shape[axis], 1 / length, 0.0)
    real: b.Value
    imag: b.Value
    real, imag = [
        given[..., i] * indexing.laid_along(factor, axis, pairs.rank - 1)
        for i, factor in b.enumerate([weight, b.select(bins == source, -weight, weight)])
    ]
    return chirps.spectrum_by_chirps(b.complex(real, imag), axis).real


REWRITE = Rewrite(
    name="long_signal",
    match=Node(operation="IRDFT", opset=9, inputs=("pairs", "along"), rest="sizes"),
    params=("sizes", "pairs", "along"),
    apply=_apply,
)

FILES = ("specs/rewrites/long_signal.yaml",)
LINES = {"_apply": "25 26 27 29 29 29 31 31", "signal_by_chirps": "20 12 13 14 15 17 21"}
