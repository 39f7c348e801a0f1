"""--fix, --diff and the baseline."""

import json
import os
import resource
import shutil
import signal
import subprocess

import pytest
from conftest import PROGRAM, unprivileged
from linting import FAULTY, WARNING, WRONG, found, kernel, lint_bytes, mended

FUNCTION = "int f(float x) { return convert_int_rte_sat(x); }\n"
GUESS = "  n[1] = convert_int_rtx(x[1]);\n"


def test_unsafe_fixes_wait_to_be_asked_for(clptx):
    path = clptx.write("k.cl", kernel(WRONG, GUESS))
    assert found(clptx, "--fix", status=1) == [("k.cl", 3, "builtin-variant")]
    assert path.read_text() == kernel(mended(WRONG), GUESS)
    assert found(clptx, "--fix", "--unsafe-fixes", status=0) == []
    assert "rtx" not in path.read_text()


def test_one_run_finishes_nested_and_repeated_fixes(clptx):
    source = "#define F(x) convert_int_rte_sat(x)\n" + kernel(
        "  n[0] = F(x[0]) + F(x[1]);\n",
        "  n[1] = convert_int_rte_sat(convert_int_rte_sat(x[2]) * x[3]); // clptx-ignore(compile-warning)\n")
    path = clptx.write("k.cl", source)
    clptx.run("lint", "--fix", "--unsafe-fixes")
    assert path.read_text() == mended(source).replace(" // clptx-ignore(compile-warning)", "")
    before = path.stat()
    clptx.run("lint", "--fix", "--unsafe-fixes")
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_a_fix_keeps_links_and_permissions_and_leaves_nothing_behind(clptx):
    path = clptx.write("real/k.cl", FAULTY)
    path.chmod(0o750)
    (clptx.folder / "link.cl").symlink_to("real/k.cl")
    assert "fixed 1 finding in 1 file" in clptx.run("lint", "--fix").stderr
    assert path.read_text() == mended(FAULTY)
    assert (clptx.folder / "link.cl").is_symlink()
    assert path.stat().st_mode & 0o777 == 0o750
    assert os.listdir(path.parent) == ["k.cl"]


def test_a_read_only_file_is_left_alone(clptx):
    path = clptx.write("k.cl", FAULTY)
    path.chmod(0o444)
    assert "read-only" in clptx.run("lint", "--fix", status=2).stderr
    assert path.read_text() == FAULTY


def test_a_fix_reaches_every_name_of_a_file(clptx):
    path = clptx.write("k.cl", kernel(WRONG, "  n[1] = convert_int_rte(n[2]);\n"))
    (clptx.folder / "twin.txt").hardlink_to(path)
    clptx.run("lint", "--fix", "--min-severity", "hint")
    assert path.samefile(clptx.folder / "twin.txt") and "sat_rte" in path.read_text()
    assert path.read_text().endswith(";\n}\n") and sorted(os.listdir(clptx.folder)) == ["k.cl", "twin.txt"]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can make a file of another user's")
def test_a_fix_keeps_the_owner_of_a_shared_file(clptx):
    path = clptx.write("k.cl", FAULTY)
    path.chmod(0o666)
    os.chown(path, 1, 2)
    subprocess.run([*unprivileged(), PROGRAM, "lint", "--fix"], cwd=clptx.folder, check=True, timeout=120)
    assert (path.read_text(), path.stat().st_uid, path.stat().st_gid) == (mended(FAULTY), 1, 2)


