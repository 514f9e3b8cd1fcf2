"""Paddle tells its defaults only for legacy files, the only ones that leave attributes out."""

import pytest

from ordinary_slips import TESTED_BY_PADDLE_2, marked_line
from paddle2ov.testing.installed import paddle_format


@pytest.mark.skipif(paddle_format() != "legacy", reason="needs Paddle 2")
@pytest.mark.parametrize(("text", "words"), TESTED_BY_PADDLE_2.values(), ids=TESTED_BY_PADDLE_2)
def test_the_tests_find(write, cli, text, words):
    printed = cli("spec", "check", "--test", write("s.yaml", text), status=1)
    assert f"s.yaml:{marked_line(text)}:3: legacy softmax: {words}" in printed
