version: 2
rewrite: long_signal
summary: A long inverse Fourier transform is a convolution, as in `long_spectrum`.
targets: [IRDFT-9]

macros:
  signal_by_chirps:
    summary: The real signal of this length whose lower frequencies are `pairs`.
    params: [pairs, axis, length]
    targets: [Gather-8]
    let:
      bins: count_up(length, i64)
      source: min(bins, length - bins)
      given: Gather(pairs, min(source, pairs.shape[axis] - 1), axis)
      weight: select(source < pairs.shape[axis], 1 / length, 0.0)
      real, imag: >-
        [given[..., i] * laid_along(factor, axis, pairs.rank - 1)
        for i, factor in enumerate([weight, select(bins == source, -weight, weight)])]
    rules:
      general:
        result: spectrum_by_chirps(complex(real, imag), axis).real

match: IRDFT(pairs, along, *sizes)
let:
  axis: numbers(along)[0] % (pairs.rank - 1)
  length: numbers(sizes[0])[0] if sizes else 2 * (pairs.shape[axis] - 1)
  wanted: is_awkward(length)
when:
  - not known(wanted) or wanted
to: >-
  branch(wanted, lambda: signal_by_chirps(pairs, axis, length), lambda: IRDFT(pairs, along, *sizes))
gives_up: The order of rounding. One NaN or infinity makes the whole signal NaN.

tests:
  inputs: {x: [2, 700, 2], columns: [700, 3, 2]}
  fires:
    natural-length: paddle.fft.irfft(paddle.as_complex(x))
    given-lengths: '[paddle.fft.irfft(paddle.as_complex(x), n) for n in (1101, 1500)]'
    along-a-dynamic-axis: paddle.fft.irfft(paddle.as_complex(columns), axis=0)
  misses:
    short: paddle.fft.irfft(paddle.as_complex(x), 30)
