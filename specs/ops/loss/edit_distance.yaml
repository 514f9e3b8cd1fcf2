version: 2
op: edit_distance
summary: The Levenshtein distance between padded rows of tokens.
targets: [Reshape-1]

inputs:
  hyps: {dtypes: [i64]}
  refs: {dtypes: [i64]}
  hypslength: {dtypes: [i64], optional: true}
  refslength: {dtypes: [i64], optional: true}
attrs:
  normalized: {type: bool, default: false}
outputs:
  sequencenum: {dtype: i64}
  out: {dtype: f32}

names:
  - {format: pir}
  - format: legacy
    hyps: Hyps
    refs: Refs
    hypslength: HypsLength
    refslength: RefsLength
    sequencenum: SequenceNum
    out: Out

macros:
  # Column i of a diagonal holds the distance from i tokens of the hypothesis to so many of the
  # reference that the two counts add up to the diagonal's number.
  next_distances:
    summary: The diagonal after number `total`, from that one and the one before it.
    params: [latest, earlier, total, hyps, refs]
    targets: [Gather-8]
    let:
      opposite: min(max(total - 1 - column_numbers(hyps), 0), refs.shape[1] - 1)
      replaced: earlier + cast(hyps != Gather(refs, opposite, 1), f32)
    rules:
      general:
        result: min(latest + 1, moved_along(min(latest + 1, replaced), 1, 1e30))

rules:
  no_lengths:
    when: hypslength is None or refslength is None
    refuse: its sequences are given by LoD, not by lengths
  padded:
    let:
      guesses: with_spare_column(hyps)
      truths: with_spare_column(refs)
      taken: Reshape(hypslength, [-1])[:, None]
      wanted: Reshape(refslength, [-1])[:, None]
      far: filled(1e30, guesses.shape, f32)
      start: '[select(column_numbers(far) == 0, 0, far), far]'
      steps: hyps.shape[1] + refs.shape[1]
      final, _: >-
        loop(lambda total, state: [select(taken + wanted > total, new, old) for new, old in
        zip([next_distances(state[0], state[1], total, guesses, truths), state[0]], state)],
        steps, start)
      distances: taken_by_row(final, taken)
    sequencenum: const([hyps.shape[0]], i64)
    out: distances / cast(wanted, f32) if normalized else distances

tests:
  call:
    pir: paddle._C_ops.edit_distance(hyps, refs, hypslength, refslength, normalized)
    legacy: |
      legacy_op('edit_distance', dict(SequenceNum='int64', Out='float32'), Hyps=hyps, Refs=refs,
                HypsLength=hypslength, RefsLength=refslength, normalized=normalized)
  draw: {hyps: [0, 2], refs: [0, 2], hypslength: [0, 6], refslength: [1, 5]}
  vary:
    hyps: [[8, 6]]
    refs: [[8, 5]]
    hypslength: [[8]]
    refslength: [[8]]
  examples:
    by-lod:
      release: '2.4'
      hyps: {values: [[1]], dtype: i64}
      refs: {values: [[1]], dtype: i64}
      hypslength: null
      refslength: null
      refused: LoD
