"""A safe fix or a rename must be right in every configuration, or not be offered."""

import os
import random
import re
from pathlib import Path
from urllib.parse import unquote, urlparse

import pytest
from lsp_client import ResponseError, apply_edits

HEAD = "kernel void k(global int *n, global float *f) {\n"


def rounding(clptx, *arguments):
    """Return the severity of each finding of redundant-rounding, and whether it has a safe fix."""
    findings = clptx.json("lint", "--min-severity", "hint", *arguments, status=(0, 1))
    return [(finding["severity"], any(fix["safe"] for fix in finding["fixes"])) for finding in findings
            if finding["rule"] == "redundant-rounding"]


@pytest.mark.parametrize(("before", "code", "flags"), [
    ("#ifndef SCALE\n#define SCALE 1\n#endif\n", "n[0] = convert_int_rtp(n[0] * SCALE);", []),
    ("#ifndef S\n#define S 1\n#endif\n#define TWICE (2 * S)\n", "n[0] = convert_int_rtp(n[0] * TWICE);", []),
    ("", "n[0] = convert_int_rtp(n[0] * SCALE);", ["-DSCALE=1"]),
    ("#ifdef D\ntypedef double real;\n#else\ntypedef float real;\n#endif\n",
     "real x = f[0]; f[0] = convert_float_rtp(x);", []),
    ("struct S {\n#ifdef D\ndouble x;\n#else\nfloat x;\n#endif\n};\n",
     "struct S s; f[0] = convert_float_rtp(s.x);", []),
    ('#ifdef D\n#include "double.h"\n#else\n#include "float.h"\n#endif\n', "f[0] = convert_float_rtp((real)f[0]);", []),
    ("", "\n#ifdef D\ndouble x;\n#else\nfloat x;\n#endif\nx = f[0]; f[0] = convert_float_rtp(x);", []),
    ("", "float z = floor(f[0]);\n#ifdef D\nz += 0.5f;\n#endif\nn[0] = convert_int_rte(z);", []),
    ("", "float z = floor(f[0]); z = z + ; n[0] = convert_int_rte(z);", []),
    ("", "float z = floor(f[0]); z = z + OFFSET; n[0] = convert_int_rte(z);", []),
    ("", "float z = floor(f[0]); z = z + OFFSET; n[0] = convert_int_rte(z);", ["-DOTHER"]),
    ("", "float z = floor(f[0]); ADJUST; n[0] = convert_int_rte(z);", []),
])
def test_a_suffix_that_another_build_may_need_is_left(clptx, before, code, flags):
    clptx.write("float.h", "typedef float real;\n")
    clptx.write("kernel.cl", f"{before}{HEAD}{code}\n}}\n")
    assert rounding(clptx, "kernel.cl", "--", *flags) in ([], [("hint", False)])


@pytest.mark.parametrize(("before", "code"), [
    ("#define SCALE 2\ntypedef int whole;\n", "whole x = n[0]; n[0] = convert_int_rtp(x * SCALE);"),
    ('#include "guarded.h"\n', "f[0] = convert_float_rtp((real)f[0]);"),
    ("", "n[1] = LIMIT;\n#ifdef D\nn[2] = 0;\n#endif\nn[0] = convert_int_rtp(n[0]);"),
    ("", "float z = floor(f[0]); n[0] = convert_int_rte(z);"),
])
def test_a_suffix_that_no_build_needs_is_removed(clptx, before, code):
    clptx.write("guarded.h", "#ifndef GUARDED_H\n#define GUARDED_H\ntypedef float real;\n#endif  // GUARDED_H\n")
    clptx.write("kernel.cl", f"{before}{HEAD}{code}\n}}\n")
    assert rounding(clptx, "kernel.cl") == [("warning", True)]


def test_a_header_is_not_fixed_for_one_of_its_includers(clptx):
    clptx.write("narrow.h", "float narrow(real x) { return convert_float_rtp(x); }\n")
    for name in ["float", "double"]:
        clptx.write(f"{name}.cl", f'typedef {name} real;\n#include "narrow.h"\n')
    assert rounding(clptx, "float.cl") == [("hint", False)]
    assert ("warning", True) not in rounding(clptx, "narrow.h")


def renamed(document, name="fresh"):
    """Return the text of each file that a rename changes."""
    changes = document.ask("rename", newName=name)["changes"]
    paths = {uri: Path(unquote(urlparse(uri).path)) for uri in changes}
    return {path: apply_edits(document.text if uri == document.uri else path.read_bytes().decode(), changes[uri])
            for uri, path in paths.items()}


@pytest.mark.parametrize("source", [
    HEAD + "ELEM4 ol$0d = LOAD(f); if (LIMIT > old.x) { f[0] = old.y; } STORE(old, float4, f + old.z);\n}",
    HEAD + "float ol$0d = 1; if (old + ) { f[0] = old; } f[1] = nothing(old);\n}",
    HEAD + "float ol$0d = 1;\n#ifdef A\nf[0] = old;\n#elif B\nf[1] = old;\n#endif\n}",
    HEAD + "#ifdef A\ndouble old;\n#else\nfloat ol$0d;\n#endif\nold = 1;\n}",
    "float ol$0d(void);\n#define UNUSED old()\n#if 0\nfloat old(void) { return 1; }\n#endif",
    "#ifdef A\n#define old 1\n#else\n#define ol$0d 2\n#endif\nconstant int x = old;",
    "typedef struct { ELEM ol$0d; } S;\nfloat f(S s) { return s.old; }",
])
def test_rename_reaches_code_that_is_not_compiled(editor, source):
    document = editor.open(source)
    assert list(renamed(document).values()) == [document.text.replace("old", "fresh")]
    assert len(document.ask("references", context={"includeDeclaration": True})) == document.text.count("old")


