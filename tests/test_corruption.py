"""A seeded sample of what `nox -s fuzz` tries at length."""

from functools import partial

import pytest

from scripts.corruption import TARGETS


def escapes(attempt):
    try:
        attempt()
    except Exception as error:
        return repr(error)
    return None


@pytest.mark.parametrize("target", TARGETS)
def test_corrupted_input_converts_or_raises_an_error_of_ours(target):
    outcomes = {seed: escapes(partial(TARGETS[target], seed)) for seed in range(400)}
    assert {seed: outcome for seed, outcome in outcomes.items() if outcome} == {}
