"""Each ordinary slip is reported at its line by `spec check`, and sound specs pass."""

import re

import pytest

from ordinary_slips import CHECKED, TESTED, TESTED_BY_PADDLE_2, macro, marked_line, out, spec


def test_nine_in_ten_need_no_test_run():
    assert len(CHECKED) + (len(TESTED) + len(TESTED_BY_PADDLE_2)) >= 37
    assert len(CHECKED) >= 9 * (len(TESTED) + len(TESTED_BY_PADDLE_2))


@pytest.mark.parametrize(("text", "words"), CHECKED.values(), ids=CHECKED)
def test_the_check_finds(write, cli, text, words):
    printed = cli("spec", "check", write("s.yaml", text), status=1)
    faults = re.findall(r"^s\.yaml:(\d+):\d+: (.*)", printed, re.MULTILINE)
    assert any(int(line) == marked_line(text) and words in said for line, said in faults), printed


TOP = "TopK(x, 1, axis=0, mode='MAX', sort='value', index_element_type='i64')"
SOUND = [
    out("x if bias is None else x + bias"),
    out("x + bias if keep else x"),
    out("Swish(x, bias)"),
    out("abs(cast(x, c64) * x)"),
    out("(cast(x, c64) + x).real"),
    out("Split(x, 0, num_splits=2)"),
    out("x if (method or 'nearest') == 'nearest' else -x"),
    spec("  real: {when: x.dtype in FLOATS, out: x}\n  other: {refuse: it is not real}"),
    out("require(keep or x > 0, x, 'it is negative')"),
    out(f"{TOP}[0]"),
    out(f"Concat(*[cast(part, x.dtype) for part in {TOP}], axis=0)"),
    out("Concat(*Split(x, 0, num_splits=2) + [x], axis=0)"),
    out("Concat([1.0], x, axis=0)"),
    out("Add(x, [1, 2])"),
    out("x * (axis > 0) * (keep & (axis < 2))"),
    out("Reshape(x, [*x.shape[:-1], int(x.shape[-1] / 2), 2])"),
    out("Reshape(x, sum([[n, 1] for n in x.shape], []))"),
    out("x[axis or 0, ..., None][: x.shape[0] // 2]"),
    out("x * (axes or [1])[0]"),
    out("x * {'nearest': 1, 'bilinear': 2}[method]"),
    out("x if method == 'bilinear' else x * {'nearest': 2}[method]"),
    out("x * {f32: 1, f64: 2}[x.dtype]"),
    out("fold(lambda s, a: x if s is None else s + a, axes, None)"),
    out("x + fold(lambda s, a: s + [a / 2], axes, [])[0]"),
    out("loop(lambda i, s: [s[0] + s[1], s[1]], 3, [x, x])[0]"),
    out("x + cast(ids * 2.0 // 2, x.dtype)"),
    out("x + sum(range(1000)) + 2 ** 1000 / 2 ** 999"),
    out("x * first(x) * first(axes)", "macros:\n" + macro("first", "v[0]")),
    out("x * given(None) * given(x)", "macros:\n" + macro("given", "1 if v is None else v.rank")),
    spec(
        "  smooth: {when: method == 'bilinear', out: x}\n  general:\n"
        "    out: Interpolate(x, [4, 4], mode=method, shape_calculation_mode='sizes')"
    ),
]


@pytest.mark.parametrize("text", SOUND, ids=range(len(SOUND)))
def test_no_alarm_at(write, cli, text):
    assert cli("spec", "check", write("s.yaml", text)) == "1 spec checked, no faults\n"
