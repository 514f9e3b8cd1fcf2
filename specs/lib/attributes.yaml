version: 2
# Attributes that any operator may carry. A spec that declares one of these names takes it over.
attributes:
  op_role: {ignore: Marks the training phase that the operator belongs to.}
  op_role_var: {ignore: Pairs parameters with their gradients.}
  op_callstack: {ignore: Where in Python the operator was made.}
  op_namescope: {ignore: Only a label.}
  op_device: {ignore: Places the operator in pipeline training.}
  op_dist_attr: {ignore: Places the operator in distributed training.}
  name: {ignore: Only a label.}
  stop_gradient: {ignore: Concerns only training.}
  persistable: {ignore: Says how long Paddle keeps the result in memory.}
  is_test: {ignore: Skips what only gradients need. A spec that depends on it declares it.}

  place: {ignore: Chooses a device.}
  place_type: {ignore: Chooses a device.}
  force_cpu: {ignore: Chooses a device.}
  use_cudnn: {ignore: Chooses a kernel library.}
  use_gpudnn: {ignore: Chooses a kernel library.}
  use_mkldnn: {ignore: Chooses a kernel library.}
  use_onednn: {ignore: Chooses a kernel library.}
  mkldnn_data_type: {ignore: Lets oneDNN compute in a lower precision.}
  onednn_data_type: {ignore: Lets oneDNN compute in a lower precision.}
  use_quantizer: {ignore: Lets oneDNN compute in a lower precision.}
  force_fp32_output: {ignore: Concerns only oneDNN's int8 kernels.}
  exhaustive_search: {ignore: Tunes cuDNN.}
  workspace_size_MB: {ignore: Tunes cuDNN.}
  use_addto: {ignore: Concerns only gradients.}
  x_data_format: {ignore: A layout hint for oneDNN.}
  y_data_format: {ignore: A layout hint for oneDNN.}

  with_quant_attr: {ignore: A note for quantization tools.}
  skip_quant: {ignore: A note for quantization tools.}
  quantization_type: {ignore: A note for quantization tools.}
  activation_bits: {ignore: A note for quantization tools.}
  weight_bits: {ignore: A note for quantization tools.}
  bit_length: {ignore: A note for quantization tools.}
  support_int8: {ignore: A note for int8 engines.}
  '*.min': {ignore: A calibration record that only int8 engines read.}
  '*.max': {ignore: A calibration record that only int8 engines read.}
  out_threshold: {ignore: A calibration record that only int8 engines read.}
  '[A-Z]*[0-9]_threshold': {ignore: A calibration record that only int8 engines read.}

  # Paddle's optimization passes set these when they fuse an operator into its neighbour.
  fuse_activation: {only: [''], ignore: Nothing is fused.}
  fuse_alpha: {ignore: Belongs to `fuse_activation`.}
  fuse_beta: {ignore: Belongs to `fuse_activation`.}
  fuse_brelu: {only: [false], ignore: Nothing is fused.}
  fuse_brelu_threshold: {ignore: Belongs to `fuse_brelu`.}
  fuse_relu: {only: [false], ignore: Nothing is fused.}
  fuse_relu_before_depthwise_conv: {only: [false], ignore: Nothing is fused.}
  fuse_residual_connection: {only: [false], ignore: Nothing is fused.}
  'fused_reshape_*': {only: [[]], ignore: Nothing is fused.}
  'fused_transpose_*': {only: [[]], ignore: Nothing is fused.}
  Scale_in: {only: [1], ignore: Nothing is scaled.}
  Scale_in_eltwise: {only: [1], ignore: Nothing is scaled.}
  Scale_out: {only: [1], ignore: Nothing is scaled.}
  Scale_weights: {only: [[1]], ignore: Nothing is scaled.}
  Scale_x: {only: [1], ignore: Nothing is scaled.}
  Scale_y: {only: [1], ignore: Nothing is scaled.}
  scale_in: {only: [1], ignore: Nothing is scaled.}
  scale_in_eltwise: {only: [1], ignore: Nothing is scaled.}
  scale_out: {only: [1], ignore: Nothing is scaled.}
  scale_weights: {only: [[1]], ignore: Nothing is scaled.}
  scale_x: {only: [1], ignore: Nothing is scaled.}
  scale_y: {only: [1], ignore: Nothing is scaled.}
