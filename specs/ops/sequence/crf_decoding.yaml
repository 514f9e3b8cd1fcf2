version: 2
op: crf_decoding
summary: The best tags under a linear-chain CRF or, given labels, where the two agree.
targets: [Reshape-1]

inputs:
  emission: {dtypes: [f32, f64]}
  transition: {dtypes: [f32, f64]}      # rows for the start and the end, then one for each tag
  label: {dtypes: [i64], optional: true}
  length: {dtypes: [i64], optional: true}
outputs:
  viterbi_path: {dtype: i64}

names:
  - {format: pir}
  - format: legacy
    emission: Emission
    transition: Transition
    label: Label
    length: Length
    viterbi_path: ViterbiPath

let:
  lengths: Reshape(length, [-1])
  _, tags: best_tags(emission, transition[2:], transition[0], transition[1], lengths)

rules:
  unpadded:
    when: length is None
    refuse: its sequences are packed by LoD; only padded ones with their lengths convert
  decoded:
    when: label is None
    viterbi_path: tags
  compared:
    let:
      agreed: tags == Reshape(label, [0, 0], special_zero=True)
    viterbi_path: cast(agreed & within_lengths(lengths, emission.shape[1]), i64)

tests:
  call:
    pir: paddle._C_ops.crf_decoding(emission, transition, label, length)
    legacy: >-
      legacy_op('crf_decoding', dict(ViterbiPath='int64'), Emission=emission, Transition=transition,
      Label=label, Length=length)
  draw: {label: [0, 2]}
  dynamic: {emission: [0, 1], transition: [], label: [0, 1], length: [0]}
  vary:
    emission: [[3, 6, 3]]
    transition: [[5, 3]]
    label: [null, [3, 6], [3, 6, 1]]
    length: [{values: [6, 1, 3]}, {values: [[2], [4], [0]]}]
  examples:
    unpadded: {release: '1.8', emission: [6, 3], transition: [5, 3], refused: packed by LoD}
