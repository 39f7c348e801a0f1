"""The site's search, form builder and small screens, opened as files in Chromium and in Firefox."""

import os
import re
import shutil

import pytest
from conftest import ROOT, Clptx, selenium_webdriver
from editing import find_editor
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

QUERIES = dict(line.split(" => ") for line in (ROOT / "tests/fixtures/queries.txt").read_text().splitlines()[1:])


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    clptx = Clptx(tmp_path_factory.mktemp("site"))
    clptx.run("docgen", "--format", "html", "-o", "html")
    return clptx.folder / "html"


@pytest.fixture(scope="module")
def firefox():
    webdriver = selenium_webdriver()
    options = webdriver.FirefoxOptions()
    options.binary_location = os.path.realpath(shutil.which("firefox-esr") or pytest.skip("Firefox is not installed"))
    options.add_argument("-headless")
    service = webdriver.firefox.service.Service(find_editor("geckodriver"), log_path=os.devnull)
    with webdriver.Firefox(service=service, options=options) as driver:
        yield driver


class Tab:
    def __init__(self, browser, site):
        self.browser, self.site, self.run = browser, site, browser.execute_script

    def open(self, address):
        self.browser.get(f"{self.site.as_uri()}/{address}")

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map(one => one.textContent)", selector)

    def until(self, condition):
        WebDriverWait(self.browser, 60, poll_frequency=0.05).until(lambda _: condition())

    def shows_form(self, text):
        self.until(lambda: self.texts("output") == [text])


@pytest.fixture(params=["browser", "firefox"])
def tab(request, site):
    return Tab(request.getfixturevalue(request.param), site)


def test_the_right_page_is_among_the_first_three(tab):
    tab.open("index.html")
    found = tab.run("""
        const box = document.querySelector(".search input");
        return arguments[0].map((query) => {
            box.value = query;
            box.dispatchEvent(new Event("input"));
            return [...document.querySelectorAll(".results code")].slice(0, 3).map((name) => name.textContent);
        })""", list(QUERIES))
    assert len(found) >= 60
    assert [(query, names) for query, names in zip(QUERIES, found) if not {*names} & {*QUERIES[query].split()}] == []


def test_the_terminal_finds_what_the_site_does(browser, site, clptx):
    browser.get((site / "index.html").as_uri())
    for query in list(QUERIES)[::10]:
        script = "return new SearchIndex(clptxIndex).search(arguments[0]).map((entry) => entry.name)"
        names = browser.execute_script(script, query)
        assert names == [hit["name"] for hit in clptx.json("doc", "-k", "--", query)], query


def test_a_pasted_instruction_leads_to_its_page_and_its_form(tab):
    tab.open("index.html")
    tab.find(".search input").send_keys("cvt.ftz.rzi.s32.f32 %r1, %f1;")
    assert tab.texts(".results code")[0] == "ptx:cvt"
    tab.find(".search input").send_keys(Keys.ARROW_DOWN, Keys.ENTER)
    tab.shows_form("cvt.rzi.ftz.s32.f32 d, a;")
    tab.find(".search input").send_keys("a", Keys.TAB)
    assert tab.browser.switch_to.active_element == tab.find(".theme")


def test_the_builder_offers_what_is_legal_and_keeps_its_address(tab):
    tab.open("ptx.cvt.html")
    tab.find("#synopsis .button").click()
    tab.shows_form("cvt.rzi.s32.f32 d, a;")
    assert tab.texts('[name="rounding 0"]') == [".rni", ".rzi", ".rmi", ".rpi"]
    assert "NaN gives 0." in tab.texts(".account")[0] and "__float2int_rz" in tab.texts(".account a")
    tab.find('[name="type 0"][value=f16x2]').click()
    tab.find("[name=relu]").click()
    tab.shows_form("cvt.rn.relu.f16x2.f32 d, a, b;")
    assert tab.texts(".needs") == ["sm_80 or later, and PTX ISA 7.0."]
    assert tab.texts(".operands dd")[1] == "The value for the high half."

    Select(tab.find("[name=target]")).select_by_visible_text("sm_80")
    assert ".e4m3x2" not in tab.texts('[name="type 0"]') and ".bf16x2" in tab.texts('[name="type 0"]')
    tab.browser.refresh()
    tab.shows_form("cvt.rn.relu.f16x2.f32 d, a, b;")
    assert tab.browser.current_url.endswith("?form=cvt.rn.relu.f16x2.f32&target=sm_80")
    Select(tab.find("[name=opcode]")).select_by_visible_text("wgmma")
    tab.until(lambda: tab.texts(".notice") == ["No form of wgmma exists on sm_80."])

    tab.open("ptx.builder.html?form=add.ftz.f64")
    tab.until(lambda: "add.ftz.f64 is not a whole, legal form" in tab.texts(".notice")[0])
    tab.open("ptx.builder.html?form=<img src=x>")
    assert tab.texts(".notice") == ["No opcode is named <img src=x>."]


