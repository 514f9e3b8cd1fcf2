"""How `verify` compares outputs, tells blank ones, and prices a lower precision."""

import numpy as np
import openvino as ov
import pytest

from paddle2ov import Runner
from paddle2ov.verification.alone import OPERATOR_TOLERANCE, difference_alone
from paddle2ov.verification.calls import in_paddles_dtype
from paddle2ov.verification.costs import cost
from paddle2ov.verification.differences import difference, shows_nothing
from paddle2ov.verification.leeway import is_within, leeway

ROWS = np.float32(
    [[0, 0.9, 1, 1, 5, 5], [0, 0.7, 20, 2, 30, 9], [0, 0.7, 40, 4, 50, 8], [1, 0.3, 7, 7, 900, 900]]
)


def changed(array, index, by):
    result = array.copy()
    result[index] += by
    return result


def test_detections_may_differ_only_in_the_order_of_ties():
    assert difference(ROWS[[0, 2, 1, 3]], ROWS).matches
    assert not difference(ROWS[[1, 0, 2, 3]], ROWS).matches
    assert not difference(changed(ROWS, (0, 2), 2), ROWS).matches


def test_large_boxes_hide_no_wrong_label_or_score():
    found = difference(changed(ROWS, np.s_[:, 0], 1), ROWS, 0.01)
    assert (found.matches, found.text) == (False, "the label differs in 4 of 4 rows")
    assert not difference(changed(ROWS, (3, 1), 0.01), ROWS, 0.002).matches


@pytest.mark.parametrize("dtype", [np.int64, np.float32])
def test_one_wrong_index_among_many_is_a_difference(dtype):
    indices = np.arange(50_000).astype(dtype)
    found = difference(changed(indices, 7, 1), indices, 0.002)
    assert (found.matches, found.text) == (False, "1 of 50000 elements differ")


def test_an_outlier_hides_no_shift_in_an_operators_result():
    values = changed(np.linspace(0, 1, 1000, dtype=np.float32), 0, 500)
    assert not difference_alone(values + np.float32(0.01), values, OPERATOR_TOLERANCE).matches
    assert difference_alone(values * np.float32(1 + 1e-6), values, OPERATOR_TOLERANCE).matches


def test_one_large_probability_hides_no_wrong_small_ones():
    probabilities = np.float32([[1, 1e-9, 1e-12, 1e-7]])
    assert not difference(probabilities * np.float32([1, 2, 2, 2]), probabilities).matches
    assert difference(probabilities * np.float32(1 - 1e-6), probabilities).matches


@pytest.mark.parametrize(
    "blank",
    [
        np.zeros((0, 6), np.float32),
        np.float32([[-1]]),
        np.float32([[-1, 0, 0, 0, 0, 0]]),
        np.linspace(0, 1e-5, 64, dtype=np.float32).reshape(1, 1, 8, 8),
        np.full((1, 8, 8), 3),
        np.linspace(0.25, 0.25001, 4, dtype=np.float32)[None],
        np.full(5, np.nan),
    ],
)
def test_empty_and_flat_outputs_show_nothing(blank):
    assert shows_nothing(blank)


@pytest.mark.parametrize("output", [ROWS, np.int64([3]), np.float32([[1e-5, 2e-5, 9e-5]])])
def test_other_outputs_show_something(output):
    assert not shows_nothing(output)


def test_an_output_type_may_round_but_not_wrap_or_overflow():
    reals = np.float32([0.1, 1000.3, -7.77])
    assert difference(in_paddles_dtype(reals.astype(np.float16), reals), reals).matches
    for got, expected in (
        (np.uint8([171, 5]), np.int64([683, 5])),
        (np.float16([2048, 5]), np.float32([2049, 5])),
        (np.float16([np.inf, 0.5]), np.float32([70000.5, 0.5])),
        (np.float16([0.1, 1002]), np.float32([0.1, 1000.3])),
    ):
        assert not difference(in_paddles_dtype(got, expected), expected).matches


def test_chaos_in_some_elements_excuses_no_error_in_all():
    expected = np.linspace(0.1, 1, 100, dtype=np.float32)
    allowed = leeway([changed(expected, np.s_[60:], 0.5)], expected)
    assert is_within(changed(expected, np.s_[65:], -0.4), expected, allowed)
    assert not is_within(expected + np.float32(0.01), expected, allowed)


def test_costs_are_in_the_terms_of_the_task():
    moved = changed(changed(ROWS, (0, 0), 1), (3, 4), 2)
    assert cost(moved[:4], ROWS).text.startswith("1 of 4 detections are lost, and 1 are new;")
    assert cost(moved, ROWS).text.endswith("boxes by 2")
    assert cost(ROWS[:0], ROWS).share == 1
    scores = np.float32([[[0.51, 0.49], [0.9, 0.1]]])
    assert cost(scores[..., ::-1], scores).text.startswith("2 of 2 top classes change")
    text_map = np.float32([[[[0.499, 0.1], [0.9, 0.2]]]])
    assert cost(text_map + np.float32(0.002), text_map).text.startswith("1 of 4 pixels cross 0.5")
    assert cost(np.int64([1, 2]), np.int64([1, 3])).share == 0.5
    embedding = np.float32([[3, -4.5]])
    assert "cosine similarity at least -1.0" in cost(-embedding, embedding).text


def test_the_integers_that_paddle_gives_can_be_fed():
    ids = ov.opset13.parameter([2], np.int64, name="ids")
    runner = Runner(ov.Model([ov.opset13.add(ids, ids)], [ids]))
    assert runner(np.array([1, 2], np.longlong))[0].tolist() == [2, 4]
