"""Editor features on OpenCL C. `$0` marks the cursor."""

import re
from urllib.request import urlopen

import pytest
from conftest import ROOT
from lsp_client import ResponseError, apply_edits

PRELUDE = """typedef float4 real4;
typedef struct { real4 at; float mass; } Body;
#define SCALE(x) ((x) * 2)
enum Mode { FAST = 3, SLOW };
/// Doubles a value.
float twice(float value) { return SCALE(value); }
kernel void step(global Body *bodies, global half *halves, float2 pair, double8 wide) {
  const real4 v = bodies[0].at;
""".replace("step", "advance")


def kernel(body):
    return f"{PRELUDE}  {body}\n}}\n"


def test_hover(editor):
    document = editor.open("")
    for body, *expected in [
        ("$0v;", "const real4 v", "float4"),
        ("tw$0ice(1);", "float twice(float value)", "Doubles a value."),
        ("bodies->ma$0ss;", "float mass"),
        ("SC$0ALE(1);", "#define SCALE(x) ((x) * 2)"),
        ("SL$0OW;", "= 4"),
        ("Bo$0dy b;", "float mass;"),
        ("v.x$0z;", "float2 .xz", "Elements 0 and 2"),
        ("0.$01f;", "0.10000000149011612"),
        ("is$0nan(v);", "int4 isnan(float4 x)", "-1"),
        ("is$0nan(wide);", "long8 isnan(double8 x)"),
        ("convert_int4_sat_r$0tn(v);", "int4 convert_int4_sat_rtn(float4 x)", "toward negative", "cvt.rmi"),
        ("float $0sin = 1;", "float sin"),
        ("FLT_$0MAX;", "largest"),
        ("float q = fr$0act(v.x, ", "fract"),
    ]:
        document.set_text(kernel(body))
        hover = document.hover()
        assert all(part.lower() in hover.lower() for part in expected) and "ext_vector" not in hover, (body, hover)
    for body in ("// si$0n", 'printf("si$0n");', "$0 ;"):
        document.set_text(kernel(body))
        assert document.hover() == "", body


def test_hover_shows_the_layout_of_a_struct(editor):
    struct = "typedef struct { char tag; float3 at; short id; } Point;\n"
    hover = editor.open(struct + "Po$0int p(void);").hover()
    assert "offset 0, 1 byte, then 15 of padding" in hover
    assert "48 bytes, aligned to 16, including 29 bytes of padding" in hover
    hover = editor.open(struct + "int f(Point p) { return p.i$0d; }", "field.cl").hover()
    assert "2 bytes, aligned to 2, at offset 32, followed by 14 bytes of padding" in hover
    assert "aligned" not in editor.open("typedef struct { char tag; REAL x; } Po$0int;", "host.cl").hover()


def test_a_comment_stays_text_in_hover(editor):
    hover = editor.open("/// <img src=x> [a](command:b) `\nint f$0();").hover()
    assert "&lt;img" in hover and r"\[a\]" in hover


def test_completion_in_half_typed_code(editor):
    document = editor.open("")
    for body, present, absent in [
        ("float a = $0", "v pair twice SCALE FAST sin float4 FLT_MAX", "value mass"),
        ("bodies[1].$0", "at mass", "sin x"),
        ("bodies->at.$0", "x w xyz lo odd s3", "s4 mass"),
        ("pair.$0", "x y xy s1", "z s2"),
        ("wide.$0", "s7 hi", "x s8"),
        ("sin(v).x$0", "xy xw", "y"),
        ("convert_uchar4_$0", "convert_uchar4_sat convert_uchar4_sat_rte convert_uchar4_rtz", "convert_uchar2"),
        ("convert_float4_$0", "convert_float4_rtp", "convert_float4_sat"),
        ("\n#pragma OPENCL EXTENSION cl_khr_fp$0", "cl_khr_fp16 cl_khr_fp64", "sin"),
        ("\n#pragma $0", "OPENCL unroll", "sin"),
        ("int __attribute__((ali$0", "aligned", "all"),
        ("// si$0", "", "sin"),
    ]:
        document.set_text(kernel(body))
        document.diagnostics()
        labels = set(document.completions())
        assert labels >= set(present.split()) and not labels & set(absent.split()), body


