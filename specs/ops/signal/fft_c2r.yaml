version: 2
op: fft_c2r
summary: The real signal that has a given half of a spectrum, or the same in the other direction.
extends: fourier
targets: [IRDFT-9, Slice-8]

attrs:
  last_dim_size: {type: int, default: 0}
outputs:
  out: {dtype: x.real.dtype}

let:
  last: along[-1]
  length: last_dim_size or 2 * (x.shape[last] - 1)
  half: >-
    conjugate_if(complex_spectra(conjugate_if(x, not forward), along[:-1]), True) if along[:-1] else
    conjugate_if(x, forward)
  pairs: require(length > 0, cast(paired(half), f32), 'its result would have no samples')
  # IRDFT divides by the length.
  factor: >-
    length * fourier_scale(normalization, forward,
    length * prod([x.shape[axis] for axis in along[:-1]]))

rules:
  natural_length:
    when: last_dim_size == 0
    out: cast(IRDFT(pairs, [last]) * factor, x.real.dtype)
  given_length:
    let:
      needed: Slice(pairs, [0], [length // 2 + 1], [1], [last])
    out: cast(IRDFT(needed, [last], [length]) * factor, x.real.dtype)

tests:
  call: |
    transform = paddle.fft.hfftn if forward else paddle.fft.irfftn
    transform(paddle.complex(x[0], x[1]), axes=axes, norm=normalization)
  dtypes: [f32, f64]
  vary:
    x: [[2, 3, 4, 6], [2, 2, 5, 9], [2, 4, 3, 2]]
    axes: [[-1], [0], [1, 2], [2, 0], [0, 1, 2]]
  examples:
    no-samples:
      {call: 'paddle.fft.irfft(paddle.as_complex(x))', x: [3, 1, 2], dynamic: {x: [0, 1]},
       formats: [pir], raises: no samples}
    odd-length:
      call: paddle.fft.irfft(paddle.complex(x[0], x[1]), n=7)
      x: [2, 3, 4]
      dynamic: {x: [1]}
    even-length:
      call: paddle.fft.hfft(paddle.complex(x[0], x[1]), n=8, axis=0, norm='ortho')
      x: [2, 5, 3]
      dynamic: {x: [2]}
    one-point:
      call: paddle.fft.irfft(paddle.complex(x[0], x[1]), n=1)
      x: [2, 3, 1]
      dynamic: {x: [1]}
    surplus-frequencies:                # which the Python API would cut off itself
      call: paddle._C_ops.fft_c2r(paddle.complex(x[0], x[1]), [1], 'backward', False, 4)
      formats: [pir]
      x: [2, 2, 6]
      dynamic: {x: [1, 2]}
