"""Kernels whose types, constants and headers come from a host program that clptx knows nothing about."""

import json
import random
import re

import pytest
from linting import found
from lsp_client import CAPABILITIES, apply_edits

HEAD = "kernel void k(global float *p, global float4 *v) {\n  const int index = get_global_id(0);\n"
# It follows each case, to show that the code after a stand-in is still checked.
TAIL = "\nint after(float4 v) { return any(isnan(v) == 1); }\n"


def body(code):
    return f"{HEAD}  {code}\n}}"


def assumed(findings):
    return {finding["message"].split("'")[1]: finding["message"] for finding in findings
            if finding["rule"] == "assumed-name"}


def errors(findings):
    return [finding["message"] for finding in findings if finding["severity"] == "error"]


@pytest.mark.parametrize(("source", "name", "role"), [
    (body("ELEM a = 0, b = a, *c = &a; p[0] = a + b + *c;"), "ELEM", "a type"),
    (body("real4 a = (real4)(1, 2, 3, 4); p[0] = a.x + (a < a).y;"), "real4", "a vector or struct type"),
    (body("p[0] = (ELEM)p[1] + (ELEM)(OTHER)1 + *(global ELEM *)p + sizeof(ELEM);"), "ELEM", "a type"),
    (body("ELEM (*rows)[4] = 0; p[0] = rows[0][1];"), "ELEM", "a type"),
    (body("VECTOR(float, 4)\n  a = v[0]; v[1] = (VECTOR(float, 4))a;"), "VECTOR", "a macro that gives a type"),
    (body("local float tile[tile_size][tile_size + 1]; tile[0][0] = 1;"), "tile_size", "a constant"),
    (body("switch (index) { case FIRST: break; case FIRST + 1: break; }"), "FIRST", "a constant"),
    (body("#pragma unroll factor\n  for (int i = 0; i < 8; ++i) p[i] = 0;"), "factor", "a constant"),
    (body("p[0] = fmax(p[1], LIMIT) + min(LIMIT, index);"), "LIMIT", "a value"),
    (body("v[0] = CONVERT(v[1], float4, +, sin, );"), "CONVERT", "a macro with arguments"),
    (body("p[0] = p[1] OPERATOR p[2];"), "OPERATOR", "a part of an expression"),
    (body("p[0] = fma(p[1], p[2] MORE);"), "MORE", "a part of an expression"),
    (body("v[0].LANE = 1;"), "LANE", "a field or a swizzle"),
    (body("SETUP\n  p[0] = 1;\n  if (index) SETUP\n  else p[1] = 1;"), "SETUP", "statements"),
    (body("FOR_EACH(i, 8) { if (p[i] > 0) break; }"), "FOR_EACH", "statements"),
    (body("SPACE float *q = p; float *NO_ALIAS r = q; atomic_xchg(r, 1.0f);"), "SPACE", "a qualifier"),
    ("ENTRY void k(SPACE float *p) { local float t[4]; t[0] = p[0]; }", "ENTRY", "a qualifier"),
    ("float ALWAYS_INLINE f(float x ALIGNED(4)) PURE { return x; }", "PURE", "a qualifier"),
    ("kernel void k(SIZES global float *p) { p[0] = 1; }", "SIZES", "a run of parameters"),
    ("void f(float x EXTRA) { x = 1; }\nvoid g(void) { f(1, 2, 3); }", "EXTRA", "a run of parameters"),
    ("kernel void k(IMAGE(src), IMAGE(dst)) { dst_ptr[0] = src_ptr[0]; }", "IMAGE", "a run of parameters"),
    ("KERNEL(copy)(global float *p) { local float t[4]; t[0] = p[0]; }", "KERNEL", "statements"),
    ("float NAME(a)(float x) { return x; }\nfloat NAME(b)(float x) { return NAME(a)(x); }", "NAME", "a name"),
    ("DECLARE(a)\nDECLARE(b);\nTABLES\nfloat f(void) { return 1; }", "DECLARE", "a macro that gives"),
    ("typedef struct { ELEM a, b[N]; int c : BITS;\n  FIELDS\n} S;\n"
     "float f(global S *s) { S t = {1, {2}}; return s->a + s->more + t.b[3] + 8 / (sizeof(S) - 1); }",
     "FIELDS", "statements"),
    ("constant float weights[N] = {1, 2};\nkernel void k(SPACE const char (*const rows)[6]) {}", "N", "a constant"),
    ("struct ALIGNED(16) Point { float x; };\nfloat f(struct Point p) { return p.x; }", "ALIGNED", "an attribute"),
    ("typedef float Row[N];\nenum { A = N, B };\nint f(int i) { Row x, y; switch (i) { case A: case 0: return B; }\n"
     "  return x[0] + y[0]; }", "N", "a constant"),
    ("__attribute__((reqd_work_group_size(WIDTH, 1, 1), vec_type_hint(ELEM))) kernel void k(read_only IMAGE a) {}",
     "WIDTH", "a constant"),
    ("#ifndef LENGTH\n#error LENGTH must be defined\n#endif", "LENGTH", "#if tests"),
    ("#if AT_LEAST(1, 2)\n#endif\n#if 8 % LOOPS\n#endif", "LOOPS", "#if tests"),
    ('#include "generated.h"', "generated.h", "not found"),
    ("#define JOIN(a, b) a##b\n#define CAT(a, b) JOIN(a, b)\n" + body("v[0] = CAT(vload, WIDTH)(0, p);"),
     "vloadWIDTH", "a function"),
])
def test_a_name_gets_the_role_of_its_use(clptx, source, name, role):
    findings = clptx.lint(source + TAIL)
    assert role in assumed(findings)[name]
    assert [finding["rule"] for finding in findings if finding["severity"] != "hint"] == ["vector-truth"]
    assert len([finding for finding in findings if finding["message"].startswith(f"'{name}'")]) == 1