def test_completion_ranks_variants_by_argument(editor):
    document = editor.open(kernel("convert_int$0(wide);"))
    document.diagnostics()
    assert next(iter(document.completions())) == "convert_int8"


def test_completion_of_included_files(editor, clptx):
    clptx.write("lib/colour.h", "")
    document = editor.open('#include "lib/c$0')
    assert document.text_in(document.completions()["colour.h"]["textEdit"]["range"]) == "c"


def test_signature_help(editor):
    document = editor.open(kernel("vstore_half2_rtz(pair, twice(1), $0"))
    document.diagnostics()
    found = document.ask("signatureHelp")
    best = found["signatures"][found["activeSignature"]]
    assert best["label"].startswith("void vstore_half2_rtz(float2 data") and found["activeParameter"] == 2
    assert best["parameters"][1]["label"] == "size_t offset" and best["parameters"][1]["documentation"]
    document.set_text(kernel("sin(twice($0"))
    assert document.ask("signatureHelp")["signatures"][0]["label"] == "float twice(float value)"


@pytest.fixture
def project(clptx):
    clptx.write("lib.h", "\ufefffloat blend(float a);\n#define USE blend(0)\n")
    clptx.write("other.cl", '#include "lib.h"\nfloat blend(float a) { return a; }\n')
    clptx.write("apart.cl", "float f(float blend) { return blend; }\n")
    return '#include "lib.h"\nfloat f(float a) { return ble$0nd(a) + USE; }  // blend\n'


def places(locations):
    return sorted((one["uri"].rsplit("/")[-1], one["range"]["start"]["line"], one["range"]["start"]["character"])
                  for one in locations)


def test_navigation_across_files(editor, project):
    document = editor.open(project)
    assert places(document.ask("definition")) == [("lib.h", 0, 6)]
    assert places(document.ask("references", context={"includeDeclaration": True})) == [
        ("kernel.cl", 1, 26), ("lib.h", 0, 6), ("lib.h", 1, 12), ("other.cl", 1, 6)]
    assert len(document.ask("references", context={"includeDeclaration": False})) == 2
    found = editor.request("workspace/symbol", {"query": "blen"})
    assert places(symbol["location"] for symbol in found) == [("lib.h", 0, 6), ("other.cl", 1, 6)]


def test_rename(editor, project):
    document = editor.open(project)
    assert document.text_in(document.ask("prepareRename")) == "blend"
    edit = document.ask("rename", newName="merge")
    assert {uri.rsplit("/")[-1]: len(edits) for uri, edits in edit["changes"].items()} == {
        "kernel.cl": 1, "lib.h": 2, "other.cl": 1}
    for name, reason in [("sin", "built into"), ("f", "already in use"), ("2x", "not a valid"), ("for", "not a valid")]:
        with pytest.raises(ResponseError, match=reason):
            document.ask("rename", newName=name)
    document.apply(edit)
    assert document.text.endswith("merge(a) + USE; }  // blend\n")


def test_a_name_beyond_ascii_is_renamed(editor):
    document = editor.open("float f(float größe) { return grö$0ße + größe; }")
    assert document.text_in(document.ask("prepareRename")) == "größe"
    with pytest.raises(ResponseError, match="not a valid"):
        document.ask("rename", newName="a×b")
    document.apply(document.ask("rename", newName="länge"))
    assert document.text == "float f(float länge) { return länge + länge; }"


def test_a_builtin_that_is_not_called_has_one_note_and_a_page_for_its_rule(editor):
    [error] = editor.open("void f() { clamp; }").diagnostics()
    assert len(error["relatedInformation"]) == 1
    with urlopen(error["codeDescription"]["href"]) as page:
        assert b"compile-error" in page.read()


def test_definition_of_an_imported_builtin(editor, clptx):
    clptx.write("vendor/lib.h", "\n/// Halves a value.\nfloat vendor_half(float x);\n")
    clptx.run("import", "--source", "vendor/lib.h", "-o", "vendor.db")
    clptx.write("clptx.toml", 'databases = ["vendor.db"]\n')
    document = editor.open("float f() { return vendor_$0half(1); }")
    assert document.diagnostics() == [] and "Halves a value" in document.hover()
    assert places(document.ask("definition")) == [("lib.h", 2, 6)]


