import numpy as np
import pytest

from scripts.graphs.comparison import Doubt, difference


def reals(*values):
    return [np.array(values, np.float32)]


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        (reals(1.001), reals(1)),
        (reals(np.nan), reals(1)),
        (reals(-np.inf), reals(-18.4)),
        (reals(3e38), reals(np.inf)),
        (reals(1, 1), reals(1)),
        ([np.array([1.0])], reals(1)),
        ([np.array([2**62 + 1])], [np.array([2**62])]),
        ([np.array([True])], [np.array([False])]),
        (reals(1) * 2, reals(1)),
    ],
)
def test_these_differ(got, expected):
    assert difference(got, expected)


def test_special_values_equal_themselves():
    assert difference(reals(np.nan, np.inf, 1.00001), reals(np.nan, np.inf, 1)) is None


def test_rounding_excuses_only_the_elements_that_it_moves():
    doubt = Doubt(spreads=reals(1, 0))
    assert difference(reals(4, 7), reals(3, 7), doubt) is None
    assert "1 of 2 elements" in difference(reals(4, 8), reals(3, 7), doubt)
