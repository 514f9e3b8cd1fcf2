version: 2
op: einsum
summary: Sums of products, as an equation in Einstein's notation names them.

inputs:
  x: {type: tensors, dtypes: [f32, f64, f16, bf16, c64, c128]}    # one or two
attrs:
  equation: {type: str}
outputs:
  out: {dtype: 'x[0].dtype'}

names:
  - {format: pir}
  - {format: legacy, x: Operands, out: Out}

let:
  is_complex: x[0].dtype in [c64, c128]
  result: contracted(x, equation)

rules:
  one_complex:
    when: is_complex and len(x) == 1
    out: complex(contracted([x[0].real], equation), contracted([x[0].imag], equation))
  two_complex:
    when: is_complex
    out: >-
      from_partial_products([contracted([a, b], equation)
      for a in [x[0].real, x[0].imag] for b in [x[1].real, x[1].imag]])
  one_element:                          # until 2.5, a total was [1]
    when: result.rank == 0 and recorded_rank(out) == 1
    out: result[None]
  general:
    out: result

macros:
  contracted:
    summary: Evaluates an equation on real operands. A label repeated on the right is a diagonal.
    params: [operands, equation]
    targets: [Einsum-7, Unsqueeze-1]
    let:
      cut: "max([at + 1 for at, sign in enumerate(equation) if sign == '>'] or [len(equation)])"
      labels: equation[cut:]
      repeats: "[at for at, label in enumerate(labels) if label != '.' and label in labels[:at]]"
    rules:
      distinct_labels:
        when: not repeats
        result: Einsum(*operands, equation=equation)
      diagonal_and_ellipsis:
        when: "'.' in labels"
        refuse: its result has both an ellipsis and a repeated label
      diagonal:
        let:
          plain: >-
            fold(lambda text, at: text if at in repeats else text + labels[at], range(len(labels)),
            equation[:cut])
          values: Unsqueeze(Einsum(*operands, equation=plain), repeats)
          firsts: >-
            [min([i for i, label in enumerate(labels) if label == labels[at]]) for at in repeats]
        result: >-
          fold(lambda part, pair: on_diagonal(part, pair[0], pair[1]), zip(firsts, repeats), values)

  on_diagonal:
    summary: Spreads an axis over the diagonal that it forms with another axis, of size 1.
    params: [x, axis, other]
    targets: [Range-4]
    let:
      steps: Range(0, x.shape[axis], 1, output_type=i64)
    rules:
      general:
        result: select(laid_along(steps, axis, x.rank) == laid_along(steps, other, x.rank), x, 0)

tests:
  call: paddle.einsum(equation, *x)
  dtypes: [f32, f64]
  vary:
    x: [[[2, 3, 4], [2, 4, 3]]]
    equation:
      ['bij,bjk->bik', 'bij,bji->b', 'bij,cjk->kcib', 'abc,def->fa', '...ij,...jk', 'bij,bji->']
  examples:
    one-operand:
      vary:
        x: [[[3, 2, 3]]]
        equation: ['ijk->kij', 'ijk->j', 'ijk->', 'iji->ji', 'iji', 'i...->...', 'kji']
    attention: {x: [[2, 3, 4, 5], [2, 6, 4, 5]], equation: 'bqhd,bkhd->bhqk'}
    products:
      vary:
        x: [[[2, 3, 4, 4], [2, 4, 4]]]
        equation:
          ['bhqd,bkd->bhqk', 'bhqd,bdk->kqhb', 'bhqd,bqd->hb', 'bhqd,akd->bakhq', 'b...d,bkd->b...k']
    vectors: {vary: {x: [[[3], [3]]], equation: ['i,i', 'i,j', 'i,i->i']}}
    three-operands: {x: [[2, 3], [3, 4], [4, 5]], equation: 'ij,jk,kl->li'}
    broadcast-ellipsis: {x: [[5, 1, 2, 3], [4, 3, 2]], equation: '...ij,...jk->...ik'}
    broadcast-label: {x: [[1, 2, 3], [4, 3, 2]], equation: 'bij,bjk->bik', formats: [pir]}
    broadcast-sum: {x: [[2, 1], [3, 4]], equation: 'ij,jk->ik', formats: [pir]}
    zero-d: {x: [[], [3]], equation: ',i->i'}
    to-diagonal: {vary: {x: [[[3, 2]]], equation: ['ij->ii', 'ij->iij', 'ij->jiji']}}
    to-diagonal-with-ellipsis:
      release: '2.6'
      x: [[2, 3]]
      equation: ...i->...ii
      refused: an ellipsis and a repeated label
    complex:
      call: paddle.as_real(paddle.einsum(equation, *[paddle.complex(a, a + a + 1) for a in x]))
      vary: {x: [[[2, 3]], [[2, 3], [3, 4]]], equation: ['ij->j', 'ij,jk->ki']}
      formats: [pir]
      where: len(x) == 1 + (',' in equation)
    one-element:
      release: '2.4'
      x: [{values: [1, 2], dtype: f32}]
      equation: i->
      expect: {out: [3]}
