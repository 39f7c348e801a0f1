"""Kernels and PTX in the strings of C, C++, Python and Rust."""

import json
import subprocess
import sys

import pytest
from devices import needs_device
from lsp_client import ResponseError

HEAD = "kernel void k(global int *n, global float *x)"
WRONG = "convert_int_rte_sat"
BODY = f"n[0] = {WRONG}(x[0]);"
KERNEL = f"{HEAD} {{ {BODY} }}"
LINES = f"\n{HEAD} {{\n  {BODY}\n}}\n"
DOUBLED = LINES.replace("{", "{{").replace("}", "}}")

# Each holds WRONG once, in a kernel that is otherwise right.
FORMS = {
    "raw.cpp": f'auto s = u8R"CL({LINES})CL"s;',
    "run.c": f'const char *s = "{HEAD}\\n" /* a */ "{{\\t" // b\n  "\\x6e[0] = {WRONG}(x[0]);\\n" "}}";',
    "spliced.c": f'const char *s = "{HEAD} {{ \\\n {BODY} }}";',
    "lines.c": f'const char *s[] = {{"{HEAD} {{\\n",\n "{BODY}\\n",\n "}}\\n"}};',
    "elements.c": f'const char *s[] = {{pragmas, "{HEAD[:-1]}, ", ") {{ ", kind, " v = 1; {BODY} }}", "{HEAD} {{}}"}};',
    "define.h": f'#define SOURCE "{HEAD} {{" \\\n  "{BODY} }}"\n',
    "branches.cpp": f'auto s = "{HEAD} {{"\n#ifdef A\n"int i;"\n#else\n"int i; {BODY}"\n#endif\n"}}";',
    "sum.cpp": f'auto s = std::string("{HEAD} {{ x[0] = ") + std::to_string(f(1, "a")) + "; {BODY} }}";',
    "stream.cpp": f'void f() {{ o << "{HEAD} {{" << std::endl << "x[" << i << "] = 1; {BODY} }}"; }}',
    "printf.c": f'void f() {{ sprintf(b, "{HEAD} {{ x[1] = %d.0f; n[1] %%= 0x%x; {BODY} }}", 1, 2); }}',
    "stringified.cpp": f"#define TEXT(...) #__VA_ARGS__\nauto s = TEXT(\\n#define A 1\\n{LINES});",
    "foreign_macro.h": f"static const char *s = TEXT({LINES});",
    "wrapped.opencl": f'// A comment.\nR"({LINES})"\n',
    "wrapped.cl": f"TEXT({LINES});",
    "device.cu": f'__global__ void g() {{}}\nauto s = R"({LINES})";',
    "plain.py": f's = """{LINES}"""',
    "raw.py": f"s = r'''#define A \\\n  1{LINES}'''",
    "joined.py": f's = ("{HEAD} {{\\n"  # a\n  \'{BODY}\' "}}")',
    "sum.py": f's = PREAMBLE + "{HEAD} {{ x[0] = " + str(v) + "; {BODY} }}" + TAIL',
    "percent.py": f's = """{HEAD} {{ %(kind)s v = %(v)d %% 2; {BODY} }}""" % values',
    "positional.py": f'T = """{HEAD} {{ int%d v = 1; {BODY} }}"""\ns = T % 4',
    "format.py": f'T = """#define W {{width}}{DOUBLED}"""',
    "f.py": f's = f"""{HEAD} {{{{ x[{{i + 1}}] = {{v:.2f}}f; {BODY} }}}}"""',
    "replace.py": f's = "{HEAD} {{ <T> v = count; {BODY} }}".replace("<T>", t).replace("count", c)',
    "mako.py": f's = """\n<% w = 2 %>\n## {{\n{HEAD} {{\n% for i in range(w):\n  x[${{i}}] = 0;\n% endfor\n'
               f'% if a:\n int i;\n% elif b:\n float i;\n% else:\n char i; {BODY}\n% endif\n}}"""',
    "jinja.py": f's = """{HEAD} {{ {{% if a %}} x[{{{{ i }}}}] = 0; {{% else %}} {BODY} {{% endif %}} }}"""',
    "open.py": f's = "{HEAD} {{ {BODY} if (x[0] > "',
    "marked.py": f'# clptx-language(opencl)\ns = "{BODY}"',
    "statements.py": f's = """//CL//\n for (i = 0; i < m; ++i) {{ {BODY} }}"""',
    "plain.rs": f'const S: &str = "{HEAD} {{\\n\\\n   {BODY} }}";',
    "raw.rs": f'const S: &str = r##"{LINES}// "#\n"##;',
    "format.rs": f'fn f() {{ g!(std::format!("#define W {{}} {{w:?}}{DOUBLED}", 1)); }}',
    "concat.rs": f'const S: &str = concat!("{HEAD} {{ x[0] = ", stringify!(1), "; {BODY} }}");',
}


