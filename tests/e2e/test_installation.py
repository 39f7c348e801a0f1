"""Installed copies, doctor, and the files that go with the program."""

import os
import re
import shutil
import subprocess
from contextlib import closing
from pathlib import Path
from urllib.parse import unquote, urlparse

import pytest
from conftest import PROGRAM
from lsp_client import Editor

BUILD = PROGRAM.parents[1]


def output_of(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def unpack(kind, folder):
    """Return the prefix of a copy that is not where it was meant to be."""
    if kind == "install":
        output_of("cmake", "--install", BUILD, "--prefix", folder / "first")
        return (folder / "first").rename(folder / "moved here")
    package = next((BUILD / "packages").glob(f"*.{kind}"), None)
    if package is None:
        pytest.skip(f"there is no .{kind}; run scripts/package")
    if kind == "whl":
        output_of("/usr/bin/python3", "-m", "venv", folder / "venv")
        output_of(folder / "venv/bin/pip", "install", "--no-index", package)
        return folder / "venv"
    output_of(*(("dpkg", "-x", package, folder) if kind == "deb" else ("tar", "xf", package, "-C", folder)))
    return next(folder.glob("*/bin")).parent


@pytest.mark.parametrize("kind", ["tar.gz", "whl"])
def test_a_package_takes_only_the_libraries_of_c_and_cpp_from_the_system(clptx, kind):
    prefix = unpack(kind, clptx.folder)
    listing = output_of("ldd", *(prefix / "bin").glob("clptx*"))
    loaded = re.findall(r"(\w\S*)\.so\S* => (\S+)", listing)
    outside = {name for name, path in loaded if not path.startswith(str(prefix))}
    assert outside == {"libc", "libm", "libgcc_s", "libstdc++"}


def test_no_library_is_loaded_from_the_working_folder(clptx):
    clptx.write("libz.so.1", "This is no library.")
    assert "clptx" in output_of(PROGRAM, "--version", cwd=clptx.folder)


@pytest.mark.parametrize("kind", ["install", "deb", "tar.gz", "whl"])
def test_an_installed_copy_stands_alone(clptx, kind):
    prefix = unpack(kind, clptx.folder)
    program = clptx.folder / "link"
    program.symlink_to(prefix / "bin/clptx")
    kernel = clptx.write("k.cl", "int f(float x) { return convert_int_rz(x); }")
    assert b"[builtin-variant]" in subprocess.run([program, "lint", kernel], capture_output=True).stdout
    assert "fract" in output_of(program, "doc", "fract", cwd=clptx.folder)
    assert "0xfffffffe" in output_of(program, "eval", "convert_int_rtn(-1.5f)", cwd=clptx.folder)
    output_of(program, "capture", "--", program, "eval", "1 + 1", cwd=clptx.folder)
    assert "kernel void" in (clptx.folder / "clptx-builds.json").read_text()
    with closing(Editor([program, "lsp"], clptx.folder)) as editor:
        editor.initialize()
        [error] = editor.open(kernel.read_text()).diagnostics()
    page = Path(unquote(urlparse(error["codeDescription"]["href"]).path))
    assert "builtin-variant" in page.read_text()
    if kind != "whl":
        assert page == prefix / "share/clptx/html/builtin-variant.html"
        assert (prefix / "share/man/man3/fract.3clc").is_file()
    for path in ("man/man1/clptx.1", "bash-completion/completions/clptx", "doc/clptx/NOTICES.md",
                 "clptx/neovim/parser/ptx.so", "clptx/neovim/queries/opencl/highlights.scm"):
        assert (prefix / "share" / path).is_file(), path
    page = '<?xml version="1.0" encoding="windows-1252"?><refentry id="p"><refnamediv><refname>p</refname>' \
           "<refpurpose>Costs 5 \u20ac</refpurpose></refnamediv></refentry>"
    clptx.write("p.xml", page.encode("cp1252"))
    output_of(program, "import", "--docbook", "p.xml", "-o", "p.db", cwd=clptx.folder)
    assert "5 \u20ac" in output_of(program, "doc", "--db", "p.db", "p", cwd=clptx.folder)
    libraries = output_of("ldd", prefix / "bin/clptx", prefix / "bin/clptx-clang")
    assert "LLVM" not in libraries and (kind in ("install", "deb") or f"{prefix}/bin/../lib/clptx/libxml2" in libraries)


def test_doctor_shows_settings_and_devices(clptx):
    clptx.write("clptx.toml", 'flags = ["-DWIDTH=4"]\n')
    clptx.write("k.cl", '#include "lib.h"\n')
    assert "lib.h was not found" in clptx.run("doctor", "k.cl", status=1).stdout
    clptx.write("lib.h", "")
    report = clptx.run("doctor", "k.cl").stdout
    assert all(part in report for part in ("clptx.toml", "WIDTH=4", "lib.h", "CPU", "No problems"))


def test_doctor_says_how_to_mend_an_installation(clptx):
    alone = shutil.copy(PROGRAM, clptx.folder)
    result = subprocess.run([alone, "doctor"], capture_output=True, text=True, cwd=clptx.folder)
    assert result.returncode == 1 and "must be beside clptx" in result.stdout


def test_the_man_page_is_clean_and_whole(clptx):
    if not shutil.which("mandoc"):
        pytest.skip("mandoc is not installed")
    page = clptx.write("clptx.1", clptx.run("usage", "man").stdout)
    assert output_of("mandoc", "-Tlint", "-Wwarning", page) == ""
    text = output_of("mandoc", "-Thtml", page)
    assert all(word in text for word in ("--unsafe-fixes", "--exhaustive", "doctor"))


@pytest.mark.parametrize(("words", "offered"), [("li", "lint"), ("lint --min-s", "--min-severity"),
                                                ("lint --output-format sa", "sarif"), ("rule half-o", "half-overflow")])
@pytest.mark.parametrize("shell", ["bash", "fish"])
def test_shell_completions(clptx, shell, words, offered):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    ask = {"bash": f'COMP_WORDS=(clptx {words}); COMP_CWORD={len(words.split())}\n'
                   '_clptx clptx "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"',
           "fish": f"complete -C 'clptx {words}' | cut -f1"}
    script = clptx.run("usage", shell).stdout + ask[shell]
    at_home = os.environ | {"HOME": str(clptx.folder)}
    assert output_of(shell, "-c", script, cwd=clptx.folder, env=at_home).split() == [offered]
