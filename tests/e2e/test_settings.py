"""What clptx.toml and the compilation databases do to a run of lint."""

import json
import os
import re

import pytest
from conftest import ROOT
from linting import FAULTY, WARNING, found, kernel


def test_version_1_of_the_settings_and_the_baseline_still_open(clptx):
    clptx.folder = ROOT / "tests/fixtures/project-v1"
    assert found(clptx) == []
    assert found(clptx, "--no-baseline") == [("kernels/legacy/old.cl", 2, "builtin-variant")]


def test_the_examples_in_the_manual_are_valid(clptx):
    examples = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/settings.md").read_text(), re.DOTALL)
    assert examples
    clptx.write("kernels/common.h", "")
    clptx.write("k.cl", kernel())
    for example in examples:
        clptx.write("clptx.toml", example)
        assert found(clptx, "--no-baseline") == []


def test_a_mistake_is_told_once_and_costs_only_its_project(clptx):
    clptx.write("bad/clptx.toml", "\nflag = []")
    for name in "bad/a.cl", "bad/b.cl", "good.cl":
        clptx.write(name, FAULTY)
    result = clptx.run("lint", status=2)
    assert result.stderr.count("bad/clptx.toml:2: 'flag': no such key; did you mean 'flags'?") == 1
    assert result.stdout.startswith("good.cl:2:")


def test_excluded_files_are_checked_only_when_named(clptx):
    clptx.write("clptx.toml", 'exclude = ["vendor", "*.gen.cl"]')
    clptx.write("vendor/clptx.toml", "not even = toml")
    clptx.write("vendor/k.cl", FAULTY)
    clptx.write("a.gen.cl", "void f(int *n) {" + WARNING + "}")
    clptx.write("k.cl", '#include "a.gen.cl"')
    assert found(clptx) == []
    assert found(clptx, "a.gen.cl") == [("a.gen.cl", 1, "compile-warning")]
    assert found(clptx, "--force-exclude", "a.gen.cl") == []


def test_a_severity_decides_the_exit_status(clptx):
    clptx.write("clptx.toml", '[[override]]\npaths = ["old/**"]\nseverity = { compile-warning = "hint" }')
    clptx.write("old/k.cl", kernel(WARNING))
    [finding] = clptx.json("lint", "--min-severity", "hint", status=0)
    assert finding["severity"] == "hint"


@pytest.mark.parametrize("start, ending", [("", "\n"), ("\ufeff", "\r\n")])
def test_a_preamble_comes_first_and_its_mistakes_point_into_the_settings(clptx, start, ending):
    settings = "# é\npreamble = '''\ntypedef float real;\n  typedef nothing other;\n'''\n"
    settings += "preamble-files = ['a.cl', 'b.cl']"
    clptx.write("clptx.toml", start + settings.replace("\n", ending))
    clptx.write("a.cl", "real a(void) { return 1; }")
    clptx.write("b.cl", "real b(void) { return a(); }")
    clptx.write("k.cl", kernel("  x[0] = b();\n"))
    [finding] = clptx.json("lint", status=1)
    assert (finding["file"], finding["line"], finding["column"]) == ("clptx.toml", 4, 11)


@pytest.mark.parametrize("std", ["CL1.2", "CL3.0"])
@pytest.mark.parametrize("extensions, condition", [
    (["cl_khr_fp16", "cl_nv_pragma_unroll"],
     "cl_khr_fp16 && cl_nv_pragma_unroll && !cl_khr_fp64 && !__opencl_c_fp64 && !cl_khr_subgroup_ballot && IMAGES"),
    (["-cl_khr_fp64"], "cl_khr_fp16 && !cl_khr_fp64 && IMAGES"),
    (["cl_khr_fp64", "__opencl_c_subgroups"], "cl_khr_fp64 && !cl_khr_fp16 && !__opencl_c_images"),
])
def test_extensions_describe_the_device(clptx, std, extensions, condition):
    clptx.write("clptx.toml", f'std = "{std}"\nextensions = {json.dumps(extensions)}')
    condition = condition.replace("IMAGES", "__opencl_c_images" if std == "CL3.0" else "1")
    assert clptx.lint(f"#if !({condition})\n#error wrong device\n#endif\n") == []


def test_a_missing_include_is_one_error_that_says_where_it_is(clptx):
    clptx.write("clptx.toml", 'flags = "-DN=1"')
    clptx.write("include/lib/types.h", "typedef float real;")
    clptx.write("src/k.cl", '#include "lib/types.h"\n#include "other.h"\nreal f(real x) { return g(x); }\n' + FAULTY)
    [finding] = clptx.json("lint", "--min-severity", "hint", status=1)
    assert finding["line"] == 1 and "lib/types.h" in finding["message"]
    assert f"-I{clptx.folder}/include" in finding["notes"][0]["message"]
    # To select other rules must not make a file that was barely read pass for a clean one.
    assert found(clptx, "--select", "builtin-variant") == [("src/k.cl", 1, finding["rule"])]


def test_a_link_has_the_settings_and_the_headers_of_its_target(clptx):
    clptx.write("project/clptx.toml", 'flags = "-DN=1"')
    clptx.write("project/src/a.h", "constant int a = N;")
    clptx.write("project/src/k.cl", '#include "a.h"\n' + FAULTY)
    (clptx.folder / "link.cl").symlink_to("project/src/k.cl")
    (clptx.folder / "linked").symlink_to("project/src")
    assert found(clptx, "link.cl", "linked") == [(name, 3, "builtin-variant") for name in ("link.cl", "linked/k.cl")]


@pytest.mark.parametrize("name", ["clptx.toml", "compile_flags.txt", "compile_commands.json"])
def test_settings_cannot_run_a_program_load_a_plugin_or_write_a_file(clptx, name):
    program = clptx.write("cc", "#!/bin/sh\ntouch ran\n")
    program.chmod(0o755)
    clptx.write("more", "-dependency-file written -MT x")
    flags = ["-DN=1", "-I", "@more", "-Xclang", "-load", "-Xclang", "./none.so", "-fplugin=./none.so", "@more",
             "-Xclang", "-dependency-file", "-Xclang", "written", "-o", "written", "-Wp,-MD,written"]
    clptx.write(name, {"clptx.toml": f"flags = {json.dumps(flags)}",
                       "compile_flags.txt": "\n".join(flags),
                       "compile_commands.json": json.dumps(
                           [{"directory": ".", "file": "k.cl", "arguments": [str(program), *flags]}])}[name])
    clptx.write("k.cl", "constant int n = N;")
    before = sorted(clptx.folder.iterdir())
    result = clptx.run("lint", status=2 if name == "clptx.toml" else 0)
    assert result.stdout == "" and "unable to load" not in result.stderr
    assert sorted(clptx.folder.iterdir()) == before


def test_settings_cannot_have_a_baseline_written(clptx):
    clptx.write("clptx.toml", 'baseline = "known.json"')
    clptx.write("k.cl", FAULTY)
    assert "there is no baseline" in clptx.run("lint", "--fix", status=2).stderr
    assert not (clptx.folder / "known.json").exists()


def test_a_source_cannot_have_a_module_written(clptx):
    clptx.write("k.cl", "#pragma clang module build M\nmodule M {}\n#pragma clang module endbuild\n")
    scratch = clptx.folder / "scratch"
    scratch.mkdir()
    os.utime(scratch, (0, 0))
    clptx.run("lint", status=1, env={"TMPDIR": str(scratch)})
    assert scratch.stat().st_mtime == 0
