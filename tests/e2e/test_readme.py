"""The manual's front page is true."""

import os
import re
import subprocess

import pytest
from conftest import PROGRAM, ROOT

README = (ROOT / "README.md").read_text()
# A listing's first line is a comment with its file's name.
FILES = re.findall(r"```\w+\n((?://|#) (\S+)\n.*?)```", README, re.S)
# Some commands, and the lines that their output holds. "..." stands for the start of the output.
TOUR = re.findall(r"^((?:    \$ .*\n)+)((?:    [^$\n].*\n)*)", README, re.M)


@pytest.mark.parametrize(("command", "shown"), TOUR, ids=range(len(TOUR)))
def test_the_tour(tmp_path, command, shown):
    for text, name in FILES:
        (tmp_path / name).write_text(text)
    result = subprocess.run(["bash", "-c", command.replace("    $ ", "")], cwd=tmp_path, capture_output=True,
                            text=True, env=os.environ | {"PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"})
    if "no OpenCL device" in result.stderr:
        pytest.skip("there is no OpenCL device")
    assert result.returncode in (0, 1) and shown
    for line in shown.splitlines():
        assert " ".join(line.split()).removeprefix("...") in " ".join(result.stdout.split())


def test_the_examples_have_no_findings(clptx):
    assert "checked 5 files: no findings" in clptx.run("lint", ROOT / "examples").stderr


def test_links_lead_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [page.parent / target for page in pages for target in re.findall(r"\]\(([^):#]+)[#)]", page.read_text())]
    assert links and [link for link in links if not link.exists()] == []
