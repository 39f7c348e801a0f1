"""Which files lint takes, how it reads them, and what it prints."""

import json
import os
import re
import resource
import shlex
import shutil
import subprocess
from pathlib import Path
from urllib.parse import unquote

import pytest
from conftest import PROGRAM, ROOT
from linting import FAULTY, HEAD, WARNING, WRONG, found, kernel, lint_bytes, mended

PTX = ".version 8.0\n.target sm_90\n.address_size 64\n.entry k() {\n  .reg .f32 %f;\n  div.f32 %f, %f, %f;\n}\n"
CUDA = '__device__ void f(float x) {\n  asm("div.f32 %0, %0, %0;" : "+f"(x));\n}\n'
NEEDS_NEWER = "kernel void k(global atomic_int *n) { atomic_fetch_add(n, 1); }\n"


def test_a_folder_gives_the_same_output_with_any_number_of_jobs(clptx):
    clptx.write("shared.h", "int shared(float x) { return convert_int_rte_sat(x); }\n")
    names = [f"{folder}/k{number}.cl" for folder in "ab" for number in range(4)]
    for name in [*names, ".hidden/k.cl", "unused.txt"]:
        clptx.write(name, '#include "../shared.h"\n' + FAULTY)
    clptx.write("c.ptx", PTX)
    clptx.write("d.cu", CUDA)
    clptx.write("e.cuh", CUDA)
    (clptx.folder / "a/loop").symlink_to("..")
    assert [file for file, _, _ in found(clptx, ".", "./a/k0.cl")] == [*names, "c.ptx", "d.cu", "e.cuh", "shared.h"]
    assert clptx.run("lint", "-j", 1, status=1).stdout == clptx.run("lint", "-j", 5, status=1).stdout


def test_a_missing_file_does_not_stop_the_others(clptx):
    clptx.write("k.cl", FAULTY)
    result = clptx.run("lint", "none.cl", "k.cl", status=2)
    assert "none.cl: No such file" in result.stderr
    assert result.stdout.startswith("k.cl:2:10: error:")


def test_an_empty_folder_is_said_to_be_empty(clptx):
    assert "nothing to check" in clptx.run("lint").stderr


def test_rules_and_severities_are_chosen_on_the_command_line(clptx):
    clptx.write("k.cl", FAULTY + "void f(int *n) {" + WARNING + "}")
    clptx.write("new.cl", NEEDS_NEWER)
    error, warning = ("k.cl", 2, "builtin-variant"), ("k.cl", 4, "compile-warning")
    hint = ("new.cl", 1, "language-version")
    assert found(clptx, status=1) == [error, warning]
    assert found(clptx, "--min-severity", "error") == [error]
    assert found(clptx, "--select", "language-version", status=0) == [hint]
    assert found(clptx, "--select", "compile-warning,language-version", "--ignore", "language-version") == [warning]
    assert found(clptx, "--ignore", "builtin-variant", "--ignore", "compile-warning", status=0) == []


@pytest.mark.parametrize("arguments, message", [
    ("--select builtin-varient", "did you mean 'builtin-variant'"),
    ("--ignore analysis-failed", "always an error"),
    ("--arch sm_9", "no target is named 'sm_9'"),
    ("- k.cl", "together with files"),
    ("--fix --write-baseline b.json", "does not go with"),
    ("--baseline none.json k.cl", "--write-baseline none.json"),
])
def test_a_bad_option_is_named(clptx, arguments, message):
    clptx.write("k.cl", FAULTY)
    assert message in clptx.run("lint", *arguments.split(), status=2).stderr


def test_standard_input_takes_the_settings_and_headers_of_its_name(clptx):
    assert found(clptx, "-", stdin=FAULTY) == [("<stdin>", 2, "builtin-variant")]
    assert [line for _, line, _ in found(clptx, "-", stdin=PTX)] == [6]
    clptx.write("src/clptx.toml", 'flags = ["-DN=1"]')
    clptx.write("src/a.h", "constant int a = N;")
    clptx.write("src/k.cl", "not what is checked")
    assert found(clptx, "--stdin-filename", "src/k.cl", "-", stdin='#include "a.h"\n' + FAULTY) == [
        ("src/k.cl", 3, "builtin-variant")]


