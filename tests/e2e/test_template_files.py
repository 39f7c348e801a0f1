"""Kernel files that no compiler reads as they are: templates, pieces of functions, and other languages."""

import pytest
from linting import found

KERNEL = """kernel void k(global FIELD *p, global float4 *v) {
  FIELD x = p[get_global_id(0)] * FIELD;
  TAGS
  p[0] = any(isnan(v[0]) == 1) + get_local_idd(0);
}
"""


def shown(findings):
    return [(one["line"], one["rule"]) for one in findings if one["severity"] != "hint"]


def is_template(findings):
    return any("is read as a template" in one["message"] for one in findings)


def check(clptx, source):
    findings = clptx.lint(source)
    last = source[:source.index("get_local_idd")].count("\n") + 1
    assert sorted(shown(findings)) == [(last, "compile-error"), (last, "vector-truth")]
    assert is_template(findings)


@pytest.mark.parametrize("field", ["{{kind}}", "{{ kind | upper }}", "{{1000 + n}}", "${kind}", "%(kind)s", "%s",
                                   "%KIND", "%KIND%", "@KIND@", "<kind>", "<%= kind %>", "<?=kind?>", "{{.Kind}}"])
def test_a_field_is_the_hosts_and_the_rest_is_checked(clptx, field):
    check(clptx, KERNEL.replace("FIELD", field).replace("TAGS", ""))


@pytest.mark.parametrize(("opener", "otherwise", "closer"), [
    ("{% if wide %}", "{% else %}", "{% endif %}"),
    ("{% if wide then %}{% for i=1,n do %}{% end %}", "{% else %}", "{% end %}"),
    ("{%- if wide -%}{% for i in n %}{% else %}{% endfor %}", "{%- else %}", "{%- endif %}"),
    ("\n% if wide:\n", "\n% else:\n", "\n% endif\n"),
    ("{{#if wide}}", "{{else}}", "{{/if}}"),
    ("{{if .Wide}}", "{{else}}", "{{end}}"),
    ("<% if wide %>", "<% else %>", "<% end %>"),
    ("<? if wide then ?>", "<? else ?>", "<? end ?>"),
    ("<#if wide>", "<#else>", "</#if>"),
])
def test_each_branch_of_a_template_is_checked_by_itself(clptx, opener, otherwise, closer):
    def source(second):
        return KERNEL.replace("* FIELD", "* 2").replace("FIELD", "float").replace(
            "TAGS", f"{opener} float y = 1; {otherwise} {second} {closer}")

    check(clptx, source("double y = 2;"))
    for mistake in ("sin(1.0f, 2.0f)", "get_group_id(0, 1)"):
        assert len(shown(clptx.lint(source(f"\n  x = 1; float y = {mistake};\n")))) == 3


def test_doubled_braces(clptx):
    check(clptx, KERNEL.replace("{", "{{").replace("}", "}}").replace("FIELD", "{kind}").replace("TAGS", ""))


def test_strings_of_several_lines(clptx):
    kernel = KERNEL.replace("FIELD", "%TYPE%V").replace("TAGS", "%ADD(x, x, x);").replace(" k(", " %PREFIXscale(")
    first = 'static const char *first = "\nkernel void none(void) {}\n";'
    check(clptx, f'{first}\nconst char *second = "\n{kernel}\\n";\n')


def test_a_loop_may_declare_numbered_names(clptx):
    tags = "{% for i in n %}float sum{{i}} = 0;{% endfor %} x = sum1;"
    check(clptx, KERNEL.replace("FIELD", "{{kind}}").replace("TAGS", tags))


def test_branches_that_are_never_taken_together_give_no_error(clptx):
    clptx.write("k.cl", "kernel void k(global int *p) {\n{% if n < 2 %}\n{% else %} {\n{% endif %}\n  p[0] = 1;\n"
                        "{% if n >= 2 %} }\n{% endif %}\n}\n")
    result = clptx.run("lint", "--verbose", "k.cl")
    assert "k.cl:6:17: left out: the braces of the template's branches do not match" in result.stderr


@pytest.mark.parametrize("code", [
    "struct { int a[1]; } s = {{n}}, t[2] = {{{n}}, {{n}}};",
    "int rows[1][2] = {{n, 1}}; {{ n = 1; }}",
    "int s = 2, d = n %s + n%(uint)s; n %= d; n = n++ %d;",
    "int2 v = n; int size = n%(n)+n, i = n%(v).x + n%(n)*size; n = n%(n)-1u + n%(size_t)size + n%(n)+i;",
    "int range = n, end = n\n  % range; n = n\n  % end;",
    "n = n <1> n; n = n<n>n;",
    'printf("%d {{n}} ${n} @n@", n); /* {{n}} %s */',
    "\n#if 0\n  {{n}} * %s @n@\n#endif\n",
    "int $n = n; n = $n;",
])
def test_what_is_c_makes_no_template(clptx, code):
    findings = clptx.lint(f"kernel void k(int n) {{ {code} }}")
    assert not is_template(findings)
    assert not [one for one in findings if one["severity"] == "error"]


@pytest.mark.parametrize("code", ["n = %count;", "n = 1 + % 2;", "n = @;", "n = <;"])
def test_a_stray_mark_is_an_error(clptx, code):
    assert shown(clptx.lint(f"kernel void k(int n, int count) {{ {code} }}"))[0] == (1, "compile-error")


