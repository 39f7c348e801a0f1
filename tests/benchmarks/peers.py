"""Runs clptx and its peers in turn on real kernels, and prints what clptx takes as a share of each peer.

The corpus of docs/development.md gives the standard rows, and any other folder the same kinds of row for its largest
files.

Nothing is answered from a cache: each start is a new process, and each edit changes the text. A missing peer's rows
are skipped.
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests" / "e2e"))
from lsp_client import Document, Editor  # noqa: E402

CLPTX = Path(os.environ.get("CLPTX_BUILD", ROOT / "build")).resolve() / "bin" / "clptx"
CLANGD, CLANG, PTXAS = "clangd-22", "clang-19", "ptxas"
Command = Sequence[str | Path]


@dataclass
class Row:
    work: str
    peer: str
    ours: list[float]
    theirs: list[float]
    unit: str = "ms"

    def amount(self, value: float) -> str:
        return f"{value:,.0f} {self.unit}" if value >= 100 else f"{value:.3g} {self.unit}"

    def __str__(self) -> str:
        ours, theirs = statistics.median(self.ours), statistics.median(self.theirs)
        return f"| {self.work} | {self.amount(ours)} | {self.peer}: {self.amount(theirs)} | {ours / theirs:.2f} |"


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def run(commands: Sequence[Command]) -> float:
    def run_all() -> None:
        for command in commands:
            if subprocess.run(command, capture_output=True).returncode not in (0, 1):
                raise SystemExit(f"failed: {command}")
    return milliseconds(run_all)


def spread(places: list[int], count: int) -> list[int]:
    return [places[(2 * i + 1) * len(places) // (2 * count)] for i in range(count)]


def time_edits(document: Document, places: list[int], statement: str) -> Iterator[float]:
    """Add a wrong statement at each place and take it out again, and check that the diagnostics follow."""
    def edit(begin: int, end: int, text: str) -> float:
        # The parameter turns clangd's debounce off.
        message = document.change(begin, end, text) | {"wantDiagnostics": True}
        sending = milliseconds(lambda: document.editor.notify("textDocument/didChange", message))
        return sending + milliseconds(document.diagnostics)

    def names_it() -> bool:
        return any("missing_" in diagnostic["message"] for diagnostic in document.diagnostics())

    for number, place in enumerate(places):
        added = statement.format(f"missing_{number}")
        yield edit(place, place, added)
        assert names_it()
        yield edit(place, place + len(added), "")
        assert not names_it()


def session(command: Command, source: Path, in_python: bool) -> dict[str, list[float]]:
    """Measure one server from its start."""
    text = source.read_text()
    if in_python:
        text, source = f'SOURCE = r"""\n{text}"""\n', source.with_suffix(".py")
    places = spread([match.end() for match in re.finditer(r"= get_(global|local)_id ?\(0\);", text)]
                    or [match.end() for match in re.finditer(r"\)\s*\{", text)], 6)
    start = time.perf_counter()
    with closing(Editor(command, source.parent)) as editor:
        editor.initialize()
        document = editor.open(text, source)
        document.diagnostics()
        taken: dict[str, list[float]] = {"start": [1000 * (time.perf_counter() - start)], "hover": [], "completion": []}
        taken["edit"] = list(time_edits(document, places, " (void){};"))
        calls = [match.start() + 3 for match in re.finditer(r"\bget_(global|local)_id\b", text)] or [0]
        for document.cursor in spread(calls, 15):
            for feature in ("hover", "completion"):
                params = document.params()
                taken[feature].append(milliseconds(lambda: editor.request(f"textDocument/{feature}", params)))
        taken["memory"] = [editor.memory_kib() / 1024]
    return taken


def editor_rows(source: Path, flags: list[str], kinds: dict[str, str], rounds: int, host_flags: Sequence[str] = (),
                in_python: bool = False) -> Iterator[Row]:
    """Only clangd is given `host_flags`, and only clptx gets the source inside a Python string."""
    if not shutil.which(CLANGD):
        return
    with tempfile.TemporaryDirectory() as scratch:
        peer_flags = ["-xcl", "--target=spir64", "-cl-no-stdinc", "-include", "opencl-c.h", *flags, *host_flags]
        (Path(scratch) / "compile_flags.txt").write_text("\n".join(peer_flags))
        clangd = [CLANGD, f"--compile-commands-dir={scratch}", "--background-index=false"]
        sessions = [(session([CLPTX, "lsp", "--", *flags], source, in_python), session(clangd, source, False))
                    for _ in range(rounds)]
    for kind, work in kinds.items():
        ours, theirs = ([value for pair in sessions for value in pair[side][kind]] for side in (0, 1))
        yield Row(f"{work}, `{source.name}`", "clangd", ours, theirs, "MiB" if kind == "memory" else "ms")


def lint_row(folder: Path, rounds: int) -> Iterator[Row]:
    if shutil.which(CLANG):
        peer: list[Command] = [[CLANG, "-fsyntax-only", "-ferror-limit=0", file]
                               for file in sorted(folder.rglob("*.cl"))]
        pairs = [(run([[CLPTX, "lint", "--min-severity", "hint", folder]]), run(peer)) for _ in range(rounds)]
        yield Row(f"`lint` of `{folder.name}/`, all rules", "clang", [a for a, _ in pairs], [b for _, b in pairs])


def ptx_rows(source: Path, rounds: int) -> Iterator[Row]:
    if not shutil.which(PTXAS):
        return
    text = source.read_text()
    target = re.findall(r"\.target sm_(\w+)", text)[0]
    peer: Command = [PTXAS, "-arch", f"compute_{target}", source, "-o", os.devnull]
    pairs = [(run([[CLPTX, "lint", "--min-severity", "hint", source]]), run([peer])) for _ in range(rounds)]
    theirs = [b for _, b in pairs]
    yield Row(f"`lint` of `{source.name}`", "ptxas", [a for a, _ in pairs], theirs)
    with closing(Editor([CLPTX, "lsp"], source.parent)) as editor:
        editor.initialize()
        document = editor.open(text, source)
        document.diagnostics()
        places = spread([match.start() for match in re.finditer(r"\tret;", text)], 3 * rounds)
        edits = list(time_edits(document, places, "bra {};"))
    yield Row(f"Edit to diagnostics, `{source.name}`", "ptxas", edits, theirs)


def rows(folder: Path, is_corpus: bool, rounds: int) -> Iterator[Row]:
    kinds = {"start": "Start to first diagnostics", "edit": "Edit to diagnostics", "hover": "Hover",
             "completion": "Completion", "memory": "Peak memory of all processes"}
    if is_corpus:
        flags = (folder / "hashcat.flags").read_text().splitlines()
        yield from editor_rows(folder / "darktable/basic.cl", [], kinds, rounds)
        yield from editor_rows(folder / "hashcat/m00000_a3-optimized.cl", flags, {"edit": kinds["edit"]}, rounds)
        arrayfire = folder / "projects/opencl/arrayfire/src/backend/opencl/kernel"
        yield from editor_rows(arrayfire / "sift_nonfree.cl", [], {"edit": "Edit with assumed names"}, rounds,
                               host_flags=["-DT=float", "-Ddim_t=long", "-include", str(arrayfire / "KParam.hpp")])
        yield from editor_rows(folder / "darktable/basic.cl", [], {"edit": "Edit in a Python string"}, rounds,
                               in_python=True)
        yield from lint_row(folder / "darktable", rounds)
        yield from lint_row(folder / "projects/opencl/john", rounds)
        yield from ptx_rows(folder / "ptx/cub.ptx", rounds)
        return
    for source in sorted(folder.rglob("*.cl"), key=os.path.getsize)[-1:]:
        yield from editor_rows(source, [], kinds, rounds)
        yield from lint_row(folder, rounds)
    for source in sorted(folder.rglob("*.ptx"), key=os.path.getsize)[-1:]:
        yield from ptx_rows(source, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    for peer in (CLANGD, CLANG, PTXAS):
        if not shutil.which(peer):
            print(f"{peer} is not installed, so its rows are skipped", file=sys.stderr)
    print("| Work | clptx | Peer | Share |\n| --- | --- | --- | --- |")
    folder = arguments.folder.resolve()
    for row in rows(folder, (folder / "hashcat.flags").exists(), arguments.rounds):
        print(row, flush=True)


if __name__ == "__main__":
    main()