def test_a_named_header_is_read_in_its_own_language(clptx):
    clptx.write("cuda.h", "#include <cstdint>\n" + CUDA)
    clptx.write("opencl.h", "int f(float x) { return convert_int_rte_sat(x); }")
    assert [line for _, line, _ in found(clptx, "cuda.h")] == [3]
    assert found(clptx, "opencl.h") == [("opencl.h", 1, "builtin-variant")]
    assert found(clptx, "--language", "cuda", "opencl.h") == []


@pytest.mark.parametrize("name, source, line", [("k.cl", FAULTY, 2), ("k.ptx", PTX, 6), ("k.cu", CUDA, 2)])
def test_comments_silence_findings_in_every_language(clptx, name, source, line):
    clptx.write(name, source)
    [(_, _, rule)] = found(clptx)
    lines = source.splitlines()
    before, faulty, after = lines[:line - 1], lines[line - 1], lines[line:]
    for silenced in ([*before, f"{faulty} // clptx-ignore({rule})", *after],
                     [*before, f"// clptx-ignore-next-line({rule}) why", faulty, *after],
                     [*lines, f"/* clptx-ignore-file({rule}) */"]):
        clptx.write(name, "\n".join(silenced))
        assert found(clptx) == []
    clptx.write(name, f"// clptx-ignore({rule})\n{source}")
    assert (name, line + 1, rule) in found(clptx)


SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "latin-1": lambda text: text.encode("latin-1"),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "emoji": lambda text: text.replace("é", "🙂").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
}


def test_a_source_gives_the_same_columns_and_fix_however_it_was_saved(clptx):
    text = "/* é */ int f(float x) { return convert_int_rte_sat(x); }\n" + kernel("/* é */" + WRONG)
    files = {clptx.write(f"my #1/{name}.cl", save(text)): save(text) for name, save in SAVED.items()}
    clptx.write("my #1/empty.cl", "")
    places = [(finding["line"], finding["column"], finding["end_column"]) for finding in clptx.json("lint", status=1)]
    assert places == [(1, 33, 52), (3, 17, 36)] * len(SAVED)
    clptx.run("lint", "--fix")
    assert {path: path.read_bytes() for path in files} == {path: mended(saved) for path, saved in files.items()}


def test_the_marks_stand_under_the_finding(clptx):
    clptx.write("k.cl", kernel("\t/* 🙂 */" + WRONG))
    _, line, marks = clptx.run("lint", status=1).stdout.splitlines()[:3]
    assert marks.index("^") == line.index("convert") + 1
    assert marks.count("^") == len("convert_int_rte_sat")


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (600 << 20, 600 << 20))


def test_a_file_that_defeats_clang_costs_only_itself(clptx):
    bomb = "#define A0 x+\n" + "".join(f"#define A{i + 1} A{i} A{i}\n" for i in range(40))
    clptx.write("bomb.cl", bomb + "int f(int x) { return A40 1; }")
    clptx.write("clptx.toml", '[[override]]\npaths = ["bomb.cl"]\ntime-limit = 0.3')
    clptx.write("deep.cl", "int f(int x) { return " + "!" * 100_000 + "x; }")
    clptx.write("device.cl", '#include "/dev/zero"')
    clptx.write("fifo.cl", '#include "pipe.cl"')
    os.mkfifo(clptx.folder / "pipe.cl")
    os.truncate(clptx.write("huge.cl", ""), (64 << 20) + 1)
    clptx.write("includes-huge.cl", '#include "huge.cl"')
    clptx.write("utf16.cl", FAULTY.encode("utf-16"))
    clptx.write("utf16be.cl", FAULTY.encode("utf-16-be"))
    clptx.write("z.cl", FAULTY)
    causes = {"bomb.cl": "did not finish in 0.3 s", "deep.cl": "Clang crashed", "device.cl": "not a regular file",
              "fifo.cl": "not a regular file", "huge.cl": "64 MiB", "includes-huge.cl": "64 MiB",
              "utf16.cl": "UTF-16", "utf16be.cl": "UTF-16", "z.cl": "'_sat' comes before"}
    # A sanitizer's shadow memory cannot live under a cap.
    cap = None if "ASAN_OPTIONS" in os.environ else cap_memory
    result = lint_bytes(clptx, "--output-format", "json", "-j", "1", status=2, preexec_fn=cap)
    messages = {finding["file"]: finding["message"] for finding in json.loads(result.stdout)}
    assert messages.keys() == causes.keys()
    for name, cause in causes.items():
        assert cause in messages[name]
    assert "not a regular file" in clptx.run("lint", "pipe.cl", status=2).stderr