def test_an_interrupt_during_a_write_leaves_no_draft(clptx):
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler")
    clptx.write("tools/interrupt.c", "#include <signal.h>\nint fchmod(int f, unsigned m) { return raise(SIGINT); }\n")
    subprocess.check_call(["cc", "-shared", "-fPIC", "interrupt.c", "-o", "interrupt.so"], cwd=clptx.folder / "tools")
    path = clptx.write("src/k.cl", FAULTY)
    preload = {"LD_PRELOAD": str(clptx.folder / "tools/interrupt.so"), "ASAN_OPTIONS": "verify_asan_link_order=0"}
    lint_bytes(clptx, "--fix", "src", status=-signal.SIGINT, env=os.environ | preload,
               preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    assert os.listdir(path.parent) == ["k.cl"] and path.read_text() == mended(FAULTY)


def test_a_failed_write_loses_nothing_and_the_findings_stand(clptx):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

    path = clptx.write("k.cl", FAULTY)
    result = lint_bytes(clptx, "--fix", status=2, preexec_fn=fill_the_disk)
    assert b"cannot fix" in result.stderr and b"fixed" not in result.stderr
    assert b"[builtin-variant]" in result.stdout
    assert path.read_text() == FAULTY
    assert os.listdir(clptx.folder) == ["k.cl"]


def test_a_shared_header_is_fixed_once_by_whatever_path(clptx):
    header = f"{FUNCTION}#ifdef B\n{FAULTY}#endif\n"
    path = clptx.write("lib/shared.h", header)
    clptx.write("lib/sub/b.cl", '#define B\n#include "../shared.h"\n')
    (clptx.folder / "alias").symlink_to("lib/sub")
    clptx.write("a.cl", '#include "alias/../shared.h"\n')
    assert "fixed 2 findings in 1 file" in clptx.run("lint", "--fix", ".", "alias/b.cl", "lib/shared.h").stderr
    assert path.read_text() == mended(header)


def test_a_header_is_not_fixed_against_the_will_of_another_includer(clptx):
    clptx.write("clptx.toml", 'unknown-names = "error"')
    path = clptx.write("shared.h", FUNCTION)
    clptx.write("a.cl", '#include "shared.h"\n')
    clptx.write("b.cl", '#define convert_int_rte_sat(x) 1\n#include "shared.h"\n')
    assert found(clptx, "--fix") == [("shared.h", 1, "builtin-variant")]
    assert path.read_text() == FUNCTION


def test_a_source_cannot_have_files_outside_its_project_changed(clptx):
    outside = clptx.write("elsewhere/other.h", FAULTY)
    settings = clptx.write("project/clptx.toml", f"preamble = '{FUNCTION.strip()}'")
    clptx.write("project/k.cl", '#include "link.h"\n')
    clptx.folder /= "project"
    (clptx.folder / "link.h").symlink_to(outside)
    assert found(clptx, "--fix") == [("clptx.toml", 1, "builtin-variant"), ("link.h", 2, "builtin-variant")]
    assert outside.read_text() == FAULTY
    assert "rte_sat" in settings.read_text()


def test_standard_input_is_fixed_to_standard_output(clptx):
    source = b"// caf\xe9\r\n" + kernel(WRONG, GUESS).replace("\n", "\r\n").encode()
    path = clptx.write("k.cl", "untouched")
    result = lint_bytes(clptx, "--fix", "--stdin-filename", "k.cl", status=1, input=source)
    assert result.stdout == mended(source)
    assert b"k.cl:4:10: error" in result.stderr
    assert path.read_text() == "untouched"
    for unchanged, status in (kernel().encode(), 0), (FAULTY.encode("utf-16"), 2):
        assert lint_bytes(clptx, "--fix", "-", status=status, input=unchanged).stdout == unchanged


@pytest.mark.parametrize("command", [["patch", "-p1", "--binary"], ["git", "apply"]])
def test_the_diff_is_what_fix_does(clptx, command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    far_apart = kernel(WRONG, *["  n[1]++;\n"] * 9, WRONG).encode()
    sources = {"my #1/plain é.cl": far_apart, "crlf.cl": far_apart.replace(b"\n", b"\r\n"),
               'tab\t"quote.cl': b"\xef\xbb\xbf/* \xe9 */" + FAULTY.replace("\n", "").encode(), "real/k.txt": far_apart}
    for name, source in sources.items():
        clptx.write(name, source)
    (clptx.folder / "link.cl").symlink_to("real/k.txt")
    diff = lint_bytes(clptx, "--diff", status=1).stdout
    assert all((clptx.folder / name).read_bytes() == source for name, source in sources.items())
    subprocess.run(command, input=diff, cwd=clptx.folder, check=True)
    assert all((clptx.folder / name).read_bytes() == mended(source) for name, source in sources.items())
    assert clptx.run("lint", "--diff").stdout == ""


def test_a_baseline_survives_moved_lines_and_a_moved_project(clptx):
    clptx.write("old/src/k.cl", kernel("  n[1]++;\n", WRONG, "  n[2]++;\n"))
    clptx.run("lint", "old", "--write-baseline", "old/known.json")
    (clptx.folder / "old").rename(clptx.folder / "new")
    clptx.write("new/src/k.cl", "// A new line.\r\n" + kernel("\tn[0]=convert_int_rte_sat( x[0] ); // caf\xe9\r\n"))
    assert "1 in the baseline" in clptx.run("lint", "--baseline", "new/known.json").stderr
    clptx.folder /= "new/src"
    assert found(clptx, "--baseline", "../known.json", clptx.folder / "k.cl") == []


def test_a_copy_of_a_known_finding_is_new_and_only_it_is_fixed(clptx):
    lines = ["  n[1]++;\n", WRONG, "  n[2]++;\n"]
    clptx.write("clptx.toml", 'baseline = "known.json"')
    clptx.write("k.cl", kernel(*lines))
    clptx.run("lint", "--write-baseline", "known.json")
    path = clptx.write("k.cl", kernel(WRONG, *lines))
    assert found(clptx) == [("k.cl", 2, "builtin-variant")]
    assert len(found(clptx, "--no-baseline")) == 2
    clptx.run("lint", "--fix")
    assert path.read_text() == kernel(mended(WRONG), *lines)


def test_a_missing_header_is_never_in_a_baseline(clptx):
    clptx.write("clptx.toml", 'flags = ["-DANY"]')
    header = clptx.write("lib.h", FUNCTION)
    clptx.write("k.cl", '#include "lib.h"\n' + kernel(WARNING))
    clptx.run("lint", "--write-baseline", "known.json")
    known = (clptx.folder / "known.json").read_text()
    header.unlink()
    assert "without the header at k.cl:1" in clptx.run("lint", "--write-baseline", "known.json", status=2).stderr
    assert (clptx.folder / "known.json").read_text() == known
    entry = {"file": "k.cl", "rule": "compile-error", "code": '#include "lib.h"'}
    clptx.write("old.json", json.dumps({"clptx-baseline": 1, "findings": [entry]}))
    assert found(clptx, "--baseline", "old.json") == [("k.cl", 1, "compile-error")]


def test_a_baseline_keeps_the_entries_that_an_assumed_header_hides(clptx):
    header = clptx.write("lib.h", FUNCTION + "#define V float4\n")
    clptx.write("k.cl", '#include "lib.h"\nint g(V v) { return any(isnan(v) == 1); }\n' + kernel(WARNING))
    clptx.run("lint", "--write-baseline", "known.json")
    known = (clptx.folder / "known.json").read_text()
    assert len(json.loads(known)["findings"]) == 3
    header.unlink()
    clptx.run("lint", "--write-baseline", "known.json")
    assert (clptx.folder / "known.json").read_text() == known


def test_writing_a_baseline_keeps_what_the_run_did_not_judge(clptx):
    def write_baseline(*arguments):
        clptx.run("lint", "--write-baseline", "known.json", *arguments)
        return [entry["file"] for entry in json.loads((clptx.folder / "known.json").read_text())["findings"]]

    for name in "abc":
        clptx.write(f"{name}.cl", kernel(WARNING))
    assert write_baseline() == ["a.cl", "b.cl", "c.cl"]
    clptx.write("a.cl", kernel())
    (clptx.folder / "c.cl").unlink()
    assert write_baseline("a.cl") == ["b.cl"]
    assert write_baseline("--select", "builtin-variant") == ["b.cl"]


@pytest.mark.parametrize("text, message", [
    ('{"clptx-baseline": 2}', "version 2"), ('{"name": "mine"}', "not a baseline"), ("<<<<<<< HEAD", "line 1"),
    ('{"clptx-baseline": 1, "findings": [{}]}', "'file'"),
])
def test_a_file_that_is_no_baseline_is_neither_used_nor_overwritten(clptx, text, message):
    clptx.write("k.cl", FAULTY)
    path = clptx.write("known.json", text)
    for option in "--baseline", "--write-baseline":
        assert message in clptx.run("lint", option, "known.json", status=2).stderr
    assert path.read_text() == text


def test_a_file_that_was_not_checked_never_enters_a_baseline(clptx):
    clptx.write("k.cl", FAULTY.encode("utf-16"))
    assert "not written" in clptx.run("lint", "--write-baseline", "known.json", status=2).stderr
    assert not (clptx.folder / "known.json").exists()
