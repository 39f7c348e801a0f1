"""The manual's front page is true."""

import os
import re
import subprocess

import pytest
from conftest import PROGRAM, ROOT

# Some commands, and the lines that their output holds. "..." stands for the start of the output.
TOUR = re.findall(r"^((?:    \$ .*\n)+)((?:    [^$\n].*\n)*)", (ROOT / "README.md").read_text(), re.M)


@pytest.mark.parametrize(("command", "shown"), TOUR, ids=range(len(TOUR)))
def test_the_tour(tmp_path, command, shown):
    result = subprocess.run(["bash", "-c", command.replace("    $ ", "")], cwd=tmp_path, capture_output=True,
                            text=True, env=os.environ | {"PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"})
    assert result.returncode in (0, 1) and shown
    for line in shown.splitlines():
        assert " ".join(line.split()).removeprefix("...") in " ".join(result.stdout.split())


def test_the_examples_have_no_findings(clptx):
    assert "checked 4 files: no findings" in clptx.run("lint", ROOT / "examples").stderr


def test_links_lead_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [page.parent / target for page in pages for target in re.findall(r"\]\(([^):#]+)[#)]", page.read_text())]
    assert links and [link for link in links if not link.exists()] == []
