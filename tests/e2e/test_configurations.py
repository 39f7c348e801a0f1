"""Files that are built in several ways."""

import json

import pytest
from devices import needs_device
from lsp_client import CAPABILITIES, ResponseError

TWO = """
flags = "-DT=short"

[[configuration]]
name = "whole"
flags = "-DT=int"

[[configuration]]
name = "real"
flags = "-DT=float -DREAL"
"""
ROUNDED = "int f(T x) { return convert_int_rtp(x); }\n"
BRANCHES = "int f(T x) {\n#ifdef REAL\n  return x % 2;\n#else\n  return x;\n#endif\n}\n"


def labelled(findings):
    return [(found["line"], found["rule"], found["severity"], found.get("configurations")) for found in findings]


def has_safe_fix(findings):
    return [any(fix["safe"] for fix in found["fixes"]) for found in findings]


def test_findings_are_merged_and_labelled_in_every_format(clptx):
    clptx.write("clptx.toml", TWO)
    assert labelled(clptx.lint(BRANCHES + "int g(void) { return 1 }\n")) == [
        (3, "compile-error", "error", ["real"]), (8, "compile-error", "error", None)]
    for form in ("full", "concise", "github", "gitlab", "sarif"):
        assert clptx.run("lint", "--output-format", form, status=1).stdout.count("(in configuration 'real')") == 1
    assert "checked 1 file in 2 configurations: 2 errors" in clptx.run("lint", status=1).stderr
    assert "whole\n" in clptx.run("doctor", "kernel.cl", status=(0, 1)).stdout


@pytest.mark.parametrize(("keys", "test"), [
    ('std = "CL2.0"', "__OPENCL_C_VERSION__ == 200"), ('preamble = "#define P"', "defined P"),
    ('preamble-files = "p.h"', "defined P"), ('device = "nvidia"', "defined cl_nv_pragma_unroll"),
    ('extensions = "-cl_khr_fp64"', "!defined cl_khr_fp64"), ('target = "nvptx64"', "defined __NVPTX__")])
def test_a_configuration_takes_the_usual_keys(clptx, keys, test):
    clptx.write("p.h", "#define P\n")
    clptx.write("clptx.toml", f'std = "CL1.2"\n[[configuration]]\n[[configuration]]\nname = "it"\n{keys}\n')
    assert labelled(clptx.lint(f"#if {test}\n#error\n#endif\n")) == [(2, "compile-error", "error", ["it"])]


def test_a_bare_error_directive_has_a_message(clptx):
    assert [found["message"] for found in clptx.lint("#error\n")] == ["#error"]


def test_architectures_paths_and_names_by_default(clptx):
    clptx.write("clptx.toml", "".join(f'[[configuration]]\npaths = "*.cu"\narch = "sm_{n}"\n' for n in (70, 90)))
    clptx.write("a.cu", 'void f(float x) { asm("tanh.approx.f32 %0, %0;" : "+f"(x)); }\n')
    clptx.write("b.cl", "")
    assert labelled(clptx.json("lint", status=1)) == [(1, "ptx-target", "error", ["sm_70"])]
    assert "checked 2 files in 3 configurations" in clptx.run("lint", status=1).stderr


def test_each_preamble_has_its_own_errors(clptx):
    clptx.write("clptx.toml", '[[configuration]]\nname = "a"\npreamble = "#error a"\n'
                              '[[configuration]]\nname = "b"\npreamble = "#error b"\n')
    assert labelled(clptx.lint("")) == [(3, "compile-error", "error", ["a"]), (6, "compile-error", "error", ["b"])]


def test_every_compile_command_is_checked_once(clptx):
    commands = [{"directory": ".", "file": "kernel.cl", "command": f"clang {flags} kernel.cl"}
                for flags in ("-DT=int -o a", "-DT=int -o b", "-DT=float -DREAL")]
    clptx.write("compile_commands.json", json.dumps(commands))
    assert labelled(clptx.lint(BRANCHES)) == [(3, "compile-error", "error", ["-DT=float -DREAL"])]
    assert "in 2 configurations" in clptx.run("lint", status=1).stderr


def test_compile_flags_are_part_of_every_configuration(clptx):
    clptx.write("compile_flags.txt", "-DN=1\n")
    clptx.write("clptx.toml", TWO)
    assert clptx.lint("T f(void) { return N; }\n") == []


def test_what_one_configuration_needs_is_not_removed(clptx):
    clptx.write("clptx.toml", TWO)
    findings = clptx.lint(ROUNDED)
    assert labelled(findings) == [(1, "redundant-rounding", "hint", ["whole"])] and has_safe_fix(findings) == [False]
    clptx.run("lint", "--fix", "--min-severity", "hint")
    assert (clptx.folder / "kernel.cl").read_text() == ROUNDED
    assert clptx.json("lint") == []

    everywhere = ROUNDED.replace("T x", "int x")
    assert labelled(clptx.lint(everywhere)) == [(1, "redundant-rounding", "warning", None)]
    clptx.run("lint", "--fix")
    assert (clptx.folder / "kernel.cl").read_text() == everywhere.replace("_rtp", "")


