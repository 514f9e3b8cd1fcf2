"""The labels or the alphabet in `rt_info`."""

import json

import openvino as ov
import pytest

import paddle2ov

NAMES = [
    "hot dog",
    " ",
    "",
    "<td a='1'>&\"",
    "其他垃圾/烟蒂",
    "\u3000",
    "😀",
    "\t\n\\",
    "\x01\ufffe",
    "no",
]


def saved(key):
    paddle2ov.save(paddle2ov.convert("model", input_type="f16"), "ir.xml")
    return json.loads(ov.Core().read_model("ir.xml").get_rt_info(["paddle2ov", key]).astype(str))


@pytest.mark.parametrize(
    ("config", "key"),
    [
        ({"label_list": NAMES}, "labels"),
        ({"PostProcess": {"Topk": {"label_list": NAMES}}}, "labels"),
        ({"PostProcess": {"name": "CTCLabelDecode", "character_dict": NAMES}}, "alphabet"),
    ],
)
def test_they_survive_saving_whole(echo, config, key):
    echo(config)
    assert saved(key) == NAMES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_they_stay_as_they_are_spelled(echo, write, encoding):
    echo(None)
    write("model/infer_cfg.yml", "").write_text("label_list: [007, no, ~, =, 1.50, é]", encoding)
    assert saved("labels") == ["007", "no", "~", "=", "1.50", "é"]


@pytest.mark.parametrize(
    "damage",
    ["label_list: [a", "label_list: " + "[" * 200_000, "label_list:\n" + "- " * 200_000],
    ids=len,
)
def test_a_damaged_config_costs_only_the_labels(echo, write, caplog, damage):
    echo(None)
    write("model/infer_cfg.yml", damage)
    assert not paddle2ov.convert("model").has_rt_info(["paddle2ov", "labels"])
    assert "so the model does not get its labels" in caplog.text


def test_diff_shows_where_two_alphabets_part(echo, cli):
    for name in "ab":
        echo({"PostProcess": {"character_dict": [*"x" * 500, name, *"x" * 500]}})
        assert "alphabet: 1001, in rt_info" in cli("convert", "model", "-o", name)
    printed = cli("diff", "a.xml", "b.xml", status=1)
    assert len(printed) < 200
    assert '"b"' in printed
