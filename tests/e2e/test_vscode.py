"""The packaged extension, in code-server on loopback, seen through Chromium. Screenshots go to build/screenshots."""

import itertools
import json
import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT
from editing import HOSTS, SAMPLES, find_editor

webdriver = pytest.importorskip("selenium.webdriver")
Keys = webdriver.Keys

BUILD = PROGRAM.parents[1]
EXTENSION = BUILD / "packages" / "clptx.vsix"
QUIET = {"workbench.startupEditor": "none", "workbench.colorTheme": "Default Dark Modern", "files.autoSave": "off",
         "workbench.secondarySideBar.defaultVisibility": "hidden", "chat.disableAIFeatures": True,
         "editor.minimap.enabled": False, "git.enabled": False, "extensions.autoCheckUpdates": False,
         "security.workspace.trust.startupPrompt": "never", "telemetry.telemetryLevel": "off",
         "editor.wordWrap": "on"}


class Workbench:
    def __init__(self, browser):
        self.browser = browser

    def text(self, selector):
        script = """return [...document.querySelectorAll(arguments[0])].filter(found => found.checkVisibility())
                    .map(found => found.innerText).join('\\n')"""
        return self.browser.execute_script(script, selector).replace("\xa0", " ")

    def until(self, condition, step=lambda: None):
        from selenium.webdriver.support.wait import WebDriverWait
        try:
            WebDriverWait(self.browser, 60, poll_frequency=0.4).until(lambda _: condition() or step())
        except Exception:
            self.screenshot("failure")
            raise

    def shows(self, selector, text, step=lambda: None):
        self.until(lambda: text in self.text(selector), step)

    def press(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def quick_pick(self, typed, shown):
        """Open the command palette, replace what it holds, and take the first item."""
        self.until(lambda: self.text(".quick-input-widget:not([style*='display: none'])"), lambda: self.press(Keys.F1))
        self.press(Keys.CONTROL, "a")
        self.press(typed)
        self.shows(".quick-input-list .focused", shown)
        self.press(Keys.ENTER)

    def command(self, title):
        self.quick_pick(">" + title, title)

    def go_to(self, line, column):
        self.quick_pick(f":{line}:{column}", f"line {line}")

    def hover(self, text):
        polls = itertools.count()

        def ask():
            if next(polls) % 5 == 0:
                self.press(Keys.ESCAPE)
                self.press(Keys.CONTROL, "ki")
        self.shows(".monaco-hover", text, ask)

    def colour_of(self, word):
        script = """const found = [...document.querySelectorAll('.view-line span span')]
                      .find(span => span.innerText === arguments[0]);
                    return found && getComputedStyle(found).color"""
        return self.browser.execute_script(script, word)

    def in_page(self, step):
        """A webview is a frame within a frame."""
        script = """const outer = document.querySelector("iframe.webview")?.contentDocument;
                    return outer?.querySelector("#active-frame")?.contentDocument?.body?."""
        return self.browser.execute_script(script + step)

    def page_shows(self, text):
        self.until(lambda: text in (self.in_page("innerText") or ""))

    def screenshot(self, name):
        (BUILD / "screenshots").mkdir(exist_ok=True)
        self.browser.save_screenshot(str(BUILD / "screenshots" / f"vscode-{name}.png"))


@contextmanager
def code_server(home, settings, *flags):
    """Yield the address of a code-server that has the extension."""
    program = find_editor("code-server")
    if not EXTENSION.exists():
        pytest.skip("the extension is not built; run scripts/package vsix")
    for scope, values in (("User", QUIET), ("Machine", settings)):
        (home / scope).mkdir(parents=True)
        (home / scope / "settings.json").write_text(json.dumps(values))
    env = os.environ | {"PATH": f"{Path(program).parent}:{os.environ['PATH']}", "EXTENSIONS_GALLERY": "{}"}
    env |= {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "STATE")}
    command = [program, "--user-data-dir", home, "--extensions-dir", home / "extensions"]
    subprocess.run([*command, "--install-extension", EXTENSION], env=env, check=True, capture_output=True)
    command += ["--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-telemetry", "--disable-update-check", *flags]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True, start_new_session=True) as server:
        try:
            yield next(found[0] for line in server.stdout if (found := re.search(r"http://127[\d.:]+", line)))
        finally:
            os.killpg(server.pid, signal.SIGKILL)


