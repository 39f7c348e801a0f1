"""The plugin, in a real Neovim."""

import json
import os
import subprocess

import pytest
from conftest import PROGRAM, ROOT
from editing import HOSTS, KERNEL, SAMPLES, find_editor


def neovim(folder, *commands, env=None):
    set_up = f"lua vim.opt.rtp:prepend([[{ROOT / 'editors/neovim'}]]); vim.g.clptx_path = [[{PROGRAM}]]"
    homes = {f"XDG_{kind}_HOME": str(folder / ".home") for kind in ("STATE", "DATA", "CACHE")}
    return subprocess.run([find_editor("nvim"), "--clean", "-n", "--headless", "--cmd", set_up, *commands], cwd=folder,
                          env=os.environ | homes | (env or {}), capture_output=True, text=True, timeout=300).stdout


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.example)
def test_attach_hover_complete_and_fix(clptx, sample):
    text = (ROOT / "examples" / sample.example).read_text()
    clptx.write(sample.example, text)
    script = ROOT / "tests/e2e/neovim_session.lua"
    seen = json.loads(neovim(clptx.folder, "-c", f"lua vim.schedule(loadfile([[{script}]]))",
                             env={"SAMPLE": json.dumps(sample._asdict())}))
    assert "fault" not in seen, seen
    assert sample.meaning in seen["hover"]
    assert sample.offered in [label.lstrip(".") for label in seen["completions"]]
    assert seen["diagnostic"] and seen["text"] + "\n" == text
    assert seen["captures"] or seen["filetype"] == "cuda"
    if seen["filetype"] == "opencl":
        assert "-2" in seen["evaluation"] and "# vstorea" in seen["page"] and ":ClptxEval" in seen["help"]
        assert "OK Highlighting: ptx" in seen["health"] and "ERROR" not in seen["health"]


@pytest.mark.parametrize(("text", "filetype"), [("kernel void k() {}", "opencl"), ("", "opencl"), ("\n(f x)", "lisp")])
def test_lisp_keeps_its_files(clptx, text, filetype):
    clptx.write("a.cl", text)
    assert neovim(clptx.folder, "a.cl", "-c", "lua io.stdout:write(vim.bo.filetype)", "-c", "qall!") == filetype


def test_switching_the_configuration(clptx):
    clptx.write("clptx.toml", '[[configuration]]\n[[configuration]]\nflags = "-DWIDE"\n')
    clptx.write("a.cl", "#ifdef WIDE\n#error too wide\n#endif\n")
    script = clptx.write("switch.lua", """
        vim.ui.select = function(items, _, choose) choose(items[2]) end
        vim.wait(60000, function() return #vim.lsp.get_clients({ name = 'clptx', bufnr = 0 }) > 0 end)
        vim.cmd('ClptxConfiguration')
        vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end)
        io.stdout:write(vim.inspect(vim.diagnostic.get(0)))""")
    assert "too wide" in neovim(clptx.folder, "a.cl", "-c", f"luafile {script}", "-c", "qall!")


def test_strings_are_served_and_the_rest_is_left_alone(clptx):
    comment = "// one two three four five six\n"
    files = HOSTS | {"k.cl": KERNEL, "plain.py": "x = 1\n", "wrap.cu": comment, "wrap.ptx": comment}
    for name, text in files.items():
        clptx.write(name, text)
    clptx.write("clptx.toml", 'unknown-names = "error"\n')
    script = ROOT / "tests/e2e/neovim_hosts.lua"
    seen = json.loads(neovim(clptx.folder, "-c", f"lua vim.schedule(loadfile([[{script}]]))",
                             env={"FILES": json.dumps(list(files))}))
    assert "fault" not in seen, seen
    for name in [*HOSTS, "k.cl"]:
        assert seen[name]["marked"] == "missing" and "negative infinity" in seen[name]["hover"]
        assert seen[name]["formats"] == (name == "k.cl")
    assert not seen["plain.py"]["was_attached"]
    assert seen["wrap.cu"] == seen["wrap.ptx"] == {"first_line": "// one two three"}