def test_clicks_in_the_builder_reach_only_what_lint_takes(browser, site, clptx):
    browser.get((site / "ptx.builder.html").as_uri())
    opcodes = "cvt mma ld st atom red cp mbarrier multimem tcgen05 fma min tex shfl fence".split()
    reached = browser.execute_async_script("""
        const [opcodes, targets, done] = arguments;
        let seed = 1;
        const reached = Object.fromEntries(targets.map((target) => [target, []]));
        (async () => {
            for (const opcode of opcodes) {
                builder.open(opcode);
                while (builder.opcode?.opcode !== opcode) await new Promise((resume) => setTimeout(resume, 2));
                for (const target of targets) {
                    builder.targetMenu.value = target;
                    builder.open(opcode);
                    for (let i = 0; i < 3; i++) {
                        const buttons = document.querySelectorAll(".choices button:enabled");
                        buttons[(seed = seed * 48271 % 2147483647) % buttons.length]?.click();
                        if (buttons.length > 0) reached[target].push(builder.wanted);
                    }
                }
            }
            done(reached);
        })()""", opcodes, ["sm_75", "sm_90a", "sm_100f"])
    for target, mnemonics in reached.items():
        assert len(set(mnemonics)) > 20
        body = "".join(f"{mnemonic};\n" for mnemonic in ["add.ftz.f64", "cvt.rn.f16x2.ue5m3x2", *mnemonics])
        clptx.write("k.ptx", f".version 9.4\n.target {target}\n.address_size 64\n.entry k() {{\n{body}}}\n")
        findings = clptx.json("lint", "k.ptx", status=1)
        assert {one["line"] for one in findings if one["rule"] != "ptx-operand"} == {5, 6}, findings


def test_the_builder_opens_a_form_by_its_address(browser, site, clptx):
    for opcode in ("cvt", "mma", "mbarrier", "fence"):
        mnemonics = sorted({signature.split()[0] for signature in clptx.json("doc", opcode)["signatures"]})[::7]
        browser.get(f"{site.as_uri()}/ptx.builder.html?form={opcode}")
        Tab(browser, site).until(lambda: browser.execute_script("return builder.opcode !== undefined"))
        assert browser.execute_script("""
            const { opcode } = builder;
            const opened = (one) => opcode.readings(opcode.complete(opcode.wishesFor(one), -1), -1)[0].mnemonic;
            return arguments[0].filter((one) => opened(one) !== one)""", mnemonics) == []


@pytest.mark.parametrize("address", ["ptx.cvt.html", "ptx.mma.html", "vstore_half_rtz.html"])
def test_a_page_fits_a_phone(browser, site, address):
    metrics = {"width": 390, "height": 800, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    try:
        tab = Tab(browser, site)
        tab.open(address)
        assert tab.run("""return [document.documentElement, ...document.querySelectorAll(".table, pre.syntax")]
                            .filter((one) => one.scrollWidth > one.clientWidth + 1).length""") == 0
        assert all(width > 330 for width in tab.run(
            "return [...document.querySelectorAll('svg')].map(one => 356 * one.getScreenCTM().a)"))
        tab.find(".outline summary").click()
        tab.find('.outline [href="#seealso"]').click()
        assert tab.run("return scrollY") > 800 and tab.find(".outline summary").is_displayed()
    finally:
        browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


@pytest.mark.parametrize("name, hop", [
    ("vstore_half4_rtz", "2051 gives 2050"), ("vstore_halfn", "2049 gives 2048"),
    ("convert_float_rtp", "N+1 gives N+2"), ("convert_uchar_rtn", "0.5 gives 0"), ("convert_int_rtn", "-2.5 gives -3")])
def test_the_number_line_is_that_of_the_destination(site, name, hop):
    assert f"<title>{hop}</title>" in (site / f"{name}.html").read_text()


def test_an_attribute_is_linked_only_as_one(site):
    listings = "".join(re.findall(r"<pre>.*?</pre>", (site / "amd_bfe.html").read_text(), re.DOTALL))
    assert "packed" in listings and "packed.html" not in listings
    assert '<span class="n">packed</span>' in (site / "packed.html").read_text()
