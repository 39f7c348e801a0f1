"""What clptx guesses of a kernel's build when the kernel has errors without it, and what it leaves as errors."""

import pytest
from lsp_client import ResponseError

RULE = "\nint after(float4 v) { return any(isnan(v) == 1); }\n"


def lint(clptx, source):
    """Return the errors and the hints about assumptions. The code after the source must still be checked."""
    findings = clptx.lint(source + RULE)
    assert "vector-truth" in [one["rule"] for one in findings]
    return ([one["message"] for one in findings if one["severity"] == "error" or one["rule"] == "compile-warning"],
            " | ".join(one["message"] for one in findings if one["rule"] == "assumed-name"))


@pytest.mark.parametrize(("source", "says"), [
    ("float f(global struct Point *all, struct Point one) { struct Point Point = all[1]; return Point.x + one.y; }",
     "'struct Point' is assumed to be a"),
    ("typedef union Cell Cell;\nfloat f(global Cell *c) { return c->x + sizeof(union Cell); }", "'union Cell'"),
    ("float4 f(float a) {\n  return (float4)(\n#if WIDTH == 1\n  a);\n#elif WIDTH == 4\n  a, a, a, a);\n#endif\n}",
     "'WIDTH'"),
    ("kernel void k(global int *p)\n#ifdef ADD\n{ p[0] += 1; }\n#endif\n", "'ADD'"),
    ("#ifndef SIZE\nsize is missing!\n#endif\nint f(void) { return SIZE; }", "'SIZE'"),
    ("#ifndef N\n#error N is needed\n#define N 1\n#endif\n#if N < 4\n#error N is too small\n#endif", "'N'"),
    ("struct Box { float sides[DIM][DIM]; };\nstruct All { struct Box box; };\nkernel void k(struct All all) {}",
     "'DIM'"),
    ('void f(int a) { asm volatile("{" LOAD " %0;}" : "=r"(a)); asm(FENCE ::: "memory"); }', "'LOAD'"),
    ("floatN f(floatN a, cfloat2 b) { return a; }", "'cfloat2'"),
    ('#include "chosen.h"\nfloat f(float q) { return kernelW(q); }', "'kernelW'"),
    ("float f(float x) { return __builtin_amdgcn_rcpf(x); }", "a builtin of the device's compiler"),
    ("kernel void k(global ELEM *p, read_only pipe int in, ELEM n) {\n"
     "  enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(n), ^{ p[0] = 1; });\n"
     "  read_pipe(in, to_global(p));\n}", "'ELEM'"),
    ("float f(float x) { return x * $scale; }", "'$scale'"),
    ("int f(void) { return SIZE + table_SIZE[0]; }", "'table_SIZE'"),
])
def test_code_that_needs_the_host_has_no_error(clptx, source, says):
    errors, assumed = lint(clptx, source)
    assert errors == []
    assert says in assumed


@pytest.mark.parametrize(("source", "says"), [
    ("struct Point { float x; };\nfloat f(void) { struct Piont p; return 1; }", "incomplete type 'struct Piont'"),
    ("float f(void) { struct Point p; return 1; }\nstruct Point { float x; };", "incomplete type 'struct Point'"),
    ("int f(int a) {\n#if N == 1\n  return a;\n#elif N == 2\n  return 2;\n#else\n  return a +;\n#endif\n}",
     "expected expression"),
    ("#ifndef FAST\nint f(int a) { return a +; }\n#endif\nint g(void) { return SIZE; }", "expected expression"),
    ("flaot f(void) { return SIZE; }", "did you mean 'float'"),
    ("ffloat f(void) { return SIZE; }", "did you mean 'float'"),
    ("float4 f(float4 v) { return v * 0.5; }", "greater rank"),
])
def test_a_mistake_is_not_put_down_to_the_host(clptx, source, says):
    assert says in " ".join(lint(clptx, source)[0])