@pytest.mark.parametrize(("mistake", "says"), [
    ("p[indx] = 0;", "did you mean 'index'"),
    ("p[0] = TILE_WIDHT;", "did you mean 'TILE_WIDTH'"),
    ("flaot x = 0;", "did you mean 'float'"),
    ("barrier(CLK_LOCAL_MEM_FENSE);", "did you mean 'CLK_LOCAL_MEM_FENCE'"),
    ("p[0] = total;", "undeclared identifier 'total'"),
    ("p[0] = sqrtf(a);", "sqrt"),
    ("p[0] = get_global_idd(0);", "get_global_id"),
    ("p[0] = convert_int_rtx(a);", "_rte"),
    ("p[0] = fma(a, a);", "takes 3 arguments"),
    ("p[0] = get_global_id(LIMIT, 1);", "takes 1 argument,"),
    ("p[LIMIT].x = 0;", "not a structure"),
    ("p[0] = v[0];", "incompatible"),
    ("p[0] = (a + 1));", "extraneous ')'"),
    ("a = 1\n  a = 2;", "expected ';'"),
    ("barrier(CLK_LOCAL_MEM_FENCE)\n  ELEM b;", "expected ';'"),
    ("float b\n  ELEM c;", "expected ';'"),
    ("struct { ELEM first; } s; s.frist = a;", "did you mean 'first'"),
])
def test_real_mistakes_stay_errors(clptx, mistake, says):
    messages = errors(clptx.lint("#define TILE_WIDTH 16\n" + body(f"ELEM a = LIMIT;\n  {mistake}")))
    assert says in messages[0]


@pytest.mark.parametrize("code", [
    "int (^twice)(int) = ^(int x) { return 2 * x; }; p[0] = twice(1);",
    "typedef float real; { int real = 1; p[0] = real; } real x = 1; p[1] = x;",
    "typedef float real; _Alignas(16) real x = 1; __auto_type y = x; p[0] = y;",
    "struct S { int a; }; struct __attribute__((packed)) T { int a; } t; struct S s = {.a = 1}; t.a = s.a;",
    "first: second: p[0] = ({ int a = index, b = a; b; }); if (index) goto first; else goto second;",
    "float (a), (*b)[2], c[2] = {1, 2}, d; b = &c; a = d = (*b)[0]; p[0] = a;",
])
def test_unusual_declarations_are_not_taken_for_uses(clptx, code):
    assert errors(clptx.json("lint", clptx.write("k.cl", body(code)), "--", "-cl-std=CL2.0", status=(0, 1))) == []


