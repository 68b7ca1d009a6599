"""Turns rustdoc's JSON for a library into Rust that compiles only while that interface holds.

    pin_api.py LIBRARY.json

Each function is called with its released signature, each exhaustive type is taken apart with no
wildcard, and each trait is asked for. Whatever this script does not know is an error, not a gap.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]

PRELUDE = {"Box", "Option", "Result", "String", "Vec", "Fn", "FnMut", "FnOnce", "Iterator", "IntoIterator"}
PRELUDE |= {"Clone", "Copy", "Default", "Eq", "From", "Ord", "PartialEq", "PartialOrd", "TryFrom"}
PRELUDE |= {"Send", "Sync", "Unpin"}
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "UnsafeUnpin"}

CRATE: Node = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))


def item(number: int) -> Node:
    found: Node = CRATE["index"][str(number)]
    return found


def tagged(node: Node | str) -> tuple[str, Any]:
    """Splits one of rustdoc's enums into its variant and its content."""
    return (node, None) if isinstance(node, str) else next(iter(node.items()))


def path(node: Node) -> str:
    """Rustdoc says where an item is defined, which is deeper than where it is public."""
    known = CRATE["paths"][str(node["id"])]
    crate, *modules, name = known["path"]
    if crate in ("core", "alloc", "std"):
        name = name if name in PRELUDE and modules[0] != "io" else f"std::{modules[0]}::{name}"
    elif crate == "serde_core":
        name = f"serde::{modules[0]}::{name}"
    elif known["crate_id"] != 0:
        name = f"{crate}::{name}"
    return f"{name}{arguments(node['args'])}"


def arguments(node: Node | None) -> str:
    match tagged(node or "none"):
        case "none", _:
            return ""
        case "parenthesized", call:
            return f"({', '.join(map(type_of, call['inputs']))}){returning(call['output'])}"
        case _, angled:
            parts = [given.get("lifetime") or type_of(given["type"]) for given in angled["args"]]
            for bound in angled["constraints"]:
                parts.append(f"{bound['name']} = {type_of(bound['binding']['equality']['type'])}")
            return f"<{', '.join(parts)}>" if parts else ""
    raise NotImplementedError(node)


def returning(output: Node | None) -> str:
    return f" -> {type_of(output)}" if output else ""


def bound_of(node: Node) -> str:
    match tagged(node):
        case "trait_bound", bound:
            return path(bound["trait"])
        case "outlives", lifetime:
            return str(lifetime)
        case "use", []:
            return "use<>"
    raise NotImplementedError(node)


def type_of(node: Node) -> str:
    match tagged(node):
        case ("primitive" | "generic"), name:
            return str(name)
        case "resolved_path", named:
            return path(named)
        case "borrowed_ref", reference:
            lifetime = f"{reference['lifetime']} " if reference["lifetime"] else ""
            return f"&{lifetime}{'mut ' * reference['is_mutable']}{type_of(reference['type'])}"
        case "slice", element:
            return f"[{type_of(element)}]"
        case "array", array:
            return f"[{type_of(array['type'])}; {array['len']}]"
        case "tuple", parts:
            return f"({', '.join(map(type_of, parts))})"
        case "impl_trait", bounds:
            return f"impl {' + '.join(map(bound_of, bounds))}"
    raise NotImplementedError(node)


def call(name: str, function: Node, owner: str = "") -> str:
    if function["generics"]["where_predicates"]:
        raise NotImplementedError(name)
    declared = [(given["name"], given["kind"]["type"]) for given in function["generics"]["params"]]
    generics = [
        f"{generic}: {' + '.join(map(bound_of, kind['bounds']))}"
        for generic, kind in declared
        if not kind["is_synthetic"]
    ]
    inputs = function["sig"]["inputs"]
    types = [type_of(kind) for _, kind in inputs]
    output = returning(function["sig"]["output"])
    if inputs and inputs[0][0] == "self" and re.search("&(?!')", output):
        generics.insert(0, "'a")
        types[0], output = (re.sub("&(?!')", "&'a ", text) for text in (types[0], output))
    names = "abcdefghijkl"[: len(types)]
    signature = f"<{', '.join(generics)}>" if generics else ""
    signature += f"({', '.join(f'{name}: {kind}' for name, kind in zip(names, types))}){output}"
    signature = re.sub(r"\bSelf\b", owner, signature)
    callee = f"{owner}::{name}" if owner else name
    const = "const " * function["header"]["is_const"]
    return f"{const}fn calls_{snake(callee)}{signature} {{ {callee}({', '.join(names)}) }}"