HOSTILE_NAME = "::a, b%0A#\n::error::é.cl"


@pytest.fixture
def hostile(clptx):
    clptx.write(HOSTILE_NAME, '_Static_assert(0, "100% {0} [x](1)");\n#error \x1b[2J ::error::x\n' + FAULTY)
    return clptx


@pytest.mark.parametrize("output_format", ["full", "concise"])
def test_a_source_cannot_drive_a_terminal_or_a_log(hostile, output_format):
    output = hostile.run("lint", "--output-format", output_format, status=1).stdout
    assert "\x1b" not in output
    assert not any(line.lstrip().startswith("::") for line in output.splitlines())


def test_github_annotations_keep_text_as_text(hostile):
    lines = hostile.run("lint", "--output-format", "github", status=1).stdout.splitlines()
    commands = [re.fullmatch(r"::error ([^:]*)::(.*)", line).groups() for line in lines]
    assert len(commands) == 3
    assert "100% {0}" in unquote(commands[0][1]) and "100%25" in commands[0][1]
    assert {key: unquote(value) for key, value in (pair.split("=") for pair in commands[2][0].split(","))} == {
        "file": HOSTILE_NAME, "line": "4", "endLine": "4", "col": "10", "endColumn": "29",
        "title": "clptx (builtin-variant)"}


def test_gitlab_fingerprints_are_distinct_and_survive_moved_lines(clptx):
    def report(source):
        clptx.write("k.cl", source)
        root = {"CI_PROJECT_DIR": str(clptx.folder.parent), "GITHUB_WORKSPACE": ""}
        return json.loads(clptx.run("lint", "--output-format", "gitlab", status=1, env=root).stdout)

    first, second = report(kernel(WRONG, WRONG))
    assert first["location"] == {"path": f"{clptx.folder.name}/k.cl", "lines": {"begin": 2, "end": 2}}
    assert (first["check_name"], first["severity"]) == ("builtin-variant", "major")
    assert first["fingerprint"] != second["fingerprint"]
    moved = report("\n\n" + kernel("  " + WRONG, WRONG))
    assert [issue["fingerprint"] for issue in moved] == [first["fingerprint"], second["fingerprint"]]


def sarif_of(clptx, *paths, status):
    root = {"GITHUB_WORKSPACE": str(clptx.folder)}
    return json.loads(clptx.run("lint", "--output-format", "sarif", *paths, status=status, env=root).stdout)


def test_sarif_keeps_text_as_text_and_tells_of_failures(hostile):
    [run] = sarif_of(hostile, ".", "none.cl", status=2)["runs"]
    assertion, _, variant = run["results"]
    assert r"100% {{0}} \[x\](1)" in assertion["message"]["text"]
    location = variant["locations"][0]["physicalLocation"]
    assert re.fullmatch(r"[\w%.]+", location["artifactLocation"]["uri"], re.ASCII)
    assert unquote(location["artifactLocation"]["uri"]) == HOSTILE_NAME
    assert location["region"] == {"startLine": 4, "startColumn": 10, "endLine": 4, "endColumn": 29}
    assert run["tool"]["driver"]["rules"][variant["ruleIndex"]]["id"] == variant["ruleId"] == "builtin-variant"
    [replacement] = variant["fixes"][0]["artifactChanges"][0]["replacements"]
    assert replacement["insertedContent"]["text"] == "convert_int_sat_rte"
    assert not run["invocations"][0]["executionSuccessful"]
    assert "none.cl" in run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]


