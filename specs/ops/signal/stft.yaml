version: 2
op: stft
summary: The spectra of a signal's windowed frames, as [batch, frequency, frame].
targets: [Gather-8, Reshape-1, Transpose-1]

inputs:
  x: {dtypes: [f32, f64]}
  window: {dtypes: [f32, f64]}
attrs:
  n_fft: {type: int}
  hop_length: {type: int}
  normalized: {type: bool}
  onesided: {type: bool, only: [true]}    # Paddle's kernel fails on the other
outputs:
  out: {dtype: c64 if x.dtype == f32 else c128}

names:
  - {format: pir}
  - {format: legacy, x: X, window: Window, out: Out}

let:
  count: (x.shape[1] - n_fft + hop_length) // hop_length
  frames: Gather(x, frame_positions(count, n_fft, hop_length), 1) * Reshape(window, [-1])
  spectra: half_spectrum(frames, 2) * (n_fft ** -0.5 if normalized else 1)

rules:
  general:
    out: Transpose(spectra, [0, 2, 1])

tests:
  call:
    pir: paddle.as_real(paddle._C_ops.stft(x, window, window.shape[0], 3, normalized, onesided))
    legacy: |
      z = legacy_op('stft', dict(Out=paddle.complex(x, x).dtype), X=x, Window=window,
                    n_fft=window.shape[0], hop_length=3, normalized=normalized, onesided=onesided)
      paddle.as_real(z)
  dynamic: {x: [0], window: []}
  vary:
    x: [[2, 19]]
    window: [[8], [5], [5, 1]]
