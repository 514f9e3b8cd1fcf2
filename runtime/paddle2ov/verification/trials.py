"""Search for inputs that Paddle accepts, at several sizes, and on which the outputs show much."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from paddle2ov.core.program import Program
from paddle2ov.verification.calls import Trial
from paddle2ov.verification.deployment import Deployment
from paddle2ov.verification.evidence import Evidence
from paddle2ov.verification.made_up import Content, InputMaker, Shape, Sizes
from paddle2ov.verification.oracle import Oracle
from paddle2ov.verification.reference import PaddleError
from paddle2ov.verification.scenes import noise, picture, text

_STRIDE = 32  # the coarsest of most networks
_USUAL = Sizes(1, 128, 160, 24)
_LINES_OF_TEXT = (Sizes(1, 48, 192, 64), Sizes(1, 32, 128, 8))
_SIDES = (
    128,
    64,
    12,
    24,
    28,
    32,
    48,
    96,
    112,
    160,
    192,
    224,
    256,
    320,
    384,
    416,
    512,
    608,
    640,
    800,
)
_LENGTHS = (
    800,
    4000,
    16000,
    1,
    2,
    3,
    4,
    16,
    32,
    48,
    80,
    96,
    100,
    128,
    256,
    384,
    512,
    768,
    1024,
    3000,
)
_LARGE = 500_000  # elements of input
_FIRST_CONTENTS = (Content(picture), Content(text), Content(noise))
# As ImageNet's figures scale pixels, as 0 to 1, and unscaled.
_MORE_CONTENTS = tuple(
    Content(scene, least, most)
    for least, most in ((-2.1, 2.6), (0, 1), (-8, 8), (-128, 128), (0, 255))
    for scene in (picture, text, noise)
)
_CONFIGURED_SIZE = re.compile(rb"(?:image_shape|size):((?:[\s,\[-]+\d{1,4}\b){1,3})")


def made_up_trials(oracle: Oracle, seed: int, evidence: Evidence) -> Iterator[Trial]:
    """Yield a first trial, a larger and a smaller one, and more while an output is blank."""
    deployment = oracle.deployment
    maker = InputMaker(deployment.program, deployment.inputs, deployment.conversion.steps)
    generator = np.random.default_rng(abs(seed))
    rejected: dict[tuple[Content, tuple[Shape, ...]], PaddleError] = {}

    def first_accepted(candidates: Iterable[Sizes], content: Content) -> tuple[Sizes, Trial] | None:
        for sizes in candidates:
            if (key := (content, tuple(maker.shapes(sizes).values()))) not in rejected:
                try:
                    trial = oracle.trial(maker.make(sizes, content, generator))
                    _check_sense(trial, deployment)
                    return sizes, evidence.noted(trial)
                except PaddleError as error:
                    rejected[key] = error
        return None

    first, second, third = _FIRST_CONTENTS
    if not (found := first_accepted(_starts(deployment.program), first)):
        raise PaddleError(
            f"{next(iter(rejected.values()))}\nIt takes none of the inputs that were made up, at "
            f"{len(rejected)} size{'s' * (len(rejected) > 1)}; give some with --data"
        )
    start, trial = found
    yield trial
    rounds = [(_larger(start), second)]
    shrinks = any(maker.shapes(sizes) != maker.shapes(start) for sizes in _smaller(start))
    if shrinks or sum(array.size for array in trial.given.values()) < _LARGE:
        rounds.append((_smaller(start), third))
    for candidates, content in rounds:
        if found := first_accepted([*candidates, start], content):
            yield found[1]
    for content in _MORE_CONTENTS:
        if not (blank := evidence.blank):
            return
        if (found := first_accepted([start], content)) and evidence.blank != blank:
            yield found[1]


def _check_sense(trial: Trial, deployment: Deployment) -> None:
    """Paddle gets through some sizes that a model was not made for."""
    declared = dict(deployment.program.outputs)
    for port in deployment.ports[1]:
        output, variable = trial.expected[port.name], declared.get(deployment.old_name(port))
        if output.size and np.isnan(output).all():
            raise PaddleError(f"Paddle gives only NaN in {port.name}")
        rank = len(port.dims)
        if variable and len(variable.dims or ()) == rank and max(rank, 1) < output.ndim:
            raise PaddleError(f"Paddle gives {port.name} another rank than the file declares")


def _starts(program: Program) -> Iterator[Sizes]:
    """A model may leave its sizes open and yet work at one only."""
    yield _USUAL
    declared = [dims[2:] for item in program.inputs.values() if len(dims := item.dims or ()) == 4]
    configured = [
        [int(number) for number in re.findall(rb"\d+", numbers)]
        for content in program.configs.values()
        for numbers in _CONFIGURED_SIZE.findall(content)
    ]
    for sides in (*declared, *configured):
        height, width = (*sides, *sides)[-2:]
        if height and width:
            yield replace(_USUAL, height=height, width=width)
    yield from _LINES_OF_TEXT
    yield from (Sizes(1, side, side, length) for side, length in zip(_SIDES, _LENGTHS, strict=True))


def _larger(start: Sizes) -> list[Sizes]:
    length = start.length * 3 // 2 + 1
    grown = [
        Sizes(1, start.height + _STRIDE, start.width - _STRIDE * (start == _USUAL), length),
        Sizes(1, start.height, start.width + _STRIDE, start.length * 2),
    ]
    return [*(replace(sizes, batch=2) for sizes in (*grown, start)), *grown]


def _smaller(start: Sizes) -> list[Sizes]:
    height, width = (max(side // 2 // _STRIDE, 1) * _STRIDE for side in (start.height, start.width))
    return [
        Sizes(1, height, width + _STRIDE * (start == _USUAL), start.length // 2 + 1),
        Sizes(1, start.height, width, max(start.length // 2, 1)),
    ]