def test_sarif_is_valid_against_the_schema(hostile):
    jsonschema = pytest.importorskip("jsonschema")
    if not os.environ.get("CLPTX_SARIF_SCHEMA"):
        pytest.skip("CLPTX_SARIF_SCHEMA is not set")
    schema = json.loads(Path(os.environ["CLPTX_SARIF_SCHEMA"]).read_text())
    hostile.write("notes.cl", "int a(void) { return 0; }\n" * 2 + HEAD + "n[0] = convert_int_rtx(x[0]); }")
    hostile.write("new.cl", NEEDS_NEWER)
    hostile.write("clean/k.cl", kernel())
    jsonschema.validate(sarif_of(hostile, "--min-severity", "hint", ".", "none.cl", status=2), schema)
    jsonschema.validate(sarif_of(hostile, "clean", status=0), schema)


def test_the_commands_in_the_recipes_for_ci_run(clptx):
    text = (ROOT / "docs/ci.md").read_text() + (ROOT / ".pre-commit-hooks.yaml").read_text()
    commands = re.findall(r"^ *(?:- |run: |entry: )+clptx (lint[^>|\n]*)", text, re.MULTILINE)
    assert len(commands) >= 5
    for command in commands:
        clptx.write("k.cl", FAULTY)
        result = clptx.run(*shlex.split(command), status=0 if "--fix" in command else 1)
        assert "--fix" in command or "builtin-variant" in result.stdout


@pytest.mark.parametrize("newer", ["#define WIDTH 4", '#include "width.h"'])
def test_a_name_that_only_a_newer_version_defines_chooses_that_version(clptx, newer):
    clptx.write("width.h", "#define WIDTH 4\n")
    [hint] = clptx.lint(f"#if __OPENCL_C_VERSION__ >= 200\n{newer}\n#endif\nint f() {{ return WIDTH; }}\n")
    assert hint["rule"] == "language-version"


def test_a_vendors_names_are_only_hints(clptx):
    source = ("#pragma OPENCL EXTENSION cl_acme_wave_size : enable\n"
              '__attribute__((acme_wave_size("half"))) kernel void k() {}\n')
    assert [finding["severity"] for finding in clptx.lint(source)] == ["hint", "hint"]


def test_a_pragma_for_an_extension_that_the_device_lacks_is_a_warning(clptx):
    [finding] = clptx.lint("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n", "--", "-cl-ext=-cl_khr_fp16")
    assert finding["severity"] == "warning"


def test_darktable_has_no_error(clptx, corpus):
    result = clptx.run("lint", "--min-severity", "error", corpus / "darktable")
    assert "checked 36 files: no findings" in result.stderr


def test_ptx_and_cuda_need_no_clang(clptx):
    alone = shutil.copy(PROGRAM, clptx.folder)
    for name, source, status in ("k.ptx", PTX, 1), ("k.cu", CUDA, 1), ("k.cl", FAULTY, 2):
        assert subprocess.run([alone, "lint", clptx.write(name, source)], capture_output=True).returncode == status


def test_a_removed_working_folder_is_named_as_the_cause(clptx):
    path = clptx.write("k.cl", FAULTY)
    for command in ["lint", path], ["lint"], ["doc", "sin"]:
        (clptx.folder / "gone").mkdir()
        result = subprocess.run([PROGRAM, *command], cwd=clptx.folder / "gone", capture_output=True, text=True,
                                preexec_fn=(clptx.folder / "gone").rmdir)
        assert result.returncode == 2 and result.stderr.startswith("clptx: cannot find the working folder")


def test_a_utf16_source_is_told_how_to_become_utf8(clptx):
    clptx.write("k.cl", FAULTY.encode("utf-16"))
    command = clptx.run("lint", status=2).stderr.split("'")[1]
    clptx.write("k.cl", subprocess.check_output([*command.split(), "k.cl"], cwd=clptx.folder))
    assert found(clptx) == [("k.cl", 2, "builtin-variant")]