def test_the_settings_overrule_the_choice(clptx):
    source = "kernel void k(global int *p) { p[0] = {{n}} + 1; }"
    assert shown(clptx.lint(source)) == []
    assert "read with assumptions" in clptx.run("lint", "kernel.cl").stderr
    assert "'{{n}}' is not C here" in clptx.run("doctor", "kernel.cl", status=(0, 1)).stdout
    clptx.write("clptx.toml", 'language = "opencl"')
    assert shown(clptx.lint(source))[0] == (1, "compile-error")
    clptx.write("clptx.toml", 'language = "opencl-template"')
    assert shown(clptx.lint("kernel void k(global int *p) { p[0] = {{n}}; }")) == []


@pytest.mark.parametrize("start", ["", "\ufeff"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_fix_changes_only_its_own_text(clptx, start, ending):
    source = start + KERNEL.replace("FIELD", "${kind}").replace("TAGS", "").replace("\n", ending)
    (clptx.folder / "k.cl").write_bytes(source.encode())
    clptx.run("lint", "--fix", "--unsafe-fixes", "k.cl")
    assert (clptx.folder / "k.cl").read_bytes() == source.replace("== 1", "!= 0").replace("_idd", "_id").encode()


def test_a_template_may_include_another(clptx):
    clptx.write("types.h", "{{ declarations }}\ntypedef {{kind}} real;\n")
    clptx.write("k.cl", '#include "types.h"\nkernel void k(global float *p) { p[0] = {{n}} + 1; }\n')
    assert "types.h:1:1: left out: a template is not checked" in clptx.run("lint", "--verbose", "k.cl").stderr


def test_a_suppression_comment_works(clptx):
    source = "kernel void k(global ${T} *p, float4 v) {\n  p[0] = any(isnan(v) == 1); // clptx-ignore(vector-truth)\n}"
    assert shown(clptx.lint(source)) == []


def test_run_names_what_it_cannot_take(clptx):
    clptx.write("k.cl", "kernel void k(global int *p) { p[0] = {{n}} + 1; }")
    assert "only the host program can fill in" in clptx.run("run", "k.cl", status=2).stderr


def test_a_template_in_the_editor(editor):
    document = editor.open("kernel void k(global {{ki$0nd}} *p) { p[get_global_id(0)] = 1; }")
    assert "is filled in by the host program" in document.hover()
    document.cursor = document.text.index("global_id")
    assert "size_t get_global_id" in document.hover()
    assert [one["name"] for one in document.ask("documentSymbol")] == ["k"]


def test_editing_a_file_that_is_included_inside_a_function(editor, clptx):
    clptx.write("main.cl", 'kernel void k(global float *p) {\n  float4 sum = 0;\n#include "step.cl"\n}\n')
    document = editor.open("if (p[0] > 0) {\n  s$0um += p[1];\n}\n", "step.cl")
    assert document.diagnostics() == []
    document.type("u")
    assert "did you mean 'sum'" in document.diagnostics()[0]["message"]


def test_a_file_that_is_included_inside_a_function(clptx):
    clptx.write("main.cl", 'kernel void k(global float *p) {\n  float sum = 0;\n#include "step.cl"\n  p[0] = sum;\n}\n')
    clptx.write("step.cl", "for (int i = 0; i < 4; ++i) {\n  sum += p[i];\n}\n")
    assert found(clptx, "step.cl") == []
    clptx.write("step.cl", "for (int i = 0; i < 4; ++i) {\n  summ += p[i];\n}\n")
    assert found(clptx, "step.cl") == [("step.cl", 2, "compile-error")]


def test_statements_that_nothing_includes(clptx):
    clptx.write("store.cl", "sum *= alpha;\nif (beta != 0) out[get_global_idd(0)] = sum;\n")
    assert found(clptx, "store.cl") == [("store.cl", 2, "compile-error")]
    assert "this is not a whole function" in clptx.run("lint", "--verbose", "store.cl", status=1).stderr


@pytest.mark.parametrize(("name", "text"), [
    ("server.cl", ";; A server.\n(in-package :net)\n(defun start (port)\n  (listen :local port))\n"),
    ("Makefile.OpenCL", "# Builds the host.\n# Run make.\nCXX = g++\nall: main.o\n\t$(CXX) main.o\n"),
    ("host.h.opencl", "std::vector<int> devices();\nstd::string name(int device);\nstd::string vendor(int device);\n"),
])
def test_another_language_is_left_out_and_named(clptx, name, text):
    clptx.write(name, text)
    clptx.write("k.cl", "kernel void k(void) {}")
    said = clptx.run("lint", "--verbose").stderr
    assert f"{name}:1:1: left out: it does not read as OpenCL C" in said
    assert "checked 1 file: no findings" in said
    assert found(clptx, "--min-severity", "hint", name) == [(name, 1, "assumed-name")]
    assert "compile-error" in [rule for _, _, rule in found(clptx, "--language", "opencl", name)]


def test_a_kernel_with_the_extension_of_cpp(clptx):
    kernel = "__kernel void k(__global int *p) { p[get_global_idd(0)] = 1; }\n"
    clptx.write("bare.cpp", kernel)
    clptx.write("emulated.cpp", "#include <vector>\n#define __kernel\n#define __global\n" + kernel)
    assert found(clptx) == [("bare.cpp", 1, "compile-error")]


def test_cpp_in_a_kernel_stays_an_error(clptx):
    source = "kernel void k(global int *p) {\n" + "  std::swap(p[0], p[1]);\n" * 3 + "}"
    assert {line for line, _ in shown(clptx.lint(source))} == {2, 3, 4}
