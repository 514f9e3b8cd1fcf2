"""Strings, lists and mappings that remember where their file has them."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from paddle2ov_codegen.faults import Position


class Text(str):
    position: Position  # of the first character, past any quote or `>-`

    def __new__(cls, value: str, position: Position) -> Text:
        text = super().__new__(cls, value)
        text.position = position
        return text

    def position_of(self, index: int) -> Position:
        """Find a character in the file. Folding changes only the white space before it."""
        source, offset = self.position.text, self.position.offset
        for character in self[: index + 1]:
            if not character.isspace():
                offset = source.find(character, offset) + 1
                if not offset:  # it was written as an escape
                    return self.position
        return replace(self.position, offset=max(offset - 1, self.position.offset))


class Items(list[Any]):
    position: Position
    positions: list[Position]


class Entries(dict[Any, Any]):
    """Its keys are `Text`."""

    position: Position
    positions: dict[str, Position]  # of the values

    def key(self, name: str) -> Text:
        found: Text = next(key for key in self if key == name)
        return found


def plain(value: Any) -> Any:
    """Drop the positions."""
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, str) else value
