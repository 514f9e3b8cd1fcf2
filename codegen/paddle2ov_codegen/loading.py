"""Turn documents that fit the schema into the typed model."""

from __future__ import annotations

import ast
import re
import warnings
from dataclasses import replace
from pathlib import Path

from paddle2ov_codegen.faults import Faults
from paddle2ov_codegen.inheritance import extended
from paddle2ov_codegen.located import Entries, Text, plain
from paddle2ov_codegen.model import (
    CommonAttribute,
    Expression,
    Let,
    Library,
    Macro,
    Mapping,
    Omission,
    Rule,
    Spec,
    Target,
    Visible,
)
from paddle2ov_codegen.signatures import build_names, build_parameters, check_name

# Stands for an expression that did not parse, so that the rest of its spec is still checked.
UNPARSED = ast.Constant(None)


def version_of(document: Entries) -> int:
    return int(document.get("version", 1))


def build_library(documents: list[Entries], beneath: Library, faults: Faults) -> Library:
    """Gather what the files of a pack share, and settle which names each of them sees."""
    own: dict[str, dict[Text, Entries]] = {"macros": {}, "signatures": {}, "attributes": {}}
    shared = [document for document in documents if not document.keys() & {"op", "rewrite"}]
    for document in shared:
        for section, entries in own.items():
            for name, entry in document.get(section, {}).items():
                if name in entries:
                    first = next(key for key in entries if key == name).position
                    faults.add(name.position, f"`{name}` is already defined at {first}")
                entries.setdefault(name, entry)
    versions = {document.position.path: version_of(document) for document in documents}
    offers: dict[Path, Visible] = {}
    files_beneath: dict[Path, Visible] = {}
    for document in documents:
        holder, offers[document.position.path] = beneath.offered_to(document)
        files_beneath |= holder.files_beneath | holder.files
    signatures: dict[str, Entries] = {}
    for name, entry in own["signatures"].items():
        offer = offers[name.position.path]
        so_far = replace(offer, signatures=offer.signatures | signatures)
        if (whole := extended(entry, so_far, faults)) is not None:
            signatures[name] = whole
    macros = {
        str(name): build_macro(name, entry, None, versions[name.position.path], faults)
        for name, entry in own["macros"].items()
    }
    attributes = {
        str(name): CommonAttribute(entry["ignore"], plain(entry.get("only")))
        for name, entry in own["attributes"].items()
    }
    return Library(
        macros=beneath.macros | macros,
        signatures=beneath.signatures | signatures,
        attributes=beneath.attributes | attributes,
        ledger=[_omission(entry) for item in shared for entry in item.get("left_out", [])],
        public={topic: names for item in shared for topic, names in item.get("public", {}).items()},
        files={
            path: Visible(offer.macros | macros, offer.signatures | signatures, offer.internal)
            for path, offer in offers.items()
        },
        files_beneath={path: seen for path, seen in files_beneath.items() if path not in offers},
    )


def _omission(entry: Entries) -> Omission:
    ops = {format: [*entry.get("both", []), *entry.get(format, [])] for format in ("pir", "legacy")}
    return Omission(entry["kind"], entry["reason"], ops)


def build_spec(written: Entries, library: Library, faults: Faults) -> Spec | None:
    document = extended(written, library.files[written.position.path], faults)
    if document is None:
        return None
    op, version = document["op"], version_of(written)
    if not document.get("outputs"):
        faults.add(op.position, "`outputs` is missing")
        return None
    parameters = build_parameters(document, faults)
    return Spec(
        op=op,
        summary=document["summary"],
        parameters=parameters,
        outputs={
            name: parse_expression(entry["dtype"], faults)
            for name, entry in document["outputs"].items()
        },
        flags=document.get("flags", {}),
        names=build_names(document, parameters, faults),
        mapping=build_mapping(document, version, faults),
        macros={
            name: build_macro(name, entry, op, version, faults)
            for name, entry in document.get("macros", {}).items()
        },
        partwise=document.get("partwise", False),
        suppresses=tuple(document.get("suppresses", ())),
        limits=tuple(document.get("limits", ())),
        tests=document.get("tests") if "tests" in written else None,
    )


def build_macro(
    name: Text, entry: Entries, owner: str | None, version: int, faults: Faults
) -> Macro:
    for defined in (name, *entry["params"]):
        check_name(defined, faults)
    mapping = build_mapping(entry, version, faults)
    return Macro(name, entry["summary"], tuple(entry["params"]), mapping, owner)


def build_mapping(entry: Entries, version: int, faults: Faults) -> Mapping:
    targets: dict[str, Target] = {}
    for text in entry.get("targets", []):
        name, opset = text.split("-")
        if targets.setdefault(name, Target(name, int(opset), text)).opset != int(opset):
            faults.add(text.position, f"`targets` already has {targets[name].text}")
    rules = tuple(_rule(name, rule, faults) for name, rule in entry["rules"].items())
    return Mapping(targets, _lets(entry, faults), rules, version)


def _rule(name: Text, entry: Entries, faults: Faults) -> Rule:
    return Rule(
        name=name,
        when=parse_expression(entry["when"], faults) if "when" in entry else None,
        lets=_lets(entry, faults),
        results={
            key: parse_expression(text, faults)
            for key, text in entry.items()
            if key not in ("when", "let", "refuse")
        },
        refusal=entry.get("refuse"),
    )


def _lets(entry: Entries, faults: Faults) -> tuple[Let, ...]:
    lets = []
    for key, text in entry.get("let", {}).items():
        names = [Text(word[0], key.position_of(word.start())) for word in re.finditer(r"\w+", key)]
        for name in names:
            check_name(name, faults)
        lets.append(Let(tuple(names), parse_expression(text, faults)))
    return tuple(lets)


def parse_expression(text: Text, faults: Faults) -> Expression:
    # One line, of the same length, so that a column in the tree is an index into the text.
    line = re.sub(r"\s", " ", text)
    try:
        with warnings.catch_warnings(action="ignore"):
            return Expression(text, ast.parse(line.lstrip(), mode="eval").body)
    except SyntaxError as error:
        position = text.position_of((error.offset or len(text)) - 1)
        faults.add(position, f"this is not an expression: {error.msg}")
    except (MemoryError, RecursionError, ValueError):
        faults.add(text.position, "this expression is too deeply nested")
    return Expression(text, UNPARSED)
