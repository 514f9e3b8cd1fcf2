"""Sets of operations that several detours ask about."""

from __future__ import annotations

from paddle2ov.cpu.survey import ELEMENT_WISE

CONVOLUTIONS = ("Convolution", "GroupConvolution")
TRANSPOSED_CONVOLUTIONS = ("ConvolutionBackpropData", "GroupConvolutionBackpropData")
ALL_CONVOLUTIONS = (*CONVOLUTIONS, *TRANSPOSED_CONVOLUTIONS)
PRODUCTS = ("Einsum", "MatMul")
ALL_PRODUCTS = (*ALL_CONVOLUTIONS, *PRODUCTS)
# These may keep their images with the channels last, or in blocks.
IN_OTHER_LAYOUTS = (*ALL_CONVOLUTIONS, "AvgPool", "FakeQuantize", "Interpolate", "MaxPool")
SCATTERS = ("ScatterElementsUpdate", "ScatterNDUpdate", "ScatterUpdate")
SPLITS = ("Split", "VariadicSplit")
ARITHMETIC = frozenset(
    ("Add", "Divide", "FloorMod", "Maximum", "Minimum", "Mod", "Multiply", "Power", "Subtract")
)
COMPARISONS = frozenset(("Equal", "Greater", "GreaterEqual", "Less", "LessEqual", "NotEqual"))
UP_TO_A_BARRIER = ELEMENT_WISE - {"PRelu"}
SIZED_BY_DATA = ("If", "Loop", "MulticlassNms", "NonMaxSuppression", "NonZero", "Unique")
# OpenVINO has no kernel by which to fold these.
UNFOLDED = (
    *ALL_CONVOLUTIONS,
    *("AdaptiveAvgPool", "AvgPool", "BatchNormInference", "Einsum", "Elu", "GatherElements"),
    *("GatherND", "HardSigmoid", "LRN", "LogSoftmax", "Mod", "NormalizeL2", "Roll", "Selu"),
)