def marked_texts(clptx, *arguments):
    """Return the rule of each finding, and the text that it marks."""
    found = []
    for one in clptx.json("lint", *arguments, status=(0, 1)):
        line = (clptx.folder / one["file"]).read_bytes().decode("utf-8-sig").splitlines()[one["line"] - 1]
        found.append((one["rule"], line[one["column"] - 1:one["end_column"] - 1]))
    return found


@pytest.mark.parametrize("name", FORMS)
def test_a_mistake_is_found_and_fixed_at_its_characters(clptx, name):
    path = clptx.write(name, FORMS[name])
    assert marked_texts(clptx) == [("builtin-variant", WRONG)]
    clptx.run("lint", "--fix", "--unsafe-fixes")
    assert path.read_text() == FORMS[name].replace("rte_sat", "sat_rte")


def test_the_way_a_file_is_saved_changes_nothing(clptx):
    for name, text in FORMS.items():
        comment = "# é😀\n" if name.endswith(".py") else "// é😀\n"
        clptx.write(name, "\ufeff" + (comment + text).replace("\n", "\r\n"))
    assert marked_texts(clptx) == [("builtin-variant", WRONG)] * len(FORMS)


@pytest.mark.parametrize(("name", "text"), [
    ("prose.cpp", 'auto s = "the kernel void left by get_global_id(0) is discussed; see the manual";'),
    ("usage.py", f'HELP = """Write your kernel like this:\n{LINES}"""'),
    ("docstring.py", f'def f():\n    """{LINES}"""'),
    ("comment.py", f'# s = "{KERNEL}"'),
    ("doc.rs", f'#[doc = "{KERNEL}"]\nfn f() {{}}'),
    ("dead.cpp", f'#if 0\nauto s = "{KERNEL}";\n#endif'),
    ("okl.cpp", 'auto s = "@kernel void k(@restrict int *x) { x[0] = 1; }";'),
    ("metal.cpp", 'auto s = R"(kernel void k(device float *x [[buffer(0)]]) { x[0] = 1; })";'),
    ("template.cpp", f'auto s = "template <class T> T f(T x); {KERNEL}";'),
    ("sycl.cpp", "void f() { q.submit([&](auto item) { int i = item.get_global_id(0); }); }"),
    ("not.py", f'# clptx-language(none)\ns = """{LINES}"""'),
    ("not_inside.rs", f'const S: &str = "/* clptx-language(none) */ {KERNEL}";'),
    ("x86.rs", 'fn f() { asm!("add {0}, {1}", inout(reg) a, in(reg) b); asm!("nop"); }'),
    ("amd.py", 'tl.inline_asm_elementwise("v_add_f32 $0, $1, $1;", "=v,v", [x])'),
    ("plain.c", '#include "own.h"\nint main(void) { return undeclared; }'),
    ("broken.py", 'def (:\n  "kernel void'),
])
def test_what_is_no_kernel_is_not_checked_and_not_called_clean(clptx, name, text):
    clptx.write(name, text)
    assert "nothing to check" in clptx.run("lint", name).stderr


@pytest.mark.parametrize("part", [
    f"{HEAD} {{ if (n[0]) {{",
    f"#ifdef A\n{HEAD} {{ }}",
    "  int i = get_global_id(0); y[i] = z; }",
    f"}}\n{HEAD} {{ }}",
    "float get(global real *p) { return p[OFFSET]; }",
    f"{HEAD} {{ x[0] = x[1] ${{operator}} x[2]; }}",
    f"{HEAD} {{ x[0] = dot((float2)(1, 2)%s, x[1]); }}",
    "  index++; } sums[get_global_id(0)] = sum;",
    f"{HEAD} {{\n% if a == 1:\n int i;\n% endif\n% if a == 2:\n int i;\n% endif\n}}",
])
def test_a_part_of_a_program_gets_no_error(clptx, part):
    clptx.write("clptx.toml", "flags = []")
    clptx.write("a.py", f's = """{part}"""')
    assert "checked 1 file: no findings" in clptx.run("lint").stderr