def test_a_header_is_not_fixed_for_one_includer_against_another_s_configuration(clptx):
    clptx.write("clptx.toml", TWO.replace("name =", 'paths = "b.cl"\nname ='))
    header = clptx.write("f.h", ROUNDED)
    for name in ("a.cl", "b.cl"):
        clptx.write(name, '#include "f.h"\n')
    assert clptx.json("lint", "--fix") == [] and header.read_text() == ROUNDED


def test_a_comment_that_one_configuration_needs_is_no_warning(clptx):
    clptx.write("clptx.toml", TWO)
    clptx.write("kernel.cl", "T f(T x) { return x * 0.1; }  // clptx-ignore(double-promotion)\n")
    assert clptx.json("lint") == []


def test_the_limit_is_reported_and_leaves_no_fix_safe(clptx):
    configurations = "".join(f'[[configuration]]\nflags = "-DN={n}"\n' for n in range(33))
    clptx.write("clptx.toml", configurations)
    source = ROUNDED.replace("T x", "int x") + "#if N == 32\n#error\n#endif\n"
    findings = clptx.lint(source)
    assert labelled(findings) == [(1, "redundant-rounding", "hint", None)] and has_safe_fix(findings) == [False]
    for form in ("full", "json"):
        assert "only the first 32 of its 33 configurations" in clptx.run("lint", "--output-format", form).stderr
    assert "only the first 32" in clptx.run("lint", "--output-format", "sarif").stdout
    clptx.write("clptx.toml", "max-configurations = 33\n" + configurations)
    assert labelled(clptx.lint(source)) == [(1, "redundant-rounding", "warning", None),
                                            (3, "compile-error", "error", ["-DN=32"])]


def test_a_configuration_that_cannot_be_checked_fails_the_run(clptx):
    clptx.write("clptx.toml", TWO)
    clptx.write("kernel.cl", '#ifdef REAL\n#include "/dev/zero"\n#endif\n')
    assert "not a regular file (in configuration 'real')" in clptx.run("lint", status=2).stderr


@pytest.mark.parametrize(("text", "cause"), [
    ("[configuration]", "begin each configuration with [[configuration]]"), ('name = "a"', "belongs in a [[conf"),
    ('[[configuration]]\nname = ""', "2: 'name': expected a name"), ("[[configuration]]\nflag = 1", "'flags'?"),
    ('[[configuration]]\nlanguage = "ptx"', "the same in all"), ("max-configurations = 0", "1 or more")])
def test_mistakes_in_the_settings(clptx, text, cause):
    clptx.write("clptx.toml", text)
    clptx.write("kernel.cl", "")
    assert cause in clptx.run("lint", status=2).stderr


def configuration(editor, document, **more):
    return editor.request("workspace/executeCommand",
                          {"command": "clptx.configuration", "arguments": [{"uri": document.uri} | more]})


def dimmed_lines(document, comment):
    data = document.ask("semanticTokens/full")["data"]
    return {sum(data[:i + 1:5]) for i in range(0, len(data), 5) if data[i + 3] == comment}


def test_the_editor_shows_one_and_switches(clptx, new_editor):
    clptx.write("clptx.toml", TWO)
    offers = new_editor.initialize(CAPABILITIES, {"runCode": False})["capabilities"]
    comment = offers["semanticTokensProvider"]["legend"]["tokenTypes"].index("comment")
    document = new_editor.open(BRANCHES)
    assert document.diagnostics() == [] and dimmed_lines(document, comment) == {2}
    assert configuration(new_editor, document) == {"shown": "whole", "names": ["whole", "real"]}
    assert document.actions(triggerKind=2) == {}
    document.cursor = BRANCHES.index("x % 2")
    new_editor.request("workspace/executeCommand",
                       document.actions(triggerKind=2)["Switch to configuration 'real'"]["command"])
    assert document.diagnostics(bool)[0]["range"]["start"]["line"] == 2 and dimmed_lines(document, comment) == {4}
    assert configuration(new_editor, new_editor.open("", "other.cl"))["shown"] == "real"
    with pytest.raises(ResponseError, match="no configuration 'half'"):
        configuration(new_editor, document, name="half")
    clptx.write("clptx.toml", 'flags = "-DT=int"\n')
    document.diagnostics(lambda found: not found)
    assert configuration(new_editor, document) == {"shown": "", "names": []}


def test_the_editor_s_safe_fixes_hold_in_every_configuration(clptx, editor):
    clptx.write("clptx.toml", TWO)
    document = editor.open(ROUNDED)
    [hint] = document.diagnostics()
    assert hint["severity"] == 4 and hint["message"].endswith("(in configuration 'whole')")
    assert document.actions(only=["source.fixAll"]) == {}
    document.set_text(ROUNDED.replace("T x", "int x"))
    assert document.diagnostics()[0]["severity"] == 2 and document.actions(only=["source.fixAll"])


@needs_device("OpenCL C")
def test_run_builds_the_chosen_one_with_its_preamble(clptx):
    clptx.write("clptx.toml", '[[configuration]]\npreamble = "typedef int T;"\n'
                              '[[configuration]]\nname = "wide"\nflags = ["-DT=unsigned long"]\n')
    clptx.write("k.cl", "kernel void k(global int *x) { x[0] = sizeof(T); }\n")
    clptx.run("run", "k.cl", "--arg", "[0]", "--expect", "x=[4]")
    clptx.run("run", "k.cl", "--configuration", "wide", "--arg", "[0]", "--expect", "x=[8]")