def test_highlights_tell_writes_from_reads(editor):
    document = editor.open("int f(int a) { a = 1; { int a = 2; } return $0a; }")
    assert [(one["range"]["start"]["character"], one["kind"]) for one in document.ask("documentHighlight")] == [
        (10, 3), (15, 3), (44, 2)]


def test_outline_and_folds_survive_an_error(editor):
    document = editor.open(kernel("if (v.x) {\n    float a = sin(;\n    a++;\n  }") + "void last() {}\n")
    symbols = {symbol["name"]: symbol for symbol in document.ask("documentSymbol")}
    assert list(symbols) == ["real4", "Body", "SCALE", "Mode", "twice", "advance", "last"]
    assert [child["name"] for child in symbols["Body"]["children"]] == ["at", "mass"]
    assert [(fold["startLine"], fold["endLine"]) for fold in document.ask("foldingRange")] == [(6, 11), (8, 10)]


def test_semantic_tokens(new_editor):
    legend = new_editor.initialize()["capabilities"]["semanticTokensProvider"]["legend"]
    document = new_editor.open("#define N 1\nfloat f(float2 a) { return sin(a.x) + N; }\n#if 0\nold\n#endif\n")
    numbers = document.ask("semanticTokens/full")["data"]
    line = column = 0
    tokens = []
    for down, right, length, kind, _ in zip(*[iter(numbers)] * 5):
        line, column = line + down, right + (0 if down else column)
        tokens.append((document.text.split("\n")[line][column:column + length], legend["tokenTypes"][kind]))
    assert tokens == [("N", "macro"), ("f", "function"), ("a", "parameter"), ("sin", "function"), ("a", "parameter"),
                      ("x", "property"), ("N", "macro"), ("old", "comment")]


def test_inlay_hints_show_unwritten_rounding(editor):
    document = editor.open(kernel("convert_int4(v); vstore_half(v.x, 0, halves); (int)v.y; convert_int_rte(v.x);\n"
                                  "convert_double4(v); convert_int('a');"))
    hints = document.ask("inlayHint", range=document.range(0, len(document.text)))
    assert [hint["label"] for hint in hints] == ["_rtz", "_rte", "rtz"]
    assert "convert_int4_rtz(v)" in apply_edits(document.text, hints[0]["textEdits"])


def test_another_rounding_mode_is_offered(editor):
    document = editor.open(kernel("convert_int4_sat$0_rtz(v);"))
    [action] = [action for title, action in document.actions().items() if "convert_int4_sat_rte" in title]
    document.apply(action["edit"])
    assert document.text == kernel("convert_int4_sat_rte(v);")


def test_formatting(editor, clptx):
    document = editor.open("kernel void k(global float4*p){\np[0]=(float4)(1,2,3,4);\n   p[1]  =  0;}\n")
    options = {"tabSize": 4, "insertSpaces": True}
    assert apply_edits(document.text, document.ask("formatting", options=options)) == (
        "kernel void k(global float4 *p) {\n    p[0] = (float4)(1, 2, 3, 4);\n    p[1] = 0;\n}\n")
    clptx.write(".clang-format", "IndentWidth: 1\n")
    edits = document.ask("rangeFormatting", options=options, range=document.range(33, 36))
    assert apply_edits(document.text, edits).startswith(
        "kernel void k(global float4*p){\n p[0] = (float4)(1, 2, 3, 4);")


@pytest.mark.parametrize("example", sorted((ROOT / "examples").glob("*.cl")), ids=lambda path: path.name)
def test_every_token_of_an_example_and_of_truncated_copies(editor, example):
    text = example.read_text()
    document = editor.open(text, example)
    assert [found for found in document.diagnostics() if found["severity"] < 3] == []
    ends = [token.end() for token in re.finditer(r"\w+|\S", re.sub("//.*", lambda m: " " * len(m[0]), text))]
    explained = 0
    for document.cursor in ends:
        explained += document.ask("hover") is not None
        assert isinstance(document.ask("completion")["items"], list)
    assert explained > len(ends) / 3
    for end in ends[::3]:
        document.set_text(text[:end] + "$0")
        for feature in ("hover", "completion", "signatureHelp", "definition", "documentSymbol", "foldingRange"):
            document.ask(feature)