def test_a_fellow_of_a_visible_name_is_no_slip(clptx):
    source = "#define TILE_X 4\n#define ELEM2 float2\n" + body("ELEM4 a = TILE_Y; FLOAT b = MAX(a.x, 1); p[0] = b;")
    assert set(assumed(clptx.lint(source))) == {"ELEM4", "TILE_Y", "FLOAT", "MAX"}


def test_a_kernel_that_stands_alone_stays_exact(clptx):
    assert errors(clptx.lint(body("p[0] = helper(p[1]);"))) == ["use of undeclared identifier 'helper'"]
    assert errors(clptx.lint("#error never\n")) == ["never"]


@pytest.mark.parametrize(("path", "text", "shown"), [
    ("src/host.c", 'const char *options = "-O2 -Dradius=3 -DX";', "src/host.c has radius=3"),
    ("src/host.py", 'kernel = "#define radius %d\\n" % r + source', "see src/host.py"),
    ("src/host.cpp", 'kernelDefines["radius"] = text;', "see src/host.cpp"),
    ("CMakeLists.txt", "set(OPTIONS -D radius=5)", "radius=5"),
    ("common.cl", "constant int other = 1, radius = 2;", "see common.cl"),
    ("sibling.cl", "int f(int x) { return x / radius; }", "sibling.cl uses it too"),
])
def test_the_project_may_supply_a_variable(clptx, path, text, shown):
    assert errors(clptx.lint(body("p[0] = radius;")))
    clptx.write(path, text)
    assert shown in assumed(clptx.lint(body("p[0] = radius;")))["radius"]


def test_another_kernels_local_variable_supplies_nothing(clptx):
    clptx.write("other.cl", body("float radius = 1;"))
    assert errors(clptx.lint(body("p[0] = radius + LIMIT;"))) == ["use of undeclared identifier 'radius'"]


def test_unknown_parameters_may_declare_what_a_macro_of_the_project_has(clptx):
    source = "float f(int unused\n  MESH_PARAMETERS) { global float *mesh = meshes; return *mesh; }\n"
    assert errors(clptx.lint(source))
    clptx.write("types.cl", "#define MESH_PARAMETERS , global float *meshes\n")
    assert set(assumed(clptx.lint(source))) == {"MESH_PARAMETERS", "meshes"}


def test_a_header_is_looked_for_in_the_project(clptx):
    clptx.write("include/types.h", "typedef float4 vec;\n")
    findings = clptx.lint('#include <types.h>\nint f(vec v) { return any(isnan(v) == 1); }\n')
    assert [finding["rule"] for finding in findings] == ["assumed-name", "vector-truth"]
    assert "include/types.h" in findings[0]["message"]
    clptx.write("include/types.h", "template <class T> class vec {};\n")
    assert errors(clptx.lint('#include <types.h>\nint f(vec v) { return 0; }\n')) == []


def test_a_shared_header_takes_the_side_that_the_host_defines(clptx):
    clptx.write("shared.h", "#ifndef ON_DEVICE\ntemplate <class T> class Buffer {};\n#endif\n")
    assert errors(clptx.lint('#include "shared.h"\n'))
    clptx.write("host.c", 'char options[] = "-DON_DEVICE";')
    findings = clptx.lint('#include "shared.h"\n')
    assert errors(findings) == [] and list(assumed(findings)) == ["ON_DEVICE"]


def test_settings_that_give_flags_make_unknown_names_errors(clptx):
    source = body("FLOAT a = p[0]; p[1] = a;")
    clptx.write("clptx.toml", 'flags = ["-DN=1"]\n')
    (finding,) = clptx.lint(source)
    assert 'unknown-names = "assume"' in finding["message"] and finding["fixes"] == []
    clptx.write("clptx.toml", 'flags = ["-DN=1"]\nunknown-names = "assume"\n')
    assert list(assumed(clptx.lint(source))) == ["FLOAT"]
    clptx.write("clptx.toml", 'unknown-names = "error"\n')
    assert found(clptx, "kernel.cl") == [("kernel.cl", 3, "compile-error")]


def test_the_summary_and_doctor_say_what_was_assumed(clptx):
    clptx.write("a.cl", body("p[0] = LIMIT;"))
    clptx.write("b.cl", body(""))
    assert "1 file was read with assumptions" in clptx.run("lint").stderr
    assert "assumptions" not in clptx.run("lint", "b.cl").stderr
    assert "'LIMIT' is assumed to be a value" in clptx.run("doctor", "a.cl", status=(0, 1)).stdout


