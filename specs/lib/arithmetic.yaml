version: 2
macros:
  count_up:
    summary: The vector 0, 1, ... of a given length, known or not.
    params: [length, dtype]
    targets: [Range-4]
    rules:
      general:
        result: Range(0, length, 1, output_type=dtype)

  truncated_quotient:
    summary: The quotient of two integer tensors, rounded toward zero.
    params: [a, b]
    let:
      floored: a // b
    rules:
      general:
        result: floored + cast((floored < 0) & (a % b != 0), a.dtype)

  opposes:
    summary: Where a remainder is not zero and has the other sign than its divisor.
    params: [rest, divisor]
    rules:
      general:
        result: ((rest < 0) & (divisor > 0)) | ((rest > 0) & (divisor < 0))
