"""The reference as a reader gets it: man pages, the HTML site in a browser, and the terminal."""

import os
import re
import shutil
import subprocess

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

from conftest import ROOT, Clptx
from docbook import page

MARKUP = "<script>document.title='run'</script><img src=x> \\fBbold\\fR [a](b) *c* &lt;"
ESCAPED = MARKUP.replace("&", "&amp;").replace("<", "&lt;")
REQUESTS = [".so missing.1", "'br", ".SH FORGED"]
AWKWARD_PAGE = page(purpose=ESCAPED, body=f"""<para>{ESCAPED}</para><para>{"</para><para>".join(REQUESTS)}</para>
<para>Red &#x9b;31m. <ulink url="javascript:alert(1)">One</ulink>
<ulink url='https://a.invalid/" onclick="x'>two</ulink>
<citerefentry><refentrytitle>fract</refentrytitle></citerefentry></para>
<programlisting language="opencl">.so missing.1\n```\n&lt;/pre>{ESCAPED}</programlisting>
<informaltable><tgroup cols="2"><thead><row><entry>Mode</entry><entry>.TE</entry></row></thead>
<tbody><row><entry>a|b</entry><entry>&lt;/table></entry></row><row><entry/></row></tbody></tgroup></informaltable>
<variablelist><varlistentry><term>.PP</term><listitem><itemizedlist><listitem/></itemizedlist></listitem></varlistentry>
</variablelist></refsect1><refsect1 id='"&gt;&lt;img src=x&gt;'><title>"{ESCAPED}</title><para>More.</para>""")


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A folder with man/ and html/, from the built-in pages and an imported one that is full of markup."""
    clptx = Clptx(tmp_path_factory.mktemp("reference"))
    clptx.write("awkward.xml", AWKWARD_PAGE)
    clptx.run("import", "--docbook", "awkward.xml", "-o", "user.db")
    for kind in ("man", "html"):
        clptx.run("docgen", "--format", kind, "-o", kind, "--db", "user.db")
    return clptx


def tool(*command):
    result = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"LC_ALL": "C.UTF-8"})
    return result.stdout + result.stderr


def man_text(path):
    return " ".join(tool("man", "-l", path).split())


def lint_man_pages(folder):
    return tool("mandoc", "-Tlint", "-Wwarning", *sorted(folder.glob("man3/*")))


def broken_links(folder):
    pages = {path.name: path.read_text() for path in folder.glob("*.html")}
    urls = set(re.findall(r'^\["(?:[^"\\]|\\.)*","([^"]+)"', (folder / "search-index.js").read_text(), re.MULTILINE))
    urls |= {url for path in folder.glob("*.forms.js") for url in re.findall(r'href=\\"([^\\]+)', path.read_text())}
    for name, text in pages.items():
        links = re.findall(r'<a [^>]*href="(?!https?://)([^"]+)', text)
        urls |= {name + url if url[0] == "#" else url for url in links}
    assert len(urls) > len(pages)
    return [url for url in urls for name, _, anchor in [re.sub(r"\?form=.*", "", url).partition("#")]
            if name not in pages or (anchor and f'id="{anchor}"' not in pages[name])]


def test_mandoc_is_silent_on_every_page(made):
    assert len(list(made.folder.glob("man/man3/*.3clc"))) > 1213
    assert lint_man_pages(made.folder / "man") == ""


def test_a_variant_has_a_man_page_of_its_own(made):
    text = man_text(made.folder / "man/man3/vstorea_half4_rtz.3clc")
    for wanted in ("void vstorea_half4_rtz(float4 data,", "aligned to 8 bytes", "2051 2052 2050 2052 2050",
                   "cvt.rz.f16.f32 __float2half_rz"):
        assert wanted in text
    assert "vstorea_half8" not in text


def test_man_and_whatis_find_names_in_their_own_section(made, tmp_path):
    (tmp_path / "man3").mkdir()
    for name in ("sin", "convert_uchar4_sat_rte", "FLT_MAX", "cl-std", "builtin-variant", "ptx.fma"):
        shutil.copy(made.folder / f"man/man3/{name}.3clc", tmp_path / "man3")
    tool("mandb", "--quiet", "--user-db", tmp_path)
    assert re.match(r"sin \(3clc\) +- Sine of an angle", tool("whatis", "-M", tmp_path, "sin"))
    assert "round to nearest even" in tool("whatis", "--long", "-M", tmp_path, "convert_uchar4_sat_rte")
    assert tool("man", "-M", tmp_path, "-w", "3clc", "ptx.fma").strip().endswith("ptx.fma.3clc")


def test_markup_stays_text_in_man_pages_markdown_and_the_terminal(made):
    terminal = " ".join(made.run("doc", "--db", "user.db", "acme_blend").stdout.split())
    for text in (man_text(made.folder / "man/man3/acme_blend.3clc"), terminal):
        assert " ".join([MARKUP, *REQUESTS]) in text
        assert "Keep this notice" in text and "\x9b" not in text
    markdown = made.run("doc", "--db", "user.db", "acme_blend", "--output-format", "markdown").stdout
    prose = re.sub(r"^````opencl\n.*?^````$", "", markdown, flags=re.DOTALL | re.MULTILINE)
    assert "<" not in prose and "javascript:" not in prose
    assert r"\\fBbold\\fR \[a\](b) \*c\* &amp;lt;" in prose and r"| a\|b |" in prose


def test_every_link_of_the_site_resolves_and_each_rule_has_its_address(made):
    assert broken_links(made.folder / "html") == []
    for rule in made.json("rule"):
        assert f"<h1>{rule['name']}</h1>" in (made.folder / f"html/{rule['name']}.html").read_text()


@pytest.mark.parametrize("kind", ["man", "html"])
def test_output_is_reproducible(made, clptx, kind):
    clptx.run("docgen", "--format", kind, "-o", "again", "--db", made.folder / "user.db", env={"TZ": "Asia/Tokyo"})
    assert tool("diff", "-r", made.folder / kind, clptx.folder / "again") == ""
    assert tool("grep", "-rlF", "-e", made.folder, "-e", f"{ROOT}/specs", made.folder / kind) == ""


def test_khronos_pages_render(clptx, data):
    trees = [word for version in ("1.2", "2.1") for word in ("--docbook", data / "khronos-man" / version)]
    clptx.run("import", *trees, "-o", "user.db")
    for kind in ("man", "html"):
        clptx.run("docgen", "--format", kind, "-o", kind, "--db", "user.db")
    assert lint_man_pages(clptx.folder / "man") == ""
    assert broken_links(clptx.folder / "html") == []
    for path in ("html/clGetDeviceInfo.html", "man/man3/clGetDeviceInfo.3clc"):
        text = " ".join((clptx.folder / path).read_text().split())
        assert "CL_DEVICE_ADDRESS_BITS" in text and "Permission is hereby granted" in text


def find(browser, selector):
    return browser.find_element(By.CSS_SELECTOR, selector)


def search(browser, query):
    box = find(browser, ".search input")
    box.clear()
    box.send_keys(query)
    return [name.text for name in browser.find_elements(By.CSS_SELECTOR, ".results li:nth-child(-n+4) code")]


def wait_for_page(browser, title):
    WebDriverWait(browser, 60).until(lambda _: browser.title == f"{title} · clptx")


def test_the_site_is_searched_and_browsed_from_files(made, browser):
    browser.get((made.folder / "html/index.html").as_uri())
    for query, wanted in (("FLT_MAX", "FLT_MAX"), ("__float2int_rd", "convert_int_rtn"), ("frcat", "fract"),
                          ("hyperbolic tangent", "tanh"), ("fma", "ptx:fma")):
        assert wanted in search(browser, query)
    assert search(browser, "vstorea_half4_rt")[0].startswith("vstorea_half4_rt")
    find(browser, ".search input").send_keys("z", Keys.ENTER)
    wait_for_page(browser, "vstorea_half4_rtz")
    assert len(browser.find_elements(By.CSS_SELECTOR, "figure .hop")) == 24

    concrete = find(browser, "#synopsis details pre")
    assert not concrete.is_displayed()
    find(browser, "#synopsis summary").click()
    assert "(double4 data, size_t offset, __local half *p);" in concrete.text

    browser.find_element(By.LINK_TEXT, "rounding-modes").click()
    wait_for_page(browser, "Rounding modes")
    assert [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"] == []


def test_a_lane_and_its_elements_light_each_other(made, browser):
    def point_at(target):
        browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", target)
        ActionChains(browser, duration=0).move_to_element(target).perform()
        return browser.execute_script("""
            return [...document.querySelectorAll(".matrix")].map((matrix) => [...matrix.querySelectorAll(".lit")]
                .map((cell) => [cell.parentElement.rowIndex - 1, cell.cellIndex - 1]))""")

    def held_by(mnemonic, lane):
        return [sorted(lanes[lane]) for lanes in made.json("doc", mnemonic)["fragments"].values()]

    browser.get((made.folder / "html/ptx.mma.html").as_uri())
    lit = point_at(find(browser, ".matrix tr:nth-child(11) td:nth-child(5)"))
    assert lit == held_by("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32", 5)
    assert find(browser, ".lanes .lit").text == "5"
    assert find(browser, ".status").text == "A[9][3] is in lane 5: element 3, in register 1, bits 16 to 31."

    other = "mma.sync.aligned.m8n8k32.row.col.s32.u4.s4.s32"
    Select(find(browser, "[name=shape]")).select_by_visible_text("m8n8k32")
    Select(find(browser, "[name=form]")).select_by_visible_text(other)
    assert point_at(find(browser, ".lanes button:last-child")) == held_by(other, 31)
    assert [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"] == []


def test_a_man_page_has_the_grid_of_a_fragment(made):
    text = man_text(made.folder / "man/man3/ptx.ldmatrix.3clc")
    assert "row = lane / 4 + 8 * (i / 2)" in text and "31 28:3 29:3 30:3 31:3" in text


def test_the_chosen_theme_lasts(made, browser):
    def background():
        return find(browser, "body").value_of_css_property("background-color")

    browser.get((made.folder / "html/index.html").as_uri())
    first = background()
    find(browser, ".theme").click()
    second = background()
    browser.get((made.folder / "html/fract.html").as_uri())
    assert first != second == background()


def test_markup_stays_text_in_the_browser(made, browser):
    browser.get((made.folder / "html/awkward.html").as_uri())
    assert search(browser, "acme_blend") == ["acme_blend"]
    assert find(browser, ".results span").text == find(browser, "#description p").text == MARKUP
    assert browser.title == "acme_blend · clptx"
    assert browser.find_elements(By.CSS_SELECTOR, "body script, img, [onclick], [href^=javascript]") == []
    assert [cell.text for cell in browser.find_elements(By.CSS_SELECTOR, "td")] == ["a|b", "</table>", ""]
    assert "Keep this notice" in find(browser, "#copyright").text


def test_a_file_in_the_way_is_named(clptx):
    clptx.write("out", "")
    assert "out" in clptx.run("docgen", "--format", "html", "-o", "out", status=2).stderr


@pytest.mark.parametrize("name, most_lines", [
    ("convert", 170), ("read_imagef", 260), ("atomic_compare_exchange_strong_explicit", 140), ("sin", 90)])
def test_a_page_fits_a_terminal(clptx, name, most_lines):
    lines = clptx.run("doc", name).stdout.splitlines()
    assert len(lines) <= most_lines
    assert [line for line in lines if len(line) > 80 and "https://" not in line] == []


def test_a_name_shows_its_own_parameters_alone(clptx):
    def parameters(name):
        text = next(one["text"] for one in clptx.json("doc", name)["sections"] if one["id"] == "parameters")
        return re.findall(r"^\w+", text, re.MULTILINE)

    assert (parameters("shuffle"), parameters("shuffle2")) == (["x", "mask"], ["x", "y", "mask"])


@pytest.mark.parametrize("slip, wanted", [
    ("frcat", "fract"), ("get_globalid", "get_global_id"), ("flt_max", "FLT_MAX")])
def test_a_slip_gets_the_near_name(clptx, slip, wanted):
    assert f"Did you mean {wanted}" in clptx.run("doc", slip, status=1).stderr
