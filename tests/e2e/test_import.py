"""clptx import, and the databases that it writes."""

import shutil
import socket
from pathlib import Path

import pytest

from docbook import doctype, page, prototype

LIBCLC = Path("/usr/include/clc")
FIXTURES = Path(__file__).parent / "fixtures"

HEADER = """\
/* Copyright 2020 Acme. Keep this notice. */

/** Blends two values.
 *  @param a The start.
 *  @param t How far to go.
 */
float __attribute__((overloadable)) acme_lerp(float a, float t);
#ifdef cl_khr_fp64
double __attribute__((overloadable)) acme_lerp(double a, double t);
#endif
#define TWICE(T) T __attribute__((overloadable)) acme_twice(T x) { return x + x; }
TWICE(int)
TWICE(float4)
kernel void no_builtin(void) {}
"""


def run_import(clptx, *arguments, status=0):
    return clptx.json("import", "-o", "user.db", *arguments, status=status)


def doc(clptx, name, *arguments):
    return clptx.json("doc", "--db", "user.db", name, *arguments)


def places(report):
    return [(Path(problem["file"]).name, problem["line"]) for problem in report["problems"]]


def test_a_single_page_adds_a_builtin_with_its_origin_and_notice(clptx):
    generic = "<para>The generic type gentype is float or float2.</para>"
    path = clptx.write("blend.xml", page(body=generic, prototypes=prototype("gentype", "acme_blend", ("gentype", "x"))))
    report = run_import(clptx, "--docbook", "blend.xml")
    assert (report["refentries"], report["problems"]) == (1, [])
    entry = doc(clptx, "acme_blend")
    assert entry["signatures"] == ["float acme_blend(float x)", "float2 acme_blend(float2 x)"]
    assert entry["overloads"][0]["origin"] == {"file": str(path), "line": 4}
    for output in ("text", "markdown"):
        assert "Keep this notice" in clptx.run("doc", "--db", "user.db", "acme_blend", "--output-format", output).stdout


def test_the_header_overrules_a_page_and_the_difference_is_reported(clptx):
    prototypes = (prototype("float", "rootn", ("float", "x"), ("int", "y")) + prototype("int", "rootn", ("float", "x"))
                  + prototype("float", "rootm", ("float", "x")))
    clptx.write("rootn.xml", page("rootn", "<para>Our own words.</para>", prototypes=prototypes))
    report = run_import(clptx, "--docbook", "rootn.xml")
    assert places(report) == [("rootn.xml", 5), ("rootn.xml", 6)]
    assert "'rootm'" in report["problems"][1]["message"]
    entry = doc(clptx, "rootn")
    assert (entry["description"], entry["category"]) == ("Our own words.", "Math")
    assert entry["signatures"] == clptx.json("doc", "rootn")["signatures"]


def test_each_refentry_of_a_book_is_a_page(clptx):
    book = page("acme_a", "<para>A.</para>") + page("acme_b", "<para>B.</para>")
    clptx.write("book.xml", f'<reference xmlns="http://docbook.org/ns/docbook">{book}</reference>')
    assert run_import(clptx, "--docbook", "book.xml")["refentries"] == 2
    assert [doc(clptx, name)["description"] for name in ("acme_a", "acme_b")] == ["A.", "B."]


def test_the_last_tree_wins_and_an_earlier_one_fills_its_gaps(clptx):
    clptx.write("old/blend.xml", page(body="<para>Old.</para>", prototypes=prototype("int", "acme_blend")))
    clptx.write("old/dropped.xml", page("acme_dropped", "<para>Kept.</para>"))
    clptx.write("new/blend.xml", page(body="<para>New.</para>"))
    run_import(clptx, "--docbook", "old", "--docbook", "new")
    assert [doc(clptx, name)["description"] for name in ("acme_blend", "blend", "acme_dropped")] == [
        "New.", "New.", "Kept."]
    assert doc(clptx, "acme_blend")["signatures"] == ["float acme_blend(float x)"]


@pytest.mark.parametrize("declared, codec, newline", [
    ("UTF-8", "utf-8-sig", "\r\n"), ("ISO-8859-1", "latin-1", "\n"), ("windows-1252", "cp1252", "\r"),
    ("UTF-16", "utf-16", "\r\n"), ("UTF-16BE", "utf-16-be", "\n"), ("GB18030", "gb18030", "\n")])
