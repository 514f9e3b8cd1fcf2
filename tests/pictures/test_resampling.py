"""Resizing, held to OpenCV's."""

import itertools

import cv2
import numpy as np
import pytest

from paddle2ov.running.pictures.resampling import Filter, resized, warped

SIZES = [(1, 1), (1, 9), (7, 5), (24, 36), (48, 72), (61, 17), (100, 131)]


def noise(size):
    return np.random.default_rng(size).integers(256, size=(*size, 3), dtype=np.uint8)


@pytest.mark.parametrize("kind", Filter)
def test_bytes_are_opencvs_or_for_the_wider_filters_one_level_off(kind):
    most = 0 if kind in (Filter.nearest, Filter.linear) else 1
    for before, after in itertools.product(SIZES, SIZES):
        expected = cv2.resize(noise(before), after[::-1], interpolation=kind)
        got = resized(noise(before), after, kind)
        assert got.dtype == np.uint8
        assert abs(got.astype(int) - expected).max() <= most, (before, after)


@pytest.mark.parametrize("kind", Filter)
def test_reals_are_not_rounded(kind):
    pixels = np.float32(noise((61, 47)))
    for size in SIZES:
        expected = cv2.resize(pixels, size[::-1], interpolation=kind)
        np.testing.assert_allclose(resized(pixels, size, kind), expected, atol=0.01)


def test_a_given_factor_is_sampled_by_rather_than_the_ratio_of_the_sizes():
    expected = cv2.resize(noise((61, 47)), None, fx=0.7, fy=0.7)
    np.testing.assert_array_equal(
        resized(noise((61, 47)), (43, 33), Filter.linear, (0.7, 0.7)), expected
    )


def test_a_warp_is_black_beyond_the_edges():
    matrix = np.array([[1.5, 0, -7.25], [0, 0.75, -3]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    expected = cv2.warpAffine(noise((24, 36)), matrix, (40, 50), flags=flags)
    got = warped(noise((24, 36)), (50, 40), (0.75, 1.5), (-3, -7.25))
    assert abs(got.astype(int) - expected).max() <= 1