def test_a_tag_may_span_literals_and_a_condition_may_have_parentheses(clptx):
    clptx.write("a.cpp", 'auto s = "{%\\n"\n"local n = 1\\n"\n"%}\\n"\n'
                         '"kernel void k(global int *p) { p[0] = {{n}}; }";')
    clptx.write("b.py", '''s = """kernel void k(global int *p) {
% if n > 1:
  for (;;) {
% endif
    p[0] = ${n};
% if (n > 1):
  }
% endif
}"""''')
    result = clptx.run("lint", "--verbose")
    assert "checked 2 files: no findings" in result.stderr and "left out" not in result.stderr


def test_what_cannot_be_checked_is_listed(clptx):
    clptx.write("a.py", f'a = "{HEAD} {{ x[0] ="\nb = "Try this: {KERNEL}"\n'
                        'tl.inline_asm_elementwise(f"mov.b32 $0, $1; add.{t} $0, $0, $0;", "=r,r", [x])')
    lines = clptx.run("lint", "--verbose").stderr.splitlines()
    assert [line.split(":")[2] for line in lines[:3]] == ["1", "2", "3"]
    assert "left out 3 pieces of code" in lines[3]


def test_a_template_keeps_its_own_mistakes(clptx):
    clptx.write("a.py", 's = f"""kernel void k(global {kind} *p, {more}) {{\n  p[get_global_idd(0) * {width}] = 0;\n'
                        '  int count = 1;\n  p[cuont] = 0;\n  count = (1));\n}}"""')
    assert [text for _, text in marked_texts(clptx)] == ["get_global_idd", "cuont", ")"]
    assert "__clptx" not in clptx.run("lint", "--min-severity", "hint", status=1).stdout


def test_a_slip_in_two_strings_is_no_sign_that_the_host_defines_it(clptx):
    clptx.write("a.py", "".join(f'{name} = "{HEAD} {{ x[0] = sqrtf(x[0]); }}"\n' for name in "ab"))
    assert marked_texts(clptx) == [("builtin-variant", "sqrtf")] * 2
    clptx.write("b.py", 'PREAMBLE = "#define sqrtf sqrt\\n"')
    assert not marked_texts(clptx)


def test_a_fix_is_escaped_for_its_string(clptx):
    """Python and the C++ compiler must read the fixed strings as the fixed kernel."""
    kernel = HEAD + ' {\n  asm("mov.u32 %0, %laneid;" : "=r"(n[0]));\n}'
    fixed = kernel.replace("%lane", "%%lane")
    clptx.write("a.py", f"print({json.dumps(kernel.replace('%', '%%'))} % (), end='')")
    clptx.write("b.py", f"print({json.dumps(kernel.replace('{', '{{').replace('}', '}}'))}.format(), end='')")
    clptx.run("lint", "--fix")
    for name in ("a.py", "b.py"):
        assert subprocess.check_output([sys.executable, clptx.folder / name], text=True) == fixed


def test_no_fix_touches_a_placeholder(clptx):
    text = f's = f"""{HEAD} {{{{ n[0] = (int)(x[{{i}}] + 0.5f); n[1] = (int)(x[1] + 0.5f); }}}}"""'
    path = clptx.write("a.py", text)
    clptx.run("lint", "--min-severity", "hint", "--fix", "--unsafe-fixes", status=(0, 1))
    assert "x[{i}]" in path.read_text() and "(x[1] + 0.5f)" not in path.read_text()


def test_suppressions_and_baselines(clptx):
    clptx.write("a.py", f'a = """{HEAD} {{\n  {BODY} // clptx-ignore(builtin-variant)\n}}"""\n'
                        f"# It's /* not a comment of C.\n# clptx-ignore-next-line\nb = '{KERNEL}'\n"
                        'c = "// clptx-ignore-file"')
    clptx.write("a.cpp", f'auto s = "{HEAD} {{\\n"\n  "// clptx-ignore-next-line(builtin-variant)\\n"\n  "{BODY} }}";\n'
                         f'auto t = "{KERNEL}";  // clptx-ignore\n')
    assert not clptx.json("lint", "--min-severity", "hint")
    path = clptx.write("a.rs", FORMS["raw.rs"])
    clptx.run("lint", "--write-baseline", "known.json")
    path.write_text("\n\n" + FORMS["raw.rs"])
    assert "1 in the baseline" in clptx.run("lint", "--baseline", "known.json").stderr