@pytest.fixture
def workbench(browser, clptx):
    shutil.copytree(ROOT / "examples", clptx.folder / "kernels")
    browser.set_window_size(1180, 900)
    return Workbench(browser)


def place_of(sample):
    lines = (ROOT / "examples" / sample.example).read_text().split("\n")
    return next((number, line.index(sample.right) + 1) for number, line in enumerate(lines, 1)
                if sample.right in line and "//" not in line)


def switch_configuration(workbench):
    workbench.quick_pick("wide.cl", "wide.cl")
    workbench.shows(".statusbar", "narrow")
    workbench.command("clptx: Choose the Configuration")
    workbench.shows(".quick-input-list", "narrow")
    workbench.press("WIDE")
    workbench.shows(".quick-input-list .focused", "-DWIDE")
    workbench.press(Keys.ENTER)
    workbench.shows(".statusbar", "-DWIDE")
    workbench.until(lambda: workbench.browser.find_elements("css selector", ".squiggly-error"))
    workbench.go_to(2, 12)
    workbench.hover("compile-error")
    workbench.browser.find_element("css selector", ".monaco-hover .code-link").click()
    workbench.shows(".tabs-container", "Preview compile-error")
    workbench.command("View: Close Editors in Other Groups")
    workbench.go_to(1, 1)
    workbench.shows(".action-widget", "Switch to configuration 'narrow'", lambda: workbench.press(Keys.CONTROL, "."))
    workbench.press(Keys.ENTER)
    workbench.shows(".statusbar", "narrow")


def follow_links(workbench):
    workbench.in_page("""querySelector('[href="clptx:rounding-modes"]').click()""")
    workbench.shows(".tabs-container", "Preview Rounding modes")
    workbench.page_shows("Rounding modes")
    workbench.browser.execute_script("window.isOld = true")
    workbench.command("Developer: Reload Window")
    workbench.until(lambda: workbench.browser.execute_script("return !window.isOld"))
    workbench.page_shows("Rounding modes")


def test_hover_diagnostic_fix_and_commands(workbench, clptx):
    table = '[[configuration]]\npaths = "wide.cl"\n'
    clptx.write("kernels/clptx.toml", f'{table}name = "narrow"\n{table}flags = "-DWIDE"\n')
    clptx.write("kernels/wide.cl", "#ifdef WIDE\nint wide = ;\n#endif\n")
    with code_server(clptx.folder / "home", {"clptx.path": str(PROGRAM)}, "--disable-workspace-trust") as address:
        workbench.browser.get(f"{address}/?folder={clptx.folder}/kernels")
        workbench.shows(".explorer-folders-view", "two_sum.ptx")
        workbench.command("View: Toggle Primary Side Bar Visibility")
        workbench.quick_pick("matrix.cu", "matrix.cu")
        workbench.shows(".view-lines", "m16n8k16")
        workbench.go_to(4, 32)
        workbench.hover("lane / 4")
        workbench.screenshot("hover-fragment")
        switch_configuration(workbench)
        for sample in reversed(SAMPLES):
            kind = Path(sample.example).suffix[1:]
            line, column = place_of(sample)
            workbench.quick_pick(sample.example, sample.example)
            workbench.shows(".view-lines", sample.right)
            workbench.go_to(line, column + 1)
            workbench.hover(sample.meaning)
            workbench.screenshot(f"hover-{kind}")

            workbench.go_to(line, column)
            workbench.press(Keys.DELETE * len(sample.right), sample.wrong, Keys.ESCAPE)
            workbench.go_to(line, column + len(sample.prefix))
            workbench.until(lambda: workbench.browser.find_elements("css selector", ".squiggly-error"))
            workbench.hover("View Problem")
            workbench.screenshot(f"diagnostic-{kind}")
            workbench.press(Keys.ESCAPE)
            workbench.shows(".action-widget", "Quick Fix", lambda: workbench.press(Keys.CONTROL, "."))
            workbench.press(Keys.ENTER)
            workbench.until(lambda: not workbench.browser.find_elements("css selector", ".squiggly-error"))
            assert sample.right in workbench.text(".view-lines") and sample.wrong not in workbench.text(".view-lines")

        workbench.command("clptx: Restart the Server")
        workbench.command("clptx: Choose the Device")
        workbench.shows(".quick-input-list", "current, CPU")
        workbench.press(Keys.ENTER)
        workbench.command("clptx: Evaluate on the Device")
        workbench.shows(".quick-input-message", "expression")
        workbench.press("convert_int_rtn(-1.5f)", Keys.ENTER)
        workbench.shows(".notifications-toasts", "0xfffffffe")
        workbench.command("clptx: Open the Full Page")
        workbench.shows(".tabs-container", "Preview vstorea_half4_rtz")
        workbench.page_shows("toward zero")
        workbench.screenshot("commands")
        follow_links(workbench)


