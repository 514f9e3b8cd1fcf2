# The operators that have no spec because they shape the program, and the runtime lowers them.
# `shared` names are a spec's too, except on a tensor array.
- op: if
  summary: Runs one of two blocks, as a tensor decides.
  pir: [if, select_input]
  legacy: [conditional_block, conditional_block_infer, select_input]
  python: [paddle.static.nn.cond, paddle.static.nn.case, paddle.static.nn.switch_case]
  how: >-
    It becomes an If, whose bodies hold the operations of the two blocks. Where the condition is
    known at conversion, only the block that it picks is converted. A tensor array that it hands on is
    packed into two tensors.
  on_tensors: [If, Reshape, Broadcast, Concat, Unsqueeze]
  limits:
    - A value must have one dtype and rank on both paths. One that is 0-D on one path and 1-D on the other has one of these ranks on both.
    - A variable that one path never assigns comes out of it as zeros, or empty.
  sources: [lowering/control_flow.py, lowering/carrying.py, builder/regions.py]

- op: while
  summary: Repeats a block for as long as a tensor is true.
  pir: [while]
  legacy: [while]
  python: [paddle.static.nn.while_loop]
  how: >-
    It becomes a Loop, inside an If that skips it where it would make no pass. The body assumes only
    the sizes that hold on every pass. A tensor array that it carries is packed into two tensors.
  on_tensors: [Loop, If, Reshape, Broadcast, Concat, Unsqueeze]
  limits:
    - A value must keep its dtype and rank from pass to pass. One that is 0-D in some passes and 1-D in others has one of these ranks in all.
  sources: [lowering/control_flow.py, lowering/carrying.py, builder/regions.py]

- op: tensor_array
  summary: Makes, writes, reads, cuts, counts and joins lists of tensors.
  pir: [create_array, array_write_, array_read, array_length, array_pop, array_to_tensor,
        assign_array, slice_array, slice_array_dense]
  legacy: [create_array, write_to_array, read_from_array, lod_array_length, tensor_array_to_tensor]
  shared: [assign, slice]
  python: [paddle.tensor.create_array, paddle.tensor.array_write, paddle.tensor.array_read,
           paddle.tensor.array_length]
  how: >-
    While its length and its indices are known at conversion, an array costs no operation. Otherwise
    it is a flat tensor of all elements with a table of shapes, so its items may differ in shape.
  on_tensors: [Add, Broadcast, Concat, Convert, CumSum, Gather, GreaterEqual, Multiply, Range,
               ReduceSum, Reshape, Slice, Subtract, Transpose, Unsqueeze]
  for_sizes: [Less, Maximum, Minimum, Select]
  limits:
    - Its items must be real tensors of one dtype and rank, and it cannot be an input or an output of the model.
  sources: [lowering/arrays.py]

- op: pylayer
  summary: A layer with a backward pass of its own, whose forward pass is a block.
  pir: [pylayer]
  legacy: [pylayer]
  python: [paddle.autograd.PyLayer, paddle.static.nn.static_pylayer]
  how: The block's operators take its place, and the backward pass is dropped.
  sources: [readers/pir.py, readers/legacy.py]

- op: feed
  summary: An input of the model.
  pir: [data, feed]
  legacy: [feed]
  python: [paddle.static.data, paddle.static.InputSpec]
  how: It becomes a Parameter of the same name, dtype and shape, unless flags change those.
  on_tensors: [Parameter]
  sources: [lowering/__init__.py]

- op: fetch
  summary: An output of the model.
  pir: [fetch]
  legacy: [fetch]
  python: []
  how: It becomes a Result of the same name. A tensor with several names gets a Convert for each further one.
  on_tensors: [Result, Convert]
  sources: [lowering/__init__.py]