def test_a_page_and_its_entity_may_have_any_declared_encoding(clptx, declared, codec, newline):
    declaration = f'<?xml version="1.0" encoding="{declared}"?>\n'
    text = page(body="<para>Café\n&le; &part;</para>", head=declaration + doctype('<!ENTITY part SYSTEM "part.ent">'))
    clptx.write("my pages é/blend.xml", text.replace("\n", newline).encode(codec))
    clptx.write("my pages é/part.ent", (declaration + "±1").encode(codec))
    run_import(clptx, "--docbook", "my pages é")
    assert doc(clptx, "acme_blend")["description"] == "Café ≤ ±1"


def entity_page(target):
    return page(body="<para>&e;</para>", head=doctype(f'<!ENTITY e SYSTEM "{target}">'))


def entity_chain(first, wrap, length):
    links = [f'<!ENTITY e{i + 1} "{wrap(f"&e{i};")}">' for i in range(length)]
    return page(body=f"<para>&e{length};</para>", head=doctype(first, *links))


BAD_PAGES = {
    "unclosed": (page(body="<para>Open."), 8, "malformed XML"),
    "empty": ("", 1, "malformed XML"),
    "undeclared Latin-1": (page(body="<para>Café</para>").encode("latin-1"), 7, "UTF-8"),
    "missing entity": (entity_page("gone.ent"), 7, "gone.ent"),
    "entity above the folder": (entity_page("../outside.txt"), 7, "outside the imported folder"),
    "entity through a link": (entity_page("link.ent"), 7, "outside the imported folder"),
    "entity loop": (entity_page("loop.ent"), 7, "entities"),
    "entity bomb": (entity_chain('<!ENTITY e0 "ha">', lambda inner: inner * 10, 12), 7, "entities"),
    "one file many times": (page(body="&e;" * 5000, head=doctype('<!ENTITY e SYSTEM "big.ent">')), 7, "32 MiB"),
    "deep elements": (page(body="<para>" * 5000 + "</para>" * 5000), 7, "nested deeper"),
    "deep entities": (entity_chain('<!ENTITY e0 "x">', lambda inner: "<b>" * 50 + inner + "</b>" * 50, 4), 7, "nested"),
    "too large": (" " * (17 << 20), 1, "16 MiB"),
    "XInclude": (page(body='<include xmlns="http://www.w3.org/2001/XInclude" href="big.ent"/>'), 7, "XInclude"),
}


@pytest.mark.parametrize("fault", BAD_PAGES)
def test_a_bad_page_is_reported_with_its_line_and_stops_nothing(clptx, fault):
    text, line, cause = BAD_PAGES[fault]
    clptx.write("pages/bad.xml", text)
    clptx.write("pages/good.xml", page("acme_good"))
    clptx.write("pages/loop.ent", "&e;")
    clptx.write("pages/big.ent", "word " * 200_000)
    (clptx.folder / "pages/link.ent").symlink_to(clptx.write("outside.txt", "not for the database"))
    report = run_import(clptx, "--docbook", "pages", status=1)
    assert (report["refentries"], places(report)) == (1, [("bad.xml", line)])
    assert cause in report["problems"][0]["message"]
    assert doc(clptx, "acme_good")["summary"] == "Blend a value"
    assert b"not for the database" not in (clptx.folder / "user.db").read_bytes()


def test_nothing_is_fetched(clptx):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}"
        clptx.write("pages/dtd.xml", page(head=f'<!DOCTYPE book PUBLIC "-//A//B" "{address}/book.dtd">'))
        clptx.write("pages/entity.xml", entity_page(f"{address}/text.ent"))
        report = run_import(clptx, "--docbook", "pages", status=1)
        assert (report["refentries"], places(report)) == (1, [("entity.xml", 7)])
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").strip().encode("utf-8-sig")])
def test_a_header_gives_signatures_comments_and_conditions(clptx, saved):
    clptx.write("acme.h", saved(HEADER))
    report = run_import(clptx, "--source", "acme.h")
    assert (report["overloads"], report["declarations"], report["problems"]) == (2, 2, [])
    lerp = doc(clptx, "acme_lerp")
    assert lerp["summary"] == "Blends two values"
    assert [one["requires"] for one in lerp["overloads"]] == [[], ["cl_khr_fp64"]]
    sections = {section["id"]: section["text"] for section in lerp["sections"]}
    assert sections["parameters"] == "a  The start.\nt  How far to go."
    assert sections["copyright"] == "Copyright 2020 Acme. Keep this notice."
    assert [one["origin"]["line"] for one in doc(clptx, "acme_twice")["overloads"]] == [12, 13]


