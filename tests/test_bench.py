"""The benchmark's own parts. Nothing here is timed."""

from itertools import pairwise

import numpy as np

import paddle2ov
from paddle2ov.readers import read_program
from scripts.bench.synthetic import dense_chain
from scripts.bench.tables import Table, ratios, take_turns


def test_the_synthetic_model_is_the_same_in_both_formats(tmp_path):
    graphs = dense_chain(tmp_path / "chain", layers=2, width=3)
    weights = {item.name: array for item, array in read_program(graphs["pir"]).weights.items()}
    expected = x = np.float32([[1, -2, 3]])
    for i in range(2):
        expected = np.maximum(expected @ weights[f"w{i}"] + weights[f"b{i}"], 0)
    for graph in graphs.values():
        np.testing.assert_allclose(paddle2ov.load(graph)(x)[0], expected, rtol=1e-6)


def test_each_contestant_has_a_turn_in_each_round_and_follows_every_other():
    turns = []
    timers = {name: lambda name=name: turns.append(name) or len(turns) for name in "abc"}
    for samples in take_turns(timers, rounds=20).values():
        assert [(turn - 1) // 3 for turn in samples] == list(range(20))
    assert {"ab", "ac", "ba", "bc", "ca", "cb"} <= set(map("".join, pairwise(turns)))


def test_ratios_are_taken_within_rounds_against_the_fastest_peer():
    times = {"pir": [1, 4, 4], "fast": [2, 2, 8], "slow": [4, 4, 16]}
    assert ratios(times, "slow", "fast", "absent") == {"pir": 0.5}
    assert ratios(times, "absent") == {}


def test_a_missed_target_fails_the_table():
    table = Table("Title", ["Column"])
    table.require_ratios("of it", [0.5, 2.0], worst=1.5, mean=1.01)
    assert not table.holds
    assert table.verdicts == [
        "Geometric mean of it: 1.00 (target 1.01)",
        "Worst ratio of it: 2.00 (target 1.5, MISSED)",
    ]
