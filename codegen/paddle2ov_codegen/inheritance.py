"""Apply `extends`: a spec adds to its signature's mappings, key by key."""

from __future__ import annotations

from typing import Any

from paddle2ov_codegen.faults import Faults, is_internal, near_miss
from paddle2ov_codegen.located import Entries, Items
from paddle2ov_codegen.model import Visible


def extended(document: Entries, visible: Visible, faults: Faults) -> Entries | None:
    """Return the document with its signature's entries, or None if there is no such signature."""
    name, signatures = document.get("extends"), visible.signatures
    if name is None:
        return document
    if name not in signatures:
        unknown = f"unknown signature `{name}`{near_miss(name, signatures)}"
        faults.add(name.position, is_internal(name) if name in visible.internal else unknown)
        return None
    base = signatures[name]
    whole: Entries = _merged(base, document)
    for key in ("targets", "limits"):
        if key in base and key in document:
            whole[key] = Items([*base[key], *document[key]])
    if "names" in base and "names" in document:
        whole["names"] = _names(base["names"], document["names"])
    return whole


def _merged(base: Any, own: Any) -> Any:
    if not isinstance(base, Entries) or not isinstance(own, Entries):
        return own
    own_keys = {key: key for key in own}  # a fault should point at the spec's own line
    inherited = {own_keys.get(key, key): value for key, value in base.items()}
    whole = Entries(inherited | {key: _merged(base.get(key), value) for key, value in own.items()})
    whole.position, whole.positions = own.position, base.positions | own.positions
    return whole


def _names(base: Items, own: Items) -> Items:
    first_by_format = {entry["format"]: entry for entry in reversed(base)}
    own_formats = {entry["format"] for entry in own}
    return Items(
        [
            *(entry for entry in base if entry["format"] not in own_formats),
            *(_merged(first_by_format.get(entry["format"]), entry) for entry in own),
        ]
    )
