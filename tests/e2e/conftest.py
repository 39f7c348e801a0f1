"""Fixtures for the tests that run the built program as a user does."""

import json
import os
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest
from lsp_client import Editor

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("CLPTX_BUILD", ROOT / "build")).resolve() / "bin" / "clptx"


def unprivileged():
    """What to put before a command so that the permissions of files bind it, even under root."""
    prefix = ["setpriv", "--bounding-set=-dac_override,-dac_read_search,-chown,-fowner"] if os.geteuid() == 0 else []
    if prefix and (not shutil.which("setpriv") or subprocess.run([*prefix, "true"]).returncode != 0):
        pytest.skip("root's privileges cannot be dropped here")
    return prefix


class Clptx:
    """Runs clptx in a scratch folder."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run(self, *arguments, status=0, stdin=None, env=None):
        """Return the finished process, after checking its exit status against one value or several."""
        result = subprocess.run([PROGRAM, *map(str, arguments)], cwd=self.folder, input=stdin or "", timeout=120,
                                capture_output=True, text=True, env=os.environ | (env or {}))
        assert result.returncode in (status if isinstance(status, tuple) else (status,)), result.stdout + result.stderr
        return result

    def json(self, command, *arguments, **options):
        return json.loads(self.run(command, "--output-format", "json", *arguments, **options).stdout)

    def lint(self, source, *arguments):
        """Return every finding for one source, hints included."""
        self.write("kernel.cl", source)
        return self.json("lint", "--min-severity", "hint", "kernel.cl", *arguments, status=(0, 1))


@pytest.fixture(autouse=True)
def own_state_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / ".state"))


@pytest.fixture
def clptx(tmp_path):
    return Clptx(tmp_path)


@pytest.fixture
def new_editor(tmp_path):
    """A language server that has not been initialized, in the folder of the `clptx` fixture."""
    started = Editor([PROGRAM, "lsp"], tmp_path)
    yield started
    started.close()


@pytest.fixture
def editor(new_editor):
    new_editor.initialize()
    yield new_editor
    assert new_editor.shut_down() == 0


def selenium_webdriver():
    try:
        socket.gethostbyname("localhost")
    except OSError:
        pytest.skip("Selenium needs the name localhost, which does not resolve")
    return pytest.importorskip("selenium.webdriver")


@pytest.fixture(scope="session")
def browser():
    webdriver = selenium_webdriver()
    if not shutil.which("chromium") or not shutil.which("chromedriver"):
        pytest.skip("chromium and chromedriver are not installed")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "window-size=1400,900"):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
    with webdriver.Chrome(service=service, options=options) as driver:
        yield driver


@pytest.fixture(scope="session")
def cuda_headers():
    """The folder of CUDA 13.0's headers. nvcc is asked for it, since the nvcc on PATH may be a wrapper script."""
    if "release 13.0" not in subprocess.getoutput("nvcc --version"):
        pytest.skip("CUDA 13.0 is not installed")
    steps = subprocess.getoutput("nvcc --dryrun -E -x cu /dev/null")
    return Path(re.search(r' INCLUDES="-I([^"]+)"', steps)[1]).resolve()


@pytest.fixture
def data():
    """Other people's pages and sources; docs/development.md says what the folder holds."""
    if not os.environ.get("CLPTX_TEST_DATA"):
        pytest.skip("CLPTX_TEST_DATA is not set")
    return Path(os.environ["CLPTX_TEST_DATA"]).resolve()


@pytest.fixture
def corpus():
    """Real kernels, as scripts/corpus lays them out."""
    folder = Path(os.environ.get("CLPTX_CORPUS") or ROOT / "build" / "corpus").resolve()
    if not (folder / "hashcat.flags").exists():
        pytest.skip(f"there is no corpus in {folder}; run scripts/corpus")
    return folder