def test_a_string_includes_headers_beside_its_file(clptx):
    clptx.write("common.h", f"int f(float x) {{ return {WRONG}(x); }}\n")
    clptx.write("a.py", f's = """#include "common.h"\n{HEAD} {{ n[0] = f(x[0]); }}"""')
    assert [(one["file"], one["line"]) for one in clptx.json("lint", "a.py", status=1)] == [("common.h", 1)]


def test_the_host_compilers_flags_do_not_reach_its_strings(clptx):
    clptx.write("a.cpp", f'auto s = "{HEAD} {{ x[0] = SCALE; }}";')
    command = {"directory": str(clptx.folder), "file": "a.cpp", "arguments": ["g++", "-Dx=1", "-c", "a.cpp"]}
    clptx.write("compile_commands.json", json.dumps([command]))
    assert not marked_texts(clptx)
    clptx.write("clptx.toml", 'unknown-names = "error"')
    assert marked_texts(clptx) == [("compile-error", "SCALE")]


MODULE = ".version 8.0\n.target sm_80\n.entry k() {\n.reg .f64 %fd<2>;\nadd.ftz.f64 %fd1, %fd0, %fd0;\n}"


@pytest.mark.parametrize(("name", "text", "expected"), [
    ("triton.py", 'inline_asm_elementwise("add.ftz.f64 $0, $1, ${1};", "=d,d", [x])', ".ftz"),
    ("keywords.py", 'A = """\nadd.s32 $0, $1, $2;"""\ninline_asm_elementwise(constraints=("=r," "r"), asm=A)', "$2"),
    ("width.py", 'tl.inline_asm_elementwise("add.s32 $0, $1, 1;", "=r,h", [x])', "$1"),
    ("cute.py", 'llvm.inline_asm(T, [a],  # b\n f"mov.b64 $0, {v};" "add.ftz.f64 $0, $1, $1;", "=d,d,~{memory}")',
     ".ftz"),
    ("next.rs", 'fn f() { asm!("{{", "add.ftz.f64 {}, {x}, {x};", "}}", out(reg64) y, x = in(reg64) x); }', ".ftz"),
    ("width.rs", 'fn f() { core::arch::asm!("add.s32 {}, {}, 1;", out(reg32) y, in(reg16) x, options(pure)); }', "{}"),
    ("module.py", f'PTX = """{MODULE}"""', ".ftz"),
    ("target.py", f'PTX = """{MODULE.replace("sm_80", "${arch}")}"""'.replace("add.", "ret; add."), ".ftz"),
    ("module.cpp", f"const char *ptx = {json.dumps(MODULE)};", ".ftz"),
    ("cuda.py", 'RawKernel(r\'__global__ void k(double x) { asm("add.ftz.f64 %0, %0, %0;" : "+d"(x)); }\')', ".ftz"),
    ("opencl.rs", f'const S: &str = "{HEAD} {{ asm(\\"add.ftz.s32 %0, %0, 1;\\" : \\"+r\\"(n[0])); }}";', ".ftz"),
])
def test_ptx_in_strings(clptx, name, text, expected):
    clptx.write(name, text)
    assert [text for _, text in marked_texts(clptx)] == [expected]


def test_a_target_rules_out_only_what_surely_runs(clptx):
    call = 'tl.inline_asm_elementwise("tanh.approx.f32 $0, $1;", "=f,f", [x])'
    clptx.write("a.py", f"{call}\nif is_new:\n    {call}")
    findings = clptx.json("lint", "--arch", "sm_70", status=1)
    assert [(one["line"], one["rule"]) for one in findings] == [(1, "ptx-target")]


@pytest.mark.parametrize(("name", "around"), [
    ("a.py", 'é = "😀"; s = "\\t{}"'), ("a.cpp", 'auto s = "\\n" "{}";'), ("a.rs", 'const S: &str = "\\u{{20}}{}";')])
