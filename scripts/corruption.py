"""Corrupt small graphs, weights and specs. Whatever results must convert or raise an `Error`."""

from __future__ import annotations

import json
import random
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import paddle2ov
from paddle2ov_codegen.compiler import built_in_library, compile_sources
from paddle2ov_codegen.locations import SPECS
from paddle2ov_codegen.rendering import render_tests, render_translators

EXAMPLES = Path(__file__).parents[1] / "examples"
_ODD_VALUES: list[Any] = [
    None,
    True,
    -1,
    0,
    1,
    3,
    2**31,
    -(2**63),
    1e300,
    "",
    "x",
    [],
    [[]],
    {},
    [-1, 0],
]
_ODD_TEXT = [
    "",
    " ",
    "\n",
    ":",
    "- ",
    "[",
    "]",
    "{",
    "}",
    "'",
    "(",
    ")",
    ",",
    "*a",
    "&a ",
    "0",
    "None",
    "é",
]


def damaged_bytes(content: bytes, generator: random.Random) -> bytes:
    data = bytearray(content)
    for _ in range(generator.randint(1, 3)):
        at = generator.randrange(len(data) + 1)
        span = generator.choice([1, 1, 1, 1, 4, len(data)])
        data[at : at + span] = generator.randbytes(generator.choice([0, 1, 1, 1, 4]))
    return bytes(data)


def damaged_json(content: bytes, generator: random.Random) -> bytes:
    """Change or drop one value, so that the file still parses."""
    document = json.loads(content)
    containers, places = [document], []
    for container in containers:
        for key in container if isinstance(container, dict) else range(len(container)):
            places.append((container, key))
            containers += [container[key]] * isinstance(container[key], dict | list)
    (container, key), (other, other_key) = generator.choices(places, k=2)
    borrowed = json.loads(json.dumps(other[other_key]))
    container[key] = generator.choice([borrowed, generator.choice(_ODD_VALUES)])
    if generator.random() < 0.2:
        del container[key]
    return json.dumps(document).encode()


def damaged_text(text: str, generator: random.Random) -> str:
    at, other = (generator.randrange(len(text)) for _ in range(2))
    inserted = generator.choice(
        [generator.choice(_ODD_TEXT), text[other : other + generator.randint(1, 40)]]
    )
    return text[:at] + inserted + text[at + generator.choice([0, 1, 5, 30]) :]


def try_model(seed: int) -> None:
    generator = random.Random(seed)
    suffix = generator.choice(["json", "pdmodel"])
    folder = EXAMPLES / ("shapes" if suffix == "json" else "shapes_legacy")
    graph, weights = ((folder / f"inference.{kind}").read_bytes() for kind in (suffix, "pdiparams"))
    if generator.random() < 0.15:
        weights = damaged_bytes(weights, generator)
    else:
        as_json = suffix == "json" and generator.random() < 0.8
        graph = (damaged_json if as_json else damaged_bytes)(graph, generator)
    with suppress(paddle2ov.Error):
        paddle2ov.convert(graph, params=weights)


def try_spec(seed: int) -> None:
    generator = random.Random(seed)
    path = generator.choice(sorted(SPECS.glob("ops/*/*.yaml")))
    text = damaged_text(path.read_text(encoding="utf-8"), generator)
    with suppress(paddle2ov.Error):
        pack = compile_sources({path: text}, built_in_library())
        for name, source in (render_translators(pack) | render_tests(pack, "pack")).items():
            compile(source, name, "exec")


TARGETS: dict[str, Callable[[int], None]] = {"readers": try_model, "specs": try_spec}
