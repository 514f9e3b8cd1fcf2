"""Near misses of the plugin's passes come out right once the detours are taken.

On a new release of OpenVINO, set SWEEP_SEEDS to 1000 or so.
"""

import os

import pytest

from cpu.sweeps.judging import PATTERNS, simplest
from paddle2ov.cpu.detouring import take_detours

SEEDS = range(int(os.environ.get("SWEEP_SEEDS", 8)))


@pytest.mark.parametrize("pattern", PATTERNS)
def test_near_misses(pattern):
    judged = [simplest(pattern, seed, take_detours) for seed in SEEDS]
    assert any(sketch for sketch, _ in judged), "no graph of this pattern is valid"
    finds = [
        "\n  ".join([f"seed {sketch.seed}, {fault}", *sketch.lines])
        for sketch, fault in judged
        if fault
    ]
    assert not finds, "\n".join(finds)
