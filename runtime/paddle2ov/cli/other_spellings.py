"""Answer the flags of OpenVINO's `ovc`, and of `mo` before it, with ours."""

from __future__ import annotations

import argparse
from pathlib import Path

from paddle2ov.core.errors import OptionError

_NAMED_FIRST = "give the model without a flag, as in `paddle2ov convert MODEL -o model.xml`"
_SHAPES = "use --input, as in --input 'x[1,3,640,640]'"
_LAYOUT = "use --input-layout for the layout that you feed; the model's own is recognized"
_TARGET = "use -o, as in -o ir/model.xml"
_ANSWERS = {
    **dict.fromkeys(("input-model", "model", "model-dir", "model-file"), _NAMED_FIRST),
    **dict.fromkeys(("input-shape", "batch", "b", "static-shape"), _SHAPES),
    **dict.fromkeys(("layout", "source-layout", "target-layout"), _LAYOUT),
    **dict.fromkeys(("output-dir", "model-name", "output-model"), _TARGET),
    **dict.fromkeys(("scale-values", "scale", "s"), "use --std"),
    **dict.fromkeys(("extension", "extensions"), "use --specs, with specs of your own operators"),
    **dict.fromkeys(("data-type", "compress-to-fp16"), "use --fp16; weights stay f32 without it"),
    **dict.fromkeys(("verbose", "log-level"), "drop it; `paddle2ov inspect MODEL` tells more"),
    **dict.fromkeys(("framework", "silent", "progress"), "drop it"),
    "mean-values": "use --mean",
    "reverse-input-channels": "use --reverse-channels",
    "freeze-placeholder-with-value": "use --fix, as in --fix scale_factor=1,1",
    "example-input": "drop it; a Paddle graph needs no tracing, and --input fixes shapes",
    "share-weights": "drop it; the weights file is always mapped",
}


def answer_other_spellings(argv: list[str], commands: dict[str, argparse.ArgumentParser]) -> None:
    """This comes before parsing, which would take such a flag's value for the model."""
    if not argv:
        return
    if not (command := commands.get(argv[0])):
        if Path(argv[0]).exists() or _plain(argv[0]) == "input-model":
            raise OptionError(f"a command comes first: {_NAMED_FIRST}")
        return
    ours = command._option_string_actions
    for word in argv[1 : argv.index("--") if "--" in argv else None]:
        flag, name = word.partition("=")[0], _plain(word)
        answer = f"use --{name}" if f"--{name}" in ours else _ANSWERS.get(name)
        if answer and flag.startswith("-") and flag not in ours and "--input" in ours:
            raise OptionError(f"there is no {flag}; {answer}")


def _plain(flag: str) -> str:
    return flag.partition("=")[0].lstrip("-").replace("_", "-")