@pytest.mark.parametrize(("path", "text", "source"), [
    ("host.c", 'kernel = build("-cl-single-precision-constant");', "float4 f(float4 v) { return v * 0.5; }"),
    ("host.c", 'kernel = build("-cl-std=CLC++");', "template <class T> T twice(T x) { return 2 * x; }"),
    ("host.c", 'sprintf(options, "-Dindex%u=%u", i, order[i]); kernel = 0;', "int f(void) { return index12; }"),
    ("host.cpp", 'kernel << "__constant float weights[4] = {";', "float f(void) { return weights[1]; }"),
    ("host.cpp", 'kernel << "inline float falloff(float x) {";', "float f(void) { return falloff(1); }"),
    ("host.cpp", 'define(kernel, "rows_0", n);', "#define rows (rows_0 * 2)\nint f(void) { return rows; }"),
    ("shared.h", '#ifdef __cplusplus\nextern "C" {\n#endif\nconstant int limit = 4;\n#ifdef __cplusplus\n}\n#endif\n',
     "int f(void) { return limit; }"),
    ("host.c", 'kernel = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\\n";', "half f(half x) { return x; }"),
    ("common.cl", "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#define ONE 1.0h",
     "half f(half x) { return x + ONE; }"),
    ("common.cl", "#define grid(x, y) grid[(y) * 8 + (x)]", "void f(global int *grid) { grid(1, 2) += grid (0, 0); }"),
    ("other.cl", "float g(const floa4 *v) { return 1; }", "float f(floa4 v) { return 1; }"),
])
def test_the_project_shows_how_a_kernel_is_built(clptx, path, text, source):
    assert [one for one in clptx.lint(source) if one["severity"] == "error"]
    clptx.write(path, text)
    errors, assumed = lint(clptx, source)
    assert errors == []
    assert path in assumed


def test_the_pragma_of_an_unrelated_kernel_enables_nothing(clptx):
    clptx.write("other.cl", "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\nkernel void other(void) {}")
    assert "type 'half' is not allowed" in lint(clptx, "void f(void) { half x = SCALE; }")[0][0]


def test_a_guessed_option_makes_no_fix_safe(clptx):
    clptx.write("host.c", 'kernel = build("-cl-single-precision-constant");')
    source = "float4 f(float4 v) { return v * 0.5; }\nfloat g(void) { return convert_float_rtp(0.1); }\n"
    clptx.write("k.cl", source)
    clptx.run("lint", "--fix", "k.cl")
    assert (clptx.folder / "k.cl").read_text() == source


def test_a_variable_is_not_renamed_away_from_the_hosts_macro_of_its_name(editor, clptx):
    clptx.write("common.cl", "#define grid(x, y) grid[(y) * 8 + (x)]")
    document = editor.open("void f(global int *gr$0id) { grid(1, 2) = grid[0]; }")
    assert [one for one in document.diagnostics() if one["severity"] == 1] == []
    with pytest.raises(ResponseError, match="grid"):
        document.ask("rename", newName="cells")


def test_the_tag_of_the_hosts_struct_is_not_renamed_with_a_variable(editor):
    document = editor.open(
        "float f(global struct cell *p) { struct cell ce$0ll = p[0]; struct cell b = cell; return b.x; }")
    document.apply(document.ask("rename", newName="a"))
    assert document.text == "float f(global struct cell *p) { struct cell a = p[0]; struct cell b = a; return b.x; }"


def test_the_cpp_of_amd_is_left_out(clptx):
    clptx.write("host.c", 'kernel = build("-x clc++");')
    clptx.write("k.cl", "template <class T>\nkernel void k(global T *p) { p[0] = 0; }\n")
    assert "k.cl:1:1: left out: it is in AMD's dialect of C++" in clptx.run("lint", "--verbose", "k.cl").stderr


def test_withheld_errors_do_not_stop_the_file(clptx):
    line = "  m = (int4)(a.x < b, a.y < b) + (a < b).x;\n"
    assert lint(clptx, "void f(VECTOR a, VECTOR b) {\n  int4 m;\n" + line * 1100 + "}")[0] == []


def test_settings_turn_the_guesses_off(clptx):
    clptx.write("clptx.toml", 'unknown-names = "error"')
    clptx.write("host.c", 'kernel = build("-cl-single-precision-constant");')
    errors, assumed = lint(clptx, "float4 f(float4 v, global struct Point *p) { return v * 0.5 + p->x; }")
    assert "greater rank" in " ".join(errors) and "struct Point" in " ".join(errors)
    assert assumed == ""
