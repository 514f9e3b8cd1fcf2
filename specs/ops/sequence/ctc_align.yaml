version: 2
op: ctc_align
summary: Drops the blanks, and perhaps the repeats, from each row of tokens, and pads what is left.
targets: [Broadcast-3, Concat-1, CumSum-3, Range-4, ReduceSum-1, Reshape-1,
  ScatterElementsUpdate-12]

inputs:
  input: {dtypes: [i32, i64]}
  input_length: {dtypes: [i32, i64], optional: true}
attrs:
  blank: {type: int, default: 0}
  merge_repeated: {type: bool, default: true}
  padding_value: {type: int, default: 0}
outputs:
  output: {dtype: input.dtype}
  output_length: {dtype: input.dtype}

names:
  - {format: pir}
  - format: legacy
    input: Input
    input_length: InputLength
    output: Output
    output_length: OutputLength

rules:
  sequences:
    when: input_length is None
    refuse: its input is LoD sequences, not a padded batch with lengths
  padded:
    let:
      rows, width: input.shape[:2]
      tokens: Reshape(input, [rows, width])
      steps: Range(0, width, 1, output_type=input_length.dtype)
      present: steps < Reshape(input_length, [-1, 1])
      previous: Concat(Broadcast(const(-1, input.dtype), [rows, 1]), tokens, axis=1)[:, :-1]
      meant: present & (tokens != blank)
      kept: meant & (tokens != previous) if merge_repeated else meant
      counts: CumSum(cast(kept, i32), 1)
      # What is dropped goes to a spare first column.
      padding: Broadcast(const(padding_value, input.dtype), [rows, width + 1])
      packed: ScatterElementsUpdate(padding, select(kept, counts, 0), tokens, 1)
    output: Reshape(packed[:, 1:], input.shape)
    output_length: cast(ReduceSum(cast(kept, i32), [1], keep_dims=True), input.dtype)

tests:
  call:
    pir: paddle._C_ops.ctc_align(input, input_length, blank, merge_repeated, padding_value)
    legacy: >-
      legacy_op('ctc_align', 'Output OutputLength', Input=input, InputLength=input_length,
      blank=blank, merge_repeated=merge_repeated, padding_value=padding_value)
  draw: {input: [0, 3], input_length: [0, 7]}
  vary:
    input: [[4, 7], [4, 9, 1]]
    input_length: [[4, 1], [4]]
    blank: [0, 2]
    padding_value: [0, -5]
  examples:
    repeats-around-a-blank:
      input: {values: [[1, 1, 0, 1, 2, 2, 3], [-1, 3, 3, 0, 0, 2, 1]], dtype: i32}
      input_length: {values: [[6], [7]], dtype: i32}
      merge_repeated: true
    sequences: {release: '2.6', input: [5, 1], input_length: null, refused: LoD sequences}
