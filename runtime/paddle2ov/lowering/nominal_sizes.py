"""Free the image size of old image-to-image models, for which the declared size is nominal.

Up to Paddle 2.0, text detectors and the like were exported at a size such as 640 x 640. Paddle's
predictor never checks it, and their pipelines feed whatever size a picture has.
"""

from __future__ import annotations

from paddle2ov.core.program import Dims, Program

_LAST_RELEASE = (2, 0)


def freed_inputs(program: Program) -> dict[str, Dims]:
    """Return the dimensions to try, if the model maps one image to outputs of the same size."""
    if (program.release or _LAST_RELEASE) > _LAST_RELEASE or len(program.inputs) != 1:
        return {}
    [(name, image)] = program.inputs.items()
    dims = image.dims or ()
    same_size = all((output.dims or ())[2:] == dims[2:] for _, output in program.outputs)
    return (
        {name: (*dims[:2], None, None)}
        if len(dims) == 4 and None not in dims[2:] and same_size
        else {}
    )