def test_hover_completion_and_definition(editor, clptx):
    clptx.write("host.c", 'char options[] = "-DELEM8=float8";')
    document = editor.open(body("ELEM8 value = 0; Pair pair; pair.first = val$0ue.s0;"))
    assert "ELEM8 value" in document.hover() and "assumed" in document.hover()
    assert document.text_in(document.ask("definition")[0]["range"]) == "value"
    document.cursor = document.text.index(".s0") + 1
    assert {"s0", "s7", "lo"} <= set(document.completions())
    document.cursor = document.text.index(".first") + 1
    assert list(document.completions()) == ["first"]
    document.cursor = document.text.index("ELEM8")
    assert "host.c has ELEM8=float8" in document.hover()
    assert document.ask("definition")[0]["uri"].endswith("/host.c")
    document.cursor = document.text.index("Pair")
    assert "ELEM8" in document.completions()


@pytest.mark.parametrize("before", [None, "", 'std = "CL1.2"', '[severity]\r\ncompile-warning = "error"\r\n'])
def test_the_action_defines_a_name_in_the_settings(new_editor, clptx, before):
    capabilities = json.loads(json.dumps(CAPABILITIES))
    capabilities.setdefault("workspace", {})["workspaceEdit"] = {"resourceOperations": ["create"]}
    settings = clptx.folder / "clptx.toml"
    if before is not None:
        settings.write_bytes(before.encode())
    new_editor.initialize(capabilities)
    source = body("ELEM4 a = v[0] * SCALE * OTHER; p[0] = a.x;")
    clptx.write("a[1].cl", source)
    document = new_editor.open(source, "a[1].cl")
    for name in ["ELEM4", "SCALE"]:
        document.cursor = document.text.index(name)
        edit = document.actions()[f"Define '{name}' in clptx.toml"]["edit"]
        edits = edit["changes"][settings.as_uri()] if settings.exists() else edit["documentChanges"][1]["edits"]
        settings.write_bytes(apply_edits(settings.read_bytes().decode() if settings.exists() else "", edits).encode())
        new_editor.notify("workspace/didChangeWatchedFiles", {"changes": [{"uri": settings.as_uri(), "type": 2}]})
        document.diagnostics(lambda shown: not any(name in one["message"] for one in shown))
    findings = clptx.json("lint", "--min-severity", "hint", "a[1].cl")
    assert list(assumed(findings)) == ["OTHER"] and len(findings) == 1
    assert settings.read_text().count("[[override]]") == 1 and '"-DELEM4=float4"' in settings.read_text()


HIDDEN = re.compile(r"""\b(?:(?:__)?(?:global|local|constant|kernel|read_only|write_only)|const|inline|void|sampler_t
    |image[23]d_t|(?:float|double|u?(?:char|short|int|long))(?:2|3|4|8|16)?|clamp|mad|fm(?:in|ax)|read_image[fi]|barrier
    |(?<![.\w][eE][-+])(?<![.\w])\d+(?![.\w]))\b""", re.VERBOSE)


def hide_words(text, chance):
    """Put a macro that the host would define in place of some types, qualifiers, builtins and numbers."""
    chosen = {word for word in sorted(set(HIDDEN.findall(text))) if chance.random() < 0.3}
    return "".join(line if line.lstrip().startswith("#") and "define" not in line else
                   HIDDEN.sub(lambda word: f"HOST_{word[0].upper()}_NAME" if word[0] in chosen else word[0], line)
                   for line in text.splitlines(keepends=True))


@pytest.mark.parametrize("seed", range(2))
def test_hiding_words_of_real_kernels_behind_macros_adds_no_finding(clptx, corpus, seed):
    chance = random.Random(seed)
    for path in sorted((corpus / "darktable").iterdir()):
        if path.suffix == ".h" or (path.suffix == ".cl" and chance.random() < 0.4):
            text = path.read_text()
            clptx.write(path.name, hide_words(text, chance) if path.suffix == ".cl" else text)
    result = clptx.run("lint", *clptx.folder.glob("*.cl"))
    assert result.stdout == "" and "were read with assumptions" in result.stderr