@pytest.mark.parametrize(("source", "line"), [
    ("constant int old = 1;\n" + HEAD + "#ifdef A\nn[1] = old;\n#endif\nint ol$0d = 2;\n}", 4),
    ("#ifdef A\n#define ADD(x) old += x\n#else\n#define ADD(x)\n#endif\n" + HEAD + "int ol$0d; ADD(1);\n}", 2),
    ("#define GET(i) ol##i\n" + HEAD + "int ol$0d = 1;\n#ifdef A\nn[0] = GET(d);\n#endif\n}", 1),
    ("struct S { int ol$0d; };\nint f(ELEM e) {\nreturn e.old; }", 3),
    (HEAD + "int ol$0d = 1;\nHOST_CODE\nn[0] = old;\n}", 3),
    (HEAD + "int ol$0d = 1;\n#ifdef A\nint fresh;\n#endif\n}", 4),
])
def test_rename_refuses_and_names_the_place(editor, source, line):
    with pytest.raises(ResponseError, match=f"kernel.cl:{line}:"):
        editor.open(source).ask("rename", newName="fresh")


def test_rename_in_closed_files_and_through_links(editor, clptx):
    clptx.write("lib/blend.h", "float blend(float a);\n")
    clptx.write("a/first.cl", '#include "../lib/blend.h"\nfloat f(ELEM e) { return LIMIT ? blend(e) : 0; }\n')
    clptx.write("b/second.cl", '#include "linked.h"\nfloat f(void) { return blend(1); }\n')
    os.symlink("../lib/blend.h", clptx.folder / "b/linked.h")
    document = editor.open("float ble$0nd(float a);\n", "lib/blend.h")
    changed = renamed(document)
    assert sorted(path.name for path in changed) == ["blend.h", "first.cl", "second.cl"]
    assert not any("blend(" in text for text in changed.values())

    clptx.write("joined.cl", "\nfloat g(void) { return blend(2); }\n")
    with pytest.raises(ResponseError, match="joined.cl:2:"):
        renamed(document)


def test_rename_leaves_a_macro_that_the_host_sets(editor, clptx):
    clptx.write("host.c", 'char options[] = "-DTILE=32";')
    with pytest.raises(ResponseError, match="host.c"):
        renamed(editor.open("#ifndef TILE\n#define TI$0LE 8\n#endif\n"))


def configure(text, chance):
    """Put some statements of a real kernel under #ifdef."""
    lines = text.split("\n")
    statements = [i for i, line in enumerate(lines) if re.fullmatch(r"\s+[\w.\[\]]+ [-+*]?= [^;/]*;", line)
                  and re.search(r"[;{}]$", lines[i - 1]) and not lines[i + 1].lstrip().startswith("else")]
    for i in chance.sample(statements, len(statements) // 2):
        lines[i] = f"#if{chance.choice(['', 'n'])}def {chance.choice(['BUILD_A', 'BUILD_B'])}\n{lines[i]}\n#endif"
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(3))
def test_fixes_and_renames_leave_every_configuration_compiling(editor, clptx, corpus, seed):
    chance = random.Random(seed)
    for header in (corpus / "darktable").glob("*.h"):
        clptx.write(header.name, header.read_bytes())
    kernels = sorted(path for path in (corpus / "darktable").glob("*.cl") if 4_000 < path.stat().st_size < 16_000)
    text = configure(chance.choice(kernels).read_text(), chance)
    # One suffix that can go and one that a configuration needs, so that there is a fix to judge.
    text += ("\n#ifdef BUILD_A\ntypedef double wide;\n#else\ntypedef float wide;\n#endif\n"
             "float narrowed(wide w, float f) { return convert_float_rtp(w) + convert_float_rtn(f); }\n")
    kernel = clptx.write("kernel.cl", text)

    def errors():
        builds = [[], ["-DBUILD_A"], ["-DBUILD_B"], ["-DBUILD_A", "-DBUILD_B"]]
        return [finding for flags in builds
                for finding in clptx.json("lint", "kernel.cl", "--", "-cl-std=CL1.2", *flags, status=(0, 1))
                if finding["severity"] == "error"]

    assert errors() == []
    clptx.run("lint", "--fix", "kernel.cl", status=(0, 1))
    assert "convert_float_rtp(w) + convert_float(f)" in kernel.read_text()

    document = editor.open(kernel.read_text())
    done = 0
    for number in range(12):
        conditional = re.finditer(r"def BUILD_.\n\s+(\w+)", document.text)
        name = chance.choice(sorted({match[1] for match in conditional}))
        document.cursor = chance.choice([match.start() for match in re.finditer(rf"\b{name}\b", document.text)])
        try:
            changed = renamed(document, f"renamed_{number}")
        except ResponseError:
            continue
        done += 1
        for path, new in changed.items():
            path.write_text(new)
        document.set_text(kernel.read_text())
    assert done >= 3 and errors() == []
