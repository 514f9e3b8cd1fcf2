version: 2
macros:
  frame_positions:
    summary: For each frame, a row of the places in the signal that it covers.
    params: [count, frame_length, hop_length]
    rules:
      general:
        result: (count_up(count, i64) * hop_length)[:, None] + count_up(frame_length, i64)

  paired:
    summary: A complex tensor as a real one, with the two parts along a new last axis.
    params: [signal]
    targets: [Concat-1]
    rules:
      general:
        result: Concat(signal.real[..., None], signal.imag[..., None], axis=-1)

  half_spectrum:
    summary: The frequencies 0 to n // 2 of a real signal along one axis.
    params: [signal, axis]
    targets: [RDFT-9]
    let:
      pairs: cast(RDFT(cast(signal, f32), [axis]), signal.dtype)    # the transforms take no f64
    rules:
      general:
        result: complex(pairs[..., 0], pairs[..., 1])

  full_spectrum:
    summary: All n frequencies of a real signal, of which the upper half mirrors the lower.
    params: [signal, axis]
    targets: [Gather-8]
    let:
      length: signal.shape[axis]
      bins: count_up(length, i64)
      source: min(bins, length - bins)
      mirrored: Gather(half_spectrum(signal, axis), source, axis)
      sign: cast(select(bins == source, 1.0, -1.0), signal.dtype)
    rules:
      general:
        result: complex(mirrored.real, mirrored.imag * laid_along(sign, axis, signal.rank))

  complex_spectra:
    summary: The unscaled forward transform of a complex signal along several axes, or none.
    params: [signal, axes]
    targets: [DFT-7]
    rules:
      no_axes:
        when: not axes
        result: signal
      general:
        let:
          pairs: cast(DFT(cast(paired(signal), f32), axes), signal.real.dtype)
        result: complex(pairs[..., 0], pairs[..., 1])

  conjugate_if:
    summary: Conjugates, or not. Doing so on both sides of a transform reverses its direction.
    params: [signal, wanted]
    rules:
      general:
        result: complex(signal.real, -signal.imag) if wanted else signal

  fourier_scale:
    summary: The factor that a norm puts on a transform of `count` points in one direction.
    params: [normalization, forward, count]
    rules:
      shared:
        when: normalization == 'ortho'
        result: float(count) ** -0.5
      this_direction:
        when: (normalization == 'forward') == forward
        result: 1 / count
      other_direction:
        result: 1

signatures:
  fourier:
    summary: A discrete Fourier transform along some axes.
    inputs:
      x: {dtypes: [c64, c128]}
    attrs:
      axes: {type: ints}
      normalization: {type: str, only: [backward, forward, ortho]}
      forward: {type: bool}
    names:
      - {format: pir}
      - {format: legacy, x: X, out: Out}
    let:
      along: '[axis % x.rank for axis in axes]'
