"""Generated from lib/fourier.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, indexing

Concat = b.Operation("Concat", 1)
DFT = b.Operation("DFT", 7)
Gather = b.Operation("Gather", 8)
RDFT = b.Operation("RDFT", 9)


def frame_positions(count: b.Value, frame_length: b.Value, hop_length: b.Value) -> b.Value:
    """For each frame, a row of the places in the signal that it covers."""
    b.rule("frame_positions()/general")
    return (arithmetic.count_up(count, b.i64) * hop_length)[:, None] + arithmetic.count_up(
        frame_length, b.i64
    )


def paired(signal: b.Value) -> b.Value:
    """A complex tensor as a real one, with the two parts along a new last axis."""
    b.rule("paired()/general")
    return Concat(signal.real[..., None], signal.imag[..., None], axis=-1)


def half_spectrum(signal: b.Value, axis: b.Value) -> b.Value:
    """The frequencies 0 to n // 2 of a real signal along one axis."""
    b.rule("half_spectrum()/general")
    pairs: b.Value = b.cast(RDFT(b.cast(signal, b.f32), [axis]), signal.dtype)
    return b.complex(pairs[..., 0], pairs[..., 1])


def full_spectrum(signal: b.Value, axis: b.Value) -> b.Value:
    """All n frequencies of a real signal, of which the upper half mirrors the lower."""
    b.rule("full_spectrum()/general")
    length: b.Value = signal.shape[axis]
    bins: b.Value = arithmetic.count_up(length, b.i64)
    source: b.Value = b.min(bins, length - bins)
    mirrored: b.Value = Gather(half_spectrum(signal, axis), source, axis)
    sign: b.Value = b.cast(b.select(bins == source, 1.0, -1.0), signal.dtype)
    return b.complex(mirrored.real, mirrored.imag * indexing.laid_along(sign, axis, signal.rank))


def complex_spectra(signal: b.Value, axes: b.Value) -> b.Value:
    """The unscaled forward transform of a complex signal along several axes, or none."""
    if not axes:
        b.rule("complex_spectra()/no_axes")
        return signal

    b.rule("complex_spectra()/general")
    pairs: b.Value = b.cast(DFT(b.cast(paired(signal), b.f32), axes), signal.real.dtype)
    return b.complex(pairs[..., 0], pairs[..., 1])


def conjugate_if(signal: b.Value, wanted: b.Value) -> b.Value:
    """Conjugates, or not. Doing so on both sides of a transform reverses its direction."""
    b.rule("conjugate_if()/general")
    return b.complex(signal.real, -signal.imag) if wanted else signal


def fourier_scale(normalization: b.Value, forward: b.Value, count: b.Value) -> b.Value:
    """The factor that a norm puts on a transform of `count` points in one direction."""
    if normalization == "ortho":
        b.rule("fourier_scale()/shared")
        return b.float(count) ** (-0.5)

    if (normalization == "forward") == forward:
        b.rule("fourier_scale()/this_direction")
        return 1 / count

    b.rule("fourier_scale()/other_direction")
    return 1


FILES = ("specs/lib/fourier.yaml",)
LINES = {
    "frame_positions": "7 8",
    "paired": "15 16",
    "half_spectrum": "25 23 26",
    "full_spectrum": "39 33 34 35 36 37 40",
    "complex_spectra": "48 47 49 50 52 53",
    "conjugate_if": "59 60",
    "fourier_scale": "67 66 68 70 69 71 72 73",
}