def test_strings_and_the_headers_of_kernels(workbench, clptx):
    for name, text in HOSTS.items():
        clptx.write(f"kernels/{name}", text)
    clptx.write("kernels/clptx.toml", 'unknown-names = "error"\n')
    clptx.write("kernels/twice.h", "// Doubles a number.\nfloat twice(float x) { return 2 * x; }\n")
    user = clptx.write("kernels/user.cl", '#include "twice.h"\nfloat four(float x) { return twice(twice(x)); }\n')
    # With no clptx.path, the programs that the extension carries run.
    with code_server(clptx.folder / "home", {}, "--disable-workspace-trust") as address:
        workbench.browser.get(f"{address}/?folder={clptx.folder}/kernels")
        workbench.shows(".explorer-folders-view", "host.py")
        for name, text in HOSTS.items():
            line = text[:text.index("convert_int_rtn")].count("\n") + 1
            workbench.quick_pick(name, name)
            workbench.shows(".tab.active", name)
            workbench.until(lambda: workbench.colour_of("convert_int_rtn") == "rgb(220, 220, 170)")
            workbench.go_to(line, 12)
            workbench.hover("negative infinity")
            workbench.go_to(line + 1, 12)
            workbench.hover("undeclared identifier 'missing'")
            workbench.screenshot(f"string-{name}")
            workbench.press(Keys.ESCAPE)
            workbench.press(Keys.CONTROL, Keys.SHIFT, "i")
            workbench.shows(".notifications-toasts, .monaco-dialog-box", "no formatter")
            workbench.press(Keys.ESCAPE)

        workbench.quick_pick("twice.h", "twice.h")
        workbench.shows(".view-lines", "Doubles")
        workbench.go_to(2, 8)
        workbench.hover("float twice(float x)")
        workbench.press(Keys.ESCAPE, Keys.F2)
        workbench.until(lambda: "rename-input" in workbench.browser.switch_to.active_element.get_attribute("class"))
        workbench.press("doubled", Keys.ENTER)
        workbench.until(lambda: "doubled(doubled(x))" in user.read_text())


def test_an_untrusted_workspace_chooses_no_program(workbench, clptx):
    planted = clptx.write("kernels/planted", f"#!/bin/sh\ntouch {clptx.folder}/ran\n")
    planted.chmod(0o755)
    clptx.write("kernels/.vscode/settings.json", json.dumps({"clptx.path": str(planted)}))
    with code_server(clptx.folder / "home", {"clptx.path": "./planted"}) as address:
        workbench.browser.get(f"{address}/?folder={clptx.folder}/kernels")
        workbench.shows(".statusbar", "Restricted Mode")
        workbench.quick_pick("half_storage.cl", "half_storage.cl")
        workbench.shows(".notifications-toasts", '"./planted", which is not a program')
    assert not (clptx.folder / "ran").exists()