def test_editing_in_a_string(editor, name, around):
    text = "float twice(float v) { return v; }\\n" + HEAD
    text += " { int total = 0;\\n x[0] = twice(fract(x[0], x)) + total; }"
    document = editor.open(around.format(text), name)
    assert not document.diagnostics()

    def go_after(prefix):
        document.cursor = document.text.index(prefix) + len(prefix)

    go_after("fra")
    assert "fract" in document.hover() and document.text_in(document.ask("hover")["range"]) == "fract"
    go_after("+ tot")
    assert "int total" in document.hover()
    assert document.ask("definition")[0]["range"] == document.range(*(document.text.index("total") + n for n in (0, 5)))
    with pytest.raises(ResponseError, match="cannot be renamed"):
        document.ask("rename", newName="sum")
    document.type("a")
    assert "total" in document.completions()
    go_after("= twice(")
    assert "float v" in document.ask("signatureHelp")["signatures"][0]["label"]
    document.cursor = 1
    assert not document.hover() and not document.completions()


def test_strings_keep_their_own_findings_as_others_come_and_go(editor):
    good = 'a = "kernel void k(global int *p) { p[0] = 1; }"\n'
    bad = 'b = "kernel void k(global int *p) { p[0] = sqrtf(1); }"\n'
    ptx = 'c = ".version 8.0\\n.target sm_80\\n.address_size 64\\n.entry k() { rett; }"\n'
    document = editor.open("", "a.py")
    for strings in [good, bad], [bad, good], [ptx, bad, good], [good], [bad, ptx]:
        document.set_text("".join(strings))
        lines = [found["range"]["start"]["line"] for found in document.diagnostics()]
        assert lines == [line for line, text in enumerate(strings) if text != good]


def test_the_editor_shows_placeholders_as_they_are_written(editor):
    document = editor.open('s = "kernel void k(global %(kind)s *p) { p$0[0] = 1; }" % values', "a.py")
    assert "%(kind)s" in document.hover()
    assert not [label for label in document.completions() if "clptx" in label]


@pytest.mark.parametrize(("name", "text"), [
    ("a.py", f's = """{HEAD} {{\n  n[0] $0== 1;\n}}"""'),
    ("b.py", f's = ("{HEAD} {{"\n     "n[0] $0== 1; }}")'),
    ("c.py", f's = "{HEAD} {{" \\\n    "n[0] $0== 1; }}"'),
    ("a.cpp", f'auto s = "{HEAD} {{"\n  "n[0] $0== 1; }}";'),
])
def test_the_comment_that_ignores_a_finding_fits_its_place(editor, name, text):
    document = editor.open(text, name)
    assert document.diagnostics()
    document.apply(document.actions()["Ignore compile-warning on this line"]["edit"])
    assert not document.diagnostics()
    if name.endswith(".py"):
        compile(document.text, name, "exec")


def test_highlights_are_only_in_the_code(editor):
    document = editor.open('kernel = f"kernel void k(global {t} *x) {{\\n x[0] = sin(1.5f); }} // c"', "a.py")
    ranges = editor.request("clptx/highlights", document.params())["ranges"]
    texts = {kind: [document.text_in(span) for span in spans] for kind, spans in ranges.items()}
    assert texts.pop("text") == ["k(", "*x)", "x[", "]", "=", "(", ");"]
    assert texts == {"keyword": ["kernel", "global"], "type": ["void"], "function": ["sin"], "constant": ["0", "1.5f"],
                     "comment": ["//", "c"]}


@needs_device("OpenCL C")
def test_run_takes_the_string_that_has_the_kernel(clptx):
    clptx.write("step.h", "#define STEP 2\n")
    clptx.write("a.py", 'A = "#include \\"step.h\\"\\nkernel void add(global int *n) { n[0] += STEP; }"\n'
                        'B = """\nkernel void bad(global int *n) {\n  n[0] = missing;\n}"""\n'
                        'C = f"kernel void {name}(global int *n) {{ }}"')
    assert "42" in clptx.run("run", "a.py", "--kernel", "add", "--arg", "40").stdout
    assert "add or bad" in clptx.run("run", "a.py", status=2).stderr
    assert "a.py:4" in clptx.run("run", "a.py", "--kernel", "bad", "--arg", "0", status=(1, 2)).stderr
    assert "placeholders" in clptx.run("run", "a.py", "--kernel", "other", status=2).stderr
