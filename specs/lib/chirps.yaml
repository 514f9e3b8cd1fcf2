version: 2
# Unless its length is a power of two, the CPU plugin's Fourier transform is a matrix product.
macros:
  is_awkward:
    summary: Whether a transform of this length is faster as a convolution.
    params: [length]
    rules:
      general:
        result: (length > 1024) & (2 ** 30 % max(length, 1) != 0)

  chirp:
    summary: The complex numbers exp(-i pi k^2 / n), with the angles reduced exactly.
    params: [places, length]
    targets: [Cos-1, Sin-1]
    let:
      # Digit by digit, so that lengths up to four million stay within 32 bits.
      squares: >-
        fold(lambda high, unit: (high * 128 + places * (places // unit % 128)) % (2 * length),
        [128 ** 3, 128 ** 2, 128, 1], 0)
      angles: cast(squares, f32) * (-PI / length)
    rules:
      general:
        result: complex(Cos(angles), Sin(angles))

  spectrum_by_chirps:
    summary: >-
      Bluestein's form of the transform of a complex f32 signal along an axis: a convolution, which
      can be done at a power of two.
    params: [signal, axis]
    targets: [Pad-12, ReduceMin-1]
    let:
      length: signal.shape[axis]
      powers: const([2 ** n for n in range(31)], i32)
      size: int(ReduceMin(select(powers >= 2 * length - 1, powers, INT_MAX), [0]))
      places: count_up(size, i64)
      around: chirp(min(places, size - places), length)
      turns: laid_along(around[:length], axis, signal.rank)
      room: '[size - length if i == axis else 0 for i in range(signal.rank)]'
      padded: Pad(signal * turns, [0] * signal.rank, room, pad_mode='constant')
      kernel: laid_along(complex_spectra(conjugate_if(around, True), [0]), axis, signal.rank)
      product: conjugate_if(complex_spectra(padded, [axis]) * kernel, True)
      convolved: conjugate_if(complex_spectra(product, [axis]), True)
    rules:
      general:
        result: leading_part(convolved, length, axis) * turns * (1 / size)

  leading_part:
    summary: The first elements of a complex tensor along an axis.
    params: [signal, count, axis]
    targets: [Slice-8]
    let:
      parts: '[Slice(part, [0], [count], [1], [axis]) for part in [signal.real, signal.imag]]'
    rules:
      general:
        result: complex(parts[0], parts[1])
