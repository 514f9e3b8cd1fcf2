"""What the opsets define, as opsets.yaml describes it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import yaml

Attribute: TypeAlias = str | list[str]  # a type, or the allowed words


@dataclass(frozen=True)
class Description:
    label: str
    inputs: list[str]  # as written, with `?` and `...`
    outputs: list[str]
    required: dict[str, Attribute]
    attributes: dict[str, Attribute]

    @property
    def least(self) -> int:
        return sum(not name.endswith("?") for name in self.inputs)

    @property
    def most(self) -> int | None:
        return None if self.inputs[-1].endswith("...") else len(self.inputs)

    def miscount(self, count: int, is_all: bool) -> str | None:
        """Say what is wrong with so many inputs, which may be just the first."""
        least, most = self.least, self.most
        is_over = most is not None and count > most
        if not is_over and (not is_all or count >= least):
            return None
        span = {least: "", None: " or more"}.get(most, f" to {most}")
        message = (
            f"{self.label} takes {least}{span} input{'s' * (most != 1)} "
            f"({', '.join(self.inputs)}), and this gives {count}"
        )
        if is_over and self.attributes:
            message += f"; attributes go by keyword: {', '.join(self.attributes)}"
        return message

    def input_at(self, index: int) -> str:
        return self.inputs[min(index, len(self.inputs) - 1)].rstrip("?.")


@cache
def written() -> Any:
    return yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)


@cache
def descriptions() -> dict[str, Description]:
    """Describe each operation that a spec may call, by its label, such as `TopK-11`."""
    found = {}
    for entry in written()["operations"]:
        inputs = entry.get("inputs", "data").split(", ")
        outputs = entry.get("outputs", inputs[0].rstrip(".")).split(", ")
        required = entry.get("required", {})
        for label in entry["names"]:
            attributes = required | entry.get("optional", {})
            found[label] = Description(label, inputs, outputs, required, attributes)
    return found


def described(name: str, opset: int) -> Description | None:
    return descriptions().get(f"{name}-{opset}")


@cache
def defining_opsets() -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for label in (*descriptions(), *written()["replaced"]):
        name, opset = label.split("-")
        found[name] = sorted([*found.get(name, []), int(opset)])
    return found


def defining_opset(name: str, opset: int) -> int | None:
    """Return the opset that defines the newest version of `name` up to `opset`, if there is one."""
    return max((n for n in defining_opsets().get(name, ()) if n <= opset), default=None)


def versions(name: str) -> list[str]:
    return [f"{name}-{opset}" for opset in defining_opsets().get(name, ())]


def attribute_names(name: str, opset: int) -> list[str]:
    description = described(name, defining_opset(name, opset) or opset)
    return list(description.attributes) if description else []
