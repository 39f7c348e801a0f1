"""A file that compiles only after what its includer declares is read as that includer reads it."""

import json

import pytest

STRICT = 'unknown-names = "error"\n'
HEADER = "#pragma once\nreal twice(real x) { return SCALE * x; }\n"
LEAD = "typedef float real;\n#define SCALE 2\n"
TAIL = "kernel void k(global real *p) { *p = twice(*p); }\n"
KERNEL = LEAD + '#include "part.h"\n' + TAIL


def findings(clptx, *arguments):
    return [(found["file"], found["line"], found["rule"]) for found in clptx.json("lint", *arguments, status=(0, 1))]


def test_with_no_includer_the_errors_stay(clptx):
    clptx.write("clptx.toml", STRICT)
    clptx.write("part.h", HEADER)
    clptx.write("unrelated.cl", LEAD + '// #include "part.h"\n')
    clptx.write("other/part.h", "")
    clptx.write("other/kernel.cl", KERNEL)
    assert set(findings(clptx, "part.h")) == {("part.h", 2, "compile-error")}


@pytest.mark.parametrize("part, files", [
    ("part.h", {"kernel.cl": KERNEL}),
    ("part.cl", {"kernel.cl": KERNEL.replace("part.h", "part.cl")}),
    ("part.h", {"kernel.cl": "\ufeff" + KERNEL.replace("\n", "\r\n").replace("#include ", " # include")}),
    ("lib/part.h", {"src/kernel.cl": KERNEL.replace("part.h", "../lib/part.h")}),
    ("lib/part.h", {"kernel.cl": KERNEL.replace('"part.h"', "<part.h>"), "compile_flags.txt": "-Ilib\n"}),
    ("part.h", {"kernel.cl": LEAD + "#define PATH(x) #x\n#include PATH(./part.h)\n" + TAIL}),
    ("part.h", {"kernel.cl": 'typedef float real;\n#if 1\n#include "all.h"\n#endif\n#include "part.h"\n' + TAIL,
                "all.h": '#ifndef ALL\n#define ALL\n#define SCALE 2\n#include "all.h"\n#include "part.h"\n#endif\n'}),
    ("part.h", {"kernel.cl": "int broken() { return nothing; }\n" + KERNEL + "broken too"}),
])
def test_only_the_mistakes_of_the_part_are_reported(clptx, part, files):
    for name, text in files.items():
        clptx.write(name, text)
    clptx.write(part, HEADER)
    assert findings(clptx, part) == []
    clptx.write(part, HEADER + "real wrong() { return SCAL; }\nint all_nan(float4 v) { return any(isnan(v) == 1); }\n")
    assert findings(clptx, part) == [(part, 3, "compile-error"), (part, 4, "vector-truth")]


def test_the_part_takes_the_flags_of_its_includer(clptx):
    clptx.write("part.h", '#include "real.h"\n' + HEADER)
    clptx.write("types/real.h", "typedef float real;\n")
    clptx.write("kernel.cl", '#include "part.h"\n' + TAIL)
    clptx.write("compile_commands.json", json.dumps(
        [{"directory": str(clptx.folder), "file": "kernel.cl", "command": "clang -Itypes -DSCALE=2 kernel.cl"}]))
    assert findings(clptx, "part.h") == []
    assert "read within" in clptx.run("doctor", "part.h", status=(0, 1)).stdout


def test_an_includer_that_stops_early_hides_nothing(clptx):
    clptx.write("clptx.toml", STRICT)
    clptx.write("part.h", HEADER)
    clptx.write("kernel.cl", '#include "missing.h"\n' + KERNEL)
    assert ("part.h", 2, "compile-error") in findings(clptx, "part.h")


def test_fixes_reach_both_the_part_and_its_includer(clptx):
    idle = "float4 NAME(float4 v) { return convert_float4_rtz(v); }\n"
    part = clptx.write("part.cl", HEADER + idle.replace("NAME", "a"))
    kernel = clptx.write("kernel.cl", idle.replace("NAME", "b") + KERNEL.replace("part.h", "part.cl"))
    clptx.run("lint", "--fix")
    assert "_rtz" not in part.read_text() + kernel.read_text()


def test_a_baseline_of_the_part_keeps_the_entries_of_its_includer(clptx):
    clptx.write("part.h", HEADER)
    clptx.write("kernel.cl", KERNEL + "int all_nan(float4 v) { return any(isnan(v) == 1); }\n")
    for checked in ("kernel.cl", "part.h"):
        clptx.run("lint", checked, "--write-baseline", "known.json")
    assert findings(clptx, "--baseline", "known.json") == []


def test_the_editor_follows_both_files(editor, clptx):
    clptx.write("kernel.cl", KERNEL)
    header = editor.open(HEADER.replace("SCALE", "SCA$0LE") + "real last(real x) { return twice(x); }\n", "part.h")
    assert header.diagnostics() == []
    assert "#define SCALE 2" in header.hover()
    assert len(header.ask("references", context={"includeDeclaration": True})) == 2
    header.type("X")
    assert [header.text_in(found["range"]) for found in header.diagnostics()] == ["SCAXLE"]
    kernel = editor.open(KERNEL.replace("SCALE", "SCAXLE"))
    assert header.diagnostics(until=lambda found: not found) == kernel.diagnostics()


def test_an_includer_that_is_saved_later_is_found(editor, clptx):
    header = editor.open(HEADER, "part.h")
    assert header.diagnostics()
    editor.notify("workspace/didChangeWatchedFiles", {"changes": [{"uri": clptx.write("kernel.cl", KERNEL).as_uri()}]})
    header.type(" ")
    assert header.diagnostics() == []


def test_every_header_of_darktable_is_clean(clptx, corpus):
    assert findings(clptx, *(corpus / "darktable").glob("*.h")) == []


def test_the_parts_of_a_long_kernel_get_the_findings_that_each_gets_by_itself(clptx):
    parts = [f"part{i:02}.cl" for i in range(20)]
    for i, name in enumerate(parts):
        clptx.write(name, f"real f{i}(real4 v) {{ return v.x * SCALE; }}\n")
    clptx.write(parts[3], "int f3(real4 v) { return any(isnan(v) == 1); }\n")
    clptx.write(parts[4], "int f4(real4 v) { return any(isnan(v) == 1); }  // clptx-ignore(vector-truth)\n")
    clptx.write(parts[5], "real f5(real4 v) { return v.x; }  // clptx-ignore(vector-truth)\n")
    clptx.write(parts[6], "real f6(real4 v) { return f7(v); }\n")
    clptx.write("whole.cl", "typedef float real;\ntypedef float4 real4;\n#define SCALE 2\n"
                + "".join(f'#include "{name}"\n' for name in parts))
    together = clptx.json("lint", *parts, "--", "-DANY", status=1)
    assert [finding["rule"] for finding in together] == ["vector-truth", "unused-suppression", "compile-error"]
    assert together == [one for name in parts[3:7] for one in clptx.json("lint", name, "--", "-DANY", status=(0, 1))]
    clptx.run("lint", "--fix", "--unsafe-fixes", "--", "-DANY", status=1)
    assert "!= 0" in (clptx.folder / parts[3]).read_text()


def test_a_part_may_follow_hundreds_of_others(clptx):
    for i in range(300):
        clptx.write(f"part{i}.h", f"real f{i}(real x) {{ return x; }}\n")
    clptx.write("whole.cl", "typedef float real;\n" + "".join(f'#include "part{i}.h"\n' for i in range(300)))
    assert clptx.json("lint", "part299.h", "--", "-DANY") == []