def test_a_broken_source_keeps_what_can_be_read_and_floods_nothing(clptx):
    clptx.write("broken.h", "int acme_before(void);\n" + "nonsense acme_bad(void);\n" * 100 + "int acme_after(void);\n")
    clptx.write("flags.h", "RESULT acme_flagged(void);\n")
    report = run_import(clptx, "--source", "broken.h", "--source", "flags.h", "--", "-DRESULT=uint", status=1)
    assert report["declarations"] == 3
    assert places(report)[0] == ("broken.h", 2) and len(report["problems"]) <= 21
    assert doc(clptx, "acme_flagged")["signatures"] == ["uint acme_flagged(void)"]


@pytest.mark.parametrize("arguments, cause", [
    (["--docbook", "gone"], "gone"), (["--source", "gone.h"], "gone.h"), (["--docbook", "bad.xml"], "bad.xml:1"),
    (["--docbook", "good.xml", "--source", "."], "directory"), ([], "nothing to import")])
def test_a_failed_import_leaves_the_old_database(clptx, arguments, cause):
    clptx.write("bad.xml", "<refentry>")
    clptx.write("good.xml", page())
    old = clptx.write("user.db", "old")
    assert cause in clptx.run("import", "-o", "user.db", *arguments, status=2).stderr
    assert old.read_text() == "old"
    assert sorted(path.name for path in clptx.folder.iterdir()) == ["bad.xml", "good.xml", "user.db"]


@pytest.mark.parametrize("damage, cause", [
    (lambda old: b"", "not a clptx database"), (lambda old: old[:12], "cut short"), (lambda old: old[:-9], "damaged"),
    (lambda old: old[:200] + bytes([old[200] ^ 1]) + old[201:], "checksum"),
    (lambda old: old[:8] + b"\x63" + old[9:], "format version 99")])
def test_a_damaged_database_is_refused_with_the_cause(clptx, damage, cause):
    clptx.write("user.db", damage((FIXTURES / "format-1.db").read_bytes()))
    message = clptx.run("doc", "--db", "user.db", "fract", status=2).stderr
    assert "user.db" in message and cause in message


def test_a_database_of_format_1_opens(clptx):
    shutil.copy(FIXTURES / "format-1.db", clptx.folder / "user.db")
    entry = doc(clptx, "acme_scale2")
    assert entry["signatures"] == ["float2 acme_scale2(float2 x)"]
    assert (entry["summary"], entry["description"]) == ("Scale a value", "Doubles x.")
    assert [(fact["kind"], fact["ulp"]) for fact in entry["facts"]] == [("accuracy", "2")]
    assert doc(clptx, "acme_lerp")["overloads"][0]["origin"]["line"] == 2


@pytest.mark.parametrize("version, refentries, errors", [
    ("1.2", 322, {"atom_inc.xml": "long val", "atom_dec.xml": "long val", "read_imagei2d.xml": "int4 read_imageui",
                  "vstorea_halfn.xml": "'vstorea_half'", "vloada_halfn.xml": "'vloada_half'"}),
    ("2.1", 400, {"get_global_linear_id.xml": "1 argument", "get_local_linear_id.xml": "1 argument",
                  "get_image_channel_order.xml": "get_image_channel_data_order", "vloada_halfn.xml": "'vloada_half'",
                  "rootn.xml": "doublen rootn(double x, int y)", "lgamma.xml": "double x, intn *signp",
                  "read_imagef2d.xml": "depth_t"})])
def test_a_khronos_tree_imports_whole_with_its_errors_and_no_others(clptx, data, version, refentries, errors):
    report = run_import(clptx, "--docbook", data / "khronos-man" / version)
    assert report["refentries"] == refentries
    assert {name for name, _ in places(report)} == set(errors)
    assert all(errors[Path(problem["file"]).name] in problem["message"] for problem in report["problems"])


def test_khronos_page_on_vstorea_half_gives_every_variant(clptx, data):
    text = (data / "khronos-man/1.2/vstorea_halfn.xml").read_text()
    shutil.copytree(data / "khronos-man/1.2", clptx.folder / "pages")
    # Under a name that the compiler lacks, the signatures can only come from the page.
    clptx.write("pages/renamed.xml", text.replace("vstorea_half", "acme_half"))
    run_import(clptx, "--docbook", "pages/renamed.xml")
    expected = {f"void acme_half{n}{mode}({element}{n} data, size_t offset, __{space} half *p)"
                for n in ("", 2, 3, 4, 8, 16) for mode in ("", "_rte", "_rtz", "_rtp", "_rtn")
                for space in ("global", "local", "private") for element in ("float", "double")}
    assert set(doc(clptx, "renamed")["signatures"]) == expected