def snake(name: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])|::", "_", name).lower()


def is_open(declared: Node) -> bool:
    return "non_exhaustive" in declared["attrs"]


def take_apart(name: str, declared: Node, shape: Node | str) -> str:
    """A match arm that names each public field and its type, with `..` only where it was needed."""
    kind, content = tagged(shape)
    if content is None:
        return f"{name}{' { .. }' * is_open(declared)} => {{}}"
    numbers = content if kind == "tuple" else content["fields"]
    has_more = is_open(declared) or (None in numbers if kind == "tuple" else content["has_stripped_fields"])
    fields = [item(number) for number in numbers if number is not None]
    names = [f"{'_' * (kind == 'tuple')}{field['name']}" for field in fields]
    listed = ", ".join(names + [".."] * has_more)
    checks = "".join(f" let _: {type_of(f['inner']['struct_field'])} = {n};" for n, f in zip(names, fields))
    pattern = f"{name}({listed})" if kind == "tuple" and fields else f"{name} {{ {listed} }}"
    return f"{pattern} => {{{checks} }}"


def shape_of(name: str, declared: Node) -> Iterator[str]:
    kind, content = tagged(declared["inner"])
    if kind == "struct":
        arms = [take_apart(name, declared, content["kind"])]
    else:
        variants = [item(number) for number in content["variants"]]
        arms = [take_apart(f"{name}::{v['name']}", v, v["inner"]["variant"]["kind"]) for v in variants]
        arms += ["_ => {}"] * is_open(declared)
    yield f"fn takes_apart_{snake(name)}(value: {name}) {{ match value {{"
    yield from (f"    {arm}" for arm in arms)
    yield "} }"


def implementations(name: str, numbers: list[int]) -> Iterator[str]:
    bounds: dict[str, list[str]] = {}
    for block in (item(number)["inner"]["impl"] for number in numbers):
        members = [item(number) for number in block["items"]] if not block["blanket_impl"] else []
        if block["trait"] is None:
            for member in members:
                yield from use_of(member["name"], member, name)
        elif not (block["blanket_impl"] or block["is_negative"] or block["trait"]["path"] in UNSTABLE_TRAITS):
            trait = path(block["trait"]).replace("Deserialize<'de>", "DeserializeOwned")
            for member in (member for member in members if "assoc_type" in member["inner"]):
                equal = f"{member['name']} = {type_of(member['inner']['assoc_type']['type'])}>"
                trait = f"{trait[:-1]}, {equal}" if trait.endswith(">") else f"{trait}<{equal}"
            bounds.setdefault(type_of(block["for"]), []).append(trait)
    clauses = (f"{kind}: {' + '.join(sorted(traits))}" for kind, traits in sorted(bounds.items()))
    yield f"fn has_traits_of_{snake(name)}() where {', '.join(clauses)} {{}}"


def use_of(name: str, declared: Node, owner: str = "") -> Iterator[str]:
    match tagged(declared["inner"]):
        case "function", function:
            yield call(name, function, owner)
        case ("constant" | "assoc_const"), constant:
            kind = re.sub(r"\bSelf\b", owner, type_of(constant["type"]))
            yield f"const _: {kind} = {owner}{'::' * bool(owner)}{name};"
        case ("struct" | "enum"), content:
            yield from shape_of(name, declared)
            yield from implementations(name, content["impls"])
        case kind, _:
            raise NotImplementedError(f"{kind} {name}")


def main() -> None:
    root = item(CRATE["root"])
    print(f"// Written by `cargo xtask pin-api` from {root['name']} {CRATE['crate_version']}.\n")
    print(f"use {root['name']}::*;")
    for declared in map(item, root["inner"]["module"]["items"]):
        exported = declared["inner"].get("use")
        name, declared = (exported["name"], item(exported["id"])) if exported else (declared["name"], declared)
        print("", *use_of(name, declared), sep="\n")


if __name__ == "__main__":
    main()
