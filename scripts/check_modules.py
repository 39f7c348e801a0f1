#!/usr/bin/env python3
"""Holds the C++ sources to the modules that the clptx_module() calls in CMake declare.

A source must be in its module's namespace, and may include only the modules that its own uses. No folders, at any
depth, may include each other, even round a circle. Prints each fault, and exits with 1 if there is any.
"""

import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Module:
    target: str
    namespace: str
    folders: list[Path]
    uses: list[str]
    hides: list[str]


def read_modules(root: Path) -> dict[str, Module]:
    modules = {}
    tops = re.findall(r"^add_subdirectory\((\w+)\)", (root / "CMakeLists.txt").read_text(), re.M)
    for script in [script for top in tops for script in (root / top).rglob("CMakeLists.txt")]:
        for place, namespace, rest in re.findall(r"^clptx_module\((\S+) (\S+)([^)]*)\)", script.read_text(), re.M):
            parts = re.split(r"\b(PROGRAM|PARTS|USES|HIDES|LIBRARIES)\b", rest)
            options = {key: words.split() for key, words in zip(parts[1::2], parts[2::2])}
            folder = (script.parent / place).relative_to(root)
            target = options.get("PROGRAM", [f"clptx_{folder.name}"])[0]
            folders = [folder, *(folder / part for part in options.get("PARTS", []))]
            modules[target] = Module(target, namespace, folders, options.get("USES", []), options.get("HIDES", []))
    return modules


def usable(module: Module, modules: dict[str, Module]) -> set[str]:
    reached = [module.target, *module.hides]
    for target in reached:
        reached += [used for used in modules[target].uses if used not in reached]
    return set(reached)


def siblings(a: Path, b: Path) -> tuple[str, str]:
    """The outermost folders in which two differ. A parent's own files count as one more child, "parent/."."""
    left, right = (*a.parts, "."), (*b.parts, ".")
    depth = next(i for i, (x, y) in enumerate(zip(left, right), 1) if x != y)
    return "/".join(left[:depth]), "/".join(right[:depth])


def faults(root: Path) -> Iterator[str]:
    modules = read_modules(root)
    owners = {folder: module for module in modules.values() for folder in module.folders}
    edges: dict[str, set[str]] = defaultdict(set)
    for top in sorted({folder.parts[0] for folder in owners}):
        for file in sorted(file for pattern in ("*.h", "*.cpp") for file in (root / top).rglob(pattern)):
            source, text = file.relative_to(root), file.read_text()
            if (module := owners.get(source.parent)) is None:
                yield f"{source}: no clptx_module() has this folder"
                continue
            for namespace in set(re.findall(r"^namespace (clptx\S*) \{", text, re.M)) - {module.namespace}:
                yield f"{source}: the namespace of this module is {module.namespace}, not {namespace}"
            for header in map(Path, re.findall(r'^#include "(.+/.+)"', text, re.M)):
                if header.parent not in owners or owners[header.parent].target not in usable(module, modules):
                    yield f"{source}: {module.target} must not include {header}"
                elif header.parent != source.parent:
                    user, used = siblings(source.parent, header.parent)
                    edges[user].add(used)
    try:
        graphlib.TopologicalSorter(edges).prepare()
    except graphlib.CycleError as error:
        yield "these folders include each other: " + " <- ".join(error.args[1])


if __name__ == "__main__":
    found = list(faults(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent))
    sys.exit("\n".join(found) or None)