def test_class_cl_defines_48_overloads(clptx, data):
    report = run_import(clptx, "--source", data / "class.cl")
    assert (report["overloads"], report["problems"]) == (48, [])
    for name in ("isnan", "isinf", "isfinite", "isnormal"):
        imported = [one for one in doc(clptx, name)["overloads"] if "origin" in one]
        results = {one["parameters"][0]["type"]: one["result"] for one in imported}
        assert results == {"float": "int", "double": "int"} | {
            f"{element}{n}": f"{result}{n}" for element, result in (("float", "int"), ("double", "long"))
            for n in (2, 3, 4, 8, 16)}


@pytest.mark.skipif(not LIBCLC.is_dir(), reason="libclc's headers are not installed")
def test_libclc_headers_import(clptx):
    report = run_import(clptx, "--source", LIBCLC / "clc.h", "--", "-cl-std=CL1.2")
    assert report["declarations"] > 10_000 and report["problems"] == []
    assert any(one.get("origin", {}).get("file", "").endswith("fract.inc") for one in doc(clptx, "fract")["overloads"])
    report = run_import(clptx, "--source", LIBCLC / "math/fract.h", "--", "-include", LIBCLC / "clcfunc.h")
    assert report["declarations"] >= 36 and report["problems"] == []


def markdown_of(clptx, body, problems=()):
    clptx.write("blend.xml", page(body=body))
    assert [problem["message"] for problem in run_import(clptx, "--docbook", "blend.xml")["problems"]] == list(problems)
    return clptx.run("doc", "--db", "user.db", "acme_blend", "--output-format", "markdown").stdout


@pytest.mark.parametrize("table", [
    """<table><tgroup cols="3"><colspec colname="a"/><colspec colname="c" colnum="3"/>
       <spanspec spanname="all" namest="a" nameend="c"/>
       <thead><row><entry>h1</entry><entry>h2</entry><entry>h3</entry></row></thead>
       <tfoot><row><entry spanname="all">foot</entry></row></tfoot>
       <tbody><row><entry morerows="1">tall</entry><entry>b1</entry><entry>c1</entry></row>
       <row><entry>b2</entry><entry>c2</entry></row>
       <row><entry>wide</entry><entry colname="c">c3</entry></row></tbody></tgroup></table>""",
    """<informaltable><thead><tr><th>h1</th><th>h2</th><th>h3</th></tr></thead>
       <tfoot><tr><td colspan="3">foot</td></tr></tfoot>
       <tbody><tr><td rowspan="2">tall</td><td>b1</td><td>c1</td></tr><tr><td>b2</td><td>c2</td></tr>
       <tr><td colspan="2">wide</td><td>c3</td></tr></tbody></informaltable>"""], ids=["CALS", "HTML"])
def test_cells_stay_in_their_columns(clptx, table):
    lines = [line for line in markdown_of(clptx, table).splitlines() if line.startswith("|") and "---" not in line]
    assert [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines] == [
        ["h1", "h2", "h3"], ["tall", "b1", "c1"], ["", "b2", "c2"], ["wide", "", "c3"], ["foot", "", ""]]


@pytest.mark.parametrize(("body", "shown"), [
    ('<para>See <xref linkend="description"/>.</para>', "See Description."),
    ('<para id="p" xreflabel="the rule">See <xref linkend="p"/>.</para>', "See the rule."),
    ('<para>See <ulink url="https://example.com/a"/>.</para>', "See [https://example.com/a](https://example.com/a)."),
    ("<para>It blends<indexterm><primary>mixing</primary></indexterm> well<remark>check</remark>.</para>",
     "It blends well."),
    ("<para>It is <quote>fast</quote><footnote><para>Not always.</para></footnote> here.</para>",
     'It is "fast" (Not always.) here.'),
    ('<para>Use <simplelist type="inline"><member>a</member><member>b</member></simplelist>.</para>', "Use a, b."),
    ("<procedure><step><para>Mix.</para></step><step><para>Stir.</para></step></procedure>", "2. Stir."),
    (f"<funcsynopsis>{prototype('int', 'g', ('int', 'a'), ('int', 'b'))}</funcsynopsis>", "int g(int a, int b);")])
def test_markup_reads_as_it_is_meant(clptx, body, shown):
    assert shown in markdown_of(clptx, body)


def test_markup_that_is_not_understood_is_reported(clptx):
    shown = markdown_of(clptx, '<para>See <xref linkend="other"/>.</para><qandaset><question>Why?</question></qandaset>'
                               '<mediaobject><imageobject><imagedata fileref="a.png"/></imageobject></mediaobject>',
                        ["this file has no title for 'other', so the id is shown",
                         "<qandaset> is not understood, so only its text is kept",
                         "an image with no <textobject> is left out"])
    assert "See other." in shown and "Why?" in shown
