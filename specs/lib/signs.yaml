version: 2
macros:
  sign_factor:
    summary: 1 or -1 by the sign bit of a real, which tells -0.0 from 0.0.
    params: [x]
    rules:
      general:
        result: select((x < 0) | (1 / x < 0), const(-1, x.dtype), 1)

  polar_angle:
    summary: The angle, from -pi to pi, of the point (x, y).
    params: [y, x]
    targets: [Atan-1]
    let:
      # Two zeros and two infinities have no quotient, but they have an angle.
      slope: select(abs(y) == abs(x), cast(y != 0, y.dtype), abs(y) / abs(x))
      acute: Atan(slope)
    rules:
      general:
        result: select(sign_factor(x) < 0, PI - acute, acute) * sign_factor(y)
