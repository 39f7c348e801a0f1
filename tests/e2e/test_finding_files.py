"""Which files `clptx lint` takes from a folder, and what it says of the others."""

import re
import shutil
import subprocess

import pytest
from conftest import ROOT
from linting import FAULTY, found

ASM = 'inline void f(double x) { asm("add.ftz.f64 %0, %0, %0;" : "+d"(x)); }\n'
TAKEN = {f"k{suffix}": FAULTY for suffix in (".cl", ".clh", ".ocl", ".opencl", ".h", ".inc", ".c")}
TAKEN |= {f"asm{suffix}": ASM for suffix in (".h", ".hpp", ".inl", ".cc", ".CPP", ".cuh")}
TAKEN |= {"a.py": f's = """{FAULTY}"""', "a.rs": f'const S: &str = "{FAULTY}";'}
LEFT = {
    "plain.h": "uint f(struct unknown u, mine m);",
    "api.h": "#ifndef __OPENCL_API_H\n#include <stddef.h>\nmine f(__global x);\n#endif",
    "functions.h": "real first(__global real *p) { return p[undeclared]; }",
    "x86.c": 'void f(int x) { asm("addl $1, %0" : "+r"(x)); undeclared; }',
    "own_words.h": "#define global extern\nglobal int count; unknown u;",
    "a.py": "import asm\nkernel = 1",
}


def files_with_findings(clptx, *arguments):
    return {file for file, _, _ in found(clptx, *arguments)}


def write_project(clptx):
    for folder, files in (("taken", TAKEN), ("left", LEFT)):
        for name, text in files.items():
            clptx.write(f"{folder}/{name}", text)
    clptx.write("notes.md", FAULTY)
    return {f"taken/{name}" for name in TAKEN}


def test_a_folder_gives_every_file_that_holds_code_and_counts_the_rest(clptx):
    taken = write_project(clptx)
    assert files_with_findings(clptx) == taken
    summary = clptx.run("lint", status=1).stderr
    assert f"left out {len(LEFT)} files with no kernel or PTX" in summary and f"checked {len(TAKEN)} files" in summary
    assert set(re.findall(r"left/(\S+): left out: no kernel", clptx.run("lint", "-v", status=1).stderr)) == set(LEFT)


def test_the_hook_takes_what_a_folder_run_takes(clptx):
    taken = write_project(clptx)
    for page in (".pre-commit-hooks.yaml", "docs/ci.md"):
        text = (ROOT / page).read_text()
        pattern, entry = re.search(r"files: (.*)", text)[1], re.search(r"entry: clptx lint (.*)", text)[1]
        staged = [path.relative_to(clptx.folder) for path in clptx.folder.rglob("*") if re.search(pattern, path.name)]
        assert files_with_findings(clptx, *entry.split(), *staged) == taken


def test_an_included_header_counts_as_checked(clptx):
    clptx.write("common.h", "#define A 1\n")
    clptx.write("k.cl", '#include "common.h"\n')
    assert "left out" not in clptx.run("lint").stderr


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_it_ignores_what_git_ignores(clptx):
    subprocess.run(["git", "init", "-q"], cwd=clptx.folder, check=True)
    clptx.write(".git/info/exclude", "local.cl\n")
    clptx.write(".gitignore", "\ufeff# a\r\nbuild/\r\n/top.cl  \n*.gen.cl\n!keep.gen.cl\na/**/deep.cl\n"
                              "all/**\n!all/one.cl\n\\#odd.cl\n[x-y].cl\nfile.cl/\n")
    clptx.write("a/.gitignore", "!b.gen.cl\n/own.cl\n")
    clptx.write("only/.gitignore", "*\n!*/\n!wanted.cl\n")
    names = ["local.cl", "build/k.cl", "top.cl", "b.gen.cl", "keep.gen.cl", "deep.cl", "own.cl", "#odd.cl", "x.cl",
             "file.cl", "all/one.cl", "all/two.cl", "wanted.cl"]
    everything = {folder + name for folder in ("", "a/", "a/b/", "only/") for name in names}
    for name in everything:
        clptx.write(name, FAULTY)
    command = ["git", "-c", "core.excludesFile=", "ls-files", "--others", "--exclude-standard", "*.cl"]
    kept = set(subprocess.check_output(command, cwd=clptx.folder, text=True).split())
    assert files_with_findings(clptx) == kept < everything
    assert files_with_findings(clptx, "a") == {name for name in kept if name.startswith("a/")}
    assert files_with_findings(clptx, "build", "top.cl") == {"build/k.cl", "top.cl"}
    assert files_with_findings(clptx, "--no-gitignore") == everything
    assert "build/: left out: Git ignores it" in clptx.run("lint", "--verbose", status=1).stderr


def test_an_editor_gets_opencl_c_only_for_the_headers_of_kernels(editor, clptx):
    clptx.write("k.cl", '#include "used.h"\n')
    for name, is_opencl in (("used.h", True), ("other.h", False)):
        text = "float f(float x) { return fract(x); }"
        uri = clptx.write(name, text).as_uri()
        item = {"uri": uri, "languageId": "cpp", "version": 1, "text": text}
        editor.notify("textDocument/didOpen", {"textDocument": item})
        editor.wait_until(lambda: uri in editor.published)
        assert bool(editor.published[uri]["diagnostics"]) == is_opencl
