"""Generated from rewrites/long_spectrum.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Node, Rewrite

from ..lib import chirps, fourier

RDFT = b.Operation("RDFT", 9)


def _apply(signal: b.Value, along: b.Value) -> b.Value:
    """A long Fourier transform is a convolution, since the CPU plugin's may take quadratic time."""
    axis: b.Value = b.numbers(along)[0] % signal.rank
    length: b.Value = signal.shape[axis]
    wanted: b.Value = chirps.is_awkward(length)
    if not (not b.known(wanted) or wanted):
        b.rule("long_spectrum._apply()/unless_1")
        return None

    b.rule("long_spectrum._apply()/to")
    return b.branch(
        wanted,
        lambda: fourier.paired(
            chirps.leading_part(
                chirps.spectrum_by_chirps(b.cast(signal, b.c64), axis), length // 2 + 1, axis
            )
        ),
        lambda: RDFT(signal, along),
    )


REWRITE = Rewrite(
    name="long_spectrum",
    match=Node(operation="RDFT", opset=9, inputs=("signal", "along")),
    params=("signal", "along"),
    apply=_apply,
)

FILES = ("specs/rewrites/long_spectrum.yaml",)
LINES = {"_apply": "8 9 10 12 12 12 14 14"}
