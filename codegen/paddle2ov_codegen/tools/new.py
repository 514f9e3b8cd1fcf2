"""`paddle2ov spec new`: write the signature and names of a spec, for its author to add rules to."""

from __future__ import annotations

import keyword
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from paddle2ov.core.errors import Error
from paddle2ov.files.saving import staged
from paddle2ov_codegen.compiler import is_spec_name
from paddle2ov_codegen.schema import FORMAT_VERSION, definition
from paddle2ov_codegen.tools.yaml_text import section
from paddle2ov_codegen.vocabulary import CONSTANTS


@dataclass
class Draft:
    op: str
    inputs: dict[str, dict[str, Any]] = field(default_factory=dict)
    attrs: dict[str, dict[str, Any]] = field(default_factory=dict)
    outputs: dict[str, dict[str, Any]] = field(default_factory=dict)
    names: list[dict[str, Any]] = field(default_factory=list)

    def fresh_name(self, spelled: str) -> str:
        """Make a name that is fit for rules, and that nothing in the draft has yet."""
        name = snake_case(spelled)
        reserved = (
            *definition("names")["items"]["properties"],
            *CONSTANTS,
            "when",
            "let",
            "refuse",
        )
        while keyword.iskeyword(name) or name in (
            *reserved,
            *self.inputs,
            *self.attrs,
            *self.outputs,
        ):
            name += "_value"
        return name

    def add_output(self, spelled: str, dtype: str | None = None) -> str:
        tensor = next((name for name, entry in self.inputs.items() if "dtypes" in entry), None)
        item = "[0]" if tensor and self.inputs[tensor].get("type") == "tensors" else ""
        name = self.fresh_name(spelled)
        self.outputs[name] = {"dtype": dtype or (f"{tensor}{item}.dtype" if tensor else "f32")}
        return name


def snake_case(spelled: str) -> str:
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", spelled).lower()
    name = re.sub(r"[^a-z0-9]+", "_", words).strip("_")
    return name if name[:1].isalpha() else f"x{name}"


def draft_text(draft: Draft) -> str:
    head = {"version": FORMAT_VERSION, "op": draft.op, "summary": "TODO", "targets": []}
    signature = {"inputs": draft.inputs, "attrs": draft.attrs, "outputs": draft.outputs}
    variables = ", ".join([*draft.inputs, *draft.attrs])
    return "\n".join(
        [
            "".join(section(key, value) for key, value in head.items()),
            "".join(section(key, value) for key, value in signature.items() if value),
            section("names", draft.names),
            section("rules", {"general": dict.fromkeys(draft.outputs, "TODO")}),
            f"# tests:\n#   call: paddle.{draft.op}({variables})\n#   vary: {{}}\n",
        ]
    )


def write_draft(draft: Draft, target: Path | None) -> Path:
    target = target or Path()
    path = target if is_spec_name(target) else target / f"{draft.op}.yaml"
    if os.path.lexists(path):
        raise Error(f"cannot write {path}: File exists")
    with staged(path) as folder:
        (folder / path.name).write_text(draft_text(draft), encoding="utf-8")
    return path
