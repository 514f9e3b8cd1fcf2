"""Generated from lib/fourier.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, broadcast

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
    half: b.Value = half_spectrum(signal, axis)
    length: b.Value = signal.shape[axis]
    bins: b.Value = arithmetic.count_up(length, b.i64)
    source: b.Value = b.min(bins, length - bins)
    sign: b.Value = b.cast(b.select(bins == source, 1.0, -1.0), signal.dtype)
    return b.complex(
        Gather(half.real, source, axis),
        Gather(half.imag, source, axis) * broadcast.align(sign, signal.rank, axis),
    )


def complex_spectrum(signal: b.Value, axis: b.Value) -> b.Value:
    """The unscaled forward transform of a complex signal along one axis."""
    length: b.Value = signal.shape[axis]
    if b.known(length) and length in [b.power(2, power) for power in b.range(1, 31)]:
        b.rule("complex_spectrum()/power_of_two")
        pairs: b.Value = b.cast(DFT(b.cast(paired(signal), b.f32), [axis]), signal.real.dtype)
        return b.complex(pairs[..., 0], pairs[..., 1])

    b.rule("complex_spectrum()/by_parts")
    first: b.Value = full_spectrum(signal.real, axis)
    second: b.Value = full_spectrum(signal.imag, axis)
    return b.complex(first.real - second.imag, first.imag + second.real)


def complex_spectra(signal: b.Value, axes: b.Value) -> b.Value:
    """The unscaled forward transform of a complex signal along several axes, or none."""
    b.rule("complex_spectra()/general")
    return b.fold(lambda state, axis: complex_spectrum(state, axis), axes, signal)


def inverse_spectra(signal: b.Value, axes: b.Value) -> b.Value:
    """The unscaled inverse transform, which is the forward one with the parts exchanged."""
    b.rule("inverse_spectra()/general")
    exchanged: b.Value = complex_spectra(b.complex(signal.imag, signal.real), axes)
    return b.complex(exchanged.imag, exchanged.real)


def conjugate_if(signal: b.Value, wanted: b.Value) -> b.Value:
    """Conjugates, or not. Doing so on both sides of a transform reverses its direction."""
    if wanted:
        b.rule("conjugate_if()/conjugated")
        return b.complex(signal.real, -signal.imag)

    b.rule("conjugate_if()/unchanged")
    return signal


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


def complex_scaled(signal: b.Value, factor: b.Value) -> b.Value:
    """Multiplies a complex tensor by a real number."""
    b.rule("complex_scaled()/general")
    return b.complex(arithmetic.scaled(signal.real, factor), arithmetic.scaled(signal.imag, factor))


FILES = ("specs/lib/fourier.yaml",)
LINES = {
    "frame_positions": "7 8",
    "paired": "15 16",
    "half_spectrum": "25 23 26",
    "full_spectrum": "39 33 34 35 36 37 41",
    "complex_spectrum": "49 52 51 54 55 57 59 60 61",
    "complex_spectra": "67 68",
    "inverse_spectra": "76 74 77",
    "conjugate_if": "84 83 85 86 87",
    "fourier_scale": "94 93 95 97 96 98 99 100",
    "complex_scaled": "106 107",
}
